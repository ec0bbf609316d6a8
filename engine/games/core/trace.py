"""The events of a traced game, from which commentary is written."""

from typing import NamedTuple

from engine.dice import Roll
from engine.games.core.plays import Play


class TracedPlay(NamedTuple):
    """One play, with who was involved and the dice that decided it."""

    inning: int
    bottom: bool
    play: Play
    runners: dict[int, str]  # names, by the base that each started from; 0 is the batter
    pitcher: str
    fielders: dict[int, str]  # names, by position number
    score: tuple[int, int]  # away and home, after the play
    rolls: tuple[Roll, ...]
    rules: tuple[str, ...]  # the named rules that fired


class TracedSubstitution(NamedTuple):
    """A pitching change, or a reserve taking an injured player's place."""

    inning: int
    bottom: bool
    team: str
    slot: str
    leaving: str
    entering: str
    hurt: bool


TraceEvent = TracedPlay | TracedSubstitution
