"""Make tables of players from their headers, by deciding what each row under them is."""

from collections.abc import Iterable
from itertools import pairwise

from sheets.fields import players, teams
from sheets.fields.player_kinds import GRADES, GROUPS
from sheets.fields.words import any_of, is_blank, mentions, tidy
from sheets.grid import Value
from sheets.layout.headers import Header
from sheets.layout.names import are_inverted
from sheets.layout.tables import POTENTIALS, RATINGS, PlayerTable, TableLine, holds_name
from sheets.layout.titles import CLOSING, FREE, HITTING, PIPELINE, PITCHING, title_over

_DEPARTED = any_of("retired|retirees|alumni|former|hall of fame|transactions|trade (log|history)")
_SUMS = any_of("^(team |staff |lineup )?(totals?|averages?|avg)$")


def build_tables(found: Iterable[tuple[Header, range]]) -> list[PlayerTable]:
    """Return the tables under headers that have their columns, and claim their cells."""
    tables = []
    for header, rows in found:
        tables.append(PlayerTable(header))
        _classify_rows(tables[-1], rows)
    for table in tables:
        table.title = title_over(table.header)
        names = [line.value(players.NAME) for line in table.player_lines]
        table.inverted = are_inverted(names)
        _note_what_it_holds(table)
    for left, right in pairwise(tables):
        _share_team_column(left, right)
    return [table for table in tables if not mentions(table.title, _DEPARTED)]


def _share_team_column(left: PlayerTable, right: PlayerTable) -> None:
    """Let a column that names each team once serve the table beside its own too."""
    is_beside = left.header.bottom == right.header.bottom and players.TEAM in left.columns
    if not is_beside or players.TEAM in right.columns:
        return
    named = {line.row for line in left.player_lines if not is_blank(line.value(players.TEAM))}
    rows = {line.row for line in right.player_lines}
    starts_alike = 2 * len(named & {row for row in rows if row - 1 not in rows}) > len(named) > 1
    has_closers = [line.position for line in right.player_lines].count("CL") >= len(named) - 1 > 0
    if (starts_alike or has_closers) and 2 * len(named) < len(left.player_lines):
        right.columns[players.TEAM] = left.columns[players.TEAM]


def _note_what_it_holds(table: PlayerTable) -> None:
    is_graded = players.GRADE in table.columns or table.takes_hitters
    table.has_potentials = any(each in table.columns for each in POTENTIALS) or (
        not is_graded and mentions(f"{table.title} {table.header.tab.title}", PIPELINE)
    )
    table.has_ratings = is_graded or not table.has_potentials


def _classify_rows(table: PlayerTable, rows: range) -> None:
    """Classify each row under the header.

    A label such as Scoring closes the table, unless it is plain that more players follow.
    """
    header, section, closed = table.header, "", False
    for row in rows:
        line = TableLine(table, row, "player", section)
        title = _taught_title(header, row)
        is_player = not title and _holds_player(line)
        if is_player and (table.is_ledger or not closed or _facts_that_fit(line) > 1):
            closed = False
        elif not title and _is_vacant(line) and not (closed and line.has_words):
            line.state = "vacant"
        elif _is_empty(line):
            line.state = "blank"
        else:
            filled = list(header.filled(row))
            closed = closed or (bool(filled) and _closes(filled))
            if isinstance(caption := title or (len(filled) == 1 and filled[0][1]), str):
                is_role = mentions(caption, PITCHING) or mentions(caption, HITTING)
                is_in_pool = is_role and mentions(section, FREE) and len(caption.split()) < 3
                section = f"Free Agents | {tidy(caption)}" if is_in_pool else tidy(caption)
            _keep_spacer(table, row)
            continue
        if line.state != "blank":
            header.claim(row)
        if line.state != "blank" or not closed:
            table.lines.append(line)
    if header.tab.real_address((rows.stop, header.columns[players.NAME])) is None:
        return  # a wall chart has no rows but those that it shows
    if closed or rows.stop <= header.index.last_row:
        _keep_spacer(table, rows.stop)
    else:
        table.open_end = TableLine(table, rows.stop, "blank", section)


def _taught_title(header: Header, row: int) -> str:
    index = header.index
    filled = header.filled(row) if index.titles else ()
    return next((tidy(value) for _, value in filled if value in index.titles), "")


def _is_vacant(line: TableLine) -> bool:
    """Whether a row without a player has a position, and is not the title of the next table."""
    is_title = players.SLOT not in line.table.columns and holds_name(line.value(players.NAME))
    return line.position not in (None, players.BENCH) and not is_title


def _facts_that_fit(line: TableLine) -> int:
    return sum(each.kind.fits(line.value(each)) for each in (players.AGE, *RATINGS, *POTENTIALS))


def _keep_spacer(table: PlayerTable, row: int) -> None:
    """Drop the empty row above a title or a total from the table, so that it stays empty."""
    if table.header.tab.real_address((row, table.columns[players.NAME])) is None:
        return  # each row of a wall chart is a player's place
    last = table.lines[-1] if table.lines else None
    is_spacer = last and last.state == "blank" and last.row == row - 1
    if last and is_spacer and all(is_blank(last.value(each)) for each in players.FINDERS):
        table.lines.pop()


def _holds_player(line: TableLine) -> bool:
    """Return whether a row holds a player.

    Two things about him must make sense, so that one mistake does not hide a player.
    """
    name = line.value(players.NAME)
    named = holds_name(name)
    if named and line.position and (players.SLOT in line.table.columns or _facts_that_fit(line)):
        return True
    if named and mentions(str(name), _SUMS):
        return False
    if line.table.is_ledger:
        has_facts = any(each.kind.fits(line.value(each)) for each in players.LEDGER_FACTS)
        return named and has_facts and not teams.BOXES.meanings(str(name))
    if not named and not line.position:
        header = line.table.header
        return header.tab[line.row, header.columns[players.NAME]].formula is not None and any(
            GRADES.fits(line.value(each)) for each in RATINGS
        )
    if not named and not is_blank(name):
        return False
    return _facts_that_fit(line) >= 2


def _is_empty(line: TableLine) -> bool:
    """Return whether a row is free for a player.

    Nothing is typed in it but a team, a finder, its number or Active, and no formula or merge is
    in his way.
    """
    header = line.table.header
    index = header.index
    of_the_row = {header.columns.get(each) for each in (players.TEAM, *players.FINDERS)}
    of_the_row |= {each.column for each in header.others if header.numbers_rows(each.column)}
    if header.tab.real_address(line.place(players.NAME).address) is None:
        return False
    known, group = header.read_columns, header.columns.get(players.GROUP)
    for column in header.span:
        address = (line.row, column)
        cell = index.cells.get(address)
        if column in of_the_row or (
            column == group and GROUPS.read(line.value(players.GROUP)) == "Roster"
        ):
            continue
        if column in known and (index.is_covered(address) or (cell and cell.formula)):
            return False
        if cell and not cell.formula and cell.value is not False and not is_blank(cell.value):
            return False
    return is_blank(line.value(players.TEAM))


def _closes(filled: list[tuple[int, Value]]) -> bool:
    first = tidy(filled[0][1])
    labels = {matched for _, matched in teams.BOXES.meanings(first.partition(":")[0])}
    inside = {teams.ROTATION, teams.PAYROLL, teams.BULLPEN_GRADE, teams.HR_TEND}
    return bool(labels - inside) or mentions(first, CLOSING)
