"""Founding a league, for the commands that do so and for the wizard."""

from collections.abc import Sequence
from functools import partial

from bot.cli.display import show_result, show_status
from bot.cli.progress import working
from bot.cli.terminal import say
from bot.service.league_service import create_league, utc_now
from bot.service.results import TransactionResult
from config.environment import Environment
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
    with working("Making the league."):
        return create_league(name, env, build, seed=seed, games=games, **settings)
