"""Earned runs: from its first error on, an inning is also played out without errors."""

from collections.abc import Sequence
from typing import Generic

from engine.games.core.players import ActivePitcher, Batter, CardT
from engine.games.core.plays import BATTER, FREE_PASSES, HITS, HOME, Play, Situation
from engine.model.play_kinds import PlayKind


class ErrorlessInning(Generic[CardT]):
    """One pitcher's inning as it would have gone without errors.

    A reliever gets no benefit from errors made before he came in.
    """

    def __init__(
        self, pitcher: ActivePitcher, situation: Situation, runners: Sequence[Batter[CardT]]
    ) -> None:
        self._pitcher = pitcher
        self._outs = situation.outs
        self._bases = {runners[base]: base for base in situation.runners}
        self._scored: set[Batter[CardT]] = set()  # in the real inning, but not yet in this one

    def follow(self, play: Play, runners: Sequence[Batter[CardT]]) -> None:
        """Apply a play, and charge an earned run for each player now home in both innings."""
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
            self._charge_earned_runs()

    def _advance(self, kind: PlayKind, gains: dict[Batter[CardT], int]) -> None:
        """Move the runners up.

        A player who is home in the real inning moves up as far as a hit takes the batter.
        """
        bases = self._bases
        taken = set(bases.values())
        for runner, base in bases.items():
            if kind in FREE_PASSES:
                if taken.issuperset(range(base)):  # he is forced
                    bases[runner] += 1
            elif runner in gains:
                bases[runner] += gains[runner]
            elif runner in self._scored:
                bases[runner] += HITS.get(kind, 0)

    def _charge_earned_runs(self) -> None:
        home = [runner for runner in self._scored if self._bases.get(runner, BATTER) >= HOME]
        for runner in home:
            self._pitcher.line.er += 1
            self._scored.remove(runner)
            del self._bases[runner]

    def substitute(self, leaving: Batter[CardT], entering: Batter[CardT]) -> None:
        """Put a substitute on a runner's base."""
        if leaving in self._bases and leaving not in self._scored:
            self._bases[entering] = self._bases.pop(leaving)
