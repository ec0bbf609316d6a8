"""Read a league whose depth chart says who plays where, and whose lookup tabs hold the ratings.

The two are joined by name. A player who has a row but is not on the chart is a free agent.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain

from engine.model.positions import FREE_MOVES, table_position
from sheets.fields import players, teams
from sheets.fields.player_kinds import PITCHING_POSITIONS, POSITIONS
from sheets.fields.tokens import tokenize
from sheets.fields.words import latest_year, match_key, mentions, slug, tidy
from sheets.grid import Tab
from sheets.layout.cell_rules import command_for
from sheets.layout.depth_chart import ChartCell, find_chart_cells, name_key
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.layout.map import DEPTH_CHART, LOOKUP, UNDECIDED, YOURS
from sheets.layout.tab_layout import TabLayout
from sheets.layout.tables import TableLine
from sheets.layout.titles import FREE
from sheets.reader.directory import TeamDirectory
from sheets.reader.slots import infer_role
from sheets.reader.sources import DepthChart, PlayerRow, SheetTeam, Sources
from sheets.reader.tab_roles import IGNORE, NOT_CURRENT, TabRole
from sheets.reader.team_titles import count_slots, find_team_titles
from sheets.tabs import BOT_PREFIX, LAYOUT

_SUGGESTIONS = 5
_LOOSE = ("Bench", None)  # lists in which a name that cannot be read is left alone


def find_chart_roles(
    layouts: Sequence[TabLayout], holds: Callable[[str], str]
) -> dict[TabLayout, TabRole]:
    """Return the depth charts and their lookup tabs: as the map `holds`, or else as they seem."""
    undecided = [
        each
        for each in layouts
        if holds(each.title) == UNDECIDED and not each.title.startswith(BOT_PREFIX)
        if not mentions(each.title, NOT_CURRENT)
    ]
    lookups = [each for each in layouts if holds(each.title) == LOOKUP]
    has_slots = any(count_slots(each.tables)["SP1"] for each in layouts)
    ownerless = [each for each in undecided if _may_be_lookup(each, has_slots=has_slots)]
    charts = {e: find_chart_cells(e.in_place) for e in layouts if holds(e.title) == DEPTH_CHART}
    if lookups or ownerless:
        unclaimed = {key for each in lookups + ownerless for key in _names_on(each)}
        unclaimed -= {name_key(cell.name) for cells in charts.values() for cell in cells}
        charts |= _propose_charts([each for each in undecided if not each.tables], unclaimed)
    cells = [cell for found in charts.values() for cell in found if cell.team]
    lookups += [each for each in ownerless if cells and _needs_chart(each, cells)]
    if not (cells and lookups):
        charts, lookups = {e: c for e, c in charts.items() if holds(e.title) == DEPTH_CHART}, []
    return {each: TabRole(each, "lookup") for each in lookups} | {
        each: TabRole(each, "depth chart", chart_cells=found) for each, found in charts.items()
    }


def _may_be_lookup(layout: TabLayout, *, has_slots: bool) -> bool:
    """Whether a tab's players lack a team or, where no table numbers the pitchers, a slot."""
    has_column = has_slots and any(players.TEAM in table.columns for table in layout.tables)
    has_box = any(box.field is teams.NAME for box in layout.boxes)
    return bool(layout.tables) and not (has_column or has_box or mentions(layout.title, FREE))


def _names_on(layout: TabLayout) -> set[str]:
    return {name_key(line.name) for line in layout.player_lines}


def _propose_charts(
    layouts: Sequence[TabLayout], unclaimed: set[str]
) -> dict[TabLayout, list[ChartCell]]:
    """Return the charts that are typed, and mostly of these names. Of two alike, the later wins."""
    charts = {}
    for layout in sorted(layouts, key=lambda each: -(latest_year(each.title) or 9999)):
        cells = find_chart_cells(layout.in_place)
        names = {name_key(cell.name) for cell in cells if cell.name and cell.group not in _LOOSE}
        is_typed = not any(cell.place.cell.formula for cell in cells)
        if is_typed and 2 * len(names & unclaimed) > len(names):
            charts[layout], unclaimed = cells, unclaimed - names
    return charts


def _needs_chart(layout: TabLayout, cells: Sequence[ChartCell]) -> bool:
    """Return whether a tab lists players of the chart, with no titles to say whose they are."""
    names = _names_on(layout)
    owners = {tidy(e.team.cell.value) for e in cells if e.team and name_key(e.name) in names}
    directory = TeamDirectory()
    for owner in sorted(owners):
        directory.add(SheetTeam(owner))
    titled = sum(bool(directory.find(title)) for _, title in find_team_titles(layout))
    return titled < min(len(owners), 2)


class ChartReader:
    """Gives each row of the lookup tabs the team, list and position that the chart has for it."""

    def __init__(
        self, roles: Sequence[TabRole], sources: Sources, diagnostics: Diagnostics
    ) -> None:
        self._sources, self._diagnostics = sources, diagnostics
        self._charts = [role for role in roles if role.kind == "depth chart"]
        self._tables = [t for role in roles if role.kind == "lookup" for t in role.layout.tables]
        self._lines: dict[str, list[TableLine]] = {}
        for line in (line for table in self._tables for line in table.player_lines):
            self._lines.setdefault(name_key(line.name), []).append(line)
        self._cells: dict[TableLine, ChartCell] = {}
        self._teams: dict[str, SheetTeam] = {}
        self._known_positions = {
            (facts.get(players.NAME), facts.get(players.AGE)): facts.get(players.NATURAL_POSITION)
            for facts in (sources.players.rows.values() if self._tables else ())
        }

    def read(self) -> list[SheetTeam]:
        """Add the chart and its rows to the sources, and return its teams."""
        if not self._is_whole():
            return []
        cells = [cell for role in self._charts for cell in role.chart_cells]
        cells.sort(key=lambda cell: (cell.team is None, cell.group in _LOOSE))  # the surest first
        usable = [cell for cell in cells if self._join(cell, cells)]
        for table in self._tables:
            table.is_lookup = True
        rest = [line for table in self._tables for line in table.lines if line not in self._cells]
        rows = {line: row for line in (*self._cells, *rest) if (row := self._make_row(line))}
        for row in rows.values():
            (self._sources.bench if row.group == "Bench" else self._sources.player_rows).append(row)
        self._sources.chart = DepthChart(
            {cell: team for cell in usable if (team := self._team_of(cell)) or not cell.team},
            {row: self._cells[line] for line, row in rows.items() if line in self._cells},
            [table.open_end for table in self._tables if table.open_end],
        )
        return list(self._teams.values())

    def _is_whole(self) -> bool:
        """Return whether there are charts and lookup tabs, and report a chart that is no use."""
        for role in self._charts:
            if not (role.chart_cells and self._tables):
                lacking = (
                    f"no tab is set to {quote(LOOKUP)}"
                    if role.chart_cells
                    else "no names were found between teams on one side and positions on the other"
                )
                self._diagnostics.error(
                    role.layout.title,
                    f"'{LAYOUT}' says that this tab is a depth chart, but {lacking}.",
                )
        return bool(self._tables)

    def _join(self, cell: ChartCell, cells: Sequence[ChartCell]) -> bool:
        """Find the row of a cell's player, and return whether the cell may be written."""
        fitting = [e for e in self._lines.get(name_key(cell.name), ()) if _may_hold(cell, e)]
        if cell.group in _LOOSE:
            return self._join_loosely(cell, [line for line in fitting if line not in self._cells])
        if cell.place.cell.formula:
            self._diagnostics.error(
                cell.place, "This is a formula, and Commish must write here. Type the name itself."
            )
        if cell.name and not fitting:
            fitting = self._ask_who(cell, cells)
        if len(fitting) > 1:
            one, other = (line.place(players.NAME) for line in fitting[:2])
            self._diagnostics.error(
                cell.place,
                f"{cell.name} could be the player in {one} or the one in {other}. Make their "
                "names differ, as with an initial, here and there.",
            )
        elif fitting and (first := self._cells.setdefault(fitting[0], cell)) != cell and cell.team:
            self._diagnostics.error(
                cell.place,
                f"{cell.name} is also in {first.place}. If he has moved, clear the cell that he "
                "left.",
            )
        return bool(fitting or not cell.name)

    def _join_loosely(self, cell: ChartCell, fitting: list[TableLine]) -> bool:
        """Like `_join`, but a cell that is unclear is left alone, and so are its rows."""
        is_clear = len(fitting) == bool(cell.name) and not cell.place.cell.formula
        self._cells |= dict.fromkeys(fitting, cell if is_clear else replace(cell, group=None))
        return is_clear and cell.group is not None

    def _ask_who(self, cell: ChartCell, cells: Sequence[ChartCell]) -> list[TableLine]:
        """Ask about a name that has no row, and return the rows of the answer."""
        charted = {name_key(each.name) for each in cells}
        free = {
            line.name: lines
            for key, lines in self._lines.items()
            for line in lines
            if key not in charted and _may_hold(cell, line)
        }

        def chosen(answer: str) -> list[TableLine]:
            found = (lines for name, lines in free.items() if name_key(name) == name_key(answer))
            if (lines := next(found, [])) or match_key(answer) == IGNORE:
                return lines
            raise ValueError(answer)

        kind = "prospect" if cell.group == "Prospect" else "player"
        if cell.position:
            kind = "pitcher" if cell.position in PITCHING_POSITIONS else "hitter"
        answer = self._diagnostics.ask(
            f"chart-{slug(cell.name)}",
            cell.place,
            f"No {kind} called {quote(cell.name)} has a row of ratings. Give him one, or answer "
            "with the name that his row has, or ignore to have this cell left alone. If its whole "
            f"column is no part of the chart, run {command_for('ITS HEADING', YOURS)}.",
            [*get_close_matches(cell.name, free, _SUGGESTIONS), IGNORE],
            chosen,
        )
        self._diagnostics.unreadable |= answer is None
        return answer or []

    def _team_of(self, cell: ChartCell) -> SheetTeam | None:
        return self._teams.get(tidy(cell.team.cell.value)) if cell.team else None

    def _make_row(self, line: TableLine) -> PlayerRow | None:
        cell = self._cells.get(line)
        if cell and cell.group is None:
            return PlayerRow(line, None, "Bench")
        if cell and cell.team and cell.group:
            return self._team_row(line, cell, cell.team, PlayerRow(line, None, cell.group))
        if line.state == "player" and line.is_prospect:
            if not self._diagnostics.unreadable:  # or else it is likely an echo
                self._diagnostics.error(
                    line.place(players.NAME),
                    f"{line.name} is a prospect, but no team has him on the "
                    "depth chart. Put his name there, or clear his row.",
                )
            return None
        if line.state == "player" and not line.position:
            line.charted_as = self._position_of_free_agent(line, cell.position if cell else None)
        return PlayerRow(line, None, "Free agent")

    def _team_row(
        self, line: TableLine, cell: ChartCell, title: Place, row: PlayerRow
    ) -> PlayerRow:
        if not (team := self._team_of(cell)):
            name = tidy(title.cell.value)
            team = self._teams[name] = SheetTeam(name, named=True)
        row.team = team
        team.player_rows += [] if row.group == "Bench" else [row]  # until it is admitted
        if (
            cell.position
            and line.position in FREE_MOVES
            and line.position not in PITCHING_POSITIONS
        ):
            row.facts[players.NATURAL_POSITION] = line.position
        line.charted_as = cell.position
        return row

    def _position_of_free_agent(self, line: TableLine, listed: str | None) -> str | None:
        """Return the position of one whose row has none. A left fielder may be `listed` as OF."""
        name, age = (each.kind.read(line.value(each)) for each in (players.NAME, players.AGE))
        known: str | None = self._known_positions.get((name, age))
        if not (listed or known):
            own = line.table.header.tab
            others = (tab for tab in self._sources.views.values() if tab is not own)
            listed = next(chain(_positions_in_notes(line), _positions_beside(name, others)), None)
        if known and listed in (None, known, table_position(known)):
            return known
        if not (listed or infer_role(line) or self._diagnostics.unreadable):
            self._diagnostics.warn(
                line.place(players.NAME),
                f"{name} is not on the depth chart and has no position, so he is taken as a free "
                "agent and a DH. To give his position, use a column headed Pos.",
            )
        return listed or infer_role(line) or "DH"


def _positions_in_notes(line: TableLine) -> Iterator[str]:
    """Yield each position in a note on a player's row, such as `FA - SS`."""
    header = line.table.header
    for _, value in header.index.filled(line.row, header.left, header.right + 1):
        words = tokenize(value).words if mentions(tidy(value), FREE) else ()
        yield from (each for each in map(POSITIONS.read, words) if each in FREE_MOVES)


def _positions_beside(name: str, tabs: Iterable[Tab]) -> Iterator[str]:
    """Yield each position that stands next to a name, as in a list of who is available."""
    for tab in tabs:
        for row, column in (at for at, cell in tab.cells.items() if cell.value == name):
            beside = (POSITIONS.read(tab[row, column + step].value) for step in (1, -1))
            yield from (each for each in beside if each in FREE_MOVES)


def _may_hold(cell: ChartCell, line: TableLine) -> bool:
    """Return whether a row's player is of the kind that a cell is for."""
    if line.is_prospect or cell.group == "Prospect":
        return line.is_prospect and cell.group in ("Prospect", None)
    return not cell.position or (cell.position in PITCHING_POSITIONS) == bool(infer_role(line))
