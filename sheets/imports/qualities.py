"""The qualities on a History Maker Baseball card, as people type them."""

import re
from difflib import get_close_matches
from functools import cache

from engine.imports.tables import SEMI, Level, card_tables
from sheets.imports.rows import Row

_DOTS = "•·●∙◦°*"
_SITUATIONAL = "(?:[Δ∆Σ∑△]|DELTA|SIGMA)"  # C.2 ignores a quality with either sign
_SPELLINGS = {"HOME RUN KING": "HR KING", "EXTRA STRONG": "EX STRONG"}


def _squeezed(name: str) -> str:
    return re.sub(r"[\s.-]", "", name)


@cache
def _names() -> dict[str, str]:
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


def read_qualities(row: Row, column: str) -> dict[str, Level]:
    text, held = row.text(column).upper(), dict[str, Level]()
    for stray in re.findall(r"[^\s,;/|+&()\[\]–—-]+", _pattern().sub(" ", text)):
        if stray not in ("AND", "NONE"):
            close = get_close_matches(stray, _names(), 1)
            hint = f"Is it {close[0]}?" if close else f"Type HERO, HERO{SEMI} or DB FLASH, say."
            raise row.error(f"{stray[:40]!r} is not a quality that I know. {hint}")
    names = {_squeezed(spelling): name for spelling, name in _names().items()}
    for match in _pattern().finditer(text):
        name = names[_squeezed(match["name"])]
        if match["before"] or match["after"] or name in card_tables().ignored:
            continue
        level = Level.SEMI if match["semi"] or match["dot"] else Level.FULL
        if match["double"] or level is held.get(name) is Level.FULL:
            level = Level.DOUBLE
        held[name] = max(level, held.get(name, level))
    return held


def read_park(row: Row, column: str) -> int:
    """The value of one side of a ballpark (C.5). A blank is NORMAL."""
    values, text = card_tables().park_values, row.text(column).upper() or "NORMAL"
    size = re.sub(rf"^SEMI[ -]*(\w+)$|^(\w+) ?[{_DOTS}]$", rf"\1\2{SEMI}", text)
    if size not in values:
        raise row.error(f"{column} is {text[:40]!r}. Use one of {', '.join(values)}.")
    return values[size]
