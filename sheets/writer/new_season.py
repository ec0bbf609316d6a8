"""Archive last season's marks, notes and banners, and clear them from the league's schedule."""

import re
from collections.abc import Iterator, Mapping, Sequence

from sheets.fields import games
from sheets.fields.words import any_of, is_blank, mentions, tidy
from sheets.grid import Tab
from sheets.layout.diagnostics import Place
from sheets.layout.headers import Header
from sheets.reader.sources import ScheduleRow, Sources
from sheets.writer.cells import CellWriter

_CALENDAR = any_of("#|no|gm|game|week|wk|round|series|day|month|time|start")
_RESULTS = any_of("wp|lp|sv|save|win(ner|ning)?|los(s|er|ing)|hr|mvp|att(endance)?|inn(ings)?")
_POINT_IN_SEASON = any_of("mark|quarter|half(way)?|deadline|all star|break")
_DONE = any_of("done|complete(d)?|finished|played|rolled")
_REMARK = re.compile(r"(?P<label>.+?)(?: [-–—] |: | \()(?P<remark>.+)")
_OF_THE_PAST = any_of("champions?|est|since|founded")
_TITLE_ROWS = 3


def clear_last_season(
    sources: Sources, new_teams: Mapping[str, str], cell_writer: CellWriter
) -> None:
    """Archive and empty whatever was typed about last season's games.

    `new_teams` gives the team that now has each team's games, by id.
    """
    by_header: dict[Header, list[ScheduleRow]] = {}
    for each in sources.schedule_rows:
        by_header.setdefault(each.header, []).append(each)
    for header, rows in by_header.items():
        played = [each for each in rows if each.game]
        columns = [header.columns[field] for field in games.ANNOTATIONS if field in header.columns]
        for heading in header.others:
            is_kept_up = _follow_teams(played, heading.column, new_teams, cell_writer)
            if not is_kept_up and _holds_notes(played, heading.column):
                columns.append(heading.column)
        for each in rows:
            # A game that was called off has had its day, and leaves an empty row.
            whole_row = header.span
            _archive_row(each, sorted(columns) if each.game else whole_row, cell_writer)
        _trim_banners(header, {each.row for each in rows}, cell_writer)


def _follow_teams(
    rows: Sequence[ScheduleRow], column: int, new_teams: Mapping[str, str], cell_writer: CellWriter
) -> bool:
    """Keep up a column that goes by the home team, such as its ballpark. Return whether it does."""
    cells = [
        (each.game.home, Place(each.header.tab, (each.row, column))) for each in rows if each.game
    ]
    by_team = {team: place.cell.value for team, place in cells}
    tells_apart = 1 < len(set(by_team.values()) - {None}) == len(by_team) < len(cells)
    if not tells_apart or any(place.cell.value != by_team[team] for team, place in cells):
        return False
    for team, place in cells:
        cell_writer.put(place, by_team.get(new_teams[team]))
    return True


def _holds_notes(rows: Sequence[ScheduleRow], column: int) -> bool:
    """Return whether a column of their own tells of the games, and is not part of the calendar."""
    if not rows or mentions(heading := rows[0].header.heading_at(column), _CALENDAR):
        return False
    has_gaps = any(is_blank(each.header.index.value(each.row, column)) for each in rows)
    return has_gaps or mentions(heading, _RESULTS)


def _archive_row(row: ScheduleRow, columns: Sequence[int], cell_writer: CellWriter) -> None:
    header, notes = row.header, []
    for column in columns:
        place = Place(header.tab, (row.row, column))
        value = place.cell.value
        if is_blank(value) or value is False:
            continue
        if cell_writer.put(place, False if value is True else None):
            notes.append(f"{header.heading_at(column)}: {tidy(value)}")
    if notes:
        teams = " at ".join(tidy(place.cell.value) for place in row.places(games.SIDES))
        cell_writer.archived.append(f"{row.date or f'Row {row.row}'}, {teams}. {'; '.join(notes)}")


def _trim_banners(header: Header, game_rows: set[int], cell_writer: CellWriter) -> None:
    """Take last season's remark off a line between the games, as in `QUARTER MARK - done`."""
    for row in range(header.bottom + 1, max(game_rows) + 2):
        cells = () if row in game_rows else header.filled(row)
        for column, value in cells:
            label = _without_remark(tidy(value))
            if label and cell_writer.put(Place(header.tab, (row, column)), label):
                cell_writer.archived.append(tidy(value))


def _without_remark(banner: str) -> str | None:
    """Return a banner's label, if the rest of it tells how that part of the season went."""
    if not (found := _REMARK.fullmatch(banner)):
        return None
    label, remark = found.groups()
    is_about_a_mark = mentions(label, _POINT_IN_SEASON) and not mentions(remark, _POINT_IN_SEASON)
    return label if is_about_a_mark or mentions(remark, _DONE) else None


def update_titles(sources: Sources, old_year: int, year: int, cell_writer: CellWriter) -> None:
    """Put the new year in the titles and banners of the league's own schedule."""
    old = re.compile(rf"\b{old_year}\b(?![-/]\d)")
    for place in _titles(sources):
        written = cell_writer.batch.cells.get(place.tab.title, {})
        text = written.get(place.address, place.cell.value)
        if isinstance(text, str) and old.search(text) and not mentions(text, _OF_THE_PAST):
            cell_writer.put(place, old.sub(str(year), text))


def _titles(sources: Sources) -> Iterator[Place]:
    """Yield the cells at the top of each tab of games, and those between the rows of a list."""
    game_rows: dict[Header, set[int]] = {}
    for each in sources.schedule_rows:
        game_rows.setdefault(each.header, set()).add(each.row)
    for header, rows in game_rows.items():
        first = header.top - _TITLE_ROWS
        yield from _cells_in_rows(header.tab, set(range(first, max(rows))) - rows)
    for tab in {each.place.tab.title: each.place.tab for each in sources.listings}.values():
        yield from _cells_in_rows(tab, set(range(1, _TITLE_ROWS + 1)))


def _cells_in_rows(tab: Tab, rows: set[int]) -> Iterator[Place]:
    return (Place(tab, address) for address in tab.cells if address[0] in rows)
