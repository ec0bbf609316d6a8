"""Who may answer which decision."""

from bot.messages.button_ids import decision_token
from config.errors import CommishError
from config.settings import Settings
from engine.model.decisions import Decision
from engine.model.league import League
from engine.model.teams import Team


def can_act_for(user: str, team: Team | None, settings: Settings) -> bool:
    """Whether the user is the team's GM or the commissioner, who alone acts if it is None."""
    return user == settings.commissioner or bool(team and team.human_gm == user)


def require_can_act_for(user: str, team: Team | None, settings: Settings) -> None:
    if not can_act_for(user, team, settings):
        whose = f"the GM of {team.name}" if team else "the league's commissioner"
        raise CommishError(f"Only {whose} can do that.")


def find_decision(league: League, key: str) -> Decision | None:
    """Return the open decision with this token, or with this id as the Desk shows it."""
    found = (each for each in league.decisions if key in (each.id, decision_token(league, each)))
    return next(found, None)


def answerable_decision(league: League, key: str, user: str) -> Decision:
    """Return a decision, or raise unless it is still open and this user may answer it."""
    if not (decision := find_decision(league, key)):
        raise CommishError("That question is closed. /choices shows what is open.")
    require_can_act_for(user, league.teams.get(decision.team or ""), league.settings)
    return decision
