"""The chronicle in a book, and the stories that draw on what the commissioner typed."""

import pytest

from bot.news.topics import FEATURES
from bot.service import actions
from bot.service.editions import log_fault
from config.steps import Step
from sheets.bot_tabs.chronicle import read_chronicle
from sheets.fields import games
from sheets.tabs import CHRONICLE, FRONT_PAGE, LATEST_NEWS, SCHEDULE
from testing.services import find_cell, founded_service, page_text, read_grid, rows, run


def remembered(service):
    return read_chronicle(read_grid(service, CHRONICLE.__eq__))


def test_undo_takes_stories_out_of_the_chronicle_and_the_step_then_reads_the_same():
    service = founded_service(games=20, until=Step.SPRING)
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
    service = founded_service(games=8, until=Step.MARKET)
    harm(service.book)
    stories = [each for result in run(service, Step.PLAYOFFS) for each in result.edition.stories]
    assert (
        "season_preview" in {each.kind for story in stories for each in story.recalls}
    ) == is_recalled


def test_a_bug_in_one_story_stops_neither_the_step_nor_the_other_stories(monkeypatch, caplog):
    monkeypatch.setattr("bot.service.editions.log_fault", log_fault)
    monkeypatch.setattr("bot.news.edition.FEATURES", [lambda ctx: ctx.nothing, *FEATURES])
    result = run(founded_service(games=8), Step.MARKET)[-1]
    assert result.edition.stories[0].kind == "season_preview"
    assert "left a story out" in caplog.text


def test_each_section_of_a_long_story_keeps_a_row_of_its_own_in_the_latest_news():
    service = founded_service(games=20, until=Step.QUARTER)
    sections = [row[1] for row in rows(service, LATEST_NEWS) if row[0] == "▸ Power rankings"]
    assert [text[:3] for text in sections] == ["1. "]
    assert "Power rankings" not in page_text(service, FRONT_PAGE)


def test_a_game_at_the_table_leads_with_the_commissioners_note():
    service = founded_service(games=20, until=Step.MARKET)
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
