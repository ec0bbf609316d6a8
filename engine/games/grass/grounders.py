"""Ground balls and bunts: SOFT?, GB, HARD?, BUNT, CLOSE? and the result charts."""

from engine.games.core import moves
from engine.games.core.choices import Throw
from engine.games.core.plays import BATTER, Kind, Play
from engine.games.grass import pitches
from engine.games.grass.charts import GroundResults
from engine.games.grass.columns import Cell
from engine.games.grass.running import risk, single_plus
from engine.games.grass.tabletop import CATCHER, Tabletop

RULES = (
    "ADVANCE", "HOLD", "RIGHT SIDE", "LEAD?", "FORCE", "DP", "DP?", "HOME", "HOME DP",
    "two errors",
)  # fmt: skip

_LENGTH_OF_THROW = {5: 1, 4: -1, 3: -2}  # columns, on a play at first
_KINDS = Kind.GROUND_BALL, Kind.BUNT
_RIGHT_SIDE = 3, 4
_BEHIND = {1: 8, 3: 9, 4: 9, 5: 7, 6: 7}
_BASES = {
    (1,): "first", (2,): "second", (3,): "third", (2, 1): "first_second", (3, 1): "first_third",
    (3, 2): "second_third", (3, 2, 1): "loaded",
}  # fmt: skip


def _kind(top: Tabletop) -> Kind:
    return _KINDS[top.tactic in pitches.BUNTS]


def soft(top: Tabletop, cell: Cell) -> Play | None:
    at, charts, fielder = top.game.situation, top.charts, cell.fielder
    chart = charts.soft_in.rows if fielder in top.drawn_in else charts.soft.rows
    if fielder == CATCHER:
        chart = charts.soft_catcher.rows
    result = top.consult(chart, top.glove(fielder)).code
    if result == "SOFT GB":
        return _fielded(top, "soft", fielder)
    if result == "SINGLE":
        return moves.hit(at, 1, 1, fielder)
    if result == "FOUL":
        return pitches.foul(top)
    if result in ("CLOSE?", "BOBBLE?"):
        return _close_at_first(top, fielder, bobbled=result == "BOBBLE?")
    return _error(top, fielder, 2 if result == "E2 ADV 2" else 1)


def routine(top: Tabletop, cell: Cell) -> Play:
    fielder = cell.fielder
    if fielder in top.drawn_in:
        result = top.consult(top.charts.ground_in.rows, top.glove(fielder)).code
        if result == "SINGLE":
            return moves.hit(top.game.situation, 1, 1, _BEHIND[fielder])
    return _fielded(top, "routine", fielder)


def hard(top: Tabletop, cell: Cell) -> Play:
    fielder = cell.fielder
    chart = top.charts.hard_in if fielder in top.drawn_in else top.charts.hard
    result = top.consult(chart.rows, top.glove(fielder)).code
    if result == "HARD GB":
        return _fielded(top, "hard", fielder)
    if result == "SINGLE+":
        return single_plus(top, int(cell.beyond))
    if result == "E + RISK":
        return risk(top, _error(top, fielder), int(cell.beyond))
    return _close_at_first(top, fielder, bobbled=result == "BOBBLE?")


def bunt(top: Tabletop) -> Play | None:
    at = top.game.situation
    cell = top.consult(top.charts.bunt.rows, top.game.batter.card.bunting - top.edge)
    match cell.code:
        case "SOFT?":
            return soft(top, cell)
        case "CLOSE?":
            return _close_at_first(top, cell.fielder, bobbled=False)
        case "LEAD OUT" if at.lead and at.outs < 2:
            return moves.fielders_choice(at, cell.fielder, at.lead, kind=Kind.BUNT)
        case "LEAD OUT":
            return moves.ground_out(at, cell.fielder, kind=Kind.BUNT)
        case "POP OUT":
            play = moves.caught(at, cell.fielder, kind=Kind.POP_OUT)
            return moves.doubled_off(play, 3) if top.tactic == "squeeze" else play
    return pitches.foul(top) if cell.code == "FOUL" else pitches.ball(top)


def _error(top: Tabletop, fielder: int, bases: int = 1) -> Play:
    at = top.game.situation
    sacrifice = moves.ground_out(at, fielder, "advance", Kind.BUNT)
    return moves.error(at, fielder, bases, 0, sacrifice if _kind(top) is Kind.BUNT else None)


def _close_column(top: Tabletop, runner: int, thrower: int) -> int:
    speed, arm = top.speed_and_arm(runner, thrower)
    column = top.matrices.close[speed][arm]
    if runner == BATTER:
        column += _LENGTH_OF_THROW.get(thrower, 0) + top.batter_edge
    return column


def _close(top: Tabletop, runner: int, thrower: int) -> tuple[bool, int]:
    """Whether the runner is safe, and the bases given away by a throwing error."""
    result = top.consult(top.charts.close.rows, _close_column(top, runner, thrower)).code
    return result != "OUT", 0 if result != "E" else 1 if top.rolled_even else 2


def _close_at_first(top: Tabletop, fielder: int, bobbled: bool) -> Play:
    at = top.game.situation
    safe, wild = _close(top, BATTER, fielder)
    if not safe:
        return moves.ground_out(at, fielder, "advance", _kind(top))
    if not bobbled:
        return _error(top, fielder, wild) if wild else moves.hit(at, 1, 1, fielder)
    if wild < 2:
        return _error(top, fielder)
    top.fire("two errors")
    return moves.with_error(_error(top, fielder), fielder)


def _results(top: Tabletop, fielder: int) -> GroundResults:
    if top.tactic == "hit and run":
        return top.charts.ground_results_hit_and_run
    return top.charts.ground_results_in if fielder in top.drawn_in else top.charts.ground_results


def _fielded(top: Tabletop, pace: str, fielder: int) -> Play:
    at, kind = top.game.situation, _kind(top)
    if not at.lead or at.outs == 2:
        return moves.ground_out(at, fielder, "hold", kind)
    result = getattr(getattr(_results(top, fielder), pace), _BASES[at.runners])
    top.fire(result)
    match result:
        case "FORCE" | "HOME":
            return moves.fielders_choice(at, fielder, 3 if result == "HOME" else 1, kind=kind)
        case "DP" | "HOME DP":
            return moves.double_play(at, fielder, 3 if result == "HOME DP" else 1, kind=kind)
        case "DP?":
            return _relay(top, fielder, kind)
        case "LEAD?":
            return _lead_runner(top, fielder, kind)
    advances = result == "ADVANCE" or (result == "RIGHT SIDE" and fielder in _RIGHT_SIDE)
    return moves.ground_out(at, fielder, "advance" if advances else "hold", kind)


def _relay(top: Tabletop, fielder: int, kind: Kind) -> Play:
    """A double play is never assumed, so a wild relay is an error only if it costs a base."""
    at = top.game.situation
    force = moves.fielders_choice(at, fielder, kind=kind)
    pivot = force.fielders[-1]
    safe, wild = _close(top, BATTER, pivot)
    if not safe:
        return moves.double_play(at, fielder, kind=kind)
    return moves.with_error(force, pivot) if wild == 2 else force


def _lead_runner(top: Tabletop, fielder: int, kind: Kind) -> Play:
    game = top.game
    at, lead = game.situation, game.situation.lead
    chance = top.charts.close.rows[_close_column(top, lead, fielder)].chance_against("OUT")
    committed = lead in at.forced or kind is Kind.BUNT
    ball = moves.ground_out(at, fielder, "hold", kind)
    if not (committed or game.batting.manager.send(game, lead, lead + 1, chance, ball)):
        return ball
    odds: dict[Throw, float | None] = {"lead runner": chance, "concede": None}
    if game.fielding.manager.throw(game, lead + 1, odds, ball) == "concede":
        return moves.ground_out(at, fielder, "advance", kind)
    safe, wild = _close(top, lead, fielder)
    if wild:
        return _error(top, fielder, wild)
    return moves.fielders_choice(at, fielder, lead, kind=kind, safe=safe)
