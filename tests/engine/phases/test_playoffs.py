"""The playoff bracket, and playing it out."""

from copy import deepcopy
from dataclasses import replace

import pytest

from config.steps import Step
from engine.events import GamesPlayed
from engine.model.bracket import pairings
from engine.model.players import Injury
from engine.phases.year import advance, awaited_games, is_waiting
from engine.rules import load_rules
from testing.leagues import RULES, found_seeded_league
from tests.engine.support import event_kinds, run_to


def league_at_playoffs(teams, **settings):
    league, dice = found_seeded_league(teams, games=10, **settings)
    run_to(league, dice, Step.PLAYOFFS)
    return league, dice


@pytest.mark.parametrize(
    ("seeds", "pairs"),
    [("ab", "ab"), ("abc", "bc"), ("abcd", "ad bc"), ("abcde", "de"), ("abcdef", "cf de")],
)
def test_the_best_seeds_get_the_byes_and_then_the_weakest_opponents(seeds, pairs):
    assert pairings(list(seeds)) == [tuple(pair) for pair in pairs.split()]


@pytest.mark.parametrize("places", [1, 2, 3, 5, 8, 12, 40])
def test_every_seed_but_the_champion_loses_one_series(places):
    league, dice = league_at_playoffs(12, playoff_teams=places, series_length=3)
    events = run_to(league, dice, Step.WINTER)
    series = [event for event in events if event.kind == "series"]
    assert len(league.seeds) == min(places, 12)
    assert sorted([league.champion, *(each.loser for each in series)]) == sorted(league.seeds)
    assert all(
        each.wins == (4 if each.round == each.rounds else 2) > each.losses for each in series
    )
    assert len(league.playoffs) == sum(each.wins + each.losses for each in series)
    assert [kind for kind in event_kinds(events) if "award" not in kind][-2:] == [
        "champion",
        "season_closed",
    ]
    assert league.teams[league.champion].last_title == league.year


@pytest.mark.parametrize("rules", ["instant", "deadball"])
def test_game_by_game_the_playoffs_come_out_just_as_they_do_by_rounds(rules):
    by_round, dice = league_at_playoffs(6, playoff_teams=5)
    by_round.settings = by_round.settings.with_values(rules=rules)
    for team in by_round.teams.values():
        team.roster["SS"].injury = Injury(unit="days", left=4)
    by_game = deepcopy(by_round)
    by_game.settings = by_game.settings.with_values(playoff_pace="game")
    steps = []
    while by_game.phase is Step.PLAYOFFS:
        steps.append(advance(by_game, RULES, dice).events)
    run_to(by_round, dice, Step.WINTER)
    assert replace(by_game, settings=by_round.settings) == by_round
    assert not [each for each in steps[0] if isinstance(each, GamesPlayed)]
    played = [each.games for events in steps for each in events if isinstance(each, GamesPlayed)]
    assert [len({game.day for game in games}) for games in played] == [1] * (len(steps) - 1)


def test_the_better_seed_hosts_four_games_of_seven():
    league, dice = league_at_playoffs(2)
    for team in league.teams.values():
        team.reserved = True
    while not advance(league, RULES, dice).finished:
        (game,) = awaited_games(league)
        game.score = 0, 1
    assert [league.seeds.index(game.home) for game in league.playoffs] == [0, 0, 1, 1, 0, 1, 0]
    assert league.champion == league.seeds[0]


def test_nobody_is_hurt_in_the_playoffs_and_the_injured_heal():
    league, dice = league_at_playoffs(2)
    player = league.teams[min(league.teams)].players[0]
    player.injury = Injury(unit="games", left=4)
    events = run_to(league, dice, Step.WINTER, load_rules('injuries.check = "11-66"'))
    assert "injury" not in event_kinds(events)
    assert player.injury is None


def test_playoffs_finished_by_hand_leave_no_game_awaited():
    league, dice = league_at_playoffs(2)
    league.teams[min(league.teams)].reserved = True
    advance(league, RULES, dice)
    assert is_waiting(league)
    advance(league, RULES, dice, by_hand=True)
    assert awaited_games(league) == []
