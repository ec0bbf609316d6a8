"""Propose a table whose kinds of player fill a column differently, as under `H / GR`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from engine.model.players import Hitter, Pitcher, Prospect
from sheets.fields import players
from sheets.fields.meanings import OR
from sheets.fields.player_kinds import GRADES, PITCHING_POSITIONS
from sheets.fields.shapes import has_grades, has_potential, is_whole_prospect, position_in, share
from sheets.layout.guess.evidence import Column, Evidence, translated
from sheets.layout.guess.player_columns import propose_player_table
from sheets.layout.guess.splitting import split_column
from sheets.layout.map import UNDECIDED, YOURS, ColumnEntry, TableEntry
from sheets.layout.vocabulary import further_meaning

_MIN_OF_EACH = 4


def propose_shared_table(evidence: Evidence, earlier: TableEntry | None) -> TableEntry | None:
    """Return the entry for such a table, guessing for each kind apart. None if it is not one."""
    if earlier or evidence.context.format_1:
        return None
    slots = max(
        evidence.columns,
        key=lambda c: share(c.values, position_in) * len(set(map(position_in, c.filled))),
    )
    kinds = _kinds(evidence, slots)
    if any(_is_shared(column, kinds) for column in evidence.columns):
        usual = [each for each in (Hitter, Pitcher, Prospect) if kinds.count(each) >= _MIN_OF_EACH]
        groups = [_for_kind(evidence, kinds, kind) for kind in usual]
    elif any(_differs_for_free_agents(column, evidence.free_rows) for column in evidence.columns):
        groups = [_for_list(evidence, free=False), _for_list(evidence, free=True)]
    else:
        return None
    found = [propose_player_table(each, None) for each in groups]
    if len({len(each.columns) for each in found}) > 1:
        return None
    headings = [column.heading for column in evidence.columns][-len(found[0].columns) :]
    columns = [
        ColumnEntry(each[0].heading and heading, _joined(each), each[0].example)
        for heading, *each in zip(headings, *(entry.columns for entry in found), strict=True)
    ]
    doubts = {doubt.id: doubt for entry in found for doubt in entry.doubts}
    return TableEntry("players", columns, doubts=list(doubts.values()))


def _kinds(evidence: Evidence, slots: Column) -> list[type]:
    """Return the class of each player, by his position and whether he has any grade."""
    kinds: list[type] = []
    positions = set(map(position_in, slots.values)) - {None}
    usual = Pitcher if positions and positions <= PITCHING_POSITIONS else Hitter
    for row, position in enumerate(map(position_in, slots.values)):
        cells = [c.values[row] for c in evidence.columns]
        graded = sum(map(has_grades, cells)) > GRADES.fits(slots.values[row])
        pitches = position in PITCHING_POSITIONS
        is_prospect = any(map(has_potential, cells)) and not graded
        kinds.append(Prospect if is_prospect else Pitcher if pitches else usual)
    return kinds


def _is_shared(column: Column, kinds: list[type]) -> bool:
    """Whether most players of two kinds have their ratings in this column.

    Prospects who are typed whole among the names of other players share that column too.
    """
    if _MIN_OF_EACH <= sum(map(is_whole_prospect, column.values)) <= len(kinds) - _MIN_OF_EACH:
        return True
    rated = Counter(
        kind
        for value, kind in zip(column.values, kinds, strict=True)
        if (has_potential if kind is Prospect else has_grades)(value)
    )
    return sum(2 * n > kinds.count(kind) >= _MIN_OF_EACH for kind, n in rated.items()) > 1


def _differs_for_free_agents(column: Column, free_rows: Sequence[bool]) -> bool:
    """Whether their cells divide by a pattern of their own, as with `asks $4M` for a contract."""
    theirs = replace(column, values=[*compress(column.values, free_rows)])
    if all(free_rows) or len(theirs.filled) < _MIN_OF_EACH or not split_column(theirs):
        return False
    shared = split_column(column)
    return not shared or not any(any(compress(part.values, free_rows)) for part in shared.parts)


def _for_list(evidence: Evidence, *, free: bool) -> Evidence:
    rows = [each == free for each in evidence.free_rows]
    columns = [replace(each, values=[*compress(each.values, rows)]) for each in evidence.columns]
    title = f"{evidence.title} | Free Agents" if free else evidence.title
    return replace(evidence, columns=columns, title=title, doubts=[], decided={})


def _for_kind(evidence: Evidence, kinds: list[type], kind: type) -> Evidence:
    columns = []
    for column in evidence.columns:
        values = [value for value, each in zip(column.values, kinds, strict=True) if each is kind]
        own = replace(column, values=translated(values))
        if column.suggested and kind not in (column.suggested.player_types or (kind,)):
            own.suggested = None
        if kind is Prospect and column.filled and not own.filled:
            own.is_settled = True  # they may have its fact elsewhere, as in `HK, potential 45`
        for part in column.heading.split("/") if "/" in column.heading else ():
            further = further_meaning("players", part)
            fields = [
                *(f for _, f in players.COLUMNS.meanings(part)),
                *([further.field] if further else []),
            ]
            if suits := [each for each in fields if each.player_types == (kind,)]:
                own.heading, own.suggested = part.strip(), suits[0]
                break
        columns.append(own)
    return replace(evidence, columns=columns, doubts=[], decided={})


def _joined(columns: list[ColumnEntry]) -> str:
    """Return the meanings that a column has for the kinds of player who fill it in."""
    meanings = [each.meaning for each in columns if each.example] or [columns[0].meaning]
    read = list(dict.fromkeys(each for each in meanings if each not in (YOURS, UNDECIDED)))
    return OR.join(read) if read else min(meanings)
