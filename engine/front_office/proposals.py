"""What a person does about trades. An offer stays open alongside the phases, and holds up none."""

from collections.abc import Sequence
from dataclasses import replace

from config.errors import CommishError
from config.steps import IN_SEASON, SECOND_HALF, Step
from engine.events import (
    Objection,
    OfferMade,
    OfferRefused,
    OthersWouldTalk,
    PriceNamed,
    TradeBlockChanged,
    TradeObstacle,
)
from engine.front_office.market import fill_vacancies
from engine.front_office.trade_judgment import Players, find_objection
from engine.front_office.trade_search import THOROUGH, PriceSearch, Trader
from engine.front_office.trade_talks import have_dealt, open_talks, open_trade
from engine.front_office.trades import (
    TradeSide,
    end_trade,
    find_obstacle,
    is_agreed,
    is_injured,
    players_among,
    required_decisions,
    settle_trades,
    trade_sides,
    traded_away,
    unproven_to,
    withdraw_trade,
)
from engine.model.decisions import YES, Decision, Topic, Trade
from engine.model.league import League
from engine.model.replay import KEEPS_REAL_PLAYERS
from engine.model.teams import Team
from engine.step_context import StepContext

_OBSTACLE_MESSAGES: dict[TradeObstacle, str] = {
    "gone": "One of those players is not with that team.",
    "injured": "An injured player cannot be traded.",
    "slot": "One of the teams would have no slot for a player whom it gets.",
    "cap": "That trade would put a team over its cap.",
}


def is_at_trade_deadline(league: League) -> bool:
    return league.phase is Step.HALF and league.stage > 0


def check_trade(ctx: StepContext, trade: Trade) -> list[TradeSide]:
    """Return the trade's sides, or raise if its teams cannot exchange these players."""
    if trade.team == trade.partner:
        raise CommishError("A trade needs two different teams.")
    sides = trade_sides(ctx, trade)
    if obstacle := find_obstacle(sides):
        raise CommishError(_OBSTACLE_MESSAGES[obstacle])
    return sides


def check_proposal(ctx: StepContext, trade: Trade) -> list[TradeSide]:
    """Return the offer's sides, or raise if the rules forbid it, whatever the other GM thinks."""
    league = ctx.league
    _check_may_trade(league, league.teams[trade.team])
    sides = check_trade(ctx, trade)
    for side in sides:
        _check_may_join(ctx, side.gets, side.team)
    if earlier := open_trade(league, *trade.teams):
        if is_agreed(league, earlier):
            raise CommishError("Those teams have agreed on a trade already. Withdraw it first.")
        if earlier.players == trade.players:
            raise CommishError("That trade is on offer already. Change a player first.")
    return sides


def _check_may_trade(league: League, team: Team) -> None:
    if league.is_replaying:
        raise CommishError(KEEPS_REAL_PLAYERS)
    if league.phase in SECOND_HALF:
        raise CommishError("The trade deadline has passed. Trading opens again after the playoffs.")
    if league.phase is Step.DRAFT:
        raise CommishError("Trading opens when the draft is over.")
    if not team.human_gm:
        raise CommishError(f"The computer runs {team.name}. Only a person can propose a trade.")


def _check_may_join(ctx: StepContext, players: Players, team: Team) -> None:
    """Raise unless these players may all be traded to this team."""
    league, most = ctx.league, ctx.rules.trades.most_players
    if not 0 < len(players) <= most:
        raise CommishError(f"Each side of a trade has from 1 to {most} players.")
    promised = {key for each in league.trades if is_agreed(league, each) for key in each.players}
    for player in players:
        if is_injured(player):
            raise CommishError(_OBSTACLE_MESSAGES["injured"])
        if player.id in promised:
            raise CommishError(f"{player.name} is in another trade, which is agreed already.")
        if player.id in traded_away(league, team.id):
            raise CommishError(
                f"{team.name} traded {player.name} within the last year, and cannot have him back."
            )
        if player.id in unproven_to(league, team):
            raise CommishError(
                f"{player.name} is new to his role, so no computer GM takes him until next year."
            )


def propose(ctx: StepContext, trade: Trade) -> None:
    """Offer the trade on behalf of `trade.team`, in place of any offer between the two teams.

    A computer GM answers at once. If he refuses, an offer of his own still stands.
    """
    league = ctx.league
    ours, theirs = check_proposal(ctx, trade)
    if not theirs.team.human_gm:
        rolls, refusal_to_talk = _talk(ctx, ours.team, theirs.team)
        if objections := [*filter(None, (find_objection(ctx, theirs, ours.team), refusal_to_talk))]:
            best = ctx.snapshot_of(max(theirs.gives, key=theirs.valuation.worth))
            ctx.report(
                OfferRefused(team=trade.team, trade=trade, player=best, objections=(*objections,))
            )
            if refusal_to_talk:
                _suggest_partners(ctx, ours.team)
            return
        trade = replace(trade, rolls=rolls)
    if earlier := open_trade(league, *trade.teams):
        withdraw_trade(league, earlier)
    league.trades.append(trade)
    consent = Decision(topic=Topic.CONSENT, team=trade.team, subject=trade.id, answer=YES)
    league.decisions.append(consent)
    settle_proposals(ctx)
    if trade in league.trades:
        ctx.report(OfferMade(team=trade.team, trade=trade, replaces=earlier))


def _talk(ctx: StepContext, team: Team, partner: Team) -> tuple[str, Objection | None]:
    """Return the dice of a person's talks with a computer GM, or why he will not deal just now."""
    if have_dealt(ctx.league, team.id, partner.id):
        return "", "dealt"
    rolls = open_talks(ctx, team, partner)
    return rolls, None if rolls else "talks"


def _suggest_partners(ctx: StepContext, team: Team) -> None:
    """Tell a person which computer GMs will deal just now, to save him from calling them all."""
    others = [each for each in ctx.teams if not each.human_gm and not _talk(ctx, team, each)[1]]
    ctx.report(OthersWouldTalk(team=team.id, partners=tuple(each.id for each in others)))


def counter(ctx: StepContext, trade: Trade) -> None:
    """Answer the partner's open offer with this one."""
    earlier = open_trade(ctx.league, *trade.teams)
    if not earlier or earlier.team != trade.partner:
        partner = ctx.league.teams[trade.partner]
        raise CommishError(f"There is no offer from {partner.name} to counter. Propose a trade.")
    propose(ctx, trade)


def withdraw(ctx: StepContext, team: Team, partner: Team) -> None:
    """End the trade that is open between two teams, on behalf of the first."""
    if not (trade := open_trade(ctx.league, team.id, partner.id)):
        raise CommishError(f"No trade is open between {team.name} and {partner.name}.")
    has_consented = trade.team == team.id or is_agreed(ctx.league, trade)
    end_trade(ctx, trade, "withdrawn" if has_consented else "refused", by=team.id)


def ask_price(ctx: StepContext, team: Team, partner: Team, ids: Sequence[str]) -> None:
    """Ask a computer GM what he would take for these players."""
    _check_may_trade(ctx.league, team)
    if partner.human_gm:
        raise CommishError(f"A person runs {partner.name}. Ask that GM, or make an offer.")
    wanted = players_among(partner, dict.fromkeys(ids))
    _check_may_join(ctx, wanted, team)
    buyer = Trader(ctx, team)
    deal = PriceSearch(ctx, buyer, Trader(ctx, partner), wanted, asker=buyer).best_deal(THOROUGH)
    event = PriceNamed(
        team=team.id,
        partner=partner.id,
        wanted=tuple(map(ctx.snapshot_of, wanted)),
        trade=deal.trade if deal else None,
        objection=_talk(ctx, team, partner)[1],
    )
    ctx.report(event)
    if event.objection:
        _suggest_partners(ctx, team)


def set_trade_block(ctx: StepContext, team: Team, ids: Sequence[str]) -> None:
    """Make these players the team's whole trade block."""
    before = ctx.league.trade_blocks.pop(team.id, [])
    players = tuple(map(ctx.snapshot_of, players_among(team, dict.fromkeys(ids))))
    if players:
        ctx.league.trade_blocks[team.id] = [each.id for each in players]
    added = tuple(each for each in players if each.id not in before)
    ctx.report(TradeBlockChanged(team=team.id, players=players, added=added))


def settle_proposals(ctx: StepContext) -> None:
    """Act on whatever has been answered, and ask for what is needed next."""
    league = ctx.league
    if is_at_trade_deadline(league):  # whose own trades wait for its step, and its market
        people = {key for key, team in league.teams.items() if team.human_gm}
        settle_trades(ctx, [trade for trade in league.trades if trade.team in people])
    else:
        traded = settle_trades(ctx, league.trades)
        if league.phase in IN_SEASON:  # or it would be first pick of the spring market
            fill_vacancies(ctx, traded)
    for trade in league.trades:
        league.decisions += [
            new for new in required_decisions(league, trade) if new not in league.decisions
        ]
