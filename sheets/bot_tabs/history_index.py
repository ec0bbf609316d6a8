"""An indexed copy of the History, Seasons, Careers and Honours tabs, for quick look-ups."""

import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from operator import itemgetter
from threading import Lock
from typing import Any, NamedTuple, TypeVar, cast

from config.errors import CommishError
from sheets.book import Book
from sheets.bot_tabs.history_rows import CareerRow, HistoryRow, HonorRow, SeasonRow
from sheets.bot_tabs.journal_packs import Pack, WholeJournal, only_rows, read_journal, rows_of
from sheets.bot_tabs.journals import (
    CAREERS_JOURNAL,
    HISTORY_JOURNAL,
    HONORS_JOURNAL,
    SEASONS_JOURNAL,
    Journal,
)
from sheets.grid import Value

JournalRow = HistoryRow | SeasonRow | CareerRow | HonorRow
_RowT = TypeVar("_RowT", bound=JournalRow)
RowsByYear = tuple[tuple[int, _RowT], ...]  # each with its year, the earliest first

TEAM_JOURNALS = (SEASONS_JOURNAL, HONORS_JOURNAL)
INDEXED_JOURNALS = (CAREERS_JOURNAL, HISTORY_JOURNAL, *TEAM_JOURNALS)

_ROW_TYPES: dict[str, type[JournalRow]] = {
    CAREERS_JOURNAL.title: CareerRow,
    HISTORY_JOURNAL.title: HistoryRow,
    SEASONS_JOURNAL.title: SeasonRow,
    HONORS_JOURNAL.title: HonorRow,
}
_TABLES = "".join(
    f"CREATE TABLE {kind.__name__} (year, entry, {', '.join(kind._fields)});"
    for kind in _ROW_TYPES.values()
)
_SCHEMA = f"""
    PRAGMA cache_size = 64;  -- pages; the system's own cache does the rest
    {_TABLES}
    CREATE INDEX careers ON CareerRow (id);
    CREATE INDEX moves ON HistoryRow (id);
    CREATE TABLE packs (journal, ids, title, text);
    CREATE TABLE players (id PRIMARY KEY, name, first, last, entry);
"""
# Keeps `players` up to date, so that no look-up need go through every row. A player goes by his
# name in the latest entry. The rows may come in any order, since people sort these tabs.
_MERGE_PLAYERS = """
    INSERT INTO players {rows} ON CONFLICT (id) DO UPDATE SET
        name = CASE WHEN excluded.entry >= entry THEN excluded.name ELSE name END,
        entry = max(entry, excluded.entry),
        first = coalesce(min(first, excluded.first), first, excluded.first),
        last = coalesce(max(last, excluded.last), last, excluded.last)
"""
_NEW_ROWS = """
    SELECT id, name, {year}, {year}, entry FROM {table}
    WHERE rowid > ? AND id != '' ORDER BY year, entry, rowid
"""
_PLAYER_UPDATES = {
    kind: _MERGE_PLAYERS.format(rows=_NEW_ROWS.format(table=kind.__name__, year=year))
    for kind, year in ((CareerRow, "year"), (HistoryRow, "NULL"))  # a move is not a season
}
_ADD_PACKED_PLAYER = _MERGE_PLAYERS.format(rows="VALUES (?, ?, ?, ?, ?)")
_OF_A_PLAYER = ("Id", "Entry", "Year", "Name")
_MAX_INTEGER = 2**63  # of SQLite's integers


class CareerSpan(NamedTuple):
    """A player's name, and the span of his career."""

    name: str  # his latest
    first: int | None  # season on a roster
    last: int | None


@dataclass(slots=True)
class _PackedPlayer:
    """What a journal's packs say of a player."""

    entry: int  # the latest that he is in
    name: Value  # in that entry
    first: int  # year
    last: int


class HistoryIndex:
    """The league's history in SQLite.

    It is kept in a temporary file, so that an old league takes no more memory than a new one.
    Packed rows stay packed, and a look-up opens only the packs that have its player.

    One thread may look things up while another adds a step.
    """

    def __init__(self) -> None:
        # Given no name, SQLite makes a private file, which cannot outlive the process.
        self._db = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._db.close)
        self._db.executescript(_SCHEMA)
        self._lock = Lock()
        self._undone: dict[str, frozenset[Value]] = {}  # by journal: entries to leave out of packs

    def seasons(self) -> RowsByYear[SeasonRow]:
        return self._select(SeasonRow)

    def honors(self) -> RowsByYear[HonorRow]:
        return self._select(HonorRow)

    def career(self, key: str) -> RowsByYear[CareerRow]:
        """Return the seasons of the player with this id."""
        return self._rows_about(CareerRow, CAREERS_JOURNAL, key)

    def moves(self, key: str) -> RowsByYear[HistoryRow]:
        """Return the History rows of the player with this id."""
        return self._rows_about(HistoryRow, HISTORY_JOURNAL, key)

    def players(self) -> dict[str, CareerSpan]:
        """Return every player on record, by id."""
        rows = self._query("SELECT id, name, first, last FROM players")
        return {row[0]: CareerSpan._make(row[1:]) for row in rows}

    def add_appended(self, appended: Mapping[str, Sequence[Sequence[Value]]]) -> None:
        """Add the rows that a committed batch appended."""
        for journal in INDEXED_JOURNALS:
            self.add(journal, journal.by_heading(appended.get(journal.title, ())))

    def add(self, journal: Journal, rows: Iterable[Mapping[str, Value]]) -> None:
        """Add rows of one journal, each given as a dict by heading."""
        kind = _ROW_TYPES[journal.title]
        table, slots = kind.__name__, ", ".join("?" * len(journal.headings))
        with self._locked() as db, db:
            [[before]] = db.execute(f"SELECT coalesce(max(rowid), 0) FROM {table}")
            db.executemany(f"INSERT INTO {table} VALUES ({slots})", _records(journal, rows))
            if kind in _PLAYER_UPDATES:
                db.execute(_PLAYER_UPDATES[kind], [before])

    def add_packs(self, journal: Journal, whole: WholeJournal) -> None:
        """Add a journal's packs, and the players who are in them."""
        self._undone[journal.title] = whole.undone
        players: dict[Value, _PackedPlayer] = {}
        with self._locked() as db, db:
            for pack in whole.packs:
                _note_players(players, columns := pack.columns(whole.undone))
                listed = _spaced(" ".join(map(str, set(columns.get("Id", ())))))
                db.execute(
                    "INSERT INTO packs VALUES (?, ?, ?, ?)", (journal.title, listed, *pack[:2])
                )
            db.executemany(_ADD_PACKED_PLAYER, _player_records(journal, players))

    def _rows_about(self, kind: type[_RowT], journal: Journal, key: str) -> RowsByYear[_RowT]:
        query = "SELECT title, text FROM packs WHERE journal = ? AND instr(ids, ?)"
        packed: list[dict[str, Value]] = []
        for title, text in self._query(query, journal.title, _spaced(key)):
            columns = Pack(title, text, frozenset()).columns(self._undone[journal.title])
            packed += rows_of(only_rows(columns, [_text(e) == key for e in columns.get("Id", ())]))
        return self._select(kind, "WHERE id = ?", key, earlier=_records(journal, packed))

    def _select(
        self, kind: type[_RowT], where: str = "", *values: str, earlier: Iterable[Any] = ()
    ) -> RowsByYear[_RowT]:
        """Select rows in the order in which they happened, since people may sort these tabs."""
        found = self._query(f"SELECT * FROM {kind.__name__} {where} ORDER BY rowid", *values)
        rows = sorted([*earlier, *found], key=itemgetter(0, 1))
        return tuple((row[0], cast(_RowT, kind._make(row[2:]))) for row in rows)

    def _query(self, query: str, *values: str) -> list[Any]:
        with self._locked() as db:
            return db.execute(query, values).fetchall()

    @contextmanager
    def _locked(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock:
                yield self._db
        except sqlite3.OperationalError as error:
            raise CommishError(
                "Cannot keep a copy of the league's past in this computer's temporary folder "
                f"({error}). Free some disk space, or set TMPDIR to a folder that has room."
            ) from None


def read_history_index(book: Book, journals: Sequence[Journal] = INDEXED_JOURNALS) -> HistoryIndex:
    """Index these journals. The book must have been read, so that it knows its tabs.

    They are fetched one at a time, since an old league's would take too much memory together.
    """
    index = HistoryIndex()
    with book.lock():
        for journal in journals:
            index.add_packs(journal, whole := read_journal(book, journal))
            index.add(journal, whole.recent)
    return index


def _records(
    journal: Journal, rows: Iterable[Mapping[str, Value]]
) -> Iterable[list[str | int | None]]:
    """Convert a journal's rows to records for its table.

    People may type anything in these tabs. A row without a year is someone's note.
    """
    kind = _ROW_TYPES[journal.title]
    readers = (_number if blank is None else _text for blank in kind._field_defaults.values())
    columns = list(zip(journal.columns, readers, strict=True))
    return (
        [year, _number(row.get("Entry")) or 0, *[read(row.get(name)) for name, read in columns]]
        for row in rows
        if (year := _number(row.get("Year"))) is not None
    )


def _note_players(players: dict[Value, _PackedPlayer], columns: Mapping[str, list[Value]]) -> None:
    """Add what one pack says of its players."""
    rows = zip(*(columns.get(each, ()) for each in _OF_A_PLAYER), strict=False)
    for key, typed, year, name in rows:
        if not key or type(year) is not int:
            continue
        entry = typed if type(typed) is int else 0
        if (player := players.get(key)) is None:
            players[key] = _PackedPlayer(entry, name, year, year)
            continue
        if entry >= player.entry:
            player.entry, player.name = entry, name
        if year > player.last:
            player.last = year
        elif year < player.first:
            player.first = year


def _player_records(
    journal: Journal, players: Mapping[Value, _PackedPlayer]
) -> Iterator[tuple[str, str, int | None, int | None, int]]:
    """Yield each player's record for the table of players."""
    for key, player in players.items():
        years = (player.first, player.last) if journal is CAREERS_JOURNAL else (None, None)
        first, last = map(_number, years)
        yield _text(key), _text(player.name), first, last, _number(player.entry) or 0


def _spaced(ids: str) -> str:
    """Return ids with a space at each end, so that none is found inside another."""
    return f" {_text(ids)} "


def _number(value: Value) -> int | None:
    return value if type(value) is int and abs(value) < _MAX_INTEGER else None


def _text(value: Value) -> str:
    """Return a value as valid text.

    A file may hold half of an emoji, which is not text to SQLite.
    """
    if type(value) is str and value.isascii():
        return value
    return "" if value is None else str(value).encode(errors="replace").decode()
