"""A layout drawn at random gives the same league or a question, and never a different league.

`benchmarks.layouts drawn` draws hundreds.
"""

import pytest

from testing.checks import drawn_layouts
from testing.checks.drawn_layouts import UNASKED, WRONG, draw, read_answering, with_its_map


@pytest.mark.parametrize("seed", [*range(10), 342, 360])  # in those two, one header is in another
def test_with_its_map_a_layout_reads_as_the_league(seed):
    book = draw(seed)
    assert read_answering(book, with_its_map(book)) == (UNASKED, [], 0)


@pytest.mark.parametrize("seed", [*range(7), 80, 1074])  # in the last, a ballpark is like a banner
def test_without_its_map_a_layout_is_never_silently_wrong(seed):
    book = draw(seed)
    outcome = read_answering(book, book.grid)
    assert outcome.verdict != WRONG, outcome.details


def test_their_own_words_can_be_written_in_a_tab_that_commish_adds():
    book = draw(1)
    assert book.map.words
    drawn_layouts.play(book)
