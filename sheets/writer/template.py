"""Templates for new tabs, which hold only labels. They are read and filled in like any other."""

import re
from collections.abc import Collection, Sequence

from engine.model.players import Pitcher, Player
from engine.model.positions import CLOSER, RELIEVERS, STARTERS, batting_slots
from engine.model.teams import Team
from sheets import tabs
from sheets.batch import Style, TabFormat
from sheets.fields import players, teams
from sheets.fields.field import Field
from sheets.grid import Area, Cell, Tab
from sheets.tabs import BOT_PREFIX
from sheets.writer.formatting import NAVY, format_field, format_list, lighten, text_color_on

_LONGEST_TITLE = 31
_ILLEGAL = re.compile(r"[\[\]:*?/\\\x00-\x1f]")
_PROSPECT_ROWS = 6
_SPARE_BENCH_ROWS = 2
_WIDTHS = (13, 24, 7, 15, 9, 12, 10, 11, 11, 11, 10, 14, 14, 10)
_INJURY = (players.INJURED, players.DURATION)
_STAFF = (
    players.SLOT,
    players.NAME,
    players.AGE,
    players.GRADE,
    players.STAMINA,
    players.HR_CONTROL,
)
_STAFF_TERMS = (players.YEARS, players.SALARY, players.CEILING, *_INJURY)
_BATTERS = (players.SLOT, players.NAME, players.AGE, *players.BATTING)
_BATTER_TERMS = (players.YEARS, players.SALARY, players.ARCHETYPE, *_INJURY)

# Each box's row, the column of its label, and the last column of its value.
_BOXES = {
    teams.LEAGUE: (2, 1, 2),
    teams.MANAGER: (3, 1, 2),
    teams.GM_NAME: (4, 1, 2),
    teams.RISK: (5, 1, 2),
    teams.DEV: (6, 1, 2),
    teams.BUILD: (7, 1, 2),
    teams.YEAR: (2, 4, 6),
    teams.DIVISION: (3, 4, 6),
    teams.RECORD: (4, 4, 6),
    teams.BUDGET: (5, 4, 6),
    teams.PAYROLL: (6, 4, 6),
    teams.BALLPARK: (2, 8, 12),
    teams.BALLPARK_QUALITY: (3, 8, 12),
    teams.SCORING: (4, 8, 12),
    teams.POWER: (5, 8, 12),
    teams.DEFENSE: (6, 8, 12),
    teams.TEAM_GRADE: (7, 8, 12),
}


def title_for(name: str, taken: Collection[str]) -> str:
    """Return a title that Excel allows, and that no other tab has in any letter case."""
    plain = " ".join(_ILLEGAL.sub(" ", name).split()).strip("'") or "Team"
    if plain.startswith(BOT_PREFIX) or plain.lower() == "history":  # which Excel keeps for itself
        plain = f"The {plain}"
    used = {title.casefold() for title in taken}
    endings = ("", *(f" {number}" for number in range(2, len(taken) + 3)))
    titles = (plain[: _LONGEST_TITLE - len(end)].rstrip(" '") + end for end in endings)
    return next(title for title in titles if title.casefold() not in used)


def _headings(tab: Tab, row: int, left: int, fields: Sequence[Field | None]) -> None:
    for column, field in enumerate(fields, left):
        if field:
            tab.cells[row, column] = Cell("Pos" if field is players.SLOT else field.heading)


def free_agents_tab() -> tuple[Tab, TabFormat]:
    """Build Commish Free Agents, with its two lists side by side so that both can grow."""
    tab, tab_format = Tab(tabs.FREE_AGENTS), TabFormat(color=NAVY, frozen_rows=2)
    left = 1
    for title, fields in (
        ("FREE AGENT PITCHERS", (*_STAFF, players.CEILING, players.SALARY)),
        ("FREE AGENT POSITION PLAYERS", (*_BATTERS, players.ARCHETYPE, players.SALARY)),
    ):
        tab.cells[1, left] = Cell(title)
        tab_format.styles.append((Area(1, left, 1, left), Style(bold=True, color=NAVY, size=12)))
        _headings(tab, 2, left, fields)
        format_list(tab_format, fields, 2, left)
        left += len(fields) + 2
        tab_format.widths |= {left - 2: 2, left - 1: 2}
    return tab, tab_format


def reserves_tab() -> tuple[Tab, TabFormat]:
    """Build Commish Reserves, which lists the players who have no row elsewhere."""
    tab, tab_format = Tab(tabs.RESERVES), TabFormat(color=NAVY, frozen_rows=1)
    fields = (
        players.TEAM,
        players.GROUP,
        players.SLOT,
        *players.SHOWN,
        *_INJURY,
        *players.POTENTIALS,
    )
    _headings(tab, 1, 1, fields)
    format_list(tab_format, fields)
    return tab, tab_format


class TeamTabTemplate:
    """A new team's tab: Appendix E, with the team qualities at the top, where they are seen."""

    def __init__(self, title: str, team: Team) -> None:
        self.tab = Tab(title)
        self.tab_format = TabFormat(
            color=team.color, frozen_rows=1, widths=dict(enumerate(_WIDTHS, 1))
        )
        self._banner = Style(bold=True, fill=team.color, color=text_color_on(team.color))
        self._heading = Style(bold=True, fill=lighten(team.color), number_format="@")
        self._row = 9
        self._name(team)
        for field, (row, left, right) in _BOXES.items():
            self._box(field, row, left, right)
        self._staff()
        self._title("POSITION PLAYERS")
        fields = (*_BATTERS, *players.FINDERS[1:], *_BATTER_TERMS)
        self._table(fields, batting_slots(designated_hitter=True))
        self._bench(team.bench)
        self._prospects()

    def _name(self, team: Team) -> None:
        self.tab.cells[1, 1] = Cell("Team:")
        self.tab.cells[1, 2] = Cell(team.name)
        self._merge(Area(1, 2, 1, len(_WIDTHS)))
        self._style(Area(1, 1, 1, len(_WIDTHS)), self._banner)
        self._style(Area(1, 2, 1, 2), Style(size=12, align="left"))

    def _box(self, field: Field, row: int, left: int, right: int) -> None:
        label_right = left + 1 if left > 4 else left  # the last labels take two columns
        value = Area(row, label_right + 1, row, right)
        self.tab.cells[row, left] = Cell(f"{field.heading}:")
        self._merge(Area(row, left, row, label_right))
        self._merge(value)
        self._style(Area(row, left, row, left), Style(bold=True))
        format_field(self.tab_format, value._replace(right=value.left), field)
        text = "@" if field is teams.RECORD else None
        self._style(value, Style(border=True, align="left", number_format=text))

    def _staff(self) -> None:
        self._title("PITCHING STAFF")
        self._table((*_STAFF, players.FINDERS[0], *_STAFF_TERMS), STARTERS, "Starting Pitchers")
        top = self._row
        self._table((*_STAFF, None, *_STAFF_TERMS), (*RELIEVERS, CLOSER), "Bullpen")
        column = len(_STAFF) + 1
        for row, field in ((top + 1, teams.BULLPEN_GRADE), (top + 3, teams.HR_TEND)):
            self.tab.cells[row, column] = Cell(field.heading)
            self._style(Area(row, column, row, column), Style(bold=True, align="center"))
            format_field(self.tab_format, Area(row + 1, column, row + 1, column), field)
        self._row += 1

    def _bench(self, bench: Sequence[Player]) -> None:
        pitchers = sum(isinstance(player, Pitcher) for player in bench)
        for title, fields, rows in (
            ("BENCH HITTERS", (*_BATTERS, *_BATTER_TERMS), len(bench) - pitchers),
            ("BENCH PITCHERS", (*_STAFF, *_STAFF_TERMS), pitchers),
        ):
            if rows:
                self._row += 1
                self._title(title)
                self._table(fields, ("",) * (rows + _SPARE_BENCH_ROWS))

    def _prospects(self) -> None:
        front = (players.SLOT, players.NAME, players.AGE, *players.POTENTIALS)
        for title, fields in (
            ("PITCHING PROSPECTS", front),
            ("POSITION PLAYER PROSPECTS", (*front, players.ARCHETYPE)),
        ):
            self._row += 1
            self._title(title)
            self._table(fields, ("",) * _PROSPECT_ROWS)

    def _title(self, text: str) -> None:
        self.tab.cells[self._row, 1] = Cell(text)
        self._style(Area(self._row, 1, self._row, len(_WIDTHS)), self._banner)
        self._row += 1

    def _table(self, fields: Sequence[Field | None], slots: Sequence[str], names: str = "") -> None:
        top, bottom = self._row, self._row + len(slots)
        _headings(self.tab, top, 1, fields)
        self.tab.cells[top, 2] = Cell(names or players.NAME.heading)
        self.tab.cells |= {(row, 1): Cell(slot) for row, slot in enumerate(slots, top + 1) if slot}
        self._style(Area(top, 1, bottom, len(fields)), Style(border=True, align="center"))
        self._style(Area(top, 1, top, len(fields)), self._heading)
        self._style(Area(top, 2, top, 2), Style(align="left"))
        self._style(Area(top + 1, 1, bottom, 1), Style(bold=True))
        for column, field in enumerate(fields, 1):
            if field:
                format_field(self.tab_format, Area(top + 1, column, bottom, column), field)
        self._row = bottom + 1

    def _merge(self, area: Area) -> None:
        if area.right > area.left:
            self.tab_format.merges.append(area)
            self.tab.merges.append(area)

    def _style(self, area: Area, style: Style) -> None:
        self.tab_format.styles.append((area, style))
