"""A decision's options, as a person weighs them.

Any topic can be shown as it is: an option that is a player's id is shown as that player. To say what a
topic's options do, add it to `_EFFECTS`.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from bot.messages.button_ids import short_token
from bot.text.grammar import format_money, spell_number
from bot.text.names import display_name
from bot.views import trades
from bot.views.questions import describe_player, players_by_id
from engine.front_office.contracts import RAISE
from engine.front_office.previews import preview_arrival
from engine.model.decisions import NO, YES, Decision, Topic, Trade
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.positions import table_position
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.lineups import replacement_player
from engine.rules.player_value import best_fit, depth_chart
from engine.rules.salaries import asking_price, cap_room, is_affordable, premium_price

_LABELS = {
    Topic.PICK: {YES: "Take the advised man"},
    Topic.KEEP: {YES: "Keep", NO: "Drop"},
    Topic.CALL_UP: {NO: "Not yet"},
    Topic.SIGN: {NO: "Sign nobody"},
    Topic.OFFER: {YES: "Offer", RAISE: "Offer a raise", NO: "Let him go"},
    Topic.CONSENT: {YES: "Agree", NO: "Refuse"},
    Topic.APPROVE: {YES: "Approve", NO: "Reject"},
    Topic.CHAMPION: {NO: "Nobody"},
    Topic.WINTER: {YES: "Start winter"},
    Topic.BY_HAND: {YES: "Done"},
}


class Choices:
    def __init__(self, league: League, rules: Rules, decision: Decision) -> None:
        self.league = league
        self.rules = rules
        self.decision = decision
        self.team = league.teams.get(decision.team or "")

    @cached_property
    def everyone(self) -> dict[str, Player | Prospect]:
        return players_by_id(self.league)

    @property
    def ranked(self) -> bool:
        """Whether the answer is a list of players, best first."""
        return self.decision.topic is Topic.SIGN

    @property
    def trade(self) -> Trade | None:
        return next((each for each in self.league.trades if each.id == self.decision.subject), None)

    @property
    def plain(self) -> list[str]:
        """The options that are not players."""
        known = _LABELS.get(self.decision.topic, {})
        options = self.decision.options
        if self.ranked:  # one who has left the league is no option at all
            return [option for option in options if option in known]
        return [option for option in options if option not in self.everyone]

    @cached_property
    def men(self) -> list[Player | Prospect]:
        """The options that are players, in their own order. Free agents go by what they would add."""
        players = [self.everyone[key] for key in self.decision.options if key in self.everyone]
        if self.ranked and self.team:
            rules = self.rules
            depth = depth_chart(self.team, rules, self.league.settings.designated_hitter)
            players.sort(
                key=lambda m: 0 if isinstance(m, Prospect) else -best_fit(m, depth, rules).gain
            )
        return players

    @property
    def advice(self) -> str:
        if self.decision.topic is Topic.CALL_UP:
            return (
                "His grades and pay are rolled when he comes up. If that breaks the cap, the man "
                "who gives least for his pay is released."
            )
        if not self.ranked:
            return ""
        return (
            "List men, best first. All teams bid at once, and you sign up to "
            f"{spell_number(self.rules.market.most_signings)}: the first you can get, and then only "
            "upgrades. A contested man costs more."
        )

    def named(self, tokens: Sequence[str]) -> list[str]:
        """The options that a button's words stand for. One that has gone is left out."""
        options = {short_token(option): option for option in self.decision.options}
        return [options[each] for each in tokens if each in options]

    def label(self, option: str) -> str:
        if player := self.everyone.get(option):
            return describe_player(player)
        if self.decision.topic is Topic.CHAMPION and option in self.league.teams:
            return self.league.teams[option].name
        own = _LABELS.get(self.decision.topic, {})
        return own.get(option) or option[:1].upper() + option[1:]

    def effect(self, option: str) -> str:
        tell = _EFFECTS.get(self.decision.topic)
        return " ".join(tell(self, self.team, option)) if tell and self.team else ""

    def said(self, answer: str) -> str:
        """A whole answer in words."""
        if not self.ranked or answer == NO:
            return self.label(answer)
        players = filter(None, map(self.everyone.get, answer.split(",")))
        return ", then ".join(display_name(player.name) for player in players)


def group_of(man: Player | Prospect) -> str:
    return table_position(man.position)


def _pick(choices: Choices, _: Team, option: str) -> Iterator[str]:
    player = choices.everyone.get(option)
    if player and not isinstance(player, Prospect) and player.salary:
        yield f"He is paid {format_money(player.salary)}."


def _keep(_: Choices, __: Team, option: str) -> Iterator[str]:
    yield "He stays another year." if option == YES else "A new prospect is rolled in his place."


def _call_up(choices: Choices, team: Team, slot: str) -> Iterator[str]:
    if slot == NO:
        yield "He stays a prospect."
        return
    rules = choices.rules  # his grades are not rolled yet, and do not decide who makes room
    move = preview_arrival(
        team, replacement_player(slot, rules), rules, choices.league.settings, slot
    ).move
    assert move
    yield from list(trades.describe_displaced(move)) or ["The slot is open."]


def _sign(choices: Choices, team: Team, option: str) -> Iterator[str]:
    player, settings = choices.everyone.get(option), choices.league.settings
    if player is None or isinstance(player, Prospect):
        yield "Only a vacant slot is filled."
        return
    after, move = preview_arrival(team, player, choices.rules, settings)
    assert move
    if player.salary:
        affordable = is_affordable(player.salary - move.salary_freed, cap_room(team, settings))
        yield f"Asks {format_money(player.salary)}{'' if affordable else ', which is over your cap'}."
    if player.injury:
        yield "Injured."
    yield f"Takes {move.slot}."
    yield from trades.describe_displaced(move)
    yield from trades.describe_quality_changes(choices.league, choices.rules, team, after)


def _offer(choices: Choices, _: Team, option: str) -> Iterator[str]:
    player = choices.everyone.get(choices.decision.subject)
    if option == NO or player is None or isinstance(player, Prospect):
        yield "He becomes a free agent."
        return
    price = asking_price(player, choices.rules, choices.league.settings)
    if price:
        offered = premium_price(price, choices.rules) if option == RAISE else price
        yield f"{format_money(offered)} a year, in place of {format_money(player.salary)}, if the cap allows."
    yield "He is likelier to accept." if option == RAISE else "He may decline."


_EFFECTS: dict[Topic, Callable[[Choices, Team, str], Iterator[str]]] = {
    Topic.PICK: _pick,
    Topic.KEEP: _keep,
    Topic.CALL_UP: _call_up,
    Topic.SIGN: _sign,
    Topic.OFFER: _offer,
}
