"""`commish history`: the league's past. Nothing is written to the book."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import BookName, after_book, open_office, plainly
from bot.cli.odds import save_picture
from config.errors import CommishError

if TYPE_CHECKING:
    from bot.messages.posts import Embed
    from bot.views.history.league_history import LeagueHistory

app = typer.Typer(
    help="Look up champions, records, careers, awards and the Hall of Fame.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Year = Annotated[int | None, typer.Option(help="The default is the latest on record.")]
OneTeam = Annotated[str | None, typer.Option(help="One team: its name, or part of it.")]
OneMan = Annotated[str | None, typer.Option(help="One man: his name, or part of it.")]

_EVERY_LINE = 1_000_000


def _open(book: str | None, *, players: bool = False) -> "LeagueHistory":
    """Players' rows are nearly all of an old league, so they are read only if they are needed."""
    from bot.service.snapshot import NotAdoptedError
    from bot.views.history.league_history import LeagueHistory
    from sheets.bot_tabs.history_index import INDEXED_JOURNALS, TEAM_JOURNALS, read_history_index

    service = open_office(book)
    if not (snapshot := service.read()).adopted:
        raise NotAdoptedError
    past = read_history_index(service.book, INDEXED_JOURNALS if players else TEAM_JOURNALS)
    return LeagueHistory(past, snapshot.league, _EVERY_LINE)


def _show(cards: "Iterable[Embed]") -> None:
    from bot.cli import posts
    from bot.cli.display import console
    from bot.messages.posts import Post

    posts.show(Post(cards=tuple(cards)), console())


@app.command()
@plainly
def champions(book: BookName = None) -> None:
    """Each year's champion, and whom it beat."""
    from bot.views.history import teams

    _show(teams.champions_embeds(_open(book)))


@app.command()
@plainly
def season(book: BookName = None, year: Year = None) -> None:
    """A year's final standings."""
    from bot.views.history import teams

    _show(teams.season_embeds(_open(book), year))


@app.command()
@plainly
def franchises(book: BookName = None, team: OneTeam = None) -> None:
    """Every franchise's record, or one team's years."""
    from bot.views.history import teams

    _show(teams.franchise_embeds(_open(book), team))


@app.command()
@plainly
def head_to_head(
    words: Annotated[list[str], typer.Argument(metavar="[BOOK] TEAM")], against: OneTeam = None
) -> None:
    """A team's record against each of the others."""
    from bot.views.history import teams

    book, [team] = after_book(words, "TEAM")
    _show(teams.head_to_head_embeds(_open(book), team, against))


@app.command()
@plainly
def managers(book: BookName = None, name: OneMan = None, team: OneTeam = None) -> None:
    """Managers' careers."""
    from bot.views.history.staff import staff_embeds

    _show(staff_embeds(_open(book), "manager", name, team))


@app.command()
@plainly
def gms(book: BookName = None, name: OneMan = None, team: OneTeam = None) -> None:
    """General managers' careers."""
    from bot.views.history.staff import staff_embeds

    _show(staff_embeds(_open(book), "GM", name, team))


@app.command()
@plainly
def career(
    words: Annotated[list[str], typer.Argument(metavar="[BOOK] PLAYER")],
    picture: Annotated[
        Path | None, typer.Option(help="A .png file, for a chart of his grades.")
    ] = None,
) -> None:
    """A player's seasons, moves, injuries and honors, even if he has left."""
    from bot.views.history import players

    book, [name] = after_book(words, "PLAYER")
    almanac = _open(book, players=True)
    key = almanac.find_player(name)
    _show(players.career_embeds(almanac, key))
    if not picture:
        return
    if not (graph := players.career_picture(almanac, key)):
        raise CommishError("There is no picture until he has two seasons on record.")
    save_picture(graph, picture)


@app.command()
@plainly
def awards(book: BookName = None, year: Year = None) -> None:
    """A year's awards, and what they were judged on."""
    from bot.views.history import players

    _show(players.awards_embeds(_open(book), year))


@app.command()
@plainly
def hall_of_fame(book: BookName = None) -> None:
    """The members of the Hall of Fame."""
    from bot.views.history import players

    _show(players.hall_of_fame_embeds(_open(book)))
