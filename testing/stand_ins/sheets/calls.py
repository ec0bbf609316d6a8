"""The calls that are modeled: batchUpdate, and two ways each to get cells and bare values."""

from testing.stand_ins.sheets import discovery, masks, updates
from testing.stand_ins.sheets.errors import SheetsApiError, SheetsNotModeledError, require_modeled
from testing.stand_ins.sheets.spreadsheet import Access

_SCHEMAS = {  # of each call's request and reply
    "get": (None, "Spreadsheet"),
    "getByDataFilter": ("GetSpreadsheetByDataFilterRequest", "Spreadsheet"),
    "batchUpdate": ("BatchUpdateSpreadsheetRequest", "BatchUpdateSpreadsheetResponse"),
    "values:batchGet": (None, "BatchGetValuesResponse"),
    "values:batchGetByDataFilter": (
        "BatchGetValuesByDataFilterRequest",
        "BatchGetValuesByDataFilterResponse",
    ),
}
_SHEET_FIELDS = (
    "properties",
    "merges",
    "data",
    "conditionalFormats",
    "basicFilter",
    "tables",
    "charts",
)
_CELL_FIELDS = (
    "userEnteredValue",
    "effectiveValue",
    "userEnteredFormat",
    "note",
    "hyperlink",
    "dataValidation",
    "textFormatRuns",
    "pivotTable",
)


def answer(spreadsheet, call, query, body, *, validate):
    """Carry out one call, and return the body of its reply."""
    require_modeled([call], *_SCHEMAS)
    require_modeled(
        query, "fields", "ranges", "prettyPrint", "includeGridData", "valueRenderOption"
    )
    mask = masks.parse(query.get("fields", [""])[0])
    if validate:
        check_request(call, mask, body)
    _check_access(spreadsheet, writing=call == "batchUpdate")
    if call == "batchUpdate":
        return masks.select(_update(spreadsheet, body, mask), mask)
    if call.endswith("ByDataFilter"):
        require_modeled([name for each in body["dataFilters"] for name in each], "a1Range")
        ranges, options = [each["a1Range"] for each in body["dataFilters"]], body
    else:
        ranges, options = query.get("ranges", []), {name: each[0] for name, each in query.items()}
    if call.startswith("values:"):
        return masks.select(_values(spreadsheet, ranges, options, matched=options is body), mask)
    asked = str(options.get("includeGridData")).lower() == "true"
    return masks.select(_read(spreadsheet, ranges, mask, asked), mask)


def check_request(call, mask, body):
    """Raise `SheetsApiError` if the discovery document forbids a call's field mask or body."""
    request_schema, reply_schema = _SCHEMAS[call]
    discovery.check_mask(mask, reply_schema)
    if request_schema:
        discovery.check_body(body, request_schema)


def _read(spreadsheet, ranges, mask, data_asked):
    require_modeled(mask, "spreadsheetId", "sheets", "developerMetadata", "namedRanges")
    sheets = mask.get("sheets", {})
    require_modeled(sheets, *_SHEET_FIELDS)
    require_modeled(sheets.get("data", {}).get("rowData", {}).get("values", {}), *_CELL_FIELDS)
    mask_takes_data = "sheets" in mask and (not sheets or "data" in sheets)
    with_data = mask_takes_data if mask else data_asked
    return spreadsheet.resource(ranges, with_data=with_data)


def _values(spreadsheet, ranges, options, *, matched):
    shown_as = options.get("valueRenderOption", "FORMATTED_VALUE")
    require_modeled([shown_as], "UNFORMATTED_VALUE", "FORMULA")
    found = [spreadsheet.value_range(each, formulas=shown_as == "FORMULA") for each in ranges]
    if matched:
        pairs = zip(found, ranges, strict=True)
        found = [{"valueRange": each, "dataFilters": [{"a1Range": text}]} for each, text in pairs]
    return {"spreadsheetId": spreadsheet.id, "valueRanges": found}


def _update(spreadsheet, body, mask):
    reply = {"spreadsheetId": spreadsheet.id}
    old_ids = {sheet.id for sheet in spreadsheet.sheets}
    reply["replies"] = updates.apply(spreadsheet, body.get("requests"))
    added = {f"'{sheet.title}'" for sheet in spreadsheet.sheets if sheet.id not in old_ids}
    if added.intersection(body.get("responseRanges", ())):  # which Google does not promise to show
        raise SheetsNotModeledError("a reply that shows a tab which the same batch adds")
    # An unknown range is found out only after the write. That is the harder case for a client.
    if body.get("includeSpreadsheetInResponse"):
        reply["updatedSpreadsheet"] = _read(
            spreadsheet,
            body.get("responseRanges", []),
            mask.get("updatedSpreadsheet", {}),
            body.get("responseIncludeGridData"),
        )
    return reply


def _check_access(spreadsheet, *, writing):
    if spreadsheet is None:
        raise SheetsApiError("Requested entity was not found.", 404, "NOT_FOUND")
    access = spreadsheet.access
    if access is Access.NOT_SHARED or (writing and access is Access.VIEW_ONLY):
        raise SheetsApiError("The caller does not have permission", 403, "PERMISSION_DENIED")
    if access is Access.XLSX_ON_DRIVE:
        unsupported = "This operation is not supported for this document"
        raise SheetsApiError(unsupported, 400, "FAILED_PRECONDITION")
