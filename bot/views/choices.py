"""A decision's options, with what each would do.

Any topic can be shown as it is: an option that is a player's id is shown as that player. To say
what a topic's options do, add it to `_EFFECTS`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from bot.lookup import ABOVE_ASKING_PRICE, ANSWER_LABELS, APPROVE_ALL, players_by_id
from bot.messages.button_ids import short_token
from bot.text.grammar import format_money, spell_number
from bot.text.names import display_name
from bot.text.templates import capitalize_first
from bot.views import trades
from bot.views.questions import describe_player
from engine.front_office.contracts import RAISE
from engine.front_office.trades import computers_approvals
from engine.front_office.valuation import Valuation
from engine.model.decisions import NO, YES, Decision, Topic, Trade
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.positions import table_position
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.lineups import replacement_player
from engine.rules.salaries import asking_price, improved_offer

_PLAYERS_DESCRIBED = 5


class Choices:
    """One decision's options: their order, their labels and their effects."""

    def __init__(self, league: League, rules: Rules, decision: Decision) -> None:
        self.league = league
        self.rules = rules
        self.decision = decision
        self.team = league.teams.get(decision.team or "")

    @cached_property
    def players_by_id(self) -> dict[str, Player | Prospect]:
        return players_by_id(self.league)

    @cached_property
    def valuation(self) -> Valuation:
        """How the team that is asked would fit players in."""
        assert self.team
        return Valuation.between_steps(self.league, self.rules, self.team)

    @property
    def is_ranked(self) -> bool:
        """Whether the answer is a list of players, best first."""
        return self.decision.topic is Topic.SIGN

    @property
    def trade(self) -> Trade | None:
        """The trade that the decision is about, if any."""
        return next((each for each in self.league.trades if each.id == self.decision.subject), None)

    @property
    def fixed_options(self) -> list[str]:
        """The options that are not players, such as yes and no."""
        known = ANSWER_LABELS.get(self.decision.topic, {})
        options = self.decision.options
        if self.decision.topic.takes_list:  # a part of a list is no answer by itself
            return [option for option in options if option in known]
        return [option for option in options if option not in self.players_by_id]

    @property
    def can_approve_all(self) -> bool:
        """Whether this is one of several trades between computer teams that await approval."""
        waiting = computers_approvals(self.league)
        return len(waiting) > 1 and self.decision in waiting

    @cached_property
    def players(self) -> list[Player | Prospect]:
        """The options that are players. Free agents are sorted by what they would add."""
        everyone = self.players_by_id
        players = [everyone[key] for key in self.decision.options if key in everyone]
        if self.is_ranked and self.team:

            def gain(player: Player | Prospect) -> float:
                return 0 if isinstance(player, Prospect) else self.valuation.upgrade(player)

            players.sort(key=gain, reverse=True)
        return players

    @property
    def advice(self) -> str:
        """What to know before answering, for the topics that need it."""
        if self.decision.topic is Topic.CALL_UP:
            over_cap = "the player who gives least for his pay is released"
            if self.league.settings.guaranteed_contracts:
                over_cap = "you can add no more pay until you are under it"
            rolled = "His grades and pay are rolled when he comes up."
            return f"{rolled} If that breaks the cap, {over_cap}."
        if self.can_approve_all:
            return f"'{APPROVE_ALL}' takes in every unanswered trade between two computer teams."
        if not self.is_ranked:
            return ""
        most = spell_number(self.rules.market.most_signings)
        return (
            f"List players, best first. All teams bid at once, and you sign up to {most}: the "
            "first you can get, and then only upgrades. A contested player costs more."
        )

    def options_for_tokens(self, tokens: Sequence[str]) -> list[str]:
        """Return the options that a button's tokens stand for, leaving out any that has gone."""
        options = {short_token(option): option for option in self.decision.options}
        return [options[each] for each in tokens if each in options]

    def label(self, option: str) -> str:
        """Return what an option is called on a button or in a menu."""
        if player := self.players_by_id.get(option):
            return describe_player(player)
        if self.decision.topic is Topic.CHAMPION and option in self.league.teams:
            return self.league.teams[option].name
        if option == RAISE and self.offered_salary(RAISE) <= self.current_salary:
            return ABOVE_ASKING_PRICE
        labels = ANSWER_LABELS.get(self.decision.topic, {})
        return labels.get(option) or capitalize_first(option)

    def graded_player(self, key: str) -> Player | None:
        """Return the player with this id, unless he has left or is only a prospect."""
        player = self.players_by_id.get(key)
        return None if isinstance(player, Prospect) else player

    @property
    def current_salary(self) -> float:
        """The pay of the player whom the decision is about, or 0."""
        player = self.graded_player(self.decision.subject)
        return player.salary if player else 0

    def offered_salary(self, option: str) -> float:
        """Return what this answer about an expiring contract would pay, or 0."""
        if not (player := self.graded_player(self.decision.subject)):
            return 0
        price = asking_price(player, self.rules, self.league.settings)
        return improved_offer(price, self.rules) if option == RAISE else price

    def effect(self, option: str) -> str:
        """Return what choosing an option would do, or "" if there is nothing to say."""
        effects = _EFFECTS.get(self.decision.topic)
        return " ".join(effects(self, self.team, option)) if effects and self.team else ""

    def labeled_effects(self, options: Iterable[str]) -> list[tuple[str, str]]:
        """Return the label and the effect of each of these options that has one."""
        return [(self.label(each), effect) for each in options if (effect := self.effect(each))]

    def main_effects(self, players: Sequence[Player | Prospect]) -> list[tuple[str, str]]:
        """Return `labeled_effects` for the first few of these players, and the other options."""
        first = (player.id for player in players[:_PLAYERS_DESCRIBED])
        return self.labeled_effects((*first, *self.fixed_options))

    def describe_answer(self, answer: str) -> str:
        """Return a whole answer in words."""
        if not self.is_ranked or answer == NO:
            return self.label(answer)
        players = filter(None, map(self.players_by_id.get, answer.split(",")))
        return ", then ".join(display_name(player.name) for player in players)


def position_group(player: Player | Prospect) -> str:
    """Return the position under which a long menu of players lists him."""
    return table_position(player.position)


def _pick_effects(choices: Choices, _: Team, option: str) -> Iterator[str]:
    if (player := choices.graded_player(option)) and player.salary:
        yield f"He is paid {format_money(player.salary)}."


def _keep_effects(_: Choices, __: Team, option: str) -> Iterator[str]:
    yield "He stays another year." if option == YES else "A new prospect is rolled in his place."


def _call_up_effects(choices: Choices, _: Team, slot: str) -> Iterator[str]:
    if slot == NO:
        yield "He stays a prospect."
        return
    # His grades are not rolled yet, and do not decide who makes room.
    stand_in = replacement_player(slot, choices.rules)
    if move := choices.valuation.plan_move(stand_in, slot):
        displaced = list(trades.describe_displaced(move, choices.league.settings))
        yield from displaced or ["The slot is open."]


def _sign_effects(choices: Choices, team: Team, option: str) -> Iterator[str]:
    if not (player := choices.graded_player(option)):
        yield "Only a vacant slot is filled."
        return
    if not (plan := choices.valuation.plan_roster([player])):
        yield "There is no slot for him."
        return
    after, (move,) = plan.team, plan.moves
    if player.salary:
        affordable = choices.valuation.can_pay_for(move)
        warning = "" if affordable else ", which is over your cap"
        yield f"Asks {format_money(player.salary)}{warning}."
    if player.injury:
        yield "Injured."
    yield f"Takes {move.slot}."
    yield from trades.describe_displaced(move, choices.league.settings)
    yield from trades.describe_quality_changes(choices.league, choices.rules, team, after)


def _offer_effects(choices: Choices, _: Team, option: str) -> Iterator[str]:
    if option == NO or choices.decision.subject not in choices.players_by_id:
        yield "He becomes a free agent."
        return
    if offered := choices.offered_salary(option):
        new, old = format_money(offered), format_money(choices.current_salary)
        yield f"{new} a year, in place of {old}, if the cap allows."
    yield "He is likelier to accept." if option == RAISE else "He may decline."


_EFFECTS: dict[Topic, Callable[[Choices, Team, str], Iterator[str]]] = {
    Topic.PICK: _pick_effects,
    Topic.KEEP: _keep_effects,
    Topic.CALL_UP: _call_up_effects,
    Topic.SIGN: _sign_effects,
    Topic.OFFER: _offer_effects,
}
