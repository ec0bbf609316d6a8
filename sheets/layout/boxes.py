"""Find labeled boxes, with the value beside the label, under it, or in the same cell."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.fields import players, teams
from sheets.fields.field import TEXT, Field
from sheets.fields.words import is_blank, tidy
from sheets.grid import Address
from sheets.layout.diagnostics import Place
from sheets.layout.tab_index import TabIndex
from sheets.layout.tables import PlayerTable

_INLINE = re.compile(r"([^:=]{1,30}?)(?:[:=]| [-–—] )\s*(?=\S)")
_LATER_LABEL = re.compile(r"([\w.]+(?: [\w.]+)?):")
INSETS = (teams.BULLPEN_GRADE, teams.HR_TEND)  # Appendix E puts them among the relievers

_ALSO_TITLES = (teams.FLASHY, teams.ROTATION, teams.YEAR, *teams.RECORDS)
_FARTHEST = 3  # cells from a label to a value beside it


class LabeledBox(NamedTuple):
    """A label, the field that it names, and the place of its value."""

    field: Field
    label: Address
    place: Place

    @property
    def is_crowded(self) -> bool:
        """Whether its value is followed, in the same cell, by another label and value."""
        later = _LATER_LABEL.findall(tidy(self.place.cell.value)) if self.place.label else ()
        return any(teams.BOXES.meanings(each) for two in later for each in (two, two.split()[-1]))


class _BoxLabel(NamedTuple):
    """A label whose value has not been located yet."""

    field: Field
    address: Address
    beside: Address | None  # where a value could be, filled or not
    under: Address | None


def find_boxes(index: TabIndex, tables: Sequence[PlayerTable]) -> list[LabeledBox]:
    """Return the boxes on a tab, in the order of their labels."""
    boxes, named = [], {}
    for address, text, matched, prefix in _labels(index):
        if index.is_claimed(address) and not (matched in INSETS and _is_inset(address, tables)):
            continue
        if prefix:
            boxes.append(LabeledBox(matched, address, Place(index.tab, address, prefix)))
        elif not _follows_colon(index, address, text):
            named[address] = matched
    labels = [_look_around(index, matched, address, named) for address, matched in named.items()]
    sides = [(_is_filled(index, each.beside), _is_filled(index, each.under)) for each in labels]
    downward = sides.count((False, True)) > sides.count((True, False))
    boxes += [
        LabeledBox(label.field, label.address, Place(index.tab, found))
        for label in labels
        if (found := _choose(index, label, downward))
    ]
    boxes = [box for box in boxes if _is_real(box, index)]
    past = {address for box in boxes if _heads_history(box, boxes) for address in _band(box, index)}
    boxes = [box for box in boxes if box.label not in past]
    boxes += _find_unlabeled(index, boxes) if tables else []
    return sorted(boxes, key=lambda box: box.label)


def _labels(index: TabIndex) -> Iterator[tuple[Address, str, Field, str]]:
    """Yield each label's address, text and field, and its part of a cell that the value shares."""
    for text, addresses in index.texts.items():
        inline = _INLINE.match(text)
        inline = inline if inline and teams.BOXES.meanings(inline[1]) else None
        if meanings := teams.BOXES.meanings(inline[1] if inline else text):
            matched = min(meanings, key=lambda meaning: meaning[0])[1]
            yield from (
                (address, text, matched, inline[0] if inline else "") for address in addresses
            )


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


def _find_unlabeled(index: TabIndex, boxes: list[LabeledBox]) -> list[LabeledBox]:
    """Find boxes by their values alone: Win Now is a GM's Dev, whatever stands beside it."""
    missing = set(teams.KNOWN_BY_VALUE) - {box.field for box in boxes}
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
    if beside and not _is_filled(index, beside):
        further = ((row, area.right + step) for step in range(2, _FARTHEST + 1))
        first = next((other for other in further if _is_filled(index, other)), None)
        if first and free(first) and not _is_filled(index, (row, first[1] + 1)):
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
    if kind.fits(cell.value) or cell.error:
        return True
    if box.field in _ALSO_TITLES and cell.formula is None:
        return is_blank(cell.value) and str(index.value(*box.label)).rstrip().endswith((":", "?"))
    return box.field in teams.FACTS or is_blank(cell.value)
