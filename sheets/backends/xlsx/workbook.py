"""A workbook: its list of tabs, and the parts that they share."""

from datetime import date
from functools import cached_property
from io import BytesIO
from typing import IO, Self
from zipfile import ZipFile

from lxml.etree import QName

from sheets.backends.xlsx.content import Content
from sheets.backends.xlsx.elements import Element, add, child, escape, is_on, unescape
from sheets.backends.xlsx.package import CONTENT_TYPES, ROOT, SPREADSHEET_TYPE, Package
from sheets.backends.xlsx.sheet import FORMULA_MARKS, Sheet
from sheets.backends.xlsx.strings import Strings
from sheets.backends.xlsx.styles import PLAIN_STYLES, Styles
from sheets.serial_dates import EPOCH

_ORDER = ("sheets", "functionGroups", "externalReferences", "definedNames", "calcPr")
_SCHEMAS = "http://schemas.openxmlformats.org"
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_MAC_EPOCH = date(1904, 1, 1)
_BLANK_TYPES = (
    f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    '<Default Extension="xml" ContentType="application/xml"/>'
    '<Default Extension="rels" '
    'ContentType="application/vnd.openxmlformats-package.relationships+xml"/></Types>'
)
_BLANK_WORKBOOK = (
    f'<workbook xmlns="{_SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{_LINKS}">'
    "<bookViews><workbookView/></bookViews><sheets/></workbook>"
)


class Workbook:
    """One version of a file, which can be read and then edited. Parts are parsed when needed."""

    def __init__(self, package: Package) -> None:
        self.package = package
        [link] = (e for e in package.links(ROOT) if e.attrib["Type"].endswith("/officeDocument"))
        self.part = package.related(ROOT)[link.attrib["Id"]]
        self.root = package.tree(self.part)
        self.namespace = QName(self.root).namespace
        self._link_namespace = link.attrib["Type"].rpartition("/")[0]
        self.id_attribute = f"{{{self._link_namespace}}}id"
        targets = package.related(self.part)
        self.parts = {  # by title, in order
            unescape(tab.attrib["name"]): targets[tab.attrib[self.id_attribute]]
            for tab in self._tabs
            if tab.get(self.id_attribute)
        }
        self._grid_parts = set(package.related(self.part, "worksheet").values())  # not charts
        counts_from_1904 = any(is_on(e, "date1904") for e in self.root.iterfind("{*}workbookPr"))
        self.epoch = _MAC_EPOCH if counts_from_1904 else EPOCH
        self._sheets: dict[str, Sheet] = {}

    @classmethod
    def blank(cls, name: str) -> Self:
        with ZipFile(content := BytesIO(), "w") as archive:
            archive.writestr(CONTENT_TYPES, _BLANK_TYPES)
        package = Package(Content([content.getvalue()]), name)
        main = SPREADSHEET_TYPE.format("sheet.main")
        package.add_part(ROOT, f"{_LINKS}/officeDocument", "xl/workbook.xml", main, _BLANK_WORKBOOK)
        return cls(package)

    @property
    def _tabs(self) -> Element:
        [tabs] = self.root.findall("{*}sheets")
        return tabs

    @cached_property
    def strings(self) -> Strings:
        part = self.package.first_related(self.part, "sharedStrings")
        return Strings(self.package, part, self.namespace)

    @cached_property
    def styles(self) -> Styles:
        part = self.package.first_related(self.part, "styles")
        if part is None:
            xml = f'<styleSheet xmlns="{self.namespace}">{PLAIN_STYLES}</styleSheet>'
            _, part = self.add_part(self.part, "styles", "xl/styles.xml", xml)
        return Styles(self.package.tree(part))

    @cached_property
    def cell_formats(self) -> dict[str, tuple[str | None, bool]]:
        """Each cell style's number format, and whether it is underlined, for reading cells."""
        styles = self.styles
        return {
            str(n): (styles.number_format(n), styles.is_underlined(n)) for n in range(len(styles))
        }

    def open(self, title: str) -> IO[bytes]:
        """Open a tab's XML, as it was stored."""
        return self.package.archive.open(self.parts[title])

    def fingerprint(self, title: str) -> object:
        """Return a value that changes with anything that a tab's cells are read from."""
        return self._shared_fingerprint, self._checksum(self.parts[title])

    @cached_property
    def _shared_fingerprint(self) -> object:
        kinds = ("styles", "sharedStrings")
        parts = (self.package.first_related(self.part, kind) or "" for kind in kinds)
        return self.epoch, [self._checksum(part) for part in parts if part in self.package.archive]

    def _checksum(self, part: str) -> tuple[int, int]:
        info = self.package.archive.info(part)
        return info.CRC, info.file_size

    def text_in(self, cell: Element | None) -> str | None:
        """Return the text that was typed in a cell, if that is what it holds."""
        if cell is None:
            return None
        if cell.get("t") == "s" and (number := cell.findtext("{*}v")):
            return self.strings[int(number)]
        return next(map(self.strings.text_of, cell.iterfind("{*}is")), None)

    def sheet(self, title: str) -> Sheet:
        if title not in self._sheets:
            self._sheets[title] = Sheet(self.package, self.parts[title])
        return self._sheets[title]

    def has_formulas(self, title: str) -> bool:
        if title in self._sheets:
            return self._sheets[title].has_formulas
        archive, part = self.package.archive, self.parts[title]
        if part not in self._grid_parts or archive.tail(part):  # only a tab with none has a tail
            return False
        return bool(archive.count(part, *FORMULA_MARKS))

    def tables(self, title: str) -> list[Element]:
        """Return a tab's Excel Tables."""
        return list(
            map(self.package.tree, self.package.related(self.parts[title], "table").values())
        )

    def link_type(self, kind: str) -> str:
        return f"{self._link_namespace}/{kind}"

    def add_part(self, owner: str, kind: str, pattern: str, xml: str) -> tuple[str, str]:
        """Add a part of one of the standard kinds. Return its link's id and its name."""
        return self.package.add_part(
            owner, self.link_type(kind), pattern, SPREADSHEET_TYPE.format(kind), xml
        )

    def add_tab(self, title: str, *, hidden: bool) -> Sheet:
        xml = f'<worksheet xmlns="{self.namespace}"><sheetData/></worksheet>'
        link_id, self.parts[title] = self.add_part(
            self.part, "worksheet", "xl/worksheets/sheet{}.xml", xml
        )
        number = max((int(tab.attrib["sheetId"]) for tab in self._tabs), default=0) + 1
        state = "hidden" if hidden else "visible"
        tab = add(self._tabs, "sheet", name=escape(title), sheetId=number, state=state)
        tab.set(self.id_attribute, link_id)
        return self.sheet(title)

    def set_hidden(self, title: str, *, hidden: bool) -> None:
        """Hide or show a tab. If the file would open at a hidden one, it opens at another."""
        position = [unescape(tab.attrib["name"]) for tab in self._tabs].index(title)
        self._tabs[position].set("state", "hidden" if hidden else "visible")
        shown = (n for n, tab in enumerate(self._tabs) if tab.get("state", "visible") == "visible")
        first = str(next(shown))
        for view in self.root.iter("{*}workbookView") if hidden else ():
            if int(view.get("activeTab", 0)) == position:
                view.attrib.update({"activeTab": first, "firstSheet": first})
                for sheet_view in self.sheet(title).frame.iter("{*}sheetView"):
                    sheet_view.attrib.pop("tabSelected", None)  # or Excel would group the two

    def remove_tab(self, title: str) -> None:
        """Remove a tab, and renumber what refers to the later ones by their position."""
        position = [unescape(tab.attrib["name"]) for tab in self._tabs].index(title)
        self.package.remove_part(self.part, self._tabs[position].attrib[self.id_attribute])
        del self._tabs[position], self.parts[title]
        for names in self.root.iterfind("{*}definedNames"):
            names[:] = [name for name in names if name.get("localSheetId") != str(position)]
        for element in self.root.iter("{*}definedName", "{*}workbookView"):
            for attribute in ("localSheetId", "activeTab", "firstSheet"):
                if (number := int(element.get(attribute, 0))) >= max(position, 1):
                    element.set(attribute, str(number - 1))
        self.forget_calculation_order()

    def forget_calculation_order(self) -> None:
        """Drop Excel's list of formula cells, which must name none that is gone. It is rebuilt."""
        for link_id in self.package.related(self.part, "calcChain"):
            self.package.remove_part(self.part, link_id)

    def save(self) -> Content:
        while self._sheets:
            self._sheets.popitem()[1].save()
        if not is_on(settings := child(self.root, "calcPr", _ORDER), "fullCalcOnLoad"):
            settings.set("fullCalcOnLoad", "1")
        return self.package.save()
