"""The one error handler of the command line."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import typer

from bot.cli.suggestions import one_command
from bot.cli.terminal import print_json, say_error
from config.errors import CommishError

_P = ParamSpec("_P")


def with_error_handler(command: Callable[_P, None]) -> Callable[_P, None]:
    """Wrap a command, so that a CommishError gives its message and exit 1, never a traceback."""

    @wraps(command)
    @one_command()
    def handled(*args: _P.args, **kwargs: _P.kwargs) -> None:
        try:
            command(*args, **kwargs)
        except CommishError as error:
            say_error(str(error))
            if kwargs.get("as_json"):
                print_json({"error": str(error)})
            raise typer.Exit(1) from None

    return handled
