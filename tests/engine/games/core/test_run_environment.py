"""From a real record to rates."""

from itertools import product

import pytest

from engine.games.core.profiles import profile_of
from engine.games.core.rates import batting_rates, league_rates
from engine.games.core.run_environment import RunEnvironment
from engine.model.grades import Grade
from engine.model.real_stats import RealBatting, RealTotals
from testing.rosters import plain_roster
from tests.engine.games.real_players import (
    LEAGUE,
    SEASON,
    TOTALS,
    real_hitter,
    real_pitcher,
    regraded,
)

THEN, NOW = RunEnvironment(TOTALS), RunEnvironment(TOTALS._replace(environment=None))


def batting(player, environment=THEN):
    return environment.batting(profile_of(player))


def season(**changes):
    return RunEnvironment(RealTotals(SEASON._replace(**changes)))


def test_a_regular_has_his_own_rates_in_his_own_season():
    rates = batting(real_hitter(h=210, hr=30, so=12, bb=90))
    assert (rates.hit, rates.home_run, rates.strikeout, rates.walk) == pytest.approx(
        (0.35, 0.05, 0.02, 0.15)
    )
    allowed = THEN.pitching(profile_of(real_pitcher(h=200, hr=4, so=180)))
    assert (allowed.hit, allowed.home_run, allowed.strikeout) == pytest.approx((0.2, 0.004, 0.18))


def test_sacrifice_bunts_are_not_swings():
    assert batting(real_hitter(sh=100)).hit == pytest.approx(153 / 500)


def test_a_small_sample_is_made_up_with_average_appearances():
    rates = batting(real_hitter(pa=20, ab=20, h=10, doubles=0, triples=0, hr=5, bb=0, hbp=0, so=0))
    assert rates.hit == pytest.approx((10 + 100 * 0.255) / 120)
    assert rates.home_run == pytest.approx((5 + 100 * 0.01) / 120)


def test_a_count_that_is_not_on_record_is_the_leagues():
    assert batting(real_hitter(so=None)).strikeout == pytest.approx(0.07)


def test_a_pitcher_with_no_at_bats_hits_like_the_pitchers_of_his_season():
    assert batting(real_pitcher()).hit == pytest.approx(1500 / 8000)


def test_pitchers_are_measured_by_their_own_count_of_batters_faced():
    short = SEASON._replace(batters_faced=95_000)
    environment = RunEnvironment(RealTotals(short, ((LEAGUE, short),)))
    assert environment.pitching(profile_of(real_pitcher(bf=950))).hit == pytest.approx(0.255)


def test_an_average_player_is_average_in_another_season_too():
    assert batting(real_hitter(), NOW) == pytest.approx(league_rates(), abs=0.001)
    assert NOW.pitching(profile_of(real_pitcher())) == pytest.approx(league_rates(), abs=0.001)


def test_a_slugger_of_few_home_runs_is_a_likely_one_in_a_season_of_many():
    assert 0.09 < batting(real_hitter(hr=50), NOW).home_run < 0.14  # not 8 times today's rate


def test_a_player_of_no_known_league_keeps_his_rates():
    assert batting(real_hitter(league="", hr=12), NOW).home_run == pytest.approx(0.02)


def test_rates_move_with_his_grades():
    hitter, pitcher = real_hitter(hr=0), real_pitcher()
    assert batting(regraded(hitter, power=Grade.A)).home_run > batting(hitter).home_run == 0
    assert batting(regraded(hitter, hitting=Grade.C)).hit < batting(hitter).hit
    assert THEN.pitching(profile_of(regraded(pitcher, grade=Grade.A))).hit < 0.25
    assert profile_of(regraded(hitter, defense=Grade.A)).defense is Grade.A


def test_no_grades_make_impossible_rates():
    for hitting, power, hits in product(Grade, Grade, (0, 546)):
        rates = batting(regraded(real_hitter(h=hits), hitting=hitting, power=power), NOW)
        assert min(rates) >= 0
        assert sum(rates) < 1


def test_a_generated_player_is_the_same_against_either_league():
    profile = profile_of(plain_roster("Owls").hitters["C"])
    assert NOW.batting(profile) == batting_rates(profile)
    assert THEN.batting(profile).strikeout / 0.07 == pytest.approx(
        batting_rates(profile).strikeout / league_rates().strikeout
    )


def test_tendencies_are_against_his_league():
    assert THEN.tendencies(profile_of(real_hitter())) == (0, 0, 0, 0)
    assert THEN.tendencies(profile_of(real_hitter(h=120, hr=20, so=80, bb=20))) == (-1, -1, 1, 1)


def test_a_pitchers_few_home_runs_count_for_less_where_they_were_rare():
    line = SEASON.batting._replace(hr=200)  # so two were due, and eight are made up
    rare = season(batting=line).pitching(profile_of(real_pitcher(hr=0))).home_run
    assert rare == pytest.approx(0.002 * 0.8, rel=0.01)
    assert THEN.pitching(profile_of(real_pitcher(hr=0))).home_run == pytest.approx(0, abs=1e-4)


@pytest.mark.parametrize("game", ["statis-pro", "grass", "strat"])
def test_errors_follow_the_seasons_runs_within_limits(game):
    def errors(runs):
        return RunEnvironment(RealTotals(SEASON._replace(runs_per_game=runs)), game).errors

    real = errors(None)
    few, some, many = (errors(runs) / real for runs in (3, 4.8, 8))
    assert real > 1.5
    assert (few, many) == pytest.approx((0.5, 1.3))
    assert few < some < many


@pytest.mark.parametrize("line", [RealBatting(), RealBatting(pa=5000, hr=100)])
def test_totals_that_say_too_little_are_not_played_by(line):
    environment = season(batting=line)
    assert (environment.season, environment.rates, environment.errors) == (None, league_rates(), 1)
