"""A column of a chart, as the share of rolls that each result takes."""

from itertools import accumulate

from engine.games.grass.columns import USUAL_ROLLS

Shares = dict[str, float]
CELLS = len(USUAL_ROLLS)


def with_rest(shares: Shares, name: str) -> Shares:
    """Return the column with all its remaining rolls given to the result `name`."""
    return shares | {name: 1 - sum(shares.values())}


def scaled(shares: Shares, by: float) -> Shares:
    return {name: share * by for name, share in shares.items()}


def rounded(shares: Shares) -> Shares:
    """Return the shares rounded to whole cells.

    Rounding the running total keeps every run of results close.
    """
    ends = [round(total * CELLS) for total in accumulate(shares.values())]
    return {
        name: (end - start) / CELLS
        for name, start, end in zip(shares, [0, *ends], ends, strict=False)
    }
