"""Why each team made a trade, and what was rumored of it beforehand."""

from collections.abc import Sequence
from statistics import fmean

from bot.news import past
from bot.news.chains import players_in
from bot.news.context import NewsContext
from bot.news.stories import Sentence
from bot.news.topics.rumors import is_in_the_race
from bot.text.scores import format_gap
from bot.text.wording import phrase
from config.steps import IN_SEASON
from engine.events import PlayerSnapshot, Traded
from engine.model.grades import Grade
from engine.model.positions import PITCHER_ROLES
from engine.model.teams import DevelopmentFocus

_YEARS_YOUNGER = 2  # by which one side of a trade must be, to be for the future


def tell_motive(team: str, trade: Traded, ctx: NewsContext) -> str:
    """Return why a team made a trade, from where it stands and who its GM is."""
    race = "contending" if is_in_the_race(team, ctx) else "out"
    if ctx.league.phase not in IN_SEASON or not ctx.record(team).games:
        race = "off_season"
    goes_both_ways = _gets_older_and_younger(team, ctx)
    aim = "both" if goes_both_ways else aim_of(*_sides(team, trade))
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
        habit=_habit(team, aim, ctx) if trade is biggest_trade(ctx, team) else "",
        reason=reason,
    )


def recall_rumor(event: Traded, ctx: NewsContext) -> Sentence:
    """Return the rumor that came nearest to a trade: of a player, of a need, or only of a team."""
    teams = event.team, event.partner
    rumors = [each for each in ctx.earlier.all(past.Rumor, year=ctx.year) if each.team in teams]
    for rumor in rumors:
        _, gives = _sides(rumor.team, event)
        for player in gives:
            if player.id == rumor.subject:
                return ctx.recall(rumor, "rumor_then.player", rumor.team, player=player)
    for rumor in rumors:
        [got, *_], _ = _sides(rumor.team, event)
        part = got.position if got.position in PITCHER_ROLES else "bat"
        if rumor.need == part and got.potential is None and is_in_the_race(rumor.team, ctx):
            return ctx.recall(rumor, "rumor_then.need", rumor.team, need=phrase(f"need.{part}"))
    for rumor in (each for each in rumors if event is biggest_trade(ctx, each.team)):  # said once
        is_buying = aim_of(*_sides(rumor.team, event)) != "future"
        if is_buying == is_in_the_race(rumor.team, ctx):
            role = "buyer" if rumor.is_buying else "seller"
            key = role if rumor.is_buying == is_buying else f"{role}_no_more"
            return ctx.recall(rumor, f"rumor_then.{key}", rumor.team)
    return None


def aim_of(gets: Sequence[PlayerSnapshot], gives: Sequence[PlayerSnapshot]) -> str:
    """Return what a team's side of a trade is for: "now", the "future", or a better "fit"."""
    if _is_younger(gets, gives):
        return "future"
    is_real_help = gets[0].potential is None and gets[0].worth >= Grade.C
    is_upgrade = gives[0].potential is not None or gets[0].worth > gives[0].worth
    return "now" if _is_younger(gives, gets) and is_real_help and is_upgrade else "fit"


def best_worth(trade: Traded) -> float:
    """Return the worth of the best big leaguer in a trade."""
    players = (each for each in players_in(trade) if each.potential is None)
    return max((each.worth for each in players), default=0)


def biggest_trade(ctx: NewsContext, team: str | None = None) -> Traded:
    """Return the edition's biggest trade, or one team's."""
    return max(_trades_of(team, ctx), key=best_worth)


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


def _where(team: str, race: str, ctx: NewsContext) -> str:
    """Return where a team stands, to follow its name."""
    behind, facts = ctx.games_out.get(team, 0), ctx.facts(team)
    if race == "off_season":
        key = "off_season"
    else:
        key = "in" if team in ctx.playoff_teams else "behind" if behind > 0 else "level"
    record = ctx.record_text(team)
    return phrase(f"where.{key}", **facts, record=record, gap=format_gap(behind))


def _habit(team_id: str, aim: str, ctx: NewsContext) -> str:
    """Return how a computer GM's Development Focus agrees or jars with his aim, between commas."""
    team = ctx.league.teams[team_id]
    if team.human_gm or aim in ("fit", "both") or team.gm.dev is DevelopmentFocus.MIXED:
        return ""
    return ctx.say(f"habit_{aim}.{team.gm.dev}")
