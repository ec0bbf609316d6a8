"""A player's card in a play-by-play game."""

from discord import app_commands

from bot.chat.live.suggestions import Offers, offer_men, suggesting
from bot.chat.live.visit import Interaction, Visit
from bot.games.cards import game_card
from engine.games.registry import GameName
from engine.league.players import Prospect


@suggesting
def _players(visit: Visit) -> Offers:
    return offer_men(each for each in visit.league.everyone() if not isinstance(each[1], Prospect))


@app_commands.command(description="A player's card in a play-by-play game")
@app_commands.describe(name="His name, or part of it", game="Leave it out for the league's own")
@app_commands.autocomplete(name=_players)
async def card(interaction: Interaction, name: str, game: GameName | None = None) -> None:
    visit = Visit.of(interaction)
    league, rules = visit.league, visit.rules
    await visit.show(
        await visit.slowly(lambda: game_card(league, rules, name, game), private=False)
    )
