"""Holding runners and injuries as printed, and the derived at-bat in front of them."""

from dataclasses import replace

import pytest

from engine.games.strat.readings import DOT, INJURY, CardReading
from engine.model.grades import Grade
from engine.model.play_kinds import PlayKind
from testing.rosters import plain_roster
from tests.engine.games.scenes import outcome
from tests.engine.games.strat.scenes import StratScene, final_bases

NO_ERROR = 100  # on the error roll
HASH_ROLL = 5  # gbB# at range 3


def with_pitcher_cell(scene, *cell):
    """Fill the pitcher's card with one cell, and return the scene."""
    pitcher = scene.game.home.fielders[1]
    pitcher.card = replace(pitcher.card, pitching=(cell,) * 108)
    return scene


def test_the_first_die_picks_the_card():
    scene = with_pitcher_cell(StratScene(), CardReading("WALK"))
    assert scene.play(411).kind is PlayKind.WALK
    assert scene.play(234).kind is PlayKind.STRIKEOUT


def test_the_trace_gives_the_column_and_row():
    scene = with_pitcher_cell(StratScene(), CardReading("gbB", 6, "+"))
    scene.play(546)
    assert str(scene.game.events[-1].rolls[-1]) == "pitcher's card [5-10]: gbB(SS)+"


def test_a_d20_settles_a_split_cell():
    scene = with_pitcher_cell(
        StratScene(), *[CardReading("TRIPLE")] * 3, *[CardReading("popout", 4)] * 17
    )
    assert [scene.play(666, face).kind for face in (3, 4)] == [PlayKind.TRIPLE, PlayKind.POP_OUT]


@pytest.mark.parametrize(("power", "result"), [(Grade.D, "3 1"), (Grade.C, "H H")])
def test_a_weak_batter_cannot_homer_off_the_pitchers_card(power, result):
    scene = with_pitcher_cell(StratScene([1], batter={"power": power}), CardReading("HOMERUN"))
    assert final_bases(scene.play(534)) == result
    assert final_bases(StratScene(batter={"power": power}).bat("HOMERUN")) == "H"


def test_a_wild_pitch_needs_a_runner():
    assert outcome(StratScene([3, 1]).bat("wild pitch")) == ("wild pitch", 0, "2", 1)
    assert (
        with_pitcher_cell(StratScene(), CardReading("WALK")).bat("wild pitch", 411).kind
        is PlayKind.WALK
    )


@pytest.mark.parametrize(
    ("base", "bats", "responsible"),
    [
        (1, "L", {3, 6}), (1, "R", {3, 4}), (2, "L", {6}), (2, "R", {4}), (3, "L", {5}),
        (3, "R", {5}), (1, "S", {3, 6}),
    ],
)  # fmt: skip
def test_a_hash_gets_past_whoever_holds_the_runner(base, bats, responsible):
    for fielder in (1, 3, 4, 5, 6):
        through = fielder in responsible
        faces = (HASH_ROLL,) if through else (HASH_ROLL, NO_ERROR)
        play = StratScene([base], batter={"bats": bats}).bat(f"X({fielder})", *faces, holds=True)
        assert play.hit == through
        assert not through or play.base_of(base) == min(base + 2, 4)


def test_a_hash_is_an_out_when_nobody_is_held():
    assert final_bases(StratScene([1]).bat("X(3)", HASH_ROLL, NO_ERROR)) == "x2 1"


def test_range_suffers_only_when_holding_and_playing_in():
    """A 7 is gbA at range 3, and gbB# at range 4."""
    assert not StratScene([1]).bat("X(3)", 7, NO_ERROR, holds=True).hit
    assert not StratScene([1]).bat("X(3)", 7, NO_ERROR, infield="in").hit
    assert StratScene([1]).bat("X(3)", 7, holds=True, infield="in").hit
    assert not StratScene([1]).bat("X(4)", 7, NO_ERROR, holds=True, infield="corners in").hit


def test_a_hash_gets_past_a_fielder_who_plays_in():
    assert final_bases(StratScene([3]).bat("X(6)", HASH_ROLL, infield="in")) == "H 1"


def test_a_fielder_out_of_position_loses_range():
    assert not StratScene().bat("X(6)", 5, NO_ERROR).hit
    assert StratScene(fielders={6: {"position": "1B"}}).bat("X(6)", 5, NO_ERROR).hit


@pytest.mark.parametrize(
    ("reading", "face", "kind", "result"),
    [("X(6)", 10, "error", "2 1"), ("X(8)", 20, "error", "3 2"), ("X(6)", 1, "single", "3 2")],
)
def test_an_x_chance_may_be_an_error(reading, face, kind, result):
    play = StratScene([1]).bat(reading, face, 1)
    assert (play.kind, final_bases(play), len(play.errors)) == (kind, result, 1)


def test_a_dropped_deep_fly_is_still_a_sacrifice():
    assert StratScene([3]).bat("X(8)", 10, 1).batting == ("sf",)


def test_a_passed_ball_needs_a_runner():
    assert outcome(StratScene([2]).bat("X(2)", 1)) == ("passed ball", 0, "3", 0)
    assert StratScene().bat("X(2)", 1, NO_ERROR).kind is PlayKind.FOUL_OUT


@pytest.mark.parametrize(("face", "hurt"), [(1, False), (2, False), (3, True), (20, True)])
def test_an_injury_of_three_or_more_ends_a_players_game(face, hurt):
    scene = StratScene()
    batter = scene.game.batter
    assert scene.bat(CardReading("HBP", 0, INJURY), face).kind is PlayKind.HIT_BY_PITCH
    assert (scene.game.runners[1] is not batter) == hurt
    assert scene.bat(CardReading("lineout", 1, INJURY), face).kind is PlayKind.LINE_OUT
    assert len(scene.game.home.pitchers) == 1 + hurt
    assert len(scene.game.away.hurt) == len(scene.game.home.hurt) == hurt


@pytest.mark.parametrize(
    ("bases", "tactic", "held", "safe_to", "safe", "caught"),
    [
        ([1], "steal", False, 16, "2", ""),
        ([1], "steal", True, 14, "2", ""),
        ([2], "steal", False, 15, "3", ""),
        ([2, 1], "double steal", False, 15, "23", "2"),
        ([3], "steal home", True, 3, "", ""),
    ],
)
def test_a_steal_is_safe_up_to_its_stated_odds(bases, tactic, held, safe_to, safe, caught):
    for face, outs, after in ((safe_to, 0, safe), (safe_to + 1, 1, caught)):
        assert outcome(StratScene(bases).play(face, offense=tactic, holds=held))[1:3] == (
            outs,
            after,
        )
    scene = StratScene(bases)
    scene.bat("strikeout", holds=held)
    assert scene.game.umpire.chance(tactic) == safe_to / 20


def test_the_battery_makes_a_steal_harder():
    scene = StratScene([1], pitcher={"hold": Grade.A_PLUS}, fielders={2: {"arm": Grade.A_PLUS}})
    assert scene.play(12, offense="steal").outs == 1


@pytest.mark.parametrize(
    ("base", "face", "depth", "result"),
    [
        (1, 2, "back", "1 x1"), (1, 4, "back", "x2 1"), (1, 5, "back", "2 x1"),
        (1, 19, "back", "2 1"), (1, 7, "corners in", "x2 1"),
        (3, 4, "back", "x3 x1"), (3, 6, "back", "xH 1"), (3, 7, "back", "H x1"),
    ],
)  # fmt: skip
def test_bunts_are_harder_on_a_squeeze_or_with_the_corners_in(base, face, depth, result):
    tactic = "squeeze" if base == 3 else "bunt"
    assert final_bases(StratScene([base]).play(face, offense=tactic, infield=depth)) == result


def test_the_odds_of_a_bunt_allow_for_the_batter():
    scene = StratScene([1], batter={"bunting": Grade.F})
    assert scene.game.umpire.chance("bunt") == 0.65


@pytest.mark.parametrize(("outs", "condition"), [(14, "fresh"), (15, "tiring")])
def test_three_baserunners_tire_a_pitcher_from_the_inning_of_his_stamina(outs, condition):
    scene = StratScene()
    pitcher = scene.game.home.pitcher
    pitcher.line.outs = outs
    scene.bat("WALK")
    scene.bat("SINGLE*")
    assert pitcher.condition == "fresh"
    scene.bat("HOMERUN")
    assert pitcher.condition == condition
    assert scene.bat(CardReading("flyC", 8, DOT)).hit == (condition == "tiring")


@pytest.mark.parametrize(("outs", "condition"), [(21, "fresh"), (24, "spent")])
def test_a_pitcher_is_spent_three_innings_past_his_stamina(outs, condition):
    scene = StratScene()
    scene.game.home.pitcher.line.outs = outs
    scene.bat("strikeout")
    assert scene.game.home.pitcher.condition == condition


def test_a_pitcher_short_of_rest_starts_tired():
    home = replace(plain_roster("Home"), other_starters=(), rest={"Home SP1": (0, 5, 1, 0)})
    assert StratScene(home=home, day=2).bat(CardReading("flyC", 8, DOT)).hit
