"""Finding a table in a file by its headings, whatever stands above it or separates its cells."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from config.errors import CommishError
from engine.imports.notes import Note
from sheets.book import Book
from sheets.fields.words import tidy
from sheets.imports.rows import Row

WORKBOOK = ".xlsx"
SUFFIXES = (".csv", ".tsv", ".txt", WORKBOOK)

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 50


class NoTableError(CommishError):
    """The file has no row of the headings that were looked for."""


@dataclass(frozen=True, slots=True)
class Layout:
    """A kind of table. Columns go by our names for them, and `spellings` has the others."""

    name: str
    required: Sequence[str]
    optional: Sequence[str] = ()
    spellings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    joined: Sequence[str] = ()  # may be spread over several columns
    captions: bool = True  # a line with only one cell is not one of its rows

    def columns(self, headings: Iterable[str]) -> list[str | None]:
        known = {
            _key(spelling): column
            for column in (*self.required, *self.optional)
            for spelling in (column, *self.spellings.get(column, ()))
        }
        return [known.get(_key(heading)) for heading in headings]

    def lacks(self, headings: Iterable[str]) -> list[str]:
        found = self.columns(headings)
        return [column for column in self.required if column not in found]


@dataclass(slots=True)
class Table:
    source: str
    layout: Layout
    frame: pd.DataFrame  # text, indexed by line number
    unread: list[str]  # headings that the layout does not know
    notes: list[Note]

    def rows(self, wanted: "pd.Series[bool] | None" = None) -> Iterator[Row]:
        frame = self.frame if wanted is None else self.frame[wanted]
        columns = list(frame.columns)
        for line, cells in zip(frame.index, frame.to_numpy().tolist(), strict=True):
            yield Row(self.source, line, dict(zip(columns, cells, strict=True)))


class _Heading(NamedTuple):
    """A row that may be the table's headings."""

    lacks: list[str]
    line: int
    layout: Layout
    page: str  # the separator in a text file, or a workbook's tab


def read_tab(book: Book, name: str, layouts: Sequence[Layout], tab: str | None) -> Table:
    """From the one tab that holds such a table, unless one is named."""
    tabs = _tabs(book, name, tab)
    heading = _find_heading(name, tabs, layouts, one_page=True)
    cells = pd.DataFrame(tabs[heading.page], dtype=object)
    return _table(f"{name} '{heading.page}'", cells.iloc[heading.line - 1 :], heading)


def read_table(path: Path, layouts: Sequence[Layout], tab: str | None = None) -> Table:
    if path.suffix.lower() == WORKBOOK:
        from sheets.backends.xlsx import XlsxBook

        return read_tab(XlsxBook(path), str(path), layouts, tab)
    lines = _text(path).split("\n")
    tops = {
        separator: [
            next(csv.reader([line[:10_000]], delimiter=separator)) for line in lines[:_TITLE_ROWS]
        ]
        for separator in _SEPARATORS
    }
    heading = _find_heading(str(path), tops, layouts)
    return _table(str(path), _cells(path, lines, heading), heading)


def _key(heading: str) -> str:
    return re.sub(r"[\s_.\"'▲▼:-]", "", tidy(heading)).casefold()


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise CommishError(
            f"{path} is not UTF-8 text. Open it in a spreadsheet and save it as CSV UTF-8."
        ) from None
    except OSError as error:
        raise CommishError(f"Cannot read {path}: {error.strerror}.") from None


def _tabs(book: Book, name: str, wanted: str | None) -> dict[str, list[list[str]]]:
    grid = book.read(lambda title: wanted is None or _key(title) == _key(wanted))
    if not grid.tabs:
        raise CommishError(f"{name} has no tab '{wanted}'. It has: {', '.join(grid.titles)}.")
    return {
        title: [["" if value is None else str(value) for value in row] for row in tab.rows()]
        for title, tab in grid.tabs.items()
    }


def _find_heading(
    source: str,
    pages: Mapping[str, Sequence[Sequence[str]]],
    layouts: Sequence[Layout],
    *,
    one_page: bool = False,
) -> _Heading:
    rows = [
        _Heading(layout.lacks(row), line, layout, page)
        for page, top in pages.items()
        for line, row in enumerate(top[:_TITLE_ROWS], 1)
        for layout in layouts
        if any(layout.columns(row))
    ]
    if not rows:
        wanted = ", ".join(layouts[0].required)
        raise NoTableError(f"{source} has no row of headings such as {wanted}.")
    best = min(rows, key=lambda row: (bool(row.lacks), _share_lacking(row), row.line))
    if best.lacks:
        raise NoTableError(
            f"{source}, line {best.line}: this {best.layout.name} table has no column headed "
            f"{' or '.join(best.lacks)}. Add it, or save the whole table again."
        )
    if one_page and len(found := dict.fromkeys(row.page for row in rows if not row.lacks)) > 1:
        raise CommishError(
            f"{source} has a table on several tabs: {', '.join(found)}. "
            "Save each as a file of its own or, for cards, choose one with --tab."
        )
    return best


def _share_lacking(heading: _Heading) -> float:
    return len(heading.lacks) / len(heading.layout.required)


def _cells(path: Path, lines: Sequence[str], heading: _Heading) -> pd.DataFrame:
    """Every line from the headings down, blank ones too, so that line numbers hold."""
    body, separator = lines[heading.line - 1 :], heading.page
    try:
        return pd.read_csv(
            StringIO("\n".join(body)),
            sep=separator,
            names=range(1 + max(line.count(separator) for line in body)),
            dtype=object,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=separator != "\t",
        )
    except pd.errors.ParserError:
        odd = (number for number, line in enumerate(body, heading.line) if line.count('"') % 2)
        raise CommishError(
            f"{path}, line {next(odd, heading.line)}: a quotation mark is never closed."
        ) from None


def _table(source: str, cells: pd.DataFrame, heading: _Heading) -> Table:
    cells.index = pd.RangeIndex(heading.line, heading.line + len(cells))
    headings: list[str] = list(cells.iloc[0])
    columns, grid = heading.layout.columns(headings), cells.to_numpy()
    filled = grid != ""
    known = [place for place, column in enumerate(columns) if column]
    is_heading = (grid[:, known] == grid[0, known]).sum(axis=1) > len(known) / 2
    cells = cells[~is_heading & filled.any(axis=1)]
    _refuse_overflow(source, cells, headings)

    frame = pd.DataFrame(index=cells.index)
    for place in known:
        column, values = str(columns[place]), cells[place]
        if column not in frame:
            frame[column] = values
        elif column in heading.layout.joined:
            frame[column] += "," + values
        elif not frame[column].equals(values):
            raise CommishError(f"{source} has two columns that mean {column}. Delete one.")
    unread = [tidy(text) for text, column in zip(headings, columns, strict=True) if not column]
    table = Table(source, heading.layout, frame, list(filter(None, unread)), [])
    _drop_captions(table, cells)
    return table


def _refuse_overflow(source: str, cells: pd.DataFrame, headings: Sequence[str]) -> None:
    """A stray separator moves every later figure under the wrong heading."""
    width = max(place for place, text in enumerate(headings, 1) if text.strip())
    beyond = cells.iloc[:, width:].map(str.strip).ne("").any(axis=1)
    if beyond.any():
        raise CommishError(
            f"{source}, line {beyond.idxmax()}: there are more cells than headings. Put quotation "
            "marks round a value that holds a comma, or give the extra column a heading."
        )


def _drop_captions(table: Table, cells: pd.DataFrame) -> None:
    """Lines of spaces go quietly, and a caption or a footer with a note."""
    suspects, dropped = cells[table.frame[table.layout.required[-1]].str.strip().eq("")], []
    for line, row in zip(suspects.index, suspects.to_numpy().tolist(), strict=True):
        texts = list(filter(None, map(tidy, row)))
        if len(texts) == 1 and table.layout.captions:
            table.notes.append(Note("skipped line", table.source, f"{line} ({texts[0][:40]})"))
            dropped.append(line)
        elif not texts:
            dropped.append(line)
    table.frame = table.frame.drop(dropped)
