"""Put a step's cells back, wherever their rows, columns and tabs have gone since."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from sheets.batch import Batch
from sheets.bot_tabs.undo import TabChange, UndoRecord
from sheets.grid import Address, Grid, Tab, Value, a1
from sheets.projection import typed_values

_Contents = frozenset[Value]  # what a row or a column holds

_BLANK: _Contents = frozenset()


def build_reversal(record: UndoRecord, grid: Grid) -> tuple[Batch, list[str]]:
    """Return the batch that takes a step back, and a message for each conflict.

    Whatever has been typed since the step is kept.
    """
    batch, conflicts = Batch(), []
    for title, change in record.tabs.items():
        tab = grid.tabs.get(title) or _find_renamed_tab(change, record, grid)
        if tab is None:
            conflicts.append(f"'{title}' is gone, so it was not put back.")
        elif change.added and typed_values(tab) == change.after:
            batch.removed_tabs.append(tab.title)
        else:
            conflicts += _reverse_tab(batch, tab, change)
    return batch, conflicts


def _find_renamed_tab(change: TabChange, record: UndoRecord, grid: Grid) -> Tab | None:
    """Find a tab that has been renamed, by what it holds."""
    contents = frozenset(change.after.values())
    others = [tab for title, tab in grid.tabs.items() if title not in record.tabs]
    similarity = {
        tab.title: _similarity(contents, frozenset(typed_values(tab).values())) for tab in others
    }
    best = max(similarity, key=similarity.__getitem__, default=None)
    return grid.tabs[best] if best and similarity[best] > 0.8 else None


def _reverse_tab(batch: Batch, tab: Tab, change: TabChange) -> list[str]:
    current, touched = typed_values(tab), {**change.before, **change.underlines}
    rows, columns = (
        _align(
            _lines(change.after, axis),
            _lines(current, axis),
            {address[axis] for address in touched},
        )
        for axis in (0, 1)
    )
    conflicts = []
    for address, before in change.before.items():
        row, column = address
        if row not in rows or column not in columns:
            conflicts.append(f"'{tab.title}' {a1(address)} has been moved or retyped, and is kept.")
            continue
        place = rows[row], columns[column]
        if tab[place].formula is None and tab[place].value in (change.after.get(address), before):
            batch.put(tab, place, before)
        else:
            shown = tab[place].formula or tab[place].value
            conflicts.append(
                f"'{tab.title}' {a1(place)} keeps your '{shown or ''}'. "
                f"Before the step it was '{before or ''}'."
            )
    for (row, column), underline in change.underlines.items():
        if row in rows and column in columns:
            batch.underlines.setdefault(tab.title, {})[rows[row], columns[column]] = not underline
    return conflicts


def _lines(cells: Mapping[Address, Value], axis: int) -> dict[int, _Contents]:
    """Return what each row (axis 0) or column (axis 1) holds, by its number."""
    by_number = defaultdict(set)
    for address, value in cells.items():
        by_number[address[axis]].add(value)
    return {number: frozenset(values) for number, values in by_number.items()}


def _align(
    old_lines: dict[int, _Contents], current: dict[int, _Contents], wanted: set[int]
) -> dict[int, int]:
    """Map each row's or column's old number to its new one.

    It is known by what it holds or, if that is ambiguous, by its neighbor.
    """
    old_counts, new_counts = Counter(old_lines.values()), Counter(current.values())
    places = {
        contents: number
        for number, contents in current.items()
        if old_counts[contents] == new_counts[contents] == 1
    }
    found = {
        number: places[contents] for number, contents in old_lines.items() if contents in places
    }
    taken, shift = set(found.values()), 0
    for number in sorted(old_lines.keys() | wanted):
        contents, beside = old_lines.get(number, _BLANK), number + shift
        if number in found:
            place: int | None = found[number]
        elif beside not in taken and current.get(beside, _BLANK) == contents:
            place = beside
        else:
            place = _most_similar(contents, {n: current[n] for n in current.keys() - taken}, beside)
        if place is not None:
            found[number], shift = place, place - number
            taken.add(place)
    return found


def _most_similar(contents: _Contents, candidates: dict[int, _Contents], near: int) -> int | None:
    similarity = {number: _similarity(contents, other) for number, other in candidates.items()}
    best = max(
        similarity, key=lambda number: (similarity[number], -abs(number - near)), default=None
    )
    return best if best is not None and similarity[best] > 0.5 else None


def _similarity(one: _Contents, other: _Contents) -> float:
    return 2 * len(one & other) / (len(one) + len(other) or 1)
