"""The requests of `spreadsheets.batchUpdate` that are modeled, each under its own name."""

import re
from dataclasses import replace

from sheets.grid import a1
from testing.stand_ins.sheets import masks
from testing.stand_ins.sheets.errors import SheetsApiError, SheetsNotModeledError, require_modeled
from testing.stand_ins.sheets.spreadsheet import Sheet, without_zeros

MAX_CELL_LENGTH = 50_000
MAX_CELL_COUNT = 10_000_000
MAX_TITLE_LENGTH = 100
MAX_METADATA_LENGTH = 30_000

_RELATIVE_ROW = re.compile(r""""[^"]*"|'[^']*'|\b([A-Z]{1,3})(\d+)\b(?![(!])""")
_HANDLERS = {}  # by kind of request: its handler, and the fields that it understands


def apply(spreadsheet, requests):
    """Apply all of a batch's requests or none, and return the replies."""
    if not requests:
        raise SheetsApiError("Must specify at least one request.")
    draft, replies = spreadsheet.snapshot(), []
    for index, request in enumerate(requests):
        [(kind, fields)] = request.items()
        if kind not in _HANDLERS:
            raise SheetsNotModeledError(kind)
        handler, names = _HANDLERS[kind]
        require_modeled(fields, *names)
        try:
            reply = handler(draft, fields)
        except SheetsApiError as error:
            error.message = f"Invalid requests[{index}].{kind}: {error.message}"
            raise
        replies.append({kind: reply} if reply else {})
    spreadsheet.sheets, spreadsheet.metadata = draft.sheets, draft.metadata
    return replies


def _request(*names):
    """Register a handler under its own name, with the fields of the request that it understands."""

    def register(handler):
        kind = re.sub("_(.)", lambda found: found[1].upper(), handler.__name__)
        _HANDLERS[kind] = handler, names
        return handler

    return register


@_request("properties")
def add_sheet(book, fields):
    given = fields["properties"]
    require_modeled(
        given, "sheetId", "title", "sheetType", "hidden", "gridProperties", "tabColorStyle"
    )
    ids = [sheet.id for sheet in book.sheets]
    if given.get("sheetId") in ids:
        raise SheetsApiError(f"A sheet with the id {given['sheetId']} already exists.")
    sheet = Sheet.sized(given.get("sheetId", max(ids) + 1), given["title"])
    size = sheet.properties["gridProperties"] | without_zeros(given.get("gridProperties", {}))
    sheet.properties |= without_zeros(given) | {"gridProperties": size}
    book.sheets.append(sheet)
    _check_properties(book, sheet)
    return sheet.resource(len(ids))


@_request("properties", "fields")
def update_sheet_properties(book, fields):
    sheet, mask = _sheet(book, fields["properties"]), masks.parse(fields["fields"])
    require_modeled(mask, "title", "hidden", "gridProperties")
    changed = masks.overlay(sheet.properties, fields["properties"], mask)
    sheet.properties = without_zeros(changed) | {"sheetId": sheet.id}
    rows, columns = sheet.size
    if "gridProperties" in mask:
        sheet.rows = [masks.RowData(row["values"][:columns]) for row in sheet.rows[:rows]]
        sheet.merges = tuple(
            merge for merge in sheet.merges if merge.get("startRowIndex", 0) < rows
        )
    _check_properties(book, sheet)


@_request("sheetId")
def delete_sheet(book, fields):
    book.delete_tab(_sheet(book, fields).title)
    if all(sheet.properties.get("hidden") for sheet in book.sheets):
        raise SheetsApiError("You can't remove all the visible sheets in a document.")


@_request("sourceSheetId", "newSheetId")
def duplicate_sheet(book, fields):
    source = _sheet(book, {"sheetId": fields.get("sourceSheetId", 0)})
    if fields["newSheetId"] in [sheet.id for sheet in book.sheets]:
        raise SheetsApiError(f"A sheet with the id {fields['newSheetId']} already exists.")
    named = {"sheetId": fields["newSheetId"], "title": f"Copy of {source.title}"}
    book.sheets.append(
        replace(source, properties=source.properties | named, rows=list(source.rows))
    )
    _check_cell_count(book)


@_request("sheetId")
def clear_basic_filter(book, fields):
    _sheet(book, fields).filtered_rows = None


@_request("source", "destination", "pasteType")
def copy_paste(book, fields):
    """Copy values, formulas, formats and merges. A formula keeps the result that it had."""
    require_modeled([fields["pasteType"]], "PASTE_NORMAL")
    source, rows, columns = _area(book, fields["source"])
    target, target_rows, target_columns = _area(book, fields["destination"])
    if len(target_rows) == len(target_columns) == 1:  # a smaller range gets all of the source
        top, left = target_rows.start, target_columns.start
        target_rows, target_columns = range(top, top + len(rows)), range(left, left + len(columns))
        _check_inside(target, target_rows.stop, target_columns.stop)
    if (len(rows), columns) != (len(target_rows), target_columns):
        raise SheetsNotModeledError("a paste to other columns, or to a range of another size")
    if (source.filtered_rows or frozenset()).intersection(rows):
        raise SheetsApiError("This operation is not supported on a range with a filtered out row.")
    down = target_rows.start - rows.start
    for row in rows:
        cells = source.rows[row]["values"] if row < len(source.rows) else []
        cells = [*cells, *[{}] * columns.stop][columns.start : columns.stop]
        target.change(row + down, columns.start, cells, lambda _, new: _shifted(new, down))
    for merge in source.merges:
        top, bottom = merge.get("startRowIndex", 0), merge["endRowIndex"]
        if top in rows and bottom - 1 in rows:
            moved = {"startRowIndex": top + down, "endRowIndex": bottom + down}
            target.merges += (merge | moved | {"sheetId": target.id},)


def _shifted(cell, down):
    """Return a cell as it is once pasted, with its formula's relative references moved."""
    if not (formula := cell.get("userEnteredValue", {}).get("formulaValue")):
        return cell
    moved = _RELATIVE_ROW.sub(lambda m: f"{m[1]}{int(m[2]) + down}" if m[1] else m[0], formula)
    return cell | {"userEnteredValue": {"formulaValue": moved}}


@_request("sheetId", "dimension", "length")
def append_dimension(book, fields):
    sheet = _sheet(book, fields)
    rows, columns = sheet.size
    more = fields["length"]
    sheet.grow(*{"ROWS": (rows + more, 0), "COLUMNS": (0, columns + more)}[fields["dimension"]])
    _check_cell_count(book)


@_request("range")
def insert_dimension(book, fields):
    span = fields["range"]
    require_modeled([span["dimension"]], "ROWS")
    sheet, start = _sheet(book, span), span.get("startIndex", 0)
    _check_inside(sheet, start + 1, 1)  # the row whose properties the new ones inherit
    for _ in range(start, span["endIndex"]):
        book.insert_row(sheet.title, start + 1)
    _check_cell_count(book)


@_request("range")
def delete_dimension(book, fields):
    span = fields["range"]
    require_modeled([span["dimension"]], "ROWS")
    sheet = _sheet(book, span)
    _check_inside(sheet, span["endIndex"], 1)
    if sheet.merges or sheet.tables:
        raise SheetsNotModeledError("deleting rows of a tab that has merges or Tables")
    book.delete_rows(sheet.title, span.get("startIndex", 0) + 1, span["endIndex"])
    _check_properties(book, sheet)


@_request("range", "properties", "fields")
def update_dimension_properties(book, fields):
    span = fields["range"]
    require_modeled([fields["fields"], span["dimension"]], "pixelSize", "COLUMNS")
    sheet, columns = _sheet(book, span), range(span["startIndex"], span["endIndex"])
    _check_inside(sheet, 1, columns.stop)
    sheet.widths = sheet.widths | dict.fromkeys(columns, fields["properties"]["pixelSize"])


@_request("start", "range", "rows", "fields")
def update_cells(book, fields):
    rows = [row.get("values", []) for row in fields.get("rows", [])]
    if start := fields.get("start"):
        sheet, top, left = _sheet(book, start), start["rowIndex"], start["columnIndex"]
    else:  # what the rows do not reach is cleared
        sheet, row_span, column_span = _area(book, fields["range"])
        top, left = row_span.start, column_span.start
        rows += [[]] * (len(row_span) - len(rows))
        rows = [row + [{}] * (len(column_span) - len(row)) for row in rows]
    _write(sheet, top, left, rows, fields["fields"])


@_request("sheetId", "rows", "fields")
def append_cells(book, fields):
    sheet, rows = _sheet(book, fields), [row.get("values", []) for row in fields["rows"]]
    top = len(sheet.rows)
    while top and not any("userEnteredValue" in cell for cell in sheet.rows[top - 1]["values"]):
        top -= 1
    sheet.grow(top + len(rows), 0)
    _check_cell_count(book)
    _write(sheet, top, 0, rows, fields["fields"])


@_request("range", "cell", "fields")
def repeat_cell(book, fields):
    _fill(book, fields["range"], fields["cell"], fields["fields"])


@_request("range", "rule", "filteredRowsIncluded")
def set_data_validation(book, fields):
    cell, every_row = {"dataValidation": fields.get("rule")}, fields.get("filteredRowsIncluded")
    _fill(book, fields["range"], cell, "dataValidation", every_row=every_row)


@_request("range", "mergeType")
def merge_cells(book, fields):
    require_modeled([fields["mergeType"]], "MERGE_ALL")
    sheet, row_span, _ = _area(book, fields["range"])
    frozen = sheet.properties["gridProperties"].get("frozenRowCount", 0)
    if row_span.start < frozen < row_span.stop:
        raise SheetsApiError("You can't merge frozen and non-frozen rows.")
    sheet.merges += ({k: v for k, v in fields["range"].items() if v or k != "sheetId"},)


@_request("rule")
def add_conditional_format_rule(book, fields):
    [cells] = fields["rule"]["ranges"]
    sheet, _, _ = _area(book, cells)
    sheet.conditional_formats = (fields["rule"], *sheet.conditional_formats)


@_request("developerMetadata")
def create_developer_metadata(book, fields):
    entry = fields["developerMetadata"]
    require_modeled(entry["location"], "spreadsheet")
    if entry["metadataId"] <= 0 or not entry.get("metadataKey") or not entry.get("visibility"):
        raise SheetsApiError("Developer metadata needs a positive id, a key and a visibility.")
    if entry["metadataId"] in book.metadata:
        raise SheetsApiError(f"Developer metadata with ID [{entry['metadataId']}] already exists.")
    book.metadata[entry["metadataId"]] = entry
    texts = (each["metadataKey"] + each.get("metadataValue", "") for each in book.metadata.values())
    if sum(map(len, texts)) > MAX_METADATA_LENGTH:
        raise SheetsApiError("Adding the requested developer metadata would exceed the limit.")
    return fields


@_request("dataFilter")
def delete_developer_metadata(book, fields):
    require_modeled(fields["dataFilter"], "developerMetadataLookup")
    lookup = fields["dataFilter"]["developerMetadataLookup"]
    require_modeled(lookup, "metadataId", "metadataKey", "metadataValue")
    found = [key for key, entry in book.metadata.items() if lookup.items() <= entry.items()]
    if not found:  # Google does not say what it does then, so nothing may count on it
        raise SheetsApiError("No developer metadata matches the filter.")
    return without_zeros({"deletedDeveloperMetadata": [book.metadata.pop(key) for key in found]})


def _sheet(book, fields):
    wanted = fields.get("sheetId", 0)
    for sheet in book.sheets:
        if sheet.id == wanted and sheet.protected:
            raise SheetsApiError("You are trying to edit a protected cell or object.")
        if sheet.id == wanted:
            return sheet
    raise SheetsApiError(f"No grid with id: {wanted}")


def _area(book, cells):
    sheet = _sheet(book, cells)
    row_span = range(cells.get("startRowIndex", 0), cells.get("endRowIndex", sheet.size[0]))
    column_span = range(
        cells.get("startColumnIndex", 0), cells.get("endColumnIndex", sheet.size[1])
    )
    _check_inside(sheet, row_span.stop, column_span.stop)
    return sheet, row_span, column_span


def _fill(book, cells, cell, fields, *, every_row=False):
    """Write one cell over a range, but for the rows that a filter hides."""
    sheet, row_span, column_span = _area(book, cells)
    skipped = () if every_row else sheet.filtered_rows or ()
    rows = [[] if row in skipped else [cell] * len(column_span) for row in row_span]
    _write(sheet, row_span.start, column_span.start, rows, fields)


def _write(sheet, top, left, rows, fields):
    mask = masks.parse(fields)
    require_modeled(
        mask, "userEnteredValue", "userEnteredFormat", "dataValidation", "note", "textFormatRuns"
    )
    bottom, right = top + len(rows), left + max(map(len, rows), default=0)
    _check_inside(sheet, bottom, right)
    sets_type = "dataValidation" in mask or "numberFormat" in mask.get("userEnteredFormat", ())
    if sets_type and sheet.has_typed_cell(range(top, bottom), range(left, right)):
        raise SheetsApiError("This operation is not allowed on cells in typed columns.")
    made = {}  # cells that were alike, and change alike, share one result

    def changed(old, new):
        key = id(old), id(new)
        if key not in made:
            made[key] = (
                old,
                _overwrite_cell(old, new, mask),
            )  # `old` is held, so its id stays its own
        return made[key][1]

    for row, cells in enumerate(rows, top):
        sheet.change(row, left, cells, changed)


def _overwrite_cell(old, new, mask):
    cell = masks.overlay(old, new, mask)
    if "link" in (named := mask.get("userEnteredFormat", {}).get("textFormat", ())):
        cell = _with_link_look(cell, named)
    if "userEnteredValue" in mask and "textFormatRuns" not in mask:
        cell.pop("textFormatRuns", None)  # a new value erases the runs
    text = cell.get("userEnteredValue", {}).get("stringValue", "")
    if any(run.get("startIndex", 0) >= len(text) for run in cell.get("textFormatRuns", ())):
        raise SheetsApiError("TextFormatRun.startIndex must be less than the length of the string.")
    if "userEnteredValue" in mask:
        cell.pop("effectiveValue", None)
        if value := cell.get("userEnteredValue"):
            if constant := re.match(r"=(\d+)($|\+0\*)", value.get("formulaValue", "")):
                value = {
                    "numberValue": int(constant[1])
                }  # such as =31+0*B4, which needs no working
            require_modeled(value, "stringValue", "numberValue", "boolValue")
            if len(value.get("stringValue", "")) > MAX_CELL_LENGTH:
                raise SheetsApiError(
                    f"Your input contains more than the maximum of {MAX_CELL_LENGTH} characters "
                    "in a single cell."
                )
            cell["effectiveValue"] = value
    return cell


def _with_link_look(cell, named):
    """Underline a cell that is given a link, unless the same request says otherwise."""
    shown = cell.get("userEnteredFormat", {})
    if "link" not in shown.get("textFormat", ()) or "underline" in named:
        return cell
    text = shown["textFormat"] | {"underline": True}
    return cell | {"userEnteredFormat": shown | {"textFormat": text}}


def _check_inside(sheet, rows, columns):
    if rows > sheet.size[0] or columns > sheet.size[1]:
        raise sheet.out_of_grid_error(a1((rows, columns)))


def _check_properties(book, sheet):
    if [title.casefold() for title in book.titles].count(sheet.title.casefold()) > 1:
        raise SheetsApiError(f'A sheet with the name "{sheet.title}" already exists.')
    if len(sheet.title) > MAX_TITLE_LENGTH:
        raise SheetsApiError(
            f"The sheet name cannot be greater than {MAX_TITLE_LENGTH} characters."
        )
    if sheet.properties["gridProperties"].get("frozenRowCount", 0) >= sheet.size[0]:
        raise SheetsApiError("You can't freeze all visible rows on the sheet.")
    if all(each.properties.get("hidden") for each in book.sheets):
        raise SheetsApiError("You can't hide all the sheets in a document.")
    _check_cell_count(book)


def _check_cell_count(book):
    if book.cell_count > MAX_CELL_COUNT:
        raise SheetsApiError(
            "This action would increase the number of cells in the workbook above the limit of "
            f"{MAX_CELL_COUNT} cells."
        )
