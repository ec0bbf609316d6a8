"""Play the sample league in each of its layouts, and check the book after every step.

The expected cells are worked out here by plain arithmetic, and not by the formats under test.
"""

import json
import shutil
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.service import actions
from config.steps import Step
from sheets.backends.xlsx import XlsxBook
from sheets.projection import CellChange, typed_values
from sheets.tabs import BOT_PREFIX
from testing.comparing import assert_same_players, differences
from testing.paths import WORKBOOKS
from testing.services import SHEET_ID, configure, open_service, read_grid
from testing.stand_ins.memory_book import MemoryBook

TRUTH = json.loads((WORKBOOKS / "league.json").read_text(encoding="utf-8"))
FOLDER = WORKBOOKS / "layouts"
LAYOUTS = sorted(path.stem for path in FOLDER.glob("*.xlsx"))

# By each layout's number: what it does not show, and the answers that it needs.
_LACKS = {
    "league": (2, 10, 11, 12, 15),
    "ballpark_quality": (9, 10, 11, 12, 15, 16),
    "potential": (15,),
}
_ANSWERS = {5: {"records": "last season"}, 11: {"year": "2028"}}
_THEIR_TABS = ("2027", "Rules")  # words in the titles of tabs that never change


def _by_season(player, season):
    """Return the salaries from this season to the sheet's last, with FA in the year after."""
    contract = [player.salary] * player.years + ["FA"] + [None] * 8
    return {year: contract[year - season] for year in range(season, 2036)}


def _grades(player, season):
    names = ("hitting", "power", "defense", "clutch")
    is_hitter = "grade" not in player.grades
    return {"H/P/D/CL": "/".join(str(player.grades[n]) for n in names)} if is_hitter else {}


# The cells that a player on a roster must have, by heading.
_CELLS = {
    4: lambda p, season: {"Born": season - p.age, "Total": max(p.years, 1) * p.salary},
    10: lambda p, season: {"Contract": f"{p.years}/${p.salary:g}M"},
    11: _grades,
    12: lambda p, season: {"Age": p.age, "Years": p.years, "Salary": p.salary},
    14: lambda p, season: {"Edad": p.age},
    15: lambda p, season: {"Salary": p.salary * 1_000_000},
    16: _by_season,
    17: lambda p, season: {"Thru": season + p.years - 1},
    18: lambda p, season: {"Contract $": max(p.years, 1) * p.salary},
    19: lambda p, season: {"Salary ($K)": p.salary * 1000},
}


def _number(layout):
    return int(layout[:2])


def as_file(layout, folder):
    """Return a copy of a layout in a folder, as a book."""
    return XlsxBook(shutil.copy(FOLDER / f"{layout}.xlsx", folder))


def as_sheet(layout, google):
    """Return a layout uploaded to the Sheets stand-in, as a book."""
    return google.book(google.upload(FOLDER / f"{layout}.xlsx"))


def adopted_in_memory(layout):
    """Adopt a layout as a Sheet in memory, with a short season, and return its service."""
    grid = XlsxBook(FOLDER / f"{layout}.xlsx").read(lambda title: True)
    service = open_service(MemoryBook(grid, spreadsheet_id=SHEET_ID))
    _adopt(layout, service, games=8)
    return service


def _adopt(layout, service, games):
    own_schedule = service.read().with_answers(_ANSWERS.get(_number(layout), {})).league.schedule
    adopt = partial(actions.adopt, seed="1", replies=_ANSWERS.get(_number(layout)))
    service.transact(partial(adopt, games=None if own_schedule else games))
    configure(service, days_per_run=30)


def assert_reads_as_the_truth(layout, book):
    """Check that a layout asks only what it must, and then gives the sample league."""
    snapshot, answers = open_service(book).read(), _ANSWERS.get(_number(layout), {})
    asked = [question.id for question in snapshot.questions]
    asked += [] if snapshot.reading.shown.has_year else ["year"]  # by the interview
    assert asked == list(answers)
    league = snapshot.with_answers(answers).league
    lacks = {fact for fact, numbers in _LACKS.items() if _number(layout) in numbers}
    assert league.year == TRUTH["year"]
    assert "league" in lacks or league.name == TRUTH["league"]
    assert_same_players(league.free_agents, TRUTH["free_agents"])
    by_name = {team.name: team for team in league.teams.values()}
    assert len(by_name) == len(TRUTH["teams"])
    for published in TRUTH["teams"]:
        _assert_same_team(by_name[published["name"]], published, lacks)


def _assert_same_team(team, published, lacks):
    for fact in {"division", "manager", "budget", "ballpark", "ballpark_quality"} - lacks:
        assert published[fact] in (getattr(team, fact), str(getattr(team, fact))), fact
    assert {fact: getattr(team.gm, fact) for fact in published["gm"]} == published["gm"]
    roster = published["pitchers"] + published["position_players"]
    assert {s: p.name for s, p in team.roster.items()} == {p["slot"]: p["name"] for p in roster}
    assert_same_players(team.roster.values(), roster)
    assert_same_players(team.prospects, published["prospects"])
    found = {prospect.name: prospect for prospect in team.prospects}
    for each in published["prospects"]:
        potentials = {when: value for when, value in each["potential"].items() if value}
        assert found[each["name"]].potential == [*potentials.values()][-1]
        assert "potential" in lacks or found[each["name"]].potentials == potentials


class CheckedStep(NamedTuple):
    """A step that has been taken and read back."""

    result: object
    league: object
    season: int  # whose ages and contracts the league holds


def checked_steps(service, seasons=1):
    """Take steps through this many years and the next spring, and yield each once it reads back."""
    before = service.read().league
    season, last_year, left = before.year, before.year + seasons, []

    def step(work):
        result = actions.advance(work, approve=True)
        left.append(deepcopy(work.league))
        return result

    while True:
        result = service.transact(step)
        snapshot, league = service.read(), left.pop()
        assert result.step, f"The league is held up: {snapshot.problems}"
        assert not snapshot.errors + snapshot.questions, (result.step, snapshot.problems)
        found = differences(replace(snapshot.league, decisions=league.decisions), league)
        assert not found, (result.step, found)
        season += result.step is Step.WINTER and result.finished
        yield CheckedStep(result, league, season)
        if (league.year, result.step) == (last_year, Step.SPRING):
            return


def play(layout, book, games=8, seasons=1):
    """Adopt a layout and play it into a later spring, taking back each winter once."""
    service = open_service(book)
    original = grid = their_tabs(service)
    _adopt(layout, service, games)
    undone = set()
    for step in checked_steps(service, seasons):
        before, grid = grid, their_tabs(service)
        assert not step.result.state.notes
        _assert_own_formats(layout, grid, step)
        _assert_nothing_else_changed(original, grid)
        if step.result.step is Step.WINTER and step.season not in undone:
            undone.add(step.season)
            _assert_undo_and_redo(service, before, grid)


def their_tabs(service):
    return read_grid(service, lambda title: not title.startswith(BOT_PREFIX))


def _assert_undo_and_redo(service, before, after):
    service.transact(actions.undo, actions.tabs_for_undo)
    assert not [*diff_grids(before, their_tabs(service))]
    service.transact(partial(actions.advance, approve=True))
    assert not [*diff_grids(after, their_tabs(service))]


def _assert_nothing_else_changed(original, grid):
    assert [t for t in grid.titles if not t.startswith(BOT_PREFIX)] == list(original.titles)
    for title, tab in original.tabs.items():
        now = grid.tabs[title]
        assert (_formulas(now), now.merges) == (_formulas(tab), tab.merges), title
    for change in diff_grids(original, grid):
        tab = original.tabs[change.tab]
        assert not any(word in change.tab for word in _THEIR_TABS), change
        assert change.tab != "Dashboard" or tab[1, change.address[1]].value == "Payroll", change
        assert not str(change.before).endswith(":"), change  # a label


def _formulas(tab):
    return {address: cell.formula for address, cell in tab.cells.items() if cell.formula}


def _assert_own_formats(layout, grid, step):
    if not (expected := _CELLS.get(_number(layout))):
        return
    places = {}
    for tab in grid.tabs.values():
        cells = tab.cells.items()
        if _number(layout) == 12:  # players are columns
            cells = [(address[::-1], cell) for address, cell in cells]
        values = {address: cell.value for address, cell in cells}
        for address, value in values.items():
            places.setdefault(value, []).append((values, address))
    for player in (each for team in step.league.teams.values() for each in team.roster.values()):
        given, _, surname = player.name.rpartition(" ")
        name = f"{surname}, {given}" if _number(layout) == 16 else player.name
        wanted = expected(player, step.season)
        across = _number(layout) == 12
        rows = [
            {heading: _under(heading, *place, across) for heading in wanted}
            for place in places.get(name) or _places_of_suffixed(player, places)
        ]
        assert wanted in rows, (step.result.step, player.name, wanted, rows)


def _places_of_suffixed(player, places):
    """Return the places of a name such as `Ruiz Jr., Al`, whose surname is not its last word."""
    words = sorted(player.name.split())
    same = (text for text in places if sorted(str(text).replace(",", " ").split()) == words)
    return [place for text in same for place in places[text]]


def _under(heading, values, address, across):
    """Return a player's cell under the nearest such heading above him and to his right."""
    row, column = address
    for top in (1,) if across else range(row - 1, 0, -1):
        for at in range(column, column + 16):
            if str(values.get((top, at))) == str(heading):
                return values.get((row, at))
    return None


def diff_grids(before, after):
    """Yield the typed values that differ on the tabs that both grids have.

    A formula's result is not compared.
    """
    for title, old in before.tabs.items():
        new = after.tabs.get(title, old)
        if new.cells != old.cells:
            was, now = typed_values(old), typed_values(new)
            for address in sorted({address for address, _ in was.items() ^ now.items()}):
                yield CellChange(title, address, was.get(address), now.get(address))
