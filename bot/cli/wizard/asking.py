"""Asking until the answer works."""

from collections.abc import Callable
from typing import TypeVar

import typer

from bot.cli.display import complain, say
from config.errors import CommishError

_T = TypeVar("_T")


def heading(title: str, *lines: str) -> None:
    say(f"\n{title}", "bold")
    for line in lines:
        say(line)


def ask(
    question: str, accept: Callable[[str], _T], default: str = "", *, secret: bool = False
) -> _T:
    """`accept` raises to have the question put again. It is given "" for a bare Enter."""
    prompt = f"{question} (it will not show)" if secret else question
    while True:
        typed = typer.prompt(prompt, default=default, show_default=bool(default), hide_input=secret)
        try:
            return accept(typed.strip())
        except CommishError as error:
            complain(str(error))


def works(check: Callable[[], object]) -> bool:
    """Says why, if it does not."""
    try:
        check()
    except CommishError as error:
        complain(str(error))
        return False
    return True
