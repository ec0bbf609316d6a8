"""Who plays in an ordinary league whose teams have benches and batting orders."""

from collections import Counter

import pytest

from engine.events import box_scores_in
from engine.games.core.profiles import hitter_profile
from engine.games.core.teams import GameRoster
from engine.model.grades import Grade
from engine.model.league import Game
from engine.model.players import Injury, Traits
from engine.phases.games import play_days
from engine.rules.lineups import build_lineup
from testing.leagues import RULES
from tests.engine.games.test_league_play import play, two_teams
from tests.engine.support import build_context, build_hitter, build_pitcher

HURT = {"unit": "days", "left": 30}


def league_with(*bench):
    league = two_teams()
    league.teams["a"].bench = list(bench)
    return league, league.teams["a"]


def spare(position, grades="C/C/C/C", **fields):
    return build_hitter(grades, position, id=f"spare-{position}", **fields)


def starters(league, **facts):
    """Play a game, and return who started at each slot for the visitors, in batting order."""
    started = {}
    for row in play(league, **facts)[0].away.batters:
        if row.slot not in ("PH", "PR"):
            started.setdefault(row.slot, row.id)
    return started


def test_an_injured_regulars_place_goes_to_a_bench_player_who_can_fill_it():
    league, team = league_with(spare("2B"), spare("LF", injury=Injury(**HURT)))
    for slot in ("SS", "CF"):
        team.roster[slot].injury = Injury(**HURT)
    started = starters(league)
    assert (started["SS"], started["CF"]) == ("spare-2B", "Replacement CF")
    assert league.stats.batting["spare-2B"].pa >= 3


def test_a_bench_player_who_returns_during_a_step_plays_in_its_next_game():
    league, team = league_with(spare("2B", injury=Injury(unit="days", left=2)))
    team.roster["2B"].injury = Injury(**HURT)
    league.schedule = [Game(day, "a", "b") for day in range(1, 17)]
    league.settings = league.settings.with_values(days_per_run=3)
    ctx = build_context(league)
    play_days(ctx)
    rows = [[row.id for row in box.away.batters] for box in box_scores_in(ctx.events)]
    assert ["spare-2B" in each for each in rows] == [False, False, True]


def test_a_spare_starter_comes_before_a_replacement_and_spare_relievers_share_the_work():
    league, team = league_with(*(build_pitcher("C", role, id=role) for role in ("SP", "RP")))
    for number in range(1, 6):
        team.roster[f"SP{number}"].injury = Injury(**HURT)
    for _ in range(12):
        play(league)
    lines = league.stats.pitching
    assert lines["SP"].gs >= 2
    assert lines["RP"].g >= 2
    assert not lines["RP"].gs


def test_regulars_get_days_off_and_catchers_most_but_not_in_the_playoffs():
    league, team = league_with(spare("C"), spare("SS"))
    season = Counter(pair for _ in range(120) for pair in starters(league).items())
    assert 12 <= season["C", "spare-C"] <= 36  # one game in five
    assert 2 <= season["SS", "spare-SS"] <= 14  # one in sixteen
    assert season["CF", "a-CF"] == 120  # nobody else can play there
    regulars = {player.id for player in team.roster.values()}
    assert all(set(starters(league, round=1).values()) <= regulars for _ in range(15))


@pytest.mark.parametrize(
    ("throws", "grades", "starts"),
    [("L", "B/B/B/B", "spare-C"), ("R", "B/B/B/B", "a-C"), ("L", "C/B/B/B", "a-C")],
)
def test_a_left_handed_batter_sits_against_a_left_hander_for_an_equal(throws, grades, starts):
    league, team = league_with(spare("C", grades, traits=Traits(bats="R")))
    for player in team.roster.values():
        player.traits = Traits(bats="L" if player.id == "a-C" else "R")
    league.teams["b"].roster["SP1"].traits = Traits(throws=throws)
    assert starters(league, round=1)["C"] == starts


def test_the_gms_order_comes_first_and_the_computer_puts_its_best_next():
    league, team = league_with()
    team.batting_order = ("a-RF", "traded", "a-C")
    team.roster["3B"].grades["hitting"] = Grade.A
    assert list(starters(league))[:3] == ["RF", "C", "3B"]


def test_whoever_fills_in_bats_in_the_regulars_place():
    league, team = league_with(spare("2B"))
    team.batting_order = ("a-RF", "a-SS", "a-C")
    for slot in ("SS", "C"):
        team.roster[slot].injury = Injury(**HURT)
    assert list(starters(league).values())[:3] == ["a-RF", "spare-2B", "Replacement C"]


def test_a_player_out_of_position_pays_the_games_penalty_and_not_the_handbooks_too():
    _, team = league_with()
    team.roster["SS"] = build_hitter("B/B/B/B", "LF", out_of_position="SS")
    roster = GameRoster.from_lineup(team, build_lineup(team, RULES, True), "SP1", {})
    profile = hitter_profile(roster.hitters["SS"])
    assert profile.defense is Grade.B
    assert "SS" not in profile.rated_slots
