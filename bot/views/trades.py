"""What a move would do to a team, for whoever has to say yes or no to it."""

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING

from bot.messages.posts import Embed, EmbedField
from bot.text.grammar import count_of, format_money, join_with_and
from bot.text.names import display_name
from bot.views.labels import QUALITY_LABELS, format_cap_room
from bot.views.questions import describe_player, describe_trade
from config.errors import CommishError
from config.lazy import lazy_module
from config.settings import Settings
from engine.dice import Dice
from engine.front_office.moves import RosterMove
from engine.front_office.proposals import check_proposal
from engine.front_office.trade_judgment import package_value, trade_block
from engine.front_office.trades import TradeSide, required_decisions, trade_sides
from engine.model.decisions import Trade
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.qualities import team_qualities
from engine.rules.salaries import is_guaranteed
from engine.step_context import StepContext

if TYPE_CHECKING:
    from bot.views import odds as odds_views
else:
    odds_views = lazy_module("bot.views.odds")  # numpy, which most steps do without


def describe_displaced(move: RosterMove, settings: Settings) -> Iterator[str]:
    """Yield a sentence for each player whom a newcomer displaces."""
    for slot, player in move.assignments[1:]:
        yield f"{display_name(player.name)} moves to {slot}."
    if move.leaving:
        still_paid = ", and still paid" if is_guaranteed(move.leaving, settings) else ""
        is_out = move.leaving.is_out_for_season
        fate = "goes on the injured list" if is_out else f"is released{still_paid}"
        yield f"{describe_player(move.leaving)} {fate}."


def describe_quality_changes(
    league: League, rules: Rules, before: Team, after: Team
) -> Iterator[str]:
    """Yield a sentence for each quality that would change, and always one for the Team Grade."""
    dh = league.settings.designated_hitter
    old, new = team_qualities(before, rules, dh), team_qualities(after, rules, dh)
    for key, label in QUALITY_LABELS.items():
        if getattr(old, key) != getattr(new, key):
            yield f"{label} {getattr(old, key)} → {getattr(new, key)}."
        elif key == "team_grade":
            yield f"{label} stays {old.team_grade}."


def _preview_context(league: League, rules: Rules) -> StepContext:
    return StepContext(league, rules, Dice.seeded("never rolled"), league.phase)


def trade_embed(league: League, rules: Rules, trade: Trade, *, odds: bool = True) -> Embed:
    """Return an embed that shows what each team would get from a trade.

    The odds are slow, since the rest of the season is played many times over.
    """
    sides = trade_sides(_preview_context(league, rules), trade)
    items = [
        EmbedField(
            headline=f"{display_name(side.team.name)} get",
            detail="\n".join(_describe_side(league, rules, side)),
        )
        for side in sides
    ]
    if odds and sides and (effects := effects_on_odds(league, rules, trade)):
        items.append(EmbedField(headline="The odds", detail="\n".join(effects)))
    gone = "A player has left his team, so this trade cannot be made."
    return Embed(title="The trade", text="" if sides else gone, items=tuple(items))


def trade_summary(league: League, rules: Rules, trade: Trade, team: Team) -> str:
    """Return in a few sentences what a trade would do to one of its teams, or "" if it is off."""
    sides = trade_sides(_preview_context(league, rules), trade)
    if not (plan := next((side.plan for side in sides if side.team is team), None)):
        return ""
    names = join_with_and([display_name(player.name) for player in plan.released])
    releases = [f"You would release {names}."] if names else []
    return " ".join([*releases, *_describe_team_changes(league, rules, team, plan.team)])


def why_not_offered(league: League, rules: Rules, trade: Trade) -> str:
    """Return why the rules forbid an offer, or "" if it can be made."""
    try:
        check_proposal(_preview_context(league, rules), trade)
    except CommishError as error:
        return str(error)
    return ""


def trades_embed(league: League, rules: Rules, team_ids: Container[str]) -> Embed:
    """Return the open trades of these teams, and every team's trade block."""
    ctx = _preview_context(league, rules)
    offers = [
        f"{describe_trade(league, trade)}. {_waits_for(league, trade)}"
        for trade in league.trades
        if any(key in team_ids for key in trade.teams)
    ]
    blocks = [
        f"{display_name(team.name)}: {'; '.join(map(describe_player, players))}"
        for team in sorted(league.teams.values(), key=lambda each: (not each.human_gm, each.name))
        if (players := trade_block(ctx, team))
    ]
    lines = [
        *(offers or ["No trade is open."]),
        "",
        *(["On the trade block:", *blocks] if blocks else ["Nobody is on the trade block."]),
    ]
    return Embed(title="Trades", text="\n".join(lines))


def _waits_for(league: League, trade: Trade) -> str:
    unanswered = (each for each in required_decisions(league, trade) if each.answer is None)
    if not (decision := next(unanswered, None)):
        return "It will be settled at the next run."
    team = league.teams.get(decision.team or "")
    return f"It waits for {display_name(team.name) if team else 'the commissioner'}."


def effects_on_odds(league: League, rules: Rules, trade: Trade) -> list[str]:
    """Return a trade's effects on the odds, or none if it cannot be made or the season is over."""
    try:
        return odds_views.trade_effects(league, rules, trade)
    except CommishError:
        return []


def _describe_side(league: League, rules: Rules, side: TradeSide) -> Iterator[str]:
    """Yield the lines that describe a trade from one team's side."""
    team, plan = side.team, side.plan
    moves = {move.newcomer.id: move for move in plan.moves} if plan else {}
    for player in side.gets:
        sentences = [f"{describe_player(player)}{_contract_clause(player)}."]
        if move := moves.get(player.id):
            sentences += [f"He takes {move.slot}.", *describe_displaced(move, league.settings)]
        yield " ".join(sentences)
    received, sent = (package_value(each, rules) for each in (side.gets, side.gives))
    yield f"Trade value {received}, for {sent}."
    if not plan:
        yield "There is no slot for one of them."
        return
    for slot in sorted(team.roster.keys() - plan.team.roster.keys()):
        yield f"{slot} falls vacant. It counts as a replacement player's here, and is then filled."
    yield from _describe_team_changes(league, rules, team, plan.team)


def _describe_team_changes(
    league: League, rules: Rules, before: Team, after: Team
) -> Iterator[str]:
    """Yield a line for any cap room, and one for the qualities."""
    if cap_room := format_cap_room(before, league.settings):
        yield f"Cap room {cap_room} → {format_cap_room(after, league.settings)}."
    yield " ".join(describe_quality_changes(league, rules, before, after))


def _contract_clause(player: Player | Prospect) -> str:
    if isinstance(player, Prospect) or not player.salary:
        return ""
    return f", paid {format_money(player.salary)} for {count_of(player.years, 'year')}"
