"""Whole drafts: the pool, the order, people's picks, and the rosters that result."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from config.errors import CommishError
from config.settings import Settings
from config.steps import Step
from engine.dice import Dice
from engine.founding import found_league
from engine.model.positions import FREE_MOVES, roster_slots
from engine.model.teams import BuildingPhilosophy
from engine.phases.year import advance, answer_decision, is_waiting
from testing.checks.drafts import drafted_teams, mean_worths
from testing.leagues import RULES


def undrafted_league(teams=4, seed=1, humans=(), **settings):
    dice = Dice.seeded(seed)
    chosen = Settings(games=8, **settings)
    return found_league(teams, chosen, RULES, dice, draft=True, humans=humans), dice


def picks_in(events):
    return [event for event in events if event.kind == "draft_pick"]


def assert_legal(league):
    for team in league.teams.values():
        assert set(team.roster) == set(roster_slots(league.settings.designated_hitter))
        assert all(
            at in FREE_MOVES[player.position] and player.years for at, player in team.roster.items()
        )
        assert team.budget is None or team.payroll <= team.budget


def test_the_pool_is_exactly_what_the_rosters_need():
    league, _ = undrafted_league(3)
    each = {"SP": 6, "RP": 4, "OF": 3} | dict.fromkeys(("CL", "C", "1B", "2B", "SS", "3B", "DH"), 1)
    assert Counter(player.position for player in league.free_agents) == {
        position: 3 * count for position, count in each.items()
    }


@pytest.mark.parametrize("settings", [{}, {"designated_hitter": False}, {"salaries": False}])
def test_a_snake_draft_gives_every_player_a_team_and_every_team_a_legal_roster(settings):
    league, dice = undrafted_league(5, **settings)
    pool = {player.id for player in league.free_agents}
    made = picks_in(advance(league, RULES, dice).events)
    first = [pick.team for pick in made[:5]]
    assert [pick.team for pick in made] == ((first + first[::-1]) * 10)[: len(pool)]
    assert [pick.number for pick in made] == list(range(1, len(pool) + 1))
    assert {pick.player.id for pick in made} == pool
    assert league.phase is Step.PIPELINE
    assert_legal(league)


@pytest.mark.parametrize("seed", range(5))
def test_a_team_that_drafts_past_its_cap_still_ends_legal(seed):
    league, dice = undrafted_league(seed=seed)
    for team in league.teams.values():
        team.budget = 80.0
    assert any(event.kind == "release" for event in advance(league, RULES, dice).events)
    assert_legal(league)


def test_pitching_gms_draft_better_staffs_and_offense_gms_better_lineups():
    teams = drafted_teams(drafts=5, teams=12)
    staffs, lineups = mean_worths(teams, staff=True), mean_worths(teams, staff=False)
    assert (
        fmean(staffs[BuildingPhilosophy.PITCHING]) > fmean(staffs[BuildingPhilosophy.OFFENSE]) + 0.5
    )
    assert (
        fmean(lineups[BuildingPhilosophy.OFFENSE])
        > fmean(lineups[BuildingPhilosophy.PITCHING]) + 0.3
    )


def test_people_who_always_take_the_advice_get_the_computers_draft():
    (league, dice), (alone, _) = undrafted_league(humans=("Sam", "Jo")), undrafted_league()
    while not advance(league, RULES, dice).finished:
        (decision,) = league.decisions
        answer_decision(league, decision.id, decision.default)
    advance(alone, RULES, dice)
    assert {key: team.roster for key, team in league.teams.items()} == {
        key: team.roster for key, team in alone.teams.items()
    }


def draft_last_offered(league, dice, position):
    """Have the person take the last player offered at this position, and return his slot."""
    (decision,) = league.decisions
    held = {player.id: player.position for player in league.free_agents}
    answer_decision(
        league, decision.id, [key for key in decision.options if held.get(key) == position][-1]
    )
    return picks_in(advance(league, RULES, dice).events)[0].slot


def test_a_person_may_make_a_free_move_unless_it_leaves_another_team_short():
    league, dice = undrafted_league(humans=("Sam",))
    advance(league, RULES, dice)
    assert [draft_last_offered(league, dice, at) for at in ("C", "2B", "2B")] == ["C", "2B", "SS"]
    for position in ("C", "2B", "SS"):  # any could be his DH, but nobody else can catch or turn two
        player = next(player for player in league.free_agents if player.position == position)
        with pytest.raises(CommishError, match="will not do"):
            answer_decision(league, league.decisions[0].id, player.id)
    assert [draft_last_offered(league, dice, "1B") for _ in range(3)] == ["1B", "3B", "DH"]
    assert is_waiting(league)


@pytest.mark.parametrize(("seed", "dh"), [(1, True), (2, True), (3, True), (4, False)])
def test_whoever_people_take_the_pool_fills_every_roster(seed, dh):
    league, dice = undrafted_league(
        seed=seed, humans=("Sam", "Jo"), designated_hitter=dh, salaries=False
    )
    pool, random = {player.id for player in league.free_agents}, Random(seed)
    while not advance(league, RULES, dice).finished:
        (decision,) = league.decisions
        answer_decision(league, decision.id, random.choice(decision.options))
    assert {player.id for team in league.teams.values() for player in team.players} == pool
    assert_legal(league)


def test_a_pool_that_was_edited_by_hand_still_gives_legal_rosters():
    league, dice = undrafted_league()
    catcher, starter = (
        next(player for player in league.free_agents if player.position == at) for at in ("C", "SP")
    )
    league.free_agents.remove(catcher)
    league.free_agents.remove(starter)
    team = next(iter(league.teams.values()))
    team.roster["SP4"], starter.years = starter, 2
    made = picks_in(advance(league, RULES, dice).events)
    assert min(pick.round for pick in made if pick.team == team.id) == 2
    assert_legal(league)
