"""What `serve` looks at between ticks: each time the controls, and a part of the other tabs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from sheets.bot_tabs.desk import read_desk
from sheets.grid import Address, Band, Grid, Value, by_row
from sheets.projection import digest_in, entries_of
from sheets.tabs import DESK, SETTINGS, STATE, is_typed_in

Look = dict[Band, bytes]  # the digest that each band should have

LOOKS_PER_ROUND = 10  # which together see every tab. A league that needs more has more
MOST_BYTES = 42_000  # of a part, which leaves room in 50 KB for the controls

_BAND_BYTES = 90  # of a reply's words around a range's values


def plan_looks(grid: Grid | None) -> list[Look]:
    """Return a round of looks at the tabs that a tick heeds, or none if the next must tick."""
    if not grid or grid.is_file or read_desk(grid).ticked:
        return []
    tabs = {t: entries_of(tab) for t, tab in grid.tabs.items() if is_typed_in(t) or t == STATE}
    whole = [title for title in (DESK, SETTINGS) if title in tabs]
    counter = [row for (row, _), value in tabs.get(STATE, {}).items() if value == "commit"]
    bands = [*map(Band, whole), *(Band(STATE, row, row) for row in counter)]
    controls = {band: digest_in(band, tabs[band.title]) for band in bands}
    parts = _divide({title: each for title, each in tabs.items() if title not in whole})
    return [controls | {band: digest_in(band, tabs[band.title]) for band in part} for part in parts]


def _divide(tabs: Mapping[str, Mapping[Address, Value]]) -> Iterator[list[Band]]:
    """Yield parts of about equal size. A tab's last band takes in any rows that are added."""
    sizes = {title: _row_sizes(entries) for title, entries in tabs.items()}
    limit = min(sum(map(sum, sizes.values())) / LOOKS_PER_ROUND, MOST_BYTES)
    part: list[Band] = []
    used = 0
    for title, rows in sizes.items():
        top = 1
        for row, size in enumerate(rows, 1):
            if used and used + size > limit:
                yield [*part, Band(title, top, row - 1)] if row > top else part
                part, used, top = [], 0, row
            used += size
        part.append(Band(title, top))
    yield part


def _row_sizes(entries: Mapping[Address, Value]) -> list[int]:
    """Estimate the bytes of each row as JSON, in which even a blank cell takes three."""
    sizes = defaultdict(int, {1: _BAND_BYTES})
    for row, values in by_row(entries).items():
        texts = (str(value).encode(errors="replace") for value in values.values())
        sizes[row] += 3 * max(values) + sum(map(len, texts))
    return [3 + sizes[row] for row in range(1, max(sizes) + 1)]
