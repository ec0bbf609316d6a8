"""Find where a league that came from format 1 is read otherwise than it would be afresh.

Its first layout map repeats what format 1 made of the tabs, so that an upgrade changes nothing
unasked. That includes format 1's mistakes, which only the commissioner can confirm.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from sheets.grid import Grid
from sheets.layout.diagnostics import quote
from sheets.layout.map import UNDECIDED, LayoutMap
from sheets.layout.map_rows import meanings_by_words
from sheets.problems import Problem
from sheets.reader.reading import ReadResult
from sheets.tabs import LAYOUT, SCHEDULE

_GAMES = "games"  # the meaning of a schedule that is read


class Misreading(NamedTuple):
    """Some words of the commissioner's, with the meaning that was kept and the likelier one."""

    words: str
    kept: str
    fresh: str

    @property
    def warning(self) -> Problem:
        command = f'commish layout BOOK "{self.words}"'
        message = (
            f"{quote(self.words)} is still taken for {quote(self.kept)}, as in release 0.1.0, but "
            f"it looks like {quote(self.fresh)}. To correct it, change its line in '{LAYOUT}' or "
            f'run `{command} "{self.fresh}"`. To keep it, run `{command} "{self.kept}"`.'
        )
        if self.fresh == _GAMES:
            message += (
                f" If the league plays by '{SCHEDULE}', correct it just before a season's first "
                "game, and delete that tab too."
            )
        return Problem(level="warning", message=message)


def grid_for_fresh_reading(grid: Grid, kept: ReadResult) -> Grid:
    """Return the book without a schedule that format 1 made, if it passed over one of theirs."""
    is_ours = kept.league and not kept.league.keeps_schedule
    if not (is_ours and any(not each.is_read for each in kept.layout_map.schedules)):
        return grid
    tabs = {title: tab for title, tab in grid.tabs.items() if title != SCHEDULE}
    return replace(grid, tabs=tabs, titles=tuple(each for each in grid.titles if each != SCHEDULE))


def find_misreadings(kept: ReadResult, fresh: ReadResult) -> list[Misreading]:
    """Return the lines in which two readings' maps differ, unless they give the same league."""
    if kept.league is None or kept.league == fresh.league:
        return []
    old, new = (meanings_by_words(each.layout_map) for each in (kept, fresh))
    return [
        Misreading(line[1], old[line], meaning)
        for line, meaning in new.items()
        if old.get(line) and meaning not in (UNDECIDED, old[line])
    ]


def uncorrected(misreadings: Iterable[Misreading], layout_map: LayoutMap) -> list[Misreading]:
    """Return those that the map still has."""
    lines = {(words, meaning) for (_, words), meaning in meanings_by_words(layout_map).items()}
    return [each for each in misreadings if (each.words, each.kept) in lines]
