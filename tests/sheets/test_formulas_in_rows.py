"""A player's fact whose cell is a formula: it is read, asked about once, and never lost."""

import pytest

from sheets.grid import Cell
from sheets.tabs import LAYOUT
from testing.checks.layouts import TRUTH, checked_steps
from testing.services import OTTERS, SHEET_ID, adopted_service, answer, rows, run
from testing.stand_ins.memory_book import MemoryBook
from testing.workbooks import sample_grid

STARTERS, FIRST = range(10, 16), TRUTH["teams"][0]["pitchers"][0]
AGE, HR_CONTROL, SALARY, SPARE = 3, 6, 9, 13  # columns
in_both = pytest.mark.parametrize("in_file", [False, True], ids=["sheet", "file"])


class ForgetfulBook(MemoryBook):
    """A book in memory that loses its formulas' results at each save, as a file does."""

    def commit(self, batch, number, **options):
        for tab in self.tabs.values():
            tab.cells |= {at: c._replace(value=None) for at, c in tab.cells.items() if c.formula}
        return super().commit(batch, number, **options)


def with_formulas(column, formula, in_file):
    """Return the sample league, with one column of the Otters' starters made of formulas."""
    grid = sample_grid("small")
    book = ForgetfulBook(grid) if in_file else MemoryBook(grid, spreadsheet_id=SHEET_ID)
    cells = book.tabs[OTTERS].cells
    for row in STARTERS:
        cells[row, column] = Cell(book.tabs[OTTERS][row, column].value, formula.format(row=row))
    return book


@in_both
@pytest.mark.parametrize(
    ("column", "question"),
    [(AGE, "formula-age"), (HR_CONTROL, "formula-hr-control"), (SALARY, "formula-salary")],
)
def test_a_formula_reads_across_saves_and_holds_up_the_first_step(column, question, in_file):
    book = with_formulas(column, "=Cards!A{row}", in_file)
    service = adopted_service(book, games=8)
    snapshot = service.read()
    assert snapshot.league == adopted_service(games=8).read().league
    assert [(q.id, q.options) for q in snapshot.questions] == [(question, ("Commish Players",))]
    assert run(service)[0].step is None


@in_both
def test_a_fact_that_is_kept_in_commish_players_outlasts_a_year(in_file):
    book = with_formulas(AGE, "=Cards!A{row}", in_file)
    service = adopted_service(book, games=4, days_per_run=30)
    answer(service, "formula-age", "Commish Players")
    assert ["Column", "Age", "Age", "kept in Commish Players"] in [
        r[:4] for r in rows(service, LAYOUT)
    ]
    book.edit(OTTERS, (9, SPARE), "Notes")  # a new heading, so that the table is guessed again
    *_, last = checked_steps(service)
    ages = {p.name: p.age for team in last.league.teams.values() for p in team.roster.values()}
    assert ages[FIRST["name"]] == FIRST["age"] + 1
    assert book.tabs[OTTERS][10, AGE].formula == "=Cards!A10"


@in_both
def test_the_cell_that_is_named_is_written_in_place_of_the_formula(in_file):
    book = with_formulas(SALARY, "=M{row}+Bonuses!A{row}", in_file)
    tab = book.tabs[OTTERS]
    book.edit(OTTERS, (9, SPARE), "Base")
    for row in STARTERS:
        book.edit(OTTERS, (row, SPARE), tab[row, SALARY].value)
    service = adopted_service(book, games=4, days_per_run=30)
    [question] = service.read().questions
    assert question.options == ("Base as Salary", "Base as Whole contract", "Commish Players")
    answer(service, question.id, "Base as Salary")
    for step in checked_steps(service):
        roster = step.league.teams["otters"].roster
        salaries = [getattr(roster.get(f"SP{n}"), "salary", None) for n in range(1, 7)]
        assert [tab[row, SPARE].value for row in STARTERS] == salaries
    assert all(tab[row, SALARY].formula for row in STARTERS)
