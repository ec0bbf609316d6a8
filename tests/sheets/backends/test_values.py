"""A long tab's bare values, from each kind of book."""

import pytest

from sheets.backends.opening import open_book
from sheets.batch import Batch, TabFormat


@pytest.mark.parametrize("kind", ["google", "file"])
def test_values_keep_their_types_and_places(kind, google):
    name = google.blank().url if kind == "google" else "book.xlsx"
    book = open_book(name, google.env, create=True)
    cells = {(1, 1): "007", (1, 2): 0, (1, 3): False, (3, 2): 2.5, (3, 3): 2027}
    book.commit(
        Batch(new_tabs={"Bob's": TabFormat(), "Bare": TabFormat()}, cells={"Bob's": cells}), 1
    )
    found = {
        (row, column): value
        for row, values in enumerate(book.values("Bob's"), 1)
        for column, value in enumerate(values, 1)
        if value is not None
    }
    assert repr(found) == repr(cells)
    assert book.values("Bare") == book.values("Missing") == []


def test_a_long_tab_is_read_in_pages_or_from_its_end(google, monkeypatch):
    monkeypatch.setattr("sheets.backends.google.values._PAGE", 700)
    book, rows = open_book(google.blank().url, google.env, create=True), [[n] for n in range(1500)]
    book.commit(Batch(new_tabs={"Long": TabFormat()}, appended={"Long": rows}), 1)
    book.read(lambda title: False)
    assert [row for row in book.values("Long") if row] == rows
    first, *rest = (row for row in book.values("Long", last=10) if row)
    assert (first, rest[-10:]) == (rows[0], rows[-10:])
    assert len(rest) < 1100
