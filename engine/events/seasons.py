"""Events that mark a league's year, from its new teams to its champion and honors."""

from dataclasses import dataclass, field

from engine.events.base import Event, PlayerEvent
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import Statistics
from engine.model.teams import SeasonFinish, WinLossRecord
from engine.model.totals import Award, AwardBasis, HallOfFameCandidate


@dataclass(slots=True, kw_only=True)
class FlashyDefense(Event):
    """A team's defense is Flashy this season (3.3)."""

    kind = "flashy"


@dataclass(slots=True, kw_only=True)
class RegularSeasonEnded(Event):
    """The last game of the schedule has been played, which settles the seeds."""

    kind = "season_ended"
    seeds: tuple[str, ...]


@dataclass(slots=True, kw_only=True)
class PlayoffsSeeded(Event):
    """The playoff teams were seeded."""

    kind = "playoff_field"
    seeds: tuple[str, ...]


@dataclass(slots=True, kw_only=True)
class SeriesWon(Event):
    """A team won a playoff series."""

    kind = "series"
    loser: str
    wins: int
    losses: int
    round: int
    rounds: int


@dataclass(slots=True, kw_only=True)
class Champion(Event):
    """A team won the title."""

    kind = "champion"
    runner_up: str | None
    last_title: int | None  # the one before this, if it is on record


@dataclass(slots=True, kw_only=True)
class SeasonClosed(Event):
    """The season is over. It is the cue to archive it, while the league still holds all of it."""

    kind = "season_closed"
    year: int
    finishes: dict[str, SeasonFinish]
    stats: Statistics = field(default_factory=Statistics)  # empty under Instant Results
    playoff_stats: Statistics = field(default_factory=Statistics)


@dataclass(slots=True, kw_only=True)
class AwardWon(PlayerEvent):
    """A player won one of the season's awards."""

    kind = "award"
    award: Award
    basis: AwardBasis
    line: BattingLine | PitchingLine | None  # his season, where it was judged on that
    earlier: int  # awards of any kind, in other years


@dataclass(slots=True, kw_only=True)
class ManagerHonored(Event):
    """A manager was named Manager of the Year."""

    kind = "manager_award"
    manager: str
    record: WinLossRecord
    before: WinLossRecord | None  # the team's, last season


@dataclass(slots=True, kw_only=True)
class Inducted(Event):
    """A player entered the Hall of Fame. `team` is his last."""

    kind = "induction"
    candidate: HallOfFameCandidate = field(metadata={"json_key": "man"})


@dataclass(slots=True, kw_only=True)
class TeamJoined(Event):
    """An expansion team joined the league."""

    kind = "expansion"


@dataclass(slots=True, kw_only=True)
class NewYear(Event):
    """The league moved on to a new year."""

    kind = "new_year"
    year: int
