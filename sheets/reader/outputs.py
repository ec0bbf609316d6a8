"""Compare computed values, such as qualities and payroll, with what the sheet shows."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from engine.model.league import League
from engine.model.standings import team_records
from engine.model.teams import Team, WinLossRecord
from engine.rules import Rules
from engine.rules.qualities import team_qualities
from sheets.fields import players, teams
from sheets.fields.field import Field
from sheets.fields.formats import Template
from sheets.fields.meanings import OF_PLAYERS, RowContext
from sheets.fields.words import is_blank, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.layout.following import first_column
from sheets.reader.sources import SheetTeam
from sheets.tabs import LAYOUT

NOT_CALCULATED = "not calculated"
_ROUNDING = 0.051  # of a payroll, in millions
_MIN_FITTING = 0.1  # of the cells that are read by a pattern


@dataclass(frozen=True, slots=True, kw_only=True)
class Comparison:
    """One computed value of a team, beside what the sheet shows for it."""

    team: str  # its name
    what: str  # payroll, or a field of Qualities
    ours: str
    theirs: str | None = None  # None where the sheet does not show it
    agrees: bool = True
    tab: str | None = None
    cell: str | None = None


def compute_outputs(
    team: Team, league: League, record: WinLossRecord, rules: Rules
) -> dict[Field, Any]:
    """Compute a team's qualities, payroll and record, by field."""
    rated = team_qualities(team, rules, league.settings.designated_hitter)
    outputs = {field: getattr(rated, field.name) for field in teams.QUALITIES}
    if league.settings.salaries:
        outputs[teams.PAYROLL] = team.payroll
    return outputs | {teams.WINS: record.wins, teams.LOSSES: record.losses, teams.RECORD: record}


def compare_outputs(
    league: League, sheet_teams: list[SheetTeam], rules: Rules, diagnostics: Diagnostics
) -> list[Comparison]:
    """Compare every team's computed values with its cells, and warn where they differ."""
    _check_patterns(sheet_teams, league.year, diagnostics)
    table, comparisons = team_records(league), []
    for sheet_team in sheet_teams:
        if sheet_team.faulty:
            continue
        team = league.teams[sheet_team.id]
        for field, ours in compute_outputs(team, league, table[sheet_team.id], rules).items():
            if field in teams.RECORDS:
                continue
            plain = Comparison(team=team.name, what=field.name, ours=_as_text(ours))
            place = next(iter(sheet_team.places.get(field, ())), None)
            comparison = _beside(plain, place, field, ours) if place else plain
            comparisons.append(comparison)
            if (
                place
                and not comparison.agrees
                and not _leaves_out_injuries(place, field, team, league, rules)
            ):
                diagnostics.warn(place, _mismatch(comparison, place, field, sheet_team))
    return comparisons


def _check_patterns(sheet_teams: list[SheetTeam], year: int, diagnostics: Diagnostics) -> None:
    """Report each pattern that fits hardly any cell of a column that is mostly filled in.

    Such a cell is taken for just one of the pattern's facts, and the others would be lost.
    """
    columns: dict[tuple[str, str], list[Value]] = defaultdict(list)
    for heading, pattern, value in _patterned_cells(sheet_teams):
        columns[heading, pattern].append(value)
    for (heading, pattern), values in columns.items():
        template, row = Template(pattern, OF_PLAYERS), RowContext(year)
        filled = [each for each in values if not is_blank(each)]
        fitting = sum(len(template.read([each], row)) == len(template.fields) for each in filled)
        if 2 * len(filled) > len(values) and fitting < _MIN_FITTING * len(filled):
            diagnostics.error(
                LAYOUT,
                f"The pattern {quote(pattern)} does not fit the cells under {quote(heading)}, "
                f"such as {quote(filled[0])}. Give that column another meaning.",
            )


def _patterned_cells(sheet_teams: list[SheetTeam]) -> Iterator[tuple[str, str, Value]]:
    """Yield the heading, pattern and value of each roster cell that is read by a pattern."""
    rows = (row for team in sheet_teams for row in team.player_rows if row.group == "Roster")
    for line in (row.line for row in rows if row.line.state == "player"):
        header = line.table.header
        if not (entry := header.entry):
            continue
        for offset, column in enumerate(entry.columns):
            if "{" in column.meaning and (left := first_column(entry, header)):
                yield column.heading, column.meaning, header.index.value(line.row, left + offset)


def _as_text(fact: Any) -> str:
    return f"{fact:g}" if isinstance(fact, float) else str(fact)


def _beside(plain: Comparison, place: Place, field: Field, ours: Any) -> Comparison:
    cell = place.cell
    placed = replace(plain, tab=place.tab.title, cell=place.a1)
    if is_blank(cell.value):
        return replace(placed, theirs=NOT_CALCULATED if cell.formula and not cell.value else None)
    if cell.error or not field.kind.fits(cell.value):
        return replace(placed, theirs=tidy(cell.value), agrees=False)
    theirs = field.kind.read(cell.value)
    agrees = abs(theirs - ours) < _ROUNDING if field is teams.PAYROLL else theirs == ours
    return replace(placed, theirs=_as_text(theirs), agrees=agrees)


def _leaves_out_injuries(
    place: Place, field: Field, team: Team, league: League, rules: Rules
) -> bool:
    """Return whether a formula would agree if nobody were injured.

    A formula that adds up the rows is right, though a replacement is playing today.
    """
    if not place.cell.formula:
        return False
    healthy = {slot: replace(player, injury=None) for slot, player in team.roster.items()}
    listed = compute_outputs(
        replace(team, roster=healthy, injured_list=[]), league, WinLossRecord(), rules
    )
    return bool(field.kind.read(place.cell.value) == listed[field])


def _mismatch(comparison: Comparison, place: Place, field: Field, team: SheetTeam) -> str:
    text = f"{field.heading} shows {comparison.theirs}, but comes to {comparison.ours}."
    if not place.cell.formula:
        return f"{text} The next step will bring it up to date."
    salaries = [s.line.place(players.SALARY) for s in team.player_rows if players.SALARY in s.facts]
    texts = [each.a1 for each in salaries if isinstance(each.cell.value, str)]
    if field is teams.PAYROLL and 0 < len(texts) < len(salaries):
        text += f" A sum skips salaries typed as text: {', '.join(texts)}."
    return f"{text} Commish goes by {comparison.ours}, and leaves the formula alone."
