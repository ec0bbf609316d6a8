"""The command that checks a league's setup. It loads the libraries of both backends."""

import signal
from collections.abc import Iterable
from typing import Annotated

import typer

from bot.cli.parameters import BookName, choose_book_name
from bot.cli.terminal import say
from bot.doctor.checks import check_setup
from bot.doctor.findings import Finding
from bot.doctor.live import probe_google
from config.environment import load_environment
from config.errors import CommishError

_STYLES = {"ok": "green", "note": "yellow", "fault": "red"}


def doctor(
    book: BookName = None,
    live: Annotated[
        bool, typer.Option("--live", help="Also test Google itself, on a scratch tab.")
    ] = False,
) -> None:
    """Check the key, the sharing, the secret and Discord, and say how to mend each."""
    env = load_environment()
    name = choose_book_name(book, env)
    faults = _show_findings(check_setup(name, env))
    if live:
        say("\nTesting Google on a scratch tab", "bold")
        # SIGTERM must unwind as Ctrl+C does, so that the tab is still removed.
        previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            faults += _show_findings(probe_google(name, env))
        finally:
            signal.signal(signal.SIGTERM, previous)
    if faults:
        raise CommishError(f"{faults} {'faults' if faults > 1 else 'fault'} found.")
    say("No faults found.", "bold")


def _show_findings(findings: Iterable[Finding]) -> int:
    """Print each finding as it comes, and return the number of faults."""
    faults = 0
    for level, topic, message in findings:
        say(f"{level:<6}{topic}: {message}", _STYLES[level])
        if level == "fault":
            faults += 1
    return faults
