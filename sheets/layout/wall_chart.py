"""Show a wall chart as one roster after another.

A wall chart has its teams side by side, and gives the positions only once, down its left margin.
A team has a table of its own there, or one column with a cell or a band of rows for each player.
A chart of free agents has no teams, but a row or a column of cells for each position.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, starmap

from engine.model.positions import FIELDERS, PITCHING_STAFF
from sheets.fields import players, teams
from sheets.fields.player_kinds import PITCHING_POSITIONS, POSITIONS
from sheets.fields.shapes import has_age, has_letters, share, starts_with_name
from sheets.fields.words import heading_text, latest_year, mentions, tidy
from sheets.grid import Address, Cell, Tab, Value
from sheets.layout.tab_index import TabIndex
from sheets.layout.titles import FREE, PIPELINE

_MIN_TEAMS = 3
_MIN_POSITIONS = 5
_MAX_BAND = 16  # rows for one player
SPARE_CELLS = 12  # after the last free agent, for those who will join him

ShownRow = Sequence[Address | str | None]  # real cells, and words that are only shown


class RearrangedTab(Tab):
    """A tab's cells in another order. Those that are shared or under a merge cannot be written."""

    __slots__ = ("_addresses", "_base")

    def __init__(self, index: TabIndex, rows: Sequence[ShownRow]) -> None:
        real = self._base = index.tab
        super().__init__(real.title)
        self._addresses: dict[Address, Address] = {}
        for row, items in enumerate(rows, 1):
            for column, item in enumerate(items, 1):
                if isinstance(item, tuple):
                    self._addresses |= {} if index.is_covered(item) else {(row, column): item}
                    self.cells |= {(row, column): real[item]} if item in real.cells else {}
                elif item:
                    self.cells[row, column] = Cell(item)

    def real_address(self, address: Address) -> Address | None:
        found = self._addresses.get(address)
        return found and self._base.real_address(found)

    def real_changes(self, changes: Mapping[Address, Value]) -> dict[Address, Value]:
        moved = {to: value for at, value in changes.items() if (to := self._addresses.get(at))}
        return self._base.real_changes(moved)


@dataclass(frozen=True, slots=True)
class _WallChart:
    """Where a chart's parts are."""

    index: TabIndex
    slots: Mapping[int, str]  # the position in each row of the margin that has one
    margin: int  # the column of positions
    starts: Sequence[int]  # each team's first column
    width: int  # of a team
    rows: range  # from the first above it to its last


def rearrange_wall_chart(index: TabIndex) -> RearrangedTab | None:
    """Return the tab with its teams one under another, or None if it is not a wall chart."""
    if mentions(index.tab.title, FREE) and (pool := _rearrange_free_agents(index)):
        return pool
    rows: list[ShownRow] = []
    for chart in _split_stacked(whole) if (whole := _find_chart(index)) else ():
        if (top := _row_of_names(chart)) is None:
            return None
        rows += [
            [(row, at) for at in range(1, chart.starts[0] + 1)]
            for row in range(chart.rows.start, top)
            if index.value(row, chart.starts[0]) is None or not _divisions(chart, row)
        ]
        if latest_year(tidy(index.value(top, chart.margin))):  # the league's title, in the corner
            rows.append([(top, chart.margin)])
        for start in chart.starts:
            rows += [[], *_team_rows(chart, top, start)]
    return RearrangedTab(index, rows) if rows else None


def _split_stacked(chart: _WallChart) -> Iterator[_WallChart]:
    """Yield each of the charts that stand one under another, as one for each division does."""
    first = min(chart.slots)
    tops = [row for row, slot in chart.slots.items() if slot == chart.slots[first]]
    if len(tops) != [*chart.slots.values()].count("SS"):
        tops = [first]
    names = _row_of_names(chart) or first
    lead = first - names + (chart.index.value(names - 1, chart.margin) is not None)
    edges = [1, *(top - lead for top in tops[1:]), chart.rows.stop]
    for rows in starmap(range, pairwise(edges)):
        slots = {row: slot for row, slot in chart.slots.items() if row in rows}
        yield replace(chart, slots=slots, rows=rows)


def _rearrange_free_agents(index: TabIndex) -> RearrangedTab | None:
    """Return a row for each free agent, if each is one cell and only positions label them."""
    if not any(map(_is_whole_player, index.texts)):
        return None
    rows, columns = (range(min(at), max(at) + SPARE_CELLS) for at in zip(*index.cells, strict=True))
    along_rows = [[(row, column) for column in columns] for row in rows]
    down_columns = [[(row, column) for row in rows] for column in columns]
    for lines in (along_rows, down_columns):
        slots = {label: cells for label, *cells in lines if POSITIONS.fits(index.value(*label))}
        values = [index.value(*at) for cells in slots.values() for at in cells]
        kinds = len({index.value(*label) for label in slots})
        if kinds == len(slots) >= _MIN_POSITIONS and share(values, _is_whole_player) >= 0.8:
            return RearrangedTab(index, list(_rows_by_position(index, slots)))
    return None


def _is_whole_player(value: Value) -> bool:
    return has_age(value) and starts_with_name(value)


def _rows_by_position(
    index: TabIndex, slots: Mapping[Address, Sequence[Address]]
) -> Iterator[ShownRow]:
    """Yield a row for each cell that follows a position, under headings for its kind of player."""
    for kind, labels in groupby(
        slots, key=lambda at: kind_heading(POSITIONS.read(index.value(*at)))
    ):
        yield from ([], [players.SLOT.heading, kind])
        for label in labels:
            yield from ((tidy(index.value(*label)), at) for at in slots[label])


def kind_heading(slot: str | None) -> str:
    """Return the heading for the cells of players in a slot."""
    pitches = slot in PITCHING_POSITIONS
    return "Prospect" if slot is None else "Pitcher" if pitches else "Hitter"


def _find_chart(index: TabIndex) -> _WallChart | None:
    positions = {
        address: position
        for text, addresses in index.texts.items()
        if POSITIONS.fits(text) and (position := POSITIONS.read(text))
        for address in addresses
    }
    margins = {column for (_, column), each in positions.items() if each in ("SS", "SP1", "SP")}
    margin = min(margins, default=0)
    slots = {row: each for (row, column), each in sorted(positions.items()) if column == margin}
    if len(set(slots.values())) < _MIN_POSITIONS:
        return None
    own_rows = [row for row, each in slots.items() if each in (*FIELDERS, *PITCHING_STAFF)]
    if sum(at[1] != margin and at[0] in own_rows and p != "C" for at, p in positions.items()) > 2:
        return None  # each table has positions of its own
    named = Counter(
        column
        for text, addresses in index.texts.items()
        if len(addresses) < _MIN_TEAMS
        for row, column in addresses
        if row in slots and column > margin and starts_with_name(text)
    )
    starts = sorted(column for column, count in named.items() if 2 * count > len(own_rows))
    widths = [later - start for start, later in pairwise(starts)]
    if len(starts) < _MIN_TEAMS:
        return None
    return _WallChart(index, slots, margin, starts, min(widths), range(1, index.last_row + 1))


def _row_of_names(chart: _WallChart) -> int | None:
    """Return the first row that has different words over each team."""
    for row in range(chart.rows.start, min(chart.slots)):
        names = {chart.index.value(row, start) for start in chart.starts}
        if len(names) == len(chart.starts) and all(map(has_letters, names)):
            return row
    return None


def _divisions(chart: _WallChart, row: int) -> dict[int, str]:
    """Return the banner that each team stands under, if a row has one for each few teams."""
    banners = [tidy(chart.index.value(row, start)) for start in chart.starts]
    for place in range(1, len(banners)):
        banners[place] = banners[place] or banners[place - 1]
    is_divided = banners[0] and 1 < len(set(banners)) < len(banners)
    return dict(zip(chart.starts, banners, strict=True)) if is_divided else {}


def _team_rows(chart: _WallChart, top: int, start: int) -> Iterator[ShownRow]:
    index, columns = chart.index, range(start, start + chart.width)
    headings = [(top, at) for at in columns[1:]]
    are_headings = chart.width > 1 and all(
        index.value(*at) == index.value(top, at[1] - start + chart.starts[0]) is not None
        for at in headings
    )
    yield [teams.NAME.heading, (top, start), *([] if are_headings else headings)]
    above = range(chart.rows.start, top)
    for division in filter(None, (_divisions(chart, row).get(start) for row in above)):
        yield [teams.DIVISION.heading, division.removesuffix(" Division")]
    first = min(chart.slots) if chart.width == 1 else chart.rows.stop
    for row in range(top + 1, first):
        if are_headings and row == min(chart.slots):  # the team's name heads its players' names
            yield []
            yield [players.SLOT.heading, players.NAME.heading, *headings]
        is_header = row + 1 in chart.slots and len([*index.filled(row, start, columns[-1])]) > 2
        margin = _margin_text(chart, row) or (players.SLOT.heading if is_header else "")
        yield [margin, *((row, at) for at in columns)]
    yield from _bands_as_tables(chart, first, start)


def _margin_text(chart: _WallChart, row: int) -> str:
    """Return a row's position or, failing that, the words nearest to the first team."""
    margin = [heading_text(chart.index.value(row, at)) for at in range(1, chart.starts[0])]
    return margin[chart.margin - 1] if row in chart.slots else next(filter(None, margin[::-1]), "")


def _bands_as_tables(chart: _WallChart, first: int, column: int) -> Iterator[ShownRow]:
    """Yield a row for each player in a team's column, with headings wherever they change."""
    tops = [row for row in range(first, chart.rows.stop) if _starts_band(chart, row)]
    bands = [
        [row for row in range(top, min(end, top + _MAX_BAND)) if row == top or _is_used(chart, row)]
        for top, end in pairwise([*tops, chart.rows.stop])
    ]
    for headings, alike in groupby(bands, key=lambda band: _headings(chart, band)):
        members = list(alike)
        yield []
        if headings is None:
            for row in (row for band in members for row in band):
                yield [_margin_text(chart, row), (row, column)]
            continue
        yield headings
        for band in members:
            slot = _margin_text(chart, band[0]) if band[0] in chart.slots else None
            yield [slot, *((row, column) for row in band)]


def _starts_band(chart: _WallChart, row: int) -> bool:
    """Whether a row has words in the margin, or names a player for some team."""
    values = (chart.index.value(row, start) for start in chart.starts)
    return chart.index.value(row, chart.margin) is not None or any(
        starts_with_name(value) and has_age(value) for value in values
    )


def _is_used(chart: _WallChart, row: int) -> bool:
    return any(chart.index.filled(row, chart.margin, chart.starts[-1]))


def _is_title(chart: _WallChart, band: Sequence[int]) -> bool:
    """Whether a band is only words in the margin, and not the empty place of a prospect."""
    index, top = chart.index, band[0]
    if any(any(index.filled(row, chart.margin + 1, chart.starts[-1])) for row in band):
        return False
    title, below = (tidy(index.value(row, chart.margin)) for row in (top, top + 1))
    return not title[-1:].isdecimal() and (below[-1:].isdecimal() or not mentions(title, PIPELINE))


def _headings(chart: _WallChart, band: Sequence[int]) -> list[str | None] | None:
    """Return the headings for a band of rows, or None if it is a title or a fact of the teams."""
    title, slot = tidy(chart.index.value(band[0], chart.margin)), chart.slots.get(band[0])
    if slot is None and (teams.BOXES.meanings(title) or _is_title(chart, band)):
        return None
    label_column = chart.starts[0] - 1
    if label_column > chart.margin and chart.index.value(band[0], label_column):
        labels = [heading_text(chart.index.value(row, label_column)) for row in band]
    else:
        labels = [kind_heading(slot), *(f"Line {number}" for number in range(2, len(band) + 1))]
    return [players.SLOT.heading if slot else None, *labels]
