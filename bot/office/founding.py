"""Writing a brand-new league into a new file or an empty Sheet."""

from functools import partial

from bot.office import actions
from bot.office.office import Office, Receipt
from config.environment import Environment
from config.settings import Settings
from sheets.opening import open_book


def found(
    book_name: str,
    env: Environment,
    build: actions.Builder,
    *,
    seed: str | None = None,
    **settings: object,
) -> Receipt:
    """One commit makes the whole book, and nothing is ever overwritten."""
    chosen = Settings().changed(**{name: v for name, v in settings.items() if v is not None})
    office = Office(open_book(book_name, env, create=True), env)
    return office.transact(partial(actions.found, build=build, settings=chosen, seed=seed))
