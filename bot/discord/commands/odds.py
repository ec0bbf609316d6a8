"""The odds and the pictures. Each takes a moment, so Discord is told to wait."""

from collections.abc import Callable
from functools import partial

from discord import app_commands

from bot.discord import suggestions
from bot.discord.context import CommandContext, Interaction
from bot.discord.suggestions import Offers, offer_men, suggesting
from bot.views.odds import odds_embed
from bot.views.pictures import PictureKind, picture_embed
from bot.views.what_if import if_signed, if_traded


@app_commands.command(description="Playoff and title odds, and magic numbers")
async def odds(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction)
    job = partial(odds_embed, ctx.league, ctx.rules)
    await ctx.show(await ctx.slowly(job, private=False))


@app_commands.command(description="The pennant race, the odds over the season or the bracket")
@app_commands.describe(of="Leave it out for the pennant race")
async def picture(interaction: Interaction, of: PictureKind = "race") -> None:
    ctx = CommandContext.of(interaction)
    job = partial(picture_embed, of, ctx.league, ctx.rules)
    await ctx.show(await ctx.slowly(job, private=False))


@suggesting
def _signed(ctx: CommandContext) -> Offers:
    return offer_men((team, player) for team, player in ctx.league.all_players() if team)


@suggesting
def _unsigned(ctx: CommandContext) -> Offers:
    return offer_men((None, player) for player in ctx.league.free_agents)


@app_commands.command(name="if-traded", description="What a trade would do to both teams' odds")
@app_commands.describe(player="A man on one team", other="The man he would be traded for")
@app_commands.autocomplete(player=_signed, other=_signed)
async def traded(interaction: Interaction, player: str, other: str) -> None:
    await _suppose(interaction, if_traded, player, other)


@app_commands.command(name="if-signed", description="What a free agent would do for a team's odds")
@app_commands.describe(team="The team that would sign him", player="A free agent")
@app_commands.autocomplete(team=suggestions.teams, player=_unsigned)
async def signed(interaction: Interaction, team: str, player: str) -> None:
    await _suppose(interaction, if_signed, team, player)


async def _suppose(interaction: Interaction, ask: Callable[..., list[str]], *words: str) -> None:
    """In private, since it gives away what a GM has in mind."""
    ctx = CommandContext.of(interaction)
    await ctx.tell(*await ctx.slowly(partial(ask, ctx.league, ctx.rules, *words)))
