"""The quarter, half-way and three-quarter marks (1.4), with the trade deadline at the second."""

from collections.abc import Iterator

from engine.front_office.market import ask_wishes, run_market
from engine.front_office.prospects import ask_call_ups, call_ups, develop_prospects
from engine.front_office.talks import hold_talks
from engine.front_office.trades import ask_about_trades, close_deadline
from engine.model.decisions import Decision
from engine.step_context import Stage, StepContext


def _ask_for_moves(ctx: StepContext) -> Iterator[Decision]:
    """Ask about call-ups and free agents together, so that a person answers once a mark."""
    yield from ask_call_ups(ctx)
    yield from ask_wishes(ctx)


_PROSPECT_STAGES = (Stage(develop_prospects), Stage(call_ups, _ask_for_moves))

STAGES = (*_PROSPECT_STAGES, Stage(run_market))
HALF_STAGES = (
    *_PROSPECT_STAGES,
    Stage(hold_talks),
    Stage(close_deadline, ask_about_trades),
    Stage(close_deadline, bookkeeping=True),  # done by hand, it waits for nobody
    Stage(run_market),
)
