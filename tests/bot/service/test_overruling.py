"""Overruling one game's result."""

from functools import partial

import pytest

from bot.service import actions
from bot.views.games.scores import find_box_scores
from config.errors import CommishError
from config.steps import Step
from sheets.bot_tabs.box_scores import standing_box_scores
from sheets.fields import games
from sheets.tabs import LOG, SCHEDULE
from testing.services import find_cell, founded_service, rows, run


def overrule(service, game, result):
    league = service.read().league
    name = f"{league.teams[game.away].name} at {league.teams[game.home].name}"
    name += f" on {league.date_of(game.day)}"
    action = partial(actions.overrule, game=name, result=result, why="A die was cocked", by="Pat")
    return service.transact(action)


def flipped(game):
    return "0-1" if game.winner == game.away else "1-0"


def latest_box_day(service):
    snapshot = service.read()
    boxes = standing_box_scores(snapshot.read_boxes(), snapshot.state.memory)
    return find_box_scores(boxes, None, None)[0].day


def test_an_overruled_game_leaves_the_statistics_until_that_is_undone():
    service = founded_service(2, games=8, rules="deadball", days_per_run=1, until=Step.GAMES)
    one_game = service.read().league
    run(service)
    two_games = service.read().league
    game = two_games.schedule[1]

    result = overrule(service, game, flipped(game))
    league = service.read().league
    assert league.schedule[1].winner == game.loser
    assert (league.stats, latest_box_day(service)) == (one_game.stats, 1)
    assert "overruled" in str(rows(service, LOG)[-1])
    assert all(word in result.edition.stories[0].detail for word in ("Pat", "A die was cocked"))

    service.transact(actions.undo, actions.tabs_for_undo)
    assert (service.read().league, latest_box_day(service)) == (two_games, 2)


def test_a_score_that_is_typed_over_leaves_the_statistics_at_the_next_step():
    service = founded_service(2, games=8, rules="deadball", days_per_run=1, until=Step.GAMES)
    row, column = find_cell(service, SCHEDULE, games.AWAY_RUNS.heading)
    service.book.edit(SCHEDULE, (row + 1, column), 40)
    run(service)
    snapshot = service.read()
    first, second, *_ = snapshot.league.schedule
    assert (first.score[0], first.dice) == (40, "")
    assert sum(line.r for line in snapshot.league.stats.batting.values()) == sum(second.score)
    boxes = standing_box_scores(snapshot.read_boxes(), snapshot.state.memory)
    assert [box.day for box in boxes] == [second.day]


def test_a_result_that_the_playoffs_rest_on_is_refused():
    service = founded_service(4, games=4, playoff_teams=4, series_length=1)
    while not service.read().league.playoffs:
        run(service)
    league = service.read().league
    for game, reason in ((league.schedule[0], "seeded"), (league.playoffs[0], "series ended")):
        with pytest.raises(CommishError, match=reason):
            overrule(service, game, flipped(game))
