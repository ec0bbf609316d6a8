"""Long commands show progress on a terminal, and never on standard output."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from testing.services import founded_service

COMMANDS = {
    "advance book.xlsx --until spring --json": "Step 2. ",
    "sim --teams 2 --games 4 --json": "Playing",
}


@pytest.mark.parametrize("is_terminal", [True, False])
@pytest.mark.parametrize("command", COMMANDS)
def test_progress_goes_only_to_a_terminals_standard_error(monkeypatch, command, is_terminal):
    monkeypatch.setattr("bot.cli.commands.running.open_service", lambda _: founded_service(2))
    monkeypatch.setattr("rich.console.Console.is_terminal", is_terminal)
    result = CliRunner().invoke(app, command.split(), env={"TERM": "xterm"})
    assert json.loads(result.stdout)
    assert COMMANDS[command] in result.stderr if is_terminal else not result.stderr
