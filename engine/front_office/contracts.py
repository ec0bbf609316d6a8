"""Contracts that run out, and re-signing (11.4)."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from engine.dice import Dice
from engine.events import ContractEnded, ReSigned
from engine.front_office.moves import contract_years, to_free_agency
from engine.model.decisions import NO, YES, Decision, Topic
from engine.model.players import Pitcher, Player
from engine.model.standings import finishes
from engine.model.teams import GM, Build, Dev, Finish, Risk, Team
from engine.rules import Rules
from engine.rules.ceilings import best_primary
from engine.rules.player_value import worth
from engine.rules.salaries import asking_price, cap_room, fits_in, with_premium
from engine.step_context import StepContext

RAISE = "raise"


def count_down_contracts(ctx: StepContext) -> None:
    for team in ctx.teams:
        # A team with no contracts on record has never had any, rather than all of them ending.
        unwritten = not any(player.years for player in team.players)
        for player in team.players:
            if unwritten:
                player.years = contract_years(player, ctx.rules, ctx.dice.named("term", player.id))
            player.years = max(player.years - 1, 0)


def _expiring(ctx: StepContext, team: Team) -> list[Player]:
    """Best first, since he has the first call on the budget."""
    ending = [player for player in team.players if player.years == 0]
    return sorted(ending, key=lambda player: (-worth(player, ctx.rules), player.id))


def ask_offers(ctx: StepContext) -> Iterator[Decision]:
    for team in ctx.teams:
        for player in _expiring(ctx, team) if team.human else ():
            options = (YES, RAISE, NO)
            yield Decision(
                topic=Topic.OFFER, team=team.id, subject=player.id, options=options, default=YES
            )


def re_sign(ctx: StepContext) -> None:
    ended = finishes(ctx.league)
    for team in ctx.teams:
        ending = _expiring(ctx, team)
        limit = team.payroll + cap_room(team, ctx.settings)
        for player in ending:
            player.salary = 0.0
        for player in ending:
            _negotiate(ctx, team, player, ended[team.id], limit - team.payroll)


def _negotiate(ctx: StepContext, team: Team, player: Player, season: Finish, room: float) -> None:
    rules, dice = ctx.rules, ctx.dice.named("contract", player.id)
    offer = ctx.choose(
        Topic.OFFER, team, player.id, partial(gm_offer, team.gm, player, rules, dice)
    )
    salary = asking_price(player, rules, ctx.settings)
    salary = with_premium(salary, rules) if offer == RAISE else salary
    reason: Literal["no offer", "cap", "declined"]
    if offer == NO:
        reason = "no offer"
    elif not fits_in(salary, room):
        reason = "cap"
    else:
        years, raised = contract_years(player, rules, dice), offer == RAISE
        if accepts(player, raised, season, rules, dice):
            player.salary, player.years = salary, years
            man = ctx.who(player)
            ctx.report(
                ReSigned(team=team.id, player=man, salary=salary, years=years, raised=raised), dice
            )
            return
        reason = "declined"
    event = ContractEnded(team=team.id, player=ctx.who(player), reason=reason)
    to_free_agency(ctx, team, player)
    ctx.report(event, dice, team)


def gm_offer(gm: GM, player: Player, rules: Rules, dice: Dice) -> str:
    terms, grades = rules.contracts, player.grades
    prized = best_primary(player, rules) >= terms.prized
    pitches = isinstance(player, Pitcher)
    big_bat = not pitches and max(grades["hitting"], grades["power"]) >= terms.prized
    ageing = player.age >= terms.ageing_from
    reasons = {
        "Conservative": gm.risk is Risk.CONSERVATIVE,
        "Win Now, a prized player": gm.dev is Dev.WIN_NOW and prized,
        "Farm First, an ageing player": gm.dev is Dev.FARM_FIRST and ageing,
        "Offense Focused, a prized bat": gm.build is Build.OFFENSE and big_bat,
        "Pitching Focused, a prized arm": gm.build is Build.PITCHING and pitches and prized,
    }
    return terms.offer.roll(dice, "Offer", reasons)


def accepts(player: Player, raised: bool, season: Finish, rules: Rules, dice: Dice) -> bool:
    reasons = {
        "a raise": raised,
        "a veteran": player.age >= rules.contracts.veteran_from,
        "made the playoffs": season.playoffs,
        "last place": season.last_place,
    }
    return rules.contracts.accepts.roll(dice, "Accepts", reasons)
