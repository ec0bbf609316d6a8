"""Prospect development (4.6) and call-ups (4.7 to 4.9)."""

from collections.abc import Iterator
from functools import partial

from engine.dice import Dice
from engine.events import CallUp, ProspectDeveloped
from engine.front_office.moves import cut_payroll, depth_of, plan_move, report_move, seat
from engine.front_office.worth import depth_at
from engine.league.decisions import NO, YES, Decision, Topic
from engine.league.league import Step
from engine.league.players import Evaluation, Prospect
from engine.league.positions import open_slots
from engine.league.salaries import cap
from engine.league.teams import Team
from engine.turn import Turn

_EVALUATION: dict[Step, Evaluation] = {
    Step.PIPELINE: "spring",
    Step.SPRING: "spring",
    Step.QUARTER: "quarter",
    Step.HALF: "half",
    Step.THREE_QUARTER: "three_quarter",
}
_DEVELOPMENT_TABLE = {"SP": "starter", "RP": "reliever", "CL": "reliever"}


def develop_prospects(turn: Turn) -> None:
    """A potential that is already in this step's column was rolled by hand, and stands."""
    column = _EVALUATION[turn.step]
    for team in turn.teams:
        for prospect in team.prospects:
            if column not in prospect.potentials:
                _develop(turn, team, prospect, column)


def _develop(turn: Turn, team: Team, prospect: Prospect, column: Evaluation) -> None:
    rules, dice, before = turn.rules.prospects, turn.dice.named(prospect.id), prospect.potential
    table = rules.development[_DEVELOPMENT_TABLE.get(prospect.position, "hitter")]
    older = (("rows for his age", rules.older_rows),) if prospect.age >= rules.older_from else ()
    twist = table.roll(dice, "Development", older)
    after = min(max(before + twist.change, rules.lowest_potential), rules.highest_potential)
    prospect.potentials[column] = after
    if after != before:
        man = turn.who(prospect)
        turn.report(
            ProspectDeveloped(team=team.id, player=man, story=twist.story, before=before), dice
        )


def ask_call_ups(turn: Turn) -> Iterator[Decision]:
    for team in turn.teams:
        for prospect in team.prospects if team.human else ():
            if not _ready(turn, prospect):
                options = (NO, *open_slots(prospect.position, turn.settings.designated_hitter))
                yield Decision(
                    topic=Topic.CALL_UP, team=team.id, subject=prospect.id, options=options
                )


def call_ups(turn: Turn) -> None:
    for team in turn.teams:
        for prospect in list(team.prospects):
            _consider(turn, team, prospect, traded=False)


def call_up_after_trade(turn: Turn, team: Team, slot: str) -> None:
    """The extra roll for each prospect who could fill a slot that a trade has emptied."""
    for prospect in sorted(team.prospects, key=lambda each: (-each.potential, each.id)):
        fits = slot in open_slots(prospect.position, turn.settings.designated_hitter)
        if fits and slot not in team.roster:
            _consider(turn, team, prospect, traded=True)


def _ready(turn: Turn, prospect: Prospect) -> bool:
    return prospect.potential >= turn.rules.prospects.highest_potential


def _consider(turn: Turn, team: Team, prospect: Prospect, *, traded: bool) -> None:
    dice = turn.dice.named("call-up", prospect.id, traded)
    by_the_book = partial(_gm_calls_up, turn, team, prospect, dice, traded=traded)
    ready = _ready(turn, prospect)
    answer = YES if ready else turn.choose(Topic.CALL_UP, team, prospect.id, by_the_book)
    if answer != NO:
        _call_up(turn, team, prospect, "" if answer == YES else answer, dice)


def _gm_calls_up(turn: Turn, team: Team, prospect: Prospect, dice: Dice, *, traded: bool) -> str:
    rules, gm = turn.rules.prospects, team.gm
    slots = open_slots(prospect.position, turn.settings.designated_hitter)
    if min(depth_at(team, slots, turn.rules).values()) >= rules.strong_position:
        return NO
    in_field = [team.roster.get(slot) for slot in open_slots(prospect.position, False)]
    reasons: dict[str, bool] = {
        gm.risk: True,
        gm.dev: True,
        "the GM's focus": gm.favours(prospect.pitches),
        f"{gm.dev}, rebuilding": turn.rebuilding(team),
        f"{gm.dev}, in the race": turn.in_race(team),
        "injury at his position": any(man and man.injury for man in in_field),
        "his position was traded": traded,
    }
    potential = ("potential", rules.call_up.potential[prospect.potential])
    return YES if rules.call_up.roll(dice, "Call-up", reasons, potential) else NO


def _call_up(turn: Turn, team: Team, prospect: Prospect, slot: str, dice: Dice) -> None:
    limit = max(cap(team, turn.settings), team.payroll)
    rookie = turn.creator.rookie(prospect, dice)
    move = plan_move(team, rookie, depth_of(turn, team), turn.rules, slot)
    team.prospects.remove(prospect)
    event = CallUp(
        team=team.id,
        player=turn.who(rookie),
        slot=move.slot,
        potential=prospect.potential,
        salary=rookie.salary,
        replaces=seat(turn, team, move),
    )
    turn.report(event, dice, team)
    report_move(turn, team, move)
    cut_payroll(turn, team, limit, keep=rookie)
