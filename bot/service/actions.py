"""What can be asked of the office. Each changes a working copy, and none touches the book."""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, time
from secrets import token_hex
from zoneinfo import ZoneInfo

from bot.service import answers, clock, encryption
from bot.service.status import STEP_NAMES
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError
from config.settings import Settings
from config.steps import Step
from engine.dice import Dice
from engine.model.decisions import YES, Topic
from engine.model.league import League
from engine.model.schedule import ensure_schedule
from engine.phases import year
from engine.rules import Rules
from sheets.batch import Batch
from sheets.bot_tabs.settings import setting_name, with_typed, write_settings

Builder = Callable[[Settings, Rules, Dice], League]

_MARKS = (Step.QUARTER, Step.HALF, Step.THREE_QUARTER)
_LONGEST_REASON = 3000
_APPROVALS = (Topic.APPROVE, Topic.WINTER)


def _begin(work: WorkingCopy, seed: str | None) -> None:
    """Make the book ours. Without a seed, the dice get one that nobody chose."""
    if work.sitting.adopted:
        raise CommishError("Commish runs this league already. See: commish status BOOK")
    work.adopting, work.state.seed = True, seed or token_hex(8)
    work.take_as_home()


def found(work: WorkingCopy, build: Builder, settings: Settings, seed: str | None) -> None:
    _begin(work, seed)
    work.league = build(settings, work.rules, work.dice)
    work.change_settings(work.league.settings)


def adopt(
    work: WorkingCopy,
    seed: str | None = None,
    games: int | None = None,
    replies: Mapping[str, str] | None = None,
) -> None:
    """People have years of work in their books, so what is hard to take back waits for them."""
    _begin(work, seed)
    for key, value in (replies or {}).items():
        answers.answer(work, key, value)
    if games:
        work.sitting = work.sitting.with_season_of(games)
    work.settings = work.sitting.settings  # an answer may have changed what is inferred
    league = work.league
    if games and league.keeps_schedule and games != league.season_games:
        raise CommishError(
            f"The league's own schedule has {league.season_games} games a team, not {games}. "
            "Leave out --games."
        )
    chosen = {"approve_trades": True, "approve_winter": True} | ({"games": games} if games else {})
    work.change_settings(work.settings.changed(**chosen), *chosen)
    ensure_schedule(league, work.dice)


def advance(work: WorkingCopy, *, approve: bool = False, by_hand: bool = False) -> None:
    """Take the next step."""
    if (
        work.sitting.adopted
        and work.sitting.at_level("question")
        and not work.sitting.at_level("error")
    ):
        return
    league, dice = work.league, work.dice
    answers.act_on_answers(work)
    before = league.phase, league.stage, league.day, [each.id for each in league.decisions]
    while True:
        outcome = year.advance(league, work.rules, dice, by_hand=by_hand)
        work.events += outcome.events
        if outcome.finished or not (approve and _give_approvals(work)):
            break
    if work.events or before != (
        league.phase,
        league.stage,
        league.day,
        [d.id for d in league.decisions],
    ):
        work.step, work.finished = outcome.step, outcome.finished
        work.state.last_run, work.state.stuck = work.now, ""
        if work.state.pause:
            work.state.pause.alarm = False
    work.state.owed = bool(year.awaited_decisions(league))


def _give_approvals(work: WorkingCopy) -> bool:
    waiting = [each for each in year.awaited_decisions(work.league) if each.topic in _APPROVALS]
    for decision in waiting:
        decision.answer = YES
    return bool(waiting)


def run_if_due(work: WorkingCopy) -> None:
    """One run of the clock, or the rest of one that had to wait."""
    league = work.league
    work.state.stuck = ""
    if work.paused:
        return
    answers.act_on_answers(work)
    scheduled = clock.next_run(work.settings, work.state)
    if scheduled and scheduled <= work.now:
        work.state.clock, work.state.owed = work.now, True
    if work.state.owed and not year.is_waiting(league) and not work.sitting.at_level("question"):
        advance(work)
        mark_follows = work.step is Step.GAMES and year.next_step(league) in _MARKS
        stopped_short = not work.finished and year.is_waiting(league)
        work.state.owed = mark_follows or stopped_short


def report_stuck(work: WorkingCopy, reason: str) -> None:
    """Say why on the Desk, and tell the commissioner once."""
    work.require_adoption()
    if work.state.stuck != reason[:_LONGEST_REASON]:
        work.state.stuck = reason[:_LONGEST_REASON]
        work.announce("commissioner", "The league is stuck", *reason.splitlines())


def answer(work: WorkingCopy, key: str, value: str) -> None:
    answers.answer(work, key, value)
    if league := work.opened_league:
        answers.act_on_answers(work)
        if key.startswith(Topic.PICK) and not (work.paused or year.is_waiting(league)):
            advance(work)  # every other team is waiting for this pick


def pause(work: WorkingCopy, until: date | None = None) -> None:
    work.require_adoption()
    zone = ZoneInfo(work.settings.time_zone)
    end = datetime.combine(until, time(), zone).astimezone(UTC) if until else None
    if end and end <= work.now:
        raise CommishError(f"{until} has come already. Give a later date, or none.")
    clock.pause(work, end)


def resume(work: WorkingCopy) -> None:
    """It also accepts a new spreadsheet or secret. What the old one sealed is asked again."""
    work.require_adoption()
    if work.paused:
        clock.resume(work, work.now)
    if not work.has_the_secret:
        work.amend_decisions(encryption.reopened)
    work.take_as_home()


def set_setting(work: WorkingCopy, key: str, value: str) -> None:
    work.require_adoption()
    name = setting_name(key)
    work.change_settings(with_typed(work.settings, name, value), name)
    if work.sitting.paperwork_problems:  # this may have mended one
        mended = Batch()
        write_settings(mended, work.sitting.grid, work.settings, work.changed_settings)
        work.foresee(mended)


def step_label(step: Step | None, year: int) -> str:
    return f"{STEP_NAMES[step] if step else 'a change between steps'} of {year}"
