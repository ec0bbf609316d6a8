"""The wording in config/news, and a league's own lines beside it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from math import gcd
from typing import Any, NamedTuple
from zlib import crc32

from bot.text.grammar import one_line
from bot.text.templates import Facts, capital, fill, placeholders, stray_brace
from config.data import shipped, shipped_files
from config.errors import CommishError

LONGEST_LINE = 200

# A story that has one of a family's placeholders has them all.
FAMILIES = (
    frozenset({"team", "the_team", "club"}),
    frozenset({"rival", "rival_club"}),
    frozenset({"player", "surname", "age", "position", "profile"}),
)

HouseLines = Sequence[tuple[str, str]]


class HouseLineError(CommishError):
    """`index` is the line's place in the list that was checked, from 0."""

    def __init__(self, index: int, message: str) -> None:
        super().__init__(message)
        self.index = index


class Copy(NamedTuple):
    """One story's wording. It takes `details` and `log` from the table above it if it has none."""

    headlines: Sequence[str] = ()
    details: Sequence[str] = ()
    log: str = ""

    @property
    def placeholders(self) -> set[str]:
        used = {name for line in (*self.headlines, *self.details) for name in placeholders(line)}
        return used.union({"year"}, *(family for family in FAMILIES if family & used))


@cache
def stories() -> dict[str, Copy]:
    """Every story's wording, by a key such as `signing.contested`."""
    files = (shipped("news", name) for name in shipped_files("news") if name != "phrases.toml")
    tables = (table for file in files for table in file.items())
    return dict(pair for key, table in tables for pair in _flattened(key, table, Copy()))


def _flattened(key: str, table: dict[str, Any], parent: Copy) -> Iterator[tuple[str, Copy]]:
    copy = Copy(
        table.get("headlines", ()),
        table.get("details", parent.details),
        table.get("log", parent.log),
    )
    yield key, copy
    for name in table.keys() - Copy._fields:
        yield from _flattened(f"{key}.{name}", table[name], copy)


def known(key: str, otherwise: str) -> str:
    """A house rule may name a story that has no wording of its own."""
    return key if key in stories() else otherwise


@cache
def phrases() -> dict[str, Any]:
    return shipped("news", "phrases.toml")


def phrase(key: str, **facts: object) -> str:
    """A piece of a sentence, such as `phrase("job.SS")`. Where it has variants, the facts pick."""
    group, name = key.split(".", 1)
    line = phrases()[group][name]
    return fill(line if isinstance(line, str) else line[_hash(facts) % len(line)], facts)


def _hash(*things: object) -> int:
    """Python's own differs from run to run."""
    return crc32(ascii(things).encode()) >> 8


def sentence(key: str, **facts: object) -> str:
    return capital(phrase(key, **facts))


def check_lines(house_lines: HouseLines) -> None:
    """Raise HouseLineError for the first line that cannot be used. A blank row is passed over."""
    for index, (key, line) in enumerate(house_lines):
        if (key.strip() or line.strip()) and (fault := _fault(key.strip().lower(), line.strip())):
            raise HouseLineError(index, fault)


def _fault(key: str, line: str) -> str | None:
    if key not in stories() or not stories()[key].headlines:
        keys = [name for name, copy in stories().items() if copy.headlines]
        near = [name for name in keys if name.startswith(f"{key}.")] or get_close_matches(key, keys)
        advice = f"Try {', '.join(sorted(near)[:5])}" if near else "docs/news.md lists the keys"
        return f"There is no story called '{key}'. {advice}."
    if not 0 < len(line) <= LONGEST_LINE:
        return f"A line for '{key}' needs from 1 to {LONGEST_LINE} characters, not {len(line)}."
    known = stories()[key].placeholders
    unknown = [f"{{{name}}}" for name in sorted(placeholders(line) - known)]
    if bad := stray_brace(line) or next(iter(unknown), None):
        offered = ", ".join(f"{{{name}}}" for name in sorted(known))
        return f"A line for '{key}' cannot use {bad}. It can use {offered}."
    return None


class Wording:
    """Deals out an edition's lines in turn, so that none repeats until all have been used.

    Nothing is remembered between editions, so `issue`, which rises through the year, cuts each
    pile at a new place.
    """

    def __init__(self, year: int, issue: int, house_lines: HouseLines = ()) -> None:
        check_lines(house_lines)
        self._year = year
        self._issue = issue
        self._dealt: Counter[str] = Counter()
        self._house: dict[str, list[str]] = {}
        for key, line in house_lines:
            self._house.setdefault(key.strip().lower(), []).append(one_line(line, LONGEST_LINE))

    def headline(self, key: str, facts: Facts) -> str:
        return self._deal(key, [*stories()[key].headlines, *self._house.get(key, ())], facts)

    def detail(self, key: str, facts: Facts) -> str:
        return self._deal(f"{key} detail", stories()[key].details or [""], facts)

    def _deal(self, pile: str, lines: Sequence[str], facts: Facts) -> str:
        size = len(lines)
        stride = next(step for step in range(size // 3, size + 1) if gcd(step, size) == 1)
        cut = _hash(self._year, pile) + self._issue * stride
        self._dealt[pile] += 1
        return capital(fill(lines[(cut + self._dealt[pile]) % size], facts))
