"""The wins that a player or prospect can be expected to add, this season and in later ones.

They follow from the odds of the handbook's own tables, and no dice are rolled.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import prod
from statistics import fmean
from typing import NamedTuple, TypeVar

from engine.model.grades import Archetype, Grade, HrControl
from engine.model.players import Attribute, Pitcher, Player, Prospect, Rating
from engine.model.positions import DH, FIELDERS, PITCHER_ROLES, RELIEVERS, STARTERS
from engine.rules import Rules
from engine.rules.ceilings import best_primary_grade
from engine.rules.lineups import replacement_player
from engine.rules.schema import Role
from engine.tables import D66, D66_ROLLS, ByAge

T = TypeVar("T")

ROLES: dict[str, Role] = {  # by slot
    **dict.fromkeys(STARTERS, "SP"),
    **dict.fromkeys(RELIEVERS, "RP"),
    "CL": "CL",
    **dict.fromkeys(FIELDERS, "fielder"),
    DH: "DH",
}


_PITCHER_ROLES: tuple[Role, ...] = ("SP", "RP", "CL")
_HITTER_ROLES: tuple[Role, ...] = ("fielder", "DH")
# Where a projection has each role's wins now. Its wins later come next.
ROLE_INDEX = {
    role: 2 * number
    for roles in (_PITCHER_ROLES, _HITTER_ROLES)
    for number, role in enumerate(roles)
}
SLOT_INDEX = {slot: ROLE_INDEX[role] for slot, role in ROLES.items()}
_MOST_REMEMBERED = 3000  # projections

_Levels = dict[Rating, float]


@dataclass(slots=True, eq=False)
class Projection:
    """What a player of one position adds in each role that his kind of player can fill.

    It is in wins a season: now, above the replacement player (7.0), and later, above the player
    whom a team could find. Players who are alike share one, so it must not be changed.
    """

    position: str
    is_pitcher: bool
    wins: Sequence[float]  # see ROLE_INDEX; an array, since GMs read thousands of them a year


class _RoleTerms(NamedTuple):
    """What a player is measured by in one role."""

    weights: tuple[tuple[Rating, float], ...]  # the wins that a level of each rating adds
    replacement: float  # the wins of the replacement player
    standard: float  # and of the player whom a team could find later
    youth: float


class Calendar(NamedTuple):
    """How far the year has gone toward the next season."""

    is_season_over: bool = False  # until players have developed, "now" is the season to come
    has_aged: bool = False  # ages and contracts are already next season's


class Projector:
    """Projects players from one time of year, allowing for development, retirement and contracts.

    Most players are the same from step to step, so it remembers each projection by the facts that
    it depends on.
    """

    def __init__(self, rules: Rules, calendar: Calendar) -> None:
        self._rules, self._prime = rules, rules.valuation.prime
        self._aged, self._skipped = int(calendar.has_aged), int(calendar.is_season_over)
        self._pitcher_roles = [_role_terms(role, rules) for role in _PITCHER_ROLES]
        self._hitter_roles = [_role_terms(role, rules) for role in _HITTER_ROLES]
        self._tables = {each: _development_tables(each, rules) for each in (None, *Archetype)}
        self._known: dict[object, Projection] = {}

    def project(self, player: Player) -> Projection:
        """Return what he adds as he is now."""
        facts: object
        if isinstance(player, Pitcher):
            facts = (
                player.position, player.age, player.years, player.hr_control, player.stamina,
                player.grades["grade"], player.ceilings["grade"],
            )  # fmt: skip
        else:
            grades, ceilings = player.grades, player.ceilings
            facts = (
                player.position, player.age, player.years, player.archetype,
                grades["hitting"], grades["power"], grades["defense"], grades["clutch"],
                ceilings["hitting"], ceilings["power"], ceilings["defense"],
            )  # fmt: skip
        if (projection := self._known.get(facts)) is None:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            projection = self._known[facts] = self._work_out(player)
        return projection

    def _work_out(self, player: Player) -> Projection:
        rules, skipped, is_pitcher = self._rules, self._skipped, isinstance(player, Pitcher)
        age, best = player.age - self._aged, best_primary_grade(player, rules)
        years = player.years + self._aged or shortest_contract(player, rules)
        plays_now, plays_later = _chances_of_playing(rules, is_pitcher, best, age, years, skipped)
        now, later = self._expected_levels(player, age)
        years_to_prime = self._prime - age - skipped
        wins: list[float] = []
        roles = self._pitcher_roles if is_pitcher else self._hitter_roles
        for weights, replacement, standard, youth in roles:
            wins_now = wins_later = 0.0
            for rating, weight in weights:
                wins_now += weight * now[rating]
                wins_later += weight * later[rating]
            wins_later = plays_later * (wins_later - standard) if wins_later > standard else 0.0
            wins += plays_now * (wins_now - replacement), wins_later + years_to_prime * youth
        return Projection(player.position, is_pitcher, array("d", wins))

    def _expected_levels(self, player: Player, age: int) -> tuple[_Levels, _Levels]:
        """Return his ratings now and later."""
        now = _levels(player)
        later, grades, ceilings = now.copy(), player.grades, player.ceilings
        for name, table in self._tables[None if isinstance(player, Pitcher) else player.archetype]:
            now[name], later[name] = _outlook(
                self._rules, table, grades[name], ceilings[name], age, self._skipped
            )
        return now, later


projector = lru_cache(maxsize=8)(Projector)


def shortest_contract(player: Player, rules: Rules) -> int:
    """Return the fewest years that a new contract can bring (6.3), which a GM can count on."""
    tier = rules.contracts.tier[best_primary_grade(player, rules, for_contract=True)]
    return min(rules.contracts.years[tier].results)


def _levels(player: Player) -> _Levels:
    """Return each of his ratings as a number."""
    levels: _Levels = dict(player.grades.items())
    if isinstance(player, Pitcher):
        levels["hr_control"], levels["stamina"] = player.hr_control, player.stamina or 0
    return levels


def _development_tables(
    archetype: Archetype | None, rules: Rules
) -> list[tuple[Attribute, ByAge[D66[int]]]]:
    """Return the main grades of an archetype, or of a pitcher, each with its table.

    Lesser ratings are taken as steady.
    """
    tables = rules.development
    if archetype is None:
        return [("grade", tables.grade)]
    return [
        (each, tables.primary if each in tables.primaries[archetype] else tables.secondary)
        for each in ("hitting", "power", "defense")
    ]


@lru_cache(maxsize=8192)
def _outlook(
    rules: Rules, table: ByAge[D66[int]], grade: Grade, ceiling: Grade, age: int, skipped: int
) -> tuple[float, float]:
    """Return a grade's expected level now and later, once `skipped` seasons have passed."""
    seasons = skipped + 1 + len(rules.valuation.later_seasons)
    return _now_and_later(_expected_grades(table, grade, ceiling, age, seasons)[skipped:], rules)


def _now_and_later(by_season: Sequence[float], rules: Rules) -> tuple[float, float]:
    """Return the first season's figure, and the weighted average of the later ones."""
    return by_season[0], fmean(by_season[1:], rules.valuation.later_seasons)


@lru_cache(maxsize=16384)
def _expected_grades(
    table: ByAge[D66[int]], grade: Grade, ceiling: Grade, age: int, seasons: int
) -> tuple[float, ...]:
    """Return a grade's expected level in this season and the following ones (10.1.2.2)."""
    if seasons == 1:
        return (grade,)
    later, highest = [0.0] * (seasons - 1), max(grade, ceiling)
    for steps, odds in _odds(table[age + 1]).items():
        moved = min(grade.moved_by(steps), highest)
        for season, level in enumerate(
            _expected_grades(table, moved, ceiling, age + 1, seasons - 1)
        ):
            later[season] += odds * level
    return grade, *later


@lru_cache(maxsize=4096)
def _chances_of_playing(
    rules: Rules, is_pitcher: bool, best: Grade, age: int, years: int, skipped: int
) -> tuple[float, float]:
    """Return the chance, now and later, that he has neither retired nor left."""
    chances = [1.0]
    for season in range(1, skipped + 1 + len(rules.valuation.later_seasons)):
        row = rules.retirement.chance(age + season, best, is_pitcher=is_pitcher, is_weak=False)
        plays_on = 1 - len(row or ()) / len(D66_ROLLS) if age + season < rules.retirement.age else 0
        stays = rules.valuation.re_signs if season == years else 1
        chances.append(chances[-1] * plays_on * stays)
    return _now_and_later(chances[skipped:], rules)


def _role_terms(role: Role, rules: Rules) -> _RoleTerms:
    player = replacement_player(next(slot for slot in ROLES if ROLES[slot] == role), rules)
    replacement = _levels(player)
    standard = replacement | dict.fromkeys(player.grades, rules.valuation.later_standard)
    standard["hr_control"] = HrControl.NEUTRAL
    weights, youth = tuple(rules.valuation.wins[role].items()), rules.valuation.youth[role]
    least, usual = (
        sum(wins * each[rating] for rating, wins in weights) for each in (replacement, standard)
    )
    return _RoleTerms(weights, least, usual, youth)


def project_prospect(prospect: Prospect, rules: Rules) -> float:
    """Return what he adds later, beyond the new prospect who would take his place."""
    return _prospect_wins(rules, prospect.position, prospect.archetype, prospect.potential)


@lru_cache(maxsize=1024)
def _prospect_wins(rules: Rules, position: str, kind: Archetype | None, potential: int) -> float:
    is_pitcher = position in PITCHER_ROLES
    role: Role = ROLES.get(position) or ROLES.get(f"{position}1", "fielder")
    archetype = None if is_pitcher else kind or Archetype.JOURNEYMAN
    upside = _rookie_upside(rules, role, archetype, potential)
    return max(upside - _fresh_upside(rules, is_pitcher), rules.valuation.prospects.least)


@lru_cache(maxsize=16)
def _fresh_upside(rules: Rules, is_pitcher: bool) -> float:
    """Return the upside of an ordinary new prospect of one kind (4.5)."""
    tables, potential = rules.prospects, rules.valuation.prospects.fresh
    if is_pitcher:
        roles: list[Role] = list(tables.role.results)
        return fmean(_rookie_upside(rules, role, None, potential) for role in roles)
    archetypes = [kind for at in tables.group.results for kind in tables.archetype[at].results]
    return fmean(_rookie_upside(rules, "fielder", each, potential) for each in archetypes)


@lru_cache(maxsize=1024)
def _rookie_upside(rules: Rules, role: Role, archetype: Archetype | None, potential: int) -> float:
    """Return the wins that a rookie's grades (4.8) are expected to add above the later standard.

    One who falls short of it adds nothing, since the team would find someone else.
    """
    tables, terms = rules.rookies, rules.valuation
    columns: dict[Rating, D66[Grade]] = {"grade": tables.grade[potential]}
    if archetype:
        columns = {
            "hitting": tables.hitting[archetype][potential],
            "power": tables.power[archetype][potential],
            "defense": tables.defense[archetype][potential],
        }
    outcomes = [
        [
            (terms.wins[role].get(rating, 0) * (grade - terms.later_standard), odds)
            for grade, odds in _odds(column).items()
        ]
        for rating, column in columns.items()
    ]
    return sum(
        max(sum(wins for wins, _ in rookie), 0) * prod(odds for _, odds in rookie)
        for rookie in product(*outcomes)
    )


@lru_cache(maxsize=256)
def _odds(table: D66[T]) -> dict[T, float]:
    return {result: count / len(D66_ROLLS) for result, count in Counter(table.results).items()}
