"""The league's past, for everyone, answered without a reading of the book."""

from discord import app_commands

from bot.discord.context import CommandContext, Interaction
from bot.discord.suggestions import Offers, suggesting
from bot.messages.posts import Embed
from bot.views.history import players, staff, teams
from bot.views.history.league_history import LeagueHistory, format_years
from config.errors import CommishError

_LATEST = "Leave it out for the latest"
_ANY_TEAM = "Leave it out for the whole league"
_NAME = "His name, or part of it"


def _almanac(ctx: CommandContext) -> LeagueHistory:
    if (past := ctx.served.archive.past) is None:
        raise CommishError("The league's history is still being read. Try again in a minute.")
    return LeagueHistory(past, ctx.league)


@suggesting
def _teams(ctx: CommandContext) -> Offers:
    return sorted((name, key) for key, name in _almanac(ctx).teams.items())


@suggesting
def _men(ctx: CommandContext) -> Offers:
    """With his years, since a century brings namesakes."""
    for key, (name, first, last) in _almanac(ctx).players.items():
        yield f"{name} ({format_years(first, last)})" if first and last else name, key


@suggesting
def _managers(ctx: CommandContext) -> Offers:
    return ((name, name) for name in reversed(staff.stints_by_name(_almanac(ctx), "manager")))


@suggesting
def _gms(ctx: CommandContext) -> Offers:
    return ((name, name) for name in reversed(staff.stints_by_name(_almanac(ctx), "GM")))


@app_commands.command(description="Each year's champion")
async def champions(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(*teams.champions_embeds(_almanac(ctx)))


@app_commands.command(description="A past year's final standings")
@app_commands.describe(year=_LATEST)
async def season(interaction: Interaction, year: int | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(*teams.season_embeds(_almanac(ctx), year))


@app_commands.command(description="All-time records, or one team's years")
@app_commands.describe(team=_ANY_TEAM)
@app_commands.autocomplete(team=_teams)
async def franchises(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(*teams.franchise_embeds(_almanac(ctx), team))


@app_commands.command(name="head-to-head", description="A team's all-time record against the rest")
@app_commands.describe(team="Whose record", against="One rival, year by year")
@app_commands.autocomplete(team=_teams, against=_teams)
async def head_to_head(interaction: Interaction, team: str, against: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(*teams.head_to_head_embeds(_almanac(ctx), team, against))


@app_commands.command(description="Managers' careers")
@app_commands.describe(name=_NAME, team=_ANY_TEAM)
@app_commands.autocomplete(name=_managers, team=_teams)
async def managers(
    interaction: Interaction, name: str | None = None, team: str | None = None
) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(*staff.staff_embeds(_almanac(ctx), "manager", name, team))


@app_commands.command(description="General managers' careers")
@app_commands.describe(name=_NAME, team=_ANY_TEAM)
@app_commands.autocomplete(name=_gms, team=_teams)
async def gms(interaction: Interaction, name: str | None = None, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(*staff.staff_embeds(_almanac(ctx), "GM", name, team))


@app_commands.command(description="A player's career, even if he has left")
@app_commands.describe(name=_NAME)
@app_commands.autocomplete(name=_men)
async def career(interaction: Interaction, name: str) -> None:
    ctx = CommandContext.of(interaction)
    almanac = _almanac(ctx)
    key = almanac.find_player(name)
    await ctx.show(*players.career_embeds(almanac, key))
    # The words do not wait for the picture.
    if graph := players.career_picture(almanac, key):
        await ctx.show(Embed(title=f"{almanac.players[key].name}: grades by year", picture=graph))


@app_commands.command(description="A year's awards")
@app_commands.describe(year=_LATEST)
async def awards(interaction: Interaction, year: int | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(*players.awards_embeds(_almanac(ctx), year))


@app_commands.command(name="hall-of-fame", description="The members of the Hall of Fame")
async def hall_of_fame(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(*players.hall_of_fame_embeds(_almanac(ctx)))
