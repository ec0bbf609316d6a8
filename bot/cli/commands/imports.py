"""`commish import`: a new league of real players, or of History Maker Baseball cards."""

from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.books import choose_book_name
from bot.cli.founding import show_founded
from bot.cli.importing import read_cards, show_import
from bot.cli.parameters import BookName, CardsTab, Games, Seed
from bot.service.league_service import create_league
from config.environment import load_environment
from config.settings import Settings
from engine.dice import Dice
from engine.imports import ImportResult, ImportSource, import_league, uses_dh
from engine.model.league import League
from engine.rules import Rules
from sheets.imports import read_bbref, read_lahman

DesignatedHitter = Annotated[
    bool | None,
    typer.Option("--dh/--no-dh", help="Bat a DH. The default is yes if any of the teams did."),
]
FirstYear = Annotated[int | None, typer.Option(min=1800, max=2999, help="The league's first year.")]


def lahman(
    folder: Annotated[Path, typer.Argument(help="The folder of the database's CSV files.")],
    year: Annotated[int, typer.Option(help="The season to import.")],
    book: BookName = None,
    league: Annotated[
        list[str] | None, typer.Option(help="Only this league, such as AL. May be repeated.")
    ] = None,
    dh: DesignatedHitter = None,
    games: Games = None,
    seed: Seed = None,
) -> None:
    """A season of the Lahman database."""
    _found_league(read_lahman(folder, year, league or ()), book, dh, games, seed)


def bbref(
    tables: Annotated[
        list[Path], typer.Argument(help="CSV files named after their teams, or a folder of them.")
    ],
    book: Annotated[str, typer.Argument(help="A new .xlsx file, or an empty Google Sheet.")],
    year: FirstYear = None,
    league_hr9: Annotated[
        float | None,
        typer.Option(help="The real league's HR/9. The default is these pitchers' average."),
    ] = None,
    dh: DesignatedHitter = None,
    games: Games = None,
    seed: Seed = None,
) -> None:
    """Baseball-Reference's team tables."""
    if league_hr9 is not None and not 0 <= league_hr9 <= 9:
        raise typer.BadParameter("use a figure such as 1.1.", param_hint="--league-hr9")
    hr9 = None if league_hr9 is None else Fraction(str(league_hr9))
    _found_league(read_bbref(tables, year, hr9), book, dh, games, seed)


def hmb(
    cards: Annotated[
        str, typer.Argument(help="A CSV file, .xlsx file or Google Sheet with a row for each card.")
    ],
    book: BookName = None,
    tab: CardsTab = None,
    year: FirstYear = None,
    dh: DesignatedHitter = None,
    games: Games = None,
    seed: Seed = None,
) -> None:
    """History Maker Baseball cards, typed into a table."""
    _found_league(read_cards(cards, year, tab), book, dh, games, seed)


def _found_league(
    source: ImportSource, book: str | None, dh: bool | None, games: int | None, seed: str | None
) -> None:
    """Write the imported league into a new book, and report on it."""
    built: list[ImportResult] = []  # a transaction may build the league more than once

    def build(settings: Settings, rules: Rules, dice: Dice) -> League:
        league, imported = import_league(source, settings, rules, dice)
        built.append(imported)
        return league

    env = load_environment()
    name, dh = choose_book_name(book, env), uses_dh(source) if dh is None else dh
    result = create_league(name, env, build, seed=seed, games=games, designated_hitter=dh)
    show_import(built[-1], result.rules, dh)
    show_founded(name, result)
