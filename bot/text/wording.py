"""Load the wording in config/news, and check a league's own lines."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import chain
from typing import Any, NamedTuple
from zlib import crc32

from bot.text.grammar import format_date
from bot.text.templates import Facts, capitalize_first, fill_template, placeholders, stray_brace
from config.data import list_shipped_files, load_shipped_toml
from config.errors import CommishError
from config.steps import Step
from engine.model.league import League

MAX_LINE_LENGTH = 200

_BETWEEN_STEPS = "between"
_PHRASES_FILE = "phrases.toml"  # it has only phrases, so its tables need no `phrase.` before them

# A story that has one of a family's placeholders has them all.
_PLACEHOLDER_FAMILIES = (
    frozenset({"team", "the_team", "club"}),
    frozenset({"rival", "the_rival", "rival_club"}),
    frozenset({"player", "who", "surname", "age", "position", "description", "profile"}),
)

HouseLines = Sequence[tuple[str, str]]  # a league's own headlines, each after its story's key


class HouseLineError(CommishError):
    """One of a league's own lines cannot be used. `index` is its place in the list, from 0."""

    def __init__(self, index: int, message: str) -> None:
        super().__init__(message)
        self.index = index


class ShippedWordingError(Exception):
    """A mistake in config/news. It is a bug, and no fault of the league's."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{file_of(key)}: [{key}] {problem}")


class StoryWording(NamedTuple):
    """The templates for one kind of story.

    It inherits all but `headlines` from its parent table if it has none of its own.
    """

    headlines: Sequence[str] = ()
    details: Sequence[str] = ()
    log: str = ""
    also: Sequence[str] = ()  # placeholders that a league may use, though no shipped line does

    @property
    def placeholders(self) -> set[str]:
        """The placeholders that a line for this story may use."""
        lines = (*self.headlines, *self.details)
        used = {*self.also, *(name for line in lines for name in placeholders(line))}
        return used.union({"year"}, *(family for family in _PLACEHOLDER_FAMILIES if family & used))


class StepWording(NamedTuple):
    """What a step is called."""

    name: str  # in a sentence, such as "the quarter mark"
    dateline: str  # a template for the line under its news, with {year} and {date}


@cache
def _wording_files() -> dict[str, dict[str, Any]]:
    files = {name: load_shipped_toml("news", name) for name in list_shipped_files("news")}
    return files | {_PHRASES_FILE: {"phrase": files[_PHRASES_FILE]}}


def file_of(key: str) -> str:
    """Return the path of the file that has a story's, a step's or a phrase's table."""
    table, _, rest = key.partition(".")
    for name, file in _wording_files().items():
        if table in file and (table != "step" or rest in file[table]):
            return f"config/news/{name}"
        if rest in file.get("phrase", {}).get(table, ()):
            return f"config/news/{name}"
    return "config/news"


@cache
def story_wordings() -> dict[str, StoryWording]:
    """Return every story's wording, by a key such as `signing.contested`."""
    tables = ((key, table) for file in _wording_files().values() for key, table in file.items())
    stories = (
        _flatten(key, table, StoryWording())
        for key, table in tables
        if key not in ("step", "phrase")
    )
    return dict(chain.from_iterable(stories))


def step_wording(step: Step | None) -> StepWording:
    """Return a step's `[step.NAME]` table. None is a change made between steps."""
    key = step or _BETWEEN_STEPS
    for file in _wording_files().values():
        if key in file.get("step", ()):
            if file["step"][key].keys() != set(StepWording._fields):
                raise ShippedWordingError(f"step.{key}", "takes a `name` and a `dateline`.")
            return StepWording(**file["step"][key])
    raise LookupError(f"No file in config/news has a [step.{key}] table.")


def step_name(step: Step | None) -> str:
    return step_wording(step).name


def dateline(step: Step | None, year: int, league: League) -> str:
    """Return the line that goes under a step's news."""
    key = f"step.{step or _BETWEEN_STEPS}"
    today = format_date(league.date_of(max(league.day, 1)))
    return fill_wording(key, step_wording(step).dateline, {"year": year, "date": today})


def _flatten(
    key: str, table: dict[str, Any], parent: StoryWording
) -> Iterator[tuple[str, StoryWording]]:
    """Yield a TOML table's wording and that of the tables nested in it, by dotted key."""
    wording = StoryWording(
        table.get("headlines", ()),
        table.get("details", parent.details),
        table.get("log", parent.log),
        table.get("also", parent.also),
    )
    if isinstance(wording.headlines, str) or isinstance(wording.details, str):
        raise ShippedWordingError(key, "must have its `headlines` and `details` in lists.")
    yield key, wording
    for name in table.keys() - StoryWording._fields:
        if not isinstance(table[name], dict):
            raise ShippedWordingError(
                key, f"takes `headlines`, `details`, `log` and `also`, not `{name}`."
            )
        yield from _flatten(f"{key}.{name}", table[name], wording)


def fill_wording(key: str, line: str, facts: Facts) -> str:
    """Fill in a line of the table `key`. An unknown placeholder's error names the file and key."""
    try:
        return fill_template(line, facts)
    except KeyError as error:
        offered = ", ".join(f"{{{name}}}" for name in sorted(facts))
        problem = f"cannot use {{{error.args[0]}}}. It can use {offered}."
        raise ShippedWordingError(key, problem) from None


def key_or_default(key: str, default: str) -> str:
    """Return `key` if it has wording, and otherwise `default`.

    A house rule may name a story that has no wording of its own.
    """
    return key if key in story_wordings() else default


@cache
def phrases() -> dict[str, Any]:
    """Return each group of phrases, from phrases.toml and every `[phrase.GROUP]` table."""
    groups: dict[str, Any] = {}
    for file in _wording_files().values():
        for group, lines in file.get("phrase", {}).items():
            groups[group] = groups.get(group, {}) | lines
    return groups


def phrase(key: str, /, **facts: object) -> str:
    """Return a piece of a sentence, such as `phrase("job.SS")`.

    If the phrase has variants, a hash of the facts' names, order and reprs picks one.
    """
    group, name = key.split(".", 1)
    line = phrases()[group][name]
    return fill_wording(
        key, line if isinstance(line, str) else line[stable_hash(facts) % len(line)], facts
    )


def stable_hash(*values: object) -> int:
    """Return a hash that, unlike Python's own, is the same in every run."""
    return crc32(ascii(values).encode()) >> 8


def sentence(key: str, /, **facts: object) -> str:
    """Return a phrase with its first letter capitalized."""
    return capitalize_first(phrase(key, **facts))


def check_house_lines(house_lines: HouseLines) -> None:
    """Raise HouseLineError for the first line that cannot be used. Blank rows are skipped."""
    for index, (key, line) in enumerate(house_lines):
        is_blank = not (key.strip() or line.strip())
        if not is_blank and (problem := _find_problem(key.strip().lower(), line.strip())):
            raise HouseLineError(index, problem)


def _find_problem(key: str, line: str) -> str | None:
    """Return what is wrong with one of a league's own lines, if anything."""
    if key not in story_wordings() or not story_wordings()[key].headlines:
        keys = [name for name, wording in story_wordings().items() if wording.headlines]
        near = [name for name in keys if name.startswith(f"{key}.")] or get_close_matches(key, keys)
        advice = (
            f"Try {', '.join(sorted(near)[:5])}"
            if near
            else "docs/reference/news.md lists the keys"
        )
        return f"There is no story called '{key}'. {advice}."
    if not 0 < len(line) <= MAX_LINE_LENGTH:
        return f"A line for '{key}' needs from 1 to {MAX_LINE_LENGTH} characters, not {len(line)}."
    allowed = story_wordings()[key].placeholders
    unknown = [f"{{{name}}}" for name in sorted(placeholders(line) - allowed)]
    if bad := stray_brace(line) or next(iter(unknown), None):
        offered = ", ".join(f"{{{name}}}" for name in sorted(allowed))
        return f"A line for '{key}' cannot use {bad}. It can use {offered}."
    return None
