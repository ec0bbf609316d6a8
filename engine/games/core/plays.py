"""What happened on a play, and what the rules of baseball make of it.

Situations and plays are interned: each is checked and scored once, however often it comes up.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from engine.model.play_kinds import PlayKind

BATTER, HOME = 0, 4
POSITIONS = {"P": 1, "C": 2, "1B": 3, "2B": 4, "3B": 5, "SS": 6, "LF": 7, "CF": 8, "RF": 9}


class ImpossiblePlayError(Exception):
    """A rule set described something that cannot happen in baseball."""


@dataclass(frozen=True, slots=True, eq=False)
class Situation:
    """The outs and the occupied bases. There is one object for each, so compare with `is`."""

    outs: int
    runners: tuple[int, ...]  # the occupied bases, lead runner first
    forced: tuple[int, ...]  # those who must run if the batter does
    lead: int  # the lead runner's base, or 0
    first: bool
    second: bool
    third: bool
    suits_intentional_walk: bool  # first base is open, with a runner in scoring position
    stealer: int  # the base of the runner who would steal second or third, or 0


def _make_situation(outs: int, runners: tuple[int, ...]) -> Situation:
    forced = tuple(base for base in runners if all(behind in runners for behind in range(1, base)))
    lead = max(runners, default=0)
    first, second, third = (base in runners for base in (1, 2, 3))
    suits_walk = lead > 1 and not first
    stealer = (0 if third else 2) if second else int(first)
    return Situation(outs, runners, forced, lead, first, second, third, suits_walk, stealer)


_SITUATIONS = {
    (outs, runners): _make_situation(outs, runners)
    for outs in range(4)
    for count in range(4)
    for runners in combinations((3, 2, 1), count)
}
SITUATIONS = tuple(situation for situation in _SITUATIONS.values() if situation.outs < 3)


def get_situation(outs: int, *bases: int) -> Situation:
    """Return the situation with this many outs, and runners on these bases."""
    return _SITUATIONS[outs, tuple(sorted(bases, reverse=True))]


BASES_EMPTY = get_situation(0)  # as a half-inning starts


HITS = {PlayKind.SINGLE: 1, PlayKind.DOUBLE: 2, PlayKind.TRIPLE: 3, PlayKind.HOME_RUN: 4}
HIT_FOR = {bases: kind for kind, bases in HITS.items()}
FREE_PASSES = {
    PlayKind.WALK,
    PlayKind.INTENTIONAL_WALK,
    PlayKind.HIT_BY_PITCH,
    PlayKind.INTERFERENCE,
}
CAUGHT = {PlayKind.FLY_OUT, PlayKind.LINE_OUT, PlayKind.POP_OUT, PlayKind.FOUL_OUT}
GROUNDED = {PlayKind.GROUND_BALL, PlayKind.BUNT}
_ENDS_TURN = {*HITS, *FREE_PASSES, *CAUGHT, *GROUNDED, PlayKind.STRIKEOUT, PlayKind.ERROR}

# The columns that a kind of play adds to, hits and strikeouts aside, in both players' lines.
_COLUMNS = {
    PlayKind.DOUBLE: ("doubles",),
    PlayKind.TRIPLE: ("triples",),
    PlayKind.HOME_RUN: ("hr",),
    PlayKind.WALK: ("bb",),
    PlayKind.INTENTIONAL_WALK: ("bb", "ibb"),
    PlayKind.HIT_BY_PITCH: ("hbp",),
}
_PITCHER_FAULTS = {PlayKind.WILD_PITCH: ("wp",), PlayKind.BALK: ("bk",)}


class RunnerMove(NamedTuple):
    """Where one runner, or the batter, went on a play."""

    start: int  # the batter starts at 0
    end: int  # the base that he reached, or where he was put out
    out: bool = False
    stealing: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Play:
    """One play and how it is scored. Build it with `make_play`, or the helpers in `moves`."""

    kind: PlayKind
    before: Situation
    moves: tuple[RunnerMove, ...]  # lead runner first; a runner who holds has none
    fielders: tuple[int, ...]  # who handled the ball, in order, by position number
    errors: tuple[int, ...]  # who erred
    errorless: "Play | None"  # the same play without its errors or passed ball
    loose_pitch: PlayKind | None  # a wild pitch or passed ball on top of a walk, strikeout or steal
    note: str  # a rule set's label for something unusual, such as "robbed"

    # The rest follow from the fields above.
    after: Situation
    outs: int
    retires_side: bool
    left_on_base: int
    scorers: tuple[int, ...]  # the bases that they started from
    origins: tuple[int, ...] | None  # where those now on first to third came from, if any moved
    ends: tuple[int | None, ...]  # by the base that each started on; None if he is out
    batter_done: bool
    at_bat: bool
    hit: bool
    strikeout: bool
    rbi: int
    batting: tuple[str, ...]  # further columns that go up by one
    pitching: tuple[str, ...]
    steals: tuple[RunnerMove, ...]
    itemized: bool  # it has such columns, steals or errors
    routine: bool  # nothing to record but an at-bat and outs

    def base_of(self, start: int) -> int | None:
        """Return where the player who started on this base has got to, or None if he is out."""
        return self.ends[start]


@cache
def make_play(
    kind: PlayKind,
    before: Situation,
    moves: tuple[RunnerMove, ...] = (),
    fielders: tuple[int, ...] = (),
    errors: tuple[int, ...] = (),
    errorless: Play | None = None,
    loose_pitch: PlayKind | None = None,
    note: str = "",
) -> Play:
    """Check a play and score it. Runs that the third out cancels are left off."""
    moves = tuple(
        sorted((move for move in moves if move.out or move.end != move.start), reverse=True)
    )
    outs = sum(move.out for move in moves)
    _check_moves(kind, before, moves, outs)
    if before.outs + outs == 3:
        moves = _before_third_out(kind, before, moves)
    ends = {base: base for base in before.runners} | {move.start: move.end for move in moves}
    for move in moves:
        if move.out:
            del ends[move.start]
    if before.outs + outs < 3:
        _check_order(ends)
    origin_by_base = {end: start for start, end in ends.items() if end < HOME}
    scorers = tuple(start for start, end in ends.items() if end == HOME)

    credited = _special_credits(kind, moves, outs, errorless)
    sacrifice = "sf" in credited or "sh" in credited
    batter_done = kind in _ENDS_TURN
    strikeout = kind is PlayKind.STRIKEOUT
    drives_in = batter_done and not strikeout and "gidp" not in credited
    unaided = len(errorless.scorers if errorless else scorers)
    if loose_pitch or kind in FREE_PASSES:
        unaided = int(len(before.forced) == 3)
    batting = _COLUMNS.get(kind, ()) + credited
    pitching = _COLUMNS.get(kind, ()) + _PITCHER_FAULTS.get(loose_pitch or kind, ())
    steals = tuple(move for move in moves if move.stealing)
    choice = kind in GROUNDED and BATTER in ends
    itemized = bool(batting or pitching or steals or errors or errorless)
    return Play(
        kind,
        before,
        moves,
        fielders,
        errors,
        errorless,
        loose_pitch,
        note,
        after=get_situation(before.outs + outs, *origin_by_base),
        outs=outs,
        retires_side=before.outs + outs == 3,
        left_on_base=len(ends) - len(scorers),
        scorers=scorers,
        origins=tuple(origin_by_base.get(base, BATTER) for base in (1, 2, 3))
        if origin_by_base and moves
        else None,
        ends=_ends(moves),
        batter_done=batter_done,
        at_bat=batter_done and kind not in FREE_PASSES and not sacrifice,
        hit=kind in HITS,
        strikeout=strikeout,
        rbi=min(len(scorers), unaided) if drives_in else 0,
        batting=batting,
        pitching=pitching,
        steals=steals,
        itemized=itemized,
        routine=not (itemized or kind in HITS or strikeout or scorers or choice),
    )


def _ends(moves: tuple[RunnerMove, ...]) -> tuple[int | None, ...]:
    moved = {move.start: None if move.out else move.end for move in moves}
    return tuple(moved.get(start, start) for start in range(HOME))


def _check_moves(
    kind: PlayKind, before: Situation, moves: tuple[RunnerMove, ...], outs: int
) -> None:
    starts = [move.start for move in moves]
    batter = moves[-1] if BATTER in starts else None
    faults = {
        "a runner moves twice": len(set(starts)) < len(starts),
        "nobody is on that base": not set(starts) <= {BATTER, *before.runners},
        "a runner goes backwards or past home": any(
            not move.start <= move.end <= HOME for move in moves
        ),
        "there are more than three outs": before.outs + outs > 3,
        "the batter runs when, and only when, his turn ends": bool(batter) != (kind in _ENDS_TURN),
        "the batter stops short of his hit": batter and batter.end < HITS.get(kind, 1),
        "the batter is safe on a catch": batter and kind in CAUGHT and not batter.out,
    }
    if found := [fault for fault, present in faults.items() if present]:
        raise ImpossiblePlayError(f"{kind} {moves} in {before}: {found[0]}")


def _check_order(ends: dict[int, int]) -> None:
    for ahead, behind in pairwise(ends.values()):
        if behind >= ahead and ahead != HOME:
            raise ImpossiblePlayError(f"a runner passes another or shares his base: {ends}")


def _before_third_out(
    kind: PlayKind, before: Situation, moves: tuple[RunnerMove, ...]
) -> tuple[RunnerMove, ...]:
    """Return the moves that still count when a play ends the inning.

    No run scores on a force or with the batter out before first, nor from behind the out.
    """
    put_out = [move for move in moves if move.out]
    running = kind in _ENDS_TURN and kind not in CAUGHT and kind is not PlayKind.STRIKEOUT
    last = put_out[-1] if running else put_out[0]
    forced = last.start == BATTER or (running and last.start in before.forced)
    canceled = forced and last.end == last.start + 1
    return tuple(
        move._replace(end=3) if move.start == BATTER and move.end == HOME and not move.out else move
        for move in moves
        if move.out
        or move.start == BATTER
        or not (canceled or (move.end == HOME and move.start < last.start))
    )


def _special_credits(
    kind: PlayKind, moves: tuple[RunnerMove, ...], outs: int, errorless: Play | None
) -> tuple[str, ...]:
    """Return the batter's column for a sacrifice or a double play, if the play is one."""
    if kind is PlayKind.ERROR and errorless:
        return tuple(column for column in errorless.batting if column in ("sf", "sh"))
    safe = [move for move in moves if move.start != BATTER and not move.out]
    if kind in CAUGHT:
        scored = errorless.scorers if errorless else any(move.end == HOME for move in safe)
        return ("sf",) if scored else ()
    if kind in GROUNDED and outs > 1:
        return ("gidp",)
    return ("sh",) if kind is PlayKind.BUNT and safe and len(safe) == len(moves) - 1 else ()


@cache
def walk_off(play: Play, needed: int) -> Play:
    """Return the play as it stood when the winning run scored. Only a home run is played out."""
    if play.kind is PlayKind.HOME_RUN or len(play.scorers) < needed:
        return play
    winner = play.scorers[needed - 1]
    distance, free = HOME - winner, 3
    moves = []
    for move in play.moves:
        retired = move.start == BATTER and move.end == 1
        stands = move.out and not play.hit and (retired or not play.retires_side)
        if move.start >= winner or stands:
            moves.append(move)
        else:
            end = min(move.end, move.start + distance, free)
            moves.append(move._replace(end=end, out=False))
            free = end - 1
    kind = HIT_FOR[min(HITS[play.kind], moves[-1].end)] if play.kind in HITS else play.kind
    errorless = walk_off(play.errorless, needed) if play.errorless else None
    return make_play(
        kind,
        play.before,
        tuple(moves),
        play.fielders,
        play.errors,
        errorless,
        play.loose_pitch,
        play.note,
    )
