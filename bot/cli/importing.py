"""Reading cards and reporting on an import, for `import` and `expand`. This loads pandas."""

from collections.abc import Mapping
from pathlib import Path

from bot.cli.terminal import say, show_table
from bot.views.layout import layout_lines
from bot.views.standings import format_real_records
from config.environment import load_environment
from engine.imports import ImportResult, ImportSource
from engine.model.league import League
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.qualities import team_qualities
from sheets.backends.opening import open_book, spreadsheet_id
from sheets.imports import read_deadball, read_hmb
from sheets.imports.report import build_report


def read_cards(name: str, year: int | None, tab: str | None) -> ImportSource:
    """Read History Maker Baseball cards from a file or a Google Sheet."""
    source = open_book(name, load_environment()) if spreadsheet_id(name) else Path(name)
    return read_hmb(source, year, tab)


def read_deadball_sheet(
    name: str, year: int | None, corrections: Mapping[str, str]
) -> ImportSource:
    """Read a Deadball league's rosters from a file or a Google Sheet, and print how."""
    grid = open_book(name, load_environment()).read(lambda title: True)
    rosters, layout_map = read_deadball(grid, year, corrections)
    say("How the sheet was read", "bold")
    for line in layout_lines(layout_map, ()):
        say(line)
    say()
    return rosters


def show_import(imported: ImportResult, rules: Rules, dh: bool) -> None:
    """Print the imported teams, and what the import chose, assumed and left out."""
    _show_teams(imported, rules, dh)
    _show_report(imported)


def show_replay(imported: ImportResult, league: League) -> None:
    """Print the same for a replay, whose teams' grades and payrolls count for nothing yet."""
    real = format_real_records(league)
    rows = [
        (
            team.name,
            team.division,
            real.get(team.id, "-"),
            len(team.players_with_bench),
        )
        for team in _by_division(imported)
    ]
    show_table(("Team", "Division", "Real", "Players"), rows)
    _show_report(imported)


def _by_division(imported: ImportResult) -> list[Team]:
    return sorted(imported.teams, key=lambda team: (team.division, team.name))


def _show_teams(imported: ImportResult, rules: Rules, dh: bool) -> None:
    rows = []
    for team in _by_division(imported):
        rated = team_qualities(team, rules, dh)
        money = f"{team.payroll:g}" + (f" of {team.budget:g}" if team.budget else "")
        rows.append((team.name, team.division, rated.team_grade, rated.team_rating, money))
    show_table(("Team", "Division", "Grade", "Rating", "Payroll"), rows)


def _show_report(imported: ImportResult) -> None:
    for heading, remarks in build_report(imported.notes, len(imported.teams)).items():
        say(f"\n{heading}", "bold")
        for remark in remarks:
            say(f"- {remark.text}")
            for detail in remark.details:
                say(f"    {detail}")
    say()
