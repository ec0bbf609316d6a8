"""The end of a season: its awards, and then everything that is carried forward from it."""

from engine.honors.awards import manager_award, player_awards
from engine.honors.hall import credit_careers
from engine.honors.tallies import tally_season
from engine.step_context import StepContext


def honour_season(ctx: StepContext) -> None:
    awards = list(player_awards(ctx))
    for event in filter(None, (*awards, manager_award(ctx))):
        ctx.report(event)
    credit_careers(ctx, awards)
    tally_season(ctx.league)
