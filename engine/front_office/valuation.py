"""What a team is worth to its GM, in wins a season, and how it would fit new players in.

Every choice that a computer GM makes is judged here, and every arrival is placed here.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from math import fsum, inf
from typing import NamedTuple, Self

from config.settings import Settings
from config.steps import Step
from engine.dice import Dice
from engine.front_office.appraisals import Appraiser, Outlook
from engine.front_office.depth_charts import DepthChart
from engine.front_office.moves import RosterMove
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.positions import PITCHER_ROLES, PITCHING_STAFF, POSSIBLE_MOVES, batting_slots
from engine.model.standings import contenders
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.player_value import slot_holder
from engine.rules.projections import ROLES, Calendar, Projection, projector
from engine.rules.salaries import (
    is_affordable,
    keep_paying,
    salary_cap,
    saved_by_release,
)
from engine.step_context import StepContext

ProjectedPlayer = tuple[Player, tuple[Projection, ...]]


class RosterPlan(NamedTuple):
    """How a team would look after some players come and go, and the moves that lead there.

    To carry it out, remove those who leave, and then apply and finish each move in order.
    """

    team: Team  # a copy, with any slot that is left empty still empty
    moves: list[RosterMove]  # one for each player who arrives; a prospect needs none
    added_salary: float

    @property
    def released(self) -> list[Player]:
        """Those who would lose their places."""
        displaced = [move.leaving for move in self.moves if move.leaving]
        return [player for player in displaced if not player.is_out_for_season]


class Valuation:
    """One GM's view of his team as it stands. Make a new one when the roster has changed.

    A team's value is what its players and prospects are expected to add, this season and later,
    less what its payroll costs it. An open slot is worth its replacement player, which is 0.
    """

    def __init__(
        self,
        team: Team,
        rules: Rules,
        settings: Settings,
        outlook: Outlook,
        keep: Collection[str] = (),
        original: "Valuation | None" = None,
    ) -> None:
        """`keep` has the ids of the players whom no plan may release.

        A changed copy of a team shares the appraisals and depth charts of its `original`.
        """
        self.team, self.outlook = team, outlook
        self._rules, self._settings, self._keep = rules, settings, keep
        self._payroll, self._money = team.payroll, rules.valuation.money
        left = salary_cap(team, settings) - self._payroll
        self.room = max(round(left, 6), 0.0)  # what a move may add to the payroll
        self._slack = left - self._money.near_cap  # what it can add before money is tight
        self._appraiser: Appraiser = (
            original._appraiser if original else Appraiser(team.gm, outlook, rules)
        )
        self._shared_charts: dict[object, DepthChart] = original._shared_charts if original else {}
        self._charts: dict[bool, DepthChart] = {}  # of pitchers, and of hitters
        self._total: float | None = None

    @classmethod
    def of(cls, ctx: StepContext, team: Team) -> Self:
        """Return the team's valuation in this step, which releases nobody who arrived in it."""
        outlook = Outlook(_is_contending(ctx, team), calendar_of(ctx.league))
        return cls(team, ctx.rules, ctx.settings, outlook, ctx.arrivals)

    @classmethod
    def between_steps(cls, league: League, rules: Rules, team: Team) -> Self:
        """Return the team's valuation as its next move would find it, for a preview."""
        return cls.of(StepContext(league, rules, Dice.seeded("preview"), league.phase), team)

    def after(self, plan: RosterPlan) -> "Valuation":
        """Return the valuation of the team as a plan would leave it."""
        return self._of_copy(plan.team, [move.newcomer for move in plan.moves])

    def keeping(self, players: list[Player]) -> "Valuation":
        """Return a valuation of the team as it stands, which would release none of these."""
        return self._of_copy(self.team, players)

    def after_move(self, move: RosterMove) -> "Valuation":
        """Return the valuation of the team once a move has been made."""
        for _, player in move.assignments:
            self._appraiser.forget(player)
        return self._of_copy(self.team, [move.newcomer])

    def total(self) -> float:
        """Return the team's value."""
        if self._total is None:
            self._total = self._value_of(self.team)
        return self._total

    def change(
        self, arriving: Iterable[Player | Prospect] = (), leaving: Iterable[Player | Prospect] = ()
    ) -> float:
        """Return what the team gains if these come and go, or minus infinity if they cannot fit.

        It does not test the cap, for which a plan has `added_salary`.
        """
        plan = self.plan_roster(arriving, leaving)
        return self.gain_from(plan) if plan else -inf

    def gain_from(self, plan: RosterPlan) -> float:
        """Return what the team gains by a plan."""
        return self._value_of(plan.team) - self.total()

    def plan_roster(
        self, arriving: Iterable[Player | Prospect] = (), leaving: Iterable[Player | Prospect] = ()
    ) -> RosterPlan | None:
        """Plan the roster after these come and go, or return None if one who comes has no place."""
        arriving, gone = list(arriving), {player.id for player in leaving}
        team = replace(
            self.team,
            roster={slot: each for slot, each in self.team.roster.items() if each.id not in gone},
            injured_list=[each for each in self.team.injured_list if each.id not in gone],
            prospects=[each for each in self.team.prospects if each.id not in gone]
            + [each for each in arriving if isinstance(each, Prospect)],
        )
        players = [each for each in arriving if not isinstance(each, Prospect)]
        moves, keep = [], {*self._keep, *[player.id for player in players]}
        for player in sorted(players, key=lambda each: (-self.worth(each), each.id)):
            chart = self._chart_of(team, player.position in PITCHER_ROLES, keep)
            if not (move := chart.plan_move(player)):
                return None
            moves.append(move)
            team.roster.update(move.assignments)
            if move.leaving and move.leaving.is_out_for_season:
                team.injured_list.append(move.leaving)
            elif move.leaving:
                keep_paying(team, move.leaving, self._settings)
        return RosterPlan(team, moves, team.payroll - self._payroll)

    def plan_move(self, player: Player, slot: str = "") -> RosterMove | None:
        """Plan one player's arrival, in `slot` or where he does most good, if he has a place.

        Whoever he displaces moves on if that is better than letting him go.
        """
        return self._chart(player.position).plan_move(player, slot)

    def cheapest_slot(self, prospect: Prospect) -> str:
        """Return the slot in which a prospect costs the team least, or "" if there is none."""
        return self._chart(prospect.position).cheapest_slot(prospect.position)

    def upgrade(self, player: Player) -> float:
        """Return what one player's arrival adds before any pay."""
        return self._chart(player.position).best_fit(player)[1]

    def signing(self, player: Player, salary: float) -> float:
        """Return what one player's arrival adds at this salary. It is `change`, but quicker."""
        opening, gain = self._chart(player.position).best_fit(player)
        released = opening.released if opening else None
        freed = saved_by_release(released, self._settings) if released else 0
        return gain - self.cost_of(salary - freed)

    def sift(self, players: Iterable[ProjectedPlayer], least: float) -> list[tuple[float, Player]]:
        """Return those whose `upgrade` could be `least` or more, each with the most it could be.

        It is quickest if players of one position come together.
        """
        found, position = [], None
        for player, projections in players:
            if player.position != position:
                position = player.position
                openings = self._chart(position).openings_for(position)
                present, future = self._appraiser.weights[position in PITCHER_ROLES]
            most = -inf
            for role, now, later in projections:
                opening = openings.get(role)
                if opening and (gain := present * now + future * later - opening.cost) > most:
                    most = gain
            if most >= least:
                found.append((most, player))
        return found

    def worth(self, player: Player | Prospect, slot: str = "") -> float:
        """Return what he adds to an open slot, or to one at his own position, before his pay."""
        if isinstance(player, Prospect):
            return self._appraiser.prospect_worth(player)
        return self._appraiser.worths(player)[ROLES[slot or POSSIBLE_MOVES[player.position][0]]]

    def net_worth(self, player: Player, slot: str = "") -> float:
        """Return what he would add to an open slot, less what his pay would cost."""
        return self.worth(player, slot) - self.cost_of(player.salary)

    def can_pay_for(self, move: RosterMove) -> bool:
        """Return whether the cap allows a move."""
        added_salary = move.newcomer.salary - move.salary_freed(self._settings)
        return is_affordable(added_salary, self.room)

    def cost_of(self, added_salary: float) -> float:
        """Return the wins that it costs to add this much to the payroll."""
        cost, slack = self._money.idle * added_salary, self._slack
        if added_salary > slack or slack < 0:
            cost += self._money.tight * (max(added_salary - slack, 0) + min(slack, 0))
        return cost

    def _payroll_cost(self, payroll: float) -> float:
        return self.cost_of(payroll - self._payroll) - self.cost_of(-self._payroll)

    def _value_of(self, team: Team) -> float:
        worths = self._appraiser.worths
        players = [
            worths(player)[ROLES[slot]] if slot_holder(team, slot) else self.worth(player)
            for slot, player in team.roster.items()
        ]
        others = [self.worth(each) for each in (*team.injured_list, *team.prospects)]
        return fsum(players + others) - self._payroll_cost(team.payroll)

    def _chart(self, position: str) -> DepthChart:
        """Return the chart of the team's pitchers or of its hitters, whichever has the position."""
        is_pitcher = position in PITCHER_ROLES
        if is_pitcher not in self._charts:
            self._charts[is_pitcher] = self._chart_of(self.team, is_pitcher, self._keep)
        return self._charts[is_pitcher]

    def _chart_of(self, team: Team, is_pitcher: bool, keep: Collection[str]) -> DepthChart:
        """Return a chart of the team or a copy. Copies with the same players in it share one."""
        slots = PITCHING_STAFF if is_pitcher else batting_slots(self._settings.designated_hitter)
        holders = map(team.roster.get, slots)  # a chart holds on to them, so each id() stays his
        key = is_pitcher, *[each and (id(each), each.years, each.id in keep) for each in holders]
        if not (chart := self._shared_charts.get(key)):
            chart = self._shared_charts[key] = DepthChart(team, slots, self._appraiser.worths, keep)
        return chart

    def _of_copy(self, team: Team, newcomers: list[Player]) -> "Valuation":
        """Return the valuation of a changed copy of the team, which releases no newcomer."""
        keep = {*self._keep, *(player.id for player in newcomers)}
        return Valuation(team, self._rules, self._settings, self.outlook, keep, self)


def _is_contending(ctx: StepContext, team: Team) -> bool:
    """Return whether the team is in the race (8.1) or, out of season, good enough to be."""
    if ctx.step is Step.GAMES:  # claims are settled as their previews showed
        return team.id in contenders(ctx.league)
    if ctx.contenders is not None:
        return ctx.is_contender(team)
    return team.id not in ctx.weak_teams


def calendar_of(league: League) -> Calendar:
    """Return how far the league has gone toward its next season."""
    # Winter waits only before its first stage, or after ages and contracts have moved on.
    if league.phase is Step.WINTER:
        return Calendar(is_season_over=True, has_aged=league.stage > 0)
    is_developing = league.phase is Step.DEVELOPMENT and league.stage == 0
    return Calendar(is_season_over=is_developing, has_aged=is_developing)


def project_players(ctx: StepContext, players: Iterable[Player]) -> list[ProjectedPlayer]:
    """Return the healthy ones as they are now, for any number of GMs to `sift`."""
    project = projector(ctx.rules, calendar_of(ctx.league))
    healthy = [(player, project(player)) for player in players if player.injury is None]
    return sorted(healthy, key=lambda each: POSSIBLE_MOVES[each[0].position])
