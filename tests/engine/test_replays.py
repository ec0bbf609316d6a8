"""A replay's schedule, playoffs and odds, against how the major leagues arranged each year."""

from collections import Counter
from itertools import groupby

import pytest

from config.errors import CommishError
from config.steps import Step
from engine.dice import Dice
from engine.forecast.odds import forecast_odds
from engine.forecast.simulator import SeasonSimulator
from engine.franchises import check_can_expand
from engine.front_office.proposals import check_proposal
from engine.imports.replays import build_replay
from engine.imports.teams import SourceTeam
from engine.model.bracket import playoff_bracket, seed_number
from engine.model.decisions import Trade
from engine.model.league import Game
from engine.model.race import PennantRace
from engine.model.schedule import ensure_schedule, make_replay_schedule
from engine.model.standings import contenders, playoff_field, ranking
from engine.model.teams import WinLossRecord
from engine.phases.windows import why_roster_is_closed, why_signing_is_closed
from engine.step_context import StepContext
from testing.leagues import RULES
from tests.engine.support import build_league, build_team, event_kinds, run_to

DICE = Dice.seeded(1)
MODERN = dict.fromkeys(("AL E", "AL C", "AL W", "NL E", "NL C", "NL W"), 5)


def real_teams(divisions, **lengths):
    """Return teams such as "AL E 0", each of which won fewer real games than the one before."""
    keys = [f"{division} {n}" for division, size in divisions.items() for n in range(size)]
    teams = []
    for place, key in enumerate(keys):
        games = lengths.get(name := key.split()[0], 162)
        wins = games * 2 // 3 - place
        record = WinLossRecord(wins, games - wins)
        teams.append(SourceTeam(id=key, name=key, league=name, games=games, record=record))
    return teams


def replay_league(year, divisions, **settings):
    """Return a replay in which every team has the same players."""
    real = real_teams(divisions)
    league = build_league(*(build_team(team.id) for team in real), **{"games": 4} | settings)
    for team in league.teams.values():
        team.division = team.id[:-2]
    league.year, league.phase, league.replay = year, Step.QUARTER, build_replay(year, real)
    return league


def finish_as_it_was(league):
    """End the regular season with every team on its real record."""
    league.phase, league.settings = Step.PLAYOFFS, league.settings.with_values(games=162)
    for key, team in league.teams.items():
        team.carried_record = league.replay.record_of(key)
    return league


def schedule_of(year, divisions, games=162, **lengths):
    replay = build_replay(year, real_teams(divisions, **lengths))
    return make_replay_schedule(replay, list(replay.teams), games, DICE)


def games_by_team(games):
    return Counter(key for game in games for key in (game.away, game.home))


def is_interleague(game):
    return game.away[:2] != game.home[:2]


@pytest.mark.parametrize(
    ("year", "divisions", "games", "interleague"),
    [
        (1876, {"NL": 8}, 70, 0),
        (1914, {"AL": 8, "NL": 8, "FL": 8}, 154, 0),
        (1996, {"AL": 14, "NL": 14}, 162, 0),
        (1998, {"AL": 14, "NL": 16}, 162, 16),
        (2020, MODERN, 60, 20),
        (2025, MODERN, 162, 48),
        (2025, {"AL": 15}, 162, 0),
    ],
)
def test_a_season_has_its_length_and_its_interleague_games(year, divisions, games, interleague):
    schedule = schedule_of(year, divisions, games)
    played, hosted = games_by_team(schedule), Counter(game.home for game in schedule)
    assert list(played.values()) == [games] * sum(divisions.values())
    assert all(abs(count - games / 2) <= 3 for count in hosted.values())
    between = games_by_team(filter(is_interleague, schedule))
    assert {between[key] for key in played if not key.startswith("NL")} <= {interleague}
    assert schedule[-1].day <= games * 186 / 162 + 2  # April to the start of October
    for _, today in groupby(schedule, key=lambda game: game.day):
        assert set(games_by_team(today).values()) == {1}


@pytest.mark.parametrize(("asked", "american", "national"), [(162, 162, 154), (81, 81, 77)])
def test_each_league_keeps_its_own_length(asked, american, national):
    played = games_by_team(schedule_of(1961, {"AL": 10, "NL": 8}, asked, NL=154))
    assert {(key[:2], games) for key, games in played.items()} == {
        ("AL", american),
        ("NL", national),
    }


def test_rainouts_tiebreakers_and_a_team_that_folded_do_not_set_the_length():
    played = (157, 157, 154, 154, 154, 153, 151, 20)
    teams = [
        SourceTeam(id=str(n), name="", games=games + 1, record=WinLossRecord(games, 0))
        for n, games in enumerate(played)
    ]
    assert build_replay(1951, teams).season_length() == 154


def test_a_team_that_is_alone_in_its_league_still_has_opponents():
    assert set(games_by_team(schedule_of(1930, {"AL": 3, "IND": 1}, 12)).values()) == {12}


def test_a_schedule_that_fits_is_kept_and_a_new_length_makes_another():
    league = replay_league(2025, {"AL": 2, "NL": 2}, games=12)
    ensure_schedule(league, DICE)
    first = league.schedule
    ensure_schedule(league, DICE)
    assert league.schedule is first
    league.settings = league.settings.with_values(games=20)
    ensure_schedule(league, DICE)
    assert league.season_games == 20


FOUR_DIVISIONS = dict.fromkeys(("AL E", "AL W", "NL E", "NL W"), 3)
SIX_DIVISIONS = dict.fromkeys(MODERN, 3)


@pytest.mark.parametrize(
    ("year", "divisions", "series", "lengths"),
    [
        (1876, {"NL": 4}, [], []),
        (1904, {"AL": 2, "NL": 2}, [], []),
        (1914, {"FL": 2, "AL": 2, "NL": 2}, [1], [7]),
        (1919, {"AL": 2, "NL": 2}, [1], [9]),
        (1927, {"AL": 4}, [], []),
        (1925, {"NNL": 2, "ECL": 2}, [1], [7]),
        (1975, FOUR_DIVISIONS, [2, 1], [5, 7]),
        (1975, {"AL E": 2, "AL W": 2}, [1], [5]),
        (1985, FOUR_DIVISIONS, [2, 1], [7, 7]),
        (2016, SIX_DIVISIONS, [2, 4, 2, 1], [1, 5, 7, 7]),
        (2020, SIX_DIVISIONS, [8, 4, 2, 1], [3, 5, 7, 7]),
        (2025, SIX_DIVISIONS, [4, 4, 2, 1], [3, 5, 7, 7]),
        (2025, {"AL": 2, "NL": 3}, [2, 1], [7, 7]),
    ],
)
def test_the_playoffs_are_that_years(year, divisions, series, lengths):
    league = finish_as_it_was(replay_league(year, divisions))
    kinds = event_kinds(run_to(league, DICE, Step.WINTER))
    rounds = list(playoff_bracket(league))
    assert ("playoff_field" in kinds) == bool(series)
    assert ([len(each) for each in rounds], [each[0].best_of for each in rounds]) == (
        series,
        lengths,
    )
    assert not any(is_interleague(game) for game in league.playoffs if game.round < len(rounds))
    assert not any(key.startswith("FL") for key in league.seeds)
    assert league.champion == (rounds[-1][0].winner if rounds else next(iter(league.teams)))


def test_division_winners_are_seeded_first_and_a_winner_keeps_its_place():
    league = finish_as_it_was(replay_league(2025, SIX_DIVISIONS))
    league.seeds = playoff_field(league, list(ranking(league)))
    national = {seed_number(league, key): key[3:] for key in league.seeds if key[:2] == "NL"}
    assert national == {1: "E 0", 2: "C 0", 3: "W 0", 4: "E 1", 5: "E 2", 6: "C 1"}

    for series in next(playoff_bracket(league)):  # each is an upset
        game = Game(1, series.lower, series.higher, (1, 0), counted=True, round=1)
        league.playoffs += [game, game]
    second = list(playoff_bracket(league))[1]
    pairs = [(seed_number(league, s.higher), seed_number(league, s.lower)) for s in second]
    assert sorted(pairs) == [(1, 5), (1, 5), (2, 6), (2, 6)]

    # The forecast follows the same bracket: a team that has swept its next series is still in.
    swept = next(series for series in second if series.higher == "AL E 0")
    league.playoffs += [Game(2, swept.lower, swept.higher, (1, 0), counted=True, round=2)] * 3
    simulator = SeasonSimulator(league, RULES, 400)
    titles = simulator.shares(simulator.champions(simulator.playoff_fields()[1]))
    assert titles["AL E 0"] == 0
    assert titles["AL E 2"] == pytest.approx(0.25, abs=0.1)  # it has two even series to win


@pytest.mark.parametrize("year", [1927, 1981, 2016, 2025])
def test_the_race_and_the_forecast_agree_with_the_field(year):
    league = finish_as_it_was(replay_league(year, {"FL": 2} | SIX_DIVISIONS, contender_games=0))
    field = playoff_field(league, list(ranking(league)))
    simulator = SeasonSimulator(league, RULES, 2)
    assert [simulator.teams[row] for row in simulator.playoff_fields()[1][:, 0]] == field
    assert set(field) <= contenders(league) <= set(league.teams) - {"FL 0", "FL 1"}

    league.schedule = [Game(1, "FL 0", "FL 1", (1, 0))]
    race = PennantRace(league)
    assert {key for key in league.teams if race.outlook(key).clinched} == set(field)
    assert {key for key in league.teams if not race.outlook(key).eliminated} == set(field)


def test_odds_follow_the_real_records_when_every_at_bat_is_played():
    def first_and_last(rules):
        odds = forecast_odds(replay_league(1927, {"AL": 8}, games=154, rules=rules), RULES)
        return odds["AL 0"].wins - odds["AL 7"].wins

    # The teams have the same grades, and were really seven games apart.
    assert abs(first_and_last("instant")) < 0.5
    assert 5 < first_and_last("statis-pro") < 8


def test_nothing_but_games_happens_until_winter_and_then_the_league_is_an_ordinary_one():
    league = replay_league(1975, {"AL": 2, "NL": 2}, games=60)
    league.free_agents = build_team("spare").players
    rosters = {key: dict(team.roster) for key, team in league.teams.items()}
    assert set(event_kinds(run_to(league, DICE, Step.PLAYOFFS))) == {"games", "season_ended"}
    assert {key: team.roster for key, team in league.teams.items()} == rosters

    run_to(league, DICE, Step.DEVELOPMENT)
    assert [each[0].best_of for each in playoff_bracket(league)] == [5, 7]  # it can still be shown
    assert not why_roster_is_closed(league)
    events = run_to(league, DICE, Step.HALF)
    assert (league.year, league.replay) == (1976, None)
    assert {"storyline", "injury"} <= set(event_kinds(events))
    assert any(map(is_interleague, league.schedule))


def test_a_person_cannot_sign_release_trade_or_add_a_team():
    league = replay_league(1975, {"AL": 2})
    ours, theirs = league.teams.values()
    ours.human_gm = "Sam"
    assert "real players" in why_roster_is_closed(league)
    assert "real players" in why_signing_is_closed(league, ours)
    gives, gets = (ours.roster["C"].id,), (theirs.roster["C"].id,)
    trade = Trade(id="offer", team=ours.id, partner=theirs.id, gives=gives, gets=gets)
    with pytest.raises(CommishError, match="real players"):
        check_proposal(StepContext(league, RULES, DICE, league.phase), trade)
    with pytest.raises(CommishError, match="between seasons"):
        check_can_expand(league)
