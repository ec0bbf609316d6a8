"""Writing teams into their boxes, and what the boxes cannot show into Commish Clubs."""

import re
from collections import Counter
from typing import Any

from engine.model.grades import Defense
from engine.model.league import League
from engine.model.standings import Standing, standings
from engine.model.teams import Team
from engine.rules import Rules
from sheets import tabs
from sheets.fields import players, teams
from sheets.fields.field import Field
from sheets.fields.kinds import Habit
from sheets.fields.words import is_blank, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import Place
from sheets.layout.ledger import Facts
from sheets.reader.outputs import outputs_of
from sheets.reader.sources import Club, Sources
from sheets.reader.teams import finder_cells, flashy_box, looks_flashy
from sheets.writer.cells import CellWriter
from sheets.writer.ledgers import LedgerWriter
from sheets.writer.looks import standings_look

_STANDINGS = (
    teams.DIVISION,
    teams.NAME,
    teams.WINS,
    teams.LOSSES,
    *teams.STANDING,
    teams.TEAM_GRADE,
)


def write_teams(league: League, sources: Sources, rules: Rules, pen: CellWriter) -> None:
    ledger = LedgerWriter(sources.clubs_tab, pen, teams.CLUBS_ALWAYS)
    free_rows = ledger.free_rows(sources.clubs_tab.rows)
    outputs = _outputs(league, rules)
    for club in sources.clubs:
        team = league.teams[club.id]
        if team.name != club.name:
            _write_heading(team, club, pen)
        hidden = _write_facts(team, club, pen)
        _write_outputs(outputs[club.id], team, club, pen)
        hidden |= _write_flashy(team, club, outputs[club.id][teams.DEFENSE], pen)
        hidden[teams.SPARE_FINDERS] = _write_finders(team, club, pen) or None
        known = {teams.ID: team.id, teams.NAME: team.name, teams.TAB: tidy(club.tab) or None}
        ledger.write(club.row or next(free_rows), hidden | known)
    if not sources.has_standings:
        rows = [[_cell(facts[field]) for field in _STANDINGS] for facts in outputs.values()]
        header: list[Value] = ["Division", "Team", *(field.heading for field in _STANDINGS[2:])]
        pen.batch.own_tab(pen.grid, tabs.STANDINGS, standings_look(_STANDINGS), [header, *rows])


def _cell(fact: Any) -> Value:
    return fact if type(fact) in (int, float) else str(fact)


def _outputs(league: League, rules: Rules) -> dict[str, Facts]:
    """In the order of the standings."""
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
        return outputs_of(team, league, record, rules) | {
            teams.DIVISION: team.division,
            teams.NAME: team.name,
            teams.PERCENTAGE: round(record.percentage, 3) if record.games else 0,
            teams.BEHIND: behind or "-",
            teams.PLAYED: record.games,
            teams.RUNS_FOR: scored[team.id],
            teams.RUNS_AGAINST: allowed[team.id],
        }

    return {row.team.id: facts(row) for rows in standings(league).values() for row in rows}


def _write_facts(team: Team, club: Club, pen: CellWriter) -> Facts:
    """Returns those that no box can be relied on for."""
    hidden = {}
    for field in teams.FACTS:
        fact, places = field.get(team), club.places.get(field, [])
        if field is teams.NAME:
            for place in places if team.name != club.name else ():
                pen.state(place, field, fact)
            continue
        filled = [place for place in places if not is_blank(place.cell.value)] or places[:1]
        if filled and field.kind.read(filled[0].cell.value) == fact:
            filled = filled[:1]  # where two boxes disagree, that is for the commissioner to settle
        new = club.tab in pen.batch.new_tabs  # where even neutral is spelled out
        held = [pen.state(at, field, fact, _money(club, field, at), output=new) for at in filled]
        if not (held and held[0]):
            hidden[field] = fact
    return hidden


def _write_heading(team: Team, club: Club, pen: CellWriter) -> None:
    """A tab is often headed by the team's name, with no label to make it a box."""
    if (tab := pen.grid.tabs.get(club.tab)) is None:
        return
    dropped = club.tab in club.name and club.tab not in team.name  # a title such as Otters
    names = "|".join(map(re.escape, [club.name, *[club.tab] * dropped]))
    old_name = re.compile(rf"(?<!\w)(?:{names})(?!\w)", re.IGNORECASE)
    for spot, cell in tab.cells.items():
        if spot[0] == 1 and isinstance(cell.value, str):
            name = team.name.upper() if cell.value.isupper() else team.name
            pen.put(Place(tab, spot), name.join(old_name.split(cell.value)))


def _money(club: Club, field: Field, place: Place) -> Habit | None:
    """An empty money box is written like the team's salaries."""
    if field not in (teams.BUDGET, teams.PAYROLL) or not is_blank(place.cell.value):
        return None
    return [seat.line.value(players.SALARY) for seat in club.seats if seat.man]


def _write_outputs(outputs: Facts, team: Team, club: Club, pen: CellWriter) -> None:
    # The runs of games played before there was a schedule are in their totals, and not in ours.
    unknown = (teams.RUNS_FOR, teams.RUNS_AGAINST) if team.carried.games else ()
    for field in (*teams.OUTPUTS, *teams.STANDING):
        for place in club.places.get(field, ()) if field in outputs else ():
            if field in teams.OUTPUTS:
                pen.state(place, field, outputs[field], _money(club, field, place), output=True)
            elif field not in unknown:
                pen.put(place, outputs[field])


def _write_flashy(team: Team, club: Club, defense: Defense, pen: CellWriter) -> Facts:
    """Show it in the Defense box where that is ours to change, or remember how the box is left."""
    box = flashy_box(club)
    if teams.FLASHY in club.places:
        return {}
    if box is None or not pen.may_write(box):
        return {teams.FLASHY: team.flashy, teams.UNDERLINED: looks_flashy(club)}
    in_words = teams.says_flashy(box.cell.value)
    if in_words and (teams.DEFENSE.kind.read(box.cell.value) != defense or not team.flashy):
        pen.put(box, f"{defense}{' (Flashy)' * team.flashy}")
    if box.cell.underline != team.flashy and not (in_words and team.flashy):
        pen.batch.underlines.setdefault(box.tab.title, {})[box.spot] = team.flashy
    return {teams.FLASHY: None}


def _write_finders(team: Team, club: Club, pen: CellWriter) -> dict[tuple[str, str], str]:
    """Returns those that have no cell."""
    spare: dict[tuple[str, str], str] = {
        (finder, slot): rolls
        for finder, slots in team.finders.items()
        for slot, rolls in slots.items()
    }
    for seat in club.seats:
        for finder, field in finder_cells(seat):
            at = (finder, seat.slot or "")
            if pen.state(seat.line.place(field), field, spare.get(at), output=True):
                spare.pop(at, None)
    return spare
