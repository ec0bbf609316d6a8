"""How strong each team will be for the games that it has left."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from engine.model.grades import Grade
from engine.model.league import Game, League
from engine.model.players import Injury
from engine.model.standings import real_records
from engine.model.teams import Team, WinLossRecord
from engine.rules import Rules
from engine.rules.lineups import Lineup, build_lineup
from engine.rules.qualities import Qualities, dynamic_grade, lineup_qualities
from engine.tables import FACES


class TeamStrength:
    """One team's grade as it is taken through its games in order."""

    def __init__(self, team: Team, league: League, rules: Rules) -> None:
        self._team, self._league, self._rules = team, league, rules
        self._injuries = {
            slot: player.injury for slot, player in team.roster.items() if player.injury
        }
        self._played, self._starter = 0, team.last_starter
        self._lineup, self._qualities = self._rate_lineup()

    def next_game(self, day: int) -> Grade:
        """Move on to the team's next game, and return its Team Grade for that game."""
        grade = self.grade_on(day)
        self._played += 1
        if not self._league.settings.dynamic_team_grade:
            return grade
        self._starter = self._lineup.starter_after(self._starter)
        return dynamic_grade(
            self._qualities, self._lineup.rotation[self._starter].grade, self._rules
        )

    def grade_on(self, day: int) -> Grade:
        """Return the Team Grade on this day, with whoever is back by then."""
        if healed := [
            slot for slot, injury in self._injuries.items() if self._has_healed(injury, day)
        ]:
            self._injuries = {
                slot: each for slot, each in self._injuries.items() if slot not in healed
            }
            self._lineup, self._qualities = self._rate_lineup()
        return self._qualities.team_grade

    def _has_healed(self, injury: Injury, day: int) -> bool:
        missed = self._played if injury.unit == "games" else day - self._league.day - 1
        return injury.unit != "season" and missed >= injury.left

    def _rate_lineup(self) -> tuple[Lineup, Qualities]:
        roster = {
            slot: replace(player, injury=None)
            if player.injury and slot not in self._injuries
            else player
            for slot, player in self._team.roster.items()
        }
        with_dh = self._league.settings.designated_hitter
        players = build_lineup(replace(self._team, roster=roster), self._rules, with_dh)
        return players, lineup_qualities(players, self._rules)


class HomeWinChances:
    """Of the 36 ways that the dice can fall, how many give the home team a game."""

    def __init__(self, league: League, rules: Rules) -> None:
        self._strength = {
            key: TeamStrength(team, league, rules) for key, team in league.playing_teams.items()
        }
        self._first_playoff_day = max([league.day, *(game.day for game in league.schedule)]) + 1
        self._ways = {
            (home, away): sum(rules.instant.home_wins[home][away].hits)
            for home in Grade
            for away in Grade
        }

    def in_season(self, games: Sequence[Game]) -> Iterator[float]:
        """Yield the ways for each game, which must be in order. Whoever comes back stays back."""
        for game in games:
            home, away = (self._strength[key].next_game(game.day) for key in (game.home, game.away))
            yield self._ways[home, away]

    def in_playoffs(self) -> list[list[float]]:
        """Return the ways for every pairing, by home team and visitor in the order of their ids."""
        grades = [
            self._strength[key].grade_on(self._first_playoff_day) for key in sorted(self._strength)
        ]
        return [[self._ways[home, away] for away in grades] for home in grades]


class RealWinChances:
    """What `HomeWinChances` gives, but for a replay, and from the teams' real records.

    Its games are played with cards from the record, of which the Team Grade knows too little.
    """

    def __init__(self, records: Mapping[str, WinLossRecord]) -> None:
        # One more win and loss keep a team that never won, or never lost, in the running.
        self._odds = {key: (wins + 1) / (losses + 1) for key, (wins, losses) in records.items()}

    def in_season(self, games: Sequence[Game]) -> Iterator[float]:
        return (self._ways(game.home, game.away) for game in games)

    def in_playoffs(self) -> list[list[float]]:
        teams = sorted(self._odds)
        return [[self._ways(home, away) for away in teams] for home in teams]

    def _ways(self, home: str, away: str) -> float:
        return len(FACES) * self._odds[home] / (self._odds[home] + self._odds[away])


def goes_by_real_records(league: League) -> bool:
    """Return whether a forecast takes the teams' strength from the season that is replayed."""
    plays_at_bats = league.settings.rules != "instant" and league.settings.rules_for == "all games"
    return plays_at_bats and bool(real_records(league))


def home_win_chances(league: League, rules: Rules) -> HomeWinChances | RealWinChances:
    """Return the chances that suit the way in which the league plays its games."""
    if not goes_by_real_records(league):
        return HomeWinChances(league, rules)
    real = real_records(league)
    return RealWinChances({key: real[key] for key in league.playing_teams})
