"""The three calls that are modeled: get, getByDataFilter and batchUpdate."""

from testing.stand_ins.sheets import discovery, masks, updates
from testing.stand_ins.sheets.refusals import RefusalError, only
from testing.stand_ins.sheets.spreadsheet import Access

_SCHEMAS = {  # of each call's request and reply
    "get": (None, "Spreadsheet"),
    "getByDataFilter": ("GetSpreadsheetByDataFilterRequest", "Spreadsheet"),
    "batchUpdate": ("BatchUpdateSpreadsheetRequest", "BatchUpdateSpreadsheetResponse"),
}
_CELL_FIELDS = ("userEnteredValue", "effectiveValue", "userEnteredFormat", "note", "dataValidation")


def answer(spreadsheet, call, query, body, *, validate):
    only([call], *_SCHEMAS)
    only(query, "fields", "ranges", "prettyPrint", "includeGridData")
    mask = masks.parse(query.get("fields", [""])[0])
    if validate:
        request_schema, reply_schema = _SCHEMAS[call]
        discovery.check_mask(mask, reply_schema)
        if request_schema:
            discovery.check_body(body, request_schema)
    _check_access(spreadsheet, writing=call == "batchUpdate")
    if call == "batchUpdate":
        return masks.select(_update(spreadsheet, body, mask), mask)
    if call == "get":
        ranges = query.get("ranges", [])
        asked = query.get("includeGridData", [""])[0].lower() == "true"
    else:
        only([name for each in body["dataFilters"] for name in each], "a1Range")
        ranges = [each["a1Range"] for each in body["dataFilters"]]
        asked = body.get("includeGridData")
    return masks.select(_read(spreadsheet, ranges, mask, asked), mask)


def _read(spreadsheet, ranges, mask, data_asked):
    only(mask, "spreadsheetId", "sheets", "developerMetadata")
    sheets = mask.get("sheets", {})
    only(sheets, "properties", "merges", "data", "conditionalFormats")
    only(sheets.get("data", {}).get("rowData", {}).get("values", {}), *_CELL_FIELDS)
    with_data = "sheets" in mask and (not sheets or "data" in sheets) if mask else data_asked
    return spreadsheet.resource(ranges, with_data=with_data)


def _update(spreadsheet, body, mask):
    reply = {"spreadsheetId": spreadsheet.id}
    reply["replies"] = updates.apply(spreadsheet, body.get("requests"))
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
        raise RefusalError("Requested entity was not found.", 404, "NOT_FOUND")
    access = spreadsheet.access
    if access is Access.NOT_SHARED or (writing and access is Access.VIEW_ONLY):
        raise RefusalError("The caller does not have permission", 403, "PERMISSION_DENIED")
    if access is Access.XLSX_ON_DRIVE:
        unsupported = "This operation is not supported for this document"
        raise RefusalError(unsupported, 400, "FAILED_PRECONDITION")
