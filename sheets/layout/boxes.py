"""Find labeled boxes, with the value on any side of the label or in the same cell."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sheets.fields import players, teams
from sheets.fields.field import TEXT, Field, FieldIndex
from sheets.fields.money import plain_number
from sheets.fields.tokens import is_prose
from sheets.fields.words import is_blank, match_key, tidy, tidy_lines
from sheets.grid import Address
from sheets.layout.diagnostics import Place
from sheets.layout.inline_labels import (
    TRAILING,
    InlineFact,
    InlineFacts,
    find_gm_qualities,
    find_inline_facts,
    split_trailing,
)
from sheets.layout.map import ABOVE, BELOW, LEFT, NEAREST, RIGHT
from sheets.layout.tab_index import TabIndex
from sheets.layout.tables import PlayerTable
from sheets.layout.view import TabView

_CHECKABLE = (*teams.GM_QUALITIES, teams.BUDGET, teams.YEAR, teams.PAYROLL)
INSETS = (teams.BULLPEN_GRADE, teams.HR_TEND)  # Appendix E puts them among the relievers

_ALSO_TITLES = (teams.FLASHY, teams.ROTATION, teams.YEAR, *teams.RECORDS)
_FARTHEST = 3  # cells from a label to a value beside it
_FARTHEST_SUM = 15  # since a sum may stand under the salaries


class LabeledBox(NamedTuple):
    """A label, the field that it names, and the place of its value."""

    field: Field
    label: Address
    place: Place
    text: str = ""  # of the label. It is empty where the value alone was recognized
    side: str = NEAREST
    others: tuple[InlineFact, ...] = ()  # further values in the same cell
    after: str = ""  # the last of them, such as a closing bracket

    @property
    def cells(self) -> tuple[Address, Address]:
        """The label's cell, and the one that holds the value."""
        (row, column), view = self.place.address, self.place.tab
        return self.label, (
            row,
            view.source_column(column) if isinstance(view, TabView) else column,
        )


class _BoxLabel(NamedTuple):
    """A label whose value has not been located yet."""

    field: Field
    address: Address
    beside: Address | None  # where a value could be, filled or not
    under: Address | None


def find_boxes(
    index: TabIndex, tables: Sequence[PlayerTable], words: FieldIndex, sides: Mapping[str, str]
) -> list[LabeledBox]:
    """Return the boxes on a tab, in the order of their labels.

    `sides` says where the values are for the labels that the layout map knows, by their keys.
    """
    boxes, named = [], {}
    for box in _labels(index, words):
        if index.is_claimed(box.label) and not (
            box.field in INSETS and _is_inset(box.label, tables)
        ):
            continue
        if box.place.label:
            boxes.append(box)
        elif not _follows_colon(index, box.label, str(index.value(*box.label))):
            named[box.label] = box
    boxes += _locate_values(index, named, sides)
    boxes = [box for box in map(_with_trailing_facts, boxes) if _is_real(box, index)]
    past = {address for box in boxes if _heads_history(box, boxes) for address in _band(box, index)}
    boxes = [box for box in boxes if box.label not in past]
    if tables:
        boxes += list(_qualities_in_one_cell(index, boxes))
        boxes += _find_unlabeled(index, boxes)
    return sorted(boxes, key=lambda box: box.label)


def _labels(index: TabIndex, words: FieldIndex) -> Iterator[LabeledBox]:
    """Yield a box for each label, as yet with the label's own cell as its place."""
    for text, addresses in index.texts.items():
        if ":" not in text and all(map(index.is_claimed, addresses)) and not words.meanings(text):
            continue  # as most of a tab's texts are its players'
        inline = find_inline_facts(text, words)
        if inline.facts:
            yield from (_inline_box(index, address, inline) for address in addresses)
        elif not is_prose(text) and (field := words.likeliest(text)):
            label = tidy(text).rstrip(": ")
            yield from (LabeledBox(field, at, Place(index.tab, at), label) for at in addresses)


def _inline_box(index: TabIndex, address: Address, inline: InlineFacts) -> LabeledBox:
    first, *others = inline.facts
    place = Place(index.tab, address, first.before)
    return LabeledBox(first.field, address, place, first.label, NEAREST, (*others,), inline.after)


def _with_trailing_facts(box: LabeledBox) -> LabeledBox:
    """Return a box with the facts that follow its name, as in `Alder Wharf (Hitter's Park)`."""
    if box.place.label or box.field not in TRAILING:
        return box
    (_, *others), after = split_trailing(box.field, tidy_lines(box.place.cell.value))
    return box._replace(others=tuple(others), after=after) if others else box


def _locate_values(
    index: TabIndex, named: dict[Address, LabeledBox], sides: Mapping[str, str]
) -> Iterator[LabeledBox]:
    """Yield each label's box with the place of its value."""
    fields = {address: box.field for address, box in named.items()}
    labels = [_look_around(index, field, address, fields) for address, field in fields.items()]
    filled = [(_is_filled(index, each.beside), _is_filled(index, each.under)) for each in labels]
    downward = filled.count((False, True)) > filled.count((True, False))
    rows = (each.address[0] for each in labels)
    over_values = Counter(row for row, at in zip(rows, filled, strict=True) if at == (False, True))
    usual_side = _usual_side(index, labels)
    for label in labels:
        box = named[label.address]
        side = sides.get(match_key(box.text), usual_side)
        is_in_row = over_values[label.address[0]] > 2 and (
            _is_filled(index, label.under) or not _is_filled(index, label.beside)
        )
        is_over_value = downward or is_in_row
        found = (
            _choose(index, label, is_over_value)
            if side == NEAREST
            else _on_side(index, label, side)
        )
        if found:
            yield box._replace(place=Place(index.tab, found), side=side)


def _on_side(index: TabIndex, label: _BoxLabel, side: str) -> Address | None:
    row, column = label.address
    if side in (RIGHT, BELOW):
        return label.beside if side == RIGHT else label.under
    address = index.area((row, column - 1) if side == LEFT else (row - 1, column))[:2]
    return address if min(address) > 0 and not index.is_claimed(address) else None


def _usual_side(index: TabIndex, labels: Sequence[_BoxLabel]) -> str:
    """Return LEFT or ABOVE if that is where the values that can be checked are, or else NEAREST."""
    checkable = [each for each in labels if each.field in _CHECKABLE]

    def fitting(side: str) -> int:
        places = ((each.field, _on_side(index, each, side)) for each in checkable)
        return sum(bool(at) and field.kind.fits(index.value(*at)) for field, at in places if at)

    best = max((LEFT, ABOVE), key=fitting)
    by_chance = 1 if len(checkable) > 1 else 0
    return best if fitting(best) > max(fitting(RIGHT), fitting(BELOW), by_chance) else NEAREST


def _heads_history(box: LabeledBox, boxes: list[LabeledBox]) -> bool:
    """Return whether a Year box heads a record of past seasons.

    It does if more years follow it, or if it has wins beside it and a later Year is elsewhere.
    """
    kind = teams.YEAR.kind
    if box.field is not teams.YEAR or box.place.label or not kind.fits(box.place.cell.value):
        return False
    year, (row, column) = kind.read(box.place.cell.value), box.place.address
    downward = row > box.label[0]
    if kind.read(box.place.tab[row + downward, column + (not downward)].value) in (
        year - 1,
        year + 1,
    ):
        return True
    wins = any(each.field in teams.RECORDS and each.label[0] == box.label[0] for each in boxes)
    years = [each.place.cell.value for each in boxes if each.field is teams.YEAR]
    return downward and wins and any(kind.read(each) > year for each in filter(kind.fits, years))


def _band(box: LabeledBox, index: TabIndex) -> Iterator[Address]:
    """Yield a box's label, and those in an unbroken line with it."""
    downward = box.place.address[0] > box.label[0]
    for step in (-1, 1):
        row, column = box.label
        while index.value(row, column) is not None:
            yield row, column
            row, column = (row, column + step) if downward else (row + step, column)


def _qualities_in_one_cell(index: TabIndex, boxes: list[LabeledBox]) -> Iterator[LabeledBox]:
    """Yield a box for each cell that lists a GM's ways, whatever its label."""
    taken = {box.place.address for box in boxes}
    for text, addresses in index.texts.items():
        free = [at for at in addresses if at not in taken and not index.is_claimed(at)]
        if free and (inline := find_gm_qualities(text)).facts:
            yield from (_inline_box(index, address, inline) for address in free)


def _find_unlabeled(index: TabIndex, boxes: list[LabeledBox]) -> list[LabeledBox]:
    """Find boxes by their values alone: Win Now is a GM's Dev, whatever stands beside it."""
    missing = set(teams.KNOWN_BY_VALUE) - {box.field for box in boxes}
    missing -= {field for box in boxes for _, field, *_ in box.others}
    taken = {box.place.address for box in boxes}
    found = [
        (field, address)
        for field in teams.KNOWN_BY_VALUE
        if field in missing
        for text, addresses in index.texts.items()
        if teams.is_distinctive_value(field, text)
        for address in addresses
        if address not in taken and not index.is_claimed(address)
    ]
    if teams.RISK in missing - {field for field, _ in found}:
        # Neutral could be anything, unless it comes just before his Dev.
        found += [
            (teams.RISK, address)
            for row, column in [address for field, address in found if field is teams.DEV]
            for address in ((row, column - 1), (row - 1, column))
            if address not in taken and teams.RISK.kind.fits(index.value(*address))
        ]
    return [LabeledBox(field, address, Place(index.tab, address)) for field, address in found]


def _is_inset(address: Address, tables: Sequence[PlayerTable]) -> bool:
    """Return whether a cell is among the relievers' rows, in a column that they do not use."""
    row, column = address
    return any(
        all(at != column or each in players.FINDERS for each, at in table.columns.items())
        and any(line.row == row for line in table.lines)
        for table in tables
        if table.header.left <= column <= table.header.right
    )


def _follows_colon(index: TabIndex, address: Address, text: str) -> bool:
    """Return whether this text is the value of the label before it.

    A team may be called Power, and a division League.
    """
    before = index.value(address[0], address[1] - 1)
    return (
        _ends_in_colon(before)
        and not _ends_in_colon(text)
        and bool(teams.BOXES.meanings(str(before)))
    )


def _ends_in_colon(value: object) -> bool:
    return isinstance(value, str) and value.rstrip().endswith(":")


def _look_around(
    index: TabIndex, matched: Field, address: Address, named: dict[Address, Field]
) -> _BoxLabel:
    def free(other: Address) -> Address | None:
        taken = other in named or index.is_claimed(other) or index.is_covered(other)
        return None if taken or _ends_in_colon(index.value(*other)) else other

    row, column = address
    area = index.area(address)
    if index.is_claimed(address):
        return _BoxLabel(matched, address, None, (row + 1, column))
    lone_colon = tidy(index.value(row, area.right + 1)) == ":"
    beside = (row, area.right + 2) if lone_colon else free((row, area.right + 1))
    under = free((area.bottom + 1, column))
    if under and not _is_filled(index, under) and _is_over_a_gap(index, address, named):
        under = free((row + 2, column))
    is_over_text = matched.kind is TEXT and _is_filled(index, under)
    if beside and not (_is_filled(index, beside) or is_over_text):
        reach = _FARTHEST_SUM if matched in (teams.BUDGET, teams.PAYROLL) else _FARTHEST
        further = ((row, area.right + step) for step in range(2, reach + 1))
        first = next((other for other in further if _is_filled(index, other)), None)
        is_last = first and not (
            _is_filled(index, (row, first[1] + 1)) and free((row, first[1] + 1))
        )
        if first and free(first) and is_last:
            beside = first if matched.kind.fits(index.value(*first)) else beside
    return _BoxLabel(matched, address, beside, under)


def _is_over_a_gap(index: TabIndex, address: Address, named: dict[Address, Field]) -> bool:
    """Return whether this is a row of labels, over an empty row and then a row of values."""
    row = address[0]
    columns = [column for at, column in named if at == row]
    if not any((row, address[1] + step) in named for step in (-1, 1)):
        return False
    values = [(row + 2, column) for column in columns if (row + 2, column) not in named]
    return (
        not any(_is_filled(index, (row + 1, column)) for column in columns)
        and sum(_is_filled(index, at) and not index.is_claimed(at) for at in values) > 2
    )


def _is_filled(index: TabIndex, address: Address | None) -> bool:
    return address is not None and address in index.cells


def _choose(index: TabIndex, label: _BoxLabel, downward: bool) -> Address | None:
    """Pick a label's value: on the tab's usual side, unless only the other has one that fits."""
    usual, other = (label.under, label.beside) if downward else (label.beside, label.under)
    kind = label.field.kind

    def fits(address: Address | None) -> bool:
        return address is not None and kind.fits(index.value(*address))

    if fits(usual) or not fits(other):
        return usual or (other if index.is_claimed(label.address) else None)
    if kind is TEXT and usual is not None and label.field is not teams.NAME:
        return usual
    return other


def _is_real(box: LabeledBox, index: TabIndex) -> bool:
    """Return whether this is really a box.

    Power and Defense also head rows of the ceiling reference, and Flashy may be a remark.
    """
    cell, kind = box.place.cell, box.field.kind
    if box.field in teams.GM_QUALITIES and not box.place.label:
        return not find_gm_qualities(tidy(cell.value)).facts  # which are read as one cell
    is_in_thousands = box.field is teams.PAYROLL and plain_number(cell.value) is not None
    if kind.fits(cell.value) or cell.error or box.others or box.after or is_in_thousands:
        return True
    if box.field in _ALSO_TITLES and cell.formula is None:
        return is_blank(cell.value) and str(index.value(*box.label)).rstrip().endswith((":", "?"))
    return box.field in teams.FACTS or is_blank(cell.value)
