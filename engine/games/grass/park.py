"""The park and the day's wind."""

from typing import NamedTuple, Self

from engine.games.core.dice import GameDice
from engine.games.grass.charts import DIRECTIONS, LOCATIONS, Direction, GrassCharts, GrassPark
from engine.model.teams import BallparkQuality

REACH = 9  # a ball that clears the fence by fewer feet than this may be caught

# Feet for each mile an hour, by the sixteenths of a turn between the ball's path and the wind's.
_WIND_FEET = (3, 2, 2, 2, 0, -2, -2, -2, -3)


class ParkConditions(NamedTuple):
    """A ballpark with one day's wind, whose `speed` is in miles an hour."""

    park: GrassPark
    wind: Direction
    speed: int

    @classmethod
    def draw(cls, charts: GrassCharts, quality: BallparkQuality, dice: GameDice) -> Self:
        """Draw the wind for a game in a park of this quality."""
        directions, speeds = charts.wind.directions, charts.wind.speeds
        direction_index = int(dice.random() * len(directions))
        speed_index = int(dice.random() * len(speeds))
        direction, speed = directions[direction_index], speeds[speed_index]
        dice.note("wind", (direction_index + 1, speed_index + 1), f"{speed} mph, {direction}")
        return cls(charts.parks.rows[quality - 1], direction, speed)

    def distance(self, feet: int, location: int) -> int:
        """Return how far a ball goes here today, toward this one of the `LOCATIONS`."""
        angle = (2 * DIRECTIONS.index(self.wind) - location + LOCATIONS.index("CF")) % 16
        return feet + self.park.carry + _WIND_FEET[min(angle, 16 - angle)] * self.speed
