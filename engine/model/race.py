"""What the season has settled so far: clinches, eliminations, magic numbers and streaks.

Only what is certain is claimed. A tie is taken to go either way, and each rival to win or lose all
its games whoever they are against, so a claim may come a few days late but is never wrong.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from engine.model.league import Game, League
from engine.model.standings import playoff_pools, team_records
from engine.model.teams import WinLossRecord


class RaceOutlook(NamedTuple):
    """What is already certain about one team's season."""

    won_division: bool = False
    clinched: bool = False  # a place in the playoffs
    eliminated: bool = False  # from the playoffs


class PennantRace:
    """The race as it stands, or as it would if the games in `without` were still to be played."""

    def __init__(self, league: League, without: Iterable[Game] = ()) -> None:
        self._league = league
        self._divisions = {key: team.division for key, team in league.playing_teams.items()}
        self._pools = playoff_pools(league)
        records = team_records(league)
        self.records = {key: records[key] for key in self._divisions}
        unplayed = [game for game in league.schedule if not game.score]
        for game in without:
            if game.score:
                unplayed.append(game)
                self._undo_result(game)
        self.games_left = Counter([key for game in unplayed for key in (game.away, game.home)])
        self._best, self._worst = {}, {}
        for key, (wins, losses) in self.records.items():
            self._best[key] = WinLossRecord(wins + self.games_left[key], losses).percentage
            self._worst[key] = WinLossRecord(wins, losses + self.games_left[key]).percentage

    def _undo_result(self, game: Game) -> None:
        for key in (game.away, game.home):
            wins, losses = self.records[key]
            won = key == game.winner
            self.records[key] = (
                WinLossRecord(wins - 1, losses) if won else WinLossRecord(wins, losses - 1)
            )

    def outlook(self, team: str) -> RaceOutlook:
        if not self._league.schedule:  # nobody knows yet how many games are left
            return RaceOutlook()
        floor, ceiling = self._worst[team], self._best[team]
        may_pass = [key for key, best in self._best.items() if best >= floor and key != team]
        must_pass = [key for key, worst in self._worst.items() if worst > ceiling]
        return RaceOutlook(
            won_division=all(self._divisions[key] != self._divisions[team] for key in may_pass),
            clinched=self._makes_playoffs(team, may_pass),
            eliminated=not self._makes_playoffs(team, must_pass),
        )

    def _makes_playoffs(self, team: str, above: list[str]) -> bool:
        """Return whether `playoff_field` takes a team that finishes below just these."""
        if not (pool := next((each for each in self._pools if team in each.teams), None)):
            return False
        sizes = Counter(self._divisions[key] for key in pool.teams)
        counts = Counter(self._divisions[key] for key in above if key in pool.teams)
        wild_card = pool.division_places
        place = min(counts[self._divisions[team]], wild_card)  # in its division, from 0
        higher = sum(min(place, size) for size in sizes.values())
        level = [count - place for count in counts.values() if count > place]
        return higher + (sum(level) if place == wild_card else len(level)) < pool.places

    def magic_number(self, team: str) -> int | None:
        """Return how many wins of its own, or losses by each rival, clinch its division.

        It is 0 once the division is won, and None if the team can no longer win it outright.
        """
        division = self._divisions[team]
        rivals = [key for key, name in self._divisions.items() if name == division and key != team]
        if not self._league.schedule or any(self._worst[key] >= self._best[team] for key in rivals):
            return None
        return max((self._magic_against(team, rival) for rival in rivals), default=0)

    def _magic_against(self, team: str, rival: str) -> int:
        """Return the magic number against one rival.

        Teams rank by percentage and seasons may differ in length, so every split is tried.
        """
        ours, theirs = self.records[team], self.records[rival]
        our_games, their_games = (
            ours.games + self.games_left[team],
            theirs.games + self.games_left[rival],
        )
        if not (our_games and their_games):
            return 0
        number = 0
        for wins in range(self.games_left[team] + 1):
            # The wins with which the rival at least ties (rounded up), and its losses to spare.
            wins_to_tie = -(-(ours.wins + wins) * their_games // our_games)
            spare_losses = min(
                theirs.wins + self.games_left[rival] - wins_to_tie, self.games_left[rival]
            )
            if spare_losses >= 0:
                number = max(number, wins + spare_losses + 1)
        return number


def streaks(games: Iterable[Game]) -> dict[str, int]:
    """Return each team's streak after these games: 3 is three wins, and -3 three losses."""
    lengths: dict[str, int] = {}
    for game in sorted(games, key=lambda game: game.day):
        if (winner := game.winner) and (loser := game.loser):
            lengths[winner] = max(lengths.get(winner, 0), 0) + 1
            lengths[loser] = min(lengths.get(loser, 0), 0) - 1
    return lengths
