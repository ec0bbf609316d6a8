"""Commands that start a league: new, adopt and demo."""

import sys
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.common import BookName, Games, Seed, Teams, book_name, environment, open_office
from config.errors import CommishError

if TYPE_CHECKING:
    from bot.service.league_service import LeagueService
    from bot.service.results import ActionResult, TransactionResult
    from config.environment import Environment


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
    env = environment()
    name = book_name(book, env)
    settings = {"designated_hitter": dh, "salaries": salaries, "caps": caps}
    result = _roll_league(name, env, teams, games, seed, draft=draft, humans=humans, **settings)
    if draft and not wait:
        result = next(open_office(name).steps())
    show_founded(name, result)


def show_founded(name: str, result: "TransactionResult") -> None:
    from bot.cli.display import say, show_receipt, show_standing

    show_receipt(result)
    teams = result.status.league.teams.values() if result.status.league else ()
    say(f"Made a league of {len(teams)} teams in {name}.")
    for team in teams:
        if team.human_gm:
            say(f"{team.human_gm} runs the {team.name}.")
    show_standing(result.status)
    if not result.waiting:
        say("Take its next step with: commish advance BOOK")


def _roll_league(
    name: str,
    env: "Environment",
    teams: int,
    games: int | None,
    seed: str | None,
    *,
    draft: bool = False,
    humans: Sequence[str] = (),
    **settings: object,
) -> "TransactionResult":
    from bot.service.league_service import create_league, utc_now
    from engine.founding import found_league

    build = partial(found_league, teams, year=utc_now().year, draft=draft, humans=humans)
    return create_league(name, env, build, seed=seed, games=games, **settings)


def demo(seed: Seed = None) -> None:
    """Make a small league in a new .xlsx file and play a year, printing the news."""
    from bot.cli.display import say, show_receipt
    from bot.service import actions
    from bot.service.league_service import LeagueService
    from config.environment import Environment
    from config.steps import Step
    from sheets.backends.opening import open_book

    env = Environment.model_construct()  # a demo must never post to a real league's channel
    names = (f"demo-league{f'-{number}' if number > 1 else ''}.xlsx" for number in count(1))
    name = next(name for name in names if not Path(name).exists())
    _roll_league(name, env, teams=8, games=40, seed=seed)
    service = LeagueService(open_book(name, env), env)
    service.transact(partial(actions.set_setting, key="days_per_run", value="14"))
    for result in service.steps(Step.DEVELOPMENT):
        show_receipt(result)
    say(f"That was a whole year. Open {name} to see the league, or go on with:", "bold")
    say(f"  commish advance {name}")


def adopt(
    book: BookName = None,
    yes: Annotated[bool, typer.Option("--yes", help="Confirm where the league stands.")] = False,
    seed: Seed = None,
    games: Games = None,
) -> None:
    """Take over an existing league. No cell of your own tabs is changed."""
    from bot.cli.display import say, show_receipt, show_standing
    from bot.service import actions
    from bot.views.status import NO_TIMETABLE

    service = open_office(book)
    action = partial(actions.adopt, seed=seed, games=games)
    if not yes:
        action = partial(action, replies=_interview(service, action))
    result = service.transact(action)
    say("Adopted. Commish has added tabs of its own, and changed none of yours.")
    show_receipt(result)
    show_standing(result.status)
    say(result.status.next_run_note if result.status.settings.run_at else NO_TIMETABLE)


def _interview(service: "LeagueService", adoption: "partial[ActionResult]") -> dict[str, str]:
    """Settle doubts with whoever is at the keyboard, and have a season under way confirmed."""
    from bot.cli.display import say, text

    answers: dict[str, str] = {}
    for question in service.read().questions if sys.stdin.isatty() else ():
        say(question, "yellow")
        prompt = text(f"Answer ({', '.join(question.options)}), or Enter to leave it for now").plain
        if typed := typer.prompt(prompt, default="", show_default=False):
            answers[question.id] = typed
    status = next(service.preview(partial(adoption, replies=answers))).status
    if status.games_played:
        say(f"The league seems to stand here: {status.standing}", "bold")
        try:
            confirmed = typer.confirm("Is that right?")
        except typer.Abort:
            confirmed = False
        if not confirmed:
            raise CommishError(
                "Nothing was changed. Commish goes by the scores and the prospects' potential "
                "columns: mend those, or confirm with: commish adopt BOOK --yes"
            )
    return answers
