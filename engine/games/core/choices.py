"""The choices of a game, and the `Manager` who makes them."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

from engine.games.core.plays import SITUATIONS, Play, Situation
from engine.games.core.teams import ActivePitcher

if TYPE_CHECKING:
    from engine.games.core.game import Game

AnyGame: TypeAlias = "Game[Any]"

Tactic = Literal[
    "swing", "steal", "double steal", "steal home", "bunt", "squeeze", "bunt for a hit",
    "hit and run",
]  # fmt: skip
Approach = Literal["pitch", "pitch carefully", "pitch around"]
Infield = Literal[
    "back", "corners in", "in", "guard the line", "first baseman in", "third baseman in",
    "middle in",
]  # fmt: skip
# "concede" makes no play on the lead runner: it takes the sure out, or keeps the others in place.
# "indifference" lets a runner steal with no throw.
Throw = Literal["lead runner", "trail runner", "concede", "indifference"]


class Manager(Protocol):
    """Among any options, the first is the ordinary one. A chance is the runner's, from 0 to 1.

    `ball` is the play so far, where a ball has been hit. Without one, the runner is stealing.
    """

    patience: int  # until a fresh pitcher has allowed this many runs, he finishes each inning

    def offense(self, game: AnyGame, options: Sequence[Tactic]) -> Tactic:
        """`game.umpire.chance(tactic)` gives the odds, where the rules state them."""

    def send(
        self, game: AnyGame, runner: int, base: int, chance: float | None, ball: Play | None = None
    ) -> bool:
        """Does the player who began the play on `runner` (0 is the batter) try for `base`?"""

    def on_contact(self, game: AnyGame) -> bool:
        """Will the runner on third break for home on a ground ball?"""

    def walks_batter(self, game: AnyGame) -> bool:
        """Asked when first base is open and a runner is in scoring position."""

    def approach(self, game: AnyGame, options: Sequence[Approach]) -> Approach: ...

    def infield(self, game: AnyGame, options: Sequence[Infield]) -> Infield: ...

    def holds(self, game: AnyGame, runner: int) -> bool:
        """Is the runner on this base held close?"""

    def throw(
        self,
        game: AnyGame,
        base: int,
        options: Mapping[Throw, float | None],
        ball: Play | None = None,
    ) -> Throw:
        """Where the ball goes, with the lead runner heading for `base`."""

    def visits_mound(self, game: AnyGame) -> bool:
        """Asked before each batter, as `patience` allows: is it time to think of a change?"""

    def reliever(self, game: AnyGame, bullpen: Sequence[ActivePitcher]) -> ActivePitcher | None:
        """Who comes in. None leaves the pitcher in or, if he is hurt, calls on a stand-in."""


def stealer(at: Situation) -> int:
    """The base of the runner who would steal second or third, or 0."""
    if at.second:
        return 0 if at.third else 2
    return int(at.first)


def tactics_by_situation(known: Collection[Tactic]) -> dict[Situation, tuple[Tactic, ...]]:
    """Those of a rule set's tactics that make sense in each situation, after "swing"."""

    def sensible(at: Situation) -> tuple[Tactic, ...]:
        fits: dict[Tactic, bool] = {
            "steal": bool(stealer(at)),
            "double steal": at.runners == (2, 1),
            "steal home": at.third,
            "bunt": at.lead in (1, 2) and at.outs < 2,
            "squeeze": at.third and at.outs < 2,
            "bunt for a hit": not at.lead,
            "hit and run": at.first and not at.second,
        }
        return ("swing", *(tactic for tactic in fits if fits[tactic] and tactic in known))

    return {at: sensible(at) for at in SITUATIONS}
