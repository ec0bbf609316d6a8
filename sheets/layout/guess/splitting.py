"""Split a column whose cells hold several facts, such as `3/$4.5M`, into a column for each."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from sheets.fields import players
from sheets.fields.meanings import Meaning
from sheets.fields.patterns import Parts, Test, TextPattern
from sheets.fields.player_kinds import ARCHETYPES, KNOWN_BY_VALUE
from sheets.fields.shapes import has_letters, is_person_name, share
from sheets.fields.tokens import Tokens, is_known_value, tokenize
from sheets.fields.words import is_blank, tidy
from sheets.grid import Value
from sheets.layout.guess.evidence import Column, translated

_OF_YEARS = re.compile(r" ?(?:y|yrs?|years?|seasons?|años?|ans?|jahre?)\b", re.IGNORECASE)
_HEADING_SEPARATORS = (r"\s*[/|;()\[\]@×·→,>]\s*|\s+(?:[-–—x]|&|and)\s+", r"\s*-\s*", r"\s+")
_MIN_ALIKE = 4  # cells, below which a value that they all have may be chance
_MODELS_TRIED = 3


@dataclass(frozen=True)
class SplitColumn:
    """The parts of a column, and the fixed text before, between and after them."""

    parts: list[Column]
    literals: list[str]

    @property
    def template(self) -> str | None:
        """The template for the column, or None unless every part has a meaning."""
        meanings = [part.meaning for part in self.parts if part.meaning]
        return self.template_for(meanings) if len(meanings) == len(self.parts) else None

    def template_for(self, meanings: Sequence[Meaning]) -> str:
        """Return the template that gives the parts these meanings."""
        names = [each.placeholder for each in meanings]
        return "".join(map(str.__add__, self.literals, [*names, ""]))


def split_column(column: Column) -> SplitColumn | None:
    """Return the column's parts, if nearly all its cells divide as its fullest ones do."""
    if share(column.values, lambda value: isinstance(value, str)) < 0.3:
        return None
    if not (found := _divide(tuple(column.values))):
        return None
    literals, rows = found
    headings = _headings(column.heading, literals)
    parts = [
        Column(heading, translated([row.get(place) for row in rows]), column.offset, is_part=True)
        for place, heading in enumerate(headings)
    ]
    return SplitColumn(parts, literals)


@lru_cache(maxsize=64)
def _divide(values: tuple[Value, ...]) -> tuple[list[str], list[Parts]] | None:
    cells = [tokenize(value) for value in values if not is_blank(value)]
    lengths = sorted({len(cell.words) for cell in cells} - {0, 1}, reverse=True)
    if 8 * sum(len(cell.words) > 1 for cell in cells) < len(cells):
        return None
    for length in lengths[:_MODELS_TRIED]:
        literals, tests = _pattern_of([c for c in cells if len(c.words) == length], cells)
        if not tests or (len(tests) == 1 and any(len(cell.words) < length for cell in cells)):
            continue  # words that only some cells add to their one value are part of that value
        pattern = TextPattern(literals)
        rows = [pattern.split(tidy(value), tests) for value in values]
        # A free agent has only a price, say, where the others have years as well.
        unsplit = sum(
            row is None and len(tokenize(value).words) > 1 and not _is_one_figure(value)
            for row, value in zip(rows, values, strict=True)
        )
        if unsplit <= len(cells) / 10:
            return literals, [row or {} for row in rows]
    return None


def _is_one_figure(value: Value) -> bool:
    return players.SALARY.kind.fits(value) or players.POTENTIAL.kind.fits(value)


def _pattern_of(models: Sequence[Tokens], cells: Sequence[Tokens]) -> tuple[list[str], list[Test]]:
    """Return the fixed text that these cells of one length share, and a test for each part."""
    gaps = Counter(model.gaps for model in models).most_common(1)[0][0]
    models = [model for model in models if model.gaps == gaps]
    literals, tests = [gaps[0]], []
    for place, gap in enumerate(gaps[1:]):
        words = Counter(model.words[place] for model in models)
        if _is_fixed(words, gap, cells):
            literals[-1] += words.most_common(1)[0][0] + gap
        else:
            tests.append(_test_for(list(words)))
            literals.append(gap)
    return literals, tests


def _is_fixed(words: Counter[str], gap_after: str, cells: Sequence[Tokens]) -> bool:
    """Whether the words in one place are a label or a unit. `D` may be one, as in `D B+`."""
    first = next(iter(words))
    if len({word.casefold().removesuffix("s") for word in words}) > 1 or not first[0].isalpha():
        return False
    if is_known_value(first):
        is_label = not ARCHETYPES.fits(first)  # all free agents may be journeymen
        return is_label and words.total() >= _MIN_ALIKE and gap_after in (" ", ":", ": ", "=")
    is_repeated = sum(first in cell.words for cell in cells) > 1 or len(cells) == 1
    return is_repeated and not is_person_name(first)


def _test_for(words: list[str]) -> Test:
    """Return a test that passes values of the same kind as these."""
    tests: list[Test] = [
        *(kind.fits for kind in KNOWN_BY_VALUE),
        _is_number,
        players.FINDERS[0].kind.fits,
    ]
    return next((test for test in tests if all(map(test, words))), _is_one_token)


def _is_number(text: str) -> bool:
    return _is_one_token(text) and not (text[0].isalpha() or is_known_value(text))


def _is_one_token(text: str) -> bool:
    return tokenize(text).words == (text,)


def _headings(heading: str, literals: Sequence[str]) -> list[str]:
    """Return each part's heading: its unit, its label, or its part of the column's heading."""
    width = len(literals) - 1
    texts = (heading, heading.partition("(")[2])  # as in `Potential (last year / now)`
    divided = (list(filter(None, re.split(s, text))) for s in _HEADING_SEPARATORS for text in texts)
    shared = next((each for each in divided if len(each) == width), [""] * width)
    if width > 1 and not any(shared) and all(map(_label, literals[1:-1])):
        shared[0] = heading  # the others are remarks on it, as in `65 (was 70)`
    return [
        "Years" if _OF_YEARS.match(after) else _label(before) or own
        for before, after, own in zip(literals, literals[1:], shared, strict=False)
    ]


def _label(literal: str) -> str:
    label = re.split(r"[,;/|·()\[\]¶]", _OF_YEARS.sub("", literal, 1))[-1].strip(" :=.")
    return label if has_letters(label) and label not in ("x", "for", "at") else ""
