"""`commish history`: the league's past. Nothing is written to the book."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.files import save_csv, save_picture
from bot.cli.parameters import BookName, choose_book_name, split_book
from bot.cli.posts import show_embeds
from bot.lookup import match_name
from bot.service.snapshot import NotAdoptedError, Snapshot
from bot.views.history import players, teams
from bot.views.history.league_history import LeagueHistory
from bot.views.history.staff import staff_embeds
from config.environment import load_environment
from config.errors import CommishError
from sheets.backends.opening import open_book
from sheets.book import Book
from sheets.bot_tabs.history_index import INDEXED_JOURNALS, TEAM_JOURNALS, read_history_index
from sheets.bot_tabs.journal_packs import read_journal
from sheets.bot_tabs.journals import ALL_JOURNALS
from sheets.bot_tabs.renaming import RetitledBook
from sheets.tabs import BOT_PREFIX, is_live

Year = Annotated[int | None, typer.Option(help="The default is the latest on record.")]
OneTeam = Annotated[str | None, typer.Option(help="One team: its name, or part of it.")]
OnePerson = Annotated[str | None, typer.Option(help="One person: his name, or part of it.")]


def _open(name: str | None) -> Book:
    """Open the book with no `LeagueService`, which would load every action."""
    env = load_environment()
    return RetitledBook(open_book(choose_book_name(name, env), env))


def _read_history(name: str | None, *, with_players: bool = False) -> LeagueHistory:
    """Read the league's past. Players' rows are nearly all of it, so they must be asked for."""
    with (book := _open(name)).lock():
        if not (snapshot := Snapshot.from_grid(book.read(is_live))).adopted:
            raise NotAdoptedError
        past = read_history_index(book, INDEXED_JOURNALS if with_players else TEAM_JOURNALS)
    return LeagueHistory(past, snapshot.league)


def champions(book: BookName = None) -> None:
    """Each year's champion, and whom it beat."""
    show_embeds(teams.champions_embeds(_read_history(book)))


def season(book: BookName = None, year: Year = None) -> None:
    """A year's final standings."""
    show_embeds(teams.season_embeds(_read_history(book), year))


def franchises(book: BookName = None, team: OneTeam = None) -> None:
    """Every franchise's record, or one team's years."""
    show_embeds(teams.franchise_embeds(_read_history(book), team))


def head_to_head(
    words: Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM")], against: OneTeam = None
) -> None:
    """A team's record against each of the others."""
    book, [team] = split_book(words, "TEAM")
    show_embeds(teams.head_to_head_embeds(_read_history(book), team, against))


def managers(book: BookName = None, name: OnePerson = None, team: OneTeam = None) -> None:
    """Managers' careers."""
    show_embeds(staff_embeds(_read_history(book), "manager", name, team))


def gms(book: BookName = None, name: OnePerson = None, team: OneTeam = None) -> None:
    """General managers' careers."""
    show_embeds(staff_embeds(_read_history(book), "GM", name, team))


def career(
    words: Annotated[list[str], typer.Argument(metavar="[BOOK] PLAYER")],
    picture: Annotated[
        Path | None, typer.Option(help="A .png file, for a chart of his grades.")
    ] = None,
) -> None:
    """A player's seasons, moves, injuries and honors, even if he has left."""
    book, [name] = split_book(words, "PLAYER")
    history = _read_history(book, with_players=True)
    key = history.find_player(name)
    show_embeds(players.career_embeds(history, key))
    if not picture:
        return
    if not (graph := players.career_picture(history, key)):
        raise CommishError("There is no picture until he has two seasons on record.")
    save_picture(graph, picture)


def awards(book: BookName = None, year: Year = None) -> None:
    """A year's awards, and what they were judged on."""
    show_embeds(players.awards_embeds(_read_history(book), year))


def hall_of_fame(book: BookName = None) -> None:
    """The members of the Hall of Fame."""
    show_embeds(players.hall_of_fame_embeds(_read_history(book)))


def save(words: Annotated[list[str], typer.Argument(metavar="[BOOK] JOURNAL FILE")]) -> None:
    """Save all of a journal, such as Log or Careers, in a new .csv file. Packed rows too."""
    book, (name, file) = split_book(words, "JOURNAL", "FILE")
    journals = {each.title.removeprefix(BOT_PREFIX): each for each in ALL_JOURNALS}
    typed = name.removeprefix(BOT_PREFIX)
    journal = journals[match_name({each: each for each in journals}, typed, "journal")]
    with (opened := _open(book)).lock():
        Snapshot.from_grid(opened.read(is_live))  # which refuses a newer format
        rows = list(read_journal(opened, journal).rows())
    save_csv(journal.headings, rows, Path(file))
