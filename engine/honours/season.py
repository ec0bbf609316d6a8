"""The end of a season: its awards, and then everything that is carried forward from it."""

from engine.honours.awards import manager_award, player_awards
from engine.honours.hall import credit_careers
from engine.honours.tallies import tally_season
from engine.turn import Turn


def honour_season(turn: Turn) -> None:
    awards = list(player_awards(turn))
    for event in filter(None, (*awards, manager_award(turn))):
        turn.report(event)
    credit_careers(turn, awards)
    tally_season(turn.league)
