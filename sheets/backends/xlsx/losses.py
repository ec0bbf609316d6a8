"""Detect what openpyxl would drop or redraw if it saved a workbook."""

import re
from collections.abc import Iterator

from openpyxl.reader.excel import ExcelReader

from config.errors import CommishError
from sheets.backends.xlsx.disk import explain_parse_errors
from sheets.backends.xlsx.package import linked_parts, open_package, tab_parts

_PARTS = {
    "xl/charts/": "charts",
    "xl/media/": "pictures",
    "xl/pivotTables/": "pivot tables",
    "xl/vbaProject": "macros",
    "xl/macrosheets/": "macros",
    "xl/slicers/": "slicers",
    "xl/timelines/": "timelines",
    "xl/threadedComments/": "threaded comments (notes are fine)",
    "xl/ctrlProps/": "buttons or other form controls",
    "xl/activeX/": "buttons or other form controls",
    "xl/featurePropertyBag/": "Excel's own check boxes",
    "xl/embeddings/": "embedded documents",
    "xl/diagrams/": "SmartArt",
    "xl/connections": "data connections",
    "xl/model/": "a data model",
    "xl/richData/": "pictures or linked data in cells",
    "xl/metadata.xml": "formulas that spill, such as SORT or FILTER",
    "xl/namedSheetViews/": "saved views",
}
_ELEMENTS = {
    b":dataValidation ": "drop-downs that take their list from another tab",
    b":conditionalFormatting ": "newer conditional formats, such as data bars",
    b":conditionalFormatting>": "newer conditional formats, such as data bars",
    b":sparklineGroup": "sparklines",
    b"<protectedRange ": "ranges with their own editing permissions",
    b"<customSheetView ": "saved views",
}
_SHAPE = re.compile(rb"<(?:\w+:)?(?:sp|cxnSp)[ >]")


class WouldLoseError(CommishError):
    """The file holds something that a save would not keep."""


def check_no_losses(name: str, content: bytes) -> None:
    """Raise WouldLoseError if saving this workbook would lose or alter anything."""
    with explain_parse_errors(name):
        lost = find_losses(content)
    if lost:
        raise WouldLoseError(
            f"Saving {name} would lose or alter: {'; '.join(lost)}. Nothing was changed. Move "
            "those to another file, or keep the league in Google Sheets, where they are safe."
        )


def find_losses(content: bytes) -> list[str]:
    """Describe each thing in the workbook that a save would not keep."""
    package = open_package(content)
    lost = [
        thing
        for prefix, thing in _PARTS.items()
        if any(name.startswith(prefix) and name != prefix for name in package.valid_files)
    ]
    for title, part in tab_parts(package).items():
        lost += (f"{thing} on '{title}'" for thing in _tab_losses(package, part))
    return list(dict.fromkeys(lost))


def _tab_losses(package: ExcelReader, part: str) -> Iterator[str]:
    xml = package.archive.read(part)
    rest = xml[xml.rfind(b"sheetData>") + 1 :]
    yield from (thing for element, thing in _ELEMENTS.items() if element in rest)
    for kind, name in linked_parts(package, part):
        # Google's downloads give every tab a drawing, usually an empty one.
        if kind == "drawing" and _SHAPE.search(package.archive.read(name)):
            yield "shapes or text boxes"
