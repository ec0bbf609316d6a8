"""Commands that run a league by the clock."""

from contextlib import suppress
from threading import Event, Lock
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import BOOK_HELP, BookName, open_office

if TYPE_CHECKING:
    from bot.service.league_service import LeagueService
    from bot.service.results import TransactionResult


def tick(book: BookName = None) -> None:
    """Do what the clock says is due, post unsent news, and exit. Any cron can call this."""
    from bot.cli.display import say, show_receipt, show_standing
    from bot.views.status import NO_TIMETABLE

    for result in open_office(book).tick():
        show_receipt(result)
    status = result.status
    show_standing(status)
    if not status.paused:
        say(status.next_run_note if status.settings.run_at else NO_TIMETABLE)


def serve(
    books: Annotated[list[str] | None, typer.Argument(metavar="[BOOK]...", help=BOOK_HELP)] = None,
) -> None:
    """Run leagues until stopped: by the clock, and by slash commands if there is a bot token."""
    import logging
    import signal

    from bot.cli.display import say
    from bot.serve import running, settle_in

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    services = [open_office(book) for book in dict.fromkeys(books or [""])]
    say(f"Serving {len(services)} league{'s' * (len(services) > 1)}. Ctrl+C stops it.")
    with suppress(KeyboardInterrupt):
        settle_in(services[0].env)
        with running(services, _Reporter(), say):
            Event().wait()


class _Reporter:
    """Prints what each run did. It is silent while nothing changes."""

    def __init__(self) -> None:
        self._said: dict[LeagueService, object] = {}
        self._speaking = Lock()

    def __call__(self, service: "LeagueService", result: "TransactionResult") -> None:
        from bot.cli.display import say, show_receipt, show_standing
        from bot.views.status import NO_TIMETABLE

        status = result.status
        gist = result.state.entries, status.next_run_note, status.waiting_for, result.remarks
        if self._said.get(service) == gist:
            return
        self._said[service] = gist
        with self._speaking:  # leagues run side by side, and their lines must not mingle
            say(service.book.name, "bold reverse")
            show_receipt(result)
            show_standing(status)
            if not status.paused:
                say(status.next_run_note if status.settings.run_at else NO_TIMETABLE)
