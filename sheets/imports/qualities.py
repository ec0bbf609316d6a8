"""Parse the qualities on a History Maker Baseball card, as people type them."""

import re
from difflib import get_close_matches
from functools import cache

from engine.imports.tables import SEMI, QualityLevel, card_tables
from sheets.imports.rows import SourceRow

_DOTS = "•·●∙◦°*"
_SITUATIONAL = "(?:[Δ∆Σ∑△]|DELTA|SIGMA)"  # C.2 ignores a quality with either sign
_SPELLINGS = {"HOME RUN KING": "HR KING", "EXTRA STRONG": "EX STRONG"}


def _without_separators(name: str) -> str:
    return re.sub(r"[\s.-]", "", name)


@cache
def _names() -> dict[str, str]:
    """Return each spelling of a quality, with the name that the tables use."""
    tables = card_tables()
    return {name: name for name in (*tables.pitching, *tables.others, *tables.ignored)} | _SPELLINGS


@cache
def _pattern() -> re.Pattern[str]:
    longest_first = sorted(_names(), key=len, reverse=True)
    names = "|".join(name.replace(" ", r"[\s.-]*") for name in longest_first)
    return re.compile(
        rf"(?P<before>{_SITUATIONAL} ?)?(?P<double>(?:DB|DBL|DOUBLE)[ .-]*)?(?P<semi>SEMI[ -]*)?"
        rf"(?P<name>{names})(?![A-Z])(?P<dot> ?[{_DOTS}]| ?\(SEMI\))?"
        rf"(?P<after> ?{_SITUATIONAL}(?![A-Z]))?"
    )


def read_qualities(row: SourceRow, column: str) -> dict[str, QualityLevel]:
    """Return the level of each quality in the cell. An unknown word is an error."""
    text = row.text(column).upper()
    levels: dict[str, QualityLevel] = {}
    for unknown in re.findall(r"[^\s,;/|+&()\[\]–—-]+", _pattern().sub(" ", text)):
        if unknown not in ("AND", "NONE"):
            close = get_close_matches(unknown, _names(), 1)
            hint = f"Is it {close[0]}?" if close else f"Type HERO, HERO{SEMI} or DB FLASH, say."
            raise row.error(f"{unknown[:40]!r} is not a quality that I know. {hint}")
    names = {_without_separators(spelling): name for spelling, name in _names().items()}
    for match in _pattern().finditer(text):
        name = names[_without_separators(match["name"])]
        if match["before"] or match["after"] or name in card_tables().ignored:
            continue
        level = QualityLevel.SEMI if match["semi"] or match["dot"] else QualityLevel.FULL
        is_typed_twice = level is QualityLevel.FULL and levels.get(name) is QualityLevel.FULL
        if match["double"] or is_typed_twice:
            level = QualityLevel.DOUBLE
        levels[name] = max(level, levels.get(name, level))
    return levels


def read_park(row: SourceRow, column: str) -> int:
    """Return the value of one side of a ballpark (C.5). A blank is NORMAL."""
    values, text = card_tables().park_values, row.text(column).upper() or "NORMAL"
    size = re.sub(rf"^SEMI[ -]*(\w+)$|^(\w+) ?[{_DOTS}]$", rf"\1\2{SEMI}", text)
    if size not in values:
        raise row.error(f"{column} is {text[:40]!r}. Use one of {', '.join(values)}.")
    return values[size]
