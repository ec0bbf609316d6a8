"""What is wrong with a book, or unclear in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from config.errors import CommishError


@dataclass(frozen=True, slots=True, kw_only=True)
class Problem:
    """An error, a warning or a question about a book. Only a warning lets the league go on."""

    level: Literal["error", "warning", "question"]
    message: str  # what is there, and what would do
    tab: str | None = None
    cell: str | None = None
    id: str = ""  # a question's, for `commish answer`; it survives moved rows
    options: tuple[str, ...] = ()  # a question's answers, or examples of them

    def __str__(self) -> str:
        place = " ".join(filter(None, (self.tab and f"'{self.tab}'", self.cell)))
        return f"{place}: {self.message}" if place else self.message

    @property
    def how_to_answer(self) -> str:
        """The command that answers it. Empty unless it is a question."""
        if not self.id:
            return ""
        examples = ", ".join(self.options)
        return f"  commish answer BOOK {self.id} ANSWER   (such as: {examples})"


class BookError(CommishError):
    """The book cannot be used until these problems are mended."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        lines = (line for each in problems for line in (str(each), each.how_to_answer) if line)
        super().__init__("\n".join(lines))
        self.problems = problems
