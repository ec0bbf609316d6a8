"""What a league keeps of the real season that it is playing again."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.model.teams import WinLossRecord

KEEPS_REAL_PLAYERS = "In a replay, every team keeps its real players until the playoffs are over."


@dataclass(frozen=True, slots=True, kw_only=True)
class RealTeam:
    """A team as it was in the real season."""

    league: str  # such as AL
    record: WinLossRecord  # 0-0 if the source does not give it
    games: int  # with any ties, so that its players' games can be set against it
    designated_hitter: bool  # in its own park


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayoffFormat:
    """A year's playoffs. Each league has its own bracket, and two leagues' winners then meet."""

    leagues: tuple[str, ...] = ()  # one or two; none makes every team's record count alike
    places: int = 1  # for each league
    division_places: int = 1
    series: tuple[int, ...] = ()  # the "best of" of each round


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    """The real season that a league is playing again. It ends with the league's year."""

    year: int
    teams: dict[str, RealTeam]  # by id
    playoffs: PlayoffFormat = PlayoffFormat()
    interleague_share: float = 0.0  # of each team's games

    def record_of(self, team: str) -> WinLossRecord:
        """Return a team's real record, which is 0-0 if it is not known."""
        return self.teams[team].record if team in self.teams else WinLossRecord()

    def by_league(self, teams: Iterable[str]) -> dict[str, list[str]]:
        """Group these teams by league. One that has been added since is in the first."""
        first = next(iter(self.playoffs.leagues), "")
        leagues: dict[str, list[str]] = {}
        for key in teams:
            name = self.teams[key].league if key in self.teams else first
            leagues.setdefault(name, []).append(key)
        return dict(sorted(leagues.items()))

    def season_length(self, teams: Iterable[str] | None = None) -> int:
        """Return how many games these teams were meant to play, or else the longest league.

        A third of them played at least so many, which leaves out rainouts and tiebreakers alike.
        """
        if teams is None:
            return max(map(self.season_length, self.by_league(self.teams).values()))
        real = [self.teams[key] for key in teams if key in self.teams]
        played = sorted(team.record.games or team.games for team in real)
        return played[2 * len(played) // 3] if played else self.season_length()
