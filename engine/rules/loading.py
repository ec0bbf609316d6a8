"""Reading the shipped tables, and laying house rules over them."""

import tomllib
from functools import cache, lru_cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from config.data import list_shipped_files, load_shipped_toml
from config.errors import CommishError
from engine.rules.schema import Rules
from engine.tables import is_table

Toml = dict[str, Any]
Model = TypeVar("Model")

_ADAPTERS: dict[type, TypeAdapter[Any]] = {}  # each is slow to build
_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")  # of a model, and of a dataclass
_NAMED_VALUES = "it should be named values in braces, such as { name = 1 }"
_PLAIN_REASONS = {
    "dict_type": "it should be rows in braces, such as { 11-36 = 1, 41-66 = 2 }",
    "model_type": _NAMED_VALUES,
    "dataclass_type": _NAMED_VALUES,
    "missing": "it is missing",
}


class HouseRuleError(CommishError):
    """A house rule cannot be used.

    `path` leads to the table or row at fault, where the text could be read that far.
    """

    def __init__(self, path: tuple[str, ...], reason: str) -> None:
        super().__init__(f"{'.'.join(path)}: {reason}." if path else f"{reason}.")
        self.path = path


@lru_cache(maxsize=64)
def load_rules(house_rules: str = "") -> Rules:
    """Return the shipped rules with `house_rules` laid over them.

    `house_rules` is TOML in the shipped format, holding only what differs.
    """
    rules = validate_model(Rules, _overlay(_shipped_tables(), read_toml(house_rules), ()), "rule")
    _check_pool_archetypes(rules)
    return rules


def read_toml(text: str) -> Toml:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise HouseRuleError((), f"This is not TOML: {error}") from None


def validate_model(
    model: type[Model], values: object, noun: str, path: tuple[str, ...] = ()
) -> Model:
    """Validate `values` against a model, or raise `HouseRuleError` for the first fault.

    `noun` is what the message calls the model's fields, and `path` leads to `values`.
    """
    try:
        return _adapter(model).validate_python(values)
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        unknown = dict.fromkeys(_UNKNOWN_KEY, f"there is no such {noun}")
        reason = (_PLAIN_REASONS | unknown).get(first["type"], reason)
        path += tuple(str(part) for part in first["loc"] if "[" not in str(part))
        raise HouseRuleError(path, reason) from None


def _adapter(model: type[Model]) -> TypeAdapter[Model]:
    if model not in _ADAPTERS:
        _ADAPTERS[model] = TypeAdapter(model)
    return _ADAPTERS[model]


@cache
def _shipped_tables() -> Toml:
    chapters = (load_shipped_toml("tables", name) for name in list_shipped_files("tables"))
    return {name: section for chapter in chapters for name, section in chapter.items()}


def _overlay(original: Toml, house: Toml, path: tuple[str, ...]) -> Toml:
    merged = dict(original)
    for name, override in house.items():
        if name not in original:
            raise HouseRuleError((*path, name), f"there is no such rule; try {', '.join(original)}")
        whole = _is_replaced_whole(original[name], override)
        merged[name] = override if whole else _overlay(original[name], override, (*path, name))
    return merged


def _is_replaced_whole(original: object, override: object) -> bool:
    """Return whether an override replaces the original rather than merging with it.

    A table is replaced whole, so that a missing row is a gap rather than a silent mixture.
    """
    if not isinstance(original, dict) or not isinstance(override, dict):
        return True
    some_of_its_tables = override.keys() <= original.keys() and all(
        map(is_table, original.values())
    )
    return is_table(original) and not some_of_its_tables


def _check_pool_archetypes(rules: Rules) -> None:
    pool = rules.creation.pool
    if lacking := set(pool.archetype["Any"].results) - pool.grades.keys():
        path = ("creation", "pool", "archetype", "Any")
        raise HouseRuleError(path, f"the pool has no grade tables for {min(lacking)}")
