"""Extra bases: the RISK chart, and the SINGLE+ row of the advancement chart."""

from collections.abc import Collection
from functools import cache

from engine.games.core import moves
from engine.games.core.plays import BATTER, HOME, Play
from engine.games.grass.tabletop import Tabletop

RULES = ("wild throw",)

EVERYONE = 3, 2, 1, BATTER
_ERROR_TO = 1, 3, 5, 6  # on one die, for SLICK, AVERAGE, STONE and NONE


def risk_column(top: Tabletop, runner: int, thrower: int) -> int:
    speed, arm = top.speed_and_arm(runner, thrower)
    return top.matrices.risk[speed][arm]


def possible_error(top: Tabletop, play: Play, thrower: int) -> Play:
    if top.game.dice.roll("throw", 6) > _ERROR_TO[top.glove(thrower)]:
        return play
    top.fire("wild throw")
    return moves.with_error(play, thrower)


@cache
def _standing(play: Play) -> tuple[tuple[int, int], ...]:
    """Each player left on base, lead runner first: where he started, and where he is."""
    return tuple((runner, play.base_of(runner) or HOME) for runner in moves.live_runners(play))


def risk(top: Tabletop, play: Play, thrower: int, may_try: Collection[int] = EVERYONE) -> Play:
    """Lead runner first, each may try for an open base. The first who does draws the throw."""
    game, blocked = top.game, 0
    for runner, base in _standing(play):
        if runner in may_try and base + 1 != blocked:
            number = risk_column(top, runner, thrower)
            chance = top.charts.risk.rows[number].chance_against("OUT", "OUT + 1")
            if game.batting.manager.send(game, runner, base + 1, chance, play):
                return _throw(top, play, thrower, runner, number)
        blocked = base
    return play


def _throw(top: Tabletop, play: Play, thrower: int, runner: int, column: int) -> Play:
    result = top.consult(top.charts.risk.rows, column).code
    going = [runner]
    if result.endswith("+ 1"):
        going += (player for player in moves.live_runners(play) if player < runner)
    if play.fielders[-1:] != (thrower,):
        play = moves.amended(play, fielders=(thrower,))
    play = moves.extra_base(play, tuple(going), runner if result.startswith("OUT") else None)
    return possible_error(top, play, thrower) if result == "ERROR?" else play


def off_with_the_pitch(top: Tabletop) -> bool:
    """Whether a hit and run is on, and worth a base on a hit to the outfield."""
    return top.tactic == "hit and run" and top.charts.hit_and_run.extra_base


def single_plus(top: Tabletop, outfielder: int) -> Play:
    at = top.game.situation
    if not (at.first or at.second):
        return moves.hit(at, 1, 1, outfielder)
    if off_with_the_pitch(top):
        return moves.hit(at, 1, 2, outfielder)
    play, chart = moves.hit(at, 1, 1, outfielder), top.charts.advancement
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
    return risk(top, play, outfielder, may_try)
