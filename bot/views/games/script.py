"""The words of a game, from config/games/commentary.toml, and the names that fill their gaps."""

from collections import Counter
from functools import cache
from typing import Any

from bot.text.names import name
from bot.text.templates import fill
from bot.views.games.box_scores import short_names
from config.data import shipped
from engine.games.core.teams import Side


@cache
def wording() -> dict[str, Any]:
    return shipped("games", "commentary.toml")


def base_name(base: int) -> str:
    return str(wording()["base"].get(str(base), ""))


def place_name(fielder: int) -> str:
    return str(wording()["place"][str(fielder)])


class Script:
    def __init__(self, *sides: Side) -> None:
        self._names = short_names(
            player.name
            for side in sides
            for players in (side.hitters.values(), side.other_starters, side.relievers)
            for player in (*players, side.starter, side.closer or side.starter)
        )
        self._said: Counter[tuple[str, str]] = Counter()

    def called(self, player: str) -> str:
        return name(self._names.get(player, player))

    def line(self, group: str, key: str, /, **facts: object) -> str:
        """A key such as "single: bunt" falls back on "single", and a missing one says nothing."""
        lines = wording()[group]
        found = lines.get(key) or lines.get(key.partition(":")[0], "")
        if isinstance(found, list):
            found = found[self._said[group, key] % len(found)]
            self._said[group, key] += 1
        return fill(found, facts)
