"""From a row, and what Commish Players adds to it, to a player or a prospect."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from engine.dice import Dice
from engine.front_office.moves import contract_years
from engine.league.ceilings import hitter_ceilings, pitcher_ceiling
from engine.league.grades import Archetype, Grade, HrControl
from engine.league.players import (
    EVALUATIONS,
    Attribute,
    Hitter,
    Injury,
    Pitcher,
    Player,
    Prospect,
    Traits,
)
from engine.league.positions import FREE_MOVES, ROLES, STAFF, natural_position, position_of
from engine.league.salaries import market_value
from engine.rules import Rules
from sheets.fields import injuries, men
from sheets.fields.field import Field, nested
from sheets.fields.kinds import UNREADABLE
from sheets.fields.words import is_blank, key, tidy
from sheets.layout.inquiry import Inquiry, quoted
from sheets.layout.ledger import Facts, Ledger
from sheets.layout.tables import Line
from sheets.reader.slots import role_of
from sheets.reader.sources import Seat

_READ_AS: dict[type, frozenset[Field]] = {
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
    cells, wanted, facts = line.table.header.tab.cells, _READ_AS[kind], seat.facts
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
    _read_position(seat, kind, inquiry)
    _require(seat, kind, inquiry)
    if len(inquiry.problems) > reported or line.table.incomplete:
        seat.facts = {field: fact for field, fact in facts.items() if fact is not UNREADABLE}
        seat.faulty = True


def _is_moot(seat: Seat, field: Field) -> bool:
    return field is men.YEARS and seat.group == "Free agent"


def _read_position(seat: Seat, kind: type, inquiry: Inquiry) -> None:
    """Off the roster, the Pos column holds his own position."""
    line = seat.line
    if seat.slot:
        return
    if (position := line.position) in STAFF:
        position = position_of(position)
    if position in FREE_MOVES:
        seat.facts.setdefault(men.NATURAL, position)
    elif men.SLOT in line.table.columns and seat.group != "Injured list":
        typed, name = line.value(men.SLOT), tidy(line.value(men.NAME))
        fault = f"{quoted(typed)} {men.POSITIONS.advice}"
        inquiry.error(
            line.place(men.SLOT), f"{name} has no position." if is_blank(typed) else fault
        )


def _require(seat: Seat, kind: type, inquiry: Inquiry) -> None:
    line, facts = seat.line, seat.facts
    if line.table.incomplete:
        return
    name = tidy(line.value(men.NAME)) or "This player"
    lacking = [field for field in _NEEDED[kind] if field not in facts]
    if any(field not in line.table.columns for field in lacking):
        among = "hitters" if kind is Pitcher else "pitchers"
        inquiry.error(
            line.place(men.SLOT if men.SLOT in line.table.columns else men.NAME),
            f"{name} is marked {quoted(line.value(men.SLOT))}, but is listed among the {among}.",
        )
    elif lacking:
        headings = ", ".join(field.title for field in lacking)
        inquiry.error(line.place(lacking[0]), f"{name} has no {headings}. Fill it in.")
    elif kind is Prospect and not any(each in facts for each in (*men.POTENTIALS, men.POTENTIAL)):
        shown = [each for each in (*men.POTENTIALS, men.POTENTIAL) if each in line.table.columns]
        inquiry.error(
            line.place([*shown, men.NAME][0]),
            f"{name} has no potential. Give him one from 20 to 80, in fives.",
        )


def report_doubles(seats: list[Seat], inquiry: Inquiry) -> None:
    """The same name, age and ratings twice is one man in two places."""
    first: dict[object, Seat] = {}
    for seat in sorted(seats, key=lambda seat: (seat.row is None, seat.club is None)):
        rated = (men.AGE, men.GRADE, *men.BATTING, *men.POTENTIALS)
        name = seat.facts[men.NAME]
        other = first.setdefault((key(name), *map(seat.facts.get, rated)), seat)
        if other is not seat and seat.row is None:
            inquiry.error(
                seat.line.place(men.NAME),
                f"{name} is also in {other.line.place(men.NAME)}, with the same age and ratings. "
                "If he has moved, clear the row that he left.",
            )


@dataclass(slots=True, kw_only=True)
class Maker:
    """Makes men out of their rows."""

    rules: Rules
    players: Ledger
    inquiry: Inquiry
    salaries: bool
    today: date | None
    games_played: dict[str, int]

    def make(self, seat: Seat) -> men.Man:
        kind = kind_of(seat)
        hidden = self.players.rows.get(seat.row or 0, {})
        wanted = _READ_AS[kind]
        facts = {field: fact for field, fact in hidden.items() if field in wanted}
        if any(field in seat.line.table.columns for field in facts.keys() - (men.NAME, men.AGE)):
            seat.settled = False  # a column has been added for something that was hidden
        facts |= seat.facts
        if kind is Prospect:
            return self._prospect(seat, facts)
        facts[men.NATURAL] = self._position(seat, kind, facts, hidden)
        arguments = nested({field.name: fact for field, fact in facts.items()})
        if "traits" in arguments:
            arguments["traits"] = Traits(**arguments["traits"])
        make = self._pitcher if kind is Pitcher else self._hitter
        player = make(seat, arguments, hidden)
        self._contract(seat, player, facts)
        player.injury = self._injury(seat, player, hidden)
        return player

    def _position(self, seat: Seat, kind: type, facts: Facts, hidden: Facts) -> str:
        position: str | None = facts.get(men.NATURAL)
        moved = seat.slot and hidden.get(men.PLACE) != seat.slot
        if (
            position
            and (position in ROLES) == (kind is Pitcher)
            and not (moved and kind is Pitcher)
        ):
            return position
        seat.settled = False
        return natural_position(seat.slot) if seat.slot else role_of(seat.line) or "DH"

    def _prospect(self, seat: Seat, facts: Facts) -> Prospect:
        latest = facts.pop(men.POTENTIAL, None)
        arguments = nested({field.name: fact for field, fact in facts.items()})
        potentials = arguments.setdefault("potentials", {})
        if latest:
            potentials[next((at for at in EVALUATIONS[::-1] if at in potentials), "spring")] = (
                latest
            )
        prospect = Prospect(id=seat.id, **arguments)
        if prospect.pitches:
            prospect.archetype = None
        elif prospect.archetype is None:
            prospect.archetype = self._assume(seat, men.ARCHETYPE, Archetype.JOURNEYMAN)
        return prospect

    def _pitcher(self, seat: Seat, arguments: dict[str, Any], hidden: Facts) -> Pitcher:
        grade, role = arguments["grades"]["grade"], arguments["position"]
        arguments.setdefault("hr_control", HrControl.NEUTRAL)
        if role == "RP":
            arguments["stamina"] = None
        elif not arguments.get("stamina"):
            usual = self.rules.injuries.replacement.stamina[role]
            arguments["stamina"] = self._assume(seat, men.STAMINA, usual)
        if "ceilings" in arguments:
            ceiling = arguments["ceilings"]["grade"]
        else:
            ceiling, seat.settled = pitcher_ceiling(grade, arguments["age"], self.rules), False
        arguments["ceilings"] = {"grade": max(ceiling, grade)}
        return Pitcher(id=seat.id, **arguments)

    def _hitter(self, seat: Seat, arguments: dict[str, Any], hidden: Facts) -> Hitter:
        grades = arguments["grades"]
        if "clutch" not in grades:
            grades["clutch"] = self._assume(seat, men.CLUTCH, Grade.C)
        if "archetype" not in arguments:
            arguments["archetype"] = self._assume(seat, men.ARCHETYPE, self._best_fit(grades))
        was = hidden.get(men.CARD, "H").split()[0]
        ceilings = arguments.get("ceilings", {}) if was in ("H", arguments["archetype"]) else {}
        if len(ceilings) < len(grades):
            ceilings = hitter_ceilings(arguments["archetype"], grades, self.rules) | ceilings
            seat.settled = False
        arguments["ceilings"] = {each: max(ceilings[each], grades[each]) for each in grades}
        return Hitter(id=seat.id, **arguments)

    def _best_fit(self, grades: dict[Attribute, Grade]) -> Archetype:
        """The archetype that he exceeds least, and then fills most nearly (C.2)."""

        def misfit(archetype: Archetype) -> tuple[int, int]:
            usual = self.rules.development.ceilings[archetype]
            gaps = [usual[each] - grades[each] for each in grades if each != "clutch"]
            return sum(-gap for gap in gaps if gap < 0), sum(gap for gap in gaps if gap > 0)

        return min(reversed(Archetype), key=misfit)

    def _contract(self, seat: Seat, player: Player, facts: Facts) -> None:
        if seat.group == "Free agent":
            player.years = 0
        elif men.YEARS not in facts:
            years = contract_years(player, self.rules, Dice.seeded(seat.id))
            player.years = self._assume(seat, men.YEARS, years)
        if not self.salaries:
            player.salary = 0.0
        elif men.SALARY not in facts:
            player.salary = self._assume(seat, men.SALARY, market_value(player, self.rules))

    def _assume(self, seat: Seat, field: Field, fact: Any) -> Any:
        """An optional cell is empty. That is worth a word only where its neighbours are not."""
        line, seat.settled = seat.line, False
        if any(field.kind.fits(other.value(field)) for other in line.table.lines[:40]):
            inquiry, name = self.inquiry, seat.facts[men.NAME]
            inquiry.warn(
                line.place(field), f"{name} has no {field.title}, so it is taken as {fact}."
            )
        return fact

    def _injury(self, seat: Seat, player: Player, hidden: Facts) -> Injury | None:
        line = seat.line
        shown = men.INJURED in line.table.columns or men.DURATION in line.table.columns
        mark, duration = line.value(men.INJURED), line.value(men.DURATION)
        if not shown:
            mark, duration = hidden.get(men.INJURED), hidden.get(men.DURATION)
        if mark is None and duration is None:
            seat.settled &= men.INJURED not in hidden and men.NEXT_SEASON not in hidden
            return None
        clock = clock_for(player, self.today, self.games_played.get(seat.team, 0))
        try:
            injury = injuries.read_injury(mark, duration, clock)
        except ValueError:
            injury = self._ask_how_long(seat, player, clock)
        if injury is None and not (injuries.says_healthy(mark) or is_blank(mark)):
            seat.settled = False
        if injury is None:
            return None
        seat.settled = False
        severity = injuries.severity_of(mark) or injuries.severity_of(hidden.get(men.INJURED))
        return replace(injury, severity=severity, next_season=hidden.get(men.NEXT_SEASON, 0))

    def _ask_how_long(self, seat: Seat, player: Player, clock: injuries.Clock) -> Injury | None:
        line, question = seat.line, f"injury-{seat.id}"
        typed = line.value(men.DURATION)
        unclear = "It is not said" if is_blank(typed) else f"{quoted(typed)} does not tell"
        injury = self.inquiry.ask(
            question,
            line.place(_first_shown(line, men.DURATION, men.INJURED, men.NAME)),
            f"{unclear} how long {player.name} is out. How much longer?",
            injuries.EXAMPLES,
            lambda answer: injuries.read_duration(answer, clock),
        )
        seat.settled, seat.queried = False, question not in self.inquiry.used
        # He is out for some time, and the league waits until it is told how long.
        return Injury(unit="days", left=1) if seat.queried else injury


def clock_for(player: Player, today: date | None, games_played: int) -> injuries.Clock:
    return injuries.Clock(today, games_played, "starts" if player.position == "SP" else "days")


def _first_shown(line: Line, *fields: Field) -> Field:
    return next(field for field in fields if field in line.table.columns)
