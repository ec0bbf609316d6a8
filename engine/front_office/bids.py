"""Which team a contested free agent chooses (6.2), and why a person's bid did not win."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from typing import Literal

from config.steps import Step
from engine.dice import Dice
from engine.events import PrivateEvent, Signing
from engine.front_office.previews import can_afford
from engine.front_office.valuation import Valuation
from engine.model.players import Pitcher, Player, Prospect
from engine.model.teams import DevelopmentFocus, Team
from engine.step_context import StepContext

Preference = Literal["race", "win now", "playoffs", "former team", "focus", "market", "budget"]
LostReason = Literal[Preference, "dice", "premium", "cap", "gone", "limit", "no upgrade"]


@dataclass(slots=True, kw_only=True)
class BidLost(PrivateEvent):
    """A free agent on a person's list did not join the team."""

    kind = "bid_lost"
    name: str
    reason: LostReason
    winner: str | None  # the team that has him now


def _preferences(ctx: StepContext, player: Player) -> dict[Preference, Callable[[Team], float]]:
    """Return what a free agent looks for, most important first. He prefers the higher score."""
    is_late_season = ctx.step in (Step.HALF, Step.THREE_QUARTER)
    return {
        "race": lambda team: is_late_season and ctx.is_contender(team),
        "win now": lambda team: team.gm.dev is DevelopmentFocus.WIN_NOW,
        "playoffs": lambda team: bool(team.last_season and team.last_season.playoffs),
        "former team": lambda team: team.id == player.former_team,
        "focus": lambda team: team.gm.favors(isinstance(player, Pitcher)),
        "market": lambda team: team.market,
        "budget": lambda team: team.budget or 0,
    }


def choose_team(ctx: StepContext, player: Player, teams: list[Team], dice: Dice) -> Team:
    """Return the team that a contested free agent signs with (6.2)."""
    if len(teams) == 1:
        return teams[0]
    scores = _preferences(ctx, player).values()
    return max(teams, key=lambda team: ([each(team) for each in scores], dice.shuffle_key(team.id)))


def report_lost_bids(
    ctx: StepContext, team: Team, bids: Sequence[str], priced_out: Container[str]
) -> None:
    """Report each player on a team's list whom it has not signed, once the bidding is over.

    `priced_out` has the ids of those whom competition made too dear for it.
    """
    signings = {each.player.id: each for each in ctx.events if isinstance(each, Signing)}
    places = {player.id: (owner, player) for owner, player in ctx.league.all_players()}
    won = sum(key in signings and signings[key].team == team.id for key in bids)
    for key in filter(places.__contains__, bids):
        owner, player = places[key]
        if owner is team or isinstance(player, Prospect):
            continue
        reason: LostReason
        if key in priced_out:
            reason = "premium"
        elif owner and key in signings and team.id in signings[key].rivals:
            reason = _deciding_preference(ctx, player, owner, team)
        else:
            reason = _why_no_bid(ctx, team, player, won, is_signed=owner is not None)
        winner = owner.id if owner else None
        ctx.report(BidLost(team=team.id, name=player.name, reason=reason, winner=winner))


def _deciding_preference(ctx: StepContext, player: Player, winner: Team, loser: Team) -> LostReason:
    for name, score in _preferences(ctx, player).items():
        if score(winner) > score(loser):
            return name
    return "dice"


def _why_no_bid(
    ctx: StepContext, team: Team, player: Player, won: int, *, is_signed: bool
) -> LostReason:
    """Return why a team that has signed `won` players never came to bid for this one."""
    if won >= ctx.rules.market.most_signings:
        return "limit"
    if not can_afford(Valuation.of(ctx, team), player):
        return "cap"
    return "gone" if is_signed else "no upgrade"
