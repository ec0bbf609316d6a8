"""Seasons of a league run by computer GMs, with every one of their moves audited."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import product
from unittest.mock import patch

from config.steps import MARKS, Step
from engine.front_office.valuation import Valuation
from engine.model.standings import team_records
from engine.model.teams import BuildingPhilosophy, DevelopmentFocus, RiskTolerance
from engine.simulation import play_year
from engine.step_context import StepContext
from testing.checks.spending import Spending
from testing.leagues import RULES

TRAIT_MIXES = list(product(RiskTolerance, DevelopmentFocus, BuildingPhilosophy))
_ROUNDING = 1e-9


@dataclass
class Audit:
    """What the GMs of one league have done so far."""

    seasons: list = field(default_factory=list)  # of SeasonFigures
    moves: Counter = field(default_factory=Counter)  # the voluntary ones, by kind
    losing_moves: list = field(default_factory=list)  # events that lowered a team's valuation
    released_on_arrival: list = field(default_factory=list)  # events
    titles: Counter = field(default_factory=Counter)  # by mix of traits
    wins: defaultdict = field(default_factory=lambda: defaultdict(list))  # by mix of traits
    market_wins: defaultdict = field(default_factory=lambda: defaultdict(list))  # by market size
    spending: Spending = field(default_factory=Spending)
    context: StepContext | None = None  # of the latest step

    def play_year(self, league, dice):
        """Play one more year of the league."""
        context = type("Context", (_AuditedContext,), {"audit": self})
        with patch("engine.phases.year.StepContext", context):
            self.seasons.append(
                play_year(league, RULES, dice, lambda step: self._see(league, step))
            )

    def _see(self, league, outcome):
        teams = league.teams
        self.spending.record_market(self.context)
        if outcome.step is Step.MARKET:
            self.spending.record_opening_day(league)
        elif outcome.step is Step.PLAYOFFS and outcome.finished:
            self.titles[_mix_of(teams[league.champion].gm)] += 1
            for key, record in team_records(league).items():
                self.wins[_mix_of(teams[key].gm)].append(record.wins)
                self.market_wins[teams[key].market].append(record.wins)


def _mix_of(gm):
    return gm.risk, gm.dev, gm.build


class _AuditedContext(StepContext):
    """A step that values a team afresh at each of its events, from the whole roster.

    So it does not rely on the arithmetic by which the GM chose, nor on `StepContext.arrivals`.
    """

    audit: Audit

    def __init__(self, league, rules, dice, step):
        super().__init__(league, rules, dice, step)
        self.audit.context = self
        has_moves = step in (Step.SPRING, Step.MARKET, *MARKS)
        self._values = {team.id: self._value(team) for team in self.teams if has_moves}
        self._owners = {player.id: team.id for team in self.teams for player in team.players}

    def report(self, event, dice=None, *changed):
        super().report(event, dice, *changed)
        if event.kind == "release" and self._owners.get(event.player.id) != event.team:
            self.audit.released_on_arrival.append(event)
        gains = self._gains(event)
        if self._is_voluntary(event):
            self.audit.moves[event.kind] += 1
            if min(gains, default=0) < -_ROUNDING:
                self.audit.losing_moves.append(event)

    def _gains(self, event):
        """Return what the event did to the value of each computer team that it concerns."""
        keys = [getattr(event, name, None) for name in ("team", "partner")]
        teams = [team for team in self.teams if team.id in keys and not team.human_gm]
        if event.kind == "re_signing":
            return [self._gain_from_keeping(team, event.player.id) for team in teams]
        before = {team.id: self._values[team.id] for team in teams if team.id in self._values}
        self._values |= {key: self._value(self.league.teams[key]) for key in before}
        return [self._values[key] - value for key, value in before.items()]

    def _gain_from_keeping(self, team, player_id):
        kept = [player for player in team.players if player.id == player_id]
        return -Valuation.of(self, team).change(leaving=kept)

    def _value(self, team):
        return Valuation.of(self, team).total()

    def _is_voluntary(self, event):
        """Return whether a GM chose the move. An open slot or a potential of 80 forces one."""
        if event.kind == "signing":
            return any(roll.what == "In the market" for roll in event.rolls)
        if event.kind == "call_up":
            return event.potential < self.rules.prospects.highest_potential
        return event.kind in ("trade", "re_signing")
