"""Writing men into their rows, and what the rows cannot show into Commish Players."""

from functools import cache, partial
from typing import Any

from engine.league.league import League
from engine.league.players import Injury, Player, Prospect
from engine.league.teams import Record
from sheets.fields import injuries, men
from sheets.fields.field import Field
from sheets.fields.kinds import Habit
from sheets.fields.words import is_blank, key, mentions
from sheets.grid import Spot, Value
from sheets.layout.boxes import INSETS
from sheets.layout.inquiry import Place
from sheets.layout.ledger import Facts
from sheets.layout.tables import Line, Table
from sheets.reader.identity import card_of
from sheets.reader.men import clock_for
from sheets.reader.reading import today_in
from sheets.reader.seating import INJURED, repeats_team
from sheets.reader.sources import Seat, Sources
from sheets.writer.ledgers import LedgerWriter
from sheets.writer.pen import Pen
from sheets.writer.placing import Posting, is_reserve

_HABIT_ROWS = 60
_CLEARED = (*men.FACTS, men.POTENTIAL, men.INJURED, men.DURATION)


class MenWriter:
    def __init__(
        self, league: League, table: dict[str, Record], sources: Sources, pen: Pen
    ) -> None:
        self._league, self._records, self._sources, self._pen = league, table, sources, pen
        self._habit = cache(_habit)
        self._extras = cache(self._extra_columns)
        self._repeats_team = cache(repeats_team)
        self._boxed = {
            (place.tab.title, (place.spot[0] + above, place.spot[1]))
            for club in sources.clubs
            for field, places in club.places.items()
            if field in INSETS
            for place in places
            for above in (0, -1)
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
        players.empty(dropped)
        for posting in postings:
            was = posting.was
            same = was and was is posting.seat and was.settled and posting.stays
            if all_anew or not (same and was and was.man == posting.man):
                row = (was and was.row) or next(free_rows)
                dropped.discard(row)
                players.write(row, self._post(posting))
        for row in dropped:
            players.write(row, {})

    def _state(self, line: Line, field: Field, fact: Any) -> bool:
        habit = partial(self._habit, line.table, field)
        return self._pen.state(line.place(field), field, fact, habit)

    def _vacate(self, seat: Seat) -> None:
        line, columns = seat.line, seat.line.table.columns
        keeps_label = seat.slot is not None and not is_reserve(seat)
        labels = () if keeps_label else (men.SLOT, men.GROUP)
        whose = (men.TEAM,) if not keeps_label and self._repeats_team(line.table) else ()
        for field in (*_CLEARED, *labels, *whose):
            if field in columns:
                self._pen.put(line.place(field), False if line.value(field) is True else None)
        for column in self._extras(line.table).values():
            self._put_extra(line, column, None)

    def _post(self, posting: Posting) -> Facts:
        """Writes his row, and returns what Commish Players must hold."""
        man, seat = posting.man, posting.seat
        assert seat is not None
        line = seat.line
        moved = seat is not posting.was
        facts = {field: field.get(man) for field in men.FACTS_OF[type(man)]}
        if isinstance(man, Prospect):
            facts |= {men.NATURAL: man.position, men.POTENTIAL: man.potential}
        elif posting.group == "Free agent":
            facts[men.YEARS] = None
        if not self._league.settings.salaries:
            facts.pop(men.SALARY, None)
        shown = self._show(line, facts, moved)
        if self._label(posting, seat) == man.position and not posting.slot:
            shown[men.NATURAL] = man.position
        hidden = {field: fact for field, fact in facts.items() if field not in shown}
        hidden.pop(men.POTENTIAL, None)
        hidden |= self._injure(posting, line)
        hidden[men.KEPT_NOTES] = self._carry_extras(posting, seat) or None
        visible = {field: fact for field, fact in shown.items() if fact is not None}
        return hidden | {
            men.ID: man.id,
            men.NAME: man.name,
            men.AGE: man.age,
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
            elif moved and field in _OF_OTHER_MEN and field is not self._unused_salary():
                self._pen.put(line.place(field), None)
        return shown

    def _unused_salary(self) -> Field | None:
        return None if self._league.settings.salaries else men.SALARY

    def _label(self, posting: Posting, seat: Seat) -> str | None:
        """Say whose the row is, and in what place. Returns what its Pos cell will mean."""
        line, columns = seat.line, seat.line.table.columns
        if seat.slot and not is_reserve(seat):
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
        for seat in self._sources.seats if not posting.team else self._seats_of(posting.team):
            if seat.line.table is table and seat.team == posting.team and seat.man:
                if not seat.club or seat.club.name == self._league.teams[posting.team].name:
                    return seat.line.value(men.TEAM)
        return self._league.teams[posting.team].name if posting.team else None

    def _seats_of(self, team: str) -> list[Seat]:
        return next((club.seats for club in self._sources.clubs if club.id == team), [])

    def _injure(self, posting: Posting, line: Line) -> Facts:
        man, columns = posting.man, line.table.columns
        injury = None if isinstance(man, Prospect) else man.injury
        if isinstance(man, Prospect) or injury is None:
            self._heal(line)
            return {}
        if posting.seat and posting.seat.queried and posting.seat.man == man:
            return {}
        duration = injuries.show_duration(injury, starter=man.position == "SP")
        hidden: Facts = {men.NEXT_SEASON: injury.next_season}
        if men.INJURED not in columns and men.DURATION not in columns:
            return hidden | {men.INJURED: injuries.show_mark(injury), men.DURATION: duration}
        mark = self._mark(posting, line, injury)
        if men.DURATION not in columns:
            if not self._says(posting, man, mark, None):
                mark = injuries.show_together(injury, duration)
        elif posting.was is not posting.seat or not self._says(
            posting, man, mark, line.value(men.DURATION)
        ):
            self._pen.put(line.place(men.DURATION), duration)
        if men.INJURED in columns and not self._pen.put(line.place(men.INJURED), mark):
            mark = line.value(men.INJURED)
        if men.INJURED not in columns or injuries.severity_of(mark) != injury.severity:
            hidden[men.INJURED] = injury.severity and str(injury.severity)
        return hidden

    def _mark(self, posting: Posting, line: Line, injury: Injury) -> Value:
        """What they typed, such as `hamstring`, for as long as it is the same injury."""
        if any(isinstance(each, bool) for each in self._habit(line.table, men.INJURED)[1:]) and all(
            isinstance(each, bool) for each in self._habit(line.table, men.INJURED)
        ):
            return True
        was = posting.was
        before = was.man.injury if was and was.man and not isinstance(was.man, Prospect) else None
        typed = was.line.value(men.INJURED) if was else None
        if before and before.severity == injury.severity and not is_blank(typed):
            return typed
        return injuries.show_mark(injury)

    def _says(self, posting: Posting, player: Player, mark: Value, duration: Value) -> bool:
        """A date of return stays true as the days go by."""
        played = self._records.get(posting.team, Record()).games
        clock = clock_for(player, today_in(self._league), played)
        try:
            typed = injuries.read_injury(mark, duration, clock)
        except ValueError:
            return False
        now = player.injury
        return bool(typed and now and (typed.unit, typed.left) == (now.unit, now.left))

    def _heal(self, line: Line) -> None:
        mark = line.value(men.INJURED)
        if not is_blank(mark) and not injuries.says_healthy(mark):
            habit = self._habit(line.table, men.INJURED)
            self._pen.put(line.place(men.INJURED), False if False in habit else None)
        if not is_blank(line.value(men.DURATION)):
            self._pen.put(line.place(men.DURATION), None)

    def _extra_columns(self, table: Table) -> dict[str, int]:
        """The commissioner's own columns, by heading. One just past the last may have none."""
        header = table.header
        named = {heading.column: key(heading.text) for heading in header.headings}
        known = {
            column for field, column in table.columns.items() if field is not self._unused_salary()
        }
        extras: dict[str, int] = {}
        for column in range(header.left, header.right + 2):
            if (column not in known and not header.surface.is_covered((header.bottom, column))) or (
                column in named and column not in known
            ):
                name = named.get(column) or ("beside" if column > header.right else "unheaded")
                extras[name if name not in extras else f"{name} {column - header.left}"] = column
        return extras

    def _is_his(self, line: Line, column: int) -> bool:
        header = line.table.header
        spot: Spot = (line.row, column)
        foreign = column > header.right and header.surface.is_claimed(spot)
        return not (
            foreign
            or header.tab[spot].formula
            or header.surface.is_covered(spot)
            or (header.tab.title, spot) in self._boxed
        )

    def _put_extra(self, line: Line, column: int, value: Value) -> bool:
        place = Place(line.table.header.tab, (line.row, column))
        if value is None and place.cell.value is False:
            return True  # an empty tick box
        return self._is_his(line, column) and self._pen.put(place, value)

    def _carry_extras(self, posting: Posting, seat: Seat) -> dict[str, Value]:
        """His notes go with him. Returns those that his row has no column for."""
        was = posting.was
        kept = self._sources.players.rows.get(was.row or 0, {}) if was else {}
        notes: dict[str, Value] = dict(kept.get(men.KEPT_NOTES, {}))
        if was is seat and not notes:
            return notes
        for name, column in self._extras(was.line.table).items() if was else ():
            assert was is not None
            value = was.line.table.header.tab[was.line.row, column].value
            if value is not None and value is not False and self._is_his(was.line, column):
                notes[name] = value
        for name, column in self._extras(seat.line.table).items():
            if self._put_extra(seat.line, column, notes.get(name)):
                notes.pop(name, None)
        return notes


_OF_OTHER_MEN = frozenset((*men.FACTS, men.POTENTIAL))


def _habit(table: Table, field: Field) -> Habit:
    """What the column holds for the table's men, or for the tab's if it has none yet."""
    return [line.value(field) for line in table.men[:_HABIT_ROWS]]
