"""Writing a brand-new league into a new file or an empty Sheet."""

from collections.abc import Callable

from bot.office import actions
from bot.office.office import Office, Receipt
from bot.office.work import Work
from config.environment import Environment
from config.settings import Settings
from engine.dice import Dice
from engine.league.league import League
from engine.rules import Rules
from sheets.opening import open_book

Builder = Callable[[Settings, Rules, Dice], League]


def found(
    book_name: str, env: Environment, build: Builder, *, seed: str | None = None, **settings: object
) -> Receipt:
    """One commit makes the whole book, and nothing is ever overwritten."""
    chosen = Settings().changed(**{name: v for name, v in settings.items() if v is not None})

    def start(work: Work) -> None:
        actions.begin(work, seed)
        work.league = build(chosen, work.rules, work.dice)
        work.change_settings(work.league.settings)

    return Office(open_book(book_name, env, create=True), env).transact(start)
