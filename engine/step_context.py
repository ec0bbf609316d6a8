"""One step of a league in progress: its dice, the choices made, and what has happened so far."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from config.steps import Step
from engine.dice import Dice
from engine.events import Event, Shift, Who, who
from engine.model.decisions import NO, Decision, Topic, decision_id
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.standings import contenders
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.creation import Creator
from engine.rules.lineups import Lineup, lineup
from engine.rules.qualities import Qualities, rate


class Side(NamedTuple):
    lineup: Lineup
    qualities: Qualities


class StepContext:
    def __init__(self, league: League, rules: Rules, dice: Dice, step: Step) -> None:
        self.league = league
        self.rules = rules
        self.step = step
        self.settings = league.settings
        self.playoff_rules = name = league.settings.rules
        self.season_rules = name if league.settings.rules_for == "all games" else "instant"
        self.league_dice = dice
        self.dice = dice.named(league.year, step)
        self.creator = Creator(league, rules)
        self.teams = [league.teams[key] for key in sorted(league.teams)]
        self.sides = {team.id: self._side(team) for team in self.teams}
        self.events: list[Event] = []
        self.unfinished = False  # the phase needs another step

    @cached_property
    def contenders(self) -> set[str] | None:
        """The teams in the playoff race. Before opening day there is no race."""
        marks = (Step.QUARTER, Step.HALF, Step.THREE_QUARTER, Step.PLAYOFFS)
        return contenders(self.league) if self.step in marks else None

    def in_race(self, team: Team) -> bool:
        return self.contenders is not None and team.id in self.contenders

    def rebuilding(self, team: Team) -> bool:
        return self.contenders is not None and team.id not in self.contenders

    def who(self, man: Player | Prospect) -> Who:
        return who(man, self.rules)

    def choose(self, topic: Topic, team: Team, subject: str, by_the_book: Callable[[], str]) -> str:
        """A person's answer, or the computer GM's roll. A person who was not asked stands pat."""
        if not team.human:
            return by_the_book()
        wanted = decision_id(topic, team.id, subject)
        for decision in self.league.decisions:
            if decision.id == wanted and decision.answer is not None:
                self.league.decisions.remove(decision)
                return decision.answer
        return NO

    def report(self, event: Event, dice: Dice | None = None, *changed: Team | None) -> None:
        """Record an event with its dice, and with what it did to the `changed` teams' qualities."""
        event.day = self.league.day
        event.rolls = tuple(dice.rolls) if dice else ()
        for team in filter(None, changed):
            event.shifts += tuple(self.rerate(team))
        self.events.append(event)

    def rerate(self, team: Team) -> list[Shift]:
        before = self.sides[team.id].qualities
        side = self.sides[team.id] = self._side(team)
        if side.qualities == before:
            return []
        pairs = zip(Qualities._fields, before, side.qualities, strict=True)
        return [Shift(team.id, name, old, new) for name, old, new in pairs if old != new]

    def _side(self, team: Team) -> Side:
        players = lineup(team, self.rules, self.settings.designated_hitter)
        return Side(players, rate(players, self.rules))


class Stage(NamedTuple):
    """A part of a phase. It runs once everything that it asks of people has been answered."""

    run: Callable[[StepContext], None]
    ask: Callable[[StepContext], Iterable[Decision]] = lambda ctx: ()
    bookkeeping: bool = False  # it runs even when the phase is done by hand
