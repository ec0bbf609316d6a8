"""`commish serve`, left alone."""

import logging
import subprocess
import sys
import time
from datetime import timedelta
from threading import Event, current_thread

import pytest

from benchmarks import quota
from bot import scheduler
from bot.scheduler import Alarms
from bot.serve import running
from bot.service.league_service import LeagueService
from config.environment import Environment
from sheets.tabs import SETTINGS
from tests.bot.leagues import WORKBOOKS, desk_text, founded, spot_of

# The real command. Each look at its clock finds that a minute has passed.
HURRIED = """
from datetime import timedelta
from itertools import count
from bot import scheduler
from bot.cli.app import main
from bot.service import league_service as office
start, minutes = office.utc_now(), count()
office.utc_now = lambda: start + timedelta(minutes=next(minutes))
scheduler.SHORTEST_POLL = scheduler.POLL_PER_LEAGUE = timedelta()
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

    sheet = google.upload(WORKBOOKS / "clean.xlsx")
    commish("adopt", sheet.url, "--seed", 1, "--games", 20)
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
    sheets = quota.overdue_leagues(google, 20, teams=2)
    google.quotas, google.validate = True, False
    broken = quota.broken_leagues(google)
    services = [LeagueService(google.book(sheet), Environment()) for sheet in broken + sheets]
    with running(services, lambda *_: None, print):
        wait_for(lambda: quota.all_have_run(sheets))
    assert quota.wrongs(google, sheets) == []
    assert sum(each.kind == "read" for each in google.requests) > 60
    assert len([each for each in caplog.records if each.levelno == logging.ERROR]) == len(broken)


@pytest.fixture
def ring(monkeypatch):
    """Lets an office's alarm ring so many times, with no wait between."""
    monkeypatch.setattr(scheduler, "SHORTEST_POLL", timedelta())
    monkeypatch.setattr(scheduler, "POLL_PER_LEAGUE", timedelta())

    def ring(office, times):
        tick, ticks, done = office.tick, iter(range(times)), Event()
        office.tick = lambda: tick() if next(ticks, None) is not None else done.set() or ()
        alarms = Alarms([office], lambda *_: None)
        alarms.start()
        assert done.wait(60)
        alarms.stop()

    return ring


def test_a_bug_is_told_once_on_the_desk_in_private_and_in_the_log(
    ring, discord_server, monkeypatch, caplog
):
    def advance(*_, **__):
        raise KeyError("a secret, perhaps")

    private = discord_server.add_channel()
    env = {"discord_commissioner_webhook": discord_server.add_webhook(private).url}
    service = founded(env=env, games=8, run_at=EVERY_MINUTE)
    monkeypatch.setattr("engine.phases.year.advance", advance)
    ring(service, 3)
    [notice] = private.messages
    for told in (desk_text(service), notice.text):
        assert "KeyError" in told
        assert "a secret" not in told
    assert caplog.text.count("Commish has a bug") == 1


def test_a_cell_quoted_in_the_log_cannot_steer_the_terminal(ring, caplog):
    service = founded(games=8, run_at=EVERY_MINUTE)
    row, _ = spot_of(service, SETTINGS, "days_per_run")
    service.book.edit(SETTINGS, (row, 2), "\x1b[2Jlots")
    ring(service, 2)
    [said] = caplog.messages
    assert "lots" in said
    assert "\x1b" not in said


def test_leagues_still_waiting_for_a_thread_do_not_run_after_a_stop(monkeypatch):
    monkeypatch.setattr(scheduler, "_MOST_THREADS", 1)
    services = [founded(2, games=8, run_at=EVERY_MINUTE) for _ in range(3)]
    ran, threads = [], []

    def stop_after(office, _):
        ran.append(office)
        if len(ran) == 1:
            alarms.stop()
            threads.append(current_thread())

    alarms = Alarms(services, stop_after)
    alarms.start()
    wait_for(lambda: threads)
    threads[0].join(60)
    assert len(ran) == 1


@pytest.mark.parametrize(("token", "loaded"), [("None", "numpy"), ("'t'", "matplotlib numpy")])
def test_it_loads_at_the_start_only_what_its_steps_will_need(token, loaded):
    script = f"""
import sys
from bot.serve import Environment, settle_in
settle_in(Environment.model_construct(discord_token={token}))
print(*sorted(set(sys.modules) & {{"matplotlib", "numpy"}}))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == loaded
