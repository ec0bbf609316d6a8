"""Open the book that a command names, and run an action on it."""

from bot.cli.display import show_result, show_status
from bot.cli.parameters import choose_book_name
from bot.cli.terminal import say
from bot.service.league_service import LeagueService
from bot.service.planning import Action
from bot.service.results import TransactionResult
from bot.service.transaction import TabFilter
from config.environment import load_environment
from sheets.backends.opening import open_book
from sheets.tabs import is_live


def open_service(book: str | None) -> LeagueService:
    """Return the service for the book that was given, or else for COMMISH_BOOK."""
    env = load_environment()
    return LeagueService(open_book(choose_book_name(book, env), env), env)


def run_and_show(
    book: str | None, action: Action, tabs: TabFilter = is_live, *, with_status: bool = True
) -> TransactionResult:
    """Run an action, and print its news, its remarks and where the league then stands."""
    result = open_service(book).transact(action, tabs)
    show_result(result)
    if with_status:
        show_status(result.status)
        for error in () if result.status.league else result.status.errors:
            say(f"Error: {error}", "red")
    return result
