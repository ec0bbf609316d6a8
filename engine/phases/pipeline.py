"""The Prospect Pipeline in spring (4.1 to 4.6), and the free-agent pool's refill (2.2)."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from engine.dice import Dice
from engine.events import NewFreeAgent, NewProspect, ProspectDropped
from engine.front_office.prospects import develop_prospects
from engine.front_office.worth import depth_at
from engine.league.decisions import NO, YES, Decision, Topic
from engine.league.players import Prospect
from engine.league.positions import ROLES, batting_slots, open_slots
from engine.league.teams import Build, Dev, Team
from engine.turn import Stage, Turn


def _held_over(team: Team) -> list[Prospect]:
    """Last year's prospects. One with a spring potential has been kept already."""
    return [prospect for prospect in team.prospects if "spring" not in prospect.potentials]


def _ask_keep(turn: Turn) -> Iterator[Decision]:
    for team in turn.teams:
        for prospect in _held_over(team) if team.human else ():
            yield Decision(topic=Topic.KEEP, team=team.id, subject=prospect.id, default=YES)


def _keep_or_drop(turn: Turn) -> None:
    for team in turn.teams:
        for prospect in _held_over(team):
            dice = turn.dice.named("keep", prospect.id)
            by_the_book = partial(_gm_keeps, turn, team, prospect, dice)
            if turn.choose(Topic.KEEP, team, prospect.id, by_the_book) == NO:
                team.prospects.remove(prospect)
                turn.report(ProspectDropped(team=team.id, player=turn.who(prospect)), dice)


def _gm_keeps(turn: Turn, team: Team, prospect: Prospect, dice: Dice) -> str:
    rules, slots = turn.rules.prospects, open_slots(prospect.position, False)
    weakest = min(depth_at(team, slots, turn.rules).values())
    reasons: dict[str, bool] = {
        team.gm.risk: True,
        team.gm.dev: True,
        "potential rose": prospect.trend > 0,
        "potential held": prospect.trend == 0,
        "potential fell": prospect.trend < 0,
        "position of strength": weakest >= rules.strong_position,
        "position of weakness": weakest <= rules.weak_position,
    }
    potential = ("potential", rules.keep.potential[prospect.potential])
    return YES if rules.keep.roll(dice, "Keep", reasons, potential) else NO


def new_prospects(turn: Turn, only: Team | None = None) -> None:
    rules = turn.rules.prospects
    for team in [only] if only else turn.teams:
        limit = 2 * rules.each_kind + rules.farm_first_extra * (team.gm.dev is Dev.FARM_FIRST)
        for place in range(len(team.prospects), limit):
            dice = turn.dice.named("new", team.id, place)
            prospect = turn.creator.prospect(_needs_pitcher(team, rules.each_kind, dice), dice)
            team.prospects.append(prospect)
            turn.report(NewProspect(team=team.id, player=turn.who(prospect)), dice)


def _needs_pitcher(team: Team, each_kind: int, dice: Dice) -> bool:
    """The shorter kind comes first. Past the minimum of both, it is the GM's choice."""
    pitchers = sum(prospect.pitches for prospect in team.prospects)
    hitters = len(team.prospects) - pitchers
    if min(pitchers, hitters) < each_kind:
        return pitchers <= hitters
    if team.gm.build is Build.BALANCED:
        return bool(dice.below(2))
    return team.gm.favours(pitcher=True)


def refill_pool(turn: Turn) -> None:
    listed = Counter(player.position for player in turn.league.free_agents)
    for position in (*ROLES, *batting_slots(turn.settings.designated_hitter)):
        for place in range(listed[position], turn.rules.creation.pool_per_position):
            dice = turn.dice.named("pool", position, place)
            player = turn.creator.free_agent(position, dice)
            turn.league.free_agents.append(player)
            turn.report(NewFreeAgent(player=turn.who(player)), dice)


STAGES = (
    Stage(_keep_or_drop, _ask_keep),
    Stage(develop_prospects),
    Stage(new_prospects),
    Stage(refill_pool),
)
