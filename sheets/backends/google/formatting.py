"""Build the requests that add a tab and format it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from sheets.backends.cell_ranges import clip_area
from sheets.backends.google.errors import Json
from sheets.backends.google.reading import Outline
from sheets.batch import BORDER_COLOR, Restyling, Style, TabFormat
from sheets.grid import Area
from sheets.serial_dates import is_date_format

TICK_BOX = {"condition": {"type": "BOOLEAN"}}
STYLED_SPARE_ROWS = 100


def clip_styles(tab_format: TabFormat, rows: int) -> TabFormat:
    """Clip a format's styles, leaving the tab's rows room to double.

    Every read fetches each styled cell, even if it is empty.
    """
    room = max(rows // 10, STYLED_SPARE_ROWS)
    styles = [(clip_area(area, rows, room), style) for area, style in tab_format.styles]
    return replace(tab_format, styles=styles)


def add_tab(title: str, tab: Outline, tab_format: TabFormat) -> Iterator[Json]:
    """Yield the requests that add a tab with this format."""
    size = {
        "rowCount": tab.rows,
        "columnCount": tab.columns,
        "frozenRowCount": tab_format.frozen_rows,
    }
    if tab_format.frozen_columns:
        size["frozenColumnCount"] = tab_format.frozen_columns
    properties = {
        "sheetId": tab.id,
        "title": title,
        "hidden": tab_format.hidden,
        "gridProperties": size,
    }
    if tab_format.color:
        properties["tabColorStyle"] = _color(tab_format.color)
    yield {"addSheet": {"properties": properties}}
    for column, width in tab_format.widths.items():
        yield _width(tab, column, width)
    for area, style in tab_format.styles:
        if formats := _formats(style):
            yield set_formats(tab, area, formats)
    for area in tab_format.merges:
        yield {"mergeCells": {"range": grid_range(tab, area), "mergeType": "MERGE_ALL"}}
    for area, options in tab_format.drop_downs:
        yield from _drop_down(tab, area, options)
    for area in tab_format.tick_boxes:
        yield set_rule(tab, area, TICK_BOX)
    for area, fills in tab_format.tints:
        yield from (
            _conditional_fill(tab, area, text, fills[text]) for text in fills if _stays_text(text)
        )


def restyle(tab: Outline, restyling: Restyling, tabs: Mapping[str, Outline]) -> Iterator[Json]:
    """Yield the requests that lay formatting over a tab. Its links lead to others of `tabs`."""
    for column, width in restyling.widths.items():
        yield _width(tab, column, width)
    for address, title in restyling.links.items():
        link = {"uri": f"#gid={tabs[title].id}"} if title and title in tabs else None
        formats = {"textFormat.link": link, "textFormat.underline": False}
        yield set_each_format(tab, Area(*address, *address), formats)
    for area, style in restyling.styles:
        yield set_formats(tab, area, _formats(style))
    for address, options in restyling.drop_downs.items():
        yield from _drop_down(tab, Area(*address, *address), options)


def _drop_down(tab: Outline, area: Area, options: Sequence[str]) -> Iterator[Json]:
    if options and all(map(_stays_text, options)):
        rule = {"condition": _condition("ONE_OF_LIST", *options), "showCustomUi": True}
        yield set_rule(tab, area, rule)


def set_formats(tab: Outline, area: Area, formats: Json) -> Json:
    """Return a request that formats an area of a tab that has no filter."""
    cell, fields = _formatted_cell(formats)
    return {"repeatCell": {"range": grid_range(tab, area), "cell": cell, "fields": fields}}


def set_each_format(tab: Outline, area: Area, formats: Json) -> Json:
    """Return a request that formats an area cell by cell, since repeatCell skips filtered rows."""
    cell, fields = _formatted_cell(formats)
    rows = [{"values": [cell] * (area.right - area.left + 1)}] * (area.bottom - area.top + 1)
    return {"updateCells": {"range": grid_range(tab, area), "rows": rows, "fields": fields}}


def _formatted_cell(formats: Json) -> tuple[Json, str]:
    """Return CellData and its mask, for formats keyed by dotted paths. None clears one."""
    nested: Json = {}
    for path, value in formats.items():
        group, _, name = path.rpartition(".")
        if value is not None:
            (nested.setdefault(group, {}) if group else nested)[name] = value
    fields = ",".join(f"userEnteredFormat.{path}" for path in formats)
    return {"userEnteredFormat": nested}, fields


def set_rule(tab: Outline, area: Area, rule: Json | None) -> Json:
    """Return a request that sets an area's data validation, or with None removes it."""
    cells = {"range": grid_range(tab, area), "filteredRowsIncluded": True}
    return {"setDataValidation": cells | ({"rule": rule} if rule else {})}


def number_format(pattern: str) -> Json:
    """Return Google's NumberFormat for a pattern."""
    if pattern == "@":
        return {"type": "TEXT", "pattern": pattern}
    return {"type": "DATE" if is_date_format(pattern) else "NUMBER", "pattern": pattern}


def _formats(style: Style) -> Json:
    line = {"style": "SOLID" if style.border else "NONE", "colorStyle": _color(BORDER_COLOR)}
    box = dict.fromkeys(("top", "bottom", "left", "right"), line)
    formats = {
        "textFormat.bold": style.bold,
        "textFormat.italic": style.italic,
        "textFormat.fontSize": style.size,
        "textFormat.foregroundColorStyle": style.color and _color(style.color),
        "backgroundColorStyle": style.fill and _color(style.fill),
        "horizontalAlignment": style.align and style.align.upper(),
        "verticalAlignment": {"top": "TOP", "center": "MIDDLE", None: None}[style.vertical],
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


def _conditional_fill(tab: Outline, area: Area, text: str, fill: str) -> Json:
    shade = {"backgroundColorStyle": _color(fill)}
    test = {"condition": _condition("TEXT_EQ", text), "format": shade}
    return {
        "addConditionalFormatRule": {
            "rule": {"ranges": [grid_range(tab, area)], "booleanRule": test}
        }
    }


def _stays_text(text: str) -> bool:
    """Return whether Google would keep this text as text in a condition.

    It reads a condition as if it were typed. Ours only advise, so one can be left out.
    """
    return not text.startswith(("=", "+"))


def _condition(kind: str, *texts: str) -> Json:
    return {"type": kind, "values": [{"userEnteredValue": text} for text in texts]}


def _color(rrggbb: str) -> Json:
    parts = (round(part / 255, 4) for part in bytes.fromhex(rrggbb))
    return {"rgbColor": dict(zip(("red", "green", "blue"), parts, strict=True))}


def grid_range(tab: Outline, area: Area) -> Json:
    """Return Google's GridRange for an area of a tab."""
    return {
        "sheetId": tab.id,
        "startRowIndex": area.top - 1,
        "endRowIndex": area.bottom,
        "startColumnIndex": area.left - 1,
        "endColumnIndex": area.right,
    }
