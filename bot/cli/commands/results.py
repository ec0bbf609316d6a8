"""Commands that look at the season so far: box scores, leaders, pictures and the whole league."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.books import open_service
from bot.cli.files import save_picture
from bot.cli.parameters import AsJson, BookName
from bot.cli.posts import show_embeds
from bot.cli.terminal import print_json, say, show_table
from bot.lookup import find_optional_team
from bot.views.export import league_document
from bot.views.games.leaders import (
    leaderboards,
    leaders_document,
    leaders_table,
    leaders_title,
    parse_categories,
    real_leaderboards,
)
from bot.views.games.scores import box_score_embeds, find_box_scores
from bot.views.pictures import PictureKind, picture_embed
from sheets.bot_tabs.box_scores import standing_box_scores

TeamName = Annotated[str | None, typer.Option(help="A team's name, or part of it.")]

_BOX_WIDTH = 48


def box(
    book: BookName = None,
    team: TeamName = None,
    day: Annotated[int | None, typer.Option(help="A league day. The default is the last.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show a day's line scores or, with --team, that team's box score."""
    snapshot = open_service(book).read()
    chosen = find_optional_team(snapshot.league, team)
    boxes = standing_box_scores(snapshot.read_boxes(), snapshot.state.memory)
    found = find_box_scores(boxes, chosen, day)
    if as_json:
        print_json({"boxes": [asdict(each) for each in found]})
        return
    advice = "For a whole box score, add --team NAME."
    show_embeds(box_score_embeds(found, snapshot.league, advice, _BOX_WIDTH))


def leaders(
    book: BookName = None,
    stat: Annotated[str | None, typer.Option(help="One category, such as HR, OPS or ERA.")] = None,
    team: TeamName = None,
    playoffs: Annotated[bool, typer.Option("--playoffs", help="Rank the playoffs.")] = False,
    top: Annotated[int, typer.Option(min=1, help="How many players in each category.")] = 5,
    as_json: AsJson = False,
) -> None:
    """Show this year's batting and pitching leaders."""
    wanted = parse_categories(stat)
    league = open_service(book).read().league
    chosen = find_optional_team(league, team)
    found = leaderboards(league, wanted, chosen, top, playoffs=playoffs)
    real = real_leaderboards(league, wanted, chosen, top, playoffs=playoffs)
    if as_json:
        print_json(leaders_document(league, found, real))
        return
    say(leaders_title(league, chosen, playoffs=playoffs), "bold")
    for name, board in found.items():
        say()
        show_table(*leaders_table(league, name, board, real.get(name, ())))


def picture(
    book: BookName = None,
    of: Annotated[PictureKind, typer.Option(help="What to draw.")] = "race",
    to: Annotated[Path | None, typer.Option(help="The default is race.png, and so on.")] = None,
) -> None:
    """Draw the pennant race, the odds over the season or the playoff bracket, as a PNG."""
    snapshot = open_service(book).read()
    embed = picture_embed(of, snapshot.league, snapshot.rules)
    assert embed.picture
    save_picture(embed.picture, to or Path(f"{of}.png"))


def export(book: BookName = None) -> None:
    """Print the league as JSON."""
    snapshot = open_service(book).read()
    print_json(league_document(snapshot.league, snapshot.rules))
