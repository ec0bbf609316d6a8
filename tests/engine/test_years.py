"""Whole years, checked after every step."""

from collections import Counter
from statistics import fmean

import pytest

from config.steps import PHASES
from engine.model.standings import team_records
from engine.simulation import play_year
from testing.leagues import RULES, found_seeded_league
from testing.simulated_users import SimulatedUsers
from tests.engine.support import event_kinds


@pytest.mark.parametrize(
    ("teams", "years", "settings"),
    [
        (2, 12, {}),
        (7, 5, {}),
        (12, 1, {"days_per_run": 7}),
        (30, 2, {}),
        (7, 8, {"games": 10}),
        (3, 4, {"games": 5}),
        (7, 4, {"designated_hitter": False}),
        (7, 4, {"salaries": False}),
        (7, 4, {"caps": "flat"}),
        (7, 4, {"caps": "none"}),
        (7, 2, {"dynamic_team_grade": True, "lasting_harm": False}),
    ],
)
def test_a_league_left_alone_stays_sound(teams, years, settings):
    league, dice = found_seeded_league(teams, seed=teams + years, **settings)
    users = SimulatedUsers(league, dice)
    for _ in range(years):
        users.play_year()
    assert event_kinds(users.events).count("champion") == years
    for closed in [event for event in users.events if event.kind == "season_closed"]:
        played = sorted(finish.record.games for finish in closed.finishes.values())
        assert played[1:] == [league.settings.games] * (teams - 1)


@pytest.mark.parametrize(
    ("attentive", "designated_hitter"), [(0, True), (0.7, True), (0.7, False), (1, False)]
)
def test_a_league_of_people_stays_sound(attentive, designated_hitter):
    settings = {"approve_trades": True, "approve_winter": True, "contender_games": 2}
    league, dice = found_seeded_league(8, games=24, designated_hitter=designated_hitter, **settings)
    for team in list(league.teams.values())[:5]:
        team.human_gm = f"{team.name}'s owner"
    users = SimulatedUsers(league, dice, attentive=attentive, deals=2)
    for _ in range(4):
        users.play_year()
    happened = Counter(event_kinds(users.events))
    assert happened["champion"] == 4
    assert happened["trade_off"]
    assert bool(happened["trade"]) == bool(attentive)


def test_a_league_played_at_the_table_stays_sound():
    league, dice = found_seeded_league(5, games=20, playoff_teams=5)
    league.teams[min(league.teams)].reserved = True
    users = SimulatedUsers(league, dice)
    for _ in range(2):
        for game in league.schedule[::7]:
            game.reserved = True
        users.play_year()
    games = [game for event in users.events if event.kind == "games" for game in event.games]
    typed = [game for game in games if game.reserved or min(league.teams) in (game.away, game.home)]
    assert len({id(game) for game in games}) == len(games)
    assert [game for game in games if not game.dice] == typed
    assert any(game.round for game in typed)


@pytest.mark.parametrize("phase", [*PHASES, ", ".join(PHASES)])
def test_any_phase_can_be_done_by_hand(phase):
    league, dice = found_seeded_league(4, games=10, by_hand=phase)
    users = SimulatedUsers(league, dice)
    users.play_year()
    users.play_year()
    assert event_kinds(users.events).count("season_closed") == 2
    assert all(record.games == 0 for record in team_records(league).values())


def test_a_phase_can_be_finished_by_hand_at_any_point():
    league, dice = found_seeded_league(6, games=10, approve_trades=True)
    for team in list(league.teams.values())[:3]:
        team.human_gm, team.reserved = "Pat", True
    users = SimulatedUsers(league, dice, deals=1, skips=0.3)
    for _ in range(6):
        users.play_year()
    assert event_kinds(users.events).count("new_year") == 6


def test_thirty_teams_have_the_handbooks_rates():
    """The short form of benchmarks/seasons.py. Each margin is about four standard errors."""
    league, dice = found_seeded_league(30)
    seasons = [play_year(league, RULES, dice) for _ in range(8)]
    assert {season.games for season in seasons} == {2430}
    assert fmean(season.runs for season in seasons) / 2430 == pytest.approx(7.955, abs=0.11)
    assert fmean(season.home_wins for season in seasons) / 2430 == pytest.approx(19 / 36, abs=0.015)
    assert fmean(season.events["injury"] for season in seasons) == pytest.approx(126, abs=16)
    assert fmean(season.events["manager_fired"] for season in seasons) == pytest.approx(7, abs=3)
    assert sum(season.opening_day_vacancies for season in seasons) <= 3
    assert seasons[-1].mean_age == pytest.approx(29, abs=1)
