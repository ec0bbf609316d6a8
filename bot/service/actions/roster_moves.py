"""A GM's own moves: signing, releasing, calling up and arranging players.

Each takes a team and what was typed, where a player is a name or an id.
"""

from collections.abc import Callable
from functools import partial

from bot.lookup import find_gm_team, find_player, find_players, option_named, parse_slot
from bot.service.actions.answers import answer
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.views.roster_moves import describe_bid, describe_next_starter
from config.errors import CommishError
from config.steps import Step
from engine.front_office import arranging, own_moves
from engine.model.decisions import NO, Decision, Topic, decision_id
from engine.model.league import League
from engine.model.teams import Team
from engine.phases import windows, year
from engine.step_context import StepContext

_BID_STANDS = "Your list of free agents stands, and a signing may now displace someone else."


def sign(work: WorkingCopy, team: str, players: str) -> ActionResult:
    """Bid for free agents, best first, in place of any earlier list. "nobody" withdraws it."""
    league, rules = work.league, work.snapshot.rules
    owner = find_gm_team(league, team)
    _refuse_if(windows.why_signing_is_closed(league, owner))
    bid = own_moves.open_bid(StepContext(league, rules, work.dice, league.phase), owner)
    result = answer(work, bid.id, _parse_bid(league, owner, bid, players))
    return result.then(ActionResult(remarks=describe_bid(league, rules, owner)))


def _parse_bid(league: League, team: Team, bid: Decision, typed: str) -> str:
    """Return the answer that a typed list means, or raise if the team may not claim one on it."""
    if option_named(bid, typed) == NO:
        return NO
    players = find_players(league.free_agents, typed, None)
    for player in players:
        # With no computer GM to bid against, that would be a new contract for the asking.
        if player.former_team == team.id and year.next_step(league) is Step.GAMES:
            raise CommishError(
                f"{player.name} last played for you, so you can bid for him only in a market."
            )
    return ",".join(dict.fromkeys(player.id for player in players))


def release(work: WorkingCopy, team: str, player: str) -> ActionResult:
    """Release a player, who becomes a free agent at once."""
    league = work.league
    owner = find_gm_team(league, team)
    _refuse_if(windows.why_roster_is_closed(league))
    found = find_player(owner.players_with_bench, player, owner)
    slot, refill = owner.slot_of(found), year.next_step(league) is Step.GAMES
    result = act_for(work, owner, partial(own_moves.release_now, player=found, refill=refill))
    when = "at the next run" if refill else "in the next market"
    remark = f"{slot} is open. Unless you fill it, a free agent is signed for it {when}."
    return result.then(ActionResult(remarks=[remark] if slot else []))


def call_up(work: WorkingCopy, team: str, player: str, slot: str = "") -> ActionResult:
    """Call up a prospect at once, to `slot` or to where the team gives up least."""
    league = work.league
    owner = find_gm_team(league, team)
    prospect, slot = find_player(owner.prospects, player, owner), slot and parse_slot(slot)
    if decision_id(Topic.CALL_UP, owner.id, prospect.id) not in (d.id for d in league.decisions):
        _refuse_if(windows.why_roster_is_closed(league))
    return act_for(work, owner, partial(own_moves.call_up_now, prospect=prospect, slot=slot))


def move(work: WorkingCopy, team: str, player: str, slot: str) -> ActionResult:
    """Move a player to another slot or role. Whoever is there takes his place."""
    owner = _arrangeable_team(work, team)
    found = find_player(owner.players_with_bench, player, owner)
    if found in owner.bench:
        _refuse_if(windows.why_bench_is_closed(work.league))
    rules = work.snapshot.rules
    changes = arranging.plan_swap(owner, found, parse_slot(slot), rules, work.settings)
    return act_for(work, owner, partial(arranging.rearrange, changes=changes))


def set_rotation(work: WorkingCopy, team: str, players: str) -> ActionResult:
    """Put these starters first in the rotation, in this order."""
    owner = _arrangeable_team(work, team)
    changes = arranging.plan_rotation(owner, find_players(owner.players, players, owner))
    result = act_for(work, owner, partial(arranging.rearrange, changes=changes))
    next_up = describe_next_starter(work.league, work.snapshot.rules, owner)
    return result.then(ActionResult(remarks=[next_up]))


def set_batting_order(work: WorkingCopy, team: str, players: str) -> ActionResult:
    """Put these hitters first in the batting order. "auto" leaves all of it to the manager."""
    owner = _arrangeable_team(work, team)
    is_auto = players.strip().casefold() == "auto"
    first = [] if is_auto else find_players(owner.players_with_bench, players, owner)
    return act_for(work, owner, partial(arranging.set_batting_order, first=first))


def _arrangeable_team(work: WorkingCopy, typed: str) -> Team:
    if work.league.phase is Step.DRAFT:  # which counts on the slots that each team has left
        _refuse_if(windows.why_roster_is_closed(work.league))
    return find_gm_team(work.league, typed)


def _refuse_if(reason: str) -> None:
    if reason:
        raise CommishError(reason)


def act_for(
    work: WorkingCopy, team: Team, change: Callable[[StepContext, Team], None]
) -> ActionResult:
    """Make a change between steps for a team, whose receipt goes to whoever asked."""
    rules = work.snapshot.rules
    events = year.run_action(work.league, rules, work.dice, lambda ctx: change(ctx, team))
    bid = own_moves.find_bid(work.league, team)
    remarks = [_BID_STANDS] if bid and bid.answer not in (None, NO) else []
    return ActionResult(events=events, remarks=remarks, acting_for=team.id)
