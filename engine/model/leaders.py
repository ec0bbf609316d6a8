"""Who leads the league, and who has played enough to count."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import Statistics

# What a player needs for each of his team's games, as in the major leagues.
QUALIFYING_PLATE_APPEARANCES = 3.1
QUALIFYING_OUTS = 3


class Category(NamedTuple):
    """A statistic that has a leaderboard."""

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
    """One row of a leaderboard."""

    rank: int  # tied players share one
    id: str
    value: float


def rank_leaders(
    stats: Statistics,
    category: Category,
    team: str | None = None,
    games: Counter[str] | None = None,
) -> list[Leader]:
    """Rank the players of the league, or of one team, best first.

    A count lists those who have any, and a rate those who qualify in their team's `games`.
    """
    lines: Mapping[str, BattingLine | PitchingLine]
    lines = stats.pitching if category.pitching else stats.batting
    games = games or team_games(stats)
    values: dict[str, float] = {}
    for player_id, line in lines.items():
        his_team = stats.credits[player_id].team
        if team is None or team == his_team:
            value = getattr(line, category.column)
            is_ranked = is_qualified(line, games[his_team]) if category.rate else value != 0
            if is_ranked:
                values[player_id] = value
    sign = 1 if category.lowest_leads else -1
    best_first = sorted(values, key=lambda player_id: (sign * values[player_id], player_id))
    ranks: dict[float, int] = {}
    return [
        Leader(ranks.setdefault(values[player_id], place), player_id, values[player_id])
        for place, player_id in enumerate(best_first, 1)
    ]


def is_qualified(line: BattingLine | PitchingLine, games: int) -> bool:
    """Return whether he has played enough, in his team's `games`, to be ranked by a rate."""
    if isinstance(line, BattingLine):
        return line.pa >= max(round(QUALIFYING_PLATE_APPEARANCES * games), 1)
    return line.outs >= max(QUALIFYING_OUTS * games, 1)


def team_games(stats: Statistics) -> Counter[str]:
    """Count each team's games with a box score, going by its busiest player.

    The standings will not do, since they also count typed scores and Instant Results.
    """
    games: Counter[str] = Counter()
    for player_id, line in stats.batting.items():
        team = stats.credits[player_id].team
        games[team] = max(games[team], line.g)
    return games
