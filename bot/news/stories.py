"""The types of the news: outlines, stories, Log entries and editions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.messages.posts import Channel, Poll, Post
from bot.news.past import PastEvent
from bot.pictures.figures import Picture
from bot.text.templates import Facts
from engine.events import PlayerSnapshot, QualityChange

NEWSWORTHY = 20  # a lower score is routine, and stays in the Log. A title scores about 100


class Recall(NamedTuple):
    """An earlier event that a story refers to."""

    year: int
    kind: str


class Recollection(NamedTuple):
    """A sentence about an earlier event."""

    text: str
    source: Recall


Sentence = str | Recollection | None  # None and "" say nothing


class Section(NamedTuple):
    """A part of a long story, with a heading of its own. One with no lines is left out."""

    heading: str
    lines: Sequence[Sentence]


@dataclass(frozen=True, slots=True)
class StoryOutline:
    """What a story will say, before any words are chosen.

    One that comes from an event takes the event's kind, team, player, dice and shifts, unless it
    has its own.
    """

    key: str  # of its wording in config/news
    score: float  # for what happened. The player's quality, the race and shifts are added to it
    facts: Facts = field(default_factory=dict)  # beyond the year, the teams and the player
    angle: str = ""  # names headlines that fit these facts more closely, and so are used first
    notes: Sequence[Sentence] = ()  # after the wording's own sentence
    sequel: Sequence[Sentence] = ()  # after those, and after any backstory of the player's
    sections: Sequence[Section] = ()
    ratings: Sequence[str] = ()  # for the line under the story
    shifts: Sequence[QualityChange] | None = None  # of `team` and `rival` only
    logged: Sequence[str] = ()  # sentences for the Log alone
    channel: Channel = "news"
    kind: str = ""
    team: str | None = None
    rival: str | None = None  # a second team that the story is about
    others: Sequence[str] = ()  # further teams whose followers should hear of it
    player: PlayerSnapshot | None = None
    moves: frozenset[str] = frozenset()  # the ids of the other players whom it moves
    dice: str = ""
    poll: Poll | None = None
    picture: Picture | None = None
    remembers: Sequence[PastEvent] = ()  # for later stories, if this one is told
    most: int | None = None  # stories of its kind in an edition, for each dozen teams
    log_only: bool = False  # whatever it would score
    # Another story tells of it. It is still told alone if the league has its own headlines for it.
    is_folded: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Story:
    """A story in its final words, with the score that ranks it."""

    kind: str
    headline: str
    detail: str
    sections: tuple[tuple[str, str], ...] = ()  # each heading, and its text
    ratings: str = ""
    recalls: tuple[Recall, ...] = ()
    score: int
    teams: tuple[str, ...]  # the one that it is most about comes first
    channel: Channel
    dice: str
    poll: Poll | None = None
    picture: Picture | None = None

    @property
    def team(self) -> str | None:
        return next(iter(self.teams), None)

    @property
    def body(self) -> str:
        """All of its text but the headline and the ratings."""
        parts = (f"{heading}:\n{text}" for heading, text in self.sections)
        return "\n\n".join(filter(None, (self.detail, *parts)))

    @property
    def text(self) -> str:
        """Its body with the ratings under it, for where they cannot be set apart."""
        return "\n".join(filter(None, (self.body, self.ratings)))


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
    remembered: list[PastEvent]  # for the chronicle
