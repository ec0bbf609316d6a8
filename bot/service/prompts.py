"""Telling people what the league waits on them for: one message, and one reminder."""

from collections import defaultdict
from datetime import timedelta

from bot.messages.button_ids import is_discord_id, league_token, prompt_token
from bot.messages.embeds import trim_to_fit
from bot.messages.posts import Embed, Post
from bot.service.notices import notice
from bot.service.working_copy import WorkingCopy
from bot.text.grammar import join_with_and
from bot.views.choices import Choices
from bot.views.priorities import stake
from bot.views.prompts import prompt_post
from bot.views.status import Status
from engine.model.decisions import Decision
from engine.model.league import League
from sheets.bot_tabs.state import NumberedQuestion

REMINDER_SHARE = 1 / 3  # of the time allowed, which is left when the reminder goes
LONGEST_NOTICE = timedelta(days=1)

_WAITING = "The league is waiting for you"


def prompt_commissioner(work: WorkingCopy, status: Status) -> list[Post]:
    """Return posts about new questions for the commissioner, and note them as asked.

    The commissioner also answers for a GM who is known only by name.
    """
    if not status.adopted:
        return []
    league, posts = status.league, []
    waits = {w.id: w.question for w in status.waiting_for if not _on_discord(league, w.team)}
    new = {key: question for key, question in waits.items() if key not in work.state.asked}
    work.state.asked = list(waits)
    decisions = [each for each in league.decisions if each.id in new] if league else []
    own = {each.id: each for each in decisions if not each.team}
    if own:
        posts.append(_first_prompt(work, list(own.values()), _WAITING))
    if others := [question for key, question in new.items() if key not in own]:
        for_gms = [each for each in decisions if each.team]
        posts.append(_asking(work, for_gms, notice("commissioner", _WAITING, *others)))
    if league and (teams := {each.team for each in decisions if each.team in league.teams}):
        posts.append(_turn_notice(league, sorted(map(str, teams))))
    return posts


def _turn_notice(league: League, teams: list[str]) -> Post:
    """Tell GMs who have only a name that it is their turn. It is public, so it says no more."""
    gms = (league.teams[key] for key in teams)
    names = join_with_and([f"{team.human_gm} ({team.name})" for team in gms])
    text = f"{names}: the league waits for you. Give your answers to the commissioner."
    return trim_to_fit(Post(embeds=(Embed(title="Your turn", text=text),)))


def prompt_gms(work: WorkingCopy, status: Status) -> list[Post]:
    """Return a post for each GM with new decisions or little time left, and note them as sent."""
    if not (status.adopted and (league := status.league)):
        return []
    before, reminded = work.state.prompted, {}
    new: dict[str, list[Decision]] = defaultdict(list)
    late: dict[str, list[Decision]] = defaultdict(list)
    for each in league.decisions:
        if each.answer is None and each.team and _on_discord(league, each.team):
            key = prompt_token(league, each)
            reminded[key] = before.get(key, False) or _is_running_out(work, each)
            if key not in before:
                new[each.team].append(each)
            elif reminded[key] and not before[key]:
                late[each.team].append(each)
    for decisions in (*new.values(), *late.values()):
        decisions.sort(key=lambda each: -stake(Choices(league, work.snapshot.rules, each)))
    work.state.prompted = reminded
    _number_questions(work, [each for decisions in new.values() for each in decisions])
    return [
        *(_first_prompt(work, decisions, "your move") for decisions in new.values()),
        *(_prompt(work, decisions, "time is running out") for decisions in late.values()),
    ]


def _number_questions(work: WorkingCopy, new: list[Decision]) -> None:
    """Number each GM's new questions after those that are still open, which keep their numbers."""
    league, state = work.league, work.state
    teams = {prompt_token(league, each): each.team for each in league.decisions}
    questions = {key: each for key, each in state.questions.items() if key in teams}
    for key in (*(prompt_token(league, each) for each in new), *state.prompted):
        if key not in questions:
            used = [each.number for other, each in questions.items() if teams[other] == teams[key]]
            questions[key] = NumberedQuestion(number=max(used, default=0) + 1, commit=state.commit)
    state.questions = questions


def _on_discord(league: League | None, team: str | None) -> bool:
    return (
        league is not None and team in league.teams and is_discord_id(league.teams[team].human_gm)
    )


def _is_running_out(work: WorkingCopy, decision: Decision) -> bool:
    warning = min(timedelta(hours=work.settings.decision_hours) * REMINDER_SHARE, LONGEST_NOTICE)
    return not work.paused and bool(decision.deadline and decision.deadline - warning <= work.now)


def _first_prompt(work: WorkingCopy, decisions: list[Decision], title: str) -> Post:
    return _asking(work, decisions, _prompt(work, decisions, title))


def _asking(work: WorkingCopy, decisions: list[Decision], post: Post) -> Post:
    """Mark a post as the one whose delivery starts the time for these decisions."""
    asks = tuple(prompt_token(work.league, each) for each in decisions if each.default is not None)
    return post.model_copy(update={"asks": asks})


def _prompt(work: WorkingCopy, decisions: list[Decision], title: str) -> Post:
    linked = league_token(work.state, work.settings) if work.settings.discord_server else None
    rules = work.snapshot.rules
    questions = work.state.questions
    numbers = {
        each.id: question.number
        for each in work.league.decisions
        if each.team == decisions[0].team
        and (question := questions.get(prompt_token(work.league, each)))
    }
    return prompt_post(
        work.league, rules, decisions, title, linked, paused=work.paused, numbers=numbers
    )
