"""Each cassette replays exactly, with no server running.

If a replay fails after a change that was meant, record again with `make cassettes`.
"""

import re
from dataclasses import replace
from datetime import timedelta

import pytest
from vcr.errors import CannotOverwriteExistingCassetteException

from config.environment import Environment
from config.errors import CommishError
from testing.paths import CASSETTES
from tests.recordings import recorder
from tests.recordings.recorder import (
    STAND_INS,
    CassetteLabel,
    cassette_path,
    plain_text,
    record,
    replay,
)
from tests.recordings.runs import RUNS, RecordedRun

NAMES = [run.name for run in RUNS]
SMALL = RecordedRun("small", ("new --teams 2 --games 4 --seed 1",))


@pytest.fixture
def label(google, discord_server):
    return CassetteLabel(STAND_INS, google.blank().id, int(discord_server.webhook.id), "")


@pytest.mark.parametrize("run", RUNS, ids=NAMES)
def test_a_run_makes_exactly_its_recorded_requests_with_no_server(run):
    assert replay(run) == 0


def test_the_cassettes_are_those_of_the_runs_and_hold_no_token():
    assert sorted(path.stem for path in CASSETTES.glob("*.yaml")) == sorted(NAMES)
    for run in RUNS:
        text = plain_text(cassette_path(run).read_text("utf-8"))
        assert not [sign for sign in ("Authorization", "assertion=", "ya29.") if sign in text]
        assert not re.search(r"/webhooks/\d+/(?!SECRET)", text)


def test_a_write_with_another_body_does_not_replay():
    undo = RUNS[-1]
    a_second_later = replace(undo, now=undo.now + timedelta(seconds=1))
    with pytest.raises(CannotOverwriteExistingCassetteException, match="batchUpdate"):
        replay(a_second_later)


def test_a_recording_in_which_a_secret_is_left_is_not_saved(label, tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "_GOOGLE_TOKEN", re.compile(b"(matches nothing)"))
    with pytest.raises(CommishError, match="would hold a secret"):
        record(SMALL, label, Environment(), tmp_path)
    assert not cassette_path(SMALL, tmp_path).exists()
