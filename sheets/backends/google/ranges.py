"""Name parts of a Sheet in A1 notation."""

from collections.abc import Callable, Mapping

from sheets.backends.google.reading import Outline
from sheets.grid import Band

_LAST_COLUMN = "ZZZ"  # Google clips a range that ends outside its tab


def quoted(title: str) -> str:
    """Quote a title for a range, since it may look like a cell or a named range."""
    return "'" + title.replace("'", "''") + "'"


def tab_ranges(outlines: Mapping[str, Outline], wanted: Callable[[str], bool]) -> list[str]:
    """Return a range for each wanted tab that has cells."""
    return [quoted(title) for title, tab in outlines.items() if tab.has_cells and wanted(title)]


def band_range(band: Band) -> str:
    """Return the range of some rows, however wide or long their tab has grown."""
    if band.bottom:
        return f"{quoted(band.title)}!{band.top}:{band.bottom}"
    return quoted(band.title) + (f"!A{band.top}:{_LAST_COLUMN}" if band.top > 1 else "")
