"""The slash commands. Any that a module here defines at its top level is found and registered.

To offer an action of `bot.service.actions`, call `run_and_show`, as those in `managing` do:

    @app_commands.command(description="Commissioner: give a team a new name")
    @app_commands.autocomplete(team=suggestions.teams)
    async def rename(interaction: Interaction, team: str, name: str) -> None:
        ctx = CommandContext.of(interaction).as_commissioner()
        await ctx.run_and_show(partial(actions.rename, team=team, name=name))

To show a view of `bot.views`, call `send_public`, as those in `lookups` do:

    ctx = CommandContext.of(interaction)
    await ctx.send_public(profiles.team_embed(ctx.league, find_team(ctx.league, team), ctx.rules))

A CommishError becomes a private reply. Run anything slow with `await ctx.defer_and_run(job)`.
For buttons, see `bot.discord.controls`.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from discord.app_commands import Command


def all_commands() -> list[Command[Any, ..., Any]]:
    """Import every module here, and return their commands."""
    modules = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    return [
        each for module in modules for each in vars(module).values() if isinstance(each, Command)
    ]
