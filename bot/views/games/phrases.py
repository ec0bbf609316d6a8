"""The words of a game, from config/games/commentary.toml, and the names that fill their gaps."""

from collections import Counter
from functools import cache
from typing import Any

from bot.text.names import display_name
from bot.text.templates import fill_template
from bot.views.games.box_scores import short_player_names
from config.data import load_shipped_toml
from engine.games.core.teams import GameRoster


@cache
def commentary_wording() -> dict[str, Any]:
    """Return all of commentary.toml."""
    return load_shipped_toml("games", "commentary.toml")


def base_name(base: int) -> str:
    return str(commentary_wording()["base"].get(str(base), ""))


def place_name(fielder: int) -> str:
    """Return where a ball goes, such as "short", by the fielder's position number."""
    return str(commentary_wording()["place"][str(fielder)])


class Phrasebook:
    """One game's sentences and short names. Where there are several lines, they take turns."""

    def __init__(self, *rosters: GameRoster) -> None:
        self._names = short_player_names(
            player.name
            for roster in rosters
            for players in (roster.hitters.values(), roster.bench, roster.pitchers)
            for player in players
        )
        self._times_used: Counter[tuple[str, str]] = Counter()

    def short_name(self, player: str) -> str:
        """Return as much of a player's name as tells him from the others in the game."""
        return display_name(self._names.get(player, player))

    def line(self, group: str, key: str, /, **facts: object) -> str:
        """Return a line of the wording, with its gaps filled from `facts`.

        A key such as "single: bunt" falls back on "single", and a missing one says nothing.
        """
        lines = commentary_wording()[group]
        found = lines.get(key) or lines.get(key.partition(":")[0], "")
        if isinstance(found, list):
            found = found[self._times_used[group, key] % len(found)]
            self._times_used[group, key] += 1
        return fill_template(found, facts)
