"""Founding or adopting a league, for the commands that do so and for the wizard."""

import sys
from collections.abc import Sequence
from functools import partial

import typer

from bot.cli.books import open_service
from bot.cli.display import show_result, show_status
from bot.cli.terminal import safe_text, say
from bot.service import actions
from bot.service.league_service import LeagueService, create_league, utc_now
from bot.service.results import ActionResult, TransactionResult
from config.environment import Environment
from config.errors import CommishError
from engine.founding import found_league


def show_founded(name: str, result: TransactionResult) -> None:
    """Print what a new league holds, and how to go on."""
    show_result(result)
    teams = result.status.league.teams.values() if result.status.league else ()
    say(f"Made a league of {len(teams)} teams in {name}.")
    for team in teams:
        if team.human_gm:
            say(f"{team.human_gm} runs the {team.name}.")
    show_status(result.status)
    if not result.waiting:
        say("Take its next step with: commish advance BOOK")


def roll_league(
    name: str,
    env: Environment,
    teams: int,
    *,
    games: int | None = None,
    seed: str | None = None,
    draft: bool = False,
    humans: Sequence[str] = (),
    **settings: object,
) -> TransactionResult:
    """Write a league of rolled teams into a new file or an empty Sheet."""
    build = partial(found_league, teams, year=utc_now().year, draft=draft, humans=humans)
    return create_league(name, env, build, seed=seed, games=games, **settings)


def adopt_league(
    book: str | None, *, confirmed: bool = False, seed: str | None = None, games: int | None = None
) -> None:
    """Adopt the league in a book. Unless it is `confirmed`, first ask about what is in doubt."""
    service = open_service(book)
    action = partial(actions.adopt, seed=seed, games=games)
    if not confirmed:
        action = partial(action, replies=_confirm_adoption(service, action))
    result = service.transact(action)
    say("Adopted. Commish has added tabs of its own, and changed none of yours.")
    show_result(result)
    show_status(result.status)
    say(result.status.timetable_note)


def _confirm_adoption(service: LeagueService, adoption: partial[ActionResult]) -> dict[str, str]:
    """Return the user's answers to the reader's questions, and confirm a season under way."""
    answers: dict[str, str] = {}
    for question in service.read().questions if sys.stdin.isatty() else ():
        say(question, "yellow")
        options = ", ".join(question.options)
        prompt = safe_text(f"Answer ({options}), or Enter to leave it for now").plain
        if typed := typer.prompt(prompt, default="", show_default=False):
            answers[question.id] = typed
    status = next(service.preview(partial(adoption, replies=answers))).status
    if status.games_played:
        say(f"The league seems to stand here: {status.summary}", "bold")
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
