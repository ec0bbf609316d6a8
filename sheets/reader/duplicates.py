"""One player in two places: a row that was not cleared, or a whole tab that repeats others."""

from collections import Counter

from sheets.fields import players
from sheets.fields.words import key
from sheets.layout.diagnostics import Diagnostics
from sheets.reader.sources import Seat
from sheets.reader.tab_roles import IGNORE, tab_question

_FEWEST_REPEATS = 3


def report_doubles(seats: list[Seat], inquiry: Diagnostics) -> None:
    """The same name, age and ratings twice is one player in two places."""
    seats = sorted(seats, key=lambda seat: (seat.row is None, seat.club is None))
    copies = _copies(seats)
    for tab in copies:
        message = (
            "Most of the men here are on other tabs too. If this tab only repeats them, answer "
            "ignore. If not, keep each man in one place."
        )
        inquiry.choose(tab_question(tab), tab, message, [IGNORE])
        inquiry.unreadable = True
    first: dict[object, Seat] = {}
    for seat in (seat for seat in seats if seat.tab not in copies):
        rated = (players.AGE, players.GRADE, *players.BATTING, *players.POTENTIALS)
        name = seat.facts[players.NAME]
        other = first.setdefault((key(name), *map(seat.facts.get, rated)), seat)
        if other is not seat and seat.row is None:
            inquiry.error(
                seat.line.place(players.NAME),
                f"{name} is also in {other.line.place(players.NAME)}, with the same age and ratings. "
                "If he has moved, clear the row that he left.",
            )


def _copies(seats: list[Seat]) -> list[str]:
    """Of two tabs that repeat each other, the later is the copy."""
    by_tab: dict[str, set[tuple[str, int]]] = {}
    for seat in seats:
        by_tab.setdefault(seat.tab, set()).add(
            (key(seat.facts[players.NAME]), seat.facts[players.AGE])
        )
    places = Counter(player for listed in by_tab.values() for player in listed)
    own = {seat.club.tab for seat in seats if seat.club}
    copies = []
    for tab, listed in reversed(by_tab.items()):
        repeats = sum(places[player] > 1 for player in listed)
        if tab not in own and repeats >= _FEWEST_REPEATS and 2 * repeats > len(listed):
            copies.append(tab)
            places.subtract(listed)
    return copies
