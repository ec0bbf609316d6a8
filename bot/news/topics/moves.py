"""Stories of signings, contracts, releases and trades."""

from collections.abc import Iterator, Sequence

from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from bot.news.topics.registry import outline_event
from bot.text.grammar import count_of, describe_pay, format_money, join_with_and, spell_number
from bot.text.names import describe_grades, display_name, player_facts
from bot.text.wording import phrase, sentence
from engine.events import (
    BattingOrderSet,
    ContractEnded,
    FlashyDefense,
    NewFreeAgent,
    PlayerSnapshot,
    PositionChange,
    Release,
    ReSigned,
    Signing,
    TradeBlockChanged,
    TradeCalledOff,
    Traded,
)
from engine.model.positions import BENCH, natural_position

_RIVALS_NAMED = 2


def slot_facts(slot: str) -> dict[str, object]:
    """Return the values of the placeholders for a roster slot."""
    return {"slot": slot, "job": phrase(f"job.{natural_position(slot)}")}


def describe_replacement(replaces: PlayerSnapshot | None) -> list[str]:
    """Return a sentence on the player who loses his slot, if there is one."""
    return [sentence("move.replaces", other=display_name(replaces.name))] if replaces else []


def _contract_facts(salary: float, years: int) -> dict[str, object]:
    """Return the values of a contract's placeholders, with no money if there is no salary."""
    length = count_of(years, "year")
    terms = phrase("move.terms", years=length, salary=format_money(salary)) if salary else length
    if salary and years == 1:
        terms = phrase("move.one_year", salary=format_money(salary))
    return {"terms": terms, "years": length, "length": f"{spell_number(years)}-year"}


@outline_event.register
def signing(event: Signing, ctx: NewsContext) -> Iterator[StoryOutline]:
    facts = _contract_facts(event.salary, event.years) | slot_facts(event.slot)
    key, score = "signing", 18
    rival, notes = None, []
    if event.rivals:
        notes.append(_describe_rivals(event.rivals, ctx))
        key, score = "signing.contested", 22 + min(2 * len(event.rivals), 10)
    if (former_team := event.player.former_team) == event.team:
        player_events = ctx.events_about(event.player)
        just_cut = any(
            isinstance(each, Release) and each.team == former_team for each in player_events
        )
        key, score = "signing.second_thoughts" if just_cut else "signing.return", score + 6
    elif former_team in event.rivals:
        key, score, rival = "signing.poached", score + 6, former_team
    elif former_team in ctx.full_names:
        notes.append(sentence("move.last_with", club=ctx.full_names[former_team]))
    yield StoryOutline(
        key,
        score,
        facts,
        changed=describe_replacement(event.replaces),
        notes=notes,
        channel="transactions",
        rival=rival,
    )


def _describe_rivals(rivals: Sequence[str], ctx: NewsContext) -> str:
    if len(rivals) > _RIVALS_NAMED:
        return sentence("move.outbid", rivals=count_of(len(rivals), "other club"))
    return sentence(
        "move.outbid", rivals=join_with_and([str(ctx.full_names[key]) for key in rivals])
    )


@outline_event.register
def re_signing(event: ReSigned, ctx: NewsContext) -> Iterator[StoryOutline]:
    key = "re_signing.raise" if event.raised else "re_signing"
    facts = _contract_facts(event.salary, event.years)
    yield StoryOutline(key, 4 + 2 * event.years, facts, channel="transactions")


@outline_event.register
def contract_ended(event: ContractEnded, ctx: NewsContext) -> Iterator[StoryOutline]:
    key = f"contract_ended.{event.reason.replace(' ', '-')}"
    yield StoryOutline(key, 8 if event.reason == "no offer" else 14, channel="transactions")


@outline_event.register
def release(event: Release, ctx: NewsContext) -> Iterator[StoryOutline]:
    score = 20 if event.reason == "cap" else 4
    signed = any(
        isinstance(each, Signing) for each in ctx.events_about(event.player)
    )  # the better story
    owed = [describe_pay(event.owed.salary, event.owed.years)] if event.owed else []
    yield StoryOutline(
        f"release.{event.reason}",
        score,
        changed=[sentence("move.still_owed", pay=pay) for pay in owed],
        channel="transactions",
        log_only=signed,
    )


@outline_event.register
def position_change(event: PositionChange, ctx: NewsContext) -> Iterator[StoryOutline]:
    same_job = natural_position(event.before) == natural_position(event.slot)
    facts = {"before": event.before, **slot_facts(event.slot)}
    key = "position_change.bench" if event.before == BENCH else "position_change"
    more = describe_replacement(event.replaces)
    yield StoryOutline(key, 0, facts, more, channel="transactions", log_only=same_job)


@outline_event.register
def batting_order(event: BattingOrderSet, ctx: NewsContext) -> Iterator[StoryOutline]:
    names = ", ".join(display_name(player.name) for player in event.players)
    key = "batting_order.set" if names else "batting_order.auto"
    yield StoryOutline(key, 0, {"players": names}, log_only=True)


@outline_event.register
def new_free_agent(event: NewFreeAgent, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield StoryOutline("new_free_agent", 2, channel="transactions")


def _describe_all(players: Sequence[PlayerSnapshot]) -> str:
    return "; ".join(phrase("move.traded_player", **player_facts(each)) for each in players)


def _trade_side_facts(side: str, players: Sequence[PlayerSnapshot]) -> dict[str, object]:
    """Return the placeholders for one side of a trade. A profile and age are its best player's."""
    names = [display_name(player.name) for player in players]
    return {
        side: join_with_and(names),
        f"{side}_best": names[0],
        f"{side}_in_full": _describe_all(players),
        f"{side}_profile": describe_grades(players[0]),
        f"{side}_age": players[0].age,
    }


@outline_event.register
def trade(event: Traded, ctx: NewsContext) -> Iterator[StoryOutline]:
    facts = _trade_side_facts("gets", event.received) | _trade_side_facts("gives", event.sent)
    notes = [
        sentence("move.back_home", player=display_name(player.name), club=ctx.full_names[to])
        for players, to in ((event.received, event.team), (event.sent, event.partner))
        for player in players
        if to and player.former_team == to
    ]
    prospects = event.gives.potential is not None, event.gets.potential is not None
    key = {(True, False): "trade.buy", (False, True): "trade.sell"}.get(prospects, "trade")
    if event.also_gives or event.also_gets:
        key, facts["count"] = "trade.package", spell_number(len(event.sent + event.received))
    score = 30 + 6 * max(event.gives.worth, event.gets.worth)
    yield StoryOutline(
        key,
        score,
        facts,
        notes=notes,
        channel="transactions",
        rival=event.partner,
        dice=event.talks,
    )


@outline_event.register
def trade_off(event: TradeCalledOff, ctx: NewsContext) -> Iterator[StoryOutline]:
    if event.team in ctx.short_names and event.trade.partner in ctx.short_names:
        key = f"trade_off.{event.reason}"
        partner, talks = event.trade.partner, event.trade.rolls
        yield StoryOutline(key, 24, channel="transactions", rival=partner, dice=talks)


@outline_event.register
def trade_block(event: TradeBlockChanged, ctx: NewsContext) -> Iterator[StoryOutline]:
    if event.added:
        facts = {
            "players": join_with_and([display_name(player.name) for player in event.added]),
            "whole_block": _describe_all(event.players),
        }
        yield StoryOutline("trade_block", 22, facts, channel="transactions")


@outline_event.register
def flashy(event: FlashyDefense, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield StoryOutline("flashy", 22)
