"""Writing a brand-new league into a new file or an empty Sheet."""

from functools import partial

from bot.service import actions
from bot.service.league_service import LeagueService, TransactionResult
from config.environment import Environment
from config.settings import Settings
from sheets.backends.opening import open_book


def found(
    book_name: str,
    env: Environment,
    build: actions.Builder,
    *,
    seed: str | None = None,
    **settings: object,
) -> TransactionResult:
    """One commit makes the whole book, and nothing is ever overwritten."""
    chosen = Settings().changed(**{name: v for name, v in settings.items() if v is not None})
    service = LeagueService(open_book(book_name, env, create=True), env)
    return service.transact(partial(actions.found, build=build, settings=chosen, seed=seed))
