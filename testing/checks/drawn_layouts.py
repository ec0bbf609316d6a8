"""Read a league from a drawn layout. It may ask a question, but never gives a different league."""

import re
from copy import deepcopy
from functools import cache, partial
from typing import NamedTuple

from bot.service import actions
from sheets.batch import Batch
from sheets.layout.map import YOURS
from sheets.league import read_league, write_map
from sheets.projection import grid_after
from testing.checks.layouts import checked_steps
from testing.comparing import differences
from testing.drawn_layouts.book import DrawnBook
from testing.leagues import RULES
from testing.services import SHEET_ID, configure, open_service
from testing.stand_ins.memory_book import MemoryBook
from testing.workbooks import sample_grid

UNASKED, ANSWERED, STUCK, WRONG = "read unasked", "read once answered", "stuck", "silently wrong"
_TEAMS = ("otters", "millers", "coyotes", "brakemen")  # two from each division
_MAX_ROUNDS = 12  # of questions


class ReadingOutcome(NamedTuple):
    """How a reading ended, and what there is to say about it."""

    verdict: str
    details: list[str]
    questions: int = 0


@cache
def drawn_league():
    """Return half the sample league, without what drawn layouts have no cell for."""
    league = deepcopy(read_league(sample_grid("clean"), RULES, None, None, {}).league)
    league.teams = {key: league.teams[key] for key in sorted(_TEAMS)}
    for team in league.teams.values():
        team.finders, team.flashy = {}, False
    return league


def draw(seed, **fixed):
    """Return the league in the layout that this seed draws."""
    return DrawnBook(drawn_league(), seed, **fixed)


def with_its_map(book):
    """Return a drawn book's grid, with its map as a Commish Layout tab."""
    write_map(batch := Batch(), book.grid, book.map)
    return grid_after(book.grid, batch)


def read_answering(book, grid):
    """Read a grid, and give the true answer to each question that has one among its options."""
    answers = {}
    for _ in range(_MAX_ROUNDS):
        reading = read_league(grid, RULES, None, None, answers)
        questions = [each for each in reading.problems if each.level == "question"]
        new = {q.id: found for q in questions if (found := _true_answer(book, q))}
        if not new.items() - answers.items():
            break
        answers |= new
    if questions or not reading.league:
        problems = [f"{p.id} {p} {p.options}" for p in reading.problems if p.level != "warning"]
        return ReadingOutcome(STUCK, problems, len(answers))
    if found := [
        *_take_benches(book, reading.league),
        *differences(reading.league, drawn_league()),
    ]:
        return ReadingOutcome(WRONG, found, len(answers))
    return ReadingOutcome(ANSWERED if answers else UNASKED, [*answers], len(answers))


def _take_benches(book, league):
    """Empty each bench, and yield what was wrong with it. Drawn ones have the catcher's grades."""
    for team in league.teams.values():
        bench, team.bench = team.bench, []
        found = sorted((player.name, player.age) for player in bench)
        if found != sorted(book.bench_of(team)):
            yield f"{team.id}.bench: {found}"
        elif any(player.grades != team.roster["C"].grades for player in bench):
            yield f"{team.id}.bench has the wrong grades"


def play(book):
    """Adopt a drawn book with its map, and check that each step of a year reads back."""
    service = open_service(MemoryBook(with_its_map(book), spreadsheet_id=SHEET_ID))
    service.transact(partial(actions.adopt, seed="1", games=6))
    configure(service, days_per_run=30)
    for step in checked_steps(service):
        assert not step.result.state.notes


def _true_answer(book, question):
    truths = _truths(book, question)
    return next(
        (o for truth in truths for o in question.options if o.lower() == truth.lower()), None
    )


def _truths(book, question):
    """Yield what the drawn map says about a question's quoted words, or the field that it seeks."""
    columns = [(c.heading, c.meaning) for table in book.map.tables for c in table.columns]
    entries = columns + [(each.text, each.meaning) for each in book.map.labels.values()]
    entries += [(each.text, each.value) for each in book.map.words]
    quoted = re.findall(r"(?<!\w)'(.+?)'(?!\w)", question.message)
    meanings = [next((m for words, m in entries if words == text), "") for text in quoted]
    parts = [part for each in meanings for part in re.findall(r"\{(.*?)\}", each) or [each]]
    if question.id == "year":
        yield str(drawn_league().year)
    elif question.id == "payroll":
        is_whole = any("whole contract" in meaning.lower() for _, meaning in columns)
        yield "whole contract" if is_whole else "each year"
    elif question.id.startswith("tab-"):
        holds = next(each.holds for each in book.map.tabs if each.title == question.tab)
        yield {YOURS: "ignore", "rosters": "team"}.get(holds, holds)
    elif wanted := re.match(r"No column here is headed (.+?)\.", question.message):
        forms = _FORMS.get(wanted[1], wanted[1])
        yield from (heading for heading, m in columns if re.search(rf"(?i)(^|\{{)({forms})", m))
        yield "none"
    else:
        yield " ".join(parts)
        yield from parts


# The meanings that give a field, where there are several or its title is not its name in the map.
_FORMS = {
    "Age": "age|year of birth",
    "Years": "years|last year|year of free agency",
    "Salary": "salary|whole contract|thousands",
    "Slot": "position",
}
