"""Batting and pitching lines, for a game or, added up, for a season."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Self, TypeVar


def _ratio(numerator: float, denominator: int) -> float:
    return numerator / denominator if denominator else 0.0


@dataclass(slots=True)
class _StatLine:
    """A row of counts that can be added to another, column by column."""

    @abstractmethod
    def add(self, other: Self) -> None:
        """Add another line to this one. Naming each column is much quicker than a loop."""

    def __add__(self, other: Self) -> Self:
        return self.total((self, other))

    def __sub__(self, other: Self) -> Self:
        """Subtract, but never below 0, since a count may have been typed over."""
        pairs = zip(astuple(self), astuple(other), strict=True)
        return type(self)(*(max(count - less, 0) for count, less in pairs))

    @classmethod
    def total(cls, lines: Iterable[Self]) -> Self:
        """Return the sum of any number of lines."""
        total = cls()
        for line in lines:
            total.add(line)
        return total


@dataclass(slots=True)
class BattingLine(_StatLine):
    """A batter's counts, under a scorer's abbreviations, and the rates that they give."""

    g: int = 0
    pa: int = 0
    ab: int = 0
    r: int = 0
    h: int = 0
    doubles: int = 0
    triples: int = 0
    hr: int = 0
    rbi: int = 0
    bb: int = 0
    ibb: int = 0
    hbp: int = 0
    so: int = 0
    sb: int = 0
    cs: int = 0
    sh: int = 0
    sf: int = 0
    gidp: int = 0
    e: int = 0

    def add(self, other: Self) -> None:
        self.g += other.g
        self.pa += other.pa
        self.ab += other.ab
        self.r += other.r
        self.h += other.h
        self.doubles += other.doubles
        self.triples += other.triples
        self.hr += other.hr
        self.rbi += other.rbi
        self.bb += other.bb
        self.ibb += other.ibb
        self.hbp += other.hbp
        self.so += other.so
        self.sb += other.sb
        self.cs += other.cs
        self.sh += other.sh
        self.sf += other.sf
        self.gidp += other.gidp
        self.e += other.e

    @property
    def total_bases(self) -> int:
        return self.h + self.doubles + 2 * self.triples + 3 * self.hr

    @property
    def avg(self) -> float:
        return _ratio(self.h, self.ab)

    @property
    def obp(self) -> float:
        return _ratio(self.h + self.bb + self.hbp, self.ab + self.bb + self.hbp + self.sf)

    @property
    def slg(self) -> float:
        return _ratio(self.total_bases, self.ab)

    @property
    def ops(self) -> float:
        return self.obp + self.slg


@dataclass(slots=True)
class PitchingLine(_StatLine):
    """A pitcher's counts, under a scorer's abbreviations, and the rates that they give."""

    g: int = 0
    gs: int = 0
    w: int = 0
    losses: int = 0
    sv: int = 0
    cg: int = 0
    sho: int = 0
    outs: int = 0
    bf: int = 0
    h: int = 0
    doubles: int = 0
    triples: int = 0
    hr: int = 0
    r: int = 0
    er: int = 0
    bb: int = 0
    ibb: int = 0
    hbp: int = 0
    so: int = 0
    wp: int = 0
    bk: int = 0
    inherited: int = 0
    inherited_scored: int = 0

    def add(self, other: Self) -> None:
        self.g += other.g
        self.gs += other.gs
        self.w += other.w
        self.losses += other.losses
        self.sv += other.sv
        self.cg += other.cg
        self.sho += other.sho
        self.outs += other.outs
        self.bf += other.bf
        self.h += other.h
        self.doubles += other.doubles
        self.triples += other.triples
        self.hr += other.hr
        self.r += other.r
        self.er += other.er
        self.bb += other.bb
        self.ibb += other.ibb
        self.hbp += other.hbp
        self.so += other.so
        self.wp += other.wp
        self.bk += other.bk
        self.inherited += other.inherited
        self.inherited_scored += other.inherited_scored

    @property
    def era(self) -> float:
        return _ratio(27 * self.er, self.outs)

    @property
    def whip(self) -> float:
        return _ratio(3 * (self.h + self.bb), self.outs)


LineT = TypeVar("LineT", BattingLine, PitchingLine)
