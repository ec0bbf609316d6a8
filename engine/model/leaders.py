"""Who leads the league, and who has played enough to count."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import Statistics

# For each game of his team's, as in the major leagues.
PLATE_APPEARANCES = 3.1
OUTS = 3


class Category(NamedTuple):
    column: str  # of a line
    pitching: bool = False
    rate: bool = False  # only those who qualify are ranked
    lowest_leads: bool = False


CATEGORIES = {
    "AVG": Category("avg", rate=True),
    "HR": Category("hr"),
    "RBI": Category("rbi"),
    "OPS": Category("ops", rate=True),
    "OBP": Category("obp", rate=True),
    "SLG": Category("slg", rate=True),
    "H": Category("h"),
    "R": Category("r"),
    "2B": Category("doubles"),
    "3B": Category("triples"),
    "BB": Category("bb"),
    "SB": Category("sb"),
    "ERA": Category("era", pitching=True, rate=True, lowest_leads=True),
    "W": Category("w", pitching=True),
    "SO": Category("so", pitching=True),
    "SV": Category("sv", pitching=True),
    "WHIP": Category("whip", pitching=True, rate=True, lowest_leads=True),
    "IP": Category("outs", pitching=True),
    "CG": Category("cg", pitching=True),
    "SHO": Category("sho", pitching=True),
}


class Leader(NamedTuple):
    rank: int  # players who are level share one
    id: str
    value: float


def leaders(stats: Statistics, category: Category, team: str | None = None) -> list[Leader]:
    """Everyone who counts, best first."""
    lines: Mapping[str, BattingLine | PitchingLine]
    lines = stats.pitching if category.pitching else stats.batting
    games = team_games(stats)
    values = {
        key: getattr(line, category.column)
        for key, line in lines.items()
        if team in (None, club := stats.credits[key].team)
        and (qualifies(line, games[club]) if category.rate else getattr(line, category.column))
    }
    sign = 1 if category.lowest_leads else -1
    ranks: dict[float, int] = {}
    return [
        Leader(ranks.setdefault(values[key], place), key, values[key])
        for place, key in enumerate(sorted(values, key=lambda key: (sign * values[key], key)), 1)
    ]


def qualifies(line: BattingLine | PitchingLine, games: int) -> bool:
    if isinstance(line, BattingLine):
        return line.pa >= max(round(PLATE_APPEARANCES * games), 1)
    return line.outs >= max(OUTS * games, 1)


def team_games(stats: Statistics) -> Counter[str]:
    """Each team's games with a box score, going by its busiest player.

    The standings will not do, since they also count typed scores and Instant Results.
    """
    games: Counter[str] = Counter()
    for key, line in stats.batting.items():
        team = stats.credits[key].team
        games[team] = max(games[team], line.g)
    return games
