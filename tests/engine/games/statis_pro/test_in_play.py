"""Outs, errors, base running, the infield, steals, bunts and the hit and run."""

import pytest

from engine.games.statis_pro.codes import RNS
from engine.model.grades import Grade
from engine.model.players import Traits
from engine.model.real_stats import RealBatting, RealStats
from testing.rosters import plain_roster
from tests.engine.games.scenes import outcome
from tests.engine.games.statis_pro.scenes import (
    CHARTS,
    HOMER,
    ON_BATTER,
    ON_PITCHER,
    STRIKEOUT,
    StatisProScene,
    next_rn,
    options,
    out,
    rn_for,
)

SINGLE_TO_CENTER = ON_PITCHER, 13
FAST, SLOW = {"speed": Grade.A}, {"speed": Grade.F}
STEAL_SECOND, STEAL_HOME = CHARTS.stealing.base[2], CHARTS.stealing.base[4]


def test_g4a_with_a_runner_on_first_reads_43_and_he_takes_second():
    play = StatisProScene([1]).play(*out("G4A"))
    assert (outcome(play), play.fielders) == (("ground ball", 1, "2", 0), (4, 3))


@pytest.mark.parametrize(
    ("code", "bases", "infield", "expected"),
    [
        ("G6", [1], "back", ("ground ball", 2, "", 0)),
        ("GX6", [1], "back", ("ground ball", 1, "1", 0)),
        ("G6", [3], "back", ("ground ball", 1, "", 1)),
        ("G6", [3], "in", ("ground ball", 1, "3", 0)),
        ("GX6", [3], "in", ("single", 0, "1", 1)),
        ("G6", [1, 2, 3], "in", ("ground ball", 2, "23", 0)),
        ("GX1", [1, 2, 3], "back", ("ground ball", 1, "123", 0)),
        ("G6", [1, 3], "corners in", ("ground ball", 2, "", 1)),
        ("G5", [1, 3], "corners in", ("ground ball", 1, "23", 0)),
        ("FD8", [2, 3], "back", ("fly out", 1, "2", 1)),
        ("FD9", [2, 3], "back", ("fly out", 1, "3", 1)),
        ("F8", [3], "back", ("fly out", 1, "3", 0)),
        ("LX6", [2], "back", ("line out", 2, "", 0)),
    ],
)
def test_the_out_chart_goes_by_the_bases_and_the_infield(code, bases, infield, expected):
    assert outcome(StatisProScene(bases).play(*out(code), infield=infield)) == expected


def test_an_error_by_the_rulebooks_example():
    scene = StatisProScene([1])
    assert scene.game.home.fielders[4].card.gloves[4].error == 5
    play = scene.play(*out("G4", "3-10"), 1)
    assert (outcome(play), play.errors) == (("error", 0, "12", 0), (4,))
    assert StatisProScene().play(*out("G4", "6-20")).outs == 1
    assert StatisProScene().play(*out("G4", "1-4")).outs == 1


@pytest.mark.parametrize(
    ("outs", "first", "second", "bases", "runs"),
    [
        (2, FAST, {"speed": Grade.B_PLUS}, "13", 1),
        (1, FAST, FAST, "123", 0),
        (2, SLOW, FAST, "12", 1),
        (2, FAST, SLOW, "123", 0),
    ],
)
def test_on_error_one_fast_runners_take_two_bases_with_two_out(outs, first, second, bases, runs):
    scene = StatisProScene([1, 2], outs, runners={1: first, 2: second})
    assert outcome(scene.play(*out("G4", "1-20"), 1)) == ("error", 0, bases, runs)


@pytest.mark.parametrize(("code", "group"), [("G1", "P"), ("G2", "C"), ("G5", "IF"), ("F8", "OF")])
@pytest.mark.parametrize("number", range(1, 6))
def test_the_error_type_is_read_by_position(code, group, number):
    scene, cell = StatisProScene([1]), CHARTS.errors.rows[group][number]
    play = scene.play(*out(code, "1-20"), number)
    assert scene.game.events[-1].rolls[-1].what == f"Error type {group}"
    assert (play.base_of(0), play.base_of(1)) == (cell.batter, 1 + cell.runners)


def test_an_error_on_a_batters_card_hit_adds_bases():
    play = StatisProScene([1]).play(ON_BATTER, 11, "1-20", 1)
    assert (outcome(play), play.errors) == (("single", 0, "23", 0), (7,))


def test_an_extra_base_goes_by_obr_and_the_outfielders_arm():
    highest = CHARTS.baserunning.second_to_home.safe_to["C"][2]

    def runs(rn, **setup):
        return len(StatisProScene([2], **setup).play(*SINGLE_TO_CENTER, rn).scorers)

    assert (runs(highest), runs(next_rn(highest))) == (1, 0)
    assert runs(highest, runners={2: SLOW}) == runs(highest, fielders={8: {"arm": Grade.A}}) == 0
    assert runs(next_rn(highest), runners={2: FAST}) == runs(next_rn(highest), outs=2) == 1


def test_one_rn_moves_the_lead_runner_and_then_the_trailer_but_not_the_batter():
    assert outcome(StatisProScene([1, 2]).play(*SINGLE_TO_CENTER, 11)) == ("single", 0, "13", 1)
    rn = CHARTS.baserunning.first_to_third.safe_to["A"][2]
    blocked = StatisProScene([1, 2], runners={1: FAST, 2: SLOW}).play(*SINGLE_TO_CENTER, rn)
    assert outcome(blocked) == ("single", 0, "123", 0)
    assert outcome(StatisProScene([1]).play(ON_BATTER, 26, "No", 11)) == ("double", 0, "2", 1)


@pytest.mark.parametrize("rn", [81, 86])
@pytest.mark.parametrize(("second_rn", "outs", "bases"), [(58, 0, "2"), (61, 1, "")])
def test_a_cut_off_gets_the_trailer_on_61_to_88(rn, second_rn, outs, bases):
    scene = StatisProScene([2])
    play = scene.play(*SINGLE_TO_CENTER, rn, second_rn, throw="trail runner")
    assert outcome(play) == ("single", outs, bases, 1)
    assert scene.questions("throw")[0][0]["trail runner"] == 40 / 64


@pytest.mark.parametrize("rn", [81, 87, 88])
def test_when_the_throw_goes_through_the_trailers_move_up(rn):
    highest = CHARTS.challenge.safe_to[4]["C"][2]
    scene = StatisProScene([1, 2])
    assert outcome(scene.play(*SINGLE_TO_CENTER, rn, "No", highest)) == ("single", 0, "23", 1)
    assert bool(scene.questions("throw")) == (rn == 81)
    thrown_out = StatisProScene([1, 2]).play(*SINGLE_TO_CENTER, rn, "No", next_rn(highest))
    assert outcome(thrown_out) == ("single", 1, "23", 0)


def test_an_error_on_the_throw_gives_everyone_another_base():
    play = StatisProScene([1]).play(*SINGLE_TO_CENTER, 88, "1-20")
    assert (outcome(play), play.errors) == (("single", 0, "3", 1), (8,))


@pytest.mark.parametrize(("code", "penalty"), [("FD8", 0), ("F8", 20)])
def test_a_tag_up_challenge_adds_twenty_unless_the_fly_is_deep(code, penalty):
    highest = CHARTS.challenge.safe_to[3]["C"][2] - penalty
    scene = StatisProScene([2])
    assert outcome(scene.play(*out(code), highest, send=True)) == ("fly out", 1, "3", 0)
    assert scene.questions("send") == [[2, 3, (8 * (highest // 10 - 1) + highest % 10) / 64]]
    assert StatisProScene([2]).play(*out(code), next_rn(highest), send=True).outs == 2


def late_inning_scene():
    """Return a scene in the eighth inning."""
    scene = StatisProScene()
    scene.play(*STRIKEOUT)
    scene.game.inning = 8
    scene.game.umpire.take_mound(scene.game.home.pitcher)
    return scene


def test_guarding_the_line_stops_an_odd_2b7_and_lets_gx5_through():
    guard = {"infield": "guard the line"}
    assert late_inning_scene().play(ON_BATTER, 25, "No", **guard).fielders == (5, 3)
    assert late_inning_scene().play(ON_BATTER, 24, "No", **guard).kind == "double"
    play = late_inning_scene().play(ON_BATTER, 88, "GX5", **guard)
    assert (play.kind, play.fielders) == ("single", (7,))


def test_the_defense_is_offered_the_positions_that_could_matter():
    def offered(scene):
        scene.play(*STRIKEOUT)
        return [options for (options,) in scene.questions("infield")]

    assert offered(StatisProScene()) == offered(StatisProScene([3], 2)) == []
    assert offered(StatisProScene([3])) == [("back", "corners in", "in")]
    assert (
        offered(StatisProScene([1]))
        == offered(StatisProScene(batter=FAST))
        == [("back", "corners in")]
    )
    assert offered(late_inning_scene()) == [("back", "guard the line")]


@pytest.mark.parametrize(
    ("rns", "better", "worse"),
    [
        (range(11, 49), {"runners": {1: FAST}}, {"runners": {1: SLOW}}),
        (range(51, 69), {"pitcher": {"hold": Grade.F}}, {"pitcher": {"hold": Grade.A}}),
        (range(71, 89), {"fielders": {2: {"arm": Grade.F}}}, {"fielders": {2: {"arm": Grade.A}}}),
    ],
)
def test_a_steal_goes_by_the_runner_the_hold_or_the_catcher(rns, better, worse):
    def is_stolen(rn, setup):
        return StatisProScene([1], **setup).play(rn, offense="steal").base_of(1) in (2, 3)

    differing = [rn for rn in RNS[3::4] if is_stolen(rn, better) != is_stolen(rn, worse)]
    assert differing
    assert all(rn in rns and is_stolen(rn, better) for rn in differing)


def steal(result, column=STEAL_SECOND.pitcher["B"], **setup):
    return StatisProScene([1], **setup).play(rn_for(column, result), offense="steal")


def test_each_steal_result():
    assert outcome(steal("steal")) == ("steal", 0, "2", 0)
    assert outcome(steal("caught")) == ("steal", 1, "", 0)
    assert outcome(steal("balk")) == ("balk", 0, "2", 0)
    wild = steal("steal and error", STEAL_SECOND.catcher["TB"])
    assert (outcome(wild), wild.errors) == (("steal", 0, "3", 0), (2,))


@pytest.mark.parametrize(("color", "outs"), [("red", 2), ("black", 1), ("green", 0)])
def test_pickoffs_go_by_the_color_of_the_hold_rating(color, outs):
    results = "pickoff if red", "pickoff unless green"
    assert sum(steal(result, pitching={"pickoffs": color}).outs for result in results) == outs


def test_a_runner_who_holds_cannot_try_again_until_the_next_batter():
    scene = StatisProScene([1])
    assert scene.play(rn_for(STEAL_SECOND.runner["C"], "holds"), offense="steal").kind == "no play"
    scene.play(*STRIKEOUT)
    scene.play(*STRIKEOUT)
    assert ["steal" in offer for (offer,) in scene.questions("offense")] == [True, False, True]


def test_third_and_home_can_be_stolen():
    assert outcome(StatisProScene([2]).play(11, offense="steal")) == ("steal", 0, "3", 0)
    assert outcome(StatisProScene([3]).play(11, offense="steal home")) == ("steal", 0, "", 1)
    assert (
        StatisProScene([3])
        .play(rn_for(STEAL_HOME.runner["C"], "caught"), offense="steal home")
        .outs
        == 1
    )


def test_on_a_double_steal_the_defense_picks_its_runner():
    def double(throw):
        scene = StatisProScene([1, 2], runners={1: SLOW, 2: FAST})
        rn = rn_for(STEAL_SECOND.runner["E"], "caught")
        return outcome(scene.play(rn, offense="double steal", throw=throw))

    assert double("lead runner") == ("steal", 0, "23", 0)
    assert double("trail runner") == ("steal", 1, "3", 0)


def test_the_odds_of_a_steal_are_those_of_the_chart():
    scene = StatisProScene([1])
    scene.play(*STRIKEOUT)
    plays = [StatisProScene([1]).play(rn, offense="steal") for rn in RNS]
    tried = [play for play in plays if play.kind != "no play"]
    assert scene.game.umpire.chance("steal") == sum(not play.outs for play in tried) / len(tried)


def test_a_forced_steal_is_optional_and_needs_the_rating():
    forced = options(forced_steals=True)
    assert StatisProScene([1], charts=forced, runners={1: FAST}).play("SP:A", 11).kind == "steal"
    assert StatisProScene([1], charts=forced).play("SP:A", *STRIKEOUT).kind == "strikeout"
    assert StatisProScene(charts=forced).play("SP:A", *STRIKEOUT).kind == "strikeout"
    assert StatisProScene([1], runners={1: FAST}).play("SP:A", *STRIKEOUT).kind == "strikeout"


SACRIFICE = CHARTS.bunting.sacrifice["CC"]


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("sacrifice", ("bunt", 1, "2", 0)),
        ("option", ("bunt", 1, "2", 0)),
        ("lead runner out", ("bunt", 1, "1", 0)),
        ("pop out", ("pop out", 1, "1", 0)),
        ("strikeout", ("strikeout", 1, "1", 0)),
        ("double play", ("pop out", 2, "", 0)),
    ],
)
def test_a_sacrifice_takes_one_rn_and_no_pb(result, expected):
    assert outcome(StatisProScene([1]).play(rn_for(SACRIFICE, result), offense="bunt")) == expected


def test_a_great_bunt_is_a_race_to_first():
    rn = rn_for(SACRIFICE, "great bunt")
    assert outcome(StatisProScene([1]).play(rn, 88, offense="bunt")) == ("single", 0, "12", 0)
    assert "sh" in StatisProScene([1]).play(rn, 21, offense="bunt").batting


@pytest.mark.parametrize("infield", ["in", "corners in"])
def test_a_squeeze_is_a_grade_worse_against_a_drawn_in_infield_but_never_below_dd(infield):
    def runs(sac, bunting, **orders):
        rn = max(rn for rn in RNS if CHARTS.bunting.squeeze[sac][rn] == "option")
        scene = StatisProScene([3], batter={"bunting": bunting})
        return len(scene.play(rn, offense="squeeze", **orders).scorers)

    assert (runs("AA", Grade.A), runs("AA", Grade.A, infield=infield)) == (1, 0)
    assert runs("BB", Grade.A, infield=infield) == runs("DD", Grade.F, infield=infield) == 1


def test_the_defensive_option_against_the_lead_runner():
    def option(rn, **setup):
        scene = StatisProScene([3], **setup)
        return outcome(scene.play(*out("G4A"), rn, infield="in", throw="lead runner"))

    assert option(15) == ("error", 0, "2", 1)  # his E is 5
    assert option(16) == option(18) == ("ground ball", 1, "1", 0)
    highest = CHARTS.defensive_option.out_to["C"][3]
    assert option(highest)[1] == 1
    safe = ("ground ball", 0, "1", 1)
    assert option(next_rn(highest)) == option(highest, runners={3: FAST}) == safe
    assert option(highest, fielders={4: {"defense": Grade.F}}) == safe


def test_an_out_on_the_option_moves_the_other_runners_up():
    scene = StatisProScene([1, 2])
    play = scene.play(rn_for(SACRIFICE, "option"), 21, offense="bunt", throw="lead runner")
    assert outcome(play) == ("bunt", 1, "12", 0)


def test_a_bunt_for_a_hit_is_a_race_or_an_out_by_the_last_digit():
    def bunt(*readings):
        return StatisProScene().play(*readings, offense="bunt for a hit")

    assert (bunt(11, 88).kind, bunt(11, 21).outs) == ("single", 1)
    assert [bunt(rn).kind for rn in (81, 87, 88)] == ["ground ball", "foul out", "strikeout"]


def test_a_player_bunts_for_a_hit_once_a_game_and_only_with_the_bases_empty():
    scene = StatisProScene()
    scene.play(88, offense="bunt for a hit")
    for _ in range(9):
        scene.play(*HOMER)
    assert len(scene.questions("offense")) == 9
    scene = StatisProScene([1])
    scene.play(*STRIKEOUT)
    assert "bunt for a hit" not in scene.questions("offense")[0][0]


def hit_and_run(*readings, **setup):
    return outcome(StatisProScene([1], **setup).play(*readings, offense="hit and run"))


@pytest.mark.parametrize("fielder", range(1, 7))
def test_on_a_hit_and_run_gx_becomes_ga(fielder):
    assert hit_and_run(*out(f"GX{fielder}")) == ("ground ball", 1, "2", 0)


def test_a_hit_and_run_gives_up_power_and_walks_for_singles_and_bases():
    assert hit_and_run(*HOMER, 11, 11)[0] == "double"
    assert hit_and_run(ON_BATTER, 36, 11, "No") == ("ground ball", 1, "2", 0)
    assert hit_and_run(*SINGLE_TO_CENTER, 58) == ("single", 0, "13", 0)
    assert outcome(StatisProScene([1]).play(*SINGLE_TO_CENTER, 58)) == ("single", 0, "12", 0)
    assert hit_and_run(ON_BATTER, 88, "L4", 12, 11) == ("single", 0, "13", 0)
    assert hit_and_run(ON_BATTER, 88, "L4", 11, "No") == ("line out", 2, "", 0)
    contact = {"strikeouts": -1, "power": Grade.F}
    assert hit_and_run(*STRIKEOUT, 11, "No", batter=contact) == ("ground ball", 1, "2", 0)


@pytest.mark.parametrize("result", ["steal", "caught", "holds", "balk", "pickoff unless green"])
def test_on_k_plus_sb_anything_but_a_steal_is_caught_stealing(result):
    rn = rn_for(STEAL_SECOND.pitcher["B"], result)
    expected = ("strikeout", 1, "2", 0) if result == "steal" else ("strikeout", 2, "", 0)
    assert hit_and_run(*STRIKEOUT, 11, rn) == expected


@pytest.mark.parametrize(
    ("season", "safe", "caught", "kind"),
    [
        (1940, 9, 1, "steal"),
        (1941, 9, 1, "strikeout"),
        (1975, 66, 34, "steal"),
        (1975, 67, 33, "strikeout"),
        (1950, 5, None, "strikeout"),
    ],
)
def test_forced_steals_are_played_before_1941_and_by_teams_safe_under_67_percent(
    season, safe, caught, kind
):
    away = plain_roster("Away")
    record = RealBatting(g=100, pa=400, ab=380, h=100, sb=safe, cs=caught)
    away.hitters["CF"].traits = Traits(real=RealStats(batting=record))
    scene = StatisProScene([1], charts=options(season=season), runners={1: FAST}, away=away)
    assert scene.play("SP:A", *((11,) if kind == "steal" else STRIKEOUT)).kind == kind
