"""Propose what a team's labels and columns mean, where the words alone do not settle it."""

from collections import Counter
from collections.abc import Sequence

from sheets.fields import meanings, teams
from sheets.fields.field import Field
from sheets.fields.kinds import UNREADABLE
from sheets.fields.meanings import OF_TEAMS, Meaning
from sheets.fields.money import plain_number
from sheets.fields.shapes import is_nickname, is_person_name, is_team_code, share
from sheets.fields.words import is_blank, mentions, slug, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import quote
from sheets.layout.guess.clues import could_be_budget, field_in_label
from sheets.layout.guess.evidence import GuessContext
from sheets.layout.inline_labels import PARK_WORDS
from sheets.layout.map import UNDECIDED, YOURS, Doubt

_THOUSANDS = range(10_000, 1_000_000)  # no team's money is this many millions, or dollars


def meaning_by_values(field: Field, values: Sequence[Value]) -> Meaning:
    """Return a field's meaning as its values have it: in thousands, or a park's quality."""
    if field is teams.BALLPARK and share(values, teams.BALLPARK_QUALITY.kind.fits) >= 0.8:
        return OF_TEAMS.of(teams.BALLPARK_QUALITY)
    in_thousands = share(values, lambda value: int(plain_number(value) or 0) in _THOUSANDS) > 0.5
    return (
        meanings.IN_THOUSANDS[field]
        if in_thousands and field in meanings.IN_THOUSANDS
        else OF_TEAMS.of(field)
    )


def guess_team_fact(
    text: str, values: Sequence[Value], taken: set[Field], context: GuessContext
) -> tuple[str, Doubt | None]:
    """Return the meaning of an unknown label or heading, given each team's value under it.

    A GM's ways are known by their words. Anything else that it could hold is a doubt.
    """
    for field in teams.KNOWN_BY_VALUE:
        is_telling = any(teams.is_distinctive_value(field, tidy(value)) for value in values)
        is_telling |= len({field.kind.read(value) for value in values} - {UNREADABLE}) > 2
        if field not in taken and is_telling and share(values, field.kind.fits) > 0.5:
            return OF_TEAMS.of(field).name, None
    is_codes = len(set(values)) == len(values) > 2 and all(map(is_team_code, values))
    if is_codes and teams.ALIAS not in taken:
        return OF_TEAMS.of(teams.ALIAS).name, None
    if teams.BALLPARK not in taken and are_ballparks(values):
        return OF_TEAMS.of(teams.BALLPARK).name, None
    fields = [field for field in _could_hold(values) if field not in taken]
    if fields == [teams.BUDGET] and _are_caps(values, context):
        return meaning_by_values(teams.BUDGET, values).name, None
    if (named := field_in_label(text)) in fields:
        return meaning_by_values(named, values).name, None
    options = [*(_option(field, values) for field in fields), YOURS]
    if teams.MANAGER in fields or teams.NAME in fields:
        fields, options = [*fields, fields[0]], [*options[:-1], meanings.CITY.name, YOURS]
    question = f"label-{slug(text)}"
    if chosen := context.chosen(question, options):
        return chosen, None
    if not fields:
        return YOURS, None
    message = f"What is {quote(text)}, such as {quote(values[0])}?"
    return UNDECIDED, Doubt(question, message, options, text, fields)


def are_ballparks(values: Sequence[Value]) -> bool:
    """Whether most values are named as ballparks are."""
    return share(values, lambda value: mentions(tidy(value), PARK_WORDS)) > 0.5


def _option(field: Field, values: Sequence[Value]) -> str:
    return (meanings.NICKNAME if field is teams.NAME else meaning_by_values(field, values)).name


def _sums(values: Sequence[Value]) -> list[Value]:
    """Return the filled values in millions, if they are in thousands."""
    filled = [value for value in values if not is_blank(value)]
    conversion = meaning_by_values(teams.BUDGET, filled).conversion
    return [conversion.decode(value, meanings.RowContext(None)) for value in filled]


def _are_caps(values: Sequence[Value], context: GuessContext) -> bool:
    """Whether each sum is one of the handbook's salary caps."""
    return set(map(teams.BUDGET.kind.read, _sums(values))) <= set(context.rules.money.caps.values())


def _could_hold(values: Sequence[Value]) -> list[Field]:
    filled = [value for value in values if not is_blank(value)]
    counts = Counter(filled)
    if len(counts) < 2:
        return []
    if all(map(could_be_budget, _sums(values))):
        return [teams.BUDGET]
    if not all(isinstance(value, str) for value in filled):
        return []
    if len(counts) >= 0.75 * len(filled) and share(filled, is_person_name) >= 0.7:
        return [teams.MANAGER, teams.GM_NAME, teams.BALLPARK]
    if len(counts) == len(values) and all(map(is_nickname, filled)):
        return [teams.NAME]
    is_even = len(filled) == len(values) and max(counts.values()) - min(counts.values()) <= 1
    return [teams.DIVISION] if is_even and min(counts.values()) > 1 else []
