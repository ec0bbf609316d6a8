"""Field masks, such as `sheets(merges,properties/title)`."""

import re
from functools import cache

from testing.stand_ins.sheets.refusals import NotModelledError, RefusalError


class Mask(dict):
    """From a field's name to the mask of its parts. An empty mask takes everything."""

    __hash__ = object.__hash__


class Row(dict):
    """A RowData. It is never changed, so it remembers how it looks through each mask."""

    def __init__(self, cells=()):
        super().__init__(values=list(cells))
        self.seen = {}


@cache
def parse(text):
    if "*" in text:
        raise NotModelledError("wildcards in a mask")
    groups, node = [Mask()], None
    for token in re.findall(r"\w+|[(),]", text):
        if token == "(":
            groups.append(node)
        elif token == ")":
            groups.pop()
        node = None if token in "()," else (groups[-1] if node is None else node)
        if node is not None:
            node = node.setdefault(token, Mask())
    if len(groups) != 1:
        raise RefusalError(f"Invalid field selection {text}")
    return groups[0]


def select(value, mask):
    if not mask:
        return value
    if isinstance(value, Row):
        if mask not in value.seen:
            cells = _trimmed([select(cell, mask["values"]) for cell in value["values"]])
            value.seen[mask] = {"values": cells} if cells else {}
        return value.seen[mask]
    if isinstance(value, list):
        return [select(each, mask) for each in value]
    chosen = {name: select(part, mask[name]) for name, part in value.items() if name in mask}
    if "rowData" in chosen and not _trimmed(chosen["rowData"]):
        del chosen["rowData"]
    return chosen


def overlay(old, new, mask):
    """A copy of `old` whose masked fields are `new`'s. Those that `new` lacks are cleared."""
    result = dict(old)
    for name, parts in mask.items():
        value = overlay(old.get(name, {}), new.get(name, {}), parts) if parts else new.get(name)
        if value is None or value == {}:
            result.pop(name, None)
        else:
            result[name] = value
    return result


def _trimmed(items):
    while items and not items[-1]:
        items.pop()
    return items
