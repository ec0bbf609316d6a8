"""The form that most charts take: results down the side, and three-dice ranges in columns."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import PlainValidator

from engine.tables import D66_ROLLS, Listed

ROLLS = tuple(100 * first + rest for first in range(1, 7) for rest in D66_ROLLS)
USUAL_ROLLS = ROLLS[1:-1]  # 111 and 666 are the "!" of every chart

_BLANKS = {
    "<position>": "[1-9]",
    "<1-6>": "[1-6]",
    "<infielder>": "[13-6]",
    "<outfielder>": "[7-9]",
    "<location>": "(LF|LCF|CF|RCF|RF)",
    "<feet>": "[1-5][0-9][0-9]",
    "<days>": "[1-9][0-9]?",
    "<chart>": r"(PITCH|BB|K|WP/PB|FLY)\?",
}


@dataclass(frozen=True, slots=True)
class Cell:
    """A result such as "HARD? [6/7]": its code, its fielder, and what follows the stroke."""

    label: str
    code: str
    fielder: int
    beyond: str
    rule: str


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    cells: tuple[Cell | None, ...]  # for each of `ROLLS`; None is "!"
    odds: Counter[str]  # rolls, by code

    def chance_against(self, *codes: str) -> float:
        return 1 - sum(self.odds[code] for code in codes) / len(USUAL_ROLLS)


Grid = tuple[Column, ...]


def nearest(chart: Grid, number: int) -> Column:
    """A column that is moved off a chart stops at its edge."""
    return chart[min(max(number, 0), len(chart) - 1)]


class _Ranges(Listed[Cell]):
    possible = USUAL_ROLLS


def _cell(chart: str, label: str, forms: Sequence[str]) -> Cell:
    for form in forms:
        pattern = re.sub(
            r"<.+?>", lambda blank: _BLANKS[blank[0]], re.sub(r"[?+[]", r"\\\g<0>", form)
        )
        if re.fullmatch(pattern, label):
            code, _, place = label.removesuffix("]").partition(" [")
            fielder, _, beyond = place.partition("/")
            return Cell(label, code, int(fielder or 0), beyond, f"{chart} {form.split(' [')[0]}")
    raise ValueError(f"'{label}' should be one of {', '.join(forms)}")


def _column(name: str, entries: Sequence[tuple[str, Cell]]) -> Column:
    spans = [(span, cell) for entry, cell in entries for span in entry.replace(",", " ").split()]
    try:
        for span, times in Counter(span for span, _ in spans).items():
            if times > 1:
                raise ValueError(f"two results have {span}")
        cells = _Ranges(dict(spans)).results
    except ValueError as error:
        raise ValueError(f"in {name}, which runs from 112 to 665, {error}") from None
    return Column(name, (None, *cells, None), Counter(cell.code for cell in cells))


def grid(chart: str, headings: Sequence[str], *forms: str) -> PlainValidator:
    """For `Annotated[Grid, grid(...)]`: results in these forms, with a range per column."""

    def read(rows: object) -> Grid:
        if not isinstance(rows, Mapping):
            raise ValueError("this should be a table of results")
        for label, entries in rows.items():
            listed = isinstance(entries, list) and len(entries) == len(headings)
            if not listed or not all(isinstance(entry, str) for entry in entries):
                raise ValueError(f"'{label}' needs a list of {len(headings)} ranges, in quotes")
        table = [(entries, _cell(chart, label, forms)) for label, entries in rows.items()]
        return tuple(
            _column(f"{chart} {heading}".strip(), [(entries[n], cell) for entries, cell in table])
            for n, heading in enumerate(headings)
        )

    return PlainValidator(read)
