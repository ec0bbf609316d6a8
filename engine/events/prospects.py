"""Events in a team's pipeline of prospects."""

from dataclasses import dataclass

from engine.events.base import PlayerEvent, PlayerSnapshot


@dataclass(slots=True, kw_only=True)
class NewProspect(PlayerEvent):
    """A prospect joined a team's pipeline (4.5)."""

    kind = "new_prospect"


@dataclass(slots=True, kw_only=True)
class ProspectDropped(PlayerEvent):
    """A team let a prospect go (4.4)."""

    kind = "prospect_dropped"


@dataclass(slots=True, kw_only=True)
class ProspectDeveloped(PlayerEvent):
    """A prospect's potential was evaluated again (4.6)."""

    kind = "prospect_developed"
    story: str
    before: int  # his potential; `player` has the new one


@dataclass(slots=True, kw_only=True)
class CallUp(PlayerEvent):
    """A prospect joined the roster (4.7)."""

    kind = "call_up"
    slot: str
    potential: int
    salary: float
    replaces: PlayerSnapshot | None = None
