"""What the newsroom makes of events."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.messages.posts import Channel, Post
from bot.text.templates import Facts

NEWSWORTHY = 20  # a lower score is routine, and stays in the Log. A title scores about 100


@dataclass(frozen=True, slots=True)
class Angle:
    """One way to tell an event, before any words are chosen."""

    key: str  # of its wording in config/news
    score: float  # for what happened. The player's quality, the race and shifts are added to it
    facts: Facts = field(default_factory=dict)  # beyond the year, the teams and the player
    changed: Sequence[str] = ()  # sentences for both the story and the Log
    notes: Sequence[str] = ()  # sentences for the story alone
    channel: Channel = "news"
    team: str | None = None  # if it is not the event's own
    rival: str | None = None  # a second team that the story is about
    kind: str = ""  # if it is not the event's own
    dice: str = ""  # if they are not in the event's rolls
    routine: bool = False  # for the Log alone, whatever it would score


@dataclass(frozen=True, slots=True, kw_only=True)
class Story:
    kind: str
    headline: str
    detail: str
    score: int
    team: str | None
    channel: Channel
    dice: str
    rival: str | None = None


class LogEntry(NamedTuple):
    team: str  # its name. This and the player's are empty where there is none
    player: str
    player_id: str
    change: str
    dice: str


class Edition(NamedTuple):
    stories: list[Story]  # best first
    posts: list[Post]
    log: list[LogEntry]
