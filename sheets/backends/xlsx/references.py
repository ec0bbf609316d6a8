"""Find the cells that a formula reads."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from config.lazy import lazy_module
from sheets.backends.xlsx.elements import Element, parse_area
from sheets.backends.xlsx.package import CONTENT_TYPES
from sheets.backends.xlsx.workbook import Workbook
from sheets.grid import Address, Area, names_tab

if TYPE_CHECKING:
    from openpyxl.formula import tokenizer
    from openpyxl.utils import formulas
else:
    tokenizer = lazy_module("openpyxl.formula.tokenizer")
    formulas = lazy_module("openpyxl.utils.formulas")

_CELL, _COLUMN, _ROW = r"\$?[A-Z]{1,3}\$?\d+", r"\$?[A-Z]{1,3}", r"\$?\d+"
_RANGE = re.compile(rf"{_CELL}(:{_CELL})?|{_COLUMN}:{_COLUMN}|{_ROW}:{_ROW}", re.IGNORECASE)
_RELATIVE = re.compile(r"(?<![$A-Za-z])[A-Za-z]|(?<![$\d])\d")
_TABLE = re.compile(r"([^\[\]]+)\[(.*)\]")
_OTHER_WORKBOOK = re.compile(r"'?\[\d+\]")
_NEWER_FUNCTION, _PARAMETER = "_XLFN.", "_xlpm."
# These read cells that the formula does not name.
_INDIRECT = frozenset(("INDIRECT", "OFFSET", "CELL", "INFO", "GETPIVOTDATA", "SHEET", "SHEETS"))
# These stretch one range to the shape of another.
_STRETCHING = frozenset(("SUMIF", "AVERAGEIF", "LOOKUP"))
_TICK_BOX_FORMULAS = ("=TRUE()", "=FALSE()")  # as LibreOffice saves one; they need no parser
_OWN_NAME = "_xlnm."  # of a tab's filter or print area
_DRAWS_ON_CELLS = re.compile(r"(chart|chartex|pivotCacheDefinition)\+xml$")  # a part's type


class TabArea(NamedTuple):
    """Some cells of a tab, whose title is in lower case."""

    tab: str
    area: Area


class _UnknownInputsError(Exception):
    """What a formula reads cannot be told from its text."""


class ReferenceFinder:
    """Resolves the ranges, names and Table references in a workbook's formulas."""

    def __init__(self, workbook: Workbook) -> None:
        self._titles = [title.lower() for title in workbook.parts]
        self._names: dict[str, list[str]] = {}  # a name may be defined for several tabs
        for name in workbook.root.iterfind("{*}definedNames/*"):
            self._names.setdefault(name.attrib["name"].lower(), []).append(name.text or "")
        self._tables = {
            table.attrib["displayName"].lower(): (title.lower(), table)
            for title in workbook.parts
            for table in workbook.tables(title)
        }

    def inputs(self, formula: str, title: str, address: Address) -> list[TabArea] | None:
        """Return the cells that the formula at an address reads, or None if that is not certain."""
        if formula in _TICK_BOX_FORMULAS:
            return []
        try:
            return self._inputs(formula, title.lower(), address[0], ())
        except (_UnknownInputsError, tokenizer.TokenizerError, LookupError, ValueError):
            return None

    def _inputs(self, formula: str, tab: str, row: int, names: tuple[str, ...]) -> list[TabArea]:
        """Return a formula's inputs. `names` are the defined names that led to it."""
        found: list[TabArea] = []
        is_stretched = False
        for token in tokenizer.Tokenizer(formula).items:
            if token.type == token.FUNC and token.subtype == token.OPEN:
                is_stretched |= _known_function(token.value) in _STRETCHING
            elif token.subtype == token.RANGE:
                found += self._resolve(token.value, tab, row, names)
        return _stretched(found) if is_stretched and found else found

    def _resolve(self, text: str, tab: str, row: int, names: tuple[str, ...]) -> Iterator[TabArea]:
        if _OTHER_WORKBOOK.match(text) or text.startswith(_PARAMETER):
            return
        prefix, _, rest = text.rpartition("!")
        if _RANGE.fullmatch(rest):
            if names and _RELATIVE.search(rest):  # it shifts with the cell that uses the name
                raise _UnknownInputsError
            yield from (TabArea(each, parse_area(rest)) for each in self._tabs(prefix) or [tab])
        elif (name := rest.lower()) in self._names and name not in names:
            for definition in self._names[name]:
                yield from self._inputs(f"={definition}", tab, row, (*names, name))
        else:
            name, selector = match.groups() if (match := _TABLE.fullmatch(name)) else (name, "")
            title, table = self._tables[name]
            yield TabArea(title, _part_of_table(table, selector, row))

    def _tabs(self, prefix: str) -> list[str]:
        """Return the tabs that a reference names, which may be a run of them: `First:Last!A1`."""
        if not prefix:
            return []
        ends = prefix.removeprefix("'").removesuffix("'").replace("''", "'").lower().split(":")
        places = [self._titles.index(title) for title in ends]
        return self._titles[min(places) : max(places) + 1]


def is_referred_to(workbook: Workbook, title: str) -> bool:
    """Return whether a formula, a name, a chart or a pivot table draws on a tab."""
    return any(names_tab(text, title) for text in _references(workbook))


def _references(workbook: Workbook) -> Iterator[str]:
    for name in workbook.root.iterfind("{*}definedNames/*"):
        if not name.attrib["name"].startswith(_OWN_NAME):
            yield name.text or ""
    package = workbook.package
    for entry in package.tree(CONTENT_TYPES):
        part = entry.get("PartName", "").removeprefix("/")
        if _DRAWS_ON_CELLS.search(entry.get("ContentType", "")) and part in package.archive:
            sources = package.tree(part).iter("{*}f", "{*}worksheetSource")
            yield from (each.get("sheet") or each.text or "" for each in sources)
    for title in filter(workbook.has_formulas, workbook.parts):
        yield from (
            cell.findtext("{*}f") or "" for _, cell in workbook.sheet(title).formula_cells()
        )


def _known_function(opening: str) -> str:
    """Return the name of a built-in function that reads only its arguments."""
    name = opening.removesuffix("(").upper()
    is_built_in = name in formulas.FORMULAE or name.startswith(_NEWER_FUNCTION)
    if not is_built_in or ":" in name or name.removeprefix(_NEWER_FUNCTION) in _INDIRECT:
        raise _UnknownInputsError
    return name


def _stretched(found: list[TabArea]) -> list[TabArea]:
    height = max(area.bottom - area.top for _, area in found)
    width = max(area.right - area.left for _, area in found)
    return [
        TabArea(tab, a._replace(bottom=a.top + height, right=a.left + width)) for tab, a in found
    ]


def _part_of_table(table: Element, selector: str, row: int) -> Area:
    """Return the cells that a selector such as `[#this row],[age]` means, or more than those."""
    area = parse_area(table.attrib["ref"])
    parts = re.findall(r"\[([^\[\]]*)\]", selector) or [selector]
    if "#this row" in parts:
        area = area._replace(top=row, bottom=row)
    headings = [each.attrib["name"].lower() for each in table.iterfind("{*}tableColumns/*")]
    named = [part for part in parts if not part.startswith("#")]
    if not named or not set(named) <= set(headings):
        return area
    columns = [area.left + headings.index(part) for part in named]
    return area._replace(left=min(columns), right=max(columns))
