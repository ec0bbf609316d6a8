"""The command that puts a league online."""

import typer

from bot.cli.commands.doctor import doctor
from bot.cli.parameters import BookName
from bot.cli.terminal import say
from bot.cli.wizard.interview import run_interview
from config.errors import CommishError
from sheets.backends.opening import spreadsheet_id


def init(book: BookName = None) -> None:
    """Put a league online, one question at a time. It is safe to run again."""
    try:
        name = run_interview(book)
    except typer.Abort:
        raise CommishError(
            "\nStopped. Your answers so far are saved: `commish init` carries on from them."
        ) from None
    say("\nA last check", "bold")
    doctor(name)
    say("\nTo keep the league's time, leave `commish serve` running in this folder.")
    if spreadsheet_id(name):
        say("Or let GitHub do it for free, with your computer off: see docs/online.md.")
