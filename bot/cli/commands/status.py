"""The command that shows where a league stands."""

from bot.cli.books import open_service
from bot.cli.display import show_status
from bot.cli.parameters import AsJson, BookName
from bot.cli.terminal import print_json, say, show_table
from bot.service.snapshot import NotAdoptedError
from bot.views.standings import standings_table
from bot.views.status import status_document
from config.errors import CommishError
from engine.model.league import League


def status(book: BookName = None, as_json: AsJson = False) -> None:
    """Show where the league stands, and what it waits for."""
    found = open_service(book).look().status
    if found.league is None and found.errors:
        raise CommishError("\n".join(found.errors))
    if as_json:
        print_json(status_document(found))
        return
    if found.league and found.games_played:
        _show_standings(found.league)
    show_status(found)
    for line in (*found.errors, *found.warnings):
        say(line, "yellow")
    if not found.adopted:
        say(NotAdoptedError())
    elif not found.paused:
        say(f"{found.last_run_note}\n{found.next_run_note}")
    if found.unsent:
        say(f"Posts waiting for Discord: {found.unsent}")


def _show_standings(league: League) -> None:
    show_table(*standings_table(league), league.name)
    say()
