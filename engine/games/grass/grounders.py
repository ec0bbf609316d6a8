"""Ground balls and bunts: SOFT?, GB, HARD?, BUNT, CLOSE? and the result charts."""

from engine.games.core import moves
from engine.games.core.choices import Throw
from engine.games.core.plays import BATTER, Play
from engine.games.grass import pitches
from engine.games.grass.charts import GroundResultsChart
from engine.games.grass.columns import GrassCell
from engine.games.grass.running import offer_extra_base, single_plus
from engine.games.grass.state import CATCHER, GrassState
from engine.model.play_kinds import PlayKind

RULES = (
    "ADVANCE", "HOLD", "RIGHT SIDE", "LEAD?", "FORCE", "DP", "DP?", "HOME", "HOME DP",
    "two errors",
)  # fmt: skip

_LENGTH_OF_THROW = {5: 1, 4: -1, 3: -2}  # columns, on a play at first
_RIGHT_SIDE = 3, 4
_GROUND_BALL = PlayKind.GROUND_BALL  # quicker than looking it up on every play
_OUTFIELDER_BEHIND = {1: 8, 3: 9, 4: 9, 5: 7, 6: 7}
_BASES_KEY = {
    (1,): "first", (2,): "second", (3,): "third", (2, 1): "first_second", (3, 1): "first_third",
    (3, 2): "second_third", (3, 2, 1): "loaded",
}  # fmt: skip


def _play_kind(state: GrassState) -> PlayKind:
    return PlayKind.BUNT if state.tactic in pitches.BUNTS else _GROUND_BALL


def soft(state: GrassState, cell: GrassCell) -> Play | None:
    """Resolve SOFT?. Return None if only the count has changed."""
    at, charts, fielder = state.game.situation, state.charts, cell.fielder
    chart = charts.soft_in.rows if fielder in state.drawn_in else charts.soft.rows
    if fielder == CATCHER:
        chart = charts.soft_catcher.rows
    result = state.consult(chart, state.fielding_rating(fielder)).code
    if result == "SOFT GB":
        return _field_cleanly(state, "soft", fielder)
    if result == "SINGLE":
        return moves.hit(at, 1, 1, fielder)
    if result == "FOUL":
        return pitches.count_foul(state)
    if result in ("CLOSE?", "BOBBLE?"):
        return _close_at_first(state, fielder, bobbled=result == "BOBBLE?")
    return _error(state, fielder, 2 if result == "E2 ADV 2" else 1)


def routine(state: GrassState, cell: GrassCell) -> Play:
    """Resolve GB, which gets through only against a fielder who is playing in."""
    fielder = cell.fielder
    if fielder in state.drawn_in:
        result = state.consult(state.charts.ground_in.rows, state.fielding_rating(fielder)).code
        if result == "SINGLE":
            return moves.hit(state.game.situation, 1, 1, _OUTFIELDER_BEHIND[fielder])
    return _field_cleanly(state, "routine", fielder)


def hard(state: GrassState, cell: GrassCell) -> Play:
    """Resolve HARD?."""
    fielder = cell.fielder
    chart = state.charts.hard_in if fielder in state.drawn_in else state.charts.hard
    result = state.consult(chart.rows, state.fielding_rating(fielder)).code
    if result == "HARD GB":
        return _field_cleanly(state, "hard", fielder)
    if result == "SINGLE+":
        return single_plus(state, int(cell.beyond))
    if result == "E + RISK":
        return offer_extra_base(state, _error(state, fielder), int(cell.beyond))
    return _close_at_first(state, fielder, bobbled=result == "BOBBLE?")


def bunt(state: GrassState) -> Play | None:
    """Roll on BUNT and resolve it. Return None if only the count has changed."""
    at = state.game.situation
    cell = state.consult(
        state.charts.bunt.rows, state.game.batter.card.bunting - state.net_presence
    )
    match cell.code:
        case "SOFT?":
            return soft(state, cell)
        case "CLOSE?":
            return _close_at_first(state, cell.fielder, bobbled=False)
        case "LEAD OUT" if at.lead and at.outs < 2:
            return moves.fielders_choice(at, cell.fielder, at.lead, kind=PlayKind.BUNT)
        case "LEAD OUT":
            return moves.ground_out(at, cell.fielder, kind=PlayKind.BUNT)
        case "POP OUT":
            play = moves.caught(at, cell.fielder, kind=PlayKind.POP_OUT)
            return moves.doubled_off(play, 3) if state.tactic == "squeeze" else play
    return pitches.count_foul(state) if cell.code == "FOUL" else pitches.count_ball(state)


def _error(state: GrassState, fielder: int, bases: int = 1) -> Play:
    """Return an infielder's error. On a bunt, the batter still has his sacrifice."""
    at = state.game.situation
    sacrifice = moves.ground_out(at, fielder, "advance", PlayKind.BUNT)
    return moves.error(
        at, fielder, bases, 0, sacrifice if _play_kind(state) is PlayKind.BUNT else None
    )


def _close_column(state: GrassState, runner: int, thrower: int) -> int:
    speed, arm = state.speed_and_arm(runner, thrower)
    column = state.matrices.close[speed][arm]
    if runner == BATTER:
        column += _LENGTH_OF_THROW.get(thrower, 0) + state.batter_presence
    return column


def _roll_close_play(state: GrassState, runner: int, thrower: int) -> tuple[bool, int]:
    """Roll on CLOSE?.

    Return whether the runner is safe, and the bases given away by a throwing error.
    """
    result = state.consult(state.charts.close.rows, _close_column(state, runner, thrower)).code
    if result == "E":
        return True, 1 if state.is_roll_even else 2
    return result != "OUT", 0


def _close_at_first(state: GrassState, fielder: int, bobbled: bool) -> Play:
    """Resolve CLOSE? or BOBBLE? against the batter."""
    at = state.game.situation
    safe, error_bases = _roll_close_play(state, BATTER, fielder)
    if not safe:
        return moves.ground_out(at, fielder, "advance", _play_kind(state))
    if not bobbled:
        return _error(state, fielder, error_bases) if error_bases else moves.hit(at, 1, 1, fielder)
    if error_bases < 2:
        return _error(state, fielder)
    state.fire("two errors")
    return moves.with_error(_error(state, fielder), fielder)


def _result_chart(state: GrassState, fielder: int) -> GroundResultsChart:
    if state.tactic == "hit and run":
        return state.charts.ground_results_hit_and_run
    if fielder in state.drawn_in:
        return state.charts.ground_results_in
    return state.charts.ground_results


def _field_cleanly(state: GrassState, pace: str, fielder: int) -> Play:
    """Resolve a cleanly fielded ball by its result chart. `pace` is soft, routine or hard."""
    at, kind = state.game.situation, _play_kind(state)
    if not at.lead or at.outs == 2:
        return moves.ground_out(at, fielder, "hold", kind)
    result = getattr(getattr(_result_chart(state, fielder), pace), _BASES_KEY[at.runners])
    state.fire(result)
    match result:
        case "FORCE" | "HOME":
            return moves.fielders_choice(at, fielder, 3 if result == "HOME" else 1, kind=kind)
        case "DP" | "HOME DP":
            return moves.double_play(at, fielder, 3 if result == "HOME DP" else 1, kind=kind)
        case "DP?":
            return _try_double_play(state, fielder, kind)
        case "LEAD?":
            return _play_on_lead_runner(state, fielder, kind)
    advances = result == "ADVANCE" or (result == "RIGHT SIDE" and fielder in _RIGHT_SIDE)
    return moves.ground_out(at, fielder, "advance" if advances else "hold", kind)


def _try_double_play(state: GrassState, fielder: int, kind: PlayKind) -> Play:
    """Resolve DP?: a force at second, then CLOSE? at first.

    A double play is never assumed, so a wild relay is an error only if it costs a base.
    """
    at = state.game.situation
    force = moves.fielders_choice(at, fielder, kind=kind)
    pivot = force.fielders[-1]
    safe, error_bases = _roll_close_play(state, BATTER, pivot)
    if not safe:
        return moves.double_play(at, fielder, kind=kind)
    return moves.with_error(force, pivot) if error_bases == 2 else force


def _play_on_lead_runner(state: GrassState, fielder: int, kind: PlayKind) -> Play:
    """Resolve LEAD?: the lead runner may go, and the defense may play on him."""
    game = state.game
    at, lead = game.situation, game.situation.lead
    chance = state.charts.close.rows[_close_column(state, lead, fielder)].chance_against("OUT")
    must_run = lead in at.forced or kind is PlayKind.BUNT
    sure_out = moves.ground_out(at, fielder, "hold", kind)
    if not (must_run or game.batting.manager.send(game, lead, lead + 1, chance, sure_out)):
        return sure_out
    odds: dict[Throw, float | None] = {"lead runner": chance, "concede": None}
    if game.fielding.manager.throw(game, lead + 1, odds, sure_out) == "concede":
        return moves.ground_out(at, fielder, "advance", kind)
    safe, error_bases = _roll_close_play(state, lead, fielder)
    if error_bases:
        return _error(state, fielder, error_bases)
    return moves.fielders_choice(at, fielder, lead, kind=kind, safe=safe)
