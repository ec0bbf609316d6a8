"""Commands that put a league online: init and doctor."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import BookName, book_name, environment
from config.errors import CommishError

if TYPE_CHECKING:
    from bot.doctor.findings import Finding

_STYLES = {"ok": "green", "note": "yellow", "fault": "red"}


def init(book: BookName = None) -> None:
    """Put a league online, one question at a time. It is safe to run again."""
    from bot.cli.display import say
    from bot.cli.wizard.walk import walk
    from sheets.backends.opening import spreadsheet_id

    try:
        name = walk(book)
    except typer.Abort:
        raise CommishError(
            "\nStopped. Your answers so far are saved: `commish init` carries on from them."
        ) from None
    say("\nA last check", "bold")
    doctor(name)
    say("\nTo keep the league's time, leave `commish serve` running in this folder.")
    if spreadsheet_id(name):
        say("Or let GitHub do it for free, with your computer off: see docs/online.md.")


def doctor(
    book: BookName = None,
    live: Annotated[
        bool, typer.Option("--live", help="Also test Google itself, on a scratch tab.")
    ] = False,
) -> None:
    """Check the key, the sharing, the secret and Discord, and say how to mend each."""
    import signal

    from bot.cli.display import say
    from bot.doctor.checks import examine
    from bot.doctor.live import prove

    env = environment()
    name = book_name(book, env)
    faults = _show(examine(name, env))
    if live:
        say("\nTesting Google on a scratch tab", "bold")
        usual = signal.signal(signal.SIGTERM, signal.default_int_handler)  # so the tab still goes
        try:
            faults += _show(prove(name, env))
        finally:
            signal.signal(signal.SIGTERM, usual)
    if faults:
        raise CommishError(f"{faults} fault{'s' * (faults > 1)} found.")
    say("No faults found.", "bold")


def _show(findings: Iterable["Finding"]) -> int:
    """Prints each as it comes, and counts the faults."""
    from bot.cli.display import say

    faults = 0
    for level, topic, message in findings:
        say(f"{level:<6}{topic}: {message}", _STYLES[level])
        faults += level == "fault"
    return faults
