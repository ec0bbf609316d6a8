"""Read the color of a tab, which a file may give outright or as a shade of a theme's color."""

import re
from colorsys import hls_to_rgb, rgb_to_hls
from typing import IO
from xml.etree.ElementTree import iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.xml.constants import ARC_THEME, DRAWING_NS, SHEET_MAIN_NS
from openpyxl.xml.functions import fromstring

_TAB_COLOR, _CELLS = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("tabColor", "sheetData"))
_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)))


def read_tab_color(xml: IO[bytes], package: ExcelReader) -> str | None:
    """Return a tab's color as RRGGBB, or None if it has none that can be understood."""
    for _, element in iterparse(xml, events=("start",)):
        if element.tag == _CELLS:
            break
        if element.tag == _TAB_COLOR:
            try:
                return _tinted(_base(element.attrib, package), float(element.get("tint", 0)))
            except (LookupError, ValueError, SyntaxError):  # no reason to refuse the whole file
                break
    return None


def _base(color: dict[str, str], package: ExcelReader) -> str:
    if "theme" in color:
        name = _THEME_ORDER[int(color["theme"])]
        theme = fromstring(package.archive.read(ARC_THEME))
        entry = theme.findall(f".//{{{DRAWING_NS}}}{name}/*")[0]
        return str(entry.get("lastClr") or entry.get("val"))
    return color.get("rgb") or COLOR_INDEX[int(color["indexed"])]


def _tinted(color: str, tint: float) -> str:
    """Return a color moved toward white by a positive tint, or toward black by a negative one."""
    if not (re.fullmatch("[0-9A-Fa-f]{6,8}", color) and -1 <= tint <= 1):
        raise ValueError(color)
    hue, light, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(color[-6:])))
    light += tint * (1 - light if tint > 0 else light)
    return bytes(round(255 * part) for part in hls_to_rgb(hue, light, saturation)).hex().upper()
