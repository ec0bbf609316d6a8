"""Build a player or a prospect from his row and what Commish Players adds to it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from engine.dice import Dice
from engine.front_office.moves import roll_contract_years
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
from engine.model.positions import PITCHER_ROLES, natural_position, table_position
from engine.rules import Rules
from engine.rules.ceilings import hitter_ceilings, pitcher_ceiling
from engine.rules.salaries import market_value
from sheets.fields import injuries, players
from sheets.fields.field import Field, nest_arguments
from sheets.fields.injuries import InjuryCalendar
from sheets.fields.words import is_blank
from sheets.layout.diagnostics import Diagnostics, quote
from sheets.layout.formulas import is_kept
from sheets.layout.list_tab import Facts, ListTab
from sheets.reader.rows import READ_AS, player_type
from sheets.reader.slots import infer_role
from sheets.reader.sources import PlayerRow

# What stands in for a column that a table has not got.
_DEFAULTS = {
    players.STAMINA: "a replacement pitcher's",
    players.HR_CONTROL: "neutral",
    players.CEILING: "his grade, or one higher if he is under 27",
    players.CLUTCH: "C",
    players.ARCHETYPE: "the one that fits his grades best, or JM for a prospect",
    players.YEARS: "a roll of the dice",
    players.SALARY: "his price by the handbook",
}


def _gives_way(player_row: PlayerRow, field: Field) -> bool:
    """Whether what a row shows counts for less than what Commish Players holds."""
    return field in player_row.line.table.columns and is_kept(player_row.line, field)


class PlayerBuilder:
    """Builds players from their rows, with defaults for what is missing."""

    def __init__(
        self, league: League, rules: Rules, players_tab: ListTab, diagnostics: Diagnostics
    ) -> None:
        self._league, self._rules = league, rules
        self._players, self._diagnostics = players_tab, diagnostics
        self._defaulted: dict[Field, list[PlayerRow]] = {}

    def add(self, player_rows: Iterable[PlayerRow]) -> None:
        """Make these rows' players, and put them in the league."""
        league = self._league
        for player_row in sorted(player_rows, key=lambda player_row: player_row.id):
            player = player_row.player = self._make(player_row)
            if isinstance(player, Prospect):
                league.teams[player_row.team_id].prospects.append(player)
            elif player_row.slot:
                league.teams[player_row.team_id].roster[player_row.slot] = player
            elif player_row.group == "Bench":
                league.teams[player_row.team_id].bench.append(player)
            elif player_row.team:
                league.teams[player_row.team_id].injured_list.append(player)
            else:
                league.free_agents.append(player)

    def report_defaults(self) -> None:
        """Warn once for each missing column, however many players and tabs lack it."""
        for field, player_rows in self._defaulted.items():
            first = min(
                player_rows,
                key=lambda player_row: (not player_row.team, player_row.tab, player_row.line.row),
            )
            others = f" and {len(player_rows) - 1} more" if len(player_rows) > 1 else ""
            self._diagnostics.warn(
                first.line.first_place(field),
                f"No {field.title} was found for {first.facts[players.NAME]}{others}, so it is "
                f"taken as {_DEFAULTS[field]}. To give it, use a column headed {field.heading}.",
            )

    @cached_property
    def _calendar(self) -> InjuryCalendar:
        return InjuryCalendar(self._league)

    def _make(self, player_row: PlayerRow) -> players.AnyPlayer:
        kind = player_type(player_row)
        hidden = self._players.rows.get(player_row.list_row or 0, {})
        wanted = READ_AS[kind]
        facts = {field: fact for field, fact in hidden.items() if field in wanted}
        if (facts.keys() & player_row.line.table.columns.keys()) - {players.NAME, players.AGE}:
            player_row.is_up_to_date = False  # something that was hidden has gained a column
        facts |= {
            field: fact
            for field, fact in player_row.facts.items()
            if not (field in facts and _gives_way(player_row, field))
        }
        if players.YEARS in hidden and self._runs_off_the_page(player_row):
            facts[players.YEARS] = hidden[players.YEARS]
        if kind is Prospect:
            return self._prospect(player_row, facts)
        facts[players.NATURAL_POSITION] = self._position(player_row, kind, facts, hidden)
        arguments = nest_arguments({field.name: fact for field, fact in facts.items()})
        if "traits" in arguments:
            arguments["traits"] = Traits(**arguments["traits"])
        player = (
            self._pitcher(player_row, arguments)
            if kind is Pitcher
            else self._hitter(player_row, arguments, hidden)
        )
        self._contract(player_row, player, facts)
        player.injury = self._injury(player_row, player, hidden)
        return player

    def _runs_off_the_page(self, player_row: PlayerRow) -> bool:
        """Return whether his salaries fill every season's column, so that he may have more."""
        table, season = player_row.line.table, player_row.line.table.header.tab.season
        seasons = table.header.tab.seasons_left(table.columns.get(players.YEARS, 0), season or 0)
        return bool(seasons == player_row.facts.get(players.YEARS, 0))

    def _position(self, player_row: PlayerRow, kind: type, facts: Facts, hidden: Facts) -> str:
        position: str | None = facts.get(players.NATURAL_POSITION)
        known = hidden.get(players.NATURAL_POSITION)
        if known and table_position(known) == position and player_row.line.has_fixed_position:
            position = known  # a left fielder is listed beside OF
        moved = player_row.slot and hidden.get(players.PLACE) != player_row.slot
        if (
            position
            and (position in PITCHER_ROLES) == (kind is Pitcher)
            and not (moved and kind is Pitcher)
        ):
            return position
        player_row.is_up_to_date = False
        return (
            natural_position(player_row.slot)
            if player_row.slot
            else infer_role(player_row.line) or "DH"
        )

    def _prospect(self, player_row: PlayerRow, facts: Facts) -> Prospect:
        latest = facts.pop(players.POTENTIAL, None)
        arguments = nest_arguments({field.name: fact for field, fact in facts.items()})
        potentials = arguments.setdefault("potentials", {})
        if latest:
            last = next((at for at in EVALUATIONS[::-1] if at in potentials), "spring")
            has_moved_on = player_row.list_row is None or potentials.get(last) != latest
            if (
                last == EVALUATIONS[0]
                and players.POTENTIALS[0] in player_row.facts
                and has_moved_on
            ):
                last = "spring"  # last season's has a column of its own
            potentials[last] = latest
        prospect = Prospect(id=player_row.id, **arguments)
        if prospect.is_pitcher:
            prospect.archetype = None
        elif prospect.archetype is None:
            prospect.archetype = self._assume(player_row, players.ARCHETYPE, Archetype.JOURNEYMAN)
        return prospect

    def _pitcher(self, player_row: PlayerRow, arguments: dict[str, Any]) -> Pitcher:
        grade, role = arguments["grades"]["grade"], arguments["position"]
        if "hr_control" not in arguments:
            arguments["hr_control"] = HrControl.NEUTRAL
            if (
                player_row.list_row is None
                and players.HR_CONTROL not in player_row.line.table.columns
            ):
                self._assume(player_row, players.HR_CONTROL, HrControl.NEUTRAL)
        if role == "RP":
            arguments["stamina"] = None
        elif not arguments.get("stamina"):
            usual = self._rules.injuries.replacement.stamina[role]
            arguments["stamina"] = self._assume(player_row, players.STAMINA, usual)
        if "ceilings" in arguments:
            ceiling = arguments["ceilings"]["grade"]
        else:
            ceiling = pitcher_ceiling(grade, arguments["age"], self._rules)
            player_row.is_up_to_date = False
            if player_row.team or ceiling != grade:  # a veteran in the pool has no other (2.1.1)
                self._assume(player_row, players.CEILING, ceiling)
        arguments["ceilings"] = {"grade": max(ceiling, grade)}
        return Pitcher(id=player_row.id, **arguments)

    def _hitter(self, player_row: PlayerRow, arguments: dict[str, Any], hidden: Facts) -> Hitter:
        grades = arguments["grades"]
        if "clutch" not in grades:
            grades["clutch"] = self._assume(player_row, players.CLUTCH, Grade.C)
        if "archetype" not in arguments:
            arguments["archetype"] = self._assume(
                player_row, players.ARCHETYPE, self._best_fit(grades)
            )
        old_archetype = hidden.get(players.RATINGS, "H").split()[0]
        ceilings = (
            arguments.get("ceilings", {}) if old_archetype in ("H", arguments["archetype"]) else {}
        )
        if len(ceilings) < len(grades):
            ceilings = hitter_ceilings(arguments["archetype"], grades, self._rules) | ceilings
            player_row.is_up_to_date = False
        arguments["ceilings"] = {each: max(ceilings[each], grades[each]) for each in grades}
        return Hitter(id=player_row.id, **arguments)

    def _best_fit(self, grades: dict[Attribute, Grade]) -> Archetype:
        """Return the archetype that he exceeds least, and then fills most nearly (C.2)."""

        def misfit(archetype: Archetype) -> tuple[int, int]:
            usual = self._rules.development.ceilings[archetype]
            gaps = [usual[each] - grades[each] for each in grades if each != "clutch"]
            return sum(-gap for gap in gaps if gap < 0), sum(gap for gap in gaps if gap > 0)

        return min(reversed(Archetype), key=misfit)

    def _contract(self, player_row: PlayerRow, player: Player, facts: Facts) -> None:
        needs_one = player_row.group != "Bench"  # who is given one when he takes a slot
        if player_row.group == "Free agent":
            player.years = 0
        elif needs_one and players.YEARS not in facts:
            years = roll_contract_years(player, self._rules, Dice.seeded(player_row.id))
            player.years = self._assume(player_row, players.YEARS, years)
        if not self._league.settings.salaries:
            player.salary = 0.0
        elif needs_one and players.SALARY not in facts:
            player.salary = self._assume(
                player_row, players.SALARY, market_value(player, self._rules)
            )

    def _assume(self, player_row: PlayerRow, field: Field, fact: Any) -> Any:
        """Return the default for an optional cell or column that is empty, and report it."""
        line, player_row.is_up_to_date = player_row.line, False
        # What a free agent asks is no guess.
        is_price = field is players.SALARY and not player_row.team
        if any(map(field.kind.fits, line.table.samples(field))):
            diagnostics, name = self._diagnostics, player_row.facts[players.NAME]
            diagnostics.warn(
                line.place(field), f"{name} has no {field.title}, so it is taken as {fact}."
            )
        elif not is_price:
            self._defaulted.setdefault(field, []).append(player_row)
        return fact

    def _injury(self, player_row: PlayerRow, player: Player, hidden: Facts) -> Injury | None:
        line = player_row.line
        shown = players.INJURED in line.table.columns or players.DURATION in line.table.columns
        mark, duration = line.value(players.INJURED), line.value(players.DURATION)
        if not shown:
            mark, duration = hidden.get(players.INJURED), hidden.get(players.DURATION)
        if mark is None and duration is None:
            player_row.is_up_to_date &= (
                players.INJURED not in hidden and players.NEXT_SEASON not in hidden
            )
            return None
        clock = self._calendar.clock(player, player_row.team_id)
        try:
            injury = injuries.read_injury(mark, duration, clock)
        except ValueError:
            injury = self._ask_how_long(player_row, player, clock)
        player_row.is_up_to_date &= injury is None and (
            injuries.is_healthy_mark(mark) or is_blank(mark)
        )
        if injury is None:
            return None
        severity = injuries.severity_of(mark) or injuries.severity_of(hidden.get(players.INJURED))
        return replace(injury, severity=severity, next_season=hidden.get(players.NEXT_SEASON, 0))

    def _ask_how_long(
        self, player_row: PlayerRow, player: Player, clock: injuries.InjuryClock
    ) -> Injury | None:
        line, question = player_row.line, f"injury-{player_row.id}"
        typed = line.value(players.DURATION)
        unclear = "It is not said" if is_blank(typed) else f"{quote(typed)} does not tell"
        injury = self._diagnostics.ask(
            question,
            line.first_place(players.DURATION, players.INJURED),
            f"{unclear} how long {player.name} is out. How much longer?",
            injuries.EXAMPLES,
            lambda answer: injuries.read_duration(answer, clock),
        )
        player_row.is_up_to_date = False
        player_row.injury_in_question = question not in self._diagnostics.used
        # He is out for some time, and the league waits until it is told how long.
        return Injury(unit="days", left=1) if player_row.injury_in_question else injury
