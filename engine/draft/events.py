"""The events that a draft reports."""

from dataclasses import dataclass

from engine.events import Event, PlayerEvent


@dataclass(slots=True, kw_only=True)
class Drafted(PlayerEvent):
    """A team made a pick."""

    kind = "draft_pick"
    round: int
    number: int  # in the whole draft
    slot: str
    wanted: str  # what the GM's profile asked for; empty if a person chose


@dataclass(slots=True, kw_only=True)
class DraftRound(Event):
    """A round's picks are over, or have paused because a person must be asked."""

    kind = "draft_round"
    round: int


@dataclass(slots=True, kw_only=True)
class DraftClosed(Event):
    """The draft is over."""

    kind = "draft_closed"
