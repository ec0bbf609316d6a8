"""Decisions that wait for a person: how they are answered, and when they lapse."""

from functools import cache

import pytest

from bot.service import actions
from config.errors import CommishError
from config.steps import Step
from engine.phases.year import advance
from sheets.tabs import DESK, STATE
from testing.leagues import RULES, found_seeded_league
from testing.services import (
    adopted_service,
    answer,
    cells,
    change_league,
    desk_text,
    find_cell,
    founded_service,
    open_service,
    rows,
    run,
    tick,
)
from testing.stand_ins.memory_book import MemoryBook
from tests.engine.support import run_to


def event_kinds(results):
    return [event.kind for result in results for event in result.events]


@pytest.fixture
def deadline():
    """A league that has stopped at the trade deadline for the commissioner's approval."""
    return open_service(MemoryBook(grid_at_the_deadline()))


@cache
def grid_at_the_deadline():
    settings = {"games": 8, "approve_trades": True, "contender_games": 0}
    for seed in map(str, range(40)):
        league, dice = found_seeded_league(4, seed, **settings)  # in memory, which is quicker
        run_to(league, dice, Step.HALF)
        advance(league, RULES, dice)
        if len(league.trades) == 1:
            run(service := founded_service(4, seed=seed, **settings), Step.HALF)
            return service.book.read(lambda title: True)
    raise AssertionError("no seed gave a single trade")


def waiting_for_a_gm(**options):
    """Return a service that waits for one GM's free-agent bids, and that wait."""
    service = founded_service(games=8, until=Step.SPRING, **options)
    change_league(
        service, lambda work: setattr(min(work.league.teams.items())[1], "human_gm", "Sam")
    )
    [wait] = run(service)[-1].status.waiting_for
    return service, wait


def test_a_trade_is_shown_and_approved_on_the_desk(deadline):
    [wait] = deadline.look().status.waiting_for
    assert wait.question.startswith("Approve this trade?")
    assert all(words in desk_text(deadline) for words in ("Trade value", "Cap room", ", title "))
    deadline.book.edit(DESK, (find_cell(deadline, DESK, wait.id)[0], 2), "Approve")
    assert "trade" in event_kinds(deadline.tick())
    assert "Approve" not in desk_text(deadline)


def test_an_unanswered_trade_lapses_and_the_league_goes_on(deadline):
    deadline.clock.wait(hours=71)
    assert tick(deadline) == []
    deadline.clock.wait(hours=1)
    [result] = deadline.tick()
    assert (result.step, result.finished) == (Step.HALF, True)
    assert "trade" not in event_kinds([result])
    assert [event.reason for event in result.events if event.kind == "trade_off"] == ["lapsed"]
    assert any("lapses" in story.headline for story in result.edition.stories)


def test_a_pause_freezes_a_deadline(deadline):
    deadline.clock.wait(hours=70)
    deadline.transact(actions.pause)
    deadline.clock.wait(days=30)
    assert tick(deadline) == []
    deadline.transact(actions.resume)
    deadline.clock.wait(hours=1)
    assert tick(deadline) == []
    deadline.clock.wait(hours=1)
    assert tick(deadline) == [Step.HALF]


def test_advancing_a_league_that_waits_writes_nothing(deadline):
    before = cells(deadline)
    assert run(deadline, Step.WINTER)[-1].step is None
    assert cells(deadline) == before


def test_an_adopted_league_waits_forever_before_its_playoffs_and_winter():
    service = adopted_service(games=4, approve_trades="no", days_per_run="30")
    status = run(service, Step.WINTER)[-1].status
    assert ([wait.id for wait in status.waiting_for], status.league.seeds) == (["playoffs"], [])
    answer(service, "playoffs", "Start the playoffs")
    assert [wait.id for wait in run(service, Step.WINTER)[-1].status.waiting_for] == ["winter"]
    service.clock.wait(weeks=50)
    assert tick(service) == []
    answer(service, "winter", "Yes")
    assert tick(service) == [Step.WINTER]


def test_a_phase_done_by_hand_waits_and_then_rolls_nothing():
    service = founded_service(games=8, by_hand="spring")
    [wait] = run(service, Step.SPRING, approve=True)[-1].status.waiting_for
    answer(service, wait.id, "done")
    [result] = run(service)
    assert (result.step, result.events, result.status.next_step) == ("spring", [], "market")


def test_free_agent_bids_may_be_given_by_name():
    service, wait = waiting_for_a_gm()
    wanted = min(service.read().league.free_agents, key=lambda player: player.salary)
    answer(service, wait.id, wanted.name.upper())
    assert service.look().status.league.decisions[0].answer == wanted.id


def test_an_invalid_answer_is_refused():
    service, wait = waiting_for_a_gm()
    with pytest.raises(CommishError, match="'Babe Ruth' is not a player here"):
        answer(service, wait.id, "Babe Ruth")
    with pytest.raises(CommishError, match="Nothing called 'call-up-9'"):
        answer(service, "call-up-9", "yes")


def test_a_bid_cannot_be_read_from_the_sheet_and_still_counts():
    service, wait = waiting_for_a_gm(env={"secret": "hush"}, salaries=False)
    worst = min(service.read().league.free_agents, key=lambda player: sum(player.grades.values()))
    answer(service, wait.id, worst.id)
    assert f'"answer":"{worst.id}' not in str(rows(service, STATE))
    assert '"answer":"sealed:' in str(rows(service, STATE))
    signed = [e for e in run(service)[0].events if e.kind == "signing" and e.team == wait.team]
    assert signed[0].player.id == worst.id


def test_a_reserved_game_takes_its_score_as_an_answer():
    service = founded_service(games=8, until=Step.MARKET)
    change_league(service, lambda work: setattr(work.league.schedule[0], "reserved", True))
    [wait] = run(service)[-1].status.waiting_for
    with pytest.raises(CommishError, match="not a result"):
        answer(service, wait.id, "4-4")
    answer(service, wait.id, "14-2")
    assert run(service)[-1].status.league.schedule[0].score == (14, 2)


def test_an_answer_is_refused_where_the_league_could_never_unseal_it():
    service, wait = waiting_for_a_gm(env={"secret": "hush"})
    with pytest.raises(CommishError, match="COMMISH_SECRET is not the one"):
        answer(open_service(service.book, secret="other"), wait.id, "no")


def test_the_commissioner_and_the_channel_hear_of_a_gm_who_is_not_on_discord():
    service, wait = waiting_for_a_gm()
    post, turn = service.latest.posts
    team = service.read().league.teams[wait.team]
    assert (turn.channel, turn.embeds[0].title) == ("news", "Your turn")
    assert turn.embeds[0].text.startswith(f"{team.human_gm} ({team.name})")
    assert (post.channel, post.embeds[0].items[0].headline) == ("commissioner", wait.question)
