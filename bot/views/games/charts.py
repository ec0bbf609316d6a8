"""The shipped charts, as text that an owner can copy into the league's book and change."""

import re
from typing import NamedTuple

from config.data import list_shipped_files, load_shipped_toml, read_shipped_text

# A table's heading, with the comments that stand right above it.
_HEADING = re.compile(r"^(?:#.*\n)*\[+(\w+)", re.MULTILINE)
_SOURCE = re.compile(r"^source = .*\n", re.MULTILINE)


class ShippedChart(NamedTuple):
    """One chart's TOML, with its comments, and where it came from."""

    source: str  # printed or derived
    text: str


def shipped_charts(game: str) -> dict[str, ShippedChart]:
    """Return a rule set's charts, by name."""
    folder, charts = f"games/{game.replace('-', '_')}", {}
    for file in list_shipped_files(folder):
        text = read_shipped_text(folder, file)
        headings = list(_HEADING.finditer(text))
        ends = [*(heading.start() for heading in headings[1:]), len(text)]
        tables = [
            (match[1], text[match.start() : end]) for match, end in zip(headings, ends, strict=True)
        ]
        for name, chart in load_shipped_toml(folder, file).items():
            whole = "".join(table for owner, table in tables if owner == name)
            charts[name] = ShippedChart(chart["source"], _SOURCE.sub("", whole).strip())
    return charts
