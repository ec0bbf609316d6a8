"""Look for schedules that are not lists, keep their lines in the map, and read the one in use."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from engine.model.league import Game
from sheets.fields import games
from sheets.fields.game_pattern import parse_game_patterns
from sheets.fields.words import mentions, slug, tidy
from sheets.grid import Address
from sheets.layout.cell_rules import GAMES, command_for
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.layout.map import BY_PATTERN, ScheduleEntry
from sheets.layout.tab_layout import TabLayout
from sheets.layout.view import word_key
from sheets.reader.directory import TeamDirectory
from sheets.reader.listings import BLOCKS, GRID, LOGS, MATRIX, FoundSchedule, ListedGame, Listing
from sheets.reader.schedule_forms.blocks import find_blocks
from sheets.reader.schedule_forms.grids import find_grids, find_series
from sheets.reader.schedule_forms.leftovers import (
    FEWEST_GAMES,
    strays_among,
    unread_games,
    unread_scores,
)
from sheets.reader.schedule_forms.logs import find_logs, find_matrices
from sheets.reader.schedule_forms.page import SchedulePage, TeamFinder, is_about_other_games
from sheets.reader.schedule_forms.pairing import enter_result, pair_listings
from sheets.reader.schedule_forms.patterns import find_by_pattern, find_misfits
from sheets.reader.schedule_forms.results import ResultReader
from sheets.reader.schedule_forms.unknown_teams import ask_about_unknown_names, learn_answered_names
from sheets.reader.tab_roles import IGNORE, NOT_CURRENT
from sheets.tabs import LAYOUT

_TEAM_TABS = "each team's tab"
_USE = "use it"


class ScheduleChooser:
    """Finds one book's schedules. `entries` are then its lines for the layout map."""

    def __init__(
        self,
        directory: TeamDirectory,
        stored: Sequence[ScheduleEntry],
        year: int,
        diagnostics: Diagnostics,
    ) -> None:
        self._finder, self._year, self._diagnostics = TeamFinder(directory), year, diagnostics
        self.entries = [replace(each) for each in stored]
        self._pages: list[SchedulePage] = []
        self._found: list[FoundSchedule] = []
        self._titles: set[str] = set()
        learn_answered_names(self._finder, diagnostics)

    def ask_about_names(self, layouts: Sequence[TabLayout]) -> bool:
        """Ask about unknown teams on the tabs that may have games, and return whether any is."""
        others = (
            each for each in layouts if not (each.tables or each.schedules or each.team_lists)
        )
        return any(
            ask_about_unknown_names(layout, self._finder, self._diagnostics)
            for layout in others
            if not self._is_of_other_games(layout.title)
        )

    def _is_of_other_games(self, title: str) -> bool:
        return mentions(title, NOT_CURRENT) or is_about_other_games(title, self._year)

    def search(self, layouts: Sequence[TabLayout], skipped: dict[str, set[Address]]) -> None:
        """Look on these tabs, apart from the cells that a list of games has taken."""
        self._titles = {self._anchor(layout) for layout in layouts} | {
            tidy(layout.title) for layout in layouts
        }
        found: dict[tuple[str, str], list[Listing]] = {}
        taught = [each for each in self.entries if each.form == BY_PATTERN]
        by_pattern = [each for entry in taught for each in self._follow(entry, layouts)]
        guessed = [e for e in layouts if all(tidy(e.title) != each.tab for each in taught)]
        for layout in sorted(guessed, key=lambda layout: layout.title):
            title = layout.title
            is_known = any(each.tab == tidy(title) for each in self.entries)
            is_other = self._is_of_other_games(title)
            if (is_other and not is_known) or not self._finder.may_have_games(layout):
                continue
            page = SchedulePage(layout, self._finder, self._year, skipped.get(title, ()))
            self._pages.append(page)
            for form, listings in self._search_page(page):
                anchor = self._anchor(layout) if form == LOGS else tidy(title)
                found.setdefault((form, anchor), []).extend(listings)
        self._found = by_pattern + [
            self._with_entry(*key, listings)
            for key, listings in found.items()
            if len(listings) >= min(FEWEST_GAMES, self._finder.count // 2 + 1)
        ]

    def _follow(self, entry: ScheduleEntry, layouts: Sequence[TabLayout]) -> list[FoundSchedule]:
        """Read the tab that has a pattern or, if it has been renamed, the one that fits best."""
        if not entry.is_read:
            return []
        titled = [each for each in layouts if word_key(each.title) == word_key(entry.tab)]
        pages = [SchedulePage(each, self._finder, self._year, ()) for each in titled or layouts]
        found = {page: find_by_pattern(page, parse_game_patterns(entry.style)) for page in pages}
        page, listings = max(found.items(), key=lambda each: len(each[1]))
        if not listings:
            message = f"No cells on {quote(entry.tab)} fit the pattern {quote(entry.style)}."
            self._diagnostics.error(LAYOUT, message)
            return []
        entry.tab = tidy(page.layout.title)
        if misfits := find_misfits(page, listings):
            address, text = next(iter(misfits.items()))
            self._choose(
                f"misfits {entry.tab}",
                page.place(*address),
                f"{quote(text.text)} does not fit this tab's pattern in '{LAYOUT}' ({len(misfits)} "
                "such cells). Correct one of them, or add a second pattern after the word or. "
                "Answer ignore if these are not games.",
                [IGNORE],
            )
        return [FoundSchedule(entry, listings, is_new=False)]

    def _anchor(self, layout: TabLayout) -> str:
        is_of_a_team = layout.tables or len(self._finder.split(layout.title).teams) == 1
        return _TEAM_TABS if is_of_a_team else tidy(layout.title)

    def _search_page(self, page: SchedulePage) -> Iterator[tuple[str, list[Listing]]]:
        if len(page.named) < self._finder.count // 2:
            return
        title = tidy(page.layout.title)
        known = {e.form for e in self.entries if e.tab == title or e.tab not in self._titles}
        yield GRID, [*find_series(page), *find_grids(page, is_known=GRID in known)]
        yield MATRIX, find_matrices(page) + find_matrices(page.turned())
        yield LOGS, find_logs(page)
        yield BLOCKS, find_blocks(page, is_known=BLOCKS in known and not page.layout.tables)

    def _with_entry(self, form: str, tab: str, listings: list[Listing]) -> FoundSchedule:
        same = [each for each in self.entries if each.form == form]
        renamed = [each for each in same if each.tab not in self._titles]
        if entry := next((each for each in (*same, *renamed) if each.tab == tab), None) or next(
            iter(renamed), None
        ):
            entry.tab = tab
            return FoundSchedule(entry, listings, is_new=False)
        example = tidy(listings[0].place.cell.value)
        return FoundSchedule(ScheduleEntry(form, tab, example=example), listings)

    def leave_unread(self) -> None:
        """Mark whatever was found as the commissioner's own."""
        self.entries += [replace(each.entry, is_read=False) for each in self._found if each.is_new]

    def read(self, list_games: Sequence[Game]) -> list[ListedGame]:
        """Return the games of the schedule in use, unless a list of games has the season."""
        in_list = Counter(frozenset((game.away, game.home)) for game in list_games)
        scored_in_list = sum(game.score is not None for game in list_games)
        wanted = [each for each in self._found if each.entry.is_read and self._is_current(each)]
        for found in (each for each in wanted if each.entry.form != BY_PATTERN):
            ResultReader(found, self._finder, self._diagnostics).read()
        candidates = sorted(self._candidates(wanted), key=_precedence)
        chosen: list[ListedGame] = []
        for parts, listed in candidates:
            have = in_list or _pairs(chosen)
            scored = scored_in_list or sum(map(_has_result, chosen))
            if not have:
                is_used = self._is_whole(parts[0], listed)
                chosen = listed if is_used else []
            else:
                is_used = not in_list and _attach(chosen, listed)
                adds = _pairs(listed) - have or sum(map(_has_result, listed)) > scored
                if adds and not is_used:
                    self._ask_about_second(parts[0])
            self._keep(parts, is_used=is_used)
        for each in chosen:
            enter_result(each, self._diagnostics)
        return chosen

    def _is_current(self, found: FoundSchedule) -> bool:
        """Return whether a schedule is this season's. Dates of last year say that it is not."""
        values = (each.date_place.cell.value for each in found.listings if each.date_place)
        years = [getattr(value, "year", self._year) for value in values]
        latest = max(years, default=self._year)
        if not found.is_new or latest >= self._year:
            return True
        if latest == self._year - 1 or len(self._found) > 1:
            return False
        message = (
            f"These games are dated {latest}, and the league is in {self._year}. Are they this "
            "season's? Answer ignore to leave them be."
        )
        place = found.listings[0].place
        return self._choose(found.entry.tab, place, message, [_USE, IGNORE]) == _USE

    def _candidates(
        self, wanted: Sequence[FoundSchedule]
    ) -> Iterator[tuple[list[FoundSchedule], list[ListedGame]]]:
        """Yield each schedule with its games. One may go on over several tabs, a month to each."""
        groups: dict[tuple[str, bool, bool], list[FoundSchedule]] = {}
        for found in wanted:
            entry = found.entry
            key = entry.form, mentions(entry.tab, games.SCHEDULE_TITLE), entry.tab == _TEAM_TABS
            groups.setdefault(key, []).append(found)
        for (form, *_), parts in groups.items():
            listings = [each for part in parts for each in part.listings]
            for number, part in enumerate(parts):
                for each in part.listings if form == MATRIX else ():
                    each.block = (number, *each.block)
            yield parts, pair_listings(listings, form, self._diagnostics)

    def _is_whole(self, found: FoundSchedule, listed: Sequence[ListedGame]) -> bool:
        """Return whether games make a season. Ask if some teams have far fewer than others."""
        played = Counter(team for each in listed for team in each.listings[0].pair)
        fewest = min(played[team.id] for team in self._finder.directory.teams)
        most = max(played.values(), default=0)
        is_even = 2 * fewest > most >= min(3, self._finder.count - 1)
        is_season_so_far = fewest > 0 and all(map(_has_result, listed))
        if not found.is_new or is_even or is_season_so_far:
            return True
        answer = self._choose(
            found.entry.tab,
            found.listings[0].place,
            f"These {len(listed)} games give each team from {fewest} to {most}. Are they the "
            "league's whole schedule? If some were missed, describe them as in "
            f"{command_for(found.listings[0].place.tab.title, GAMES)}. Answer ignore to leave "
            "them be, and have Commish make one.",
            [_USE, IGNORE],
        )
        return answer == _USE

    def _ask_about_second(self, found: FoundSchedule) -> None:
        self._choose(
            found.entry.tab,
            found.listings[0].place,
            "These look like games or results that the league's schedule does not have. Move them "
            f"into it, or set the other to yours in '{LAYOUT}'. Answer ignore if they are not "
            "this season's.",
            [IGNORE],
        )

    def _choose(self, tab: str, place: Place, message: str, options: Sequence[str]) -> str | None:
        return self._diagnostics.insist(f"games-{slug(tab)}", place, message, options)

    def _keep(self, parts: Sequence[FoundSchedule], *, is_used: bool) -> None:
        # A schedule may seem to be no use only because the teams have been misread.
        is_in_doubt = self._diagnostics.unreadable and not is_used
        for part in parts:
            part.entry.is_read = is_used or (is_in_doubt and part.entry.form == BY_PATTERN)
            self.entries += [part.entry] if part.is_new and not is_in_doubt else []

    def ask_about_the_rest(
        self, listed: Collection[ListedGame], *, has_list: bool, lacks_scores: bool
    ) -> None:
        """Ask once about cells that look like this league's games, and that nothing has read."""
        if self._diagnostics.unreadable:
            return
        used = [listing for each in listed for listing in each.listings]
        own = {each.tab for each in self.entries if not each.is_read}
        for page in self._pages:
            is_theirs = not own.isdisjoint((self._anchor(page.layout), tidy(page.layout.title)))
            on_tab = [each for each in used if each.place.tab is page.layout.tab]
            page.take(*(place for each in on_tab for place in each.result_places.values()))
            rest = {} if is_theirs else page.left_over()
            strays = (
                strays_among(page, rest, on_tab) if used or has_list else unread_games(page, rest)
            )
            if strays := strays or (unread_scores(page, rest) if lacks_scores else {}):
                address, text = next(iter(strays.items()))
                self._choose(
                    f"unread {self._anchor(page.layout)}",
                    page.place(*address),
                    f"{quote(text.text)} looks like part of a schedule, but Commish "
                    f"cannot read it ({len(strays)} such on this tab). Describe a game's cells as "
                    f"in {command_for(page.layout.title, GAMES)}, or answer ignore to go on "
                    "without them.",
                    [IGNORE],
                )


def _precedence(candidate: tuple[list[FoundSchedule], list[ListedGame]]) -> tuple[bool, int]:
    parts, listed = candidate
    return parts[0].entry.form != BY_PATTERN, -len(listed)


def _pairs(listed: Sequence[ListedGame]) -> Counter[frozenset[str]]:
    return Counter(each.listings[0].pair for each in listed)


def _has_result(listed: ListedGame) -> bool:
    return any(each.runs != (None, None) for each in listed.listings)


def _attach(chosen: Sequence[ListedGame], others: Sequence[ListedGame]) -> bool:
    """Add a second showing of the same games, such as one team's log. Return whether it is one."""
    have, extra = _pairs(chosen), _pairs(others)
    if any(have[pair] != number for pair, number in extra.items()):
        return False
    for pair in extra:
        meetings = ([e for e in among if e.listings[0].pair == pair] for among in (chosen, others))
        for game, other in zip(*meetings, strict=True):
            game.listings += other.listings
    return True
