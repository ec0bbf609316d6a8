"""The Desk's form for a GM's moves, which the commissioner fills in.

To add a move, give it a line in `MOVES`.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.lookup import find_gm_team, match_name
from bot.messages.button_ids import is_discord_id
from bot.service import actions
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.views.front_office import team_needs
from bot.views.receipts import receipts_by_team
from config.errors import CommishError
from config.steps import Step
from engine.events import public_events
from engine.model.teams import Team
from sheets.bot_tabs.desk import Control, MoveForm

_SEALED_REFUSAL = (
    "The list has been cleared, so that nobody reads it. Check the team and the names ({hint}), "
    "and that the move is open now. `commish {command}` gives the exact reason."
)
_TO_SLOT = re.compile(r"(.+) (?:to|at) (\w\w ?\d?|c)", re.IGNORECASE)
_FOR = re.compile(r"\s+for\s+", re.IGNORECASE)


class DeskMove(NamedTuple):
    """A move that the form can make."""

    hint: str  # what to type for it
    action: Callable[[WorkingCopy, str, str], ActionResult]  # given a team's id and what was typed
    # Everyone can read the Desk, so a private move's outcome is left to this terminal command.
    private_command: str = ""


def _split_slot(typed: str) -> tuple[str, str]:
    """Return the player and any slot in "Al Smith to SS"."""
    found = _TO_SLOT.fullmatch(typed)
    return (found[1], found[2]) if found else (typed, "")


def _call_up(work: WorkingCopy, team: str, typed: str) -> ActionResult:
    return actions.call_up(work, team, *_split_slot(typed))


def _move(work: WorkingCopy, team: str, typed: str) -> ActionResult:
    player, slot = _split_slot(typed)
    if not slot:
        raise CommishError("Give the player and his new slot, as in 'Al Smith to 2B'.")
    return actions.move(work, team, player, slot)


def _offer(
    action: Callable[[WorkingCopy, str, str, str], ActionResult],
    work: WorkingCopy,
    team: str,
    typed: str,
) -> ActionResult:
    sides = _FOR.split(typed)
    if len(sides) != 2:
        raise CommishError("Give both sides, as in 'Al Smith, Bo Diaz for Cy Ott'.")
    return action(work, team, *sides)


MOVES = {
    "Sign": DeskMove("free agents, best first, or nobody", actions.sign, "sign"),
    "Release": DeskMove("a player", actions.release),
    "Call up": DeskMove("a prospect, or Al Smith to SS", _call_up),
    "Move": DeskMove("Al Smith to 2B", _move),
    "Set the rotation": DeskMove("starters in order, with commas", actions.set_rotation),
    "Set the batting order": DeskMove("hitters in order, or auto", actions.set_batting_order),
    "Offer a trade": DeskMove(
        "Al Smith, Bo Diaz for Cy Ott", partial(_offer, actions.propose), "propose"
    ),
    "Counter an offer": DeskMove(
        "its own players for theirs", partial(_offer, actions.counter), "counter"
    ),
    "Withdraw a trade": DeskMove("the other team", actions.withdraw, "withdraw"),
    "Ask the price": DeskMove("a computer team's players", actions.ask_price, "ask"),
    "Set the trade block": DeskMove("players, or nobody", actions.set_trade_block),
}


def make_move(work: WorkingCopy) -> tuple[ActionResult, str]:
    """Make the move that is filled in. Return its result, and what to say beside the box."""
    team = find_gm_team(work.league, _filled_in(work, Control.TEAM))
    move = _chosen_move(work)
    result = move.action(work, team.id, _filled_in(work, Control.PLAYERS))
    work.desk_results[Control.PLAYERS] = ""  # which clears the cell
    public = public_events(result.events)
    lines = [*result.remarks, *receipts_by_team(public, work.league).get(team.id, ())]
    outcome = ["Done, and sealed."] if move.private_command else ["Done.", *lines]
    if result.events and is_discord_id(team.human_gm):
        outcome.append("The receipt has gone to the GM.")
    elif result.events and move.private_command:
        outcome.append(_where_receipts_are(team))
    return result, " ".join(outcome)


def _where_receipts_are(team: Team) -> str:
    return f'To read the receipts, use `commish todo BOOK "{team.name}"`, or /choices in Discord.'


def hide_refused_list(work: WorkingCopy, reason: str) -> str:
    """Clear the players of a sealed move that was refused, and return the reason without them."""
    try:
        move = _chosen_move(work)
    except CommishError:
        return reason
    if not (move.private_command and work.snapshot.desk.controls.get(Control.PLAYERS)):
        return reason
    work.desk_results[Control.PLAYERS] = ""
    return _SEALED_REFUSAL.format(hint=move.hint, command=move.private_command)


def _chosen_move(work: WorkingCopy) -> DeskMove:
    names = {name: name for name in MOVES}
    return MOVES[match_name(names, _filled_in(work, Control.MOVE), "move")]


def _filled_in(work: WorkingCopy, control: Control) -> str:
    if not (typed := str(work.snapshot.desk.controls.get(control) or "").strip()):
        raise CommishError(f"Fill in '{control}' first.")
    return typed


def move_form(work: WorkingCopy) -> MoveForm | None:
    """Return what the form shows, or None if no person runs a team."""
    teams = _teams_of_people(work)
    if not (teams or work.state.gms):  # what is typed must outlast a league that cannot be read
        return None
    receipts = [
        _where_receipts_are(team)
        for team in teams
        if not is_discord_id(team.human_gm) and work.state.receipts.get(team.id)
    ]
    hints = {name: move.hint for name, move in MOVES.items()}
    return MoveForm([team.name for team in teams], hints, receipts)


def needs_of_named_gms(work: WorkingCopy) -> list[str]:
    """Return the open slots and injuries of the teams whose GMs have no page but the Desk."""
    return [
        f"{team.name}, {need}"
        for team in _teams_of_people(work)
        if not is_discord_id(team.human_gm) and work.league.phase is not Step.DRAFT
        for need in team_needs(work.league, work.snapshot.rules, team)
    ]


def _teams_of_people(work: WorkingCopy) -> list[Team]:
    teams = work.league_if_readable.teams.values() if work.league_if_readable else ()
    return sorted((team for team in teams if team.human_gm), key=lambda team: team.name)
