"""What a card or an X chart can say."""

import re
from typing import NamedTuple


class HitBases(NamedTuple):
    """How far a hit moves the batter and the runners."""

    bases: int
    stars: int  # the runners' bases; with none, the managers decide


HITS = {
    "SINGLE": HitBases(1, 0),
    "SINGLE*": HitBases(1, 1),
    "SINGLE**": HitBases(1, 2),
    "DOUBLE": HitBases(2, 0),
    "DOUBLE**": HitBases(2, 2),
    "DOUBLE***": HitBases(2, 3),
    "TRIPLE": HitBases(3, 3),
    "HOMERUN": HitBases(4, 4),
}
GROUNDERS = ("gbA", "gbB", "gbC")
FLIES = ("flyA", "flyB", "flyB?", "flyC")
CATCHES = ("popout", "lineout", "foulout")

PITCHER, CATCHER, LEFT, CENTER, RIGHT = 1, 2, 7, 8, 9
OUTFIELD = (LEFT, CENTER, RIGHT)

# Marks that turn an out into a single.
PLUS = "+"  # when the fielder is playing in
HASH = "#"  # when he is playing in or holding a runner
DOT = "•"  # when the pitcher is tired

INJURY = " + injury"


class CardReading(NamedTuple):
    """One result on a card or an X chart, such as gbA to the shortstop with a "+" mark."""

    result: str
    fielder: int = 0
    mark: str = ""


def parse_reading(text: str) -> CardReading:
    """Parse a chart's form, such as "gbA(6)+", in which the fielder and mark are optional."""
    found = re.fullmatch(r"([^(+#]+)(?:\(([1-9])\))?([+#]?)", text)
    if not found:
        raise ValueError(f"{text!r} should look like 'gbA(6)+'")
    return CardReading(found[1], int(found[2] or 0), found[3])


def can_field(result: str, fielder: int) -> bool:
    """Return whether the charts have a line for this ball and this fielder."""
    if result in GROUNDERS:
        return 0 < fielder < LEFT and (result, fielder) != ("gbA", CATCHER)
    if result in FLIES or result in ("SINGLE", "DOUBLE"):
        return fielder in OUTFIELD
    if result == "passed ball":
        return fielder == CATCHER
    return result in HITS or (result in CATCHES and fielder > 0)
