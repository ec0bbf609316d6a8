"""Putting a step's cells back, wherever their rows, columns and tabs have gone since."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from sheets.batch import Batch
from sheets.bot_tabs.undo import TabChange, UndoRecord
from sheets.grid import Grid, Spot, Tab, Value, a1
from sheets.projection import typed_values

Line = frozenset[Value]  # what a row or a column holds

_BLANK: Line = frozenset()


def reverse(record: UndoRecord, grid: Grid) -> tuple[Batch, list[str]]:
    """The batch that takes the step back, and the clashes: what was typed since is kept."""
    batch, clashes = Batch(), []
    for title, change in record.tabs.items():
        tab = grid.tabs.get(title) or _renamed(change, record, grid)
        if tab is None:
            clashes.append(f"'{title}' is gone, so it was not put back.")
        elif change.added and typed_values(tab) == change.after:
            batch.removed_tabs.append(tab.title)
        else:
            clashes += _reverse_tab(batch, tab, change)
    return batch, clashes


def _renamed(change: TabChange, record: UndoRecord, grid: Grid) -> Tab | None:
    held = frozenset(change.after.values())
    others = [tab for title, tab in grid.tabs.items() if title not in record.tabs]
    alike = {tab.title: _likeness(held, frozenset(typed_values(tab).values())) for tab in others}
    best = max(alike, key=alike.__getitem__, default=None)
    return grid.tabs[best] if best and alike[best] > 0.8 else None


def _reverse_tab(batch: Batch, tab: Tab, change: TabChange) -> list[str]:
    now, touched = typed_values(tab), {**change.before, **change.underlines}
    rows, columns = (
        _align(_lines(change.after, axis), _lines(now, axis), {spot[axis] for spot in touched})
        for axis in (0, 1)
    )
    clashes = []
    for spot, before in change.before.items():
        if spot[0] not in rows or spot[1] not in columns:
            clashes.append(f"'{tab.title}' {a1(spot)} has been moved or retyped, and is kept.")
            continue
        place = rows[spot[0]], columns[spot[1]]
        if tab[place].formula is None and tab[place].value in (change.after.get(spot), before):
            batch.put(tab, place, before)
        else:
            shown = tab[place].formula or tab[place].value
            clashes.append(
                f"'{tab.title}' {a1(place)} keeps your '{shown or ''}'. "
                f"Before the step it was '{before or ''}'."
            )
    for (row, column), underline in change.underlines.items():
        if row in rows and column in columns:
            batch.underlines.setdefault(tab.title, {})[rows[row], columns[column]] = not underline
    return clashes


def _lines(cells: Mapping[Spot, Value], axis: int) -> dict[int, Line]:
    lines = defaultdict(set)
    for spot, value in cells.items():
        lines[spot[axis]].add(value)
    return {number: frozenset(values) for number, values in lines.items()}


def _align(then: dict[int, Line], now: dict[int, Line], wanted: set[int]) -> dict[int, int]:
    """Where each line has gone: by what it holds or, if that is ambiguous, by its neighbor."""
    once = Counter(then.values()), Counter(now.values())
    places = {line: number for number, line in now.items() if once[0][line] == once[1][line] == 1}
    found = {number: places[line] for number, line in then.items() if line in places}
    taken, shift = set(found.values()), 0
    for number in sorted(then.keys() | wanted):
        line, beside = then.get(number, _BLANK), number + shift
        if number in found:
            place: int | None = found[number]
        elif beside not in taken and now.get(beside, _BLANK) == line:
            place = beside
        else:
            place = _most_alike(line, {n: now[n] for n in now.keys() - taken}, beside)
        if place is not None:
            found[number], shift = place, place - number
            taken.add(place)
    return found


def _most_alike(line: Line, candidates: dict[int, Line], near: int) -> int | None:
    alike = {number: _likeness(line, other) for number, other in candidates.items()}
    best = max(alike, key=lambda number: (alike[number], -abs(number - near)), default=None)
    return best if best is not None and alike[best] > 0.5 else None


def _likeness(one: Line, other: Line) -> float:
    return 2 * len(one & other) / (len(one) + len(other) or 1)
