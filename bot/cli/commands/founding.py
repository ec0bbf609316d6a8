"""Commands that start a league: new, adopt and demo."""

from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.books import open_service
from bot.cli.display import show_stories
from bot.cli.founding import roll_league, show_founded
from bot.cli.parameters import BookName, Games, Seed, Teams, choose_book_name
from bot.cli.progress import with_progress
from bot.cli.terminal import say
from bot.cli.wizard.adoption import adopt_league
from bot.news.best_of import best_of
from bot.service import actions
from bot.service.league_service import LeagueService
from config.environment import Environment, load_environment
from config.errors import CommishError
from config.steps import Step
from sheets.backends.opening import open_book


def new(
    book: BookName = None,
    teams: Teams = 12,
    games: Games = None,
    seed: Seed = None,
    dh: Annotated[bool, typer.Option("--dh/--no-dh", help="Bat a DH.")] = True,
    salaries: Annotated[bool, typer.Option(help="Pay the players.")] = True,
    caps: Annotated[
        Literal["flat", "tiered", "none"],
        typer.Option(help="One budget for all, budgets by market size, or no limit."),
    ] = "tiered",
    draft: Annotated[bool, typer.Option("--draft", help="Fill the rosters by a draft.")] = False,
    human: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A person who runs a team. May be repeated."),
    ] = None,
    wait: Annotated[
        bool, typer.Option("--wait", help="Make the draft's pool, and leave the picks for later.")
    ] = False,
) -> None:
    """Build a league in a new .xlsx file, or in an empty Google Sheet."""
    humans = [" ".join(each.split()) for each in human or ()]
    if wait and not draft:
        raise typer.BadParameter("it goes with --draft.", param_hint="--wait")
    if not all(humans):
        raise typer.BadParameter("give the person's name.", param_hint="--human")
    env = load_environment()
    name = choose_book_name(book, env)
    settings = {"designated_hitter": dh, "salaries": salaries, "caps": caps}
    result = roll_league(
        name, env, teams, games=games, seed=seed, draft=draft, humans=humans, **settings
    )
    if draft and not wait:
        result = next(open_service(name).steps())
    show_founded(name, result)


def demo(seed: Seed = None) -> None:
    """Make a small league in a new .xlsx file and show the best news of its first year."""
    env = Environment.model_construct()  # a demo must never post to a real league's channel
    names = chain(["demo-league.xlsx"], (f"demo-league-{number}.xlsx" for number in count(2)))
    name = next(name for name in names if not Path(name).exists())
    roll_league(name, env, teams=8, games=80, seed=seed)
    service = LeagueService(open_book(name, env), env)
    service.transact(partial(actions.set_setting, key="days_per_run", value="28"))
    editions = (result.edition for result in with_progress(service.steps(Step.DEVELOPMENT)))
    stories = [story for edition in editions if edition for story in edition.stories]
    show_stories(best_of(stories))
    say(f"Those were the best of a year's {len(stories)} stories.", "bold")
    say(f"Open {name} to see the league and the rest of its news, or go on with:", "bold")
    say(f"  commish advance {name}")


def adopt(
    book: BookName = None,
    yes: Annotated[
        bool, typer.Option("--yes", help="Ask nothing: take what the sheet shows, and defaults.")
    ] = False,
    seed: Seed = None,
    games: Games = None,
) -> None:
    """Take over an existing league. No cell of your own tabs is changed."""
    try:
        status = adopt_league(book, confirmed=yes, seed=seed, games=games)
    except typer.Abort:
        raise CommishError("\nStopped. Nothing was changed.") from None
    say(status.timetable_note)
