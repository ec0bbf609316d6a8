"""The command that makes an empty table of cards. It loads openpyxl."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import say
from sheets.imports.template import write_template


def hmb_template(
    file: Annotated[
        Path, typer.Argument(metavar="[FILE]", help="A new .xlsx or .csv file.")
    ] = Path("cards.xlsx"),
) -> None:
    """Make an empty table to type History Maker Baseball cards into."""
    write_template(file)
    say(f"Made {file}. Type in your cards, and then run: commish import hmb {file} league.xlsx")
