"""Commands for people who play a part: GMs, their trades, and games at the table."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import after_book, open_office

if TYPE_CHECKING:
    from bot.service.transaction import Action
    from bot.service.working_copy import WorkingCopy

Release = Annotated[bool, typer.Option("--release", help="Hand it back to Commish.")]


def assign(
    words: Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM PERSON")],
    release: Release = False,
) -> None:
    """Give a team to a person: a Discord user id, or a name. With --release, leave PERSON out."""
    from bot.service import gms

    book, (team, *person) = after_book(words, *(("TEAM",) if release else ("TEAM", "PERSON")))
    _do(book, partial(gms.assign, team=team, person="".join(person)))


def propose(words: Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM GIVES GETS")]) -> None:
    """Offer a trade for a team that a person runs: one of its players, for one of another team's."""
    from bot.lookup import find_team
    from bot.service import gms

    book, (team, gives, gets) = after_book(words, "TEAM", "GIVES", "GETS")

    def offer(work: "WorkingCopy") -> None:
        gms.propose(work, gms.trade_between(work.league, find_team(work.league, team), gives, gets))

    _do(book, offer)


def reserve(
    words: Annotated[list[str], typer.Argument(metavar="[BOOK] GAME")], release: Release = False
) -> None:
    """Keep a game for the table, such as "Owls at Foxes". A team's name keeps all of its games."""
    from bot.service import table

    book, (what,) = after_book(words, "GAME")
    _do(book, partial(table.reserve, what=what, release=release))


def score(words: Annotated[list[str], typer.Argument(metavar="[BOOK] GAME RESULT")]) -> None:
    """Enter a game that was played at the table, visitors first: "Owls at Foxes" 3-5."""
    from bot.service import table

    book, (game, result) = after_book(words, "GAME", "RESULT")
    _do(book, partial(table.score, game=game, result=result))


def _do(book: str | None, action: "Action") -> None:
    from bot.cli.display import show_receipt, show_standing

    result = open_office(book).transact(action)
    show_receipt(result)
    show_standing(result.status)
