"""Parse a three-dice chart: results down the side, and ranges of rolls in columns."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from pydantic import PlainValidator

from engine.tables import D66_ROLLS, DiceTable

ROLLS = tuple(100 * first + rest for first in range(1, 7) for rest in D66_ROLLS)
USUAL_ROLLS = ROLLS[1:-1]  # 111 and 666 are the "!" of every chart

_PLACEHOLDERS = {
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
class GrassCell:
    """One result of a chart, such as "HARD? [6/7]"."""

    label: str
    code: str  # "HARD?"
    fielder: int  # 6
    beyond: str  # "7": the outfielder behind him, or a location
    rule: str  # its name among the rule set's `named_rules`


@dataclass(frozen=True, slots=True, eq=False)
class GrassColumn:
    """One column of a chart, with a result for each roll."""

    name: str
    cells: tuple[GrassCell | None, ...]  # for each of `ROLLS`; None is "!"
    odds: Counter[str]  # rolls, by code

    @classmethod
    def of(cls, name: str, cells: Sequence[GrassCell]) -> Self:
        """Return the column that has these results for the `USUAL_ROLLS`."""
        return cls(name, (None, *cells, None), Counter(cell.code for cell in cells))

    @lru_cache(1024)  # noqa: B019  (columns last as long as their rule set)
    def chance_against(self, *codes: str) -> float:
        """Return the chance of rolling none of these codes."""
        return 1 - sum(self.odds[code] for code in codes) / len(USUAL_ROLLS)


Grid = tuple[GrassColumn, ...]


def nearest_column(chart: Grid, number: int) -> GrassColumn:
    """Return the column with this number, or the edge column if it is off the chart."""
    if number < 0:
        return chart[0]
    return chart[number] if number < len(chart) else chart[-1]


class _ThreeDiceRanges(DiceTable[GrassCell]):
    """A column's results, checked for gaps and overlaps."""

    possible = USUAL_ROLLS


def _parse_cell(chart: str, label: str, forms: Sequence[str]) -> GrassCell:
    """Parse a result, which must have one of these `forms`."""
    for form in forms:
        escaped = re.sub(r"[?+[]", r"\\\g<0>", form)
        pattern = re.sub(r"<.+?>", lambda placeholder: _PLACEHOLDERS[placeholder[0]], escaped)
        if re.fullmatch(pattern, label):
            code, _, place = label.removesuffix("]").partition(" [")
            fielder, _, beyond = place.partition("/")
            return GrassCell(
                label, code, int(fielder or 0), beyond, f"{chart} {form.split(' [')[0]}"
            )
    raise ValueError(f"'{label}' should be one of {', '.join(forms)}")


def _parse_column(name: str, entries: Sequence[tuple[str, GrassCell]]) -> GrassColumn:
    """Build a column from each result and the text of its ranges."""
    spans = [(span, cell) for entry, cell in entries for span in entry.replace(",", " ").split()]
    try:
        for span, times in Counter(span for span, _ in spans).items():
            if times > 1:
                raise ValueError(f"two results have {span}")
        cells = _ThreeDiceRanges(dict(spans)).results
    except ValueError as error:
        raise ValueError(f"in {name}, which runs from 112 to 665, {error}") from None
    return GrassColumn.of(name, cells)


def grid(chart: str, headings: Sequence[str], *forms: str) -> PlainValidator:
    """Return a validator that parses a chart whose results have these `forms`.

    Use it as `Annotated[Grid, grid(...)]`. Each result has a range for each heading.
    """

    def parse(rows: object) -> Grid:
        if not isinstance(rows, Mapping):
            raise ValueError("this should be a table of results")
        for label, entries in rows.items():
            is_full_row = isinstance(entries, list) and len(entries) == len(headings)
            if not is_full_row or not all(isinstance(entry, str) for entry in entries):
                raise ValueError(f"'{label}' needs a list of {len(headings)} ranges, in quotes")
        table = [(entries, _parse_cell(chart, label, forms)) for label, entries in rows.items()]
        return tuple(
            _parse_column(
                f"{chart} {heading}".strip(), [(entries[n], cell) for entries, cell in table]
            )
            for n, heading in enumerate(headings)
        )

    return PlainValidator(parse)
