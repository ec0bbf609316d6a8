"""Commands that are imported only when they are run, or their own help is asked for.

The libraries behind all the commands take seconds to import, and `commish --help` needs none.
"""

import ast
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup
from typer.main import get_command

from config.lazy import lazy_module

if TYPE_CHECKING:
    from bot.cli import errors
else:
    errors = lazy_module("bot.cli.errors")  # Rich

_PACKAGE = "bot.cli.commands"


class Subcommands(NamedTuple):
    """A command that only groups others, as `commish history` does."""

    help: str
    table: "CommandTable"


CommandTable = Mapping[str, str | Subcommands]


class _PlainUsageCommand(TyperCommand):
    """A command whose usage shows each argument as written. Typer would add more brackets."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = (each for each in self.params if isinstance(each, TyperArgument))
        return [*(each.metavar or str(each.name).upper() for each in arguments), "[OPTIONS]"]


class LazyCommand(TyperCommand):
    """Stands in for the command whose function is at `path`, given as `module.function`."""

    def __init__(self, name: str, path: str) -> None:
        super().__init__(name)
        self._module, self._function = path.split(".")

    def get_short_help_str(self, limit: int = 45) -> str:
        """Return the summary for a list of commands, without importing this one."""
        self.help = _read_docstrings(self._module)[self._function]
        return super().get_short_help_str(limit)

    def make_context(self, *args: Any, **kwargs: Any) -> Any:
        """Import the real command, and let it parse the arguments. The group then invokes it."""
        function = getattr(import_module(f"{_PACKAGE}.{self._module}"), self._function)
        command = typer.Typer(add_completion=False, rich_markup_mode=None)
        command.command(self.name, cls=_PlainUsageCommand)(errors.with_error_handler(function))
        return get_command(command).make_context(*args, **kwargs)


def lazy_group(table: CommandTable) -> type[TyperGroup]:
    """Return a class for `typer.Typer(cls=...)`, whose group holds the table's commands."""

    class LazyGroup(TyperGroup):
        """A group whose commands come from the table, and are not imported yet."""

        def __init__(self, **options: Any) -> None:
            super().__init__(**options)
            for name, entry in table.items():
                self.add_command(_make_command(name, entry))

    return LazyGroup


def _make_command(name: str, entry: str | Subcommands) -> LazyCommand | TyperGroup:
    if isinstance(entry, str):
        return LazyCommand(name, entry)
    group = lazy_group(entry.table)
    return group(name=name, help=entry.help, no_args_is_help=True, rich_markup_mode=None)


@cache
def _read_docstrings(module: str) -> dict[str, str | None]:
    """Return the docstring of each of a module's functions, by parsing its source."""
    source = (Path(__file__).parent / "commands" / f"{module}.py").read_text(encoding="utf-8")
    functions = (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef))
    return {function.name: ast.get_docstring(function) for function in functions}
