"""`commish serve`, left alone."""

import logging
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, nullcontext
from math import inf
from threading import Event, Thread
from unittest.mock import Mock
from urllib.parse import parse_qs, urlsplit

import pytest

from bot import scheduler
from bot.cli.commands import serve as serve_command
from bot.scheduler import TickScheduler
from bot.serve import running
from bot.service.league_service import LeagueService
from config.environment import Environment
from sheets.backends.opening import open_book
from sheets.tabs import DESK, SETTINGS, STATE
from testing.checks import quota
from testing.paths import WORKBOOKS
from testing.services import desk_text, find_cell, founded_service

# The real command. Each look at its clock finds that a minute has passed.
HURRIED = """
from datetime import timedelta
from itertools import count
from bot import scheduler
from bot.cli.app import main
from bot.service import league_service
start, minutes = league_service.utc_now(), count()
league_service.utc_now = lambda: start + timedelta(minutes=next(minutes))
scheduler.SECONDS_BETWEEN_LOOKS = scheduler.SECONDS_BETWEEN_TICKS = 0
scheduler._LOOKS_SHARE = 100
main()
"""
# The real command. A shell's background job, as the tests may be, starts out ignoring Ctrl+C.
INTERRUPTIBLE = """
import signal
from bot.cli.app import main
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""
EVERY_MINUTE = "* * * * *"


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "serve did not do what was awaited"
        time.sleep(0.02)


def test_it_takes_a_sheet_to_the_quarter_mark_and_discord_hears(commish, google, discord_server):
    def prospects():
        return [
            player for team in commish("export", sheet.url)["teams"] for player in team["prospects"]
        ]

    def heard():
        return any("2028 quarter mark" in message.text for message in discord_server.messages)

    sheet = google.upload(WORKBOOKS / "small.xlsx")
    commish("adopt", sheet.url, "--seed", 1, "--games", 8)
    commish("set", sheet.url, "run_at", EVERY_MINUTE)
    assert not any(player["potential"]["quarter"] for player in prospects())
    with subprocess.Popen([sys.executable, "-c", HURRIED, "serve", sheet.url]) as serve:
        try:
            wait_for(heard)
        finally:
            serve.terminate()
    assert serve.returncode == 0
    assert {bool(player["potential"]["quarter"]) for player in prospects()} == {True}


def test_leagues_share_one_quota_and_broken_ones_hold_up_none(google, discord_server, caplog):
    """The stand-in's time passes only while Commish waits, as if its computer were instant."""
    sheets = quota.overdue_leagues(google, 20, teams=2, games=40)
    google.quotas, google.validate = True, False
    broken = quota.broken_leagues(google)
    services = [LeagueService(google.book(sheet), Environment()) for sheet in broken + sheets]
    with running(services, lambda *_: None, print):
        wait_for(lambda: all(map(quota.has_run, sheets)))
    assert quota.find_violations(google, sheets) == []
    assert sum(each.kind == "read" for each in google.requests) > 60
    assert len([each for each in caplog.records if each.levelno == logging.ERROR]) == len(broken)


@pytest.fixture
def hurried(monkeypatch):
    """Have the scheduler look at leagues with no wait between."""
    monkeypatch.setattr(scheduler, "SECONDS_BETWEEN_LOOKS", 0)
    monkeypatch.setattr(scheduler, "_LOOKS_SHARE", inf)


@pytest.fixture
def run_ticks(hurried):
    """A function that has the scheduler tick a league so many times, with no wait between."""

    def run_ticks(service, times):
        tick, ticks, done = service.tick, iter(range(times)), Event()
        service.tick = lambda: tick() if next(ticks, None) is not None else done.set() or ()
        timer = TickScheduler([service], lambda *_: None)
        timer.start()
        assert done.wait(60)
        timer.stop()
        timer.join()

    return run_ticks


def test_an_idle_look_is_one_small_request_and_sees_a_new_setting(google, hurried):
    sheet, google.validate = google.blank(), False
    service = founded_service(2, open_book(sheet.url, google.env, create=True), games=4)
    row, _ = find_cell(service, SETTINGS, "days_per_run")
    team = next(iter(service.read().league.teams.values()))
    manager = find_cell(service, team.name, team.manager)
    google.new_minute()
    with running([service], lambda *_: None, print):
        wait_for(lambda: len(google.requests) > 40)
        looks = [parse_qs(urlsplit(each.target).query) for each in google.requests[20:40]]
        sheet.edit(SETTINGS, (row, 2), 3)
        wait_for(lambda: service.latest.status.settings.days_per_run == 3)
        sheet.edit(team.name, manager, "Al Ott")
        wait_for(lambda: service.latest.status.league.teams[team.id].manager == "Al Ott")
    assert all(look["valueRenderOption"] == ["FORMULA"] for look in looks)
    controls = [f"'{title}'" for title in (DESK, SETTINGS, STATE)]
    assert sum(sorted(look["ranges"]) == controls for look in looks) == 18


def test_an_idle_league_is_reported_without_a_reading_until_a_tab_is_added(
    google, hurried, monkeypatch
):
    monkeypatch.setattr(scheduler, "SECONDS_BETWEEN_REPORTS", 0)
    sheet, google.validate, reports = google.blank(), False, []
    service = founded_service(2, open_book(sheet.url, google.env, create=True), games=4)
    google.new_minute()

    def readings():
        return sum("rowData" in each.target for each in list(google.requests))

    with running([service], lambda _, result: reports.append(result), print):
        wait_for(lambda: len(reports) > 4)
        assert readings() == 1
        sheet.add_tab("Notes")
        wait_for(lambda: readings() == 2)
    assert not any(each.step or each.remarks for each in reports[1:])


def test_a_person_goes_ahead_of_the_queue_and_a_stalled_league_holds_one_worker(monkeypatch):
    monkeypatch.setattr(scheduler, "WORKERS", 1)
    stalled, queued, asked = (founded_service(2, games=4) for _ in range(3))
    ran, go_on = [], Event()
    stalled.tick = lambda: ran.append(stalled) or (go_on.wait(60) and ())
    with running([stalled, queued, asked], lambda each, _: ran.append(each), print) as leagues:
        leagues.tick_now(stalled)
        leagues.tick_now(asked)
        wait_for(lambda: asked in ran)
        seen = list(ran)
        go_on.set()
        wait_for(lambda: queued in ran)
    assert sorted(map(id, seen)) == sorted(map(id, [stalled, asked]))


def test_a_run_is_made_when_its_time_comes_and_not_at_the_next_look(monkeypatch):
    service = founded_service(2, games=4, run_at="sun 18:00")
    monkeypatch.setattr(scheduler, "utc_now", service.clock)
    monkeypatch.setattr(scheduler, "SECONDS_BETWEEN_LOOKS", inf)
    steps = []
    with running([service], lambda _, result: steps.append(result.step), print):
        wait_for(lambda: steps)
        service.clock.wait(days=6)
        wait_for(lambda: len(steps) > 1, 20)
    assert steps == [None, "pipeline"]


def test_a_bug_is_told_once_on_the_desk_in_private_and_in_the_log(
    run_ticks, discord_server, monkeypatch, caplog
):
    def advance(*_, **__):
        raise KeyError("a secret, perhaps")

    private = discord_server.add_channel()
    env = {"discord_commissioner_webhook": discord_server.add_webhook(private).url}
    service = founded_service(env=env, games=8, run_at=EVERY_MINUTE)
    monkeypatch.setattr("engine.phases.year.advance", advance)
    run_ticks(service, 3)
    [notice] = private.messages
    for text in (desk_text(service), notice.text):
        assert "KeyError" in text
        assert "a secret" not in text
    assert caplog.text.count("Commish has a bug") == 1


def test_a_cell_quoted_in_the_log_cannot_steer_the_terminal(run_ticks, caplog):
    service = founded_service(games=8, run_at=EVERY_MINUTE)
    row, _ = find_cell(service, SETTINGS, "days_per_run")
    service.book.edit(SETTINGS, (row, 2), "\x1b[2Jlots")
    run_ticks(service, 2)
    [message] = caplog.messages
    assert "lots" in message
    assert "\x1b" not in message


def test_leagues_still_waiting_for_a_thread_do_not_run_after_a_stop(monkeypatch):
    monkeypatch.setattr(scheduler, "WORKERS", 1)
    services = [founded_service(2, games=8, run_at=EVERY_MINUTE) for _ in range(3)]
    ran, stopped = [], Event()

    def stop_after(service, _):
        ran.append(service)
        if len(ran) == 1:
            timer.stop()
            stopped.set()

    timer = TickScheduler(services, stop_after)
    timer.start()
    assert stopped.wait(60)
    timer.join()
    assert len(ran) == 1


def test_no_thread_reads_the_book_once_serving_has_ended(discord_server, monkeypatch):
    """The archive is read after a tick's report, which is held up until the stop has begun."""
    service = founded_service(2, games=8, env={"discord_token": discord_server.token})
    reporting, go_on, ended, late_reads = Event(), Event(), Event(), []
    read = service.book.read

    def noting_read(tabs):
        late_reads.append(ended.is_set())
        return read(tabs)

    def report(*_):
        reporting.set()
        go_on.wait(60)

    def stop():
        serving.close()
        ended.set()

    serving, stopping = ExitStack(), Thread(target=stop)
    serving.enter_context(running([service], report, print))
    assert reporting.wait(60)
    monkeypatch.setattr(service.book, "read", noting_read)
    stopping.start()
    ended.wait(1)  # long enough to end, if nothing waited for the report
    go_on.set()
    stopping.join()
    wait_for(lambda: late_reads)
    assert not any(late_reads)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda each: each.name)
def test_a_signal_stops_it_long_before_its_next_tick(commish, stop):
    commish("new", "league.xlsx", "--teams", 2, "--games", 4)
    command = [sys.executable, "-c", INTERRUPTIBLE, "serve", "league.xlsx"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as serve:
        try:
            assert any("run_at is empty" in line for line in serve.stdout)
            serve.send_signal(stop)
            assert serve.wait(20) == 0
        finally:
            serve.kill()


def test_it_waits_in_a_sleep_which_is_all_that_ctrl_c_ends_on_windows(commish, monkeypatch):
    commish("new", "league.xlsx", "--teams", 2, "--games", 4)
    monkeypatch.setattr(serve_command, "running", lambda *_: nullcontext())
    monkeypatch.setattr(serve_command, "signal", Mock())
    monkeypatch.setattr(serve_command.time, "sleep", Mock(side_effect=[None, KeyboardInterrupt]))
    assert "Serving 1 league" in commish("serve", "league.xlsx")


@pytest.mark.parametrize(("token", "loaded"), [("None", "numpy"), ("'t'", "matplotlib numpy")])
def test_it_loads_at_the_start_only_what_its_steps_will_need(token, loaded):
    script = f"""
import sys
from bot.serve import Environment, preload_libraries
preload_libraries(Environment.model_construct(discord_token={token}))
print(*sorted(set(sys.modules) & {{"matplotlib", "numpy"}}))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == loaded
