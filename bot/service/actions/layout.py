"""Actions that store a book's layout map, and correct it."""

from dataclasses import replace
from difflib import get_close_matches

from bot.service.results import ActionResult
from bot.service.snapshot import Snapshot
from bot.service.working_copy import WorkingCopy
from bot.text.grammar import count_of, join_with_and
from config.errors import CommishError
from sheets.batch import Batch
from sheets.fields.words import tidy
from sheets.grid import Grid
from sheets.layout.cell_rules import GAMES, parse_rule, split_meaning
from sheets.layout.diagnostics import quote
from sheets.layout.map import BY_PATTERN, YOURS, CellEntry, LayoutMap
from sheets.layout.taught_tab import TaughtTab
from sheets.layout.view import word_key
from sheets.league import ReadResult, correct_map, map_rows, with_rule, write_map
from sheets.projection import grid_after
from sheets.reader.directory import TeamDirectory
from sheets.reader.tab_roles import tab_question
from sheets.tabs import BOT_PREFIX, LAYOUT


def teach_layout(work: WorkingCopy, words: str = "", meaning: str = "") -> ActionResult:
    """Store the layout map, with what any `words` mean. The league need not be adopted."""
    work.layout_map = work.snapshot.reading.layout_map
    if not words:
        work.tabs_to_show.add(LAYOUT)
        return ActionResult(remarks=[f"The tab '{LAYOUT}' shows how your tabs are read."])
    before, known = work.snapshot, work.snapshot.errors
    corrected = _corrected(before, words, meaning)
    added = (each for each in corrected.cells if each not in work.layout_map.cells)
    places = [_where_it_applies(each, before.grid) for each in added]
    if _rules(corrected) != _rules(work.layout_map) and not work.adopted:
        # What was guessed without the rule may be wrong too.
        only_rules = LayoutMap(cells=work.layout_map.cells)
        corrected = corrected.without_guesses(_read_by(before, only_rules).layout_map)
        corrected = _read_by(before, corrected).layout_map
    work.state.misreadings = [
        each for each in before.misreadings if word_key(each.words) != word_key(words)
    ]
    write_map(batch := Batch(), before.grid, corrected)
    work.reload_after(batch)
    quotes = quote(meaning), quote(split_meaning(meaning)[1])
    for error in (each for each in work.snapshot.errors if each not in known):
        if error.tab == LAYOUT and any(each in error.message for each in quotes):
            raise CommishError(f"Nothing was changed. {error.message}")
    work.layout_map = corrected
    remark = f"is now read as: {meaning}" if meaning else "is left for Commish to guess"
    return ActionResult(remarks=[f"'{words}' {remark}.", *places])


def _corrected(snapshot: Snapshot, words: str, meaning: str) -> LayoutMap:
    """Return the map with a rule for the cells that say these words, or a line corrected."""
    reading, layout_map = snapshot.reading, snapshot.reading.layout_map
    has_line = any(word_key(row.words) == word_key(words) for row in map_rows(layout_map))
    kind, _ = split_meaning(meaning)
    if not kind and (has_line or meaning.lower() != YOURS):
        is_team = _could_be_team(reading, words, meaning)
        return correct_map(layout_map, words, meaning, is_team=is_team)
    if kind == GAMES and word_key(words) not in map(word_key, snapshot.grid.titles):
        raise CommishError(f"No tab is called {quote(words)}.")
    return with_rule(layout_map, words, meaning)


def _where_it_applies(entry: CellEntry, grid: Grid) -> str:
    """Say which cells a rule is for, since its words may be in more than were meant."""
    tabs = [tab for title, tab in grid.tabs.items() if not title.startswith(BOT_PREFIX)]
    counts = {f"'{tab.title}'": TaughtTab(tab, [parse_rule(*entry)]).count for tab in tabs}
    if titles := [title for title, count in counts.items() if count]:
        return f"That covers {count_of(sum(counts.values()), 'cell')}, on {join_with_and(titles)}."
    texts = {tidy(cell.value) for tab in tabs for cell in tab.cells.values()}
    advice = "".join(f" Did you mean {quote(e)}?" for e in get_close_matches(entry.words, texts, 1))
    raise CommishError(f"No cell says {quote(entry.words)}.{advice}")


def _rules(layout_map: LayoutMap) -> list[object]:
    return [*layout_map.cells, *(e for e in layout_map.schedules if e.form == BY_PATTERN)]


def _read_by(snapshot: Snapshot, layout_map: LayoutMap) -> ReadResult:
    """Read the book as if it had this map, and no other."""
    write_map(batch := Batch(), snapshot.grid, layout_map)
    return replace(snapshot, grid=grid_after(snapshot.grid, batch)).reading


def _could_be_team(reading: ReadResult, title: str, name: str) -> bool:
    """Whether a name is a team's, or may be a new one for a team's tab, or one that is in doubt."""
    is_asked = any(each.id == tab_question(title) for each in reading.problems)
    is_own_tab = any(word_key(team.tab) == word_key(title) for team in reading.sources.teams)
    return (
        is_asked or is_own_tab or bool(TeamDirectory.from_teams(reading.sources.teams).find(name))
    )
