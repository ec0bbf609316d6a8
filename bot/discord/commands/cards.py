"""A player's card in a play-by-play game, and the card for a game at the table."""

from functools import partial

from discord import app_commands

from bot.discord import suggestions
from bot.discord.commands.groups import PART_OF_NAME, game_group
from bot.discord.context import CommandContext, Interaction
from bot.discord.suggestions import Suggestions, autocomplete_from, suggest_players
from bot.messages.posts import Embed
from bot.views.games.cards import game_card_embed
from bot.views.games.matchup import find_matchup
from bot.views.games.table_card import table_card
from engine.games.registry import GameName
from engine.model.players import Prospect

_STARTER = "A slot such as SP2, or a name. Leave it out for whoever is next"


@autocomplete_from
def _players_with_cards(ctx: CommandContext) -> Suggestions:
    everyone = ctx.league.all_players()
    return suggest_players(
        (team, each) for team, each in everyone if not isinstance(each, Prospect)
    )


@game_group.command(description="A player's card in a play-by-play game")
@app_commands.describe(name=PART_OF_NAME, rules="Leave it out for the league's own")
@app_commands.autocomplete(name=_players_with_cards)
async def card(interaction: Interaction, name: str, rules: GameName | None = None) -> None:
    ctx = CommandContext.of(interaction)
    job = partial(game_card_embed, ctx.league, ctx.rules, name, rules)
    await ctx.send_public(await ctx.defer_and_run(job, private=False))


@game_group.command(description="One page to print, with all that a game at the table needs")
@app_commands.describe(
    game="Such as: Owls at Foxes, or just Owls. Leave it out for the next at the table",
    away_starter=_STARTER,
    home_starter=_STARTER,
)
@app_commands.autocomplete(game=suggestions.table_games)
async def matchup(
    interaction: Interaction,
    game: str | None = None,
    away_starter: str | None = None,
    home_starter: str | None = None,
) -> None:
    ctx = CommandContext.of(interaction)
    found = find_matchup(ctx.league, ctx.rules, game, away_starter, home_starter)
    await ctx.send_public(Embed(title=found.title, picture=table_card(found, ctx.rules)))
