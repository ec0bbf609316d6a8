"""Ask the questions of `commish init`, in order."""

import typer

from bot.cli.founding import roll_league, show_founded
from bot.cli.suggestions import remember_book
from bot.cli.terminal import has_terminal, say
from bot.cli.wizard.adoption import adopt_league
from bot.cli.wizard.asking import ask, show_heading
from bot.cli.wizard.discord_setup import choose_discord
from bot.cli.wizard.secret import choose_secret
from bot.cli.wizard.spreadsheet import choose_book
from bot.cli.wizard.timetable import choose_timetable
from bot.service.league_service import LeagueService
from bot.service.snapshot import Snapshot
from config.environment import ENV_FILE, load_environment
from config.errors import CommishError
from config.settings import MAX_TEAMS
from sheets.backends.opening import open_book


def run_interview(given: str | None) -> str:
    """Ask every question, and return the book's name."""
    say(f"Your answers are saved as you go, in {ENV_FILE.absolute()}. Ctrl+C stops at any point.")
    name = choose_book(given)
    remember_book(name, load_environment())
    book = open_book(name, load_environment())
    snapshot = LeagueService(book, load_environment()).read()
    choose_discord(snapshot.settings)
    choose_secret(book, snapshot.state)  # before a league is made or adopted, which notes it
    if not snapshot.adopted:
        _found_or_adopt(name, snapshot)
    env = load_environment()
    choose_timetable(LeagueService(open_book(name, env), env))
    return name


def _found_or_adopt(name: str, snapshot: Snapshot) -> None:
    show_heading("The league")
    if not snapshot.grid.is_file and not any(tab.cells for tab in snapshot.grid.tabs.values()):
        say("The Sheet is empty, so Commish will build a new league in it.")
        teams = ask("How many teams", _parse_team_count, "12")
        show_founded(name, roll_league(name, load_environment(), teams))
        return
    if not has_terminal():  # or the adoption interview asks this, at its end
        say("Commish will add tabs of its own to the spreadsheet, and change none of yours.")
        typer.confirm("Adopt this league?", default=True, abort=True)
    try:
        adopt_league(name)
    except CommishError as error:
        raise CommishError(f"{error}\nWhen that is mended, run `commish init` again.") from None


def _parse_team_count(typed: str) -> int:
    if not (typed.isdecimal() and 2 <= int(typed) <= MAX_TEAMS):
        raise CommishError(f"Give a number from 2 to {MAX_TEAMS}.")
    return int(typed)
