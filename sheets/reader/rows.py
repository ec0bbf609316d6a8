"""What a player's row shows, cell by cell."""

from engine.model.players import Hitter, Pitcher, Prospect
from engine.model.positions import FREE_MOVES, ROLES, STAFF, position_of
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.kinds import UNREADABLE
from sheets.fields.words import tidy
from sheets.layout.diagnostics import Diagnostics, quoted
from sheets.reader.slots import report_position, role_of
from sheets.reader.sources import Seat

READ_AS: dict[type, frozenset[Field]] = {
    kind: frozenset(fields) for kind, fields in players.FACTS_OF.items()
} | {Prospect: frozenset((*players.FACTS_OF[Prospect], players.POTENTIAL))}
_NEEDED: dict[type, tuple[Field, ...]] = {
    Pitcher: (players.NAME, players.AGE, players.GRADE),
    Hitter: (players.NAME, players.AGE, players.HITTING, players.POWER, players.DEFENSE),
    Prospect: (players.NAME, players.AGE),
}


def kind_of(seat: Seat) -> type:
    if seat.group == "Prospect":
        return Prospect
    position = seat.slot or seat.line.position
    if position in (None, players.INJURED_LIST):
        return Pitcher if role_of(seat.line) else Hitter
    return Pitcher if position in STAFF or position in ROLES else Hitter


def read_row(seat: Seat, inquiry: Diagnostics, *, in_file: bool, salaries: bool) -> None:
    """Fill in what the row shows, and report each cell that will not do."""
    line, kind = seat.line, kind_of(seat)
    cells, wanted, facts = line.table.header.tab.cells, READ_AS[kind], seat.facts
    reported = len(inquiry.problems)
    for field, column in line.table.columns.items():
        if field in wanted and (cell := cells.get((line.row, column))):
            fact = field.kind.read(cell.value)
            if field is players.SALARY and not salaries:
                continue
            if cell.error or (fact is UNREADABLE and not _is_moot(seat, field)):
                facts[field] = inquiry.read(line.place(field), field)
            elif cell.formula and in_file:
                inquiry.refuse_formula(line.place(field), field)
                facts[field] = UNREADABLE
            elif fact is not None and fact is not UNREADABLE:
                facts[field] = fact
    _read_name(seat, inquiry, in_file=in_file)
    _read_position(seat, inquiry)
    if len(inquiry.problems) == reported:
        _require(seat, kind, inquiry)
    if len(inquiry.problems) > reported or line.table.incomplete:
        seat.facts = {field: fact for field, fact in facts.items() if fact is not UNREADABLE}
        seat.faulty = True


def _is_moot(seat: Seat, field: Field) -> bool:
    return field is players.YEARS and seat.group == "Free agent"


def _read_name(seat: Seat, inquiry: Diagnostics, *, in_file: bool) -> None:
    line = seat.line
    if seat.facts.get(players.NAME) is UNREADABLE:
        return
    if players.GIVEN_NAME in line.table.columns:
        place = line.place(players.GIVEN_NAME)
        if (
            inquiry.read(place, players.GIVEN_NAME) is not UNREADABLE
            and place.cell.formula
            and in_file
        ):
            inquiry.refuse_formula(place, players.GIVEN_NAME)
    if name := players.NAME.kind.read(line.value(players.NAME)):
        seat.facts[players.NAME] = name


def _read_position(seat: Seat, inquiry: Diagnostics) -> None:
    """Off the roster, the Pos column holds his own position."""
    line = seat.line
    if seat.slot:
        return
    if (position := line.position) in STAFF:
        position = position_of(position)
    if position in FREE_MOVES:
        seat.facts.setdefault(players.NATURAL, position)
    elif players.SLOT in line.table.columns and seat.group != "Injured list":
        report_position(line, inquiry)


def _require(seat: Seat, kind: type, inquiry: Diagnostics) -> None:
    line, facts = seat.line, seat.facts
    if line.table.incomplete:
        return
    name = tidy(line.value(players.NAME)) or "This player"
    lacking = [field for field in _NEEDED[kind] if field not in facts]
    if any(field not in line.table.columns for field in lacking):
        among = "hitters" if kind is Pitcher else "pitchers"
        inquiry.error(
            line.first_place(players.SLOT),
            f"{name} is marked {quoted(line.value(players.SLOT))}, but is listed among the {among}.",
        )
    elif lacking:
        headings = ", ".join(field.title for field in lacking)
        inquiry.error(line.place(lacking[0]), f"{name} has no {headings}. Fill it in.")
    elif kind is Prospect and not any(
        each in facts for each in (*players.POTENTIALS, players.POTENTIAL)
    ):
        inquiry.error(
            line.first_place(*players.POTENTIALS, players.POTENTIAL),
            f"{name} has no potential. Give him one from 20 to 80, in fives.",
        )
