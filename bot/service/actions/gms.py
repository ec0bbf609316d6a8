"""Actions for the people in a league: running a team, proposing a trade, and following a team."""

from functools import partial

from bot.lookup import find_team, find_trade
from bot.messages.button_ids import strip_mention
from bot.service import encryption
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.text.grammar import one_line
from config.errors import CommishError
from engine.front_office import proposals
from engine.model.decisions import NO, Topic
from engine.model.league import League
from engine.model.teams import Team
from engine.phases import year
from sheets.fields.teams import means_nobody

MAX_NAME_LENGTH = 60


def require_secret(work: WorkingCopy) -> None:
    """Raise unless a GM's bids can be sealed."""
    work.require_adoption()
    if not (work.secret or work.state.secret):
        raise CommishError(
            "A GM's bids are sealed with COMMISH_SECRET, so that nobody can read them in the "
            "spreadsheet, and this league has none. Run `commish init`, which makes one."
        )
    if not work.secret_matches:
        raise encryption.WrongSecretError(work.secret)


def take_first_secret(work: WorkingCopy) -> ActionResult:
    """Give COMMISH_SECRET to a league that has had none. A paused league stays paused."""
    work.state.secret = work.state.secret or encryption.fingerprint(work.secret, work.state.seed)
    return ActionResult()


def assign(work: WorkingCopy, team: str, person: str) -> ActionResult:
    """Give a team to a person, named or by Discord id. Or the computer takes it back."""
    league, person = work.league, one_line(strip_mention(person), MAX_NAME_LENGTH)
    assigned = find_team(league, team)
    if means_nobody(person):
        _hand_to_computer(league, assigned)
        return ActionResult(remarks=[f"The computer now runs {assigned.name}."])
    require_secret(work)
    for other in league.teams.values():
        if other.human_gm == person and other is not assigned:
            raise CommishError(f"That GM runs {other.name} already. Hand that team back first.")
    assigned.human_gm = person
    remark = f"{assigned.name}: the league will now wait for this GM's choices."
    return ActionResult(remarks=[remark])


def _hand_to_computer(league: League, team: Team) -> None:
    """Drop the team's open decisions, and refuse any trade that its GM has not agreed to."""
    team.human_gm = ""
    league.decisions = [
        each for each in league.decisions if each.team != team.id or each.topic is Topic.CONSENT
    ]
    for each in league.decisions:
        if each.team == team.id:
            each.answer = each.answer or NO


def propose(work: WorkingCopy, team: str, gives: str, gets: str) -> ActionResult:
    """Offer one of a team's players for another team's. Each is a name or an id."""
    league = work.league
    trade = find_trade(league, find_team(league, team), gives, gets)
    offer = partial(proposals.propose, trade=trade)
    events = year.run_action(league, work.snapshot.rules, work.dice, offer)
    if not any(each.id == trade.id for each in league.trades):
        remark = "They agree, and the trade is made."
    elif league.teams[trade.partner].human_gm:
        remark = "The offer has gone to the other GM."
    else:
        remark = "They agree. The trade now waits for the commissioner."
    return ActionResult(events=events, remarks=[remark])


def follow(work: WorkingCopy, user: str, team_id: str | None) -> ActionResult:
    """Ping a Discord user about one team's news from now on, or about none."""
    followers = {key: set(users) - {user} for key, users in work.state.followers.items()}
    if team_id:
        followers.setdefault(team_id, set()).add(user)
    work.state.followers = {key: sorted(users) for key, users in followers.items() if users}
    return ActionResult()
