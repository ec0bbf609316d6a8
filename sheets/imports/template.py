"""An empty table for History Maker Baseball cards, with two teams laid out to type over."""

from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from config.data import load_shipped_toml
from config.errors import CommishError
from config.lazy import lazy_module
from engine.imports.tables import card_tables
from engine.model.positions import natural_position, roster_slots
from sheets.batch import Batch, Style, TabFormat
from sheets.grid import Area, Grid
from sheets.imports.hmb import CARD_TABLE, PARK_SIDES
from sheets.imports.tables import WORKBOOK

if TYPE_CHECKING:
    from sheets.backends import xlsx
else:
    xlsx = lazy_module("sheets.backends.xlsx")  # openpyxl, which CSV does without

_HEADINGS = [*CARD_TABLE.required, *CARD_TABLE.optional]
_WIDTHS = {"Team": 22, "Name": 24, "Qualities": 44, "Manager": 20, "Ballpark": 20}
_LAST_ROW = 1000


def write_template(path: Path) -> None:
    """Write the template as a workbook with a tab of help, or as CSV. Never overwrite a file."""
    blanks = [""] * (len(_HEADINGS) - 3)
    rows = [
        [team, "", natural_position(slot), *blanks]
        for team in ("First Team", "Second Team")
        for slot in roster_slots(designated_hitter=True)
    ]
    if path.suffix.lower() == WORKBOOK:
        _write_workbook(path, rows)
    elif path.suffix.lower() == ".csv":
        try:
            # The byte-order mark is what makes Excel read and save a • correctly.
            table = pd.DataFrame(rows, columns=_HEADINGS)
            table.to_csv(path, mode="x", index=False, encoding="utf-8-sig")
        except OSError as error:
            raise CommishError(f"Cannot make {path}: {error.strerror or error}.") from None
    else:
        raise CommishError(f"The template's name should end in .xlsx or .csv, unlike {path}.")


def _write_workbook(path: Path, rows: list[list[str]]) -> None:
    heading = Style(bold=True, color="FFFFFF", fill="1F4E79")
    columns = {name: index for index, name in enumerate(_HEADINGS, 1)}
    cards = TabFormat(
        frozen_rows=1,
        widths={index: _WIDTHS.get(name, 11) for name, index in columns.items()},
        styles=[(Area(1, 1, 1, len(columns)), heading)],
        drop_downs=[
            (Area(2, columns[side], _LAST_ROW, columns[side]), tuple(card_tables().park_values))
            for side in PARK_SIDES
        ],
    )
    help_text = load_shipped_toml("imports", "report.toml")["template"]
    guide = TabFormat(
        widths={1: 20, 2: 100},
        styles=[(Area(2, 2, 1 + len(help_text), 2), Style(wrap=True)), (Area(1, 1, 1, 2), heading)],
    )
    book, batch, empty = xlsx.XlsxBook.create(path), Batch(), Grid({}, ())
    batch.write_tab(empty, "Cards", cards, [_HEADINGS, *rows])
    batch.write_tab(empty, "Help", guide, [("Column", "What to type"), *help_text.items()])
    book.commit(batch, 1, echo=False)
