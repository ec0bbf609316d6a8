"""Show headings over players who have none, and are known by a position before each name."""

from sheets.fields import players
from sheets.fields.player_kinds import POSITIONS
from sheets.fields.shapes import has_grades, has_potential, starts_with_name
from sheets.layout.tab_index import TabIndex
from sheets.layout.wall_chart import SPARE_CELLS, RearrangedTab, ShownRow, kind_heading


def add_headings(index: TabIndex) -> RearrangedTab | None:
    """Return the tab with a row of headings over each run of hitters, pitchers or prospects."""
    starts = [
        (row, column)
        for text, addresses in index.texts.items()
        if POSITIONS.fits(text)
        for row, column in addresses
        if starts_with_name(index.value(row, column + 1))
    ]
    if len({column for _, column in starts}) != 1:
        return None
    left, of_players = starts[0][1], {row for row, _ in starts}
    right = max(column for row, column in index.cells if row in of_players)
    columns = range(1, max(column for _, column in index.cells) + 1)
    others = [f"Cell {number}" for number in range(3, right - left + 2)]
    rows: list[ShownRow] = []
    above = None
    for row in range(1, index.last_row + SPARE_CELLS):
        kind = _kind_of_row(index, row, left, right)
        if kind and kind != above:
            rows.append([*[None] * (left - 1), players.SLOT.heading, kind, *others])
        if any(index.filled(row, 1, columns[-1])):
            above = kind
        rows.append([(row, column) for column in columns])
    return RearrangedTab(index, rows)


def _kind_of_row(index: TabIndex, row: int, left: int, right: int) -> str | None:
    """Return the heading for the player in a row, or for its vacant slot."""
    slot, name, *rest = (index.value(row, column) for column in range(left, right + 1))
    if not POSITIONS.fits(slot) or not (name is None or starts_with_name(name)):
        return None
    cells = (name, *rest)
    is_prospect = any(map(has_potential, cells)) and not any(map(has_grades, cells))
    is_slot = name is not None or len(str(slot)) < len("Closer")  # a word alone is a title
    return kind_heading(None if is_prospect else POSITIONS.read(slot)) if is_slot else None
