"""The requests that add a tab and give it its look."""

from collections.abc import Iterator
from dataclasses import replace

from sheets.backends.cell_ranges import cut_short
from sheets.backends.google.errors import Json
from sheets.backends.google.reading import Outline
from sheets.batch import BORDER_COLOUR, Look, Style
from sheets.grid import Area
from sheets.serial_dates import shows_date

TICK_BOX = {"condition": {"type": "BOOLEAN"}}
STYLED_SPARE_ROWS = 100


def lightened(look: Look, rows: int) -> Look:
    """Every reading brings each styled cell, even if empty. This leaves the rows room to double."""
    room = max(rows, STYLED_SPARE_ROWS)
    styles = [(cut_short(area, rows, room), style) for area, style in look.styles]
    return replace(look, styles=styles)


def add_tab(title: str, tab: Outline, look: Look) -> Iterator[Json]:
    size = {"rowCount": tab.rows, "columnCount": tab.columns, "frozenRowCount": look.frozen_rows}
    properties = {"sheetId": tab.id, "title": title, "hidden": look.hidden, "gridProperties": size}
    if look.colour:
        properties["tabColorStyle"] = _colour(look.colour)
    yield {"addSheet": {"properties": properties}}
    for column, width in look.widths.items():
        yield _width(tab, column, width)
    for area, style in look.styles:
        if formats := _formats(style):
            yield set_formats(tab, area, formats)
    for area in look.merges:
        yield {"mergeCells": {"range": _range(tab, area), "mergeType": "MERGE_ALL"}}
    for area, options in look.drop_downs:
        if options and all(map(_stays_text, options)):
            rule = {"condition": _condition("ONE_OF_LIST", *options), "showCustomUi": True}
            yield set_rule(tab, area, rule)
    for area in look.tick_boxes:
        yield set_rule(tab, area, TICK_BOX)
    for area, fills in look.tints:
        yield from (_tint(tab, area, text, fills[text]) for text in fills if _stays_text(text))


def set_formats(tab: Outline, area: Area, formats: Json) -> Json:
    """`formats` is keyed by dotted paths. Whatever it does not name is left as it is."""
    nested: Json = {}
    for path, value in formats.items():
        group, _, name = path.rpartition(".")
        (nested.setdefault(group, {}) if group else nested)[name] = value
    fields = ",".join(f"userEnteredFormat.{path}" for path in formats)
    cell = {"userEnteredFormat": nested}
    return {"repeatCell": {"range": _range(tab, area), "cell": cell, "fields": fields}}


def set_rule(tab: Outline, area: Area, rule: Json | None) -> Json:
    return {"setDataValidation": {"range": _range(tab, area)} | ({"rule": rule} if rule else {})}


def number_format(pattern: str) -> Json:
    kind = "TEXT" if pattern == "@" else "DATE" if shows_date(pattern) else "NUMBER"
    return {"type": kind, "pattern": pattern}


def _formats(style: Style) -> Json:
    line = {"style": "SOLID" if style.border else "NONE", "colorStyle": _colour(BORDER_COLOUR)}
    box = dict.fromkeys(("top", "bottom", "left", "right"), line)
    formats = {
        "textFormat.bold": style.bold,
        "textFormat.italic": style.italic,
        "textFormat.fontSize": style.size,
        "textFormat.foregroundColorStyle": style.colour and _colour(style.colour),
        "backgroundColorStyle": style.fill and _colour(style.fill),
        "horizontalAlignment": style.align and style.align.upper(),
        "wrapStrategy": {True: "WRAP", False: "OVERFLOW_CELL", None: None}[style.wrap],
        "borders": None if style.border is None else box,
        "numberFormat": style.number_format and number_format(style.number_format),
    }
    return {path: value for path, value in formats.items() if value is not None}


def _width(tab: Outline, column: int, characters: float) -> Json:
    span = {"sheetId": tab.id, "dimension": "COLUMNS", "startIndex": column - 1, "endIndex": column}
    pixels = {"pixelSize": round(7 * characters + 5)}  # Excel's rule, for its default font
    return {
        "updateDimensionProperties": {"range": span, "properties": pixels, "fields": "pixelSize"}
    }


def _tint(tab: Outline, area: Area, text: str, fill: str) -> Json:
    shade = {"backgroundColorStyle": _colour(fill)}
    test = {"condition": _condition("TEXT_EQ", text), "format": shade}
    return {
        "addConditionalFormatRule": {"rule": {"ranges": [_range(tab, area)], "booleanRule": test}}
    }


def _stays_text(text: str) -> bool:
    """Google reads a condition as if it were typed. Ours only advise, so one can be left out."""
    return not text.startswith(("=", "+"))


def _condition(kind: str, *texts: str) -> Json:
    return {"type": kind, "values": [{"userEnteredValue": text} for text in texts]}


def _colour(rrggbb: str) -> Json:
    parts = (round(part / 255, 4) for part in bytes.fromhex(rrggbb))
    return {"rgbColor": dict(zip(("red", "green", "blue"), parts, strict=True))}


def _range(tab: Outline, area: Area) -> Json:
    return {
        "sheetId": tab.id,
        "startRowIndex": area.top - 1,
        "endRowIndex": area.bottom,
        "startColumnIndex": area.left - 1,
        "endColumnIndex": area.right,
    }
