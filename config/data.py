"""The data that ships with the program: tables, charts and wording."""

import tomllib
from importlib.resources import files
from typing import Any


def read_shipped_text(*path: str) -> str:
    """Return the text of a file under `config/`."""
    return files("config").joinpath(*path).read_text(encoding="utf-8")


def load_shipped_toml(*path: str) -> dict[str, Any]:
    """Parse a TOML file under `config/`, such as `load_shipped_toml("tables", "money.toml")`."""
    return tomllib.loads(read_shipped_text(*path))


def list_shipped_files(folder: str) -> list[str]:
    """Return the names of the TOML files in a folder under `config/`, sorted."""
    names = (file.name for file in files("config").joinpath(folder).iterdir())
    return sorted(name for name in names if name.endswith(".toml"))
