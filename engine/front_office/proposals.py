"""Trades that a person proposes. They stay open alongside the year's phases, and hold up none."""

from config.errors import CommishError
from config.steps import SECOND_HALF, Step
from engine.front_office.market import fill_vacancies
from engine.front_office.trade_talks import is_fair_trade, negotiate
from engine.front_office.trades import find_obstacle, find_player, required_decisions, settle_trades
from engine.model.decisions import YES, Decision, Topic, Trade
from engine.model.league import League
from engine.step_context import StepContext

_OBSTACLE_MESSAGES = {
    "gone": "One of those players is not with that team.",
    "injured": "An injured player cannot be traded.",
    "cap": "That trade would put a team over its cap.",
}


def is_at_trade_deadline(league: League) -> bool:
    return league.phase is Step.HALF and league.stage > 0


def check_trade(ctx: StepContext, trade: Trade) -> None:
    """Raise CommishError if the two teams cannot exchange these players as things stand."""
    if trade.team == trade.partner:
        raise CommishError("A trade needs two different teams.")
    if problem := find_obstacle(ctx, trade):
        raise CommishError(_OBSTACLE_MESSAGES[problem])


def check_proposal(ctx: StepContext, trade: Trade) -> None:
    """Raise CommishError if the rules forbid the proposal, whatever the other GM may think."""
    league = ctx.league
    if league.phase in SECOND_HALF:
        raise CommishError("The trade deadline has passed. Trading opens again after the playoffs.")
    check_trade(ctx, trade)
    if any({trade.gives, trade.gets} & {other.gives, other.gets} for other in league.trades):
        raise CommishError("One of those players is in another trade that is still open.")
    if not (team := league.teams[trade.team]).human_gm:
        raise CommishError(f"The computer runs {team.name}. Only a person can propose a trade.")


def propose(ctx: StepContext, trade: Trade) -> None:
    """Offer the trade on behalf of `trade.team`.

    A computer GM answers at once, by value (8.3) and the dice (8.4).
    """
    league = ctx.league
    check_proposal(ctx, trade)
    if not league.teams[trade.partner].human_gm:
        trade = _negotiate_with_computer(ctx, trade)
    league.trades.append(trade)
    consent = Decision(topic=Topic.CONSENT, team=trade.team, subject=trade.id, answer=YES)
    league.decisions.append(consent)
    settle_proposals(ctx)


def _negotiate_with_computer(ctx: StepContext, trade: Trade) -> Trade:
    """Return the trade as agreed, or raise CommishError if the computer GM turns it down."""
    team, partner = ctx.league.teams[trade.team], ctx.league.teams[trade.partner]
    gives, gets = find_player(team, trade.gives), find_player(partner, trade.gets)
    if not (gives and gets and is_fair_trade(gives, gets, ctx.rules)):
        raise CommishError(f"No deal with {partner.name}: the two are not of about equal value.")
    if not (agreed := negotiate(ctx, trade)):
        raise CommishError(f"No deal with {partner.name} for now. Try again in a later phase.")
    return agreed


def settle_proposals(ctx: StepContext) -> None:
    """Act on whatever has been answered, and ask for what is needed next."""
    league = ctx.league
    traded = {team.id: team for team in settle_trades(ctx)}
    if not is_at_trade_deadline(league):  # at the deadline, the market comes first
        fill_vacancies(ctx, list(traded.values()))
    for trade in league.trades:
        league.decisions += [
            new for new in required_decisions(league, trade) if new not in league.decisions
        ]
