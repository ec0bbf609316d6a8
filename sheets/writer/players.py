"""Write players into their rows, and what the rows cannot show into Commish Players."""

from collections import Counter
from functools import cache
from typing import Any

from engine.model.league import League
from engine.model.players import Prospect
from engine.model.positions import FREE_MOVES, PITCHING_STAFF
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.player_kinds import INJURED_LIST
from sheets.fields.words import is_blank, mentions, tidy
from sheets.grid import Value
from sheets.layout.formulas import is_kept
from sheets.layout.list_tab import Facts
from sheets.layout.tables import PlayerTable, TableLine
from sheets.layout.titles import FREE, INJURED
from sheets.reader.identity import ratings_summary
from sheets.reader.sources import PlayerRow, Sources
from sheets.reader.team_sections import repeats_team
from sheets.saved_progress import season_of
from sheets.writer.cells import CellWriter
from sheets.writer.injuries import InjuryWriter
from sheets.writer.list_tabs import ListTabWriter
from sheets.writer.moves import add_moves
from sheets.writer.notes import NoteMover, unused_fields
from sheets.writer.placement import Placement

_PLAYER_FIELDS = frozenset((*players.FACTS, players.GIVEN_NAME, players.POTENTIAL))


def _keeps_own_label(placement: Placement, line: TableLine) -> bool:
    """Whether a bench player stays in a row whose Pos, such as UT or IF, is the commissioner's."""
    stays = placement.stays and placement.new_row is placement.old_row
    return placement.group == "Bench" and stays and line.own_position not in FREE_MOVES


def _list_label(placement: Placement, line: TableLine) -> str | None:
    """Return IL or Bench for a player's Pos cell, if nothing else would show that he is on it."""
    if players.GROUP in line.table.columns:
        return None
    if placement.group == "Bench" and not line.is_under_bench:
        return players.BENCH
    is_titled = mentions(line.section or line.table.title, INJURED)
    return INJURED_LIST if placement.group == "Injured list" and not is_titled else None


class PlayerWriter:
    """Writes every player who has changed or moved, and empties the rows that were left."""

    def __init__(self, league: League, sources: Sources, cell_writer: CellWriter) -> None:
        self._league, self._sources, self._cell_writer = league, sources, cell_writer
        self._injuries = InjuryWriter(league, cell_writer)
        self._unused = unused_fields(league)
        self._notes = NoteMover(sources, cell_writer, self._unused)
        self._repeats_team = cache(repeats_team)
        rostered = (each.line for each in sources.player_rows if each.slot)
        shown = Counter(e.table for e in rostered if e.table.is_lookup and e.own_position)
        self._show_positions = {t for t, count in shown.items() if 4 * count > len(t.player_lines)}
        self._team_labels = {
            (each.line.table, each.team_id): each.line.value(players.TEAM)
            for each in sources.player_rows
            if each.player and (not each.team or each.team.name == league.teams[each.team_id].name)
            if not (each.team and is_blank(each.line.value(players.TEAM)))
        }

    def write(self, placements: list[Placement], *, rewrite_all: bool) -> None:
        taken = {placement.new_row for placement in placements}
        for player_row in self._sources.player_rows:
            if player_row.player and player_row not in taken:
                self._vacate(player_row)
        self._add_moves(placements)
        list_tab = self._sources.players
        list_writer = ListTabWriter(list_tab, self._cell_writer, players.PLAYERS_TAB_REQUIRED)
        kept = {
            placement.old_row.list_row
            for placement in placements
            if placement.old_row and placement.old_row.list_row
        }
        free_rows, dropped = list_writer.free_rows(kept), list_tab.rows.keys() - kept
        list_writer.clear_notes(dropped)
        for placement in placements:
            old_row = placement.old_row
            if rewrite_all or not placement.is_as_written:
                row = old_row.list_row if old_row and old_row.list_row else next(free_rows)
                dropped.discard(row)
                list_writer.write(row, self._write_player(placement))
        for row in dropped:
            list_writer.write(row, {})

    def _add_moves(self, placements: list[Placement]) -> None:
        new_rows = {placement.old_row: placement.new_row for placement in placements}
        filled = (row for row in self._sources.player_rows if row.player)
        moved = {row: new_rows.get(row) for row in filled if new_rows.get(row) is not row}
        add_moves(self._cell_writer.batch, self._cell_writer.grid, moved, self._notes, self._notes)

    def _write_fact(self, line: TableLine, field: Field, fact: Any) -> bool:
        if is_kept(line, field):
            return False
        return self._cell_writer.write_fact(
            line.place(field), field, fact, line.table.samples(field)
        )

    def _vacate(self, player_row: PlayerRow) -> None:
        line = player_row.line
        cleared = set(_PLAYER_FIELDS)
        if player_row.is_reserve or line.table.is_lookup or not player_row.slot:
            cleared |= {players.SLOT, players.GROUP}
            if self._repeats_team(line.table):
                cleared.add(players.TEAM)
        for field in line.table.columns:
            if field in cleared:
                self._cell_writer.put(line.place(field), None)
        self._injuries.clear(line)
        self._notes.clear(line)

    def _write_player(self, placement: Placement) -> Facts:
        """Write a player's row, and return what Commish Players must hold."""
        player, player_row = placement.player, placement.new_row
        assert player_row is not None
        line = player_row.line
        moved = player_row is not placement.old_row
        facts = {field: field.get(player) for field in players.FACTS_BY_TYPE[type(player)]}
        if isinstance(player, Prospect):
            facts |= {
                players.NATURAL_POSITION: player.position,
                players.POTENTIAL: player.potential,
            }
        elif placement.group == "Free agent":
            facts[players.YEARS] = None
        elif placement.group == "Bench":  # he may have no contract, which an empty cell shows
            terms = (players.YEARS, players.SALARY)
            facts |= {f: None for f in terms if not (facts[f] or line.value(f) == 0)}
        facts = {field: fact for field, fact in facts.items() if field not in self._unused}
        names = line.name_cells(player.name, placement.old_row.line if placement.old_row else None)
        shown = self._write_facts(line, facts | names, moved)
        if self._write_labels(placement, player_row) == player.position and not placement.slot:
            shown[players.NATURAL_POSITION] = player.position
        if line.table.is_lookup and placement.group == "Free agent":
            self._mark_unsigned(line)
        hidden = {field: fact for field, fact in facts.items() if field not in shown}
        hidden.pop(players.POTENTIAL, None)
        hidden |= self._injuries.write(placement, line)
        former = placement.former.notes if placement.former else {}
        hidden[players.KEPT_NOTES] = (
            self._notes.carry(placement.old_row, player_row, former) or None
        )
        visible = {field: fact for field, fact in shown.items() if fact is not None}
        return hidden | {
            players.ID: player.id,
            players.NAME: player.name,
            players.AGE: player.age,
            players.TEAM_ID: placement.team_id or None,
            players.PLACE: placement.slot or placement.group,
            players.RATINGS: ratings_summary(visible),
        }

    def _write_facts(self, line: TableLine, facts: Facts, moved: bool) -> Facts:
        """Write the facts that the row has columns for, and return those that it will show."""
        shown, columns = {}, line.table.columns
        for field in columns:
            if field in facts:
                if self._write_fact(line, field, facts[field]) and self._has_room(
                    line, field, facts
                ):
                    shown[field] = facts[field]
            elif moved and field in _PLAYER_FIELDS - set(self._unused):
                self._cell_writer.put(line.place(field), None)
        return shown

    def _has_room(self, line: TableLine, field: Field, facts: Facts) -> bool:
        """Return whether a fact can be read back, where each season needs a column of its own."""
        table, season = line.table, season_of(self._league)
        seasons = table.header.tab.seasons_left(table.columns[field], season)
        return seasons is None or seasons >= (facts[field] or 1 if field is players.YEARS else 1)

    def _write_labels(self, placement: Placement, player_row: PlayerRow) -> str | None:
        """Write the row's team, list and position. Return what its Pos cell will mean."""
        line, columns = player_row.line, player_row.line.table.columns
        if line.table.is_lookup:
            has_moved = not placement.old_row or placement.old_row.team_id != placement.team_id
            if players.TEAM in columns and has_moved:
                label = self._team_label(placement, line.table)
                self._cell_writer.put(line.place(players.TEAM), label)
            return self._write_own_position(placement, line)
        if player_row.slot and not player_row.is_reserve:
            return player_row.slot
        if not (placement.stays and player_row is placement.old_row):
            if players.GROUP in columns:
                self._write_fact(line, players.GROUP, placement.group)
            if self._repeats_team(line.table):
                self._cell_writer.put(
                    line.place(players.TEAM), self._team_label(placement, line.table)
                )
        if players.SLOT not in columns or _keeps_own_label(placement, line):
            return None
        label = _list_label(placement, line) or placement.slot or placement.player.position
        return label if self._write_fact(line, players.SLOT, label) else None

    def _mark_unsigned(self, line: TableLine) -> None:
        """Put a word such as FA in place of a free agent's years, if the table has that habit."""
        marks = (each for each in line.table.samples(players.YEARS) if mentions(tidy(each), FREE))
        if mark := next(marks, None):
            self._cell_writer.put(line.place(players.YEARS), mark)

    def _write_own_position(self, placement: Placement, line: TableLine) -> str | None:
        """Write the Pos cell of a lookup table, which may be a note that only free agents have."""
        position = placement.player.position
        if players.SLOT not in line.table.columns or _keeps_own_label(placement, line):
            return None
        if placement.slot in PITCHING_STAFF and line.own_position == placement.slot:
            return placement.slot
        if (
            placement.group in ("Free agent", "Prospect", "Bench")
            or line.table in self._show_positions
        ):
            return position if self._write_fact(line, players.SLOT, position) else None
        if line.own_position:
            self._cell_writer.put(line.place(players.SLOT), None)
        return None

    def _team_label(self, placement: Placement, table: PlayerTable) -> Value:
        """Return the team's name as this table already gives it."""
        name = self._league.teams[placement.team_id].name if placement.team_id else None
        return self._team_labels.get((table, placement.team_id), name)
