"""Many finishes to one season, side by side. An array has a column for each finish."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from engine.forecast.form import form
from engine.forecast.strength import Chances
from engine.model.bracket import bracket, higher_seed_hosts, pairings, series_length
from engine.model.league import Game, League
from engine.model.standings import playoff_places, records
from engine.rules import Rules
from engine.tables import FACES

Teams = NDArray[np.intp]  # each is a team's row
Wins = NDArray[np.int16]

_SEED = 0  # the same draws every time, so that a change in the odds comes from the league
_SIDES = 2**14  # of the die: fine enough, and with room in 16 bits for a team's form
_DIVISION_TITLE = 2  # counts for more than any winning percentage


class Finishes:
    def __init__(self, league: League, rules: Rules, count: int) -> None:
        self.teams = sorted(league.teams)
        self._league, self._count = league, count
        self._row = {key: row for row, key in enumerate(self.teams)}
        self._seeds = [key for key in league.seeds if key in league.teams]
        self._random = np.random.default_rng(_SEED)
        self._chances = Chances(league, rules)
        table = records(league)
        self._games = np.array([[table[key].games] for key in self.teams])
        self.wins: Wins = np.array([[table[key].wins] for key in self.teams], np.int16)
        self.wins = self.wins.repeat(count, axis=1)
        self._beaten = np.zeros((len(self.teams),) * 2, np.int16)  # by winner and loser
        for winner, loser in self._results(league.schedule):
            self._beaten[winner, loser] += 1
        left = self._priced(game for game in league.schedule if not game.score)
        self._ways = np.array(self._chances.in_playoffs())
        shifts = form(league.phase, self._ways, self._random, count)
        self._form = np.rint(shifts * _SIDES).astype(np.int16)
        self._play(left)

    def replay(self, games: Sequence[Game]) -> None:
        """Forget how these games ended, and play them again, with everyone back who will be."""
        for winner, loser in self._results(games):
            self._beaten[winner, loser] -= 1
            self.wins[winner] -= 1
            self._games[[winner, loser]] -= 1
        self._play(self._priced(games))

    def _results(self, games: Iterable[Game]) -> list[tuple[int, int]]:
        ends = [(game.winner, game.loser) for game in games]
        return [(self._row[winner], self._row[loser]) for winner, loser in ends if winner and loser]

    def _priced(self, games: Iterable[Game]) -> list[tuple[int, int, int]]:
        """The host, the visitor, and how many of the dice's faces win for the host."""
        games = sorted(games, key=lambda game: (game.day, game.home, game.away))
        priced = zip(games, self._chances.in_season(games), strict=True)
        return [(self._row[game.home], self._row[game.away], ways) for game, ways in priced]

    def _play(self, games: Sequence[tuple[int, int, int]]) -> None:
        for home, away, ways in games:
            home_won = self._roll(self._form[home] - self._form[away]) < ways * _SIDES // len(FACES)
            self.wins[home] += home_won
            self.wins[away] += ~home_won
        ends = [row for home, away, _ in games for row in (home, away)]
        self._games[:, 0] += np.bincount(np.array(ends, np.intp), minlength=len(self.teams))

    def _roll(self, advantage: NDArray[np.int16]) -> NDArray[np.int16]:
        """One for each finish, and low wins. Raw bits are several times quicker than `integers`."""
        bits = self._random.bit_generator.random_raw(self._count // 4 + 1).view(np.int16)
        rolls: NDArray[np.int16] = (bits[: self._count] & (_SIDES - 1)) - advantage
        return rolls

    def fields(self) -> tuple[Teams, Teams]:
        """The winner of each division, and the seeds in order, as `playoff_field` gives them."""
        merit, divisions = self._merit(), dict[str, list[int]]()
        for row, key in enumerate(self.teams):
            divisions.setdefault(self._league.teams[key].division, []).append(row)
        winners = np.array([np.take(rows, merit[rows].argmax(0)) for rows in divisions.values()])
        merit[winners, np.arange(self._count)] += _DIVISION_TITLE
        return winners, (-merit).argsort(axis=0)[: playoff_places(self._league)]

    def _merit(self) -> NDArray[np.float64]:
        """Winning percentage. Ties go by the head-to-head games really played, and then by lot."""
        share = _percentage(self.wins, self._games)
        won, played = np.empty_like(self.wins), np.empty_like(self.wins)
        for row, met in enumerate(self._beaten + self._beaten.T):
            level = (share == share[row]).astype(np.int16)
            won[row] = np.einsum("t,tf->f", self._beaten[row], level)
            played[row] = np.einsum("t,tf->f", met, level)
        seeds = self._seeds
        lot = self._random.random(share.shape)
        lot[[self._row[key] for key in seeds]] = np.arange(len(seeds), 0, -1)[:, np.newaxis] + 1
        # Each part is too small to outweigh the one before.
        return share + 1e-5 * _percentage(won, played) + 1e-12 * lot

    def champions(self, seeds: Teams) -> Teams:
        """A series is played to its full length, which changes no winner."""
        if self._seeds:
            seeds = np.array([[self._row[key]] * self._count for key in self._seeds])
        begun = iter(bracket(self._league))
        alive = np.indices(seeds.shape)[0]  # seed numbers, best first
        while len(alive) > 1:
            teams, known = np.take_along_axis(seeds, alive, axis=0), next(begun, [])
            pairs, best_of = pairings(range(len(alive))), series_length(self._league, len(alive))
            for place, (higher, lower) in enumerate(pairs):
                games = known[place].games if known else ()
                so_far = [game.winner == known[place].higher for game in games if game.score]
                wins = self._series(teams[higher], teams[lower], so_far, best_of)
                alive[higher] = np.where(2 * wins > best_of, alive[higher], alive[lower])
            alive = np.sort(alive[: -len(pairs)], axis=0)
        return np.take_along_axis(seeds, alive, axis=0)

    def _series(self, higher: Teams, lower: Teams, so_far: list[bool], best_of: int) -> Wins:
        """How many games the higher seed wins."""
        wins = np.full(self._count, sum(so_far), np.int16)
        chances, each = self._ways * _SIDES // len(FACES), np.arange(self._count)
        at_home, away = chances[higher, lower], _SIDES - chances[lower, higher]
        advantage = self._form[higher, each] - self._form[lower, each]
        for played in range(len(so_far), best_of):
            wins += self._roll(advantage) < (at_home if higher_seed_hosts(played) else away)
        return wins

    def shares(self, teams: Teams) -> dict[str, float]:
        """In what share of the finishes each team is among these."""
        counts = np.bincount(teams.ravel(), minlength=len(self.teams))
        return dict(zip(self.teams, (counts / self._count).tolist(), strict=True))


def _percentage(wins: Wins, games: NDArray[np.integer]) -> NDArray[np.float64]:
    shares: NDArray[np.float64] = np.full(wins.shape, 0.5)
    np.divide(wins, games, out=shares, where=games > 0)
    return shares
