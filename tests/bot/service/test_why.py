"""Asking why, and how a change of GM and a guaranteed contract are saved."""

from functools import partial

import pytest

from bot.service import actions
from bot.service.archive import read_stories
from bot.service.why import answer_why
from bot.views.explanations import explain_events
from config.errors import CommishError
from config.steps import Step
from engine.dice import Dice
from engine.front_office.managers import evaluate_managers
from engine.front_office.market import run_market
from engine.front_office.prospects import make_call_ups
from engine.front_office.trade_talks import hold_trade_talks
from engine.model.decisions import Decision, Topic
from engine.model.teams import ReleasedContract
from sheets.batch import Batch
from sheets.bot_tabs.rolls import KEPT_STEPS, Explanation, read_rolls, write_rolls
from sheets.bot_tabs.state import State
from sheets.fields.teams import FACTS
from sheets.grid import Grid
from sheets.limits import CELL_LENGTH
from sheets.tabs import HISTORY, HOUSE_RULES, ROLLS
from testing.services import (
    OTTERS,
    adopted_service,
    answer,
    change_league,
    commissioner_cells,
    founded_service,
    rows,
    run,
    show_tab,
)
from tests.engine.support import (
    LoadedDice,
    build_context,
    build_gm,
    build_league,
    build_pitcher,
    build_prospect,
    build_team,
    d66,
)


def explained_by(action, league, dice=None):
    action(ctx := build_context(league, dice))
    return explain_events(ctx.events, league, "Spring 2030")


def kept(service):
    return read_rolls(service.book, service.read().state)


def undo(service):
    service.transact(actions.undo, tabs=actions.tabs_for_undo)


def test_a_failed_call_up_is_told_with_the_handbooks_numbers():
    team = build_team(gm=build_gm("Conservative"), prospects=[build_prospect(70, name="Al Ott")])
    team.name = "Ashford Owls"
    explained = explained_by(make_call_ups, build_league(team), LoadedDice(d66(24)))
    [found] = answer_why("Why didn't the Owls call up Ott?", explained, [])[0].items
    assert found.headline == "The Ashford Owls did not call up Al Ott."
    assert found.detail == (
        "Spring 2030. The call-up roll was 6, with -1 (Conservative) and +2 (potential), "
        "making 7, but it needed 8."
    )
    for other in ("Owls trade", "Foxes call-up", "Ott 2029", "why"):
        with pytest.raises(CommishError, match="No recent headline or roll"):
            answer_why(other, explained, [])


def test_every_managers_evaluation_is_told_even_on_a_persons_team():
    league = build_league(build_team("a", human_gm="Sam"), build_team("b"), phase=Step.WINTER)
    explained = explained_by(evaluate_managers, league)
    assert [each.topic for each in explained] == ["manager", "manager"]
    assert all("his evaluation was" in each.reason for each in explained)


def test_nothing_is_told_of_a_persons_bids_or_talks():
    ours, *others = build_team("a", human_gm="Sam", budget=100), build_team("b"), build_team("c")
    ours.name, ace = "Secret Sams", build_pitcher("A+", salary=50.0)
    league = build_league(ours, *others, free_agents=[ace], phase=Step.HALF)
    league.decisions = [Decision(topic=Topic.SIGN, team="a", answer=ace.id)]
    explained = explained_by(hold_trade_talks, league) + explained_by(run_market, league)
    assert {each.topic for each in explained} == {"trade", "market"}
    assert "Sams" not in str(explained)


def test_undo_takes_back_a_steps_explanations_and_a_damaged_row_is_skipped():
    service = founded_service(games=4, until=Step.SPRING)
    spring = kept(service)
    run(service)
    assert len(kept(service)) > len(spring) > 0
    undo(service)
    assert kept(service) == spring
    service.book.edit(ROLLS, (2, 2), "oops")
    assert kept(service) == []


def test_the_tab_is_bounded_however_long_and_large_the_league():
    state, cells = State(), {}
    for state.entries in range(1, 2 * KEPT_STEPS):
        count = 3_000 if state.entries == 2 * KEPT_STEPS - 1 else 1
        names = (Dice.seeded(n).shuffle_key(n).hex()[:24] for n in range(count))
        explained = [Explanation(str(state.entries), "", name, "", "") for name in names]
        write_rolls(batch := Batch(), Grid({}, ()), state, explained)
        cells |= batch.cells[ROLLS]
    assert max(cells) == (KEPT_STEPS + 1, 2)
    assert max(len(str(value)) for value in cells.values()) <= CELL_LENGTH
    assert sorted(state.roll_entries) == list(range(KEPT_STEPS, 2 * KEPT_STEPS))


def otters(service):
    return next(team for team in service.read().league.teams.values() if team.name == OTTERS)


def test_an_adopted_league_waits_before_a_gm_is_replaced_and_can_undo_it():
    service = adopted_service(games=4)
    show_tab(service, "house rules")
    service.book.edit(HOUSE_RULES, (60, 1), "managers.retained.result = { 2-12 = false }")
    before = otters(service)

    def to_winter(work):
        work.league.phase, work.league.teams[before.id].firings = (
            Step.WINTER,
            (work.league.year - 1,),
        )

    change_league(service, to_winter)
    run(service)
    answer(service, "winter", "yes")
    [wait] = run(service)[-1].status.waiting_for
    assert f"Replace {before.gm.name} of {OTTERS}" in wait.question
    assert otters(service).gm == before.gm

    answer(service, wait.id, "Replace him")
    cells = commissioner_cells(service)
    run(service)
    new = otters(service).gm.name
    assert any(
        cell.value == new for tab in commissioner_cells(service).values() for cell in tab.values()
    )
    assert ["New GM", OTTERS, new] in [row[2:5] for row in rows(service, HISTORY)]
    assert any(new in story.story for story in read_stories(service.book))
    assert "up to the commissioner" in answer_why("Otters GM", kept(service), [])[0].items[0].detail
    undo(service)
    assert commissioner_cells(service) == cells


def test_a_released_contract_is_saved_counted_and_undone():
    service = adopted_service(guaranteed_contracts=True)
    service.transact(partial(actions.assign, team=OTTERS, person="Sam"))
    before = otters(service)
    player = before.roster["SP1"]
    result = service.transact(partial(actions.release, team=OTTERS, player=player.name))
    assert "You go on paying him" in " ".join(result.remarks)
    after = otters(service)
    assert after.released_contracts == ((player.name, player.salary, player.years),)
    assert after.payroll == before.payroll
    undo(service)
    assert otters(service) == before


def test_a_payroll_formula_that_adds_up_the_rows_is_no_fault():
    service = adopted_service("lived-in")

    def owe(work):
        for team in work.league.teams.values():
            team.released_contracts = (ReleasedContract("Al Ott", 30.0, 2),)

    problems = [(each.tab, each.cell) for each in service.read().reading.problems]
    change_league(service, owe)
    assert not service.read().questions
    assert [(each.tab, each.cell) for each in service.read().reading.problems] == problems


def test_released_contracts_are_read_as_written_and_a_slip_is_refused():
    kind = next(field.kind for field in FACTS if field.name == "released_contracts")
    owed = (ReleasedContract("Al Ott, Jr.", 4.25, 2), ReleasedContract("A; B: C", 1.0, 1))
    assert kind.read(kind.to_cell(owed)) == owed
    assert not kind.fits("Al Ott: lots; Ed Roe: $1M for 1 year")
    assert not kind.fits("Al Ott")
