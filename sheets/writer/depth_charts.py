"""Give players their cells on a depth chart, and their rows on its lookup tabs.

A player keeps his row wherever he plays. Whoever the chart has no cell for is left to the ordinary
placement, which ends in Commish Reserves.
"""

from collections import Counter
from dataclasses import replace
from itertools import chain

from engine.model.league import League
from engine.model.positions import table_position
from sheets.fields import players
from sheets.layout.depth_chart import ChartCell, name_key
from sheets.layout.names import are_inverted, name_parts
from sheets.reader.sources import DepthChart, PlayerRow, SheetTeam, Sources, TableEnd
from sheets.reader.teams import finder_cells
from sheets.writer.cells import CellWriter
from sheets.writer.placement import Placement, can_hold, rows_below


class ChartWriter:
    """Places the players that belong on a depth chart, and then writes their names on it."""

    def __init__(self, chart: DepthChart, sources: Sources, cell_writer: CellWriter) -> None:
        self._chart, self._cell_writer = chart, cell_writer
        self._rows = [each for each in sources.player_rows if each.line.table.is_lookup]
        self._ends = {end: rows_below(TableEnd(end, None, None)) for end in chart.table_ends}
        self._has_other_pool = any(end.group == "Free agent" for end in sources.table_ends)
        self._cells: dict[tuple[str, object], list[ChartCell]] = {}
        for cell, team in chart.cells.items():
            self._cells.setdefault((team.id if team else "", cell.group), []).append(cell)
        self._holders: dict[ChartCell, Placement] = {}

    def place(self, placements: list[Placement]) -> None:
        """Give a `new_row` to each player who belongs on the lookup tabs."""
        settled = [each for each in placements if self._keeps_place(each)]
        names = Counter(name_key(each.player.name) for each in settled)
        for placement in settled:
            placement.new_row = placement.old_row
            if placement.old_row in self._chart.cell_of:
                self._holders[self._chart.cell_of[placement.old_row]] = placement
        moving = [each for each in placements if not each.new_row]
        for placement in sorted(moving, key=lambda each: not _can_keep_row(each)):
            name, cell = name_key(placement.player.name), self._free_cell(placement)
            is_pooled = placement.group == "Free agent" and not self._has_other_pool
            if (cell or is_pooled) and not names[name]:  # a namesake could not be told from him
                placement.new_row = self._row_for(placement, placements)
                names[name] += bool(placement.new_row)
                self._holders |= {cell: placement} if cell and placement.new_row else {}

    def _keeps_place(self, placement: Placement) -> bool:
        if not (placement.old_row and placement.stays and _can_keep_row(placement)):
            return False
        cell = self._chart.cell_of.get(placement.old_row)
        return not cell or (cell.group == placement.group and _fits(cell, placement))

    def _free_cell(self, placement: Placement) -> ChartCell | None:
        cells = self._cells.get((placement.team_id, placement.group), ())
        return next((e for e in cells if e not in self._holders and _fits(e, placement)), None)

    def _row_for(self, placement: Placement, placements: list[Placement]) -> PlayerRow | None:
        if _can_keep_row(placement):
            return placement.old_row
        taken = {each.new_row for each in placements}
        spare = (row for row in self._rows if row not in taken and can_hold(row.line, placement))
        below = (rows for end, rows in self._ends.items() if can_hold(end, placement))
        return next(chain(spare, chain.from_iterable(below)), None)

    def with_new_rows(self, team: SheetTeam) -> SheetTeam:
        """Return a team with the rows that its slots now have."""
        rows = [each for each in team.player_rows if not each.line.table.is_lookup] + [
            replace(each.new_row, slot=each.slot)
            for each in self._holders.values()
            if each.new_row and each.team_id == team.id
        ]
        return replace(team, player_rows=rows)

    def clear_finders(self) -> None:
        """Empty the finders in the rows of players who no longer have one."""
        slots = {each.new_row: each.slot for each in self._holders.values()}
        for row in self._rows:
            kept = finder_cells(replace(row, slot=slots.get(row)))
            for _, field in set(finder_cells(row)) - set(kept):
                self._cell_writer.put(row.line.place(field), None)

    def write(self, league: League) -> None:
        """Write the names that have changed. These cells are real ones, and not a view's."""
        cell_writer = self._cell_writer
        inverted = are_inverted([cell.name for cell in self._chart.cells if cell.name])
        for cell, team in self._chart.cells.items():
            if cell.team and team and team.name != league.teams[team.id].name:
                cell_writer.put(cell.team, league.teams[team.id].name)
            name = self._holders[cell].player.name if cell in self._holders else ""
            if name_key(name) != name_key(cell.name):
                text = name and name_parts(name, split=False, inverted=inverted)[players.NAME]
                cell_writer.put(cell.place, text)


def _can_keep_row(placement: Placement) -> bool:
    row = placement.old_row
    return bool(row and row.line.table.is_lookup and can_hold(row.line, placement))


def _fits(cell: ChartCell, placement: Placement) -> bool:
    position = placement.player.position
    if placement.slot:
        return cell.position == placement.slot
    return cell.position in (None, position, table_position(position))
