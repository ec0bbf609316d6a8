"""Commands that show what play-by-play games have left: box scores and leaders."""

from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.common import AsJson, BookName, open_office, print_json

TeamName = Annotated[str | None, typer.Option(help="A team's name, or part of it.")]

_WIDTH = 48


def box(
    book: BookName = None,
    team: TeamName = None,
    day: Annotated[int | None, typer.Option(help="A league day. The default is the last.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show a day's line scores or, with --team, that team's box score."""
    from bot.cli import posts
    from bot.cli.display import console
    from bot.lookup import find_team
    from bot.messages.posts import Post
    from bot.views.games.scores import box_score_embeds, find_box_scores
    from sheets.bot_tabs.box_scores import read_box_scores
    from sheets.tabs import BOXES, is_live

    snapshot = open_office(book).read(lambda title: title == BOXES or is_live(title))
    club = find_team(snapshot.league, team) if team else None
    found = find_box_scores(read_box_scores(snapshot.grid), club, day)
    if as_json:
        print_json({"boxes": [asdict(each) for each in found]})
        return
    cards = box_score_embeds(found, "For a whole box score, add --team NAME.", _WIDTH)
    posts.show(Post(cards=cards), console())


def leaders(
    book: BookName = None,
    stat: Annotated[str | None, typer.Option(help="One category, such as HR, OPS or ERA.")] = None,
    team: TeamName = None,
    playoffs: Annotated[bool, typer.Option("--playoffs", help="Rank the playoffs.")] = False,
    top: Annotated[int, typer.Option(min=1, help="How many men in each category.")] = 5,
    as_json: AsJson = False,
) -> None:
    """Show this year's batting and pitching leaders."""
    from bot.cli.display import say, show_table
    from bot.lookup import find_team
    from bot.views.games.leaders import format_stat, leaderboards, leaders_title, parse_categories

    wanted = parse_categories(stat)
    league = open_office(book).read().league
    club = find_team(league, team) if team else None
    found = leaderboards(league, wanted, club, top, playoffs=playoffs)
    if as_json:
        ranked = {name: [player._asdict() for player in board] for name, board in found.items()}
        print_json({"year": league.year, "leaders": ranked})
        return
    say(leaders_title(league, club, playoffs=playoffs), "bold")
    for name, board in found.items():
        say()
        rows = (
            (player.rank, player.name, player.team, format_stat(name, player.value))
            for player in board
        )
        show_table(("", "Name", "Team", name), rows)
