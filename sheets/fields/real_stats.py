"""An imported player's real season, in one cell of Commish Players."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeVar

from engine.model.grades import Grade, HrControl
from engine.model.positions import FREE_MOVES
from engine.model.real_stats import GradesOnImport, RealBatting, RealPitching, RealStats
from sheets.fields.kinds import PackedKind

LineT = TypeVar("LineT", RealBatting, RealPitching)

_UNKNOWN = "?"
_CACHED_CELLS = 4096  # they never change, and each step reads them all
_LONGEST_COUNT = 5  # digits


def _parse_count(word: str) -> int:
    if not word.isdecimal() or len(word) > _LONGEST_COUNT:
        raise ValueError(word)
    return int(word)


def _parse_line(kind: type[LineT], words: list[str]) -> LineT:
    """Parse counts in the order of their fields. Only one that may be None may be unknown."""
    counts: list[Any] = [
        None if word == _UNKNOWN and default is None else _parse_count(word)
        for word, default in zip(words, kind(), strict=True)
    ]
    return kind(*counts)


def _parse_positions(words: list[str]) -> tuple[tuple[str, int], ...]:
    if not set(words[::2]) <= FREE_MOVES.keys():
        raise ValueError(words)
    return tuple(zip(words[::2], map(_parse_count, words[1::2]), strict=True))


@lru_cache(_CACHED_CELLS)
def _parse(text: str) -> RealStats:
    parts = {label: words for label, *words in map(str.split, text.split(";"))}
    if not parts.keys() <= {"in", "bat", "pitch", "at", "graded"}:
        raise ValueError(text)
    hitting, power, defense, grade, control, fielding = map(_parse_count, parts.get("graded", ()))
    return RealStats(
        " ".join(parts.get("in", ())),
        _parse_line(RealBatting, parts["bat"]) if "bat" in parts else None,
        _parse_line(RealPitching, parts["pitch"]) if "pitch" in parts else None,
        _parse_positions(parts.get("at", [])),
        GradesOnImport(
            Grade(hitting), Grade(power), Grade(defense), Grade(grade), HrControl(control)
        ),
        Grade(fielding),
    )


def _words(values: Iterable[object]) -> str:
    return " ".join(_UNKNOWN if value is None else str(value) for value in values)


@lru_cache(_CACHED_CELLS)
def _to_text(real: RealStats) -> str:
    parts = {
        "in": real.league,
        "bat": _words(real.batting or ()),
        "pitch": _words(real.pitching or ()),
        "at": _words(part for games in real.positions for part in games),
        "graded": _words(map(int, (*real.grades, real.fielding))),
    }
    return "; ".join(f"{label} {words}" for label, words in parts.items() if words)


REAL_STATS = PackedKind(
    _parse,
    _to_text,
    "in 1975 AL; bat 137 543 465 109 16 2 12 70 1 51 0 1 1 6 45 60; at DH 127; graded 3 3 4 1 3 4",
)
