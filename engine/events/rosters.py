"""Events that change who plays for a team, where, and on what contract."""

from dataclasses import dataclass
from typing import Literal

from engine.events.base import Event, PlayerEvent, PlayerSnapshot
from engine.model.teams import ReleasedContract

ReleaseReason = Literal["roster", "cap", "choice"]


@dataclass(slots=True, kw_only=True)
class PositionChange(PlayerEvent):
    """A player moved to another slot on his team, or to one from its bench."""

    kind = "position_change"
    before: str
    slot: str
    defense_lost: int = 0  # grades, if he is out of position there
    replaces: PlayerSnapshot | None = None  # who lost the slot to a player from the bench


@dataclass(slots=True, kw_only=True)
class BattingOrderSet(Event):
    """A GM chose who bats first, or with no `players` left the order to the manager."""

    kind = "batting_order"
    players: tuple[PlayerSnapshot, ...]


@dataclass(slots=True, kw_only=True)
class Release(PlayerEvent):
    """A team released a player, to make room on its roster or under its cap, or by choice."""

    kind = "release"
    reason: ReleaseReason
    owed: ReleasedContract | None = None


@dataclass(slots=True, kw_only=True)
class NewFreeAgent(PlayerEvent):
    """A newly created player joined the free agents (2.2)."""

    kind = "new_free_agent"


@dataclass(slots=True, kw_only=True)
class Signing(PlayerEvent):
    """A team signed a free agent (6)."""

    kind = "signing"
    slot: str
    salary: float
    years: int
    rivals: tuple[str, ...] = ()  # the teams that were outbid
    replaces: PlayerSnapshot | None = None  # None where the slot was vacant


@dataclass(slots=True, kw_only=True)
class ReSigned(PlayerEvent):
    """A player signed a new contract with his team (11.4)."""

    kind = "re_signing"
    salary: float
    years: int
    raised: bool  # the offer was an improved one, and is more than he was paid


@dataclass(slots=True, kw_only=True)
class ContractEnded(PlayerEvent):
    """A player's contract ran out, and he became a free agent (11.4)."""

    kind = "contract_ended"
    reason: Literal["no offer", "cap", "declined"]


@dataclass(slots=True, kw_only=True)
class WentUnsigned(PlayerEvent):
    """A free agent whom nobody signed has left the league."""

    kind = "unsigned"
