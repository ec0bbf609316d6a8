"""The end of a season: its awards, and then everything that is carried forward from it."""

from engine.honors.awards import manager_award, player_awards
from engine.honors.hall_of_fame import credit_careers
from engine.honors.running_totals import add_season_to_totals
from engine.step_context import StepContext


def honor_season(ctx: StepContext) -> None:
    """Report the season's awards, and add it to every career and team record."""
    awards = list(player_awards(ctx))
    for event in filter(None, (*awards, manager_award(ctx))):
        ctx.report(event)
    credit_careers(ctx, awards)
    add_season_to_totals(ctx.league)
