"""What follows when a team changes hands, whether by `assign` or by an edit to the spreadsheet.

A decision belongs to the person who was asked it. So whatever a GM left pending lapses when he
loses the team, and nobody else is ever shown it.
"""

from dataclasses import replace

from bot.messages.button_ids import is_discord_id
from bot.messages.posts import Post
from bot.news.stories import LogEntry
from bot.service import actions, encryption
from bot.service.notices import notice
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.views.front_office import welcome_embed
from config.steps import Step
from engine.front_office.trades import is_agreed, withdraw_trade
from engine.model.decisions import Decision, Topic, Trade
from engine.model.league import League
from engine.model.teams import Team
from engine.phases.year import next_step


def follow_gm_changes(work: WorkingCopy) -> ActionResult:
    """Log and announce each change of GM since the last, and let what is pending lapse."""
    league, state = work.league_if_readable, work.state
    result = ActionResult()
    if not (league and work.adopted):
        return result
    is_first, before = state.gms is None, state.gms or {}
    state.gms = {key: team.human_gm for key, team in league.teams.items() if team.human_gm}
    if is_first:
        state.first_gms = state.gms
    for key, team in league.teams.items():
        if (former := before.get(key, "")) == team.human_gm:
            continue
        if not is_first:
            _drop_unsent_prompts(work, former)
            result = result.then(_announce(league, team, former))
        _follow_own_team(work, team, former)
    for trade in list(league.trades):
        if any(_ends_trade(league, each, trade) for each in league.decisions):
            result = result.then(_announce_lapse(league, trade))
            withdraw_trade(league, trade)
    league.decisions = [kept for each in league.decisions if (kept := _handed_on(league, each))]
    return result


def _follow_own_team(work: WorkingCopy, team: Team, former: str) -> None:
    if former in work.state.followers.get(team.id, ()):
        actions.follow(work, former, None)
    if is_discord_id(team.human_gm):
        actions.follow(work, team.human_gm, team.id)


def _gm_now(league: League, decision: Decision) -> str:
    team = league.teams.get(decision.team or "")
    return team.human_gm if team else ""


def _has_changed_hands(league: League, decision: Decision) -> bool:
    return decision.gm not in ("", _gm_now(league, decision))


def _ends_trade(league: League, decision: Decision, trade: Trade) -> bool:
    """Whether a GM has gone who had answered for this trade, or whom no person succeeds."""
    return (
        (decision.topic, decision.subject) == (Topic.CONSENT, trade.id)
        and _has_changed_hands(league, decision)
        and (decision.answer is not None or not _gm_now(league, decision))
    )


def _handed_on(league: League, decision: Decision) -> Decision | None:
    """Return the decision as its team's present GM has it, or None if nobody is to be asked."""
    person = _gm_now(league, decision)
    if _has_changed_hands(league, decision):
        is_claim = decision.topic is Topic.SIGN and next_step(league) is Step.GAMES
        is_asked_again = person and not is_claim
        return replace(decision, gm=person, answer=None, deadline=None) if is_asked_again else None
    return decision if encryption.is_sealed(decision) else replace(decision, gm=person)


def _drop_unsent_prompts(work: WorkingCopy, person: str) -> None:
    posts = zip(work.state.unsent, map(Post.model_validate, work.state.unsent), strict=True)
    work.state.unsent = [
        stored for stored, post in posts if not (person and post.to == person and post.asks)
    ]


def _announce(league: League, team: Team, former: str) -> ActionResult:
    old, new = (league.person_name(each) or "the computer" for each in (former, team.human_gm))
    change = f"The team has passed from {old} to {new}."
    lines = [change, *([f"Any bid or offer that {old} left open has lapsed."] if former else [])]
    posts = _tell([former], f"{team.name}: a new GM", *lines)
    if team.human_gm:
        user = team.human_gm if is_discord_id(team.human_gm) else ""
        welcome = welcome_embed(league, team, lines, is_member=bool(user))
        ping = (user,) if user else ()
        posts = [each for each in posts if each.to != user]  # or the news would have it twice
        posts.append(Post(channel="gm", to=user, ping=ping, embeds=(welcome,)))
    return ActionResult(log=[LogEntry(team.name, "", "", change, "")], posts=posts)


def _announce_lapse(league: League, trade: Trade) -> ActionResult:
    """Tell both GMs that a trade is off. One that was only an offer stays out of the news."""
    teams = [league.teams[key] for key in (trade.team, trade.partner) if key in league.teams]
    names = " and ".join(team.name for team in teams)
    reason = f"The open trade between {names} has lapsed, since one of them has a new GM."
    is_public = is_agreed(league, trade)
    people = [team.human_gm for team in teams if is_public or is_discord_id(team.human_gm)]
    return ActionResult(
        log=[LogEntry(teams[0].name if teams else "", "", "", reason, "")] if is_public else [],
        posts=_tell(people, "A trade has lapsed", reason),
        remarks=[reason],
    )


def _tell(people: list[str], title: str, *lines: str) -> list[Post]:
    """Return a post for each of these people. Those known only by name share one, in the news."""
    post = notice("gm", title, *lines)
    users = dict.fromkeys(each if is_discord_id(each) else "" for each in people if each)
    return [post.model_copy(update={"to": user, "ping": (user,) if user else ()}) for user in users]
