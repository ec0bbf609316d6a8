"""The park and the day's wind."""

from typing import NamedTuple, Self

from engine.games.core.dice import GameDice
from engine.games.grass.charts import DIRECTIONS, LOCATIONS, Charts, Direction, Park
from engine.model.teams import Ballpark

REACH = 9  # a ball that clears the fence by fewer feet than this may be caught

# Feet for each mile an hour, by the sixteenths of a turn between the ball's path and the wind's.
_PUSH = (3, 2, 2, 2, 0, -2, -2, -2, -3)


class Conditions(NamedTuple):
    park: Park
    wind: Direction
    speed: int

    @classmethod
    def today(cls, charts: Charts, quality: Ballpark, dice: GameDice) -> Self:
        directions, speeds = charts.wind.directions, charts.wind.speeds
        way, strength = (int(dice.random() * len(faces)) for faces in (directions, speeds))
        dice.note("wind", (way + 1, strength + 1), f"{speeds[strength]} mph, {directions[way]}")
        return cls(charts.parks.rows[quality - 1], directions[way], speeds[strength])

    def distance(self, feet: int, location: int) -> int:
        """How far a ball goes here today, toward this one of the `LOCATIONS`."""
        turn = (2 * DIRECTIONS.index(self.wind) - location + LOCATIONS.index("CF")) % 16
        return feet + self.park.carry + _PUSH[min(turn, 16 - turn)] * self.speed
