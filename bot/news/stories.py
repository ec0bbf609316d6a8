"""The types of the news: outlines, stories, Log entries and editions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.messages.posts import Channel, Post
from bot.text.templates import Facts

NEWSWORTHY = 20  # a lower score is routine, and stays in the Log. A title scores about 100


@dataclass(frozen=True, slots=True)
class StoryOutline:
    """What a story will say about an event, before any words are chosen."""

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
    log_only: bool = False  # for the Log alone, whatever it would score


@dataclass(frozen=True, slots=True, kw_only=True)
class Story:
    """A story in its final words, with the score that ranks it."""

    kind: str
    headline: str
    detail: str
    score: int
    team: str | None
    channel: Channel
    dice: str
    rival: str | None = None


class LogEntry(NamedTuple):
    """A row for the Log tab."""

    team: str  # its name. This and the player's are empty where there is none
    player: str
    player_id: str
    change: str
    dice: str


class Edition(NamedTuple):
    """All the news of one step."""

    stories: list[Story]  # best first
    posts: list[Post]
    log: list[LogEntry]
