"""The message that puts open decisions to a GM or the commissioner, with its buttons."""

from collections.abc import Sequence
from functools import partial

from bot.messages.button_ids import control_id, decision_token, short_token
from bot.messages.embeds import trim_to_fit
from bot.messages.posts import Button, Embed, EmbedField, Post
from bot.views.choices import Choices
from bot.views.profiles import format_cap_room
from bot.views.questions import asked
from bot.views.trades import trade_embed
from engine.model.decisions import NO, YES, Decision
from engine.model.league import League
from engine.model.teams import Team
from engine.rules import Rules

MOST_LISTED = 8  # of a decision's options; the rest are behind the button

_BEST_MEN = 3


def prompt_post(
    league: League,
    rules: Rules,
    decisions: Sequence[Decision],
    title: str,
    league_token: str | None,
    *,
    paused: bool,
) -> Post:
    """Build the post for one person's decisions. Without a `league_token` it has no buttons."""
    team = league.teams.get(decisions[0].team or "")
    every = [Choices(league, rules, each) for each in decisions]
    how = "" if league_token or not team else "Give your answers to the commissioner."
    card = Embed(
        title=f"{team.name}: {title}" if team else title,
        text=" ".join(filter(None, (purse(league, team), how))),
        items=tuple(map(summary, every)),
        colour=team.color if team else None,
    )
    odds = bool(league_token) and len(every) == 1  # or each trade's are shown as it is opened
    trades = [trade_embed(league, rules, c.trade, odds=odds) for c in every if c.trade]
    deadlines = [each.deadline for each in decisions if each.deadline and not paused]
    post = Post(
        channel="gm" if team else "commissioner",
        to=team.human_gm if team else "",
        ping=(team.human_gm,) if team else (),
        cards=(card, *trades),
        deadline=min(deadlines, default=None),
        buttons=_buttons(league_token, every) if league_token else (),
        opener=_opener(league_token, team.id) if league_token and team else None,
    )
    return trim_to_fit(post)


def purse(league: League, team: Team | None) -> str:
    spare = team and format_cap_room(team, league.settings)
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
            id=named(short_token(option)),
            style="success" if option == YES else "secondary" if option == NO else "primary",
        )
        for option in choices.plain
    ]


def _buttons(league_token: str, every: Sequence[Choices]) -> tuple[Button, ...]:
    """Return yes and no for a lone such question, or else one button that opens them in private."""
    first = every[0]
    if len(every) == 1 and set(first.decision.options) <= {YES, NO}:
        return tuple(option_buttons(league_token, first))
    return (_opener(league_token, first.decision.team),)


def _opener(league_token: str, team: str | None) -> Button:
    control = control_id(league_token, "window", short_token(team))
    return Button(label="Make your choices", id=control, style="primary")
