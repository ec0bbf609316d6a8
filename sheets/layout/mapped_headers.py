"""Find the tables of players that the layout map describes, by their exact headings.

The search for headers goes by what words usually mean, and an odd heading can mislead it. What
the map says must hold even then.
"""

from collections.abc import Iterator, Sequence

from sheets.fields import players
from sheets.fields.player_kinds import POSITIONS
from sheets.fields.shapes import starts_with_name
from sheets.fields.words import heading_text, match_key
from sheets.grid import Address
from sheets.layout.following import first_column
from sheets.layout.header_search import HeaderSearch, find_headers
from sheets.layout.headers import Header, HeaderCell
from sheets.layout.map import TableEntry
from sheets.layout.tab_index import TabIndex
from sheets.layout.taught_tab import TaughtTable

_MIN_HEADINGS = 3
ALONG_A_ROW, DOWN_A_COLUMN = (0, 1), (1, 0)


def find_runs(index: TabIndex, keys: Sequence[str], step: Address) -> Iterator[Address]:
    """Yield the first cell of each run of exactly these headings, with nothing right after it."""
    words = [(place, key) for place, key in enumerate(keys) if any(map(str.isalpha, key))]
    if len(words) < _MIN_HEADINGS:
        return
    (down, over), (lead, first_word) = step, words[0]
    for row, column in index.by_key.get(first_word, ()):
        top, left = row - lead * down, column - lead * over
        found = (
            match_key(heading_text(index.value(top + place * down, left + place * over)))
            for place in range(len(keys) + 1)
        )
        if min(top, left) > 0 and all(map(str.__eq__, found, (*keys, ""))):
            yield top, left


def find_player_headers(
    index: TabIndex,
    search: HeaderSearch,
    tables: Sequence[TableEntry],
    taught: Sequence[TaughtTable],
) -> list[Header]:
    """Find a tab's headers of players, and claim their cells. The map's win over the search's."""
    entries = [entry for entry in tables if entry.subject == "players"]
    shown = [_taught_header(index, search, t) for t in taught if t.entry.subject == "players"]
    exact = [
        _header(index, search, corner, len(entry.columns))
        for entry in entries
        for corner in find_runs(index, entry.headings, ALONG_A_ROW)
        if index.value(corner[0], corner[1] - 1) is None
    ]

    def accepts(header: Header) -> bool:
        if any(_is_part_of(header, each) for each in exact):
            return False
        is_misled = any(_cuts(header, each) or _is_player_under(header, each) for each in exact)
        if is_misled and not any(first_column(entry, header) for entry in entries):
            return False
        return search.accepts(header)

    found = find_headers(index, search._replace(accepts=accepts)) + shown
    for header in exact:
        if not any(index.is_claimed((header.top, each.column)) for each in header.headings):
            header.claim(header.top)
            found.append(header)
    return sorted(found, key=lambda header: (header.top, header.left))


def _header(index: TabIndex, search: HeaderSearch, corner: Address, width: int) -> Header:
    row, left = corner
    texts = {at: heading_text(index.value(row, at)) for at in range(left, left + width)}
    cells = [
        HeaderCell(at, text, search.fields.meanings(text)) for at, text in texts.items() if text
    ]
    return Header(index, row, row, left, left + width - 1, cells)


def _taught_header(index: TabIndex, search: HeaderSearch, table: TaughtTable) -> Header:
    header = _header(index, search, table.corner, len(table.entry.columns))
    header.end = table.end
    over = len([*header.filled(header.top - 1)])
    header.top -= 2 * over > max(len(header.headings), 2)  # their own headings, which it replaces
    for row in (header.top, header.bottom):
        header.claim(row)
    return header


def _is_part_of(header: Header, exact: Header) -> bool:
    """Whether a header is an exact one cut short, which may happen to match another entry."""
    is_inside = exact.left <= header.left and header.right <= exact.right
    is_shorter = len(header.headings) < len(exact.headings)
    return header.top == header.bottom == exact.top and is_inside and is_shorter


def _cuts(header: Header, exact: Header) -> bool:
    """Whether a header takes some of the cells of an exact one, but not all of its headings."""
    if not (header.top <= exact.top <= header.bottom and header.overlaps(exact)):
        return False
    return any(header.heading_at(each.column) != each.text for each in exact.headings)


def _is_player_under(header: Header, exact: Header) -> bool:
    """Whether a header is a row under an exact one, with a position where that has its Pos."""
    if not (header.top > exact.top and header.overlaps(exact)):
        return False
    slots = (each.column for each in exact.headings if each.means([players.SLOT]))
    has_position = any(POSITIONS.fits(header.index.value(header.top, at)) for at in slots)
    return has_position and any(starts_with_name(c.text) for c in header.headings if not c.meanings)
