"""From a row, and what Commish Players adds to it, to a player or a prospect."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from engine.dice import Dice
from engine.front_office.moves import contract_years
from engine.model.grades import Archetype, Grade, HrControl
from engine.model.league import League
from engine.model.players import (
    EVALUATIONS,
    Attribute,
    Hitter,
    Injury,
    Pitcher,
    Player,
    Prospect,
    Traits,
)
from engine.model.positions import ROLES, natural_position
from engine.rules import Rules
from engine.rules.ceilings import hitter_ceilings, pitcher_ceiling
from engine.rules.salaries import market_value
from sheets.fields import injuries, players
from sheets.fields.field import Field, nested
from sheets.fields.injuries import Calendar
from sheets.fields.words import is_blank
from sheets.layout.diagnostics import Diagnostics, quoted
from sheets.layout.ledger import Facts, Ledger
from sheets.reader.rows import READ_AS, kind_of
from sheets.reader.slots import role_of
from sheets.reader.sources import Seat

# What stands in for a column that a table has not got.
_STAND_INS = {
    players.STAMINA: "a replacement pitcher's",
    players.HR_CONTROL: "neutral",
    players.CEILING: "his grade, or one higher if he is under 27",
    players.CLUTCH: "C",
    players.ARCHETYPE: "the one that fits his grades best, or JM for a prospect",
    players.YEARS: "a roll of the dice",
    players.SALARY: "his price by the handbook",
}


class Maker:
    def __init__(self, league: League, rules: Rules, players: Ledger, inquiry: Diagnostics) -> None:
        self._league, self._rules, self._players, self._inquiry = league, rules, players, inquiry
        self._unrated: dict[Field, list[Seat]] = {}

    def add(self, seats: Iterable[Seat]) -> None:
        """Make these rows' players, and put them in the league."""
        league = self._league
        for seat in sorted(seats, key=lambda seat: seat.id):
            player = seat.man = self._make(seat)
            if isinstance(player, Prospect):
                league.teams[seat.team].prospects.append(player)
            elif seat.slot:
                league.teams[seat.team].roster[seat.slot] = player
            elif seat.club:
                league.teams[seat.team].injured_list.append(player)
            else:
                league.free_agents.append(player)

    def report_stand_ins(self) -> None:
        """One warning for a missing column, however many players and tabs lack it."""
        for field, seats in self._unrated.items():
            first = min(seats, key=lambda seat: (not seat.club, seat.tab, seat.line.row))
            others = f" and {len(seats) - 1} more" if len(seats) > 1 else ""
            self._inquiry.warn(
                first.line.first_place(field),
                f"No {field.title} was found for {first.facts[players.NAME]}{others}, so it is taken "
                f"as {_STAND_INS[field]}. To give it, use a column headed {field.heading}.",
            )

    @cached_property
    def _calendar(self) -> Calendar:
        return Calendar(self._league)

    def _make(self, seat: Seat) -> players.Man:
        kind = kind_of(seat)
        hidden = self._players.rows.get(seat.row or 0, {})
        wanted = READ_AS[kind]
        facts = {field: fact for field, fact in hidden.items() if field in wanted}
        if any(
            field in seat.line.table.columns for field in facts.keys() - (players.NAME, players.AGE)
        ):
            seat.settled = False  # a column has been added for something that was hidden
        facts |= seat.facts
        if kind is Prospect:
            return self._prospect(seat, facts)
        facts[players.NATURAL] = self._position(seat, kind, facts, hidden)
        arguments = nested({field.name: fact for field, fact in facts.items()})
        if "traits" in arguments:
            arguments["traits"] = Traits(**arguments["traits"])
        player = (
            self._pitcher(seat, arguments)
            if kind is Pitcher
            else self._hitter(seat, arguments, hidden)
        )
        self._contract(seat, player, facts)
        player.injury = self._injury(seat, player, hidden)
        return player

    def _position(self, seat: Seat, kind: type, facts: Facts, hidden: Facts) -> str:
        position: str | None = facts.get(players.NATURAL)
        moved = seat.slot and hidden.get(players.PLACE) != seat.slot
        if (
            position
            and (position in ROLES) == (kind is Pitcher)
            and not (moved and kind is Pitcher)
        ):
            return position
        seat.settled = False
        return natural_position(seat.slot) if seat.slot else role_of(seat.line) or "DH"

    def _prospect(self, seat: Seat, facts: Facts) -> Prospect:
        latest = facts.pop(players.POTENTIAL, None)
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
            prospect.archetype = self._assume(seat, players.ARCHETYPE, Archetype.JOURNEYMAN)
        return prospect

    def _pitcher(self, seat: Seat, arguments: dict[str, Any]) -> Pitcher:
        grade, role = arguments["grades"]["grade"], arguments["position"]
        if "hr_control" not in arguments:
            arguments["hr_control"] = HrControl.NEUTRAL
            if seat.row is None and players.HR_CONTROL not in seat.line.table.columns:
                self._assume(seat, players.HR_CONTROL, HrControl.NEUTRAL)
        if role == "RP":
            arguments["stamina"] = None
        elif not arguments.get("stamina"):
            usual = self._rules.injuries.replacement.stamina[role]
            arguments["stamina"] = self._assume(seat, players.STAMINA, usual)
        if "ceilings" in arguments:
            ceiling = arguments["ceilings"]["grade"]
        else:
            ceiling, seat.settled = pitcher_ceiling(grade, arguments["age"], self._rules), False
            if seat.club or ceiling != grade:  # a veteran in the pool has no other (2.1.1)
                self._assume(seat, players.CEILING, ceiling)
        arguments["ceilings"] = {"grade": max(ceiling, grade)}
        return Pitcher(id=seat.id, **arguments)

    def _hitter(self, seat: Seat, arguments: dict[str, Any], hidden: Facts) -> Hitter:
        grades = arguments["grades"]
        if "clutch" not in grades:
            grades["clutch"] = self._assume(seat, players.CLUTCH, Grade.C)
        if "archetype" not in arguments:
            arguments["archetype"] = self._assume(seat, players.ARCHETYPE, self._best_fit(grades))
        was = hidden.get(players.CARD, "H").split()[0]
        ceilings = arguments.get("ceilings", {}) if was in ("H", arguments["archetype"]) else {}
        if len(ceilings) < len(grades):
            ceilings = hitter_ceilings(arguments["archetype"], grades, self._rules) | ceilings
            seat.settled = False
        arguments["ceilings"] = {each: max(ceilings[each], grades[each]) for each in grades}
        return Hitter(id=seat.id, **arguments)

    def _best_fit(self, grades: dict[Attribute, Grade]) -> Archetype:
        """The archetype that he exceeds least, and then fills most nearly (C.2)."""

        def misfit(archetype: Archetype) -> tuple[int, int]:
            usual = self._rules.development.ceilings[archetype]
            gaps = [usual[each] - grades[each] for each in grades if each != "clutch"]
            return sum(-gap for gap in gaps if gap < 0), sum(gap for gap in gaps if gap > 0)

        return min(reversed(Archetype), key=misfit)

    def _contract(self, seat: Seat, player: Player, facts: Facts) -> None:
        if seat.group == "Free agent":
            player.years = 0
        elif players.YEARS not in facts:
            years = contract_years(player, self._rules, Dice.seeded(seat.id))
            player.years = self._assume(seat, players.YEARS, years)
        if not self._league.settings.salaries:
            player.salary = 0.0
        elif players.SALARY not in facts:
            player.salary = self._assume(seat, players.SALARY, market_value(player, self._rules))

    def _assume(self, seat: Seat, field: Field, fact: Any) -> Any:
        """An optional cell is empty, or its whole column is."""
        line, seat.settled = seat.line, False
        is_price = field is players.SALARY and not seat.club  # what a free agent asks is no guess
        if any(map(field.kind.fits, line.table.habit(field))):
            inquiry, name = self._inquiry, seat.facts[players.NAME]
            inquiry.warn(
                line.place(field), f"{name} has no {field.title}, so it is taken as {fact}."
            )
        elif not (is_price or field in line.table.asked_for):
            self._unrated.setdefault(field, []).append(seat)
        return fact

    def _injury(self, seat: Seat, player: Player, hidden: Facts) -> Injury | None:
        line = seat.line
        shown = players.INJURED in line.table.columns or players.DURATION in line.table.columns
        mark, duration = line.value(players.INJURED), line.value(players.DURATION)
        if not shown:
            mark, duration = hidden.get(players.INJURED), hidden.get(players.DURATION)
        if mark is None and duration is None:
            seat.settled &= players.INJURED not in hidden and players.NEXT_SEASON not in hidden
            return None
        clock = self._calendar.clock(player, seat.team)
        try:
            injury = injuries.read_injury(mark, duration, clock)
        except ValueError:
            injury = self._ask_how_long(seat, player, clock)
        seat.settled &= injury is None and (injuries.says_healthy(mark) or is_blank(mark))
        if injury is None:
            return None
        severity = injuries.severity_of(mark) or injuries.severity_of(hidden.get(players.INJURED))
        return replace(injury, severity=severity, next_season=hidden.get(players.NEXT_SEASON, 0))

    def _ask_how_long(self, seat: Seat, player: Player, clock: injuries.Clock) -> Injury | None:
        line, question = seat.line, f"injury-{seat.id}"
        typed = line.value(players.DURATION)
        unclear = "It is not said" if is_blank(typed) else f"{quoted(typed)} does not tell"
        injury = self._inquiry.ask(
            question,
            line.first_place(players.DURATION, players.INJURED),
            f"{unclear} how long {player.name} is out. How much longer?",
            injuries.EXAMPLES,
            lambda answer: injuries.read_duration(answer, clock),
        )
        seat.settled, seat.queried = False, question not in self._inquiry.used
        # He is out for some time, and the league waits until it is told how long.
        return Injury(unit="days", left=1) if seat.queried else injury
