"""GMs are told in private how their decisions came out."""

from functools import partial

from bot.service import actions
from bot.service.encryption import find_secret
from bot.service.receipts import kept_receipts
from config.steps import Step
from testing.services import answer, cells, founded_service, open_service, run


def league_asking(person, after, **env):
    """Return a service whose first team, run by `person`, has been asked the next phase's."""
    offline = founded_service(
        2, games=4, env={"discord_webhook": None, "secret": "hush"}, until=after
    )
    team = min(offline.read().league.teams)
    offline.transact(partial(actions.assign, team=team, person=person))
    service = open_service(offline.book, offline.clock, secret="hush", **env)
    run(service)
    return service, service.read().league.teams[team]


def test_a_member_gets_a_direct_message_that_the_spreadsheet_does_not_show(discord_server):
    discord_server.validate = False
    user = discord_server.add_member()
    service, team = league_asking(user, Step.SPRING, discord_token=discord_server.token)
    answer(service, f"sign-{team.id}", "no")
    [result] = run(service)
    assert "You bid for no free agent." in discord_server.inbox(user).messages[-1].text
    assert not result.receipts
    assert "You bid for" not in repr(cells(service))
    assert kept_receipts(result.state, team, "hush") == ["You bid for no free agent."]


def test_a_receipt_says_that_the_default_was_taken_and_undo_takes_it_back():
    service, team = league_asking("Pat", Step.SPRING, discord_webhook=None)
    service.clock.wait(days=30)
    [result] = run(service)
    [receipt] = result.receipts
    assert receipt.text.splitlines() == [
        "You did not answer in time, so the default was taken.",
        "You bid for no free agent.",
    ]
    assert kept_receipts(result.state, team, "hush") == [receipt.text]
    undone = service.transact(actions.undo, actions.tabs_for_undo)
    assert kept_receipts(undone.state, team, "hush") == []


def test_a_league_without_a_secret_gets_one_that_seals_its_first_receipt():
    service = founded_service(2, games=4, until=Step.MARKET)
    team = min(service.read().league.teams.values(), key=lambda each: each.id)

    def assign_and_release(work):
        actions.assign(work, team.id, "Pat")
        return actions.release(work, team.id, team.roster["C"].name)

    result = service.transact(assign_and_release)
    team, secret = result.status.league.teams[team.id], find_secret(service.env, result.state)
    assert kept_receipts(result.state, team, "") == []
    assert "was released" in kept_receipts(result.state, team, secret)[0]
