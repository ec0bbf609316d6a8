"""What is remembered from a game, by the official definitions."""

from dataclasses import replace

import pytest

from engine.games.feats import find_feats
from engine.model.box_scores import BatterEntry, PitcherEntry, TeamBox
from engine.model.league import Game
from engine.model.stat_lines import BattingLine, PitchingLine

GAME = Game(1, "away", "home", (0, 1))
PERFECT = PitchingLine(outs=27, bf=27)


def team_box(batting=None, *pitching, errors=0, left=0):
    batting = batting or BattingLine()
    batters = [BatterEntry("Batter", "C", batting)]
    pitchers = [PitcherEntry(f"Pitcher {n}", line) for n, line in enumerate(pitching)]
    return TeamBox("", "", (), batting.h, errors, left, batters, pitchers)


def feats_of(away, home):
    return list(find_feats(GAME, away, home, walk_off=None))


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
    home = team_box(BattingLine(h=1), replace(PERFECT, **changes), errors=errors)
    [event] = feats_of(team_box(left=left), home)
    assert (event.kind, event.team, event.perfect) == ("no_hitter", "home", perfect)


def test_a_no_hitter_may_be_shared_but_needs_nine_innings():
    shared = team_box(BattingLine(h=1), PitchingLine(outs=20, so=7), PitchingLine(outs=7, so=2))
    [event] = feats_of(team_box(), shared)
    assert (event.pitchers, event.line.so) == (("Pitcher 0", "Pitcher 1"), 9)
    assert feats_of(team_box(BattingLine(h=1), PitchingLine(outs=24)), team_box()) == []


@pytest.mark.parametrize(
    ("batting", "strikeouts", "expected"),
    [
        (BattingLine(h=4, doubles=1, triples=1, hr=1), 0, [("cycle", 4)]),
        (BattingLine(h=4, doubles=2, triples=1, hr=1), 0, []),
        (BattingLine(h=3, hr=3), 15, [("homers", 3), ("strikeouts", 15)]),
        (BattingLine(h=3, hr=2), 14, []),
    ],
)
def test_big_games(batting, strikeouts, expected):
    events = feats_of(team_box(BattingLine(h=1)), team_box(batting, PitchingLine(so=strikeouts)))
    assert [(event.feat, event.count) for event in events] == expected
