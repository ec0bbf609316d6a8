"""Decide which bench rows are players.

The handbook has no bench, so people keep theirs loosely, and a row that cannot be read is left
alone. Once a row has been read, its player is in the league, and a mistake in it is an error.
"""

from dataclasses import replace

from sheets.fields import players
from sheets.fields.injuries import InjuryClock, read_injury
from sheets.fields.words import match_key
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.tables import TableLine
from sheets.reader.rows import check_remembered, read_row
from sheets.reader.sources import PlayerRow, Sources


def admit_bench(sources: Sources, diagnostics: Diagnostics, *, salaries: bool) -> None:
    """Add each bench row that can be read to its team, and warn once about the rest."""
    if not sources.bench:
        return
    known = {
        (match_key(facts.get(players.NAME, "")), facts.get(players.TEAM_ID))
        for facts in sources.players.rows.values()
        if facts.get(players.PLACE) == players.BENCH
    }
    listed = {_name_and_age(row.line) for row in sources.player_rows if row.line.state == "player"}
    left_alone = []
    for row in sources.bench:
        name, age = _name_and_age(row.line)
        if (name, row.team_id) in known:
            fault = ""
        elif (name, age) in listed:
            fault = "He has another row."
        else:
            fault = _fault(row, sources, salaries=salaries)
        if row.team and not fault:
            listed.add((name, age))
            row.team.player_rows.append(row)
            sources.player_rows.append(row)
        else:
            left_alone.append((row, fault or "It is not clear whose bench he is on."))
            if sources.chart and row in sources.chart.cell_of:
                sources.chart.cells.pop(sources.chart.cell_of.pop(row), None)
    if left_alone:
        _report(*left_alone[0], len(left_alone) - 1, diagnostics)


def _name_and_age(line: TableLine) -> tuple[str, object]:
    return match_key(line.name), players.AGE.kind.read(line.value(players.AGE))


def _fault(row: PlayerRow, sources: Sources, *, salaries: bool) -> str:
    """Return why a row cannot be read as a player, or "" if it can."""
    trial, diagnostics, line = replace(row, facts=dict(row.facts)), Diagnostics({}), row.line
    if not (line.table.takes_hitters or line.table.takes_pitchers):
        return "His table has no columns of grades."
    read_row(trial, diagnostics, in_file=sources.in_file, salaries=salaries)
    if not trial.faulty:
        check_remembered(trial, sources.players, diagnostics)
    if trial.faulty:
        return next((each.message for each in diagnostics.problems), "His table lacks a column.")
    try:
        read_injury(line.value(players.INJURED), line.value(players.DURATION), InjuryClock())
    except ValueError:
        return "It is not clear how long he is injured."
    return ""


def _report(row: PlayerRow, fault: str, others: int, diagnostics: Diagnostics) -> None:
    name = row.line.name
    more = f" and {others} more are" if others else " is"
    diagnostics.warn(
        row.line.first_place(players.SLOT),
        f"On the bench, {name}{more} left alone and will not play. {fault}",
    )
