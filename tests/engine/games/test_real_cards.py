"""Each game's cards and charts for real players and real seasons."""

from math import sqrt

import pytest

from engine.dice import Dice
from engine.games.core.game import play_ball
from engine.games.core.profiles import profile_of
from engine.games.registry import rule_set
from engine.model.grades import Grade
from engine.model.real_stats import RealBatting, RealTotals
from engine.model.stat_lines import BattingLine
from testing.rosters import plain_roster
from tests.engine.games.real_players import (
    SEASON,
    TOTALS,
    real_hitter,
    real_pitcher,
    real_roster,
    regraded,
)

FITTED = ("statis-pro", "grass", "strat")


def card(game, player):
    return dict(rule_set(game, "", TOTALS).describe(player).rows)


def play(game, away, home, games=120, totals=TOTALS):
    """Return each side's batting, with its errors, over some games."""
    rules = rule_set(game, "", totals)
    results = [play_ball(rules, away, home, Dice.seeded(seed)) for seed in range(games)]
    return [
        BattingLine.total(batter.line for each in results for batter in getattr(each, side).batters)
        for side in ("away", "home")
    ]


def assert_rates(line, **rates):
    """Check counts for each plate appearance, to within a tenth and three standard deviations."""
    for name, rate in rates.items():
        expected = rate * line.pa
        assert abs(getattr(line, name) - expected) < expected / 10 + 3 * sqrt(expected), name


@pytest.mark.parametrize("game", FITTED)
def test_hitters_and_pitchers_each_get_their_own_rates(game):
    sluggers = real_roster("Sluggers", {"hr": 36, "so": 96, "bb": 90}, {"so": 170, "bb": 45})
    theirs, others = play(game, sluggers, real_roster("Others"))
    assert_rates(theirs, h=0.255, hr=0.06, so=0.16, bb=0.15)
    assert_rates(others, h=0.255, hr=0.01, so=0.17, bb=0.045)


@pytest.mark.parametrize("game", FITTED)
def test_generated_players_play_like_the_season(game):
    teams = plain_roster("Owls"), plain_roster("Larks")
    line, today = (
        BattingLine.total(play(game, *teams, 80, each)) for each in (TOTALS, RealTotals())
    )
    assert_rates(line, h=0.255, hr=0.01, so=0.07, triples=0.013)
    assert 1.7 < line.e / today.e < 3.6  # really 2.6


@pytest.mark.parametrize("game", ["statis-pro", "strat", "deadball"])
def test_players_steal_and_bunt_if_they_really_did(game):
    busy = real_roster("Busy", {"sb": 30, "cs": 10, "sh": 20})
    theirs, others = play(game, busy, real_roster("Idle", {"sb": 0, "cs": 0}), 40)
    assert 0.04 < (theirs.sb + theirs.cs) / theirs.pa < 0.09  # really 0.067
    assert 0.015 < theirs.sh / theirs.pa < 0.05  # really 0.033
    assert others.sb + others.cs + others.sh < 0.005 * others.pa  # on a hit and run, or a squeeze


def test_a_great_base_stealer_runs_as_often_as_he_did():
    runners = real_roster("Runners", {"sb": 90, "cs": 25})
    theirs, _ = play("strat", runners, real_roster("Others"), 30)
    assert 0.15 < (theirs.sb + theirs.cs) / theirs.pa < 0.24  # really 0.19


@pytest.mark.parametrize(("sacrifices", "rating"), [(10, "AA"), (9, "BB"), (0, "DD")])
def test_statis_pros_best_bunters_have_ten_sacrifices_in_600_at_bats(sacrifices, rating):
    line = {"pa": 660, "ab": 600, "sh": sacrifices}
    assert f"SAC {rating}" in card("statis-pro", real_hitter(**line))["Ratings"]


@pytest.mark.parametrize("game", FITTED)
def test_a_season_of_nothing_but_singles_and_errors_can_be_played(game):
    line = RealBatting(pa=9000, ab=9000, h=2600, doubles=0, triples=0, hr=0, bb=0, so=0, sb=0)
    totals = RealTotals(SEASON._replace(batting=line, errors_per_putout=0.4))
    away, _ = play(game, plain_roster("Owls"), plain_roster("Larks"), 20, totals)
    assert away.hr + away.so < 0.03 * away.pa
    assert away.e > 3 * 20


def test_an_owners_chart_is_not_fitted_to_the_season():
    own = "[steals]\nsecond = 5\nthird = 4\nhome = -9\nheld = -2\nat_most = 19"
    assert rule_set("strat", own, TOTALS).charts.steals.second == 5
    assert (
        rule_set("strat", "", TOTALS).charts.steals.second < rule_set("strat").charts.steals.second
    )


def test_cards_are_made_once():
    player = real_hitter()
    first = rule_set("strat", "", TOTALS).card(profile_of(player))
    assert rule_set("strat", "", RealTotals(*TOTALS)).card(profile_of(real_hitter())) is first


@pytest.mark.parametrize(
    ("earned_runs", "die"),
    [
        (125, "d20"), (126, "d12"), (199, "d12"), (200, "d8"), (250, "d6"), (349, "d4"),
        (350, "none"), (400, "-d4"), (450, "-d6"), (500, "-d8"), (599, "-d12"), (600, "-d20"),
    ],
)  # fmt: skip
def test_deadballs_pitch_die_is_the_printed_one_for_his_era(earned_runs, die):
    assert card("deadball", real_pitcher(outs=2700, er=earned_runs))["Pitch die"] == die


def test_deadball_reads_an_era_as_it_is_printed_however_few_his_innings():
    assert card("deadball", real_pitcher(outs=541, er=70))["Pitch die"] == "d4"  # 3.494
    assert card("deadball", real_pitcher(outs=548, er=71))["Pitch die"] == "none"  # 3.498
    assert card("deadball", real_pitcher(outs=3, er=0))["Pitch die"] == "d20"


@pytest.mark.parametrize(
    ("hits", "at_bats", "target"), [(157, 500, 31), (49, 200, 25), (9, 10, 60), (3, 4, 26)]
)
def test_deadballs_target_is_his_average_in_two_digits(hits, at_bats, target):
    assert card("deadball", real_hitter(h=hits, ab=at_bats))["Batter target"] == str(target)


def test_deadballs_ratings_move_with_his_grades():
    hitter, pitcher = real_hitter(h=160, ab=500), real_pitcher(outs=2700, er=300)
    assert card("deadball", regraded(hitter, hitting=Grade.A))["Batter target"] == "36"
    assert card("deadball", regraded(pitcher, grade=Grade.C))["Pitch die"] == "none"


def test_statis_pro_reads_a_pitchers_card_more_if_he_gave_up_fewer_extra_bases():
    lines = {"h": 215, "hr": 2}, {}, {"h": 290, "hr": 18}
    ranges = [card("statis-pro", real_pitcher(**line))["PB"] for line in lines]
    assert ranges == ["4-8", "4-7", "4-6"]


def test_strat_calls_a_hitter_weak_by_his_own_league():
    assert "weak" in card("strat", real_hitter(hr=1))["Bats"]
    assert "weak" not in card("strat", real_hitter(hr=6))["Bats"]


def test_grass_rates_a_player_by_his_record_and_adds_check_numbers():
    rows = card("grass", real_hitter(h=200, hr=25, so=15, bb=45))
    ratings = [rows[name] for name in ("Batting", "Discipline", "Coverage", "Slugging")]
    assert ratings == ["STAR", "AVERAGE", "CONTACT", "POWER"]
    assert rows["Checks"].startswith("HBP? ")
    assert "Checks" not in dict(rule_set("grass").describe(plain_roster("Owls").starter).rows)


def test_grass_shows_its_checks_without_changing_the_game():
    rules, teams = rule_set("grass", "", TOTALS), (real_roster("Owls"), real_roster("Larks"))
    plain, traced = (play_ball(rules, *teams, Dice.seeded(1), trace=on) for on in (False, True))
    assert plain.away.box("a") == traced.away.box("a")
    rolls = [roll for event in traced.trace for roll in getattr(event, "rolls", ())]
    assert any(str(roll.result).endswith(", roll again") for roll in rolls)
