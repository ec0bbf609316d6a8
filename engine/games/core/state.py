"""A game in progress, as rule sets see it."""

from abc import ABC, abstractmethod
from typing import Generic

from engine.games.core.choices import Tactic
from engine.games.core.dice import GameDice
from engine.games.core.players import Batter, CardT
from engine.games.core.plays import BASES_EMPTY
from engine.games.core.teams import ActiveTeam
from engine.games.core.trace import TraceEvent

INNINGS = 9


class GameState(ABC, Generic[CardT]):
    """The teams, inning, outs and runners. Rule sets read it, and `GameLoop` moves it on."""

    __slots__ = (
        "_injured", "away", "batter", "batting", "day", "dice", "events", "fielding", "fired",
        "home", "inning", "leading_off", "margin", "new_batter", "over", "runners", "situation",
        "sudden_death", "tracing",
    )  # fmt: skip

    def __init__(
        self,
        away: ActiveTeam[CardT],
        home: ActiveTeam[CardT],
        dice: GameDice,
        day: int,
        trace: bool,
    ) -> None:
        self.away = away
        self.home = home
        self.dice = dice
        self.day = day
        self.tracing = trace
        self.events: list[TraceEvent] = []  # the trace, if one is kept
        self.fired: list[str] = []  # a rule's name, each time that it fires
        self.batting, self.fielding = home, away  # swapped as each half-inning starts
        self.inning = 0
        self.margin = 0  # the batting team's lead
        self.situation = BASES_EMPTY
        self.batter = away.order[0]
        self.runners = [self.batter] * 4  # by base, the batter at 0; `situation` says which are on
        self.leading_off = True  # no play has been made in this half-inning
        self.new_batter = True  # no play has been made in this batter's turn
        self.sudden_death = False  # the game ends if the batting team takes the lead
        self.over = False
        self._injured: dict[Batter[CardT], int] = {}  # with the days that each will miss

    @property
    def on_deck(self) -> Batter[CardT]:
        return self.batting.order[(self.batting.up + 1) % 9]

    def injure(self, player: Batter[CardT], days: int = 0) -> None:
        """Take a player out once this play is over, and for `days` after the game.

        The pitcher is `fielding.fielders[1]`.
        """
        self._injured[player] = days

    @abstractmethod
    def chance(self, tactic: Tactic) -> float | None:
        """Return the chance that a tactic works now, where the rules state it."""
