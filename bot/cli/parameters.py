"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.suggestions import remember_book
from config.environment import Environment
from config.settings import MAX_GAMES, MAX_TEAMS, MIN_GAMES
from sheets.backends.opening import spreadsheet_id

BOOK_HELP = "An .xlsx file, or a Google Sheet's address or id. The default is COMMISH_BOOK."

BookName = Annotated[
    str | None, typer.Argument(metavar="[BOOK]", help=BOOK_HELP, show_default=False)
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]
TeamAndPlayers = Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM PLAYERS")]
Seed = Annotated[str | None, typer.Option(help="The same seed gives the same dice.")]
Games = Annotated[
    int | None, typer.Option(min=MIN_GAMES, max=MAX_GAMES, help="Games a team plays in a season.")
]
Teams = Annotated[int, typer.Option(min=2, max=MAX_TEAMS, help="How many teams.")]
CardsTab = Annotated[str | None, typer.Option(help="Which tab, if several hold cards.")]


def choose_book_name(given: str | None, env: Environment) -> str:
    """Return the book that was given, or else COMMISH_BOOK."""
    if name := given or env.book:
        remember_book(name, env)
        return name
    raise typer.BadParameter(
        "name the league's file or address, or go to the folder where you ran `commish init`, "
        "or set COMMISH_BOOK.",
        param_hint="BOOK",
    )


def split_book(words: list[str], *names: str) -> tuple[str | None, list[str]]:
    """Return BOOK, or None if it is left to the environment, and the arguments with these names."""
    if len(words) - len(names) not in (0, 1):
        raise typer.BadParameter(
            f"give [BOOK] {' '.join(names)}. Put quotes round a value with spaces."
        )
    book = words[0] if len(words) > len(names) else None
    return book, words[-len(names) :]


def split_game(words: list[str]) -> tuple[str | None, str]:
    """Return BOOK, or None if it is left to the environment, and the game that follows it.

    A game is given as "Owls at Foxes", with or without the quotes, or as its two teams.
    """
    book, game = split_words_after_book(words)
    return book, (" at " if len(game) == 2 else " ").join(game)


def split_words_after_book(words: list[str]) -> tuple[str | None, list[str]]:
    """Return BOOK, or None if it is left to the environment, and any number of words after it."""
    return (words[0], words[1:]) if words and _is_book(words[0]) else (None, words)


def _is_book(word: str) -> bool:
    is_file = Path(word).suffix.lower().startswith(".xls") or Path(word).is_file()
    return is_file or spreadsheet_id(word) is not None


def require_game(words: list[str]) -> tuple[str | None, str]:
    """Return what `split_game` does, for a command that must be given a game."""
    book, game = split_game(words)
    if not game:
        raise typer.BadParameter('name a game, as in "Owls at Foxes".')
    return book, game
