"""`commish import`: a new league of real players, or of History Maker Baseball cards."""

from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import BookName, Games, Seed, book_name, environment, plainly
from bot.cli.founding import show_founded

if TYPE_CHECKING:
    from config.settings import Settings
    from engine.dice import Dice
    from engine.imports import ImportResult, ImportSource
    from engine.model.league import League
    from engine.rules import Rules

app = typer.Typer(
    help="Build a league from real players or History Maker Baseball cards.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

DesignatedHitter = Annotated[
    bool | None,
    typer.Option("--dh/--no-dh", help="Bat a DH. The default is yes if any of the teams did."),
]
CardsTab = Annotated[str | None, typer.Option(help="Which tab, if several hold cards.")]
FirstYear = Annotated[int | None, typer.Option(min=1800, max=2999, help="The league's first year.")]


@app.command()
@plainly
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
    from sheets.imports import read_lahman

    _found(read_lahman(folder, year, league or ()), book, dh, games, seed)


@app.command()
@plainly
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
    from sheets.imports import read_bbref

    if league_hr9 is not None and not 0 <= league_hr9 <= 9:
        raise typer.BadParameter("use a figure such as 1.1.", param_hint="--league-hr9")
    hr9 = None if league_hr9 is None else Fraction(str(league_hr9))
    _found(read_bbref(tables, year, hr9), book, dh, games, seed)


@app.command()
@plainly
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
    _found(read_cards(cards, year, tab), book, dh, games, seed)


def read_cards(name: str, year: int | None, tab: str | None) -> "ImportSource":
    from sheets.backends.opening import open_book, spreadsheet_id
    from sheets.imports import read_hmb

    source = open_book(name, environment()) if spreadsheet_id(name) else Path(name)
    return read_hmb(source, year, tab)


@app.command()
@plainly
def hmb_template(
    file: Annotated[Path, typer.Argument(help="A new .xlsx or .csv file.")] = Path("cards.xlsx"),
) -> None:
    """Make an empty table to type History Maker Baseball cards into."""
    from bot.cli.display import say
    from sheets.imports.template import write_template

    write_template(file)
    say(f"Made {file}. Type in your cards, and then run: commish import hmb {file} BOOK")


def _found(
    source: "ImportSource", book: str | None, dh: bool | None, games: int | None, seed: str | None
) -> None:
    from bot.service.league_service import create_league
    from engine.imports import import_league, uses_dh

    built: list[ImportResult] = []

    def build(settings: "Settings", rules: "Rules", dice: "Dice") -> "League":
        league, imported = import_league(source, settings, rules, dice)
        built.append(imported)
        return league

    env = environment()
    name, dh = book_name(book, env), uses_dh(source) if dh is None else dh
    result = create_league(name, env, build, seed=seed, games=games, designated_hitter=dh)
    show_teams(built[-1], result.rules, dh)
    show_report(built[-1])
    show_founded(name, result)


def show_teams(imported: "ImportResult", rules: "Rules", dh: bool) -> None:
    from bot.cli.display import show_table
    from engine.rules.qualities import team_qualities

    rows = []
    for team in sorted(imported.teams, key=lambda team: (team.division, team.name)):
        rated = team_qualities(team, rules, dh)
        money = f"{team.payroll:g}" + (f" of {team.budget:g}" if team.budget else "")
        rows.append((team.name, team.division, rated.team_grade, rated.team_rating, money))
    show_table(("Team", "Division", "Grade", "Rating", "Payroll"), rows)


def show_report(imported: "ImportResult") -> None:
    """What the import chose, assumed and left out."""
    from bot.cli.display import say
    from sheets.imports.report import build_report

    for heading, remarks in build_report(imported.notes, len(imported.teams)).items():
        say(f"\n{heading}", "bold")
        for remark in remarks:
            say(f"- {remark.text}")
            for detail in remark.details:
                say(f"    {detail}")
    say()
