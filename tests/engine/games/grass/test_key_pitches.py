"""The count, the four key pitches and the automatic steals."""

import pytest

from engine.games.core.computer_manager import ComputerManager
from engine.model.play_kinds import PlayKind
from tests.engine.games.grass.scenes import (
    CANNON,
    FAST,
    NONE,
    SLICK,
    SLOW,
    STONE,
    GrassScene,
    columns_consulted,
    outcome_of,
)
from tests.engine.games.scenes import outcome

BALL, STRIKE, FOUL = ["BB?", "BALL"], ["K?", "STRIKE"], ["FOUL?", "FOUL"]
HELD_BALL, HELD_STRIKE = ["BB?", "HOLDS", "BALL"], ["K?", "HOLDS", "STRIKE"]
WALK, STRIKEOUT = ("walk", 0, "1", 0), ("strikeout", 1, "", 0)
FLY, FLY_OUT = "FB [8]", ("fly out", 1, "", 0)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (["BB?", "BB"], WALK),
        (["K?", "K"], STRIKEOUT),
        (["HBP?", "HBP"], ("hit by pitch", 0, "1", 0)),
        ([*BALL, "BB?"], WALK),
        ([*BALL, *STRIKE, *FOUL, "BB?"], WALK),
        ([*STRIKE, "K?"], STRIKEOUT),
        ([*STRIKE, *BALL, "K?"], STRIKEOUT),
        (["HBP?", "BALL", "HBP?", "BALL"], WALK),
        (["WP/PB?", "BB?"], WALK),
        ([*FOUL, "K?"], STRIKEOUT),
        (["SOFT? [2]", "FOUL", "K?"], STRIKEOUT),
        ([*STRIKE, *FOUL, "SOFT? [2]", "FOUL", FLY], FLY_OUT),
    ],
)
def test_the_count(script, expected):
    assert outcome_of(script) == expected


def test_each_batter_starts_with_no_count():
    scene = GrassScene()
    scene.play(*BALL, *STRIKE, FLY)
    assert outcome(scene.play(*BALL, *STRIKE, FLY)) == FLY_OUT


def test_the_count_outlasts_a_steal():
    scene = GrassScene([2])
    scene.play("K?", "GOES", "SB", send=True)
    assert outcome(scene.play("K?")) == ("strikeout", 1, "3", 0)


def test_only_forced_runners_move_on_a_hit_batter():
    assert outcome_of(["HBP?", "HBP"], [1, 3]) == ("hit by pitch", 0, "123", 0)


@pytest.mark.parametrize("roll", [111, 666])
def test_an_unusual_play_with_no_chart_is_rolled_again(roll):
    assert columns_consulted([roll, "K?", roll, "K"]) == 2 * ["PITCH? column 3"] + 2 * [
        "K? column 3"
    ]


@pytest.mark.parametrize(("check", "hurt"), [(("INJURED", "7"), {"Away SS": 7}), (("UNHURT",), {})])
def test_an_unusual_play_with_a_chart_goes_to_it_and_may_injure(check, hurt):
    scene = GrassScene()
    scene.game.batter.id = "Away SS"
    assert scene.play("HBP?", 666, "HBP + INJURY?", *check).kind is PlayKind.HIT_BY_PITCH
    assert scene.consulted[1:4] == ["HBP?", "HBP!", "INJURY? AVERAGE"]
    assert scene.game.away.hurt == hurt


@pytest.mark.parametrize(("roll", "kind"), [("WP", "wild pitch"), ("PB", "passed ball")])
def test_an_errant_pitch_with_no_count_moves_runners_and_is_a_ball(roll, kind):
    scene = GrassScene([2, 3])
    assert outcome(scene.play("WP/PB?", roll)) == (kind, 0, "3", 1)
    assert scene.play("BB?").kind is PlayKind.WALK


def test_a_blocked_pitch_with_no_count_is_only_a_ball():
    assert outcome_of(["WP/PB?", "BLOCK", "BB?"], [3]) == ("walk", 0, "13", 0)


@pytest.mark.parametrize(
    ("bases", "script", "expected", "charged"),
    [
        ([3], [*BALL, "WP/PB?", "BLOCK"], ("walk", 0, "13", 0), None),
        ([3], [*BALL, "WP/PB?", "WP"], ("walk", 0, "1", 1), PlayKind.WILD_PITCH),
        ([3], [*BALL, "WP/PB?", "PB"], ("walk", 0, "1", 1), PlayKind.PASSED_BALL),
        ([1], [*HELD_BALL, "WP/PB?", "HOLDS", "WP"], ("walk", 0, "12", 0), None),
        (
            [1],
            [*HELD_BALL, "WP/PB?", "HOLDS", "WP", "SAFE"],
            ("walk", 0, "13", 0),
            PlayKind.WILD_PITCH,
        ),
        ([1], [*HELD_BALL, "WP/PB?", "HOLDS", "WP", "OUT"], ("walk", 1, "1", 0), None),
        ([], [*BALL, "WP/PB?", "PB", "SAFE"], ("walk", 0, "2", 0), PlayKind.PASSED_BALL),
    ],
)
def test_an_errant_ball_four_is_charged_only_for_an_extra_base(bases, script, expected, charged):
    play = GrassScene(bases).play(*script, send=script[-1] in ("SAFE", "OUT"))
    assert (outcome(play), play.loose_pitch, play.rbi) == (expected, charged, 0)


@pytest.mark.parametrize(
    ("bases", "outs", "script", "expected"),
    [
        ([], 0, [*STRIKE, "WP/PB?", "WP"], ("strikeout", 0, "1", 0)),
        ([3], 1, [*BALL, *STRIKE, "WP/PB?", "PB"], ("strikeout", 0, "1", 1)),
        ([1], 1, [*HELD_STRIKE, "WP/PB?", "HOLDS", "WP"], ("strikeout", 1, "2", 0)),
        ([1], 2, [*HELD_STRIKE, "WP/PB?", "HOLDS", "WP"], ("strikeout", 0, "12", 0)),
        ([1, 2, 3], 2, [*STRIKE, "WP/PB?", "WP"], ("strikeout", 0, "123", 1)),
    ],
)
def test_a_dropped_third_strike(bases, outs, script, expected):
    play = GrassScene(bases, outs).play(*script)
    assert outcome(play) == expected
    assert play.loose_pitch


@pytest.mark.parametrize(("outs", "fielders"), [(1, ()), (2, (2, 3))])
def test_a_blocked_third_strike_needs_a_throw_if_the_batter_may_run(outs, fielders):
    play = GrassScene([1], outs).play(*HELD_STRIKE, "WP/PB?", "HOLDS", "BLOCK")
    assert (play.kind, play.outs, play.fielders) == (PlayKind.STRIKEOUT, 1, fielders)


@pytest.mark.parametrize(
    ("bases", "script", "expected"),
    [
        ([1], ["BB?", "GOES", "SB"], ("steal", 0, "2", 0)),
        ([1], ["K?", "GOES", "CS"], ("steal", 1, "", 0)),
        ([1, 3], ["K?", "GOES", "SB"], ("steal", 0, "23", 0)),
        ([1, 2], ["BB?", "GOES", "SB"], ("steal", 0, "23", 0)),
        ([1, 2], ["BB?", "GOES", "CS"], ("steal", 1, "2", 0)),
        ([1], ["HBP?", "BALL", "GOES"], ("steal", 0, "2", 0)),
        ([1], ["HBP?", "HBP"], ("hit by pitch", 0, "12", 0)),
        ([1], ["BB?", "HOLDS", "BB"], ("walk", 0, "12", 0)),
        ([1, 3], ["BB?", "BALK"], ("balk", 0, "2", 1)),
        ([2], [*HELD_BALL, "BB?", "GOES", "SB"], ("walk", 0, "13", 0)),
        ([2], [*HELD_BALL, "BB?", "GOES", "CS"], ("walk", 1, "1", 0)),
        ([1], [*HELD_STRIKE, "K?", "GOES", "SB"], ("strikeout", 1, "2", 0)),
        ([1], [*HELD_STRIKE, "K?", "GOES", "CS"], ("strikeout", 2, "", 0)),
        ([1], ["WP/PB?", "GOES", "BLOCK", "CS"], ("steal", 1, "", 0)),
    ],
)
def test_a_key_pitch_checks_for_a_steal(bases, script, expected):
    assert outcome_of(script, bases, send=True) == expected


@pytest.mark.parametrize("bases", [[3], [2, 3], [1, 2, 3]])
def test_nobody_steals_home(bases):
    assert columns_consulted(["K?", "K"], bases) == ["PITCH? column 3", "K? column 3"]


def test_a_steal_counts_the_pitch():
    scene = GrassScene([2])
    scene.play("BB?", "GOES", "SB", send=True)
    assert scene.play("BB?").kind is PlayKind.WALK


def test_a_runner_forced_by_ball_four_draws_no_throw_and_gets_no_steal():
    play = GrassScene([1]).play(*HELD_BALL, "BB?", "GOES", send=True)
    assert (outcome(play), play.steals) == (("walk", 0, "12", 0), ())


def test_a_third_out_on_strikes_leaves_no_throw_to_make():
    assert outcome_of([*HELD_STRIKE, "K?", "GOES"], [1], 2, send=True) == STRIKEOUT


@pytest.mark.parametrize(
    ("script", "bases", "charged"), [([], "2", None), (["SAFE"], "3", PlayKind.WILD_PITCH)]
)
def test_a_steal_on_a_wild_pitch_is_charged_only_for_a_further_base(script, bases, charged):
    scene = GrassScene([1])
    scene.manager.send = lambda game, runner, base, *_: base == 2 or bool(script)
    play = scene.play("WP/PB?", "GOES", "WP", *script)
    assert (outcome(play), play.loose_pitch) == (("steal", 0, bases, 0), charged)
    assert scene.game.away.order[-1].line.sb == 1


def test_a_steal_on_a_dropped_third_strike_with_two_out_still_counts():
    scene = GrassScene([1], 2)
    scene.manager.send = lambda game, runner, base, *_: (runner, base) == (1, 2)
    play = scene.play(*HELD_STRIKE, "WP/PB?", "GOES", "WP")
    assert (outcome(play), len(play.steals)) == (("strikeout", 0, "12", 0), 1)


@pytest.mark.parametrize(
    ("base", "parity", "fielders", "caught_stealing"),
    [
        (1, "even", (1, 3), 0),
        (1, "odd", (1, 3, 6), 1),
        (2, "even", (1, 6), 0),
        (2, "odd", (1, 6, 5), 1),
    ],
)
def test_an_odd_pickoff_is_a_caught_stealing(base, parity, fielders, caught_stealing):
    play = GrassScene([base], runners={base: FAST}).play("K?", ("PICKOFF", parity))
    assert (play.outs, play.fielders, len(play.steals)) == (1, fielders, caught_stealing)


@pytest.mark.parametrize(("catcher", "highest_error"), [(SLICK, 1), ({}, 3), (STONE, 5), (NONE, 6)])
@pytest.mark.parametrize("die", range(1, 7))
def test_a_catchers_throw_goes_wild_by_his_fielding(catcher, highest_error, die):
    play = GrassScene([1, 3], fielders={2: catcher}).play("K?", "GOES", "SB + E2?", die, send=True)
    expected = (("steal", 0, "3", 1), (2,)) if die <= highest_error else (("steal", 0, "23", 0), ())
    assert (outcome(play), play.errors) == expected


def test_each_base_has_its_own_charts_by_speed_and_the_catchers_arm():
    script, orders = ["K?", "GOES", "SB"], {"send": True}
    second = columns_consulted(script, [1], 0, orders, runners={1: FAST})
    assert second[1:] == ["ATTEMPT (second) FAST", "STEAL (second) column 4"]
    third = columns_consulted(script, [2], 0, orders, runners={2: SLOW}, fielders={2: CANNON})
    assert third[1:] == ["ATTEMPT (third) SLOW", "STEAL (third) column 1"]


def test_a_manager_sees_the_odds_and_may_ignore_an_attempt():
    scene = GrassScene([1])
    assert outcome(scene.play("K?", "GOES", "K")) == ("strikeout", 1, "1", 0)
    safe = [cell.code != "CS" for cell in scene.rules.charts.steal_second.rows[2].cells if cell]
    assert scene.questions("send") == [[1, 2, pytest.approx(sum(safe) / 214)]]


def test_the_trailing_runner_may_stay():
    scene = GrassScene([1, 2])
    scene.manager.send = lambda game, runner, base, *_: runner == 2
    assert outcome(scene.play("BB?", "GOES", "SB")) == ("steal", 0, "13", 0)


def test_nobody_tries_to_steal_with_a_big_lead():
    assert columns_consulted(["K?", "K"], [1], margin=5) == ["PITCH? column 3", "K? column 3"]


def test_indifference_needs_no_roll_and_is_no_steal():
    play = GrassScene([1]).play("BB?", "GOES", send=True, throw="indifference")
    assert (outcome(play), play.steals) == (("indifference", 0, "2", 0), ())


@pytest.mark.parametrize(
    ("inning", "margin", "choice"),
    [(9, -2, "indifference"), (9, -1, "lead runner"), (8, -2, "lead runner")],
)
def test_the_computer_is_indifferent_only_to_a_run_that_cannot_matter(inning, margin, choice):
    scene = GrassScene([1], inning=inning, margin=margin)
    scene.play(FLY)
    assert ComputerManager().throw(scene.game, 2, {"lead runner": 0.9, "indifference": 1}) == choice
