"""The state of one game that every part of an at-bat reads."""

from engine.games.core.state import GameState
from engine.games.statis_pro.cards import FieldingRatings, StatisProCard
from engine.games.statis_pro.charts import StatisProCharts
from engine.games.statis_pro.deck import Draw


class StatisProState:
    """The game, its charts and its deck. Each of the resolvers builds on this."""

    def __init__(self, game: GameState[StatisProCard], charts: StatisProCharts, draw: Draw) -> None:
        self.game = game
        self.charts = charts
        self.draw = draw
        self.fire = game.fired.append

    def fielder_ratings(self, position: int) -> FieldingRatings:
        """Return the fielding ratings of the player at this position."""
        return self.game.fielding.fielders[position].card.gloves[position]

    def runner_card(self, base: int) -> StatisProCard:
        """Return the card of the runner on this base. The batter is on 0."""
        return self.game.runners[base].card

    def draws_error(self, position: int) -> bool:
        """Make the error check: is the fielder's E rating in the range on the next card?"""
        reading = self.draw("Error")
        if reading == "No":
            return False
        low, high = reading.split("-")
        return int(low) <= self.fielder_ratings(position).error <= int(high)
