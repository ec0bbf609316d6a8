"""Reading a Deadball league's own sheet, and the league that is made of it."""

from itertools import zip_longest

import pytest

from config.errors import CommishError
from config.settings import Settings
from engine.dice import Dice
from engine.events import RatingChange
from engine.games.core.profiles import profile_of
from engine.games.deadball.imported_cards import develop_ratings
from engine.games.registry import rule_set
from engine.imports import import_league, uses_dh
from engine.model.deadball_ratings import DeadballRatings
from engine.model.grades import Grade
from sheets.fields import deadball
from sheets.fields.kinds import UNREADABLE
from sheets.imports import read_deadball
from testing.leagues import RULES
from tests.sheets.imports.deadball_sheets import TEAMS, as_grid, blocks, league, stacked
from tests.sheets.leagues import StoredLeague


def read(tabs, **corrections):
    return read_deadball(as_grid(tabs), 1909, corrections)[0]


def founded(tabs):
    return import_league(read(tabs), Settings(designated_hitter=False), RULES, Dice.seeded(1))


def titles_above(team, heading="Name"):
    rows = [[None, f"Team Name: {team}"]]
    for title, (headings, *players) in blocks(team).items():
        rows += [[None, title], [None, heading, *headings[1:]]]
        rows += [[number, *row] for number, row in enumerate(players, 1)]
    return rows


def side_by_side(team, gap=(None,)):
    lineup, bench, starters, relievers = blocks(team).values()
    pairs = zip_longest([*lineup, [], *bench], [*starters, [], *relievers], fillvalue=[])
    rows = [[*(left or [None] * 7), *gap, *right] for left, right in pairs]
    return [["Team Name:", None, team, "Est. 1901"], *rows]


def in_one_row(team):
    rows = zip_longest(*blocks(team).values(), fillvalue=[None] * 7)
    return [["Team Name:", None, team], *([cell for part in row for cell in part] for row in rows)]


def one_header(team):
    rows = [["Team Name:", None, team], [None, "Age", "POS/PD", "L/R", "BT", "OBT", "TRAITS"]]
    return rows + [row for title, block in blocks(team).items() for row in ([title], *block[1:])]


def names_third(team):
    rows = stacked(team)
    return rows[:3] + [[*row[1:3], *row[:1], *row[3:]] for row in rows[3:]]


def reheaded(team, old, new):
    return [[new if value == old else value for value in row] for row in stacked(team)]


def with_extras(team):
    rows = stacked(team)
    rows.insert(12, ["Pitcher", None, "P"])
    return [*rows, ["TEAM SCORE", None, None, None, 54], ["Owner:", 51], ["Won it all in 1908"]]


@pytest.mark.parametrize(
    "tabs",
    [
        *map(league, (titles_above, side_by_side, one_header, names_third, with_extras)),
        league(lambda team: titles_above(team, None)),
        league(lambda team: side_by_side(team, gap=())),
        league(in_one_row),
        league(lambda team: reheaded(team, "L/R", "B/T")),
        {"League": [row for team in TEAMS for row in stacked(team)]},
        {team: stacked(team)[3:] for team in TEAMS},
        league() | {"Otters backup": stacked(TEAMS[0]), "Standings": [["Team", "W", "L"]]},
    ],
)
def test_each_layout_gives_the_same_rosters(tabs):
    found = read(tabs)
    assert [team.name for team in found.teams] == list(TEAMS)
    by_name = {each.name: facts_of(each) for each in found.players}
    assert by_name == {each.name: facts_of(each) for each in read(league()).players}
    assert len(found.players) == 46


def facts_of(player):
    return (
        player.team_id,
        player.positions,
        player.age,
        player.traits,
        player.ratings,
        player.is_regular,
    )


@pytest.mark.parametrize(
    ("field", "fact", "spellings"),
    [
        (deadball.DIE, 12, (12, 12.0, "12", "d12", "+D12", "1d12")),
        (deadball.DIE, -4, (-4, "-4", "-d4", "−d4", "– d4", "d-4")),
        (deadball.DIE, 0, (0, "No Dice!", "none")),
        (deadball.DIE, UNREADABLE, (10, "d100", "fast")),
        (deadball.TARGET, 29, (29, "29", 0.285, ".29", "0,294")),
        (deadball.TARGET, UNREADABLE, (285, -1, "good")),
        (deadball.TRAITS, ("S+", "P--"), ("S+/P--", "s+, p−−", "S+P--", "S + P—", "[S+] [P--]")),
        (deadball.TRAITS, UNREADABLE, ("P+/P-",)),
        (deadball.HANDS, ("L", None), ("L", "lhp", "Left")),
        (deadball.HANDS, ("S", "R"), ("S/R", "B-R")),
        (deadball.TRAITS, (), ("-", "None", None)),
    ],
)
def test_ratings_are_read_as_people_type_them(field, fact, spellings):
    assert [field.kind.read(each) for each in spellings] == [fact] * len(spellings)


def test_what_is_left_out_is_reported():
    tabs = league() | {"Owls": stacked("Old Owls")[:4], "Rules": [["Be nice"]]}
    tabs["Otters"] += [["Zed Otter"], ["Park", 30, 4]]
    found = read(tabs)
    assert {(note.kind, note.subject) for note in found.notes} == {
        ("empty team", "Owls"),
        ("skipped tab", "Rules"),
        ("skipped row", "row 35 (Zed Otter)"),
    }
    assert found.teams[0].ballpark == ""


def test_a_player_whose_name_looks_like_a_sum_is_read():
    tabs = league()
    tabs["Otters"][4][0] = "Average Joe"
    assert read(tabs).players[0].name == "Average Joe"


def test_every_bad_cell_is_named_at_once():
    tabs = league()
    tabs["Otters"][4][4], tabs["Otters"][5][2] = None, "Q"
    tabs["Larks"][19][2], tabs["Larks"][6][0] = 10, None
    with pytest.raises(CommishError) as caught:
        read(tabs)
    places = [line.partition(":")[0] for line in str(caught.value).splitlines()]
    assert places == ["'Otters' E5", "'Otters' C6", "'Larks' A7", "'Larks' C20"]


def test_the_map_can_be_corrected():
    tabs = league(lambda team: reheaded(team, "BT", "Contact"))
    tabs["Spare"] = tabs["Otters"]
    with pytest.raises(CommishError, match="'Otters' and 'Spare' both hold"):
        read(tabs, Contact="BT")
    assert read(tabs, Contact="BT", Spare="yours").players == read(league()).players
    with pytest.raises(CommishError, match="No Deadball roster was found"):
        read({"Notes": [["Name", "Age"]]})


def test_the_teams_play_with_the_sheets_lineups_and_ratings():
    assert not uses_dh(read(league()))
    made, imported = founded(league())
    otters, game = made.teams["port-otters"], rule_set("deadball")
    players = {each.name.split()[0]: each for each in otters.players_with_bench}
    order = [players[name].id for name in ("Al", "Bo", "Cy", "Dan", "Ed", "Fitz", "Gil", "Hal")]
    assert list(otters.batting_order) == order
    assert {each.name.split()[0] for each in otters.bench} == {"Ike", "Jo", "Kip", "Walt"}
    assert [otters.slot_of(players[name]) for name in ("Lou", "Ray", "Vic")] == ["SP1", "CL", "SP6"]
    assert (players["Cy"].grades["hitting"], players["Pat"].grade) == (Grade.A_PLUS, Grade.C)
    assert otters.finders.keys() == {"finder", "hit_finder", "hr_finder"}

    al, lou = (dict(game.rows(profile_of(players[name]))) for name in ("Al", "Lou"))
    assert (al["Batter target"], al["On-base target"], al["Traits"]) == ("31", "38", "S+")
    assert (lou["Pitch die"], lou["Traits"], lou["At bat"]) == ("d12", "K+ ST+", "12")
    assert {note.origin for note in imported.notes if note.kind == "unplayed trait"} == {
        "T+",
        "CN-",
    }
    StoredLeague().round_trip(made)


def test_a_winters_change_of_grade_moves_the_sheets_ratings():
    otters = founded(league())[0].teams["port-otters"]
    al, lou = otters.roster["CF"], otters.roster["SP1"]
    develop_ratings(al, [RatingChange("hitting", Grade.A, Grade.B_PLUS)])
    develop_ratings(al, [RatingChange("power", Grade.B, Grade.B_PLUS)])
    develop_ratings(
        lou, [RatingChange("grade", Grade.A_PLUS, Grade.A), RatingChange("stamina", 7, 6)]
    )
    assert al.traits.deadball == DeadballRatings(29, 36, None, ("P+", "S+", "T+"))
    assert lou.traits.deadball == DeadballRatings(12, 16, 8, ("K+", "ST+"))
