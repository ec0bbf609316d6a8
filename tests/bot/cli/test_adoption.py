"""`commish adopt`: what it takes from a sheet, what it asks, and what it then leaves alone."""

import os
import shutil
import sys

import openpyxl
import pytest
from openpyxl.styles.colors import Color

from bot.cli.wizard import adoption, interview
from bot.service.league_service import LeagueService
from config.environment import load_environment
from sheets.backends.opening import open_book
from testing.paths import WORKBOOKS
from testing.services import open_service
from testing.workbooks import sample_grid
from tests.sheets import leagues

ENTER = ""
# As lived-in.xlsx has them, on its Overview and its tabs.
OVERVIEW = {
    "otters": (None, "Large", 51, True, "#1F4E79"),
    "millers": ("@marguerite_k", "Medium", 44, True, "#7F6000"),
    "foundrymen": (None, "Small", 37, False, "#434343"),
    "voyageurs": ("@bigtobes", "Medium", 40, False, "#741B47"),
    "coyotes": ("@nando.rolls", "Small", 31, False, "#B45F06"),
    "brakemen": ("@priya_at_bat", "Large", 47, True, "#990000"),
    "prospectors": (None, "Medium", 42, True, "#38761D"),
    "larks": (None, "Small", 28, False, "#134F5C"),
}
NAMES = [key.title() for key in OVERVIEW]
DISCORD_ID = "123456789012345678"


@pytest.fixture
def at_a_prompt(commish, monkeypatch):
    """A function that runs a command as at a terminal, and types these answers."""
    for module in (adoption, interview):
        monkeypatch.setattr(module, "has_terminal", lambda: True)
    return lambda words, *answers, code=0: commish(
        *words, typed="".join(f"{each}\n" for each in answers), code=code
    )


def read(book):
    env = load_environment()
    return LeagueService(open_book(str(book), env), env).read()


def people(book):
    return {key: team.human_gm for key, team in read(book).league.teams.items() if team.human_gm}


def overview(document):
    return {
        team["id"]: (
            team["human_gm"],
            team["market"],
            team["last_season"]["record"]["wins"],
            team["last_season"]["playoffs"],
            team["color"],
        )
        for team in document["teams"]
    }


def with_tab(path, rows, title="Info"):
    book = openpyxl.load_workbook(path)
    tab = book.create_sheet(title)
    for row in rows:
        tab.append(row)
    book.save(path)
    return path


def read_with(**tabs):
    """Read the clean workbook with these tabs added, in memory."""
    stored = leagues.StoredLeague(sample_grid("clean"))
    for title, rows in tabs.items():
        leagues.with_tab(stored, title, rows)
    return open_service(stored.book).read()


@pytest.mark.parametrize("in_a_sheet", [False, True])
def test_yes_takes_what_the_sheet_shows_and_prints_the_defaults(
    commish, workbook, google, in_a_sheet
):
    book = google.upload(WORKBOOKS / "lived-in.xlsx").url if in_a_sheet else workbook("lived-in")
    assert overview(commish("export", book)) == OVERVIEW
    shown, assumed = commish("adopt", book, "--yes").split("does not say")
    assert all(words in shown for words in ("@bigtobes", "80 games", "4 teams", "51-29"))
    assert all(words in assumed for words in ("best of 7", "Desk", "Layout"))
    assert ("Make a copy" in assumed) == in_a_sheet
    assert overview(commish("export", book)) == OVERVIEW
    league = read(book).league
    assert (league.season_games, league.settings.playoff_teams) == (80, 4)
    assert [key for key, team in league.teams.items() if team.last_title == 2027] == ["otters"]
    last = {key for key, team in league.teams.items() if team.last_season.last_place}
    assert last == {"foundrymen", "larks"}


def test_without_a_secret_the_league_waits_for_its_people_and_keeps_their_players(
    commish, workbook
):
    path = workbook("lived-in")
    assert "sealed with a secret" in commish("adopt", path, "--seed", 1)

    def rosters():
        teams = read(path).league.teams.values()
        return {team.id: {each.name for each in team.players} for team in teams if team.human_gm}

    before = rosters()
    waiting = commish("advance", path, "--until", "half", "--yes", "--json")["waiting_for"]
    assert waiting
    assert (rosters(), len(before)) == (before, 4)
    commish("answer", path, waiting[0]["id"], "no")


def test_a_discord_id_is_linked(commish, workbook):
    rows = [("Team", "Discord"), ("Otters", f"<@{DISCORD_ID}>"), ("Larks", "CPU")]
    commish("adopt", path := with_tab(workbook("small"), rows), "--yes", "--games", 8)
    assert people(path) == {"otters": DISCORD_ID}


def test_enter_alone_gets_through_the_interview(at_a_prompt, workbook):
    output = at_a_prompt(("adopt", path := workbook("lived-in")), *[ENTER] * 5)
    assert "How many games" not in output
    assert (len(people(path)), read(path).league.season_games) == (4, 80)


def test_what_the_sheet_does_not_show_is_asked(at_a_prompt, workbook):
    answers = ("Otters: Sam", ENTER, "20", "2", "3", ENTER, ENTER, ENTER)
    at_a_prompt(("adopt", path := workbook("clean")), *answers)
    league = read(path).league
    assert (people(path), league.season_games) == ({"otters": "Sam"}, 20)
    assert (league.settings.playoff_teams, league.settings.final_length) == (2, 3)
    assert len({team.color for team in league.teams.values()}) == 8


def test_whatever_the_sheet_shows_can_be_corrected(at_a_prompt, workbook):
    output = at_a_prompt(
        ("adopt", path := workbook("lived-in")),
        "n",
        *("Sam", "Yankees: Sam", "otters: Sam", "Millers = CPU", ENTER),
        *("maybe", "no"),
        *("3", "many", "40"),
        *("9", "6"),
        *("4", "3"),
        "best of 5",
        *("dogs", "people"),
        *("Larks: plaid", "Larks: #00ff00", ENTER),
        "y",
    )
    for advice in ("a colon", "yes or no", "4 to 200", "1 to 8", "an odd number", "plain color"):
        assert advice in output
    league = read(path).league
    settings = league.settings
    assert set(people(path)) == {"otters", "voyageurs", "coyotes", "brakemen"}
    assert (league.season_games, settings.playoff_teams, settings.by_hand) == (40, 6, "playoffs")
    assert (settings.series_length, settings.final_length) == (3, 5)
    assert (league.teams["larks"].color, league.teams["larks"].last_season) == ("00FF00", None)


@pytest.mark.parametrize("answers", [[ENTER] * 4 + ["n"], [ENTER]])
def test_stopping_changes_nothing(at_a_prompt, workbook, tmp_path, answers):
    path = workbook("lived-in")
    before = path.read_bytes()
    assert "Nothing was changed" in at_a_prompt(("adopt", path), *answers, code=1)
    assert (path.read_bytes(), list(tmp_path.glob("*.xlsx"))) == (before, [path])


def test_the_readers_questions_come_first(at_a_prompt, workbook):
    path = workbook("midseason")
    output = at_a_prompt(("adopt", path), "dunno", "14 days", *[ENTER] * 12)
    assert output.index("does not settle it") < output.index("Your sheet shows")
    assert "45 of 80 games" in output
    assert (read(path).adopted, read(path).questions) == (True, [])


def test_init_holds_the_same_interview(at_a_prompt, workbook):
    path = workbook("lived-in")
    output = at_a_prompt(("init", path), ENTER, ENTER, *[ENTER] * 9)
    assert (output.count("Adopt this league?"), "sealed with a secret" in output) == (1, False)
    assert len(people(path)) == 4


def test_a_silent_pipe_is_not_waited_for(workbook, monkeypatch):
    monkeypatch.setattr(adoption, "_PIPE_SECONDS", 0)
    reading, writing = os.pipe()
    with os.fdopen(reading) as pipe, os.fdopen(writing, "w"):
        monkeypatch.setattr(sys, "stdin", pipe)
        with pytest.raises(adoption.CommishError, match="--yes"):
            adoption.adopt_league(str(workbook("midseason")))


@pytest.mark.parametrize(
    "rows",
    [
        [("Team", "Owner"), ("Otters", "Sam"), ("Millers", "CPU"), ("Larks", "Al")],
        [("Played by", "Club"), ("Sam", "Otters"), ("—", "Millers"), (), ("Al", "Larks")],
        [("Team", "Manager"), ("Otters", "Sam"), ("Millers", "AI"), ("Larks", "Al")],
        [("", "Otters", "Millers", "Larks"), ("Human", "Sam", "computer", "Al")],
    ],
)
def test_people_are_found_however_they_are_listed(rows):
    teams = read_with(Info=rows).league.teams.values()
    assert {t.id: t.human_gm for t in teams if t.human_gm} == {"otters": "Sam", "larks": "Al"}


def test_invented_managers_and_past_owners_are_not_people(workbook):
    path = with_tab(workbook("small"), [("Team", "Manager"), ("Otters", "Sam"), ("Larks", "Al")])
    with_tab(path, [("Team", "Owner"), ("Otters", "Sam"), ("Larks", "Al")], "Owners 2026")
    assert people(path) == {}


def test_a_teams_own_tab_may_name_its_person_and_have_a_color_of_the_theme(workbook):
    book = openpyxl.load_workbook(path := workbook("clean"))
    otters, millers = (next(t for t in book if name in t.title) for name in NAMES[:2])
    otters["R1"], otters["S1"], millers["R1"] = "Owner:", "Sam", "Run by Ana Ruiz"
    otters.sheet_properties.tabColor = Color(theme=0, tint=-0.5)  # white, half darkened
    book.save(path)
    assert people(path) == {"otters": "Sam", "millers": "Ana Ruiz"}
    assert read(path).league.teams["otters"].color == "808080"


@pytest.mark.parametrize(
    "rows",
    [
        [("Team", "Last year"), *((name, "33-27") for name in NAMES)],
        [("Team", "W 2027", "L 2027"), *((name, 33, 27) for name in NAMES)],
        [("2027 final standings",), ("Team", "W", "L"), *((name, 33, 27) for name in NAMES)],
    ],
)
def test_last_season_gives_the_records_and_the_seasons_length(rows):
    history = [("Year", "Champion"), (2026, "Otters"), (2027, "Larks")]
    league = read_with(Info=rows, Titles=history).league
    assert {team.last_season.record for team in league.teams.values()} == {(33, 27)}
    assert (league.settings.games, league.teams["larks"].last_title) == (60, 2027)


@pytest.mark.parametrize(
    ("note", "shown"),
    [
        ("We play a 48-game season.", {"games": 48}),
        ("Top six make the playoffs", {"playoff_teams": 6}),
        ("Playoffs: top two in each division", {"playoff_teams": 4, "division_places": 2}),
        ("Semifinals best of 3, final best-of-five", {"series_length": 3, "final_length": 5}),
        ("Playoffs are always played at the table", {"by_hand": "playoffs"}),
        ("Contender = within 15 games of a playoff spot. Suspended for 12 games.", {}),
        ("A 60-game season? Or a 100-game season?", {}),
    ],
)
def test_house_rules_give_the_season_and_the_playoffs(note, shown):
    assert read_with(Info=[(note,)]).reading.shown.settings == shown


def test_nothing_is_taken_from_the_sheet_once_it_is_adopted(commish, workbook):
    commish("adopt", path := workbook("small"), "--games", 8)
    before = read(path).league
    with_tab(path, [("Team", "Owner", "2027"), ("Otters", "Sam", "5-3"), ("Larks", "Al", "3-5")])
    assert read(path).league == before


def test_a_year_that_the_sheet_does_not_show_is_asked_or_else_the_default(
    commish, at_a_prompt, workbook
):
    asked = workbook("described/no-year")
    unasked = shutil.copy(asked, "unasked.xlsx")
    assert "Year: 2027" in commish("adopt", unasked, "--yes")
    at_a_prompt(["adopt", asked], "yes", "1961", *[ENTER] * 9, "yes")
    assert (read(unasked).league.year, read(asked).league.year) == (2027, 1961)
