"""Find what a cell's words may say of a team, whatever the layout: a name, a park or a sum."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sheets.fields import teams
from sheets.fields.field import Field
from sheets.fields.shapes import has_age, is_person_name
from sheets.fields.words import any_of, from_capitals, mentions, split_words
from sheets.grid import Value
from sheets.layout.inline_labels import PARK_WORDS

_CAPITALIZED = r"(?:[A-Z]\.|St\.|[JS]r\.|[A-ZÀ-Þ][\w'’-]*)"
_PROPER_NAME = re.compile(rf"{_CAPITALIZED}(?:(?: (?:de|del|la|of|van|von))* ?{_CAPITALIZED})*")
_SUM = re.compile(r"\$?\d[\d,.]*(?<![,.])(?: ?(?:mm?|mil|million)\b)?", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[\n|·;]|(?<=\w{3})\. | [-–—] |  +")
_LONGEST_VALUE = 3  # words
_BUDGETS = range(20, 1000)  # in millions
# The words that say what a name or a sum is. The first that fits counts.
_LABELS = {
    teams.GM_NAME: any_of("gm|gen(eral)? (manager|mgr)|front office"),
    teams.MANAGER: any_of("manage[rd]|mgr|skip(per(ed)?)?|dugout"),
    teams.BUDGET: any_of("budget|cap|spend(ing)?|limit"),
    teams.BALLPARK: any_of("(ball)?park|stadium|home (games|field|grounds?)|plays? at"),
    teams.DIVISION: any_of("div(ision)?"),
}
_OF_A_PERSON = any_of("human|owner|real|former|fired|ex|last|previous|year|assistant|room|space")
_NOT_A_NAME = any_of("manager|mgr|gm|skipper|division|league|budget")


class Clue(NamedTuple):
    """A part of a cell that could be one of a team's facts."""

    field: Field
    text: str
    label: str  # the words that introduce it
    is_sure: bool  # it could be no other fact


def field_in_label(label: str) -> Field | None:
    """Return the fact that some word of a label names, as `In-game GM` does."""
    named = (field for field, words in _LABELS.items() if mentions(label, words))
    return None if mentions(label, _OF_A_PERSON) else next(named, None)


def names_in(text: str) -> list[str]:
    """Return what could be people's names, anywhere in a text."""
    return [each for each in _PROPER_NAME.findall(text) if is_person_name(each)]


def find_clues(text: str, label: str) -> Iterator[Clue]:
    """Yield the clues in a cell's text. `label` is whatever stands beside or over the cell."""
    for number, clause in enumerate(_CLAUSE_END.split(text)):
        for field in teams.KNOWN_BY_VALUE:
            yield from (Clue(field, each, "", True) for each in _choices(field, clause))
        for pattern, interpret in ((_PROPER_NAME, _of_name), (_SUM, _of_sum)):
            for found in pattern.finditer(clause):
                before = re.split("[,(]", clause[: found.start()])[-1]
                if pattern is _PROPER_NAME and has_age(clause[found.start() :]):
                    continue  # he is a player
                after = re.split("[,.]", clause[found.end() :])[0]
                own = next(filter(field_in_label, (before, after)), before)
                yield from interpret(found[0], own if split_words(own) or number else label)


def _choices(field: Field, clause: str) -> Iterator[str]:
    """Yield the longest run of words that is one of a field's values, and nothing else's."""
    words = re.sub("[,/:]", " ", clause).split()
    for length in range(_LONGEST_VALUE, 0, -1):
        for start in range(len(words) - length + 1):
            run = " ".join(words[start : start + length])
            for text in (run.strip("(."), run.strip("().")):
                is_long = length > 1 and str(field.kind.read(text)).lower() != "neutral"
                if teams.is_distinctive_value(field, text) or (is_long and field.kind.fits(text)):
                    yield text
                    return


def _of_name(name: str, label: str) -> Iterator[Clue]:
    words = name.split()
    if len(words) > 1 and mentions(words[-1], _LABELS[teams.DIVISION]):
        yield Clue(teams.DIVISION, from_capitals(" ".join(words[:-1])), label, True)
    for length in (2, 1):  # a label may run into the name, as in `Manager Clem Birchall`
        if len(words) > length + 1 and mentions(words[length - 1], _NOT_A_NAME):
            label, name = " ".join(words[:length]), " ".join(words[length:])
            break
    named = field_in_label(label)
    if mentions(name, _NOT_A_NAME) or any(f.kind.fits(name) for f in teams.KNOWN_BY_VALUE):
        return
    if " " in name and (named is teams.BALLPARK or mentions(name, PARK_WORDS)):
        yield Clue(teams.BALLPARK, name, "", True)
    elif named is teams.DIVISION or name.isalpha():
        yield Clue(teams.DIVISION, from_capitals(name), label, named is teams.DIVISION)
    elif is_person_name(name) and not mentions(label, _OF_A_PERSON):
        people = [each for each in (teams.MANAGER, teams.GM_NAME) if named in (None, each)]
        yield from (Clue(each, name, label, each is named) for each in people)


def _of_sum(text: str, label: str) -> Iterator[Clue]:
    is_named = field_in_label(label) is teams.BUDGET
    is_bare_money = not (text.isdecimal() or split_words(label))
    if could_be_budget(text) and (is_named or is_bare_money):
        yield Clue(teams.BUDGET, text, label, is_named)


def could_be_budget(value: Value) -> bool:
    """Return whether a value is a sum of about the size that a team may spend."""
    money = teams.BUDGET.kind
    return money.fits(value) and int(money.read(value)) in _BUDGETS
