"""The seam: what a game's rules give the field."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from engine.games.core.choices import Tactic
from engine.games.core.plays import Play
from engine.games.core.profiles import CACHED_PLAYERS, Profile, profile_of
from engine.games.core.teams import ActivePitcher, Card
from engine.model.players import Player

if TYPE_CHECKING:
    from engine.games.core.game import Game
    from engine.games.core.own_cards import OwnCards

Row = tuple[str, str]


class PlayerCard(NamedTuple):
    title: str
    rows: list[Row]


class RuleSet(ABC, Generic[Card]):
    """A game's charts and cards. It is built once and keeps nothing from game to game."""

    title: ClassVar[str]
    own_cards: "OwnCards[Card, Any]"
    credit: ClassVar[str]
    named_rules: frozenset[str]  # everything that its umpire can `fire`

    def __init__(self) -> None:
        """A subclass takes an owner's charts, as TOML text, and hands them to `load_charts`."""
        self.card = lru_cache(CACHED_PLAYERS)(self.rate)

    @abstractmethod
    def rate(self, profile: Profile) -> Card:
        """A player's card; a pitcher's covers his batting and fielding too. `card` caches it."""

    @abstractmethod
    def rows(self, profile: Profile) -> list[Row]:
        """His card as labels and values."""

    @abstractmethod
    def umpire(self, game: "Game[Card]") -> "Umpire[Card]": ...

    def describe(self, player: Player) -> PlayerCard:
        return PlayerCard(f"{player.name} ({self.title})", self.rows(profile_of(player)))


class Umpire(ABC, Generic[Card]):
    """Runs one game by a rule set: rolls the dice, asks the managers and says what happened."""

    def __init__(self, game: "Game[Card]") -> None:
        self.game = game
        self.roll = game.dice.roll
        self.fire = game.fired.append

    @abstractmethod
    def play(self) -> Play:
        """The next thing that happens, which need not end the batter's turn."""

    @abstractmethod
    def take_mound(self, pitcher: ActivePitcher) -> None:
        """Called as each half-inning starts, and again for each new pitcher."""

    @abstractmethod
    def after(self, play: Play) -> None:
        """Called once a play is scored and the next player is up: for fatigue and the count."""

    def chance(self, tactic: Tactic) -> float | None:
        """The chance that a tactic works now, where the rules state it."""
        return None

    def may_leave(self, pitcher: ActivePitcher) -> bool:
        """Whether the rules let him be relieved. He has faced a batter, and is not hurt."""
        return True

    def available(self, bullpen: Sequence[ActivePitcher]) -> Sequence[ActivePitcher]:
        """Those whom the rules allow to come in today."""
        return bullpen

    def rest_after(self, pitcher: ActivePitcher) -> tuple[int, int]:
        """The days off that he needs after this game, and the fatigue points that he owes."""
        line = pitcher.line
        if line.gs:
            return 4, 0
        return max((line.outs - 4) // 3, int(pitcher.streak >= 2)), 0
