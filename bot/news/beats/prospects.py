"""The farm, and the way up from it."""

from collections.abc import Iterator

from bot.news.beats.moves import seat_facts, tell_seat
from bot.news.desk import Desk, cover
from bot.news.stories import Angle
from bot.text.wording import known, sentence
from engine.events import CallUp, NewProspect, ProspectDeveloped, ProspectDropped, Release

_PRIZED = 65  # potential


@cover.register
def new_prospect(event: NewProspect, desk: Desk) -> Iterator[Angle]:
    yield Angle("new_prospect", 8, {"potential": event.player.potential})


@cover.register
def dropped(event: ProspectDropped, desk: Desk) -> Iterator[Angle]:
    facts = {"potential": event.player.potential}
    yield Angle("prospect_dropped", 8, facts, channel="transactions")


@cover.register
def developed(event: ProspectDeveloped, desk: Desk) -> Iterator[Angle]:
    potential = event.player.potential or event.before
    way = "up" if potential > event.before else "down"
    yield Angle(
        known(f"prospect.{event.story}", f"prospect.{way}"),
        2.2 * abs(potential - event.before) - 6,
        {"potential": potential, "before": event.before},
        changed=[sentence(f"potential.{way}", before=event.before, after=potential)],
    )


@cover.register
def call_up(event: CallUp, desk: Desk) -> Iterator[Angle]:
    prized, story = event.potential >= _PRIZED, desk.about(event.player)
    cut = any(isinstance(each, Release) for each in story)
    yield Angle(
        "call_up.prized" if prized else "call_up",
        24 + 12 * (prized and not cut),
        {"potential": event.potential, **seat_facts(event.slot)},
        changed=tell_seat(event.replaces),
        notes=[sentence("move.short_stay")] if cut else [],
        channel="transactions",
    )
