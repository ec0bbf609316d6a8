"""Private events that tell a GM how a decision or a roll came out."""

from dataclasses import dataclass
from typing import Literal

from engine.events.base import PrivateEvent
from engine.model.decisions import Topic


@dataclass(slots=True, kw_only=True)
class AnswerTaken(PrivateEvent):
    """A step acted on a person's answer."""

    kind = "answer_taken"
    topic: Topic
    name: str  # of the prospect whom it was about, if any
    answer: str
    is_default: bool


NoChangeReason = Literal[
    "prospect kept",
    "no tryout",
    "tryout failed",
    "no room",
    "out of the market",
    "nobody signed",
    "talks failed",
    "no deal",
    "manager kept",
    "not flashy",
    "no hof path",
]


@dataclass(slots=True, kw_only=True)
class NoChange(PrivateEvent):
    """A roll left things as they were. It makes no news, but anyone may ask why.

    It must never tell of a person's choice, such as a bid or an offer.
    """

    kind = "no_change"
    reason: NoChangeReason
    name: str = ""  # of the player or manager, if it was about one
    partner: str | None = None
