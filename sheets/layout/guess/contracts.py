"""Work out how a table gives contracts and ages: as they are, by year, in total or by formula."""

from math import gcd
from statistics import StatisticsError, correlation, median
from typing import cast

from sheets.fields import meanings, players
from sheets.fields.field import Field
from sheets.fields.formats import years_in
from sheets.fields.meanings import OF_PLAYERS, SHORT_YEAR, Meaning, RowContext, season_in, year_in
from sheets.fields.money import plain_number
from sheets.fields.shapes import share
from sheets.fields.words import YEAR_PATTERN, any_of, is_blank, mentions, slug, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import quote
from sheets.layout.guess.evidence import Column, Evidence
from sheets.layout.guess.ratings import MIN_SAMPLE
from sheets.layout.vocabulary import further_meaning

PAYROLL_QUESTION = "payroll"
EACH_YEAR, WHOLE_CONTRACT = "each year", "whole contract"
AS_TOTAL = {
    OF_PLAYERS.of(players.SALARY): meanings.TOTAL,
    meanings.THOUSANDS: meanings.TOTAL_THOUSANDS,
}

_IN_THOUSANDS = range(250, 100_000)
_MAX_SALARY = 250  # millions, even for a whole contract
_MAX_YEARS = 10
_MANY_CONTRACTS = 40
_WHOLE = any_of("total|tot|value|worth|guaranteed")


def money_meaning(column: Column) -> Meaning | None:
    """Return a column's meaning as a yearly salary, if it holds sums of that size."""
    numbers = [n for value in column.filled if (n := plain_number(value)) is not None]
    if 2 * len(numbers) > len(column.filled) and int(median(numbers)) in _IN_THOUSANDS:
        return meanings.THOUSANDS
    sums = [cast(float, each) for each in column.read(players.SALARY) if each is not None]
    fits = share(column.values, players.SALARY.kind.fits) >= 0.5 and median(sums) <= _MAX_SALARY
    return OF_PLAYERS.of(players.SALARY) if fits else None


def end_meaning(column: Column, season: int | None) -> Meaning | None:
    """Return a column's meaning as the year in which contracts end, if it holds such years."""
    by_heading = further_meaning("players", column.heading)
    meaning = by_heading if by_heading is meanings.FREE_AGENT_YEAR else meanings.LAST_YEAR
    if season is None:
        return meaning if by_heading is meaning or column.mostly(_is_year) else None
    if by_heading is not meaning and not column.mostly(_is_year):
        return None  # two bare digits are a year only under a heading that says so
    years = [meaning.conversion.decode(value, RowContext(season)) for value in column.filled]
    return meaning if share(years, lambda y: y in range(1, _MAX_YEARS + 1)) >= 0.8 else None


def _is_year(value: Value) -> bool:
    return bool(year_in(value)) or (tidy(value).startswith(("'", "’")) and len(tidy(value)) == 3)


def is_about_years(column: Column) -> bool:
    """Whether what a column means may depend on which season it is."""
    meaning = further_meaning("players", column.heading)
    is_headed_so = season_in(column.heading, None) or (meaning and meaning.conversion.needs_season)
    return bool(is_headed_so) or column.mostly(_is_year)


def guess_seasons(evidence: Evidence) -> None:
    """Take columns that are headed by years as each season's salary."""
    columns = [c for c in evidence.columns if not c.is_settled and _is_headed_by_season(c)]
    season = evidence.context.season
    years = [season_in(column.heading, season) or 0 for column in columns]
    if len(set(years)) < 2 or (season and season not in years):
        return
    salary = evidence.holding(players.SALARY)
    is_of_prospects = not any(evidence.graded_rows() or [True]) and all(
        column.mostly(players.POTENTIAL.kind.fits) for column in columns if column.filled
    )
    if (salary and salary not in columns) or is_of_prospects:
        return
    current = columns[years.index(season or min(years))]
    if not current.filled or (unit := money_meaning(current)):
        in_thousands = current.filled and unit is meanings.THOUSANDS
        for column in columns:
            column.meaning = meanings.SEASON_THOUSANDS if in_thousands else meanings.SEASON_SALARY
            column.is_settled = True


def _is_headed_by_season(column: Column) -> bool:
    rest = SHORT_YEAR.sub("", YEAR_PATTERN.sub("", column.heading)).strip()
    is_salary = players.COLUMNS.may_mean(rest, players.SALARY)
    return rest != column.heading and (is_salary or not any(map(str.isalpha, rest.strip("()$MK"))))


def has_years(evidence: Evidence) -> bool:
    """Whether some column gives the length of contracts."""
    by_season = any(column.meaning in meanings.BY_SEASON for column in evidence.columns)
    return by_season or evidence.holding(players.YEARS) is not None


def guess_contracts(evidence: Evidence) -> None:
    """Take the one unread column that behaves as a salary does, and then as years do."""
    if not evidence.holding(players.SALARY):
        found = [c for c in evidence.unread if money_meaning(c) and _is_like_salary(c, evidence)]
        if len(found) == 1:
            found[0].meaning = money_meaning(found[0])
    if not has_years(evidence):
        season = evidence.context.season
        ends = {c: m for c in evidence.unread if (m := end_meaning(c, season))}
        lengths = [column for column in evidence.unread if _is_like_years(column, evidence)]
        salary = evidence.holding(players.SALARY)
        lengths = [c for c in lengths if salary and c.offset == salary.offset] or lengths
        if len(lengths) == 1 and not ends:
            evidence.assign(lengths[0], players.YEARS)
        elif len(ends) == 1 and not lengths:
            _take_end(evidence, *ends.popitem())


def prefer_last_year(evidence: Evidence) -> None:
    """Take a contract's last year over its length, if that counts seasons already played."""
    length, season = evidence.holding(players.YEARS), evidence.context.season
    if (
        not (length and season)
        or length.is_settled
        or length.meaning is not OF_PLAYERS.of(players.YEARS)
    ):
        return
    for column in evidence.unread:
        meaning = further_meaning("players", column.heading)
        if meaning is meanings.LAST_YEAR and not column.is_formula and end_meaning(column, season):
            left = [meaning.conversion.decode(each, RowContext(season)) for each in column.values]
            if list(map(years_in, left)) != _years(evidence):
                length.meaning, length.is_settled, column.meaning = None, True, meaning
                return


def guess_ledger(evidence: Evidence) -> None:
    """In a table of contracts alone, take the one typed column of last years, and of sums."""
    typed, season = [c for c in evidence.unread if not c.is_formula], evidence.context.season
    ends = {c: m for c in typed if (m := end_meaning(c, season)) and len(set(c.filled)) > 1}
    if len(ends) == 1 and not has_years(evidence):
        evidence.assign(*ends.popitem())
    if not has_years(evidence):
        return
    sums = [c for c in typed if not c.meaning and money_meaning(c)]
    if len(sums) == 1 and not evidence.holding(players.SALARY):
        sums[0].meaning = money_meaning(sums[0])
        guess_total(evidence)


def _take_end(evidence: Evidence, column: Column, meaning: Meaning) -> None:
    """Take a year as a contract's last, if some end this season. Otherwise it may be the next."""
    season = evidence.context.season
    years = [meanings.LAST_YEAR.conversion.decode(v, RowContext(season)) for v in column.filled]
    is_unclear = season and meaning is meanings.LAST_YEAR and 20 * years.count(1) < len(years)
    heading = evidence.whole(column).heading
    question = f"year-{slug(heading)}"
    is_answered = question in evidence.context.answers  # for another table with this heading
    if is_answered or (is_unclear and (not column.is_part or evidence.size >= _MANY_CONTRACTS)):
        options = {each.name: each for each in (meanings.LAST_YEAR, meanings.FREE_AGENT_YEAR)}
        message = f"Which year of a contract does {quote(heading)} give?"
        answer = evidence.choose(question, heading, message, [*options])
        column.meaning = options.get(answer or "")
    else:
        column.meaning = meaning


def _is_like_salary(column: Column, evidence: Evidence) -> bool:
    """Whether its cells say that they are money, or better players have more."""
    if column.mostly(lambda value: isinstance(value, str) and set(value) & set("$€£Mm")):
        return True
    sums = [plain_number(value) for value in column.values]
    is_not_a_count = any(each and (each % 1 or each >= _IN_THOUSANDS.start) for each in sums)
    is_no_year = not column.mostly(year_in) or all(each % 50 == 0 for each in sums if each)
    is_no_rate = all(round(each * 100) % 5 == 0 for each in sums if each)
    return (
        is_not_a_count
        and is_no_year
        and is_no_rate
        and _correlation(sums, _ability(evidence)) > 0.2
    )


def _ability(evidence: Evidence) -> list[float | None]:
    rated = (players.GRADE, players.HITTING, players.POWER, players.DEFENSE)
    grades = [column.read(field) for field in rated if (column := evidence.holding(field))]
    rows = ([cast(int, g) for g in row if g is not None] for row in zip(*grades, strict=True))
    return [sum(row) / len(row) if row else None for row in rows] or [None] * evidence.size


def _is_like_years(column: Column, evidence: Evidence) -> bool:
    """Whether it holds small numbers that, unlike years of service, do not rise with age."""
    years = cast(list[float | None], column.read(players.YEARS))
    known = [each for each in years if each is not None]
    if (
        len(known) < len(column.filled)
        or not known
        or not 0 <= min(known) <= max(known) <= _MAX_YEARS
    ):
        return False
    beside_salary = (salary := evidence.holding(players.SALARY)) and salary.offset == column.offset
    if beside_salary:
        return True
    ages = evidence.holding(players.AGE)
    by_age = _correlation(years, cast(list[float | None], ages.read(players.AGE))) if ages else 0
    is_skewed = median(known) <= 4 and len(set(known)) > 2  # as a batting order is not
    is_next_to_salary = bool(salary and abs(salary.offset - column.offset) == 1)
    return len(known) >= 2 * MIN_SAMPLE and is_skewed and by_age < 0.3 and is_next_to_salary


def _correlation(xs: list[float | None], ys: list[float | None]) -> float:
    pairs = [(x, y) for x, y in zip(xs, ys, strict=True) if x is not None and y is not None]
    try:
        return correlation(*zip(*pairs, strict=True)) if len(pairs) >= MIN_SAMPLE else 0
    except StatisticsError:  # one of them never varies
        return 0


def guess_total(evidence: Evidence) -> None:
    """Decide whether the salaries are for a year or for the whole contract, or else ask."""
    salary, years = evidence.holding(players.SALARY), _years(evidence)
    if not salary or salary.meaning not in AS_TOTAL or salary.is_settled or not any(years):
        return
    whole = evidence.whole(salary)
    verdict = _divides_evenly(salary, years)
    if verdict is None and mentions(whole.heading, _WHOLE):
        message = f"Does {quote(whole.heading)} give each year's salary, or the whole contract?"
        options = [EACH_YEAR, WHOLE_CONTRACT]
        answer = evidence.choose(PAYROLL_QUESTION, whole.heading, message, options)
        verdict = answer == WHOLE_CONTRACT
    if verdict:
        salary.meaning = AS_TOTAL[salary.meaning]


def _years(evidence: Evidence) -> list[int]:
    column, row = evidence.holding(players.YEARS), RowContext(evidence.context.season)
    if not (column and column.meaning):
        return []
    return [years_in(column.meaning.conversion.decode(value, row)) for value in column.values]


def _divides_evenly(salary: Column, years: list[int]) -> bool | None:
    """Whether each sum is its years times a round salary. None if too few contracts are long."""
    assert salary.meaning
    decoded = (salary.meaning.conversion.decode(value, RowContext(None)) for value in salary.values)
    sums = [
        (round(players.SALARY.kind.read(value) * 1000), length)
        for value, length in zip(decoded, years, strict=True)
        if players.SALARY.kind.fits(value)
    ]
    step = gcd(*(amount for amount, _ in sums))
    long = [(amount, length) for amount, length in sums if length > 1 and amount]
    uneven = sum(amount % (step * length) > 0 for amount, length in long)
    if uneven > len(long) / 10:
        return False if step >= 100 else None  # odd sums would never divide, whatever they are
    return True if len(long) >= MIN_SAMPLE else None


def follow_formulas(evidence: Evidence) -> None:
    """Where Age or Salary is a formula, read and write the typed column that it is made from."""
    row = RowContext(evidence.context.season)
    inputs: dict[Field, tuple[Meaning, ...]] = {
        players.AGE: (meanings.BIRTH_YEAR,),
        players.YEARS: (meanings.LAST_YEAR, meanings.FREE_AGENT_YEAR),
        players.SALARY: (meanings.TOTAL, meanings.TOTAL_THOUSANDS),
    }
    for field, candidates in inputs.items():
        result = evidence.holding(field)
        if not result or not result.is_formula or result.is_settled:
            continue
        years = _years(evidence) or [0] * evidence.size
        for column in (each for each in evidence.unread if not each.is_formula):
            for meaning in candidates:
                rows = zip(column.values, years, strict=True)
                derived = [meaning.conversion.decode(v, row._replace(years=n)) for v, n in rows]
                if result.meaning and _is_result_of(result, column, meaning, derived):
                    column.meaning, column.is_settled = meaning, True
                    result.meaning, result.is_settled = None, True


def _is_result_of(result: Column, source: Column, meaning: Meaning, derived: list[Value]) -> bool:
    """Whether a formula gave these values or, if it is not calculated, the heading says so."""
    if not result.filled:
        return further_meaning("players", source.heading) is meaning and bool(source.filled)
    read = meaning.field.kind.read
    pairs = [(a, b) for a, b in zip(result.values, derived, strict=True) if not is_blank(a)]
    return sum(read(a) == read(b) for a, b in pairs) >= 0.9 * len(pairs)
