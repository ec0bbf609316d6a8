"""A GM's own moves, page and welcome in Discord."""

from dataclasses import replace

import pytest

from bot.service import actions
from config.steps import Step
from engine.model.players import Injury
from testing.services import change_league
from tests.bot.discord.online_league import visible_text


@pytest.fixture
def league(start_league):
    league = start_league(Step.MARKET, teams=2, caps="none")
    league.ann, league.bob = league.add_gm(0), league.add_gm(1)
    return league


def test_only_its_gm_or_the_commissioner_moves_a_teams_players(league):
    ann, team = league.ann, league.team(0)
    catcher, closer = team.roster["C"], team.roster["CL"]
    asked = league.ask("gm release", player=closer.name, team=team.name, by=league.bob)
    assert "Only the GM of" in league.refusal(asked)

    [slot] = league.suggest("gm move", "slot", player=catcher.id, slot="SS:", by=ann)
    page = league.ask("gm move", player=catcher.id, slot=slot["value"], by=ann)
    assert "Defense counts two grades lower" in page.text
    assert league.team(0).roster["C"].id == catcher.id
    assert "moves from C to SS" in league.press(page, "Move", by=ann).text
    assert league.inbox(ann) == []  # she has read her receipt already

    league.press(league.ask("gm release", player=closer.name, team=team.name), "Release")
    assert "The commissioner has acted for you" in league.inbox(ann)[-1].text

    page = league.ask("gm call-up", player=team.prospects[0].name, by=ann)
    league.add_gm(0)  # who takes the team over before she presses
    assert "Only the GM of" in league.press(page, "Call up", by=ann).text


def test_a_gm_sets_her_own_rotation_and_nobody_elses(league):
    team = league.team(0)
    last = team.roster["SP6"]
    asked = league.ask("gm rotation", starters=last.name, team=team.name, by=league.bob)
    assert "Only the GM of" in league.refusal(asked)
    [choice] = league.suggest("gm rotation", "starters", starters=last.name, by=league.ann)
    reply = league.ask("gm rotation", starters=choice["value"], by=league.ann).text
    assert f"{last.name} moves from SP6 to SP1" in reply
    assert league.team(0).roster["SP2"].id == team.roster["SP1"].id


def test_a_gm_with_an_injured_player_is_shown_what_she_can_do(league):
    ann, team = league.ann, league.team(0)

    def hurt(work):
        work.league.teams[team.id].roster["CL"].injury = Injury(unit="season")

    change_league(league.service, hurt)
    page = visible_text(league.ask("choices", by=ann))
    assert f"CL: {team.roster['CL'].name} is out for the season. You could sign " in page

    wanted = league.suggest("gm sign", "players", players="(CL", by=ann)[0]
    assert "Takes CL" in league.ask("gm sign", players=wanted["value"], by=ann).text
    assert "Your claim" in league.ask("choices", by=ann).text
    assert "Your claim" not in league.ask("choices", team=team.name).text


def test_the_commissioner_reads_the_receipts_of_a_gm_who_has_only_a_name(league):
    team = league.team(0)
    league.service.transact(lambda work: actions.assign(work, team.id, "Pat"))
    league.press(league.ask("gm release", player=team.roster["C"].name, team=team.name), "Release")
    assert "was released" in visible_text(league.ask("choices", team=team.name))


def test_a_new_gm_is_welcomed_named_and_follows_the_team(league):
    team, cy = league.team(0), league.discord.add_member()
    league.ask("commish assign", team=team.name, member=cy)
    assert "/choices shows what needs you" in visible_text(league.inbox(cy)[-1])
    state = league.service.latest.state
    assert state.followers[team.id] == [cy]
    assert f"GM: {state.member_names[cy]}" in visible_text(league.ask("team", team=team.name))


def test_a_gm_sets_her_batting_order_and_brings_a_player_off_the_bench(league):
    ann, team = league.ann, league.team(0)
    catcher = team.roster["C"]
    spare = replace(catcher, id="spare-1", name="Sam Spare")
    change_league(league.service, lambda work: work.league.teams[team.id].bench.append(spare))
    [choice] = league.suggest("gm batting-order", "hitters", hitters=catcher.name, by=ann)
    reply = league.ask("gm batting-order", hitters=choice["value"], by=ann)
    assert f"begins {catcher.name}" in reply.text

    [choice] = league.suggest("gm move", "player", player="Sam Spare", by=ann)
    page = league.ask("gm move", player=choice["value"], slot="C", by=ann)
    assert f"{catcher.name} goes to the bench" in page.text
    assert "Sam Spare moves from the bench to C" in league.press(page, "Move", by=ann).text
