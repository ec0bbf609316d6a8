"""Managers, and the general managers who go through them."""

from collections.abc import Iterator

from bot.news.desk import Desk, cover
from bot.news.stories import Angle
from bot.text.grammar import count, listed, ordinal
from bot.text.names import name
from bot.text.scores import won_lost
from bot.text.wording import known, phrase, sentence
from engine.events import GmFlagged, ManagerFired, ManagerHired


@cover.register
def fired(event: ManagerFired, desk: Desk) -> Iterator[Angle]:
    assert event.team
    facts = {
        "manager": name(event.manager) or phrase("dugout.nameless_manager"),
        "record": won_lost(desk.rows[event.team].record),
        "evaluation": event.evaluation,
    }
    notes = []
    if event.since and event.since <= desk.year:
        notes.append(
            sentence("dugout.tenure", seasons=count(desk.year - event.since + 1, "season"))
        )
    if earlier := event.earlier_firings:
        span = count(desk.year - min(earlier) + 1, "year")
        notes.append(sentence("dugout.again", nth=ordinal(len(earlier) + 1), years=span))
    if surprise := event.team in desk.league.seeds:
        title = event.team == desk.league.champion
        notes.append(sentence("dugout.despite_title" if title else "dugout.despite_playoffs"))
    hires = (each.manager for each in desk.events(ManagerHired) if each.team == event.team)
    notes += [sentence("dugout.successor", manager=name(manager)) for manager in hires]
    score = 55 + 8 * len(earlier) + 15 * surprise
    yield Angle(known(f"fired.{event.story}", "fired"), score, facts, notes=notes)


@cover.register
def hired(event: ManagerHired, desk: Desk) -> Iterator[Angle]:
    yield Angle(known(f"hired.{event.story}", "hired"), 38, {"manager": name(event.manager)})


@cover.register
def flagged(event: GmFlagged, desk: Desk) -> Iterator[Angle]:
    facts = {
        "gm": name(event.gm) or phrase("dugout.nameless_gm"),
        "managers": count(len(event.firings), "manager"),
        "years": listed([str(year) for year in event.firings]),
    }
    yield Angle("gm_flagged", 30, facts, channel="commissioner")
