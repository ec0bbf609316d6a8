"""Extra bases: the RISK chart, and the SINGLE+ row of the advancement chart."""

from collections.abc import Collection
from functools import cache

from engine.games.core import moves
from engine.games.core.plays import BATTER, HOME, Play
from engine.games.grass.state import GrassState

RULES = ("wild throw",)

_ALL_RUNNERS = 3, 2, 1, BATTER
_ERROR_TO = 1, 3, 5, 6  # on one die, for SLICK, AVERAGE, STONE and NONE


def risk_column(state: GrassState, runner: int, thrower: int) -> int:
    """Return the column of RISK, or of STEAL, for this runner against this thrower."""
    speed, arm = state.speed_and_arm(runner, thrower)
    return state.matrices.risk[speed][arm]


def roll_for_wild_throw(state: GrassState, play: Play, thrower: int) -> Play:
    """Roll one die for a wild throw, and add the error to the play if there is one."""
    if state.game.dice.roll("throw", 6) > _ERROR_TO[state.fielding_rating(thrower)]:
        return play
    state.fire("wild throw")
    return moves.with_error(play, thrower)


@cache
def _runner_positions(play: Play) -> tuple[tuple[int, int], ...]:
    """Return where each player on base started and where he is, lead runner first."""
    return tuple((runner, play.base_of(runner) or HOME) for runner in moves.live_runners(play))


def offer_extra_base(
    state: GrassState, play: Play, thrower: int, may_try: Collection[int] = _ALL_RUNNERS
) -> Play:
    """Offer an extra base to each runner in `may_try` who has an open one ahead.

    The lead runner is asked first, and the first who goes draws the throw.
    """
    game, blocked = state.game, 0
    for runner, base in _runner_positions(play):
        if runner in may_try and base + 1 != blocked:
            column = risk_column(state, runner, thrower)
            chance = state.charts.risk.rows[column].chance_against("OUT", "OUT + 1")
            if game.batting.manager.send(game, runner, base + 1, chance, play):
                return _roll_risk(state, play, thrower, runner, column)
        blocked = base
    return play


def _roll_risk(state: GrassState, play: Play, thrower: int, runner: int, column: int) -> Play:
    """Roll on RISK for a runner who has gone."""
    result = state.consult(state.charts.risk.rows, column).code
    going = [runner]
    if result.endswith("+ 1"):
        going += (player for player in moves.live_runners(play) if player < runner)
    if play.fielders[-1:] != (thrower,):
        play = moves.amend(play, fielders=(thrower,))
    play = moves.extra_base(play, tuple(going), runner if result.startswith("OUT") else None)
    return roll_for_wild_throw(state, play, thrower) if result == "ERROR?" else play


def has_head_start(state: GrassState) -> bool:
    """Return whether a hit and run is on, and worth a base on a hit to the outfield."""
    return state.tactic == "hit and run" and state.charts.hit_and_run.extra_base


def single_plus(state: GrassState, outfielder: int) -> Play:
    """Resolve SINGLE+, on which the advancement chart moves the runners."""
    at = state.game.situation
    if not (at.first or at.second):
        return moves.hit(at, 1, 1, outfielder)
    if has_head_start(state):
        return moves.hit(at, 1, 2, outfielder)
    play, chart = moves.hit(at, 1, 1, outfielder), state.charts.advancement
    rows = {2: chart.from_second, 1: chart.from_first}
    if at.outs == 2:
        rows = {2: chart.from_second_two_out, 1: chart.from_first_two_out}
    may_try = []
    for runner, row in rows.items():
        if runner in at.runners:
            advance = row[outfielder - 7]
            if advance == "2" and (runner == 2 or not play.after.third):
                play = moves.extra_base(play, (runner,))
            elif advance == "RISK":
                may_try.append(runner)
    return offer_extra_base(state, play, outfielder, may_try)
