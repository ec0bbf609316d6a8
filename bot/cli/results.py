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
    from bot.cli.display import console
    from bot.games.scores import box_cards, find_boxes
    from bot.news import terminal
    from bot.news.posts import Post
    from bot.office.questions import find_team
    from sheets.records.boxes import read_boxes
    from sheets.records.tabs import BOXES, is_live

    sitting = open_office(book).read(lambda title: title == BOXES or is_live(title))
    club = find_team(sitting.league, team) if team else None
    found = find_boxes(read_boxes(sitting.grid), club, day)
    if as_json:
        print_json({"boxes": [asdict(each) for each in found]})
        return
    cards = box_cards(found, "For a whole box score, add --team NAME.", _WIDTH)
    terminal.show(Post(cards=cards), console())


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
    from bot.games.leaders import boards, figure, leaders_title, stats_named
    from bot.office.questions import find_team

    wanted = stats_named(stat)
    league = open_office(book).read().league
    club = find_team(league, team) if team else None
    found = boards(league, wanted, club, top, playoffs=playoffs)
    if as_json:
        ranked = {name: [man._asdict() for man in board] for name, board in found.items()}
        print_json({"year": league.year, "leaders": ranked})
        return
    say(leaders_title(league, club, playoffs=playoffs), "bold")
    for name, board in found.items():
        say()
        rows = ((man.rank, man.name, man.team, figure(name, man.value)) for man in board)
        show_table(("", "Name", "Team", name), rows)
