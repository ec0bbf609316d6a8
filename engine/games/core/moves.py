"""Builders of the plays that rule sets have in common.

Each returns a `Play`, and its docstring says which. They are cached, so asking again costs one
look-up.
"""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from engine.games.core.plays import BATTER, HIT_FOR, HOME, Play, RunnerMove, Situation, make_play
from engine.model.play_kinds import PlayKind

BATTER_OUT = RunnerMove(BATTER, 1, out=True)

# What the runners do who are not put out. "hold" still moves a player who is forced.
Others = Literal["advance", "hold", "third scores"]


def _advance_from(bases: Iterable[int], by: int = 1) -> tuple[RunnerMove, ...]:
    return tuple(RunnerMove(base, min(base + by, HOME)) for base in bases)


def _other_runners(
    situation: Situation, others: Others, put_out: int = BATTER
) -> tuple[RunnerMove, ...]:
    running = {
        "advance": situation.runners,
        "hold": situation.forced,
        "third scores": (3, *situation.forced),
    }[others]
    return _advance_from(base for base in situation.runners if base in running and base != put_out)


def _relay(fielder: int, *bases: int) -> tuple[int, ...]:
    """Return the fielder, then whoever takes the throw at each base."""
    chain = [fielder]
    for base in bases:
        cover = {1: 3, 2: 6 if fielder in (1, 2, 3, 4, 9) else 4, 3: 5, HOME: 2}[base]
        if cover != chain[-1]:
            chain.append(cover)
    return tuple(chain)


@cache
def hit(situation: Situation, bases: int, advance: int = 0, fielder: int = 0) -> Play:
    """A hit for this many bases. Runners move as far as the batter, or `advance` if it is more."""
    moves = (*_advance_from(situation.runners, max(bases, advance)), RunnerMove(BATTER, bases))
    return make_play(HIT_FOR[bases], situation, moves, (fielder,) if fielder else ())


@cache
def walk(situation: Situation, kind: PlayKind = PlayKind.WALK) -> Play:
    """A walk or other free pass: first base for the batter, and one for each forced runner."""
    moves = _advance_from((*situation.forced, BATTER))
    if kind is PlayKind.INTERFERENCE:
        return make_play(kind, situation, moves, errors=(2,), errorless=no_play(situation))
    return make_play(kind, situation, moves)


@cache
def strikeout(situation: Situation) -> Play:
    return make_play(PlayKind.STRIKEOUT, situation, (BATTER_OUT,))


@cache
def caught(
    situation: Situation,
    fielder: int,
    tagging: tuple[int, ...] = (),
    kind: PlayKind = PlayKind.FLY_OUT,
) -> Play:
    """A ball caught in the air. Any runners on the `tagging` bases move up one."""
    moves = _advance_from(base for base in situation.runners if base in tagging)
    return make_play(kind, situation, (*moves, BATTER_OUT), (fielder,))


@cache
def ground_out(
    situation: Situation,
    fielder: int,
    others: Others = "hold",
    kind: PlayKind = PlayKind.GROUND_BALL,
) -> Play:
    """A ground out at first. With `PlayKind.BUNT`, it is a sacrifice if a runner moves up."""
    return make_play(
        kind, situation, (*_other_runners(situation, others), BATTER_OUT), _relay(fielder, 1)
    )


@cache
def fielders_choice(
    situation: Situation,
    fielder: int,
    runner: int = 1,
    others: Others = "advance",
    kind: PlayKind = PlayKind.GROUND_BALL,
    safe: bool = False,
) -> Play:
    """A fielder's choice on the runner from this base, who is out unless `safe`."""
    chased = RunnerMove(runner, runner + 1, out=not safe)
    moves = (chased, *_other_runners(situation, others, runner), RunnerMove(BATTER, 1))
    return make_play(kind, situation, moves, _relay(fielder, runner + 1))


@cache
def double_play(
    situation: Situation,
    fielder: int,
    runner: int = 1,
    others: Others = "advance",
    kind: PlayKind = PlayKind.GROUND_BALL,
) -> Play:
    """A double play: the runner from this base, then the batter. With two out, only the batter."""
    if situation.outs == 2:
        return ground_out(situation, fielder, kind=kind)
    moves = (
        RunnerMove(runner, runner + 1, out=True),
        *_other_runners(situation, others, runner),
        BATTER_OUT,
    )
    return make_play(kind, situation, moves, _relay(fielder, runner + 1, 1))


@cache
def error(
    situation: Situation,
    fielder: int,
    bases: int = 1,
    advance: int = 0,
    instead_of: Play | None = None,
) -> Play:
    """An error that spoils a routine out, or the play `instead_of`, and puts the batter on."""
    routine = caught(situation, fielder) if fielder > 6 else ground_out(situation, fielder)
    moves = (*_advance_from(situation.runners, max(bases, advance)), RunnerMove(BATTER, bases))
    return make_play(
        PlayKind.ERROR, situation, moves, (fielder,), (fielder,), instead_of or routine
    )


@cache
def steal(situation: Situation, runners: tuple[int, ...], out: int = 0) -> Play:
    """A steal by the runners on these bases. If the one from `out` is caught, none is credited."""
    moves = tuple(
        RunnerMove(base, base + 1, out=base == out, stealing=out in (0, base)) for base in runners
    )
    return make_play(PlayKind.STEAL, situation, moves, _relay(2, (out or max(runners)) + 1))


@cache
def pickoff(situation: Situation, runner: int, stealing: bool = False) -> Play:
    """A pickoff of the runner on this base, which is a caught stealing if he was going."""
    end = runner + 1 if stealing else runner
    moves = (RunnerMove(runner, end, out=True, stealing=stealing),)
    return make_play(PlayKind.PICKOFF, situation, moves, _relay(1, runner, end))


@cache
def move_up(situation: Situation, kind: PlayKind, bases: int = 1) -> Play:
    """A wild pitch, passed ball or balk, on which every runner advances."""
    errorless = no_play(situation) if kind is PlayKind.PASSED_BALL else None
    return make_play(kind, situation, _advance_from(situation.runners, bases), errorless=errorless)


@cache
def no_play(situation: Situation, note: str = "") -> Play:
    """A play that changes nothing, such as a ball or a strike."""
    return make_play(PlayKind.NO_PLAY, situation, note=note)


# The rest build on a play. Once it has ended the inning, they leave it as it is.


@cache
def amend(
    play: Play,
    moves: tuple[RunnerMove, ...] = (),
    fielders: tuple[int, ...] = (),
    errors: tuple[int, ...] = (),
    loose_pitch: PlayKind | None = None,
    note: str = "",
) -> Play:
    """The play with these players' moves replaced, and with more fielders or errors."""
    merged = {move.start: move for move in (*play.moves, *moves)}
    misplayed = errors or loose_pitch is PlayKind.PASSED_BALL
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
    """Return the starting bases of the players whom a play leaves on base, lead runner first."""
    starts = () if play.retires_side else (*play.before.runners, BATTER)
    return tuple(start for start in starts if play.base_of(start) in (1, 2, 3))


def _advance_further(
    play: Play, runners: Iterable[int], by: int, out: int | None
) -> tuple[RunnerMove, ...]:
    stealing = {move.start for move in play.steals}
    return tuple(
        RunnerMove(start, min(base + by, HOME), start == out, start in stealing and start != out)
        for start in runners
        if start in live_runners(play) and (base := play.base_of(start))
    )


@cache
def extra_base(play: Play, runners: tuple[int, ...], out: int | None = None) -> Play:
    """The play, with the players from these bases trying for one more. The one from `out` fails."""
    moves = _advance_further(play, runners, 1, out)
    ends = [move.end for move in moves if move.out]
    throw = _relay(play.fielders[-1], *ends)[1:] if play.fielders else ()
    return amend(play, moves, throw)


@cache
def with_error(play: Play, fielder: int, bases: int = 1) -> Play:
    """The play, with an error on top that moves up everyone on base."""
    moves = _advance_further(play, live_runners(play), bases, None)
    return amend(play, moves, errors=(fielder,)) if moves else play


@cache
def with_steal(play: Play, runners: tuple[int, ...], out: int = 0) -> Play:
    """A strikeout or ball four, with these runners going on the pitch."""
    if play.retires_side:
        return play
    attempt = steal(play.before, runners, out)
    return amend(play, attempt.moves, attempt.fielders)


@cache
def doubled_off(play: Play, runner: int) -> Play:
    """A catch, after which this runner cannot get back to his base."""
    if play.retires_side:
        return play
    throw = _relay(play.fielders[-1], runner)[1:]
    return amend(play, (RunnerMove(runner, runner, out=True),), throw)
