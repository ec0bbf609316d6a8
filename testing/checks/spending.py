"""How much of a league's money can be spent, and whether its GMs pass up what it could buy."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from engine.front_office.previews import can_afford
from engine.front_office.valuation import Valuation
from engine.model.positions import POSSIBLE_MOVES, roster_slots


@dataclass
class Spending:
    """What teams have paid on opening days, and the most that they could have paid."""

    payrolls: defaultdict = field(default_factory=lambda: defaultdict(list))  # by market
    # By market, the dearest roster of a team's own players and all of the free agents.
    team_bounds: defaultdict = field(default_factory=lambda: defaultdict(list))
    league_bounds: list = field(default_factory=list)  # see `dearest_mean_payroll`
    # For each team that left a market with a signing to spare, whether an upgrade was left too.
    passed_up: list = field(default_factory=list)

    def record_opening_day(self, league):
        slots = roster_slots(league.settings.designated_hitter)
        self.league_bounds.append(dearest_mean_payroll(league))
        for team in league.teams.values():
            within_reach = [*team.roster.values(), *league.free_agents]
            self.payrolls[team.market].append(team.payroll)
            self.team_bounds[team.market].append(dearest_roster(within_reach, slots))

    def record_market(self, ctx):
        """Record what was left in a step's market, if it had one."""
        self.passed_up += [_has_upgrade(ctx, team) for team in _teams_with_a_signing_left(ctx)]


def dearest_roster(players, slots):
    """Return the highest payroll that these players could make up, one to a slot.

    Seating the dearest first, and moving the others along to make room, finds it exactly.
    """
    seated = {}

    def seat(player, tried):
        for slot in POSSIBLE_MOVES[player.position]:
            if slot in slots and slot not in tried:
                tried.add(slot)
                if slot not in seated or seat(seated[slot], tried):
                    seated[slot] = player
                    return True
        return False

    for player in sorted(players, key=lambda each: -each.salary):
        seat(player, set())
    return sum(player.salary for player in seated.values())


def dearest_mean_payroll(league):
    """Return the mean payroll if the league's dearest players, free agents too, had every slot."""
    teams = league.teams.values()
    players = [*league.free_agents, *(each for team in teams for each in team.roster.values())]
    places = len(teams) * len(roster_slots(league.settings.designated_hitter))
    return sum(sorted((each.salary for each in players), reverse=True)[:places]) / len(teams)


def _teams_with_a_signing_left(ctx):
    """Return the computer teams that entered a step's market, and stopped short of its limit."""
    signings = Counter()
    for event in ctx.events:
        if any(roll.what == "In the market" and roll.result for roll in event.rolls):
            signings[event.team] += event.kind == "signing"
    most = ctx.rules.market.most_signings
    return [ctx.league.teams[key] for key, count in signings.items() if count < most]


def _has_upgrade(ctx, team):
    """Return whether there is a free agent whom a team could pay, and would gain by."""
    valuation, least = Valuation.of(ctx, team), ctx.rules.valuation.worthwhile
    return any(
        valuation.signing(player, player.salary) >= least and can_afford(valuation, player)
        for player in ctx.league.free_agents
        if not player.injury
    )
