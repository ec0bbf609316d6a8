"""A league as plain facts about each player, team and game, by ids that no edit disturbs."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from engine.model.league import Game, League
from engine.model.players import Hitter, Pitcher, Prospect
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import StatCredit
from engine.model.teams import Team
from sheets.fields.field import nest_arguments
from sheets.saved_progress import SavedProgress, copy_shared_fields
from sheets.writer.placement import list_places

SubjectFacts = dict[str, Any]  # as JSON holds them, by the name of the `Field` if there is one
LeagueFacts = dict[str, SubjectFacts]  # by a key such as "player ruiz-4e7"

KIND = "kind"  # the name of the subject's class. Without it there is no such subject
PLACE = "place"  # a player's team's id, and his slot or list
PLAYER, TEAM, LEAGUE = "player", "team", "league"
SCHEDULES = ("schedule", "playoffs")
STATISTICS = ("stats", "playoff_stats")

_IN_PARTS = ("grades", "ceilings", "potentials", "traits", "gm")  # each part is a fact of its own
_JSON_TYPES = frozenset({str, int, float, bool, type(None)})
_PLAYER_LISTS = ("roster", "injured_list", "bench", "prospects")
_CLASSES: dict[str, type] = {
    each.__name__: each
    for each in (Pitcher, Hitter, Prospect, Team, Game, BattingLine, PitchingLine, StatCredit)
}


class FactChange(NamedTuple):
    """The facts of one subject that differ between two leagues. One that it lacked is left out."""

    before: SubjectFacts
    after: SubjectFacts

    @property
    def names(self) -> set[str]:
        return self.before.keys() | self.after.keys()

    def then(self, later: "FactChange") -> "FactChange":
        """Return this change and a later one, as one."""
        return _difference(
            without(later.before, self.names) | self.before,
            without(self.after, later.names) | later.after,
        )


class _Subject(NamedTuple):
    value: Any
    place: tuple[str, str] | None = None


def player_key(player_id: str) -> str:
    return f"{PLAYER} {player_id}"


def team_key(team_id: str) -> str:
    return f"{TEAM} {team_id}"


def games_by_key(league: League) -> Iterator[tuple[str, Game]]:
    """Yield each game with a key that counts its teams' meetings, and so outlasts a new date."""
    meetings: Counter[str] = Counter()
    for part in SCHEDULES:
        for game in getattr(league, part):
            pairing = f"{part} {league.year} {game.away} {game.home}"
            meetings[pairing] += 1
            yield f"{pairing} {meetings[pairing]}", game


def without(facts: SubjectFacts, names: set[str]) -> SubjectFacts:
    return {name: fact for name, fact in facts.items() if name not in names}


def facts_of(league: League) -> LeagueFacts:
    """Return all that a league holds besides its saved progress and its settings."""
    return {key: _facts(subject) for key, subject in _subjects(league)}


def changes_between(before: League, after: League) -> dict[str, FactChange]:
    """Return the facts that differ, by subject."""
    old, new = dict(_subjects(before)), dict(_subjects(after))
    return {
        key: _difference(_facts(old.get(key)), _facts(new.get(key)))
        for key in old | new
        if old.get(key) != new.get(key)
    }


def _difference(before: SubjectFacts, after: SubjectFacts) -> FactChange:
    same = {name for name in before.keys() & after.keys() if before[name] == after[name]}
    return FactChange(without(before, same), without(after, same))


def _subjects(league: League) -> Iterator[tuple[str, _Subject]]:
    yield LEAGUE, _Subject(league.name)
    for team in league.teams.values():
        emptied = replace(team, roster={}, injured_list=[], bench=[], prospects=[])
        yield team_key(team.id), _Subject(emptied)
    for each in list_places(league):
        place = each.team_id, each.slot or each.group
        yield player_key(each.player.id), _Subject(each.player, place)
    yield from ((key, _Subject(game)) for key, game in games_by_key(league))
    for part in STATISTICS:
        for table, lines in _attributes(getattr(league, part)).items():
            yield from ((f"{part} {table} {key}", _Subject(line)) for key, line in lines.items())


def _facts(subject: _Subject | None) -> SubjectFacts:
    if subject is None:
        return {}
    if isinstance(subject.value, str):
        return {KIND: LEAGUE, "name": subject.value}
    facts: SubjectFacts = {KIND: type(subject.value).__name__}
    for name, value in _attributes(subject.value).items():
        if name in _IN_PARTS:
            facts |= {f"{name}.{part}": fact for part, fact in _as_json(value).items()}
        elif name not in _PLAYER_LISTS:
            facts[name] = _as_json(value)
    return facts | {PLACE: list(subject.place)} if subject.place else facts


def _attributes(value: Any) -> dict[str, Any]:
    """Return the fields of a dataclass or a named tuple."""
    names = getattr(value, "_fields", None) or value.__dataclass_fields__
    return {name: getattr(value, name) for name in names}


def _as_json(value: Any) -> Any:
    """Return a value as JSON will give it back, with grades as the words that people know."""
    if type(value) in _JSON_TYPES:
        return value
    if isinstance(value, Enum):
        return str(value)
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, tuple | list):
        return [_as_json(each) for each in value]
    parts = value if isinstance(value, dict) else _attributes(value)
    return {name: _as_json(part) for name, part in parts.items()}


def league_from(facts: Mapping[str, SubjectFacts], progress: SavedProgress) -> League:
    """Return the league that has these facts and this progress. Its settings are the defaults."""
    league = League(**copy_shared_fields(progress) | {"name": facts[LEAGUE]["name"]})
    teams_first = sorted(facts, key=lambda key: not key.startswith(TEAM))
    for key in (key for key in teams_first if key != LEAGUE):
        part, name = key.split(" ", 1)
        arguments = nest_arguments(without(facts[key], {KIND, PLACE}))
        value = _adapter(facts[key][KIND]).validate_python(arguments)
        if part == TEAM:
            league.teams[name] = value
        elif part == PLAYER:
            _place(league, value, *facts[key][PLACE])
        elif part in SCHEDULES:
            getattr(league, part).append(value)
        else:
            table, player_id = name.split(" ", 1)
            getattr(getattr(league, part), table)[player_id] = value
    for part in SCHEDULES:
        getattr(league, part).sort(key=lambda game: game.day)
    return league


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_CLASSES[kind])


def _place(league: League, player: Any, team_id: str, where: str) -> None:
    if not team_id:
        league.free_agents.append(player)
    elif where == "Prospect":
        league.teams[team_id].prospects.append(player)
    elif where == "Bench":
        league.teams[team_id].bench.append(player)
    elif where == "Injured list":
        league.teams[team_id].injured_list.append(player)
    else:
        league.teams[team_id].roster[where] = player
