"""Slash commands. To add some, put a module here that defines them at its top level:

    @app_commands.command(description="A team's payroll")
    @app_commands.autocomplete(team=suggestions.teams)
    async def payroll(interaction: Interaction, team: str) -> None:
        visit = Visit.of(interaction)
        found = find_team(visit.league, team)
        await visit.show(Card(title=found.name, text=money(found.payroll)))

A CommishError becomes a private reply. Run anything slow with `await visit.slowly(job)`, and
change a league with `await visit.transact(action)`. For buttons, see `bot.discord.controls`.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from discord.app_commands import Command


def all_commands() -> list[Command[Any, ..., Any]]:
    modules = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    return [
        each for module in modules for each in vars(module).values() if isinstance(each, Command)
    ]
