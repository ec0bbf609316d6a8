"""The league's past, for everyone, answered without a reading of the book."""

from discord import app_commands

from bot.discord.commands.groups import ANY_TEAM, PART_OF_NAME, history_group
from bot.discord.context import CommandContext, Interaction
from bot.discord.suggestions import Suggestions, autocomplete_from
from bot.messages.posts import Embed
from bot.views.history import players, staff, teams
from bot.views.history.league_history import LeagueHistory, format_years
from config.errors import CommishError

_LATEST = "Leave it out for the latest"


def _history(ctx: CommandContext) -> LeagueHistory:
    if (past := ctx.served.archive.past) is None:
        raise CommishError("The league's history is still being read. Try again in a minute.")
    return LeagueHistory(past, ctx.league)


@autocomplete_from
def _teams(ctx: CommandContext) -> Suggestions:
    return sorted((name, key) for key, name in _history(ctx).teams.items())


@autocomplete_from
def _players(ctx: CommandContext) -> Suggestions:
    """Suggest every player on record, with his years, since a century brings namesakes."""
    for key, (name, first, last) in _history(ctx).players.items():
        yield f"{name} ({format_years(first, last)})" if first and last else name, key


@autocomplete_from
def _managers(ctx: CommandContext) -> Suggestions:
    return ((name, name) for name in reversed(staff.stints_by_name(_history(ctx), "manager")))


@autocomplete_from
def _gms(ctx: CommandContext) -> Suggestions:
    return ((name, name) for name in reversed(staff.stints_by_name(_history(ctx), "GM")))


@history_group.command(description="Each year's champion")
async def champions(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(*teams.champions_embeds(_history(ctx)))


@history_group.command(description="A past year's final standings")
@app_commands.describe(year=_LATEST)
async def season(interaction: Interaction, year: int | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(*teams.season_embeds(_history(ctx), year))


@history_group.command(description="All-time records, or one team's years")
@app_commands.describe(team=ANY_TEAM)
@app_commands.autocomplete(team=_teams)
async def franchises(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(*teams.franchise_embeds(_history(ctx), team))


@history_group.command(name="head-to-head", description="A team's all-time record against the rest")
@app_commands.describe(team="Whose record", against="One rival, year by year")
@app_commands.autocomplete(team=_teams, against=_teams)
async def head_to_head(interaction: Interaction, team: str, against: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(*teams.head_to_head_embeds(_history(ctx), team, against))


@history_group.command(description="Managers' careers")
@app_commands.describe(name=PART_OF_NAME, team=ANY_TEAM)
@app_commands.autocomplete(name=_managers, team=_teams)
async def managers(
    interaction: Interaction, name: str | None = None, team: str | None = None
) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(*staff.staff_embeds(_history(ctx), "manager", name, team))


@history_group.command(description="General managers' careers")
@app_commands.describe(name=PART_OF_NAME, team=ANY_TEAM)
@app_commands.autocomplete(name=_gms, team=_teams)
async def gms(interaction: Interaction, name: str | None = None, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(*staff.staff_embeds(_history(ctx), "GM", name, team))


@history_group.command(description="A player's career, even if he has left")
@app_commands.describe(name=PART_OF_NAME)
@app_commands.autocomplete(name=_players)
async def career(interaction: Interaction, name: str) -> None:
    ctx = CommandContext.of(interaction)
    history = _history(ctx)
    key = history.find_player(name)
    await ctx.send_public(*players.career_embeds(history, key))
    # The words do not wait for the picture.
    if graph := players.career_picture(history, key):
        await ctx.send_public(
            Embed(title=f"{history.players[key].name}: grades by year", picture=graph)
        )


@history_group.command(description="A year's awards")
@app_commands.describe(year=_LATEST)
async def awards(interaction: Interaction, year: int | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(*players.awards_embeds(_history(ctx), year))


@history_group.command(name="hall-of-fame", description="The members of the Hall of Fame")
async def hall_of_fame(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(*players.hall_of_fame_embeds(_history(ctx)))
