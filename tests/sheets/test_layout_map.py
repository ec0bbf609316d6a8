"""The Commish Layout tab: what it shows, and that a correction sticks."""

from functools import partial

import pytest

from bot.service import actions
from config.errors import CommishError
from sheets.grid import Cell
from sheets.problems import BookError
from sheets.tabs import LAYOUT
from testing.services import OTTERS, adopted_service, answer, open_service, rows, run
from testing.stand_ins.memory_book import MemoryBook
from testing.workbooks import sample_grid
from tests.sheets.leagues import (
    StoredLeague,
    address_of,
    clean_league,
    differences,
    move_cells,
    with_tab,
)

TEAM_TABS = list(sample_grid("clean").tabs)[:8]
HITTERS = range(25, 34)
PITCHERS = (*range(10, 16), *range(17, 22))


def correct(stored, words, meaning):
    """Type a meaning in each line of the Layout tab that is for these words."""
    tab = stored.book.tabs[LAYOUT]
    lines = [row for (row, column), cell in tab.cells.items() if (column, cell.value) == (2, words)]
    assert lines
    for row in lines:
        stored.book.edit(LAYOUT, (row, 3), meaning)


def retype(stored, cells, change):
    for title in TEAM_TABS:
        for cell in cells:
            stored[title, cell] = change(stored[title, cell])
    return stored


def clean():
    return StoredLeague(sample_grid("clean"))


def first_baseman(stored):
    return stored.league().teams["otters"].roster["1B"]


def questions(stored):
    reading = stored.read()
    assert reading.league is None
    assert {problem.level for problem in reading.problems} == {"question"}
    return reading.problems


def test_eight_tabs_with_the_same_headings_share_one_entry_with_a_sample_player():
    stored = StoredLeague.adopted("clean")
    lines = stored.book.tabs[LAYOUT].rows()
    [hitters] = [line for line in lines if "Lamar Pappalardo: " in str(line[4])]
    assert hitters[:3] == ["Table of players", f"on {OTTERS} and 7 more", "players"]
    assert "Age 29, Hitting C, Power A+, Defense C, Clutch B" in hitters[4]


def test_every_meaning_has_a_drop_down_that_excel_can_hold():
    stored = StoredLeague.adopted("lived-in")
    drop_downs = dict(stored.written.batch.new_tabs[LAYOUT].drop_downs)
    for row, (what, _, meaning, *_) in enumerate(stored.book.tabs[LAYOUT].rows()[2:], 3):
        options = drop_downs[row, 3, row, 3]
        assert meaning in (*options, "not known yet") or (what, meaning) == ("Cell", None), what
        assert len(",".join(options)) <= 255


@pytest.fixture
def swapped():
    """A league whose commissioner has said that P is Defense, and D is Power."""
    stored = StoredLeague.adopted("clean")
    correct(stored, "P", "Defense")
    correct(stored, "D", "Power")
    stored[OTTERS, "E26"], stored[OTTERS, "F26"] = "A", "D"
    stored.answers = {"qualities": "keep mine"}
    return stored


def is_swapped(stored):
    grades = first_baseman(stored).grades
    return (str(grades["defense"]), str(grades["power"])) == ("A", "D")


def test_a_correction_covers_every_team_and_is_kept_through_a_step(swapped):
    for key, team in swapped.league().teams.items():
        before = clean_league().teams[key].roster["C"].grades
        assert team.roster["C"].grades["power"] == before["defense"]
    swapped.round_trip(swapped.league())
    assert is_swapped(swapped)


def test_a_correction_survives_inserted_rows_and_a_renamed_tab(swapped):
    swapped.insert_row(OTTERS, 1)
    swapped.insert_row(LAYOUT, 20)
    swapped.rename(OTTERS, "Sheet7")
    assert is_swapped(swapped)


def test_a_correction_survives_an_inserted_column(swapped):
    for title in TEAM_TABS:
        tabs = swapped.book.tabs
        tabs[title] = move_cells(tabs[title], lambda r, c: (r, c + (c > 2 and 24 <= r <= 33)))
        swapped[title, "C24"] = "Hometown"
    assert is_swapped(swapped)


def test_a_column_that_is_called_yours_is_neither_read_nor_written():
    stored = StoredLeague.adopted("clean")
    league = stored.league()
    correct(stored, "Hit Finder", "yours")
    stored[OTTERS, "H26"] = "ask Sam"
    stored.write(league)
    assert stored[OTTERS, "H26"] == "ask Sam"


def test_a_tab_that_is_called_yours_stays_so_under_another_title():
    scouted = [["Pos", "Name", "Age", "GR", "ST"], ["SP", "Abe Adams", 30, "B", 6]]
    stored = with_tab(clean(), "Sheet9", scouted)
    [question] = questions(stored)
    stored.answers = {question.id: "ignore"}
    stored.write(stored.league(), adopt=True)
    stored.answers = {}
    stored.rename("Sheet9", "Ideas")
    assert (stored.read().problems, len(stored.league().free_agents)) == ([], 25)


def test_a_meaning_that_does_not_exist_names_its_cell_and_is_not_written_over():
    service = adopted_service()
    row = next(n for n, line in enumerate(rows(service, LAYOUT), 1) if line[1] == "Age")
    service.book.edit(LAYOUT, (row, 3), "Shoe size")
    with pytest.raises(CommishError, match=f"'{LAYOUT}' C{row}: 'Shoe size'"):
        run(service)
    service.transact(actions.pause)
    assert rows(service, LAYOUT)[row - 1][2] == "Shoe size"


def test_a_deleted_map_is_made_again():
    service = adopted_service()
    before = rows(service, LAYOUT)
    del service.book.tabs[LAYOUT]
    service.transact(actions.pause)
    assert sorted(map(str, rows(service, LAYOUT))) == sorted(map(str, before))


def test_a_step_that_changes_no_layout_leaves_the_tab_alone():
    service = adopted_service()
    run(service)  # which adds Commish Reserves, and so a table
    run(service)
    assert LAYOUT not in service.book.commits[-1][1].cells


def test_the_terminal_can_teach_a_book_that_is_not_adopted():
    service = open_service(MemoryBook(sample_grid("clean")))
    service.transact(partial(actions.teach_layout, words="ARC", meaning="yours"))
    assert not service.read().adopted
    assert {line[2] for line in rows(service, LAYOUT) if line[1] == "ARC"} == {"yours"}
    with pytest.raises(CommishError, match="Did you mean 'Salary'"):
        service.transact(partial(actions.teach_layout, words="Salery", meaning="yours"))


def test_a_commissioners_own_word_is_one_question_and_is_written_back():
    cells = [f"F{row}" for row in PITCHERS]
    stored = retype(clean(), cells, lambda word: "stingy" if word == "TOUGH" else word)
    [question] = questions(stored)
    assert "TOUGH" in question.options
    stored.answers = {question.id: "tough"}
    league = stored.league()
    assert differences(league, clean_league()) == []
    stored.write(league, adopt=True)
    stored.answers, staff = {}, league.teams["otters"].roster
    staff["SP1"].hr_control = staff["SP5"].hr_control
    stored.round_trip(league)
    assert stored[OTTERS, "F10"] == "stingy"


def test_a_column_that_cannot_be_read_is_one_question_and_stops_the_league():
    stored = retype(clean(), [f"J{row}" for row in HITTERS], lambda years: f"opt {years}{years}b")
    [question] = questions(stored)
    assert "Yrs" in question.message
    service = open_service(stored.book)
    with pytest.raises(BookError, match=question.id):
        service.read().league  # noqa: B018
    answer(service, question.id, "yours")
    assert service.read().questions == []


def test_players_under_no_headings_are_asked_about():
    unheaded = [["SS", f"Abe {name}", 30, "B", "C", "B", "C"] for name in ("Adams", "Bell", "Cobb")]
    [question] = questions(with_tab(clean(), "More", unheaded))
    assert (question.tab, question.cell, question.options) == ("More", "B1", ("ignore",))


def test_payrolls_that_mostly_disagree_are_asked_about_and_never_overwritten():
    stored = retype(clean(), ["E4"], lambda payroll: payroll * 2)
    [question] = questions(stored)
    stored.answers = {question.id: "each year"}
    stored.write(league := stored.league(), adopt=True)
    stored.answers = {}
    stored.round_trip(league)
    assert stored[OTTERS, "E4"] == 263


def test_totals_that_only_the_payroll_gives_away_are_asked_about():
    stored = clean()
    for title in TEAM_TABS:
        for years, salary, row in [
            *(("H", "I", r) for r in PITCHERS),
            *(("J", "K", r) for r in HITTERS),
        ]:
            total = stored[title, f"{salary}{row}"] * stored[title, f"{years}{row}"]
            stored[title, f"{salary}{row}"] = round(total + 0.013 * (row % 3), 3)
    [question] = questions(stored)
    stored.answers = {question.id: "whole contract"}
    assert first_baseman(stored).salary == pytest.approx(6, abs=0.02)


def test_qualities_that_mostly_disagree_are_asked_about_and_never_overwritten():
    stored = retype(clean(), ["B36"], lambda scoring: "LOW" if "HIGH" in scoring else "HIGH")
    [question] = questions(stored)
    stored.answers = {question.id: question.options[0]}
    stored.write(league := stored.league(), adopt=True)
    stored.answers = {}
    stored.round_trip(league)
    assert stored[OTTERS, "B36"] == "LOW"


def test_a_league_from_format_1_goes_on_reading_what_it_read_then():
    """Format 1 knew no Thru column, and kept the years in Commish Players."""
    stored = retype(clean(), ["J24"], lambda _: None)
    retype(stored, [f"J{row}" for row in HITTERS], lambda _: None)
    stored.write(league := stored.league(), adopt=True)
    del stored.book.tabs[LAYOUT]
    for title in TEAM_TABS:
        stored.book.tabs[title].cells |= {address_of(f"J{row}"): Cell(2036) for row in HITTERS}
        stored[title, "J24"] = "Thru"
    stored.memory = stored.memory.model_copy(update={"is_from_format_1": True})
    assert differences(stored.league(), league) == []
    stored.round_trip(league)
    assert not stored.memory.is_from_format_1
    assert stored[OTTERS, "J25"] == 2036


def test_a_correction_that_most_teams_qualities_contradict_is_asked_about():
    stored = StoredLeague.adopted("clean")
    correct(stored, "H", "Power")
    correct(stored, "P", "Hitting")
    reading = stored.read()
    assert reading.league is None
    assert "qualities" in [problem.id for problem in reading.problems]
