"""What someone types in a Sheet just as a step is saved wins, even after a crash."""

from functools import cache, partial
from math import inf

import pytest

from bot.service import actions
from config.errors import UnavailableError
from config.steps import Step
from sheets.grid import a1
from sheets.projection import typed_values
from sheets.tabs import DESK, FREE_AGENTS, LAST_SAVE, SCHEDULE, SETTINGS
from testing.services import (
    SHEET_ID,
    change_league,
    configure,
    desk_text,
    find_cell,
    founded_service,
    open_service,
    run,
    tick,
)
from testing.stand_ins.sheets import SheetsFault

NAME, AGE, GRADE = 2, 3, 4  # the columns of a team's tab
SECRET = {"secret": "loaded dice"}


@cache
def grid_after_step(step):
    service = founded_service(2, games=4, env=SECRET, until=step)
    return service.book.read(lambda _: True)


class LeagueInSheet:
    """A small league in the stand-in, and the rows that its next step will change."""

    def __init__(self, google, step):
        google.validate = False  # test_transaction.py holds the same requests to Google's schema
        self.google, self.sheet = google, google.blank(SHEET_ID)
        for title, tab in grid_after_step(step).tabs.items():
            self.sheet.add_tab(title)
            for address, value in typed_values(tab).items():
                self.sheet.edit(title, address, value)
        self.service = open_service(google.book(self.sheet), **SECRET)
        [self.preview] = run(self.service, preview=True, approve=True)

    def find(self, column, wanted):
        """Return the tab and row of a player whose cell the step changes to a `wanted` value."""
        changes = (each for each in self.preview.changes if not each.tab.startswith("Commish"))
        found = next(each for each in changes if each.address[1] == column and wanted(each.after))
        return found.tab, found.address[0]

    def step_while(self, typing):
        self.google.before(typing, on="write")
        [result] = run(self.service, approve=True)
        return result

    def crash_while(self, typing):
        """Take the step in a process that is cut off just after its save, and start another."""
        self.google.fail(SheetsFault.REPLY_LOST, on="write")
        self.google.after(lambda: self.google.fail(SheetsFault.QUOTA, times=inf), on="write")
        with pytest.raises(UnavailableError):
            self.step_while(typing)
        self.google.recover()
        self.service = open_service(self.google.book(self.sheet), **SECRET)

    def annotate(self, title, row, **parts):
        """Give the name in a row a note, a format or styled text."""
        self.sheet[title].change(row - 1, NAME - 1, [parts], dict.__or__)

    def notes(self, title):
        return {
            at: cell["note"] for at, cell in self.sheet[title].cells().items() if "note" in cell
        }

    def cell(self, title, address):
        return self.sheet.grid().tabs[title][address]


@pytest.fixture
def winter(google):
    """A league about to age every player, and to let some go."""
    return LeagueInSheet(google, Step.PLAYOFFS)


@pytest.mark.parametrize("is_filtered", [False, True])
def test_a_value_that_the_step_wrote_over_is_put_back(winter, is_filtered):
    tab, row = winter.find(AGE, bool)
    if is_filtered:
        winter.sheet.filter_out(tab, row)
    result = winter.step_while(lambda: winter.sheet.edit(tab, (row, AGE), 19))
    assert winter.cell(tab, (row, AGE)).value == 19
    told = f"'{tab}' C{row} was typed in just as Commish saved. It has been put back."
    assert told in result.remarks
    assert told in desk_text(winter.service)
    assert any(told in str(post) for post in result.unposted if post.channel == "commissioner")
    assert (result.step, result.status.paused) == (Step.WINTER, False)
    assert bool(winter.sheet[tab].filtered_rows) == is_filtered


def test_after_a_crash_the_next_run_puts_back_a_formula_unless_typed_over_since(winter):
    tab, row = winter.find(AGE, bool)
    other = next(c.address for c in winter.preview.changes if c.tab == tab and c.address[0] > row)
    formula = f"=19+0*(E{row}+$E$6+Elsewhere!A1)"

    def typing():
        winter.sheet.edit(tab, (row, AGE), 19, formula=formula)
        winter.sheet.edit(tab, other, 20)

    winter.crash_while(typing)
    winter.sheet.edit(tab, other, "typed later")
    winter.service.transact(actions.pause)
    assert winter.cell(tab, (row, AGE)).formula == formula
    assert winter.cell(tab, other).value == "typed later"


def test_what_was_typed_follows_a_player_who_moved(winter):
    tab, row = winter.find(NAME, lambda name: name is None)
    name = winter.cell(tab, (row, NAME)).value
    winter.step_while(lambda: winter.sheet.edit(tab, (row, GRADE), "A+"))
    new_row, column = find_cell(winter.service, FREE_AGENTS, name)
    assert winter.cell(FREE_AGENTS, (new_row, column + 2)).value == "A+"
    assert winter.cell(tab, (row, GRADE)).value is None


@pytest.mark.parametrize("old_note", [None, "Bats left"])
@pytest.mark.parametrize("moment", [{"on": "read", "skip": 2}, {"on": "write"}])
def test_a_note_written_during_a_step_follows_its_player(winter, moment, old_note):
    tab, row = winter.find(NAME, lambda name: name is None)
    name = winter.cell(tab, (row, NAME)).value
    if old_note:
        winter.annotate(tab, row, note=old_note)
    winter.google.before(lambda: winter.annotate(tab, row, note="Owes us a favor"), **moment)
    [result] = run(winter.service, approve=True)
    place = a1(find_cell(winter.service, FREE_AGENTS, name))
    assert winter.notes(tab) == {}
    if old_note and moment == {"on": "write"}:  # the save itself moved the old one over it
        assert f"Add it again to '{FREE_AGENTS}' {place}: Owes us a favor" in str(result.remarks)
    else:
        assert winter.notes(FREE_AGENTS) == {place: "Owes us a favor"}


def test_a_link_on_part_of_a_name_that_a_step_writes_over_is_quoted(winter):
    tab, row = winter.find(NAME, lambda name: name is None)
    runs = [{"format": {"link": {"uri": "https://example.com/card"}}}, {"startIndex": 2}]
    winter.google.before(lambda: winter.annotate(tab, row, textFormatRuns=runs), on="read", skip=2)
    [result] = run(winter.service, approve=True)
    assert "https://example.com/card" in str(result.remarks)


def test_a_link_added_as_the_step_is_saved_follows_its_player(winter):
    tab, row = winter.find(NAME, lambda name: name is None)
    look = {"textFormat": {"link": {"uri": "https://example.com/card"}}}
    result = winter.step_while(lambda: winter.annotate(tab, row, userEnteredFormat=look))
    assert f"It has followed him to '{FREE_AGENTS}'" in str(result.remarks)


def test_an_underline_added_during_a_step_stands(winter):
    tab, row = winter.find(AGE, bool)
    look = [{"userEnteredFormat": {"textFormat": {"underline": True}}}]
    underline = partial(winter.sheet[tab].change, row - 1, AGE - 1, look, dict.__or__)
    winter.google.before(underline, on="read", skip=2)
    run(winter.service, approve=True)
    assert winter.cell(tab, (row, AGE)).underline


def test_what_has_no_place_left_is_quoted(winter):
    tab, row = winter.find(NAME, lambda name: name is None)
    years = row, 8  # a free agent has none
    result = winter.step_while(lambda: winter.sheet.edit(tab, years, 4))
    assert f"'4' was typed in '{tab}' H{row} just as" in " ".join(result.remarks)
    assert winter.cell(tab, years).value is None


def test_the_steps_cells_follow_rows_that_moved(winter):
    def typing():
        winter.sheet.insert_row(tab, row)
        winter.sheet.insert_row(FREE_AGENTS, 1)

    tab, row = winter.find(AGE, bool)
    result = winter.step_while(typing)
    assert winter.service.read().league == winter.preview.status.league
    assert not result.status.paused


def test_scores_follow_their_games_after_a_crash(google):
    league = LeagueInSheet(google, Step.MARKET)
    league.crash_while(lambda: league.sheet.insert_row(SCHEDULE, 2))
    tick(league.service)
    assert league.service.read().league.schedule == league.preview.status.league.schedule


def test_a_row_that_cannot_be_found_is_left_as_typed_and_the_league_pauses(winter):
    tab, row = winter.find(AGE, bool)
    typed = {2: "Abe Corliss", 3: 19, 4: "A+", 5: 9, 8: 9, 9: 0.5, 10: "A+"}
    result = winter.step_while(
        lambda: [winter.sheet.edit(tab, (row, column), value) for column, value in typed.items()]
    )
    assert {column: winter.cell(tab, (row, column)).value for column in typed} == typed
    assert f"changes to row {row} were taken out again" in result.state.pause.reason


def test_a_setting_that_was_typed_wins(winter):
    row, _ = find_cell(winter.service, SETTINGS, "days_per_run")
    winter.google.before(lambda: winter.sheet.edit(SETTINGS, (row, 2), "5"), on="write")
    assert configure(winter.service, days_per_run="3").status.league.settings.days_per_run == 5


def test_an_answer_on_the_desk_goes_to_its_own_question_and_no_copy_shows_it(google):
    def hand_out_teams(work):
        for team, person in zip(work.league.teams.values(), ("Sam", "Pat"), strict=True):
            team.human_gm = person

    league = LeagueInSheet(google, Step.SPRING)
    service = league.service
    change_league(service, hand_out_teams)
    first, second = run(service)[-1].status.waiting_for
    row, _ = find_cell(service, DESK, second.id)
    bid = next(each for each in service.read().league.free_agents if each.id in second.options)
    google.before(lambda: league.sheet.edit(DESK, (row, 2), bid.name), on="write")
    result = service.transact(lambda work: actions.answer(work, first.id, "no"))
    assert {each.id: each.answer for each in result.status.league.decisions} == {
        first.id: "no",
        second.id: bid.id,
    }
    # He is still in the drop-down, with every other free agent.
    shown = [cell for title in (DESK, LAST_SAVE) for cell in league.sheet[title].cells().values()]
    assert bid.name not in [cell.get("userEnteredValue", {}).get("stringValue") for cell in shown]
