"""Deadball's sheet, line by line. Unless changed, the target is 26 and there is no pitch die."""

from functools import partial

import pytest

from engine.games.core.profiles import PlayerProfile
from engine.games.registry import rule_set
from engine.model.deadball_ratings import DeadballRatings
from engine.model.grades import Grade, HrControl
from tests.engine.games.scenes import Scene, outcome

RULES = rule_set("deadball")
scene = partial(Scene, RULES)

C_PLUS, C_MINUS = {"strikeouts": -1, "bunting": Grade.A}, {"strikeouts": 1, "walks": -1}
S_PLUS, S_MINUS = {"speed": Grade.A}, {"speed": Grade.D}
D_PLUS, D_MINUS = {"defense": Grade.A}, {"defense": Grade.D}
K_PLUS = {"strikeouts": 1, "grade": Grade.B_PLUS}  # with a d4
GB_PLUS, CN_PLUS = {"hr_control": HrControl.TOUGH}, {"walks": -1}
HIT, WALK, STRIKEOUT, FLY = 20, 28, 40, 48


def result(*faces, tactic="swing", **setup):
    return outcome(scene(**setup).play(*faces, offense=tactic))


@pytest.mark.parametrize(
    ("low", "high", "die"),
    [
        (0, 1.25, 20), (1.26, 1.99, 12), (2, 2.49, 8), (2.5, 2.99, 6), (3, 3.49, 4), (3.5, 3.99, 0),
        (4, 4.49, -4), (4.5, 4.99, -6), (5, 5.49, -8), (5.5, 5.99, -12), (6, 27, -20),
    ],
)  # fmt: skip
def test_era_gives_the_pitch_die(low, high, die):
    dice = RULES.charts.pitch_dice
    assert [dice.levels[dice.level_for(era)].die for era in (low, high)] == [die, die]


def test_the_pitch_die_is_added_or_taken_away():
    assert result(24, 3, pitcher={"grade": Grade.B_PLUS})[0] == "walk"
    assert result(29, 3, 10, pitcher={"grade": Grade.C})[0] == "single"


@pytest.mark.parametrize(
    ("faces", "kind"),
    [
        ((5, 1), "double"), ((6, 1), "single"), ((26, 1), "single"), ((27,), "walk"),
        ((31,), "walk"), ((32, 3), "error"), ((36, 1), "error"), ((36, 4), "ground ball"),
        ((37,), "fly out"), ((100,), "strikeout"),
    ],
)  # fmt: skip
def test_swing_result_bands(faces, kind):
    assert result(*faces)[0] == kind


@pytest.mark.parametrize(
    ("faces", "kind"),
    [
        ((30, 1), "single"), ((31,), "walk"), ((38,), "walk"), ((39, 1), "error"),
        ((43, 1), "error"), ((44,), "ground ball"),
    ],
)  # fmt: skip
def test_an_on_base_target_ends_the_walks_and_the_possible_errors_follow(faces, kind):
    assert result(*faces, batter={"deadball": DeadballRatings(30, 38)})[0] == kind


def test_swing_scores_off_either_end_of_the_table():
    assert result(1, 8, 1, pitcher={"grade": Grade.F})[0] == "double"
    assert result(100, 4, pitcher={"grade": Grade.A_PLUS}, bases=[1]) == ("ground ball", 2, "", 0)


def test_a_critical_hit_goes_up_a_level_with_no_defense():
    assert result(3, 4, bases=[1]) == ("double", 0, "23", 0)
    assert result(3, 10, bases=[1]) == ("double", 0, "2", 1)
    assert result(3, 20) == ("home run", 0, "", 1)


@pytest.mark.parametrize("roll", range(1, 21))
def test_hit_table(roll):
    fielder = {3: 3, 4: 4, 5: 5, 6: 6, 17: 7, 18: 8, 19: 9, 20: 9}.get(roll)
    play = scene([1]).play(HIT, roll, *([5] if fielder else []))
    rows = {6: ("single", "12"), 16: ("single", "13"), 19: ("double", "23"), 20: ("triple", "3")}
    kind, bases = next(row for last, row in rows.items() if roll <= last)
    assert outcome(play) == (kind, 0, bases, roll == 20)
    assert play.fielders == ((fielder,) if fielder else ())


def test_an_odd_swing_score_sends_a_triple_to_center():
    assert scene().play(21, 20, 5).fielders == (8,)


@pytest.mark.parametrize(
    ("hit", "defenses", "expected"),
    [
        (4, (1, 2, 3), ("single", 0, "23", 0)),
        (4, range(4, 12), ("single", 0, "12", 0)),
        (4, (12,), ("line out", 1, "1", 0)),
        (17, (1, 2, 3), ("double", 0, "3", 1)),
        (17, range(4, 10), ("double", 0, "23", 0)),
        (17, (10, 11), ("single", 0, "13", 0)),
        (20, (10, 11), ("double", 0, "2", 1)),
        (20, (12,), ("fly out", 1, "1", 0)),
    ],
)
def test_defense_table(hit, defenses, expected):
    assert {result(HIT, hit, roll, bases=[1]) for roll in defenses} == {expected}


def test_out_table():
    plays = [scene().play(80 + digit) for digit in range(10)]
    expected = [(), (1, 3), (6, 3), (3,), (4, 3), (5, 3), (6, 3), (7,), (8,), (9,)]
    assert [play.fielders for play in plays] == expected
    assert [play.kind for play in plays] == ["strikeout", *["ground ball"] * 6, *["fly out"] * 3]


@pytest.mark.parametrize(
    ("mss", "bases", "expected"),
    [
        (46, [1], ("ground ball", 1, "2", 0)),
        (56, [1], ("ground ball", 1, "1", 0)),
        (71, [1], ("ground ball", 2, "", 0)),
        (64, [2, 3], ("ground ball", 1, "3", 1)),
        (65, [2, 3], ("ground ball", 1, "23", 0)),
        (74, [2, 3], ("ground ball", 1, "23", 0)),
        (69, [1, 2, 3], ("fly out", 1, "13", 1)),
        (77, [2, 3], ("fly out", 1, "23", 0)),
    ],
)
def test_productive_outs_and_double_plays(mss, bases, expected):
    assert result(mss, bases=bases) == expected


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ((1, 5), ("single", 0, "12", 0)),
        *(((roll,), ("bunt", 1, "2", 0)) for roll in (2, 3, 4, 5)),
        ((6,), ("bunt", 1, "1", 0)),
    ],
)
def test_bunt_table(faces, expected):
    assert result(*faces, tactic="bunt", bases=[1]) == expected


def test_a_squeeze_fails_on_five():
    assert result(4, tactic="squeeze", bases=[3]) == ("bunt", 1, "", 1)
    assert result(5, tactic="squeeze", bases=[3]) == ("bunt", 1, "1", 0)


def test_a_pitcher_cannot_bunt_for_a_single():
    bunt = scene([1])
    bunt.game.batter.slot = "P"
    assert outcome(bunt.play(1, offense="bunt")) == ("bunt", 1, "2", 0)


def test_traits_on_bunts():
    assert result(2, tactic="bunt for a hit", batter=S_PLUS) == ("single", 0, "1", 0)
    assert result(2, tactic="bunt for a hit") == ("bunt", 1, "", 0)
    assert result(1, tactic="bunt", bases=[1], batter=S_MINUS) == ("bunt", 1, "2", 0)
    assert result(6, tactic="squeeze", bases=[3], batter=C_PLUS) == ("bunt", 1, "", 1)
    assert result(6, tactic="bunt", bases=[1], batter=C_MINUS) == ("bunt", 1, "2", 0)
    assert result(FLY, tactic="bunt for a hit", batter=S_MINUS)[0] == "fly out"


@pytest.mark.parametrize(
    ("runner", "catcher", "needs"),
    [({}, {}, 4), (S_PLUS, {}, 3), (S_MINUS, {}, 7), ({}, D_PLUS, 5), ({}, D_MINUS, 3)],
)
@pytest.mark.parametrize("base", [1, 2])
def test_steals(base, runner, catcher, needs):
    setup = {"bases": [base], "runners": {base: runner}, "fielders": {2: catcher}}
    assert result(needs, tactic="steal", **setup) == ("steal", 0, str(base + 1), 0)
    assert result(needs - 1, tactic="steal", **setup) == ("steal", 1, "", 0)
    waiting = scene(**setup)
    waiting.play(STRIKEOUT)
    assert waiting.game.umpire.chance("steal") == (9 - needs) / 8


def test_double_steals():
    bases = [result(roll, tactic="double steal", bases=[1, 2])[2] for roll in range(1, 9)]
    assert bases == ["2", "2", "2", "3", "3", "23", "23", "23"]


def test_only_a_speedy_runner_steals_home_and_only_on_eight():
    setup = {"tactic": "steal home", "bases": [3]}
    assert result(8, runners={3: S_PLUS}, **setup) == ("steal", 0, "", 1)
    assert result(7, runners={3: S_PLUS}, **setup) == ("steal", 1, "", 0)
    with pytest.raises(AssertionError, match="not on offer"):
        result(8, **setup)


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ((HIT, 4), ("single", 0, "13", 0)),
        ((HIT, 3), ("single", 0, "12", 0)),
        ((STRIKEOUT, 4), ("strikeout", 1, "1", 0)),
        ((STRIKEOUT, 3), ("strikeout", 2, "", 0)),
        ((FLY, 4), ("pop out", 1, "1", 0)),
        ((FLY, 3), ("pop out", 2, "", 0)),
        ((86, 4), ("ground ball", 1, "2", 0)),
        ((46, 3), ("ground ball", 2, "", 0)),
        ((WALK,), ("walk", 0, "12", 0)),
    ],
)
def test_hit_and_run(faces, expected):
    assert result(*faces, tactic="hit and run", bases=[1]) == expected


@pytest.mark.parametrize(
    ("batter", "faces", "kind"),
    [
        ({"power": Grade.A}, (20,), "home run"),
        ({"power": Grade.A}, (19, 5), "triple"),
        ({"power": Grade.A_PLUS}, (19,), "home run"),
        ({"power": Grade.A_PLUS}, (20,), "home run"),
        ({"power": Grade.D}, (20, 5), "double"),
        ({"power": Grade.D}, (17,), "single"),
        ({"power": Grade.F}, (18,), "single"),
        ({"power": Grade.F}, (1,), "single"),
        (C_PLUS, (1,), "double"),
        (C_PLUS, (2,), "double"),
        (C_MINUS, (10,), "single"),
        (C_MINUS, (11,), "strikeout"),
        (C_MINUS, (12,), "strikeout"),
        (C_MINUS, (13,), "single"),
        (S_PLUS, (1,), "double"),
        (S_PLUS, (2,), "triple"),
        (S_MINUS, (20, 5), "double"),
    ],
)
def test_traits_on_the_hit_table(batter, faces, kind):
    assert result(HIT, *faces, batter=batter)[0] == kind


@pytest.mark.parametrize(
    ("batter", "fielder", "faces", "outs", "runs"),
    [
        (C_PLUS, {}, (88,), 1, 1),
        (C_PLUS, D_PLUS, (88,), 1, 0),
        (C_MINUS, {}, (FLY,), 1, 0),
        ({}, D_MINUS, (88,), 1, 1),
        ({}, D_PLUS, (FLY, 8), 1, 1),
        ({}, D_PLUS, (FLY, 9), 2, 0),
    ],
)
def test_traits_on_sacrifice_flies(batter, fielder, faces, outs, runs):
    got = result(*faces, bases=[3], batter=batter, fielders={8: fielder})
    assert (got[1], got[3]) == (outs, runs)


@pytest.mark.parametrize(
    ("batter", "fielder", "faces", "outs", "bases"),
    [
        (S_PLUS, {}, (86,), 1, "1"),
        (S_PLUS, D_PLUS, (86,), 2, ""),
        (S_MINUS, {}, (46,), 2, ""),
        ({}, D_PLUS, (46, 9), 2, ""),
        ({}, D_PLUS, (46, 8), 1, "2"),
        ({}, D_MINUS, (86, 3), 0, "12"),
        ({}, D_MINUS, (86, 4), 2, ""),
    ],
)
def test_traits_on_double_plays(batter, fielder, faces, outs, bases):
    assert result(*faces, bases=[1], batter=batter, fielders={6: fielder})[1:3] == (outs, bases)


def test_gloves_move_the_defense_roll():
    assert result(HIT, 6, 11, fielders={6: D_PLUS})[0] == "line out"
    assert result(HIT, 6, 12, fielders={6: D_MINUS})[0] == "single"
    assert result(36, 4, fielders={6: D_MINUS})[0] == "error"


def test_a_thirteen_gets_the_lead_runner_too():
    setup = {"bases": [1, 2], "fielders": {6: D_PLUS}}
    assert result(HIT, 6, 12, **setup) == ("line out", 2, "1", 0)
    assert result(36, 12, **setup) == ("ground ball", 2, "2", 0)


def test_a_player_out_of_position_is_a_poor_defender():
    assert result(36, 4, fielders={6: D_PLUS | {"position": "C"}})[0] == "error"


def test_strikeout_artist():
    assert result(25, 1, pitcher=K_PLUS)[0] == "walk"
    assert result(40, 1, pitcher=K_PLUS)[0] == "strikeout"


def test_groundball_machine():
    assert result(26, pitcher=GB_PLUS)[0] == "walk"
    assert scene(pitcher=GB_PLUS).play(96).fielders == (6, 3)
    assert scene(pitcher=GB_PLUS).play(88).fielders == (9,)


def test_control_pitcher():
    kinds = [result(mss, pitcher=CN_PLUS)[0] for mss in (27, 28, 29, 30, 31)]
    assert kinds == ["walk", "walk", "fly out", "strikeout", "ground ball"]


def pitch_die(played):
    """Return the die that the next batter would face."""
    asked = []

    def roll(what, sides):
        asked.append(-sides if "minus" in what else sides)
        return 48 if what == "swing" else 1

    played.game.umpire.roll = roll
    if played.game.situation.outs == 3:
        played.game.start_half()
    played.game.umpire.play()
    return asked[1] if len(asked) > 1 else 0


def test_a_starter_drops_a_level_for_each_run_after_the_first():
    for runners, die in (([], 0), ([3], -4), ([2, 3], -6)):
        played = scene(runners)
        played.play(3, 20)
        assert pitch_die(played) == die


@pytest.mark.parametrize(
    ("stamina", "outs", "die"), [(6, 20, 0), (6, 21, -4), (6, 24, -6), (7, 21, 0), (7, 24, -4)]
)
def test_a_starter_drops_a_level_for_each_late_inning(stamina, outs, die):
    played = scene(pitcher={"stamina": stamina})
    played.game.home.pitcher.line.outs = outs
    played.play(*((WALK + 1, 1) if die else (WALK,)))
    assert pitch_die(played) == die


@pytest.mark.parametrize(("runs", "outs", "die"), [(1, 0, -4), (0, 5, 0), (0, 6, -4), (2, 9, -8)])
def test_a_reliever_drops_for_each_run_and_once_after_two_innings(runs, outs, die):
    played = scene()
    line = played.game.home.pitcher.line
    line.gs, line.r, line.outs = 0, runs, outs
    played.play(*((WALK + 1, 1) if die else (WALK,)))
    assert pitch_die(played) == die


def test_two_strikeouts_in_an_inning_gain_a_level():
    played = scene()
    played.play(STRIKEOUT)
    played.play(STRIKEOUT)
    assert pitch_die(played) == 4


@pytest.mark.parametrize(("walks", "die"), [(0, 4), (1, 0)])
def test_three_perfect_innings_gain_a_level(walks, die):
    played = scene()
    for face in [WALK] * walks + [88] * 15:
        played.play(face)
    for _ in range(3):
        played.play(88)
    assert pitch_die(played) == die


@pytest.mark.parametrize(("first_out", "die"), [(88, 4), (FLY, 0)])
def test_escaping_a_jam_unscored_upon_gains_a_level(first_out, die):
    played = scene()
    for face in (WALK, WALK, WALK, first_out, 88, 88, 88, 88, 88):
        played.play(face)
    assert pitch_die(played) == die


def test_a_level_past_d20_adds_one_to_the_swing_score():
    ratings = RULES.charts.ratings.model_copy(update={"era": dict.fromkeys(Grade, 1.0)})
    rules = type(RULES)()
    rules.charts = rules.charts.model_copy(update={"ratings": ratings})
    played = Scene(rules)
    played.play(39, 1)
    played.play(39, 1)
    assert played.play(6, 20).kind == "walk"


def test_baseball_feelings_are_rolled_once_a_game():
    played = scene()
    played.play(FLY)
    feelings = played.game.events[0].rolls[0]
    rows = RULES.charts.feelings.rows
    assert feelings.result == rows[feelings.faces[0]]
    assert len({rows[face] for face in (1, 2, 3, 4)}) == 1
    assert len(set(rows.values())) == 3


def test_cards():
    hitter = PlayerProfile(
        position="C", pitches=False, hitting=Grade.A, power=Grade.A_PLUS, **S_MINUS
    )
    pitcher = PlayerProfile(position="SP", pitches=True, stamina=7, **K_PLUS)
    assert RULES.rows(hitter) == [("Batter target", "30"), ("Traits", "P++ S-")]
    assert RULES.rows(pitcher)[:2] == [("Pitch die", "d4"), ("Traits", "K+ ST+")]
