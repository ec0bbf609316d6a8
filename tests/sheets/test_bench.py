"""Bench rows are read and written as players, and one that cannot be read is left alone."""

from dataclasses import replace

import pytest

from sheets.tabs import PLAYERS, RESERVES, TEAMS
from tests.sheets.leagues import StoredLeague, small_league, with_tab

HEADINGS = ("Pos", "Name", "Age", "H", "P", "D", "CL", "Yrs", "Salary")
FIELDERS = ("C", "1B", "2B", "SS", "3B", "LF", "CF", "RF")
FIRST_SPARE_ROW = 15
SAM = ("Sam Spare", 31, "C", "D", "B", "C")


def own_book(*spare_rows):
    """Return two teams on tabs of the commissioner's, with these rows under the Otters' lineup."""
    stored = StoredLeague(year="2028")
    for team, more in (("Otters", spare_rows), ("Larks", ())):
        arms = [("Pos", "Name", "Age", "GR", "ST"), ("SP1", f"Al {team}", 28, "B", 6), ()]
        bats = [
            (slot, f"{'ABCDEFGH'[n]}ndy {team}", 22 + n, "B", "C", "C", "C", 2, 4.5)
            for n, slot in enumerate(FIELDERS)
        ]
        with_tab(stored, team, [("Team:", team), (), *arms, HEADINGS, *bats, *more])
    return stored


def adopted(*spare_rows):
    stored = own_book(*spare_rows)
    stored.write(stored.league(), adopt=True)
    return stored


def row_of(stored, row):
    return [stored["Otters", f"{column}{row}"] for column in "ABCDEFGHI"]


def league_with_benches():
    league = small_league()
    team = league.teams["otters"]
    spares = {"LF": "Sam Spare", "SP2": "Lee Long", "RP1": "Mo Upp"}
    team.bench = [
        replace(team.roster[slot], id=f"spare-{number}", name=name)
        for number, (slot, name) in enumerate(spares.items())
    ]
    return league


def values(stored, title):
    return {cell.value for cell in stored.book.tabs[title].cells.values()}


def test_a_new_tab_has_a_bench_block_only_for_a_team_with_a_bench():
    league = league_with_benches()
    league.teams["otters"].batting_order = (league.teams["otters"].roster["SS"].id,)
    stored = StoredLeague()
    stored.round_trip(league)
    otters, coyotes = (league.teams[key].name for key in ("otters", "coyotes"))
    assert {"BENCH HITTERS", "BENCH PITCHERS", "Sam Spare", "Mo Upp"} <= values(stored, otters)
    assert not {"BENCH HITTERS", "BENCH PITCHERS"} & values(stored, coyotes)
    assert RESERVES not in stored.book.tabs
    assert not stored.write(stored.league()).batch.cells


def test_a_bench_player_with_no_row_on_his_teams_tab_is_kept_in_reserves():
    stored = StoredLeague.new(small_league())
    assert "Batting Order Ids" not in values(stored, TEAMS)
    stored.round_trip(league_with_benches())
    assert {"Bench", "Lee Long"} <= values(stored, RESERVES)


@pytest.mark.parametrize(
    ("rows", "position"),
    [
        ([("UT", *SAM)], "DH"),
        ([("Bench",), ("SS", *SAM)], "SS"),
        ([("Bench",), ("IF/OF", *SAM)], "DH"),
        ([(), ("Reserves",), HEADINGS, ("OF", *SAM)], "OF"),
    ],
)
def test_a_bench_row_is_a_player_who_needs_no_contract_and_keeps_his_label(rows, position):
    stored = adopted(*rows)
    league = stored.league()
    [sam] = league.teams["otters"].bench
    assert (sam.name, sam.position, sam.years, sam.salary) == ("Sam Spare", position, 0, 0)
    assert league.teams["otters"].payroll == league.teams["larks"].payroll
    sam.age += 1
    stored.round_trip(league)
    row = FIRST_SPARE_ROW + len(rows) - 1
    assert row_of(stored, row) == [rows[-1][0], "Sam Spare", 32, *SAM[2:], None, None]


@pytest.mark.parametrize(
    ("rows", "label"), [([("UT", *SAM)], "UT"), ([("Bench",), ("2B", *SAM)], "SS")]
)
def test_a_regular_and_a_bench_player_exchange_rows(rows, label):
    stored = adopted(*rows)
    league = stored.league()
    team = league.teams["otters"]
    team.roster["SS"], team.bench[0] = (
        replace(team.bench[0], years=1, salary=1.0),
        team.roster["SS"],
    )
    stored.round_trip(league)
    assert row_of(stored, FIRST_SPARE_ROW + len(rows) - 1)[:2] == [label, "Dndy Otters"]
    assert row_of(stored, 10)[:2] == ["SS", "Sam Spare"]


@pytest.mark.parametrize(
    ("row", "why"),
    [
        (("UT", "Sam Spare", 31), "has no Hitting"),
        (("UT", "Sam Spare", 31, "good", "C", "C"), "'good' is not a grade"),
        (("UT", "Andy Otters", 22, "B", "C", "C", "C"), "He has another row"),
    ],
)
def test_a_bench_row_that_cannot_be_read_is_left_alone_with_one_warning(row, why):
    stored = adopted(row)
    reading = stored.read()
    [warning] = [each for each in reading.problems if each.cell == f"A{FIRST_SPARE_ROW}"]
    assert why in warning.message
    assert {each.level for each in reading.problems} == {"warning"}
    assert not reading.league.teams["otters"].bench
    stored.write(reading.league)
    assert row_of(stored, FIRST_SPARE_ROW)[: len(row)] == list(row)


def test_a_mistake_in_the_row_of_a_known_bench_player_is_an_error_so_that_he_is_not_lost():
    stored = adopted(("UT", *SAM))
    stored["Otters", f"D{FIRST_SPARE_ROW}"] = "Q"
    [error] = [each for each in stored.read().problems if each.level == "error"]
    assert (error.tab, error.cell) == ("Otters", f"D{FIRST_SPARE_ROW}")
    assert "Sam Spare" in values(stored, PLAYERS)


def test_the_row_of_a_bench_player_who_leaves_is_emptied():
    stored = adopted(("UT", *SAM))
    league = stored.league()
    league.teams["otters"].bench.clear()
    stored.round_trip(league)
    assert not any(row_of(stored, FIRST_SPARE_ROW))
