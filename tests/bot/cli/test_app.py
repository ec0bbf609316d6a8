"""The table of commands, and what each command loads."""

import subprocess
import sys
from importlib import import_module
from inspect import getdoc

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from bot.cli.app import COMMANDS, app
from bot.cli.lazy import Subcommands

SLOW_LIBRARIES = {"apscheduler", "discord", "gspread", "matplotlib", "numpy", "openpyxl", "pandas"}
# Every other module of commands must load none of them.
NEEDED_BY_MODULE = {
    "doctor": {"gspread"},
    "expand": {"numpy", "pandas"},
    "hmb_template": {"numpy", "openpyxl", "pandas"},
    "imports": {"numpy", "pandas"},
    "init": {"gspread"},
    "odds": {"numpy"},
    "serve": {"apscheduler"},
}


def all_commands(table=COMMANDS, words=()):
    """Yield each command's words, its module and its function's name."""
    for name, entry in table.items():
        if isinstance(entry, Subcommands):
            yield from all_commands(entry.table, (*words, name))
        else:
            yield (*words, name), *entry.split(".")


def modules_loaded_by(script):
    script += "\nimport sys; print(*sys.modules, file=sys.stderr)"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    return set(done.stderr.split())


def libraries_loaded_by(modules):
    script = "\n".join(f"import bot.cli.commands.{module}" for module in modules)
    return modules_loaded_by(script) & SLOW_LIBRARIES


def test_every_command_has_its_docstring_as_its_help_and_its_summary():
    for words, module, name in all_commands():
        docstring = getdoc(getattr(import_module(f"bot.cli.commands.{module}"), name))
        shown = CliRunner().invoke(app, [*words, "--help"]).stdout
        assert "".join(docstring.split()) in "".join(shown.split())  # however it is wrapped
        command = get_command(app)
        for word in words:
            command = command.commands[word]
        assert command.get_short_help_str(limit=200)
        assert docstring.startswith(command.get_short_help_str(limit=200))


@pytest.mark.parametrize("words", [["--help"], ["history", "--help"], ["--version"]])
def test_a_list_of_commands_imports_no_command_and_no_heavy_library(words):
    loaded = modules_loaded_by(f"from bot.cli.app import app; app({words}, standalone_mode=False)")
    assert "typer" in loaded
    assert not loaded & {*SLOW_LIBRARIES, "bot.cli.commands", "engine", "faker", "rich"}
    assert words != ["--help"] or "pydantic" not in loaded  # Typer uses it to parse any other


@pytest.mark.parametrize("needed", sorted({*map(frozenset, NEEDED_BY_MODULE.values())}, key=sorted))
def test_a_module_loads_only_the_slow_libraries_that_its_commands_need(needed):
    modules = [module for module, own in NEEDED_BY_MODULE.items() if own == needed]
    assert libraries_loaded_by(modules) <= needed, modules


def test_the_other_modules_load_no_slow_library():
    others = {module for _, module, _ in all_commands()} - NEEDED_BY_MODULE.keys()
    assert not libraries_loaded_by(others)


def test_a_look_up_of_the_past_loads_neither_the_actions_nor_the_news():
    loaded = modules_loaded_by("import bot.cli.commands.history")
    assert not loaded & {"bot.service.actions", "bot.news"}


def test_a_mistyped_command_gets_a_suggestion(commish):
    assert "Did you mean 'advance'?" in commish("advnace", code=2)
