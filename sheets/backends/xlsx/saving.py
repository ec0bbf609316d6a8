"""Load a whole workbook and save it again, with no change that was not asked for."""

import re
from dataclasses import dataclass, field
from io import BytesIO
from typing import NamedTuple, Self
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell.cell import Cell, MergedCell
from openpyxl.comments.comment_sheet import CommentSheet
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.packaging.relationship import Relationship
from openpyxl.reader.excel import ExcelReader
from openpyxl.workbook.properties import CalcProperties
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from sheets.backends.xlsx.disk import explain_parse_errors
from sheets.backends.xlsx.losses import check_no_losses
from sheets.backends.xlsx.package import linked_parts, open_package, tab_parts
from sheets.backends.xlsx.raw_rows import RawRows, merge_rows, split_rows
from sheets.backends.xlsx.strings import SharedStrings
from sheets.backends.xlsx.xml_fixes import protect_xml, restore_xml
from sheets.batch import Batch
from sheets.grid import Address

_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([^"']+)["']\s*(?:/>|></[^>]+>)""")


class _RawNotes(NamedTuple):
    """A tab's notes as they were stored. openpyxl would reset their fonts, sizes and places."""

    text: bytes
    boxes: bytes


@dataclass(slots=True)
class LoadedWorkbook:
    """A workbook loaded for editing, with the parts that bypass openpyxl."""

    workbook: Workbook
    notes: dict[str, _RawNotes] = field(default_factory=dict)
    raw_rows: dict[str, RawRows] = field(default_factory=dict)  # rows that were not loaded, by tab

    @classmethod
    def blank(cls) -> Self:
        workbook = Workbook()
        workbook.remove(workbook.worksheets[0])
        workbook.properties.creator = "Commish"
        return cls(workbook)

    @classmethod
    def load(cls, name: str, content: bytes, batch: Batch) -> Self:
        """Load only enough to apply this batch.

        Raise WouldLoseError if a save would lose anything.
        """
        with explain_parse_errors(name):
            package = open_package(content)
            parts = {part: package.archive.read(part) for part in package.valid_files}
            strings, merges, raw_rows = SharedStrings(package), {}, {}
            for title, part in tab_parts(package).items():
                if not (title in batch.cells and title in batch.appended):  # its end may move
                    edited = _rows_edited(batch, title)
                    parts[part], raw_rows[title] = split_rows(parts[part], edited, strings)
                parts[part], merges[title] = _without_merges(protect_xml(parts[part]))
            check_no_losses(name, rest := _zip_parts(parts))
            loader = _WorkbookLoader(rest, strings)
            loader.read()
            for sheet in loader.wb.worksheets:
                sheet.merged_cells.ranges.update(map(CellRange, merges[sheet.title]))
        for title in batch.removed_tabs:  # a new tab may take the title
            raw_rows.pop(title, None)
        return cls(loader.wb, loader.notes, raw_rows)

    def save(self) -> bytes:
        self.workbook.calculation = self.workbook.calculation or CalcProperties()
        self.workbook.calculation.fullCalcOnLoad = True  # formulas are saved without results
        for sheet in self.workbook.worksheets:
            _keep_every_digit(sheet)
        content = BytesIO()
        with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=2) as archive:
            _WorkbookSaver(self, archive).write_data()
        return content.getvalue()


def stored_cells(sheet: Worksheet) -> dict[Address, Cell | MergedCell]:
    """Return the cells that a tab really stores.

    openpyxl's public ways of looking at a cell all create it.
    """
    cells: dict[Address, Cell | MergedCell] = vars(sheet)["_cells"]
    return cells


def _rows_edited(batch: Batch, title: str) -> set[int]:
    changes = batch.cells, batch.underlines, batch.tick_boxes
    return {row for addresses in changes for row, _ in addresses.get(title, ())}


def _without_merges(xml: bytes) -> tuple[bytes, list[str]]:
    """Take the merges out of a tab's XML, and return them beside it.

    openpyxl empties and redraws the cells under a merge, slowly, unless it never sees one.
    """
    return _MERGE.sub(b"", xml), [reference.decode() for reference in _MERGE.findall(xml)]


def _zip_parts(parts: dict[str, bytes]) -> bytes:
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, stored in parts.items():
            archive.writestr(name, stored)
    return content.getvalue()


def _keep_every_digit(sheet: Worksheet) -> None:
    """Store each float as its exact digits.

    openpyxl writes 16 digits of a number, which may need 17. It writes text as it is.
    """
    for cell in stored_cells(sheet).values():
        if isinstance(cell, Cell) and isinstance(cell.value, float):
            cell.value = repr(float(cell.value))
            cell.data_type = "n"


class _WorkbookLoader(ExcelReader):
    """openpyxl's reader, changed to leave dates, notes and shared strings as they are."""

    def __init__(self, content: bytes, strings: SharedStrings) -> None:
        super().__init__(BytesIO(content), rich_text=True)
        vars(self)["shared_strings"] = strings
        self.notes: dict[str, _RawNotes] = {}

    def read_strings(self) -> None:
        """Do nothing: each string is read when a loaded cell asks for it."""

    def read_worksheets(self) -> None:
        # Dates stay the numbers that they are: converted, one out of range would become #VALUE!.
        vars(self.wb)["_date_formats"] = set()
        super().read_worksheets()
        for title, part in tab_parts(self).items():
            linked = dict(linked_parts(self, part))
            if "comments" in linked and "vmlDrawing" in linked:
                read = self.archive.read
                self.notes[title] = _RawNotes(read(linked["comments"]), read(linked["vmlDrawing"]))


class _WorkbookSaver(ExcelWriter):
    """openpyxl's writer, changed to put back the rows and notes that bypassed it."""

    def __init__(self, loaded: LoadedWorkbook, archive: ZipFile) -> None:
        super().__init__(loaded.workbook, archive)
        self._notes, self._raw_rows = loaded.notes, loaded.raw_rows
        self._zip = archive

    def write_worksheet(self, ws: Worksheet) -> None:
        """Write a tab in memory.

        openpyxl's own method uses a temporary file, and prints a traceback if that fails.
        """
        drawing = vars(ws)["_drawing"] = SpreadsheetDrawing()
        drawing.charts, drawing.images = vars(ws)["_charts"], vars(ws)["_images"]
        writer = WorksheetWriter(ws, BytesIO())
        writer.write()
        vars(ws)["_rels"] = vars(writer)["_rels"]
        with self._zip.open(ws.path[1:], "w") as part:
            part.writelines(
                merge_rows(restore_xml(writer.read()), self._raw_rows.get(ws.title, []))
            )
        self.manifest.append(ws)

    def _write_comment(self, ws: Worksheet) -> None:
        """Write a tab's notes as they were stored. No cell ever moves, so they still fit."""
        if ws.title not in self._notes:
            return super()._write_comment(ws)  # type: ignore[misc,no-any-return]
        number = f"Kept{self.workbook.index(ws)}"
        part = CommentSheet.from_comments([])  # type: ignore[no-untyped-call]
        vars(part)["_id"] = number
        ws.legacy_drawing = f"xl/drawings/commentsDrawing{number}.vml"
        self._zip.writestr(part.path[1:], self._notes[ws.title].text)
        self._zip.writestr(ws.legacy_drawing, self._notes[ws.title].boxes)
        self.manifest.append(part)
        vars(ws)["_rels"].append(Relationship(Id="comments", type="comments", Target=part.path))
        return None
