from datetime import UTC, date, datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from bot.office import actions, due
from config.errors import CommishError
from config.settings import Settings
from engine.league.league import Step
from sheets.records.state import State
from sheets.records.tabs import DESK, SETTINGS
from tests.bot.leagues import adopted, configure, desk_text, founded, run, spot_of, tick

SUNDAYS = "0 18 * * 0"


def runs(line, zone, start, count):
    settings, state, found = Settings(run_at=line, time_zone=zone), State(clock=start), []
    for _ in range(count):
        state.clock = due.next_run(settings, state)
        found.append(f"{state.clock.astimezone(ZoneInfo(zone)):%a %d %H:%M}")
    return found


@pytest.mark.parametrize("day", ["0", "7", "sun"])
def test_sunday_is_written_as_cron_writes_it(day):
    assert runs(f"0 18 * * {day}", "UTC", datetime(2027, 3, 2, tzinfo=UTC), 1) == ["Sun 07 18:00"]


def test_a_day_of_the_month_or_of_the_week_is_enough():
    found = runs("0 9 4 * sat", "UTC", datetime(2027, 3, 2, tzinfo=UTC), 2)
    assert found == ["Thu 04 09:00", "Sat 06 09:00"]


def test_a_skipped_hour_loses_no_run():
    found = runs("30 2 * * *", "America/Chicago", datetime(2027, 3, 13, tzinfo=UTC), 3)
    assert found == ["Sat 13 02:30", "Sun 14 03:00", "Mon 15 02:30"]


def test_a_repeated_hour_doubles_no_run():
    found = runs("30 1 * * *", "America/Chicago", datetime(2027, 11, 6, tzinfo=UTC), 3)
    assert found == ["Sat 06 01:30", "Sun 07 01:30", "Mon 08 01:30"]


def test_a_run_made_late_in_the_repeated_hour_is_not_made_again():
    second_time_round = datetime(2027, 11, 7, 7, 10, tzinfo=UTC)  # 01:10 CST
    assert runs("30 1 * * *", "America/Chicago", second_time_round, 1) == ["Mon 08 01:30"]


def test_nothing_runs_until_run_at_is_set_and_its_time_comes():
    office = founded(games=8)
    office.clock.wait(days=30)
    assert tick(office) == []
    configure(office, run_at=SUNDAYS)
    assert tick(office) == []
    office.clock.wait(days=7)
    assert tick(office) == [Step.PIPELINE]
    assert tick(office) == []


def test_an_idle_tick_writes_nothing():
    office = adopted(run_at=SUNDAYS)
    commits = len(office.book.commits)
    office.clock.wait(hours=5)
    tick(office)
    assert len(office.book.commits) == commits


def test_run_at_can_be_typed_in_the_settings_tab():
    office = founded(games=8)
    row, _ = spot_of(office, SETTINGS, "run_at")
    office.book.edit(SETTINGS, (row, 2), " 0 18  * * SUN ")
    assert tick(office) == []
    assert "Next run: Sun 07 Mar 2027, 18:00 UTC" in desk_text(office)
    office.clock.wait(days=6)
    assert tick(office) == [Step.PIPELINE]


def test_after_downtime_there_is_one_run_and_then_the_old_pace():
    office = founded(games=8, run_at=SUNDAYS)
    office.clock.wait(weeks=9)
    assert [tick(office), tick(office)] == [[Step.PIPELINE], []]
    office.clock.wait(days=6)
    assert tick(office) == [Step.SPRING]


def test_a_mark_follows_its_games_in_the_same_run():
    office = founded(games=8, run_at=SUNDAYS)
    run(office, Step.MARKET)
    office.clock.wait(weeks=1)
    assert [tick(office), tick(office)] == [[Step.GAMES, Step.QUARTER], []]


def test_a_run_cut_off_before_its_mark_is_finished_by_the_next_tick():
    office = founded(games=8, run_at=SUNDAYS)
    run(office, Step.MARKET)
    office.clock.wait(weeks=1)
    assert next(office.tick()).step is Step.GAMES
    assert tick(office) == [Step.QUARTER]


def test_the_desks_box_pauses_and_resumes_without_making_up_runs():
    office = founded(games=8, run_at=SUNDAYS)
    box = spot_of(office, DESK, "Pause the league")[0], 2
    office.book.edit(DESK, box, True)
    office.clock.wait(weeks=2)
    assert tick(office) == []
    office.book.edit(DESK, box, False)
    assert tick(office) == []
    office.clock.wait(weeks=1)
    assert tick(office) == [Step.PIPELINE]


def test_a_pause_until_a_date_ends_by_itself():
    office = founded(games=8, run_at=SUNDAYS)
    office.transact(partial(actions.pause, until=date(2027, 3, 20)))
    office.clock.wait(days=17)
    assert tick(office) == []
    office.clock.wait(days=3)
    assert tick(office) == [Step.PIPELINE]
    assert not office.look().status.paused


def test_a_pause_cannot_end_in_the_past():
    with pytest.raises(CommishError, match="has come already"):
        founded(games=8).transact(partial(actions.pause, until=date(2027, 3, 1)))
