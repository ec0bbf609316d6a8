"""Cell formats: how one or more cells hold one or more fields. Each both reads and writes."""

import re
from collections.abc import Mapping, Sequence
from typing import Protocol

from sheets.fields import players, teams
from sheets.fields.field import Field
from sheets.fields.kinds import ColumnSamples
from sheets.fields.meanings import Meaning, Meanings, RowContext
from sheets.fields.money import MoneyKind
from sheets.fields.words import is_blank, tidy
from sheets.grid import Value

Values = Mapping[Field, Value]  # each in its field's own form

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_MISSING_PART = "-"
_ALONE = (players.SALARY, players.POTENTIALS[1])  # likeliest to be in a cell with no other part


class CellFormat(Protocol):
    """Converts between some cells of a row and the values of `fields`."""

    @property
    def fields(self) -> Sequence[Field]: ...

    @property
    def needs_season(self) -> bool:
        """Whether the same cells mean something else next year."""

    def read(self, cells: Sequence[Value], row: RowContext) -> Values: ...

    def write(
        self, values: Values, cells: Sequence[Value], row: RowContext, samples: ColumnSamples
    ) -> Sequence[Value]:
        """Return what the cells must hold, given what they hold now and what other rows do."""


def years_in(value: Value) -> int:
    """Return the years in a Years value, or 0 if it has none."""
    years = players.YEARS.kind.read(value)
    return years if isinstance(years, int) else 0


class SingleCell:
    """One cell that holds one field."""

    def __init__(self, meaning: Meaning) -> None:
        self.fields = (meaning.field,)
        self.needs_season = meaning.conversion.needs_season
        self._conversion = meaning.conversion

    def read(self, cells: Sequence[Value], row: RowContext) -> Values:
        return {self.fields[0]: self._conversion.decode(cells[0], row)}

    def write(
        self, values: Values, cells: Sequence[Value], row: RowContext, samples: ColumnSamples
    ) -> Sequence[Value]:
        return [self._conversion.encode(values[self.fields[0]], row, samples)]


class Template:
    """One cell that holds several fields, such as `{years}/${salary}M`."""

    def __init__(self, text: str, meanings: Meanings) -> None:
        """Raise ValueError unless each placeholder names a meaning, and each a different field."""
        pieces = _PLACEHOLDER.split(text)
        self._literals, names = pieces[::2], pieces[1::2]
        self._parts = [meaning for name in names if (meaning := meanings.named(name))]
        self.fields = tuple(part.field for part in self._parts)
        if not names or len(set(self.fields)) < len(names):
            raise ValueError(text)
        self.needs_season = any(part.conversion.needs_season for part in self._parts)
        self._pattern = re.compile("(.*?)".join(map(_loosely, self._literals)), re.IGNORECASE)

    def read(self, cells: Sequence[Value], row: RowContext) -> Values:
        texts = self._split(cells[0])
        for part, text in texts.items():
            if part.field is players.YEARS:
                row = row._replace(years=years_in(part.conversion.decode(text, row)))
        return {part.field: part.conversion.decode(text, row) for part, text in texts.items()}

    def write(
        self, values: Values, cells: Sequence[Value], row: RowContext, samples: ColumnSamples
    ) -> Sequence[Value]:
        split_samples = [self._split(each) for each in samples]
        texts = {
            part: part.conversion.encode(
                values[part.field], row, [each.get(part) for each in split_samples]
            )
            for part in self._parts
            if not is_blank(values[part.field])
        }
        if not texts:
            return [None]
        if len(texts) == 1 and self._split(alone := next(iter(texts.values()))) == texts:
            return [alone]
        shown = [_as_text(texts.get(part, _MISSING_PART)) for part in self._parts]
        return ["".join(map(str.__add__, self._literals, [*shown, ""]))]

    def _split(self, value: Value) -> dict[Meaning, Value]:
        """Return a cell's parts. A cell with only one, such as a free agent's price, is allowed."""
        if is_blank(value):
            return {}
        if found := self._pattern.fullmatch(tidy(value)):
            return {p: t.strip() or None for p, t in zip(self._parts, found.groups(), strict=True)}
        by_likelihood = sorted(self._parts, key=lambda part: part.field not in _ALONE)
        return {next((p for p in by_likelihood if p.fits(value)), self._parts[0]): value}


def _loosely(literal: str) -> str:
    """Return a pattern for a template's fixed text that forgives spaces, and `yr` for `yrs`."""
    if literal.isspace():
        return r"\s+"
    pieces = re.findall(r"[^\W\d_]+|\S", literal)
    patterns = (
        f"{re.escape(p.removesuffix('s'))}s?" if len(p) > 1 else re.escape(p) for p in pieces
    )
    return r"\s*" + r"\s*".join(patterns) + r"\s*" if pieces else ""


def _as_text(value: Value) -> str:
    return f"{value:g}" if isinstance(value, float) and value < 1000 else str(value)


class SeasonSalaries:
    """A column of salaries for each season. The contract runs for as long as they do."""

    needs_season = True

    def __init__(self, meaning: Meaning, seasons: Sequence[int], *, gives_years: bool) -> None:
        self.fields = (players.SALARY, players.YEARS) if gives_years else (players.SALARY,)
        self.seasons = seasons
        self._meaning = meaning

    def read(self, cells: Sequence[Value], row: RowContext) -> Values:
        paid = dict(zip(self.seasons, cells, strict=True))
        if row.season not in paid:
            return {}
        years = 0
        while self._meaning.fits(paid.get(row.season + years)):
            years += 1
        # Once a contract has run out, he is still on last season's pay until he signs or leaves.
        ended = not years and self._meaning.fits(paid.get(row.season - 1))
        salary = self._meaning.conversion.decode(paid[row.season - ended], row)
        return {players.SALARY: salary, players.YEARS: years if years or ended else None}

    def write(
        self, values: Values, cells: Sequence[Value], row: RowContext, samples: ColumnSamples
    ) -> Sequence[Value]:
        assert row.season
        paid, conversion = dict(zip(self.seasons, cells, strict=True)), self._meaning.conversion
        salary = conversion.encode(values[players.SALARY], row, samples)
        if is_blank(salary):
            return [None] * len(cells)
        if self._is_running_on(paid, salary, row):
            return cells
        first = row.season - (values.get(players.YEARS) == 0)
        end = max(row.season + row.years, first + 1)
        marker = next((s for s in samples if isinstance(s, str) and not MoneyKind().fits(s)), None)
        return [
            old if year < first else salary if year < end else marker if year == end else None
            for year, old in paid.items()
        ]

    def _is_running_on(self, paid: Mapping[int, Value], salary: Value, row: RowContext) -> bool:
        """Whether only the year has turned, so that a raise typed for the new one must stand."""
        assert row.season
        shown = self.read(list(paid.values()), row)
        return paid.get(row.season - 1) == salary and shown.get(players.YEARS) == row.years


class CityAndNickname:
    """A team's name in two cells."""

    fields = (teams.NAME,)
    needs_season = False

    def read(self, cells: Sequence[Value], row: RowContext) -> Values:
        return {teams.NAME: tidy(" ".join(map(tidy, cells))) or None}

    def write(
        self, values: Values, cells: Sequence[Value], row: RowContext, samples: ColumnSamples
    ) -> Sequence[Value]:
        name, (city, nickname) = tidy(values[teams.NAME]), map(tidy, cells)
        if city and name.startswith(f"{city} "):
            return [city, name.removeprefix(f"{city} ")]
        if nickname and name.endswith(f" {nickname}"):
            return [name.removesuffix(f" {nickname}"), nickname]
        city, _, nickname = name.rpartition(" ")
        return [city or None, nickname or None]
