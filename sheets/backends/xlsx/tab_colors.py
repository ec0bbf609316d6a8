"""Read the color of a tab, which a file may give outright or as a shade of a theme's color."""

import re
from colorsys import hls_to_rgb, rgb_to_hls
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from config.lazy import lazy_module
from sheets.backends.xlsx.workbook import Workbook

if TYPE_CHECKING:
    from openpyxl.styles import colors
else:
    colors = lazy_module("openpyxl.styles.colors")

_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)))


def read_tab_color(workbook: Workbook, tab: Element) -> str | None:
    """Return a tab's color as RRGGBB, or None if it has none that can be understood."""
    if (found := tab.find("{*}sheetPr/{*}tabColor")) is None:
        return None
    try:
        return _tinted(_base(found.attrib, workbook), float(found.get("tint", 0)))
    except (LookupError, ValueError, SyntaxError):  # no reason to refuse the whole file
        return None


def _base(color: dict[str, str], workbook: Workbook) -> str:
    if "theme" in color:
        name = _THEME_ORDER[int(color["theme"])]
        theme = workbook.package.tree(workbook.package.first_related(workbook.part, "theme") or "")
        entry = theme.findall(f".//{{*}}{name}/*")[0]
        return str(entry.get("lastClr") or entry.get("val"))
    return color.get("rgb") or colors.COLOR_INDEX[int(color["indexed"])]


def _tinted(color: str, tint: float) -> str:
    """Return a color moved toward white by a positive tint, or toward black by a negative one."""
    if not (re.fullmatch("[0-9A-Fa-f]{6,8}", color) and -1 <= tint <= 1):
        raise ValueError(color)
    hue, light, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(color[-6:])))
    light += tint * (1 - light if tint > 0 else light)
    return bytes(round(255 * part) for part in hls_to_rgb(hue, light, saturation)).hex().upper()
