"""The command that corrects how a book is read."""

from functools import partial
from typing import Annotated

import typer

from bot.cli.books import run_and_show
from bot.service import actions


def layout(
    words: Annotated[list[str] | None, typer.Argument(metavar="[BOOK] [WORDS MEANING]")] = None,
) -> None:
    """Add the Commish Layout tab, or say what a tab, heading, label or cell of yours means."""
    given = words or []
    if len(given) > 3:
        raise typer.BadParameter("give [BOOK] WORDS MEANING. Put quotes round a value with spaces.")
    book = given.pop(0) if len(given) % 2 else None
    text, meaning = given or ("", "")
    run_and_show(book, partial(actions.teach_layout, words=text, meaning=meaning))
