"""Header rows. Each is found from a telling heading, such as Name, by walking left and right."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from sheets.fields.field import Field, Fields, Meanings
from sheets.fields.men import POSITIONS
from sheets.fields.words import heading_text, key
from sheets.grid import Tab
from sheets.layout.inquiry import Place
from sheets.layout.surface import Surface

_WIDEST_GAP = 2  # of empty cells between two headings of one table
_ALSO_VALUES = frozenset(("d", "cl", "il", "dl"))


class Heading(NamedTuple):
    column: int
    text: str
    meanings: Meanings

    def means(self, fields: Collection[Field]) -> bool:
        return any(each in fields for _, each in self.meanings)

    @property
    def telling(self) -> bool:
        """Known, and not something that a row of players might hold."""
        return bool(self.meanings) and key(self.text) not in _ALSO_VALUES


@dataclass(slots=True, eq=False)
class Header:
    surface: Surface
    top: int
    bottom: int
    left: int
    right: int
    headings: list[Heading]
    columns: dict[Field, int] = field(default_factory=dict)

    @property
    def tab(self) -> Tab:
        return self.surface.tab

    @property
    def others(self) -> list[Heading]:
        """The headings that no field took."""
        taken = set(self.columns.values())
        return [heading for heading in self.headings if heading.column not in taken]

    def place(self, row: int, column: Field) -> Place:
        return Place(self.tab, (row, self.columns[column]))

    def overlaps(self, other: "Header") -> bool:
        return self.left <= other.right and other.left <= self.right

    def limit(self, others: Collection["Header"]) -> int:
        """The row at which the next table below begins, or the tab ends."""
        below = (other.top for other in others if other.top > self.bottom and self.overlaps(other))
        return min(below, default=self.surface.last_row + 1)


class Search(NamedTuple):
    fields: Fields
    anchors: Collection[Field]  # a table has at least one of these
    single: Collection[Field]  # a second heading for one of these starts another table
    accepts: Callable[[Header], bool]


def find_headers(surface: Surface, search: Search) -> list[Header]:
    """From the bottom up, so that a title such as Bullpen is not taken for the header under it."""
    meanings = search.fields.meanings
    anchors = {
        text
        for text in {text for _, text in surface.texts}
        if any(each in search.anchors for _, each in meanings(text))
    }
    spots = [spot for spot, text in surface.texts if text in anchors]
    found: list[Header] = []
    for row, column in sorted(spots, key=lambda spot: (-spot[0], spot[1])):
        if surface.is_claimed((row, column)) or any(
            header.top == row + 1 and header.left <= column <= header.right for header in found[-8:]
        ):
            continue
        header = _Walk(surface, search, row, column).header()
        if search.accepts(header):
            found.append(header)
            for line in range(header.top, header.bottom + 1):
                surface.claim(line, header.left, header.right)
    return sorted(found, key=lambda header: (header.top, header.left))


class _Walk:
    def __init__(self, surface: Surface, search: Search, row: int, column: int) -> None:
        self._surface, self._search = surface, search
        self._row, self._start = row, column
        self._two_rows = self._has_second_row()

    def header(self) -> Header:
        first = self._heading(self._start)
        headings = [first] if first else []
        headings[:0] = reversed(self._walk(-1, headings))
        headings += self._walk(1, headings)
        last = headings[-1].column
        header = Header(
            self._surface,
            self._row,
            self._row + self._two_rows,
            headings[0].column,
            self._surface.area((self._row + self._two_rows, last)).right,
            headings,
        )
        claims = [(rank, each.column, meant) for each in headings for rank, meant in each.meanings]
        for _, column, meant in sorted(claims, key=lambda claim: claim[:2]):
            if meant not in header.columns and column not in header.columns.values():
                header.columns[meant] = column
        return header

    def _walk(self, step: int, before: list[Heading]) -> list[Heading]:
        found: list[Heading] = []
        joined = 0  # how many were found before the latest gap
        column, gap = self._start + step, 0
        while column > 0 and gap <= _WIDEST_GAP and not self._is_taken(column):
            if (heading := self._heading(column)) is None:
                gap += self._surface.merged_value(self._row, column) is None
            elif self._repeats(heading, [*before, *found]):
                return self._before_next_table(found, joined, heading)
            elif gap and not self._resumes(heading, step):
                break
            else:
                joined = len(found) if gap else joined
                found.append(heading)
                gap = 0
            column += step
        return found

    @staticmethod
    def _before_next_table(found: list[Heading], joined: int, repeat: Heading) -> list[Heading]:
        """Headings between a gap and the repeat, if they are few, are the next table's."""
        touching = found and abs(found[-1].column - repeat.column) == 1
        return found[:joined] if touching and joined and len(found) - joined <= 2 else found

    def _is_taken(self, column: int) -> bool:
        return self._surface.is_claimed((self._row, column))

    def _repeats(self, heading: Heading, earlier: list[Heading]) -> bool:
        if not heading.means(self._search.single):
            return False
        return any(
            key(each.text) == key(heading.text)
            or (heading.means(self._search.anchors) and each.means([heading.meanings[0][1]]))
            for each in earlier
        )

    def _resumes(self, heading: Heading, step: int) -> bool:
        """Whether the header goes on after a gap, or something else begins there."""
        if all(self._surface.value(self._row + down, heading.column) is None for down in (0, 1)):
            return False
        if heading.telling or key(heading.text) in ("notes", "note", "comments"):
            return True
        following = self._heading(heading.column + step)
        return following is not None and following.telling

    def _has_second_row(self) -> bool:
        row, meanings = self._row + 1, self._search.fields.meanings
        near = [
            Heading(column, text := heading_text(value), meanings(text))
            for column, value in self._surface.filled(row, self._start - 2, self._start + 16)
        ]
        if any(
            POSITIONS.fits(each.text) if each.column < self._start else not each.meanings
            for each in near
            if each.column <= self._start and key(each.text) != "team"
        ):
            return False
        if any(each.text.isdecimal() and len(each.text) < 4 for each in near):
            return False
        return sum(each.telling for each in near) >= 2

    def _heading(self, column: int) -> Heading | None:
        surface, row = self._surface, self._row
        own = heading_text(surface.value(row, column))
        if self._two_rows and (below := heading_text(surface.value(row + 1, column))):
            return self._likeliest(column, self._over(row, column), below, own)
        if own:
            return self._likeliest(column, self._over(row - 1, column), own)
        above = heading_text(surface.value(row - 1, column))
        if above and surface.area((row - 1, column)).right == column:
            heading = self._likeliest(column, "", above)
            spans = surface.is_covered((row, column))
            return heading if spans or self._continues_above(heading) else None
        return None

    def _continues_above(self, heading: Heading) -> bool:
        """An unmerged heading in the upper of two rows, rather than a title."""
        beside = (self._surface.value(self._row - 1, heading.column + step) for step in (-1, 1))
        return heading.telling and any(value is not None for value in beside)

    def _over(self, row: int, column: int) -> str:
        return heading_text(self._surface.merged_value(row, column))

    def _likeliest(self, column: int, group: str, text: str, fallback: str = "") -> Heading:
        """`Hit` over `Finder` is read as one heading, but `POTENTIAL` over `Spring` need not be."""
        meanings = self._search.fields.meanings
        alone = meanings(text)
        both = meanings(f"{group} {text}") if group else ()
        exact = both and both[0][0] < 100
        return Heading(column, text, both if exact else alone or both or meanings(fallback))
