"""A long tab as bare values, which take far less memory than a grid does."""

import json
from typing import Any

from sheets.google.errors import Json
from sheets.grid import Value
from sheets.serials import from_number

VALUES_MASK = "sheets/data/rowData/values/effectiveValue"


def read_values(reply: bytes) -> list[list[Value]]:
    """The rows of the one tab that was asked for."""
    [[rows]] = json.loads(reply, object_hook=_unwrapped)
    return [row or [] for row in rows or ()]


def _unwrapped(node: Json) -> Any:
    """The mask leaves an object one part at most, so none need be kept while the rest is parsed."""
    if "numberValue" in node:
        return from_number(node["numberValue"], None)
    return next(iter(node.values()), None)
