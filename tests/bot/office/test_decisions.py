from functools import cache

import pytest

from bot.office import actions
from config.errors import CommishError
from engine.league.league import Step
from engine.phases.year import advance
from sheets.records.tabs import DESK, STATE
from tests.bot.leagues import (
    adopted,
    answer,
    cells,
    desk_text,
    founded,
    office_of,
    rows,
    run,
    spot_of,
    tick,
)
from tests.engine import support
from tests.stand_ins.memory_book import MemoryBook


def kinds(receipts):
    return [event.kind for receipt in receipts for event in receipt.events]


@pytest.fixture
def deadline():
    """A league that has stopped at the trade deadline for the commissioner's approval."""
    return office_of(MemoryBook(grid_at_the_deadline()))


@cache
def grid_at_the_deadline():
    settings = {"games": 8, "approve_trades": True, "contender_games": 0}
    for seed in map(str, range(40)):
        league, dice = support.founded(12, seed, **settings)  # in memory, which is quicker
        support.run_to(league, dice, Step.HALF)
        advance(league, support.RULES, dice)
        if len(league.trades) == 1:
            run(office := founded(12, seed=seed, **settings), Step.HALF)
            return office.book.read(lambda title: True)
    raise AssertionError("no seed gave a single trade")


def with_a_person(**options):
    """A league that waits for one GM's free-agent wishes."""
    office = founded(games=8, **options)
    run(office, Step.SPRING)
    office.transact(lambda work: setattr(min(work.league.teams.items())[1], "human", "Sam"))
    [wait] = run(office)[-1].status.waiting_for
    return office, wait


def test_a_tick_on_the_desk_approves_a_trade(deadline):
    [wait] = deadline.look().status.waiting_for
    assert wait.question.startswith("Approve this trade?")
    deadline.book.edit(DESK, (spot_of(deadline, DESK, wait.id)[0], 2), True)
    assert "trade" in kinds(deadline.tick())
    assert "Approve" not in desk_text(deadline)


def test_ticking_both_boxes_answers_nothing_and_says_so(deadline):
    [wait] = deadline.look().status.waiting_for
    for column in (2, 3):
        deadline.book.edit(DESK, (spot_of(deadline, DESK, wait.id)[0], column), True)
    assert tick(deadline) == []
    assert "'yes and no' will not do" in desk_text(deadline)


def test_an_unanswered_trade_lapses_and_the_league_goes_on(deadline):
    deadline.clock.wait(hours=71)
    assert tick(deadline) == []
    deadline.clock.wait(hours=1)
    [receipt] = deadline.tick()
    assert (receipt.step, receipt.finished) == (Step.HALF, True)
    assert "trade" not in kinds([receipt])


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


def test_an_adopted_league_waits_for_ever_before_winter():
    office = adopted(games=4, approve_trades="no", days_per_run="30")
    assert [wait.id for wait in run(office, Step.WINTER)[-1].status.waiting_for] == ["winter"]
    office.clock.wait(weeks=50)
    assert tick(office) == []
    answer(office, "winter", "Yes")
    assert tick(office) == [Step.WINTER]


def test_a_phase_done_by_hand_waits_and_then_rolls_nothing():
    office = founded(games=8, by_hand="spring")
    [wait] = run(office, Step.SPRING, approve=True)[-1].status.waiting_for
    answer(office, wait.id, "done")
    [receipt] = run(office)
    assert (receipt.step, receipt.events, receipt.status.next_step) == ("spring", [], "market")


def test_wishes_may_be_given_by_name():
    office, wait = with_a_person()
    wanted = min(office.read().league.free_agents, key=lambda man: man.salary)
    answer(office, wait.id, wanted.name.upper())
    assert office.read().league.decisions[0].answer == wanted.id


def test_an_answer_that_will_not_do_is_refused():
    office, wait = with_a_person()
    with pytest.raises(CommishError, match="'Babe Ruth' is not a player here"):
        answer(office, wait.id, "Babe Ruth")
    with pytest.raises(CommishError, match="Nothing called 'call-up-9'"):
        answer(office, "call-up-9", "yes")


def test_a_bid_cannot_be_read_from_the_sheet_and_still_counts():
    office, wait = with_a_person(env={"secret": "hush"}, salaries=False)
    worst = min(office.read().league.free_agents, key=lambda man: sum(man.grades.values()))
    answer(office, wait.id, worst.id)
    assert f'"answer":"{worst.id}' not in str(rows(office, STATE))
    assert '"answer":"sealed:' in str(rows(office, STATE))
    signed = [e for e in run(office)[0].events if e.kind == "signing" and e.team == wait.team]
    assert signed[0].player.id == worst.id


def test_a_reserved_game_takes_its_score_as_an_answer():
    office = founded(games=8)
    run(office, Step.MARKET)
    office.transact(lambda work: setattr(work.league.schedule[0], "reserved", True))
    [wait] = run(office)[-1].status.waiting_for
    with pytest.raises(CommishError, match="not a result"):
        answer(office, wait.id, "4-4")
    answer(office, wait.id, "14-2")
    assert run(office)[-1].status.league.schedule[0].score == (14, 2)


def test_an_answer_is_refused_where_the_league_could_never_unseal_it():
    office, wait = with_a_person(env={"secret": "hush"})
    with pytest.raises(CommishError, match="COMMISH_SECRET is not the one"):
        answer(office_of(office.book, secret="other"), wait.id, "no")


def test_the_commissioner_hears_of_a_gm_who_is_not_on_discord():
    office, wait = with_a_person()
    [post] = office.latest.posts
    assert (post.channel, post.cards[0].items[0].headline) == ("commissioner", wait.question)
