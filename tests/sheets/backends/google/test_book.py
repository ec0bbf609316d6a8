"""Reading and committing a Google Sheet, against the stand-in."""

import json
from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.worksheet.formula import ArrayFormula

from sheets import limits
from sheets.backends.cell_ranges import addresses_in
from sheets.backends.google import GoogleBook
from sheets.backends.google.errors import NotEmptyError
from sheets.backends.google.reading import ReplyParser
from sheets.backends.google.writing import covering_areas
from sheets.backends.xlsx import XlsxBook
from sheets.batch import Batch, Style, TabFormat
from sheets.book import WriteConflictError
from sheets.grid import SPILLED, Area, Cell


def everything(title):
    return True


def batch_naming(name):
    return Batch(cells={"Owls": {(1, 1): name}})


def last_batch(google):
    body = [each.body for each in google.requests if each.kind == "write"][-1]
    return [next(iter(request.items())) for request in json.loads(body)["requests"]]


@pytest.mark.parametrize("name", ["clean", "lived-in"])
def test_a_sheet_reads_as_the_file_that_it_was_made_from(google, workbook, name):
    path = workbook(name)
    from_file, from_sheet = XlsxBook(path), google.book(google.upload(path))
    assert from_sheet.read(everything).tabs == from_file.read(everything).tabs


def test_errors_and_spills_read_as_they_do_in_a_file(google, tmp_path):
    made = Workbook()
    made.active.append([ArrayFormula("A1:B1", "={1,2}"), 2, "#N/A"])
    made.save(path := tmp_path / "odd.xlsx")
    for book in (XlsxBook(path), google.book(google.upload(path))):
        assert book.read(everything).tabs["Sheet"].cells == {
            (1, 1): Cell(None, "={1,2}"),
            (1, 2): Cell(2, SPILLED),
            (1, 3): Cell("#N/A", error=True),
        }


def test_a_date_in_the_locales_own_format_is_a_date(sheet, book):
    sheet.edit("Owls", "B1", date(2028, 4, 3))
    assert book.reread().tabs["Owls"][1, 2].value == date(2028, 4, 3)


def test_an_untouched_tick_box_is_empty_and_so_can_be_written():
    data = [{"rowData": [{"values": [{"effectiveValue": {"boolValue": False}}]}]}]
    reply = json.dumps({"sheets": [{"properties": {"title": "Desk"}, "data": data}]})
    assert ReplyParser().tabs(reply.encode())["Desk"][0].cells == {}


def test_a_tab_that_is_one_chart_is_empty(google, sheet, book):
    sheet["Log"].properties = {"sheetId": 1, "title": "Chart", "sheetType": "OBJECT"}
    assert book.read(everything).tabs["Chart"].cells == {}
    assert "Chart" not in google.requests[-1].target


@pytest.mark.parametrize("teams", [2, 300])
def test_a_step_is_five_requests_whatever_the_leagues_size(google, sheet, book, teams):
    titles = [f"Ciudad Juárez Border Kings & Queens {number}" for number in range(teams)]
    for title in titles:
        sheet.add_tab(title)
        sheet.edit(title, "A1", title)
    grid = book.read(lambda title: title != "Log")
    assert book.reread() == grid
    echo = book.commit(Batch(cells={title: {(1, 2): 7} for title in titles}), 1)
    book.commit(Batch(appended={"Log": [["sent"]]}), 2, echo=False)
    assert [echo.tabs[title].rows() for title in titles] == [[[title, 7]] for title in titles]
    assert [each.kind for each in google.requests] == ["read"] * 3 + ["write"] * 2
    assert all("prettyPrint=false" in each.target for each in google.requests)
    assert google.requests[-1].reply_size < 100


def test_only_the_headings_of_an_unwanted_tab_are_fetched(google, sheet, book):
    sheet.edit("Log", "A2", "x" * 10_000)
    book.read(lambda title: title != "Log")
    book.commit(batch_naming("Bell"), 1)
    assert sum(each.reply_size for each in google.requests) < 2_000


def test_a_reread_sees_edits_and_renamed_tabs(sheet, book):
    sheet.insert_row("Owls", 1)
    assert book.reread().tabs["Owls"].rows() == [[None], ["Ames"]]
    sheet.rename_tab("Owls", "Larks")
    assert list(book.reread().tabs) == ["Larks"]


def test_a_tab_renamed_as_the_commit_lands_shows_in_the_echo(google, sheet, book):
    google.before(lambda: sheet.rename_tab("Owls", "Larks"), on="write")
    assert book.commit(batch_naming("Bell"), 1).tabs["Larks"].rows() == [["Bell"]]


def test_adjacent_cells_go_as_one_block_after_the_marker_and_the_growing(google, book):
    cells = dict.fromkeys(addresses_in(Area(999, 25, 1002, 28)), 1)
    book.commit(Batch(cells={"Owls": cells}), 7)
    (_, marker), (_, rows), (_, columns), (kind, _) = last_batch(google)
    assert marker["developerMetadata"]["metadataId"] == 7
    assert (rows["length"], columns["length"], kind) == (2, 2, "updateCells")


@given(st.sets(st.tuples(st.integers(1, 5), st.integers(1, 5))))
def test_blocks_cover_each_changed_cell_once_and_no_other(addresses):
    assert sorted(
        address for area in covering_areas(addresses) for address in addresses_in(area)
    ) == sorted(addresses)


def test_a_new_tab_is_formatted_and_no_larger_than_it_needs(sheet, book):
    tab_format = TabFormat(
        hidden=True,
        frozen_rows=1,
        widths={1: 20},
        styles=[(Area(1, 1, 1, 1), Style(bold=True, fill="FF0000"))],
        drop_downs=[(Area(2, 1, 2, 1), ("A", "B")), (Area(3, 1, 3, 1), ("=A1",))],
        tick_boxes=[Area(2, 2, 2, 2)],
        tints=[(Area(2, 1, 2, 1), {"A": "00FF00", "=A1": "00FF00"})],
    )
    book.commit(Batch(new_tabs={"Desk": tab_format}), 1)
    desk = sheet.dump()["Desk"]
    size = {"rowCount": 3, "columnCount": 2, "frozenRowCount": 1}
    assert (desk["properties"]["gridProperties"], desk["properties"]["hidden"]) == (size, True)
    assert desk["widths"] == {0: 145}
    assert desk["cells"]["A1"]["userEnteredFormat"] == {
        "textFormat": {"bold": True},
        "backgroundColorStyle": {"rgbColor": {"red": 1, "green": 0, "blue": 0}},
    }
    rules = {at: cell["dataValidation"] for at, cell in desk["cells"].items() if at != "A1"}
    kinds = {at: rule["condition"]["type"] for at, rule in rules.items()}
    assert kinds == {"A2": "ONE_OF_LIST", "B2": "BOOLEAN"}
    assert len(desk["conditionalFormats"]) == 1
    book.commit(Batch(tick_boxes={"Desk": {(2, 2): False, (3, 2): True}}), 2)
    assert set(sheet["Desk"].cells()) == {"A1", "A2", "B3"}


def test_styles_on_empty_rows_do_not_swell_every_reading(google, book):
    tab_format = TabFormat(styles=[(Area(2, 1, 5_000, 20), Style(align="center"))])
    book.commit(Batch(new_tabs={"Players": tab_format}, cells={"Players": {(2, 1): "Ames"}}), 1)
    assert google.requests[-1].reply_size < 100_000


def test_markers_over_a_hundred_commits_old_are_deleted(sheet, book):
    foreign = {"metadataId": 3, "metadataKey": "an add-on's", "metadataValue": "kept"}
    sheet.metadata[3] = foreign
    for number in (1, 2, 101, 102):
        book.read(everything)
        book.commit(Batch(), number)
    assert sorted(sheet.metadata) == [2, 3, 101, 102]


def test_markers_from_a_past_that_was_rolled_back_do_not_stop_the_league(google, sheet, book):
    old_version = sheet.snapshot()
    for number in (1, 2, 3):
        book.commit(batch_naming("Bell"), number)
    sheet.restore(old_version)
    for each in (sheet, google.copy(sheet)):
        first, second = google.book(each), google.book(each)
        first.read(everything), second.read(everything)
        first.commit(batch_naming("Cole"), 1)
        first.commit(Batch(), 2, echo=False)
        with pytest.raises(WriteConflictError):
            second.commit(batch_naming("Dunn"), 1)
        assert (each.grid().tabs["Owls"].rows(), sorted(each.metadata)) == ([["Cole"]], [1, 2])


def test_a_reread_does_not_excuse_a_rivals_marker(google, sheet, book):
    google.book(sheet).commit(Batch(), 1)
    sheet.rename_tab("Owls", "Larks")
    book.reread()
    with pytest.raises(WriteConflictError):
        book.commit(Batch(), 1)


def test_a_new_league_is_not_built_over_anything(google, sheet):
    with pytest.raises(NotEmptyError, match="needs an empty Sheet"):
        GoogleBook.create(sheet.id, google.client)
    blank = google.blank()
    book = GoogleBook.create(blank.id, google.client)
    blank.edit("Sheet1", "Z900", "typed meanwhile")
    with pytest.raises(NotEmptyError):
        book.reread()


def test_a_sheet_past_the_limits_is_refused(monkeypatch, sheet, book):
    sheet.edit("Owls", "B2", "x" * 40_000)
    with pytest.raises(limits.TooLargeError, match="'Owls' B2 has 40,000 characters"):
        book.read(everything)
    monkeypatch.setattr(limits, "TABS", 1)
    with pytest.raises(limits.TooLargeError, match="has 2 tabs"):
        book.read(everything)


def test_rows_that_a_filter_hides_are_formatted_too(sheet, book):
    sheet.filter_out("Owls", 1, 2)
    book.reread()
    day, first, second = date(2028, 4, 3), (1, 1), (2, 1)
    batch = Batch(cells={"Owls": {second: day}}, underlines={"Owls": {first: True}})
    batch.tick_boxes["Owls"] = {(2, 2): True}
    tab = book.commit(batch, 1).tabs["Owls"]
    assert (tab[first].underline, tab[second].value) == (True, day)
    assert "dataValidation" in sheet["Owls"].cells()["B2"]


def test_a_typed_column_of_a_table_takes_its_value_and_keeps_its_type(sheet, book):
    sheet.add_table("Owls", "B1:D9", "DATE", "BOOLEAN")
    sheet.add_table("Log", "A1:A9", "DATE")
    book.read(lambda title: title != "Log")
    day = date(2028, 4, 3)
    batch = Batch(
        cells={"Owls": {(2, 2): day, (2, 3): True, (2, 4): day}}, appended={"Log": [[day]]}
    )
    batch.tick_boxes["Owls"] = {(2, 3): True}
    assert book.commit(batch, 1).tabs["Owls"].rows()[1] == [None, day, True, day]


def test_the_echo_shows_a_new_tab_without_asking_for_it(google, book):
    batch = Batch(new_tabs={"Desk": TabFormat()}, cells={"Desk": {(1, 1): "Spring"}})
    assert book.commit(batch, 1).tabs["Desk"].rows() == [["Spring"]]
    [write] = google.requests
    assert "'Desk'" not in json.loads(write.body)["responseRanges"]


def test_results_are_fetched_only_once_there_are_formulas(google, sheet, book):
    book.commit(batch_naming("Bell"), 1)
    google.new_minute()
    assert google.book(sheet).read(everything).tabs["Owls"].rows() == [["Bell"]]
    assert ["effectiveValue" in each.target for each in google.requests] == [False, False]
    sheet.edit("Owls", "B1", 2, formula="=1+1")
    assert book.read(everything).tabs["Owls"][1, 2] == Cell(2, "=1+1")
    book.commit(Batch(), 2)
    google.new_minute()
    google.book(sheet).read(everything)
    assert ["effectiveValue" in each.target for each in google.requests] == [False, True]


def test_an_unchanged_sheet_is_reread_in_one_request(google, tmp_path):
    made = Workbook()
    made.active.append([ArrayFormula("A1:B1", "={1,2}"), 2, False, 2.5, "007"])
    made.active.append([datetime.fromisoformat("2028-04-03 18:30"), date(2028, 4, 3)])
    made.active.title = "Bob's!"
    made.save(path := tmp_path / "odd.xlsx")
    book = google.book(google.upload(path))
    grid = book.read(everything)
    assert book.reread() == grid
    assert len(google.requests) == 3
