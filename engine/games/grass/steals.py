"""The automatic steals: who goes on a key pitch, and how he fares."""

from engine.games.core import moves
from engine.games.core.choices import stealer
from engine.games.core.manager import BLOWOUT
from engine.games.core.plays import Kind, Move, Play, make_play
from engine.games.grass.columns import Column, nearest
from engine.games.grass.running import possible_error, risk_column
from engine.games.grass.tabletop import CATCHER, Tabletop

RULES = ("double steal", "indifference")

Going = tuple[int, ...]  # the bases of the runners who are off, lead runner first


def attempt(top: Tabletop) -> Going | Play:
    """The runners who go with the pitch, or the balk or pickoff that takes its place."""
    game = top.game
    at = game.situation
    if not (base := stealer(at)):
        return ()
    if top.tactic == "hit and run":
        return (base,)
    runner = game.runners[base]
    if runner.slot == "P" or game.margin >= BLOWOUT:
        return ()
    chart = top.charts.attempt_second if base == 1 else top.charts.attempt_third
    result = top.consult(chart.rows, runner.card.speed).code
    if result == "HOLDS":
        return ()
    if result == "BALK":
        return moves.move_up(at, Kind.BALK)
    if result == "PICKOFF":
        return moves.pickoff(at, base, stealing=not top.rolled_even)
    return _sent(top, base)


def _sent(top: Tabletop, base: int) -> Going:
    """The rules let a manager ignore an attempt, and leave a double steal to him."""
    game = top.game
    manager = game.batting.manager
    if not manager.send(game, base, base + 1, _column(top, base).chance_against("CS")):
        return ()
    if base == 2 and game.situation.first and manager.send(game, 1, 2, None):
        top.fire("double steal")
        return 2, 1
    return (base,)


def _column(top: Tabletop, base: int) -> Column:
    columns = (top.charts.steal_second if base == 1 else top.charts.steal_third).rows
    number = risk_column(top, base, CATCHER)
    if top.tactic == "hit and run":
        number += top.charts.hit_and_run.steal_columns
    return nearest(columns, number)


def uncontested(top: Tabletop, call: Play | None, going: Going, stealing: bool = True) -> Play:
    """The runners move up with no throw. `call` is a walk or strikeout on the same pitch."""
    ahead = tuple(Move(base, base + 1, stealing=stealing) for base in going)
    if call:
        return moves.amended(call, ahead)
    return make_play(Kind.STEAL if stealing else Kind.INDIFFERENCE, top.game.situation, ahead)


def contested(top: Tabletop, call: Play | None, going: Going) -> Play:
    game, lead = top.game, going[0]
    column = _column(top, lead)
    odds = column.chance_against("CS")
    choice = game.fielding.manager.throw(game, lead + 1, {"lead runner": odds, "indifference": 1})
    if choice == "indifference":
        top.fire("indifference")
        return uncontested(top, call, going, stealing=False)
    result = top.consult((column,), 0).code
    out = lead if result == "CS" else 0
    play = moves.with_steal(call, going, out) if call else moves.steal(game.situation, going, out)
    return possible_error(top, play, CATCHER) if result == "SB + E2?" else play
