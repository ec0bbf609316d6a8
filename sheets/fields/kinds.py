"""Kinds of value: what a cell may hold, and how a fact is put back in a column's own style."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

from sheets.fields.words import as_date, is_blank, tidy
from sheets.grid import Value

UNREADABLE: Final = object()

Habit = Sequence[Value]  # what a column holds already


class Kind:
    """Plain text. Other kinds override `parse`, which raises ValueError, and `show`."""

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
        return not is_blank(value) and self.read(value) is not UNREADABLE

    def parse(self, value: Value) -> Any:
        return tidy(value)

    def show(self, fact: Any) -> Value:
        shown: Value = fact
        return shown

    def write(self, fact: Any, habit: Habit) -> Value:
        """The fact as its column would spell it."""
        if fact is not None and fact != self.blank:
            return self.styled(fact, habit)
        dashes = Counter(value for value in habit if is_blank(value))
        return dashes.most_common(1)[0][0] if dashes else None

    def styled(self, fact: Any, habit: Habit) -> Value:
        return self.show(fact)


class Whole(Kind):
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


class Tick(Kind):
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

    def show(self, fact: bool) -> Value:
        return "yes"

    def write(self, fact: bool, habit: Habit) -> Value:
        return fact if any(isinstance(each, bool) for each in habit) else super().write(fact, habit)


_SEMI = re.compile(r"^semi|[•*·●∙◦°]|\(semi\)")
_JOINTS = re.compile(r"[\s'’‘.]|(?<=\w)[-–_](?=\w)")
_GLOSS = re.compile(r"[():=]| [-–—] ")
_CASES: tuple[Callable[[str], str], ...] = (str, str.lower, str.upper, str.capitalize, str.title)
_SEMI_FORMS = ("{}•", "{} •", "{}*", "semi-{}", "semi {}")


def _spelling(text: str) -> str:
    """`Semi-Tough`, `TOUGH*` and `tough •` are one word. `B-` and `B?` are not `B`."""
    plain, semi = _SEMI.subn("", _JOINTS.sub("", text.casefold()))
    return f"{plain}•" if semi else plain


class Choice(Kind):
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
        self._facts = {_spelling(str(fact)): fact for fact in facts}
        self.options = tuple(map(str, self._facts.values()))
        self.advice = f"is not {noun}. Use {', '.join(self.options[:-1])} or {self.options[-1]}."
        for fact, spellings in (others or {}).items():
            for spelling in map(_spelling, spellings.split(",")):
                self._facts[spelling] = fact
        self._manner = lru_cache(maxsize=1024)(self._manner_of)

    def parse(self, value: Value) -> Any:
        """`HR King (HK)` and `HK - HR King` say one thing twice."""
        text = tidy(value)
        for parts in ([text], filter(str.strip, _GLOSS.split(text))):
            facts = {self._facts.get(_spelling(part)) for part in parts}
            if len(facts) == 1 and None not in facts:
                return facts.pop()
        raise ValueError(value)

    def show(self, fact: Any) -> Value:
        return str(fact)

    def write(self, fact: Any, habit: Habit) -> Value:
        same = Counter(tidy(value) for value in habit if self.read(value) == fact)
        if same:
            return same.most_common(1)[0][0] or None
        if fact is None:
            return None
        return _respelled(str(fact), *self._manner(tuple(habit)))

    def _manner_of(self, habit: tuple[Value, ...]) -> tuple[str, Callable[[str], str]]:
        """The letter case and the form of Semi- that would give most of these values."""
        uses = Counter(filter(self.fits, habit))
        typed = [(str(self.read(value)), tidy(value), count) for value, count in uses.items()]
        return max(
            ((form, case) for form in _SEMI_FORMS for case in _CASES),
            key=lambda way: sum(n for word, text, n in typed if _respelled(word, *way) == text),
        )


def _respelled(word: str, semi_form: str, case: Callable[[str], str]) -> str:
    return case(semi_form.format(word[:-1]) if word.endswith("•") else word)


class FinderRange(Kind):
    """`11-14`, which a spreadsheet takes for a day in November."""

    _RANGE = re.compile(r"([1-6][1-6])(?: ?(?:[-–—/]|to) ?([1-6][1-6]))?")

    def parse(self, value: Value) -> str:
        text = tidy(value).lower()
        if day := as_date(value):
            other = day.year % 100 if day.day == 1 else day.day
            text = "-".join(map(str, sorted((day.month, other))))
        if not (rolls := self._RANGE.fullmatch(text)):
            raise ValueError(value)
        return "-".join(filter(None, rolls.groups()))


class Packed(Kind):
    """A fact with parts, kept in one cell of our own tabs."""

    def __init__(
        self, parse: Callable[[str], Any], show: Callable[[Any], str], like: str, blank: Any = None
    ) -> None:
        super().__init__(blank)
        self.read = self._read  # running totals are long and seldom recur, so none is remembered
        self._parse, self._show = parse, show
        self.advice = f"should be written like '{like}'."

    def parse(self, value: Value) -> Any:
        return self._parse(tidy(value))

    def show(self, fact: Any) -> Value:
        return self._show(fact)
