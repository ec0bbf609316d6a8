"""Find the columns of players that no heading gave, by how their values behave."""

from collections import Counter
from collections.abc import Callable
from statistics import mean
from typing import cast

from engine.model.positions import RELIEVERS
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.player_kinds import GROUPS, POSITIONS
from sheets.fields.shapes import (
    has_grades,
    has_letters,
    is_age,
    is_person_name,
    share,
    starts_with_name,
)
from sheets.fields.tokens import is_known_value, tokenize
from sheets.fields.words import any_of, mentions, split_words, tidy
from sheets.grid import Value
from sheets.layout.guess import contracts, ratings
from sheets.layout.guess.evidence import Column, Evidence
from sheets.layout.tables import RATINGS
from sheets.layout.titles import FREE

_PITCHING_FIGURES = any_of("w|l|sv|era|whip|k|so|bb|g|gs")
# Headings that are plainly not a rating or a contract, so that nobody is asked about them.
UNRELATED = any_of(
    f"{_PITCHING_FIGURES.pattern}|no|num|number|jersey|order|bo|rank|rk|notes?|comments?|remarks?|ip|ab|r|h|hr|"
    "rbi|sb|avg|obp|slg|ops|war|exp|id|pts|ovr|overall|b|t|bats|throws|hand|ht|wt|height|weight|"
    "from|to|spot|slot"
)
_FORMER = any_of("from|former|previous|prev|last|old|ex|drafted|acquired")


def take_names_and_positions(evidence: Evidence) -> None:
    """Find these two by their values, even in columns with no heading."""
    free = [column for column in evidence.columns if not (column.meaning or column.is_settled)]
    slots = [c for c in free if share(c.values, lambda v: POSITIONS.fits(v) and v != "C") > 0.5]
    current = evidence.holding(players.SLOT)
    if current and not current.is_settled:
        numbers = is_numbering(current)
        rivals = [c for c in slots if numbers or players.COLUMNS.may_mean(c.heading, players.SLOT)]
        slots, current.meaning = [*([] if numbers else [current]), *rivals], None
    if slots and not evidence.holding(players.SLOT):
        evidence.assign(max(slots, key=lambda column: len(set(column.filled))), players.SLOT)
    names = [c for c in free if not c.meaning and _holds_names(c)]
    if names and not evidence.holding(players.NAME):
        evidence.assign(names[0], players.NAME)


def is_numbering(column: Column) -> bool:
    """Whether a column numbers the players, as in a batting order or a rotation."""
    return share(column.values, lambda value: tidy(value).isdecimal()) > 0.7


def _holds_names(column: Column) -> bool:
    is_varied = 4 * len(set(column.filled)) > len(column.filled)  # old copies repeat them
    is_mostly_names = share(column.values, is_person_name) > 0.5
    return is_varied and is_mostly_names and not holds_more_than_names(column)


def holds_more_than_names(column: Column) -> bool:
    """Whether names have other facts beside them, even if only some, as hitters' archetypes are."""

    def has_more(value: Value) -> bool:
        has_parts = len(tokenize(value).words) > 1
        return has_parts and starts_with_name(value) and not is_person_name(value)

    return share(column.values, has_more) > 1 / 8


def take_by_values(evidence: Evidence) -> None:
    """Find the fields that no heading gave, where only one column behaves as they do."""
    _take_hints(evidence)
    _take_only(evidence, players.ARCHETYPE)
    _take_only(evidence, players.HR_CONTROL)
    if evidence.context.format_1:
        return
    _take_only(evidence, players.AGE, _holds_ages)
    _take_only(evidence, players.GROUP, _holds_lists)
    _take_only(evidence, players.TEAM, lambda column: _holds_teams(column, evidence))
    ratings.guess_grades(evidence)
    _take_hints(evidence)  # again, since the grades may show that these are pitchers
    ratings.guess_stamina(evidence)
    if any(map(evidence.holding, RATINGS)):
        contracts.guess_contracts(evidence)
    contracts.prefer_last_year(evidence)
    contracts.follow_formulas(evidence)
    contracts.guess_total(evidence)


def _take_only(
    evidence: Evidence, field: Field, test: Callable[[Column], bool] | None = None
) -> None:
    """Take the one unread column that passes a test, or whose values fit the field."""
    if not evidence.holding(field):
        found = [c for c in evidence.unread if (test(c) if test else c.mostly(field.kind.fits))]
        if len(found) == 1:
            evidence.assign(found[0], field)


def _holds_lists(column: Column) -> bool:
    is_varied = column.mostly(GROUPS.fits) and len(set(column.filled)) > 1
    return is_varied and not has_notes_on_free_agents(column)


def has_notes_on_free_agents(column: Column) -> bool:
    """Whether some cells say more than that a player is one, as `FA - SS` does."""
    return any(mentions(tidy(v), FREE) and not GROUPS.fits(v) for v in column.filled)


def _holds_ages(column: Column) -> bool:
    """Whether it holds an age for everyone. Shirt numbers and potentials stray outside them."""
    ages = [cast(int, age) for age in column.read(players.AGE) if age is not None]
    is_complete = len(ages) >= 0.9 * len(column.values) > 0
    return (
        is_complete
        and (column.is_part or not mentions(column.heading, UNRELATED))
        and all(map(is_age, ages))
        and 18 <= mean(ages) <= 36
    )


def _holds_teams(column: Column, evidence: Evidence) -> bool:
    """Whether it divides one long list into groups that each have one shortstop or closer."""
    if column.is_part and column.mostly(players.SALARY.kind.fits):
        return False
    names = set(column.filled)
    is_headed_so = any(
        players.COLUMNS.may_mean(word, players.TEAM) for word in split_words(column.heading)
    )
    is_full = len(column.filled) >= 0.7 * evidence.size
    is_known = names & set(evidence.team_names) or (
        is_full and evidence.context.notes.lists_all(names)
    )
    if 1 < len(names) <= len(column.filled) / 2 and (is_headed_so or is_known):
        is_other = is_known_value(tidy(column.filled[0])) or not column.mostly(has_letters)
        return len(names) > 2 and not (is_other or mentions(column.heading, _FORMER))
    rows = list(zip(column.values, evidence.positions(), strict=True))
    holders = Counter(row for row in rows if row[0] and row[1] in ("SS", "CL", "SP1"))
    groups = {value for value, _ in holders}
    pools = {value for (value, _), count in holders.items() if count > 1}
    is_text = column.mostly(lambda value: has_letters(value) and not has_grades(value))
    is_grouped = len(column.filled) >= 5 * len(set(column.filled))
    is_one_each = len(groups) > 3 and len(pools | (set(column.filled) - groups)) <= 1
    return not column.is_part and is_text and is_grouped and is_one_each


def _take_hints(evidence: Evidence) -> None:
    """Take a pitcher's column whose heading only hints at the field, if its cells fit."""
    if not (evidence.holding(players.GRADE) or any(evidence.pitcher_rows())):
        return
    for field, hint in players.HINTS.items():
        hinted = [column for column in evidence.unread if mentions(column.heading, hint)]
        if len(hinted) != 1 or evidence.holding(field):
            continue
        if field is players.STAMINA:
            # Beside wins and ERA, IP may as well be innings pitched.
            if any(mentions(column.heading, _PITCHING_FIGURES) for column in evidence.unread):
                continue
            only_relievers = all(each in ("RP", *RELIEVERS) for each in evidence.positions())
            if only_relievers and not hinted[0].filled:
                evidence.assign(hinted[0], field)
        if hinted[0].mostly(field.kind.fits) or not evidence.size:
            evidence.assign(hinted[0], field)
