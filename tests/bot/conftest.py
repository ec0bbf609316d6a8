"""The fixture that runs a command."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli.app import app


@pytest.fixture
def commish():
    """A function that runs a command as its user would, and returns its output or its JSON.

    The command must end with `code`, and never with a traceback.
    """

    def run(*words, code=0, typed=None):
        words = list(map(str, words))
        result = CliRunner().invoke(app, words, input=typed, catch_exceptions=False)
        assert result.exit_code == code, result.output
        is_json = "--json" in words or (words[0] == "export" and code == 0)
        return json.loads(result.stdout) if is_json else result.output

    return run
