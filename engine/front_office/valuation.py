"""What a team is worth to its GM, in wins a season, and how it would fit new players in.

Every choice that a computer GM makes is judged here, and every arrival is placed here.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from math import fsum, inf
from typing import NamedTuple, Self

from config.settings import Settings
from config.steps import Step
from engine.dice import Dice
from engine.front_office.appraisals import Outlook, appraiser
from engine.front_office.candidates import Candidates
from engine.front_office.depth_charts import DepthChart, depth_chart
from engine.front_office.moves import RosterMove
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.positions import PITCHER_ROLES, PITCHING_STAFF, POSSIBLE_MOVES, batting_slots
from engine.model.standings import contenders
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.player_value import slot_holder, vacancies
from engine.rules.projections import Calendar, Projection
from engine.rules.salaries import (
    is_affordable,
    keep_paying,
    salary_cap,
    saved_by_release,
)
from engine.step_context import StepContext

_BEFORE_WINTER = Calendar()
_NOBODY = Team(id="", name="")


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
    ) -> None:
        """`keep` has the ids of the players whom no plan may release."""
        self.team, self.outlook = team, outlook
        self._rules, self._settings, self._keep = rules, settings, keep
        self._payroll, self._money = team.payroll, rules.valuation.money
        left = salary_cap(team, settings) - self._payroll
        self.room = round(left, 6) if left > 0 else 0.0  # what a move may add to the payroll
        self._slack = left - self._money.near_cap  # what it can add before money is tight
        self._appraiser = appraiser(team.gm, outlook, rules)
        self._charts: dict[bool, DepthChart] = {}  # of pitchers, and of hitters
        self._let_go: dict[str, Projection | None] = {}  # by id, as each was when he lost his slot

    @classmethod
    def of(cls, ctx: StepContext, team: Team) -> Self:
        """Return the team's valuation in this step, which releases nobody who arrived in it."""
        outlook = Outlook(_is_contending(ctx, team), calendar_of(ctx.league))
        return cls(team, ctx.rules, ctx.settings, outlook, ctx.arrivals)

    @classmethod
    def between_steps(cls, league: League, rules: Rules, team: Team) -> Self:
        """Return the team's valuation as its next move would find it, for a preview."""
        return cls.of(StepContext(league, rules, Dice.seeded("preview"), league.phase), team)

    @cached_property
    def vacancies(self) -> list[str]:
        """The team's open slots."""
        return vacancies(self.team, self._settings.designated_hitter)

    def after(self, plan: RosterPlan) -> "Valuation":
        """Return the valuation of the team as a plan would leave it."""
        return self._of_copy(plan.team, [move.newcomer for move in plan.moves])

    def keeping(self, players: list[Player]) -> "Valuation":
        """Return a valuation of the team as it stands, which would release none of these."""
        return self._of_copy(self.team, players)

    def after_move(self, move: RosterMove) -> "Valuation":
        """Return the valuation of the team once a move that this one planned has been made.

        The GM thinks no better of a player whom he has let go, for all that a new contract adds.
        """
        after = self._of_copy(self.team, [move.newcomer])
        is_pitcher, (last_slot, _) = move.slot in PITCHING_STAFF, move.assignments[-1]
        after._charts = {kind: each for kind, each in self._charts.items() if kind != is_pitcher}
        after._let_go = self._let_go.copy()
        if move.leaving:
            after._let_go[move.leaving.id] = self._chart(is_pitcher).holder(last_slot)
        return after

    def total(self) -> float:
        """Return the team's value."""
        return self._worth_beyond(self.team, _NOBODY) + self.cost_of(-self._payroll)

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
        gained = self._worth_beyond(plan.team, self.team) - self._worth_beyond(self.team, plan.team)
        return gained - self.cost_of(plan.added_salary)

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
            chain, _ = chart.best_fit(self._appraiser.project(player))
            if not (move := _move_along(chain, team, player)):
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
        if slot:
            chain = self._chart(player.position in PITCHER_ROLES).chain_from(slot)
        else:
            chain, _ = self._best_fit(player)
        return _move_along(chain, self.team, player)

    def cheapest_slot(self, prospect: Prospect) -> str:
        """Return the slot in which a prospect costs the team least, or "" if there is none."""
        return self._chart(prospect.is_pitcher).cheapest_slot(prospect.position)

    def upgrade(self, player: Player) -> float:
        """Return what one player's arrival adds before any pay."""
        return self._best_fit(player)[1]

    def signing(self, player: Player, salary: float) -> float:
        """Return what one player's arrival adds at this salary. It is `change`, but quicker."""
        return self._after_pay(*self._best_fit(player), salary)

    def gain_of(self, player: Player | Prospect, emptied: Iterable[str] = ()) -> float:
        """Return about what the team would gain if only he came, and these slots were open."""
        if isinstance(player, Prospect):
            return self._appraiser.prospect_worth(player)
        worth, projection = self._appraiser.worth, self._appraiser.project(player)
        chain, upgrade = self._chart(projection.is_pitcher).best_fit(projection)
        # No GM pays to be rid of a poor player.
        gain = min(self._after_pay(chain, upgrade, player.salary), worth(player, "", projection))
        for slot in emptied:
            if slot in POSSIBLE_MOVES[projection.position]:
                gain = max(gain, worth(player, slot, projection) - self.cost_of(player.salary))
        return gain

    def loss_of(self, player: Player | Prospect) -> float:
        """Return what the team would lose if only this player left."""
        if isinstance(player, Prospect):
            return self._appraiser.prospect_worth(player)
        slot = self.team.slot_of(player) or ""
        return self._appraiser.worth(player, slot) + self.cost_of(-player.salary)

    def list_candidates(self, players: Iterable[Player]) -> Candidates:
        """List some of the team's players, for other teams to `sift`."""
        return Candidates(self._appraiser.project, players)

    def sift(self, candidates: Candidates, least: float) -> Iterable[tuple[float, Player]]:
        """Return those whose `upgrade` could be `least` or more, each with the most it could be."""
        found: dict[str, tuple[float, Player]] = {}
        for is_pitcher, by_group in candidates.listed.items():
            costs = self._chart(is_pitcher).group_costs
            present, future = self._appraiser.weights[is_pitcher]
            for group, listed in by_group.items():
                if (cost := costs[group]) == inf:
                    continue
                for now, later, player in listed:
                    gain = present * now + future * later - cost
                    if gain >= least and (player.id not in found or gain > found[player.id][0]):
                        found[player.id] = gain, player
        return found.values()

    def worth(self, player: Player | Prospect, slot: str = "") -> float:
        """Return what he adds to an open slot, or to one at his own position, before his pay."""
        if isinstance(player, Prospect):
            return self._appraiser.prospect_worth(player)
        return self._appraiser.worth(player, slot)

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

    def _worth_beyond(self, team: Team, other: Team) -> float:
        """Return the worth of those on a team whom another does not have in the same place."""
        worths = [
            self.worth(player, "" if player.is_out_for_season else slot)
            for slot, player in team.roster.items()
            if other.roster.get(slot) is not player
        ]
        shared = {each.id for each in (*other.injured_list, *other.prospects)}
        reserves = (*team.injured_list, *team.prospects)
        return fsum(worths + [self.worth(each) for each in reserves if each.id not in shared])

    def _after_pay(self, chain: tuple[str, ...], gain: float, salary: float) -> float:
        """Return a newcomer's gain, less the cost of his pay beyond that of whoever would go."""
        released = slot_holder(self.team, chain[-1]) if chain else None
        freed = saved_by_release(released, self._settings) if released else 0
        return gain - self.cost_of(salary - freed)

    def _best_fit(self, player: Player) -> tuple[tuple[str, ...], float]:
        projection = self._let_go.get(player.id) or self._appraiser.project(player)
        return self._chart(projection.is_pitcher).best_fit(projection)

    def _chart(self, is_pitcher: bool) -> DepthChart:
        """Return the chart of the team's pitchers, or of its hitters."""
        if not (chart := self._charts.get(is_pitcher)):
            chart = self._charts[is_pitcher] = self._chart_of(self.team, is_pitcher, self._keep)
        return chart

    def _chart_of(self, team: Team, is_pitcher: bool, keep: Collection[str]) -> DepthChart:
        """Return a chart of the team or of a copy."""
        slots = PITCHING_STAFF if is_pitcher else batting_slots(self._settings.designated_hitter)
        project, roster, kept = self._appraiser.project, team.roster, []
        holders: list[Projection | None] = []
        for slot in slots:
            player = roster.get(slot)
            if player is None or (player.injury and player.is_out_for_season):
                holders.append(None)
            else:
                holders.append(project(player))
                if player.id in keep:
                    kept.append(slot)
        return depth_chart(slots, tuple(holders), tuple(kept), self._appraiser.weights[is_pitcher])

    def _of_copy(self, team: Team, newcomers: list[Player]) -> "Valuation":
        """Return the valuation of a changed copy of the team, which releases no newcomer."""
        keep = {*self._keep, *(player.id for player in newcomers)}
        return Valuation(team, self._rules, self._settings, self.outlook, keep)


def _move_along(chain: tuple[str, ...], team: Team, newcomer: Player) -> RosterMove | None:
    """Plan an arrival in the first slot of a chain, unless the chain is empty."""
    if not chain:
        return None
    assignments = [(chain[0], newcomer)]
    for before, slot in pairwise(chain):
        assignments.append((slot, team.roster[before]))
    return RosterMove(assignments, team.roster.get(chain[-1]))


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
    if league.stage == 0 and league.phase is Step.DEVELOPMENT:
        return Calendar(is_season_over=True, has_aged=True)
    return _BEFORE_WINTER
