"""What every event has, and the records of players and ratings that events are made of."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from engine.dice import Roll
from engine.model.grades import Archetype, Grade, HrControl
from engine.model.players import Attribute, Pitcher, Player, Prospect
from engine.rules import Rules
from engine.rules.player_value import WORTH_PER_GRADE, player_worth


class PlayerSnapshot(NamedTuple):
    """A player or prospect as he was at the time of an event."""

    id: str
    name: str
    age: int
    position: str
    worth: float  # on the scale of grades, 1 to 7; a prospect's goes by his potential
    grades: tuple[tuple[Attribute, Grade], ...] = ()
    archetype: Archetype | None = None
    hr_control: HrControl | None = None
    stamina: int | None = None
    potential: int | None = None  # prospects only
    former_team: str | None = None


def snapshot_player(player: Player | Prospect, rules: Rules) -> PlayerSnapshot:
    archetype = control = stamina = potential = former_team = None
    grades: tuple[tuple[Attribute, Grade], ...] = ()
    if isinstance(player, Prospect):
        archetype, potential = player.archetype, player.potential
        worth = float(rules.rookies.ceiling[potential])
    else:
        worth, former_team = player_worth(player, rules) / WORTH_PER_GRADE, player.former_team
        if isinstance(player, Pitcher):
            grades = tuple(player.grades.items())
            control, stamina = player.hr_control, player.stamina
        else:
            grades, archetype = tuple(sorted(player.grades.items())), player.archetype
    fields = (
        player.id, player.name, player.age, player.position, worth,
        grades, archetype, control, stamina, potential, former_team,
    )  # fmt: skip
    return tuple.__new__(PlayerSnapshot, fields)  # `PlayerSnapshot(*fields)`, at half the cost


class RatingChange(NamedTuple):
    """A change in a player's rating, or in its ceiling. Levels print as the handbook's words."""

    rating: str
    before: int
    after: int
    ceiling: bool = False


class QualityChange(NamedTuple):
    """A change in one of a team's qualities. `quality` is a field of `Qualities`."""

    team: str
    quality: str
    before: int
    after: int


@dataclass(slots=True, kw_only=True)
class Event:
    """Something that happened in a league. `StepContext.report` fills in the day and rolls."""

    kind: ClassVar[str]

    team: str | None = None  # a team's id, or None for the league and its free agents
    day: int = 0  # the last league day that was over
    rolls: tuple[Roll, ...] = ()
    shifts: tuple[QualityChange, ...] = ()  # what it did to teams' qualities


@dataclass(slots=True, kw_only=True)
class PlayerEvent(Event):
    """An event about one player or prospect."""

    player: PlayerSnapshot


@dataclass(slots=True, kw_only=True)
class PrivateEvent(Event):
    """An event that makes no news and is in no journal. At most its GMs are told of it."""


def public_events(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, PrivateEvent)]
