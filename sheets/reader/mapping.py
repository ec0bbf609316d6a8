"""Bring a book's layout map up to date as it is read, and ask about whatever is left in doubt."""

from collections.abc import Collection, Iterator, Sequence
from zlib import crc32

from engine.rules import Rules
from sheets import tabs
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.meanings import BY_SEASON, OF_PLAYERS
from sheets.fields.words import match_key, mentions, slug, split_words, tidy
from sheets.grid import Grid, Tab
from sheets.layout import map as layout_map
from sheets.layout.cell_rules import FACTS, command_for_table
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.layout.finder import LayoutFinder
from sheets.layout.formulas import apply_formula_answers
from sheets.layout.guess.blocks import without_mentions
from sheets.layout.guess.contracts import AS_TOTAL, PAYROLL_QUESTION, WHOLE_CONTRACT
from sheets.layout.guess.evidence import GuessContext
from sheets.layout.guess.notes import BookNotes
from sheets.layout.headers import Header
from sheets.layout.map import OLD_COPY, UNDECIDED, YOURS, Doubt, LayoutMap, TabEntry
from sheets.layout.map_tab import read_map
from sheets.layout.tab_layout import TabLayout
from sheets.reader.sources import SheetTeam
from sheets.reader.tab_roles import IGNORE, NOT_CURRENT, TabRole, tab_question
from sheets.tabs import BOT_PREFIX

_HOLDS = {
    "teams": layout_map.ROSTERS,
    "shared": layout_map.SHARED,
    "free agents": layout_map.FREE_AGENTS,
    "depth chart": layout_map.DEPTH_CHART,
    "lookup": layout_map.LOOKUP,
}
_MIN_UNREAD = 3  # fewer stray players than this are a jotting, such as an idea for a trade
_FIRST_WORDS = 12
_CHECKED = (*players.BATTING, players.GRADE, players.SALARY)  # against qualities and payrolls


class BookMapper:
    """Lays out one book's tabs by its stored map, and keeps that map up to date."""

    def __init__(
        self, grid: Grid, rules: Rules, diagnostics: Diagnostics, *, format_1: bool
    ) -> None:
        self._diagnostics, self._rules = diagnostics, rules
        self._stored = read_map(grid, diagnostics)
        self._format_1 = format_1 and tabs.LAYOUT not in grid.titles
        self._tabs = [
            tab
            for title, tab in grid.tabs.items()
            if not title.startswith(BOT_PREFIX) or title in (tabs.FREE_AGENTS, tabs.RESERVES)
        ]
        self._notes = BookNotes(() if self._format_1 else self._tabs)
        self._tab_entries = {tab.title: _tab_entry(tab, self._stored, grid) for tab in self._tabs}
        self._finder = LayoutFinder(self._stored, self.context(None))

    def context(self, season: int | None) -> GuessContext:
        return GuessContext(
            self._rules, self._diagnostics.answers, season, self._notes, self._format_1
        )

    def lay_out(self, season: int | None) -> list[TabLayout]:
        """Return the layout of each tab that is not the commissioner's own."""
        in_use = [tab for tab in self._tabs if self.holds(tab.title) not in (YOURS, OLD_COPY)]
        self._finder = LayoutFinder(self._stored, self.context(season))
        layouts = self._finder.find(in_use)
        has_new_inputs = apply_formula_answers(layouts, self._diagnostics.answers)
        wants_totals = self._diagnostics.has_answer(PAYROLL_QUESTION, WHOLE_CONTRACT)
        if has_new_inputs or (wants_totals and _read_salaries_as_totals(self._finder.map)):
            self._stored = self._finder.map
            return self.lay_out(season)
        return layouts

    @property
    def layout_map(self) -> LayoutMap:
        """The map by which the tabs were laid out."""
        return self._finder.map

    def holds(self, title: str) -> str:
        """Return what the map says that a tab holds."""
        return self._tab_entries[title].holds

    @property
    def depends_on_season(self) -> bool:
        """Whether the layout could come out differently once the year is known."""
        columns = (column for table in self._stored.tables for column in table.columns)
        used = (each for column in columns for each in OF_PLAYERS.mentioned_in(column.meaning))
        return self._finder.met_years or any(
            m.conversion.needs_season or m in BY_SEASON for m in used
        )

    def ratings_digest(self, roles: Sequence[TabRole]) -> str:
        """Return a text that changes when grades or contracts come to be read in another way."""
        titles = (role.layout.title for role in roles if not role.ignored_because)
        in_use = {title for title in titles if not title.startswith(BOT_PREFIX)}
        columns = {
            (match_key(column.heading), column.meaning)
            for table in self._finder.map.tables
            for column in (table.columns if in_use.intersection(table.tabs) else ())
            if any(each.field in _CHECKED for each in OF_PLAYERS.mentioned_in(column.meaning))
        }
        return f"{crc32(repr(sorted(columns)).encode()):08x}"

    def ask_about_players(
        self, in_use: Collection[TabLayout], ignored: Collection[TabLayout]
    ) -> bool:
        """Ask what is in doubt about the players on these tabs. Return whether anything is."""
        if self._report_misfits(ignored):
            return True
        doubts = [
            (doubt, _heading_place(table.header, doubt.heading))
            for layout in in_use
            for table in layout.tables
            if table.header.entry and table.player_lines
            for doubt in table.header.entry.doubts
        ]
        titles = {layout.title for layout in self._finder.unread if layout not in ignored}
        doubts += [each for each in self._finder.word_doubts if each[1].tab.title in titles]
        for doubt, place in doubts:
            self._ask(doubt, place)
        return self._ask_about_unread(ignored) or bool(doubts)

    def _report_misfits(self, ignored: Collection[TabLayout]) -> bool:
        """Report the first cell that does not fit each Cell line. Return whether there is any."""
        misfits = {
            misfit.rule.words: (misfit, Place(layout.tab.real, misfit.address))
            for layout in reversed(self._finder.unread)
            if layout.taught and layout not in ignored
            for misfit in reversed(layout.taught.misfits)
        }
        for words, (misfit, place) in misfits.items():
            advice = ", or add a second pattern after the word or" * (misfit.rule.kind == FACTS)
            self._diagnostics.error(
                place,
                f"{quote(misfit.text)} does not fit the pattern that '{tabs.LAYOUT}' has for "
                f"{quote(words)}. Correct one of them{advice}.",
            )
        return bool(misfits)

    def _ask_about_unread(self, ignored: Collection[TabLayout]) -> bool:
        diagnostics, asked = self._diagnostics, False
        for layout, unread in self._finder.unread.items():
            found = without_mentions(unread, layout, self._finder.unread)
            question = f"rows-{slug(layout.title)}"
            fewest = 1 if layout.tables else _MIN_UNREAD  # beside a roster, he may belong to it
            if len(found) < fewest or layout in ignored or mentions(layout.title, NOT_CURRENT):
                continue
            if self._format_1:
                diagnostics.used[question] = IGNORE
                continue
            these = (
                f"These look like {len(found)} players, but they stand under"
                if len(found) > 1
                else "These cells look like a player, but they stand under"
            )
            command = command_for_table(layout.index, found[0].name)
            asked |= not diagnostics.insist(
                question,
                Place(layout.tab, found[0].name),
                f"{these} no headings that Commish can find. Put headings such as Pos, Name and "
                f"Age over them, or name their columns as in {command}. Answer ignore if they "
                "are not part of the league.",
                [IGNORE],
            )
        return asked

    def ask_about_teams(
        self, layouts: Sequence[TabLayout], sheet_teams: Sequence[SheetTeam]
    ) -> None:
        """Ask about each unread label or column that could hold something that no team has."""

        def is_lacking(field: Field) -> bool:
            return not any(t.shows(field) or t.known for t in sheet_teams)

        for doubt, place in self._team_doubts(layouts):
            if lacking := [field for field in doubt.unless_shown if is_lacking(field)]:
                pairs = zip(doubt.unless_shown, doubt.options, strict=False)
                options = [*(option for field, option in pairs if field in lacking), YOURS]
                self._ask(doubt._replace(options=options), place)

    def _team_doubts(self, layouts: Sequence[TabLayout]) -> Iterator[tuple[Doubt, Place | None]]:
        yield from ((each.doubt, None) for each in self._finder.map.labels.values() if each.doubt)
        for header in (header for layout in layouts for header in layout.team_lists):
            for doubt in header.entry.doubts if header.entry else ():
                yield doubt, _heading_place(header, doubt.heading)

    def _ask(self, doubt: Doubt, place: Place | None) -> None:
        def refuse(answer: str) -> None:
            raise ValueError(answer)  # one that would do has been taken by the guessing

        self._diagnostics.ask(doubt.id, place, doubt.message, doubt.options, refuse)
        self._diagnostics.unreadable = True

    def finish(self, roles: Sequence[TabRole]) -> LayoutMap:
        """Return the map as it now stands, without the entries that nothing uses."""
        found, by_title = self._finder.map, {role.layout.title: role for role in roles}
        for title, entry in self._tab_entries.items():
            if role := by_title.get(title):
                entry.holds = self._what_it_holds(role)
        theirs = (e for title, e in self._tab_entries.items() if not title.startswith(BOT_PREFIX))
        ignored = {role.layout.title for role in roles if role.ignored_because}
        tables = [each for each in found.tables if set(each.tabs) - ignored]
        return LayoutMap(list(theirs), tables, found.labels, found.words, cells=found.cells)

    def _what_it_holds(self, role: TabRole) -> str:
        title, diagnostics = role.layout.title, self._diagnostics
        answer = diagnostics.used.pop(tab_question(title), "")
        if diagnostics.is_open(tab_question(title)):
            return UNDECIDED
        if match_key(answer) == IGNORE:
            return YOURS
        if role.team_name:
            return role.team_name
        if role.ignored_because:
            return OLD_COPY if role.layout.player_lines else UNDECIDED
        return _HOLDS[role.kind]

    def own_tabs(self) -> dict[str, str]:
        """Return the tabs that the map says not to read, each with the reason."""
        reasons = {YOURS: "you said so", OLD_COPY: "it is an old copy"}
        return {t: reasons[e.holds] for t, e in self._tab_entries.items() if e.holds in reasons}


def _tab_entry(tab: Tab, stored: LayoutMap, grid: Grid) -> TabEntry:
    """Return a tab's entry: by its title or, if it has been renamed, by its first words."""
    words = _first_words(tab)
    entry = next((each for each in stored.tabs if each.title == tidy(tab.title)), None)
    if entry is None:
        titles = set(map(tidy, grid.titles))
        renamed = [
            each
            for each in stored.tabs
            if each.title not in titles and each.holds not in (UNDECIDED, layout_map.ROSTERS)
            if _are_alike(each.first_words, words)
        ]
        entry = renamed[0] if len(renamed) == 1 else None
    # A copy that has been edited may be on its way to becoming a new team.
    if entry is None or (entry.holds == OLD_COPY and entry.first_words != words):
        return TabEntry(tidy(tab.title), UNDECIDED, words)
    return TabEntry(tidy(tab.title), entry.holds, words)


def _first_words(tab: Tab) -> str:
    texts = sorted(
        (at, c.value) for at, c in tab.cells.items() if at[0] <= 6 and isinstance(c.value, str)
    )
    return tidy(" ".join(tidy(text)[:30] for _, text in texts[:_FIRST_WORDS]))


def _are_alike(one: str, other: str) -> bool:
    words, others = set(split_words(one)), set(split_words(other))
    return bool(words) and len(words & others) >= 0.6 * len(words | others)


def _heading_place(header: Header, heading: str) -> Place:
    column = next((each.column for each in header.headings if each.text == heading), header.left)
    return Place(header.tab, (header.top, column))


def _read_salaries_as_totals(found: LayoutMap) -> bool:
    """Change each salary that stands beside a contract's years. Return whether there was one."""
    changed = False
    for table in found.tables:
        fields = {
            m.field for column in table.columns for m in OF_PLAYERS.mentioned_in(column.meaning)
        }
        for column in table.columns if players.YEARS in fields else ():
            for yearly, total in AS_TOTAL.items():
                before = column.meaning
                column.meaning = (
                    total.name
                    if before == yearly.name
                    else before.replace(yearly.placeholder, total.placeholder)
                )
                changed |= column.meaning != before
    return changed
