"""A line of wording, with gaps: `{team} [signs|sign] {player}, a {profile}`.

A gap is a plain name that is looked up in a dict, so a league's own line can reach nothing else.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.text.grammar import article, possessive


class Subject(NamedTuple):
    """A team's name, which a verb may have to agree with."""

    name: str
    plural: bool

    def __str__(self) -> str:
        return self.name


Facts = Mapping[str, object]

_GAP = re.compile(
    r"(?:(?<![\w-])(?P<article>[Aa])n? )?\{(?P<name>\w+)(?P<owns>['’]s)?\}"
    r"|\[(?P<singular>[^][|{}]*)\|(?P<plural>[^][|{}]*)\]"
)


class _Gap(NamedTuple):
    before: str  # the text since the last gap
    article: str | None
    name: str | None  # None for a choice of verbs
    owns: str | None
    singular: str
    plural: str


@lru_cache(maxsize=4096)
def _parse(line: str) -> tuple[list[_Gap], str]:
    gaps, end = [], 0
    for found in _GAP.finditer(line):
        gaps.append(_Gap(line[end : found.start()], *found.groups()))
        end = found.end()
    return gaps, line[end:]


def placeholders(line: str) -> set[str]:
    return {gap.name for gap in _parse(line)[0] if gap.name}


def stray_brace(line: str) -> str | None:
    """The first thing in braces that is not a gap."""
    found = re.search(r"\{[^{}\s]*\}?|\}", _GAP.sub(" ", line))
    return found[0] if found else None


def fill(line: str, facts: Facts) -> str:
    """A verb agrees with the team named last before it, or else with the story's team."""
    gaps, tail = _parse(line)
    text, subject = "", facts.get("team")
    for gap in gaps:
        text = _joined(text, gap.before)
        if gap.name is None:
            text += gap.plural if isinstance(subject, Subject) and subject.plural else gap.singular
            continue
        value = facts[gap.name]
        subject = value if isinstance(value, Subject) else subject
        words = possessive(str(value)) if gap.owns else str(value)
        if gap.article:
            words = f"{gap.article}{article(words)[1:]} {words}"
        text += capital(words) if gap.before.endswith(". ") else words
    return _joined(text, tail)


def _joined(text: str, more: str) -> str:
    """A sentence that ends in "Jr." needs no second stop."""
    return text + (more.removeprefix(".") if text.endswith(".") else more)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
