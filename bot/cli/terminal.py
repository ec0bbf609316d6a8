"""Print lines, tables and JSON to the terminal.

Everything is printed as text, so that no name is ever read as markup.
"""

import json
import sys
from collections.abc import Iterable, Sequence

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli.suggestions import with_book_name
from bot.text.grammar import printable


def console(*, stderr: bool = False) -> Console:
    """Return a console that reads no markup or emoji codes in what it prints."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def has_terminal() -> bool:
    """Return whether a person can answer questions."""
    return sys.stdin is not None and sys.stdin.isatty()


def safe_text(words: object, style: str = "") -> Text:
    """Return styled text without the control characters that could steer a terminal."""
    return Text("\n".join(map(printable, str(words).splitlines())), style)


def say(words: object = "", style: str = "") -> None:
    """Print text, leaving the terminal to wrap it, so that no path or address is cut in two."""
    console().print(safe_text(with_book_name(str(words)), style), soft_wrap=True)


def say_error(words: str) -> None:
    """Print text in red, on standard error."""
    console(stderr=True).print(safe_text(with_book_name(words), "red"), soft_wrap=True)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    """Print a table without borders. A cell that is None is left empty."""
    caption = safe_text(title, "bold") if title else None
    table = Table(title=caption, title_justify="left", box=None)
    for heading in headings:
        table.add_column(safe_text(heading), overflow="fold")
    for row in rows:
        table.add_row(*map(_table_cell, row))
    console().print(table)


def _table_cell(value: object) -> Text:
    if isinstance(value, Text):
        return value
    return safe_text("" if value is None else value)


def print_json(document: object) -> None:
    """Print a JSON document, with dates and times in ISO 8601."""
    typer.echo(json.dumps(document, indent=2, default=_as_text))


def _as_text(value: object) -> str:
    return value.isoformat() if hasattr(value, "isoformat") else str(value)
