"""What a player costs (11.2), and what a team may spend (11.1)."""

from decimal import ROUND_HALF_UP, Decimal
from math import inf

from config.settings import Settings
from engine.model.players import Pitcher, Player
from engine.model.teams import Market, Team
from engine.rules import Rules


def market_value(player: Player, rules: Rules, *, rookie: bool = False) -> float:
    """In millions. Age raises it, except on a rookie's first contract."""
    money = rules.money
    paid = money.grades.keys() & player.grades.keys()
    salary = sum((money.grades[each][player.grades[each]] for each in paid), Decimal())
    if isinstance(player, Pitcher):
        salary += money.hr_control[player.hr_control]
        if player.position == "SP":
            salary += money.starter_stamina[player.stamina or 0]
        salary *= money.role[player.position]
        if player.position == "CL":
            salary += money.closer_stamina[player.stamina or 0]
    return _rounded(salary if rookie else salary * money.age[player.age], rules)


def asking_price(
    player: Player, rules: Rules, settings: Settings, *, rookie: bool = False
) -> float:
    return market_value(player, rules, rookie=rookie) if settings.salaries else 0.0


def with_premium(price: float, rules: Rules) -> float:
    """The price when teams compete (6.2) or one offers a raise (11.4)."""
    return price and max(price, _rounded(Decimal(str(price)) * rules.money.premium, rules))


def new_budget(market: Market, rules: Rules, settings: Settings) -> float | None:
    if not settings.salaries or settings.caps == "none":
        return None
    return float(rules.money.flat_cap if settings.caps == "flat" else rules.money.caps[market])


def cap(team: Team, settings: Settings) -> float:
    binds = settings.salaries and settings.caps != "none"
    return team.budget if binds and team.budget is not None else inf


def cap_room(team: Team, settings: Settings) -> float:
    """What a move may add to the payroll. A team that is over may still move without adding."""
    return max(round(cap(team, settings) - team.payroll, 6), 0.0)


def fits_in(cost: float, room: float) -> bool:
    """Sums of salaries such as 4.3 are not exact in binary, so a cost is rounded first."""
    return round(cost - room, 6) <= 0


def _rounded(salary: Decimal, rules: Rules) -> float:
    step = rules.money.round_to
    return float(max((salary / step).to_integral_value(ROUND_HALF_UP) * step, rules.money.minimum))
