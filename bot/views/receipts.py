"""What a GM is told in private about how the team's decisions came out, and why.

To give a kind of event a receipt, register a function for it with `word_receipts`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import singledispatch
from typing import NamedTuple

from bot.messages.posts import Embed
from bot.text.grammar import count_of, describe_pay, format_money, join_with_and
from bot.text.names import display_name, with_article
from bot.views import trade_replies
from bot.views.history.wording import format_ratings
from bot.views.questions import describe_trade
from bot.views.roster_moves import describe_cost
from engine import events as e
from engine.draft.events import Drafted
from engine.front_office.bids import BidLost, LostReason
from engine.model.decisions import NO, YES, Topic
from engine.model.league import League
from engine.model.positions import BENCH, table_position
from engine.model.teams import Team

_CONTRACT_ENDINGS = {
    "no offer": "you made him no offer",
    "cap": "your offer did not fit under the cap",
    "declined": "he turned down your offer",
}
# What is said of an answer that changes nothing, and so has no event of its own.
_NO_CHANGE = {
    (Topic.KEEP, YES): "{name} stays in your pipeline.",
    (Topic.CALL_UP, NO): "{name} was not called up.",
    (Topic.SIGN, NO): "You bid for no free agent.",
}
_LOST_BECAUSE: dict[LostReason, str] = {
    "race": "They are in the race, and you are not.",
    "win now": "Their GM is Win Now, which he prefers.",
    "playoffs": "They were in last year's playoffs, and you were not.",
    "former team": "He has played for them before.",
    "focus": "Their GM builds around his kind of player.",
    "market": "Theirs is the larger market.",
    "budget": "They have the larger budget.",
    "dice": "The offers were level, and the dice chose.",
    "premium": "Rival bids took his price beyond your cap room.",
    "cap": "His price is beyond your cap room.",
    "gone": "He signed before your list came to him.",
    "limit": "You had signed as many as one market allows.",
    "no upgrade": "After your first signing, he would not have been an upgrade.",
}
_DEFAULTED = "You did not answer in time, so the default was taken."


class Receipt(NamedTuple):
    """A sentence or two for the GM of the team with this id."""

    team: str | None
    text: str


def receipts_by_team(events: Iterable[e.Event], league: League) -> dict[str, list[str]]:
    """Return the lines for each team that a person runs, in the order that things happened."""
    lines: dict[str, dict[str, None]] = {}
    if people := {key for key, team in league.teams.items() if team.human_gm}:
        for event in events:
            for team, text in word_receipts(event, league):
                if team in people:
                    lines.setdefault(team, {})[text] = None
    return {team: list(texts) for team, texts in lines.items()}


def receipt_embed(team: Team, lines: Sequence[str], *, is_by_commissioner: bool) -> Embed:
    lines = ["The commissioner has acted for you.", *lines] if is_by_commissioner else lines
    return Embed(title=f"{team.name}: your receipt", text="\n".join(lines), color=team.color)


@singledispatch
def word_receipts(event: e.Event, league: League) -> Iterator[Receipt]:
    """Yield what an event has to tell GMs. Those for the computer's teams are dropped."""
    yield from ()


def _name(event: e.PlayerEvent) -> str:
    return display_name(event.player.name)


def _terms(salary: float, years: int) -> str:
    return count_of(years, "year") + (f" at {format_money(salary)}" if salary else "")


@word_receipts.register
def _answer_taken(event: e.AnswerTaken, league: League) -> Iterator[Receipt]:
    if event.is_default:
        yield Receipt(event.team, _DEFAULTED)
    if line := _NO_CHANGE.get((event.topic, event.answer)):
        yield Receipt(event.team, line.format(name=display_name(event.name)))


@word_receipts.register
def _signing(event: e.Signing, league: League) -> Iterator[Receipt]:
    text = f"You signed {_name(event)} to play {event.slot}: {_terms(event.salary, event.years)}."
    if event.rivals:
        text += f" He chose you over {count_of(len(event.rivals), 'other team')}."
    yield Receipt(event.team, text)


@word_receipts.register
def _bid_lost(event: BidLost, league: League) -> Iterator[Receipt]:
    winner = league.teams.get(event.winner or "")
    outcome = f"went to {with_article(winner.name)}" if winner else "is still a free agent"
    text = f"{display_name(event.name)} {outcome}. {_LOST_BECAUSE[event.reason]}"
    yield Receipt(event.team, text)


@word_receipts.register
def _call_up(event: e.CallUp, league: League) -> Iterator[Receipt]:
    grades = format_ratings(event.player)
    pay = f" and is paid {format_money(event.salary)}" if event.salary else ""
    yield Receipt(event.team, f"{_name(event)} is up at {event.slot}. He grades {grades}{pay}.")


@word_receipts.register
def _position_change(event: e.PositionChange, league: League) -> Iterator[Receipt]:
    has_new_role = table_position(event.before) != table_position(event.slot)
    cost = describe_cost(event.defense_lost, event.player.stamina if has_new_role else None)
    before = "the bench" if event.before == BENCH else event.before
    instead = f", in place of {display_name(event.replaces.name)}" if event.replaces else ""
    text = f"{_name(event)} moves from {before} to {event.slot}{instead}.{cost}"
    yield Receipt(event.team, text)


@word_receipts.register
def _batting_order(event: e.BattingOrderSet, league: League) -> Iterator[Receipt]:
    names = ", ".join(display_name(player.name) for player in event.players)
    text = f"Your batting order begins {names}." if names else "Your manager sets the order."
    yield Receipt(event.team, f"{text} It counts in games that are played at-bat by at-bat.")


@word_receipts.register
def _release(event: e.Release, league: League) -> Iterator[Receipt]:
    why = {"roster": " to make room", "cap": " to get under the cap"}.get(event.reason, "")
    text = f"{_name(event)} was released{why}."
    if owed := event.owed:
        text += f" You go on paying him {describe_pay(owed.salary, owed.years)}."
    yield Receipt(event.team, text)


@word_receipts.register
def _prospect_dropped(event: e.ProspectDropped, league: League) -> Iterator[Receipt]:
    yield Receipt(event.team, f"{_name(event)} has left your pipeline.")


@word_receipts.register
def _re_signed(event: e.ReSigned, league: League) -> Iterator[Receipt]:
    yield Receipt(event.team, f"{_name(event)} re-signed: {_terms(event.salary, event.years)}.")


@word_receipts.register
def _contract_ended(event: e.ContractEnded, league: League) -> Iterator[Receipt]:
    yield Receipt(event.team, f"{_name(event)} is a free agent: {_CONTRACT_ENDINGS[event.reason]}.")


@word_receipts.register
def _drafted(event: Drafted, league: League) -> Iterator[Receipt]:
    yield Receipt(event.team, f"You drafted {_name(event)} to play {event.slot}.")


@word_receipts.register
def _offer_made(event: e.OfferMade, league: League) -> Iterator[Receipt]:
    trade, earlier = event.trade, event.replaces
    team, partner = (league.teams[key] for key in trade.teams)
    fate = "They agree. The trade now waits for the commissioner"
    if partner.human_gm:
        fate = "The offer has gone to the other GM"
    yield Receipt(team.id, f"{fate}: {describe_trade(league, trade)}.")
    if earlier:
        how = "countered your offer" if earlier.team == partner.id else "changed their offer"
        yield Receipt(team.id, "It replaces the offer that was open between you.")
        yield Receipt(partner.id, f"{display_name(team.name)} have {how}.")


@word_receipts.register
def _offer_refused(event: e.OfferRefused, league: League) -> Iterator[Receipt]:
    yield Receipt(event.team, trade_replies.describe_refusal(league, event))


@word_receipts.register
def _price_named(event: e.PriceNamed, league: League) -> Iterator[Receipt]:
    yield Receipt(event.team, trade_replies.describe_price(league, event))


@word_receipts.register
def _others_would_talk(event: e.OthersWouldTalk, league: League) -> Iterator[Receipt]:
    names = join_with_and([display_name(league.teams[key].name) for key in event.partners])
    yield Receipt(event.team, f"Willing to deal with you now: {names or 'no computer team'}.")


@word_receipts.register
def _trade_ended(event: e.OfferEnded | e.TradeCalledOff, league: League) -> Iterator[Receipt]:
    by = event.team if isinstance(event, e.OfferEnded) else None
    text = trade_replies.describe_ending(league, event.trade, event.reason, by)
    yield from (Receipt(team, text) for team in event.trade.teams)


@word_receipts.register
def _traded(event: e.Traded, league: League) -> Iterator[Receipt]:
    sent, received = map(trade_replies.list_names, (event.sent, event.received))
    yield Receipt(event.team, f"The trade is made. You get {received} for {sent}.")
    yield Receipt(event.partner, f"The trade is made. You get {sent} for {received}.")


@word_receipts.register
def _trade_block(event: e.TradeBlockChanged, league: League) -> Iterator[Receipt]:
    listed = trade_replies.list_names(event.players) or "nobody"
    yield Receipt(event.team, f"On your trade block: {listed}.")
