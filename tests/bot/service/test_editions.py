"""The chronicle in a book, and the stories that draw on what the commissioner typed."""

import pytest

from bot.service import actions
from config.steps import Step
from sheets.bot_tabs.chronicle import read_chronicle
from sheets.fields import games
from sheets.tabs import CHRONICLE, SCHEDULE
from testing.services import find_cell, founded_service, read_grid, rows, run


def remembered(service):
    return read_chronicle(read_grid(service, CHRONICLE.__eq__))


def test_undo_takes_stories_out_of_the_chronicle_and_the_step_then_reads_the_same():
    service = founded_service(games=20)
    run(service, Step.SPRING)
    before = remembered(service)
    [first] = run(service)
    assert "season_preview" in dict(remembered(service))
    service.transact(actions.undo, actions.tabs_for_undo)
    assert remembered(service) == before
    assert run(service)[0].edition.stories == first.edition.stories


@pytest.mark.parametrize(
    ("harm", "is_recalled"),
    [
        (lambda book: None, True),
        (lambda book: book.edit(CHRONICLE, (2, 2), "oops"), False),
        (lambda book: book.tabs.pop(CHRONICLE), False),
    ],
)
def test_a_later_step_recalls_the_chronicle_and_goes_on_without_it(harm, is_recalled):
    service = founded_service(games=8)
    run(service, Step.MARKET)
    harm(service.book)
    stories = [each for result in run(service, Step.PLAYOFFS) for each in result.edition.stories]
    assert (
        "season_preview" in {each.kind for story in stories for each in story.recalls}
    ) == is_recalled


def test_a_game_at_the_table_leads_with_the_commissioners_note():
    service = founded_service(games=20)
    run(service, Step.MARKET)
    top, runs = find_cell(service, SCHEDULE, games.AWAY_RUNS.heading)
    notes = len(rows(service, SCHEDULE)[top - 1]) + 1
    typed = {(top, notes): "Notes", (top + 1, notes): "Won on a *balk*"}
    typed |= {
        (top + 1, runs): 11,
        (top + 1, find_cell(service, SCHEDULE, games.HOME_RUNS.heading)[1]): 10,
    }
    for address, value in typed.items():
        service.book.edit(SCHEDULE, address, value)
    [result] = run(service)
    lead = result.posts[0].embeds[0]
    assert "11-10 on April 1, in a game played at the table" in lead.text
    assert "The commissioner's note: “Won on a *balk*”" in lead.text
