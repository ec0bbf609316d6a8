"""What the commissioner has typed beside games. A new year clears it, and undo gives it back."""

from collections.abc import Collection, Iterator, Mapping

from engine.model.league import Game, League
from sheets.batch import Batch
from sheets.bot_tabs.league_facts import games_by_key
from sheets.fields import games
from sheets.grid import Value
from sheets.layout.diagnostics import Place
from sheets.league import ReadResult

GameNotes = dict[str, dict[str, Value]]  # by a game's key, and then by heading


def game_notes(reading: ReadResult) -> GameNotes:
    """Return the notes of each game that has any."""
    found = {
        key: {name: at.cell.value for name, at in places.items() if _is_typed(at)}
        for key, places in _note_places(reading)
    }
    return {key: notes for key, notes in found.items() if notes}


def remarks_on(
    reading: ReadResult, league: League, played: Collection[Game]
) -> list[tuple[Game, str]]:
    """Return those of a league's games that have text under Notes, or under no heading, with it."""
    notes = game_notes(reading) if played else {}
    return [
        (game, note)
        for key, game in (games_by_key(league) if notes else ())
        for heading, note in notes.get(key, {}).items()
        if isinstance(note, str) and _is_for_remarks(heading) and game in played
    ]


def _is_for_remarks(heading: str) -> bool:
    has_none = heading.isdigit()  # a column with no heading goes by its number
    return has_none or games.NOTES in dict(games.COLUMNS.meanings(heading)).values()


def put_game_notes(
    batch: Batch, reading: ReadResult, notes: Mapping[str, Mapping[str, Value]]
) -> None:
    """Add notes to a batch, given the reading of the book that it will leave."""
    for key, places in _note_places(reading) if notes else ():
        for name, note in notes.get(key, {}).items():
            place = places.get(name)
            address = place and place.tab.real_address(place.address)
            if place and address and not (place.cell.formula or place.cell.value == note):
                batch.cells.setdefault(place.tab.title, {})[address] = note


def _is_typed(place: Place) -> bool:
    return place.cell.value not in (None, False) and place.cell.formula is None


def _note_places(reading: ReadResult) -> Iterator[tuple[str, dict[str, Place]]]:
    keys = {id(game): key for key, game in games_by_key(reading.league)} if reading.league else {}
    for game, places in (*_in_their_list(reading), *_in_our_lists(reading)):
        if id(game) in keys:
            yield keys[id(game)], places


def _in_their_list(reading: ReadResult) -> Iterator[tuple[Game, dict[str, Place]]]:
    for each in reading.sources.schedule_rows:
        header = each.header
        columns = [header.columns[mark] for mark in games.ANNOTATIONS if mark in header.columns]
        columns += [heading.column for heading in header.others]
        if each.game:
            places = {header.heading_at(at): Place(header.tab, (each.row, at)) for at in columns}
            yield each.game, places


def _in_our_lists(reading: ReadResult) -> Iterator[tuple[Game, dict[str, Place]]]:
    sources = reading.sources
    for list_tab in (sources.schedule, sources.playoffs):
        tab, ours = list_tab.tab, set(list_tab.columns.values())
        columns = {column for _, column in tab.cells} | {max(ours, default=0) + 1}
        names = {at: str(tab[list_tab.top, at].value or at) for at in columns - ours}
        for row, game in sources.game_rows.get(tab.title, ()):
            yield game, {name: Place(tab, (row, at)) for at, name in names.items()}
