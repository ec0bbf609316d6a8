"""The counts of a poll, as Discord reports them."""

from typing import NamedTuple


class Tally(NamedTuple):
    """The votes for each of a poll's answers, in the order in which they were sent."""

    counts: tuple[int, ...]
    is_final: bool  # the poll has closed, and Discord has counted it exactly
