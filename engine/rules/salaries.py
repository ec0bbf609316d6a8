"""What a player costs (11.2), and what a team may spend (11.1)."""

from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from math import inf

from config.settings import Settings
from engine.model.players import Pitcher, Player
from engine.model.teams import MarketSize, ReleasedContract, Team
from engine.rules import Rules

_HALF_A_DOLLAR = 5e-7  # in millions


def market_value(player: Player, rules: Rules, *, rookie: bool = False) -> float:
    """Return his salary by 11.2, in millions. Age raises it, except on a rookie's contract."""
    money = rules.money
    salary, pay_by_grade = Decimal(), money.grades
    for attribute, grade in player.grades.items():
        if attribute in pay_by_grade:
            salary += pay_by_grade[attribute][grade]
    if isinstance(player, Pitcher):
        salary += money.hr_control[player.hr_control]
        if player.position == "SP":
            salary += money.starter_stamina[player.stamina or 0]
        salary *= money.role[player.position]
        if player.position == "CL":
            salary += money.closer_stamina[player.stamina or 0]
    return _round_salary(salary if rookie else salary * money.age[player.age], rules)


def asking_price(
    player: Player, rules: Rules, settings: Settings, *, rookie: bool = False
) -> float:
    """Return his market value, or 0 in a league without salaries."""
    return market_value(player, rules, rookie=rookie) if settings.salaries else 0.0


def premium_price(price: float, rules: Rules) -> float:
    """Return the price with the premium of 6.2 and 11.4, which rounding may take away."""
    if not price:  # a league without salaries
        return price
    return max(price, _round_salary(Decimal(str(price)) * rules.money.premium, rules))


def improved_offer(price: float, rules: Rules) -> float:
    """Return the pay of an improved offer (11.4), which is always more than the asking price."""
    next_step = float(Decimal(str(price)) + rules.money.round_to)
    return max(premium_price(price, rules), next_step) if price else price


def new_budget(market: MarketSize, rules: Rules, settings: Settings) -> float | None:
    """Return a new team's budget (11.1), or None in a league without caps."""
    if not settings.salaries or settings.caps == "none":
        return None
    return float(rules.money.flat_cap if settings.caps == "flat" else rules.money.caps[market])


def salary_cap(team: Team, settings: Settings) -> float:
    """Return the most that the team may pay, which is infinite where no cap applies."""
    has_cap = settings.salaries and settings.caps != "none"
    return team.budget if has_cap and team.budget is not None else inf


def cap_room(team: Team, settings: Settings) -> float:
    """Return what a move may add to the payroll.

    A team that is over its cap may still make a move that adds nothing.
    """
    return max(round(salary_cap(team, settings) - team.payroll, 6), 0.0)


def is_guaranteed(player: Player, settings: Settings) -> bool:
    """Return whether his team would go on paying him after releasing him (11.5)."""
    return settings.guaranteed_contracts and player.years > 0 and player.salary > 0


def saved_by_release(player: Player, settings: Settings) -> float:
    """Return what releasing him takes off the payroll."""
    return 0.0 if is_guaranteed(player, settings) else player.salary


def keep_paying(team: Team, player: Player, settings: Settings) -> ReleasedContract | None:
    """Keep a released player's contract on the payroll if it is guaranteed, and return it."""
    if not is_guaranteed(player, settings):
        return None
    contract = ReleasedContract(player.name, player.salary, player.years)
    team.released_contracts += (contract,)
    return contract


def is_affordable(cost: float, room: float) -> bool:
    """Return whether a cost is within this much cap room.

    Sums of salaries such as 4.3 are not exact in binary, so less than half a dollar is overlooked.
    """
    return cost - room <= _HALF_A_DOLLAR


@lru_cache(maxsize=1024)
def _round_salary(salary: Decimal, rules: Rules) -> float:
    step = rules.money.round_to
    return float(max((salary / step).to_integral_value(ROUND_HALF_UP) * step, rules.money.minimum))
