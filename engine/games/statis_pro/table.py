"""What every part of the umpire has in front of it."""

from engine.games.core.game import Game
from engine.games.statis_pro.cards import Card, Glove
from engine.games.statis_pro.charts import Charts
from engine.games.statis_pro.deck import Draw


class Table:
    def __init__(self, game: Game[Card], charts: Charts, draw: Draw) -> None:
        self.game = game
        self.charts = charts
        self.draw = draw
        self.fire = game.fired.append

    def glove(self, position: int) -> Glove:
        return self.game.fielding.fielders[position].card.gloves[position]

    def runner(self, base: int) -> Card:
        return self.game.runners[base].card

    def errs(self, position: int) -> bool:
        """The error check: is the fielder's E rating in the range on the next card?"""
        draw = self.draw  # quicker than calling it as a method
        reading = draw("Error")
        if reading == "No":
            return False
        low, high = reading.split("-")
        return int(low) <= self.glove(position).error <= int(high)
