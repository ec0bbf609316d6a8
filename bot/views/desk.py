"""The Desk tab's row for each open decision: its question, options, effects and any answer."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.lookup import APPROVE_ALL
from bot.messages.button_ids import is_discord_id
from bot.views.choices import Choices
from bot.views.labels import cap_room_note
from bot.views.questions import question_text
from bot.views.status import Status, local_time
from bot.views.trades import trade_embed
from engine.phases.year import open_to_change
from engine.rules import Rules
from sheets.bot_tabs.desk import DeskItem


def decision_items(
    status: Status, rules: Rules, odds: Mapping[str, Sequence[str]], *, is_sealed: bool
) -> Iterator[DeskItem]:
    """Yield an item for each decision. Advice is given once, and so is a trade with its `odds`."""
    if not (league := status.league):
        return
    described: set[str] = set()
    for decision in open_to_change(league, rules):
        choices = Choices(league, rules, decision)
        result = _result(status, choices, is_sealed=is_sealed and decision.team is not None)
        if question := _private_offer_question(choices):
            yield DeskItem(question, decision.id, _option_labels(choices), result)
            continue
        details = [] if decision.answer else [*_advice(choices), *_effects(choices)]
        details = [line for line in details if line != choices.advice or line not in described]
        described.update(details)
        if (trade := choices.trade) and trade.id not in described:
            described.add(trade.id)
            sides = trade_embed(league, rules, trade, odds=False)
            details = [f"{side.headline}:\n{side.detail}" for side in sides.items] or [sides.text]
            details += odds.get(trade.id, ())
        whose = f"{choices.team.name}: " if choices.team else ""
        question = whose + question_text(league, decision)
        yield DeskItem(question, decision.id, _option_labels(choices), result, details)


def _private_offer_question(choices: Choices) -> str:
    """Return an offer's question without its players, or "" if the commissioner must relay them."""
    team, trade = choices.team, choices.trade
    if not (team and trade) or not (choices.decision.answer or is_discord_id(team.human_gm)):
        return ""
    other = choices.league.teams.get(trade.other_team(team.id))
    return f"{team.name}: Agree to the trade with {other.name if other else 'a former team'}?"


def _advice(choices: Choices) -> Iterator[str]:
    how = "Pick one, or type several with commas between." if choices.is_ranked else ""
    return filter(None, (cap_room_note(choices.league, choices.team), choices.advice, how))


def _effects(choices: Choices) -> Iterator[str]:
    for label, effect in choices.main_effects(choices.players):
        yield f"{label}: {effect}"


def _option_labels(choices: Choices) -> list[str]:
    """Return words that name each option. A player's position and age tell him from a namesake."""
    names = Counter(player.name for player in choices.players)
    players = (
        each.name if names[each.name] == 1 else f"{each.name} {each.position} {each.age}"
        for each in choices.players
    )
    all_at_once = [APPROVE_ALL] if choices.can_approve_all else []
    return [*map(choices.label, choices.fixed_options), *all_at_once, *players]


def _result(status: Status, choices: Choices, *, is_sealed: bool) -> str:
    """Return a receipt for the answer, or else what happens without one."""
    decision = choices.decision
    deadline = decision.deadline and local_time(decision.deadline, status.settings)
    if decision.answer is None:
        if not (deadline and decision.default):
            return "The league waits."
        return f"If nobody answers: {choices.describe_answer(decision.default)}, at {deadline}."
    if decision.is_default:
        return f"Nobody answered, so: {choices.describe_answer(decision.answer)}."
    answer = "sealed" if is_sealed else choices.describe_answer(decision.answer)
    return f"✓ Answered: {answer}. It can be changed until the league moves on."
