"""What happens in a draft."""

from dataclasses import dataclass

from engine.events import Event, PlayerEvent


@dataclass(slots=True, kw_only=True)
class Drafted(PlayerEvent):
    kind = "draft_pick"
    round: int
    number: int  # in the whole draft
    slot: str
    wanted: str  # what the GM's profile asked for; empty if a person chose


@dataclass(slots=True, kw_only=True)
class DraftRound(Event):
    """It follows a round's picks, or those that were made before a person had to be asked."""

    kind = "draft_round"
    round: int


@dataclass(slots=True, kw_only=True)
class DraftClosed(Event):
    kind = "draft_closed"
