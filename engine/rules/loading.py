"""Reading the shipped tables, and laying house rules over them."""

import tomllib
from functools import cache, lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from config.data import shipped, shipped_files
from config.errors import CommishError
from engine.rules.schema import Rules
from engine.tables import is_range

Toml = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)

_PLAINER = {
    "dict_type": "it should be rows in braces, such as { 11-36 = 1, 41-66 = 2 }",
    "model_type": "it should be named values in braces, such as { name = 1 }",
    "missing": "it is missing",
}


class HouseRuleError(CommishError):
    """`path` leads to the table or row at fault, where the text could be read that far."""

    def __init__(self, path: tuple[str, ...], reason: str) -> None:
        super().__init__(f"{'.'.join(path)}: {reason}." if path else f"{reason}.")
        self.path = path


@lru_cache(maxsize=64)
def load_rules(house_rules: str = "") -> Rules:
    """`house_rules` is TOML in the shipped format, holding only what differs."""
    rules = checked(Rules, _overlaid(_handbook(), read_toml(house_rules), ()), "rule")
    _check_pool_archetypes(rules)
    return rules


def read_toml(text: str) -> Toml:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise HouseRuleError((), f"This is not TOML: {error}") from None


def checked(model: type[Model], values: object, noun: str, path: tuple[str, ...] = ()) -> Model:
    """Raises the first fault, in plain words. `noun` is what the model's fields are called."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        reason = {**_PLAINER, "extra_forbidden": f"there is no such {noun}"}.get(
            first["type"], reason
        )
        path += tuple(str(part) for part in first["loc"] if "[" not in str(part))
        raise HouseRuleError(path, reason) from None


@cache
def _handbook() -> Toml:
    chapters = (shipped("tables", name) for name in shipped_files("tables"))
    return {name: section for chapter in chapters for name, section in chapter.items()}


def _overlaid(printed: Toml, house: Toml, path: tuple[str, ...]) -> Toml:
    merged = dict(printed)
    for name, ours in house.items():
        if name not in printed:
            raise HouseRuleError((*path, name), f"there is no such rule; try {', '.join(printed)}")
        whole = _replaces(printed[name], ours)
        merged[name] = ours if whole else _overlaid(printed[name], ours, (*path, name))
    return merged


def _replaces(printed: object, ours: object) -> bool:
    """A table is replaced whole, so that a missing row is a gap rather than a silent mixture."""
    if not isinstance(printed, dict) or not isinstance(ours, dict):
        return True
    some_of_its_tables = ours.keys() <= printed.keys() and all(map(_is_table, printed.values()))
    return _is_table(printed) and not some_of_its_tables


def _is_table(value: object) -> bool:
    return isinstance(value, dict) and bool(value) and all(map(is_range, value))


def _check_pool_archetypes(rules: Rules) -> None:
    pool = rules.creation.pool
    if lacking := set(pool.archetype["Any"].results) - pool.grades.keys():
        path = ("creation", "pool", "archetype", "Any")
        raise HouseRuleError(path, f"the pool has no grade tables for {min(lacking)}")
