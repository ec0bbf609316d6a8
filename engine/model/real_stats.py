"""What an imported player and his league really did, from which play-by-play cards are made.

A count is None where the source does not give it, as with strikeouts in some early seasons.
"""

from typing import NamedTuple

from engine.model.grades import Grade, HrControl

_CAUGHT_PER_STEAL = 0.8  # where nobody counted, as in the first seasons in which they did
# A smaller sample counts as this, so that one steal or bunt does not make a habit.
_FEWEST_TIMES_ON_FIRST, _FEWEST_TRIPS = 20, 60


class RealBatting(NamedTuple):
    """A real season at the plate, of one player or of many."""

    g: int = 0
    pa: int = 0
    ab: int = 0
    h: int | None = None
    doubles: int | None = None
    triples: int | None = None
    hr: int | None = None
    bb: int | None = None
    hbp: int | None = None
    so: int | None = None
    sb: int | None = None
    cs: int | None = None
    sh: int | None = None
    sf: int | None = None
    r: int | None = None
    rbi: int | None = None

    @property
    def swings(self) -> int:
        """The plate appearances that were not sacrifice bunts."""
        return max(self.pa - (self.sh or 0), 0)

    @property
    def steal_tries(self) -> float | None:
        """The tries to steal for each time on first base, if steals are on record."""
        if self.sb is None or self.h is None:
            return None
        extra_bases = (self.doubles or 0) + (self.triples or 0) + (self.hr or 0)
        on_first = self.h - extra_bases + (self.bb or 0) + (self.hbp or 0)
        return (self.sb + self.caught) / max(on_first, _FEWEST_TIMES_ON_FIRST)

    @property
    def caught(self) -> float:
        """The times caught stealing, which are estimated if they are not on record."""
        return (self.sb or 0) * _CAUGHT_PER_STEAL if self.cs is None else self.cs

    @property
    def bunts(self) -> float | None:
        """The share of plate appearances that were sacrifice bunts, if those are on record."""
        return None if self.sh is None else self.sh / max(self.pa, _FEWEST_TRIPS)


class RealPitching(NamedTuple):
    """A real season on the mound. Batters faced are estimated if they are not on record."""

    g: int = 0
    gs: int = 0
    cg: int = 0
    sv: int = 0
    outs: int = 0
    bf: int = 0
    h: int | None = None
    hr: int | None = None
    bb: int | None = None
    hbp: int | None = None
    so: int | None = None
    er: int | None = None
    w: int | None = None
    sho: int | None = None


class GradesOnImport(NamedTuple):
    """The grades that a player's record gave him. His card moves as his grades leave these."""

    hitting: Grade = Grade.F
    power: Grade = Grade.F
    defense: Grade = Grade.B
    grade: Grade = Grade.F
    hr_control: HrControl = HrControl.NEUTRAL


class RealStats(NamedTuple):
    """One player's real season, with all his teams together."""

    league: str = ""  # a key of `League.baselines`, such as "1975 AL"; empty if it is not known
    batting: RealBatting | None = None
    pitching: RealPitching | None = None
    positions: tuple[tuple[str, int], ...] = ()  # his games at each, the most first; none as P
    grades: GradesOnImport = GradesOnImport()
    fielding: Grade = Grade.B  # against others of his time at his position, whose average is B


class LeagueTotals(NamedTuple):
    """What all the players of a real league or season did together."""

    year: int
    batting: RealBatting  # a count that only some of them have is scaled up to them all
    pitchers_batting: RealBatting  # the pitchers' part of it
    errors_per_putout: float | None = None  # of the fielders other than pitchers
    # From the pitchers' lines, where the players are whole leagues and so faced each other.
    batters_faced: int | None = None
    runs_per_game: float | None = None


class RealTotals(NamedTuple):
    """A league's `environment` and `baselines`, in a form by which its cards can be cached."""

    environment: LeagueTotals | None = None
    baselines: tuple[tuple[str, LeagueTotals], ...] = ()


NO_REAL_TOTALS = RealTotals()
