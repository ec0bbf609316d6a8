"""Names for invented people, from Faker's lists."""

from functools import cache
from importlib import import_module
from itertools import accumulate
from typing import NamedTuple

# Faker's locales, weighted roughly as big leaguers' origins are.
_ORIGINS = {"en_US": 14, "es_MX": 5, "ja_JP": 1}


class Names(NamedTuple):
    names: tuple[str, ...]
    limits: tuple[int, ...]  # running totals of their weights


class Origin(NamedTuple):
    first: Names
    last: Names


@cache
def origins() -> tuple[Origin, ...]:
    """Each origin, repeated by its weight. Faker is slow to import, so it waits until needed."""
    return tuple(each for locale, count in _ORIGINS.items() for each in [_origin(locale)] * count)


def _origin(locale: str) -> Origin:
    lists = import_module(f"faker.providers.person.{locale}").Provider
    if locale == "ja_JP":
        return Origin(_names(lists.first_romanized_names_male), _names(lists.last_romanized_names))
    return Origin(_names(lists.first_names_male), _names(lists.last_names))


def _names(listed: dict[str, float] | tuple[str, ...]) -> Names:
    shares = listed if isinstance(listed, dict) else dict.fromkeys(listed, 1.0)
    names = tuple(name for name in shares if " " not in name)
    # The square root keeps common names common, without a Michael Smith on every team.
    limits = accumulate(1 + round(1000 * shares[name] ** 0.5) for name in names)
    return Names(tuple(map(_spelled, names)), tuple(limits))


def _spelled(name: str) -> str:
    """Faker has Mcclure for McClure."""
    return f"Mc{name[2:].capitalize()}" if name.startswith("Mc") else name
