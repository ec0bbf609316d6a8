"""What a play-by-play game has to provide: a `RuleSet` and its `Umpire`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, NamedTuple

from engine.games.core.choices import Tactic
from engine.games.core.own_cards import OwnCards
from engine.games.core.players import USUAL_REST, ActivePitcher, CardT
from engine.games.core.plays import Play
from engine.games.core.profiles import CACHED_PLAYERS, PlayerProfile, profile_of
from engine.games.core.run_environment import RunEnvironment
from engine.games.core.state import GameState
from engine.model.players import Player
from engine.model.real_stats import NO_REAL_TOTALS, RealTotals

CardRow = tuple[str, str]  # a label and its value


class CardDescription(NamedTuple):
    """A player's card, as text to show."""

    title: str
    rows: list[CardRow]


class RuleSet(ABC, Generic[CardT]):
    """A game's charts and cards. It is built once and keeps nothing from game to game."""

    title: ClassVar[str]
    name: ClassVar[str] = ""  # as the `rules` setting gives it
    own_cards: OwnCards[CardT, Any]
    credit: ClassVar[str]  # the game's author
    named_rules: frozenset[str]  # everything that its umpire can `fire`

    def __init__(self, totals: RealTotals = NO_REAL_TOTALS) -> None:
        """A subclass takes an owner's charts, as TOML text, and hands them to `load_charts`."""
        self.environment = RunEnvironment(totals, self.name)
        self.card = lru_cache(CACHED_PLAYERS)(self.rate)

    @abstractmethod
    def rate(self, profile: PlayerProfile) -> CardT:
        """Make a player's card, which `card` caches. A pitcher's covers batting and fielding."""

    @abstractmethod
    def rows(self, profile: PlayerProfile) -> list[CardRow]:
        """Return a player's card as labels and values."""

    @abstractmethod
    def umpire(self, game: GameState[CardT]) -> "Umpire[CardT]":
        """Return a new umpire for this game."""

    def may_start(self, profile: PlayerProfile) -> bool:
        """Say whether the rules let this pitcher start a game."""
        return True

    def describe(self, player: Player) -> CardDescription:
        """Return a player's card with its title."""
        return CardDescription(f"{player.name} ({self.title})", self.rows(profile_of(player)))


class Umpire(ABC, Generic[CardT]):
    """Runs one game by a rule set: rolls the dice, asks the managers and says what happened."""

    def __init__(self, game: GameState[CardT]) -> None:
        self.game = game
        self.roll = game.dice.roll
        self.fire = game.fired.append

    @abstractmethod
    def play(self) -> Play:
        """Return the next thing that happens, which need not end the batter's turn."""

    @abstractmethod
    def take_mound(self, pitcher: ActivePitcher) -> None:
        """Get a pitcher ready. Called as each half-inning starts, and for each new pitcher."""

    @abstractmethod
    def after(self, play: Play) -> None:
        """Update fatigue and the count. Called once a play is scored and the next batter is up."""

    def chance(self, tactic: Tactic) -> float | None:
        """Return the chance that a tactic works now, where the rules state it."""
        return None

    def may_leave(self, pitcher: ActivePitcher) -> bool:
        """Say whether the rules let him be relieved or batted for. He has faced a batter."""
        return True

    def available(self, bullpen: Sequence[ActivePitcher]) -> Sequence[ActivePitcher]:
        """Return the relievers whom the rules allow to come in today."""
        return bullpen

    def rest_after(self, pitcher: ActivePitcher) -> tuple[int, int]:
        """Return the days off that he needs after this game, and the fatigue points he owes."""
        line = pitcher.line
        if line.gs:
            return USUAL_REST - pitcher.days_saved, 0
        return max((line.outs - 4) // 3, int(pitcher.streak >= 2)), 0
