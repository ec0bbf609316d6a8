"""Each batted-ball result, CLOSE?, RISK, the fences and the strategies."""

from dataclasses import replace

import pytest

from engine.games.grass.charts import LOCATIONS, GrassPark
from engine.games.grass.park import ParkConditions
from engine.games.registry import rule_set
from engine.model.grades import Grade
from engine.model.teams import BallparkQuality
from testing.rosters import plain_roster
from tests.engine.games.grass.scenes import (
    CANNON,
    FAST,
    NONE,
    SLICK,
    SLOW,
    STONE,
    WEAK,
    GrassScene,
    columns_consulted,
    outcome_of,
    wind_chart,
)
from tests.engine.games.scenes import outcome

SOFT, DRIBBLER, HARD, LINE = "SOFT? [6]", "SOFT? [2]", "HARD? [6/8]", "LINE? [4/9]"
FLARE, DRIVE, FLY = "FLARE? [8]", "DRIVE? [8/CF]", "FLY? [7/LF]"
LOADED = [1, 2, 3]


@pytest.mark.parametrize(
    ("script", "bases", "outs", "expected", "errors"),
    [
        (["POP", "OUT [4]"], LOADED, 0, ("pop out", 1, "123", 0), ()),
        (["FOUL?", "FOUL OUT [3]"], LOADED, 0, ("foul out", 1, "123", 0), ()),
        ([SOFT, "E"], [1, 3], 0, ("error", 0, "12", 1), (6,)),
        ([SOFT, "SOFT GB"], [1, 3], 0, ("ground ball", 1, "2", 1), ()),
        ([SOFT, "SINGLE"], [2], 2, ("single", 0, "13", 0), ()),
        ([DRIBBLER, "E2 ADV 2"], [1, 2], 0, ("error", 0, "23", 1), (2,)),
        ([DRIBBLER, "E2 ADV 1"], [2], 0, ("error", 0, "13", 0), (2,)),
        ([DRIBBLER, "SOFT GB"], [1], 0, ("ground ball", 1, "2", 0), ()),
        ([DRIBBLER, "CLOSE?", "SAFE"], [], 0, ("single", 0, "1", 0), ()),
        (["GB [5]"], [], 0, ("ground ball", 1, "", 0), ()),
        (["GB [5]"], LOADED, 2, ("ground ball", 1, "", 0), ()),
        ([HARD, "E + RISK"], [2], 0, ("error", 0, "13", 0), (6,)),
        ([HARD, "HARD GB"], [], 0, ("ground ball", 1, "", 0), ()),
        ([HARD, "SINGLE+"], [1, 3], 0, ("single", 0, "12", 1), ()),
        ([LINE, "OUT"], LOADED, 0, ("line out", 1, "123", 0), ()),
        ([LINE, "SINGLE+"], [1, 2], 2, ("single", 0, "13", 1), ()),
        ([FLARE, "E"], [2], 0, ("error", 0, "13", 0), (8,)),
        ([FLARE, "1B + E"], [1, 2], 0, ("single", 0, "23", 1), (8,)),
        ([FLARE, "SHORT FB"], LOADED, 0, ("fly out", 1, "123", 0), ()),
        ([FLARE, "SINGLE"], [1, 2], 1, ("single", 0, "123", 0), ()),
        ([FLARE, "SINGLE"], [1, 2], 2, ("single", 0, "13", 1), ()),
        ([FLARE, "1B + RISK"], [1, 2], 0, ("single", 0, "13", 1), ()),
        ([FLARE, "DOUBLE"], [1], 1, ("double", 0, "23", 0), ()),
        ([FLARE, "DOUBLE"], [1], 2, ("double", 0, "2", 1), ()),
        (["FB [9]"], LOADED, 0, ("fly out", 1, "123", 0), ()),
        ([DRIVE, "E"], [1, 2], 0, ("error", 0, "23", 1), (8,)),
        ([DRIVE, "2B + E"], LOADED, 0, ("double", 0, "3", 3), (8,)),
        ([DRIVE, "DEEP FB"], LOADED, 0, ("fly out", 1, "13", 1), ()),
        ([DRIVE, "DEEP FB"], LOADED, 2, ("fly out", 1, "", 0), ()),
        ([DRIVE, "DOUBLE"], [1, 2], 2, ("double", 0, "23", 1), ()),
        ([DRIVE, "2B + RISK"], [1], 0, ("double", 0, "2", 1), ()),
        ([DRIVE, "TRIPLE"], LOADED, 0, ("triple", 0, "3", 3), ()),
    ],
)
def test_each_result_when_nobody_takes_a_risk(script, bases, outs, expected, errors):
    play = GrassScene(bases, outs).play(*script)
    assert (outcome(play), play.errors) == (expected, errors)


@pytest.mark.parametrize(
    ("script", "bases", "offers"),
    [
        ([HARD, "E + RISK"], [2], [(2, 4), (0, 2)]),
        ([FLARE, "E"], [1], [(1, 3)]),
        ([FLARE, "1B + E"], [1], [(1, 4)]),
        ([FLARE, "1B + E"], [2], []),
        ([FLARE, "1B + RISK"], [1], [(0, 2)]),
        ([FLARE, "SHORT FB"], [3], []),
        (["FB [9]"], [1, 3], [(3, 4)]),
        (["FB [9]"], [2], []),
        ([DRIVE, "E"], [], [(0, 3)]),
        ([DRIVE, "DEEP FB"], [1, 2], [(1, 2)]),
        ([DRIVE, "DOUBLE"], [1], [(1, 4)]),
        ([DRIVE, "2B + RISK"], [1], [(0, 3)]),
        ([LINE, "SINGLE+"], [1], [(1, 3)]),
        ([LINE, "SINGLE+"], [1, 2], [(2, 4)]),
        (["LINE? [5/7]", "SINGLE+"], [1], []),
    ],
)
def test_who_may_take_a_risk(script, bases, offers):
    scene = GrassScene(bases)
    scene.play(*script)
    assert [(runner, base) for runner, base, _ in scene.questions("send")] == offers


@pytest.mark.parametrize(
    ("roll", "expected"),
    [
        ("SAFE", (0, "12", 1)), ("SAFE + 1", (0, "23", 1)), ("OUT", (1, "12", 0)),
        ("OUT + 1", (1, "23", 0)),
    ],
)  # fmt: skip
def test_the_risk_chart(roll, expected):
    assert outcome_of([LINE, "SINGLE+", roll], [1, 2], send=True)[1:] == expected


def test_a_runner_at_third_stays_when_the_others_take_a_base_on_the_throw():
    script = [FLARE, "1B + RISK", "SAFE + 1"]
    assert outcome_of(script, [1], send=True) == ("single", 0, "23", 0)


@pytest.mark.parametrize(("thrower", "highest_error"), [(SLICK, 1), ({}, 3), (STONE, 5), (NONE, 6)])
@pytest.mark.parametrize("die", range(1, 7))
def test_a_throw_goes_wild_by_the_throwers_fielding(thrower, highest_error, die):
    play = GrassScene([1], fielders={9: thrower}).play(LINE, "SINGLE+", "ERROR?", die, send=True)
    expected = (
        (("single", 0, "2", 1), (9,)) if die <= highest_error else (("single", 0, "13", 0), ())
    )
    assert (outcome(play), play.errors) == expected


def test_the_outfielder_throws_on_a_ball_through_the_infield():
    scene = GrassScene([2], runners={2: FAST}, fielders={6: CANNON, 8: WEAK})
    play = scene.play(HARD, "E + RISK", "OUT", send=True)
    assert (scene.consulted[-1], play.fielders) == ("RISK column 5", (6, 8, 2))


def test_a_runner_who_scores_on_a_routine_fly_makes_it_a_sacrifice():
    play = GrassScene([3]).play("FB [9]", "SAFE", send=True)
    assert (play.batting, play.rbi) == (("sf",), 1)


@pytest.mark.parametrize(
    ("glove", "word"), [(SLICK, "SLICK"), ({}, "AVERAGE"), (STONE, "STONE"), (NONE, "NONE")]
)
@pytest.mark.parametrize(
    ("ball", "fielder", "chart", "roll"),
    [
        (SOFT, 6, "SOFT?", "E"), (DRIBBLER, 2, "SOFT? (catcher)", "SOFT GB"),
        (HARD, 6, "HARD?", "HARD GB"), (LINE, 4, "LINE?", "OUT"), (FLARE, 8, "FLARE?", "SINGLE"),
        (DRIVE, 8, "DRIVE?", "TRIPLE"),
    ],
)  # fmt: skip
def test_the_fielder_picks_the_column(glove, word, ball, fielder, chart, roll):
    assert columns_consulted([ball, roll], fielders={fielder: glove})[1] == f"{chart} {word}"


@pytest.mark.parametrize(
    ("fielder", "setup", "column"),
    [
        (6, {}, 3), (5, {}, 4), (4, {}, 2), (3, {}, 1), (1, {}, 3), (6, {"batter": FAST}, 4),
        (6, {"fielders": {6: CANNON}}, 2), (3, {"batter": SLOW}, 1),
    ],
)  # fmt: skip
def test_a_close_play_at_first_goes_by_the_length_of_the_throw(fielder, setup, column):
    script = [f"SOFT? [{fielder}]", "CLOSE?", "OUT"]
    assert columns_consulted(script, **setup)[-1] == f"CLOSE? column {column}"


def test_a_close_play_at_another_base_ignores_the_length_of_the_throw():
    script = ["HARD? [5/7]", "HARD GB", "OUT"]
    assert columns_consulted(script, [3], 0, {"send": True})[-1] == "CLOSE? column 3"


@pytest.mark.parametrize("ball", [SOFT, HARD])
@pytest.mark.parametrize(
    ("first", "second", "expected", "errors"),
    [
        ("CLOSE?", "OUT", ("ground ball", 1, "2", 0), ()),
        ("CLOSE?", "SAFE", ("single", 0, "12", 0), ()),
        ("CLOSE?", ("E", "even"), ("error", 0, "12", 0), (6,)),
        ("CLOSE?", ("E", "odd"), ("error", 0, "23", 0), (6,)),
        ("BOBBLE?", "OUT", ("ground ball", 1, "2", 0), ()),
        ("BOBBLE?", "SAFE", ("error", 0, "12", 0), (6,)),
        ("BOBBLE?", ("E", "even"), ("error", 0, "12", 0), (6,)),
        ("BOBBLE?", ("E", "odd"), ("error", 0, "23", 0), (6, 6)),
    ],
)
def test_the_official_scoring_of_a_close_play(ball, first, second, expected, errors):
    play = GrassScene([1]).play(ball, first, second)
    assert (outcome(play), play.errors) == (expected, errors)


@pytest.mark.parametrize(
    ("script", "bases", "orders", "expected"),
    [
        ([HARD, "HARD GB"], [1, 3], {}, (2, "", 1)),
        (["GB [6]", "OUT"], [1], {}, (2, "", 0)),
        (["GB [6]", "SAFE"], [1], {}, (1, "1", 0)),
        (["GB [6]", ("E", "even")], [1], {}, (1, "1", 0)),
        (["GB [6]", ("E", "odd")], [1], {}, (1, "2", 0)),
        (["GB [6]"], [2], {}, (1, "2", 0)),
        (["GB [4]"], [2], {}, (1, "3", 0)),
        (["GB [6]"], [3], {}, (1, "", 1)),
        ([HARD, "HARD GB"], [3], {}, (1, "3", 0)),
        ([HARD, "HARD GB", "OUT"], [3], {"send": True}, (1, "1", 0)),
        ([HARD, "HARD GB", "SAFE"], [3], {"send": True}, (0, "1", 1)),
        ([HARD, "HARD GB"], [3], {"send": True, "throw": "concede"}, (1, "", 1)),
        (["GB [6]", "GB"], [3], {"infield": "in"}, (1, "3", 0)),
        (["GB [6]", "SINGLE"], [3], {"infield": "in"}, (0, "1", 1)),
        (["GB [6]", "GB"], LOADED, {"infield": "in"}, (1, "123", 0)),
        ([HARD, "HARD GB"], LOADED, {"infield": "in"}, (2, "23", 0)),
    ],
)
def test_fielded_ground_balls(script, bases, orders, expected):
    assert outcome_of(script, bases, **orders)[1:] == expected


@pytest.mark.parametrize(
    ("alignment", "drawn_in"),
    [
        ("back", ""), ("corners in", "35"), ("in", "3456"), ("first baseman in", "3"),
        ("third baseman in", "5"), ("middle in", "46"),
    ],
)  # fmt: skip
def test_only_a_fielder_who_is_in_uses_the_special_charts(alignment, drawn_in):
    for fielder, behind in zip("3456", "9977", strict=True):
        chart = " (in) AVERAGE" if fielder in drawn_in else " AVERAGE"
        for kind, place, roll in (
            ("SOFT?", fielder, "E"),
            ("HARD?", f"{fielder}/{behind}", "SINGLE+"),
        ):
            script = [f"{kind} [{place}]", roll]
            assert columns_consulted(script, [3], 0, {"infield": alignment})[1] == kind + chart


def test_the_infield_is_set_before_the_offense_chooses():
    scene = GrassScene([1])
    scene.play("FB [8]")
    assert [topic for topic, *_ in scene.manager.asked] == ["infield", "offense"]


@pytest.mark.parametrize(
    ("bases", "allowed"), [([1], True), ([1, 3], True), ([], False), ([2], False), ([1, 2], False)]
)
def test_the_hit_and_run_needs_first_or_first_and_third(bases, allowed):
    scene = GrassScene(bases)
    scene.play("POP", "OUT [4]")
    assert ("hit and run" in scene.questions("offense")[0][0]) is allowed


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (["GB [6]"], ("ground ball", 1, "2", 0)),
        ([HARD, "HARD GB"], ("ground ball", 1, "1", 0)),
        ([HARD, "SINGLE+"], ("single", 0, "13", 0)),
        ([FLARE, "SINGLE"], ("single", 0, "13", 0)),
        ([DRIVE, "DOUBLE"], ("double", 0, "2", 1)),
        ([LINE, "OUT"], ("line out", 2, "", 0)),
        (["K?", "CS"], ("steal", 1, "", 0)),
        (["FOUL?", "FOUL"], ("no play", 0, "1", 0)),
    ],
)
def test_the_hit_and_run(script, expected):
    assert outcome_of(script, [1], offense="hit and run") == expected


@pytest.mark.parametrize("outs", range(3))
@pytest.mark.parametrize("bases", [[], [1], [2], [3], LOADED])
def test_a_batter_may_bunt_at_any_time(bases, outs):
    scene = GrassScene(bases, outs)
    scene.play("POP", "OUT [4]")
    assert {"bunt", "squeeze", "bunt for a hit"} & set(scene.questions("offense")[0][0])


@pytest.mark.parametrize(
    ("script", "bases", "orders", "expected", "sacrifice"),
    [
        (["SOFT? [1]", "SOFT GB"], [1], {"offense": "bunt"}, ("bunt", 1, "2", 0), True),
        (["SOFT? [1]", "E"], [1], {"offense": "bunt"}, ("error", 0, "12", 0), True),
        (["LEAD OUT [1]"], [1, 2], {"offense": "bunt"}, ("bunt", 1, "12", 0), False),
        (
            ["SOFT? [5]", "SOFT GB", "OUT"],
            [2],
            {"offense": "bunt", "infield": "corners in"},
            ("bunt", 1, "1", 0),
            False,
        ),
        (["SOFT? [3]", "SOFT GB"], [3], {"offense": "squeeze"}, ("bunt", 1, "", 1), True),
        (["POP OUT [2]"], [3], {"offense": "squeeze"}, ("pop out", 2, "", 0), False),
        (["CLOSE? [5]", "SAFE"], [], {"offense": "bunt for a hit"}, ("single", 0, "1", 0), False),
        (["LEAD OUT [1]"], [], {"offense": "bunt for a hit"}, ("bunt", 1, "", 0), False),
    ],
)
def test_bunts(script, bases, orders, expected, sacrifice):
    play = GrassScene(bases).play(*script, **orders)
    assert (outcome(play), "sh" in play.batting) == (expected, sacrifice)


@pytest.mark.parametrize("second", [["FOUL"], [DRIBBLER, "FOUL"]])
def test_a_foul_bunt_with_a_strike_is_a_strikeout(second):
    scene = GrassScene([1])
    assert scene.play("FOUL", offense="bunt").note == "strike"
    assert scene.play("BALL", offense="bunt").note == "ball"
    assert outcome(scene.play(*second, offense="bunt")) == ("strikeout", 1, "1", 0)


@pytest.mark.parametrize(
    ("grade", "word"), [(Grade.A, "ADEPT"), (Grade.B, "AVERAGE"), (Grade.F, "STAB")]
)
def test_bunting_picks_the_column(grade, word):
    orders = {"offense": "bunt"}
    assert columns_consulted(["FOUL"], [1], 0, orders, batter={"bunting": grade}) == [
        f"BUNT {word}"
    ]


def _park_chart(fence, carry):
    walls = f"fences = {[fence] * 5}\nheights = {[8] * 5}"
    return f'[[parks.rows]]\n{walls}\ncarry = {carry}\nfoul_ground = "SMALL"\n' * 5


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (["345"], ("fly out", 1, "23", 0)),
        (["350", 141], ("home run", 0, "", 3)),
        (["350", 136], ("fly out", 1, "3", 1)),
        (["360"], ("home run", 0, "", 3)),
    ],
)
def test_a_long_fly_against_a_350_foot_fence(script, expected):
    assert outcome_of([FLY, *script], [2, 3]) == expected


def test_the_same_ball_stays_in_a_deeper_part_of_the_park():
    assert outcome_of(["FLY? [8/CF]", "395"], [2, 3]) == ("fly out", 1, "3", 1)


def test_only_a_ball_less_than_nine_feet_over_can_be_caught():
    rules = rule_set("grass", wind_chart() + _park_chart(341, carry=4))
    assert GrassScene(rules=rules).play(FLY, "345", 112).note == "robbed"
    rules = rule_set("grass", wind_chart() + _park_chart(341, carry=5))
    assert GrassScene(rules=rules).play(FLY, "345").kind == "home run"


@pytest.mark.parametrize(
    ("ball", "feet", "fielders", "kind"),
    [
        (FLY, "350", {7: SLICK}, "fly out"),
        (FLY, "350", {7: STONE}, "home run"),
        ("FLY? [9/RF]", "350", {9: SLICK}, "home run"),
    ],
)
def test_a_robbery_goes_by_the_fielder_and_the_height_of_the_fence(ball, feet, fielders, kind):
    assert GrassScene(fielders=fielders).play(ball, feet, 166).kind == kind


@pytest.mark.parametrize(
    ("wind", "feet"),
    [
        ("out to left", 360), ("right to left", 350), ("out to center", 350), ("in from left", 300),
        ("left to right", 310), ("in from center", 310), ("out to right", 330),
        ("in from right", 330),
    ],
)  # fmt: skip
def test_the_wind_example(wind, feet):
    park = GrassPark(fences=[330] * 5, heights=[8] * 5, carry=0, foul_ground="AVERAGE")
    assert ParkConditions(park, wind, 10).distance(330, LOCATIONS.index("LF")) == feet


def test_the_days_wind_blows_a_ball_out():
    rules = rule_set("grass", wind_chart("out to left", 10))
    assert GrassScene(rules=rules).play(FLY, "330").kind == "home run"


@pytest.mark.parametrize(
    ("quality", "script", "kind", "foul_ground"),
    [
        (BallparkQuality.PITCHERS, ["355"], "fly out", "LARGE"),
        (BallparkQuality.NEUTRAL, ["355", 666], "home run", "AVERAGE"),
        (BallparkQuality.HITTERS, ["345", 666], "home run", "SMALL"),
    ],
)
def test_the_home_teams_ballpark_quality_sets_the_park(quality, script, kind, foul_ground):
    scene = GrassScene(home=replace(plain_roster("Home"), ballpark=quality))
    assert scene.play("FOUL?", "FOUL", FLY, *script).kind == kind
    assert scene.consulted[1] == f"FOUL? {foul_ground}"
