"""One step of a league in progress: its dice, the choices made, and what has happened so far."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from config.steps import IN_SEASON, Step
from engine.dice import Dice
from engine.events import AnswerTaken, Event, PlayerSnapshot, QualityChange, snapshot_player
from engine.model.decisions import NO, Decision, Topic, decision_id
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.standings import contenders, team_finishes
from engine.model.teams import SeasonFinish, Team
from engine.rules import Rules
from engine.rules.creation import PlayerFactory
from engine.rules.lineups import Lineup, build_lineup
from engine.rules.qualities import Qualities, lineup_qualities


@dataclass(slots=True)
class RatedLineup:
    """A team's current lineup, and the qualities that it gives."""

    lineup: Lineup
    qualities: Qualities


class StepContext:
    """What the code of a step works with: the league, its rules and dice, and the events so far.

    A step changes `league` in place, and calls `report` for each thing that happens. `teams` is
    sorted by id, so that no result depends on the order of a sheet's rows. During the season it
    leaves out a team that is waiting to join.
    """

    def __init__(self, league: League, rules: Rules, dice: Dice, step: Step) -> None:
        self.league = league
        self.rules = rules
        self.step = step
        self.settings = league.settings
        self.playoff_rules = league.settings.rules
        all_games = league.settings.rules_for == "all games"
        self.season_rules = league.settings.rules if all_games else "instant"
        self.league_dice = dice  # for rolls that must not depend on the step
        self.dice = dice.named(league.year, step)
        self.player_factory = PlayerFactory(league, rules)
        taking_part = league.playing_teams if step in IN_SEASON else league.teams
        self.teams = [taking_part[key] for key in sorted(taking_part)]
        self._has_dh = league.settings.designated_hitter
        self.rated_lineups = {key: self._rate_team(team) for key, team in league.teams.items()}
        self.events: list[Event] = []
        self.arrivals = set(league.arrivals)  # the ids of those who have joined a team in this step
        self.unfinished = False  # the phase needs another step

    @cached_property
    def contenders(self) -> set[str] | None:
        """The ids of the teams in the playoff race, or None in a step that has no race."""
        return contenders(self.league) if self.step in IN_SEASON else None

    @cached_property
    def finishes(self) -> dict[str, SeasonFinish]:
        """How each playing team's season ended, or stood when this was first asked."""
        return team_finishes(self.league)

    @cached_property
    def season_games(self) -> int:
        """How many games a team plays this season, as of when this was first asked."""
        return self.league.season_games

    @cached_property
    def weak_teams(self) -> set[str]:
        """The ids of the teams that were far below the average rating when this was first asked."""
        ratings = {key: rated.qualities.team_rating for key, rated in self.rated_lineups.items()}
        limit = fmean(ratings.values() or [0]) - self.rules.valuation.rebuilds_below
        return {key for key, rating in ratings.items() if rating <= limit}

    def is_contender(self, team: Team) -> bool:
        return self.contenders is not None and team.id in self.contenders

    def is_rebuilding(self, team: Team) -> bool:
        return self.contenders is not None and team.id not in self.contenders

    def snapshot_of(self, player: Player | Prospect) -> PlayerSnapshot:
        """Return the player as he is now, to be kept in an event."""
        return snapshot_player(player, self.rules)

    def choose(
        self, topic: Topic, team: Team, subject: str, computer_choice: Callable[[], str]
    ) -> str:
        """Return a human GM's answer, using it up, or else the result of `computer_choice`.

        A human GM who has not answered, or was not asked, says no.
        """
        if not team.human_gm:
            return computer_choice()
        wanted = decision_id(topic, team.id, subject)
        for decision in self.league.decisions:
            if decision.id == wanted and decision.answer is not None:
                self.league.decisions.remove(decision)
                self._report_answer(team, decision, decision.answer)
                return decision.answer
        return NO

    def _report_answer(self, team: Team, decision: Decision, answer: str) -> None:
        name = next((each.name for each in team.prospects if each.id == decision.subject), "")
        topic, is_default = decision.topic, decision.is_default
        self.report(
            AnswerTaken(team=team.id, topic=topic, name=name, answer=answer, is_default=is_default)
        )

    def report(self, event: Event, dice: Dice | None = None, *changed: Team | None) -> None:
        """Record an event with its dice, and with what it did to the `changed` teams' qualities."""
        event.day = self.league.day
        event.rolls = tuple(dice.rolls) if dice else ()
        for team in changed:
            if team:
                event.shifts += tuple(self.refresh_qualities(team))
        self.events.append(event)

    def refresh_qualities(self, team: Team) -> list[QualityChange]:
        """Work out the team's lineup and qualities again, and return what changed."""
        before = self.rated_lineups[team.id].qualities
        rated = self.rated_lineups[team.id] = self._rate_team(team)
        if rated.qualities == before:
            return []
        pairs = zip(Qualities._fields, before, rated.qualities, strict=True)
        return [QualityChange(team.id, name, old, new) for name, old, new in pairs if old != new]

    def _rate_team(self, team: Team) -> RatedLineup:
        players = build_lineup(team, self.rules, self._has_dh)
        return RatedLineup(players, lineup_qualities(players, self.rules))


class Stage(NamedTuple):
    """A part of a phase. It runs once everything that it asks of people has been answered."""

    run: Callable[[StepContext], None]
    ask: Callable[[StepContext], Iterable[Decision]] = lambda ctx: ()
    bookkeeping: bool = False  # it runs even when the phase is done by hand
