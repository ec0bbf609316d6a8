"""A phase is its module, its wording and one line. This adds one to a copy of the source."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

MODULE = '''
"""The All-Star Game."""

from dataclasses import dataclass

from engine.events import PlayerEvent
from engine.step_context import Stage, StepContext


@dataclass(slots=True, kw_only=True)
class AllStarMvp(PlayerEvent):
    kind = "all_star_mvp"
    hits: int


def _name_mvp(ctx: StepContext) -> None:
    team = ctx.teams[0]
    ctx.report(AllStarMvp(team=team.id, player=ctx.snapshot_of(team.roster["SS"]), hits=4))


STAGES = (Stage(_name_mvp),)
'''
WORDING = """
[step.all-star]
name = "the All-Star Game"
dateline = "{year} All-Star Game"

[all_star_mvp]
headlines = ["{player} has {hits} hits in the All-Star Game"]
"""
COMMANDS = """
import json
from typer.testing import CliRunner
from bot.cli.app import app
lines = "new a.xlsx --teams 2 --games 4", "advance a.xlsx --until all-star --json", "undo a.xlsx"
results = [CliRunner().invoke(app, line, catch_exceptions=False) for line in lines]
assert not any(each.exit_code for each in results), [each.output for each in results]
print(json.dumps([each.stdout for each in results]))
"""
HALF = '    HALF = "half"\n'


@pytest.fixture
def changed_copy(tmp_path):
    for package in ("bot", "config", "engine", "sheets"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "engine/phases/all_star.py").write_text(MODULE)
    (tmp_path / "config/news/all_star.toml").write_text(WORDING)
    steps = tmp_path / "config/steps.py"
    steps.write_text(steps.read_text().replace(HALF, f'{HALF}    ALL_STAR = "all-star"\n'))
    return tmp_path


def test_it_runs_in_its_place_makes_news_and_can_be_undone(changed_copy):
    env = os.environ | {"PYTHONPATH": str(changed_copy)}
    output = subprocess.check_output([sys.executable, "-c", COMMANDS], env=env, text=True)
    _, played, undone = json.loads(output)
    *_, half, all_star = json.loads(played)["steps"]
    assert (half["name"], all_star["name"]) == ("half", "all-star")
    player = all_star["events"][0]["player"]["name"]
    assert all_star["headlines"] == [f"{player} has 4 hits in the All-Star Game"]
    assert "Next: the Prospect Pipeline" in undone
