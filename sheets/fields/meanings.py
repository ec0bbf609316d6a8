"""What a column or a label can mean: a field, and how its cells differ from the field's own form.

A Thru column and a Yrs column both give a contract's years, but only one holds them as they are.
Each meaning's `name` is stored in the Commish Layout tab.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sheets.fields import deadball, games, players, teams
from sheets.fields.field import Field
from sheets.fields.kinds import ColumnSamples
from sheets.fields.money import MoneyKind, plain_number
from sheets.fields.patterns import PLACEHOLDER
from sheets.fields.words import is_blank, latest_year, match_key, tidy
from sheets.grid import Value

_YEAR = re.compile(r"(?:thr(?:u|ough) )?(\d{4}|['’]?\d\d)", re.IGNORECASE)
SHORT_YEAR = re.compile(r"['’](\d\d)\b")
_MONEY = MoneyKind()

OR = " or "  # joins the meanings of a column that hitters, pitchers or prospects share


class RowContext(NamedTuple):
    """What a conversion may need besides the cell itself."""

    season: int | None  # the year whose ages and contracts the league holds
    years: int = 0  # left on the contract in this row


class Conversion:
    """Turns a cell's value into the field's own form, and back. This base class changes nothing.

    A value that cannot be converted is passed on as it is, for its field to read or refuse.
    """

    needs_season = False

    def decode(self, value: Value, row: RowContext) -> Value:
        return value

    def encode(self, value: Value, row: RowContext, samples: ColumnSamples) -> Value:
        return value


def year_in(value: Value) -> int | None:
    """Return the year in a cell that holds a date, or a year of four digits."""
    if isinstance(value, date):
        return value.year
    found = _YEAR.fullmatch(tidy(value))
    return int(found[1]) if found and len(found[1]) == 4 else None


def season_in(heading: str, season: int | None) -> int | None:
    """Return the year that a heading names, in full or as `'28`."""
    if short := SHORT_YEAR.search(heading):
        return _full_year(int(short[1]), season or 2000)
    return latest_year(heading)


def _full_year(year: int, season: int) -> int:
    return year if year > 99 else season + (year - season + 50) % 100 - 50


class _BirthYear(Conversion):
    """A year or date of birth, for an age."""

    needs_season = True

    def decode(self, value: Value, row: RowContext) -> Value:
        born = year_in(value)
        return row.season - born if born and row.season else value

    def encode(self, value: Value, row: RowContext, samples: ColumnSamples) -> Value:
        if not (isinstance(value, int) and row.season):
            return value
        as_dates = any(isinstance(each, date) for each in samples)
        return date(row.season - value, 1, 1) if as_dates else row.season - value


class _ContractEnd(Conversion):
    """The year in which a contract ends, for its years left."""

    needs_season = True

    def __init__(self, *, inclusive: bool) -> None:
        self._last_year_counts = int(inclusive)

    def decode(self, value: Value, row: RowContext) -> Value:
        if not (row.season and (found := _YEAR.fullmatch(tidy(value)))):
            return value
        year = _full_year(int(found[1].lstrip("'’")), row.season)
        years = year - row.season + self._last_year_counts
        return years if years >= 0 else value

    def encode(self, value: Value, row: RowContext, samples: ColumnSamples) -> Value:
        if not (isinstance(value, int) and row.season):
            return value
        year = row.season + value - self._last_year_counts
        for sample in samples:
            if found := _YEAR.fullmatch(text := tidy(sample)):
                digits = len(found[1].lstrip("'’"))
                written = text[:-digits] + str(year)[-digits:]
                return written if isinstance(sample, str) else int(written)
        return year


class _Money(Conversion):
    """A sum in thousands, or for a whole contract, or both."""

    def __init__(self, *, thousands: bool = False, whole_contract: bool = False) -> None:
        self._thousands, self.whole_contract = thousands, whole_contract

    def decode(self, value: Value, row: RowContext) -> Value:
        if self._thousands and (number := plain_number(value)) is not None:
            millions = number / 1000
        elif _MONEY.fits(value):
            millions = _MONEY.read(value)
        else:
            return value
        return round(millions / self._seasons(row), 6)

    def encode(self, value: Value, row: RowContext, samples: ColumnSamples) -> Value:
        if not _MONEY.fits(value):
            return value
        millions = round(_MONEY.read(value) * self._seasons(row), 4)
        return round(millions * 1000) if self._thousands else _MONEY.write(millions, samples)

    def _seasons(self, row: RowContext) -> int:
        return max(row.years, 1) if self.whole_contract else 1


AS_IT_IS = Conversion()


@dataclass(frozen=True, slots=True, eq=False)
class Meaning:
    """One thing that a column, a label or a part of a cell may hold."""

    name: str
    field: Field
    conversion: Conversion = AS_IT_IS

    @property
    def placeholder(self) -> str:
        """How a template refers to it, such as `{last year}`."""
        return f"{{{self.name.lower()}}}"

    def fits(self, value: Value, season: int | None = None) -> bool:
        """Whether a cell is filled in, and can be read with this meaning."""
        if self.conversion.needs_season and not (is_blank(value) or _YEAR.fullmatch(tidy(value))):
            return isinstance(value, date) and self.field is players.AGE
        return self.field.kind.fits(self.conversion.decode(value, RowContext(season)))

    def could_be(self, value: Value) -> bool:
        """Whether a cell might have this meaning in some season or other."""
        is_year = bool(year_in(value) or _YEAR.fullmatch(tidy(value)))
        return is_year if self.conversion.needs_season else self.fits(value)


class Meanings:
    """The meanings that one kind of table allows, by name and by field."""

    def __init__(self, fields: Iterable[Field], others: Sequence[Meaning] = ()) -> None:
        self._plain = {field: Meaning(_NAMES.get(field, field.title), field) for field in fields}
        self.all = (*self._plain.values(), *others)
        self._by_name = {match_key(each.name): each for each in self.all}

    def __contains__(self, field: object) -> bool:
        return field in self._plain

    def of(self, field: Field) -> Meaning:
        """Return the meaning of a column that holds this field in its own form."""
        return self._plain[field]

    def mentioned_in(self, text: str) -> list[Meaning]:
        """Return the meanings in a column's entry: one, those of a template, or a shared two."""
        names = (name for each in text.split(OR) for name in PLACEHOLDER.findall(each) or [each])
        return [meaning for name in names if (meaning := self.named(name))]

    def named(self, name: str) -> Meaning | None:
        return self._by_name.get(match_key(name))


# Where a field's title would be unclear in a drop-down.
_NAMES = {
    players.SLOT: "Position",
    players.INJURED: "Injury",
    players.DURATION: "Injury length",
    teams.MANAGER: "Manager",
    teams.WINS: "Wins",
    teams.LOSSES: "Losses",
    teams.PLAYED: "Games played",
    teams.RUNS_FOR: "Runs scored",
    teams.ALIAS: "Short name",
    teams.NOT_TEAMS: "Sign of another subject",
}

BIRTH_YEAR = Meaning("Year of birth", players.AGE, _BirthYear())
LAST_YEAR = Meaning("Last year", players.YEARS, _ContractEnd(inclusive=True))
FREE_AGENT_YEAR = Meaning("Year of free agency", players.YEARS, _ContractEnd(inclusive=False))
THOUSANDS = Meaning("Salary in thousands", players.SALARY, _Money(thousands=True))
TOTAL = Meaning("Whole contract", players.SALARY, _Money(whole_contract=True))
TOTAL_THOUSANDS = Meaning(
    "Whole contract in thousands", players.SALARY, _Money(thousands=True, whole_contract=True)
)
# The columns that have one of these are read together, each for the year in its heading.
SEASON_SALARY = Meaning("Salary that season", players.SALARY, _Money())
SEASON_THOUSANDS = Meaning("Thousands that season", players.SALARY, _Money(thousands=True))
BY_SEASON = (SEASON_SALARY, SEASON_THOUSANDS)

# These two are read together, as the team's name.
CITY = Meaning("City", teams.NAME)
NICKNAME = Meaning("Nickname", teams.NAME)
IN_THOUSANDS = {
    teams.BUDGET: Meaning("Budget in thousands", teams.BUDGET, _Money(thousands=True)),
    teams.PAYROLL: Meaning("Payroll in thousands", teams.PAYROLL, _Money(thousands=True)),
}

OF_PLAYERS = Meanings(
    players.COLUMNS,
    (BIRTH_YEAR, LAST_YEAR, FREE_AGENT_YEAR, THOUSANDS, TOTAL, TOTAL_THOUSANDS, *BY_SEASON),
)
OF_TEAMS = Meanings(
    dict.fromkeys((*teams.BOXES, *teams.COLUMNS)), (CITY, NICKNAME, *IN_THOUSANDS.values())
)
OF_GAMES = Meanings((*games.COLUMNS, games.SCORE))
OF_CARDS = Meanings(deadball.COLUMNS)
