"""Lay a book's tabs out by its map, having the map's gaps guessed first."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.shapes import is_person_name
from sheets.fields.words import match_key, tidy
from sheets.grid import Tab
from sheets.layout import searches
from sheets.layout.box_finder import BoxFinder
from sheets.layout.cell_rules import parse_rule
from sheets.layout.diagnostics import Place
from sheets.layout.following import entry_for, first_column, follow_table
from sheets.layout.game_logs import claim_logs
from sheets.layout.guess.blocks import (
    UnreadPlayer,
    find_unread_ledgers,
    find_unread_players,
    without_mentions,
)
from sheets.layout.guess.contracts import is_about_years
from sheets.layout.guess.evidence import GuessContext, gather, player_rows
from sheets.layout.guess.game_columns import propose_game_table
from sheets.layout.guess.other_tables import propose_team_table
from sheets.layout.guess.own_words import propose_words
from sheets.layout.guess.player_columns import propose_player_table
from sheets.layout.guess.roles import propose_shared_table
from sheets.layout.header_search import HeaderSearch, find_headers
from sheets.layout.headers import Header
from sheets.layout.headless import add_headings
from sheets.layout.map import MEANINGS, UNDECIDED, Doubt, LayoutMap, Subject, TableEntry
from sheets.layout.mapped_headers import find_player_headers
from sheets.layout.names import pair_name_columns
from sheets.layout.tab_index import TabIndex
from sheets.layout.tab_layout import TabLayout
from sheets.layout.table_building import build_tables
from sheets.layout.table_ends import end_of_teams
from sheets.layout.taught_tab import TaughtTab
from sheets.layout.titles import title_over
from sheets.layout.turned import find_turned_tables
from sheets.layout.view import TabView
from sheets.layout.vocabulary import finding_field, heading_words
from sheets.layout.wall_chart import rearrange_wall_chart
from sheets.tabs import BOT_PREFIX

_KEY_FIELDS = (players.NAME, players.AGE, players.SLOT)  # by which a table of players is found
_MAX_PASSES = 4
_MIN_HEADLESS = 8  # players on a tab without tables, below which they are a jotting
_WITH_AGE = re.compile(r"\w \(age\)$", re.IGNORECASE)  # a title that heads names and ages

_Found = tuple[Header, range]  # with the rows under it
_Proposer = Callable[[Header, range, TableEntry | None, GuessContext], TableEntry]


class LayoutFinder:
    """Finds the tables and boxes on tabs. `map` is then the stored one, with its gaps filled."""

    def __init__(self, stored: LayoutMap, context: GuessContext) -> None:
        self._stored, self._context = stored, context
        self._learned_headings: dict[str, Field] = {}
        self._looks_across = any(entry.across for entry in stored.tables)
        self._headless: set[str] = set()  # titles of tabs
        self._boxes = BoxFinder(stored, context)
        self.map = stored.copy()
        self.unread: dict[TabLayout, list[UnreadPlayer]] = {}
        self.word_doubts: list[tuple[Doubt, Place]] = []
        self.met_years = False  # so that a guess made without knowing the season may be wrong

    def find(self, tabs: Sequence[Tab]) -> list[TabLayout]:
        """Return each tab's layout. What one pass learns of the book's words starts another."""
        for _ in range(_MAX_PASSES):
            layouts = self._lay_out(tabs)
            self.unread = _unread_players(layouts)
            has_learned = self._learn_headings() or self._note_headless_tabs()
            if not (has_learned | self._boxes.learn_labels(layouts, self.map)):
                break
        known = len(self.map.words)
        self.word_doubts = list(propose_words(self.map, layouts, self._context))
        if any(word.value for word in self.map.words[known:]):
            self._stored = replace(self._stored, words=self.map.words)
            layouts = self._lay_out(tabs)
            self.unread = _unread_players(layouts)
        return layouts

    def _learn_headings(self) -> bool:
        """Take the words over unread players as headings, and return whether any is new."""
        before = dict(self._learned_headings), self._looks_across
        for player in (each for found in self.unread.values() for each in found):
            self._learned_headings |= player.headings
            self._looks_across |= player.across
        texts = (text for layout in self.unread for text in layout.index.texts)
        self._learned_headings |= {match_key(t): players.NAME for t in texts if _WITH_AGE.search(t)}
        for tab, (row, column), _ in find_unread_ledgers(list(self.unread)):
            self._learned_headings[match_key(tidy(tab[row - 1, column].value))] = players.NAME
        return before != (self._learned_headings, self._looks_across)

    def _note_headless_tabs(self) -> bool:
        """Note the tabs whose players have no headings at all, and return whether any is new."""
        found = {
            layout.title
            for layout, unread in self.unread.items()
            if not (layout.tables or self._context.format_1 or layout.title in self._headless)
            if len(without_mentions(unread, layout, self.unread)) >= _MIN_HEADLESS
        }
        self._headless |= found
        return bool(found)

    def _lay_out(self, tabs: Sequence[Tab]) -> list[TabLayout]:
        self.map = self._stored.copy()
        search = self._search("players")
        layouts = [self._view(tab, search) for tab in tabs]
        found = {
            layout: _with_rows(find_player_headers(layout.index, search, self.map.tables, taught))
            for layout in layouts
            for taught in [layout.taught.tables if layout.taught else ()]
        }
        self._cover_players([each for on_tab in found.values() for each in on_tab])
        for layout, headers in found.items():
            for table in build_tables(self._follow(layout, "players", headers)):
                (layout.ledgers if table.is_ledger else layout.tables).append(table)
            for table in (each for each in layout.tables + layout.ledgers if each.player_lines):
                if (entry := table.header.entry) and not entry.example:
                    entry.example = table.player_lines[0].summary
        game_search, team_search = self._search("games"), self._search("teams")
        for layout in layouts:
            self._find_lists(layout, game_search, team_search)
        self._boxes.find(layouts, self.map)
        return layouts

    def _view(self, tab: Tab, search: HeaderSearch) -> TabLayout:
        taught, season = self._teach(tab), self._context.season
        titles = taught.titles if taught else ()
        index = TabIndex(TabView(tab, season, source=taught), titles)
        known = [entry.headings for entry in self.map.tables if entry.across]
        rearrange = add_headings if tab.title in self._headless else rearrange_wall_chart
        has_headings = bool(taught and taught.tables)  # which are for the tab as it stands
        may_turn = self._looks_across and not has_headings
        if not (has_headings or self._context.format_1) and (chart := rearrange(index)):
            index = TabIndex(TabView(tab, season, source=chart), titles)
        elif may_turn and (turned := find_turned_tables(index, search.fields, known)):
            index = TabIndex(TabView(tab, season, turned, taught), titles)
        if not self._context.format_1:
            claim_logs(index)
        return TabLayout(index.tab, index, taught)

    def _teach(self, tab: Tab) -> TaughtTab | None:
        """Apply the map's Cell lines to a tab, and give an entry to each table that they head."""
        if not self.map.cells or tab.title.startswith(BOT_PREFIX):
            return None
        taught = TaughtTab(tab, [parse_rule(*each) for each in self.map.cells])
        for entry, *_ in taught.tables:
            if all(entry.headings != each.headings for each in self.map.tables):
                self.map.tables.append(entry.copy())
        return taught

    def _search(self, subject: Subject) -> HeaderSearch:
        """Return the search for a kind of table, which also finds whatever the map describes."""
        own = dict(self._learned_headings) if subject == "players" else {}
        for entry in (each for each in self.map.tables if each.subject == subject):
            for column in entry.columns:
                meaning = MEANINGS[subject].named(column.meaning)
                if meaning and (subject != "players" or meaning.field in _KEY_FIELDS):
                    own[match_key(column.heading)] = finding_field(meaning)
        own.pop("", None)
        search = searches.SEARCHES[subject]

        def accepts(header: Header) -> bool:
            if subject == "teams" and self._is_row_of_labels(header):
                return False
            if subject == "players" and (
                searches.is_row_of_teams(header, own) or searches.is_subtitle(header)
            ):
                return False
            if search.accepts(header) or entry_for(self.map, subject, header):
                return True
            return subject == "players" and searches.stands_over_players(header)

        tables = (each for each in self._stored.tables if each.subject == subject)
        neighbors = {pair for each in tables for pair in pairwise(filter(None, each.headings))}
        words = heading_words(subject, own)
        return search._replace(fields=words, accepts=accepts, neighbors=neighbors)

    def _is_row_of_labels(self, header: Header) -> bool:
        """Whether the map has these words as labels, and not as a table's headings."""
        are_labels = all(match_key(each.text) in self._stored.labels for each in header.headings)
        return are_labels and not entry_for(self.map, "teams", header)

    def _is_covered(self, subject: Subject, header: Header, rows: range) -> bool:
        """Whether the map has an entry for a table, and no undecided column has been filled in."""
        if not (entry := entry_for(self.map, subject, header)):
            return False
        columns = enumerate(entry.columns, first_column(entry, header) or 0)
        undecided = (
            [at for at, each in columns if each.meaning == UNDECIDED] if entry.is_read else []
        )
        return not any(header.index.value(row, at) is not None for at in undecided for row in rows)

    def _are_covered(self, group: Sequence[_Found]) -> bool:
        return all(self._is_covered("players", *each) for each in group)

    def _add(self, entry: TableEntry, header: Header) -> None:
        """Put a proposed entry in the map, in place of any that the table had."""
        old = entry_for(self.map, entry.subject, header)
        self.map.tables = [each for each in self.map.tables if each is not old] + [entry]

    def _earlier(self, subject: Subject, header: Header) -> TableEntry | None:
        headings = [each.text for each in header.headings]
        return entry_for(self.map, subject, header) or self._stored.closest_table(subject, headings)

    def _cover_players(self, found: Sequence[_Found]) -> None:
        """Propose an entry for each set of headings that lacks one, from all its tables at once."""
        groups: dict[tuple[str, ...], list[_Found]] = {}
        for header, rows in found:
            groups.setdefault(_signature(header, rows), []).append((header, rows))
        uncovered = [group for group in groups.values() if not self._are_covered(group)]
        for group in sorted(uncovered, key=_amount_of_evidence, reverse=True):
            if self._are_covered(group):
                continue  # by an entry that has just been added
            for header, rows in group:
                pair_name_columns(header, rows)
            first = group[0][0]
            title = f"{first.headings[0].text} | {title_over(first)} | {first.tab.title}"
            evidence = gather(group, title, self._context)
            earlier = self._earlier("players", first)
            evidence.elsewhere = self.map.player_headings()
            evidence.team_names = self.map.examples_of(players.TEAM)
            entry = propose_shared_table(evidence, earlier) or propose_player_table(
                evidence, earlier
            )
            entry.inherit_formulas(earlier)
            self.met_years |= any(map(is_about_years, evidence.columns))
            entry.across = first.tab.is_turned(first.top)
            if self._context.format_1 and (
                entry.across or not searches.was_found_in_format_1(first)
            ):
                entry.is_read = False
            # Players whose names were not found get no entry, and so are asked about as unread.
            if entry.is_read or (
                evidence.size and (evidence.holding(players.NAME) or self._context.format_1)
            ):
                self._add(entry, first)

    def _follow(self, layout: TabLayout, subject: Subject, found: Sequence[_Found]) -> list[_Found]:
        """Give each header its entry's columns, and return those that are to be read."""
        read = []
        for header, rows in found:
            if not (entry := entry_for(self.map, subject, header)):
                continue
            follow_table(header, entry, rows, self.map)
            if entry.is_read and searches.is_complete(subject, header):
                read.append((header, rows))
            else:
                layout.own_tables.append(header)
                is_decided = self._context.format_1 or entry in self._stored.tables
                for row in player_rows(header, rows) if subject == "players" and is_decided else ():
                    header.claim(row)
        return read

    def _find_lists(
        self, layout: TabLayout, of_games: HeaderSearch, of_teams: HeaderSearch
    ) -> None:
        """Find a tab's tables of games and of teams, and claim their rows."""
        index = layout.index
        schedules, team_lists = find_headers(index, of_games), find_headers(index, of_teams)
        of_players = [table.header for table in layout.tables + layout.ledgers]
        for header in team_lists:
            rows = header.rows([*team_lists, *of_players])
            header.end = end_of_teams(header, rows) or rows.stop
        found = dict(_with_rows([*schedules, *team_lists]))

        def follow(subject: Subject, headers: list[Header], propose: _Proposer) -> list[Header]:
            for header in headers:
                if not self._is_covered(subject, header, found[header]):
                    earlier = self._earlier(subject, header)
                    self._add(propose(header, found[header], earlier, self._context), header)
            followed = self._follow(layout, subject, [(each, found[each]) for each in headers])
            return [header for header, _ in followed]

        layout.schedules = follow("games", schedules, propose_game_table)
        layout.team_lists = follow("teams", team_lists, propose_team_table)
        for header, rows in found.items():
            for row in rows:
                if len([*header.filled(row)]) > 2:
                    header.claim(row)


def _unread_players(layouts: Sequence[TabLayout]) -> dict[TabLayout, list[UnreadPlayer]]:
    return {each: find_unread_players(each.index) for each in layouts}


def _with_rows(headers: Sequence[Header]) -> list[_Found]:
    return [(each, each.rows(headers)) for each in headers]


def _amount_of_evidence(group: Sequence[_Found]) -> int:
    return sum(
        len(header.headings) * sum(1 for _ in player_rows(header, rows[:50]))
        for header, rows in group
    )


def _signature(header: Header, rows: range) -> tuple[str, ...]:
    """Return a header's headings by place, without a title that stands over its names."""
    keys = [""] * (header.right - header.left + 1)
    for each in header.headings:
        is_title = not each.meanings and is_person_name(header.index.value(rows.start, each.column))
        keys[each.column - header.left] = "" if is_title else match_key(each.text)
    return tuple(keys)
