"""What a move would do to a team, for whoever has to say yes or no to it."""

from collections.abc import Iterator

from bot.messages.posts import Embed, EmbedField
from bot.text.grammar import count, money
from bot.text.names import name
from bot.views.lazy_odds import possible_trade_effects
from bot.views.profiles import QUALITIES, room
from bot.views.questions import describe_player
from engine.front_office.foresight import with_exchange
from engine.front_office.moves import Move
from engine.front_office.talks import trade_value
from engine.front_office.trades import sides_of
from engine.model.decisions import Trade
from engine.model.grades import Grade
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.qualities import qualities


def room_made(move: Move) -> Iterator[str]:
    """Yield a sentence for each player whom a newcomer displaces."""
    for slot, player in move.seats[1:]:
        yield f"{name(player.name)} moves to {slot}."
    if move.leaving:
        fate = "goes on the injured list" if move.leaving.out_for_season else "is released"
        yield f"{describe_player(move.leaving)} {fate}."


def shifts(league: League, rules: Rules, before: Team, after: Team) -> Iterator[str]:
    """Yield a sentence for each quality that would change, and always one for the Team Grade."""
    dh = league.settings.designated_hitter
    old, new = qualities(before, rules, dh), qualities(after, rules, dh)
    for key, label in QUALITIES.items():
        if getattr(old, key) != getattr(new, key):
            yield f"{label} {getattr(old, key)} → {getattr(new, key)}."
        elif key == "team_grade":
            yield f"{label} stays {old.team_grade}."


def trade_card(league: League, rules: Rules, trade: Trade, *, odds: bool = True) -> Embed:
    """Return an embed that shows what each team would get from a trade.

    The odds are slow, since the rest of the season is played many times over.
    """
    sides = sides_of(league, trade)
    items = [
        EmbedField(
            headline=f"{name(team.name)} get",
            detail="\n".join(_describe_side(league, rules, team, *players)),
        )
        for team, *players in sides
    ]
    if odds and sides and (effects := possible_trade_effects(league, rules, trade)):
        items.append(EmbedField(headline="The odds", detail="\n".join(effects)))
    gone = "One of the two has left his team, so this trade cannot be made."
    return Embed(title="The trade", text="" if sides else gone, items=tuple(items))


def _describe_side(
    league: League, rules: Rules, team: Team, gives: Player | Prospect, gets: Player | Prospect
) -> Iterator[str]:
    """Yield the lines that describe a trade from one team's side."""
    after, move = with_exchange(team, gives, gets, rules, league.settings)
    yield describe_player(gets)
    yield f"Trade value {Grade(trade_value(gets, rules))}{_contract_clause(gets)}."
    if move:
        yield " ".join((f"He takes {move.slot}.", *room_made(move)))
    for slot in team.roster.keys() - after.roster.keys():
        yield f"{slot} falls vacant. It counts as a replacement player's here, and is then filled."
    if cap_room := room(team, league.settings):
        yield f"Cap room {cap_room} → {room(after, league.settings)}."
    yield " ".join(shifts(league, rules, team, after))


def _contract_clause(player: Player | Prospect) -> str:
    if isinstance(player, Prospect) or not player.salary:
        return ""
    return f", paid {money(player.salary)} for {count(player.years, 'year')}"
