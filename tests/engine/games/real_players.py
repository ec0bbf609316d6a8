"""An invented real season, of few strikeouts and home runs, and players to put in it."""

from dataclasses import replace

from engine.model.grades import Grade, HrControl
from engine.model.players import Traits
from engine.model.real_stats import (
    GradesOnImport,
    LeagueTotals,
    RealBatting,
    RealPitching,
    RealStats,
    RealTotals,
)
from testing.rosters import plain_roster

LEAGUE = "1922 AL"
SEASON = LeagueTotals(
    year=1922,
    batting=RealBatting(
        pa=100_000, ab=91_000, h=25_500, doubles=4000, triples=1300, hr=1000,
        bb=7500, hbp=800, so=7000, sb=1500, cs=1200, sh=0,
    ),
    pitchers_batting=RealBatting(pa=8000, ab=7500, h=1500, hr=20, bb=400, so=1400),
    errors_per_putout=0.045,
)  # fmt: skip
TOTALS = RealTotals(SEASON, ((LEAGUE, SEASON), ("1922", SEASON)))

_REGULAR = RealBatting(150, 600, 546, 153, 24, 8, 6, 45, 5, 42, 9, 7, 0)  # the season's average
_STARTER = RealPitching(32, 32, 15, 0, 700, 1000, 255, 10, 75, 8, 70, 100)
_PLAIN = plain_roster("Plain")


def real_hitter(player=_PLAIN.hitters["LF"], league=LEAGUE, **counts):
    """Return a B hitter who had the season's average line, apart from these `counts`."""
    grades = GradesOnImport(Grade.B, Grade.B, Grade.B)
    real = RealStats(league, _REGULAR._replace(**counts), grades=grades)
    return replace(player, traits=Traits(speed=Grade.B, real=real))


def real_pitcher(player=_PLAIN.starter, **counts):
    """Return a B pitcher who had the season's average line, apart from these `counts`."""
    grades = GradesOnImport(grade=Grade.B, hr_control=HrControl.NEUTRAL)
    real = RealStats(LEAGUE, pitching=_STARTER._replace(**counts), grades=grades)
    return replace(player, traits=Traits(real=real))


def regraded(player, **grades):
    return replace(player, grades=player.grades | grades)


def real_roster(name, batting=None, pitching=None):
    """Return a team whose hitters all had one line, and whose pitchers all had another."""
    plain = plain_roster(name)

    def pitcher(player):
        return real_pitcher(player, **pitching or {})

    return replace(
        plain,
        hitters={slot: real_hitter(each, **batting or {}) for slot, each in plain.hitters.items()},
        starter=pitcher(plain.starter),
        relievers=[*map(pitcher, plain.relievers)],
        closer=pitcher(plain.closer),
    )
