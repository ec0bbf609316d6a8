"""Writing players into their rows, and what the rows cannot show into Commish Players."""

from functools import cache
from typing import Any

from engine.model.league import League
from engine.model.players import Prospect
from sheets.fields import players as men
from sheets.fields.field import Field
from sheets.fields.words import mentions
from sheets.grid import Value
from sheets.layout.ledger import Facts
from sheets.layout.tables import Line, Table
from sheets.reader.identity import card_of
from sheets.reader.seating import repeats_team
from sheets.reader.sources import Seat, Sources
from sheets.reader.tab_roles import INJURED
from sheets.writer.cells import CellWriter
from sheets.writer.injuries import InjuryWriter
from sheets.writer.ledgers import LedgerWriter
from sheets.writer.notes import NoteMover
from sheets.writer.placing import Posting

_OF_ANY_MAN = frozenset((*men.FACTS, men.GIVEN_NAME, men.POTENTIAL))


class MenWriter:
    def __init__(self, league: League, sources: Sources, pen: CellWriter) -> None:
        self._league, self._sources, self._pen = league, sources, pen
        self._injuries = InjuryWriter(league, pen)
        # With salaries off, what that column holds is as much the commissioner's as his notes are.
        self._unused = () if league.settings.salaries else (men.SALARY,)
        self._notes = NoteMover(sources, pen, self._unused)
        self._repeats_team = cache(repeats_team)
        self._team_labels = {
            (seat.line.table, seat.team): seat.line.value(men.TEAM)
            for seat in sources.seats
            if seat.man and (not seat.club or seat.club.name == league.teams[seat.team].name)
        }

    def write(self, postings: list[Posting], *, all_anew: bool) -> None:
        taken = {posting.seat for posting in postings}
        for seat in self._sources.seats:
            if seat.man and seat not in taken:
                self._vacate(seat)
        ledger = self._sources.players
        players = LedgerWriter(ledger, self._pen, men.PLAYERS_ALWAYS)
        kept = {posting.was.row for posting in postings if posting.was and posting.was.row}
        free_rows, dropped = players.free_rows(kept), ledger.rows.keys() - kept
        players.clear_notes(dropped)
        for posting in postings:
            was = posting.was
            if all_anew or not posting.is_as_written:
                row = (was and was.row) or next(free_rows)
                dropped.discard(row)
                players.write(row, self._post(posting))
        for row in dropped:
            players.write(row, {})

    def _state(self, line: Line, field: Field, fact: Any) -> bool:
        return self._pen.state(line.place(field), field, fact, line.table.habit(field))

    def _vacate(self, seat: Seat) -> None:
        line = seat.line
        cleared = set(_OF_ANY_MAN)
        if seat.is_reserve or not seat.slot:
            cleared |= {men.SLOT, men.GROUP, *[men.TEAM] * self._repeats_team(line.table)}
        for field in line.table.columns:
            if field in cleared:
                self._pen.put(line.place(field), None)
        self._injuries.clear(line)
        self._notes.clear(line)

    def _post(self, posting: Posting) -> Facts:
        """Writes his row, and returns what Commish Players must hold."""
        player, seat = posting.man, posting.seat
        assert seat is not None
        line = seat.line
        moved = seat is not posting.was
        facts = {field: field.get(player) for field in men.FACTS_OF[type(player)]}
        if isinstance(player, Prospect):
            facts |= {men.NATURAL: player.position, men.POTENTIAL: player.potential}
        elif posting.group == "Free agent":
            facts[men.YEARS] = None
        facts = {field: fact for field, fact in facts.items() if field not in self._unused}
        names = line.name_cells(player.name, posting.was.line if posting.was else None)
        shown = self._show(line, facts | names, moved)
        if self._label(posting, seat) == player.position and not posting.slot:
            shown[men.NATURAL] = player.position
        hidden = {field: fact for field, fact in facts.items() if field not in shown}
        hidden.pop(men.POTENTIAL, None)
        hidden |= self._injuries.write(posting, line)
        hidden[men.KEPT_NOTES] = self._notes.carry(posting.was, seat) or None
        visible = {field: fact for field, fact in shown.items() if fact is not None}
        return hidden | {
            men.ID: player.id,
            men.NAME: player.name,
            men.AGE: player.age,
            men.TEAM_ID: posting.team or None,
            men.PLACE: posting.slot or posting.group,
            men.CARD: card_of(visible),
        }

    def _show(self, line: Line, facts: Facts, moved: bool) -> Facts:
        shown = {}
        for field in line.table.columns:
            if field in facts:
                if self._state(line, field, facts[field]):
                    shown[field] = facts[field]
            elif moved and field in _OF_ANY_MAN and field not in self._unused:
                self._pen.put(line.place(field), None)
        return shown

    def _label(self, posting: Posting, seat: Seat) -> str | None:
        """Say whose the row is, and in what place. Returns what its Pos cell will mean."""
        line, columns = seat.line, seat.line.table.columns
        if seat.slot and not seat.is_reserve:
            return seat.slot
        if not (posting.stays and seat is posting.was):
            if men.GROUP in columns:
                self._state(line, men.GROUP, posting.group)
            if self._repeats_team(line.table):
                self._pen.put(line.place(men.TEAM), self._team_label(posting, line.table))
        if men.SLOT not in columns:
            return None
        listed = men.GROUP in columns or mentions(line.section or line.table.title, INJURED)
        unlisted = posting.group == "Injured list" and not listed
        label = men.INJURED_LIST if unlisted else posting.slot or posting.man.position
        return label if self._state(line, men.SLOT, label) else None

    def _team_label(self, posting: Posting, table: Table) -> Value:
        """As the table calls the team already."""
        name = self._league.teams[posting.team].name if posting.team else None
        return self._team_labels.get((table, posting.team), name)
