"""What an install or an image is made from."""

import re
import subprocess
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement

from config.environment import Environment
from config.kept_secrets import secrets_path

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("platform", "machine", "takes_49"),
    [("darwin", "x86_64", False), ("darwin", "arm64", True), ("linux", "x86_64", True)],
)
def test_an_intel_mac_gets_a_cryptography_that_has_a_wheel_for_it(platform, machine, takes_49):
    lines = re.findall(r"^cryptography.*", (ROOT / "constraints.txt").read_text(), re.MULTILINE)
    system = {"sys_platform": platform, "platform_machine": machine}
    [pin] = [r for r in map(Requirement, lines) if not r.marker or r.marker.evaluate(system)]
    [version] = pin.specifier
    assert (int(version.version.partition(".")[0]) >= 49) == takes_49


def test_an_image_gets_only_the_program_whichever_builder_makes_it():
    lines = re.findall(
        r"^(?:COPY|ADD) (.*) ", (ROOT / "deploy/Dockerfile").read_text(), re.MULTILINE
    )
    packages, files = "bot config engine sheets", "README.md constraints.txt pyproject.toml"
    assert set(" ".join(lines).split()) == set(f"{packages} {files}".split())
    ignored = (ROOT / ".dockerignore").read_text().splitlines()
    assert {"*", "**/.env*"} <= set(ignored)


def test_an_image_keeps_its_secrets_in_the_mounted_folder(monkeypatch):
    text = (ROOT / "deploy/Dockerfile").read_text()
    for name, value in re.findall(r"\b(HOME|COMMISH_\w+)=(\S+)", text):
        monkeypatch.setenv(name, value)
    [mounted] = re.findall(r'--volume "\$PWD:(\S+)"', text)
    assert secrets_path(Environment()).is_relative_to(mounted)


def test_compose_keeps_the_folder_in_which_the_image_works():
    [service] = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"].values()
    image = ROOT / "deploy" / service["build"]["context"] / service["build"]["dockerfile"]
    assert f"WORKDIR {service['volumes'][0]['target']}\n" in image.read_text()


@pytest.mark.parametrize(("line", "code"), [("COMMISH_SECRET='a'", 0), ("COMMISH_SECRET=''", 1)])
@pytest.mark.posix
def test_github_runs_no_league_whose_secret_it_would_have_to_make(tmp_path, line, code):
    step = (ROOT / "bot/cli/wizard/workflow.yml").read_text().partition("name: Read the secret")[2]
    script = step.partition("run: |")[2].partition("\n\n")[0]
    env = {"COMMISH_ENV": f"COMMISH_BOOK=abc\n{line}", "PATH": "/usr/bin:/bin"}
    done = subprocess.run(["/bin/sh", "-ec", script], cwd=tmp_path, env=env, check=False)
    assert done.returncode == code
