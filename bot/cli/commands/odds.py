"""The command that shows the odds. It loads numpy."""

from typing import Annotated

import typer

from bot.cli.books import open_service
from bot.cli.parameters import AsJson, BookName
from bot.cli.terminal import print_json, say, show_table
from bot.views.odds import ODDS_HEADINGS, odds_document, odds_method_note, odds_rows
from bot.views.what_if import what_if_signed, what_if_traded

TwoNames = tuple[str, str] | None


def odds(
    book: BookName = None,
    trade: Annotated[
        TwoNames, typer.Option(metavar="PLAYER PLAYER", help="What trading these two would do.")
    ] = None,
    sign: Annotated[
        TwoNames, typer.Option(metavar="TEAM PLAYER", help="What signing a free agent would do.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show playoff and title odds, and magic numbers. Nothing is written."""
    snapshot = open_service(book).read()
    league, rules = snapshot.league, snapshot.rules
    lines = what_if_traded(league, rules, *trade) if trade else []
    lines += what_if_signed(league, rules, *sign) if sign else []
    if as_json:
        print_json({"what_if": lines} if lines else odds_document(league, rules))
    elif lines:
        say("\n".join(lines))
    else:
        show_table(ODDS_HEADINGS, odds_rows(league, rules))
        say(odds_method_note(league))
