"""Draw a workbook's tabs as LibreOffice prints them, with their rows' and columns' headings."""

from collections.abc import Mapping
from pathlib import Path
from subprocess import run

from openpyxl import load_workbook
from openpyxl.worksheet.properties import PageSetupProperties
from PIL import Image, ImageOps

from testing.libreoffice import convert

PROGRAMS = ("soffice", "pdftoppm")

_DOTS_PER_INCH = 200
_HEADINGS_TOP = 5  # dots, which take in the line above the headings


def tab_titles(book: str) -> list[str]:
    return load_workbook(book).sheetnames


def draw_tabs(book: str, ranges: Mapping[str, str]) -> list[Image.Image]:
    """Return a picture of each tab's range. Scratch files are left in the current folder."""
    printable = Path("printable.xlsx").absolute()
    titles = _save_for_printing(book, ranges, printable)
    pdf = convert(printable, "pdf")
    run(["pdftoppm", "-png", "-r", str(_DOTS_PER_INCH), pdf, "tab"], check=True)
    pages = dict(zip(titles, sorted(Path().glob("tab-*.png")), strict=True))
    return [_without_margins(Image.open(pages[title])) for title in ranges]


def _save_for_printing(book: str, ranges: Mapping[str, str], path: Path) -> list[str]:
    """Save a copy that prints each range on a page, and return the titles in the pages' order."""
    workbook = load_workbook(book)
    for tab in workbook.worksheets:
        if tab.title not in ranges:
            workbook.remove(tab)
            continue
        tab.print_area = ranges[tab.title]
        tab.print_options.headings = True
        tab.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        tab.page_setup.fitToHeight = 1
    workbook.save(path)
    return workbook.sheetnames


def _without_margins(page: Image.Image) -> Image.Image:
    """Crop a page to its columns' headings, beyond which a merged cell may have been printed."""
    ink = ImageOps.invert(page.convert("L"))
    _, top, _, bottom = ink.getbbox()
    left, _, right, _ = ink.crop((0, top, ink.width, top + _HEADINGS_TOP)).getbbox()
    return page.crop((left, top, right, bottom))
