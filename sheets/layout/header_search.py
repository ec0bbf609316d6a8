"""Find header rows, each by walking left and right from a key heading such as Name."""

from collections.abc import Callable, Collection
from itertools import count, takewhile
from typing import NamedTuple

from sheets.fields.field import LOOSE_MATCH, Field, FieldIndex
from sheets.fields.player_kinds import GRADES, POSITIONS
from sheets.fields.players import NAME
from sheets.fields.shapes import has_age, has_letters, is_age, starts_with_name
from sheets.fields.teams import BOXES
from sheets.fields.words import YEAR_PATTERN, heading_text, is_blank, match_key, tidy
from sheets.layout.headers import Header, HeaderCell
from sheets.layout.tab_index import TabIndex

_WIDEST_GAP = 2  # of empty cells between two headings of one table
_LOOK_AHEAD = 2  # headings after a doubtful one, such as the CL and ARC after D
_CHART_POSITIONS = 5  # different ones, which no row of a player has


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
        if search.fields.may_mean(text, *search.anchors) and text not in index.titles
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
                header.claim(line)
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


def _header_at(index: TabIndex, search: HeaderSearch, row: int, column: int) -> Header:
    """Read a header: of two rows if the next, or the one after an empty row, has headings too."""
    for second in (row + 1, row + 2):
        under = heading_text(index.value(second, column))
        if under and match_key(under) != "team" and not search.fields.meanings(under):
            break
        header = _HeaderScanner(index, search, row, second).header(column)
        filled = dict(header.filled(second))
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
        self.index, self.search = index, search
        self.row, self.bottom = row, bottom

    def header(self, start: int) -> Header:
        first = self.heading(start)
        headings = [first] if first else []
        headings[:0] = reversed(self._walk(start, -1, headings))
        headings += self._walk(start, 1, headings)
        right = self.index.area((self.bottom, headings[-1].column)).right
        header = Header(self.index, self.row, self.bottom, headings[0].column, right, headings)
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
            if (heading := self.heading(column)) is None:
                gap += self.index.merged_value(self.row, column) is None
            elif self._is_among_boxes(column, step, is_apart=gap > 0):
                break
            elif self._repeats(heading, [*before, *found]):
                return found if gap else found[:joined]  # since that gap it was the next table
            elif gap and not _Gap(self, before, gap, step).joins((found or before)[-1], heading):
                break
            else:
                joined = len(found) if gap else joined
                found.append(heading)
                gap = 0
            column += step
        return found

    def _is_among_boxes(self, column: int, step: int, *, is_apart: bool) -> bool:
        """Whether a team's boxes run down this column, beside a table of players.

        Those above count only past a gap, since a table may also stand under its team's boxes.
        """
        rows = [*range(self.bottom + 1, self.bottom + 5)]
        rows += range(self.row - 4, self.row + 1) if is_apart else ()

        def has_labels(at: int) -> bool:
            values = (self.index.value(row, at) for row in rows)
            texts = (text for text in values if isinstance(text, str) and len(text) > 1)
            return sum(bool(BOXES.meanings(text)) for text in texts) > 2

        columns = (column, column - 1) if step < 0 else (column,)
        return NAME in self.search.anchors and any(map(has_labels, columns))

    def _is_taken(self, column: int) -> bool:
        return self.index.is_claimed((self.row, column))

    def _repeats(self, heading: HeaderCell, earlier: list[HeaderCell]) -> bool:
        if not heading.means(self.search.single):
            return False
        return any(
            match_key(each.text) == match_key(heading.text)
            or (heading.means(self.search.anchors) and each.means([heading.meanings[0][1]]))
            for each in earlier
        )

    def heading(self, column: int) -> HeaderCell | None:
        index, row = self.index, self.row
        own = heading_text(index.value(row, column))
        if self.bottom > row and (below := heading_text(index.value(self.bottom, column))):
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
        beside = (self.index.value(self.row - 1, heading.column + step) for step in (-1, 1))
        return heading.is_distinctive and any(value is not None for value in beside)

    def _over(self, row: int, column: int) -> str:
        """Return the words over a heading. A lone grade or dash there is the last table's."""
        text = heading_text(self.index.merged_value(row, column))
        is_value = GRADES.fits(text) or is_blank(text)
        return "" if is_value and self.index.area((row, column)).right == column else text

    def _likeliest(self, column: int, group: str, text: str, fallback: str = "") -> HeaderCell:
        """Return the best reading of a heading that may have a group's heading over it.

        `Hit` over `Finder` is read as one heading, but `POTENTIAL` over `Spring` need not be.
        """
        meanings = self.search.fields.meanings
        alone = meanings(text)
        both = meanings(f"{group} {text}") if group and not YEAR_PATTERN.fullmatch(text) else ()
        if both and (both[0][0] < LOOSE_MATCH or not alone):
            return HeaderCell(column, f"{group} {text}", both)
        return HeaderCell(column, text, alone or meanings(fallback))


class _Gap(NamedTuple):
    """Some empty cells beside a header, past which it may go on or something else may begin."""

    scanner: _HeaderScanner
    own: list[HeaderCell]  # the header's headings so far
    width: int
    step: int  # 1 if the gap is on the header's right, or else -1

    def joins(self, last: HeaderCell, heading: HeaderCell) -> bool:
        """Return whether the heading past the gap belongs with the `last` one before it."""
        keys = match_key(last.text), match_key(heading.text)
        if keys[:: self.step] in self.scanner.search.neighbors:
            return True
        by_words = self.width <= _WIDEST_GAP and self._reads_on(heading)
        return (by_words or self._is_filled_alike(heading)) and not self._has_table(heading.column)

    def _reads_on(self, heading: HeaderCell) -> bool:
        """Whether it or one soon after it is a known heading, or it is one of a run of seasons."""
        scanner, step, column = self.scanner, self.step, heading.column
        index, rows = scanner.index, (scanner.row, scanner.bottom)
        if heading.is_data or all(index.merged_value(row, column) is None for row in rows):
            return False
        if YEAR_PATTERN.fullmatch(heading.text):
            year = int(heading.text)
            near = [(column - 2 * step, year - step)] + [(column + 1, year + 1)] * (step > 0)
            return any(tidy(index.value(scanner.bottom, at)) == str(each) for at, each in near)
        ahead = filter(None, (scanner.heading(column + step * n) for n in range(_LOOK_AHEAD + 1)))
        is_known = any(each.is_distinctive for each in takewhile(lambda h: not h.is_data, ahead))
        return is_known or match_key(heading.text) in ("notes", "note", "comments")

    def _is_filled_alike(self, heading: HeaderCell) -> bool:
        """Whether its column is as long as the players', or its heading recurs above or below."""
        index, anchors = self.scanner.index, self.scanner.search.anchors

        def length(column: int) -> int:
            values = (index.value(row, column) for row in count(self.scanner.bottom + 1))
            return sum(1 for _ in takewhile(lambda value: value is not None, values))

        if NAME not in anchors or heading.is_data or not has_letters(heading.text):
            return False
        lengths = {length(each.column) for each in self.own if each.means(anchors)}
        repeats = sum(column == heading.column for _, column in index.texts.get(heading.text, ()))
        return (own := length(heading.column)) > 2 and (own in lengths or repeats > 1)

    def _has_table(self, start: int) -> bool:
        """Whether the cells past the gap have a Name of their own, within two rows."""
        scanner, own = self.scanner, self.own
        index, fields = scanner.index, scanner.search.fields
        anchors = [each for each in scanner.search.anchors if any(h.means([each]) for h in own)]
        for column in count(start, self.step):
            areas = (
                index.area((row, column)) for row in range(scanner.row - 2, scanner.bottom + 3)
            )
            # A banner that also spans this table's own headings says nothing of another.
            apart = [a for a in areas if not any(a.left <= h.column <= a.right for h in own)]
            values = [index.value(area.top, area.left) for area in apart]
            texts = (value for value in values if isinstance(value, str))
            first = index.value(scanner.bottom + 1, column)
            is_player = NAME in anchors and starts_with_name(first) and has_age(first)
            if is_player or any(fields.may_mean(text, *anchors) for text in texts):
                return True
            if all(value is None for value in values):
                break
        return False
