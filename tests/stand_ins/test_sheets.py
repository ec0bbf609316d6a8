"""The stand-in is held to Google's recordings, and to the limits that Google documents."""

import json
from urllib.parse import urlsplit

import pytest
from gspread.exceptions import APIError

from testing.stand_ins.sheets import Access
from testing.stand_ins.sheets.spreadsheet import Sheet

MODELED = {
    *("addSheet", "deleteSheet", "updateSheetProperties", "mergeCells"),
    *("updateCells", "repeatCell", "setDataValidation"),
}
# The stand-in keeps no theme or locale, and does not copy a color into its newer twin field.
NOT_KEPT = {"spreadsheetUrl", "namedRanges", "foregroundColorStyle", "backgroundColorStyle"}


@pytest.fixture
def sheet(google):
    sheet = google.blank()
    sheet.rename_tab("Sheet1", "Owls")
    sheet.edit("Owls", "A1", "Ames")
    return sheet


def send(google, method, target, body=None):
    reply = google.client.writer.session.request(method, google.origin + target, json=body)
    return reply.status_code, reply.json()


def update(google, sheet, *requests):
    url = f"{google.origin}/v4/spreadsheets/{sheet.id}:batchUpdate"
    google.client.writer.request("post", url, json={"requests": requests})


def write(row, text):
    start, cell = {"rowIndex": row, "columnIndex": 0}, {"userEnteredValue": {"stringValue": text}}
    rows = [{"values": [cell]}]
    return {"updateCells": {"start": start, "rows": rows, "fields": "userEnteredValue"}}


def comparable(text):
    def without(fields):
        return {name: value for name, value in fields.items() if name not in NOT_KEPT}

    reply = json.loads(text, object_hook=without)
    reply.pop("properties", None)
    return reply


def replay(google, cassette):
    """Yield each reply with Google's, up to the first change that is not modeled."""
    google.blank("SPREADSHEET_1")
    google.blank("SPREADSHEET_2").access = Access.NOT_SHARED
    for exchange in json.loads(cassette.read_text())["interactions"]:
        request, recorded = exchange["request"], exchange["response"]
        address = urlsplit(request["uri"])
        if "/values" in address.path or "namedRanges" in address.query:
            continue
        body, expected = (
            json.loads(request["body"] or "null"),
            comparable(recorded["body"]["string"]),
        )
        if body and not {kind for each in body["requests"] for kind in each} <= MODELED:
            return
        for index, reply in enumerate(expected.get("replies", ())):
            if "addSheet" in reply:  # Google chose the id
                chosen = reply["addSheet"]["properties"]["sheetId"]
                body["requests"][index]["addSheet"]["properties"]["sheetId"] = chosen
        status, reply = send(google, request["method"], f"{address.path}?{address.query}", body)
        yield (status, comparable(json.dumps(reply))), (recorded["status"]["code"], expected)


def test_it_answers_as_google_did(google, shared):
    compared = 0
    for cassette in sorted((shared / "api-reference" / "cassettes").glob("*.json")):
        for ours, googles in replay(google, cassette):
            assert ours == googles, cassette.name
            compared += 1
    assert compared == 89


def test_it_gives_bare_values_as_google_did(google, shared):
    cassette = shared / "api-reference" / "cassettes" / "SpreadsheetTest.test_values_batch_get.json"
    exchanges = json.loads(cassette.read_text())["interactions"]
    [asked] = (each for each in exchanges if "values:batchGet" in each["request"]["uri"])
    [written] = (each for each in exchanges if each["request"]["method"] == "PUT")
    sheet, title = google.blank("SPREADSHEET_1"), "🌵 test_values_batch_get 1"
    sheet.sheets.append(Sheet.sized(1, title, rows=10, columns=8))
    for row, values in enumerate(json.loads(written["request"]["body"])["values"], 1):
        for column, value in enumerate(values, 1):
            sheet.edit(title, (row, column), value or None)
    address = urlsplit(asked["request"]["uri"])
    target = f"{address.path}?{address.query}&valueRenderOption=UNFORMATTED_VALUE"
    assert send(google, "GET", target) == (200, json.loads(asked["response"]["body"]["string"]))


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (write(0, "x" * 50_001), "maximum of 50000 characters"),
        (write(1000, "x"), "exceeds grid limits. Max rows: 1000"),
        ({"appendDimension": {"dimension": "ROWS", "length": 400_000}}, "10000000 cells"),
        ({"addSheet": {"properties": {"title": "OWLS"}}}, "already exists"),
    ],
)
def test_a_request_past_a_limit_voids_its_batch(google, sheet, request_, message):
    before = sheet.dump()
    with pytest.raises(APIError, match=rf"Invalid requests\[1\].*{message}"):
        update(google, sheet, write(0, "Bell"), request_)
    assert sheet.dump() == before


@pytest.mark.usefixtures("shared")
def test_it_checks_bodies_and_masks_against_the_discovery_document(google, sheet):
    with pytest.raises(APIError, match="Invalid value at 'length'"):
        update(google, sheet, {"appendDimension": {"dimension": "ROWS", "length": "1"}})
    status, reply = send(
        google, "GET", f"/v4/spreadsheets/{sheet.id}?fields=sheets/properties/name"
    )
    assert (status, 'Unknown name "name"' in reply["error"]["message"]) == (400, True)


def test_it_refuses_what_it_does_not_model(google, sheet):
    with pytest.raises(APIError):
        update(google, sheet, {"sortRange": {}})
    assert google.unmodeled.pop() == "The stand-in does not model sortRange."


def test_its_quota_lasts_a_minute(google, sheet):
    google.quotas = True
    target = f"/v4/spreadsheets/{sheet.id}"
    assert [send(google, "GET", target)[0] for _ in range(61)] == [200] * 60 + [429]
    google.clock.sleep(60)
    assert send(google, "GET", target)[0] == 200
