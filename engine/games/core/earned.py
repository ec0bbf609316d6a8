"""Earned runs: from an inning's first error on, a shadow inning is played without errors."""

from collections.abc import Sequence
from typing import Generic

from engine.games.core.plays import BATTER, FREE_PASSES, HITS, HOME, Kind, Play, Situation
from engine.games.core.teams import ActivePitcher, Batter, Card


class Shadow(Generic[Card]):
    """One pitcher's. A reliever gets no benefit from errors made before he came in."""

    def __init__(
        self, pitcher: ActivePitcher, at: Situation, runners: Sequence[Batter[Card]]
    ) -> None:
        self._pitcher = pitcher
        self._outs = at.outs
        self._bases = {runners[base]: base for base in at.runners}
        self._scored: set[Batter[Card]] = set()  # in the real inning, but not yet in this one

    def follow(self, play: Play, runners: Sequence[Batter[Card]]) -> None:
        """Charge an earned run for each player who has now scored in both innings."""
        if self._outs >= 3:
            return
        for base in play.scorers:
            if runners[base].charged_to is self._pitcher:
                self._scored.add(runners[base])
        clean, bases = play.errorless or play, self._bases
        if clean.batter_done:
            bases[runners[BATTER]] = BATTER
        gains = {}
        for start, end, out, _ in clean.moves:
            if not out:
                gains[runners[start]] = end - start
            elif bases.pop(runners[start], None) is not None:
                self._outs += 1
        if gains and (self._outs < 3 or clean.hit):
            self._advance(clean.kind, gains)
        if self._scored:
            self._charge()

    def _advance(self, kind: Kind, gains: dict[Batter[Card], int]) -> None:
        """A player who is home in the real inning moves up as far as a hit takes the batter."""
        bases = self._bases
        taken = set(bases.values())
        for runner, base in bases.items():
            if kind in FREE_PASSES:
                bases[runner] += taken.issuperset(range(base))
            else:
                bases[runner] += gains.get(runner, HITS.get(kind, 0) * (runner in self._scored))

    def _charge(self) -> None:
        for runner in [
            player for player in self._scored if self._bases.get(player, BATTER) >= HOME
        ]:
            self._pitcher.line.er += 1
            self._scored.remove(runner)
            del self._bases[runner]

    def substitute(self, hurt: Batter[Card], reserve: Batter[Card]) -> None:
        if hurt in self._bases and hurt not in self._scored:
            self._bases[reserve] = self._bases.pop(hurt)
