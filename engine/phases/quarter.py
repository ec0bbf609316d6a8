"""The quarter mark (1.4): prospects develop and are called up, and then the market opens."""

from collections.abc import Iterator

from engine.front_office.market import ask_bids, run_market
from engine.front_office.prospects import ask_call_ups, develop_prospects, make_call_ups
from engine.model.decisions import Decision
from engine.step_context import Stage, StepContext


def _ask_for_moves(ctx: StepContext) -> Iterator[Decision]:
    """Ask about call-ups and free agents together, so that a person answers once a mark."""
    yield from ask_call_ups(ctx)
    yield from ask_bids(ctx)


PROSPECT_STAGES = (Stage(develop_prospects), Stage(make_call_ups, _ask_for_moves))

STAGES = (*PROSPECT_STAGES, Stage(run_market))
