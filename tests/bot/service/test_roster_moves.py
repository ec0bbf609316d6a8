"""A GM's moves between windows, through the service and the Desk."""

from functools import partial

import pytest

from bot.service import actions
from bot.service.receipts import kept_receipts
from config.errors import CommishError
from config.steps import Step
from engine.model.positions import STARTERS, eligible_slots
from testing.services import (
    answer,
    cells,
    change_league,
    commissioner_cells,
    configure,
    desk_text,
    founded_service,
    run,
    tick,
    type_on_desk,
)


def act(service, action, *words):
    return service.transact(lambda work: action(work, *words))


def team(service, place=0):
    return sorted(service.read().league.teams.items())[place][1]


@pytest.fixture
def service():
    """Two teams, run by Ann and Bob, on opening day."""
    service = founded_service(
        2, games=8, days_per_run=1, caps="none", env={"secret": "hush"}, until=Step.MARKET
    )
    for place, person in enumerate(("Ann", "Bob")):
        act(service, actions.assign, team(service, place).id, person)
    return service


def healthy_agent(service):
    return next(each for each in service.read().league.free_agents if not each.injury)


def test_claims_are_sealed_and_settled_together_and_the_loser_is_told_why(service):
    wanted, teams = healthy_agent(service), [team(service, 0), team(service, 1)]
    for each in teams:
        act(service, actions.sign, each.id, wanted.name)
    assert wanted in service.read().league.free_agents
    assert all(each.answer.startswith("sealed:") for each in service.read().state.memory.decisions)

    [result] = run(service)
    [signing] = [each for each in result.events if each.kind == "signing"]
    [winner], [loser] = ([t for t in teams if (t.id == signing.team) == won] for won in (1, 0))
    assert signing.rivals == (loser.id,)
    assert f"You signed {wanted.name}" in kept_receipts(result.state, winner, "hush")[-1]
    assert (
        f"{wanted.name} went to the {winner.name}."
        in kept_receipts(result.state, loser, "hush")[-1]
    )
    assert f"{wanted.name} went to" not in str(cells(service))
    assert kept_receipts(result.state, loser, "") == []
    assert not result.status.league.decisions

    service.transact(actions.undo, actions.tabs_for_undo)
    assert wanted in service.read().league.free_agents
    assert len(service.read().state.memory.decisions) == 2


def test_a_slot_that_a_trade_empties_is_not_filled_with_a_player_whom_a_rival_claims(service):
    anns, bobs = team(service), team(service, 1)
    closers = [each for each in service.read().league.free_agents if each.position == "CL"]
    act(service, actions.sign, bobs.id, ",".join(each.id for each in closers))
    gives = f"{anns.roster['C'].id},{anns.roster['CL'].id}"
    [asked] = act(service, actions.propose, anns.id, gives, bobs.roster["C"].id).status.waiting_for
    answer(service, asked.id, "yes")
    assert team(service).roster["CL"].id not in [each.id for each in (*closers, anns.roster["CL"])]


def test_a_claim_can_be_withdrawn_and_lapses_with_its_gm(service):
    wanted = healthy_agent(service)
    for place in (0, 1):
        act(service, actions.sign, team(service, place).id, wanted.name)
    act(service, actions.sign, team(service).id, "nobody")
    assert not act(service, actions.assign, team(service, 1).id, "Cy").waiting
    run(service)
    assert wanted in service.read().league.free_agents


def test_a_released_players_slot_is_filled_before_the_next_games_by_someone_else(service):
    closer = team(service).roster["CL"]
    act(service, actions.release, team(service).id, closer.name)
    assert "CL is open. You could sign " in desk_text(service)
    with pytest.raises(CommishError, match="last played for you"):
        act(service, actions.sign, team(service).id, closer.name)
    run(service)
    assert team(service).roster["CL"].id != closer.id


def test_a_prompt_fits_a_phone_and_leads_with_what_would_change_most():
    service = founded_service(2, games=4, env={"secret": "hush"}, until=Step.PIPELINE)
    act(service, actions.assign, team(service).id, "100000000000000002")

    def set_potentials(work):
        *others, last = work.league.teams[team_id].prospects
        for each in others:
            each.potentials["spring"] = 20
        last.potentials["spring"] = 75

    team_id, star = team(service).id, team(service).prospects[-1]
    change_league(service, set_potentials)
    [prompt] = [post for post in run(service)[0].posts if post.asks]
    [embed] = prompt.embeds
    assert len(embed.items) >= 4
    assert embed.items[0].headline.startswith(f"1. Call up {star.name}")
    lines = (line for item in embed.items for line in (item.headline, item.detail))
    assert len("\n".join([embed.title, embed.text, *lines, prompt.how_to_reply])) <= 800


def test_windows_only_stops_signings_releases_and_call_ups_but_not_the_rotation(service):
    configure(service, windows_only="yes")
    own = team(service)
    for action, name in (
        (actions.sign, healthy_agent(service).name),
        (actions.release, own.roster["C"].name),
        (actions.call_up, own.prospects[0].name),
    ):
        with pytest.raises(CommishError, match="handbook's windows"):
            act(service, action, own.id, name)
    act(service, actions.set_rotation, own.id, own.roster["SP6"].name)
    assert team(service).roster["SP1"].id == own.roster["SP6"].id


def move_on_desk(service, own, move, players):
    typed = {"For the team": own.name, "Move": move, "Players": players, "Make the move": True}
    for label, value in typed.items():
        type_on_desk(service, label, value)
    tick(service)
    return desk_text(service)


def test_the_desk_shows_an_offer_only_while_the_commissioner_must_pass_it_on(service):
    own, other = team(service), team(service, 1)
    ours, theirs = own.roster["C"].name, other.roster["C"].name
    offer = partial(move_on_desk, service, own, "Offer a trade")
    assert ours not in offer(f"{ours} for Sam Amess")
    assert theirs in offer(f"{ours} for {theirs}")
    [asked] = service.look().status.waiting_for
    answer(service, asked.id, "no")
    assert theirs not in desk_text(service)
    tick(service)
    assert theirs not in desk_text(service)
    assert theirs in kept_receipts(service.read().state, own, "hush")[-1]

    for person in ("100000000000000002", "nobody"):  # a member is told, and the computer refuses
        act(service, actions.assign, other.id, person)
        desk = offer(f"{ours} for {theirs}")
        assert ("Done, and sealed." in desk, ours in desk, theirs in desk) == (True, False, False)


def test_the_desks_form_makes_a_move_once_and_keeps_a_claim_out_of_sight(service):
    own, wanted = team(service), healthy_agent(service)
    fill_in = partial(move_on_desk, service, own)
    assert "Not done: Give the player and his new slot" in fill_in("Move", own.roster["LF"].name)
    assert "Defense counts three grades lower" in fill_in("Move", f"{own.roster['LF'].name} to c")
    before = cells(service)
    tick(service)
    assert cells(service) == before
    assert "Not done: The list has been cleared" in fill_in("Sign", f"{wanted.name}, Sam Amess")
    assert "Amess" not in str(cells(service))
    desk = fill_in("Sign", wanted.name)
    assert "Done, and sealed." in desk
    assert wanted.name not in desk
    run(service)
    assert f'commish todo BOOK "{own.name}"' in desk_text(service)


def test_the_desks_form_releases_calls_up_and_sets_the_rotation(service):
    own = team(service)
    fill_in, rookie = partial(move_on_desk, service, own), own.prospects[0]
    slot = eligible_slots(rookie.position, True)[0]
    assert "Done." in fill_in("Set the rotation", f"{own.roster['SP6'].name}")
    assert team(service).roster["SP1"].id == own.roster["SP6"].id
    holder = team(service).roster[slot]
    assert f"{holder.name} was released." in fill_in("Release", holder.name)
    assert f"{rookie.name} is up at {slot}." in fill_in("Call up", f"{rookie.name} to {slot}")
    assert team(service).roster[slot].id == rookie.id


def test_moves_are_saved_in_the_teams_tab_and_undone(service):
    own = team(service)
    before, do = commissioner_cells(service), partial(act, service)
    order = [own.roster[slot] for slot in reversed(STARTERS)]
    do(actions.set_rotation, own.id, ", ".join(each.name for each in order))
    do(actions.move, own.id, own.roster["RP1"].name, "CL")
    do(actions.move, own.id, own.roster["1B"].name, "SS")
    roster = team(service).roster
    assert [roster[slot].id for slot in STARTERS] == [each.id for each in order]
    assert (roster["CL"].id, roster["CL"].stamina) == (own.roster["RP1"].id, 1)
    assert roster["SS"].out_of_position == "SS"
    do(actions.call_up, own.id, own.prospects[0].name)
    assert own.prospects[0].name in [each.name for each in team(service).players]
    for _ in range(4):
        service.transact(actions.undo, actions.tabs_for_undo)
    assert commissioner_cells(service) == before
