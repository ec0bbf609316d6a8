"""The command that keeps leagues running. It loads APScheduler."""

import logging
import signal
import time
from contextlib import suppress
from threading import Lock
from typing import Annotated

import typer

from bot.cli.books import open_service
from bot.cli.display import show_result, show_tick_status
from bot.cli.parameters import BOOK_HELP
from bot.cli.terminal import say
from bot.hosting.host import Host
from bot.memory import tune_allocator
from bot.serve import host_instructions, preload_libraries, running
from bot.service.league_service import LeagueService
from bot.service.results import TransactionResult
from config.environment import load_environment


def serve(
    books: Annotated[list[str] | None, typer.Argument(metavar="[BOOK]...", help=BOOK_HELP)] = None,
    *,
    host: Annotated[
        bool, typer.Option("--host", help="Also run leagues that people add with /setup.")
    ] = False,
) -> None:
    """Run leagues until stopped: by the clock, and by slash commands if there is a bot token.

    With a token and no book, it hosts the leagues that people add with /setup.
    """
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    tune_allocator()
    env = load_environment()
    has_book = books or env.book
    is_hosting = host or env.host_secret or (env.discord_token and not has_book)
    hosted = Host.from_environment(env) if is_hosting else None
    names = dict.fromkeys(books or [""]) if has_book or not hosted else {}
    services = [open_service(name) for name in names]
    count = len(services) + (len(hosted.directory.servers()) if hosted else 0)
    say(f"Serving {count} {'league' if count == 1 else 'leagues'}. Ctrl+C stops it.")
    with suppress(KeyboardInterrupt):
        if hosted:
            say(host_instructions(hosted))
        preload_libraries(env)
        with running(services, _TickReporter(), say, hosted):
            while True:
                time.sleep(60)  # on Windows, Ctrl+C ends a sleep but not a wait for a lock or event


class _TickReporter:
    """Prints what each run did. It is silent while nothing changes."""

    def __init__(self) -> None:
        self._last_shown: dict[str, object] = {}
        self._printing = Lock()

    def __call__(self, service: LeagueService, result: TransactionResult) -> None:
        status = result.status
        summary = result.state.entries, status.next_run_note, status.waiting_for, result.remarks
        if self._last_shown.get(service.book.name) == summary:
            return
        self._last_shown[service.book.name] = summary
        with self._printing:  # leagues run side by side, and their lines must not mingle
            say(service.book.name, "bold reverse")
            show_result(result)
            show_tick_status(status)
