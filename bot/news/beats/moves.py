"""Signings, contracts, releases and trades."""

from collections.abc import Iterator, Sequence

from bot.news.desk import Desk, cover
from bot.news.stories import Angle
from bot.text.grammar import count, listed, money, number
from bot.text.names import name, profile
from bot.text.wording import phrase, sentence
from engine.events import (
    ContractEnded,
    Flashy,
    NewFreeAgent,
    PositionChange,
    Release,
    ReSigned,
    Signing,
    Traded,
    TradeOff,
    Who,
)
from engine.model.positions import natural_position

_RIVALS_NAMED = 2


def seat_facts(slot: str) -> dict[str, object]:
    return {"slot": slot, "job": phrase(f"job.{natural_position(slot)}")}


def tell_seat(replaces: Who | None) -> list[str]:
    return [sentence("move.replaces", other=name(replaces.name))] if replaces else []


def _contract(salary: float, years: int) -> dict[str, object]:
    """A league without salaries pays nothing, and the paper does not say so."""
    length = count(years, "year")
    terms = phrase("move.terms", years=length, salary=money(salary)) if salary else length
    if salary and years == 1:
        terms = phrase("move.one_year", salary=money(salary))
    return {"terms": terms, "years": length, "length": f"{number(years)}-year"}


@cover.register
def signing(event: Signing, desk: Desk) -> Iterator[Angle]:
    facts = _contract(event.salary, event.years) | seat_facts(event.slot)
    key, score, rival, notes = "signing", 18, None, []
    if event.rivals:
        notes.append(_tell_rivals(event.rivals, desk))
        key, score = "signing.contested", 22 + min(2 * len(event.rivals), 10)
    if (old := event.player.former_team) == event.team:
        story = desk.about(event.player)
        just_cut = any(isinstance(each, Release) and each.team == old for each in story)
        key, score = "signing.second_thoughts" if just_cut else "signing.return", score + 6
    elif old in event.rivals:
        key, score, rival = "signing.poached", score + 6, old
    elif old in desk.clubs:
        notes.append(sentence("move.last_with", club=desk.clubs[old]))
    yield Angle(key, score, facts, tell_seat(event.replaces), notes, "transactions", rival=rival)


def _tell_rivals(rivals: Sequence[str], desk: Desk) -> str:
    if len(rivals) > _RIVALS_NAMED:
        return sentence("move.outbid", rivals=count(len(rivals), "other club"))
    return sentence("move.outbid", rivals=listed([str(desk.clubs[key]) for key in rivals]))


@cover.register
def re_signing(event: ReSigned, desk: Desk) -> Iterator[Angle]:
    key = "re_signing.raise" if event.raised and event.salary else "re_signing"
    facts = _contract(event.salary, event.years)
    yield Angle(key, 4 + 2 * event.years, facts, channel="transactions")


@cover.register
def contract_ended(event: ContractEnded, desk: Desk) -> Iterator[Angle]:
    key = f"contract_ended.{event.reason.replace(' ', '-')}"
    yield Angle(key, 8 if event.reason == "no offer" else 14, channel="transactions")


@cover.register
def release(event: Release, desk: Desk) -> Iterator[Angle]:
    score = 20 if event.reason == "cap" else 4
    signed = any(isinstance(each, Signing) for each in desk.about(event.player))  # the better story
    yield Angle(f"release.{event.reason}", score, channel="transactions", routine=signed)


@cover.register
def position_change(event: PositionChange, desk: Desk) -> Iterator[Angle]:
    same_job = natural_position(event.before) == natural_position(event.slot)
    facts = {"before": event.before, **seat_facts(event.slot)}
    yield Angle("position_change", 0, facts, channel="transactions", routine=same_job)


@cover.register
def new_free_agent(event: NewFreeAgent, desk: Desk) -> Iterator[Angle]:
    yield Angle("new_free_agent", 2, channel="transactions")


@cover.register
def trade(event: Traded, desk: Desk) -> Iterator[Angle]:
    facts: dict[str, object] = {}
    for side, player in (("gets", event.gets), ("gives", event.gives)):
        facts |= {
            side: name(player.name),
            f"{side}_profile": profile(player),
            f"{side}_age": player.age,
        }
    notes = [
        sentence("move.back_home", player=name(player.name), club=desk.clubs[to])
        for player, to in ((event.gets, event.team), (event.gives, event.partner))
        if to and player.former_team == to
    ]
    prospects = event.gives.potential is not None, event.gets.potential is not None
    key = {(True, False): "trade.buy", (False, True): "trade.sell"}.get(prospects, "trade")
    score = 30 + 6 * max(event.gives.worth, event.gets.worth)
    yield Angle(key, score, facts, (), notes, "transactions", rival=event.partner, dice=event.talks)


@cover.register
def trade_off(event: TradeOff, desk: Desk) -> Iterator[Angle]:
    if event.team in desk.teams and event.trade.partner in desk.teams:
        key = f"trade_off.{event.reason}"
        partner, talks = event.trade.partner, event.trade.rolls
        yield Angle(key, 24, channel="transactions", rival=partner, dice=talks)


@cover.register
def flashy(event: Flashy, desk: Desk) -> Iterator[Angle]:
    yield Angle("flashy", 22)
