"""Stories of trades, with each side's motive, and of deadline day."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from bot.news import past
from bot.news.context import NewsContext
from bot.news.descriptions import STAR_WORTH
from bot.news.stories import Section, Sentence, StoryOutline
from bot.news.topics.moves import with_chain
from bot.news.topics.registry import feature, outline_event
from bot.news.topics.rumors import is_in_the_race
from bot.news.votes import team_poll, trade_poll_key
from bot.pictures.figures import Picture
from bot.pictures.moments import TeamFacts, trade_card
from bot.text.grammar import count_of, join_with_and, spell_number, surname
from bot.text.names import describe_grades, display_name
from bot.text.scores import format_gap, format_record
from bot.text.wording import dateline, phrase
from bot.views.history.wording import format_ratings
from config.steps import IN_SEASON, Step
from engine.events import PlayerSnapshot, TradeBlockChanged, TradeCalledOff, Traded
from engine.model.grades import Grade
from engine.model.positions import PITCHER_ROLES
from engine.model.teams import DevelopmentFocus

_YEARS_YOUNGER = 2  # by which one side of a trade must be, to be for the future
_MOST_LISTED = 8


@outline_event.register
def trade(event: Traded, ctx: NewsContext) -> Iterator[StoryOutline]:
    assert event.team
    team, partner = event.team, event.partner
    facts = _side_facts("gets", event.received, ctx) | _side_facts("gives", event.sent, ctx)
    facts["count"] = spell_number(len(event.sent + event.received))
    notes = [
        _motive(team, event, ctx),
        _motive(partner, event, ctx),
        _rumor(event, ctx),
        *_homecomings(event, ctx),
    ]
    is_blockbuster = event is _biggest_trade(ctx) and _best_worth(event) >= STAR_WORTH
    outline = StoryOutline(
        _key(event, ctx),
        36 + 6 * max(event.gives.worth, event.gets.worth),
        facts,
        angle="star_trade"
        if event.gets.potential is None and event.gets.worth >= STAR_WORTH
        else "",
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
    aim, is_contending = _aim(trade.received, trade.sent), is_in_the_race(trade.team or "", ctx)
    if trade.gives.potential is not None and aim == "now" and is_contending:
        return "trade.buy"
    if trade.gets.potential is not None and aim == "future" and not is_contending:
        return "trade.sell"
    return "trade"


def _best_worth(trade: Traded) -> float:
    """Return the worth of the best big leaguer in a trade."""
    players = (each for each in (*trade.sent, *trade.received) if each.potential is None)
    return max((each.worth for each in players), default=0)


def _biggest_trade(ctx: NewsContext, team: str | None = None) -> Traded:
    """Return the edition's biggest trade, or one team's."""
    return max(_trades_of(team, ctx), key=_best_worth)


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


def _aim(gets: Sequence[PlayerSnapshot], gives: Sequence[PlayerSnapshot]) -> str:
    """Return what a team's side of a trade is for: "now", the "future", or a better "fit"."""
    if _is_younger(gets, gives):
        return "future"
    is_real_help = gets[0].potential is None and gets[0].worth >= Grade.C
    is_upgrade = gives[0].potential is not None or gets[0].worth > gives[0].worth
    return "now" if _is_younger(gives, gets) and is_real_help and is_upgrade else "fit"


def _is_younger(side: Sequence[PlayerSnapshot], other: Sequence[PlayerSnapshot]) -> bool:
    """Return whether one side of a trade is much younger, or younger with more prospects."""
    gap = fmean(each.age for each in other) - fmean(each.age for each in side)
    prospects = [sum(each.potential is not None for each in players) for players in (side, other)]
    if prospects[0] != prospects[1]:
        return prospects[0] > prospects[1] and gap > 0
    return gap >= _YEARS_YOUNGER and side[0].age < other[0].age


def _sides(team: str, trade: Traded) -> tuple[Sequence[PlayerSnapshot], Sequence[PlayerSnapshot]]:
    """Return whom a team gets in a trade, and whom it gives."""
    return (trade.received, trade.sent) if team == trade.team else (trade.sent, trade.received)


def _gets_older_and_younger(team: str, ctx: NewsContext) -> bool:
    deals = [_sides(team, each) for each in _trades_of(team, ctx)]
    return any(_is_younger(gets, gives) for gets, gives in deals) and any(
        _is_younger(gives, gets) for gets, gives in deals
    )


def _trades_of(team: str | None, ctx: NewsContext) -> list[Traded]:
    """Return the edition's trades, or one team's."""
    return [each for each in ctx.events(Traded) if team in (None, each.team, each.partner)]


def _motive(team: str, trade: Traded, ctx: NewsContext) -> str:
    """Return why a team made a trade, from where it stands and who its GM is."""
    race = "contending" if is_in_the_race(team, ctx) else "out"
    if ctx.league.phase not in IN_SEASON or not ctx.record(team).games:
        race = "off_season"
    goes_both_ways = _gets_older_and_younger(team, ctx)
    aim = "both" if goes_both_ways else _aim(*_sides(team, trade))
    reason = phrase(
        "motive.both" if goes_both_ways else f"motive_{race}.{aim}",
        team=team,
        year=ctx.year,
        deal=trade.gets.id,
    )
    gm = ctx.gm_name(team)
    return ctx.say(
        "motive.gm" if gm else "motive.team",
        team,
        where=_where(team, race, ctx),
        gm=gm,
        habit=_habit(team, aim, ctx) if trade is _biggest_trade(ctx, team) else "",
        reason=reason,
    )


def _where(team: str, race: str, ctx: NewsContext) -> str:
    """Return where a team stands, to follow its name."""
    behind, facts = ctx.games_out.get(team, 0), ctx.facts(team)
    if race == "off_season":
        key = "off_season"
    else:
        key = "in" if team in ctx.playoff_teams else "behind" if behind > 0 else "level"
    record = format_record(ctx.record(team))
    return phrase(f"where.{key}", **facts, record=record, gap=format_gap(behind))


def _habit(team_id: str, aim: str, ctx: NewsContext) -> str:
    """Return how a computer GM's Development Focus agrees or jars with his aim, between commas."""
    team = ctx.league.teams[team_id]
    if team.human_gm or aim in ("fit", "both") or team.gm.dev is DevelopmentFocus.MIXED:
        return ""
    return ctx.say(f"habit_{aim}.{team.gm.dev}")


def _rumor(event: Traded, ctx: NewsContext) -> Sentence:
    """Return the rumor that came nearest to a trade: of a player, of a need, or only of a team."""
    gives = {event.team: event.sent, event.partner: event.received}
    gets = {event.team: event.gets, event.partner: event.gives}
    rumors = [each for each in ctx.earlier.all(past.Rumor, year=ctx.year) if each.team in gives]
    for rumor in rumors:
        for player in gives[rumor.team]:
            if player.id == rumor.subject:
                return ctx.recall(rumor, "rumor_then.player", rumor.team, player=player)
    for rumor in rumors:
        got = gets[rumor.team]
        part = got.position if got.position in PITCHER_ROLES else "bat"
        if rumor.need == part and got.potential is None and is_in_the_race(rumor.team, ctx):
            return ctx.recall(rumor, "rumor_then.need", rumor.team, need=phrase(f"need.{part}"))
    for rumor in (each for each in rumors if event is _biggest_trade(ctx, each.team)):  # said once
        is_buying = _aim(*_sides(rumor.team, event)) != "future"
        if is_buying == is_in_the_race(rumor.team, ctx):
            role = "buyer" if rumor.is_buying else "seller"
            key = role if rumor.is_buying == is_buying else f"{role}_no_more"
            return ctx.recall(rumor, f"rumor_then.{key}", rumor.team)
    return None


def _homecomings(event: Traded, ctx: NewsContext) -> Iterator[str]:
    for players, team in ((event.received, event.team), (event.sent, event.partner)):
        for player in players:
            if player.former_team == team:
                yield ctx.say("move.back_home", team, player=player)


@feature
def deadline_day(ctx: NewsContext) -> Iterator[StoryOutline]:
    """Outline the summary of the deadline: the deals, and the contenders that made none."""
    if not ctx.has_finished(Step.HALF) or ctx.league.replay:
        return
    told = ctx.earlier.all(past.Trade, year=ctx.year)
    earlier = [
        ctx.recall(each, "deadline.earlier", each.team, each.rival, **_best_names(each))
        for each in told
        if not each.at_deadline  # which may have taken several runs, if it waited for a person
    ]
    made = [
        *((each.team, each.partner) for each in ctx.events(Traded)),
        *((each.team, each.rival) for each in told),
    ]
    dealers = {team for pair in made for team in pair}
    idle = [key for key in ctx.games_out if key not in dealers and is_in_the_race(key, ctx)]
    leader = next(iter(ctx.games_out))
    today = len(made) - len(earlier)
    facts = {"trades": count_of(today, "trade"), "record": format_record(ctx.record(leader))}
    yield StoryOutline(
        "deadline.busy" if today > 1 else "deadline.one" if today else "deadline.quiet",
        54,
        facts,
        sections=[
            Section(
                phrase("deadline.stood_pat"), [_stood_pat(key, ctx) for key in idle[:_MOST_LISTED]]
            ),
            Section(phrase("deadline.before"), earlier[-_MOST_LISTED:]),
        ],
        kind="deadline",
        team=leader,
    )


def _best_names(trade: past.Trade) -> dict[str, Any]:
    gets, gives = (display_name(next(iter(side.values()))) for side in (trade.gets, trade.gives))
    return {"gets": gets, "gives": gives}


def _stood_pat(team: str, ctx: NewsContext) -> Sentence:
    record = format_record(ctx.record(team))
    rumor = ctx.earlier.last(past.Rumor, team=team, year=ctx.year)
    if rumor and rumor.is_buying:
        return ctx.recall(
            rumor, "deadline.no_deal", team, record=record, need=phrase(f"need.{rumor.need}")
        )
    return ctx.say("deadline.idle", team, record=record)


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
