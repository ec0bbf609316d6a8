"""House rules of the wrong shape or type, or at the edge of sense."""

import json

from config.data import list_shipped_files, load_shipped_toml
from engine.rules import HouseRuleError, load_rules
from engine.simulation import play_year
from engine.tables import is_range, is_table
from testing.leagues import found_seeded_league
from testing.simulated_users import SimulatedUsers

ODD_VALUES = [-1, float("nan"), "", "1e9999", True, [], [1], {}, {"11-66": 1}]
EXTREME_NUMBERS = [0, 1, 6, 16, 20, 60, 80, 1000, 10**18, -(10**18), 0.001]


def candidate_rules():
    """Return lines of TOML, each with one odd value for one section, table or rule."""
    chapters = [load_shipped_toml("tables", file) for file in list_shipped_files("tables")]
    return [
        f"{'.'.join(map(_to_toml, path))} = {_to_toml(odd)}"
        for chapter in chapters
        for name, section in chapter.items()
        for path, value in _rules_in(section, (name,))
        for odd in (*_extreme_values(value), *ODD_VALUES)
    ]


def loadable_rules(texts):
    """Return those that load. The rest must be refused as house rules, and not by a crash."""

    def loads(text):
        try:
            return load_rules(text)
        except HouseRuleError:
            return None

    return list(filter(loads, texts))


def year_reached(text, **settings):
    """Play two years from 2027 under these house rules, and return the league's year."""
    rules = load_rules(text)
    league, dice = found_seeded_league(4, rules=rules, games=10, contender_games=0, **settings)
    SimulatedUsers(league, dice, rules=rules, caps=False).play_year()
    play_year(league, rules, dice)
    return league.year


def _rules_in(value, path):
    """Yield the path and value of each rule.

    Of a table's rows, or of many tables alike, the first stands for the rest.
    """
    yield path, value
    if isinstance(value, dict):
        alike = is_table(value) or (len(path) > 1 and all(map(is_table, value.values())))
        for name in list(value)[: 1 if alike else None]:
            yield from _rules_in(value[name], (*path, name))


def _extreme_values(value):
    if is_table(value):
        first, *_, last = [*value.values()] * 2
        return [dict.fromkeys(value, first), dict.fromkeys(value, last)]
    if isinstance(value, str) and is_range(value):
        return ["never", "11-66"]
    return EXTREME_NUMBERS if type(value) in (int, float) else []


def _to_toml(value):
    if isinstance(value, dict):
        return (
            "{"
            + ", ".join(f"{_to_toml(key)} = {_to_toml(each)}" for key, each in value.items())
            + "}"
        )
    if isinstance(value, list):
        return f"[{', '.join(map(_to_toml, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("NaN", "nan")
