"""Loading a whole workbook and saving it again, with no change that was not asked for."""

import re
from dataclasses import dataclass, field
from io import BytesIO
from typing import NamedTuple, Self
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell.cell import Cell, MergedCell
from openpyxl.comments.comment_sheet import CommentSheet
from openpyxl.packaging.relationship import Relationship
from openpyxl.reader.excel import ExcelReader
from openpyxl.workbook.properties import CalcProperties
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from config.errors import CommishError
from sheets.grid import Spot
from sheets.xlsx.disk import parsing
from sheets.xlsx.package import linked_parts, open_package, tab_parts

_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([^"']+)["']\s*(?:/>|></[^>]+>)""")


class _Notes(NamedTuple):
    """A tab's notes as they were stored. openpyxl would reset their fonts, sizes and places."""

    text: bytes
    boxes: bytes


@dataclass(slots=True)
class Draft:
    workbook: Workbook
    notes: dict[str, _Notes] = field(default_factory=dict)

    @classmethod
    def blank(cls) -> Self:
        workbook = Workbook()
        workbook.remove(workbook.worksheets[0])
        workbook.properties.creator = "Commish"
        return cls(workbook)

    @classmethod
    def load(cls, name: str, content: bytes) -> Self:
        with parsing(name):
            unmerged, merges = _without_merges(content)
            loader = _Loader(unmerged, rich_text=True)
            loader.read()
            for sheet in loader.wb.worksheets:
                sheet.merged_cells.ranges.update(map(CellRange, merges[sheet.title]))
        return cls(loader.wb, loader.notes)

    def save(self) -> bytes:
        self.workbook.calculation = self.workbook.calculation or CalcProperties()
        self.workbook.calculation.fullCalcOnLoad = True  # formulas are saved without results
        for sheet in self.workbook.worksheets:
            _keep_every_digit(sheet)
        content = BytesIO()
        try:
            with ZipFile(content, "w", ZIP_DEFLATED) as archive:
                _Saver(self, archive).write_data()
        except OSError as error:  # openpyxl writes each tab to a temporary file first
            raise CommishError(
                f"Cannot save the league: {error.strerror}. Its file is unchanged. "
                "Make room on the disk that holds temporary files."
            ) from None
        return content.getvalue()


def stored_cells(sheet: Worksheet) -> dict[Spot, Cell | MergedCell]:
    """openpyxl's public ways of looking at a cell all create it."""
    cells: dict[Spot, Cell | MergedCell] = vars(sheet)["_cells"]
    return cells


def _without_merges(content: bytes) -> tuple[BytesIO, dict[str, list[str]]]:
    """openpyxl empties and redraws the cells under a merge, slowly, unless it never sees one."""
    package, unmerged = open_package(content), BytesIO()
    parts = {name: package.archive.read(name) for name in package.valid_files}
    merges = {}
    for title, part in tab_parts(package).items():
        merges[title] = [reference.decode() for reference in _MERGE.findall(parts[part])]
        parts[part] = _MERGE.sub(b"", parts[part])
    with ZipFile(unmerged, "w") as archive:
        for name, stored in parts.items():
            archive.writestr(name, stored)
    return unmerged, merges


def _keep_every_digit(sheet: Worksheet) -> None:
    """openpyxl writes 16 digits of a number, which may need 17. It writes text as it is."""
    for cell in stored_cells(sheet).values():
        if isinstance(cell, Cell) and isinstance(cell.value, float):
            cell.value = repr(float(cell.value))
            cell.data_type = "n"


class _Loader(ExcelReader):
    notes: dict[str, _Notes]

    def read_worksheets(self) -> None:
        # Dates stay the numbers that they are: converted, one out of range would become #VALUE!.
        vars(self.wb)["_date_formats"] = set()
        super().read_worksheets()
        self.notes = {}
        for title, part in tab_parts(self).items():
            linked = dict(linked_parts(self, part))
            if "comments" in linked and "vmlDrawing" in linked:
                read = self.archive.read
                self.notes[title] = _Notes(read(linked["comments"]), read(linked["vmlDrawing"]))


class _Saver(ExcelWriter):
    def __init__(self, draft: Draft, archive: ZipFile) -> None:
        super().__init__(draft.workbook, archive)
        self._notes = draft.notes
        self._zip = archive

    def _write_comment(self, ws: Worksheet) -> None:
        """Takes the place of openpyxl's own method. No cell ever moves, so the old parts fit."""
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
