"""Commands for a GM's own moves. Whoever has the terminal is the commissioner, and acts for him."""

from functools import partial
from typing import Annotated

import typer

from bot.cli.books import open_service, run_and_show
from bot.cli.parameters import TeamAndPlayers, split_book
from bot.cli.posts import show_embeds
from bot.lookup import find_gm_team
from bot.service import actions
from bot.service.receipts import kept_receipts
from bot.service.working_copy import WorkingCopy
from bot.views.front_office import front_office_embed

TeamAndPlayer = Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM PLAYER")]


def todo(words: Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM")]) -> None:
    """Show what a GM can do now, and the team's latest receipts."""
    book, (name,) = split_book(words, "TEAM")
    service = open_service(book)
    work = WorkingCopy(service.read(), service.env, service.clock())
    team = find_gm_team(work.league, name)
    if work.state.receipts.get(team.id):
        work.require_secret()
    receipts = kept_receipts(work.state, team, work.secret)
    show_embeds([front_office_embed(work.league, work.snapshot.rules, team, "commish ", receipts)])


def sign(words: TeamAndPlayers) -> None:
    """Bid for free agents, best first, with commas between. "nobody" withdraws the list."""
    book, (team, players) = split_book(words, "TEAM", "PLAYERS")
    run_and_show(book, partial(actions.sign, team=team, players=players))


def release(words: TeamAndPlayer) -> None:
    """Release a player from a team that a person runs."""
    book, (team, player) = split_book(words, "TEAM", "PLAYER")
    run_and_show(book, partial(actions.release, team=team, player=player))


def call_up(
    words: TeamAndPlayer,
    slot: Annotated[str, typer.Option(help="The default is where the team gives up least.")] = "",
) -> None:
    """Call up a prospect for a team that a person runs."""
    book, (team, player) = split_book(words, "TEAM", "PLAYER")
    run_and_show(book, partial(actions.call_up, team=team, player=player, slot=slot))


def move(words: Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM PLAYER SLOT")]) -> None:
    """Move a player to another slot, such as 2B or RP1. Whoever is there takes his place."""
    book, (team, player, slot) = split_book(words, "TEAM", "PLAYER", "SLOT")
    run_and_show(book, partial(actions.move, team=team, player=player, slot=slot))


def rotation(words: TeamAndPlayers) -> None:
    """Set a team's rotation: its starters in order, with commas between."""
    book, (team, players) = split_book(words, "TEAM", "PLAYERS")
    run_and_show(book, partial(actions.set_rotation, team=team, players=players))


def batting_order(words: TeamAndPlayers) -> None:
    """Set who bats first, with commas between. "auto" leaves the order to the manager."""
    book, (team, players) = split_book(words, "TEAM", "PLAYERS")
    run_and_show(book, partial(actions.set_batting_order, team=team, players=players))
