"""The words by which tables and boxes are found: those that Commish ships, and a book's own."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from config.data import load_shipped_toml
from sheets.fields import games, meanings, players, teams
from sheets.fields.field import Field, FieldIndex
from sheets.fields.meanings import Meaning
from sheets.fields.words import heading_keys, match_key, tidy
from sheets.grid import Value
from sheets.layout.map import MEANINGS, Subject

# Finds a table of players that has no Age heading, without counting as a second one.
BORN = Field("born", "Born")
CITY = Field("city", "City")
NICKNAME = Field("nickname", "Nickname")

_PART_END = re.compile(r"(/| ?#?\d$)")
_STAND_INS = {meanings.BIRTH_YEAR: BORN, meanings.CITY: CITY, meanings.NICKNAME: NICKNAME}
_BUILT_IN: dict[Subject, FieldIndex] = {
    "players": players.COLUMNS,
    "teams": teams.COLUMNS,
    "games": games.COLUMNS,
}


@cache
def _further_words(subject: Subject) -> dict[str, Meaning]:
    words: dict[str, Meaning] = {}
    for name, spellings in load_shipped_toml("headings.toml")[subject].items():
        meaning = MEANINGS[subject].named(name)
        assert meaning, name
        words |= dict.fromkeys(map(match_key, spellings.split(",")), meaning)
    return words


def further_meaning(subject: Subject, heading: str) -> Meaning | None:
    """Return what config/headings.toml makes of a heading."""
    words = _further_words(subject)
    return next((words[key] for key in heading_keys(heading) if key in words), None)


def finding_field(meaning: Meaning) -> Field:
    """Return the field that a heading with this meaning counts as while tables are being found."""
    return _STAND_INS.get(meaning, meaning.field)


def built_in_words(subject: Subject) -> FieldIndex:
    """Return only the spellings that the fields themselves declare, as format 1 knew them."""
    return _BUILT_IN[subject]


@cache
def _shipped(subject: Subject, built_in: FieldIndex) -> FieldIndex:
    allowed = {*built_in, *_STAND_INS.values()}
    found = {key: finding_field(meaning) for key, meaning in _further_words(subject).items()}
    return built_in.extended({key: field for key, field in found.items() if field in allowed})


def heading_words(subject: Subject, own: Mapping[str, Field]) -> FieldIndex:
    """Return the shipped headings for a kind of table, and `own` where they have no meaning."""
    return _shipped(subject, _BUILT_IN[subject]).extended(own)


def label_words(own: Mapping[str, Field]) -> FieldIndex:
    """Return the shipped labels, with `own` in place of any that they share."""
    return _shipped("teams", teams.BOXES).extended(own, replace=True)


@cache
def _value_words(name: str) -> list[dict[str, str]]:
    languages = load_shipped_toml("headings.toml")["values"].values()
    return [
        {
            _value_key(word): value
            for value, words in each[name].items()
            for word in words.split(",")
        }
        for each in languages
        if name in each
    ]


@lru_cache(maxsize=1024)
def _value_key(word: Value) -> str:
    text = tidy(word).replace("*", "•")
    return match_key(text) + ("•" if "•" in text else "")


def translate_values(meaning: Meaning, values: Iterable[Value]) -> dict[Value, str]:
    """Return the handbook's word for each unreadable value that the best-fitting language has."""
    unknown: set[Value] = {
        v for v in values if isinstance(v, str) and not meaning.field.kind.fits(v)
    }
    tables = _value_words(meaning.name) if unknown else []
    found = (
        {v: word for v in unknown if meaning.field.kind.fits(word := _translate(v, words))}
        for words in tables
    )
    return max(found, key=len, default={})


def _translate(value: Value, words: Mapping[str, str]) -> str:
    """Return a value in the handbook's words, whole or in parts, as in `Partant 3` or `2B/AC`."""
    parts = (words.get(_value_key(part), part) for part in _PART_END.split(tidy(value)))
    return words.get(_value_key(value)) or "".join(parts)
