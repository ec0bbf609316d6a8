"""Reading cards and reporting on an import, for `import` and `expand`. This loads pandas."""

from pathlib import Path

from bot.cli.terminal import say, show_table
from config.environment import load_environment
from engine.imports import ImportResult, ImportSource
from engine.rules import Rules
from engine.rules.qualities import team_qualities
from sheets.backends.opening import open_book, spreadsheet_id
from sheets.imports import read_hmb
from sheets.imports.report import build_report


def read_cards(name: str, year: int | None, tab: str | None) -> ImportSource:
    """Read History Maker Baseball cards from a file or a Google Sheet."""
    source = open_book(name, load_environment()) if spreadsheet_id(name) else Path(name)
    return read_hmb(source, year, tab)


def show_import(imported: ImportResult, rules: Rules, dh: bool) -> None:
    """Print the imported teams, and what the import chose, assumed and left out."""
    _show_teams(imported, rules, dh)
    _show_report(imported)


def _show_teams(imported: ImportResult, rules: Rules, dh: bool) -> None:
    rows = []
    for team in sorted(imported.teams, key=lambda team: (team.division, team.name)):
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
