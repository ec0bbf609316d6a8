"""The plays that rule sets have in common. Each is cached, so asking again costs one look-up."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from engine.games.core.plays import BATTER, HIT_FOR, HOME, Kind, Move, Play, Situation, make_play

BATTER_OUT = Move(BATTER, 1, out=True)

# What the runners do who are not put out. "hold" still moves a player who is forced.
Others = Literal["advance", "hold", "third scores"]


def _ahead(bases: Iterable[int], by: int = 1) -> tuple[Move, ...]:
    return tuple(Move(base, min(base + by, HOME)) for base in bases)


def _others(at: Situation, others: Others, put_out: int = BATTER) -> tuple[Move, ...]:
    running = {"advance": at.runners, "hold": at.forced, "third scores": (3, *at.forced)}[others]
    return _ahead(base for base in at.runners if base in running and base != put_out)


def _relay(fielder: int, *bases: int) -> tuple[int, ...]:
    """The fielder, then whoever takes the throw at each base."""
    chain = [fielder]
    for base in bases:
        cover = {1: 3, 2: 6 if fielder in (1, 2, 3, 4, 9) else 4, 3: 5, HOME: 2}[base]
        if cover != chain[-1]:
            chain.append(cover)
    return tuple(chain)


@cache
def hit(at: Situation, bases: int, advance: int = 0, fielder: int = 0) -> Play:
    """A hit for this many bases. Runners move as far as the batter, or `advance` if it is more."""
    moves = (*_ahead(at.runners, max(bases, advance)), Move(BATTER, bases))
    return make_play(HIT_FOR[bases], at, moves, (fielder,) if fielder else ())


@cache
def walk(at: Situation, kind: Kind = Kind.WALK) -> Play:
    """First base for the batter, and one base for each forced runner."""
    moves = _ahead((*at.forced, BATTER))
    if kind is Kind.INTERFERENCE:
        return make_play(kind, at, moves, errors=(2,), errorless=no_play(at))
    return make_play(kind, at, moves)


@cache
def strikeout(at: Situation) -> Play:
    return make_play(Kind.STRIKEOUT, at, (BATTER_OUT,))


@cache
def caught(
    at: Situation, fielder: int, tagging: tuple[int, ...] = (), kind: Kind = Kind.FLY_OUT
) -> Play:
    """A ball caught in the air. Any runners on the `tagging` bases move up one."""
    moves = _ahead(base for base in at.runners if base in tagging)
    return make_play(kind, at, (*moves, BATTER_OUT), (fielder,))


@cache
def ground_out(
    at: Situation, fielder: int, others: Others = "hold", kind: Kind = Kind.GROUND_BALL
) -> Play:
    """The batter is out at first. With `Kind.BUNT`, it is a sacrifice if a runner moves up."""
    return make_play(kind, at, (*_others(at, others), BATTER_OUT), _relay(fielder, 1))


@cache
def fielders_choice(
    at: Situation,
    fielder: int,
    runner: int = 1,
    others: Others = "advance",
    kind: Kind = Kind.GROUND_BALL,
    safe: bool = False,
) -> Play:
    """The throw goes after the runner from this base, who is out unless `safe`."""
    chased = Move(runner, runner + 1, out=not safe)
    moves = (chased, *_others(at, others, runner), Move(BATTER, 1))
    return make_play(kind, at, moves, _relay(fielder, runner + 1))


@cache
def double_play(
    at: Situation,
    fielder: int,
    runner: int = 1,
    others: Others = "advance",
    kind: Kind = Kind.GROUND_BALL,
) -> Play:
    """The runner from this base and then the batter. With two out, the batter is enough."""
    if at.outs == 2:
        return ground_out(at, fielder, kind=kind)
    moves = (Move(runner, runner + 1, out=True), *_others(at, others, runner), BATTER_OUT)
    return make_play(kind, at, moves, _relay(fielder, runner + 1, 1))


@cache
def error(
    at: Situation, fielder: int, bases: int = 1, advance: int = 0, instead_of: Play | None = None
) -> Play:
    """The batter reaches on what should have been a routine out, or the play `instead_of`."""
    routine = caught(at, fielder) if fielder > 6 else ground_out(at, fielder)
    moves = (*_ahead(at.runners, max(bases, advance)), Move(BATTER, bases))
    return make_play(Kind.ERROR, at, moves, (fielder,), (fielder,), instead_of or routine)


@cache
def steal(at: Situation, runners: tuple[int, ...], out: int = 0) -> Play:
    """The runners on these bases go. When the one from base `out` is caught, none gets a steal."""
    moves = tuple(Move(base, base + 1, base == out, out in (0, base)) for base in runners)
    return make_play(Kind.STEAL, at, moves, _relay(2, (out or max(runners)) + 1))


@cache
def pickoff(at: Situation, runner: int, stealing: bool = False) -> Play:
    end = runner + stealing
    moves = (Move(runner, end, out=True, stealing=stealing),)
    return make_play(Kind.PICKOFF, at, moves, _relay(1, runner, end))


@cache
def move_up(at: Situation, kind: Kind, bases: int = 1) -> Play:
    """Every runner advances on a wild pitch, passed ball or balk."""
    errorless = no_play(at) if kind is Kind.PASSED_BALL else None
    return make_play(kind, at, _ahead(at.runners, bases), errorless=errorless)


@cache
def no_play(at: Situation, note: str = "") -> Play:
    return make_play(Kind.NO_PLAY, at, note=note)


# The rest build on a play. Once it has ended the inning, they leave it as it is.


@cache
def amended(
    play: Play,
    moves: tuple[Move, ...] = (),
    fielders: tuple[int, ...] = (),
    errors: tuple[int, ...] = (),
    loose_pitch: Kind | None = None,
    note: str = "",
) -> Play:
    """The play with these players' moves replaced, and with more fielders or errors."""
    merged = {move.start: move for move in (*play.moves, *moves)}
    misplayed = errors or loose_pitch is Kind.PASSED_BALL
    return make_play(
        play.kind,
        play.before,
        tuple(merged.values()),
        play.fielders + fielders,
        play.errors + errors,
        play.errorless or (play if misplayed else None),
        loose_pitch or play.loose_pitch,
        note or play.note,
    )


@cache
def live_runners(play: Play) -> tuple[int, ...]:
    """The starting bases of the players left on base by a play, lead runner first."""
    starts = () if play.retires_side else (*play.before.runners, BATTER)
    return tuple(start for start in starts if play.base_of(start) in (1, 2, 3))


def _further(play: Play, runners: Iterable[int], by: int, out: int | None) -> tuple[Move, ...]:
    stealing = {move.start for move in play.steals}
    return tuple(
        Move(start, min(base + by, HOME), start == out, start in stealing and start != out)
        for start in runners
        if start in live_runners(play) and (base := play.base_of(start))
    )


@cache
def extra_base(play: Play, runners: tuple[int, ...], out: int | None = None) -> Play:
    """The players who started on these bases try for one more. The one from `out` is thrown out."""
    moves = _further(play, runners, 1, out)
    ends = [move.end for move in moves if move.out]
    throw = _relay(play.fielders[-1], *ends)[1:] if play.fielders else ()
    return amended(play, moves, throw)


@cache
def with_error(play: Play, fielder: int, bases: int = 1) -> Play:
    """An error on top of the play moves everyone on base up."""
    moves = _further(play, live_runners(play), bases, None)
    return amended(play, moves, errors=(fielder,)) if moves else play


@cache
def with_steal(play: Play, runners: tuple[int, ...], out: int = 0) -> Play:
    """Runners were going on a strikeout or ball four."""
    if play.retires_side:
        return play
    attempt = steal(play.before, runners, out)
    return amended(play, attempt.moves, attempt.fielders)


@cache
def doubled_off(play: Play, runner: int) -> Play:
    """After a catch, the runner cannot get back to his base."""
    if play.retires_side:
        return play
    throw = _relay(play.fielders[-1], runner)[1:]
    return amended(play, (Move(runner, runner, out=True),), throw)
