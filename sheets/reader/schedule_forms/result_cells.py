"""The cells that hold a schedule's results, and the runs and marks in them."""

from collections.abc import Sequence
from functools import cached_property

from sheets.fields.game_results import runs_by_name
from sheets.fields.game_text import TEAM, GameText, is_win
from sheets.fields.words import any_of, is_blank, match_key, mentions, tidy
from sheets.reader.listings import PLAYED, Listing
from sheets.reader.schedule_forms.page import TeamFinder

_NOT_A_RESULT = any_of(
    "^(w|l|g|p|wins|losses)$|rec|record|gb|streak|strk|pos|rank|inn|innings|hits|errors|att"
)


class ResultCells:
    """The cells of some listings, each under the key by which a style knows it."""

    def __init__(self, listings: Sequence[Listing], finder: TeamFinder) -> None:
        self._listings, self._finder = listings, finder
        self.unplayed: set[str] = set()  # what stands in for a result

    def text(self, listing: Listing, key: str) -> GameText | None:
        """Return a cell of a listing, if it holds any part of a result."""
        if key == PLAYED:
            return listing.text if listing.text and listing.text.numbers else None
        value = listing.beside[key].cell.value if key in listing.beside else None
        return (
            None if is_blank(value) or tidy(value) in self.unplayed else self._finder.split(value)
        )

    def samples(self, key: str) -> list[GameText]:
        return [text for each in self._listings if (text := self.text(each, key))]

    def column(self, key: str) -> list[GameText]:
        """Return every listing's cell for a key, whatever it holds."""
        places = (each.beside[key] for each in self._listings if key in each.beside)
        return [self._finder.split(place.cell.value) for place in places]

    @cached_property
    def keys(self) -> list[str]:
        """The keys of the cells beside the games that could hold a result."""
        keys = dict.fromkeys(key for each in self._listings for key in each.beside)
        return [key for key in keys if not mentions(key, _NOT_A_RESULT)]

    def parts(self, listing: Listing, keys: Sequence[str]) -> tuple[list[int], str]:
        """Return the numbers in these cells of a listing, and any mark such as W."""
        texts = [text for key in keys if (text := self.text(listing, key))]
        marks = (mark.text for text in texts if (mark := text.result_mark))
        return [number for text in texts for number in text.numbers], next(marks, "")

    def has_won(self, listing: Listing, keys: Sequence[str], by_mark: bool | None) -> bool | None:
        """Return whether the first team won, by a cell that names the winner or else by a mark."""
        texts = (self.text(listing, key) for key in keys if key != PLAYED)
        winners = (text.teams[0] for text in texts if text and text.shape == TEAM)
        return next((winner == listing.first for winner in winners), by_mark)


def own_first(
    order: Sequence[str], a: int, b: int, won: bool | None, *, is_home: bool
) -> tuple[int, int]:
    """Return two numbers as a team's runs and its opponent's: by who won, or by their order."""
    if won is not None:
        return (max(a, b), min(a, b)) if won else (min(a, b), max(a, b))
    shown = runs_by_name(a, b, is_home=is_home)
    return (a, b) if [shown.get(name) for name in order] == [a, b] else (b, a)


def won_by_mark(mark: str, pair: Sequence[str]) -> bool | None:
    """Return whether a mark is a win, going first by the schedule's own pair of marks."""
    keys = [match_key(each) for each in pair]
    return match_key(mark) == keys[0] if match_key(mark) in keys else is_win(mark)
