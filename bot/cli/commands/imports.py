"""`commish import`: a new league of real players, or of another game's cards."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.founding import show_founded
from bot.cli.importing import read_cards, read_deadball_sheet, show_import, show_replay
from bot.cli.parameters import BookName, CardsTab, Games, Seed, choose_book_name
from bot.cli.progress import working
from bot.service.league_service import create_league
from config.environment import load_environment
from config.settings import RuleSetName, Settings
from engine.dice import Dice
from engine.imports import (
    ImportResult,
    ImportSource,
    import_league,
    import_replay,
    replay_settings,
    uses_dh,
)
from engine.imports.season_stats import RealSeason
from engine.model.league import League
from engine.rules import Rules
from sheets.imports import read_bbref, read_lahman

DesignatedHitter = Annotated[
    bool | None,
    typer.Option("--dh/--no-dh", help="Bat a DH. The default is yes if any of the teams did."),
]
FirstYear = Annotated[int | None, typer.Option(min=1800, max=2999, help="The league's first year.")]
AsReplay = Annotated[
    bool,
    typer.Option(
        "--replay", help="Play the season as it was, with whole rosters and its own playoffs."
    ),
]
GameRules = Annotated[
    RuleSetName | None,
    typer.Option(help="How games are played. The default is instant, or statis-pro in a replay."),
]

Importer = Callable[[Settings, Rules, Dice], tuple[League, ImportResult]]


def lahman(
    folder: Annotated[Path, typer.Argument(help="The folder of the database's CSV files.")],
    year: Annotated[int, typer.Option(help="The season to import.")],
    book: BookName = None,
    league: Annotated[
        list[str] | None, typer.Option(help="Only this league, such as AL. May be repeated.")
    ] = None,
    replay: AsReplay = False,
    rules: GameRules = None,
    dh: DesignatedHitter = None,
    games: Games = None,
    seed: Seed = None,
) -> None:
    """A season of the Lahman database."""
    found = _found_replay if replay else _found_league
    with working("Reading the database."):
        season = read_lahman(folder, year, league or ())
    found(season, book, dh, games, seed, rules)


def bbref(
    tables: Annotated[
        list[Path],
        typer.Argument(
            metavar="TABLES...", help="CSV files named after their teams, or a folder of them."
        ),
    ],
    book: Annotated[str, typer.Argument(help="A new .xlsx file, or an empty Google Sheet.")],
    year: FirstYear = None,
    league_hr9: Annotated[
        float | None,
        typer.Option(help="The real league's HR/9. The default is these pitchers' average."),
    ] = None,
    replay: AsReplay = False,
    rules: GameRules = None,
    dh: DesignatedHitter = None,
    games: Games = None,
    seed: Seed = None,
) -> None:
    """Baseball-Reference's team tables."""
    if league_hr9 is not None and not 0 <= league_hr9 <= 9:
        raise typer.BadParameter("use a figure such as 1.1.", param_hint="--league-hr9")
    hr9 = None if league_hr9 is None else Fraction(str(league_hr9))
    found = _found_replay if replay else _found_league
    found(read_bbref(tables, year, hr9), book, dh, games, seed, rules)


def hmb(
    cards: Annotated[
        str, typer.Argument(help="A CSV file, .xlsx file or Google Sheet with a row for each card.")
    ],
    book: BookName = None,
    tab: CardsTab = None,
    year: FirstYear = None,
    rules: GameRules = None,
    dh: DesignatedHitter = None,
    games: Games = None,
    seed: Seed = None,
) -> None:
    """History Maker Baseball cards, typed into a table."""
    _found_league(read_cards(cards, year, tab), book, dh, games, seed, rules)


def deadball(
    sheet: Annotated[str, typer.Argument(help="An .xlsx file or Google Sheet of rosters.")],
    book: BookName = None,
    read: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WORDS=MEANING",
            help='What a heading, label or tab means, such as "Contact=BT". May be repeated.',
        ),
    ] = None,
    year: FirstYear = None,
    dh: DesignatedHitter = None,
    games: Games = None,
    seed: Seed = None,
) -> None:
    """A Deadball league's own rosters, which keep their ratings."""
    pairs = [each.rpartition("=") for each in read or ()]
    if not all(words.strip() and meaning.strip() for words, _, meaning in pairs):
        raise typer.BadParameter('write it like "Contact=BT".', param_hint="--read")
    corrections = {words.strip(): meaning.strip() for words, _, meaning in pairs}
    _found_league(read_deadball_sheet(sheet, year, corrections), book, dh, games, seed, "deadball")


def _found_league(
    source: ImportSource,
    book: str | None,
    dh: bool | None,
    games: int | None,
    seed: str | None,
    rules: RuleSetName | None = None,
) -> None:
    """Write an ordinary league of the source's teams into a new book."""
    settings = {
        "designated_hitter": uses_dh(source) if dh is None else dh,
        "games": games,
        "rules": rules,
    }
    _write_league(partial(import_league, source), book, seed, settings)


def _found_replay(
    season: RealSeason,
    book: str | None,
    dh: bool | None,
    games: int | None,
    seed: str | None,
    rules: RuleSetName | None = None,
) -> None:
    """Write a replay of the season into a new book. What is asked for overrides the real thing."""
    if dh is not None:
        season = replace(
            season, teams=[replace(team, designated_hitter=dh) for team in season.teams]
        )
    asked = {name: value for name, value in (("games", games), ("rules", rules)) if value}
    _write_league(partial(import_replay, season), book, seed, {**replay_settings(season), **asked})


def _write_league(
    importer: Importer, book: str | None, seed: str | None, chosen: Mapping[str, object]
) -> None:
    """Write the imported league into a new book with the `chosen` settings, and report on it."""
    built: list[tuple[League, ImportResult]] = []  # a transaction may build more than once

    def build(settings: Settings, rules: Rules, dice: Dice) -> League:
        league, imported = importer(settings, rules, dice)
        built.append((league, imported))
        return league

    env = load_environment()
    name = choose_book_name(book, env)
    with working("Making the league."):
        result = create_league(name, env, build, seed=seed, **chosen)
    league, imported = built[-1]
    if league.replay:
        show_replay(imported, league)
    else:
        show_import(imported, result.rules, league.settings.designated_hitter)
    show_founded(name, result)
