"""When a person may sign, release and call up players."""

from config.steps import MARKS, Step
from engine.front_office.own_moves import find_bid
from engine.model.league import League
from engine.model.replay import KEEPS_REAL_PLAYERS
from engine.model.teams import Team
from engine.phases.year import next_step

_WINDOWS_ONLY = (
    "This league keeps to the handbook's windows: spring and the three marks. You will be asked "
    "at the next one."
)
_FROZEN = {
    Step.DRAFT: "Rosters open once the draft is over.",
    Step.PLAYOFFS: "Rosters are frozen for the playoffs.",
}


def why_roster_is_closed(league: League) -> str:
    """Return why nobody may be released or called up now, or "" if they may."""
    if league.is_replaying:
        return KEEPS_REAL_PLAYERS
    return _FROZEN.get(next_step(league), _WINDOWS_ONLY if league.settings.windows_only else "")


def why_bench_is_closed(league: League) -> str:
    """Return why no bench player may take a slot now, or "" if he may."""
    if league.phase is Step.WINTER and league.stage:  # or an ended contract could sit it out
        return "Nobody moves to or from the bench until this winter's contracts are settled."
    return ""


def why_signing_is_closed(league: League, team: Team) -> str:
    """Return why the team may not bid for free agents now, or "" if it may.

    Out of season the free agents wait for the spring market, where every team can bid.
    """
    step = next_step(league)
    if step is not Step.GAMES and find_bid(league, team):  # it has been asked
        return ""
    is_in_season = step in (Step.MARKET, Step.GAMES, *MARKS)
    until_spring = "Free agents wait for the spring market. You will be asked for your bids then."
    return why_roster_is_closed(league) or ("" if is_in_season else until_spring)
