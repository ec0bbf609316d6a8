"""Cell lines and patterns for games: each overrules a guess, and is written in its own form."""

from functools import partial
from itertools import zip_longest

import pytest

from bot.service import actions
from config.errors import CommishError
from sheets.grid import Cell, Grid, Tab
from sheets.layout.cell_rules import parse_rule
from sheets.layout.depth_chart import find_chart_cells
from sheets.layout.taught_tab import TaughtTab
from sheets.tabs import LAYOUT
from testing.checks.layouts import checked_steps
from testing.services import configure, open_service
from testing.stand_ins.memory_book import MemoryBook

TEAMS = ("Otters", "Larks")
PITCHERS = ("SP1", "SP2", "SP3", "SP4", "SP5", "SP6", "RP1", "RP2", "RP3", "RP4", "CL")
HITTERS = ("C", "1B", "2B", "SS", "3B", "LF", "CF", "RF")
FARM = "players: {name} ({position}, {age}, {potential}); ..."
PARK = "facts: We play in {ballpark name} ({yours}) with {budget} to spend"
BY_WINNER = "games: {winner} | {loser} | {runs} over {runs} | {home}"


def roster(surname):
    """Return a team's rows of players, who all have this surname."""
    names = (f"{letter}ob {surname}" for letter in "ABCDEFGHIJKLMNOPQRS")
    return [
        ["Pos", "Name", "Age", "GR", "ST"],
        *([slot, next(names), 27, "B", {"S": 6, "C": 1}.get(slot[0])] for slot in PITCHERS),
        ["Pos", "Name", "Age", "H", "P", "D", "CL"],
        *([slot, next(names), 27, "B", "C", "B", "C"] for slot in HITTERS),
    ]


def tab_of(title, rows):
    cells = {
        (row, column): Cell(value)
        for row, values in enumerate(rows, 1)
        for column, value in enumerate(values, 1)
        if value is not None
    }
    return Tab(title, cells)


def book(otters=(), larks=(), **others):
    """Return the service for two teams' tabs that end in these rows, and any other tabs."""
    rows = {
        "Otters": [["Year", 2028], [], *roster("Ott"), *otters],
        "Larks": [["Year", 2028], [], *roster("Lark"), *larks],
    }
    tabs = {title: tab_of(title, each) for title, each in (rows | others).items()}
    return open_service(MemoryBook(Grid(tabs=tabs, titles=tuple(tabs))))


def teach(service, words, meaning):
    return service.transact(partial(actions.teach_layout, words=words, meaning=meaning))


def prospects(service, team="otters"):
    return {(p.name, p.position, p.age, p.potential) for p in league(service).teams[team].prospects}


def league(service):
    snapshot = service.read()
    assert not snapshot.errors + snapshot.questions
    return snapshot.league


def scores(service):
    return [(game.away, game.home, game.score) for game in league(service).schedule]


@pytest.mark.parametrize("meaning", ["a title", "skip its row"])
def test_a_row_can_be_said_to_be_no_player(meaning):
    service = book([["C", "Trade Bait"]])
    assert service.read().errors
    teach(service, "Trade ...", meaning)
    assert league(service).teams["otters"].roster["C"].name == "Lob Ott"


def test_a_table_can_be_given_columns_under_its_title():
    service = book([[None, "Kids"], ["SP", "Al Finch", "is 23, rated 65"]])
    assert service.read().errors
    teach(service, "Kids", "table, 1 to the left: Position | Name | is {age}, rated {potential}")
    assert prospects(service) == {("Al Finch", "SP", 23, 65)}


def test_words_can_be_read_as_others():
    service = book([["Out of work"], ["C", "Al Finch", 30, "C", "C", "C", "C"]])
    assert '"Out of work" "same as: Free Agents"' in service.read().errors[0].message
    teach(service, "Out of work", "same as: Free Agents")
    assert [each.name for each in league(service).free_agents] == ["Al Finch"]


def test_blocks_can_be_given_to_teams_and_to_the_free_agents():
    pool = [["#3", "x"], ["Pos", "Name", "Age", "GR", "ST"], ["SP", "Al Finch", 30, "C", 5]]
    rows = [["#1", "x"], *roster("Ott"), ["#2", "x"], *roster("Lark"), *pool]
    service = open_service(MemoryBook(Grid(tabs={"All": tab_of("All", rows)}, titles=("All",))))
    for words, team in (("#1", "Alder Otters"), ("#2", "Dell Larks"), ("#3", "Free Agents")):
        teach(service, words, f"team: {team}")
    read = league(service)
    assert {t.name: t.roster["C"].name for t in read.teams.values()} == {
        "Alder Otters": "Lob Ott",
        "Dell Larks": "Lob Lark",
    }
    assert [each.name for each in read.free_agents] == ["Al Finch"]


def test_a_teams_tab_can_be_given_a_new_name():
    teach(service := book(), "Larks", "O'Dell City Larks")
    assert league(service).teams["larks"].name == "O'Dell City Larks"


def test_a_cell_line_can_be_typed_in_the_layout_tab_and_taken_back():
    service = book([["C", "Trade Bait"]])
    teach(service, "", "")
    row = len(service.book.tabs[LAYOUT].rows())
    service.book.edit(LAYOUT, (row, 2), "trade bait")
    service.book.edit(LAYOUT, (row, 3), "A title")
    assert not service.read().errors
    teach(service, "Trade Bait", "")
    assert service.read().errors


def test_a_taught_book_is_played_and_written_in_its_own_forms():
    results = [
        ["Otters", "Larks", "5 over 3", "Larks"],
        ["Larks @ Otters", None, None, "Otters"],
        ["Otters @ Larks", None, None, "Larks"],
        ["Larks @ Otters", None, None, "Otters"],
    ]
    service = book(
        [["Farm: Al Finch (SP, 23, 65); Bo Wren (OF, 21, 45)"]],
        [["Farm:", "Cy Rook (MI, 26, 20)"]],
        Diary=results,
    )
    teach(service, "Farm", FARM)
    teach(service, "Diary", BY_WINNER)
    assert prospects(service) == {("Al Finch", "SP", 23, 65), ("Bo Wren", "OF", 21, 45)}
    assert scores(service)[:2] == [("otters", "larks", (5, 3)), ("larks", "otters", None)]
    service.transact(partial(actions.adopt, seed="1", games=4))
    configure(service, days_per_run=60)
    lines = [service.book.tabs["Diary"].rows()[1] for _ in checked_steps(service)]
    assert any(set(line[:2]) == set(TEAMS) and " over " in line[2] for line in lines)
    assert lines[-1] == ["Larks @ Otters", None, None, "Otters"]
    label, listed = service.book.tabs["Larks"].rows()[-1][:2]
    assert label == "Farm:"
    assert set(listed.split("; ")) == {
        "{} ({}, {}, {})".format(*each) for each in prospects(service, "larks")
    }


def test_facts_are_read_from_a_longer_text_and_written_back_into_it():
    text = "We play in The Slag Yard (since 1921) with 120 to spend"
    service = book([[text]], [[text.replace("120", "150").replace("Slag", "Old")]])
    teach(service, "We play", PARK)
    otters = league(service).teams["otters"]
    assert (otters.ballpark, otters.budget) == ("The Slag Yard", 120)
    taught = TaughtTab(tab_of("Otters", [[text]]), [parse_rule("We play", PARK)])
    assert taught.real_changes({(2, 1): "Budget: 95"}) == {(1, 1): text.replace("120", "95")}


@pytest.mark.parametrize(
    ("rows", "words", "meaning"),
    [
        ([["Farm: Al Finch (SP, 23, 65); Bo Wren"]], "Farm", FARM),
        ([["We play in a field with no money"]], "We play", PARK),
    ],
)
def test_a_cell_that_does_not_fit_its_pattern_is_reported(rows, words, meaning):
    teach(service := book(rows), words, meaning)
    [error] = service.read().errors
    assert (error.tab, error.cell) == ("Otters", "A24")
    assert "does not fit the pattern" in error.message


@pytest.mark.parametrize(
    ("rows", "pattern"),
    [
        (
            [["Larks", "Otters", "2/5", "4/1"]],
            "{visitor} | {home} | {runs}/{runs} | {runs}/{runs}",
        ),
        (
            [["Larks @ Otters", "Otters by 5 to 2", None, "Larks @ Otters", "Larks by 4 to 1"]],
            "{visitor} @ {home} | {winner} by {runs} to {runs}",
        ),
        (
            [["Otters", 9, 5], ["Larks", 9, 2], ["Otters", 9, 1], ["Larks", 9, 4]],
            "{home} | | {runs} // {visitor} | | {runs}",
        ),
    ],
)
def test_games_are_read_by_a_pattern(rows, pattern):
    teach(service := book(Diary=rows), "Diary", f"games: {pattern}")
    assert scores(service) == [("larks", "otters", (2, 5)), ("larks", "otters", (4, 1))]


def test_a_game_that_does_not_fit_the_pattern_is_a_question():
    rows = [["Otters", "Larks", "5 over 3", "Larks"], ["Otters", "Larks", "3 over 5", "Larks"]]
    teach(service := book(Diary=rows), "Diary", BY_WINNER)
    assert [(each.tab, each.cell) for each in service.read().questions] == [("Diary", "A2")]


@pytest.mark.parametrize(
    ("words", "meaning", "reason"),
    [
        ("Yaer", "a title", "No cell says 'Yaer'. Did you mean 'Year'"),
        ("Year", "table: Position | Age", "one a Name"),
        ("Year", "players: {name}, {age}", "three dots"),
        ("Year", "facts: {banana}", "something that a label can mean"),
        ("Diary", "games: {winner} beat {loser} {runs}-{runs}", "who is at home"),
        ("Diary", "games: {visitor} at {home} {runs}-{runs}", "No cells on 'Diary' fit"),
        ("Dairy", BY_WINNER, "No tab is called"),
    ],
)
def test_a_rule_that_cannot_be_followed_is_refused(words, meaning, reason):
    service = book(Diary=[["Nothing yet"]])
    with pytest.raises(CommishError, match=reason):
        teach(service, words, meaning)
    assert LAYOUT not in service.book.tabs


def test_three_dots_stand_only_for_whole_words():
    tab = tab_of("Farm", [["Prospect 1", "Prospectors 8 @ Millers 5"]])
    assert TaughtTab(tab, [parse_rule("Prospect ...", "a title")]).titles == {"Prospect 1"}


def test_one_team_column_serves_each_table_beside_it():
    pitchers, hitters = roster("Ott")[:12], roster("Ott")[12:]
    rows = [["Team", *pitchers[0], None, *hitters[0], None, "Name", "Pos", "Age", "Potential"]]
    for team, surname in (("Otters", "Ott"), ("Larks", "Lark"), ("Wrens", "Wren")):
        arms, bats = roster(surname)[1:12], roster(surname)[13:]
        block = [[None, *arm, None, *bat] for arm, bat in zip_longest(arms, bats, fillvalue=())]
        block[0] = [team, *block[0][1:], None, f"Al {surname}", "SP", 23, 65]
        rows += block
    rows += [["free agents", "SP", "Al Finch", 30, "C", 5]]
    service = open_service(MemoryBook(Grid(tabs={"All": tab_of("All", rows)}, titles=("All",))))
    wrens = league(service).teams["wrens"]
    assert (wrens.name, wrens.roster["C"].name) == ("Wrens", "Lob Wren")
    assert prospects(service, "wrens") == {("Al Wren", "SP", 23, 65)}


def test_free_agents_beside_a_depth_chart_keep_their_own_positions():
    slots = zip(HITTERS, "ABCDEFGH", strict=True)
    rows = [[slot, f"{c}ob Ott", f"{c}ob Lark", None, f"{c}ob Finch", "DH"] for slot, c in slots]
    tab = tab_of("Board", [[None, *TEAMS, None, "Free agents", "Pos"], *rows])
    assert {cell.place.address[1] for cell in find_chart_cells(tab)} == {2, 3}
    hidden = TaughtTab(tab, [parse_rule("Bob Lark", "yours")]).in_place()
    assert len(find_chart_cells(hidden)) == 2 * len(HITTERS) - 1
