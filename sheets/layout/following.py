"""Apply the layout map's entries to the headers and boxes that were found. Nothing is guessed."""

from collections.abc import Mapping, Sequence

from sheets.fields import meanings, players
from sheets.fields.field import Field
from sheets.fields.formats import (
    CellFormat,
    CityAndNickname,
    SeasonSalaries,
    SingleCell,
    shared_format,
)
from sheets.fields.meanings import AS_IT_IS, Meaning
from sheets.fields.words import match_key
from sheets.grid import Address
from sheets.layout.diagnostics import Place
from sheets.layout.headers import Header
from sheets.layout.map import MEANINGS, ColumnEntry, LayoutMap, Subject, TableEntry
from sheets.layout.view import Binding, TabView

_NO_END = 10_000_000  # rows


def first_column(entry: TableEntry, header: Header) -> int | None:
    """Return where the entry's first column is, if the header has exactly its headings."""
    found = {each.column: key for each in header.headings if (key := match_key(each.text))}
    wanted = entry.headings
    lead = next((place for place, key in enumerate(wanted) if key), 0)
    for start in (column - lead for column, key in found.items() if key == wanted[lead]):
        span = range(start, start + len(wanted))
        same = all(key in ("", found.get(at)) for at, key in zip(span, wanted, strict=True))
        if start > 0 and same and all(column in span for column in found):
            return start
    return None


def entry_for(layout_map: LayoutMap, subject: Subject, header: Header) -> TableEntry | None:
    """Return the map's entry that has exactly a header's headings."""
    entries = (each for each in layout_map.tables if each.subject == subject)
    return next((each for each in entries if first_column(each, header)), None)


def column_entries(header: Header) -> dict[int, ColumnEntry]:
    """Return the entry for each column under a header that has been followed."""
    assert header.entry
    return dict(enumerate(header.entry.columns, first_column(header.entry, header) or 0))


def follow_table(header: Header, entry: TableEntry, rows: range, layout_map: LayoutMap) -> None:
    """Give a header the columns that its entry names, adding any that a format must fill."""
    start = first_column(entry, header)
    assert start is not None
    header.left, header.right = (
        min(header.left, start),
        max(header.right, start + len(entry.columns) - 1),
    )
    header.entry, header.columns = entry, {}
    entry.tabs += [] if header.tab.title in entry.tabs else [header.tab.title]
    formats: list[tuple[CellFormat, Sequence[int]]] = []
    together: dict[Meaning, list[int]] = {}
    for column, each in enumerate(entry.columns, start):
        meaning = MEANINGS[entry.subject].named(each.meaning)
        if "{" in each.meaning or meanings.OR in each.meaning:
            formats.append((shared_format(each.meaning, MEANINGS[entry.subject]), [column]))
        elif meaning in (*meanings.BY_SEASON, meanings.CITY, meanings.NICKNAME):
            together.setdefault(meaning, []).append(column)
        elif meaning and _needs_format(meaning, entry.subject, layout_map):
            formats.append((SingleCell(meaning), [column]))
        elif meaning:
            header.columns.setdefault(meaning.field, column)
    if players.SURNAME in header.columns and players.NAME not in header.columns:
        header.columns[players.NAME] = header.columns.pop(players.SURNAME)
    formats += _joint_formats(together, header, formats)
    if formats:
        is_open_ended = rows.stop > header.index.last_row
        _bind(
            header, formats, range(rows.start, _NO_END if is_open_ended else rows.stop), layout_map
        )


def _needs_format(meaning: Meaning, subject: Subject, layout_map: LayoutMap) -> bool:
    return meaning.conversion is not AS_IT_IS or bool(layout_map.words_for(subject, meaning.field))


def _joint_formats(
    together: Mapping[Meaning, list[int]],
    header: Header,
    others: Sequence[tuple[CellFormat, Sequence[int]]],
) -> list[tuple[CellFormat, Sequence[int]]]:
    """Return the formats that read several columns."""
    formats: list[tuple[CellFormat, Sequence[int]]] = []
    has_years = players.YEARS in header.columns or any(players.YEARS in f.fields for f, _ in others)
    for meaning in meanings.BY_SEASON:
        season, columns = header.tab.season, together.get(meaning, ())
        dated = {meanings.season_in(header.heading_at(at), season) or 0: at for at in columns}
        if dated:
            formats.append(
                (SeasonSalaries(meaning, [*dated], gives_years=not has_years), [*dated.values()])
            )
    name = [together[part][0] for part in (meanings.CITY, meanings.NICKNAME) if part in together]
    if len(name) == 2:
        formats.append((CityAndNickname(), name))
    elif name:
        header.columns.setdefault(meanings.CITY.field, name[0])
    return formats


def _bind(
    header: Header,
    formats: list[tuple[CellFormat, Sequence[int]]],
    rows: range,
    layout_map: LayoutMap,
) -> None:
    view = header.tab
    assert header.entry
    plain = dict(header.columns)
    for cell_format, sources in formats:
        header.columns |= view.add_columns(cell_format.fields)
        header.sources |= set(sources)
    for cell_format, sources in sorted(formats, key=lambda f: players.YEARS not in f[0].fields):
        words = {f: layout_map.words_for(header.entry.subject, f) for f in cell_format.fields}
        addresses = [(rows.start, column) for column in sources]
        own_columns = {field: plain[field] for field in cell_format.fields if field in plain}
        view.bind(Binding(cell_format, addresses, rows, dict(header.columns), words, own_columns))
    header.columns |= plain


def bind_box(
    view: TabView, cell_format: CellFormat, sources: Sequence[Address], layout_map: LayoutMap
) -> dict[Field, Place]:
    """Give each field that a format reads from these cells a place of its own."""
    row, columns = sources[0][0], view.add_columns(cell_format.fields)
    words = {field: layout_map.words_for("teams", field) for field in cell_format.fields}
    view.bind(Binding(cell_format, sources, range(row, row + 1), columns, words, {}))
    return {field: Place(view, (row, column)) for field, column in columns.items()}
