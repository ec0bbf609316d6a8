"""The data that ships with the program: tables, charts and wording."""

import tomllib
from importlib.resources import files
from typing import Any


def shipped_text(*path: str) -> str:
    return files("config").joinpath(*path).read_text(encoding="utf-8")


def shipped(*path: str) -> dict[str, Any]:
    """A TOML file under `config/`, such as `shipped("tables", "money.toml")`."""
    return tomllib.loads(shipped_text(*path))


def shipped_files(folder: str) -> list[str]:
    names = (file.name for file in files("config").joinpath(folder).iterdir())
    return sorted(name for name in names if name.endswith(".toml"))
