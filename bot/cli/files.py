"""Save a picture or a table in a file that the user has named."""

import csv
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path

from bot.cli.terminal import say
from bot.pictures.drawing import render_png
from bot.pictures.figures import Picture
from bot.text.grammar import count_of
from config.errors import CommishError
from sheets.grid import Value


def save_picture(picture: Picture, path: Path) -> None:
    """Draw a picture into a .png file, and say so."""
    if path.suffix.lower() != ".png":  # which also keeps a slip from writing over a league
        raise CommishError(f"{path} will not do: a picture's name ends with .png.")
    try:
        path.write_bytes(render_png(picture))
    except OSError as error:
        raise CommishError(f"{path} cannot be written: {error.strerror}.") from None
    say(f"Saved {path}.")


def save_csv(headings: Sequence[str], rows: Sequence[Mapping[str, Value]], path: Path) -> None:
    """Write rows into a new .csv file, with any further headings that they have, and say so."""
    names = dict.fromkeys(chain(headings, *rows))
    lines = chain([names], (map(row.get, names) for row in rows))
    try:
        with path.open("x", encoding="utf-8-sig", errors="replace", newline="") as file:
            csv.writer(file).writerows(map(_kept_as_text, line) for line in lines)
    except OSError as error:
        raise CommishError(f"{path} cannot be written: {error.strerror}.") from None
    say(f"Saved {count_of(len(rows), 'row')} in {path}.")


def _kept_as_text(value: Value) -> Value:
    """Put an apostrophe before a text that a spreadsheet would take for a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@")) else value
