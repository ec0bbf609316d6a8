"""The count, and the four pitch results. Each returns None if only the count has changed."""

from engine.games.core import moves
from engine.games.core.choices import Tactic
from engine.games.core.plays import BATTER, Kind, Move, Play
from engine.games.grass import steals
from engine.games.grass.charts import LOW
from engine.games.grass.columns import Cell
from engine.games.grass.running import risk
from engine.games.grass.steals import Going
from engine.games.grass.tabletop import CATCHER, Tabletop

RULES = ("second ball", "second strike", "foul bunt strikeout", "dropped third strike")

BUNTS: tuple[Tactic, ...] = "bunt", "squeeze", "bunt for a hit"
_LOOSE = {"WP": Kind.WILD_PITCH, "PB": Kind.PASSED_BALL}


def ball(top: Tabletop) -> Play | None:
    if top.ball:
        top.fire("second ball")
        return moves.walk(top.game.situation)
    top.ball = True
    return None


def strike(top: Tabletop) -> Play | None:
    if top.strike:
        top.fire("second strike")
        return moves.strikeout(top.game.situation)
    top.strike = True
    return None


def foul(top: Tabletop) -> Play | None:
    if top.strike and top.tactic in BUNTS:
        top.fire("foul bunt strikeout")
        return moves.amended(moves.strikeout(top.game.situation), note="foul bunt")
    top.strike = True
    return None


def _unforced(call: Play | None, going: Going) -> Going:
    """A runner whom ball four moves up is not stealing."""
    return tuple(base for base in going if call.base_of(base) == base) if call else going


def _with_throw(top: Tabletop, call: Play | None, going: Going) -> Play | None:
    going = _unforced(call, going)
    return (
        steals.contested(top, call, going) if going and not (call and call.retires_side) else call
    )


def inside_pitch(top: Tabletop, _: Cell) -> Play | None:
    game = top.game
    result = top.consult(top.charts.hbp.rows, 0, top.charts.hbp_unusual.rows).code
    if result != "BALL":
        if result == "HBP + INJURY?":
            top.injures(game.batter)
        return moves.walk(game.situation, Kind.HIT_BY_PITCH)
    going = steals.attempt(top)
    if isinstance(going, Play):
        return going
    call = ball(top)
    going = _unforced(call, going)
    return steals.uncontested(top, call, going) if going else call


def possible_walk(top: Tabletop, _: Cell) -> Play | None:
    game = top.game
    if going := game.situation.lead and steals.attempt(top):
        return going if not isinstance(going, tuple) else _with_throw(top, ball(top), going)
    if not top.ball:
        chart, matrix = top.bb
        column = matrix[game.batter.card.discipline][top.pitcher.command]
        if top.consult(chart, column + top.edge + top.penalties["BB?"]).code == "BB":
            return moves.walk(game.situation)
    return ball(top)


def possible_strikeout(top: Tabletop, _: Cell) -> Play | None:
    game = top.game
    if going := game.situation.lead and steals.attempt(top):
        return going if not isinstance(going, tuple) else _with_throw(top, strike(top), going)
    if not top.strike:
        chart, matrix = top.k
        column = matrix[game.batter.card.coverage][top.pitcher.movement]
        if top.consult(chart, column - top.edge - top.penalties["K?"]).code == "K":
            return moves.strikeout(game.situation)
    return strike(top)


def errant_pitch(top: Tabletop, _: Cell) -> Play | None:
    at = top.game.situation
    going = steals.attempt(top)
    if isinstance(going, Play):
        return going
    may_run = top.strike and (not at.first or at.outs == 2)
    call = strike(top) if top.strike else ball(top)
    if not (call or at.lead):
        return None
    column = top.matrices.wp[top.pitcher.command][min(top.glove(CATCHER), LOW)]
    column += top.edge - top.batter_edge + top.penalties["WP/PB?"]
    result = top.consult(top.charts.wp.rows, column).code
    if result != "BLOCK":
        return _gets_away(top, call, going, _LOOSE[result], may_run)
    if call and may_run:
        call = moves.amended(call, fielders=(CATCHER, 3))
    return _with_throw(top, call, going)


def _gets_away(top: Tabletop, call: Play | None, going: Going, kind: Kind, may_run: bool) -> Play:
    """The wild pitch or passed ball is charged only if it gives a player a base of its own."""
    at = top.game.situation
    going = _unforced(call, going)
    anyway = steals.uncontested(top, call, going) if going else call
    if anyway is None:
        return moves.move_up(at, kind)
    standing = _unforced(anyway, at.runners)
    ahead = [Move(base, base + 1, stealing=base in going) for base in standing]
    if may_run:
        top.fire("dropped third strike")
        ahead.append(Move(BATTER, 1))
    play = moves.amended(anyway, tuple(ahead))
    if going or anyway.kind is Kind.WALK:
        play = risk(top, play, CATCHER)
    if not any(not move.out and move not in anyway.moves for move in play.moves):
        return play
    if kind is Kind.WILD_PITCH:
        return moves.amended(play, loose_pitch=kind)
    # The bases from a passed ball are unearned, so the scorer needs the play without them.
    return moves.amended(anyway, play.moves, play.fielders, play.errors, loose_pitch=kind)
