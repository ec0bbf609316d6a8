"""What a check comes to."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from config.errors import CommishError


class Finding(NamedTuple):
    level: Literal["ok", "note", "fault"]  # a note is worth knowing, and may be meant
    topic: str
    message: str


def tried(topic: str, check: Callable[[], object], success: str) -> Finding:
    """An error's own message holds its remedy."""
    try:
        check()
    except CommishError as error:
        return Finding("fault", topic, str(error))
    return Finding("ok", topic, success)
