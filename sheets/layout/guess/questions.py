"""Ask about the columns of players that headings and values have not settled."""

from collections.abc import Collection, Mapping
from functools import partial
from itertools import islice, product

from sheets.fields import meanings, players
from sheets.fields.field import TEXT, Field
from sheets.fields.meanings import OF_PLAYERS, Meaning
from sheets.fields.shapes import share
from sheets.fields.words import is_blank, latest_year, match_key, mentions, slug, split_words, tidy
from sheets.layout.diagnostics import quote
from sheets.layout.guess import contracts, ratings
from sheets.layout.guess.by_headings import verified
from sheets.layout.guess.by_values import UNRELATED, has_notes_on_free_agents, is_numbering
from sheets.layout.guess.evidence import Column, Evidence
from sheets.layout.guess.ratings import NO_COLUMN
from sheets.layout.guess.splitting import SplitColumn
from sheets.layout.map import UNDECIDED, YOURS, Doubt, check_meaning
from sheets.layout.titles import FREE, position_in_title

_MAX_OWN_WORDS = 8
_MAX_TEMPLATES = 8
_UNUSUAL_PARTS = (*meanings.BY_SEASON, meanings.THOUSANDS, meanings.TOTAL_THOUSANDS)
_HANDS = {"L", "R", "S", "B", "LHP", "RHP"}
STRAYS = 2  # players of the other kind, who are mistakes in their rows and not a missing column


def take_doubtful_headings(evidence: Evidence) -> None:
    """Settle the columns whose values contradict their headings, where nothing else has the field.

    A few odd values are slips or the commissioner's own words. Any more are one question.
    """
    for column in evidence.unread:
        field = column.suggested
        is_given = field is players.YEARS and contracts.has_years(evidence)
        is_given |= field is players.SLOT and is_numbering(column)
        if not field or is_given or evidence.holding(field) or _is_in_doubt(column, evidence):
            continue
        odd = {value for value in column.filled if not field.kind.fits(value)}
        if len(odd) <= (len(field.kind.options) + _MAX_OWN_WORDS if field.kind.options else STRAYS):
            evidence.assign(column, field)
        else:
            _ask_meaning(evidence, column, field, _single_meanings(column))


def _ask_meaning(evidence: Evidence, column: Column, field: Field, options: list[str]) -> None:
    question, example = f"meaning-{slug(column.heading)}", column.filled[0]
    try:
        text = check_meaning(evidence.context.answers.get(question, ""), OF_PLAYERS)
    except ValueError:
        text = UNDECIDED
    if text:
        evidence.settle(column, text)
        return
    message = (
        f"{quote(column.heading)} holds values such as {quote(example)}, which cannot be read as "
        f"{field.title}. What are they? For several facts in a cell, answer with a pattern such as "
        "{years}/{salary}."
    )
    evidence.doubts.append(Doubt(question, message, [*options, YOURS], column.heading))


def _single_meanings(column: Column) -> list[str]:
    fitting = (each for each in OF_PLAYERS.all if each.could_be(column.filled[0]))
    return [each.name for each in fitting if each.field.kind is not TEXT]


def _templates(split: SplitColumn, missing: Collection[Field], season: int | None) -> list[str]:
    """Return the ways in which a cell's parts could hold fields that are missing."""

    def fitting(part: Column) -> list[Meaning]:
        wanted = (m for m in OF_PLAYERS.all if m.field in missing and m not in _UNUSUAL_PARTS)
        return [m for m in wanted if share(part.values, partial(m.fits, season=season)) >= 0.8]

    ways = product(*([part.meaning] if part.meaning else fitting(part) for part in split.parts))
    distinct = (way for way in ways if len({each.field for each in way}) == len(way))
    return [split.template_for(way) for way in islice(distinct, _MAX_TEMPLATES)]


def _is_in_doubt(column: Column, evidence: Evidence) -> bool:
    return any(doubt.heading == column.heading for doubt in evidence.doubts)


def _expected(evidence: Evidence) -> dict[Field, bool]:
    """Return the fields that these players could have, and whether each is needed."""
    graded = evidence.graded_rows() if evidence.has_prospects else [True] * evidence.size
    rows = zip(evidence.pitcher_rows(), evidence.positions(), graded, strict=True)
    kinds = [pitches for pitches, position, signed in rows if signed and position]
    takes_pitchers = bool(evidence.holding(players.GRADE))
    takes_hitters = evidence.count_held(players.BATTING) > 1
    expected = {players.AGE: True} if evidence.size else {}
    if kinds.count(True) > STRAYS * takes_hitters or (any(graded) and takes_pitchers):
        expected |= {players.GRADE: True}
        expected |= dict.fromkeys((players.HR_CONTROL, players.STAMINA, players.CEILING), False)
    if kinds.count(False) > STRAYS * takes_pitchers or (any(graded) and takes_hitters):
        expected |= dict.fromkeys((players.SLOT, *players.BATTING[:3]), True)
        expected |= {players.CLUTCH: False, players.ARCHETYPE: False}
        if position_in_title(evidence.title):
            del expected[players.SLOT]
    if any(graded):
        lacks_years = not (contracts.has_years(evidence) or mentions(evidence.title, FREE))
        return expected | {players.SALARY: False} | ({players.YEARS: False} if lacks_years else {})
    return expected | {players.SLOT: True, players.ARCHETYPE: False} if evidence.size else expected


def ask_for_missing(evidence: Evidence, half_read: Mapping[int, SplitColumn]) -> None:
    """Ask about each field that is missing, if an unread column could hold it or a part of it."""
    if evidence.doubts:
        return  # its answer may settle the rest
    expected = _expected(evidence)
    for column in (each for each in evidence.unread if each.heading and each.offset in half_read):
        missing = [field for field in expected if not evidence.holding(field)]
        split = half_read[column.offset]
        found = {part.meaning.field for part in split.parts if part.meaning}
        held = (f for f in missing if f in found or _might_hold(column, f, evidence))
        options = _templates(split, missing, evidence.context.season)
        if options and (field := next(held, None)):
            _ask_meaning(evidence, column, field, options)
    for field, needed in expected.items() if not evidence.doubts else ():
        if not evidence.holding(field):
            _ask_which_column(evidence, field, needed=needed)
    if not evidence.context.format_1 and not evidence.doubts:
        contracts.guess_total(evidence)


def _ask_which_column(evidence: Evidence, field: Field, *, needed: bool) -> None:
    likely = {
        c.heading: c for c in evidence.unread if c.heading and _might_hold(c, field, evidence)
    }
    if not likely:
        return
    first = next(iter(likely))
    is_short_heading = field.kind.distinctive and split_words(field.heading)[0] == match_key(first)
    answer: str | None = first
    if len(likely) > 1 or not is_short_heading or evidence.context.format_1:
        answer = _format_1_answer(evidence, field, likely) or evidence.choose(
            f"column-{slug(field.title)}-{slug(first)}",
            first,
            f"No column here is headed {field.title}. Which one holds it?",
            [*likely, *([] if needed else [NO_COLUMN])],
        )
    if column := likely.get(answer or ""):
        column.meaning = verified(column, OF_PLAYERS.of(field), evidence) or OF_PLAYERS.of(field)


def _format_1_answer(evidence: Evidence, field: Field, headings: Collection[str]) -> str | None:
    """Return the heading that a format-1 league chose, where a year's had its group's words too."""
    context, start = evidence.context, f"column-{slug(field.title)}-"
    chosen = [answer for asked, answer in context.answers.items() if asked.startswith(start)]
    years = [heading for heading in headings if latest_year(heading)] if context.format_1 else []
    if years and NO_COLUMN in chosen:
        return NO_COLUMN
    return next((year for year in years for answer in chosen if answer.endswith(f" {year}")), None)


def _might_hold(column: Column, field: Field, evidence: Evidence) -> bool:
    if (
        field is players.HR_CONTROL
        and _has_remarks_on(column, field)
        and not evidence.context.format_1
    ):
        return True
    is_hinted = field in players.HINTS and mentions(column.heading, players.HINTS[field])
    is_unrelated = "#" in column.heading or mentions(column.heading, UNRELATED)
    if is_unrelated and not (
        is_hinted or (field.kind.distinctive and column.mostly(field.kind.fits))
    ):
        return False
    if column.mostly(players.FINDERS[0].kind.fits) and not column.mostly(field.kind.fits):
        return False
    is_filled_enough = field.kind.distinctive or 3 * len(column.filled) >= evidence.size
    if is_filled_enough and column.mostly(field.kind.fits):
        return True
    if evidence.context.format_1 or not is_filled_enough:
        return False
    if field in (players.YEARS, players.SALARY):
        return (
            column.mostly(lambda value: any(map(str.isdigit, tidy(value))))
            and not column.is_formula
        )
    return field.kind.distinctive and _holds_own_words(column, field, evidence)


def _has_remarks_on(column: Column, field: Field) -> bool:
    """Whether many cells have one of the field's values among other words."""
    words = (word for value in column.filled for word in tidy(value).replace(";", " ").split())
    return sum(len(word) > 3 and field.kind.fits(word) for word in words) >= ratings.MIN_SAMPLE


def _holds_own_words(column: Column, field: Field, evidence: Evidence) -> bool:
    """Whether it repeats a few words, for just those players who have the field."""
    words = set(column.filled)
    limit = len(field.kind.options) + 2 if field is players.SLOT else _MAX_OWN_WORDS
    is_words = all(isinstance(word, str) and not word.isdigit() for word in words)
    is_few = 1 < len(words) <= min(limit, len(column.filled) // 2) and not words <= _HANDS
    is_filled = [not is_blank(value) for value in column.values]
    rows = list(zip(is_filled, evidence.pitcher_rows(), strict=True))
    if field is players.ARCHETYPE:
        is_theirs = all(filled != pitches for filled, pitches in rows)
    else:
        is_theirs = all(is_filled) if field is players.SLOT else all(p for f, p in rows if f)
    return is_words and is_few and is_theirs and not has_notes_on_free_agents(column)
