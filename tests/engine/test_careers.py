"""A player's springs and winters."""

import pytest

from config.steps import Step
from engine.careers import develop, roll_retirement
from engine.dice import Dice
from engine.model.grades import Grade
from engine.model.teams import Market, Team
from engine.phases import development, spring
from engine.phases.year import advance
from engine.rules import load_rules
from engine.rules.creation import PlayerFactory
from engine.rules.hof_path import enters_hof_path
from tests.engine.support import (
    RULES,
    Loaded,
    club,
    d66,
    founded,
    hitter,
    kinds,
    league_of,
    odds,
    pitcher,
    turn_of,
)

STEADY = 33  # changes nothing on any table of development


def labels(grades):
    return "/".join(grade.label for grade in grades.values())


@pytest.mark.parametrize(
    ("grades", "roll", "after", "ceilings"),
    [
        ("B/A+/F/C", 66, "B+/A+/D/B", "B+/A+/D/B"),
        ("B/A+/F/C", 33, "C/A/F/D", "B/A+/F/C"),
    ],
)
def test_a_storyline_lifts_grades_with_their_ceilings_and_lowers_them_without(
    grades, roll, after, ceilings
):
    spring.apply_storyline(player := hitter(grades), RULES.spring.storylines["hitter"][roll], RULES)
    assert (labels(player.grades), labels(player.ceilings)) == (after, ceilings)
    assert not player.breakthroughs


@pytest.mark.parametrize(("before", "roll", "after"), [(8, 24, 9), (9, 24, 9), (5, 16, 5)])
def test_spring_keeps_a_starters_stamina_from_5_to_9(before, roll, after):
    spring.apply_storyline(
        player := pitcher(stamina=before), RULES.spring.storylines["SP"][roll], RULES
    )
    assert player.stamina == after


@pytest.mark.parametrize(
    ("role", "before", "roll", "after"),
    [("SP", 7, 66, 8), ("SP", 8, 66, 8), ("SP", 9, 66, 9), ("CL", 3, 66, 3), ("CL", 1, 11, 1)],
)
def test_winter_keeps_stamina_within_its_limits(role, before, roll, after):
    develop(player := pitcher("B", role, stamina=before), RULES, Loaded(d66(STEADY, STEADY, roll)))
    assert player.stamina == after


def test_a_pitcher_breaks_through_his_ceiling_only_once():
    player = pitcher()
    for _ in range(2):
        develop(player, RULES, Loaded(d66(66, 66)))
        assert (labels(player.grades), labels(player.ceilings)) == ("B+", "B+")


def test_a_clutch_breakthrough_is_one_grade_however_high_the_roll():
    develop(player := hitter(age=38), RULES, Loaded(d66(STEADY, STEADY, STEADY, 66, 66)))
    assert labels(player.grades) == "B/B/B/B+"


def test_hr_control_is_rolled_on_his_new_grade():
    player = pitcher(ceilings={"grade": Grade.A})
    develop(player, RULES, Loaded(d66(66, 11, 51, STEADY)))
    assert player.hr_control.label == "TOUGH•"


@pytest.mark.parametrize(
    ("player", "ways"),
    [
        (pitcher("A+"), 6),
        (pitcher("B+"), 1),
        (pitcher("B"), 0),
        (hitter("A+/A+/A/B"), 6),
        (hitter("A+/A+/B/B"), 3),
        (hitter("B+/A/A/A"), 0),
        (hitter("A+/B/B/A+", archetype="5T"), 1),
        (hitter("B/A+", archetype="HK"), 3),
        (hitter("B+/B/B/A", archetype="JM"), 1),
    ],
)
def test_the_hall_of_fame_path_takes_one_roll_on_his_best_row(player, ways):
    assert odds(lambda dice: enters_hof_path(player, RULES, dice))[True] * 36 == ways


def winter_event_kinds(player, *rolls):
    team = Team(id="a", name="A", roster={"SP1": player})
    development.STAGES[0].run(ctx := turn_of(league_of(team), Loaded(d66(*rolls))))
    return kinds(ctx.events)


def test_the_path_holds_his_grades_until_he_fails_to_keep_it():
    assert winter_event_kinds(player := pitcher("A", age=36, hof_path=True), 66, 31) == []
    assert winter_event_kinds(player, 66, 26) == ["hof_path", "development"]


def test_a_player_already_on_the_path_is_not_announced_again_at_35():
    assert winter_event_kinds(pitcher("A", age=35, hof_path=True), *[66] * 5) == []


def test_everyone_retires_at_46():
    assert roll_retirement(hitter("A+/A+", age=46, hof_path=True), RULES, Loaded(d66(66)))


@pytest.mark.parametrize(("age", "ceiling"), [(26, "C"), (31, "D")])
def test_only_a_founding_pitcher_under_27_has_room_to_grow(age, ceiling):
    """The roll of 26 is age 26, and 31 is age 27."""
    player = PlayerFactory(league_of(), RULES).roll_founding_player("RP", Loaded(d66(age, 13)))
    assert labels(player.ceilings) == ceiling


def test_a_founder_has_his_archetypes_ceilings_and_a_pool_hitter_his_own_grades():
    factory = PlayerFactory(league_of(), RULES)
    assert labels(factory.roll_founding_player("C", Loaded()).ceilings) == "B/B/B/A"
    assert labels(factory.free_agent("C", Loaded()).ceilings) == "D/D/C/F"


def test_winter_ages_everyone_once_and_a_player_unsigned_twice_gives_up():
    pool = [pitcher(id="stays"), pitcher(id="leaves", winters_unsigned=1)]
    league = league_of(club(), free_agents=pool, phase=Step.WINTER)
    advance(league, RULES, Dice.seeded(1))
    assert [player.id for player in league.free_agents] == ["stays"]
    assert {player.age for _, player in league.everyone()} == {29}
    assert {player.years for player in league.teams["a"].players} == {2}


def test_no_offer_is_made_that_would_break_the_cap():
    (team := club(budget=100)).roster["SP1"] = pitcher("A", years=1, salary=5.0)
    rules = load_rules('contracts.offer.result = { 2-12 = "yes" }')
    events = advance(league_of(team, phase=Step.WINTER), rules, Dice.seeded(1)).events
    assert [event.reason for event in events if event.kind == "contract_ended"] == ["cap"]


@pytest.mark.parametrize(("earlier", "flagged"), [(2026, True), (2025, False)])
def test_a_gm_is_flagged_for_two_firings_in_five_seasons(earlier, flagged):
    league = league_of(club(firings=(earlier,)), phase=Step.WINTER)
    rules = load_rules("managers.retained.result = { 2-12 = false }")
    found = kinds(advance(league, rules, Dice.seeded(1)).events)
    assert found == ["manager_fired", "manager_hired"] + (["gm_flagged"] if flagged else [])


@pytest.mark.parametrize(
    ("caps", "budgets"), [("tiered", [120, 150, 180]), ("flat", [150] * 3), ("none", [None] * 3)]
)
def test_markets_differ_only_where_budgets_do(caps, budgets):
    teams = sorted(founded(3, caps=caps)[0].teams.values(), key=lambda team: team.market)
    assert [team.budget for team in teams] == budgets
    assert {team.market for team in teams} == ({*Market} if caps == "tiered" else {Market.MEDIUM})
