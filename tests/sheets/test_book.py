"""What every kind of book promises."""

from datetime import date
from threading import Thread

import pytest

from config.errors import CommishError
from sheets import limits
from sheets.backends.google import GoogleBook
from sheets.backends.xlsx import XlsxBook
from sheets.batch import Batch, Style, TabFormat
from sheets.book import WriteConflictError
from sheets.grid import Area, Cell
from testing.stand_ins.memory_book import MemoryBook

OPENING_DAY = date(2028, 4, 3)
OWLS = TabFormat(
    color="1F3864",
    frozen_rows=1,
    widths={1: 24},
    merges=[Area(1, 1, 1, 3)],
    styles=[
        (Area(1, 1, 1, 3), Style(bold=True, size=14, color="FFFFFF", fill="1F3864", wrap=True)),
        (Area(2, 1, 3, 3), Style(italic=False, align="center", border=True)),
        (Area(2, 3, 3, 3), Style(number_format="0.0")),
        (Area(2, 4, 3, 4), Style(number_format="d mmm")),
    ],
    drop_downs=[(Area(2, 2, 3, 2), ("A", "B"))],
    tick_boxes=[Area(2, 5, 2, 5)],
    tints=[(Area(2, 2, 3, 2), {"A": "C6EFCE"})],
)


def everything(title):
    return True


def all_but_the_log(title):
    return title != "Log"


@pytest.fixture(params=["memory", "xlsx", "google"])
def empty(request, tmp_path):
    """A book that is yet to be made, and a way to open it a second time."""
    if request.param == "memory":
        book = MemoryBook()
        return book, lambda: book
    if request.param == "xlsx":
        path = tmp_path / "league.xlsx"
        return XlsxBook.create(path), lambda: XlsxBook(path)
    google = request.getfixturevalue("google")
    sheet = google.blank()
    return GoogleBook.create(sheet.id, google.client), lambda: google.book(sheet)


@pytest.fixture
def book(empty):
    """A book that has been read once, with commit 2 to come."""
    first, reopen = empty
    tabs = {"Owls": OWLS, "Log": TabFormat(), "State": TabFormat(hidden=True)}
    cells = {"Owls": {(1, 1): "Owls", (2, 1): "Ames", (2, 3): 9.5}, "Log": {(1, 1): "Step"}}
    first.commit(Batch(new_tabs=tabs, cells=cells), 1)
    book = reopen()
    book.read(all_but_the_log)
    return book


def test_a_new_book_has_no_tabs_but_those_committed(empty):
    book, reopen = empty
    assert book.read(everything).titles == book.reread().titles == ()
    echo = book.commit(Batch(new_tabs={"Sheet1": TabFormat(), "Owls": TabFormat()}), 1)
    assert echo.titles == ("Sheet1", "Owls")
    assert reopen().read(everything) == echo


def test_only_wanted_tabs_are_read_but_all_are_listed(book):
    grid = book.read(lambda title: title == "Owls")
    assert grid.titles == ("Owls", "Log", "State")
    assert list(grid.tabs) == ["Owls"]
    assert grid.tabs["Owls"].merges == [Area(1, 1, 1, 3)]
    assert grid.tabs["Owls"][2, 3] == Cell(9.5, number_format="0.0")
    assert book.read(lambda title: False).tabs == {}


def test_values_come_back_as_they_were_written(book):
    values = [
        *(0, -7, 2**40, 0.1, 13 / 27, 1e-20, True, False, OPENING_DAY),
        *("007", "1e5", "TRUE", "2028-04-03", "123456789012345678", " padded ", "'quoted"),
        *("Peña ⚾ 😀", "two\nlines", "bell\x07", "_x0041_", "<b>&amp;", "x" * limits.CELL_LENGTH),
    ]
    cells = {(row, 1): value for row, value in enumerate(values, 1)}
    tab = book.commit(Batch(cells={"State": cells}), 2).tabs["State"]
    assert [(type(value), value) for [value] in tab.rows()] == [(type(v), v) for v in values]


@pytest.mark.parametrize("text", ['=IMPORTXML("a", "//b")', "+1+1", "#REF!"])
def test_text_never_becomes_a_formula_or_an_error(book, text):
    batch = Batch(cells={"State": {(1, 1): text}}, appended={"State": [[text]]})
    assert book.commit(batch, 2).tabs["State"].cells == {(1, 1): Cell(text), (2, 1): Cell(text)}


def test_a_whole_number_is_an_int(book):
    value = book.commit(Batch(cells={"Owls": {(2, 3): 9.0}}), 2).tabs["Owls"][2, 3].value
    assert (type(value), value) == (int, 9)


def test_a_date_keeps_the_date_format_that_its_cell_has(book):
    tab = book.commit(Batch(cells={"Owls": {(2, 3): OPENING_DAY, (2, 4): OPENING_DAY}}), 2).tabs
    assert tab["Owls"][2, 3] == Cell(OPENING_DAY, number_format="yyyy-mm-dd")
    assert tab["Owls"][2, 4] == Cell(OPENING_DAY, number_format="d mmm")


def test_an_emptied_cell_keeps_its_format(book):
    emptied = book.commit(Batch(cells={"Owls": {(2, 1): "", (2, 3): None}}), 2)
    assert list(emptied.tabs["Owls"].cells) == [(1, 1)]
    refilled = book.commit(Batch(cells={"Owls": {(2, 3): 4}}), 3)
    assert refilled.tabs["Owls"][2, 3] == Cell(4, number_format="0.0")


def test_an_underline_comes_and_goes_and_changes_nothing_else(book):
    for number, underline in [(2, True), (3, False)]:
        echo = book.commit(Batch(underlines={"Owls": {(2, 3): underline}}), number)
        assert echo.tabs["Owls"][2, 3] == Cell(9.5, None, "0.0", underline)


def test_a_tick_box_leaves_the_value_alone(book):
    boxes = {"Owls": {(2, 5): False, (9, 9): True}}
    echo = book.commit(Batch(cells={"Owls": {(9, 9): False}}, tick_boxes=boxes), 2)
    assert echo.tabs["Owls"][9, 9].value is False
    assert (2, 5) not in echo.tabs["Owls"].cells


def test_a_tab_that_was_not_read_grows_as_it_is_written(book):
    book.commit(Batch(appended={"Log": [["spring", None, OPENING_DAY], ["market"]]}), 2)
    book.commit(Batch(cells={"Log": {(5, 4): "far"}}, appended={"Log": [["games"]]}), 3)
    assert book.read(everything).tabs["Log"].rows() == [
        ["Step", None, None, None],
        ["spring", None, OPENING_DAY, None],
        ["market", None, None, None],
        [None, None, None, None],
        [None, None, None, "far"],
        ["games", None, None, None],
    ]


def test_the_echo_is_what_a_reading_gives(book, empty):
    batch = Batch(new_tabs={"Bob's A1": TabFormat()}, appended={"Bob's A1": [["new"]]})
    echo = book.commit(batch, 2)
    assert echo.tabs["Bob's A1"].rows() == [["new"]]
    assert echo == book.reread() == empty[1]().read(all_but_the_log)
    assert book.commit(Batch(cells={"State": {(1, 1): 3}}), 3, echo=False) is None


def test_a_tab_can_be_removed_or_made_afresh(book):
    echo = book.commit(Batch(removed_tabs=["Owls", "Log"], new_tabs={"Owls": TabFormat()}), 2)
    assert echo.titles == ("State", "Owls")
    assert (echo.tabs["Owls"].cells, echo.tabs["Owls"].merges) == ({}, [])


def test_changing_a_grid_does_not_change_the_book(book):
    book.reread().tabs["Owls"].cells.clear()
    assert book.reread().tabs["Owls"][2, 1].value == "Ames"


def test_the_second_of_two_writers_writes_nothing(book, empty):
    rival = empty[1]()
    rival.read(everything)
    rival.commit(Batch(cells={"Owls": {(2, 1): "Bell"}}), 2)
    with pytest.raises(WriteConflictError):
        book.commit(Batch(cells={"Owls": {(2, 1): "Cole"}}), 2)
    assert book.read(everything).tabs["Owls"][2, 1].value == "Bell"
    assert (
        book.commit(Batch(cells={"Owls": {(2, 1): "Cole"}}), 3).tabs["Owls"][2, 1].value == "Cole"
    )


@pytest.mark.parametrize(
    ("address", "value", "message"),
    [
        ((1, 2), "hidden", "'Owls' B1 is merged into A1"),
        ((3, 1), "x" * (limits.CELL_LENGTH + 1), "'Owls' A3 has 32,768 characters"),
        ((limits.ROWS + 1, 1), 1, "'Owls' A100001 is past the limit"),
    ],
    ids=["merged", "too long", "too far"],
)
def test_a_batch_with_one_bad_cell_writes_nothing(book, address, value, message):
    before = book.reread()
    with pytest.raises(CommishError, match=message):
        book.commit(Batch(cells={"State": {(1, 1): "good"}, "Owls": {address: value}}), 2)
    assert book.reread() == before
    assert book.commit(Batch(), 2) == before


def test_a_new_tab_may_not_differ_from_an_old_one_only_by_capitals(book):
    with pytest.raises(CommishError, match="Rename the tab 'Owls'"):
        book.commit(Batch(new_tabs={"OWLS": TabFormat()}, cells={"OWLS": {(1, 1): 1}}), 2)


def test_a_number_that_no_cell_can_hold_is_a_bug(book):
    with pytest.raises(ValueError, match="cannot hold nan"):
        book.commit(Batch(appended={"Log": [[float("nan")]]}), 2)


def test_the_lock_holds_off_another_writer(book, empty):
    order = []

    def second_writer():
        with empty[1]().lock():
            order.append("second")

    thread = Thread(target=second_writer)
    with book.lock():
        thread.start()
        thread.join(0.1)
        book.commit(Batch(), 2)
        order.append("first")
    thread.join()
    assert order == ["first", "second"]
