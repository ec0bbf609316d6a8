"""Simulate the rest of a season many times at once, with numpy."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.forecast.roster_drift import roster_drift
from engine.forecast.strength import home_win_chances
from engine.model.bracket import (
    is_higher_seed_home,
    is_reseeded,
    merge_seeds,
    pairings,
    playoff_bracket,
    series_length,
)
from engine.model.league import Game, League
from engine.model.standings import PlayoffPool, playoff_pools, team_records
from engine.rules import Rules
from engine.tables import FACES

TeamRows = NDArray[np.intp]  # each value is a team's row
Wins = NDArray[np.int16]

_SEED = 0  # the same draws every time, so that a change in the odds comes from the league
_DIE_SIDES = 2**14  # fine enough, and with room in 16 bits for a team's drift


class _Fixture(NamedTuple):
    """A game to simulate, between the teams in two rows."""

    home: int
    away: int
    ways: float  # of the 36 that the dice can fall, how many win for the home team


class SeasonSimulator:
    """`count` simulations of the rest of one season, side by side.

    The regular season is played on construction. An array has a column for each simulation and,
    unless it says otherwise, a row for each of `teams`.
    """

    def __init__(self, league: League, rules: Rules, count: int) -> None:
        self.teams = sorted(league.playing_teams)
        self._league, self._count = league, count
        self._row = {key: row for row, key in enumerate(self.teams)}
        self._seeds = [key for key in league.seeds if key in self._row]
        self._random = np.random.default_rng(_SEED)
        self._chances = home_win_chances(league, rules)
        table = team_records(league)
        self._games = np.array([[table[key].games] for key in self.teams])
        self.wins: Wins = np.array([[table[key].wins] for key in self.teams], np.int16)
        self.wins = self.wins.repeat(count, axis=1)
        self._head_to_head = np.zeros((len(self.teams),) * 2, np.int16)  # by winner and loser
        for winner, loser in self._winners_and_losers(league.schedule):
            self._head_to_head[winner, loser] += 1
        remaining = self._fixtures(game for game in league.schedule if not game.score)
        self._playoff_ways = np.array(self._chances.in_playoffs())
        shifts = roster_drift(league, self._playoff_ways, self._random, count)
        self._drift = np.rint(shifts * _DIE_SIDES).astype(np.int16)
        self._play(remaining)

    def replay(self, games: Sequence[Game]) -> None:
        """Forget how these games ended, and play them again, with everyone back who will be."""
        for winner, loser in self._winners_and_losers(games):
            self._head_to_head[winner, loser] -= 1
            self.wins[winner] -= 1
            self._games[[winner, loser]] -= 1
        self._play(self._fixtures(games))

    def _winners_and_losers(self, games: Iterable[Game]) -> list[tuple[int, int]]:
        pairs = [(game.winner, game.loser) for game in games]
        return [(self._row[won], self._row[lost]) for won, lost in pairs if won and lost]

    def _fixtures(self, games: Iterable[Game]) -> list[_Fixture]:
        """Return the games in the order of play, each with the home team's chance."""
        games = sorted(games, key=lambda game: (game.day, game.home, game.away))
        return [
            _Fixture(self._row[game.home], self._row[game.away], ways)
            for game, ways in zip(games, self._chances.in_season(games), strict=True)
        ]

    def _play(self, games: Sequence[_Fixture]) -> None:
        for home, away, ways in games:
            chance = int(ways * _DIE_SIDES) // len(FACES)
            home_won = self._roll(self._drift[home] - self._drift[away]) < chance
            self.wins[home] += home_won
            self.wins[away] += ~home_won
        rows = [row for game in games for row in (game.home, game.away)]
        self._games[:, 0] += np.bincount(np.array(rows, np.intp), minlength=len(self.teams))

    def _roll(self, advantage: NDArray[np.int16]) -> NDArray[np.int16]:
        """Roll the die once for each simulation. Low wins.

        Raw bits are several times quicker than `Generator.integers`.
        """
        bits = self._random.bit_generator.random_raw(self._count // 4 + 1).view(np.int16)
        rolls: NDArray[np.int16] = (bits[: self._count] & (_DIE_SIDES - 1)) - advantage
        return rolls

    def playoff_fields(self) -> tuple[TeamRows, TeamRows]:
        """Return the winner of each division, and the seeds in order, as `playoff_field` would."""
        merit = self._merit()
        divisions: dict[str, list[int]] = {}
        for row, key in enumerate(self.teams):
            divisions.setdefault(self._league.teams[key].division, []).append(row)
        winners = np.array([np.take(rows, merit[rows].argmax(0)) for rows in divisions.values()])
        place = np.zeros_like(merit)  # in the division, from 0
        for rows in divisions.values():
            place[rows] = (-merit[rows]).argsort(axis=0).argsort(axis=0)
        fields = [self._seeds_of(pool, place, merit) for pool in playoff_pools(self._league)]
        top_seeds = np.take_along_axis(merit, np.array([field[0] for field in fields]), axis=0)
        best_first = (-top_seeds).argsort(axis=0)[:, np.newaxis]
        ordered = np.take_along_axis(np.array(fields), best_first, axis=0)
        return winners, np.array(merge_seeds(list(ordered)))

    def _seeds_of(
        self, pool: PlayoffPool, place: NDArray[np.float64], merit: NDArray[np.float64]
    ) -> TeamRows:
        """Return one pool's seeds in order, given each team's place in its division."""
        rows = np.array(sorted(self._row[key] for key in pool.teams), np.intp)
        claims = np.minimum(place, pool.division_places) - merit
        field = rows[claims[rows].argsort(axis=0)[: pool.places]]
        seeding = np.take_along_axis(np.minimum(place, 1) - merit, field, axis=0)
        return np.take_along_axis(field, seeding.argsort(axis=0), axis=0)

    def _merit(self) -> NDArray[np.float64]:
        """Return what teams are ranked by: winning percentage, with ties broken.

        Ties go by the head-to-head games really played, as in `ranking`, and then by lot.
        """
        rank = _ranks(_percentage(self.wins, self._games))
        unsettled = np.arange(self._count)
        while unsettled.size:
            before = rank[:, unsettled]
            rank[:, unsettled] = after = _ranks(before + self._head_to_head_shares(before) / 2)
            is_tied = after.sum(axis=0) < sum(range(len(self.teams)))
            unsettled = unsettled[is_tied & (after != before).any(axis=0)]
        seeds = self._seeds
        lot = self._random.random(rank.shape)
        # Seeds that are already set win any lot, in their order.
        lot[[self._row[key] for key in seeds]] = np.arange(len(seeds), 0, -1)[:, np.newaxis] + 1
        return (rank + lot / (len(seeds) + 2)) / len(self.teams)

    def _head_to_head_shares(self, rank: NDArray[np.int16]) -> NDArray[np.float64]:
        """Return each team's winning percentage against the teams of the same rank."""
        won, played = np.empty_like(rank), np.empty_like(rank)
        for row, meetings in enumerate(self._head_to_head + self._head_to_head.T):
            tied = (rank == rank[row]).astype(np.int16)
            won[row] = np.einsum("t,tf->f", self._head_to_head[row], tied)
            played[row] = np.einsum("t,tf->f", meetings, tied)
        return _percentage(won, played)

    def champions(self, seeds: TeamRows) -> TeamRows:
        """Play the playoffs from where they stand, and return each simulation's champion.

        A series is played to its full length, which changes no winner.
        """
        if self._seeds:
            seeds = np.array([[self._row[key]] * self._count for key in self._seeds])
        rounds_begun = iter(playoff_bracket(self._league))
        alive = np.indices(seeds.shape)[0]  # seed numbers, by place in the bracket
        while len(alive) > 1:
            known_series = next(rounds_begun, [])
            pairs, best_of = pairings(range(len(alive))), series_length(self._league, len(alive))
            for place, pair in enumerate(pairs):
                games = known_series[place].games if known_series else ()
                results = [
                    game.winner == known_series[place].higher for game in games if game.score
                ]
                numbers = np.sort(alive[list(pair)], axis=0)
                higher, lower = np.take_along_axis(seeds, numbers, axis=0)
                wins = self._series_wins(higher, lower, results, best_of)
                alive[pair[0]] = np.where(2 * wins > best_of, numbers[0], numbers[1])
            alive = alive[: -len(pairs)]
            if is_reseeded(self._league):
                alive.sort(axis=0)
        return np.take_along_axis(seeds, alive, axis=0)

    def _series_wins(
        self, higher: TeamRows, lower: TeamRows, results: list[bool], best_of: int
    ) -> Wins:
        """Play out a series after these `results`, and return the higher seed's wins."""
        wins = np.full(self._count, sum(results), np.int16)
        chances, columns = self._playoff_ways * _DIE_SIDES // len(FACES), np.arange(self._count)
        home_chance, road_chance = chances[higher, lower], _DIE_SIDES - chances[lower, higher]
        advantage = self._drift[higher, columns] - self._drift[lower, columns]
        for played in range(len(results), best_of):
            chance = home_chance if is_higher_seed_home(played) else road_chance
            wins += self._roll(advantage) < chance
        return wins

    def shares(self, teams: TeamRows) -> dict[str, float]:
        """Return the share of the simulations in which each team is among `teams`."""
        counts = np.bincount(teams.ravel(), minlength=len(self.teams))
        return dict(zip(self.teams, (counts / self._count).tolist(), strict=True))


def _ranks(values: NDArray[np.float64]) -> NDArray[np.int16]:
    """Return how many teams each one is above."""
    return np.array([(values < row).sum(axis=0, dtype=np.int16) for row in values])


def _percentage(wins: Wins, games: NDArray[np.integer]) -> NDArray[np.float64]:
    shares: NDArray[np.float64] = np.full(wins.shape, 0.5)
    np.divide(wins, games, out=shares, where=games > 0)
    return shares
