"""The readings that share some of a card's chances."""

from bisect import bisect
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate

from engine.games.strat.readings import DOT, CardReading

_MIRROR = {3: 5, 4: 6, 5: 3, 6: 4, 7: 9, 9: 7}


class Mix:
    """Some readings, each with its share of the whole."""

    def __init__(self, shares: Mapping[CardReading, float]) -> None:
        self._shares = shares
        self._readings = list(shares)
        self._ends = list(accumulate(shares.values()))

    def reading_at(self, fraction: float) -> CardReading:
        """Return the reading that lies this fraction of the way through the mix."""
        return self._readings[bisect(self._ends, fraction * self._ends[-1])]

    @cached_property
    def mirrored(self) -> "Mix":
        """The same balls, hit to the other side of the field."""
        return Mix(
            {
                each._replace(fielder=_MIRROR.get(each.fielder, each.fielder)): share
                for each, share in self._shares.items()
            }
        )

    @cached_property
    def dotted(self) -> "Mix":
        """The unmarked readings, marked for a tired pitcher. With none, it is the mix itself."""
        unmarked = {each: share for each, share in self._shares.items() if not each.mark}
        dotted = {each._replace(mark=DOT): share for each, share in unmarked.items()}
        return Mix(dotted) if dotted else self
