"""Commands for people who play a part: GMs, their trades, and games at the table."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import after_book, open_office

if TYPE_CHECKING:
    from bot.service.transaction import Action

Release = Annotated[bool, typer.Option("--release", help="Hand it back to Commish.")]


def assign(
    words: Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM PERSON")],
    release: Release = False,
) -> None:
    """Give a team to a person: a Discord user id, or a name. With --release, leave PERSON out."""
    from bot.service import actions

    book, (team, *person) = after_book(words, *(("TEAM",) if release else ("TEAM", "PERSON")))
    _do(book, partial(actions.assign, team=team, person="".join(person)))


def propose(words: Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM GIVES GETS")]) -> None:
    """Offer a trade for a team that a person runs: one of its players for another team's."""
    from bot.service import actions

    book, (team, gives, gets) = after_book(words, "TEAM", "GIVES", "GETS")

    _do(book, partial(actions.propose, team=team, gives=gives, gets=gets))


def reserve(
    words: Annotated[list[str], typer.Argument(metavar="[BOOK] GAME")], release: Release = False
) -> None:
    """Keep a game for the table, such as "Owls at Foxes". A team's name keeps all of its games."""
    from bot.service import actions

    book, (what,) = after_book(words, "GAME")
    _do(book, partial(actions.reserve, what=what, release=release))


def score(words: Annotated[list[str], typer.Argument(metavar="[BOOK] GAME RESULT")]) -> None:
    """Enter a game that was played at the table, visitors first: "Owls at Foxes" 3-5."""
    from bot.service import actions

    book, (game, result) = after_book(words, "GAME", "RESULT")
    _do(book, partial(actions.score, game=game, result=result))


def _do(book: str | None, action: "Action") -> None:
    from bot.cli.display import show_receipt, show_standing

    result = open_office(book).transact(action)
    show_receipt(result)
    show_standing(result.status)
