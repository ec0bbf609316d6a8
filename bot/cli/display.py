"""The terminal. Everything is printed as text, so that no name is ever read as markup."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli import posts
from bot.text.grammar import count_of, printable
from sheets.tabs import BATTING, PITCHING

if TYPE_CHECKING:
    from bot.service.results import TransactionResult
    from bot.views.status import Status

_MOST_OPTIONS = 8


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def text(words: object, style: str = "") -> Text:
    return Text("\n".join(map(printable, str(words).splitlines())), style)


def say(words: object = "", style: str = "") -> None:
    """The terminal wraps it, so that a path or an address is never cut in two."""
    console().print(text(words, style), soft_wrap=True)


def complain(words: str) -> None:
    console(stderr=True).print(text(words, "red"), soft_wrap=True)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    table = Table(title=text(title, "bold") if title else None, title_justify="left", box=None)
    for heading in headings:
        table.add_column(text(heading), overflow="fold")
    for row in rows:
        table.add_row(
            *(
                cell if isinstance(cell, Text) else text("" if cell is None else cell)
                for cell in row
            )
        )
    console().print(table)


def show_receipt(result: "TransactionResult") -> None:
    """The news that is not going to Discord, and anything else that is worth knowing."""
    from bot.text.wording import step_name

    if result.step and not result.unposted:
        say(f"{'Done' if result.finished else 'Begun'}: {step_name(result.step)}.", "bold")
    for post in result.unposted:
        if post.channel != "commissioner" or result.step:
            posts.show(post, console())
    for remark in result.remarks:
        say(remark, "yellow")


def show_preview(result: "TransactionResult") -> None:
    from bot.text.wording import step_name

    if result.step:
        say(f"Preview of {step_name(result.step)}", "bold reverse")
    for entry in result.edition.log if result.edition else ():
        say(" ".join(filter(None, (entry.team, entry.player, f"- {entry.change}", entry.dice))))
    figures = Counter(change.tab for change in result.changes if change.tab in (BATTING, PITCHING))
    for change in (change for change in result.changes if change.tab not in figures):
        before, after = ("(empty)" if value is None else value for value in change[2:])
        say(f"{change.place}: {before} -> {after}", "dim")
    for tab, cells in figures.items():
        say(f"'{tab}': {count_of(cells, 'cell')}", "dim")
    show_receipt(result)


def show_standing(status: "Status") -> None:
    """Where the league stands, and what it waits for."""
    say(status.standing, "bold")
    if status.paused:
        say(status.pause_note, "yellow")
    for wait in status.waiting_for:
        say(f"Waiting: {wait.question}", "yellow")
        typed = [f'"{each}"' if " " in each else each for each in wait.options]
        choices = f"   (one of: {', '.join(typed)})" if 0 < len(typed) <= _MOST_OPTIONS else ""
        say(f"  commish answer BOOK {wait.id} ANSWER{choices}")
        if wait.deadline:
            say(f"  If nobody answers: {status.silence(wait)}")
