"""The adoption interview in a terminal, for `adopt` and `init`. It writes only at its end."""

import sys
from io import UnsupportedOperation
from select import select

import typer

from bot.cli.books import open_service
from bot.cli.display import show_result, show_status
from bot.cli.terminal import has_terminal, say
from bot.cli.wizard.asking import ask_each, show_heading
from bot.service.interviews import AdoptionInterview
from bot.views.adoption import Origin
from bot.views.status import Status
from config.errors import CommishError

_PIPE_SECONDS = 2
_HEADINGS: dict[Origin, str] = {
    "sheet": "Your sheet shows",
    "answer": "You chose",
    "default": "Your sheet does not say, so Commish takes",
}


def adopt_league(
    book: str | None, *, confirmed: bool = False, seed: str | None = None, games: int | None = None
) -> Status:
    """Adopt the league in a book, after an interview unless it is `confirmed` or nobody is there.

    Returns where it then stands. Raises typer.Abort if the commissioner stops.
    """
    service = open_service(book)
    interview = AdoptionInterview(service, service.read(), seed, games)
    is_asked = has_terminal() and not confirmed
    if is_asked:
        show_heading("A few questions", "Enter takes the answer in brackets.")
        ask_each(interview.questions())
    else:
        _show_items(interview)
    if not confirmed:
        _confirm_progress(interview.plan.result.status)
    show_heading("Your spreadsheet", *interview.notes())
    if is_asked:
        typer.confirm("Adopt this league?", default=True, abort=True)
    result = service.transact(interview.action)
    say("\nAdopted. Commish has added tabs of its own, and changed none of yours.")
    show_result(result)
    show_status(result.status)
    return result.status


def _show_items(interview: AdoptionInterview) -> None:
    """Print every topic, under the way in which it was settled."""
    items = interview.items()
    for origin, heading in _HEADINGS.items():
        if lines := [f"  {each}" for each in items if each.origin == origin]:
            show_heading(heading, *lines)


def _confirm_progress(status: Status) -> None:
    """Raise if a season is under way, and nobody agrees with where it seems to stand."""
    if not status.games_played:
        return
    say(f"\nThe league seems to stand here: {status.summary}", "bold")
    try:
        confirmed = _may_answer() and typer.confirm("Is that right?", default=has_terminal())
    except typer.Abort:
        confirmed = False
    if not confirmed:
        say()  # without a terminal, nothing has ended the prompt's line
        raise CommishError(
            "Nothing was changed. Commish goes by the scores and the prospects' potential "
            "columns: mend those, or confirm with: commish adopt BOOK --yes"
        )


def _may_answer() -> bool:
    """Return whether an answer can be read without waiting on a pipe that stays silent."""
    try:
        return has_terminal() or bool(select([sys.stdin], [], [], _PIPE_SECONDS)[0])
    except UnsupportedOperation:  # it is held in memory
        return True
    except (OSError, TypeError):  # it is closed, or is a pipe on Windows
        return False
