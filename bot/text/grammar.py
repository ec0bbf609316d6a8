"""English that depends on a name or a number."""

import re
from collections.abc import Iterable
from datetime import date

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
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
_SINGULAR_PLACE_NAME = re.compile(
    r"\b(dallas|texas|kansas|arkansas|vegas|angeles|orleans|moines|athens|brussels|naples|leeds"
    r"|queens|yonkers|billings|falls|springs|rapids|heights|hills|plains|bremen)$"
)
_SURNAME = re.compile(
    r"(?<= )((de|del|la|van|von|der|den|da|di|le|st\.) )*\S+?(?=,?( (jr|sr|ii|iii|iv)\.?)?$)",
    re.IGNORECASE,
)
# Control characters, and those that turn the direction of the text that follows them.
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def indefinite_article(word: str) -> str:
    """Return "a" or "an", according to how the word sounds."""
    return "an" if _VOWEL_SOUND.match(word) else "a"


def is_plural(team: str) -> bool:
    """Return whether a team's name takes a plural verb.

    The Owls win and the Red Sox win, but Dallas wins and so does Thunder.
    """
    name = team.lower()
    return bool(_PLURAL.search(name)) and not _SINGULAR_PLACE_NAME.search(name)


def possessive(name: str) -> str:
    return f"{name}'" if name.lower().endswith(("s", "sox")) else f"{name}'s"


def surname(name: str) -> str:
    """Return the last name without any "Jr.", or the whole name if it has no clear one."""
    found = _SURNAME.search(name)
    return found[0] if found and len(found[0].rstrip(".")) > 1 else name


def spell_number(value: int) -> str:
    """Return a number in words if it is below ten, and otherwise in digits."""
    return _NUMBER_WORDS[value] if 0 <= value < len(_NUMBER_WORDS) else str(value)


def count_of(value: float, noun: str) -> str:
    """Return an amount with its noun, such as "one game", "12 games" or "2.5 games"."""
    amount = spell_number(int(value)) if value == int(value) else f"{value:g}"
    return f"{amount} {noun}{'' if value == 1 else 's'}"


def ordinal(place: int) -> str:
    """Return "first" to "ninth" in words, and "10th" onward in digits."""
    if 1 <= place <= len(_ORDINALS):
        return _ORDINALS[place - 1]
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"


def join_with_and(parts: Iterable[object]) -> str:
    """Join the parts as in "a, b and c"."""
    texts = list(map(str, parts))
    return " and ".join(filter(None, (", ".join(texts[:-1]), *texts[-1:])))


def format_money(millions: float) -> str:
    return f"${round(millions, 2):g}M"


def describe_pay(millions: float, years: int) -> str:
    """Return a contract's pay, as in "$4M a year for two years"."""
    return f"{format_money(millions)}{' a year' * (years > 1)} for {count_of(years, 'year')}"


def format_chance(probability: float) -> str:
    """Format a probability as a percentage, never rounding it to 0% or 100%."""
    if probability in (0, 1):
        return "100%" if probability else "0%"
    if probability < 0.01:
        return "<1%"
    if probability > 0.99:
        return ">99%"
    return f"{probability:.0%}"


def format_date(day: date) -> str:
    """Return a date as a sentence gives it, such as "April 3"."""
    return f"{day:%B} {day.day}"


def printable(text: str) -> str:
    """Replace control characters with spaces, keeping line breaks."""
    return _UNPRINTABLE.sub(" ", text)


def one_line(text: str, limit: int) -> str:
    """Collapse the text to one printable line of at most `limit` characters."""
    text = " ".join(printable(text).split())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
