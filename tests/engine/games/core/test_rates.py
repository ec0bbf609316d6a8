"""The rates and ratings that are derived from a player's grades."""

from dataclasses import replace
from itertools import pairwise, product

import pytest

from engine.games.core import rates
from engine.games.core.profiles import PlayerProfile, profile_of
from engine.model.grades import Grade, HrControl
from engine.model.players import Traits
from testing.rosters import mean_rates, plain_roster, reference_batters, reference_pitchers


def run_value(shares):
    """Return what a set of rates is worth, by the usual linear weights."""
    weights = 0.69, 0.72, 0, 0.88, 1.25, 1.58, 2.04
    return sum(rate * weight for rate, weight in zip(shares, weights, strict=True))


def is_increasing(values):
    return all(low < high for low, high in pairwise(values))


def batter(hitting, power):
    return rates.batting_rates(
        PlayerProfile(position="C", pitches=False, hitting=hitting, power=power)
    )


def test_each_batting_grade_is_worth_more_than_the_last():
    for other in Grade:
        assert is_increasing(run_value(batter(grade, other)) for grade in Grade)
        assert is_increasing(run_value(batter(other, grade)) for grade in Grade)
    assert all(min(batter(*grades)) > 0 for grades in product(Grade, Grade))


def test_each_pitching_grade_allows_less_than_the_last():
    def saved(grade, control):
        profile = PlayerProfile(position="SP", pitches=True, grade=grade, hr_control=control)
        return -run_value(rates.pitching_rates(profile))

    assert all(is_increasing(saved(grade, control) for grade in Grade) for control in HrControl)
    assert all(is_increasing(saved(grade, control) for control in HrControl) for grade in Grade)


def test_generated_players_average_out_to_the_major_leagues():
    league = pytest.approx(tuple(rates.league_rates()), rel=0.04)
    assert mean_rates(rates.batting_rates, reference_batters()) == league
    assert mean_rates(rates.pitching_rates, reference_pitchers()) == league


def test_derived_ratings_stay_put_as_a_player_changes():
    def derived(player):
        profile = profile_of(player)
        return profile.bats, profile.throws, profile.speed, profile.arm, profile.walks

    young, old = plain_roster("A").hitters, plain_roster("A", hitting=Grade.F).hitters
    assert [*map(derived, young.values())] == [*map(derived, old.values())]
    assert len({*map(derived, young.values())}) > 5


def test_real_traits_come_before_derived_ones():
    traits = Traits(bats="S", throws="L", speed=Grade.A_PLUS, arm=Grade.F)
    got = profile_of(replace(plain_roster("A").hitters["C"], traits=traits))
    assert Traits(bats=got.bats, throws=got.throws, speed=got.speed, arm=got.arm) == traits
