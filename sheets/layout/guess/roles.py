"""Propose a table in which hitters and pitchers share columns, such as one headed `H / GR`."""

from dataclasses import replace

from engine.model.players import Hitter, Pitcher
from sheets.fields import players
from sheets.fields.meanings import OF_PLAYERS, OR
from sheets.fields.shapes import share
from sheets.layout.guess.evidence import Evidence, translated
from sheets.layout.guess.player_columns import propose_player_table
from sheets.layout.map import UNDECIDED, YOURS, ColumnEntry, TableEntry
from sheets.layout.vocabulary import further_meaning

_MIN_OF_EACH = 4


def propose_shared_table(evidence: Evidence, earlier: TableEntry | None) -> TableEntry | None:
    """Return the entry for such a table, guessing for each role apart. None if it is not one."""
    if earlier or evidence.context.format_1 or not (pitches := _roles(evidence)):
        return None
    hitting, pitching = (
        propose_player_table(_for_role(evidence, pitches, kind), None) for kind in (Hitter, Pitcher)
    )
    if len(hitting.columns) != len(pitching.columns):
        return None
    headings = [column.heading for column in evidence.columns][-len(hitting.columns) :]
    columns = [
        ColumnEntry(hit.heading and heading, _joined(hit.meaning, pitch.meaning), hit.example)
        for heading, hit, pitch in zip(headings, hitting.columns, pitching.columns, strict=True)
    ]
    return TableEntry("players", columns, doubts=hitting.doubts + pitching.doubts)


def _roles(evidence: Evidence) -> list[bool] | None:
    """Return whether each player pitches, if both kinds have their first grade in one column."""
    slots = max(
        evidence.columns, key=lambda c: share(c.values, players.POSITIONS.fits) * len(set(c.filled))
    )
    trial = replace(evidence, columns=[replace(slots, meaning=OF_PLAYERS.of(players.SLOT))])
    pitches = trial.pitcher_rows()
    if min(pitches.count(True), pitches.count(False)) < _MIN_OF_EACH:
        return None
    for column in (each for each in evidence.columns if each is not slots):
        graded = [
            role
            for value, role in zip(column.values, pitches, strict=True)
            if players.GRADES.fits(value)
        ]
        if all(2 * graded.count(role) > pitches.count(role) for role in (True, False)):
            return pitches if _has_no_grade_of_its_own(evidence, pitches) else None
    return None


def _has_no_grade_of_its_own(evidence: Evidence, pitches: list[bool]) -> bool:
    """Whether no column is headed as a pitcher's grade and empty for hitters."""
    return not any(
        column.suggested is players.GRADE
        and not any(value for value, role in zip(column.values, pitches, strict=True) if not role)
        for column in evidence.columns
    )


def _for_role(evidence: Evidence, pitches: list[bool], kind: type) -> Evidence:
    columns = []
    for column in evidence.columns:
        rows = zip(column.values, pitches, strict=True)
        values = [value for value, role in rows if role == (kind is Pitcher)]
        own = replace(column, values=translated(values))
        if (
            column.suggested
            and column.suggested.player_types
            and kind not in column.suggested.player_types
        ):
            own.suggested = None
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
    return replace(evidence, columns=columns, doubts=[])


def _joined(hitting: str, pitching: str) -> str:
    read = list(
        dict.fromkeys(each for each in (hitting, pitching) if each not in (YOURS, UNDECIDED))
    )
    return OR.join(read) if read else min(hitting, pitching)
