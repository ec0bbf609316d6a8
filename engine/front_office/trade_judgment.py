"""Whether a computer GM likes a trade: by the handbook's table (8.3), and by his own valuation."""

from collections.abc import Sequence
from dataclasses import replace

from engine.events import Objection, snapshot_player
from engine.front_office.trades import TradeSide, is_agreed, players_among, recent_trades
from engine.front_office.valuation import Valuation
from engine.model.players import Pitcher, Player, Prospect
from engine.model.positions import POSSIBLE_MOVES
from engine.model.teams import DevelopmentFocus, Team
from engine.rules import Rules
from engine.rules.ceilings import best_primary_grade
from engine.rules.player_value import vacancies
from engine.rules.qualities import team_qualities
from engine.step_context import StepContext

Players = Sequence[Player | Prospect]

_SHOPPED = 2  # how many players a computer GM lists on his trade block


def trade_value(player: Player | Prospect, rules: Rules) -> int:
    """Return a player's trade value as a grade (8.3).

    A prospect's is the ceiling that his potential promises.
    """
    if isinstance(player, Prospect):
        return rules.rookies.ceiling[player.potential]
    return best_primary_grade(player, rules)


def package_value(players: Players, rules: Rules) -> int:
    """Return the trade value of one side: its best player's, and one for each other who counts."""
    best, *others = sorted([trade_value(each, rules) for each in players], reverse=True)
    return best + sum(value >= rules.trades.least_extra for value in others)


def is_fair_to(ctx: StepContext, side: TradeSide) -> bool:
    """Return whether a team gets about equal value, or as near as the guidelines allow (8.3)."""
    rules = ctx.rules
    shortfall = package_value(side.gives, rules) - package_value(side.gets, rules)
    excess = shortfall - rules.trades.tolerance
    return excess <= 0 or excess <= min(_guidelines_met(ctx, side), rules.trades.most_allowance)


def _guidelines_met(ctx: StepContext, side: TradeSide) -> int:
    """Count the reasons that 8.3 gives a team for making an unbalanced trade."""
    favored = [
        sum(side.team.gm.favors(_is_pitcher(player)) for player in players)
        for players in (side.gets, side.gives)
    ]
    reasons = [favored[0] > 0 and favored[1] == 0]
    if side.plan and side.valuation.outlook.is_contending:
        dh = ctx.settings.designated_hitter
        old, new = (team_qualities(team, ctx.rules, dh) for team in (side.team, side.plan.team))
        reasons += [
            new.scoring > old.scoring or new.power > old.power,
            new.team_grade > old.team_grade,
        ]
    return sum(reasons)


def _is_pitcher(player: Player | Prospect) -> bool:
    return player.is_pitcher if isinstance(player, Prospect) else isinstance(player, Pitcher)


def premium(valuation: Valuation, gives: Players, gets: Players, rules: Rules) -> float:
    """Return the extra gain that a GM wants for giving up the best player in a deal."""
    terms = rules.trades
    ours, theirs = max(gives, key=valuation.worth), max(gets, key=valuation.worth)
    gap = valuation.worth(ours) - valuation.worth(theirs)
    grades = _overall_grade(ours, rules) - _overall_grade(theirs, rules)
    extra = terms.best_player_premium * max(gap - terms.best_player_gap, 0)
    return extra + terms.star_premium * max(grades - terms.star_gap, 0)


def _overall_grade(player: Player | Prospect, rules: Rules) -> float:
    return snapshot_player(player, rules).worth


def wariness(ctx: StepContext, team: Team) -> float:
    """Return the extra gain that computer GMs want from a person who has dealt with them lately."""
    if not team.human_gm:
        return 0
    league = ctx.league
    trades = [past.trade for past in recent_trades(league)]
    trades += [trade for trade in league.trades if is_agreed(league, trade)]
    partners = [
        league.teams.get(each.other_team(team.id)) for each in trades if team.id in each.teams
    ]
    return ctx.rules.trades.wariness * sum(not each.human_gm for each in partners if each)


def second_opinion(ctx: StepContext, own: Valuation) -> Valuation:
    """Return the view by which a GM checks a trade with a person, who can shop around.

    It has no tilt, or he could buy from a Farm First GM and sell to a Win Now one. It has free
    agents in the open slots, or he could sell his own players for them and sign those free agents.
    """
    gm = replace(own.team.gm, dev=DevelopmentFocus.MIXED)
    team = replace(own.team, gm=gm, roster=own.team.roster | _likely_stopgaps(ctx, own))
    return Valuation(team, ctx.rules, ctx.settings, own.outlook, ctx.arrivals)


def _likely_stopgaps(ctx: StepContext, own: Valuation) -> dict[str, Player]:
    """Return, by open slot, a free agent whom the team can expect to get. Rivals want the best."""
    found: dict[str, Player] = {}
    free = {player.id: player for player in ctx.league.free_agents if not player.injury}
    for slot in vacancies(own.team, ctx.settings.designated_hitter):
        eligible = [each for each in free.values() if slot in POSSIBLE_MOVES[each.position]]
        eligible.sort(key=lambda each: (-own.net_worth(each, slot), each.id))
        for player in eligible[ctx.rules.trades.stopgap_rank - 1 :][:1]:
            found[slot] = free.pop(player.id)
    return found


def trade_block(ctx: StepContext, team: Team) -> list[Player | Prospect]:
    """Return those whom a team is shopping.

    A person chooses them. A rebuilder's are the veterans who are worth far more to a contender.
    """
    if team.human_gm:
        return players_among(team, ctx.league.trade_blocks.get(team.id, ()))
    own = Valuation.of(ctx, team)
    if own.outlook.is_contending:
        return []
    buyers = Valuation(team, ctx.rules, ctx.settings, own.outlook._replace(is_contending=True))
    prime = ctx.rules.valuation.prime
    veterans = [each for each in team.roster.values() if each.age >= prime and not each.injury]
    veterans.sort(key=lambda player: (own.worth(player) - buyers.worth(player), player.id))
    return [*veterans[:_SHOPPED]]


def _spare_gain(ctx: StepContext, side: TradeSide) -> float:
    """Return a side's gain beyond the margin.

    Losing players who are worse than replacements does not count, since that needs no trade.
    """
    released = side.plan.released if side.plan else []
    burden = sum(min(side.valuation.worth(player), 0) for player in released)
    return side.gain + burden - ctx.rules.trades.margin


def find_objection(ctx: StepContext, side: TradeSide, other: Team) -> Objection | None:
    """Return what a computer GM has against his side of a trade, or None if he likes it."""
    if not is_fair_to(ctx, side):
        return "grades"
    if (spare := _spare_gain(ctx, side)) < 0:
        return "contending" if side.valuation.outlook.is_contending else "rebuilding"
    spare -= premium(side.valuation, side.gives, side.gets, ctx.rules)
    if spare < 0:
        return "best_player"
    if not other.human_gm:
        return None
    rechecked = TradeSide.of(second_opinion(ctx, side.valuation), side.gives, side.gets)
    if (spare := min(spare, _spare_gain(ctx, rechecked))) < 0:
        return "overpaying"
    return "wary" if spare < wariness(ctx, other) else None
