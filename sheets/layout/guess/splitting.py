"""Split a column whose cells hold several facts, such as `3/$4.5M`, into a column for each."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.fields.shapes import share
from sheets.fields.words import is_blank, tidy
from sheets.grid import Value
from sheets.layout.guess.evidence import Column

_JOINING_WORDS = "for|at|thru|through|until|to|x|por|pour|hasta|bis"
_SEPARATORS = tuple(
    re.compile(f"({pattern})", re.IGNORECASE)
    for pattern in (
        rf"\s*(?:[/|;()\[\]@×·→]|-?>)\s*|,\s+|\s+(?:[-–—]|{_JOINING_WORDS})\s+|(?<=\d)x(?=[$\d])",
        r"\s*[-,]\s*",
        r"\s+",
    )
)
_UNIT = re.compile(r"(?<=\d)\s?(?:y|yrs?|years?|años?|ans?|jahre?|ip)\.?$", re.IGNORECASE)


@dataclass(frozen=True)
class SplitColumn:
    """The parts of a column, and the fixed text before, between and after them."""

    parts: list[Column]
    literals: list[str]

    @property
    def template(self) -> str | None:
        """The template for the column, or None unless every part has a meaning."""
        names = [part.meaning.placeholder for part in self.parts if part.meaning]
        if len(names) < len(self.parts):
            return None
        return "".join(map(str.__add__, self.literals, [*names, ""]))


def split_column(column: Column) -> SplitColumn | None:
    """Return the column's parts, if enough of its cells divide in the same way."""
    if share(column.values, lambda value: isinstance(value, str)) < 0.3:
        return None
    for separator in _SEPARATORS:
        rows = [_pieces(separator, value) for value in column.values]
        shapes = Counter(tuple(literals) for texts, literals in rows if len(texts) > 1)
        if not shapes:
            continue
        literals = list(shapes.most_common(1)[0][0])
        width = len(literals) - 1
        whole = sum(len(texts) == width for texts, _ in rows)
        alone = sum(len(texts) == 1 for texts, _ in rows)  # a reliever has no stamina, say
        if 8 * whole >= len(column.filled) and whole + alone >= 0.9 * len(column.filled):
            return _build(column, [texts for texts, _ in rows], literals)
    return None


def _pieces(separator: re.Pattern[str], value: Value) -> tuple[list[str], list[str]]:
    """Return a cell's parts, and the text around them."""
    texts: list[str] = []
    literals = [""]
    for place, piece in enumerate(separator.split("" if is_blank(value) else tidy(value))):
        if place % 2:
            literals[-1] += piece
        elif piece:
            texts.append(piece)
            literals.append("")
    return texts, literals


def _build(column: Column, rows: Sequence[list[str]], literals: list[str]) -> SplitColumn:
    width = len(literals) - 1
    headings = next(
        (texts for each in _SEPARATORS if len(texts := _pieces(each, column.heading)[0]) == width),
        [""] * width,
    )
    parts = []
    for place, heading in enumerate(headings):
        values = [_part(texts, place, width) for texts in rows]
        units = Counter(found[0] for v in values if (found := _UNIT.search(tidy(v))))
        if units:
            literals[place + 1] = units.most_common(1)[0][0] + literals[place + 1]
            values = [_UNIT.sub("", tidy(value)) or None for value in values]
        parts.append(Column(heading, values, column.offset, is_part=True))
    return SplitColumn(parts, literals)


def _part(texts: list[str], place: int, width: int) -> Value:
    if len(texts) == width:
        return texts[place]
    is_first_alone = len(texts) == 1 and place == 0 and not any(map(str.isdigit, texts[0]))
    return texts[0] if is_first_alone else None
