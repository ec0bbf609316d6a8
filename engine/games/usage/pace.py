"""A replay's season so far, set against the real one."""

from typing import NamedTuple, Self

from engine.model.league import League
from engine.model.players import Player
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import Statistics
from engine.model.teams import Team

_NO_BATTING, _NO_PITCHING = BattingLine(), PitchingLine()
# A playoff team is picked as if a few games were owed to everyone, which favors the regulars.
_OWED_IN_PLAYOFFS = 0.05

_MOST_OVER = 1.5  # times his real share; it leaves room to cover for players who were traded


class Pace(NamedTuple):
    """How far one team has come. By tonight, a player should have `share` of his real counts."""

    stats: Statistics
    games: float  # with today's
    real_games: int

    @classmethod
    def of(cls, league: League, team: Team, playoffs: bool) -> Self | None:
        """Return a team's pace, or None if it has no real season to follow.

        Only play-by-play games count, so nobody has to make up for a score that was typed.
        """
        real = league.replay.teams.get(team.id) if league.replay else None
        if real is None:
            return None
        real_games = real.games or league.season_games
        if playoffs:
            return cls(Statistics(), _OWED_IN_PLAYOFFS * real_games, real_games)
        lines = league.stats.pitching
        starts = sum(lines[each.id].gs for each in team.players_with_bench if each.id in lines)
        return cls(league.stats, starts + 1, real_games)

    @property
    def share(self) -> float:
        return self.games / self.real_games

    def is_far_ahead(self, done: int, real: int) -> bool:
        """Say whether a player has done much more of something than he really had by now."""
        return done > _MOST_OVER * real * self.share

    def batting(self, player: Player) -> BattingLine:
        return self.stats.batting.get(player.id, _NO_BATTING)

    def pitching(self, player_id: str) -> PitchingLine:
        return self.stats.pitching.get(player_id, _NO_PITCHING)
