"""Ids and names for new people, unlike any in the league."""

from bisect import bisect_right

from config.names import WeightedNames, name_origins
from engine.dice import Dice
from engine.model.league import League

_ID_LETTERS = "bcdfghjkmnpqrstvwxz23456789"  # no vowels, so no words


class NameRegistry:
    """Hands out ids and names that nobody in the league has, and never the same one twice."""

    def __init__(self, league: League) -> None:
        self._taken = {
            label for _, player in league.all_players() for label in (player.id, player.name)
        }
        for team in league.teams.values():
            self._taken |= {team.manager, team.gm.name}

    def new_id(self, dice: Dice) -> str:
        while True:
            player_id = "p" + "".join([dice.pick(_ID_LETTERS) for _ in range(7)])
            if self._claim(player_id):
                return player_id

    def new_name(self, dice: Dice) -> str:
        while True:
            origin = dice.pick(name_origins())
            name = f"{_draw_name(origin.first, dice)} {_draw_name(origin.last, dice)}"
            if self._claim(name):
                return name

    def _claim(self, label: str) -> bool:
        """Mark an id or a name as taken, and return whether it was free."""
        free = label not in self._taken
        self._taken.add(label)
        return free


def _draw_name(names: WeightedNames, dice: Dice) -> str:
    return names.names[
        bisect_right(names.cumulative_weights, dice.below(names.cumulative_weights[-1]))
    ]
