"""A player's card in a play-by-play game."""

from discord import app_commands

from bot.discord.context import CommandContext, Interaction
from bot.discord.suggestions import Offers, offer_men, suggesting
from bot.views.games.cards import game_card_embed
from engine.games.registry import GameName
from engine.model.players import Prospect


@suggesting
def _players(ctx: CommandContext) -> Offers:
    return offer_men(each for each in ctx.league.all_players() if not isinstance(each[1], Prospect))


@app_commands.command(description="A player's card in a play-by-play game")
@app_commands.describe(name="His name, or part of it", game="Leave it out for the league's own")
@app_commands.autocomplete(name=_players)
async def card(interaction: Interaction, name: str, game: GameName | None = None) -> None:
    ctx = CommandContext.of(interaction)
    league, rules = ctx.league, ctx.rules
    await ctx.show(
        await ctx.slowly(lambda: game_card_embed(league, rules, name, game), private=False)
    )
