"""The year in order (1.4), and the one way to move a league through it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from importlib import import_module
from operator import attrgetter
from typing import NamedTuple

from config.errors import CommishError
from config.steps import AFTER_PLAYOFFS, MARKS, PHASES, Step, next_phase
from engine.dice import Dice
from engine.events import Event
from engine.front_office.own_moves import settle_claims
from engine.front_office.proposals import is_at_trade_deadline, settle_proposals
from engine.games.holds import is_awaiting_score
from engine.model.decisions import NO, YES, Decision, Topic
from engine.model.league import Game, League
from engine.model.teams import Team
from engine.phases.games import games_due, is_stopped, play_days, table_games_due
from engine.rules import Rules
from engine.rules.finders import refresh_finders
from engine.step_context import Stage, StepContext

_STAGES: dict[Step, tuple[Stage, ...]] = {
    phase: import_module(f"engine.phases.{phase.name.lower()}").STAGES
    for phase in (Step.DRAFT, *PHASES)
}
_MAX_OPTIONS_SHOWN = 12


class StepOutcome(NamedTuple):
    """What one call of `advance` did."""

    step: Step
    year: int  # when the step began
    events: list[Event]
    finished: bool  # False if it stopped to wait, or has more of the playoffs to play


def next_step(league: League) -> Step:
    """Return the step that `advance` would take: games if any are due, or else the next phase."""
    has_games = league.stage == 0 and (league.held or games_due(league) > 0)
    return Step.GAMES if has_games else league.phase


def is_past(league: League, step: Step) -> bool:
    """Return whether a step will not come again until next year."""
    if Step.DRAFT in (step, league.phase):
        return False
    if step is Step.GAMES:
        return next_step(league) in (Step.PLAYOFFS, *AFTER_PLAYOFFS)
    return PHASES.index(step) < PHASES.index(league.phase)


def awaited_games(league: League) -> list[Game]:
    """Return the games at the table whose teams cannot go on until a score is typed."""
    if next_step(league) is Step.GAMES:
        return table_games_due(league)
    playoffs = league.playoffs if league.phase is Step.PLAYOFFS else []
    return [game for game in playoffs if is_awaiting_score(game, league.teams)]


def is_stopped_for_scores(league: League) -> bool:
    """Return whether no team can play on until a game at the table has its score."""
    if next_step(league) is Step.GAMES:
        return is_stopped(league)
    awaited = awaited_games(league)
    return bool(awaited) and awaited == [game for game in league.playoffs if not game.counted]


def awaited_decisions(league: League) -> list[Decision]:
    """Return the unanswered decisions that hold the league up.

    A trade does so only at the deadline.
    """
    trades = {trade.id for trade in league.trades}
    refused = {each.subject for each in league.decisions if each.answer == NO}
    not_blocking = trades & refused if is_at_trade_deadline(league) else trades
    return [
        each
        for each in league.decisions
        if each.answer is None and each.subject not in not_blocking
    ]


def open_to_change(league: League, rules: Rules) -> list[Decision]:
    """Return the decisions that have not been acted on, whether or not they are answered."""
    if all(each.answer is None for each in league.decisions):
        return league.decisions
    ctx = StepContext(league, rules, Dice.seeded("never rolled"), league.phase)
    asked = {each.id for stage in _stages_left(ctx)[:1] for each in stage.ask(ctx)}
    subjects = {league.phase.value, *(trade.id for trade in league.trades)}
    return [
        each
        for each in league.decisions
        if each.answer is None or each.id in asked or each.subject in subjects
    ]


def is_waiting(league: League) -> bool:
    """Return whether the league needs an answer or a score before it can go on."""
    return bool(awaited_decisions(league)) or is_stopped_for_scores(league)


def advance(
    league: League, rules: Rules, dice: Dice, *, by_hand: bool = False, only_held: bool = False
) -> StepOutcome:
    """Take the league's next step, or as much of it as people's answers allow.

    With `by_hand`, the commissioner has done the phase, and only its bookkeeping is left. With
    `only_held`, a step of games lets held teams catch up, and starts no new day.
    """
    step, year = next_step(league), league.year
    if step is Step.GAMES:
        if by_hand:
            raise CommishError("Games come next. To play them by hand, type in their scores.")
        has_claims = not only_held and any(each.topic is Topic.SIGN for each in league.decisions)
        events = run_action(league, rules, dice, settle_claims) if has_claims else []
        events += run_action(league, rules, dice, partial(play_days, only_held=only_held), step)
        return StepOutcome(step, year, events, finished=not is_stopped(league))
    events = run_action(league, rules, dice, lambda ctx: _run_phase(ctx, by_hand), step)
    return StepOutcome(step, year, events, finished=league.phase is not step)


def run_action(
    league: League,
    rules: Rules,
    dice: Dice,
    action: Callable[[StepContext], None],
    step: Step | None = None,
) -> list[Event]:
    """Run `action` on the league, in a step or between steps, and return its events.

    The league's lists are left sorted, and its finders up to date.
    """
    # Finders never seen before are stamped with the lineup as it was found.
    _normalize(league, rules, [team for team in league.teams.values() if not team.finders_stamp])
    ctx = StepContext(league, rules, dice, step or league.phase)
    action(ctx)
    _normalize(league, rules, league.teams.values())
    return ctx.events


def _normalize(league: League, rules: Rules, teams: Iterable[Team]) -> None:
    _sort_lists(league)
    for team in teams:
        refresh_finders(team, rules, league.settings.designated_hitter)


def _sort_lists(league: League) -> None:
    """Sort the league's lists of players by id.

    No roll or event may depend on the order of a sheet's rows, or on where a step paused.
    """
    by_id = attrgetter("id")
    league.free_agents.sort(key=by_id)
    for team in league.teams.values():
        team.prospects.sort(key=by_id)
        for players in filter(None, (team.injured_list, team.bench)):
            players.sort(key=by_id)


def _stages_left(ctx: StepContext) -> tuple[Stage, ...]:
    """Return what the phase has still to do. A replay's marks change no roster, so do nothing."""
    if ctx.league.replay and ctx.step in MARKS:
        return ()
    return _STAGES[ctx.step][ctx.league.stage :]


def _run_phase(ctx: StepContext, by_hand: bool) -> None:
    """Run the phase's remaining stages, stopping at one that must wait."""
    league = ctx.league
    if not by_hand and league.stage == 0 and ctx.step in ctx.settings.by_hand.split(", "):
        done = Decision(topic=Topic.BY_HAND, subject=ctx.step, options=(YES,), default=None)
        if not _open_decisions(league, [done]):
            return
        by_hand = True
    for stage in _stages_left(ctx):
        if stage.bookkeeping or not by_hand:
            _sort_lists(league)
            # A phase that has been done by hand needs no approval to start.
            asked = () if by_hand and league.stage == 0 else stage.ask(ctx)
            if not _open_decisions(league, asked):
                return
            stage.run(ctx)
            if ctx.unfinished:
                _open_decisions(league, stage.ask(ctx))  # such as the draft's next pick
                return
        league.stage, league.arrivals = league.stage + 1, sorted(ctx.arrivals)
    trades = {trade.id for trade in league.trades}
    league.decisions = [each for each in league.decisions if each.subject in trades]
    league.phase, league.stage, league.arrivals = next_phase(ctx.step), 0, []


def _open_decisions(league: League, asked: Iterable[Decision]) -> bool:
    """Add these decisions to the league, and return whether all of them are answered.

    Answers already given are kept, and open decisions that no longer arise are dropped.
    """
    known = {decision.id: decision for decision in league.decisions}
    current = {}
    for decision in asked:
        old = known.get(decision.id)
        current[decision.id] = _with_new_options(old, decision.options) if old else decision
    trades = {trade.id for trade in league.trades}
    kept = {
        key: old for key, old in known.items() if old.answer is not None or old.subject in trades
    }
    league.decisions = list((kept | current).values())
    return all(decision.answer is not None for decision in current.values())


def _with_new_options(old: Decision, options: tuple[str, ...]) -> Decision:
    """Return a decision with its options brought up to date.

    An answer that is no longer on offer lapses. A list just skips who has gone.
    """
    still_valid = old.topic.takes_list or old.answer in options
    return replace(old, options=options, answer=old.answer if still_valid else None)


def answer_decision(league: League, key: str, value: str) -> Decision:
    """Record the answer to the decision with this id. It can be changed until it is acted on."""
    decision = next((each for each in league.decisions if each.id == key), None)
    if decision is None:
        raise CommishError(f"Nothing called '{key}' is waiting for an answer.")
    parts = set(value.split(",")) if decision.topic.takes_list else {value}
    if not parts <= set(decision.options) or (len(parts) > 1 and parts & {YES, NO}):
        shown = ", ".join(decision.options[:_MAX_OPTIONS_SHOWN])
        more = ", and so on" if len(decision.options) > _MAX_OPTIONS_SHOWN else ""
        raise CommishError(f"'{value}' will not do. Answer with: {shown}{more}.")
    decision.answer, decision.is_default = value, False
    return decision


def settle_answered_trades(league: League, rules: Rules, dice: Dice) -> list[Event]:
    """Act on answers about trades, which need not wait for the next step."""
    return run_action(league, rules, dice, settle_proposals) if league.trades else []
