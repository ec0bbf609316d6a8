"""What a league keeps of the real season that it is playing again."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.model.teams import WinLossRecord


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

    def by_league(self, teams: Iterable[str]) -> dict[str, list[str]]:
        """Group these teams by league. One that has been added since is in the first."""
        first = next(iter(self.playoffs.leagues), "")
        leagues: dict[str, list[str]] = {}
        for key in teams:
            name = self.teams[key].league if key in self.teams else first
            leagues.setdefault(name, []).append(key)
        return dict(sorted(leagues.items()))
