"""Take any step, make any of the edits that the manual allows, and undo.

Each edit is made twice: in the book's cells, and by hand in a copy of the league from before the
step. Undo must give that copy. It may refuse only if an edit was to something that the step
changed, and must then name the player and leave the book alone.
"""

from copy import deepcopy
from dataclasses import replace
from functools import partial
from random import Random

from bot.service import actions
from bot.views.status import score_id
from config.errors import CommishError
from engine.model.positions import FIELDERS
from engine.phases.year import awaited_games
from sheets import tabs
from sheets.fields import players
from sheets.grid import Area
from sheets.league import notes_by_player
from testing.comparing import differences
from testing.services import SHEET_ID, answer, cells, open_service, read_grid, run
from testing.stand_ins.memory_book import MemoryBook

_LIST_TABS = (tabs.PLAYERS, tabs.TEAMS, tabs.SCHEDULE, tabs.BATTING, tabs.PITCHING)
_OF_THE_ROW = (players.SLOT, players.TEAM, players.GROUP, *players.FINDERS)


def copy_of(service):
    """Return a service for a copy of the book, in memory."""
    return open_service(MemoryBook(read_grid(service, lambda title: True), spreadsheet_id=SHEET_ID))


class Editor:
    """A commissioner who edits a copy of a book, and knows what undo must then give."""

    def __init__(self, service, before, seed):
        self.service = copy_of(service)
        self.expected = deepcopy(before.league)
        self.notes = notes_by_player(before.reading)
        self.clashing = set()  # the names of players whom both the step and an edit have changed
        self._random, self._tabs = Random(seed), self.service.book.tabs
        self._snapshot = self.service.read()

    def sort_list(self):
        """Shuffle a list of free agents, prospects or injured players."""
        lists = {}
        for row in self._rows():
            if not row.slot:
                lists.setdefault(
                    (row.line.table, row.line.section, row.team_id, row.group), []
                ).append(row)
        for rows in self._random.sample([*lists.values()], min(len(lists), 6)):
            self._move([*map(_addresses, rows)], self._random.sample(range(len(rows)), len(rows)))

    def sort_our_tab(self):
        tab = self._tabs[self._random.choice([t for t in _LIST_TABS if t in self._tabs])]
        rows = sorted({row for row, _ in tab.cells} - {1})
        moved = dict(zip(rows, self._random.sample(rows, len(rows)), strict=True))
        tab.cells = {(moved.get(row, row), at): cell for (row, at), cell in tab.cells.items()}

    def trade(self):
        """Swap two teams' players at one position, by cut and paste."""
        slot = self._random.choice(FIELDERS)
        rows = [row for row in self._rows() if row.slot == slot and not row.is_reserve]
        pair = self._random.sample(rows, 2)
        one, other = (_addresses(row, but=_OF_THE_ROW) for row in pair)
        if _headings(pair[0]) != _headings(pair[1]):
            return
        self._move([one, other], [1, 0])
        first, second = (self.expected.teams[row.team_id].roster for row in pair)
        if [getattr(each.get(slot), "id", None) for each in (first, second)] == [
            r.id for r in pair
        ]:
            first[slot], second[slot] = second[slot], first[slot]
        else:
            self.clashing |= {row.player.name for row in pair}

    def retype(self):
        """Give a player another age."""
        row = self._random.choice(self._rows())
        place = row.line.place(players.AGE)
        address = place.tab.real_address(place.address)
        if place.tab.real[address] != place.cell or place.cell.formula:
            return  # his age is worked out from something else
        age = row.player.age + 2
        self.service.book.edit(row.tab, address, age)
        known = {player.id: player for _, player in self.expected.all_players()}
        if row.id in known and known[row.id].age == row.player.age:
            known[row.id].age = age
        else:
            self.clashing.add(row.player.name)

    def insert_row(self):
        row = self._random.choice(self._rows())
        _, (at, _) = _addresses(row)[0]
        insert_line(self._tabs[row.tab], 0, self._random.choice((1, at)))

    def insert_column(self):
        row = self._random.choice(self._rows())
        _, (_, at) = self._random.choice(_addresses(row))
        insert_line(self._tabs[row.tab], 1, self._random.choice((1, at)))

    def shift_every_tab(self):
        """Insert a row at the top of each of the commissioner's tabs, schedules included."""
        for title, tab in self._tabs.items():
            if not title.startswith(tabs.BOT_PREFIX):
                insert_line(tab, 0, 1)

    def rename_tab(self):
        theirs = sorted({r.tab for r in self._rows() if not r.tab.startswith(tabs.BOT_PREFIX)})
        tab = self._tabs.pop(self._random.choice(theirs))
        tab.title = f"{tab.title} roster"
        self._tabs[tab.title] = tab

    def edit(self, name):
        """Make an edit, unless it breaks the layout, as a row between a label and its box does."""
        kept = deepcopy((self.expected, self.clashing))
        old = {title: replace(tab, cells=dict(tab.cells)) for title, tab in self._tabs.items()}
        getattr(self, name)()
        edited = self.service.read()
        if edited.errors or edited.questions or _outline(edited) != _outline(self._snapshot):
            self._tabs.clear()
            self._tabs.update(old)
            self.expected, self.clashing = kept
        else:
            self._snapshot = edited

    def _rows(self):
        return [row for row in self._snapshot.reading.sources.player_rows if row.player]

    def _move(self, rows, order):
        taken = [[self._tabs[title].cells.pop(at, None) for title, at in row] for row in rows]
        for row, source in zip(rows, order, strict=True):
            for (title, address), cell in zip(row, taken[source], strict=True):
                if cell:
                    self._tabs[title].cells[address] = cell


EDITS = (
    "sort_list",
    "sort_our_tab",
    "trade",
    "retype",
    "insert_row",
    "insert_column",
    "rename_tab",
    "shift_every_tab",
)


def _outline(snapshot):
    """Return what no edit here is meant to change: the players, their notes and the teams."""
    notes = {key: _texts(each) for key, each in notes_by_player(snapshot.reading).items()}
    return notes, {
        key: replace(team, roster={}, prospects=[], injured_list=[], bench=[])
        for key, team in snapshot.league.teams.items()
    }


def _headings(row):
    header = row.line.table.header
    return [header.heading_at(column) for column in range(header.left, header.right + 2)]


def _addresses(row, but=()):
    """Return the tab and address of each of a player's cells."""
    table, header = row.line.table, row.line.table.header
    left_alone = {header.tab.source_column(table.columns[f]) for f in but if f in table.columns}
    columns = [at for at in range(header.left, header.right + 1) if at not in left_alone]
    return [(row.tab, header.tab.real_address((row.line.row, column))) for column in columns]


def insert_line(tab, axis, at):
    """Insert an empty row (axis 0) or column (axis 1)."""

    def moved(address):
        return tuple(n + (i == axis and n >= at) for i, n in enumerate(address))

    tab.cells = {moved(address): cell for address, cell in tab.cells.items()}
    tab.merges = [Area(*moved(area[:2]), *moved(area[2:])) for area in tab.merges]


def check_undo(service, before, seed, edits):
    """Edit a copy of the book and undo. Return whether that was done, rather than refused."""
    editor = Editor(service, before, seed)
    for name in edits:
        editor.edit(name)
    copy, edited = editor.service, cells(editor.service)
    try:
        copy.transact(actions.undo, actions.tabs_for_undo)
    except CommishError as error:
        refusal = str(error)
    else:
        assert not editor.clashing, f"No clash was named for {editor.clashing}."
        _assert_gives(copy.read(), editor)
        return True
    assert any(name in refusal for name in editor.clashing), refusal
    assert cells(copy) == edited
    return False


def _assert_gives(snapshot, editor):
    assert not snapshot.errors + snapshot.questions, snapshot.problems
    found, wanted = (_in_order(league) for league in (snapshot.league, editor.expected))
    assert not differences(found, wanted), differences(found, wanted)
    notes = notes_by_player(snapshot.reading)
    lost = {
        key: (was, notes[key])
        for key, was in editor.notes.items()
        if _texts(was) != _texts(notes[key])
    }
    assert not lost, lost


def _texts(notes):
    return sorted(map(str, notes.values()))


def _in_order(league):
    """Return a league without what the order of rows, or the clock, decides."""
    schedule = sorted(league.schedule, key=lambda game: (game.day, game.away, game.home))
    decisions = [replace(each, deadline=None) for each in league.decisions]
    return replace(league, schedule=schedule, decisions=decisions)


def steps_of_a_year(service):
    """Take each step of a year, and yield it with the book as it was read before."""
    for team in service.read().league.teams.values():
        if team.human_gm:  # or the year would wait for its people
            service.transact(partial(actions.assign, team=team.id, person=""))
    for question in service.read().questions:
        answer(service, question.id, question.options[0])
    year = service.read().league.year
    while (before := service.read()).league.year == year:
        if games := awaited_games(before.league):
            answer(service, score_id(games[0]), "3-2")
            continue
        [result] = run(service, approve=True)
        assert result.step, before.problems
        yield result.step, before
