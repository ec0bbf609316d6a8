"""Stuff, stamina, changes of pitcher and rest."""

from dataclasses import replace

import pytest

from engine.dice import Dice
from engine.games.core.game import play_ball
from engine.games.core.players import Rest
from engine.games.registry import rule_set
from engine.model.teams import BallparkQuality
from testing.rosters import plain_roster, with_bench
from tests.engine.games.statis_pro.scenes import (
    CHARTS,
    HOMER,
    NORMAL_STUFF,
    ON_BATTER,
    ON_PITCHER,
    STRIKEOUT,
    WALK,
    StatisProScene,
    options,
    out,
    rn_for,
)

LADDER = "2-11, 2-10, 2-9, 4-9, 2-8, 4-8, 2-7, 4-7, 2-6, 4-6, 2-5, 2-4, 2-3"
STUFF = CHARTS.parks.cards[2].stuff
TODAY, CLOSER = 10, 4  # his place in the bullpen


def rest_record(idle, short, streak=1, debt=0):
    """Return the rest of a pitcher who has had `idle` days off, and needs `short` more."""
    return Rest(TODAY - idle - 1, TODAY + short, streak, debt)


def starter_scene(rest, **setup):
    home = replace(plain_roster("Home"), other_starters=(), rest={"Home SP1": rest})
    return StatisProScene(home=home, day=TODAY, **setup)


def reliever_scene(relief="S", rr=30, rest=None, choice=0, stuff=NORMAL_STUFF, score=None, **setup):
    """Return a scene in which a reliever comes in after a leadoff batter.

    `score` is the inning and his team's lead.
    """
    home = replace(plain_roster("Home"), rest={"Home RP1": rest} if rest else {})
    scene = StatisProScene(home=home, day=TODAY, **setup)
    derive_card = scene.game.home._card

    def card(profile):
        derived = derive_card(profile)
        columns = scene.game.home.fielders[1].card.pitching.columns
        ratings = replace(derived.pitching, relief=relief, rr=rr, columns=columns, short_rest=False)
        return replace(derived, pitching=ratings, injury=3)

    scene.game.home._card = scene.game.umpire._card_of = card
    scene.play(*HOMER)
    if score:
        scene.game.inning, scene.game.margin = score[0], -score[1] - 1
    scene.play(*HOMER, stuff, reliever=choice)
    return scene


def test_the_pb_ladder_is_as_printed_and_a_fatigued_pitcher_falls_a_step_a_batter():
    scene, seen = StatisProScene(pitching={"sr": 1, "step": 0}), []
    scene.play(*STRIKEOUT)
    for _ in range(14):
        seen.append("-".join(map(str, scene.pb)))
        scene.play(*HOMER)
    assert ", ".join(seen) == LADDER + ", 2-3"


def test_fatigue_counts_batters_whatever_they_do():
    scene = StatisProScene(pitching={"sr": 1})
    scene.play(*WALK)
    scene.play(11, offense="steal")
    assert (scene.pb, scene.game.home.pitcher.condition) == ((2, 6), "spent")
    scene.play(*STRIKEOUT)
    assert scene.pb == (4, 6)


@pytest.mark.parametrize(
    ("stuff", "pb"),
    [
        ("great", (4, 8)),
        ("good", (2, 7)),
        ("normal", (4, 7)),
        ("bad", (2, 6)),
        ("terrible", (4, 6)),
    ],
)
def test_every_pitcher_draws_his_stuff(stuff, pb):
    scene = StatisProScene(stuff=rn_for(STUFF, stuff))
    scene.play(*STRIKEOUT)
    assert scene.pb == reliever_scene(stuff=rn_for(STUFF, stuff)).pb == pb


def test_stuff_is_read_on_the_home_parks_card():
    rn = rn_for(STUFF, "normal")
    scene = StatisProScene(
        stuff=rn, home=replace(plain_roster("Home"), ballpark=BallparkQuality.PITCHERS)
    )
    scene.play(*STRIKEOUT)
    assert scene.outing.stuff == "good"


@pytest.mark.parametrize(
    ("readings", "cost"),
    [
        (WALK, 1), (HOMER, 1), ((ON_BATTER, 42), 1), ((ON_PITCHER, 11), 1), (STRIKEOUT, 0),
        ((*out("G4", "1-20"), 2), 0),
    ],
)  # fmt: skip
def test_a_hit_walk_or_hit_batter_costs_a_point(readings, cost):
    scene = StatisProScene()
    scene.play(*readings)
    assert scene.outing.points == 30 - cost


@pytest.mark.parametrize(("outs", "cost"), [(14, 3), (15, 5)])
def test_after_the_fifth_three_hits_in_a_row_cost_five(outs, cost):
    scene = StatisProScene()
    scene.retire(outs)
    for _ in range(3):
        scene.defend(ON_PITCHER, 11)
    assert scene.outing.points == 30 - cost


def test_an_out_breaks_the_run_and_an_earned_run_costs_one_more():
    scene = StatisProScene()
    scene.retire(15)
    for readings in (WALK, STRIKEOUT, HOMER):
        scene.defend(*readings)
    assert scene.outing.points == 30 - 2 - 2


def test_a_run_that_reached_or_scored_on_an_error_costs_nothing():
    scene = StatisProScene()
    scene.retire(15)
    for readings in ((*out("G4", "1-20"), 2), HOMER):
        scene.defend(*readings)
    assert scene.outing.points == 30 - 1 - 1
    for readings in (STRIKEOUT, WALK, (*out("G4", "1-20"), 5)):
        play = scene.defend(*readings)
    assert (len(play.scorers), scene.outing.points) == (1, 27)


@pytest.mark.parametrize(("relief", "innings"), [("S", 1), ("M", 2), ("L", 3)])
def test_a_relievers_penalties_start_after_his_own_innings(relief, innings):
    scene = reliever_scene(relief)
    scene.retire(3 * innings - 1)
    scene.defend(*HOMER)
    assert scene.outing.points == 29
    scene.retire(1)
    scene.defend(*HOMER)
    assert scene.outing.points == 27


def test_inherited_runners_never_count_against_a_reliever():
    at_once = "[innings]\nstarter = { 1 = 9 }\nreliever = { S = 9, M = 9, L = 9 }\n"
    scene = StatisProScene(charts=at_once + "before_penalties = { S = 0, M = 0, L = 0 }")
    scene.play(*WALK, NORMAL_STUFF, reliever=0)
    scene.play(*HOMER)
    assert scene.outing.card.rr - scene.outing.points == 2


def test_five_runs_in_an_inning_cost_five_once():
    scene, left = StatisProScene(), []
    for _ in range(6):
        scene.play(*HOMER)
        left.append(scene.outing.points)
    assert left == [29, 28, 27, 26, 20, 19]


def innings_until_fatigued(scene):
    """Retire batters until the pitcher is fatigued, and return his innings."""
    scene.retire(1)
    while not scene.outing.fatigued:
        scene.retire(1)
    return scene.game.home.pitcher.line.outs / 3


@pytest.mark.parametrize(
    ("season", "innings"), [(1919, 13), (1920, 12), (1968, 12), (1969, 11), (1993, 11), (1994, 10)]
)
def test_a_starter_is_fatigued_after_the_innings_of_his_era(season, innings):
    assert CHARTS.innings.starter[season] == innings
    if season in (1919, 1994):
        assert innings_until_fatigued(StatisProScene(charts=options(season=season))) == innings


@pytest.mark.parametrize(("relief", "innings"), [("S", 3), ("M", 5), ("L", 7)])
def test_a_reliever_is_fatigued_after_the_innings_of_his_kind(relief, innings):
    assert innings_until_fatigued(reliever_scene(relief)) == innings


def may_leave(scene):
    return scene.game.umpire.may_leave(scene.game.home.pitcher)


@pytest.mark.parametrize("stuff", ["bad", "terrible"])
def test_a_starter_with_bad_stuff_stays_for_five_innings_five_runs_or_all_his_sr(stuff):
    for plays, pitching in ([STRIKEOUT] * 15, {}), ([HOMER] * 5, {}), ([WALK] * 2, {"sr": 2}):
        scene = StatisProScene(stuff=rn_for(STUFF, stuff), pitching=pitching)
        for readings in plays[1:]:
            scene.defend(*readings, reliever=0)
        assert scene.game.home.pitcher.line.gs
        scene.defend(*plays[0])
        assert may_leave(scene)


@pytest.mark.parametrize(
    ("rr", "plays"), [(30, [STRIKEOUT] * 3), (30, [HOMER] * 2), (2, [WALK] * 2)]
)
def test_a_closer_stays_for_an_inning_the_lead_or_all_his_rr(rr, plays):
    scene = reliever_scene(rr=rr, choice=CLOSER, score=(9, 2))
    for readings in plays:
        assert not may_leave(scene)
        scene.play(*readings)
    assert may_leave(scene)


def test_any_other_reliever_may_leave_after_one_batter():
    scene = reliever_scene()
    scene.play(*WALK, NORMAL_STUFF, reliever=0)
    assert len(scene.game.home.pitchers) == 3


@pytest.mark.parametrize(
    ("changes", "stuff"),
    [
        ({"score": (9, 1)}, "bad"),
        ({"score": (10, 0)}, "bad"),
        ({"score": (9, 2)}, "normal"),
        ({"score": (9, -1)}, "normal"),
        ({"score": (8, 1)}, "normal"),
        ({"score": (9, 1), "choice": CLOSER}, "normal"),
        ({"score": (9, 1), "charts": options(closer_rule=False)}, "normal"),
    ],
)
def test_the_closer_rule_adds_twenty_to_anyone_elses_stuff(changes, stuff):
    assert reliever_scene(stuff=rn_for(STUFF, "bad") - 20, **changes).outing.stuff == stuff


@pytest.mark.parametrize(("lead", "penalized"), [(3, True), (4, False)])
def test_the_closer_rule_counts_the_runners_on_base(lead, penalized):
    scene = StatisProScene()
    scene.play(*WALK)
    scene.game.inning, scene.game.margin = 9, -lead
    scene.play(*WALK, NORMAL_STUFF, reliever=0)
    assert ("not a closer" in scene.game.fired) == penalized


@pytest.mark.parametrize(
    ("short_rest", "idle", "added", "sr", "injury"),
    [(False, 4, 0, 30, 3), (False, 3, 20, 25, 5), (True, 3, 10, 30, 3), (True, 2, 20, 25, 5)],
)
def test_a_starter_short_of_rest(short_rest, idle, added, sr, injury):
    rn = rn_for(STUFF, "bad") - added
    scene = starter_scene(
        rest_record(idle, 4 - idle), stuff=rn, pitching={"short_rest": short_rest}
    )
    scene.play(*STRIKEOUT)
    outing = scene.outing
    assert (outing.stuff, outing.stuff_penalty, outing.points, outing.injury) == (
        "bad", added, sr, injury,
    )  # fmt: skip


def test_a_tired_reliever_loses_three_rr():
    outing = reliever_scene(rest=rest_record(0, 1)).outing
    assert (outing.stuff_penalty, outing.points, outing.injury) == (20, 27, 5)


def rest_after(scene, outs, walks=0):
    """Pitch these walks and outs, and return the rest that the pitcher then needs."""
    for _ in range(walks):
        scene.defend(*WALK)
    scene.retire(outs)
    return scene.game.umpire.rest_after(scene.game.home.pitcher)


@pytest.mark.parametrize(
    ("sr", "walks", "outs", "days"),
    [(4, 2, 3, 3), (4, 3, 27, 4), (4, 3, 28, 5), (2, 3, 1, 4), (2, 4, 1, 5)],
)
def test_a_starters_rest_goes_by_the_sr_that_he_used(sr, walks, outs, days):
    assert rest_after(StatisProScene(pitching={"sr": sr}), outs, walks) == (days, 0)


@pytest.mark.parametrize(
    ("relief", "outs", "walks", "days_running", "days"),
    [
        ("S", 6, 2, 2, 0), ("S", 7, 0, 1, 1), ("S", 10, 0, 1, 2), ("S", 1, 3, 1, 1),
        ("S", 1, 0, 3, 1), ("M", 9, 2, 1, 0), ("M", 10, 0, 1, 1), ("M", 13, 0, 1, 2),
        ("M", 1, 3, 1, 1), ("M", 1, 0, 2, 1), ("L", 3, 0, 1, 1), ("L", 4, 0, 1, 2),
        ("L", 9, 0, 1, 2), ("L", 10, 0, 1, 3),
    ],
)  # fmt: skip
def test_a_relievers_rest(relief, outs, walks, days_running, days):
    scene = reliever_scene(relief, rr=2, rest=rest_record(0, 0, days_running - 1))
    assert rest_after(scene, outs, walks)[0] == days


def test_long_relief_puts_off_a_start_but_not_more_relief():
    assert rest_after(reliever_scene("L"), 10) == (3, 2)
    two_days_later = rest_record(1, 2, debt=2)
    assert reliever_scene("L", rest=two_days_later).outing.stuff_penalty == 0
    scene = starter_scene(two_days_later)
    scene.play(*STRIKEOUT)
    assert scene.outing.stuff_penalty == 20


@pytest.mark.parametrize(
    ("relief", "rest", "allowed"),
    [
        ("S", rest_record(0, 1, streak=3), True),
        ("M", rest_record(0, 1, streak=1), True),
        ("M", rest_record(0, 1, streak=2), False),
        ("L", rest_record(3, 1), True),
        ("L", rest_record(2, 2), False),
        ("L", rest_record(0, 4), False),
    ],
)
def test_some_pitchers_may_not_pitch_even_tired(relief, rest, allowed):
    assert (reliever_scene(relief, rest=rest).game.home.pitcher.id == "Home RP1") == allowed


def test_a_pitcher_with_no_sr_does_not_start_and_one_with_no_rr_does_not_relieve():
    cards = '[player."Home SP1".pitching]\nsr = 0\n[player."Home RP1".pitching]\nrr = 0'
    rules, away, home = rule_set("statis-pro", cards), plain_roster("Away"), plain_roster("Home")
    games = [play_ball(rules, away, home, Dice.seeded(seed)).home.pitchers for seed in range(12)]
    assert {pitchers[0].name for pitchers in games} == {"Home SP2"}
    relievers = {pitcher.name for pitchers in games for pitcher in pitchers[1:]}
    assert "Home RP2" in relievers
    assert "Home RP1" not in relievers


@pytest.mark.parametrize(("stuff", "slot"), [("normal", "PH"), ("bad", "P")])
def test_a_starter_with_bad_stuff_may_not_be_batted_for_early(stuff, slot):
    home = with_bench(plain_roster("Home", designated_hitter=False), "LF")
    scene = StatisProScene(stuff=rn_for(STUFF, stuff), home=home)
    scene.retire(3)
    scene.game.home.up = 8
    scene.game.start_half()
    scene.manager.orders = {"pinch_hitter": 0}
    scene.game._offer_pinch_players()
    assert scene.game.batter.slot == slot


def test_the_closer_rule_spares_a_team_from_a_season_without_closers():
    home = replace(plain_roster("Home"), closer=None)
    scene = StatisProScene(home=home)
    scene.play(*HOMER)
    scene.game.inning, scene.game.margin = 9, -2
    scene.play(*HOMER, NORMAL_STUFF, reliever=0)
    assert scene.game.home.pitcher.name == "Home RP1"
    assert "not a closer" not in scene.game.fired
