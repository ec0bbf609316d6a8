"""Commands for a GM's trades. Whoever has the terminal is the commissioner, and acts for him."""

from functools import partial
from typing import Annotated

import typer

from bot.cli.books import open_service, run_and_show
from bot.cli.parameters import BookName, TeamAndPlayers, split_book
from bot.cli.posts import show_embeds
from bot.service import actions
from bot.service.working_copy import WorkingCopy
from bot.views.trades import trades_embed

Offer = Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM GIVES GETS")]


def propose(words: Offer) -> None:
    """Offer a trade for a team that a person runs. Put commas between several players."""
    book, (team, gives, gets) = split_book(words, "TEAM", "GIVES", "GETS")
    run_and_show(book, partial(actions.propose, team=team, gives=gives, gets=gets))


def counter(words: Offer) -> None:
    """Answer another team's offer with a different trade."""
    book, (team, gives, gets) = split_book(words, "TEAM", "GIVES", "GETS")
    run_and_show(book, partial(actions.counter, team=team, gives=gives, gets=gets))


def withdraw(words: Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM OTHER")]) -> None:
    """Take back a team's open trade with another team."""
    book, (team, partner) = split_book(words, "TEAM", "OTHER")
    run_and_show(book, partial(actions.withdraw, team=team, partner=partner))


def ask(words: TeamAndPlayers) -> None:
    """Ask a computer GM what a team would have to give for some of his players."""
    book, (team, players) = split_book(words, "TEAM", "PLAYERS")
    run_and_show(book, partial(actions.ask_price, team=team, players=players), with_status=False)


def block(words: TeamAndPlayers) -> None:
    """Set the players whom a team wants offers for. "nobody" empties its trade block."""
    book, (team, players) = split_book(words, "TEAM", "PLAYERS")
    action = partial(actions.set_trade_block, team=team, players=players)
    run_and_show(book, action, with_status=False)


def trades(book: BookName = None) -> None:
    """Show the open trades, and who is on each team's trade block."""
    service = open_service(book)
    work = WorkingCopy(service.read(), service.env, service.clock())
    show_embeds([trades_embed(work.league, work.snapshot.rules, work.league.teams)])
