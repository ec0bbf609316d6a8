"""The stored format's version, and the upgrades that bring an older league up to it.

When what is stored changes, add a `Migration` to the end of `MIGRATIONS`, which raises `FORMAT`.
A league is upgraded in memory as it is read, and is saved in the new format by its next commit.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from config.errors import CommishError
from sheets import tabs

Document = dict[str, Any]  # parsed JSON, exactly as an older release wrote it


def _unchanged(document: Document) -> Document:
    return document


@dataclass(frozen=True, kw_only=True)
class Migration:
    """The upgrade from one format to the next. A new field with a default needs no function."""

    state: Callable[[Document], Document] = _unchanged  # the State tab's rows, by name
    memory: Callable[[Document], Document] = _unchanged  # its `memory` row, and each undo record's


def _with_tabs(state: Document) -> Document:
    """List the tabs that a format-1 league may have, but for those that could be its own."""
    may_be_theirs = {
        tabs.FREE_AGENTS,
        tabs.STANDINGS,
        tabs.RESERVES,
        tabs.LAYOUT,
        tabs.CHRONICLE,
        *tabs.PAGES,
    }
    if (state.get("memory") or {}).get("keeps_schedule"):
        may_be_theirs.add(tabs.SCHEDULE)
    return state | {"tabs": {title: "" for title in tabs.ALL if title not in may_be_theirs}}


def _to_format_2(memory: Document) -> Document:
    """Make each side of a trade a list, and have the first reading make the layout map."""
    trades = [
        trade | {"gives": [trade["gives"]], "gets": [trade["gets"]]}
        for trade in memory.get("trades", ())
    ]
    if memory.get("phase") == "winter" and memory.get("stage"):
        memory = memory | {"stage": memory["stage"] + 2}  # two new stages precede re-signing
    return memory | {"trades": trades, "is_from_format_1": True}


MIGRATIONS = (Migration(state=_with_tabs, memory=_to_format_2),)

FORMAT = 1 + len(MIGRATIONS)


def migrate_state(state: Document, stored_format: int) -> Document:
    """Upgrade the rows of a State tab to the current format."""
    for migration in _migrations_from(stored_format):
        state = migration.state(state)
        if state.get("memory"):
            state["memory"] = migration.memory(state["memory"])
    return state | {"format": FORMAT}


def migrate_memory(memory: Document, stored_format: int) -> Document:
    """Upgrade the memory in an undo record, which may be older than the State tab."""
    for migration in _migrations_from(stored_format):
        memory = migration.memory(memory)
    return memory


def refuse_newer(stored_format: int) -> None:
    """Raise if a later release wrote this, since saving it again could lose something."""
    if stored_format > FORMAT:
        raise CommishError(
            f"This league was saved by a newer Commish (format {stored_format}; this one reads "
            f"up to {FORMAT}). Upgrade Commish. Nothing was changed."
        )


def _migrations_from(stored_format: int) -> tuple[Migration, ...]:
    return MIGRATIONS[max(stored_format, 1) - 1 :]
