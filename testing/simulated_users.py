"""A commissioner and GMs who act at random, and what must hold whatever they do."""

from collections import Counter
from contextlib import suppress
from random import Random

from config.errors import CommishError
from config.steps import Step
from engine.front_office.proposals import propose
from engine.model.decisions import NO, Topic, Trade
from engine.model.players import Prospect
from engine.model.positions import eligible_slots
from engine.model.standings import team_records
from engine.phases.year import (
    advance,
    answer_decision,
    awaited_decisions,
    awaited_games,
    is_waiting,
    next_step,
    run_action,
    settle_answered_trades,
)
from engine.rules.salaries import salary_cap
from testing.leagues import RULES

ARRIVALS = ("new_prospect", "new_free_agent")
DEPARTURES = ("prospect_dropped", "retirement", "unsigned")
MAX_STEPS_A_YEAR = 400


def player_locations(league):
    """Return where each player is: his team, and whether he is still a prospect."""
    found = [
        (player.id, (team and team.id, isinstance(player, Prospect)))
        for team, player in league.all_players()
    ]
    assert len(dict(found)) == len(found), "someone is in two places"
    return dict(found)


def locations_after(before, events):
    """Return where each player should be, going only by the events."""
    after = dict(before)
    for event in events:
        if event.kind in ARRIVALS:
            assert event.player.id not in after
            after[event.player.id] = event.team, event.kind == "new_prospect"
        elif event.kind in DEPARTURES:
            assert after.pop(event.player.id)[0] == event.team
        elif event.kind in ("signing", "call_up"):
            was = (None, False) if event.kind == "signing" else (event.team, True)
            assert after[event.player.id] == was
            after[event.player.id] = event.team, False
        elif event.kind in ("release", "contract_ended"):
            assert after[event.player.id] == (event.team, False)
            after[event.player.id] = None, False
        elif event.kind == "trade":
            for players, team in ((event.sent, event.partner), (event.received, event.team)):
                after |= {each.id: (team, after[each.id][1]) for each in players}
    return after


def assert_sound(league, *, caps=True):
    """Check what must be true of any league after any step."""
    names = Counter(player.name for _, player in league.all_players())
    names.update(name for team in league.teams.values() for name in (team.manager, team.gm.name))
    assert max(names.values()) == 1
    table = team_records(league).values()
    assert sum(record.wins for record in table) == sum(record.losses for record in table)
    for _, player in league.all_players():
        if isinstance(player, Prospect):
            assert player.potential in range(20, 81, 5)
        else:
            assert all(grade <= player.ceilings[each] for each, grade in player.grades.items())
    for team in league.teams.values():
        assert team.payroll <= salary_cap(team, league.settings) or not caps
        assert league.settings.salaries or not team.payroll
        assert all(player.is_out_for_season for player in team.injured_list)
        for slot, player in team.roster.items():
            assert slot in eligible_slots(player.position, league.settings.designated_hitter)
    assert len({decision.id for decision in league.decisions}) == len(league.decisions)


class SimulatedUsers:
    """Plays a league with random answers, scores and trades, and checks it after every action.

    `attentive` is how often they answer, rather than let the default stand. `deals` is how many
    trades they propose before each step, and `skips` how often they do a phase by hand.
    """

    def __init__(self, league, dice, *, attentive=0.7, deals=0, skips=0, rules=RULES, caps=True):
        self.league, self.dice, self.rules, self.caps = league, dice, rules, caps
        self.attentive, self.deals, self.skips = attentive, deals, skips
        self.random, self.events = Random(1), []

    def play_year(self):
        year = self.league.year
        for _ in range(MAX_STEPS_A_YEAR):
            if self.league.year > year:
                return
            self.step()
        raise AssertionError(f"the league hangs at {next_step(self.league)}")

    def step(self):
        league = self.league
        for _ in range(self.deals):
            with suppress(CommishError):
                self.run_and_check(
                    lambda: run_action(league, self.rules, self.dice, self.propose_trade)
                )
        if is_waiting(league) or self.random.random() < self.attentive:
            self.respond()
        self.run_and_check(lambda: settle_answered_trades(league, self.rules, self.dice))
        step = next_step(league)
        skip = step is not Step.GAMES and self.random.random() < self.skips
        self.run_and_check(
            lambda: advance(league, self.rules, self.dice, by_hand=skip).events, step
        )

    def run_and_check(self, action, step=None):
        """Run an action, which is a `step` or something done between two, and check the league."""
        before = player_locations(self.league)
        events = action()
        assert player_locations(self.league) == locations_after(before, events)
        assert_sound(self.league, caps=self.caps)
        self.events += events

    def propose_trade(self, ctx):
        teams = self.random.sample(ctx.teams, 2)
        ids = ([each.id for each in (*team.players, *team.prospects)] for team in teams)
        gives, gets = (
            self.random.sample(each, min(self.random.choice((1, 1, 2, 3)), len(each)))
            for each in ids
        )
        propose(ctx, Trade.between(teams[0].id, gives, teams[1].id, gets))

    def respond(self):
        for game in awaited_games(self.league):
            game.score = tuple(self.random.sample(range(9), 2))
        for decision in [each for each in self.league.decisions if each.answer is None]:
            answer_decision(self.league, decision.id, self.choose_answer(decision))
        assert not awaited_decisions(self.league)

    def choose_answer(self, decision):
        if decision.default and self.random.random() >= self.attentive:
            return decision.default
        if decision.topic is Topic.SIGN:
            players = [each for each in decision.options if each != NO]
            return ",".join(self.random.sample(players, min(len(players), 4)))
        return self.random.choice(decision.options)
