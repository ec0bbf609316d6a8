"""Assign each of a team's rows to a roster slot, whether it is marked SP3 or only SP."""

from collections import Counter
from collections.abc import Collection

from engine.model.positions import (
    CLOSER,
    FREE_MOVES,
    PITCHING_STAFF,
    RELIEVERS,
    STARTERS,
    batting_slots,
    roster_slots,
)
from sheets.fields import players
from sheets.fields.injuries import InjuryClock, read_injury
from sheets.fields.player_kinds import GRADES
from sheets.fields.words import any_of, is_blank, mentions
from sheets.layout.cell_rules import SAME_AS, command_for
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.layout.tables import TableLine
from sheets.reader.sources import PlayerRow, SheetTeam

_SLOTS = roster_slots(designated_hitter=True)
_ROLES = {
    "CL": any_of("closers?"),
    "RP": any_of("bullpen|relie(f|vers?)"),
    "SP": any_of("start(ing|ers?)|rotation"),
}
_LEAST_STARTER_STAMINA = 4
_FEWEST_NUMBERED = 4


def infer_role(line: TableLine) -> str | None:
    """Infer a pitcher's role where no cell gives it, from his stamina or the title over him."""
    if not line.table.takes_pitchers or (line.table.takes_hitters and not _is_graded(line)):
        return None
    stamina = players.STAMINA.kind.read(line.value(players.STAMINA))
    if type(stamina) is int:
        return "SP" if stamina >= _LEAST_STARTER_STAMINA else "CL"
    header = line.table.header
    over_names = header.heading_at(header.tab.source_column(header.columns[players.NAME]))
    for title in [line.section] if line.section else [over_names, *line.table.title.split("|")]:
        named = [role for role, pattern in _ROLES.items() if mentions(title, pattern)]
        if named and not {"SP", "RP"} <= set(named):  # Rotation and Bullpen does not tell
            return named[0]
    return "RP" if line.state == "player" else _role_by_number(line)


def _role_by_number(line: TableLine) -> str | None:
    """Return the role of an empty row that is numbered, which is that of the others so numbered."""
    header = line.table.header
    before_names = header.tab.source_column(header.columns[players.NAME]) - 1

    def is_numbered(each: TableLine) -> bool:
        return type(header.index.value(each.row, before_names)) is int

    others = [each for each in line.table.player_lines if is_numbered(each)]
    nearest = min(others, key=lambda each: abs(each.row - line.row), default=None)
    return infer_role(nearest) if nearest and is_numbered(line) else None


def _is_graded(line: TableLine) -> bool:
    """Whether he has a pitcher's grade, and not a hitter's in a column that the two share."""
    is_hitter = all(GRADES.fits(line.value(each)) for each in players.BATTING[:3])
    return not (is_hitter or is_blank(line.value(players.GRADE)))


def assign_slots(team: SheetTeam, diagnostics: Diagnostics) -> None:
    """Give each of a team's roster rows a slot, and report the players left without one."""
    rows: dict[str | None, list[PlayerRow]] = {}
    for player_row in team.player_rows:
        if player_row.group == "Roster":
            rows.setdefault(_label(player_row.line), []).append(player_row)
    holders: dict[str, PlayerRow] = {}
    for slot in _SLOTS:
        for player_row in sorted(rows.pop(slot, ()), key=_claim):
            holder = holders.setdefault(slot, player_row)
            if player_row is not holder and player_row.line.state == "player":
                _surplus(player_row, holder, diagnostics)
            elif player_row is holder or holder.is_reserve:  # he will move to the vacant row
                player_row.slot = slot
    for label, player_rows in rows.items():
        if label and label in FREE_MOVES:
            _share_out(player_rows, label, holders, diagnostics)
        else:
            _unplaced([each for each in player_rows if each.line.state == "player"], diagnostics)


def _label(line: TableLine) -> str | None:
    return line.position or (None if players.SLOT in line.table.columns else infer_role(line))


def _claim(player_row: PlayerRow) -> tuple[bool, bool]:
    return player_row.line.state != "player", _is_out_for_season(player_row.line)


def _is_out_for_season(line: TableLine) -> bool:
    mark, duration = line.value(players.INJURED), line.value(players.DURATION)
    if mark is None and duration is None:
        return False
    try:
        injury = read_injury(mark, duration, InjuryClock())
    except ValueError:
        return False
    return injury is not None and injury.unit == "season"


def _share_out(
    player_rows: list[PlayerRow],
    label: str,
    holders: dict[str, PlayerRow],
    diagnostics: Diagnostics,
) -> None:
    """Give out a position's free slots in the order of the rows.

    With too many rows, the empty ones are left out first, and then players who are out.
    """
    slots = [slot for slot in FREE_MOVES[label] if slot != "DH"]
    free = [slot for slot in slots if slot not in holders]
    surplus = sorted(player_rows, key=_claim)[len(free) :]
    placed = _in_numbered_order([each for each in player_rows if each not in surplus])
    for player_row, slot in zip(placed, free, strict=False):
        holders[slot], player_row.slot = player_row, slot
    for player_row in surplus:
        if player_row.line.state == "player":
            _surplus(player_row, holders[slots[-1]], diagnostics)


def _in_numbered_order(player_rows: list[PlayerRow]) -> list[PlayerRow]:
    """Sort rows by a column of the commissioner's own that numbers them from 1, if there is one."""
    if len(player_rows) < _FEWEST_NUMBERED or len({each.line.table for each in player_rows}) > 1:
        return player_rows
    header = player_rows[0].line.table.header
    for heading in header.others:
        by_number = {header.index.value(e.line.row, heading.column): e for e in player_rows}
        if by_number.keys() == set(numbers := range(1, len(player_rows) + 1)):
            return [by_number[number] for number in numbers]
    return player_rows


def _surplus(player_row: PlayerRow, holder: PlayerRow, diagnostics: Diagnostics) -> None:
    if _is_out_for_season(player_row.line):
        player_row.group = "Injured list"
        return
    name, other = (each.line.name for each in (player_row, holder))
    _reject(player_row)
    diagnostics.error(
        player_row.line.first_place(players.SLOT),
        f"There is no slot for {name}: {holder.slot} is {other or 'taken'}, in "
        f"{holder.line.place(players.NAME)}. Give him a vacant slot, or move him to the "
        f"free agents.{_if_under_a_title(player_row.line)}",
    )


def _if_under_a_title(line: TableLine) -> str:
    """Return what to do if a subtitle has not been understood, or "" if there is none."""
    command = command_for(line.section, SAME_AS)
    return f" If {quote(line.section)} starts another list, say which: {command}." * bool(
        line.section
    )


def _unplaced(player_rows: list[PlayerRow], diagnostics: Diagnostics) -> None:
    for player_row in player_rows:
        _reject(player_row)
        report_position(player_row.line, diagnostics)


def report_position(line: TableLine, diagnostics: Diagnostics) -> None:
    """Report a row whose position is missing or unknown."""
    name, typed = line.name, line.value(players.SLOT)
    fault = f"{name} has no position." if is_blank(typed) else f"{quote(typed)} is not a position."
    if not line.table.incomplete:
        advice = "Use one such as SP1, RP, CL, C, 2B, OF or DH."
        diagnostics.error(line.first_place(players.SLOT), f"{fault} {advice}")


def _reject(player_row: PlayerRow) -> None:
    player_row.faulty = True
    if player_row.team:
        player_row.team.faulty = True


def check_rows(
    sheet_teams: list[SheetTeam], lost: Collection[object] | None, diagnostics: Diagnostics
) -> None:
    """Report roster slots that have no row.

    A slot without a row is a mistake at adoption, and later if its player was `lost` with it.
    """
    found = {
        player_row.slot in PITCHING_STAFF
        for team in sheet_teams
        for player_row in team.player_rows
        if player_row.slot
    }
    if len(found) == 1 and not diagnostics.unreadable:
        kind, headings = ("hitters", "H, P and D") if True in found else ("pitchers", "GR and ST")
        advice = f"Their table needs headings such as Pos, Name, Age, {headings}."
        diagnostics.error(None, f"No team's {kind} were found. {advice}")
        for team in sheet_teams:
            team.faulty = True
    for team, slot in _missing_rows(sheet_teams):
        # Where the rows only list the players, a vacancy has no row.
        table = team.player_rows[0].line.table
        listed = (
            table.is_lookup
            or players.TEAM in table.columns
            or (
                slot in PITCHING_STAFF
                and not any(each.line.position in STARTERS for each in team.player_rows)
            )
        )
        place = _where_it_belongs(team, slot)
        if listed and lost is None:
            diagnostics.warn(place, f"The {team.name} have no {slot}, so the slot is vacant.")
        elif not listed and (lost is None or (team.id, slot) in lost):
            team.faulty = True
            diagnostics.error(
                place,
                f"The {team.name} have no row for {slot}. Put it back: if the slot is vacant, "
                f"the row needs only {slot} in it.",
            )


def _missing_rows(sheet_teams: list[SheetTeam]) -> list[tuple[SheetTeam, str]]:
    """Return the slots that most teams have a row for, and one has not."""
    rows = {team: {each.slot for each in team.player_rows} for team in sheet_teams}
    usual = Counter(slot for slots in rows.values() for slot in slots)
    return [
        (team, slot)
        for team, slots in rows.items()
        for slot in _SLOTS
        if slot not in slots and 2 * usual[slot] >= len(sheet_teams) and not _has_stray(team)
    ]


def _has_stray(team: SheetTeam) -> bool:
    return any(
        each.faulty and each.slot is None and each.group == "Roster" for each in team.player_rows
    )


def _where_it_belongs(team: SheetTeam, slot: str) -> Place:
    """Return the cell for a missing slot: in the row after that of the slot before it."""
    block = next(
        each for each in (STARTERS, (*RELIEVERS, CLOSER), batting_slots(True)) if slot in each
    )
    player_rows = {each.slot: each for each in team.player_rows}
    earlier = [player_rows[each] for each in block[: block.index(slot)] if each in player_rows]
    near = (
        earlier[-1:]
        or [player_rows[each] for each in block if each in player_rows]
        or team.player_rows
    )
    tab, (row, column), _ = near[0].line.first_place(players.SLOT)
    return Place(tab, (row + bool(earlier), column))
