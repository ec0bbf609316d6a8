"""Actions for the people in a league: running a team, and following one."""

from bot.lookup import find_team
from bot.messages.button_ids import strip_mention
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.text.grammar import one_line
from config.errors import CommishError
from engine.model.teams import Team
from sheets.fields.teams import means_nobody

MAX_NAME_LENGTH = 60


def assign(work: WorkingCopy, team: str, person: str, member_name: str = "") -> ActionResult:
    """Give a team to a person, named or by Discord id. Or the computer takes it back.

    `bot.service.gm_changes` sees to what follows from that.
    """
    assigned = find_team(work.league, team)
    give_team(work, assigned, person)
    if not assigned.human_gm:
        return ActionResult(remarks=[f"The computer now runs {assigned.name}."])
    name_member(work, assigned.human_gm, member_name)
    remark = f"{assigned.name}: the league will now wait for this GM's choices."
    return ActionResult(remarks=[remark])


def give_team(work: WorkingCopy, team: Team, person: str) -> None:
    """Make a person the GM of a team, unless they run another.

    A blank name, or a word such as "nobody", hands the team to the computer.
    """
    person = one_line(strip_mention(person), MAX_NAME_LENGTH)
    if means_nobody(person):
        team.human_gm = ""
        return
    if work.state.secret:
        work.require_secret()
    for other in work.league.teams.values():
        if other.human_gm == person and other is not team:
            raise CommishError(f"That GM runs {other.name} already. Hand that team back first.")
    team.human_gm = person


def name_member(work: WorkingCopy, user: str, name: str) -> None:
    """Note a GM's name in Discord. A later name would split his record, so is ignored."""
    names, name = work.state.member_names, one_line(name, MAX_NAME_LENGTH)
    if name and user not in names:
        names[user] = f"{name} ({user[-4:]})" if name in names.values() else name


def follow(work: WorkingCopy, user: str, team_id: str | None) -> ActionResult:
    """Ping a Discord user about one team's news from now on, or about none."""
    followers = {key: set(users) - {user} for key, users in work.state.followers.items()}
    if team_id:
        followers.setdefault(team_id, set()).add(user)
    work.state.followers = {key: sorted(users) for key, users in followers.items() if users}
    return ActionResult()
