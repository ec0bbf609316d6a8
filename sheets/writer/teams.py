"""Write teams into their boxes, and what the boxes cannot show into Commish Clubs."""

import re
from collections import Counter
from typing import Any

from engine.model.grades import DefenseQuality
from engine.model.league import League
from engine.model.standings import Standing, standings
from engine.model.teams import Team, WinLossRecord
from engine.rules import Rules
from sheets import tabs
from sheets.columns import find_columns
from sheets.fields import players, teams
from sheets.fields.field import Field
from sheets.fields.kinds import ColumnSamples
from sheets.fields.team_kinds import mentions_flashy
from sheets.fields.words import is_blank, tidy
from sheets.grid import Tab, Value
from sheets.layout.diagnostics import Place
from sheets.layout.list_tab import Facts
from sheets.reader.outputs import compute_outputs
from sheets.reader.sources import SheetTeam, Sources
from sheets.reader.teams import finder_cells, flashy_box, shows_flashy
from sheets.writer.cells import CellWriter
from sheets.writer.formatting import standings_format
from sheets.writer.list_tabs import ListTabWriter

_STANDINGS = (
    teams.DIVISION,
    teams.NAME,
    teams.WINS,
    teams.LOSSES,
    *teams.STANDING,
    teams.TEAM_GRADE,
)


def write_teams(league: League, sources: Sources, rules: Rules, cell_writer: CellWriter) -> None:
    """Write each team's facts and computed values, and standings if the book has none."""
    list_tab = ListTabWriter(sources.teams_tab, cell_writer, teams.TEAMS_TAB_REQUIRED)
    free_rows = list_tab.free_rows(sources.teams_tab.rows)
    outputs = _outputs(league, rules)
    for sheet_team in sources.teams:
        team = league.teams[sheet_team.id]
        if team.name != sheet_team.name:
            _write_heading(team, sheet_team, sources.views.get(sheet_team.tab), cell_writer)
            _write_banners(team, sheet_team, cell_writer)
        hidden = _write_facts(team, sheet_team, cell_writer)
        _write_outputs(outputs[sheet_team.id], team, sheet_team, cell_writer)
        hidden |= _write_flashy(
            team, sheet_team, outputs[sheet_team.id][teams.DEFENSE], cell_writer
        )
        hidden[teams.SPARE_FINDERS] = _write_finders(team, sheet_team, cell_writer) or None
        known = {teams.ID: team.id, teams.NAME: team.name, teams.TAB: tidy(sheet_team.tab) or None}
        list_tab.write(sheet_team.list_row or next(free_rows), hidden | known)
    if not sources.has_standings:
        playing = league.playing_teams
        ranked = (facts for key, facts in outputs.items() if key in playing)
        rows = [[_cell(facts[field]) for field in _STANDINGS] for facts in ranked]
        header = ["Division", "Team", *(field.heading for field in _STANDINGS[2:])]
        columns = find_columns(cell_writer.grid.tabs.get(tabs.STANDINGS), header)
        cell_writer.batch.write_tab(
            cell_writer.grid, tabs.STANDINGS, standings_format(_STANDINGS), [header, *rows], columns
        )


def _cell(fact: Any) -> Value:
    return fact if type(fact) in (int, float) else str(fact)


def _outputs(league: League, rules: Rules) -> dict[str, Facts]:
    """Return each team's computed values, in the order of the standings."""
    scored: Counter[str] = Counter()
    allowed: Counter[str] = Counter()
    for game in league.schedule:
        if game.score:
            away, home = game.score
            scored[game.away] += away
            scored[game.home] += home
            allowed[game.away] += home
            allowed[game.home] += away

    def facts(row: Standing) -> Facts:
        team, record, behind = row
        return compute_outputs(team, league, record, rules) | {
            teams.DIVISION: team.division,
            teams.NAME: team.name,
            teams.PERCENTAGE: round(record.percentage, 3) if record.games else 0,
            teams.BEHIND: behind or "-",
            teams.PLAYED: record.games,
            teams.RUNS_FOR: scored[team.id],
            teams.RUNS_AGAINST: allowed[team.id],
        }

    ranked = {row.team.id: facts(row) for rows in standings(league).values() for row in rows}
    waiting = (team for team in league.teams.values() if team.id not in ranked)
    return ranked | {team.id: facts(Standing(team, WinLossRecord(), 0)) for team in waiting}


def _write_facts(team: Team, sheet_team: SheetTeam, cell_writer: CellWriter) -> Facts:
    """Write a team's facts into its boxes. Return those that no box can be relied on for."""
    hidden = {}
    for field in teams.FACTS:
        fact, places = field.get(team), sheet_team.places.get(field, [])
        if field is teams.NAME:
            if team.name != sheet_team.name:
                for place in places:
                    cell_writer.write_fact(place, field, fact)
            continue
        filled = [place for place in places if not is_blank(place.cell.value)] or places[:1]
        if filled and field.kind.read(filled[0].cell.value) == fact:
            filled = filled[:1]  # where two boxes disagree, that is for the commissioner to settle
        new = sheet_team.tab in cell_writer.batch.new_tabs  # where even neutral is spelled out
        held = [
            cell_writer.write_fact(
                at, field, fact, _salary_samples(sheet_team, field, at), output=new
            )
            for at in filled
        ]
        if not (held and held[0]):
            hidden[field] = fact
    return hidden


def _write_heading(
    team: Team, sheet_team: SheetTeam, tab: Tab | None, cell_writer: CellWriter
) -> None:
    """Put a team's new name in the first row of its tab.

    A tab is often headed by the team's name, with no label to make it a box.
    """
    if tab is None:
        return
    title = sheet_team.tab  # such as Otters
    is_dropped = title in sheet_team.name and title not in team.name
    names = "|".join(map(re.escape, [sheet_team.name, title] if is_dropped else [sheet_team.name]))
    old_name = re.compile(rf"(?<!\w)(?:{names})(?!\w)", re.IGNORECASE)
    for address, cell in tab.cells.items():
        if address[0] == 1 and isinstance(cell.value, str):
            name = team.name.upper() if cell.value.isupper() else team.name
            cell_writer.put(Place(tab, address), name.join(old_name.split(cell.value)))


def _write_banners(team: Team, sheet_team: SheetTeam, cell_writer: CellWriter) -> None:
    """Put a team's new name wherever the old one stands alone on a tab that it shares."""
    views = {row.tab: row.line.table.header.tab for row in sheet_team.player_rows}
    for tab in (view for title, view in views.items() if title != sheet_team.tab):
        for address, cell in tab.cells.items():
            if (text := tidy(cell.value)).casefold() == sheet_team.name.casefold():
                name = team.name.upper() if text.isupper() else team.name
                cell_writer.put(Place(tab, address), name)


def _salary_samples(team: SheetTeam, field: Field, place: Place) -> ColumnSamples | None:
    """Return the team's salaries as samples for an empty money box, and None for any other box."""
    if field not in (teams.BUDGET, teams.PAYROLL) or not is_blank(place.cell.value):
        return None
    return [each.line.value(players.SALARY) for each in team.player_rows if each.player]


def _write_outputs(
    outputs: Facts, team: Team, sheet_team: SheetTeam, cell_writer: CellWriter
) -> None:
    # The runs of games played before there was a schedule are in their totals, and not in ours.
    unknown = (teams.RUNS_FOR, teams.RUNS_AGAINST) if team.carried_record.games else ()
    for field in (*teams.OUTPUTS, *teams.STANDING):
        if field not in outputs:
            continue
        for place in sheet_team.places.get(field, ()):
            if field in teams.OUTPUTS:
                cell_writer.write_fact(
                    place,
                    field,
                    outputs[field],
                    _salary_samples(sheet_team, field, place),
                    output=True,
                )
            elif field not in unknown:
                cell_writer.put(place, outputs[field])


def _write_flashy(
    team: Team, sheet_team: SheetTeam, defense: DefenseQuality, cell_writer: CellWriter
) -> Facts:
    """Show Flashy in the Defense box if we may change it, or else record how the box is left."""
    box = flashy_box(sheet_team)
    if teams.FLASHY in sheet_team.places:
        return {}
    if box is None or not cell_writer.can_write(box):
        return {teams.FLASHY: team.flashy, teams.UNDERLINED: shows_flashy(sheet_team)}
    in_words = mentions_flashy(box.cell.value)
    if in_words and (teams.DEFENSE.kind.read(box.cell.value) != defense or not team.flashy):
        cell_writer.put(box, f"{defense} (Flashy)" if team.flashy else f"{defense}")
    if box.cell.underline != team.flashy and not (in_words and team.flashy):
        cell_writer.batch.underlines.setdefault(box.tab.title, {})[box.address] = team.flashy
    return {teams.FLASHY: None}


def _write_finders(
    team: Team, sheet_team: SheetTeam, cell_writer: CellWriter
) -> dict[tuple[str, str], str]:
    """Write a team's finders into its rows, and return those that have no cell."""
    spare: dict[tuple[str, str], str] = {
        (finder, slot): rolls
        for finder, slots in team.finders.items()
        for slot, rolls in slots.items()
    }
    for player_row in sheet_team.player_rows:
        for finder, field in finder_cells(player_row):
            at = (finder, player_row.slot or "")
            place = player_row.line.place(field)
            # An empty row with no position in it may not be known as the slot's again.
            keeps_slot = at[1] in team.roster or players.SLOT in player_row.line.table.columns
            if cell_writer.write_fact(place, field, spare.get(at), output=True) and keeps_slot:
                spare.pop(at, None)
    return spare
