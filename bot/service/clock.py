"""The league's clock: when it runs next, and what a pause or a deadline does."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from cronsim import CronSim

from bot.service.working_copy import WorkingCopy
from config.settings import Settings
from sheets.bot_tabs.state import Pause, State


def next_run(settings: Settings, state: State) -> datetime | None:
    """It is in the past if a run is overdue. However many were missed, only that one is due."""
    if not settings.run_at or state.clock is None:
        return None
    # Unlike APScheduler's triggers, cronsim reads the fields, and clock changes, as cron does.
    times = CronSim(settings.run_at, state.clock.astimezone(ZoneInfo(settings.time_zone)))
    return next(
        (time.astimezone(UTC) for time in times if time.astimezone(UTC) > state.clock), None
    )


def local_time(moment: datetime, settings: Settings) -> str:
    return f"{moment.astimezone(ZoneInfo(settings.time_zone)):%a %d %b %Y, %H:%M %Z}"


def set_clock(work: WorkingCopy) -> None:
    """A new timetable starts with the present minute, and owes nothing for the past."""
    timetable = work.settings.run_at and f"{work.settings.run_at} {work.settings.time_zone}"
    if timetable != work.state.timetable:
        start = work.now.replace(second=0, microsecond=0) - timedelta(seconds=1)
        if work.state.clock:  # this minute's run may have been made
            start = max(start, min(work.state.clock, work.now))
        work.state.timetable, work.state.clock = timetable, start if timetable else None


def pause(work: WorkingCopy, until: datetime | None = None, reason: str = "") -> None:
    since = work.state.pause.since if work.state.pause else work.now
    work.state.pause = Pause(since=since, until=until, reason=reason)


def raise_alarm(work: WorkingCopy, reason: str) -> None:
    work.state.pause = Pause(since=work.now, reason=reason, alarm=True)
    work.remarks.append(f"Paused. {reason}")
    work.announce("commissioner", "The league has paused itself", reason)


def resume(work: WorkingCopy, at: datetime) -> None:
    """Deadlines move on by the length of the pause, and the runs inside it are not made up."""
    state = work.state
    if state.pause:
        frozen = at - state.pause.since
        work.amend_decisions(
            lambda old: replace(old, deadline=old.deadline and old.deadline + frozen)
        )
    state.clock = state.clock and max(state.clock, at - timedelta(seconds=1))
    state.pause = None


def follow_pause(work: WorkingCopy) -> None:
    """Obey the Desk's tick box, and end a pause whose date has come."""
    current, ticked = work.state.pause, work.sitting.desk.pause
    if current and current.until and current.until <= work.now:
        resume(work, current.until)
    elif current and ticked is False:
        resume(work, work.now)
    elif not current and ticked:
        pause(work)


def set_deadlines(work: WorkingCopy) -> None:
    """During a pause the hours count from its start, since resuming adds its whole length."""
    start = work.state.pause.since if work.state.pause else work.now
    for decision in work.league.decisions:
        if decision.deadline is None and decision.answer is None and decision.default is not None:
            decision.deadline = start + timedelta(hours=work.settings.decision_hours)


def lapse(work: WorkingCopy) -> None:
    """Give silence its meaning, where the deadline has passed."""
    for decision in () if work.paused else work.league.decisions:
        if decision.answer is None and decision.deadline and decision.deadline <= work.now:
            decision.answer = decision.default
