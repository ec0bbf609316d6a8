"""Check requests against Google's discovery document, which is not shipped."""

import json
from functools import cache

from testing.paths import API_REFERENCE
from testing.stand_ins.sheets.errors import SheetsApiError

DOCUMENT = API_REFERENCE / "sheets.v4.discovery.json"
_TYPES = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "boolean": (bool,),
    "integer": (int,),
    "number": (int, float),
}


@cache
def _schemas():
    return json.loads(DOCUMENT.read_bytes())["schemas"]


def check_body(body, name):
    """Raise `SheetsApiError` unless `body` fits the schema called `name`."""
    _check(body, _schemas()[name], name)


@cache
def check_mask(mask, name):
    """Raise `SheetsApiError` unless the schema called `name` has every field of `mask`."""
    _check_mask(mask, _schemas()[name], name)


def _check(value, schema, place):
    schema = _resolve_ref(schema)
    if type(value) not in _TYPES[schema["type"]] or value not in schema.get("enum", [value]):
        raise _violation_error(f"Invalid value at '{place}', {value!r:.80}")
    if schema.get("format") == "int32" and abs(value) >= 2**31:
        raise _violation_error(f"Invalid value at '{place}' (TYPE_INT32), {value}")
    if isinstance(value, list):
        for each in value:
            _check(each, schema["items"], place)
    elif isinstance(value, dict):
        for name, part in value.items():
            _check(part, _field(schema, name, place), name)


def _check_mask(mask, schema, place):
    schema = _resolve_ref(schema)
    schema = _resolve_ref(schema.get("items", schema))
    for name, parts in mask.items():
        _check_mask(parts, _field(schema, name, place), name)


def _resolve_ref(schema):
    return _schemas()[schema["$ref"]] if "$ref" in schema else schema


def _field(schema, name, place):
    if name not in schema.get("properties", ()):
        raise _violation_error(f"Unknown name \"{name}\" at '{place}': Cannot find field.")
    return schema["properties"][name]


def _violation_error(text):
    kind = "type.googleapis.com/google.rpc.BadRequest"
    return SheetsApiError(
        text, details=[{"@type": kind, "fieldViolations": [{"description": text}]}]
    )
