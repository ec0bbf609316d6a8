"""The quarter, half-way and three-quarter marks (1.4), with the trade deadline at the second."""

from collections.abc import Iterator

from engine.front_office.market import ask_bids, run_market
from engine.front_office.prospects import ask_call_ups, develop_prospects, make_call_ups
from engine.front_office.trade_talks import hold_trade_talks
from engine.front_office.trades import ask_about_trades, close_trade_deadline
from engine.model.decisions import Decision
from engine.step_context import Stage, StepContext


def _ask_for_moves(ctx: StepContext) -> Iterator[Decision]:
    """Ask about call-ups and free agents together, so that a person answers once a mark."""
    yield from ask_call_ups(ctx)
    yield from ask_bids(ctx)


_PROSPECT_STAGES = (Stage(develop_prospects), Stage(make_call_ups, _ask_for_moves))

STAGES = (*_PROSPECT_STAGES, Stage(run_market))
HALF_STAGES = (
    *_PROSPECT_STAGES,
    Stage(hold_trade_talks),
    Stage(close_trade_deadline, ask_about_trades),
    Stage(close_trade_deadline, bookkeeping=True),  # done by hand, it waits for nobody
    Stage(run_market),
)
