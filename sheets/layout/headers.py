"""Find header rows, each by walking left and right from a key heading such as Name."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import count, takewhile
from typing import NamedTuple

from sheets.fields.field import LOOSE_MATCH, Field, FieldIndex, Meanings
from sheets.fields.players import GRADES, NAME, POSITIONS, TEAM
from sheets.fields.shapes import has_age, has_letters, is_age, starts_with_name
from sheets.fields.teams import BOXES
from sheets.fields.words import YEAR_PATTERN, heading_text, is_blank, match_key, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import Place
from sheets.layout.map import TableEntry
from sheets.layout.tab_index import TabIndex
from sheets.layout.view import TabView

_WIDEST_GAP = 2  # of empty cells between two headings of one table
_LOOK_AHEAD = 2  # headings after a doubtful one, such as the CL and ARC after D
_CHART_POSITIONS = 5  # different ones, which no row of a player has
_DITTO_MARKS = frozenset(('"', "''", "”", "〃", "ditto"))
_ALSO_VALUES = frozenset(("d", "cl", "il", "dl"))


class HeaderCell(NamedTuple):
    """One column's heading, and the fields that it may stand for."""

    column: int
    text: str
    meanings: Meanings

    def means(self, fields: Collection[Field]) -> bool:
        """Return whether it may stand for any of these fields."""
        return any(each in fields for _, each in self.meanings)

    @property
    def is_distinctive(self) -> bool:
        """Whether it is known, and not something that a row of players might hold."""
        return bool(self.meanings) and match_key(self.text) not in _ALSO_VALUES

    @property
    def is_data(self) -> bool:
        """Whether it is something that only a row under a header would hold."""
        text = self.text
        small_number = text.isdecimal() and len(text) < 3
        return not self.meanings and (small_number or POSITIONS.fits(text))


@dataclass(slots=True, eq=False)
class Header:
    """A table's header, of one row or two, and the column of each field in it."""

    index: TabIndex
    top: int
    bottom: int
    left: int
    right: int
    headings: list[HeaderCell]
    columns: dict[Field, int] = field(default_factory=dict)
    sources: set[int] = field(default_factory=set)  # real columns that are read through a format
    entry: TableEntry | None = None  # in the layout map, once it has been followed
    end: int | None = None  # the row at which something without a header begins

    @property
    def tab(self) -> TabView:
        return self.index.tab

    @property
    def read_columns(self) -> set[int]:
        """The columns that hold some field."""
        return {*self.columns.values(), *self.sources}

    @property
    def others(self) -> list[HeaderCell]:
        """The headings that no field took."""
        taken = self.read_columns
        return [heading for heading in self.headings if heading.column not in taken]

    def heading_at(self, column: int) -> str:
        return next((heading.text for heading in self.headings if heading.column == column), "")

    def value(self, row: int, column: Field) -> Value:
        """Return a row's value for a field, or None if there is no such column."""
        cell = self.index.cells.get((row, self.columns.get(column, 0)))
        # A ditto mark means the team above, as an empty cell does.
        is_ditto = cell and column is TEAM and cell.value in _DITTO_MARKS
        return cell.value if cell and not is_ditto else None

    def place(self, row: int, column: Field) -> Place:
        return Place(self.tab, (row, self.columns[column]))

    def overlaps(self, other: "Header") -> bool:
        return self.left <= other.right and other.left <= self.right

    def limit(self, others: Collection["Header"]) -> int:
        """Return the row at which the next table below begins, or the tab ends."""
        below = (other.top for other in others if other.top > self.bottom and self.overlaps(other))
        end = self.end or self.tab.next_break(self.bottom) or self.index.last_row + 1
        return min((*below, end))


class HeaderSearch(NamedTuple):
    """What the header of one kind of table looks like."""

    fields: FieldIndex
    anchors: Collection[Field]  # a table has at least one of these
    single: Collection[Field]  # a second heading for one of these starts another table
    accepts: Callable[[Header], bool]
    neighbors: Collection[tuple[str, str]] = ()  # headings that the map has side by side, by key


def find_headers(index: TabIndex, search: HeaderSearch) -> list[Header]:
    """Find a tab's headers of one kind, and claim their cells.

    It works from the bottom up, so that a title such as Bullpen is not taken for the header under
    it.
    """
    addresses = [
        address
        for text in filter(search.fields.meanings, index.texts)
        if _is_anchor(text, search)
        for address in index.texts[text]
    ]
    found: list[Header] = []
    for row, column in sorted(addresses, key=lambda address: (-address[0], address[1])):
        if index.is_claimed((row, column)) or any(
            header.top == row + 1 and header.left <= column <= header.right for header in found[-8:]
        ):
            continue
        header = _header_at(index, search, row, column)
        if not _is_row_of_data(header) and search.accepts(header):
            found.append(header)
            for line in range(header.top, header.bottom + 1):
                index.claim(line, header.left, header.right)
            for column in (each.column for each in header.headings if _is_above(each, header)):
                index.claim(header.top - 1, column, column)
    return sorted(found, key=lambda header: (header.top, header.left))


def _is_above(heading: HeaderCell, header: Header) -> bool:
    """Whether a heading stands in the row over the rest."""
    rows = range(header.top, header.bottom + 1)
    return all(header.index.value(row, heading.column) is None for row in rows)


def _is_row_of_data(header: Header) -> bool:
    """Whether it is a player's row, in which a word such as Prospect only looks like a heading."""
    unknown = [each.text for each in header.headings if not each.meanings]
    figures = (text for text in unknown if has_age(text) or text.isdecimal())
    has_figure = not all(map(YEAR_PATTERN.fullmatch, figures))
    has_one_age = sum(len(text) == 2 and is_age(text) for text in unknown) == 1
    is_player = has_one_age or (has_figure and any(map(starts_with_name, unknown)))
    is_depth_chart = len(set(filter(POSITIONS.fits, unknown))) >= _CHART_POSITIONS
    return is_player or (sum(each.is_data for each in header.headings) >= 2 and not is_depth_chart)


def _is_anchor(text: str, search: HeaderSearch) -> bool:
    return any(each in search.anchors for _, each in search.fields.meanings(text))


def _header_at(index: TabIndex, search: HeaderSearch, row: int, column: int) -> Header:
    """Read a header: of two rows if the next, or the one after an empty row, has headings too."""
    for second in (row + 1, row + 2):
        under = heading_text(index.value(second, column))
        if under and match_key(under) != "team" and not search.fields.meanings(under):
            break
        header = _HeaderScanner(index, search, row, second).header(column)
        filled = dict(index.filled(second, header.left, header.right))
        if any(index.is_claimed((second, at)) for at in filled):
            break
        texts = map(heading_text, filled.values())
        below = [HeaderCell(0, text, search.fields.meanings(text)) for text in texts]
        if sum(each.is_distinctive for each in below) >= 2 and not any(
            each.is_data for each in below
        ):
            return header
        if below:
            break
    return _HeaderScanner(index, search, row, row).header(column)


class _HeaderScanner:
    """Collects the headings to the left and right of a starting cell."""

    def __init__(self, index: TabIndex, search: HeaderSearch, row: int, bottom: int) -> None:
        self._index, self._search = index, search
        self._row, self._bottom = row, bottom

    def header(self, start: int) -> Header:
        first = self._heading(start)
        headings = [first] if first else []
        headings[:0] = reversed(self._walk(start, -1, headings))
        headings += self._walk(start, 1, headings)
        right = self._index.area((self._bottom, headings[-1].column)).right
        header = Header(self._index, self._row, self._bottom, headings[0].column, right, headings)
        claims = [
            (rank, each.column, matched) for each in headings for rank, matched in each.meanings
        ]
        for _, column, matched in sorted(claims, key=lambda claim: claim[:2]):
            if matched not in header.columns and column not in header.columns.values():
                header.columns[matched] = column
        return header

    def _walk(self, start: int, step: int, before: list[HeaderCell]) -> list[HeaderCell]:
        found: list[HeaderCell] = []
        joined = None  # how many were found before the latest gap
        column, gap = start + step, 0
        while column > 0 and gap <= 2 * _WIDEST_GAP and not self._is_taken(column):
            if (heading := self._heading(column)) is None:
                gap += self._index.merged_value(self._row, column) is None
            elif self._is_among_boxes(column, step, is_apart=gap > 0):
                break
            elif self._repeats(heading, [*before, *found]):
                return found if gap else found[:joined]  # since that gap it was the next table
            elif gap and not self._bridges_gap(heading, gap * step, before, found):
                break
            else:
                joined = len(found) if gap else joined
                found.append(heading)
                gap = 0
            column += step
        return found

    def _bridges_gap(
        self, heading: HeaderCell, gap: int, before: list[HeaderCell], found: list[HeaderCell]
    ) -> bool:
        """Return whether a heading belongs to this header, past a `gap` to its right or left."""
        step = 1 if gap > 0 else -1
        nearest = found[-1:] or before[-1:]
        keys = tuple(match_key(each.text) for each in (*nearest, heading))
        if keys[::step] in self._search.neighbors:
            return True
        goes_on = abs(gap) <= _WIDEST_GAP and self._resumes(heading, step)
        goes_on = goes_on or self._is_filled_like_table(heading, before)
        return goes_on and not self._meets_table(heading.column, step, before)

    def _is_filled_like_table(self, heading: HeaderCell, own: list[HeaderCell]) -> bool:
        """Whether a column is as long as this table, or its heading recurs further up or down."""

        def length(column: int) -> int:
            values = (self._index.value(row, column) for row in count(self._bottom + 1))
            return sum(1 for _ in takewhile(lambda value: value is not None, values))

        is_of_players = NAME in self._search.anchors and has_letters(heading.text)
        lengths = {length(each.column) for each in own if each.means(self._search.anchors)}
        is_as_long = length(heading.column) in lengths - {0, 1, 2}
        uses = self._index.texts.get(heading.text, ())
        is_repeated = sum(column == heading.column for _, column in uses) > 1
        is_repeated = is_repeated and length(heading.column) > 2
        return is_of_players and (is_as_long or is_repeated) and not heading.is_data

    def _is_among_boxes(self, column: int, step: int, *, is_apart: bool) -> bool:
        """Whether a team's boxes run down this column, beside a table of players.

        Those above count only past a gap, since a table may also stand under its team's boxes.
        """
        rows = [*range(self._bottom + 1, self._bottom + 5)]
        rows += range(self._row - 4, self._row + 1) if is_apart else ()

        def has_labels(at: int) -> bool:
            values = (self._index.value(row, at) for row in rows)
            texts = (text for text in values if isinstance(text, str) and len(text) > 1)
            return sum(bool(BOXES.meanings(text)) for text in texts) > 2

        columns = (column, column - 1) if step < 0 else (column,)
        return NAME in self._search.anchors and any(map(has_labels, columns))

    def _is_taken(self, column: int) -> bool:
        return self._index.is_claimed((self._row, column))

    def _repeats(self, heading: HeaderCell, earlier: list[HeaderCell]) -> bool:
        if not heading.means(self._search.single):
            return False
        return any(
            match_key(each.text) == match_key(heading.text)
            or (heading.means(self._search.anchors) and each.means([heading.meanings[0][1]]))
            for each in earlier
        )

    def _meets_table(self, start: int, step: int, own: list[HeaderCell]) -> bool:
        """Return whether the cells past a gap have a Name of their own, within two rows."""
        rows = range(self._row - 2, self._bottom + 3)
        anchors = [each for each in self._search.anchors if any(h.means([each]) for h in own)]
        for column in count(start, step):
            areas = (self._index.area((row, column)) for row in rows)
            # A banner that also spans this table's own headings says nothing of another.
            own_areas = [a for a in areas if not any(a.left <= h.column <= a.right for h in own)]
            values = [self._index.value(area.top, area.left) for area in own_areas]
            texts = [value for value in values if isinstance(value, str)]
            if any(
                HeaderCell(0, "", self._search.fields.meanings(t)).means(anchors) for t in texts
            ):
                return True
            first = self._index.value(self._bottom + 1, column)
            if NAME in anchors and starts_with_name(first) and has_age(first):
                return True  # under a heading that is not known
            if all(value is None for value in values):
                break
        return False

    def _resumes(self, heading: HeaderCell, step: int) -> bool:
        """Return whether the header goes on after a gap, or something else begins there."""
        rows = (self._row, self._bottom)
        is_empty = all(self._index.merged_value(row, heading.column) is None for row in rows)
        if is_empty or heading.is_data:
            return False
        if heading.is_distinctive or match_key(heading.text) in ("notes", "note", "comments"):
            return True
        if YEAR_PATTERN.fullmatch(heading.text):  # a column for each season
            year, column = int(heading.text), heading.column
            near = [(column - 2 * step, year - step)] + [(column + 1, year + 1)] * (step > 0)
            return any(tidy(self._index.value(self._bottom, at)) == str(y) for at, y in near)
        ahead = (self._heading(heading.column + step * n) for n in range(1, _LOOK_AHEAD + 1))
        unbroken = takewhile(lambda each: not each.is_data, filter(None, ahead))
        return any(each.is_distinctive for each in unbroken)

    def _heading(self, column: int) -> HeaderCell | None:
        index, row = self._index, self._row
        own = heading_text(index.value(row, column))
        if self._bottom > row and (below := heading_text(index.value(self._bottom, column))):
            return self._likeliest(column, self._over(row, column), below, own)
        if own:
            return self._likeliest(column, self._over(row - 1, column), own)
        above = heading_text(index.value(row - 1, column))
        if above and index.area((row - 1, column)).right == column:
            heading = self._likeliest(column, "", above)
            spans = index.is_covered((row, column))
            return heading if spans or self._continues_above(heading) else None
        return None

    def _continues_above(self, heading: HeaderCell) -> bool:
        """Return whether this is an unmerged heading in the upper of two rows, and no title."""
        beside = (self._index.value(self._row - 1, heading.column + step) for step in (-1, 1))
        return heading.is_distinctive and any(value is not None for value in beside)

    def _over(self, row: int, column: int) -> str:
        """Return the words over a heading. A lone grade or dash there is the last table's."""
        text = heading_text(self._index.merged_value(row, column))
        is_value = GRADES.fits(text) or is_blank(text)
        return "" if is_value and self._index.area((row, column)).right == column else text

    def _likeliest(self, column: int, group: str, text: str, fallback: str = "") -> HeaderCell:
        """Return the best reading of a heading that may have a group's heading over it.

        `Hit` over `Finder` is read as one heading, but `POTENTIAL` over `Spring` need not be.
        """
        meanings = self._search.fields.meanings
        alone = meanings(text)
        both = meanings(f"{group} {text}") if group and not YEAR_PATTERN.fullmatch(text) else ()
        if both and (both[0][0] < LOOSE_MATCH or not alone):
            return HeaderCell(column, f"{group} {text}", both)
        return HeaderCell(column, text, alone or meanings(fallback))
