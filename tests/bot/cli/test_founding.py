"""The draft, expansion and new names, as a commissioner meets them."""

from functools import partial

import pytest

from bot.service import actions
from bot.service.actions import tabs_for_undo, undo
from config.errors import CommishError
from config.settings import Settings
from config.steps import Step
from engine.founding import found_league
from engine.model.standings import team_records
from sheets import tabs
from sheets.batch import Batch
from sheets.imports import read_bbref, read_hmb
from sheets.projection import typed_values
from sheets.tabs import DESK, HISTORY, LOG, NEWS
from testing import services
from testing.services import (
    OTTERS,
    SHEET_ID,
    ManualClock,
    adopted_service,
    change_league,
    founded_service,
    open_service,
    rows,
    run,
)
from testing.stand_ins.memory_book import MemoryBook
from tests.engine.support import run_to
from tests.sheets.imports.sample_files import CARDS, YEAR, LahmanFiles, write_bbref
from tests.sheets.layouts import LayoutGenerator
from tests.sheets.leagues import small_league


def drafting_league(clock=None):
    """Return a league of three teams, in which the one human GM has the next pick."""
    service = open_service(MemoryBook(spreadsheet_id=SHEET_ID), clock)
    build = partial(found_league, 3, draft=True, humans=["Sam"])
    service.transact(partial(actions.found, build=build, settings=Settings(games=8), seed="1"))
    run(service)
    return service


def league_in(service):
    result = open_service(service.book, service.clock).look()  # as a new process would find it
    assert result.status.errors == []
    return result.status.league


def human_roster(service):
    return next(team for team in league_in(service).teams.values() if team.human_gm).roster


def only_question(service):
    (wait,) = service.look().status.waiting_for
    return wait


def last_option(service):
    wanted = only_question(service).options[-1]
    return next(player for player in league_in(service).free_agents if player.id == wanted)


def league_cells(service):
    grid = service.book.read(lambda title: title in tabs.LEAGUE_TABS or "Commish" not in title)
    return {title: typed_values(tab) for title, tab in grid.tabs.items()}


def test_new_holds_a_whole_draft_and_tells_it_round_by_round(commish, tmp_path):
    output = commish("new", "league.xlsx", "--draft", "--teams", 3, "--games", 8, "--seed", 1)
    places = [output.index(f"Round {number}:") for number in range(1, 21)]
    assert places == sorted(places)
    assert commish("check", "league.xlsx", "--json")["problems"] == []
    for team in commish("export", "league.xlsx")["teams"]:
        assert (len(team["pitchers"]), len(team["position_players"])) == (11, 9)
        assert team["computed"]["payroll"] <= team["budget"]
    assert [path.name for path in tmp_path.iterdir()] == ["league.xlsx"]


def test_a_person_drafts_in_a_sheet_from_the_terminal(commish, google):
    book = google.blank().url
    commish("new", book, "--draft", "--teams", 2, "--games", 8, "--human", "Sam", "--wait")
    assert commish("status", book, "--json")["next_step"] == "draft"
    (wait,) = commish("advance", book, "--json")["waiting_for"]
    pool = {player["id"]: player["name"] for player in commish("export", book)["free_agents"]}
    assert "is not a player here" in commish("answer", book, wait["id"], "Nobody At All", code=1)
    output = commish("answer", book, wait["id"], pool[wait["options"][-1]])
    assert "Round 2 of the draft" in output
    assert wait["options"][-1] not in {
        player["id"] for player in commish("export", book)["free_agents"]
    }


def test_a_pick_is_taken_from_the_desk():
    service = drafting_league()
    player, (row, _) = (
        last_option(service),
        services.find_cell(service, DESK, only_question(service).id),
    )
    service.book.commit(Batch(cells={DESK: {(row, 2): player.name}}), 1000)
    assert services.tick(service) == [Step.DRAFT]
    assert [each.name for each in human_roster(service).values()] == [player.name]


def test_a_pick_that_cannot_be_made_says_why():
    service = drafting_league()
    *_, mine, spare = (each for each in league_in(service).free_agents if each.position == "CL")
    services.answer(service, only_question(service).id, mine.name)
    with pytest.raises(CommishError, match=f"{mine.name} has been drafted by the"):
        services.answer(service, only_question(service).id, mine.name)
    row, _ = services.find_cell(service, DESK, only_question(service).id)
    service.book.commit(Batch(cells={DESK: {(row, 2): spare.name}}), 1000)
    (remark,) = next(service.steps()).remarks
    assert f"You have no slot for {spare.name}" in remark
    assert list(human_roster(service)) == ["CL"]


def test_no_answer_takes_the_player_who_was_advised():
    service = drafting_league(clock := ManualClock())
    advised = only_question(service).options[1]
    assert services.tick(service) == []
    clock.wait(hours=72)
    assert services.tick(service) == [Step.DRAFT]
    assert [player.id for player in human_roster(service).values()] == [advised]


def test_undo_takes_back_a_pick_and_asks_again():
    service = drafting_league()
    before, wait, player = league_cells(service), only_question(service), last_option(service)
    services.answer(service, wait.id, "yes")
    service.transact(undo, tabs_for_undo)
    assert league_cells(service) == before
    assert (only_question(service).id, only_question(service).options) == (wait.id, wait.options)
    services.answer(service, wait.id, player.name)
    assert human_roster(service) == {}  # undo has paused the league
    run(service)
    assert [each.id for each in human_roster(service).values()] == [player.id]


def test_a_draft_survives_a_restart_at_every_pick():
    service = drafting_league()
    for _ in range(20):
        service = open_service(service.book)
        for wait in service.look().status.waiting_for:
            services.answer(service, wait.id, wait.options[-1])
    assert [len(team.roster) for team in league_in(service).teams.values()] == [20] * 3
    assert sum("Drafted for" in str(row) for row in rows(service, LOG)) == 60
    assert (
        sum("The draft is over" in str(r) or "is set" in str(r) for r in rows(service, NEWS)) == 1
    )


def expand(service, **options):
    return service.transact(lambda work: actions.expand(work, **options))


def rename(service, team, name):
    return service.transact(partial(actions.rename, team=team, name=name))


def test_an_expansion_team_plays_a_whole_season():
    service = founded_service(2, games=8, days_per_run=400)
    expand(service, name="Reno Aces")
    team = league_in(service).teams["aces"]
    assert (team.name, len(team.roster), team.first_year) == ("Reno Aces", 20, 2027)
    assert team.payroll <= team.budget
    run(service, Step.WINTER)
    past = [row for row in rows(service, HISTORY) if "Reno Aces" in row]
    assert "Joined" in past[0]
    assert team_records(league_in(service))["aces"].games == 8


def test_an_expansion_team_goes_to_a_person_who_runs_no_other():
    service = founded_service(2, games=8)
    expand(service, name="Reno Aces", human=" <@123456789012345678> ")
    assert league_in(service).teams["aces"].human_gm == "123456789012345678"
    with pytest.raises(CommishError, match="runs Reno Aces already"):
        expand(service, name="Waco Bees", human="123456789012345678")


def test_an_adopted_league_expands_without_a_cell_of_theirs_changing_and_undo_takes_it_back():
    service = adopted_service("lived-in")
    run(service)
    before, theirs = league_cells(service), services.commissioner_cells(service)
    old = league_in(service)
    division = old.teams["otters"].division
    expand(service, division=division.lower())
    league = league_in(service)
    (team,) = [team for key, team in league.teams.items() if key not in old.teams]
    assert (team.division, len(team.prospects) >= 4) == (division, True)
    assert {title: services.commissioner_cells(service)[title] for title in theirs} == theirs
    service.transact(undo, tabs_for_undo)
    assert league_cells(service) == before


def test_a_team_joins_the_smallest_division():
    service = founded_service(11, games=4)
    expand(service)
    divisions = [team.division for team in league_in(service).teams.values()]
    assert sorted(map(divisions.count, set(divisions))) == [6, 6]


def test_a_league_with_its_own_schedule_expands_only_between_seasons():
    service = adopted_service("midseason", games=None, days_per_run=400)
    with pytest.raises(CommishError, match="only between seasons"):
        expand(service)

    def to_the_new_year(work):
        for game in work.league.schedule:
            game.reserved = False
        work.change_settings(
            work.settings.with_values(
                approve_trades=False, approve_playoffs=False, approve_winter=False
            )
        )
        run_to(work.league, work.dice, Step.PIPELINE)

    change_league(service, to_the_new_year)
    their_schedule = rows(service, "Schedule")
    assert "no longer read" in expand(service, name="Reno Aces").remarks[0]
    league = league_in(service)
    assert sum("aces" in (game.away, game.home) for game in league.schedule) == 80
    assert rows(service, "Schedule") == their_schedule


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"name": OTTERS.upper()}, "already"),
        ({"name": " "}, "needs a letter"),
        ({"name": "Reno\x1b[31m"}, "printable"),
        ({"division": "Nowhere"}, "no division called 'Nowhere'"),
    ],
)
def test_a_bad_expansion_changes_nothing(options, message):
    service = adopted_service()
    before = services.cells(service)
    with pytest.raises(CommishError, match=message):
        expand(service, **options)
    assert services.cells(service) == before


def test_a_real_team_joins_from_the_terminal(commish, tmp_path):
    commish("new", "league.xlsx", "--teams", 2, "--games", 8, "--seed", 1)
    lahman = ("--lahman", LahmanFiles(YEAR).write(tmp_path / "lahman"), "--year", YEAR)
    assert "Elmport Otters" in commish("expand", "league.xlsx", *lahman, code=1)
    assert "Owls" not in commish("expand", "league.xlsx", *lahman, "--team", "Otters")
    assert commish("export", "league.xlsx")["teams"][-1]["name"] == "Elmport Otters"


def test_teams_join_from_tables_and_from_cards(tmp_path):
    service = founded_service(2, games=8)
    (tmp_path / "cards.csv").write_text(CARDS, "utf-8")
    expand(service, source=read_bbref([write_bbref(tmp_path / "tables")]), source_team="Otters")
    expand(service, source=read_hmb(tmp_path / "cards.csv"), source_team="Owls", name="Old Owls")
    teams = league_in(service).teams.values()
    assert [len(team.roster) for team in teams] == [20] * 4
    assert all(team.payroll <= team.budget for team in teams)


def test_a_renamed_team_keeps_its_games_and_its_past():
    service = adopted_service("midseason", games=None)
    before, old = league_cells(service), league_in(service)
    rename(service, "otters", "=Reno Aces")
    league = league_in(service)
    assert (league.teams["otters"].name, league.schedule) == ("=Reno Aces", old.schedule)
    assert league.teams["otters"].roster == old.teams["otters"].roster
    assert OTTERS not in str([rows(service, title) for title in ("Schedule", "Standings")])
    assert f"Formerly {OTTERS}" in rows(service, HISTORY)[-1]
    service.transact(undo, tabs_for_undo)
    assert league_cells(service) == before


@pytest.mark.parametrize("layout", [0, 1, 5])
def test_no_cell_of_theirs_keeps_the_old_name_whatever_the_layout(layout):
    grid = LayoutGenerator(small_league(), layout).grid()
    service = adopted_service(MemoryBook(grid, spreadsheet_id=SHEET_ID), games=8)
    rename(service, "otters", "Reno Aces")
    assert "otters" not in str([*services.commissioner_cells(service).values()]).lower()


def test_rename_from_the_terminal(commish):
    commish("new", "league.xlsx", "--teams", 2, "--games", 8)
    first, second = (team["name"] for team in commish("export", "league.xlsx")["teams"])
    assert "already" in commish("rename", "league.xlsx", first, second, code=1)
    commish("rename", "league.xlsx", first, "Reno Aces")
    assert [t["name"] for t in commish("export", "league.xlsx")["teams"]] == ["Reno Aces", second]
