"""The past events that a league's stories can recall, kept within a bound."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from heapq import nlargest
from typing import Self, TypeVar, cast

from bot.news.past import KINDS, PastEvent
from sheets.bot_tabs.chronicle import StoredEvent

MAX_EVENTS = 8_000  # about three times what 30 teams need

P = TypeVar("P", bound=PastEvent)


class Chronicle:
    """Past events, oldest first. One that is added is never changed, so undo has only to cut."""

    def __init__(self, events: Iterable[PastEvent] = ()) -> None:
        self._events = list(events)
        self._by_kind: dict[type[PastEvent], list[PastEvent]] = defaultdict(list)
        for event in self._events:
            self._by_kind[type(event)].append(event)

    def __iter__(self) -> Iterator[PastEvent]:
        return iter(self._events)

    def all(
        self,
        kind: type[P],
        *,
        team: str | None = None,
        subject: str | None = None,
        year: int | None = None,
    ) -> list[P]:
        """Return the events of a kind, and of whichever of these are given, oldest first."""
        return [
            cast("P", each)
            for each in self._by_kind[kind]
            if subject in (None, each.subject)
            and team in (None, each.team)
            and year in (None, each.year)
        ]

    def last(
        self,
        kind: type[P],
        *,
        team: str | None = None,
        subject: str | None = None,
        year: int | None = None,
    ) -> P | None:
        """Return the latest event that `all` would."""
        return next(reversed(self.all(kind, team=team, subject=subject, year=year)), None)

    def as_of(self, year: int, teams: Collection[str]) -> "Chronicle":
        """Return what is still worth recalling in this year, of the teams that still exist."""
        known = {"", *teams}
        return Chronicle(
            each
            for each in self._events
            if 0 <= year - each.year <= each.years_kept and {each.team, each.rival} <= known
        )

    def plus(self, events: Iterable[PastEvent], entry: int, year: int) -> "Chronicle":
        """Return the chronicle with a step's events, and without those that have had their day.

        They stay a year longer than they are recalled, so that undoing a year brings them back.
        """
        kept = [each for each in self._events if year - each.year <= each.years_kept + 1]
        kept += (replace(each, entry=entry) for each in events)
        if len(kept) > MAX_EVENTS:
            lasting = nlargest(MAX_EVENTS, kept, key=lambda each: each.year + each.years_kept)
            kept = sorted(lasting, key=lambda each: each.entry)
        return Chronicle(kept)

    def before(self, entry: int) -> "Chronicle":
        """Return the chronicle as it was before the step with this entry."""
        return Chronicle(each for each in self._events if each.entry < entry)

    def to_stored(self) -> list[StoredEvent]:
        return [(each.kind, vars(each)) for each in self._events]

    @classmethod
    def from_stored(cls, stored: Iterable[StoredEvent]) -> Self:
        return cls(KINDS[kind](**fields) for kind, fields in stored)
