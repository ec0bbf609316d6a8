"""The timetable: when a run is due, and how a pause or downtime moves it."""

from datetime import UTC, date, datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from bot.service import actions, clock
from config.errors import CommishError
from config.settings import Settings
from config.steps import Step
from sheets.bot_tabs.state import State
from sheets.tabs import DESK, SETTINGS
from testing.services import (
    adopted_service,
    configure,
    desk_text,
    find_cell,
    founded_service,
    run,
    tick,
)

SUNDAYS = "0 18 * * 0"


def next_runs(line, zone, start, count):
    settings, state, found = Settings(run_at=line, time_zone=zone), State(clock=start), []
    for _ in range(count):
        state.clock = clock.next_run(settings, state)
        found.append(f"{state.clock.astimezone(ZoneInfo(zone)):%a %d %H:%M}")
    return found


@pytest.mark.parametrize("day", ["0", "7", "sun"])
def test_sunday_is_written_as_cron_writes_it(day):
    assert next_runs(f"0 18 * * {day}", "UTC", datetime(2027, 3, 2, tzinfo=UTC), 1) == [
        "Sun 07 18:00"
    ]


def test_a_day_of_the_month_or_of_the_week_is_enough():
    found = next_runs("0 9 4 * sat", "UTC", datetime(2027, 3, 2, tzinfo=UTC), 2)
    assert found == ["Thu 04 09:00", "Sat 06 09:00"]


def test_a_skipped_hour_loses_no_run():
    found = next_runs("30 2 * * *", "America/Chicago", datetime(2027, 3, 13, tzinfo=UTC), 3)
    assert found == ["Sat 13 02:30", "Sun 14 03:00", "Mon 15 02:30"]


def test_a_repeated_hour_doubles_no_run():
    found = next_runs("30 1 * * *", "America/Chicago", datetime(2027, 11, 6, tzinfo=UTC), 3)
    assert found == ["Sat 06 01:30", "Sun 07 01:30", "Mon 08 01:30"]


def test_a_run_made_late_in_the_repeated_hour_is_not_made_again():
    repeated_hour = datetime(2027, 11, 7, 7, 10, tzinfo=UTC)  # 01:10 CST
    assert next_runs("30 1 * * *", "America/Chicago", repeated_hour, 1) == ["Mon 08 01:30"]


def test_nothing_runs_until_run_at_is_set_and_its_time_comes():
    service = founded_service(2, games=8)
    service.clock.wait(days=30)
    assert tick(service) == []
    configure(service, run_at=SUNDAYS)
    assert tick(service) == []
    service.clock.wait(days=7)
    assert tick(service) == [Step.PIPELINE]
    assert tick(service) == []


def test_an_idle_tick_writes_nothing():
    service = adopted_service(run_at=SUNDAYS)
    commits = len(service.book.commits)
    service.clock.wait(hours=5)
    tick(service)
    assert len(service.book.commits) == commits


def test_run_at_can_be_typed_in_the_settings_tab():
    service = founded_service(2, games=8)
    row, _ = find_cell(service, SETTINGS, "run_at")
    service.book.edit(SETTINGS, (row, 2), " 0 18  * * SUN ")
    assert tick(service) == []
    assert "Next run: Sun 07 Mar 2027, 18:00 UTC" in desk_text(service)
    service.clock.wait(days=6)
    assert tick(service) == [Step.PIPELINE]


def test_after_downtime_there_is_one_run_and_then_the_old_pace():
    service = founded_service(2, games=8, run_at=SUNDAYS)
    service.clock.wait(weeks=9)
    assert [tick(service), tick(service)] == [[Step.PIPELINE], []]
    service.clock.wait(days=6)
    assert tick(service) == [Step.SPRING]


def test_a_mark_follows_its_games_in_the_same_run():
    service = founded_service(2, games=8, run_at=SUNDAYS, until=Step.MARKET)
    service.clock.wait(weeks=1)
    assert [tick(service), tick(service)] == [[Step.GAMES, Step.QUARTER], []]


def test_a_run_cut_off_before_its_mark_is_finished_by_the_next_tick():
    service = founded_service(2, games=8, run_at=SUNDAYS, until=Step.MARKET)
    service.clock.wait(weeks=1)
    assert next(service.tick()).step is Step.GAMES
    assert tick(service) == [Step.QUARTER]


def test_the_desks_box_pauses_and_resumes_without_making_up_runs():
    service = founded_service(2, games=8, run_at=SUNDAYS)
    box = find_cell(service, DESK, "Pause")[0], 2
    service.book.edit(DESK, box, True)
    service.clock.wait(weeks=2)
    assert tick(service) == []
    service.book.edit(DESK, box, False)
    assert tick(service) == []
    service.clock.wait(weeks=1)
    assert tick(service) == [Step.PIPELINE]


def test_a_pause_until_a_date_ends_by_itself():
    service = founded_service(2, games=8, run_at=SUNDAYS)
    service.transact(partial(actions.pause, until=date(2027, 3, 20)))
    service.clock.wait(days=17)
    assert tick(service) == []
    service.clock.wait(days=3)
    assert tick(service) == [Step.PIPELINE]
    assert not service.look().status.paused


def test_a_pause_cannot_end_in_the_past():
    with pytest.raises(CommishError, match="has come already"):
        founded_service(2, games=8).transact(partial(actions.pause, until=date(2027, 3, 1)))


@pytest.mark.parametrize(
    ("pace", "runs"),
    [
        ("daily", [(5, 0), (6, 1), (12, "winter")]),
        ("game", [(5, 0), (12, 1), (19, "winter")]),
        ("round", [(5, 1), (12, "winter")]),
    ],
)
def test_the_pace_of_the_playoffs(pace, runs):
    """Each run is given as days since a Tuesday, and the games played so far in the final."""
    service = founded_service(
        2, games=4, final_length=1, playoff_pace=pace, until=Step.THREE_QUARTER
    )
    run(service, Step.GAMES)
    configure(service, run_at=SUNDAYS)
    start, found = service.clock.now, []
    for _ in runs:
        assert not tick(service)
        service.clock.now = service.latest.status.next_run
        [step] = tick(service)
        games = sum(bool(game.score) for game in service.latest.status.league.playoffs)
        found.append(((service.clock.now - start).days, games if step is Step.PLAYOFFS else step))
    assert found == runs


def test_a_book_keeps_the_same_playoffs_at_either_pace():
    played = []
    for pace in ("game", "round"):
        service = founded_service(
            3,
            games=4,
            playoff_teams=3,
            series_length=3,
            final_length=3,
            playoff_pace=pace,
            until=Step.PLAYOFFS,
        )
        league = service.read().league
        played.append((league.champion, league.playoffs, league.teams))
    assert played[0] == played[1]
