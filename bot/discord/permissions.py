"""Who may answer which decision."""

from bot.messages.button_ids import decision_token
from config.errors import CommishError
from config.settings import Settings
from engine.model.decisions import Decision
from engine.model.league import League
from engine.model.teams import Team


def may_act(user: str, team: Team | None, settings: Settings) -> bool:
    """The commissioner may for anyone. With no team, it is his own business."""
    return user == settings.commissioner or bool(team and team.human_gm == user)


def require_seat(user: str, team: Team | None, settings: Settings) -> None:
    if not may_act(user, team, settings):
        whose = f"the GM of {team.name}" if team else "the league's commissioner"
        raise CommishError(f"Only {whose} can do that.")


def find_decision(league: League, key: str) -> Decision | None:
    """By its token, or by the id that the Desk shows."""
    return next((d for d in league.decisions if key in (d.id, decision_token(league, d))), None)


def own_decision(league: League, key: str, user: str) -> Decision:
    """Raises unless it is still open, and this user may answer it."""
    if not (decision := find_decision(league, key)):
        raise CommishError("That question is closed. /choices shows what is open.")
    require_seat(user, league.teams.get(decision.team or ""), league.settings)
    return decision
