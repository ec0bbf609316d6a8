"""Which roster slot each of a team's rows is, whether it is marked SP3 or only SP."""

from collections import Counter
from collections.abc import Collection

from engine.model.positions import (
    CLOSER,
    FREE_MOVES,
    RELIEVERS,
    STAFF,
    STARTERS,
    batting_slots,
    roster_slots,
)
from sheets.fields import players
from sheets.fields.injuries import Clock, read_injury
from sheets.fields.words import any_of, is_blank, mentions, tidy
from sheets.layout.diagnostics import Diagnostics, Place, quoted
from sheets.layout.tables import Line
from sheets.reader.sources import Club, Seat

_SLOTS = roster_slots(designated_hitter=True)
_ROLES = {
    "CL": any_of("closers?"),
    "RP": any_of("bullpen|relie(f|vers?)"),
    "SP": any_of("start(ing|ers?)|rotation"),
}
_LEAST_STARTER_STAMINA = 4


def role_of(line: Line) -> str | None:
    """A pitcher's role where no cell gives it: from the title over him, or from his stamina."""
    if not line.table.takes_pitchers or (line.table.takes_hitters and not _is_graded(line)):
        return None
    stamina = players.STAMINA.kind.read(line.value(players.STAMINA))
    if type(stamina) is int:
        return "SP" if stamina >= _LEAST_STARTER_STAMINA else "CL"
    for title in [line.section] if line.section else line.table.title.split("|"):
        named = [role for role, said in _ROLES.items() if mentions(title, said)]
        if named and not {"SP", "RP"} <= set(named):  # Rotation and Bullpen does not tell
            return named[0]
    return "RP" if line.state == "man" else None


def _is_graded(line: Line) -> bool:
    return not is_blank(line.value(players.GRADE))


def assign_slots(club: Club, inquiry: Diagnostics) -> None:
    rows: dict[str | None, list[Seat]] = {}
    for seat in club.seats:
        if seat.group == "Roster":
            rows.setdefault(_label(seat.line), []).append(seat)
    holders: dict[str, Seat] = {}
    for slot in _SLOTS:
        for seat in sorted(rows.pop(slot, ()), key=_claim):
            holder = holders.setdefault(slot, seat)
            if seat is not holder and seat.line.state == "man":
                _surplus(seat, holder, inquiry)
            elif seat is holder or holder.is_reserve:  # he will move to the vacant row
                seat.slot = slot
    for label, seats in rows.items():
        if label and label in FREE_MOVES:
            _share_out(seats, label, holders, inquiry)
        else:
            _unplaced([seat for seat in seats if seat.line.state == "man"], label, inquiry)


def _label(line: Line) -> str | None:
    return line.position if players.SLOT in line.table.columns else role_of(line)


def _claim(seat: Seat) -> tuple[bool, bool]:
    return seat.line.state != "man", _is_out_for_season(seat.line)


def _is_out_for_season(line: Line) -> bool:
    mark, duration = line.value(players.INJURED), line.value(players.DURATION)
    if mark is None and duration is None:
        return False
    try:
        injury = read_injury(mark, duration, Clock())
    except ValueError:
        return False
    return injury is not None and injury.unit == "season"


def _share_out(
    seats: list[Seat], label: str, holders: dict[str, Seat], inquiry: Diagnostics
) -> None:
    """In the order of the rows. With too many, empty rows go first and then players who are out."""
    slots = [slot for slot in FREE_MOVES[label] if slot != "DH"]
    free = [slot for slot in slots if slot not in holders]
    surplus = sorted(seats, key=_claim)[len(free) :]
    for seat, slot in zip((seat for seat in seats if seat not in surplus), free, strict=False):
        holders[slot], seat.slot = seat, slot
    for seat in surplus:
        if seat.line.state == "man":
            _surplus(seat, holders[slots[-1]], inquiry)


def _surplus(seat: Seat, holder: Seat, inquiry: Diagnostics) -> None:
    if _is_out_for_season(seat.line):
        seat.group = "Injured list"
        return
    name, other = (tidy(each.line.value(players.NAME)) for each in (seat, holder))
    _reject(seat)
    inquiry.error(
        seat.line.first_place(players.SLOT),
        f"There is no slot for {name}: {holder.slot} is {other or 'taken'}, in "
        f"{holder.line.place(players.NAME)}. Give him a vacant slot, or move him to the free agents.",
    )


def _unplaced(seats: list[Seat], label: str | None, inquiry: Diagnostics) -> None:
    for seat in seats:
        line, seat.faulty = seat.line, True
        if label == players.BENCH:
            name = tidy(line.value(players.NAME))
            message = f"The handbook has no bench, so {name} is left where he is and does not play."
            inquiry.warn(line.first_place(players.SLOT), message)
        else:
            _reject(seat)
            report_position(line, inquiry)


def report_position(line: Line, inquiry: Diagnostics) -> None:
    name, typed = tidy(line.value(players.NAME)), line.value(players.SLOT)
    fault = f"{name} has no position." if is_blank(typed) else f"{quoted(typed)} is not a position."
    if not line.table.incomplete:
        advice = "Use one such as SP1, RP, CL, C, 2B, OF or DH."
        inquiry.error(line.first_place(players.SLOT), f"{fault} {advice}")


def _reject(seat: Seat) -> None:
    seat.faulty = True
    if seat.club:
        seat.club.faulty = True


def check_rows(clubs: list[Club], lost: Collection[object] | None, inquiry: Diagnostics) -> None:
    """A slot without a row is a mistake at adoption, and later if its player was `lost` with it."""
    found = {seat.slot in STAFF for team in clubs for seat in team.seats if seat.slot}
    if len(found) == 1 and not inquiry.unreadable:
        kind, headings = ("hitters", "H, P and D") if True in found else ("pitchers", "GR and ST")
        advice = f"Their table needs headings such as Pos, Name, Age, {headings}."
        inquiry.error(None, f"No team's {kind} were found. {advice}")
        for team in clubs:
            team.faulty = True
    for team, slot in _missing_rows(clubs):
        # Where the rows only list the players, a vacancy has no row.
        listed = players.TEAM in team.seats[0].line.table.columns or (
            slot in STAFF and not any(seat.line.position in STARTERS for seat in team.seats)
        )
        place = _where_it_belongs(team, slot)
        if listed and lost is None:
            inquiry.warn(place, f"The {team.name} have no {slot}, so the slot is vacant.")
        elif not listed and (lost is None or (team.id, slot) in lost):
            team.faulty = True
            inquiry.error(
                place,
                f"The {team.name} have no row for {slot}. Put it back: if the slot is vacant, "
                f"the row needs only {slot} in it.",
            )


def _missing_rows(clubs: list[Club]) -> list[tuple[Club, str]]:
    """Slots that most teams have a row for, and one has not."""
    rows = {team: {seat.slot for seat in team.seats} for team in clubs}
    usual = Counter(slot for slots in rows.values() for slot in slots)
    return [
        (team, slot)
        for team, slots in rows.items()
        for slot in _SLOTS
        if slot not in slots and 2 * usual[slot] >= len(clubs) and not _has_stray(team)
    ]


def _has_stray(club: Club) -> bool:
    return any(seat.faulty and seat.slot is None and seat.group == "Roster" for seat in club.seats)


def _where_it_belongs(club: Club, slot: str) -> Place:
    """The row after that of the slot before it."""
    block = next(
        each for each in (STARTERS, (*RELIEVERS, CLOSER), batting_slots(True)) if slot in each
    )
    seats = {seat.slot: seat for seat in club.seats}
    earlier = [seats[each] for each in block[: block.index(slot)] if each in seats]
    near = earlier[-1:] or [seats[each] for each in block if each in seats] or club.seats
    tab, (row, column), _ = near[0].line.first_place(players.SLOT)
    return Place(tab, (row + bool(earlier), column))
