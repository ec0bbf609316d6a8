"""Split a tab's rows and boxes by the name that they come under, before the teams are known."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sheets import tabs
from sheets.fields import players
from sheets.fields.player_kinds import GROUPS, INJURED_LIST
from sheets.fields.players import Group
from sheets.fields.words import is_blank, match_key, mentions, plain_words, tidy
from sheets.grid import Address
from sheets.layout.boxes import LabeledBox
from sheets.layout.diagnostics import Place
from sheets.layout.tables import PlayerTable, TableLine
from sheets.layout.titles import FREE, INJURED
from sheets.reader.sources import PlayerRow, Sources, TableEnd
from sheets.reader.tab_roles import TabRole
from sheets.reader.team_titles import team_names_in

_FEWEST_PLAYERS = 3  # fewer rows than this under a name is a slip of the finger, and no team


@dataclass(slots=True, eq=False)
class TeamSection:
    """The rows and boxes that one tab has under one name."""

    name: str
    role: TabRole
    place: Place
    own_tab: bool = False
    named: bool = False
    player_rows: list[PlayerRow] = field(default_factory=list)
    bench: list[PlayerRow] = field(default_factory=list)  # which has no say in whose the rest are
    boxes: list[LabeledBox] = field(default_factory=list)
    table_ends: list[tuple[TableLine, Group]] = field(default_factory=list)

    @property
    def roster(self) -> list[PlayerRow]:
        return [s for s in self.player_rows if s.group == "Roster" and s.line.state != "blank"]

    @property
    def has_roster(self) -> bool:
        return len(self.roster) >= _FEWEST_PLAYERS and self.role.layout.title != tabs.RESERVES


def repeats_team(table: PlayerTable) -> bool:
    """Return whether each row names its team, rather than only the first of each team's rows."""
    if players.TEAM not in table.columns:
        return False
    lines = [line for line in table.player_lines if line.value(players.GROUP) is None]
    blank = sum(is_blank(line.value(players.TEAM)) for line in lines)
    return table.header.tab.title == tabs.RESERVES or 2 * blank <= len(lines)


def _tables_of_free_agents(role: TabRole) -> Iterator[PlayerTable]:
    """Yield the tables under a title of Free Agents that stands where a team's name would."""
    index = role.layout.index
    texts = (text for text in index.texts if FREE.fullmatch(plain_words(text)))
    titles = [at for text in texts for at in index.texts[text] if not index.is_claimed(at)]
    if len(titles) != 1 or len(role.names) < 2:
        return
    [(top, left)] = titles
    end = min((row for (row, _), _ in role.names if row > top), default=index.last_row)
    for table in role.layout.tables:
        header = table.header
        if top < header.top < end and header.left - 1 <= left <= header.right:
            yield table


class TabSplitter:
    """Splits one tab's rows by the name that they come under."""

    def __init__(self, role: TabRole, sources: Sources) -> None:
        self._role, self._sources = role, sources
        self._sections: dict[str, TeamSection] = {}
        self._pool_tables = set(_tables_of_free_agents(role))

    def sections(self) -> Iterator[TeamSection]:
        layout = self._role.layout
        for table in layout.tables:
            self._split_table(table)
        if self._role.kind == "teams":
            self._merge_stray_names()
            for box in layout.boxes:
                self._section_at((max(box.cells)[0], box.label[1])).boxes.append(box)
        sections = dict.fromkeys(self._sections.values())
        return (section for section in sections if section.player_rows or section.bench)

    def _split_table(self, table: PlayerTable) -> None:
        kind = self._role.kind
        if kind == "free agents":
            table.columns.pop(players.TEAM, None)  # it says where he last played
        each_row = repeats_team(table)
        section, group, subtitle, pool = None, self._group(table, None), None, False
        for line in table.lines:
            if line.is_on_bench and kind != "free agents":
                self._note_bench_row(line, section, each_row)
                continue
            names_team = not is_blank(line.value(players.TEAM))  # perhaps for the table beside it
            if line.state != "blank" or line.section != subtitle or names_team:
                group = self._group(table, line)
                section = self._owner(line, section, group, each_row)
                pool |= section is None and line.state == "player"
            subtitle = line.section
            player_row = PlayerRow(line, None, group if section else "Free agent")
            (section.player_rows if section else self._sources.player_rows).append(player_row)
        end = table.open_end
        if end and end.is_on_bench and kind == "teams":
            self._section_at((end.row, table.header.left)).table_ends.append((end, "Bench"))
        if end is None or (table.lines and end.section != subtitle) or end.is_on_bench:
            return
        if each_row and kind == "shared":
            self._sources.table_ends.append(TableEnd(end, None, None, pool))
        elif group == "Free agent":
            self._sources.table_ends.append(TableEnd(end, None, group))
        elif kind == "teams":
            section = section or self._section_at((end.row, table.header.left))
            section.table_ends.append((end, group))

    def _note_bench_row(self, line: TableLine, above: TeamSection | None, each_row: bool) -> None:
        if line.state != "player" and self._role.kind != "teams":
            return  # nothing says whose an empty row would be
        row = PlayerRow(line, None, "Bench")
        owner = self._owner(line, above, "Bench", each_row)
        (owner.bench if owner else self._sources.bench).append(row)

    def _group(self, table: PlayerTable, line: TableLine | None) -> Group:
        if line and GROUPS.fits(line.value(players.GROUP)):
            listed: Group = GROUPS.read(line.value(players.GROUP))
            return listed
        context = line.section if line and line.section else table.title
        if (not table.has_ratings and table.has_potentials) or (line and line.is_prospect):
            return "Prospect"
        pooled = mentions(table.title, FREE) and not team_names_in(context)  # under Hitters, say
        pooled |= table in self._pool_tables
        if self._role.kind == "free agents" or mentions(context, FREE) or pooled:
            return "Free agent"
        hurt = mentions(context, INJURED) or (line and line.position == INJURED_LIST)
        return "Injured list" if hurt else "Roster"

    def _owner(
        self, line: TableLine, above: TeamSection | None, group: Group, each_row: bool
    ) -> TeamSection | None:
        if group == "Free agent":
            return None
        header = line.table.header
        if self._role.kind == "teams":
            section = self._section_at((line.row, header.left))
            is_pool = section.named and FREE.fullmatch(plain_words(section.name))
            return None if is_pool else section
        name = line.value(players.TEAM)
        if is_blank(name) and each_row:
            return None if line.state == "player" and group != "Prospect" else above
        if is_blank(name):  # the row that names the team may have lost its player
            names = (header.value(row, players.TEAM) for row in range(line.row, header.bottom, -1))
            if (name := next((each for each in names if not is_blank(each)), None)) is None:
                return above
        if mentions(str(name), FREE) or match_key(str(name)) == "none":
            return None
        return self._section(tidy(name), line.place(players.TEAM), named=True)

    def _section_at(self, address: Address) -> TeamSection:
        """Return the section of the nearest name at or above a cell.

        Of names side by side, it is the one over the cell.
        """
        names = self._role.names
        (row, column), name = names[0]
        if len(names) > 1:
            top = max((at[0] for at, _ in names if at[0] <= address[0]), default=row)
            level = [each for each in names if each[0][0] == top]
            (row, column), name = min(level, key=lambda each: self._offset(each[0], level, address))
        place = Place(self._role.layout.tab, (max(row, 1), max(column, 1)))
        return self._section(name, place, named=self._role.named)

    def _offset(
        self, at: Address, level: list[tuple[Address, str]], address: Address
    ) -> tuple[bool, int]:
        if len(level) == 1:
            return False, 0
        inset = level[0][0][1] - min(table.header.left for table in self._role.layout.tables)
        start = at[1] - max(inset, 0)
        return start > address[1] + 1, abs(address[1] - start)

    def _section(self, name: str, place: Place, *, named: bool = False) -> TeamSection:
        if match_key(name) not in self._sections:
            alone = self._role.kind == "teams" and len(self._role.names) == 1
            self._sections[match_key(name)] = TeamSection(name, self._role, place, alone, named)
        return self._sections[match_key(name)]

    def _merge_stray_names(self) -> None:
        """Merge all sections into the tab's only roster, if it has just one.

        Appendix E has two Team Name boxes, and people change only the first.
        """
        rosters = [section for section in self._sections.values() if section.has_roster]
        if len(rosters) != 1:
            return
        main = rosters[0]
        main.own_tab = True
        for section in self._sections.values():
            if section is not main:
                main.player_rows += section.player_rows
                main.bench += section.bench
                main.table_ends += section.table_ends
        self._sections = {match_key(name): main for _, name in self._role.names}
