"""The reference's tables, from what Typer, discord.py and pydantic know of the product."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
from discord import app_commands
from pydantic.fields import FieldInfo
from typer.core import TyperArgument, TyperGroup, TyperOption
from typer.main import get_command

from bot.cli.app import app
from bot.cli.parameters import BOOK_HELP
from bot.discord.commands import all_commands
from bot.discord.folded_group import AnyCommand
from bot.discord.setup import setup
from config.environment import Environment, variable_name
from config.settings import Settings
from sheets.bot_tabs.settings import setting_choices, setting_text
from testing.paths import ROOT
from tools.manual.markdown import code, filled, one_of, table

_FOLDER = ROOT / "docs" / "reference"
_AUDIENCES = ("Everyone", "GMs", "The commissioner", "Those who manage the server")


def pages() -> dict[Path, str]:
    """Return each page that has generated tables, as it should be."""
    parts = {
        "commands.md": {"commands": "\n\n".join(map(_command_section, terminal_commands()))},
        "slash-commands.md": {"commands": _slash_sections()},
        "settings.md": {"settings": _settings_table(), "variables": _variables_table()},
    }
    return {_FOLDER / name: filled(_FOLDER / name, **each) for name, each in parts.items()}


def terminal_commands(parent: typer.Context | None = None) -> Iterator[typer.Context]:
    """Yield a context for each command, in the order of --help. Making one loads the command."""
    parent = parent or typer.Context(get_command(app), info_name="commish")
    for name, command in parent.command.commands.items():
        context = command.make_context(name, [], parent=parent, resilient_parsing=True)
        yield from terminal_commands(context) if isinstance(command, TyperGroup) else [context]


def slash_commands() -> list[AnyCommand]:
    """Return every slash command, with each group's in place of the group."""
    roots = [*all_commands(), setup]
    commands = (command for root in roots for command in getattr(root, "commands", [root]))
    # A group lists its commands in the order in which their modules happened to be imported.
    return sorted(commands, key=lambda command: command.qualified_name)


def _command_section(context: typer.Context) -> str:
    parameters = context.command.params
    *arguments, _ = context.command.collect_usage_pieces(context)
    options = [_option_row(each, context) for each in parameters if isinstance(each, TyperOption)]
    paragraphs = [
        f"### {context.command_path.removeprefix('commish ')}",
        code(" ".join([context.command_path, *arguments])),
        context.command.help,
        " ".join(map(_argument_note, parameters)).strip(),
        table(("Option", "What it does"), options) if options else "",
    ]
    return "\n\n".join(filter(None, paragraphs))


def _argument_note(parameter: TyperArgument | TyperOption) -> str:
    """Say what an argument is, unless it is BOOK or goes with it, which the page explains once."""
    if isinstance(parameter, TyperOption) or not parameter.help or BOOK_HELP in parameter.help:
        return ""
    return f"{code((parameter.metavar or parameter.name).strip('[].').upper())}: {parameter.help}"


def _option_row(option: TyperOption, context: typer.Context) -> tuple[str, str]:
    """Return an option's name and meaning, with sentences in place of Typer's notation."""
    written, _ = option.get_help_record(context)
    name = re.sub("<.*>", option.opts[0].removeprefix("--").upper(), written)
    sentences = [option.help]
    if choices := re.search(r"<(.*\|.*)>", written):
        sentences.append(f"It takes {one_of(choices[1].split('|'))}.")
    if option.max is not None:
        sentences.append(f"It takes {option.min} to {option.max}.")
    if option.required:
        sentences.append("It must be given.")
    elif option.default:
        default = option.opts[0] if option.is_flag else option.default
        sentences.append(f"The default is {code(default)}.")
    return code(name), " ".join(sentences)


def _slash_sections() -> str:
    rows: dict[str, list[tuple[str, ...]]] = {audience: [] for audience in _AUDIENCES}
    for command in slash_commands():
        options = "<br>".join(map(_slash_option, command.parameters))
        row = code(f"/{command.qualified_name}"), command.description, options
        rows[_audience(command.root_parent or command)].append(row)
    return "\n\n".join(
        f"## {audience}\n\n{table(('Command', 'What it does', 'Options'), each)}"
        for audience, each in rows.items()
    )


def _audience(root: AnyCommand | app_commands.Group) -> str:
    everyone, gms, commissioner, managers = _AUDIENCES
    others = managers if root.default_permissions else everyone
    return {"gm": gms, "commissioner": commissioner}.get(root.extras.get("for"), others)


def _slash_option(option: app_commands.Parameter) -> str:
    needed = " (needed)" if option.required else ""
    choices = f" It takes {one_of(each.name for each in option.choices)}." if option.choices else ""
    return f"{code(option.display_name)}{needed}: {option.description}.{choices}"


def _settings_table() -> str:
    rows = [
        (code(name), field.description, _accepted(name, field), code(setting_text(field.default)))
        for name, field in Settings.model_fields.items()
    ]
    return table(("Setting", "Meaning", "Takes", "Default"), rows)


def _accepted(name: str, field: FieldInfo) -> str:
    """Say what a setting takes, by its choices, its examples or its bounds."""
    if choices := setting_choices(name):
        return one_of(choices)
    if field.examples:
        return f"Such as {one_of(field.examples)}"
    bounds: dict[str, Any] = {
        key: getattr(each, key)
        for each in field.metadata
        for key in ("ge", "le")
        if hasattr(each, key)
    }
    return "{ge} to {le}".format_map(bounds) if bounds else ""


def _variables_table() -> str:
    rows = [
        (code(variable_name(name)), field.description)
        for name, field in Environment.model_fields.items()
        if field.description
    ]
    return table(("Variable", "Holds"), rows)
