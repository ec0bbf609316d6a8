"""Read a schedule's results by its style."""

from sheets.fields import games
from sheets.fields.game_results import OWN_FIRST, WINNER_FIRST, named_runs, spellings
from sheets.fields.game_text import RESULT_MARKS, TEAM, GameText, placeholders
from sheets.fields.words import mentions, slug, tidy
from sheets.layout.cell_rules import GAMES, command_for
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.reader.listings import PLAYED, FoundSchedule, Listing
from sheets.reader.schedule_forms.page import TeamFinder
from sheets.reader.schedule_forms.result_cells import ResultCells, own_first, won_by_mark
from sheets.reader.schedule_forms.result_style import StyleGuesser


class ResultReader:
    """Settles one schedule's style, and reads each listing's result."""

    def __init__(self, found: FoundSchedule, finder: TeamFinder, diagnostics: Diagnostics) -> None:
        self._entry, self._listings, self._diagnostics = found.entry, found.listings, diagnostics
        self._cells = ResultCells(found.listings, finder)
        self._style = StyleGuesser(found, self._cells, diagnostics).settle()

    def read(self) -> None:
        """Fill in each listing, leaving out those that were called off."""
        style = self._style
        names = spellings([text for key in style for text in self._cells.samples(key)])
        for listing in self._listings:
            listing.form, listing.style, listing.spellings = self._entry.form, style, names
        self._listings[:] = [each for each in self._listings if self._read_result(each)]

    def _read_result(self, listing: Listing) -> bool:
        """Read a listing's result, and return whether its game is to be played at all."""
        typed = {
            key: text for key in listing.result_places if (text := self._cells.text(listing, key))
        }
        words = " ".join(text.text for key, text in typed.items() if key != PLAYED)
        if mentions(words, games.CALLED_OFF):
            return False
        listing.reserved = mentions(words, games.RESERVED_WORDS)
        if listing.reserved or not typed:
            return True
        for key, text in typed.items():
            if key != PLAYED and text.teams and text.shape != TEAM:
                self._read_named(listing, listing.beside[key], text)
                return True
        names = [name for pattern in self._style.values() for name in placeholders(pattern)]
        marks = next((name.split("/") for name in names if "/" in name), RESULT_MARKS[0])
        runs, mark = self._cells.parts(listing, list(typed))
        listing.won = self._cells.has_won(listing, list(typed), won_by_mark(mark, marks))
        odd = [key for key, text in typed.items() if "x" in text.shape]
        order = [name for name in names if "runs" in name] or OWN_FIRST
        is_unclear = len(runs) == 2 and listing.won is None and order[0] in WINNER_FIRST
        if odd or len(runs) > 2 or is_unclear or (mark and listing.won is None):
            self._ask_about(listing, listing.result_places[next(iter(odd or typed))])
        elif len(runs) == 2:
            is_home = bool(listing.is_home)
            listing.runs = own_first(order, runs[0], runs[1], listing.won, is_home=is_home)
        elif runs:
            listing.runs = runs[0], None
        return True

    def _read_named(self, listing: Listing, place: Place, text: GameText) -> None:
        if runs := named_runs(text, listing.first, listing.second):
            listing.runs = runs
            listing.names.append((place, text))
        else:
            self._ask_about(listing, place)

    def _ask_about(self, listing: Listing, place: Place) -> None:
        """Ask about the first cell that holds no result, and let its answer stand for all."""
        listing.won = None
        answer = self._diagnostics.insist(
            f"results-{slug(self._entry.tab)}",
            place,
            f"{quote(tidy(place.cell.value))} is not a result. Type one as text, such as W 5-3, or "
            f"describe a game's cells, as in {command_for(place.tab.title, GAMES)}, or say what "
            "is to become of each game that has such a cell.",
            ["play it", "hold it"],
        )
        listing.reserved = answer == "hold it"
