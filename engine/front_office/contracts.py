"""Contracts that run out, and re-signing (11.4)."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from engine.dice import Dice
from engine.events import ContractEnded, ReSigned
from engine.front_office.moves import contract_years, to_free_agency
from engine.front_office.worth import worth
from engine.league.ceilings import best_primary
from engine.league.decisions import NO, YES, Decision, Topic
from engine.league.players import Pitcher, Player
from engine.league.salaries import asking_price, cap_room, fits_in, with_premium
from engine.league.standings import finishes
from engine.league.teams import GM, Build, Dev, Finish, Risk, Team
from engine.rules import Rules
from engine.turn import Turn

RAISE = "raise"


def count_down_contracts(turn: Turn) -> None:
    for team in turn.teams:
        # A team with no contracts on record has never had any, rather than all of them ending.
        unwritten = not any(player.years for player in team.players)
        for player in team.players:
            if unwritten:
                player.years = contract_years(
                    player, turn.rules, turn.dice.named("term", player.id)
                )
            player.years = max(player.years - 1, 0)


def _expiring(turn: Turn, team: Team) -> list[Player]:
    """Best first, since he has the first call on the budget."""
    ending = [player for player in team.players if player.years == 0]
    return sorted(ending, key=lambda player: (-worth(player, turn.rules), player.id))


def ask_offers(turn: Turn) -> Iterator[Decision]:
    for team in turn.teams:
        for player in _expiring(turn, team) if team.human else ():
            options = (YES, RAISE, NO)
            yield Decision(
                topic=Topic.OFFER, team=team.id, subject=player.id, options=options, default=YES
            )


def re_sign(turn: Turn) -> None:
    ended = finishes(turn.league)
    for team in turn.teams:
        ending = _expiring(turn, team)
        limit = team.payroll + cap_room(team, turn.settings)
        for player in ending:
            player.salary = 0.0
        for player in ending:
            _negotiate(turn, team, player, ended[team.id], limit - team.payroll)


def _negotiate(turn: Turn, team: Team, player: Player, season: Finish, room: float) -> None:
    rules, dice = turn.rules, turn.dice.named("contract", player.id)
    offer = turn.choose(
        Topic.OFFER, team, player.id, partial(gm_offer, team.gm, player, rules, dice)
    )
    salary = asking_price(player, rules, turn.settings)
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
            man = turn.who(player)
            turn.report(
                ReSigned(team=team.id, player=man, salary=salary, years=years, raised=raised), dice
            )
            return
        reason = "declined"
    event = ContractEnded(team=team.id, player=turn.who(player), reason=reason)
    to_free_agency(turn, team, player)
    turn.report(event, dice, team)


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
