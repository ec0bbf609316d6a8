"""The message that puts open decisions to a GM or the commissioner, with its buttons."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from bot.messages.button_ids import control_id, decision_token, short_token
from bot.messages.embeds import trim_to_fit
from bot.messages.posts import Button, Embed, EmbedField, Post
from bot.views.choices import Choices
from bot.views.labels import cap_room_note
from bot.views.priorities import best_options
from bot.views.questions import TRADE_QUESTIONS, describe_trade, question_text
from bot.views.trades import trade_embed, trade_summary
from engine.model.decisions import NO, YES, Decision, Topic
from engine.model.league import League
from engine.model.teams import Team
from engine.rules import Rules

# How much the post lists. The rest is behind its button.
PHONE_SCREEN = 800  # characters
_MAX_OPTIONS = 3
_MAX_FOR_COMMISSIONER = 3  # questions, of which a trade deadline may bring twenty
_BUTTON_STYLES: dict[str, Literal["success", "secondary"]] = {YES: "success", NO: "secondary"}


def prompt_post(
    league: League,
    rules: Rules,
    decisions: Sequence[Decision],
    title: str,
    league_token: str | None,
    *,
    paused: bool,
    numbers: Mapping[str, int],
) -> Post:
    """Build the post for one person's decisions. Without a `league_token` it has no buttons.

    `numbers` has, by id, every open decision that the person can answer in a reply.
    """
    team = league.teams.get(decisions[0].team or "")
    all_choices = [Choices(league, rules, each) for each in decisions]
    numbered = {numbers[c.decision.id]: c for c in all_choices if c.decision.id in numbers}
    title, text = f"{team.name}: {title}" if team else title, _summary(team, all_choices)
    how = how_to_reply(numbered, len(numbers)) if numbered else ""
    room = PHONE_SCREEN - len("\n".join((title, text, how)))
    listed = all_choices if team else all_choices[:_MAX_FOR_COMMISSIONER]
    unlisted = len(all_choices) - len(listed)
    embed = Embed(
        title=title,
        text=text,
        items=tuple(_question_fields(listed, numbers, room)),
        color=team.color if team else None,
        footer=f"And {unlisted} more." if unlisted else "",
    )
    # Only the commissioner's lone trade comes in full. Any other is shown so as it is opened.
    trade = None if team or len(all_choices) > 1 else all_choices[0].trade
    trades = [trade_embed(league, rules, trade, odds=bool(league_token))] if trade else []
    deadlines = [each.deadline for each in decisions if each.deadline and not paused]
    post = Post(
        channel="gm" if team else "commissioner",
        to=team.human_gm if team else "",
        ping=(team.human_gm,) if team else (),
        embeds=(embed, *trades),
        deadline=min(deadlines, default=None),
        buttons=_buttons(league_token, all_choices) if league_token else (),
        opener=_open_button(league_token, team.id) if league_token and team else None,
        how_to_reply=how,
    )
    return trim_to_fit(post)


def how_to_reply(numbered: Mapping[int, Choices], total: int, *, is_change: bool = False) -> str:
    """Return what to type to answer these questions, of the `total` that a GM has open."""
    examples = [(number, _example(each)) for number, each in numbered.items()][:2]
    if total == 1 and not is_change:
        return f'To answer, reply to this message, as in "{examples[0][1]}".'
    lines = " and ".join(f'"{number} {answer}"' for number, answer in examples)
    purpose = "change an answer" if is_change else "answer"
    return f"To {purpose}, reply to this message with numbered lines, as in {lines}."


def _example(choices: Choices) -> str:
    options = best_options(choices)[: 2 if choices.is_ranked else 1]
    everyone = choices.players_by_id
    names = [everyone[key].name for key in options if key in everyone]
    return ", ".join(names) or choices.label(options[0])


def _summary(team: Team | None, all_choices: Sequence[Choices]) -> str:
    """Return the cap room, any answers that no question lists, and what silence means."""
    unlisted = dict.fromkeys(
        each.label(option)
        for each in all_choices
        if len(all_choices) > 1 and each.decision.topic in (Topic.KEEP, Topic.OFFER)
        for option in each.fixed_options
    )
    sentences = (
        cap_room_note(all_choices[0].league, team),
        f"Answers: {', '.join(unlisted)}." if unlisted else "",
        default_note(*all_choices),
    )
    return " ".join(filter(None, sentences))


def _question_fields(
    all_choices: Sequence[Choices], numbers: Mapping[str, int], room: int
) -> Iterator[EmbedField]:
    """Yield every question, with the effects of its best options for as long as there is `room`."""
    questions = [_question_lines(each, numbers.get(each.decision.id)) for each in all_choices]
    room -= sum(len(line) + 1 for lines in questions for line in lines)
    most = _MAX_OPTIONS if len(all_choices) == 1 else 1
    for place, (choices, (headline, *lines)) in enumerate(zip(all_choices, questions, strict=True)):
        for line in _effect_lines(choices, most):
            room -= len(line) + 1
            if room >= 0 or not (place or lines):
                lines.append(line)
        yield EmbedField(headline=headline, detail="\n".join(lines))


def _question_lines(choices: Choices, number: int | None) -> list[str]:
    """Return a question's headline, and then any trade, whose players would overflow it."""
    league, decision, prefix = choices.league, choices.decision, f"{number}. " if number else ""
    if trade := choices.trade:
        return [prefix + TRADE_QUESTIONS[decision.topic], f"{describe_trade(league, trade)}."]
    return [prefix + question_text(league, decision)]


def _effect_lines(choices: Choices, most: int) -> Iterator[str]:
    """Yield what a trade would do to the team that is asked, or what the best options would."""
    trade, team = choices.trade, choices.team
    if trade and team and (summary := trade_summary(choices.league, choices.rules, trade, team)):
        yield summary
    for label, effect in choices.labeled_effects(best_options(choices)[:most]):
        yield f"{label}: {effect}"


def default_note(*all_choices: Choices) -> str:
    """Return a sentence that says what happens without answers."""
    outcomes = dict.fromkeys(
        each.describe_answer(default) if (default := each.decision.default) else "the league waits"
        for each in all_choices
    )
    return f"If you say nothing: {'; '.join(outcomes)}."


def option_buttons(league_token: str, choices: Choices) -> list[Button]:
    """Return a button for each option that is not a player, and one to counter an offer."""
    decision = decision_token(choices.league, choices.decision)
    buttons = [
        Button(
            label=choices.label(option),
            id=control_id(league_token, "choose", decision, short_token(option)),
            style=_BUTTON_STYLES.get(option, "primary"),
        )
        for option in choices.fixed_options
    ]
    if choices.trade and choices.trade.partner == choices.decision.team:
        buttons.append(Button(label="Counter", id=control_id(league_token, "counter", decision)))
    return buttons


def _buttons(league_token: str, all_choices: Sequence[Choices]) -> tuple[Button, ...]:
    """Return yes and no for a lone such question, or else one button that opens them in private."""
    first = all_choices[0]
    if len(all_choices) == 1 and set(first.decision.options) <= {YES, NO}:
        control = control_id(league_token, "question", decision_token(first.league, first.decision))
        details = [Button(label="Details", id=control)] if first.trade and first.team else []
        return (*option_buttons(league_token, first), *details)
    return (_open_button(league_token, first.decision.team),)


def _open_button(league_token: str, team: str | None) -> Button:
    control = control_id(league_token, "window", short_token(team))
    return Button(label="Make your choices", id=control, style="primary")
