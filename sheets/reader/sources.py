"""Where a league's facts were found. The writer puts changes back in the same places."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from engine.model.league import Game
from sheets import tabs
from sheets.fields import games
from sheets.fields.field import Field
from sheets.fields.players import AnyPlayer, Group
from sheets.fields.statistics import StatsTab
from sheets.fields.teams import TAB
from sheets.fields.words import is_blank
from sheets.grid import Cell, Value
from sheets.layout.depth_chart import ChartCell
from sheets.layout.diagnostics import Place
from sheets.layout.headers import Header
from sheets.layout.list_tab import Facts, ListTab
from sheets.layout.map import LayoutMap, ScheduleEntry
from sheets.layout.tables import PlayerTable, TableLine
from sheets.layout.view import TabView
from sheets.reader.listings import ListedGame, Listing, Style


@dataclass(slots=True, eq=False)
class SheetTeam:
    """A team as the sheet has it."""

    name: str
    tab: str = ""  # its own, if it has one
    named: bool = False  # by a cell, rather than by its tab's title
    id: str = ""
    aliases: list[str] = field(default_factory=list)
    places: dict[Field, list[Place]] = field(default_factory=dict)  # the most telling first
    player_rows: list["PlayerRow"] = field(default_factory=list)
    list_row: int | None = None  # in Commish Clubs
    known: Facts = field(default_factory=dict)  # what that row holds
    implied: Facts = field(default_factory=dict)  # what the sheet says, but in no box
    faulty: bool = False  # a mistake has been reported, so its totals mean nothing

    @property
    def all_places(self) -> list[Place]:
        return [place for places in self.places.values() for place in places]

    def shows(self, fact: Field) -> bool:
        """Return whether the sheet has a place for one of the team's facts, or implies it."""
        return fact in self.places or fact in self.implied

    def has_value(self, fact: Field) -> bool:
        """Return whether a fact is implied, or has a place that is filled in."""
        cells = (place.cell for place in self.places.get(fact, ()))
        return fact in self.implied or any(c.formula or not is_blank(c.value) for c in cells)

    def note(self, fact: Field, place: Place) -> None:
        """Record a place that shows one of the team's facts."""
        self.places.setdefault(fact, []).append(place)


@dataclass(slots=True, eq=False)
class PlayerRow:
    """A row that holds a player, or could."""

    line: TableLine
    team: SheetTeam | None
    group: Group
    slot: str | None = None
    facts: Facts = field(default_factory=dict)  # what the row shows
    faulty: bool = False
    id: str = ""
    list_row: int | None = None  # his, in Commish Players
    player: AnyPlayer | None = None
    is_up_to_date: bool = False  # nothing needs writing unless he changes
    injury_in_question: bool = False  # his injury is unclear, and the question is still open

    @property
    def team_id(self) -> str:
        return self.team.id if self.team else ""

    @property
    def tab(self) -> str:
        return self.line.table.header.tab.title

    @property
    def is_reserve(self) -> bool:
        return self.tab == tabs.RESERVES

    @property
    def roster_place(self) -> str:
        """His roster slot, or else the list that he is on."""
        return self.slot or self.group


@dataclass(frozen=True, slots=True)
class TableEnd:
    """The end of a table with nothing under it, where it can grow without limit."""

    line: TableLine
    team: SheetTeam | None
    group: Group | None  # None where each row says whose it is
    lists_free_agents: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Ledger:
    """A table that gives `fields` for players who are listed elsewhere, and who is in each row."""

    table: PlayerTable
    fields: list[Field]
    rows: dict[TableLine, PlayerRow]

    @property
    def team_ids(self) -> set[str]:
        return {each.team_id for each in self.rows.values()}


@dataclass(frozen=True, slots=True, eq=False)
class DepthChart:
    """The cells that say who plays where, in a book whose ratings are on lookup tabs."""

    cells: dict[ChartCell, SheetTeam | None]  # those that may be written, each with its team
    cell_of: dict[PlayerRow, ChartCell]
    table_ends: list[TableLine]  # where the lookup tables can grow


@dataclass(frozen=True, slots=True, eq=False)
class TeamList:
    """A table of teams, and the team in each of its rows."""

    header: Header
    rows: dict[int, SheetTeam]


@dataclass(slots=True)
class ScheduleRow:
    """A row of the league's own Schedule."""

    header: Header
    row: int
    date: date | None
    game: Game | None = None  # None where it was called off
    reserved: bool = False  # as the row has it
    home_first: bool = False  # in a cell that holds both teams or both scores
    style: Style = field(default_factory=dict)  # of a score in one cell
    spellings: dict[str, str] = field(default_factory=dict)  # of teams in scores, by their ids

    def value(self, column: Field) -> Value:
        return self.header.value(self.row, column)

    def place(self, column: Field) -> Place:
        return self.header.place(self.row, column)

    def places(self, columns: Iterable[Field]) -> list[Place]:
        """Return its cells in those of these columns that the table has."""
        return [self.place(each) for each in columns if each in self.header.columns]

    @property
    def holds_score(self) -> bool:
        """Whether a score can be written in it. A formula is in the way, even if it looks empty."""
        places = self.places(games.SCORES)
        return bool(places) and not any(place.cell.formula for place in places)

    @property
    def date_cell(self) -> Cell:
        return self.header.tab[self.row, self.header.columns.get(games.DATE, 0)]


@dataclass(slots=True, kw_only=True)
class Sources:
    """Every place in the book from which a part of the league was read."""

    players: ListTab
    teams_tab: ListTab
    schedule: ListTab
    playoffs: ListTab
    statistics: dict[StatsTab, ListTab]
    in_file: bool
    adopted: int = 0  # the year
    layout_map: LayoutMap = field(default_factory=LayoutMap)
    ratings_digest: str = ""  # of how the map reads grades and salaries
    views: dict[str, TabView] = field(default_factory=dict)  # of the tabs that were laid out
    bench: list[PlayerRow] = field(default_factory=list)  # `admit_bench` takes those that it can
    teams: list[SheetTeam] = field(default_factory=list)
    player_rows: list[PlayerRow] = field(default_factory=list)
    chart: DepthChart | None = None
    ledgers: list[Ledger] = field(default_factory=list)
    table_ends: list[TableEnd] = field(default_factory=list)
    boxes: dict[Field, list[Place]] = field(default_factory=dict)  # the league's name and year
    schedule_rows: list[ScheduleRow] = field(default_factory=list)
    listed_games: list[ListedGame] = field(default_factory=list)  # where it is not a list
    schedule_entries: list[ScheduleEntry] = field(default_factory=list)  # for the layout map
    date_form: str | None = None
    game_rows: dict[str, list[tuple[int, Game]]] = field(default_factory=dict)  # in our tabs
    reopened: set[str] = field(default_factory=set)  # counted games whose score is being corrected
    standings: list[TeamList] = field(default_factory=list)  # theirs, which are kept up
    unconfirmed: bool = False  # a question about where the league stands is open
    answers: dict[str, str] = field(default_factory=dict)  # those that the reading relied on

    @property
    def team_tabs(self) -> set[str]:
        """The titles of the tabs that Commish Clubs gives as teams' own."""
        return {facts[TAB] for facts in self.teams_tab.rows.values() if TAB in facts}

    @property
    def listings(self) -> list[Listing]:
        return [listing for each in self.listed_games for listing in each.listings]

    @property
    def own_games(self) -> list[ScheduleRow | ListedGame]:
        """Where the league's own schedule has each game, whatever its form."""
        return [*self.schedule_rows, *self.listed_games]

    @property
    def games_without_place(self) -> list[Game]:
        """The games of the league's own schedule whose scores are kept in Commish Schedule."""
        return [each.game for each in self.own_games if each.game and not each.holds_score]

    @property
    def has_standings(self) -> bool:
        return bool(self.standings)
