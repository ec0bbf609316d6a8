"""Find a workbook's parts inside its zip archive."""

from collections.abc import Iterator
from io import BytesIO
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

ROW, MERGE, FORMULA, VALUE, INLINE, SHARED, TEXT, RUN = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "mergeCell", "f", "v", "is", "si", "t", "r")
)


def open_package(content: bytes) -> ExcelReader:
    """Return a reader that knows the workbook's tabs, and has parsed none of them."""
    package = ExcelReader(BytesIO(content), keep_links=False)
    package.read_manifest()
    package.read_workbook()
    return package


def tab_parts(package: ExcelReader) -> dict[str, str]:
    """Return the name of the part that holds each tab, by title and in order."""
    return {sheet.name: link.target for sheet, link in package.parser.find_sheets()}


def linked_parts(package: ExcelReader, part: str) -> list[tuple[str, str]]:
    """Return the kind, such as "comments", and name of each part that this one refers to."""
    links = get_rels_path(part)  # type: ignore[no-untyped-call]
    if links not in package.valid_files:
        return []
    return [
        (link.Type.rpartition("/")[2], link.target)
        for link in get_dependents(package.archive, links)
    ]


def strings_part(package: ExcelReader) -> str | None:
    """Return the name of the part that holds the shared strings, if there is one."""
    found = package.package.find(SHARED_STRINGS)  # type: ignore[no-untyped-call]
    return found.PartName[1:] if found else None


def shared_strings(package: ExcelReader) -> Iterator[Element]:
    if part := strings_part(package):
        with package.archive.open(part) as xml:
            yield from iter_elements(xml, SHARED)


def iter_elements(xml: IO[bytes], *tags: str) -> Iterator[Element]:
    """Yield the elements that have these tags.

    Each is emptied when the next is asked for, so that a long part takes little memory.
    """
    for _, element in iterparse(xml):
        if element.tag in tags:
            yield element
            element.clear()
