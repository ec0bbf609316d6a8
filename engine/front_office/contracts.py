"""Contracts that run out, and re-signing (11.4)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from engine.dice import Dice
from engine.events import ContractEnded, ReSigned
from engine.front_office.moves import move_to_free_agency, roll_contract_years
from engine.front_office.valuation import Valuation
from engine.model.decisions import NO, YES, Decision, Topic
from engine.model.players import Pitcher, Player
from engine.model.teams import (
    GM,
    BuildingPhilosophy,
    DevelopmentFocus,
    RiskTolerance,
    SeasonFinish,
    Team,
    WinLossRecord,
)
from engine.rules import Rules
from engine.rules.ceilings import best_primary_grade
from engine.rules.projections import shortest_contract
from engine.rules.salaries import asking_price, cap_room, improved_offer, is_affordable
from engine.step_context import StepContext

RAISE = "raise"  # the answer that offers more than the asking price


def count_down_contracts(ctx: StepContext) -> None:
    """Take a year off every contract."""
    for team in ctx.teams:
        # A team with no contracts on record has never had any, rather than all of them ending.
        has_no_contracts = not any(player.years for player in team.players)
        for player in team.players:
            if has_no_contracts:
                player.years = roll_contract_years(
                    player, ctx.rules, ctx.dice.named("term", player.id)
                )
            player.years = max(player.years - 1, 0)
        for player in team.bench:  # who is renewed a year at a time, since he is in no market
            if player.years == 1:
                player.salary = asking_price(player, ctx.rules, ctx.settings)
            player.years -= player.years > 1


def count_down_released_contracts(ctx: StepContext) -> None:
    """Take a year off what each team owes to players whom it has released (11.5)."""
    for team in ctx.teams:
        running = (each for each in team.released_contracts if each.years > 1)
        team.released_contracts = tuple(each._replace(years=each.years - 1) for each in running)


def _expiring_players(ctx: StepContext, team: Team) -> list[Player]:
    """Return the players whose contracts have ended, best first, as they get first call on pay."""
    expiring = [player for player in team.players if player.years == 0]
    valuation = Valuation.of(ctx, team)
    return sorted(expiring, key=lambda player: (-valuation.worth(player), player.id))


def ask_offers(ctx: StepContext) -> Iterator[Decision]:
    """Yield a decision for each expiring contract on a team that a person runs."""
    for team in ctx.teams:
        if not team.human_gm:
            continue
        for player in _expiring_players(ctx, team):
            options = (YES, RAISE, NO) if ctx.settings.salaries else (YES, NO)
            yield Decision(
                topic=Topic.OFFER, team=team.id, subject=player.id, options=options, default=YES
            )


def re_sign(ctx: StepContext) -> None:
    """Settle every expiring contract: the player re-signs or becomes a free agent."""
    for team in ctx.teams:
        expiring = _expiring_players(ctx, team)
        limit = team.payroll + cap_room(team, ctx.settings)
        finish = ctx.finishes.get(team.id, SeasonFinish(record=WinLossRecord()))
        old_salaries = [player.salary for player in expiring]
        for player in expiring:
            player.salary = 0.0
        for player, old_salary in zip(expiring, old_salaries, strict=True):
            _negotiate(ctx, team, player, finish, limit - team.payroll, old_salary)


def _negotiate(
    ctx: StepContext,
    team: Team,
    player: Player,
    finish: SeasonFinish,
    room: float,
    old_salary: float,
) -> None:
    rules, dice = ctx.rules, ctx.dice.named("contract", player.id)
    offer = ctx.choose(
        Topic.OFFER, team, player.id, partial(_roll_offer, team.gm, player, rules, dice)
    )
    salary = asking_price(player, rules, ctx.settings)
    salary = improved_offer(salary, rules) if offer == RAISE else salary
    reason: Literal["no offer", "cap", "declined"]
    if offer == NO or not (team.human_gm or _is_worth_keeping(ctx, team, player, salary)):
        reason = "no offer"
    elif not is_affordable(salary, room):
        reason = "cap"
    else:
        years, raised = roll_contract_years(player, rules, dice), offer == RAISE
        if _roll_acceptance(player, raised, finish, rules, dice):
            player.salary, player.years = salary, years
            re_signed = ReSigned(
                team=team.id,
                player=ctx.snapshot_of(player),
                salary=salary,
                years=years,
                raised=raised and salary > old_salary,
            )
            ctx.report(re_signed, dice)
            return
        reason = "declined"
    event = ContractEnded(team=team.id, player=ctx.snapshot_of(player), reason=reason)
    move_to_free_agency(ctx, team, player)
    ctx.report(event, dice, team)


def _is_worth_keeping(ctx: StepContext, team: Team, player: Player, salary: float) -> bool:
    """Return whether he is better than an open slot at this salary, on the shortest contract."""
    re_signed = replace(player, salary=salary, years=shortest_contract(player, ctx.rules))
    slot = "" if player.is_out_for_season else team.slot_of(player) or ""
    return Valuation.of(ctx, team).net_worth(re_signed, slot) >= 0


def _roll_offer(gm: GM, player: Player, rules: Rules, dice: Dice) -> str:
    """Roll a computer GM's offer: YES, RAISE or NO."""
    terms, grades = rules.contracts, player.grades
    prized = best_primary_grade(player, rules) >= terms.prized
    pitches = isinstance(player, Pitcher)
    big_bat = not pitches and max(grades["hitting"], grades["power"]) >= terms.prized
    aging = player.age >= terms.aging_from
    reasons = {
        "Conservative": gm.risk is RiskTolerance.CONSERVATIVE,
        "Win Now, a prized player": gm.dev is DevelopmentFocus.WIN_NOW and prized,
        "Farm First, an ageing player": gm.dev is DevelopmentFocus.FARM_FIRST and aging,
        "Offense Focused, a prized bat": gm.build is BuildingPhilosophy.OFFENSE and big_bat,
        "Pitching Focused, a prized arm": gm.build is BuildingPhilosophy.PITCHING
        and pitches
        and prized,
    }
    return terms.offer.roll(dice, "Offer", reasons)


def _roll_acceptance(
    player: Player, raised: bool, finish: SeasonFinish, rules: Rules, dice: Dice
) -> bool:
    reasons = {
        "a raise": raised,
        "a veteran": player.age >= rules.contracts.veteran_from,
        "made the playoffs": finish.playoffs,
        "last place": finish.last_place,
    }
    return rules.contracts.accepts.roll(dice, "Accepts", reasons)
