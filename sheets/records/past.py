"""The rows of History, Seasons, Careers and Honours, and all of them together in memory."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar, cast

from sheets.book import Book
from sheets.grid import Value
from sheets.records.journals import (
    CAREERS_JOURNAL,
    HISTORY_JOURNAL,
    HONOURS_JOURNAL,
    SEASONS_JOURNAL,
    Journal,
)

CHAMPION, RUNNER_UP, PLAYOFFS = "Champion", "Runner-up", "Playoffs"
HALL_OF_FAME = "Hall of Fame"


# Each row's fields are its journal's columns, in order. Names are as they were at the time.
class HistoryRow(NamedTuple):
    what: str = ""
    team: str = ""
    name: str = ""
    age: int | None = None
    detail: str = ""
    id: str = ""


class SeasonRow(NamedTuple):
    team: str = ""
    division: str = ""
    place: int | None = None
    wins: int | None = None
    losses: int | None = None
    result: str = ""
    manager: str = ""
    gm: str = ""
    franchise_record: str = ""  # these four are copies of Commish Clubs' running totals
    manager_record: str = ""
    gm_record: str = ""
    rivals: str = ""
    id: str = ""


class CareerRow(NamedTuple):
    name: str = ""
    team: str = ""
    position: str = ""
    age: int | None = None
    grades: str = ""
    statistics: str = ""
    id: str = ""


class HonourRow(NamedTuple):
    honour: str = ""
    name: str = ""
    team: str = ""
    basis: str = ""
    detail: str = ""
    id: str = ""  # a manager has none
    team_id: str = ""


_Row = TypeVar("_Row", bound=HistoryRow | SeasonRow | CareerRow | HonourRow)
Dated = tuple[tuple[int, _Row], ...]  # each with its year, the earliest first
Rows = Iterable[Mapping[str, Value]]

OF_TEAMS = (SEASONS_JOURNAL, HONOURS_JOURNAL)
OF_EVERYONE = (HISTORY_JOURNAL, CAREERS_JOURNAL, *OF_TEAMS)


@dataclass(frozen=True, slots=True)
class Past:
    """It is never changed, so one thread can look things up while another adds a step."""

    seasons: Dated[SeasonRow] = ()
    honours: Dated[HonourRow] = ()
    careers: dict[str, Dated[CareerRow]] = field(default_factory=dict)  # by player id
    moves: dict[str, Dated[HistoryRow]] = field(default_factory=dict)

    def after(self, appended: Mapping[str, Sequence[Sequence[Value]]]) -> "Past":
        """With the rows of a batch that has been committed."""
        return self._with({j.title: j.by_heading(appended.get(j.title, ())) for j in OF_EVERYONE})

    def _with(self, tabs: Mapping[str, Rows]) -> "Past":
        return Past(
            self.seasons + _dated(SeasonRow, SEASONS_JOURNAL, tabs),
            self.honours + _dated(HonourRow, HONOURS_JOURNAL, tabs),
            _filed(self.careers, _dated(CareerRow, CAREERS_JOURNAL, tabs)),
            _filed(self.moves, _dated(HistoryRow, HISTORY_JOURNAL, tabs)),
        )


def read_past(book: Book, journals: Sequence[Journal] = OF_EVERYONE) -> Past:
    """A tab at a time, since an old league's would take too much memory together.

    It follows a reading of the book, which lists the tabs.
    """
    past = Past()
    with book.lock():
        for journal in journals:
            past = past._with({journal.title: journal.standing(book.values(journal.title))})
    return past


def _dated(kind: type[_Row], journal: Journal, tabs: Mapping[str, Rows]) -> Dated[_Row]:
    """People may sort these tabs and type in them. A row without a year is someone's note."""

    def cells(row: Mapping[str, Value]) -> Iterator[object]:
        for heading, blank in zip(journal.columns, kind._field_defaults.values(), strict=True):
            if (value := row.get(heading)) is None:
                yield blank
            elif blank is None:
                yield value if type(value) is int else None
            else:
                yield sys.intern(str(value))  # most of these texts recur thousands of times

    found = [
        (year, entry if isinstance(entry := row.get("Entry"), int) else 0, kind._make(cells(row)))
        for row in tabs.get(journal.title, ())
        if isinstance(year := row.get("Year"), int)
    ]
    found.sort(key=lambda each: each[:2])
    return tuple((year, cast(_Row, row)) for year, _, row in found)


def _filed(known: dict[str, Dated[_Row]], rows: Dated[_Row]) -> dict[str, Dated[_Row]]:
    filed = dict(known)
    for year, row in rows:
        if row.id:
            filed[row.id] = (*filed.get(row.id, ()), (year, row))
    return filed
