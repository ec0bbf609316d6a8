"""What a reporter has to hand, and the one place where each kind of event finds its reporter."""

from collections.abc import Iterator, Sequence
from functools import cached_property, singledispatch
from typing import TypeVar

from bot.news.stories import Angle
from bot.text.grammar import is_plural
from bot.text.names import short_names, with_article
from bot.text.templates import Subject
from config.steps import Step
from engine.events import Event, PlayerEvent, Who
from engine.model.league import League
from engine.model.standings import Standing, contenders, standings
from engine.rules import Rules

E = TypeVar("E", bound=Event)


class Desk:
    """One edition's view of the league, as it stands after the events."""

    def __init__(
        self, step: Step | None, year: int, events: Sequence[Event], league: League, rules: Rules
    ) -> None:
        self.step = step
        self.year = year
        self.league = league
        self.rules = rules
        self._events = events
        short = short_names(league)
        self.teams = {key: Subject(name, is_plural(name)) for key, name in short.items()}
        self.clubs = {key: with_article(team.name) for key, team in league.teams.items()}

    def names(self, team: str) -> dict[str, Subject]:
        """A team's three placeholders: Owls, the Owls, and the Ashford Owls."""
        short = self.teams[team]
        return {"team": short, "the_team": with_article(short.name), "club": self.clubs[team]}

    def events(self, kind: type[E]) -> list[E]:
        """The edition's events of one kind."""
        return [event for event in self._events if isinstance(event, kind)]

    def about(self, player: Who) -> list[PlayerEvent]:
        """Everything that happened to a player in this edition, in order."""
        return self._by_player.get(player.id, [])

    @cached_property
    def _by_player(self) -> dict[str, list[PlayerEvent]]:
        found: dict[str, list[PlayerEvent]] = {}
        for event in self.events(PlayerEvent):
            found.setdefault(event.player.id, []).append(event)
        return found

    @cached_property
    def standings(self) -> dict[str, list[Standing]]:
        return standings(self.league)

    @cached_property
    def rows(self) -> dict[str, Standing]:
        return {row.team.id: row for rows in self.standings.values() for row in rows}

    @cached_property
    def in_the_race(self) -> set[str]:
        """The teams with something to play for, from the half on."""
        late = self.league.phase in (Step.THREE_QUARTER, Step.PLAYOFFS)
        return contenders(self.league) if late else set()


@singledispatch
def cover(event: Event, desk: Desk) -> Iterator[Angle]:
    """An event's angles. Each kind registers its own in `beats`; any other is only logged."""
    if event.rolls or event.shifts:
        yield Angle("other", 0, {"what": event.kind.replace("_", " ")}, routine=True)
