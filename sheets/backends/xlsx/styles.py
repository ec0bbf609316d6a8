"""A workbook's cell styles. Cells refer to them by number, so they are only ever added to."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache

from lxml import etree

from sheets.backends.xlsx.elements import Element, add, child
from sheets.backends.xlsx.number_formats import BUILT_IN_FORMATS, FIRST_CUSTOM_ID
from sheets.batch import BORDER_COLOR, Style

PLAIN_STYLES = (
    '<fonts count="1"><font><sz val="11"/><name val="Calibri"/><family val="2"/></font></fonts>'
    '<fills count="2"><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>'
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    '<cellXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/></cellXfs>'
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
)

_ORDER = ("numFmts", "fonts", "fills", "borders", "cellStyleXfs", "cellXfs", "cellStyles", "dxfs")
_FONT_ORDER = ("b", "i", "strike", "outline", "shadow", "u", "vertAlign", "sz", "color")
_LINK_LOOK = ("u", "color")

_FontChanges = dict[str, dict[str, str] | None]  # the attributes of each element; None removes it


class Styles:
    """Looks styles up, and finds or adds the style that differs from another in some way."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._entries = cache(self._list_entries)
        self._numbers = cache(self._number_entries)
        self.with_style = cache(self._with_style)
        self._formats = BUILT_IN_FORMATS | {
            int(each.attrib["numFmtId"]): each.attrib["formatCode"]
            for each in root.iterfind("{*}numFmts/{*}numFmt")
        }

    def __len__(self) -> int:
        return len(self._entries("cellXfs"))

    def number_format(self, style: int) -> str | None:
        code = self._formats.get(int(self._entries("cellXfs")[style].get("numFmtId", 0)))
        return None if code == "General" else code

    def is_underlined(self, style: int) -> bool:
        return any(each.get("val") != "none" for each in self._font(style).iterfind("{*}u"))

    def with_underline(self, style: int, *, underlined: bool) -> int:
        if underlined == self.is_underlined(style):
            return style
        return self._with_font(style, {"u": {} if underlined else None})

    def with_link_look(self, style: int, model: int) -> int:
        """Return a style with the underline and text color of a link in the style `model`."""
        return self._with_look(style, model) if self.is_underlined(model) else style

    def without_link_look(self, style: int) -> int:
        return self._with_look(style, 0) if self.is_underlined(style) else style

    def tint(self, fill: str) -> int:
        """Return the number of a fill for conditional formatting."""
        return self._add("dxfs", "dxf", lambda dxf: _fill(add(dxf, "fill"), "bgColor", fill))

    def _with_style(self, number: int, style: Style) -> int:
        font: _FontChanges = {
            tag: {} if is_on else None
            for tag, is_on in (("b", style.bold), ("i", style.italic))
            if is_on is not None
        }
        if style.size:
            font["sz"] = {"val": str(style.size)}
        if style.color:
            font["color"] = {"rgb": opaque(style.color)}
        xf = deepcopy(self._entries("cellXfs")[self._with_font(number, font) if font else number])
        if fill := style.fill:
            _refer(xf, "fill", self._add("fills", "fill", lambda new: _fill(new, "fgColor", fill)))
        if style.border is not None:
            _refer(xf, "border", self._add("borders", "border", _box) if style.border else 0)
        if style.number_format:
            xf.attrib.update(
                {"numFmtId": str(self._format_id(style.number_format)), "applyNumberFormat": "1"}
            )
        wrap = None if style.wrap is None else str(int(style.wrap))
        alignment = {"horizontal": style.align, "vertical": style.vertical, "wrapText": wrap}
        for name, value in alignment.items():
            if value:
                child(xf, "alignment", ("alignment",)).set(name, value)
                xf.set("applyAlignment", "1")
        return self._number("cellXfs", xf)

    def _with_look(self, style: int, model: int) -> int:
        found = {tag: self._font(model).find(f"{{*}}{tag}") for tag in _LINK_LOOK}
        return self._with_font(
            style, {tag: None if e is None else dict(e.attrib) for tag, e in found.items()}
        )

    def _with_font(self, style: int, changes: _FontChanges) -> int:
        font, xf = deepcopy(self._font(style)), deepcopy(self._entries("cellXfs")[style])
        for tag, attributes in changes.items():
            font.remove(child(font, tag, _FONT_ORDER))
            if attributes is not None:
                child(font, tag, _FONT_ORDER).attrib.update(attributes)
        _refer(xf, "font", self._number("fonts", font))
        return self._number("cellXfs", xf)

    def _font(self, style: int) -> Element:
        return self._entries("fonts")[int(self._entries("cellXfs")[style].get("fontId", 0))]

    def _format_id(self, code: str) -> int:
        number = next((number for number, known in self._formats.items() if known == code), None)
        if number is None:
            number = max(FIRST_CUSTOM_ID - 1, *self._formats) + 1
            self._formats[number] = code
            attributes = {"numFmtId": str(number), "formatCode": code}
            self._add("numFmts", "numFmt", lambda new: new.attrib.update(attributes))
        return number

    def _add(self, group: str, tag: str, fill_in: Callable[[Element], object]) -> int:
        name = etree.QName(etree.QName(self._root).namespace, tag)
        fill_in(entry := self._root.makeelement(name, nsmap=self._root.nsmap))
        return self._number(group, entry)

    def _number(self, group: str, entry: Element) -> int:
        """Return an entry's place in one of the lists, adding it unless the same is there."""
        numbers, entries, key = self._numbers(group), self._entries(group), _describe(entry)
        if key not in numbers:
            numbers[key] = len(entries)
            entries.append(entry)
            (parent := child(self._root, group, _ORDER)).append(entry)
            parent.set("count", str(len(entries)))
        return numbers[key]

    def _list_entries(self, group: str) -> list[Element]:
        return self._root.findall(f"{{*}}{group}/*")

    def _number_entries(self, group: str) -> dict[str, int]:
        return {_describe(entry): number for number, entry in enumerate(self._entries(group))}


def opaque(color: str) -> str:
    return f"FF{color}"


def _describe(entry: Element) -> str:
    return repr([(each.tag, sorted(each.items())) for each in entry.iter()])


def _refer(xf: Element, part: str, number: int) -> None:
    xf.attrib.update({f"{part}Id": str(number), f"apply{part.title()}": "1"})


def _fill(fill: Element, role: str, color: str) -> None:
    add(add(fill, "patternFill", patternType="solid"), role, rgb=opaque(color))


def _box(border: Element) -> None:
    for side in ("left", "right", "top", "bottom"):
        add(add(border, side, style="thin"), "color", rgb=opaque(BORDER_COLOR))
