"""Finding a workbook's parts inside its zip archive."""

from io import BytesIO

from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader


def open_package(content: bytes) -> ExcelReader:
    """A reader that knows the workbook's tabs, and has parsed none of them."""
    package = ExcelReader(BytesIO(content), keep_links=False)
    package.read_manifest()
    package.read_workbook()
    return package


def tab_parts(package: ExcelReader) -> dict[str, str]:
    """Each tab's title, in order, and the name of the part that holds it."""
    return {sheet.name: link.target for sheet, link in package.parser.find_sheets()}


def linked_parts(package: ExcelReader, part: str) -> list[tuple[str, str]]:
    """The kind, such as "comments", and name of each part that this one refers to."""
    links = get_rels_path(part)  # type: ignore[no-untyped-call]
    if links not in package.valid_files:
        return []
    return [
        (link.Type.rpartition("/")[2], link.target)
        for link in get_dependents(package.archive, links)
    ]
