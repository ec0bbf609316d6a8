"""The playoff bracket, worked out from the seeds and the games played so far."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from engine.model.league import Game, League

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Series:
    """One playoff series, with the games listed for it so far."""

    round: int
    higher: str  # the better seed
    lower: str
    best_of: int
    games: tuple[Game, ...]

    def wins(self, team: str) -> int:
        return sum(game.winner == team for game in self.games if game.counted)

    @property
    def winner(self) -> str | None:
        teams = (self.higher, self.lower)
        return next((team for team in teams if 2 * self.wins(team) > self.best_of), None)

    def opponent(self, team: str) -> str:
        return self.lower if team == self.higher else self.higher

    def next_game(self, day: int) -> Game:
        home = self.higher if is_higher_seed_home(len(self.games)) else self.lower
        return Game(day, self.opponent(home), home, round=self.round)


def is_higher_seed_home(played: int) -> bool:
    """Return whether the better seed hosts the game that follows `played` games.

    It hosts the first two, and then the fifth and every other one.
    """
    return played < 2 or (played >= 4 and played % 2 == 0)


def round_count(teams: int) -> int:
    """Return how many rounds it takes to leave one of this many teams."""
    return (teams - 1).bit_length()


def pairings(alive: Sequence[T]) -> list[tuple[T, T]]:
    """Pair teams that are in seed order, best against worst.

    Byes for the best seeds bring the field down to a power of two.
    """
    without_bye = alive[2 ** round_count(len(alive)) - len(alive) :]
    return [(without_bye[i], without_bye[-1 - i]) for i in range(len(without_bye) // 2)]


def series_length(league: League, teams_left: int) -> int:
    """Return the "best of" for the round in which this many teams are left.

    A round keeps the length that it began with, or a new setting could undo a result.
    """
    finished = round_count(len(league.seeds)) - round_count(teams_left)
    if 0 <= finished < len(league.series_lengths):
        return league.series_lengths[finished]
    return league.settings.final_length if teams_left == 2 else league.settings.series_length


def playoff_bracket(league: League) -> Iterator[list[Series]]:
    """Yield the series of each round, up to the one in progress."""
    alive = [team for team in league.seeds if team in league.teams]
    for number in range(1, round_count(len(alive)) + 1):
        games = [game for game in league.playoffs if game.round == number]
        best_of = series_length(league, len(alive))
        current = [
            Series(number, *pair, best_of, tuple(game for game in games if game.home in pair))
            for pair in pairings(alive)
        ]
        yield current
        if not all(series.winner for series in current):
            return
        eliminated = {series.opponent(series.winner or "") for series in current}
        alive = [team for team in alive if team not in eliminated]
