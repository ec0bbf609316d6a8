"""Whose each row is. Teams are founded by their rosters, and other rows are matched to them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from sheets import tabs
from sheets.fields import players, teams
from sheets.fields.players import Group
from sheets.fields.words import is_blank, key, latest_year, mentions, tidy
from sheets.grid import Spot
from sheets.layout.boxes import Box
from sheets.layout.columns import settle_columns
from sheets.layout.diagnostics import Diagnostics, Place
from sheets.layout.tables import Line, Table
from sheets.reader.directory import Directory
from sheets.reader.sources import Club, Opening, Seat, Sources
from sheets.reader.tab_roles import BYGONE, FREE, IGNORE, INJURED, Purpose, own_words, tab_question

_FEWEST_MEN = 3  # fewer rows than this under a name is a slip of the finger, and no team
_SHARED_SLOTS = 3  # two lists with more positions in common than this are two rosters


@dataclass(slots=True, eq=False)
class _Part:
    """The rows and boxes that one tab has under one name."""

    name: str
    purpose: Purpose
    place: Place
    own_tab: bool = False
    named: bool = False
    seats: list[Seat] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    openings: list[tuple[Line, Group]] = field(default_factory=list)

    @property
    def roster(self) -> list[Seat]:
        return [s for s in self.seats if s.group == "Roster" and s.line.state != "blank"]


def seat_everyone(
    purposes: list[Purpose],
    sources: Sources,
    inquiry: Diagnostics,
    synonyms: Iterable[list[str]] = (),
) -> Directory:
    for table in (table for purpose in purposes for table in purpose.page.tables):
        settle_columns(table, inquiry)
    parts = [part for purpose in purposes for part in _Sorter(purpose, sources).parts()]
    directory = Directory(synonyms)
    remembered = {facts.get(teams.TAB) for facts in sources.clubs_tab.rows.values()}

    def precedence(part: _Part) -> tuple[object, ...]:
        """Of two tabs that hold one team, the likelier comes first, whatever their order."""
        title = part.purpose.page.title
        doubts = (
            tidy(title) not in remembered,
            mentions(title, BYGONE),
            -(latest_year(title) or 9999),
        )
        return not _founds(part), doubts, not part.named, -len(part.name), title, part.name

    joined = {part: _club_for(part, directory, inquiry) for part in sorted(parts, key=precedence)}
    for part in parts:
        if team := joined[part]:
            sources.seats += part.seats
            sources.openings += [Opening(end, team, group) for end, group in part.openings]
    sources.clubs += dict.fromkeys(team for part in parts if (team := joined[part]))
    return directory


def _founds(part: _Part) -> bool:
    return len(part.roster) >= _FEWEST_MEN and part.purpose.page.title != tabs.RESERVES


def _club_for(part: _Part, directory: Directory, inquiry: Diagnostics) -> Club | None:
    team = directory.find(part.name)
    title = part.purpose.page.title
    if _founds(part) and team and _clashes(part, team):
        if key(team.name) == key(part.name) or (mentions(title, BYGONE) and not part.named):
            _set_aside(part, team, inquiry)
            return None
        team = None
    if team is None and _founds(part):
        team = Club(part.name, title if part.own_tab else "", part.named)
        directory.add(team)
    elif team is None and part.own_tab and not part.named:
        _ask_whose(part, directory, inquiry)
        team = directory.find(inquiry.used.get(tab_question(title)))
    elif team is None and any(seat.line.state == "man" for seat in part.seats):
        team = directory.require(part.name, part.place, inquiry)
    if team:
        _join(part, team)
    return team


def _clashes(part: _Part, club: Club) -> bool:
    def positions(seats: list[Seat]) -> Counter[str | None]:
        return Counter(seat.line.position for seat in seats if seat.group == "Roster")

    common = positions(part.roster) & positions([s for s in club.seats if s.line.state != "blank"])
    return common.total() > _SHARED_SLOTS


def _set_aside(part: _Part, club: Club, inquiry: Diagnostics) -> None:
    title = part.purpose.page.title
    first = club.seats[0].line.table.header.tab.title
    if not mentions(title, BYGONE):
        inquiry.choose(
            tab_question(title),
            title,
            f"This tab and '{first}' both hold the {club.name}. If this is another team, give it "
            "its own Team Name. If it is a spare copy, answer ignore.",
            [IGNORE],
        )
    part.purpose.why = f"the {club.name} are on '{first}'"


def _ask_whose(part: _Part, directory: Directory, inquiry: Diagnostics) -> None:
    title = part.purpose.page.title
    inquiry.choose(
        tab_question(title),
        title,
        "This tab lists prospects or players, but does not say whose they are. Add a Team "
        "column, or answer with a team's name, or ignore.",
        [IGNORE, *sorted(team.name for team in directory.clubs)],
    )
    part.purpose.why = "it names no team"


def _join(part: _Part, club: Club) -> None:
    club.seats += part.seats
    for box in part.boxes:
        club.note(box.field, box.place)
    for seat in part.seats:
        seat.club = club
        if not is_blank(seat.line.value(players.TEAM)):
            club.note(teams.NAME, seat.line.place(players.TEAM))


def repeats_team(table: Table) -> bool:
    """Whether each row names its team, rather than only the first of each team's rows."""
    if players.TEAM not in table.columns:
        return False
    lines = [line for line in table.men if line.value(players.GROUP) is None]
    blank = sum(is_blank(line.value(players.TEAM)) for line in lines)
    return table.header.tab.title == tabs.RESERVES or 2 * blank <= len(lines)


class _Sorter:
    """Splits one tab's rows by the name that they come under."""

    def __init__(self, purpose: Purpose, sources: Sources) -> None:
        self._purpose, self._sources = purpose, sources
        self._parts: dict[str, _Part] = {}

    def parts(self) -> Iterator[_Part]:
        page = self._purpose.page
        for table in page.tables:
            self._sort(table)
        if self._purpose.kind == "teams":
            self._merge_stray_names()
            for box in page.boxes:
                self._part_at(box.label).boxes.append(box)
        return (part for part in dict.fromkeys(self._parts.values()) if part.seats)

    def _sort(self, table: Table) -> None:
        kind = self._purpose.kind
        if kind == "free agents":
            table.columns.pop(players.TEAM, None)  # it says where he last played
        each_row = repeats_team(table)
        part, group, section, pool = None, self._group(table, None), None, False
        for line in table.lines:
            if line.state != "blank" or line.section != section:
                group = self._group(table, line)
                part = self._owner(line, part, group, each_row)
                pool |= part is None and line.state == "man"
            section = line.section
            seat = Seat(line, None, group if part else "Free agent")
            (part.seats if part else self._sources.seats).append(seat)
        if (end := table.open_end) is None or (table.lines and end.section != section):
            return
        if each_row and kind == "shared":
            self._sources.openings.append(Opening(end, None, None, pool))
        elif group == "Free agent":
            self._sources.openings.append(Opening(end, None, group))
        elif kind == "teams":
            (part or self._part_at((end.row, table.header.left))).openings.append((end, group))

    def _group(self, table: Table, line: Line | None) -> Group:
        if line and players.GROUPS.fits(line.value(players.GROUP)):
            listed: Group = players.GROUPS.read(line.value(players.GROUP))
            return listed
        context = line.section if line and line.section else table.title
        if (not table.has_ratings and table.has_potentials) or (line and line.is_prospect):
            return "Prospect"
        pooled = mentions(table.title, FREE) and not own_words(context)  # under Hitters, say
        if self._purpose.kind == "free agents" or mentions(context, FREE) or pooled:
            return "Free agent"
        hurt = mentions(context, INJURED) or (line and line.position == players.INJURED_LIST)
        return "Injured list" if hurt else "Roster"

    def _owner(self, line: Line, above: _Part | None, group: Group, each_row: bool) -> _Part | None:
        if group == "Free agent":
            return None
        header = line.table.header
        if self._purpose.kind == "teams":
            return self._part_at((line.row, header.left))
        name = line.value(players.TEAM)
        if is_blank(name):
            return None if each_row and line.state == "man" and group != "Prospect" else above
        if mentions(str(name), FREE) or key(str(name)) == "none":
            return None
        return self._part(tidy(name), line.place(players.TEAM), named=True)

    def _part_at(self, spot: Spot) -> _Part:
        """The nearest name at or above a spot. Of names side by side, the one over it."""
        names = self._purpose.names
        (row, column), name = names[0]
        if len(names) > 1:
            top = max((at[0] for at, _ in names if at[0] <= spot[0]), default=row)
            level = [each for each in names if each[0][0] == top]
            (row, column), name = min(level, key=lambda each: self._offset(each[0], level, spot))
        place = Place(self._purpose.page.tab, (max(row, 1), max(column, 1)))
        return self._part(name, place, named=self._purpose.named)

    def _offset(self, at: Spot, level: list[tuple[Spot, str]], spot: Spot) -> tuple[bool, int]:
        if len(level) == 1:
            return False, 0
        inset = level[0][0][1] - min(table.header.left for table in self._purpose.page.tables)
        start = at[1] - max(inset, 0)
        return start > spot[1] + 1, abs(spot[1] - start)

    def _part(self, name: str, place: Place, *, named: bool = False) -> _Part:
        if key(name) not in self._parts:
            alone = self._purpose.kind == "teams" and len(self._purpose.names) == 1
            self._parts[key(name)] = _Part(name, self._purpose, place, alone, named)
        return self._parts[key(name)]

    def _merge_stray_names(self) -> None:
        """Appendix E has two Team Name boxes, and people change only the first."""
        rosters = [part for part in self._parts.values() if _founds(part)]
        if len(rosters) != 1:
            return
        main = rosters[0]
        main.own_tab = True
        for part in self._parts.values():
            if part is not main:
                main.seats += part.seats
                main.openings += part.openings
        self._parts = {key(name): main for _, name in self._purpose.names}
