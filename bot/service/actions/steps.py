"""Actions that move a league through its year, when asked or by the clock."""

from collections.abc import Callable
from dataclasses import replace

from bot.messages.button_ids import short_token
from bot.service import clock
from bot.service.notices import notice
from bot.service.results import ActionResult, TransactionResult
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError
from config.steps import AFTER_PLAYOFFS, MARKS, Step
from engine.events import Event
from engine.front_office.proposals import is_at_trade_deadline
from engine.games.recorded_games import take_back_changed_games
from engine.model.decisions import YES, Topic
from engine.model.league import League
from engine.phases import year
from engine.phases.games import can_catch_up

_APPROVALS = (Topic.APPROVE, Topic.PLAYOFFS, Topic.WINTER, Topic.REPLACE_GM)
_MAX_REASON_LENGTH = 3000


def advance(
    work: WorkingCopy, *, until: Step | None = None, approve: bool = False, by_hand: bool = False
) -> ActionResult:
    """Take the next step, or as much of it as people's answers allow.

    `until` is the step that the caller will stop at. `approve` says yes to what waits for approval,
    and `by_hand` marks the phase as done by the commissioner.
    """
    if until is Step.DRAFT and work.league.phase is not Step.DRAFT:  # it never comes round again
        raise CommishError("This league has no draft to come, so nothing was run.")
    if work.snapshot.adopted and work.snapshot.questions and not work.snapshot.errors:
        return ActionResult()
    return _take_step(work, [], approve=approve, by_hand=by_hand)


def advance_as_previewed(work: WorkingCopy, previewed: str | None = None) -> ActionResult:
    """Take the next step, and give a digest of its outcome as the result's `value`.

    With `previewed`, the digest from a preview, refuse a step that would now turn out otherwise.
    """
    result = advance(work)
    digest = short_token(work.state.entries, result.step, result.events)
    if previewed not in (None, digest):
        raise CommishError(
            "The league has changed since that preview, so nothing was run. Preview it again."
        )
    return replace(result, value=digest)


def run_if_due(work: WorkingCopy) -> ActionResult:
    """Make the timetable's run if it is due, or finish one that had to wait.

    Between runs, teams that were held for a game at the table catch up once it has its score.
    """
    league, state = work.league, work.state
    state.stuck = ""
    if work.paused:
        return ActionResult()
    events = act_on_answers(work)
    scheduled = clock.next_run(work.settings, state)
    if scheduled and scheduled <= work.now:
        state.clock, state.owed = work.now, True
    if year.is_waiting(league) or work.snapshot.questions:
        return ActionResult(events=events)
    if not state.owed:
        if scheduled and year.next_step(league) is Step.GAMES and can_catch_up(league):
            return _take_step(work, events, only_held=True)
        return ActionResult(events=events)
    result = _take_step(work, events)
    mark_follows = result.step is Step.GAMES and year.next_step(league) in MARKS
    stopped_short = not result.finished and year.is_waiting(league)
    state.owed = mark_follows or stopped_short
    return result


def play_reserved(work: WorkingCopy) -> ActionResult:
    """Have Commish play the reserved games that the league waits for.

    Teams that were held for them catch up. If none has fallen behind, it is the next step.
    """
    league = work.league
    if not (awaited := year.awaited_games(league)):
        raise CommishError("The league is not waiting for any reserved game.")
    for game in awaited:
        game.reserved, game.handed_back = False, True
    result = _take_step(work, [], only_held=True) if league.held else advance(work)
    for game in awaited:
        game.handed_back = False
    return result


def report_stuck(work: WorkingCopy, reason: str) -> ActionResult:
    """Say on the Desk why a run failed, and tell the commissioner once."""
    work.require_adoption()
    if work.state.stuck == reason[:_MAX_REASON_LENGTH]:
        return ActionResult()
    work.state.stuck = reason[:_MAX_REASON_LENGTH]
    return ActionResult(posts=[notice("commissioner", "The league is stuck", *reason.splitlines())])


def go_on_from(
    earlier: TransactionResult, action: Callable[[WorkingCopy], ActionResult], work: WorkingCopy
) -> ActionResult:
    """Run an action as a further step of the command that gave `earlier`: one undo covers both."""
    if (work.state.entries, work.state.undo) == (earlier.state.entries, earlier.state.undo):
        work.earlier_steps = earlier.undo_record  # since no other run has come between them
    return action(work)


def act_on_answers(work: WorkingCopy) -> list[Event]:
    """Apply the defaults of overdue decisions, and settle trades that have all their answers."""
    league = work.league
    clock.apply_defaults(work)
    if not league.trades or is_at_trade_deadline(league):  # that step settles its own
        return []
    return year.settle_answered_trades(league, work.snapshot.rules, work.dice)


def _take_step(
    work: WorkingCopy,
    earlier: list[Event],
    *,
    approve: bool = False,
    by_hand: bool = False,
    only_held: bool = False,
) -> ActionResult:
    """Run the engine's next step. `earlier` are this transaction's events so far."""
    league, dice, state = work.league, work.dice, work.state
    events = earlier + act_on_answers(work)
    before = _progress(league)
    if league.phase not in AFTER_PLAYOFFS:  # by when the statistics are filed
        take_back_changed_games(league, work.snapshot.read_boxes)
    while True:
        outcome = year.advance(
            league, work.snapshot.rules, dice, by_hand=by_hand, only_held=only_held
        )
        events += outcome.events
        if outcome.finished or not (approve and _give_approvals(league)):
            break
    state.owed = bool(year.awaited_decisions(league))
    if not events and _progress(league) == before:
        return ActionResult()
    state.last_run, state.stuck = work.now, ""
    if state.pause:
        state.pause.alarm = False
    return ActionResult(step=outcome.step, finished=outcome.finished, events=events)


def _progress(league: League) -> object:
    """Return a value that differs once the league has moved on at all."""
    days = league.day, dict(league.held)
    return league.phase, league.stage, days, [each.id for each in league.decisions]


def _give_approvals(league: League) -> bool:
    """Say yes to all that waits for the commissioner's approval, and return whether any did."""
    waiting = [each for each in year.awaited_decisions(league) if each.topic in _APPROVALS]
    for decision in waiting:
        decision.answer = YES
    return bool(waiting)
