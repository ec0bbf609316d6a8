"""Read formulas, which a file stores once for a block of cells that were filled from one."""

from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element as PlainElement

from config.lazy import lazy_module
from sheets.backends.xlsx.elements import Element
from sheets.grid import Address, a1

if TYPE_CHECKING:
    from openpyxl.formula import translate
else:
    translate = lazy_module("openpyxl.formula.translate")


class SharedFormulas:
    """Gives the text of each formula of one tab. They must be asked for in order."""

    def __init__(self) -> None:
        self._originals: dict[str | None, translate.Translator] = {}

    def text(self, element: Element | PlainElement, address: Address) -> str:
        formula = f"={element.text or ''}"
        if element.get("t") != "shared":
            return formula
        if element.text:
            self._originals[element.get("si")] = translate.Translator(formula, a1(address))
            return formula
        return str(self._originals[element.get("si")].translate_formula(a1(address)))


def moved_formula(formula: str, origin: Address, address: Address) -> str:
    """Return a formula as it would be if it were copied from one cell to another."""
    return str(translate.Translator(formula, a1(origin)).translate_formula(a1(address)))
