"""A real season's statistics, whichever files they came from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from engine.imports.notes import ImportNote
from engine.imports.teams import SourceTeam
from engine.model.players import Traits

# Statistics by their usual abbreviations, with innings as "outs". One that is unknown is absent.
StatLine = Mapping[str, Fraction | int]

_RATES = ("OPS", "WHIP", "Fld%", "Rtot/yr")


def sum_lines(lines: Sequence[StatLine], weight: str) -> StatLine:
    """Add up the lines' counts, and average their printed rates by the statistic named `weight`."""
    total: dict[str, Fraction | int] = {}
    for line in lines:
        for name, value in line.items():
            total[name] = total.get(name, 0) + value
    for rate in total.keys() & _RATES:
        known = [(line[rate], line.get(weight) or 1) for line in lines if rate in line]
        weighted = sum(value * share for value, share in known)
        total[rate] = Fraction(weighted, sum(share for _, share in known))
    return total


def stat_total(line: StatLine, *names: str) -> Fraction | int:
    """Return the sum of these statistics, where one that is unknown counts as 0."""
    return sum(line.get(name, 0) for name in names)


def plate_appearances(batting: StatLine) -> int:
    """Return PA, as printed or worked out from its parts."""
    return int(batting.get("PA") or stat_total(batting, "AB", "BB", "HBP", "SH", "SF"))


@dataclass(slots=True, kw_only=True)
class PlayerStats:
    """What a player did, for one team or in a whole season."""

    batting: StatLine = field(default_factory=dict)
    pitching: StatLine = field(default_factory=dict)
    fielding: dict[str, StatLine] = field(default_factory=dict)  # by position
    games: dict[str, int] = field(default_factory=dict)  # by position, a key of FREE_MOVES

    @property
    def outs(self) -> int:
        return int(stat_total(self.pitching, "outs"))

    @property
    def playing_time(self) -> int:
        """The greater of his outs on the mound and his plate appearances."""
        return max(self.outs, plate_appearances(self.batting))

    @property
    def is_pitcher(self) -> bool:
        return bool(self.pitching) and self.outs == self.playing_time


def combine_stats(all_stats: Iterable[PlayerStats]) -> PlayerStats:
    """Add up several stints, or parts of one."""
    all_stats = list(all_stats)
    if len(all_stats) == 1:
        return all_stats[0]
    games: Counter[str] = Counter()
    fielding = defaultdict(list)
    for stats in all_stats:
        games.update(stats.games)
        for position, line in stats.fielding.items():
            fielding[position].append(line)
    return PlayerStats(
        batting=sum_lines([stats.batting for stats in all_stats], "PA"),
        pitching=sum_lines([stats.pitching for stats in all_stats], "outs"),
        fielding={position: sum_lines(lines, "G") for position, lines in fielding.items()},
        games=dict(games),
    )


@dataclass(slots=True, kw_only=True)
class RealPlayer:
    """A player in a real season, with his statistics for each team that he played for."""

    key: str  # his alone, where a name may be shared
    name: str
    age: int | None = None
    traits: Traits = field(default_factory=Traits)
    stints: dict[str, PlayerStats] = field(default_factory=dict)  # by the id of the team


@dataclass(frozen=True, slots=True, kw_only=True)
class RealSeason:
    """The teams and players of a real season."""

    name: str
    year: int
    teams: Sequence[SourceTeam]
    players: Sequence[RealPlayer]
    league_hr9: Fraction | None = None  # where these players are not the whole league
    notes: Sequence[ImportNote] = ()
