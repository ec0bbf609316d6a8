"""Teaching Commish a layout at the terminal: what sticks, what is refused, and what is said."""

import shutil
from functools import cache, partial

import pytest

from bot.cli import books
from bot.service import actions
from bot.views.layout import layout_lines
from config.errors import CommishError
from config.steps import Step
from sheets.backends.xlsx import XlsxBook
from sheets.batch import Batch
from sheets.bot_tabs.state import write_state
from sheets.grid import Cell, Tab
from sheets.tabs import LAYOUT, SCHEDULE
from testing.checks.layouts import FOLDER
from testing.paths import WORKBOOKS
from testing.services import adopted_service, desk_text, founded_service, open_service, run
from testing.stand_ins.memory_book import MemoryBook
from testing.workbooks import sample_grid

TOTALS = "Contract $"
PATTERN = "{years}/${salary}M"


@cache
def totals_grid():
    return XlsxBook(FOLDER / "18-contract-total.xlsx").read(lambda title: True)


@pytest.fixture
def service():
    return open_service(MemoryBook(totals_grid()))


def teach(service, words="", meaning=""):
    return service.transact(partial(actions.teach_layout, words=words, meaning=meaning))


def type_meanings(service, meanings):
    """Add the Layout tab, and type in it what each of these words means."""
    teach(service)
    for row, line in enumerate(service.book.tabs[LAYOUT].rows(), 1):
        if line[1] in meanings:
            service.book.edit(LAYOUT, (row, 3), meanings[line[1]])


def test_the_payroll_answer_does_not_undo_a_later_correction(service):
    teach(service, TOTALS, "Salary")
    result = service.transact(partial(actions.answer, key="payroll", value="the whole contract"))
    assert "commish adopt" in result.status.summary
    assert service.read().league.teams["otters"].roster["C"].salary == 9
    assert [each.id for each in teach(service, TOTALS, "Salary").status.waiting_for] == ["payroll"]


def test_a_pattern_that_fits_no_cell_is_refused(service):
    with pytest.raises(CommishError, match="does not fit the cells under 'Yrs'"):
        teach(service, "Yrs", PATTERN)


def test_a_tab_is_given_only_to_a_team_that_exists(service):
    with pytest.raises(CommishError, match="or a team's name"):
        teach(service, "Free Agents", "banana")
    assert teach(service, "Otters", "Port Alder Otters").status.league


def test_a_slip_in_the_layout_tab_is_traced_to_it(service):
    type_meanings(service, {"Free Agents": "banana"})
    assert any(f"'{LAYOUT}' gives this tab" in each.message for each in service.read().errors)


def test_no_quality_is_to_be_overwritten_while_they_are_in_question(service):
    type_meanings(service, {"H": "Power", "P": "Hitting"})
    assert [each.id for each in service.read().problems] == ["qualities"]


def test_the_problems_below_are_listed(service, monkeypatch, capsys):
    monkeypatch.setattr(books, "open_service", lambda book: service)
    books.run_and_show(None, partial(actions.teach_layout, words="P", meaning="Hitting"))
    summary, *problems = capsys.readouterr().out.splitlines()[1:]
    assert "problems below" in summary
    assert problems


def test_adoption_copies_a_file_that_has_been_taught(commish, tmp_path):
    book = shutil.copy(WORKBOOKS / "clean.xlsx", tmp_path / "mine.xlsx")
    commish("layout", book)
    taught = book.read_bytes()
    commish("adopt", book, "--yes", "--games", 4)
    assert taught in [each.read_bytes() for each in tmp_path.glob("mine before Commish*")]


def test_a_question_mark_and_a_table_that_is_not_kept_up_are_explained():
    layout_map = open_service(MemoryBook(sample_grid("lived-in"))).read().reading.layout_map
    text = "\n".join(layout_lines(layout_map, {"Otters"}))
    assert "It is not kept up" in text
    assert "A ? marks" in text


def test_a_team_is_handed_back_by_assigning_it_to_the_computer():
    service = adopted_service(MemoryBook(totals_grid()), games=4)
    result = service.transact(partial(actions.assign, team="Millers", person="computer"))
    assert result.remarks == ["The computer now runs Kessler Falls Millers."]


def take_back_to_format_1(service):
    state = service.read().state
    state.memory = state.memory.model_copy(update={"is_from_format_1": True, "ratings_digest": ""})
    write_state(batch := Batch(removed_tabs=[LAYOUT]), service.read().grid, state)
    service.book.commit(batch, state.commit + 1)


@pytest.mark.parametrize(("meaning", "salary"), [("Whole contract", 9), ("Salary", 18)])
def test_what_format_1_misread_is_pointed_out_until_it_is_settled(meaning, salary):
    """Format 1 took a contract's total for a year's salary."""
    service = adopted_service(MemoryBook(totals_grid()), games=4)
    take_back_to_format_1(service)
    warning = f"'{TOTALS}' is still taken for 'Salary', as in release 0.1.0"
    assert warning in str(service.read().warnings[0])
    run(service)
    assert warning in desk_text(service)
    teach(service, TOTALS, meaning)
    assert warning not in desk_text(service)
    assert not service.read().questions
    assert service.read().league.teams["otters"].roster["C"].salary == salary


def test_a_schedule_that_format_1_passed_over_is_pointed_out_and_can_be_taken_up():
    service = founded_service(4, games=4, until=Step.MARKET)
    a, b, c, d = (team.name for team in service.read().league.teams.values())
    weeks = [(a, b, c, d), (a, c, b, d), (d, a, b, c)]
    lines = [
        line
        for number, teams in enumerate(weeks, 1)
        for line in (f"Week {number}", " at ".join(teams[:2]), " at ".join(teams[2:]))
    ]
    service.book.tabs["Weeks"] = Tab("Weeks", {(n, 1): Cell(e) for n, e in enumerate(lines, 1)})
    take_back_to_format_1(service)
    service.transact(actions.pause)
    assert "'Weeks' is still taken for 'yours'" in desk_text(service)
    assert len(service.read().league.schedule) == 8
    teach(service, "Weeks", "games")
    del service.book.tabs[SCHEDULE]
    assert (len(service.read().league.schedule), service.read().problems) == (6, [])
