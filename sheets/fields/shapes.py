"""Recognize kinds of value by their shape alone, in any language."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import dropwhile

from sheets.fields import players
from sheets.fields.meanings import year_in
from sheets.fields.player_kinds import GRADES, GROUPS, POSITIONS
from sheets.fields.tokens import is_known_value, is_prose, tokenize
from sheets.fields.words import is_blank, tidy
from sheets.grid import Value

_LETTERS = r"[^\W\d_](?:[^\W\d_]|['’.-])*"
_PERSON = re.compile(rf"{_LETTERS},?(?: {_LETTERS},?){{1,4}}")
_NICKNAME = re.compile("[A-Z][a-z]+(?:s|men|ox)")
_TEAM_CODE = re.compile("[A-Z]{2,4}")
_PLAYING_AGES = range(16, 46)


@lru_cache(maxsize=4096, typed=True)
def is_person_name(value: Value) -> bool:
    """Whether a value is two to five words, the first and last of them capitalized."""
    if not (isinstance(value, str) and _PERSON.fullmatch(text := tidy(value))):
        return False
    words = text.split()
    capitalized = words[-1][0].isupper() and any(word[0].isupper() for word in words[:-1])
    is_value = is_known_value(text) or GROUPS.fits(text) or has_grades(text)
    ends = (words[0], words[-1])
    has_position = any(word.isupper() and POSITIONS.fits(word) and "." not in word for word in ends)
    return capitalized and not (is_value or has_position)


def is_nickname(value: Value) -> bool:
    """Whether a value is one capitalized word in the plural, as most teams' nicknames are."""
    return bool(_NICKNAME.fullmatch(tidy(value)))


def is_team_code(value: Value) -> bool:
    """Whether a value is a few capitals, such as PAO."""
    return bool(_TEAM_CODE.fullmatch(tidy(value)))


def is_age(value: Value) -> bool:
    """Whether a value is an age at which people play, or a year in which they might be born."""
    return players.AGE.kind.read(value) in _PLAYING_AGES or 1800 < (year_in(value) or 0) < 2200


@lru_cache(maxsize=4096, typed=True)
def has_grades(value: Value) -> bool:
    """Whether a value is a grade, or holds several, or holds one with its label or a stamina."""
    words = tokenize(value).words
    grades = [place for place, word in enumerate(words) if GRADES.fits(word)]
    if len(grades) != 1:
        return bool(grades) or GRADES.fits(value)
    before, after = words[: grades[0]], words[grades[0] + 1 :]
    if len(before) > 1 and is_age(before[-1]):  # after a name and an age, C may be a position
        return words[grades[0]] != "C" or not (after and players.POTENTIAL.kind.fits(after[-1]))
    if before:
        return any(field.kind is GRADES for _, field in players.COLUMNS.meanings(before[-1]))
    if not after:
        return True
    is_initial = bool(_PERSON.fullmatch(after[0]))  # as in `A. Joe Ott, 29`
    return not is_initial and any(word[0].isdigit() or is_known_value(word) for word in after[:2])


def share(values: Sequence[Value], test: Callable[[Value], object]) -> float:
    """Return the share of the filled values that pass a test, or 0 if none is filled."""
    filled = [value for value in values if not is_blank(value)]
    return sum(bool(test(value)) for value in filled) / len(filled) if filled else 0


def has_letters(value: Value) -> bool:
    return isinstance(value, str) and any(map(str.isalpha, value))


@lru_cache(maxsize=4096, typed=True)
def starts_with_name(value: Value) -> bool:
    """Whether a value is a person's name, perhaps among other facts: `2B Abe Corliss (30)`."""
    if not isinstance(value, str) or is_prose(value):
        return False
    words = dropwhile(lambda word: is_known_value(word) or word.isdecimal(), tokenize(value).words)
    first, *others = *words, ""
    is_wordy = sum(word.islower() for word in others) > 1 + len(others) / 2
    return is_person_name(value) or (is_person_name(first) and not is_wordy)


def has_age(value: Value) -> bool:
    """Whether a value is an age, or a name with an age after it."""
    return any(map(is_age, tokenize(value).words)) if starts_with_name(value) else is_age(value)


def has_potential(value: Value) -> bool:
    """Whether a value is a potential, or holds one and no sum of money."""
    words = tokenize(value).words
    numbers = [word for word in words if not has_letters(word)][starts_with_name(value) :]
    return bool(numbers) and all(map(players.POTENTIAL.kind.fits, numbers))


def is_whole_prospect(value: Value) -> bool:
    """Whether a value has a name, an age and a potential: `Gus Ott, SP, age 24, potential 45`."""
    return starts_with_name(value) and has_age(value) and has_potential(value)


def position_in(value: Value) -> str | None:
    """Return the position that a value is, or that stands beside the name in it."""
    words = tokenize(value).words[:3] if starts_with_name(value) else [value]
    return next((POSITIONS.read(w) for w in words if POSITIONS.fits(w)), None)
