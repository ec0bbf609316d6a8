"""Events about the hiring and firing of managers and GMs."""

from dataclasses import dataclass

from engine.events.base import Event
from engine.model.teams import GM


@dataclass(slots=True, kw_only=True)
class ManagerFired(Event):
    """A team fired its manager (9.2)."""

    kind = "manager_fired"
    manager: str
    story: str
    evaluation: str
    since: int | None  # his first season, if it is on record
    earlier_firings: tuple[int, ...]


@dataclass(slots=True, kw_only=True)
class ManagerHired(Event):
    """A team hired a manager (9.2)."""

    kind = "manager_hired"
    manager: str
    story: str


@dataclass(slots=True, kw_only=True)
class GmFlagged(Event):
    """A GM has fired too many managers in too few seasons, and still has his job (9.3)."""

    kind = "gm_flagged"
    gm: str
    firings: tuple[int, ...]


@dataclass(slots=True, kw_only=True)
class GmReplaced(Event):
    """A team replaced a GM who had fired too many managers (9.3)."""

    kind = "gm_replaced"
    before: GM
    gm: GM
    firings: tuple[int, ...]
