"""Stories of trades: made, called off, or hoped for on a trade block."""

from collections.abc import Iterator, Sequence

from bot.news.chains import players_in
from bot.news.context import NewsContext
from bot.news.descriptions import STAR_WORTH
from bot.news.stories import StoryOutline
from bot.news.topics.moves import with_chain
from bot.news.topics.registry import outline_event
from bot.news.topics.rumors import is_in_the_race
from bot.news.topics.trade_motives import (
    aim_of,
    best_worth,
    biggest_trade,
    recall_rumor,
    tell_motive,
)
from bot.news.votes import team_poll, trade_poll_key
from bot.pictures.figures import Picture
from bot.pictures.moments import TeamFacts, trade_card
from bot.text.grammar import join_with_and, spell_number, surname
from bot.text.names import describe_grades, display_name
from bot.text.wording import dateline, phrase
from bot.views.history.wording import format_ratings
from engine.events import PlayerSnapshot, TradeBlockChanged, TradeCalledOff, Traded


@outline_event.register
def trade(event: Traded, ctx: NewsContext) -> Iterator[StoryOutline]:
    assert event.team
    team, partner = event.team, event.partner
    facts = _side_facts("gets", event.received, ctx) | _side_facts("gives", event.sent, ctx)
    facts["count"] = spell_number(len(players_in(event)))
    notes = [
        tell_motive(team, event, ctx),
        tell_motive(partner, event, ctx),
        recall_rumor(event, ctx),
        *_homecomings(event, ctx),
    ]
    gets_a_star = event.gets.potential is None and event.gets.worth >= STAR_WORTH
    is_blockbuster = event is biggest_trade(ctx) and best_worth(event) >= STAR_WORTH
    outline = StoryOutline(
        _key(event, ctx),
        36 + 6 * max(event.gives.worth, event.gets.worth),
        facts,
        angle="star_trade" if gets_a_star else "",
        notes=notes,
        ratings=[_name_and_grades(each) for each in (*event.received, *event.sent)],
        channel="transactions",
        rival=partner,
        dice=event.talks,
        picture=_picture(event, ctx) if is_blockbuster else None,
        poll=team_poll(
            trade_poll_key(event, ctx.year),
            ctx.say("poll.trade", team, partner),
            (team, partner),
            ctx,
        ),
    )
    yield with_chain(outline, event, ctx)


def _key(trade: Traded, ctx: NewsContext) -> str:
    """Return the key of a trade's wording."""
    if trade.also_gives or trade.also_gets:
        return "trade.package"
    aim, is_contending = aim_of(trade.received, trade.sent), is_in_the_race(trade.team or "", ctx)
    if trade.gives.potential is not None and aim == "now" and is_contending:
        return "trade.buy"
    if trade.gets.potential is not None and aim == "future" and not is_contending:
        return "trade.sell"
    return "trade"


def _picture(trade: Traded, ctx: NewsContext) -> Picture:
    def side(key: str, gets: Sequence[PlayerSnapshot]) -> TeamFacts:
        team = ctx.league.teams[key]
        players = [(display_name(each.name), each.position, each.age) for each in gets]
        return display_name(team.name), team.color, players

    when = dateline(ctx.step, ctx.year, ctx.league)
    return trade_card(side(trade.team or "", trade.received), side(trade.partner, trade.sent), when)


def _name_and_grades(player: PlayerSnapshot) -> str:
    return f"{surname(display_name(player.name))} {format_ratings(player)}"


def _describe_all(players: Sequence[PlayerSnapshot], ctx: NewsContext) -> str:
    return join_with_and(
        [phrase("move.traded_player", **ctx.facts(player=each)) for each in players]
    )


def _side_facts(
    side: str, players: Sequence[PlayerSnapshot], ctx: NewsContext
) -> dict[str, object]:
    """Return the placeholders for one side of a trade. A profile and age are its best player's."""
    names = [display_name(player.name) for player in players]
    return {
        side: join_with_and(names),
        f"{side}_best": names[0],
        f"{side}_in_full": _describe_all(players, ctx),
        f"{side}_profile": describe_grades(players[0]),
        f"{side}_age": players[0].age,
    }


def _homecomings(event: Traded, ctx: NewsContext) -> Iterator[str]:
    for players, team in ((event.received, event.team), (event.sent, event.partner)):
        for player in players:
            if player.former_team == team:
                yield ctx.say("move.back_home", team, player=player)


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
            "whole_block": _describe_all(event.players, ctx),
        }
        ratings = list(map(_name_and_grades, event.players))
        yield StoryOutline("trade_block", 22, facts, ratings=ratings, channel="transactions")
