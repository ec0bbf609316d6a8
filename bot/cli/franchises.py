"""Commands that change a league's teams: expand and rename."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from bot.cli.common import BookName, after_book, open_office
from bot.cli.imports import CardsTab, read_cards, show_report, show_teams

if TYPE_CHECKING:
    from engine.imports import ImportResult, ImportSource


def expand(
    book: BookName = None,
    name: Annotated[str | None, typer.Option(help="The new team's name.")] = None,
    division: Annotated[str | None, typer.Option(help="The default is the smallest.")] = None,
    human: Annotated[str, typer.Option(help="The person who will be its GM.")] = "",
    lahman: Annotated[Path | None, typer.Option(help="Import it from this Lahman folder.")] = None,
    bbref: Annotated[
        list[Path] | None,
        typer.Option(
            help="Import it from this Baseball-Reference file or folder. May be repeated."
        ),
    ] = None,
    hmb: Annotated[str | None, typer.Option(help="Import it from this table of cards.")] = None,
    tab: CardsTab = None,
    year: Annotated[int | None, typer.Option(help="The real season to import.")] = None,
    team: Annotated[str | None, typer.Option(help="Which team, if the files hold several.")] = None,
) -> None:
    """Add a team between seasons: rolled, or imported."""
    from bot.cli.display import show_receipt, show_standing
    from bot.service import actions

    if sum(map(bool, (lahman, bbref, hmb))) > 1:
        raise typer.BadParameter("give only one of --lahman, --bbref and --hmb.")
    if tab and not hmb:
        raise typer.BadParameter("it goes with --hmb.", param_hint="--tab")
    source = read_cards(hmb, year, tab) if hmb else _read_season(lahman, bbref, year)
    if source is None and (team or year):
        raise typer.BadParameter("--team and --year are for an import. Did you mean --name?")
    action = partial(
        actions.expand,
        name=name,
        division=division,
        human=human.strip(),
        source=source,
        source_team=team,
    )
    result = open_office(book).transact(action)
    joined = cast("ImportResult", result.value)
    show_teams(joined, result.rules, result.status.settings.designated_hitter)
    show_report(joined)
    show_receipt(result)
    show_standing(result.status)


def _read_season(
    lahman: Path | None, bbref: list[Path] | None, year: int | None
) -> "ImportSource | None":
    if not (lahman or bbref):
        return None
    from sheets.imports import read_bbref, read_lahman

    if lahman is None:
        return read_bbref(bbref or (), year)
    if year is None:
        raise typer.BadParameter("say which season, with --year.", param_hint="--lahman")
    return read_lahman(lahman, year)


def rename(words: Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM NAME")]) -> None:
    """Give a team a new name. Its games, record and history go with it."""
    from bot.cli.display import say, show_receipt
    from bot.service import actions

    book, (team, name) = after_book(words, "TEAM", "NAME")
    show_receipt(open_office(book).transact(partial(actions.rename, team=team, name=name)))
    say("Renamed.")
