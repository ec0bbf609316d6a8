"""Positions as Baseball-Reference lists them: "SS", "2B-SS", "UT", or in code as "*4/6H"."""

import re

from engine.model.positions import DH, FIELDERS, PITCHER_ROLES
from sheets.imports.rows import SourceRow

_CODES = dict(zip("23456789D", ("C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", DH), strict=True))
BATTERS = {position: (position,) for position in (*FIELDERS, DH, "OF", "CI", "MI")} | {
    "IF": ("MI", "CI"),
    "UT": ("OF", "MI", "CI"),
}
_NAMES = BATTERS | dict.fromkeys(("P", *PITCHER_ROLES, "PH", "PR"), ())
_CODED = re.compile(r"[*/1-9DHO]+")
_REGULAR_GAMES = 10  # a code lists first the positions where he played this many games


def listed_games(row: SourceRow, games: int) -> dict[str, int]:
    """Estimate how a player's games were shared among the positions in his row."""
    games_at: dict[str, int] = {}
    for text in row.text("Pos").upper().split(","):
        for position, count in _parse_games(row, text.strip(), games).items():
            games_at[position] = max(games_at.get(position, 0), count)
    return games_at


def listed_positions(row: SourceRow) -> list[str]:
    """Return the positions in the row, the main one first."""
    return list(listed_games(row, 1))


def split_positions(typed: str) -> list[str]:
    """Return the names in a cell such as `2B/SS`, in capitals. SP1 to SP6 are all SP."""
    return re.findall(r"[^\s,;/|-]+", re.sub(r"(?<=P)\d", "", typed.upper()))


def _parse_games(row: SourceRow, text: str, games: int) -> dict[str, int]:
    names = re.findall(r"\w+", text)
    if all(name in _NAMES for name in names):
        return {
            position: max(games // (len(_NAMES[name]) * 4**index), 1)
            for index, name in enumerate(names)
            for position in _NAMES[name]
        }
    if not _CODED.fullmatch(text):
        raise row.error(f"Pos is {text[:40]!r}. Use positions such as C, SS, OF or 2B-SS.")
    often, _, seldom = text.partition("/")
    regular = [_CODES[code] for code in often if code in _CODES]
    games_at = {_CODES[code]: 1 for code in seldom if code in _CODES}
    return {
        position: max(games // 4**index, min(_REGULAR_GAMES, games))
        for index, position in enumerate(regular)
    } | games_at
