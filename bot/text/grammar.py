"""English that depends on a name or a number."""

import re
from collections.abc import Sequence

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")

_VOWEL_SOUND = re.compile(
    r"""
    \$?(8 | 1[18](?!\d))                          # an 8-game, an 18-year-old, an $11M
    | [AEFHILMNORSX](?![A-Z]{3})(?![^\W\dA-Z])    # said as a letter: an A+, an F, an SP1
    | (?i: (?!uni|us[eu]|uta|eu|one\b|once)[aeiouàáâäåèéêëìíîïòóôöùúûü] | hour | hon[eo] | heir )
    """,
    re.VERBOSE,
)
_PLURAL = re.compile(r"([^isu]s|\b(sox|bison|geese|mice|moose|elk|deer)|men|fish|(mu|[kw]i)s)$")
_TOWN = re.compile(
    r"\b(dallas|texas|kansas|arkansas|vegas|angeles|orleans|moines|athens|brussels|naples|leeds"
    r"|queens|yonkers|billings|falls|springs|rapids|heights|hills|plains|bremen)$"
)
_SURNAME = re.compile(
    r"(?<= )((de|del|la|van|von|der|den|da|di|le|st\.) )*\S+?(?=,?( (jr|sr|ii|iii|iv)\.?)?$)",
    re.IGNORECASE,
)
# Control characters, and those that turn the direction of the text that follows them.
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def article(word: str) -> str:
    return "an" if _VOWEL_SOUND.match(word) else "a"


def is_plural(team: str) -> bool:
    """The Owls win and the Red Sox win, but Dallas wins and so does Thunder."""
    name = team.lower()
    return bool(_PLURAL.search(name)) and not _TOWN.search(name)


def possessive(name: str) -> str:
    return f"{name}'" if name.lower().endswith(("s", "sox")) else f"{name}'s"


def surname(name: str) -> str:
    found = _SURNAME.search(name)
    return found[0] if found and len(found[0].rstrip(".")) > 1 else name


def number(value: int) -> str:
    """In words below ten, as newspapers do."""
    return _SMALL[value] if 0 <= value < len(_SMALL) else str(value)


def count(value: float, noun: str) -> str:
    """Such as "one game", "12 games" or "2.5 games"."""
    amount = number(int(value)) if value == int(value) else f"{value:g}"
    return f"{amount} {noun}{'' if value == 1 else 's'}"


def ordinal(place: int) -> str:
    if 1 <= place <= len(_ORDINALS):
        return _ORDINALS[place - 1]
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def money(millions: float) -> str:
    return f"${round(millions, 2):g}M"


def chance(share: float) -> str:
    """It rounds to neither certainty."""
    if share in (0, 1):
        return "100%" if share else "0%"
    return "<1%" if share < 0.01 else ">99%" if share > 0.99 else f"{share:.0%}"


def printable(text: str) -> str:
    """Line breaks stay. Anything else that a screen would obey, rather than show, is a space."""
    return _UNPRINTABLE.sub(" ", text)


def one_line(text: str, limit: int) -> str:
    text = " ".join(printable(text).split())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
