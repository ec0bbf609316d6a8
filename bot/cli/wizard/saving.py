"""Keep an answer, so that the next question and every later command see it."""

import os

from bot.cli.terminal import say
from config.environment import ENV_FILE, save_variable, variable_name


def save_answer(field: str, value: str) -> None:
    """Write a variable to `.env`, and warn if the terminal's own value would hide it."""
    save_variable(field, value)
    name = variable_name(field)
    if os.environ.get(name, value) not in ("", value):
        del os.environ[name]
        say(
            f"{name} is also set in this terminal, and that wins over {ENV_FILE}. Remove it there.",
            "yellow",
        )
