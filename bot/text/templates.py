"""Fill a template such as `{team} [signs|sign] {player}, a {profile}`.

A placeholder is a plain name that is looked up in a dict, so a template that a league wrote can
reach nothing else.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.text.grammar import indefinite_article, possessive


class Subject(NamedTuple):
    """A team's name, which a verb may have to agree with.

    Its repr feeds the hash by which `wording.phrase` picks a variant, so renaming the class or a
    field changes the text of stories.
    """

    name: str
    plural: bool

    def __str__(self) -> str:
        return self.name


Facts = Mapping[str, object]  # the value of each placeholder

_FIELD = re.compile(
    r"(?:(?<![\w-])(?P<article>[Aa])n? )?\{(?P<name>\w+)(?P<apostrophe>['’]s)?\}"
    r"|\[(?P<singular>[^][|{}]*)\|(?P<plural>[^][|{}]*)\]"
)


class _TemplateField(NamedTuple):
    """A placeholder or a choice of verbs, with the literal text before it."""

    before: str
    article: str | None
    name: str | None  # None for a choice of verbs
    apostrophe: str | None
    singular: str
    plural: str


@lru_cache(maxsize=4096)
def _parse(template: str) -> tuple[list[_TemplateField], str]:
    """Return a template's fields, and the text after the last one."""
    fields, end = [], 0
    for found in _FIELD.finditer(template):
        fields.append(_TemplateField(template[end : found.start()], *found.groups()))
        end = found.end()
    return fields, template[end:]


def placeholders(template: str) -> set[str]:
    """Return the names of the placeholders in a template."""
    return {field.name for field in _parse(template)[0] if field.name}


def stray_brace(template: str) -> str | None:
    """Return the first brace, with any word in it, that is not part of a valid placeholder."""
    found = re.search(r"\{[^{}\s]*\}?|\}", _FIELD.sub(" ", template))
    return found[0] if found else None


def fill_template(template: str, facts: Facts) -> str:
    """Fill in a template's placeholders, articles and verbs.

    A verb agrees with the team named last before it, or else with the story's team.
    """
    fields, tail = _parse(template)
    text, subject = "", facts.get("team")
    for field in fields:
        text = _append(text, field.before)
        if field.name is None:
            text += (
                field.plural if isinstance(subject, Subject) and subject.plural else field.singular
            )
            continue
        value = facts[field.name]
        subject = value if isinstance(value, Subject) else subject
        words = possessive(str(value)) if field.apostrophe else str(value)
        if field.article:
            words = f"{field.article}{indefinite_article(words)[1:]} {words}"
        text += capitalize_first(words) if field.before.endswith(". ") else words
    return _append(text, tail)


def _append(text: str, more: str) -> str:
    """Join two pieces of text, without a second period after one that ends in "Jr."."""
    return text + (more.removeprefix(".") if text.endswith(".") else more)


def capitalize_first(text: str) -> str:
    """Capitalize the first letter. Unlike `str.capitalize`, leave the rest alone."""
    return text[:1].upper() + text[1:]
