"""The count, and the four key pitches: HBP?, BB?, K? and WP/PB?.

A play of None means that only the count has changed. A `call` is the walk or strikeout that the
pitch made, if it made one.
"""

from engine.games.core import moves
from engine.games.core.choices import Tactic
from engine.games.core.plays import BATTER, Play, RunnerMove
from engine.games.grass import steals
from engine.games.grass.charts import LOW
from engine.games.grass.columns import GrassCell
from engine.games.grass.running import offer_extra_base
from engine.games.grass.state import CATCHER, GrassState
from engine.games.grass.steals import Stealers
from engine.model.play_kinds import PlayKind

RULES = ("second ball", "second strike", "foul bunt strikeout", "dropped third strike")

BUNTS: tuple[Tactic, ...] = "bunt", "squeeze", "bunt for a hit"
_LOOSE_PITCHES = {"WP": PlayKind.WILD_PITCH, "PB": PlayKind.PASSED_BALL}


def count_ball(state: GrassState) -> Play | None:
    """Count a ball. The second one is a walk."""
    if state.has_ball:
        state.fire("second ball")
        return moves.walk(state.game.situation)
    state.has_ball = True
    return None


def count_strike(state: GrassState) -> Play | None:
    """Count a strike. The second one is a strikeout."""
    if state.has_strike:
        state.fire("second strike")
        return moves.strikeout(state.game.situation)
    state.has_strike = True
    return None


def count_foul(state: GrassState) -> Play | None:
    """Count a foul, which is a strikeout only on a bunt."""
    if state.has_strike and state.tactic in BUNTS:
        state.fire("foul bunt strikeout")
        return moves.amend(moves.strikeout(state.game.situation), note="foul bunt")
    state.has_strike = True
    return None


def _unforced_runners(call: Play | None, going: Stealers) -> Stealers:
    """Return the runners who are really stealing: not those whom ball four moves up."""
    return tuple(base for base in going if call.base_of(base) == base) if call else going


def _add_throw(state: GrassState, call: Play | None, going: Stealers) -> Play | None:
    """Add the catcher's throw to the call, if anyone is stealing and the inning goes on."""
    going = _unforced_runners(call, going)
    if not going or (call and call.retires_side):
        return call
    return steals.steal_with_throw(state, call, going)


def inside_pitch(state: GrassState, _: GrassCell) -> Play | None:
    """Resolve HBP?."""
    game = state.game
    result = state.consult(state.charts.hbp.rows, 0, state.charts.hbp_unusual.rows).code
    if result != "BALL":
        if result == "HBP + INJURY?" and (days := state.roll_for_injury(game.batter)):
            game.injure(game.batter, days)
        return moves.walk(game.situation, PlayKind.HIT_BY_PITCH)
    going = steals.roll_attempt(state)
    if isinstance(going, Play):
        return going
    call = count_ball(state)
    going = _unforced_runners(call, going)
    return steals.steal_without_throw(state, call, going) if going else call


def possible_walk(state: GrassState, _: GrassCell) -> Play | None:
    """Resolve BB?."""
    game = state.game
    if game.situation.lead and (going := steals.roll_attempt(state)):
        return going if isinstance(going, Play) else _add_throw(state, count_ball(state), going)
    if not state.has_ball:
        chart, matrix = state.bb
        column = matrix[game.batter.card.discipline][state.pitcher.command]
        column += state.net_presence + state.penalties["BB?"]
        if state.consult(chart, column).code == "BB":
            return moves.walk(game.situation)
    return count_ball(state)


def possible_strikeout(state: GrassState, _: GrassCell) -> Play | None:
    """Resolve K?."""
    game = state.game
    if game.situation.lead and (going := steals.roll_attempt(state)):
        return going if isinstance(going, Play) else _add_throw(state, count_strike(state), going)
    if not state.has_strike:
        chart, matrix = state.k
        column = matrix[game.batter.card.coverage][state.pitcher.movement]
        column -= state.net_presence + state.penalties["K?"]
        if state.consult(chart, column).code == "K":
            return moves.strikeout(game.situation)
    return count_strike(state)


def errant_pitch(state: GrassState, _: GrassCell) -> Play | None:
    """Resolve WP/PB?."""
    at = state.game.situation
    going = steals.roll_attempt(state)
    if isinstance(going, Play):
        return going
    batter_may_run = state.has_strike and (not at.first or at.outs == 2)
    call = count_strike(state) if state.has_strike else count_ball(state)
    if not (call or at.lead):
        return None
    column = state.matrices.wp[state.pitcher.command][min(state.fielding_rating(CATCHER), LOW)]
    column += state.net_presence - state.batter_presence + state.penalties["WP/PB?"]
    result = state.consult(state.charts.wp.rows, column).code
    if result != "BLOCK":
        return _loose_pitch(state, call, going, _LOOSE_PITCHES[result], batter_may_run)
    if call and batter_may_run:
        call = moves.amend(call, fielders=(CATCHER, 3))
    return _add_throw(state, call, going)


def _loose_pitch(
    state: GrassState, call: Play | None, going: Stealers, kind: PlayKind, batter_may_run: bool
) -> Play:
    """Resolve a pitch that gets past the catcher.

    The wild pitch or passed ball is charged only if it gives a player a base of its own.
    """
    at = state.game.situation
    going = _unforced_runners(call, going)
    if_blocked = steals.steal_without_throw(state, call, going) if going else call
    if if_blocked is None:
        return moves.move_up(at, kind)
    unforced = _unforced_runners(if_blocked, at.runners)
    ahead = [RunnerMove(base, base + 1, stealing=base in going) for base in unforced]
    if batter_may_run:
        state.fire("dropped third strike")
        ahead.append(RunnerMove(BATTER, 1))
    play = moves.amend(if_blocked, tuple(ahead))
    if going or if_blocked.kind is PlayKind.WALK:
        play = offer_extra_base(state, play, CATCHER)
    if all(move.out or move in if_blocked.moves for move in play.moves):
        return play
    if kind is PlayKind.WILD_PITCH:
        return moves.amend(play, loose_pitch=kind)
    # The bases from a passed ball are unearned, so the scorer needs the play without them.
    return moves.amend(if_blocked, play.moves, play.fielders, play.errors, loose_pitch=kind)
