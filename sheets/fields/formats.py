"""Cell formats: how one or more cells hold one or more fields. Each both reads and writes."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Protocol

from sheets.fields import players, teams
from sheets.fields.field import TEXT, Field
from sheets.fields.kinds import ColumnSamples
from sheets.fields.meanings import OR, Meaning, Meanings, RowContext
from sheets.fields.money import MoneyKind
from sheets.fields.patterns import PLACEHOLDER, TextPattern
from sheets.fields.words import is_blank, tidy
from sheets.grid import Value

Values = Mapping[Field, Value]  # each in its field's own form

_MISSING_PART = "-"
_PART_SIGNS = re.compile(r"[\d(/|\[]")
# Likeliest to be in a cell with no other part.
_ALONE = (players.SALARY, players.POTENTIALS[1], players.POTENTIAL)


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
    """One cell that holds several fields, such as `{years}/${salary}M`. It may leave some out."""

    def __init__(self, text: str, meanings: Meanings) -> None:
        """Raise ValueError unless each placeholder names a meaning, and each a different field."""
        pieces = PLACEHOLDER.split(text)
        names = pieces[1::2]
        self._parts = [meaning for name in names if (meaning := meanings.named(name))]
        self.fields = tuple(part.field for part in self._parts)
        if not names or len(set(self.fields)) < len(names):
            raise ValueError(text)
        self.needs_season = any(part.conversion.needs_season for part in self._parts)
        self._pattern = TextPattern(pieces[::2])
        self._is_bare = len(names) == 1 and not any(pieces[::2])
        self._split = lru_cache(maxsize=2048, typed=True)(self._divide)

    def read(self, cells: Sequence[Value], row: RowContext) -> Values:
        texts = self._split(cells[0])
        for part, text in texts.items():
            if part.field is players.YEARS:
                row = row._replace(years=years_in(part.conversion.decode(text, row)))
        return {part.field: part.conversion.decode(text, row) for part, text in texts.items()}

    def write(
        self, values: Values, cells: Sequence[Value], row: RowContext, samples: ColumnSamples
    ) -> Sequence[Value]:
        split_samples = [self._split(each) for each in samples if self.count_fitting(each)]
        facts = {
            part: part.conversion.encode(
                values[part.field], row, [each.get(part) for each in split_samples]
            )
            for part in self._parts
            if not is_blank(values[part.field])
        }
        if not facts:
            return [None]
        if len(facts) == 1 and self._split(alone := next(iter(facts.values()))) == facts:
            return [alone]
        texts = {part: _as_text(fact) for part, fact in facts.items()}
        short = self._pattern.join({self._parts.index(p): text for p, text in texts.items()})
        marks_gaps = any(is_blank(text) for each in split_samples for text in each.values())
        if not marks_gaps and self._split(short) == texts:
            return [short]
        full = (texts.get(part, _MISSING_PART) for part in self._parts)
        return [self._pattern.join(dict(enumerate(full)))]

    def count_fitting(self, value: Value) -> int:
        """Return how many parts a cell has, or 0 unless all of them can be read."""
        texts = {part: text for part, text in self._split(value).items() if not is_blank(text)}
        return len(texts) if all(_fits(part, text) for part, text in texts.items()) else 0

    def _divide(self, value: Value) -> dict[Meaning, Value]:
        """Return a cell's parts: as they can be read or, failing that, as they were meant."""
        if is_blank(value):
            return {}
        if self._is_bare:
            return {self._parts[0]: value}
        text, pattern = tidy(value), self._pattern
        readable = pattern.split(text, [partial(_fits, part) for part in self._parts])
        alone = [p for p in self._parts if p.field in _ALONE and p.fits(value)]
        if len(readable or ()) < 2 and alone:
            return {alone[0]: value}  # such as a free agent's price
        found = (
            readable
            or pattern.split_untested(text)
            or pattern.split(text, [partial(_may_be_own_word, part) for part in self._parts])
        )
        if found:
            return {self._parts[place]: part or None for place, part in found.items()}
        return {next((part for part in self._parts if part.fits(value)), self._parts[0]): value}


@lru_cache(maxsize=256)
def parse_template(text: str, meanings: Meanings) -> Template:
    """Return the format for a template, or for the name of one meaning."""
    return Template(text if "{" in text else f"{{{text}}}", meanings)


def _fits(part: Meaning, text: Value) -> bool:
    if part.field.kind is TEXT:  # which would otherwise swallow the parts after it
        return not _PART_SIGNS.search(tidy(text))
    return is_blank(text) or part.could_be(text)


def _may_be_own_word(part: Meaning, text: str) -> bool:
    return _fits(part, text) or (part.field.kind.distinctive and not _PART_SIGNS.search(text))


class Alternatives:
    """One cell that hitters, pitchers and prospects fill differently: `Hitting or Grade`.

    It is read in each way that fits, since a player takes only the fields of his own kind.
    """

    def __init__(self, choices: Sequence[Template]) -> None:
        self._choices = choices
        self.fields = tuple(dict.fromkeys(field for each in choices for field in each.fields))
        self.needs_season = any(each.needs_season for each in choices)

    def read(self, cells: Sequence[Value], row: RowContext) -> Values:
        counts = {each: each.count_fitting(cells[0]) for each in self._choices}
        fitting = sorted(filter(counts.get, counts), key=counts.__getitem__)
        if not fitting:  # a slip, or a word of the commissioner's own
            fitting = sorted(counts, key=lambda each: len(each.read(cells, row)))
        return {field: value for each in fitting for field, value in each.read(cells, row).items()}

    def write(
        self, values: Values, cells: Sequence[Value], row: RowContext, samples: ColumnSamples
    ) -> Sequence[Value]:
        shown = self.read(cells, row)
        changed = {f for f, v in values.items() if f.kind.read(v) != f.kind.read(shown.get(f))}
        filled = {field for field, value in values.items() if not is_blank(value)}

        def suitability(choice: Template) -> tuple[int, ...]:
            return tuple(len(set(choice.fields) & s) for s in (changed & filled, changed, filled))

        return max(self._choices, key=suitability).write(values, cells, row, samples)


def _as_text(value: Value) -> str:
    return f"{value:g}" if isinstance(value, float) and value < 1000 else str(value)


def shared_format(text: str, meanings: Meanings) -> CellFormat:
    """Return the format for a column's template, or for several meanings joined by `or`."""
    choices = [parse_template(each, meanings) for each in text.split(OR)]
    return Alternatives(choices) if len(choices) > 1 else choices[0]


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
