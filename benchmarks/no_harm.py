"""Play a whole year on lived-in.xlsx as a file. It fails if anything but typed values has changed.

python -m benchmarks.no_harm
"""

import json
import os
import shutil
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typer
from typer.testing import CliRunner

from bot.cli.app import app
from testing.checks.no_harm import play_in_a_file
from testing.paths import WORKBOOKS


def _commish(*words: object) -> Any:
    unset = {name: None for name in os.environ if name.startswith("COMMISH_")}
    result = CliRunner(env=unset).invoke(app, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) if "--json" in words else result.output


def main(games: int = 40) -> None:
    with TemporaryDirectory() as folder, chdir(folder):  # away from any .env, so nothing is posted
        path = Path(shutil.copy(WORKBOOKS / "lived-in.xlsx", folder))
        play_in_a_file(_commish, path, "development", games)
    typer.echo("Every formula, format, merge, note and unrelated tab is as it was.")


if __name__ == "__main__":
    typer.run(main)
