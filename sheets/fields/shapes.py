"""Recognize kinds of value by their shape alone, in any language."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from sheets.fields import players
from sheets.fields.meanings import year_in
from sheets.fields.words import is_blank, tidy
from sheets.grid import Value

_LETTERS = r"[^\W\d_](?:[^\W\d_]|['’.-])*"
_PERSON = re.compile(rf"{_LETTERS},?(?: {_LETTERS},?){{1,4}}")
_GRADES_IN_A_CELL = re.compile(r"[A-F]\+?(?:\s*[-/|, (]\s*(?:[A-F]\+?|\d)\)?)+")
_AFTER_NAME = re.compile(r" ?[(/|\[]|, (?=\d|[A-Z1-3]{1,2}\b)| [-–—] ")
_PLAYING_AGES = range(16, 46)


@lru_cache(maxsize=4096, typed=True)
def is_person_name(value: Value) -> bool:
    """Whether a value is two to five words, the first and last of them capitalized."""
    if not (isinstance(value, str) and _PERSON.fullmatch(text := tidy(value))):
        return False
    words = text.split()
    kinds = (players.ARCHETYPES, players.POSITIONS, players.HR_CONTROLS, players.GROUPS)
    capitalized = words[-1][0].isupper() and any(word[0].isupper() for word in words[:-1])
    return capitalized and not has_grades(value) and not any(kind.fits(value) for kind in kinds)


def is_age(value: Value) -> bool:
    """Whether a value is an age at which people play, or a year in which they might be born."""
    return players.AGE.kind.read(value) in _PLAYING_AGES or 1800 < (year_in(value) or 0) < 2200


@lru_cache(maxsize=4096, typed=True)
def has_grades(value: Value) -> bool:
    """Whether a value is a grade, or starts with several."""
    return players.GRADES.fits(value) or bool(_GRADES_IN_A_CELL.match(tidy(value)))


def share(values: Sequence[Value], test: Callable[[Value], object]) -> float:
    """Return the share of the filled values that pass a test, or 0 if none is filled."""
    filled = [value for value in values if not is_blank(value)]
    return sum(bool(test(value)) for value in filled) / len(filled) if filled else 0


def has_letters(value: Value) -> bool:
    return isinstance(value, str) and any(map(str.isalpha, value))


@lru_cache(maxsize=4096, typed=True)
def starts_with_name(value: Value) -> bool:
    """Whether a value is a person's name, perhaps with more after it, as in `Abe Corliss (30)`."""
    return is_person_name(value) or is_person_name(_AFTER_NAME.split(tidy(value))[0])


def has_age(value: Value) -> bool:
    """Whether a value is an age, or a name with an age after it."""
    if not (isinstance(value, str) and starts_with_name(value)):
        return is_age(value)
    return any(map(is_age, re.findall(r"\b\d\d\b", value)))
