"""The events of a traced game, from which commentary is written."""

from typing import Literal, NamedTuple

from engine.dice import Roll
from engine.games.core.plays import Play

SubstitutionReason = Literal["pitcher", "pinch hitter", "pinch runner", "defense", "hurt"]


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
    """One player taking another's place."""

    inning: int
    bottom: bool
    team: str
    slot: str
    leaving: str
    entering: str
    reason: SubstitutionReason


TraceEvent = TracedPlay | TracedSubstitution
