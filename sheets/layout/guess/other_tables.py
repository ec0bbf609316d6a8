"""Propose what each column of a table of teams means."""

from collections.abc import Sequence
from functools import partial

from sheets.fields import meanings, teams
from sheets.fields.patterns import LINE_BREAK
from sheets.fields.player_kinds import POSITIONS
from sheets.fields.shapes import has_letters, is_person_name, share
from sheets.fields.words import is_blank, match_key, mentions, tidy, tidy_lines
from sheets.grid import Value
from sheets.layout.guess.evidence import GuessContext
from sheets.layout.guess.labels import are_ballparks, guess_team_fact, meaning_by_values
from sheets.layout.headers import Header
from sheets.layout.inline_labels import TRAILING, find_gm_qualities, split_trailing
from sheets.layout.map import MEANINGS, UNDECIDED, YOURS, ColumnEntry, Subject, TableEntry
from sheets.layout.titles import PIPELINE
from sheets.layout.vocabulary import CITY, NICKNAME, built_in_words, further_meaning

MAX_ROWS = 300


def propose_team_table(
    header: Header, rows: range, earlier: TableEntry | None, context: GuessContext
) -> TableEntry:
    """Return the entry for a table that has a row for each team."""
    drop_new_words(header, "teams", context)
    named = [row for row in rows[:MAX_ROWS] if isinstance(header.value(row, teams.NAME), str)]
    values = {at: [header.index.value(row, at) for row in named] for at in header.span}
    known = {
        at: meaning_by_values(of, values[at]).name
        for of, at in header.columns.items()
        if of in MEANINGS["teams"]
    }
    if not context.format_1:
        known |= _city_and_nickname(header, values) | _trailing_facts(header, values)
    named_in = MEANINGS["teams"].mentioned_in
    entry = build_entry("teams", header, known, values, earlier)
    entry.is_read = not context.format_1 or _was_found_in_format_1(header)
    for column, at in zip(entry.columns, header.span, strict=True):
        if _lists_players(column.heading, values[at]):
            continue
        if column.meaning == YOURS and not _was_decided(column, earlier) and not context.format_1:
            taken = {each.field for name in known.values() for each in named_in(name)}
            column.meaning, doubt = guess_team_fact(column.heading, values[at], taken, context)
            is_known = further_meaning("teams", column.heading)  # a City beside the whole name
            entry.doubts += [doubt] if doubt and column.heading and not is_known else []
            column.meaning = column.meaning or (YOURS if is_known else UNDECIDED)
    return entry


def _lists_players(heading: str, values: Sequence[Value]) -> bool:
    """Whether a column is part of a depth chart, and so holds no fact of the teams."""
    is_place = POSITIONS.fits(heading) or mentions(heading, PIPELINE)
    return is_place and share(values, is_person_name) > 0.5


def _was_found_in_format_1(header: Header) -> bool:
    heading = header.heading_at(header.columns[teams.NAME])
    is_headed = teams.COLUMNS.may_mean(heading, teams.NAME)
    return is_headed or match_key(heading) in ("name", "nickname") or teams.WINS in header.columns


def _trailing_facts(header: Header, values: dict[int, list[Value]]) -> dict[int, str]:
    """Return a pattern for each column such as `Alder Wharf (neutral)`, or of a GM's ways."""
    found = {}
    fields = {at: field for field, at in header.columns.items()}
    for at, cells in values.items():
        texts = [tidy_lines(value) for value in cells if has_letters(value)]
        field = fields.get(at) or (teams.BALLPARK if are_ballparks(texts) else None)
        split = partial(split_trailing, field) if field in TRAILING else find_gm_qualities
        facts, after = max(map(split, texts), key=lambda each: len(each.facts), default=((), ""))
        if len(facts) > 1 and not any(
            fields.get(at) is not f.field and f.field in header.columns for f in facts
        ):
            parts = (
                f"{each.before}{meanings.OF_TEAMS.of(each.field).placeholder}" for each in facts
            )
            found[at] = ("".join(parts) + after).replace("\n", LINE_BREAK)
    return found


def _city_and_nickname(header: Header, values: dict[int, list[Value]]) -> dict[int, str]:
    """Return the two columns that make the teams' names, unless one already has them whole."""
    city, name = header.columns.get(CITY), header.columns[teams.NAME]
    if not city or city == name:
        return {}
    pairs = zip(values[city], values[name], strict=True)
    if any(
        match_key(tidy(whole)).startswith(match_key(tidy(part))) for part, whole in pairs if part
    ):
        return {}
    nickname = header.columns.get(NICKNAME) or next(
        (
            h.column
            for h in header.headings
            if further_meaning("teams", h.text) is meanings.NICKNAME
        ),
        name,
    )
    short_name = {name: MEANINGS["teams"].of(teams.ALIAS).name}
    return short_name | {city: meanings.CITY.name, nickname: meanings.NICKNAME.name}


def drop_new_words(header: Header, subject: Subject, context: GuessContext) -> None:
    """For a league from format 1, forget the headings that it did not know."""
    for field, at in list(header.columns.items()) if context.format_1 else ():
        heading = header.heading_at(at)
        is_new = further_meaning(subject, heading) and not built_in_words(subject).meanings(heading)
        if is_new and field is not teams.NAME:
            del header.columns[field]


def _was_decided(column: ColumnEntry, earlier: TableEntry | None) -> str:
    key = match_key(column.heading)
    same = [old for old in earlier.columns if match_key(old.heading) == key] if earlier else []
    return same[0].meaning if key and len(same) == 1 else UNDECIDED


def build_entry(
    subject: Subject,
    header: Header,
    known: dict[int, str],
    values: dict[int, list[Value]],
    earlier: TableEntry | None,
) -> TableEntry:
    columns = []
    for at in header.span:
        filled: Sequence[Value] = [value for value in values[at] if not is_blank(value)]
        column = ColumnEntry(header.heading_at(at), example=tidy(next(iter(filled), None)))
        column.meaning = _was_decided(column, earlier) or known.get(
            at, YOURS if filled else UNDECIDED
        )
        columns.append(column)
    return TableEntry(subject, columns)
