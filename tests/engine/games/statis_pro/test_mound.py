"""Stuff, stamina, changes of pitcher and rest."""

from dataclasses import replace

import pytest

from engine.games.core.teams import Rest
from engine.model.teams import Ballpark
from tests.engine.games.scenes import plain_side
from tests.engine.games.statis_pro.tabletop import (
    CHARTS,
    HOMER,
    NORMAL_STUFF,
    ON_BATTER,
    ON_PITCHER,
    STRIKEOUT,
    WALK,
    Table,
    options,
    out,
    rn_for,
)

LADDER = "2-11, 2-10, 2-9, 4-9, 2-8, 4-8, 2-7, 4-7, 2-6, 4-6, 2-5, 2-4, 2-3"
STUFF = CHARTS.parks.cards[2].stuff
TODAY, CLOSER = 10, 4  # his place in the bullpen


def rested(idle, short, streak=1, debt=0):
    return Rest(TODAY - idle - 1, TODAY + short, streak, debt)


def starting(rest, **table):
    home = replace(plain_side("Home"), other_starters=(), rest={"Home SP1": rest})
    return Table(home=home, day=TODAY, **table)


def relieving(relief="S", rr=30, rest=None, choice=0, stuff=NORMAL_STUFF, score=None, **table):
    """A reliever comes in after a leadoff batter. `score` is the inning and his side's lead."""
    home = replace(plain_side("Home"), rest={"Home RP1": rest} if rest else {})
    scene = Table(home=home, day=TODAY, **table)
    real = scene.game.home._card

    def card(profile):
        whole = real(profile)
        columns = scene.game.home.fielders[1].card.pitching.columns
        arm = replace(whole.pitching, relief=relief, rr=rr, columns=columns, short_rest=False)
        return replace(whole, pitching=arm, injury=3)

    scene.game.home._card = scene.game.umpire._card = card
    scene.play(*HOMER)
    if score:
        scene.game.inning, scene.game.margin = score[0], -score[1] - 1
    scene.play(*HOMER, stuff, reliever=choice)
    return scene


def test_the_pb_ladder_is_as_printed_and_a_fatigued_player_falls_a_step_a_batter():
    table, seen = Table(arm={"sr": 1, "step": 0}), []
    table.play(*STRIKEOUT)
    for _ in range(14):
        seen.append("-".join(map(str, table.pb)))
        table.play(*HOMER)
    assert ", ".join(seen) == LADDER + ", 2-3"


def test_fatigue_counts_batters_whatever_they_do():
    table = Table(arm={"sr": 1})
    table.play(*WALK)
    table.play(11, offense="steal")
    assert (table.pb, table.game.home.pitcher.condition) == ((2, 6), "spent")
    table.play(*STRIKEOUT)
    assert table.pb == (4, 6)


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
    table = Table(stuff=rn_for(STUFF, stuff))
    table.play(*STRIKEOUT)
    assert table.pb == relieving(stuff=rn_for(STUFF, stuff)).pb == pb


def test_stuff_is_read_on_the_home_parks_card():
    rn = rn_for(STUFF, "normal")
    table = Table(stuff=rn, home=replace(plain_side("Home"), ballpark=Ballpark.PITCHERS))
    table.play(*STRIKEOUT)
    assert table.mound.stuff == "good"


@pytest.mark.parametrize(
    ("readings", "cost"),
    [
        (WALK, 1), (HOMER, 1), ((ON_BATTER, 42), 1), ((ON_PITCHER, 11), 1), (STRIKEOUT, 0),
        ((*out("G4", "1-20"), 2), 0),
    ],
)  # fmt: skip
def test_a_hit_walk_or_hit_batter_costs_a_point(readings, cost):
    table = Table()
    table.play(*readings)
    assert table.mound.points == 30 - cost


@pytest.mark.parametrize(("outs", "cost"), [(14, 3), (15, 5)])
def test_after_the_fifth_three_hits_in_a_row_cost_five(outs, cost):
    table = Table()
    table.retire(outs)
    for _ in range(3):
        table.defend(ON_PITCHER, 11)
    assert table.mound.points == 30 - cost


def test_an_out_breaks_the_run_and_an_earned_run_costs_one_more():
    table = Table()
    table.retire(15)
    for readings in (WALK, STRIKEOUT, HOMER):
        table.defend(*readings)
    assert table.mound.points == 30 - 2 - 2


def test_a_run_that_reached_or_scored_on_an_error_costs_nothing():
    table = Table()
    table.retire(15)
    for readings in ((*out("G4", "1-20"), 2), HOMER):
        table.defend(*readings)
    assert table.mound.points == 30 - 1 - 1
    for readings in (STRIKEOUT, WALK, (*out("G4", "1-20"), 5)):
        play = table.defend(*readings)
    assert (len(play.scorers), table.mound.points) == (1, 27)


@pytest.mark.parametrize(("relief", "innings"), [("S", 1), ("M", 2), ("L", 3)])
def test_a_relievers_penalties_start_after_his_own_innings(relief, innings):
    table = relieving(relief)
    table.retire(3 * innings - 1)
    table.defend(*HOMER)
    assert table.mound.points == 29
    table.retire(1)
    table.defend(*HOMER)
    assert table.mound.points == 27


def test_inherited_runners_never_count_against_a_reliever():
    at_once = "[innings]\nstarter = { 1 = 9 }\nreliever = { S = 9, M = 9, L = 9 }\n"
    table = Table(charts=at_once + "before_penalties = { S = 0, M = 0, L = 0 }")
    table.play(*WALK, NORMAL_STUFF, reliever=0)
    table.play(*HOMER)
    assert table.mound.card.rr - table.mound.points == 2


def test_five_runs_in_an_inning_cost_five_once():
    table, left = Table(), []
    for _ in range(6):
        table.play(*HOMER)
        left.append(table.mound.points)
    assert left == [29, 28, 27, 26, 20, 19]


def fatigued_after(table):
    table.retire(1)
    while not table.mound.fatigued:
        table.retire(1)
    return table.game.home.pitcher.line.outs / 3


@pytest.mark.parametrize(
    ("season", "innings"), [(1919, 13), (1920, 12), (1968, 12), (1969, 11), (1993, 11), (1994, 10)]
)
def test_a_starter_is_fatigued_after_the_innings_of_his_era(season, innings):
    assert CHARTS.innings.starter[season] == innings
    if season in (1919, 1994):
        assert fatigued_after(Table(charts=options(season=season))) == innings


@pytest.mark.parametrize(("relief", "innings"), [("S", 3), ("M", 5), ("L", 7)])
def test_a_reliever_is_fatigued_after_the_innings_of_his_kind(relief, innings):
    assert fatigued_after(relieving(relief)) == innings


def may_leave(table):
    return table.game.umpire.may_leave(table.game.home.pitcher)


@pytest.mark.parametrize("stuff", ["bad", "terrible"])
def test_a_starter_with_bad_stuff_stays_for_five_innings_five_runs_or_all_his_sr(stuff):
    for plays, arm in ([STRIKEOUT] * 15, {}), ([HOMER] * 5, {}), ([WALK] * 2, {"sr": 2}):
        table = Table(stuff=rn_for(STUFF, stuff), arm=arm)
        for readings in plays[1:]:
            table.defend(*readings, reliever=0)
        assert table.game.home.pitcher.line.gs
        table.defend(*plays[0])
        assert may_leave(table)


@pytest.mark.parametrize(
    ("rr", "plays"), [(30, [STRIKEOUT] * 3), (30, [HOMER] * 2), (2, [WALK] * 2)]
)
def test_a_closer_stays_for_an_inning_the_lead_or_all_his_rr(rr, plays):
    table = relieving(rr=rr, choice=CLOSER, score=(9, 2))
    for readings in plays:
        assert not may_leave(table)
        table.play(*readings)
    assert may_leave(table)


def test_any_other_reliever_may_leave_after_one_batter():
    table = relieving()
    table.play(*WALK, NORMAL_STUFF, reliever=0)
    assert len(table.game.home.pitchers) == 3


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
    assert relieving(stuff=rn_for(STUFF, "bad") - 20, **changes).mound.stuff == stuff


@pytest.mark.parametrize(("lead", "penalised"), [(3, True), (4, False)])
def test_the_closer_rule_counts_the_players_on_base(lead, penalised):
    table = Table()
    table.play(*WALK)
    table.game.inning, table.game.margin = 9, -lead
    table.play(*WALK, NORMAL_STUFF, reliever=0)
    assert ("not a closer" in table.game.fired) == penalised


@pytest.mark.parametrize(
    ("three_four", "idle", "added", "sr", "injury"),
    [(False, 4, 0, 30, 3), (False, 3, 20, 25, 5), (True, 3, 10, 30, 3), (True, 2, 20, 25, 5)],
)
def test_a_starter_short_of_rest(three_four, idle, added, sr, injury):
    rn = rn_for(STUFF, "bad") - added
    table = starting(rested(idle, 4 - idle), stuff=rn, arm={"short_rest": three_four})
    table.play(*STRIKEOUT)
    mound = table.mound
    assert (mound.stuff, mound.stuff_penalty, mound.points, mound.injury) == (
        "bad", added, sr, injury,
    )  # fmt: skip


def test_a_tired_reliever_loses_three_rr():
    mound = relieving(rest=rested(0, 1)).mound
    assert (mound.stuff_penalty, mound.points, mound.injury) == (20, 27, 5)


def rest_after(table, outs, walks=0):
    for _ in range(walks):
        table.defend(*WALK)
    table.retire(outs)
    return table.game.umpire.rest_after(table.game.home.pitcher)


@pytest.mark.parametrize(
    ("sr", "walks", "outs", "days"),
    [(4, 2, 3, 3), (4, 3, 27, 4), (4, 3, 28, 5), (2, 3, 1, 4), (2, 4, 1, 5)],
)
def test_a_starters_rest_goes_by_the_sr_that_he_used(sr, walks, outs, days):
    assert rest_after(Table(arm={"sr": sr}), outs, walks) == (days, 0)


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
    table = relieving(relief, rr=2, rest=rested(0, 0, days_running - 1))
    assert rest_after(table, outs, walks)[0] == days


def test_long_relief_puts_off_a_start_but_not_more_relief():
    assert rest_after(relieving("L"), 10) == (3, 2)
    two_days_later = rested(1, 2, debt=2)
    assert relieving("L", rest=two_days_later).mound.stuff_penalty == 0
    table = starting(two_days_later)
    table.play(*STRIKEOUT)
    assert table.mound.stuff_penalty == 20


@pytest.mark.parametrize(
    ("relief", "rest", "allowed"),
    [
        ("S", rested(0, 1, streak=3), True),
        ("M", rested(0, 1, streak=1), True),
        ("M", rested(0, 1, streak=2), False),
        ("L", rested(3, 1), True),
        ("L", rested(2, 2), False),
        ("L", rested(0, 4), False),
    ],
)
def test_some_pitchers_may_not_pitch_even_tired(relief, rest, allowed):
    assert (relieving(relief, rest=rest).game.home.pitcher.id == "Home RP1") == allowed
