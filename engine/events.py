"""What happened, as facts. `team` is a team's id, or None for the league and its free agents."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from engine.dice import Roll
from engine.model.box_scores import Box
from engine.model.decisions import Trade
from engine.model.grades import Archetype, Grade, HrControl
from engine.model.league import Game
from engine.model.play_kinds import Kind
from engine.model.players import Attribute, Pitcher, Player, Prospect, Severity
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import Statistics
from engine.model.teams import Finish, Record
from engine.model.totals import Award, Basis, Candidate
from engine.rules import Rules
from engine.rules.player_value import GRADE, worth


class Who(NamedTuple):
    """A player as he was at the time."""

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


def who(man: Player | Prospect, rules: Rules) -> Who:
    facts = man.id, man.name, man.age, man.position
    if isinstance(man, Prospect):
        promise = float(rules.rookies.ceiling[man.potential])
        return Who(*facts, promise, archetype=man.archetype, potential=man.potential)
    value, grades = worth(man, rules) / GRADE, tuple(sorted(man.grades.items()))
    if isinstance(man, Pitcher):
        return Who(*facts, value, grades, None, man.hr_control, man.stamina, None, man.former_team)
    return Who(*facts, value, grades, man.archetype, former_team=man.former_team)


class Change(NamedTuple):
    """A player's rating, or its ceiling, moved. Levels print as the handbook's words."""

    rating: str
    before: int
    after: int
    ceiling: bool = False


class Shift(NamedTuple):
    """A team's quality moved. `quality` is a field of Qualities."""

    team: str
    quality: str
    before: int
    after: int


class Hurt(NamedTuple):
    severity: Severity
    unit: Literal["days", "starts", "season"]
    length: int = 0
    career_ending: bool = False
    next_season: int = 0  # games
    limb: str | None = None  # rolled only where there may be lasting harm
    harm: tuple[Change, ...] = ()


@dataclass(slots=True, kw_only=True)
class Event:
    kind: ClassVar[str]

    team: str | None = None
    day: int = 0  # the last league day that was over
    rolls: tuple[Roll, ...] = ()
    shifts: tuple[Shift, ...] = ()


@dataclass(slots=True, kw_only=True)
class PlayerEvent(Event):
    player: Who


@dataclass(slots=True, kw_only=True)
class NewProspect(PlayerEvent):
    kind = "new_prospect"


@dataclass(slots=True, kw_only=True)
class ProspectDropped(PlayerEvent):
    kind = "prospect_dropped"


@dataclass(slots=True, kw_only=True)
class ProspectDeveloped(PlayerEvent):
    kind = "prospect_developed"
    story: str
    before: int  # his potential; `player` has the new one


@dataclass(slots=True, kw_only=True)
class CallUp(PlayerEvent):
    kind = "call_up"
    slot: str
    potential: int
    salary: float
    replaces: Who | None = None


@dataclass(slots=True, kw_only=True)
class PositionChange(PlayerEvent):
    kind = "position_change"
    before: str
    slot: str


@dataclass(slots=True, kw_only=True)
class Release(PlayerEvent):
    kind = "release"
    reason: Literal["roster", "cap"]


@dataclass(slots=True, kw_only=True)
class Storyline(PlayerEvent):
    """With neither changes nor an injury, its result could not be applied."""

    kind = "storyline"
    slot: str
    story: str
    changes: tuple[Change, ...] = ()
    hurt: Hurt | None = None


@dataclass(slots=True, kw_only=True)
class NewFreeAgent(PlayerEvent):
    kind = "new_free_agent"


@dataclass(slots=True, kw_only=True)
class Signing(PlayerEvent):
    kind = "signing"
    slot: str
    salary: float
    years: int
    rivals: tuple[str, ...] = ()  # the teams that were outbid
    replaces: Who | None = None  # None where the slot was vacant


@dataclass(slots=True, kw_only=True)
class Injured(PlayerEvent):
    kind = "injury"
    slot: str
    hurt: Hurt


@dataclass(slots=True, kw_only=True)
class Returned(PlayerEvent):
    kind = "return"


@dataclass(slots=True, kw_only=True)
class Traded(Event):
    kind = "trade"
    partner: str
    gives: Who
    gets: Who
    talks: str  # their dice, which may have been rolled in an earlier run


@dataclass(slots=True, kw_only=True)
class TradeOff(Event):
    kind = "trade_off"
    trade: Trade
    reason: Literal["refused", "rejected", "gone", "injured", "cap", "deadline"]


@dataclass(slots=True, kw_only=True)
class Flashy(Event):
    kind = "flashy"


@dataclass(slots=True, kw_only=True)
class GamesPlayed(Event):
    """The games that the league passed in one step, typed scores included."""

    kind = "games"
    games: tuple[Game, ...]
    boxes: tuple[Box, ...] = field(default=(), repr=False)  # of the play-by-play games


def boxes_in(events: Iterable[Event]) -> list[Box]:
    return [box for event in events if isinstance(event, GamesPlayed) for box in event.boxes]


@dataclass(slots=True, kw_only=True)
class NoHitter(Event):
    kind = "no_hitter"
    game: Game
    pitchers: tuple[str, ...]  # their names
    line: PitchingLine  # of them all
    perfect: bool


@dataclass(slots=True, kw_only=True)
class WalkOff(Event):
    kind = "walk_off"
    game: Game
    hero: str  # the name of the player at bat
    play: Kind
    rbi: int
    inning: int


@dataclass(slots=True, kw_only=True)
class BigGame(Event):
    kind = "big_game"
    game: Game
    hero: str
    feat: Literal["cycle", "homers", "strikeouts"]
    count: int  # of hits, home runs or strikeouts


@dataclass(slots=True, kw_only=True)
class Milestone(PlayerEvent):
    """His regular season, or his career, has reached a round number."""

    kind = "milestone"
    game: Game
    column: str  # of his batting or pitching line
    total: int
    career: bool = False


@dataclass(slots=True, kw_only=True)
class FieldSet(Event):
    kind = "playoff_field"
    seeds: tuple[str, ...]


@dataclass(slots=True, kw_only=True)
class SeriesWon(Event):
    kind = "series"
    loser: str
    wins: int
    losses: int
    round: int
    rounds: int


@dataclass(slots=True, kw_only=True)
class Champion(Event):
    kind = "champion"
    runner_up: str | None
    last_title: int | None  # the one before this, if it is on record


@dataclass(slots=True, kw_only=True)
class SeasonClosed(Event):
    """The cue to archive the season: the league still holds all of it."""

    kind = "season_closed"
    year: int
    finishes: dict[str, Finish]
    stats: Statistics = field(default_factory=Statistics)  # empty under Instant Results
    playoff_stats: Statistics = field(default_factory=Statistics)


@dataclass(slots=True, kw_only=True)
class AwardWon(PlayerEvent):
    kind = "award"
    award: Award
    basis: Basis
    line: BattingLine | PitchingLine | None  # his season, where it was judged on that
    earlier: int  # awards of any kind, in other years


@dataclass(slots=True, kw_only=True)
class ManagerHonoured(Event):
    kind = "manager_award"
    manager: str
    record: Record
    before: Record | None  # the team's, last season


@dataclass(slots=True, kw_only=True)
class Inducted(Event):
    """Into the Hall of Fame. `team` is his last."""

    kind = "induction"
    man: Candidate


@dataclass(slots=True, kw_only=True)
class ManagerFired(Event):
    kind = "manager_fired"
    manager: str
    story: str
    evaluation: str
    since: int | None  # his first season, if it is on record
    earlier_firings: tuple[int, ...]


@dataclass(slots=True, kw_only=True)
class ManagerHired(Event):
    kind = "manager_hired"
    manager: str
    story: str


@dataclass(slots=True, kw_only=True)
class GmFlagged(Event):
    kind = "gm_flagged"
    gm: str
    firings: tuple[int, ...]


@dataclass(slots=True, kw_only=True)
class ReSigned(PlayerEvent):
    kind = "re_signing"
    salary: float
    years: int
    raised: bool


@dataclass(slots=True, kw_only=True)
class ContractEnded(PlayerEvent):
    kind = "contract_ended"
    reason: Literal["no offer", "cap", "declined"]


@dataclass(slots=True, kw_only=True)
class Retired(PlayerEvent):
    kind = "retirement"
    hof_path: bool
    through_injury: bool = False


@dataclass(slots=True, kw_only=True)
class WentUnsigned(PlayerEvent):
    kind = "unsigned"


@dataclass(slots=True, kw_only=True)
class HofPathChanged(PlayerEvent):
    kind = "hof_path"
    on_path: bool


@dataclass(slots=True, kw_only=True)
class Developed(PlayerEvent):
    kind = "development"
    changes: tuple[Change, ...]


@dataclass(slots=True, kw_only=True)
class Breakthrough(Developed):
    """A winter's development that raised a ceiling."""

    kind = "breakthrough"


@dataclass(slots=True, kw_only=True)
class NewYear(Event):
    kind = "new_year"
    year: int
