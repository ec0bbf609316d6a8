"""How the computer uses its bench during a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from engine.games.core.choices import GameView
from engine.games.core.players import Batter
from engine.games.core.profiles import PlayerProfile
from engine.model.grades import Grade
from engine.model.positions import FIELDERS

LATE_INNING = 7  # the inning from which one run is worth playing for
_CLEAR_GAIN = 2  # in `batting_value`, or in grades of speed or Defense
_WITHIN_REACH = 4  # runs
_ROUT = 7  # runs; the regulars may then sit down


def batting_value(hitter: PlayerProfile, pitcher: PlayerProfile | None = None) -> int:
    """Return how well he hits, in half grades of Hitting. The opposite hand is worth one."""
    has_edge = pitcher is not None and hitter.bats != pitcher.throws
    return 2 * hitter.hitting + hitter.power + has_edge


def overall_value(hitter: PlayerProfile) -> int:
    return batting_value(hitter) + hitter.defense


class ComputerBench(ABC):
    """The substitutions of `ComputerManager`. It never leaves a position without a rated player."""

    bench_inning = LATE_INNING

    @abstractmethod
    def bats_for_pitcher(self, game: GameView) -> bool:
        """Say whether the batting team's pitcher should give way to a pinch hitter."""

    def pinch_hitter(self, game: GameView, bench: Sequence[PlayerProfile]) -> PlayerProfile | None:
        batter, pitcher = game.batter, game.fielding.pitcher.profile
        if batter.slot == "P":
            least = 0 if self.bats_for_pitcher(game) else None
        elif game.inning >= LATE_INNING and -_WITHIN_REACH <= game.margin <= 0 and batter.line.pa:
            least = batting_value(batter.profile, pitcher) + _CLEAR_GAIN
        else:
            least = None
        if least is None:
            return None
        better = [each for each in bench if batting_value(each, pitcher) >= least]
        able = _leaving_cover(better, batter.slot, bench)
        return max(able, key=lambda each: batting_value(each, pitcher), default=None)

    def pinch_runner(
        self, game: GameView, base: int, bench: Sequence[PlayerProfile]
    ) -> PlayerProfile | None:
        """Run for a slow player who is the tying or go-ahead run, from the eighth."""
        runner, runs_ahead = game.runners[base], game.situation.runners.index(base)
        matters = game.inning > LATE_INNING and game.margin + runs_ahead in (-1, 0)
        if not matters or runner.slot == "P" or runner.profile.speed > Grade.C:
            return None
        faster = [each for each in bench if each.speed >= runner.profile.speed + _CLEAR_GAIN]
        able = _leaving_cover(faster, runner.slot, bench)
        return max(able, key=lambda each: each.speed, default=None)

    def defensive_change(
        self, game: GameView, bench: Sequence[PlayerProfile]
    ) -> Batter[Any] | None:
        """From the eighth, use a better fielder to hold a lead, or rest the regulars in a rout."""
        is_rout = abs(game.margin) >= _ROUT
        if game.inning <= LATE_INNING or not (is_rout or holds_small_lead(game)):
            return None
        for fielder in game.fielding.fielders.values():
            if fielder.slot != "P" and fielder.line.pa > 2:  # so not one who has just come in
                least = 0 if is_rout else fielder.profile.defense + _CLEAR_GAIN
                if any(fielder.slot in each.rated_slots for each in bench if each.defense >= least):
                    return fielder
        return None

    def replacement(
        self, game: GameView, leaving: Batter[Any], bench: Sequence[PlayerProfile]
    ) -> PlayerProfile:
        if leaving.slot not in FIELDERS:
            return max(bench, key=batting_value)
        is_fielding = leaving in game.fielding.fielders.values()
        if is_fielding and game.inning > LATE_INNING and holds_small_lead(game):
            return max(bench, key=lambda each: each.defense)
        return max(bench, key=overall_value)


def holds_small_lead(game: GameView) -> bool:
    """Say whether the fielding team leads by three runs or fewer."""
    return -3 <= game.margin <= -1


def _leaving_cover(
    candidates: list[PlayerProfile], slot: str, bench: Sequence[PlayerProfile]
) -> list[PlayerProfile]:
    """Return the candidates, unless neither they nor anyone left could then play the position."""
    is_covered = slot not in FIELDERS or any(slot in each.rated_slots for each in bench)
    return candidates if is_covered else []
