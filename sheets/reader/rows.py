"""What a man's row shows, cell by cell."""

from engine.league.players import (
    Hitter,
    Pitcher,
    Prospect,
)
from engine.league.positions import FREE_MOVES, ROLES, STAFF, position_of
from sheets.fields import men
from sheets.fields.field import Field
from sheets.fields.kinds import UNREADABLE
from sheets.fields.words import tidy
from sheets.layout.inquiry import Inquiry, quoted
from sheets.reader.slots import report_position, role_of
from sheets.reader.sources import Seat

READ_AS: dict[type, frozenset[Field]] = {
    kind: frozenset(fields) for kind, fields in men.FACTS_OF.items()
} | {Prospect: frozenset((*men.FACTS_OF[Prospect], men.POTENTIAL))}
_NEEDED: dict[type, tuple[Field, ...]] = {
    Pitcher: (men.NAME, men.AGE, men.GRADE),
    Hitter: (men.NAME, men.AGE, men.HITTING, men.POWER, men.DEFENSE),
    Prospect: (men.NAME, men.AGE),
}


def kind_of(seat: Seat) -> type:
    if seat.group == "Prospect":
        return Prospect
    position = seat.slot or seat.line.position
    if position in (None, men.INJURED_LIST):
        return Pitcher if role_of(seat.line) else Hitter
    return Pitcher if position in STAFF or position in ROLES else Hitter


def read_row(seat: Seat, inquiry: Inquiry, *, in_file: bool, salaries: bool) -> None:
    """Fill in what the row shows, and report each cell that will not do."""
    line, kind = seat.line, kind_of(seat)
    cells, wanted, facts = line.table.header.tab.cells, READ_AS[kind], seat.facts
    reported = len(inquiry.problems)
    for field, column in line.table.columns.items():
        if field in wanted and (cell := cells.get((line.row, column))):
            fact = field.kind.read(cell.value)
            if field is men.SALARY and not salaries:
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
    return field is men.YEARS and seat.group == "Free agent"


def _read_name(seat: Seat, inquiry: Inquiry, *, in_file: bool) -> None:
    line = seat.line
    if seat.facts.get(men.NAME) is UNREADABLE:
        return
    if men.GIVEN_NAME in line.table.columns:
        place = line.place(men.GIVEN_NAME)
        if inquiry.read(place, men.GIVEN_NAME) is not UNREADABLE and place.cell.formula and in_file:
            inquiry.refuse_formula(place, men.GIVEN_NAME)
    if name := men.NAME.kind.read(line.value(men.NAME)):
        seat.facts[men.NAME] = name


def _read_position(seat: Seat, inquiry: Inquiry) -> None:
    """Off the roster, the Pos column holds his own position."""
    line = seat.line
    if seat.slot:
        return
    if (position := line.position) in STAFF:
        position = position_of(position)
    if position in FREE_MOVES:
        seat.facts.setdefault(men.NATURAL, position)
    elif men.SLOT in line.table.columns and seat.group != "Injured list":
        report_position(line, inquiry)


def _require(seat: Seat, kind: type, inquiry: Inquiry) -> None:
    line, facts = seat.line, seat.facts
    if line.table.incomplete:
        return
    name = tidy(line.value(men.NAME)) or "This player"
    lacking = [field for field in _NEEDED[kind] if field not in facts]
    if any(field not in line.table.columns for field in lacking):
        among = "hitters" if kind is Pitcher else "pitchers"
        inquiry.error(
            line.first_place(men.SLOT),
            f"{name} is marked {quoted(line.value(men.SLOT))}, but is listed among the {among}.",
        )
    elif lacking:
        headings = ", ".join(field.title for field in lacking)
        inquiry.error(line.place(lacking[0]), f"{name} has no {headings}. Fill it in.")
    elif kind is Prospect and not any(each in facts for each in (*men.POTENTIALS, men.POTENTIAL)):
        inquiry.error(
            line.first_place(*men.POTENTIALS, men.POTENTIAL),
            f"{name} has no potential. Give him one from 20 to 80, in fives.",
        )
