"""A real season's statistics, whichever files they came from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from engine.imports.notes import Note
from engine.imports.teams import Club
from engine.model.players import Traits

# Figures by their usual abbreviations, with innings as "outs". One that is unknown is absent.
Line = Mapping[str, Fraction | int]

_RATES = ("OPS", "WHIP", "Fld%", "Rtot/yr")


def summed(lines: Sequence[Line], weight: str) -> Line:
    """Counts are added, and printed rates are averaged by the figure named `weight`."""
    total: dict[str, Fraction | int] = {}
    for line in lines:
        for name, figure in line.items():
            total[name] = total.get(name, 0) + figure
    for rate in total.keys() & _RATES:
        known = [(line[rate], line.get(weight) or 1) for line in lines if rate in line]
        total[rate] = Fraction(sum(x * share for x, share in known), sum(n for _, n in known))
    return total


def add(line: Line, *names: str) -> Fraction | int:
    return sum(line.get(name, 0) for name in names)


def trips(batting: Line) -> int:
    """Plate appearances."""
    return int(batting.get("PA") or add(batting, "AB", "BB", "HBP", "SH", "SF"))


@dataclass(slots=True, kw_only=True)
class Record:
    """What a player did, for one team or in a whole season."""

    batting: Line = field(default_factory=dict)
    pitching: Line = field(default_factory=dict)
    fielding: dict[str, Line] = field(default_factory=dict)  # by position
    games: dict[str, int] = field(default_factory=dict)  # by position, a key of FREE_MOVES

    @property
    def outs(self) -> int:
        return int(add(self.pitching, "outs"))

    @property
    def time(self) -> int:
        """Playing time, in which an out on the mound counts as a trip to the plate does."""
        return max(self.outs, trips(self.batting))

    @property
    def pitches(self) -> bool:
        return bool(self.pitching) and self.outs == self.time


def combined(records: Iterable[Record]) -> Record:
    records = list(records)
    if len(records) == 1:
        return records[0]
    games: Counter[str] = Counter()
    fielding = defaultdict(list)
    for record in records:
        games.update(record.games)
        for position, line in record.fielding.items():
            fielding[position].append(line)
    return Record(
        batting=summed([record.batting for record in records], "PA"),
        pitching=summed([record.pitching for record in records], "outs"),
        fielding={position: summed(lines, "G") for position, lines in fielding.items()},
        games=dict(games),
    )


@dataclass(slots=True, kw_only=True)
class Man:
    key: str  # his alone, where a name may be shared
    name: str
    age: int | None = None
    traits: Traits = field(default_factory=Traits)
    stints: dict[str, Record] = field(default_factory=dict)  # by the id of the team


@dataclass(frozen=True, slots=True, kw_only=True)
class Season:
    name: str
    year: int
    clubs: Sequence[Club]
    men: Sequence[Man]
    league_hr9: Fraction | None = None  # where these players are not the whole league
    notes: Sequence[Note] = ()
