"""Propose what each column of a table of players means: by its heading, by its values, or ask."""

from sheets.fields import players
from sheets.fields.meanings import OF_PLAYERS
from sheets.fields.player_kinds import ARCHETYPES, HR_CONTROLS, POSITIONS
from sheets.fields.shapes import has_grades, is_person_name
from sheets.fields.words import is_blank, match_key, mentions, tidy
from sheets.layout.guess import contracts, ratings
from sheets.layout.guess.by_headings import take_headings, take_part_heading
from sheets.layout.guess.by_values import (
    holds_more_than_names,
    take_by_values,
    take_names_and_positions,
)
from sheets.layout.guess.evidence import Column, Evidence
from sheets.layout.guess.questions import ask_for_missing, take_doubtful_headings
from sheets.layout.guess.splitting import SplitColumn, split_column
from sheets.layout.map import UNDECIDED, YOURS, ColumnEntry, TableEntry
from sheets.layout.tables import POTENTIALS, RATINGS
from sheets.layout.titles import PIPELINE
from sheets.layout.vocabulary import further_meaning

_NO_RATINGS = (OF_PLAYERS.of(players.SLOT), OF_PLAYERS.of(players.CEILING))


def propose_player_table(evidence: Evidence, earlier: TableEntry | None) -> TableEntry:
    """Return the entry for a table. What an `earlier` one decided for a heading still holds."""
    _take_decided(evidence, earlier)
    take_headings(evidence)
    splits = {} if evidence.context.format_1 else _split_cells(evidence)
    take_names_and_positions(evidence)
    take_by_values(evidence)
    for split in splits.values():
        ratings.guess_potential_parts(evidence, split.parts)
    half_read = _drop_half_read(evidence, splits)
    take_doubtful_headings(evidence)
    _tell_prospects_from_players(evidence)
    is_read = _is_rated(evidence)
    if is_read:
        ratings.guess_potentials(evidence)
        ask_for_missing(evidence, half_read)
    elif not evidence.context.format_1:
        contracts.guess_ledger(evidence)
    entry = TableEntry("players", _entries(evidence, splits), is_read)
    if not (is_read or evidence.context.format_1) and evidence.holding(players.NAME):
        entry.is_read = entry.is_ledger = any(map(evidence.holding, players.LEDGER_FACTS))
    entry.doubts = evidence.doubts if is_read else []
    return entry


def _take_decided(evidence: Evidence, earlier: TableEntry | None) -> None:
    """Apply an earlier entry's meanings."""
    known = {match_key(c.heading): c.meaning for c in earlier.columns[::-1]} if earlier else {}
    for column in list(evidence.columns):
        if column.heading and (text := known.pop(match_key(column.heading), UNDECIDED)):
            evidence.settle(column, text)


def _split_cells(evidence: Evidence) -> dict[int, SplitColumn]:
    """Add a column for each part of the cells that hold several facts."""
    splits = {}
    for column in evidence.unread:
        is_names = column.mostly(is_person_name) and not holds_more_than_names(column)
        is_one_fact = is_names or any(
            column.mostly(kind.fits) for kind in (POSITIONS, ARCHETYPES, HR_CONTROLS)
        )
        if not is_one_fact and (split := split_column(column)):
            splits[column.offset] = split
            evidence.columns += split.parts
            for part in split.parts:
                take_part_heading(evidence, part)
    return splits


def _drop_half_read(evidence: Evidence, splits: dict[int, SplitColumn]) -> dict[int, SplitColumn]:
    """Give up and return the splits with a part that has no meaning, and could not be written."""
    dropped = {offset: split for offset, split in splits.items() if split.template is None}
    for offset, split in dropped.items():
        del splits[offset]
        evidence.columns = [c for c in evidence.columns if c not in split.parts]
    for column in (c for c in evidence.columns if c.offset in splits and not c.is_part):
        column.is_settled = True
    return dropped


def _tell_prospects_from_players(evidence: Evidence) -> None:
    """In a table of prospects alone, any grades are only ceilings, and ST is Spring Training."""
    has_potentials = any(map(evidence.holding, POTENTIALS))
    has_ratings = evidence.holding(players.GRADE) or evidence.count_held(players.BATTING) > 1
    if not (has_potentials or (not has_ratings and mentions(evidence.title, PIPELINE))):
        return
    signs = (players.YEARS, players.SALARY, players.STAMINA, players.HR_CONTROL, players.GROUP)
    potentials = [column for each in POTENTIALS if (column := evidence.holding(each))]
    has_signed = any(
        all(is_blank(c.values[row]) for c in potentials) for row in range(evidence.size)
    )
    if has_ratings and (any(map(evidence.holding, signs)) or has_signed):
        return
    for column in filter(None, map(evidence.holding, (*RATINGS, players.CEILING))):
        column.meaning, column.is_settled = None, True
    for column in evidence.columns:
        if match_key(column.heading) == "st" and not column.is_settled:
            column.meaning = None
            if not evidence.holding(players.POTENTIALS[1]):
                evidence.assign(column, players.POTENTIALS[1])


def _is_rated(evidence: Evidence) -> bool:
    """Whether the table rates its players, as one of statistics or contracts does not."""
    if not evidence.holding(players.NAME):
        return False
    if evidence.has_prospects:
        return True
    if not evidence.size:
        return any(map(evidence.holding, RATINGS))
    could_be_potentials = evidence.holding(players.AGE) and any(
        column.mostly(players.POTENTIAL.kind.fits) for column in evidence.unread
    )
    is_new_pipeline = bool(could_be_potentials) and not evidence.context.format_1
    is_of_signed = any(map(evidence.holding, (players.SALARY, players.STAMINA)))
    has_own_grades = is_of_signed and any(map(evidence.holding, (players.GRADE, players.POWER)))
    grades = (c for c in evidence.columns if c.offset >= 0 and c.meaning not in _NO_RATINGS)
    is_graded = any(has_grades(value) for column in grades for value in column.values)
    return is_graded or is_new_pipeline or has_own_grades


def _entries(evidence: Evidence, splits: dict[int, SplitColumn]) -> list[ColumnEntry]:
    whole = [column for column in evidence.columns if not column.is_part]
    first = min(column.offset for column in whole if column.meaning or column.offset == 0)
    entries = []
    for column in (each for each in whole if each.offset >= first):
        split = splits.get(column.offset)
        meaning = (
            evidence.decided.get(column.offset)
            or (split and split.template)
            or _meaning_text(column, evidence)
        )
        example = tidy(next(iter(column.filled), None))
        entries.append(
            ColumnEntry("" if _is_block_title(column) else column.heading, meaning, example)
        )
    return entries


def _meaning_text(column: Column, evidence: Evidence) -> str:
    if column.meaning:
        return column.meaning.name
    is_open = column.heading and not column.is_settled and (evidence.doubts or not column.filled)
    return UNDECIDED if is_open else YOURS


def _is_block_title(column: Column) -> bool:
    """Whether the names are headed by something like a team's name, which differs by table."""
    is_name = column.meaning is not None and column.meaning.field is players.NAME
    is_known = players.COLUMNS.meanings(column.heading) or further_meaning(
        "players", column.heading
    )
    return is_name and not is_known and not column.suggested
