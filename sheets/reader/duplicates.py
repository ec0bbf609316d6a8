"""Detect one player in two places: a row that was not cleared, or a tab that repeats others."""

from collections import Counter

from sheets.fields import players
from sheets.fields.words import match_key
from sheets.layout.diagnostics import Diagnostics
from sheets.reader.sources import PlayerRow
from sheets.reader.tab_roles import IGNORE, tab_question

_FEWEST_REPEATS = 3


def report_duplicates(player_rows: list[PlayerRow], diagnostics: Diagnostics) -> None:
    """Report each player whose name, age and ratings appear twice."""
    player_rows = sorted(
        player_rows, key=lambda player_row: (player_row.list_row is None, player_row.team is None)
    )
    copies = _copies(player_rows)
    for tab in copies:
        message = (
            "Most of the players here are on other tabs too. If this tab only repeats them, answer "
            "ignore. If not, keep each player in one place."
        )
        diagnostics.choose(tab_question(tab), tab, message, [IGNORE])
        diagnostics.unreadable = True
    first: dict[object, PlayerRow] = {}
    for player_row in (each for each in player_rows if each.tab not in copies):
        rated = (players.AGE, players.GRADE, *players.BATTING, *players.POTENTIALS)
        name = player_row.facts[players.NAME]
        other = first.setdefault((match_key(name), *map(player_row.facts.get, rated)), player_row)
        if other is not player_row and player_row.list_row is None:
            diagnostics.error(
                player_row.line.place(players.NAME),
                f"{name} is also in {other.line.place(players.NAME)}, with the same age and "
                "ratings. If he has moved, clear the row that he left.",
            )


def _copies(player_rows: list[PlayerRow]) -> list[str]:
    """Return the tabs that repeat others. Of two that repeat each other, the later is the copy."""
    by_tab: dict[str, set[tuple[str, int]]] = {}
    for player_row in player_rows:
        by_tab.setdefault(player_row.tab, set()).add(
            (match_key(player_row.facts[players.NAME]), player_row.facts.get(players.AGE, 0))
        )
    places = Counter(player for listed in by_tab.values() for player in listed)
    own = {each.team.tab for each in player_rows if each.team}
    copies = []
    for tab, listed in reversed(by_tab.items()):
        repeats = sum(places[player] > 1 for player in listed)
        if tab not in own and repeats >= _FEWEST_REPEATS and 2 * repeats > len(listed):
            copies.append(tab)
            places.subtract(listed)
    return copies
