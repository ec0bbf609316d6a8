"""What commands share. Heavy modules are imported inside functions, so that --help is quick."""

import json
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Annotated, ParamSpec

import typer

from config.errors import CommishError

if TYPE_CHECKING:
    from bot.service.league_service import LeagueService
    from config.environment import Environment

P = ParamSpec("P")

BOOK_HELP = "An .xlsx file, or a Google Sheet's address or id. The default is COMMISH_BOOK."

BookName = Annotated[
    str | None, typer.Argument(metavar="[BOOK]", help=BOOK_HELP, show_default=False)
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]
Seed = Annotated[str | None, typer.Option(help="The same seed gives the same dice.")]
Games = Annotated[int | None, typer.Option(min=4, max=200, help="Games a team plays in a season.")]
Teams = Annotated[int, typer.Option(min=2, max=300, help="How many teams.")]


def environment() -> "Environment":
    from config.environment import load_environment

    return load_environment()


def book_name(given: str | None, env: "Environment") -> str:
    if name := given or env.book:
        return name
    raise typer.BadParameter("name a book, or set COMMISH_BOOK.", param_hint="BOOK")


def open_office(book: str | None) -> "LeagueService":
    from bot.service.league_service import LeagueService
    from sheets.backends.opening import open_book

    env = environment()
    return LeagueService(open_book(book_name(book, env), env), env)


def after_book(words: list[str], *names: str) -> tuple[str | None, list[str]]:
    """Split arguments that may start with BOOK, which the environment can stand in for."""
    if len(words) - len(names) not in (0, 1):
        raise typer.BadParameter(
            f"give [BOOK] {' '.join(names)}. Put quotes round a value with spaces."
        )
    return words[0] if len(words) > len(names) else None, words[-len(names) :]


def print_json(document: object) -> None:
    typer.echo(json.dumps(document, indent=2, default=_as_text))


def _as_text(value: object) -> str:
    return value.isoformat() if hasattr(value, "isoformat") else str(value)


def plainly(command: Callable[P, None]) -> Callable[P, None]:
    """The one handler: what a user can cause is a plain message and exit 1, never a traceback."""

    @wraps(command)
    def handled(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            command(*args, **kwargs)
        except CommishError as error:
            from bot.cli.display import complain

            complain(str(error))
            if kwargs.get("as_json"):
                print_json({"error": str(error)})
            raise typer.Exit(1) from None

    return handled
