"""Labeled boxes, with the value beside the label, under it, or in the same cell."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.fields import players, teams
from sheets.fields.field import TEXT, Field
from sheets.fields.words import is_blank, tidy
from sheets.grid import Spot
from sheets.layout.diagnostics import Place
from sheets.layout.surface import Surface
from sheets.layout.tables import Table

_INLINE = re.compile(r"([^:=]{1,30}?)(?:[:=]| [-–—] )\s*(?=\S)")
_LATER_LABEL = re.compile(r"([\w.]+(?: [\w.]+)?):")
INSETS = (teams.BULLPEN_GRADE, teams.HR_TEND)  # Appendix E puts them among the relievers

_ALSO_TITLES = (teams.FLASHY, teams.ROTATION, teams.YEAR, *teams.RECORDS)
_FARTHEST = 3  # cells from a label to a value beside it


class Box(NamedTuple):
    field: Field
    label: Spot
    place: Place

    @property
    def is_crowded(self) -> bool:
        """Its value is followed, in the same cell, by another label and value."""
        later = _LATER_LABEL.findall(tidy(self.place.cell.value)) if self.place.label else ()
        return any(teams.BOXES.meanings(each) for two in later for each in (two, two.split()[-1]))


class _Label(NamedTuple):
    field: Field
    spot: Spot
    beside: Spot | None  # where a value could be, filled or not
    under: Spot | None


def find_boxes(surface: Surface, tables: Sequence[Table]) -> list[Box]:
    boxes, named = [], {}
    for spot, text, meant, prefix in _labels(surface):
        if surface.is_claimed(spot) and not (meant in INSETS and _is_inset(spot, tables)):
            continue
        if prefix:
            boxes.append(Box(meant, spot, Place(surface.tab, spot, prefix)))
        elif not _follows_colon(surface, spot, text):
            named[spot] = meant
    labels = [_look_around(surface, meant, spot, named) for spot, meant in named.items()]
    sides = [(_filled(surface, each.beside), _filled(surface, each.under)) for each in labels]
    downward = sides.count((False, True)) > sides.count((True, False))
    boxes += [
        Box(label.field, label.spot, Place(surface.tab, found))
        for label in labels
        if (found := _choose(surface, label, downward))
    ]
    boxes = [box for box in boxes if _is_real(box, surface)]
    past = {spot for box in boxes if _heads_history(box, boxes) for spot in _band(box, surface)}
    boxes = [box for box in boxes if box.label not in past]
    boxes += _unlabelled(surface, boxes) if tables else []
    return sorted(boxes, key=lambda box: box.label)


def _labels(surface: Surface) -> Iterator[tuple[Spot, str, Field, str]]:
    """Each with its text, its field and, where the value shares the cell, the label's part."""
    for text, spots in surface.texts.items():
        inline = _INLINE.match(text)
        inline = inline if inline and teams.BOXES.meanings(inline[1]) else None
        if meanings := teams.BOXES.meanings(inline[1] if inline else text):
            meant = min(meanings, key=lambda meaning: meaning[0])[1]
            yield from ((spot, text, meant, inline[0] if inline else "") for spot in spots)


def _heads_history(box: Box, boxes: list[Box]) -> bool:
    """A Year with more years after it, or with wins beside it and a later Year elsewhere."""
    kind = teams.YEAR.kind
    if box.field is not teams.YEAR or box.place.label or not kind.fits(box.place.cell.value):
        return False
    year, (row, column) = kind.read(box.place.cell.value), box.place.spot
    downward = row > box.label[0]
    if kind.read(box.place.tab[row + downward, column + (not downward)].value) in (
        year - 1,
        year + 1,
    ):
        return True
    wins = any(each.field in teams.RECORDS and each.label[0] == box.label[0] for each in boxes)
    years = [each.place.cell.value for each in boxes if each.field is teams.YEAR]
    return downward and wins and any(kind.read(each) > year for each in filter(kind.fits, years))


def _band(box: Box, surface: Surface) -> Iterator[Spot]:
    """Its label, and those in an unbroken line with it."""
    downward = box.place.spot[0] > box.label[0]
    for step in (-1, 1):
        row, column = box.label
        while surface.value(row, column) is not None:
            yield row, column
            row, column = (row, column + step) if downward else (row + step, column)


def _unlabelled(surface: Surface, boxes: list[Box]) -> list[Box]:
    """Win Now is a GM's Dev, whatever stands beside it."""
    missing = set(teams.SELF_EVIDENT) - {box.field for box in boxes}
    taken = {box.place.spot for box in boxes}
    found = [
        (field, spot)
        for field in teams.SELF_EVIDENT
        if field in missing
        for text, spots in surface.texts.items()
        if teams.is_evidently(field, text)
        for spot in spots
        if spot not in taken and not surface.is_claimed(spot)
    ]
    if teams.RISK in missing - {field for field, _ in found}:
        # Neutral could be anything, unless it comes just before his Dev.
        found += [
            (teams.RISK, spot)
            for row, column in [spot for field, spot in found if field is teams.DEV]
            for spot in ((row, column - 1), (row - 1, column))
            if spot not in taken and teams.RISK.kind.fits(surface.value(*spot))
        ]
    return [Box(field, spot, Place(surface.tab, spot)) for field, spot in found]


def _is_inset(spot: Spot, tables: Sequence[Table]) -> bool:
    """Among the relievers' rows, in a column that they have no use for."""
    row, column = spot
    return any(
        all(at != column or each in players.FINDERS for each, at in table.columns.items())
        and any(line.row == row for line in table.lines)
        for table in tables
        if table.header.left <= column <= table.header.right
    )


def _follows_colon(surface: Surface, spot: Spot, text: str) -> bool:
    """A team may be called Power, and a division League."""
    before = surface.value(spot[0], spot[1] - 1)
    return (
        _ends_in_colon(before)
        and not _ends_in_colon(text)
        and bool(teams.BOXES.meanings(str(before)))
    )


def _ends_in_colon(value: object) -> bool:
    return isinstance(value, str) and value.rstrip().endswith(":")


def _look_around(surface: Surface, meant: Field, spot: Spot, named: dict[Spot, Field]) -> _Label:
    def free(other: Spot) -> Spot | None:
        taken = other in named or surface.is_claimed(other) or surface.is_covered(other)
        return None if taken or _ends_in_colon(surface.value(*other)) else other

    row, column = spot
    area = surface.area(spot)
    if surface.is_claimed(spot):
        return _Label(meant, spot, None, (row + 1, column))
    lone_colon = tidy(surface.value(row, area.right + 1)) == ":"
    beside = (row, area.right + 2) if lone_colon else free((row, area.right + 1))
    under = free((area.bottom + 1, column))
    if under and not _filled(surface, under) and _is_over_a_gap(surface, spot, named):
        under = free((row + 2, column))
    if beside and not _filled(surface, beside):
        further = ((row, area.right + step) for step in range(2, _FARTHEST + 1))
        first = next((other for other in further if _filled(surface, other)), None)
        if first and free(first) and not _filled(surface, (row, first[1] + 1)):
            beside = first if meant.kind.fits(surface.value(*first)) else beside
    return _Label(meant, spot, beside, under)


def _is_over_a_gap(surface: Surface, spot: Spot, named: dict[Spot, Field]) -> bool:
    """In a row of labels with an empty row under it, and then a row of values."""
    row = spot[0]
    columns = [column for at, column in named if at == row]
    if not any((row, spot[1] + step) in named for step in (-1, 1)):
        return False
    values = [(row + 2, column) for column in columns if (row + 2, column) not in named]
    return (
        not any(_filled(surface, (row + 1, column)) for column in columns)
        and sum(_filled(surface, at) and not surface.is_claimed(at) for at in values) > 2
    )


def _filled(surface: Surface, spot: Spot | None) -> bool:
    return spot is not None and spot in surface.cells


def _choose(surface: Surface, label: _Label, downward: bool) -> Spot | None:
    """The tab's own way, unless only the other side holds a value of the right kind."""
    usual, other = (label.under, label.beside) if downward else (label.beside, label.under)
    kind = label.field.kind

    def fits(spot: Spot | None) -> bool:
        return spot is not None and kind.fits(surface.value(*spot))

    if fits(usual) or not fits(other):
        return usual or (other if surface.is_claimed(label.spot) else None)
    if kind is TEXT and usual is not None and label.field is not teams.NAME:
        return usual
    return other


def _is_real(box: Box, surface: Surface) -> bool:
    """Power and Defense also head rows of the ceiling reference, and Flashy may be a remark."""
    cell, kind = box.place.cell, box.field.kind
    if kind.fits(cell.value) or cell.error:
        return True
    if box.field in _ALSO_TITLES and cell.formula is None:
        return is_blank(cell.value) and str(surface.value(*box.label)).rstrip().endswith((":", "?"))
    return box.field in teams.FACTS or is_blank(cell.value)
