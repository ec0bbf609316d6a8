"""What the code that writes an edition knows about the league and the step's events."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from bot.text.grammar import is_plural
from bot.text.names import short_names, with_article
from bot.text.templates import Subject
from config.steps import SECOND_HALF, Step
from engine.events import Event, PlayerEvent, PlayerSnapshot
from engine.model.league import League
from engine.model.standings import Standing, contenders, standings
from engine.rules import Rules

E = TypeVar("E", bound=Event)


class NewsContext:
    """One edition's events, and the league as it stands after them."""

    def __init__(
        self, step: Step | None, year: int, events: Sequence[Event], league: League, rules: Rules
    ) -> None:
        self.step = step
        self.year = year
        self.league = league
        self.rules = rules
        self._events = events
        short = short_names(league)
        self.short_names = {key: Subject(name, is_plural(name)) for key, name in short.items()}
        self.full_names = {key: with_article(team.name) for key, team in league.teams.items()}

    def team_facts(self, team: str) -> dict[str, Subject]:
        """Return the values of a team's placeholders: Owls, the Owls, and the Ashford Owls."""
        short = self.short_names[team]
        return {"team": short, "the_team": with_article(short.name), "club": self.full_names[team]}

    def events(self, kind: type[E]) -> list[E]:
        """Return the edition's events of one kind."""
        return [event for event in self._events if isinstance(event, kind)]

    def events_about(self, player: PlayerSnapshot) -> list[PlayerEvent]:
        """Return everything that happened to a player in this edition, in order."""
        return self._by_player.get(player.id, [])

    @cached_property
    def _by_player(self) -> dict[str, list[PlayerEvent]]:
        by_player: dict[str, list[PlayerEvent]] = {}
        for event in self.events(PlayerEvent):
            by_player.setdefault(event.player.id, []).append(event)
        return by_player

    @cached_property
    def standings(self) -> dict[str, list[Standing]]:
        """Each division's teams, leader first."""
        return standings(self.league)

    @cached_property
    def standing_of(self) -> dict[str, Standing]:
        """Each team's row in the standings, by id."""
        return {row.team.id: row for rows in self.standings.values() for row in rows}

    @cached_property
    def contenders(self) -> set[str]:
        """The teams with something to play for, from the half on."""
        late = self.league.phase in SECOND_HALF
        return contenders(self.league) if late else set()
