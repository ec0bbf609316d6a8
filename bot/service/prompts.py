"""Telling people what the league waits on them for: one message a window, and one reminder."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from bot.messages.button_ids import control_id, decision_token, is_member, league_token, token
from bot.messages.embeds import fitted
from bot.messages.posts import Button, Embed, EmbedField, Post
from bot.service.status import Status
from bot.service.working_copy import WorkingCopy
from bot.views.choices import Choices
from bot.views.profiles import room
from bot.views.questions import asked
from bot.views.trades import trade_card
from engine.model.decisions import NO, YES, Decision
from engine.model.league import League
from engine.model.teams import Team

MOST_LISTED = 8  # of a decision's options; the rest are behind the button
REMINDER_SHARE = 1 / 3  # of a window, which is left when the reminder goes
LONGEST_NOTICE = timedelta(days=1)

_BEST_MEN = 3
_WAITING = "The league is waiting for you"


def announce_waits(work: WorkingCopy, status: Status) -> list[Post]:
    """Gives the messages for GMs. The commissioner's joins the work's own posts."""
    _tell_commissioner(work, status)
    return _tell_gms(work, status.league) if status.league else []


def _on_discord(league: League | None, team: str | None) -> bool:
    return league is not None and team in league.teams and is_member(league.teams[team].human)


def _tell_commissioner(work: WorkingCopy, status: Status) -> None:
    """He also answers for a GM who is known only by name."""
    league = status.league
    waits = {w.id: w.question for w in status.waiting_for if not _on_discord(league, w.team)}
    new = {key: question for key, question in waits.items() if key not in work.state.asked}
    work.state.asked = list(waits)
    his = {d.id: d for d in league.decisions if d.id in new and not d.team} if league else {}
    if league and his:
        work.posts.append(_window(work, league, None, list(his.values()), _WAITING))
    if others := [question for key, question in new.items() if key not in his]:
        work.announce("commissioner", _WAITING, *others)


def _tell_gms(work: WorkingCopy, league: League) -> list[Post]:
    before, after = work.state.prompted, {}
    news: dict[str, list[Decision]] = defaultdict(list)
    late: dict[str, list[Decision]] = defaultdict(list)
    for each in league.decisions:
        if each.answer is None and each.team and _on_discord(league, each.team):
            key = token(decision_token(league, each), league.teams[each.team].human)
            after[key] = before.get(key, False) or _running_out(work, each)
            if key not in before:
                news[each.team].append(each)
            elif after[key] and not before[key]:
                late[each.team].append(each)
    work.state.prompted = after
    return [
        _window(work, league, league.teams[key], decisions, title)
        for title, windows in (("your move", news), ("time is running out", late))
        for key, decisions in windows.items()
    ]


def _running_out(work: WorkingCopy, decision: Decision) -> bool:
    notice = min(timedelta(hours=work.settings.decision_hours) * REMINDER_SHARE, LONGEST_NOTICE)
    return not work.paused and bool(decision.deadline and decision.deadline - notice <= work.now)


def _window(
    work: WorkingCopy, league: League, team: Team | None, decisions: Sequence[Decision], title: str
) -> Post:
    every = [Choices(league, work.rules, each) for each in decisions]
    linked = bool(work.settings.discord_server)
    how = "" if linked or not team else "Give your answers to the commissioner."
    card = Embed(
        title=f"{team.name}: {title}" if team else title,
        text=" ".join(filter(None, (purse(league, team), how))),
        items=tuple(map(summary, every)),
        colour=team.colour if team else None,
    )
    odds = linked and len(every) == 1  # otherwise each trade's are shown as it is opened
    trades = [trade_card(league, work.rules, c.trade, odds=odds) for c in every if c.trade]
    deadlines = [each.deadline for each in decisions if each.deadline and not work.paused]
    post = Post(
        channel="gm" if team else "commissioner",
        to=team.human if team else "",
        ping=(team.human,) if team else (),
        cards=(card, *trades),
        deadline=min(deadlines, default=None),
        buttons=_buttons(work, every) if linked else (),
        opener=_opener(work, team.id) if linked and team else None,
    )
    return fitted(post)


def purse(league: League, team: Team | None) -> str:
    spare = team and room(team, league.settings)
    return f"Cap room: {spare}." if spare else ""


def summary(choices: Choices) -> EmbedField:
    """The question, what each option does, and what silence means."""
    options = [*(player.id for player in choices.men[:_BEST_MEN]), *choices.plain][:MOST_LISTED]
    lines = [f"{choices.label(o)}: {effect}" for o in options if (effect := choices.effect(o))]
    if lines and len(choices.men) > _BEST_MEN:
        lines.insert(0, f"The best for you, of {len(choices.men)}:")
    question = asked(choices.league, choices.decision)
    return EmbedField(headline=question, detail="\n".join([*lines, silence(choices)]))


def silence(choices: Choices) -> str:
    default = choices.decision.default
    return f"If you say nothing: {choices.said(default) if default else 'the league waits'}."


def option_buttons(league: str, choices: Choices) -> list[Button]:
    """`league` is its token."""
    named = partial(control_id, league, "choose", decision_token(choices.league, choices.decision))
    return [
        Button(
            label=choices.label(option),
            id=named(token(option)),
            style="success" if option == YES else "secondary" if option == NO else "primary",
        )
        for option in choices.plain
    ]


def _buttons(work: WorkingCopy, every: Sequence[Choices]) -> tuple[Button, ...]:
    """A lone yes or no is answered on the spot. Anything more opens in private."""
    first = every[0]
    if len(every) == 1 and set(first.decision.options) <= {YES, NO}:
        return tuple(option_buttons(league_token(work.state, work.settings), first))
    return (_opener(work, first.decision.team),)


def _opener(work: WorkingCopy, team: str | None) -> Button:
    control = control_id(league_token(work.state, work.settings), "window", token(team))
    return Button(label="Make your choices", id=control, style="primary")
