"""The choices of a game, and the `Manager` who makes them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, Protocol

from engine.games.core.dice import GameDice
from engine.games.core.players import ActivePitcher, Batter
from engine.games.core.plays import SITUATIONS, Play, Situation
from engine.games.core.profiles import PlayerProfile
from engine.games.core.trace import TraceEvent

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
# Why a team's pitcher cannot go on, if he cannot. One who is "lifted" has been batted or run for.
PitcherExit = Literal["", "hurt", "lifted"]


class TeamView(Protocol):
    """What a manager can see of either team. `ActiveTeam` provides it."""

    runs: int
    pitcher: ActivePitcher
    pitcher_gone: PitcherExit
    fielders: dict[int, Batter[Any]]

    @property
    def bullpen(self) -> Sequence[ActivePitcher]: ...


class GameView(Protocol):
    """What a manager can see of a game. `GameState` provides it, and explains each attribute."""

    inning: int
    margin: int
    situation: Situation
    leading_off: bool
    batter: Batter[Any]
    runners: list[Batter[Any]]
    dice: GameDice
    events: list[TraceEvent]
    fired: list[str]

    @property
    def away(self) -> TeamView: ...
    @property
    def home(self) -> TeamView: ...
    @property
    def batting(self) -> TeamView: ...
    @property
    def fielding(self) -> TeamView: ...
    @property
    def on_deck(self) -> Batter[Any]: ...
    def chance(self, tactic: Tactic) -> float | None: ...


class Manager(Protocol):
    """Makes one team's choices during a game.

    Among any options, the first is the ordinary one. A chance is the runner's, from 0 to 1.

    `ball` is the play so far, where a ball has been hit. Without one, the runner is stealing.
    """

    # Until a fresh pitcher has allowed this many runs, he finishes each inning.
    runs_before_visit: int
    # Before this inning, he is offered his bench only for the pitcher's turn at bat.
    bench_inning: int

    def offense(self, game: GameView, options: Sequence[Tactic]) -> Tactic:
        """Choose the batting team's tactic. `game.chance(tactic)` gives any stated odds."""

    def send(
        self, game: GameView, runner: int, base: int, chance: float | None, ball: Play | None = None
    ) -> bool:
        """Say whether the player who began the play on `runner` (0 at bat) tries for `base`."""

    def on_contact(self, game: GameView) -> bool:
        """Say whether the runner on third breaks for home on a ground ball."""

    def walks_batter(self, game: GameView) -> bool:
        """Say whether to walk the batter on purpose.

        Asked when first base is open and a runner is in scoring position.
        """

    def approach(self, game: GameView, options: Sequence[Approach]) -> Approach:
        """Choose how to pitch to the batter."""

    def infield(self, game: GameView, options: Sequence[Infield]) -> Infield:
        """Choose where the infield plays."""

    def holds(self, game: GameView, runner: int) -> bool:
        """Say whether the runner on this base is held close."""

    def throw(
        self,
        game: GameView,
        base: int,
        options: Mapping[Throw, float | None],
        ball: Play | None = None,
    ) -> Throw:
        """Choose where the ball goes, with the lead runner heading for `base`."""

    def visits_mound(self, game: GameView) -> bool:
        """Say whether to consider a pitching change.

        Asked before each batter, as `runs_before_visit` allows.
        """

    def reliever(self, game: GameView, bullpen: Sequence[ActivePitcher]) -> ActivePitcher | None:
        """Choose who comes in.

        None leaves the pitcher in or, if he has gone, calls on a stand-in.
        """

    def pinch_hitter(self, game: GameView, bench: Sequence[PlayerProfile]) -> PlayerProfile | None:
        """Choose who bats in place of the batter, if anyone."""

    def pinch_runner(
        self, game: GameView, base: int, bench: Sequence[PlayerProfile]
    ) -> PlayerProfile | None:
        """Choose who runs for the player who has just reached this base, if anyone."""

    def defensive_change(
        self, game: GameView, bench: Sequence[PlayerProfile]
    ) -> Batter[Any] | None:
        """Choose a fielder to take out as the team takes the field. Asked until it is nobody."""

    def replacement(
        self, game: GameView, leaving: Batter[Any], bench: Sequence[PlayerProfile]
    ) -> PlayerProfile:
        """Choose who takes the place of a player who is hurt or has been taken off the field."""


def tactics_by_situation(known: Collection[Tactic]) -> dict[Situation, tuple[Tactic, ...]]:
    """Return, for each situation, "swing" and those of the `known` tactics that make sense."""

    def tactics_in(situation: Situation) -> tuple[Tactic, ...]:
        fits: dict[Tactic, bool] = {
            "steal": bool(situation.stealer),
            "double steal": situation.runners == (2, 1),
            "steal home": situation.third,
            "bunt": situation.lead in (1, 2) and situation.outs < 2,
            "squeeze": situation.third and situation.outs < 2,
            "bunt for a hit": not situation.lead,
            "hit and run": situation.first and not situation.second,
        }
        return ("swing", *(tactic for tactic in fits if fits[tactic] and tactic in known))

    return {situation: tactics_in(situation) for situation in SITUATIONS}
