"""The league's clock: when it runs next, and what a pause or a deadline does."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from cronsim import CronSim

from bot.service.notices import notice
from bot.service.outbox import untold_decisions
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from config.settings import Settings
from config.steps import Step
from config.timetable import every_day
from sheets.bot_tabs.state import Pause, State


def next_run(settings: Settings, state: State) -> datetime | None:
    """Return when the next run is due, which is in the past if it is overdue.

    However many runs were missed, only that one is due.
    """
    if not settings.run_at or state.clock is None:
        return None
    line, since = settings.run_at, state.clock
    if settings.playoff_pace == "daily" and _are_playoffs_under_way(state):
        # Playoffs that were begun by hand are not overdue for the days before that.
        line, since = every_day(line), max(since, state.last_run or since)
    # Unlike APScheduler's triggers, cronsim reads the fields, and clock changes, as cron does.
    times = CronSim(line, since.astimezone(ZoneInfo(settings.time_zone)))
    in_utc = (time.astimezone(UTC) for time in times)
    return next((time for time in in_utc if time > since), None)


def _are_playoffs_under_way(state: State) -> bool:
    return bool(state.memory and state.memory.phase is Step.PLAYOFFS and state.memory.stage)


def follow_timetable(work: WorkingCopy) -> None:
    """Restart the clock at the present minute if run_at or the time zone has changed."""
    settings, state = work.settings, work.state
    timetable = f"{settings.run_at} {settings.time_zone}" if settings.run_at else ""
    if timetable == state.timetable:
        return
    start = work.now.replace(second=0, microsecond=0) - timedelta(seconds=1)
    if state.clock:  # this minute's run may have been made
        start = max(start, min(state.clock, work.now))
    state.timetable, state.clock = timetable, start if timetable else None


def start_pause(work: WorkingCopy, until: datetime | None = None, reason: str = "") -> None:
    since = work.state.pause.since if work.state.pause else work.now
    work.state.pause = Pause(since=since, until=until, reason=reason)


def end_pause(work: WorkingCopy, at: datetime) -> None:
    """Move deadlines on by the length of the pause. The runs inside it are not made up."""
    state = work.state
    if state.pause:
        length = at - state.pause.since
        work.amend_decisions(
            lambda old: replace(old, deadline=old.deadline and old.deadline + length)
        )
    state.clock = state.clock and max(state.clock, at - timedelta(seconds=1))
    state.pause = None


def raise_alarm(work: WorkingCopy, reason: str) -> ActionResult:
    """Pause the league because someone should look at it, and tell the commissioner."""
    work.state.pause = Pause(since=work.now, reason=reason, alarm=True)
    return ActionResult(
        remarks=[f"Paused. {reason}"],
        posts=[notice("commissioner", "The league has paused itself", reason)],
    )


def set_deadlines(work: WorkingCopy) -> None:
    """Give a deadline to each open decision that has a default, unless its prompt is held up."""
    untold = untold_decisions(work)
    for decision in work.league.decisions:
        if decision.id in untold:
            decision.deadline = None
        elif decision.answer is None and decision.default is not None:
            decision.deadline = decision.deadline or work.new_deadline


def apply_defaults(work: WorkingCopy) -> None:
    """Answer each decision whose deadline has passed with its default."""
    if work.paused:
        return
    set_deadlines(work)
    for decision in work.league.decisions:
        is_overdue = decision.deadline and decision.deadline <= work.now
        if decision.answer is None and is_overdue and decision.gm not in work.unread_gms:
            decision.answer, decision.is_default = decision.default, True
