"""A GM's bench and batting order, and a bench through the winter."""

from copy import deepcopy
from dataclasses import replace

import pytest

from bot.service import actions
from bot.views.export import league_document
from bot.views.profiles import player_embed, team_embed
from config.errors import CommishError
from config.steps import Step
from engine.model.players import Injury
from engine.phases.year import advance
from engine.rules.salaries import market_value
from testing.leagues import RULES, found_seeded_league
from testing.services import change_league, founded_service
from tests.bot.service.test_roster_moves import act, move_on_desk, team


def spare(model, name="Sam Spare", **facts):
    return replace(deepcopy(model), id=name.lower().replace(" ", "-"), name=name, **facts)


def edit_team(service, change):
    key = team(service).id
    change_league(service, lambda work: change(work.league.teams[key]))


@pytest.fixture
def service():
    """Two teams on opening day. Ann runs the first, which has a shortstop on its bench."""
    service = founded_service(2, games=8, days_per_run=1, env={"secret": "hush"}, until=Step.MARKET)
    act(service, actions.assign, team(service).id, "Ann")

    def add_bench(own):
        own.budget = 500.0
        own.bench.append(spare(own.roster["SS"], position="SS", years=0, salary=0.0, injury=None))

    edit_team(service, add_bench)
    return service


def test_a_bench_player_takes_a_regulars_slot_and_spot_in_the_order_and_undo_returns_him(service):
    own = team(service)
    catcher, shortstop = own.roster["C"], own.roster["SS"]
    order = f"{catcher.name}, {shortstop.name}"
    assert f"begins {order}" in move_on_desk(service, own, "Set the batting order", order)
    before = team(service)

    assert "from the bench to SS" in move_on_desk(service, own, "Move", "Sam Spare to SS")
    after = team(service)
    sam = after.roster["SS"]
    assert (after.bench, after.batting_order) == ([shortstop], (catcher.id, sam.id))
    assert (sam.years, sam.salary) == (1, market_value(sam, RULES))
    assert after.payroll == pytest.approx(own.payroll - shortstop.salary + sam.salary)

    service.transact(actions.undo, actions.tabs_for_undo)
    assert team(service) == before
    act(service, actions.set_batting_order, own.id, "Auto")
    assert team(service).batting_order == ()


def test_moves_that_the_bench_does_not_allow_are_refused(service):
    def price_out(own):
        own.budget, own.bench[0].salary = own.payroll, own.roster["SS"].salary + 2

    edit_team(service, price_out)
    own, other = team(service), team(service, 1).roster["C"].name
    catcher = own.roster["C"].name
    for words, action, *typed in (
        (r"add \$2M to the payroll", actions.move, "Sam Spare", "SS"),
        ("can be moved to C, 1B", actions.move, "Sam Spare", "SP1"),
        ("not one of the lineup's hitters", actions.set_batting_order, "Sam Spare"),
        ("named twice", actions.set_batting_order, f"{catcher}, {catcher}"),
        ("is on the bench, and cannot be traded", actions.propose, "Sam Spare", other),
    ):
        with pytest.raises(CommishError, match=words):
            act(service, action, own.id, *typed)


def test_a_regular_who_is_out_for_the_season_stays_on_the_payroll(service):
    edit_team(service, lambda own: setattr(own.roster["SS"], "injury", Injury(unit="season")))
    own = team(service)
    act(service, actions.move, own.id, "Sam Spare", "SS")
    assert (team(service).injured_list, team(service).bench) == ([own.roster["SS"]], [])


def test_a_bench_player_is_shown_exported_and_released(service):
    league, own = service.read().league, team(service)
    sections = {each.headline: each.detail for each in team_embed(league, own, RULES).items}
    assert sections["Bench"].startswith("SS Sam Spare")
    assert "On the bench" in player_embed(league, own, own.bench[0]).text
    [exported] = [each for each in league_document(league, RULES)["teams"] if each["bench"]]
    assert exported["bench"][0]["name"] == "Sam Spare"
    act(service, actions.release, own.id, "Sam Spare")
    assert "Sam Spare" in [player.name for player in service.read().league.free_agents]
    assert (team(service).bench, team(service).payroll) == ([], own.payroll)


def test_a_bench_changes_no_instant_result_and_lives_through_the_year():
    plain, dice = found_seeded_league(2, games=8)
    league = deepcopy(plain)
    own = next(iter(league.teams.values()))
    hurt = Injury(unit="days", left=2)
    young = spare(own.roster["C"], age=22, years=1, salary=99.0, injury=hurt)
    own.bench += [young, spare(own.roster["CL"], "Old Timer", age=RULES.retirement.age)]
    while league.phase is not Step.WINTER:
        for each in (league, plain):
            advance(each, RULES, dice)
    assert league.schedule == plain.schedule
    assert young.injury is None
    while league.year == plain.year:
        advance(league, RULES, dice)
    assert own.bench == [young]
    assert (young.age, young.years) == (23, 1)
    assert young.salary < 99
