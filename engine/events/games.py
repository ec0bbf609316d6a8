"""Events about the games that were played, and the feats in them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from engine.events.base import Event, PlayerEvent
from engine.model.box_scores import BoxScore
from engine.model.league import Game
from engine.model.play_kinds import PlayKind
from engine.model.stat_lines import PitchingLine


@dataclass(slots=True, kw_only=True)
class GamesPlayed(Event):
    """The games that were completed in one step, typed scores included."""

    kind = "games"
    games: tuple[Game, ...]
    boxes: tuple[BoxScore, ...] = field(default=(), repr=False)  # of the play-by-play games


def box_scores_in(events: Iterable[Event]) -> list[BoxScore]:
    """Return the box scores of the games in these events."""
    return [box for event in events if isinstance(event, GamesPlayed) for box in event.boxes]


@dataclass(slots=True, kw_only=True)
class NoHitter(Event):
    """A team's pitchers allowed no hit."""

    kind = "no_hitter"
    game: Game
    pitchers: tuple[str, ...]  # their names
    line: PitchingLine  # of them all
    perfect: bool


@dataclass(slots=True, kw_only=True)
class WalkOff(Event):
    """The home team won on the last play of the game."""

    kind = "walk_off"
    game: Game
    hero: str  # the name of the player at bat
    play: PlayKind
    rbi: int
    inning: int


@dataclass(slots=True, kw_only=True)
class BigGame(Event):
    """A player hit for the cycle, or had many home runs or strikeouts in one game."""

    kind = "big_game"
    game: Game
    hero: str
    feat: Literal["cycle", "homers", "strikeouts"]
    count: int  # of hits, home runs or strikeouts


@dataclass(slots=True, kw_only=True)
class Milestone(PlayerEvent):
    """A player's total for the regular season, or for his career, reached a round number."""

    kind = "milestone"
    game: Game
    column: str  # of his batting or pitching line
    total: int
    career: bool = False
