"""How strong each team will be for the games that it has left."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.model.grades import Grade
from engine.model.league import Game, League
from engine.model.players import Injury
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.lineups import Lineup, lineup
from engine.rules.qualities import Qualities, dynamic_grade, rate


class Strength:
    """One team, to be taken through its games in order."""

    def __init__(self, team: Team, league: League, rules: Rules) -> None:
        self._team, self._league, self._rules = team, league, rules
        self._hurt = {slot: player.injury for slot, player in team.roster.items() if player.injury}
        self._played, self._starter = 0, team.last_starter
        self._men, self._qualities = self._rated()

    def next_game(self, day: int) -> Grade:
        """Its Team Grade for that game."""
        grade = self.on(day)
        self._played += 1
        if not self._league.settings.dynamic_team_grade:
            return grade
        self._starter = self._men.starter_after(self._starter)
        return dynamic_grade(self._qualities, self._men.rotation[self._starter].grade, self._rules)

    def on(self, day: int) -> Grade:
        """Its Team Grade, with whoever is back by then."""
        if back := [slot for slot, injury in self._hurt.items() if self._is_over(injury, day)]:
            self._hurt = {slot: each for slot, each in self._hurt.items() if slot not in back}
            self._men, self._qualities = self._rated()
        return self._qualities.team_grade

    def _is_over(self, injury: Injury, day: int) -> bool:
        missed = self._played if injury.unit == "games" else day - self._league.day - 1
        return injury.unit != "season" and missed >= injury.left

    def _rated(self) -> tuple[Lineup, Qualities]:
        roster = {
            slot: replace(player, injury=None)
            if player.injury and slot not in self._hurt
            else player
            for slot, player in self._team.roster.items()
        }
        with_dh = self._league.settings.designated_hitter
        players = lineup(replace(self._team, roster=roster), self._rules, with_dh)
        return players, rate(players, self._rules)


class Chances:
    """Of the 36 ways that the dice can fall, how many give the home team a game."""

    def __init__(self, league: League, rules: Rules) -> None:
        self._strength = {key: Strength(team, league, rules) for key, team in league.teams.items()}
        self._opening = max([league.day, *(game.day for game in league.schedule)]) + 1
        self._ways = {
            (home, away): sum(rules.instant.home_wins[home][away].hits)
            for home in Grade
            for away in Grade
        }

    def in_season(self, games: Sequence[Game]) -> Iterator[int]:
        """The games must be in order. Whoever comes back during them stays back."""
        for game in games:
            home, away = (self._strength[key].next_game(game.day) for key in (game.home, game.away))
            yield self._ways[home, away]

    def in_playoffs(self) -> list[list[int]]:
        """By host and then visitor, in the order of their ids."""
        grades = [self._strength[key].on(self._opening) for key in sorted(self._strength)]
        return [[self._ways[home, away] for away in grades] for home in grades]
