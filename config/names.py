"""Names for invented people, from Faker's lists."""

from functools import cache
from importlib import import_module
from itertools import accumulate
from typing import NamedTuple

from config.data import load_shipped_toml

# Faker's locales, weighted roughly as big leaguers' origins are.
_LOCALE_WEIGHTS = {"en_US": 14, "es_MX": 5, "ja_JP": 1}


class WeightedNames(NamedTuple):
    """Names to draw from, the common ones more often."""

    names: tuple[str, ...]
    cumulative_weights: tuple[int, ...]


class NameOrigin(NamedTuple):
    """The first and last names of one locale."""

    first: WeightedNames
    last: WeightedNames


@cache
def name_origins() -> tuple[NameOrigin, ...]:
    """Return each origin, repeated by its weight."""
    repeated: list[NameOrigin] = []
    for locale, weight in _LOCALE_WEIGHTS.items():
        repeated += [_load_origin(locale)] * weight
    return tuple(repeated)


def _load_origin(locale: str) -> NameOrigin:
    # Faker is slow to import, and most commands invent nobody.
    provider = import_module(f"faker.providers.person.{locale}").Provider
    if locale == "ja_JP":
        lists = provider.first_romanized_names_male, provider.last_romanized_names
    else:
        lists = provider.first_names_male, provider.last_names
    corrections = load_shipped_toml("names.toml")[locale]
    return NameOrigin(*(_weighted_names(listed, corrections) for listed in lists))


def _weighted_names(
    listed: dict[str, float] | tuple[str, ...], corrections: dict[str, str]
) -> WeightedNames:
    shares = listed if isinstance(listed, dict) else dict.fromkeys(listed, 1.0)
    names = tuple(name for name in shares if " " not in name)
    # The square root keeps common names common, without a Michael Smith on every team.
    cumulative_weights = accumulate(1 + round(1000 * shares[name] ** 0.5) for name in names)
    spelled = (corrections.get(name) or _fix_capitals(name) for name in names)
    return WeightedNames(tuple(spelled), tuple(cumulative_weights))


def _fix_capitals(name: str) -> str:
    """Restore the second capital, since Faker has Mcclure for McClure."""
    return f"Mc{name[2:].capitalize()}" if name.startswith("Mc") else name
