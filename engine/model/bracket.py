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
        return [game.winner for game in self.games if game.counted].count(team)

    @property
    def winner(self) -> str | None:
        teams = (self.higher, self.lower)
        return next((team for team in teams if 2 * self.wins(team) > self.best_of), None)

    def brought_up_to_date(self, league: League) -> "Series":
        """Return the series with the games that are listed for it now."""
        return _series(league, self.round, self.higher, self.lower, self.best_of)

    def opponent(self, team: str) -> str:
        return self.lower if team == self.higher else self.higher

    def next_game(self, day: int) -> Game:
        home = self.higher if is_higher_seed_home(len(self.games)) else self.lower
        return Game(day, self.opponent(home), home, round=self.round)


def _series(league: League, number: int, higher: str, lower: str, best_of: int) -> Series:
    pair = higher, lower
    games = [game for game in league.playoffs if game.round == number and game.home in pair]
    return Series(number, higher, lower, best_of, tuple(games))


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


def merge_seeds(fields: Sequence[Sequence[T]]) -> list[T]:
    """Merge the seeds of one or two leagues, in the order A1, B1, B2, A2, A3, B3 and so on.

    In a bracket that is not seeded again, that order keeps the leagues apart until the final.
    """
    levels = enumerate(zip(*fields, strict=True))
    return [team for number, level in levels for team in (level[::-1] if number % 2 else level)]


def seed_number(league: League, team: str) -> int:
    """Return a playoff team's seed, from 1. In a replay it is the seed within its own league."""
    leagues = len(league.replay.playoffs.leagues) if league.replay else 1
    return league.seeds.index(team) // max(leagues, 1) + 1


def is_reseeded(league: League) -> bool:
    """Return whether each round is seeded again. In a replay, a winner keeps its place."""
    return league.replay is None


def series_length(league: League, teams_left: int) -> int:
    """Return the "best of" for the round in which this many teams are left.

    A round keeps the length that it began with, or a new setting could undo a result.
    """
    finished = round_count(len(league.seeds)) - round_count(teams_left)
    if 0 <= finished < len(league.series_lengths):
        return league.series_lengths[finished]
    if league.replay and (real := league.replay.playoffs.series):
        return real[-min(round_count(teams_left), len(real))]
    return league.settings.final_length if teams_left == 2 else league.settings.series_length


def playoff_bracket(league: League) -> Iterator[list[Series]]:
    """Yield the series of each round, up to the one in progress."""
    alive, seed = [team for team in league.seeds if team in league.teams], league.seeds.index
    for number in range(1, round_count(len(alive)) + 1):
        best_of = series_length(league, len(alive))
        pairs = [(min(pair, key=seed), max(pair, key=seed)) for pair in pairings(alive)]
        current = [_series(league, number, *pair, best_of) for pair in pairs]
        yield current
        winners = [series.winner for series in current if series.winner]
        if len(winners) < len(current):
            return
        alive[-2 * len(winners) :] = winners
        if is_reseeded(league):
            alive.sort(key=seed)
