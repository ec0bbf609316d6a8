"""Field masks, such as `sheets(merges,properties/title)`."""

import re
from functools import cache

from msgspec import Raw, json

from testing.stand_ins.sheets.errors import SheetsApiError, SheetsNotModeledError


class FieldMask(dict):
    """A mapping from each field's name to the mask of its parts. An empty mask takes everything."""

    __hash__ = object.__hash__


class RowData(dict):
    """A row of cells. It is never changed, so it caches the JSON that each mask selects."""

    def __init__(self, cells=()):
        super().__init__(values=list(cells))
        self.selections = {}


@cache
def parse(text):
    if "*" in text:
        raise SheetsNotModeledError("wildcards in a mask")
    groups, node = [FieldMask()], None
    for token in re.findall(r"\w+|[(),]", text):
        if token == "(":
            groups.append(node)
        elif token == ")":
            groups.pop()
        if token in "(),":
            node = None
        else:
            parent = groups[-1] if node is None else node
            node = parent.setdefault(token, FieldMask())
    if len(groups) != 1:
        raise SheetsApiError(f"Invalid field selection {text}")
    return groups[0]


def select(value, mask):
    """Return the parts of `value` that the mask names. Rows come already encoded."""
    if not mask:
        return value
    if isinstance(value, RowData):
        if mask not in value.selections:
            cells = value["values"]
            if "hyperlink" in mask["values"]:
                cells = map(_with_hyperlink, cells)
            cells = _trim_trailing_blanks([select(cell, mask["values"]) for cell in cells])
            value.selections[mask] = Raw(json.encode({"values": cells})) if cells else {}
        return value.selections[mask]
    if isinstance(value, list):
        return [select(each, mask) for each in value]
    chosen = {name: select(part, mask[name]) for name, part in value.items() if name in mask}
    if "rowData" in chosen and not _trim_trailing_blanks(chosen["rowData"]):
        del chosen["rowData"]
    return chosen


def _with_hyperlink(cell):
    """Add the read-only field that says where a cell leads, unless it has several links."""
    runs = (run.get("format", {}) for run in cell.get("textFormatRuns", ()))
    formats = cell.get("userEnteredFormat", {}).get("textFormat", {}), *runs
    links = {each["link"]["uri"] for each in formats if "link" in each}
    formula = cell.get("userEnteredValue", {}).get("formulaValue", "")
    links.update(re.findall(r'(?i)^=HYPERLINK\("([^"]*)"', formula))
    return cell | {"hyperlink": links.pop()} if len(links) == 1 else cell


def overlay(old, new, mask):
    """Return a copy of `old` with `new`'s masked fields. Those that `new` lacks are cleared."""
    result = dict(old)
    for name, parts in mask.items():
        value = overlay(old.get(name, {}), new.get(name, {}), parts) if parts else new.get(name)
        if value is None or value == {}:
            result.pop(name, None)
        else:
            result[name] = value
    return result


def _trim_trailing_blanks(items):
    while items and not items[-1]:
        items.pop()
    return items
