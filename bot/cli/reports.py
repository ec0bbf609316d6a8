"""Commands that only read: check, status and export."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import typer

from bot.cli.common import AsJson, BookName, open_office, print_json
from config.errors import CommishError

if TYPE_CHECKING:
    from bot.views.status import Status
    from sheets.book import Book
    from sheets.league import ReadResult
    from sheets.problems import Problem

_HEADINGS = {
    "bullpen_grade": "Pen",
    "bullpen_hr_tend": "Pen HR",
    "rotation_grade": "SP",
    "closer_grade": "CL",
    "team_rating": "Rating",
    "team_grade": "Grade",
}
_STYLES = {"error": "red", "question": "yellow", "warning": ""}


def check(book: BookName = None, as_json: AsJson = False) -> None:
    """Show what Commish understands of a book, and every problem in it. Nothing is written."""
    from sheets.problems import Problem

    try:
        service = open_office(book)
        snapshot = service.read()
        losses = _losses(service.book) if snapshot.grid.is_file else []
        reading, problems = snapshot.reading, [*snapshot.problems, *losses]
    except CommishError as error:
        if not as_json:
            raise
        reading, problems = None, [Problem(level="error", message=str(error))]
    if as_json:
        print_json(
            {
                "problems": [asdict(each) for each in problems],
                "understood": reading.tab_summaries if reading else [],
                "comparisons": [asdict(each) for each in reading.comparisons] if reading else [],
            }
        )
    elif reading:
        _show_understanding(reading)
        _show_problems(problems)
    if any(problem.level == "error" for problem in problems):
        raise typer.Exit(1)


def _losses(book: "Book") -> "list[Problem]":
    """A file can be read well, and still hold something that no save would keep."""
    from sheets.backends.xlsx import XlsxBook
    from sheets.backends.xlsx.losses import WouldLoseError
    from sheets.problems import Problem

    try:
        if isinstance(book, XlsxBook):
            book.check_losses()
    except WouldLoseError as error:
        return [Problem(level="error", message=str(error))]
    return []


def _show_understanding(reading: "ReadResult") -> None:
    from bot.cli.display import say, show_table, text

    for line in reading.tab_summaries:
        say(line)
    cells: dict[str, dict[str, object]] = {}
    for each in reading.comparisons:
        cell = (
            text(each.ours)
            if each.agrees
            else text(f"{each.ours} (yours: {each.theirs})", "yellow")
        )
        cells.setdefault(each.team, {})[each.what] = cell
    if headings := list(dict.fromkeys(what for row in cells.values() for what in row)):
        say()
        rows = ([team, *(row.get(what) for what in headings)] for team, row in cells.items())
        show_table(
            ["Team", *(_HEADINGS.get(what, what.title()) for what in headings)],
            rows,
            "As worked out, with yours where they differ",
        )


def _show_problems(problems: "list[Problem]") -> None:
    from bot.cli.display import say

    say()
    for problem in problems:
        say(f"{problem.level.title()}: {problem}", _STYLES[problem.level])
        if problem.id:
            say(problem.how_to_answer)
    if not problems:
        say("No problems found.", "green")


def status(book: BookName = None, as_json: AsJson = False) -> None:
    """Show where the league stands, and what it waits for."""
    from bot.cli.display import say, show_standing, show_table
    from bot.views.standings_frame import standings_frame

    found = open_office(book).look().status
    if found.league is None and found.errors:
        raise CommishError("\n".join(found.errors))
    if as_json:
        print_json(status_document(found))
        return
    if found.league and found.games_played:
        frame = standings_frame(found.league)
        frame["Pct"] = frame["Pct"].map(lambda share: f"{share:.3f}".removeprefix("0"))
        show_table(list(frame.columns), frame.itertuples(index=False), found.league.name)
        say()
    show_standing(found)
    for line in (*found.errors, *found.warnings):
        say(line, "yellow")
    if not found.adopted:
        say("Commish does not run this league yet. Start with: commish adopt BOOK")
    elif not found.paused:
        say(f"{found.last_run_note}\n{found.next_run_note}")
    if found.unsent:
        say(f"Posts waiting for Discord: {found.unsent}")


def status_document(found: "Status") -> dict[str, object]:
    return {
        "year": found.league.year if found.league else None,
        "next_step": found.next_step,
        "paused": found.paused,
        "adopted": found.adopted,
        "games_played": found.games_played,
        "last_run": found.last_run,
        "next_run": found.next_run,
        "waiting_for": [asdict(wait) for wait in found.waiting_for],
        "problems": found.errors,
    }


def export(book: BookName = None) -> None:
    """Print the league as JSON."""
    from bot.views.export import export

    snapshot = open_office(book).read()
    print_json(export(snapshot.league, snapshot.rules))
