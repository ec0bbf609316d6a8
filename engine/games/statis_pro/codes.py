"""The game's shorthand: random numbers, and the results on its cards and charts."""

from bisect import bisect
from dataclasses import dataclass

from engine.games.core.plays import SITUATIONS
from engine.model.play_kinds import PlayKind

# Random numbers (RN) are in base 8, so adding ten moves one by a row of eight.
RNS = tuple(10 * row + digit for row in range(1, 9) for digit in range(1, 9))
LAST_RN = RNS[-1]
PITCHER, CATCHER = 1, 2
INFIELD, OUTFIELD = (1, 2, 3, 4, 5, 6), (7, 8, 9)


@dataclass(frozen=True, slots=True)
class BattedOut:
    """What an out's code, such as "FD8", says about the ball."""

    fielder: int
    kind: PlayKind
    deep: bool = False


# G is a sharp grounder, GX a slower one, and a final A moves the runners up. LX doubles one off.
OUTS = {
    **{f"G{n}": BattedOut(n, PlayKind.GROUND_BALL) for n in INFIELD},
    **{f"GX{n}": BattedOut(n, PlayKind.GROUND_BALL) for n in INFIELD},
    **{f"G{n}A": BattedOut(n, PlayKind.GROUND_BALL) for n in INFIELD},
    **{
        f"F{n}": BattedOut(n, PlayKind.FOUL_OUT if n == CATCHER else PlayKind.POP_OUT)
        for n in INFIELD
    },
    **{f"F{n}": BattedOut(n, PlayKind.FLY_OUT) for n in OUTFIELD},
    **{f"FD{n}": BattedOut(n, PlayKind.FLY_OUT, deep=True) for n in OUTFIELD},
    **{f"L{n}": BattedOut(n, PlayKind.LINE_OUT) for n in (*INFIELD, *OUTFIELD) if n != CATCHER},
    **{f"LX{n}": BattedOut(n, PlayKind.LINE_OUT) for n in INFIELD if n != CATCHER},
}
# Hits to an outfielder, as their bases and his number.
FIELDED_HITS = {f"{bases}B{n}": (bases, n) for bases in (1, 2, 3) for n in OUTFIELD}
CLEARING_HITS = {"2B": 2, "3B": 3, "HR": 4}  # every runner scores
RESULTS = (*OUTS, *FIELDED_HITS, *CLEARING_HITS, "1Bf", "K", "BB", "HBP")

# The Out Chart's name for the bases that are occupied, such as "13".
BASES = {at: "".join(map(str, reversed(at.runners))) or "empty" for at in SITUATIONS}


def chance_up_to(highest: int) -> float:
    """Return the chance of an RN no higher than this."""
    return bisect(RNS, highest) / len(RNS)
