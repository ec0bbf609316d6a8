"""What a card or an X chart can say."""

import re
from typing import NamedTuple

# For each hit: the batter's bases, and the runners'. Without stars, the managers decide.
HITS = {
    "SINGLE": (1, 0), "SINGLE*": (1, 1), "SINGLE**": (1, 2),
    "DOUBLE": (2, 0), "DOUBLE**": (2, 2), "DOUBLE***": (2, 3),
    "TRIPLE": (3, 3), "HOMERUN": (4, 4),
}  # fmt: skip
GROUNDERS = ("gbA", "gbB", "gbC")
FLIES = ("flyA", "flyB", "flyB?", "flyC")
CATCHES = ("popout", "lineout", "foulout")

PITCHER, CATCHER, LEFT, CENTER, RIGHT = 1, 2, 7, 8, 9
OUTFIELD = (LEFT, CENTER, RIGHT)

PLUS, HASH, DOT = "+", "#", "•"  # outs that get past a player playing in, holding or tired
INJURY = " + injury"


class Reading(NamedTuple):
    result: str
    fielder: int = 0
    mark: str = ""


def parse(text: str) -> Reading:
    """From a form such as "gbA(6)+", in which the fielder and the mark are optional."""
    found = re.fullmatch(r"([^(+#]+)(?:\(([1-9])\))?([+#]?)", text)
    if not found:
        raise ValueError(f"{text!r} should look like 'gbA(6)+'")
    return Reading(found[1], int(found[2] or 0), found[3])


def can_field(result: str, fielder: int) -> bool:
    """Whether the charts have a line for this ball and this fielder."""
    if result in GROUNDERS:
        return 0 < fielder < LEFT and (result, fielder) != ("gbA", CATCHER)
    if result in FLIES or result in ("SINGLE", "DOUBLE"):
        return fielder in OUTFIELD
    if result == "passed ball":
        return fielder == CATCHER
    return result in HITS or (result in CATCHES and fielder > 0)
