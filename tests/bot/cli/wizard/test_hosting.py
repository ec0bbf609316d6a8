"""The end of `commish init`, which has GitHub run the league."""

import io
import json
import stat
import subprocess
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from dotenv import dotenv_values

from bot.cli.wizard import hosting
from bot.cli.wizard.repository import WORKFLOW, repository_files
from config.errors import CommishError
from testing.stand_ins.gh import GhStandIn

ROOT = Path(__file__).parents[4]
SECRET = "it's a \\ secret"
FOLDER = Path("commish-github")


@pytest.fixture(scope="module")
def files():
    return repository_files()


@pytest.fixture
def offer(google, files, monkeypatch):
    """A function that makes the offer for one Sheet, and takes every default."""
    Path("key.json").write_text(json.dumps(google.tokens.key, indent=2))
    monkeypatch.setenv("COMMISH_GOOGLE_KEY", "key.json")
    monkeypatch.setenv("COMMISH_SECRET", SECRET)
    monkeypatch.setenv("COMMISH_HOST_SECRET", "of other leagues")
    monkeypatch.setattr(hosting, "repository_files", lambda: files)
    monkeypatch.setattr("typer.confirm", lambda *_, default: default)
    sheet = google.blank()
    return lambda sheet=sheet: hosting.offer_github(sheet.id)


def contents(folder):
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def check_secret(text, google):
    variables = dotenv_values(stream=io.StringIO(text))
    assert variables["COMMISH_SECRET"] == SECRET
    assert json.loads(variables["COMMISH_GOOGLE_KEY"]) == google.tokens.key
    assert not {"COMMISH_HOST_SECRET", "COMMISH_SECRETS_FILE"} & set(variables)


@pytest.mark.parametrize("scopes", ["", "repo"])
@pytest.mark.posix
def test_gh_signs_in_makes_the_repository_and_starts_a_run(offer, google, files, capsys, scopes):
    gh = GhStandIn(Path("gh").absolute()).install(scopes)
    offer()
    [repository] = gh.repositories
    assert contents(repository / "files") == files
    assert (repository / "runs").exists()
    check_secret((repository / "secrets/COMMISH_ENV").read_text(), google)
    assert "a \\" not in gh.calls + "".join(capsys.readouterr())


@pytest.mark.posix
def test_a_second_run_upgrades_and_a_second_league_gets_its_own(offer, google, files):
    gh = GhStandIn(Path("gh").absolute()).install()
    offer()
    [repository] = gh.repositories
    (repository / "files/constraints.txt").write_text("older")
    offer()
    assert contents(repository / "files") == files
    offer(google.blank())
    assert len(gh.repositories) == 2

    (repository / "public").touch()
    (repository / "secrets/COMMISH_ENV").unlink()
    with pytest.raises(CommishError, match="is public"):
        offer()
    assert not (repository / "secrets/COMMISH_ENV").exists()


@pytest.mark.parametrize("has_broken_gh", [False, True])
@pytest.mark.posix
def test_otherwise_it_writes_a_folder_and_keeps_the_secret_outside_it(
    offer, google, files, capsys, has_broken_gh
):
    if has_broken_gh:
        gh = GhStandIn(Path("gh").absolute()).install()
        (gh.bin / "gh").write_text("#!/bin/sh\necho no connection >&2; exit 1")
    offer()
    check_secret(Path("COMMISH_ENV.txt").read_text(), google)
    assert stat.S_IMODE(Path("COMMISH_ENV.txt").stat().st_mode) == 0o600
    assert contents(FOLDER) == files
    output = "".join(capsys.readouterr())
    assert "a \\" not in output
    assert ("no connection" in output) == has_broken_gh


@pytest.fixture(scope="module")
def tracked():
    """The files of the packages that are built into a wheel."""
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    command = ["git", "ls-files", *build["targets"]["wheel"]["packages"]]
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    return subprocess.check_output(command, cwd=ROOT, text=True).splitlines()


def test_the_workflow_installs_a_wheel_of_the_whole_program(tracked, files):
    [wheel] = (name for name in files if name.endswith(".whl"))
    assert set(tracked) <= set(ZipFile(io.BytesIO(files[wheel])).namelist())
    steps = yaml.safe_load(files[WORKFLOW])["jobs"]["tick"]["steps"]
    assert any(f"./{wheel}" in step.get("run", "") for step in steps)
    assert b"\ndiscord-py==" in files["constraints.txt"]
    assert b"pytest" not in files["constraints.txt"]
