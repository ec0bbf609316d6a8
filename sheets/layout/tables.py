"""Tables of players and prospects: their columns, and what each row under the header is."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from engine.league.positions import ROLES, STAFF
from sheets.fields import men, teams
from sheets.fields.field import Field
from sheets.fields.kinds import UNREADABLE
from sheets.fields.words import any_of, is_blank, key, mentions, slug, tidy
from sheets.grid import Spot, Value
from sheets.layout.headers import Header, Heading, Search, find_headers
from sheets.layout.inquiry import Inquiry, Place
from sheets.layout.surface import Surface

PITCHING = any_of("pitch(ing|ers?)|arms|staff")
HITTING = any_of("position|hitt(ing|ers?)|batt(ing|ers?)|bats|fielders?|lineup")
_CLOSING = any_of("qualities|reference|legend")
_NOBODY = frozenset(("vacant", "open", "empty", "tbd", "tba", "none", "replacement"))
_RATINGS = (men.GRADE, *men.BATTING)
_POTENTIALS = (*men.POTENTIALS, men.POTENTIAL)
_NO_COLUMN = "none"
_TITLE_ROWS = 3

# Headings that are plainly not a rating or a contract, so that nobody is asked about them.
_BYSTANDERS = frozenset(
    [
        "#",
        "no",
        "num",
        "number",
        "jersey",
        "order",
        "bo",
        "rank",
        "notes",
        "note",
        "comments",
        "w",
        "l",
        "sv",
        "era",
        "whip",
        "ip",
        "k",
        "so",
        "bb",
        "g",
        "gs",
        "ab",
        "r",
        "h",
        "hr",
        "rbi",
        "sb",
        "avg",
        "obp",
        "slg",
        "ops",
        "war",
        "exp",
        "id",
        "pts",
        "ovr",
        "overall",
    ]
)


@dataclass(slots=True, eq=False)
class Line:
    """A row of a table."""

    table: "Table"
    row: int
    state: Literal["man", "vacant", "blank"]
    section: str  # the latest subtitle above it

    def value(self, column: Field) -> Value:
        header = self.table.header
        cell = header.surface.cells.get((self.row, header.columns.get(column, 0)))
        return cell.value if cell else None

    def place(self, column: Field) -> Place:
        return self.table.header.place(self.row, column)

    @property
    def position(self) -> str | None:
        position: str | None = men.POSITIONS.read(self.value(men.SLOT))
        return None if position is UNREADABLE else position

    @property
    def is_prospect(self) -> bool:
        if not self.table.has_potentials:
            return False
        return not self.table.has_ratings or (
            all(is_blank(self.value(each)) for each in _RATINGS)
            and not all(is_blank(self.value(each)) for each in _POTENTIALS)
        )


@dataclass(slots=True, eq=False)
class Table:
    header: Header
    title: str = ""  # the words just above it, and its heading for names
    lines: list[Line] = field(default_factory=list)
    captions: list[tuple[Spot, str]] = field(default_factory=list)  # subtitles among its rows
    open_from: int | None = None  # the first of endless empty rows, where nothing is below it
    has_ratings: bool = False
    has_potentials: bool = False
    incomplete: bool = False  # it lacks a column that it needs, and that has been reported

    @property
    def columns(self) -> dict[Field, int]:
        return self.header.columns

    @property
    def men(self) -> list[Line]:
        return [line for line in self.lines if line.state == "man"]

    @property
    def takes_hitters(self) -> bool:
        return sum(each in self.columns for each in men.BATTING) >= 2

    @property
    def takes_pitchers(self) -> bool:
        own = (men.HR_CONTROL, men.STAMINA) if self.takes_hitters else (men.GRADE,)
        return men.GRADE in self.columns and any(each in self.columns for each in own)


def _looks_like_men(header: Header) -> bool:
    columns = header.columns
    keys = sum(each in columns for each in (men.NAME, men.AGE, men.SLOT))
    rated = any(each in columns for each in (*_RATINGS, *_POTENTIALS))
    return len(columns) >= 3 and keys >= 2 - (rated and len(columns) > 3)


_SEARCH = Search(
    men.COLUMNS, (men.NAME, men.AGE), (men.NAME, men.AGE, men.SLOT, men.TEAM), _looks_like_men
)


def find_tables(surface: Surface) -> list[Table]:
    headers = find_headers(surface, _SEARCH)
    tables = []
    for header in headers:
        rows = range(header.bottom + 1, header.limit(headers))
        if _name_unheaded_columns(header, rows):
            table = Table(header)
            _sort_rows(table, rows)
            tables.append(table)
    for table in tables:
        table.title = _title(table.header)
        _note_what_it_holds(table)
    return [table for table in tables if _is_rated(table)]


def _name_unheaded_columns(header: Header, rows: range) -> bool:
    """Positions and names can be told by what the column holds. False if there are no names."""
    sample = rows[:12]

    def holds(column: int, test: Field) -> bool:
        values = [v for row in sample if (v := header.surface.value(row, column)) is not None]
        fitting = [value for value in values if _could_be(test, value)]
        return 2 * len(fitting) > len(values) and len(set(fitting)) > (test is men.NAME)

    for wanted in (men.SLOT, men.NAME):
        if wanted in header.columns and (wanted is men.NAME or not _is_numbering(header, sample)):
            continue
        free = set(range(max(header.left - 2, 1), header.right + 1)) - set(header.columns.values())
        if found := next((column for column in sorted(free) if holds(column, wanted)), None):
            header.columns[wanted] = found
            header.left = min(header.left, found)
    return men.NAME in header.columns


def _is_numbering(header: Header, rows: range) -> bool:
    """A Slot column of 1, 2, 3 is a batting order."""
    return bool(rows) and type(header.surface.value(rows[0], header.columns[men.SLOT])) is int


def _could_be(column: Field, value: Value) -> bool:
    if column is men.NAME:
        return isinstance(value, str) and " " in tidy(value)
    return column.kind.fits(value) and value != "C"  # a grade too


def _sort_rows(table: Table, rows: range) -> None:
    header, section = table.header, ""
    surface = header.surface
    for row in rows:
        line = Line(table, row, "man", section)
        if _holds_man(line):
            pass
        elif line.position:
            line.state = "vacant"
        elif _is_empty(line):
            line.state = "blank"
        else:
            filled = list(surface.filled(row, header.left, header.right))
            if filled and _closes(filled):
                break
            if len(filled) == 1 and isinstance(caption := filled[0][1], str):
                section = tidy(caption)
                table.captions.append(((row, filled[0][0]), section))
            _keep_spacer(table, row)
            continue
        table.lines.append(line)
        if line.state != "blank":
            surface.claim(row, header.left, header.right)
    else:
        row = rows.stop
    if row <= surface.last_row:
        _keep_spacer(table, row)
    else:
        table.open_from = row


def _keep_spacer(table: Table, row: int) -> None:
    """The empty row above a title or a total stays empty."""
    if table.lines and table.lines[-1].state == "blank" and table.lines[-1].row == row - 1:
        table.lines.pop()


def _holds_man(line: Line) -> bool:
    """Two things about him must make sense, so that one mistake does not hide a man."""
    name = line.value(men.NAME)
    named = not is_blank(name) and key(str(name)) not in _NOBODY
    if named and line.position:
        return True
    if not named and not line.position:
        header = line.table.header
        return header.tab[line.row, header.columns[men.NAME]].formula is not None and any(
            men.GRADES.fits(line.value(each)) for each in _RATINGS
        )
    if not named and not is_blank(name):
        return False
    return sum(each.kind.fits(line.value(each)) for each in (men.AGE, *_RATINGS, *_POTENTIALS)) >= 2


def _is_empty(line: Line) -> bool:
    """Free for a man: nothing typed but a team, and no formula or merge where he would go."""
    header = line.table.header
    surface, team = header.surface, header.columns.get(men.TEAM)
    known = set(header.columns.values())
    for column in range(header.left, header.right + 1):
        spot = (line.row, column)
        cell = surface.cells.get(spot)
        if column == team:
            continue
        if column in known and (surface.is_covered(spot) or (cell and cell.formula)):
            return False
        if cell and not cell.formula and cell.value is not False and not is_blank(cell.value):
            return False
    return line.value(men.TEAM) is None


def _closes(filled: list[tuple[int, Value]]) -> bool:
    first = tidy(filled[0][1])
    labels = {meant for _, meant in teams.BOXES.meanings(first.partition(":")[0])}
    inside = {teams.ROTATION, teams.PAYROLL, teams.BULLPEN_GRADE, teams.HR_TEND}
    return bool(labels - inside) or mentions(first, _CLOSING)


def _title(header: Header) -> str:
    surface = header.surface
    found = [each.text for each in header.headings if each.column == header.columns[men.NAME]]
    for row in range(header.top - 1, max(header.top - 1 - _TITLE_ROWS, 0), -1):
        texts = list(surface.filled(row, max(header.left - 1, 1), header.right))
        texts = [(c, text) for c, text in texts if c >= header.left or len(texts) == 1]
        if surface.is_claimed((row, header.left)):
            break
        if texts and not teams.BOXES.meanings(tidy(texts[0][1])):
            found.append(tidy(texts[0][1]))
    return " | ".join(found)


def _note_what_it_holds(table: Table) -> None:
    columns, lines = table.columns, table.men
    if men.POTENTIAL in columns:
        if any(men.GRADES.fits(line.value(men.POTENTIAL)) for line in lines):
            columns.setdefault(men.CEILING, columns.pop(men.POTENTIAL))
        elif any(each in columns for each in men.POTENTIALS[1:]):
            del columns[men.POTENTIAL]
    if men.GROUP in columns and not _mostly_fits(lines, columns[men.GROUP], men.GROUP):
        status = columns.pop(men.GROUP)
        if any(
            each.column == status and key(each.text) == "status" for each in table.header.headings
        ):
            columns.setdefault(men.INJURED, status)
    if men.NATURAL not in columns:
        for heading in table.header.others:
            if heading.means([men.SLOT]) and _mostly_fits(lines, heading.column, men.SLOT):
                _prefer_slots(table, heading.column)
    table.has_potentials = any(each in columns for each in _POTENTIALS)
    table.has_ratings = men.GRADE in columns or table.takes_hitters
    if table.has_potentials and table.has_ratings and not _has_contracts(table):
        table.has_ratings = False  # prospects, with their ceilings beside them
    if not table.has_ratings and table.has_potentials:
        for each in (*_RATINGS, men.CEILING):
            columns.pop(each, None)


def _has_contracts(table: Table) -> bool:
    signs = (men.YEARS, men.SALARY, men.STAMINA, men.HR_CONTROL, men.GROUP)
    return any(each in table.columns for each in signs) or any(
        all(is_blank(line.value(each)) for each in _POTENTIALS) for line in table.men
    )


def _prefer_slots(table: Table, other: int) -> None:
    """Of two columns of positions, the one that tells more men apart holds the slots."""

    def variety(column: int) -> int:
        return len({table.header.surface.value(line.row, column) for line in table.men})

    if variety(other) > variety(table.columns[men.SLOT]):
        table.columns[men.SLOT] = other


def _mostly_fits(lines: list[Line], column: int, wanted: Field) -> bool:
    values = [line.table.header.surface.value(line.row, column) for line in lines]
    filled = [value for value in values if not is_blank(value)]
    return 5 * sum(map(wanted.kind.fits, filled)) >= 4 * len(filled)


def _is_rated(table: Table) -> bool:
    """A table of statistics or contracts lists the same men, but holds no grade or potential."""
    lines, surface = table.men, table.header.surface
    if not lines:
        return table.has_ratings or table.has_potentials
    grades = [table.columns[each] for each in _RATINGS if each in table.columns]
    grades += [heading.column for heading in table.header.others]
    return any(
        men.GRADES.fits(surface.value(line.row, column)) for line in lines for column in grades
    ) or any(each.kind.fits(line.value(each)) for line in lines for each in _POTENTIALS)


def settle_columns(table: Table, inquiry: Inquiry) -> None:
    """Place the columns whose headings are unknown, asking where the values do not tell."""
    for wanted, needed in _expected(table).items():
        if wanted not in table.columns:
            _look_for(table, wanted, needed, inquiry)
    table.has_ratings = table.has_ratings or not table.has_potentials


def _expected(table: Table) -> dict[Field, bool]:
    """The columns that its men could use, and whether each is needed."""
    players = [line for line in table.men if not line.is_prospect]
    kinds = Counter(line.position in (*STAFF, *ROLES) for line in players if line.position)
    pitchers = kinds[True] > 2 * (not table.takes_pitchers) * table.takes_hitters
    hitters = kinds[False] > 2 * (not table.takes_hitters) * table.takes_pitchers
    expected = {men.AGE: True} if table.men else {}
    if pitchers or (players and table.takes_pitchers):
        expected |= {men.GRADE: True, men.HR_CONTROL: False, men.STAMINA: False, men.CEILING: False}
    if hitters or (players and table.takes_hitters):
        expected |= dict.fromkeys((men.SLOT, men.HITTING, men.POWER, men.DEFENSE), True)
        expected |= {men.CLUTCH: False, men.ARCHETYPE: False}
    if players:
        return expected | {men.YEARS: False, men.SALARY: False}
    return expected | ({men.SLOT: True, men.ARCHETYPE: False} if table.men else {})


def _look_for(table: Table, wanted: Field, needed: bool, inquiry: Inquiry) -> None:
    header = table.header
    likely = [heading for heading in header.others if _might_hold(table, heading, wanted)]
    corner = Place(header.tab, (header.top, header.left))
    name = wanted.title
    if wanted.kind.distinctive and len(likely) == 1:
        table.columns[wanted] = likely[0].column
    elif likely:
        question = f"column-{slug(name)}-{slug(likely[0].text)}"
        answer = inquiry.choose(
            question,
            Place(header.tab, (header.top, likely[0].column)),
            f"No column here is headed {name}. Which one holds it?",
            [each.text for each in likely] + [_NO_COLUMN] * (not needed),
        )
        table.columns.update({wanted: each.column for each in likely if each.text == answer})
        if answer is None and needed:
            table.incomplete = inquiry.unreadable = True
    elif needed:
        table.incomplete = True
        inquiry.error(corner, f"This table has no {name} column. Add one headed {wanted.heading}.")


def _might_hold(table: Table, heading: Heading, wanted: Field) -> bool:
    if key(heading.text) in _BYSTANDERS and not wanted.kind.distinctive:
        return False
    lines, surface = table.men, table.header.surface
    filled = sum(wanted.kind.fits(surface.value(line.row, heading.column)) for line in lines)
    enough = filled > 0 if wanted.kind.distinctive else 3 * filled >= len(lines)
    return enough and _mostly_fits(lines, heading.column, wanted)
