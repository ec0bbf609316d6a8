"""The command that adds a team. It loads pandas, with which imports are read."""

from functools import partial
from pathlib import Path
from typing import Annotated, cast

import typer

from bot.cli.books import open_service
from bot.cli.display import show_result, show_status
from bot.cli.importing import read_cards, show_import
from bot.cli.parameters import BookName, CardsTab
from bot.service import actions
from engine.imports import ImportResult, ImportSource
from sheets.imports import read_bbref, read_lahman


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
        human=human,
        source=source,
        source_team=team,
    )
    result = open_service(book).transact(action)
    joined = cast(ImportResult, result.value)
    show_import(joined, result.rules, result.status.settings.designated_hitter)
    show_result(result)
    show_status(result.status)


def _read_season(
    lahman: Path | None, bbref: list[Path] | None, year: int | None
) -> ImportSource | None:
    if not (lahman or bbref):
        return None
    if lahman is None:
        return read_bbref(bbref or (), year)
    if year is None:
        raise typer.BadParameter("say which season, with --year.", param_hint="--lahman")
    return read_lahman(lahman, year)
