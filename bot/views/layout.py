"""A book's layout map, in words."""

from collections.abc import Collection, Iterator

from bot.text.grammar import count_of, join_with_and
from engine.model.league import League
from sheets.fields.words import match_key
from sheets.layout.map import (
    BY_PATTERN,
    NEAREST,
    UNDECIDED,
    YOURS,
    ColumnEntry,
    LabelEntry,
    LayoutMap,
)
from sheets.layout.map_rows import describe_tabs, map_rows

_MAX_EXAMPLES = 4
_NOT_KEPT_UP = (
    "  It is not kept up. Only `commish adopt` looks here, to see how the league is set up."
)
_NOT_KNOWN = "A ? marks what Commish has no meaning for yet. It asks if it needs one."


def layout_lines(layout_map: LayoutMap, team_tabs: Collection[str]) -> Iterator[str]:
    """Yield a few lines for each table, with a sample player, and then the labels and words.

    `team_tabs` are the tabs on which any fact of a team is kept.
    """
    for table in layout_map.tables:
        where = describe_tabs(table.tabs)
        columns = [each for each in table.columns if each.heading or each.meaning != YOURS]
        if not table.is_read:
            yield f"A table of your own {where}: {', '.join(each.heading for each in columns)}"
            continue
        yield f"Table of {table.subject} {where}{', a column for each' if table.across else ''}"
        yield f"  {' | '.join(_reading(each.heading, each) for each in columns)}"
        if table.example:
            yield f"  Such as {table.example}"
        if table.subject == "teams" and team_tabs and not set(table.tabs) & set(team_tabs):
            yield _NOT_KEPT_UP
    if labels := layout_map.labels.values():
        yield f"Labels: {' | '.join(_reading(each.text, each) for each in labels)}"
    if words := [f"{each.text} = {each.value or '?'}" for each in layout_map.words]:
        yield f"Your words: {' | '.join(words)}"
    yield from (f"Cells that say '{each.words}': {each.meaning}" for each in layout_map.cells)
    for each in (each for each in layout_map.schedules if each.form == BY_PATTERN and each.is_read):
        yield f"Games on {each.tab}: {each.style}"
    columns = [each for table in layout_map.tables if table.is_read for each in table.columns]
    meanings = [each.meaning for each in columns] + [each.meaning for each in labels]
    if UNDECIDED in (*meanings, *(each.value for each in layout_map.words)):
        yield _NOT_KNOWN


def reading_summary(league: League, layout_map: LayoutMap) -> list[str]:
    """Return what was found in a book and a few sample players, short enough for a phone."""
    teams = league.teams.values()
    counts = {
        "player": sum(len(team.roster) for team in teams),
        "bench player": sum(len(team.bench) for team in teams),
        "prospect": sum(len(team.prospects) for team in teams),
        "free agent": len(league.free_agents),
        "played game": sum(game.score is not None for game in league.schedule),
    }
    found = [count_of(number, noun) for noun, number in counts.items() if number]
    examples = [table.example for table in layout_map.tables if table.is_read and table.example]
    return [
        f"It found {join_with_and([count_of(len(teams), 'team'), *found])}.",
        f"The teams are {join_with_and([team.name for team in teams])}.",
        *(f"• {example}" for example in examples[:_MAX_EXAMPLES]),
    ]


def _reading(words: str, entry: ColumnEntry | LabelEntry) -> str:
    """Return a heading or label, with its meaning unless that is the same."""
    meaning = "?" if entry.meaning == UNDECIDED else entry.meaning
    side = f" ({entry.side})" if isinstance(entry, LabelEntry) and entry.side != NEAREST else ""
    is_plain = match_key(words) == match_key(meaning)
    return f"{words}{side}" if is_plain else f"{words or '(no heading)'} = {meaning}{side}"


def layout_document(layout_map: LayoutMap) -> list[dict[str, object]]:
    """Return the lines of the Commish Layout tab, for JSON."""
    return [row._asdict() for row in map_rows(layout_map)]
