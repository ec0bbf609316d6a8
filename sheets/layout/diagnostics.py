"""Collect what a read finds wrong or unclear, and the answers that it relies on."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from sheets.fields.field import Field
from sheets.fields.kinds import UNREADABLE
from sheets.fields.words import match_key, tidy
from sheets.grid import Address, Cell, Tab, Value, a1
from sheets.problems import Problem
from sheets.tabs import LAYOUT

T = TypeVar("T")

_LONGEST_QUOTE = 60
_MAX_ERRORS_PER_FIELD = 10  # more than this have one cause


class Place(NamedTuple):
    """The cell in which a fact is kept."""

    tab: Tab
    address: Address
    label: str = ""  # what shares the cell, as in "Manager: Clem Birchall"

    @property
    def cell(self) -> Cell:
        cell = self.tab[self.address]
        return cell._replace(value=str(cell.value)[len(self.label) :]) if self.label else cell

    @property
    def a1(self) -> str:
        """The cell's address, as the spreadsheet shows it."""
        return a1(self.tab.real_address(self.address) or self.address)

    def __str__(self) -> str:
        return f"'{self.tab.title}' {self.a1}"


def quote(value: Value) -> str:
    """Return a value in quotes for a message, shortened if it is long."""
    text = tidy(value)
    return f"'{text[:_LONGEST_QUOTE]}…'" if len(text) > _LONGEST_QUOTE else f"'{text}'"


def as_option(typed: str, options: Sequence[str]) -> str:
    """Return the option that was typed with `the` before it, or else what was typed."""
    same = (each for each in options if match_key(f"the {each}") == match_key(typed))
    return next(same, typed.strip())


class Diagnostics:
    """The errors, warnings and questions of one read."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.used: dict[str, str] = {}
        self.problems: list[Problem] = []
        self.postponed: set[str] = set()  # questions that must wait for the answer to another
        self.unreadable = False
        self.tab_hints: dict[str, str] = {}  # by title: a likely cause, for the tab's first error
        self._unreadable_cells: Counter[Field] = Counter()

    def error(self, where: Place | str | None, message: str) -> None:
        self.unreadable = True
        self._add("error", where, message)

    def warn(self, where: Place | str | None, message: str) -> None:
        self._add("warning", where, message)

    def ask(
        self,
        question: str,
        where: Place | str | None,
        message: str,
        options: Sequence[str],
        parse: Callable[[str], T],
    ) -> T | None:
        """Return a question's parsed answer.

        Without one that `parse` accepts, ask and return None.
        """
        if (answer := self.answers.get(question)) is not None:
            try:
                fact = parse(answer)
            except ValueError:
                message += f" The answer {quote(answer)} will not do."
            else:
                self.used[question] = answer
                return fact
        if not self.is_open(question):
            self._add("question", where, message, question, tuple(options))
        return None

    def choose(
        self, question: str, where: Place | str | None, message: str, options: Sequence[str]
    ) -> str | None:
        """Ask a question whose answer must be one of the options."""

        def option(answer: str) -> str:
            return options[[match_key(each) for each in options].index(match_key(answer))]

        return self.ask(question, where, message, options, option)

    def insist(
        self, question: str, where: Place | str | None, message: str, options: Sequence[str]
    ) -> str | None:
        """Like `choose`, but the league cannot be read until the question is answered."""
        answer = self.choose(question, where, message, options)
        self.unreadable |= answer is None
        return answer

    def has_answer(self, question: str, option: str) -> bool:
        """Return whether a question has been answered with this option."""
        return match_key(self.answers.get(question, "")) == match_key(option)

    def is_open(self, question: str) -> bool:
        return question in self.postponed or any(
            problem.id == question for problem in self.problems
        )

    def read(self, place: Place, field: Field, hint: str = "") -> Any:
        """Return a cell's fact. If it cannot be read, report it and return UNREADABLE."""
        cell = place.cell
        fact = UNREADABLE if cell.error else field.kind.read(cell.value)
        if cell.error:
            self.error(
                place,
                f"{field.heading} shows {cell.value}, a broken formula. "
                "Mend it, or type the value itself.",
            )
        elif fact is UNREADABLE:
            self._unreadable_cells[field] += 1
            if self._unreadable_cells[field] <= _MAX_ERRORS_PER_FIELD:
                self.error(place, f"{quote(cell.value)} {field.kind.advice}{hint}")
            elif self._unreadable_cells[field] == _MAX_ERRORS_PER_FIELD + 1:
                self.error(
                    place,
                    f"More cells cannot be read as {field.title}. If the column holds "
                    f"something else, say so in '{LAYOUT}'.",
                )
        return fact

    def refuse_formula(self, place: Place, field: Field) -> None:
        """Report a formula in a cell of a file that the league depends on."""
        self.error(
            place,
            f"{field.heading} is a formula, and in a file its result is lost when a cell that it "
            "uses changes. Type the value itself, or keep the league in Google Sheets.",
        )

    def _add(
        self,
        level: Literal["error", "warning", "question"],
        where: Place | str | None,
        message: str,
        question: str = "",
        options: tuple[str, ...] = (),
    ) -> None:
        tab, cell = (where.tab.title, where.a1) if isinstance(where, Place) else (where, None)
        if level == "error":
            message += self.tab_hints.pop(tidy(tab), "")
        self.problems.append(
            Problem(level=level, message=message, tab=tab, cell=cell, id=question, options=options)
        )
