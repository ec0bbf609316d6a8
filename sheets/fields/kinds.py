"""Kinds of value: what a cell may hold, and how a fact is written in its column's own style."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

from sheets.fields.words import as_date, is_blank, tidy
from sheets.grid import Value

UNREADABLE: Final = object()

ColumnSamples = Sequence[Value]  # what a column holds already


class ValueKind:
    """Converts between a cell's value and a fact. This base class is for plain text.

    Subclasses override `parse` and `to_cell`. Callers use `write` and `read`, which returns the
    fact, `blank` for an empty cell, or UNREADABLE.
    """

    advice = ""  # follows the cell's text in a message
    options: tuple[str, ...] = ()  # for a drop-down
    distinctive = False  # its values would not be mistaken for another kind's

    def __init__(self, blank: object = None) -> None:
        self.blank = blank  # what an empty cell means
        self.read: Callable[[Value], Any] = lru_cache(maxsize=4096, typed=True)(self._read)

    def _read(self, value: Value) -> Any:
        if is_blank(value):
            return self.blank
        try:
            return self.parse(value)
        except ValueError:
            return UNREADABLE

    def fits(self, value: Value) -> bool:
        """Return whether the value is filled in and can be read."""
        return not is_blank(value) and self.read(value) is not UNREADABLE

    def parse(self, value: Value) -> Any:
        """Return the fact in a value that is not blank, or raise ValueError."""
        return tidy(value)

    def to_cell(self, fact: Any) -> Value:
        """Return a fact as a cell's value, in the default style."""
        shown: Value = fact
        return shown

    def write(self, fact: Any, samples: ColumnSamples) -> Value:
        """Return a fact, or the lack of one, as a column that holds `samples` would write it."""
        if fact is not None and fact != self.blank:
            return self.to_cell_like(fact, samples)
        dashes = Counter(value for value in samples if is_blank(value))
        return dashes.most_common(1)[0][0] if dashes else None

    def to_cell_like(self, fact: Any, samples: ColumnSamples) -> Value:
        """Return a fact that is not blank in the style of `samples`."""
        return self.to_cell(fact)


class WholeNumberKind(ValueKind):
    """A whole number within a range, perhaps with a unit: `3`, `3 yrs`."""

    _NUMBER = re.compile(
        r"(?:season )?([-+]?\d{1,6})(?:[.,]0+)? ?(?:y|yrs?|years?|seasons?|ip|inn|games)?\.?"
        r"(?: left)?",
        re.IGNORECASE,
    )

    def __init__(self, allowed: range, advice: str, blank: int | None = None) -> None:
        super().__init__(blank)
        self._allowed = allowed
        self.advice = advice

    def parse(self, value: Value) -> int:
        number = self._NUMBER.fullmatch(tidy(value))
        if not number or int(number[1]) not in self._allowed:
            raise ValueError(value)
        return int(number[1])


class YesNoKind(ValueKind):
    """Yes or no, as a tick box or in words."""

    advice = "is neither yes nor no."
    _YES = frozenset(["true", "yes", "y", "x", "1", "✓", "✔", "☑", "✅"])
    _NO = frozenset(["false", "no", "n", "0", "none", "☐"])

    def __init__(self) -> None:
        super().__init__(blank=False)

    def parse(self, value: Value) -> bool:
        text = tidy(value).casefold()
        if text not in self._YES and text not in self._NO:
            raise ValueError(value)
        return text in self._YES

    def to_cell(self, fact: bool) -> Value:
        return "yes"

    def write(self, fact: bool, samples: ColumnSamples) -> Value:
        has_tick_boxes = any(isinstance(each, bool) for each in samples)
        return fact if has_tick_boxes else super().write(fact, samples)


_SEMI = re.compile(r"^semi|(?:semi|dot)$|[•*·●∙◦°]|\((?:s|semi|dot)\)")
_SEPARATORS = re.compile(r"^an? (?=\w{4})|[\s'’‘.]|(?<=\w)[-–_](?=\w)")
_GLOSS = re.compile(r"[():=]| [-–—] ")
_CASES: tuple[Callable[[str], str], ...] = (str, str.lower, str.upper, str.capitalize, str.title)
_SEMI_FORMS = ("{}•", "{} •", "{}*", "semi-{}", "semi {}")


def _normalize(text: str) -> str:
    """Reduce a word to the form in which choices are compared.

    `Semi-Tough`, `TOUGH*` and `tough •` are one word. `B-` and `B?` are not `B`.
    """
    plain, semi = _SEMI.subn("", _SEPARATORS.sub("", text.casefold()))
    return f"{plain}•" if semi else plain


class ChoiceKind(ValueKind):
    """One of a few words. `others` gives further spellings of each, joined by commas."""

    def __init__(
        self,
        noun: str,
        facts: Iterable[Any],
        others: Mapping[Any, str] | None = None,
        *,
        blank: object = None,
        distinctive: bool = False,
    ) -> None:
        super().__init__(blank)
        self.distinctive = distinctive
        self._facts = {_normalize(str(fact)): fact for fact in facts}
        self.options = tuple(map(str, self._facts.values()))
        self.advice = f"is not {noun}. Use {', '.join(self.options[:-1])} or {self.options[-1]}."
        for fact, spellings in (others or {}).items():
            for spelling in map(_normalize, spellings.split(",")):
                self._facts[spelling] = fact
        self._style = lru_cache(maxsize=1024)(self._usual_style)

    def parse(self, value: Value) -> Any:
        """Read a choice, even one that is given twice, as in `HR King (HK)` or `HK - HR King`."""
        text = tidy(value)
        for parts in ([text], filter(str.strip, _GLOSS.split(text))):
            facts = {self._facts.get(_normalize(part)) for part in parts}
            if len(facts) == 1 and None not in facts:
                return facts.pop()
        raise ValueError(value)

    def to_cell(self, fact: Any) -> Value:
        return str(fact)

    def write(self, fact: Any, samples: ColumnSamples) -> Value:
        same = Counter(tidy(value) for value in samples if self.read(value) == fact)
        if same:
            return same.most_common(1)[0][0] or None
        if fact is None:
            return None
        return _respell(str(fact), *self._style(tuple(samples)))

    def _usual_style(self, samples: tuple[Value, ...]) -> tuple[str, Callable[[str], str]]:
        """Return the form of Semi- and the letter case that give most of these values."""
        uses = Counter(filter(self.fits, samples))
        typed = [(str(self.read(value)), tidy(value), count) for value, count in uses.items()]
        return max(
            ((form, case) for form in _SEMI_FORMS for case in _CASES),
            key=lambda style: sum(n for word, text, n in typed if _respell(word, *style) == text),
        )


def _respell(word: str, semi_form: str, case: Callable[[str], str]) -> str:
    return case(semi_form.format(word[:-1]) if word.endswith("•") else word)


class FinderRangeKind(ValueKind):
    """A finder's range of rolls, such as `11-14`, even if it has been turned into a date."""

    _RANGE = re.compile(r"([1-6][1-6])(?: ?(?:[-–—/]|to) ?([1-6][1-6]))?")

    def parse(self, value: Value) -> str:
        text = tidy(value).lower()
        if day := as_date(value):
            other = day.year % 100 if day.day == 1 else day.day
            text = "-".join(map(str, sorted((day.month, other))))
        if not (rolls := self._RANGE.fullmatch(text)):
            raise ValueError(value)
        return "-".join(filter(None, rolls.groups()))


class PackedKind(ValueKind):
    """A fact with parts, kept in one cell of our own tabs."""

    def __init__(
        self,
        parse: Callable[[str], Any],
        to_text: Callable[[Any], str],
        like: str,
        blank: Any = None,
    ) -> None:
        super().__init__(blank)
        self.read = self._read  # running totals are long and seldom recur, so none is remembered
        self._parse, self._to_text = parse, to_text
        self.advice = f"should be written like '{like}'."

    def parse(self, value: Value) -> Any:
        return self._parse(tidy(value))

    def to_cell(self, fact: Any) -> Value:
        return self._to_text(fact)
