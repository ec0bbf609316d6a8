"""The outcome of one check."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from config.errors import CommishError


class Finding(NamedTuple):
    """One line of the doctor's report."""

    level: Literal["ok", "note", "fault"]  # a note is worth knowing, but may be intended
    topic: str
    message: str


def run_check(topic: str, check: Callable[[], object], success: str) -> Finding:
    """Call `check`, and return its error as a fault. An error's own message holds its remedy."""
    try:
        check()
    except CommishError as error:
        return Finding("fault", topic, str(error))
    return Finding("ok", topic, success)
