"""What is remembered from a game, by the official definitions."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from engine.games.core.box import BoxScore, TeamBox
from engine.games.feats import feats
from engine.model.league import Game
from engine.model.stat_lines import BattingLine, PitchingLine

GAME = Game(1, "away", "home", (0, 1))
PERFECT = PitchingLine(outs=27, bf=27)


def side(batting=None, *pitching, errors=0, left=0):
    batters = [SimpleNamespace(name="Batter", line=batting or BattingLine())]
    pitchers = [SimpleNamespace(name=f"Pitcher {n}", line=line) for n, line in enumerate(pitching)]
    return TeamBox("", 0, errors, left, [], batters, pitchers, [], {})


def found(away, home):
    return list(feats(GAME, BoxScore(away, home, None, None, None, None, [], [])))


@pytest.mark.parametrize(
    ("changes", "errors", "left", "perfect"),
    [
        ({}, 0, 0, True),
        ({"bb": 1}, 0, 0, False),  # a walk and a double play also make 27 up and 27 down
        ({"hbp": 1}, 0, 0, False),
        ({}, 1, 0, False),
        ({"bf": 28}, 0, 1, False),
    ],
)
def test_a_no_hitter_is_perfect_only_if_nobody_reached(changes, errors, left, perfect):
    home = side(BattingLine(h=1), replace(PERFECT, **changes), errors=errors)
    [event] = found(side(left=left), home)
    assert (event.kind, event.team, event.perfect) == ("no_hitter", "home", perfect)


def test_a_no_hitter_may_be_shared_but_needs_nine_innings():
    shared = side(BattingLine(h=1), PitchingLine(outs=20, so=7), PitchingLine(outs=7, so=2))
    [event] = found(side(), shared)
    assert (event.pitchers, event.line.so) == (("Pitcher 0", "Pitcher 1"), 9)
    assert found(side(BattingLine(h=1), PitchingLine(outs=24)), side()) == []


@pytest.mark.parametrize(
    ("batting", "strikeouts", "told"),
    [
        (BattingLine(h=4, doubles=1, triples=1, hr=1), 0, [("cycle", 4)]),
        (BattingLine(h=4, doubles=2, triples=1, hr=1), 0, []),
        (BattingLine(h=3, hr=3), 15, [("homers", 3), ("strikeouts", 15)]),
        (BattingLine(h=3, hr=2), 14, []),
    ],
)
def test_big_games(batting, strikeouts, told):
    events = found(side(BattingLine(h=1)), side(batting, PitchingLine(so=strikeouts)))
    assert [(event.feat, event.count) for event in events] == told
