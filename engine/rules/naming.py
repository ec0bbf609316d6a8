"""Ids and names for new people, unlike any in the league."""

from bisect import bisect_right

from config.names import Names, origins
from engine.dice import Dice
from engine.model.league import League

_ID_LETTERS = "bcdfghjkmnpqrstvwxz23456789"  # no vowels, so no words


class Registry:
    def __init__(self, league: League) -> None:
        self._taken = {
            label for _, player in league.everyone() for label in (player.id, player.name)
        }
        for team in league.teams.values():
            self._taken |= {team.manager, team.gm.name}

    def new_id(self, dice: Dice) -> str:
        while not self._claim(new := "p" + "".join([dice.pick(_ID_LETTERS) for _ in range(7)])):
            pass
        return new

    def new_name(self, dice: Dice) -> str:
        origin = dice.pick(origins())
        while not self._claim(name := f"{_draw(origin.first, dice)} {_draw(origin.last, dice)}"):
            origin = dice.pick(origins())
        return name

    def _claim(self, label: str) -> bool:
        free = label not in self._taken
        self._taken.add(label)
        return free


def _draw(names: Names, dice: Dice) -> str:
    return names.names[bisect_right(names.limits, dice.below(names.limits[-1]))]
