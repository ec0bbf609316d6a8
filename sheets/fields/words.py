"""Normalize text as people type it into forms that can be compared."""

import re
import string
import unicodedata
from datetime import date
from functools import lru_cache

from sheets.grid import Value
from sheets.serial_dates import EPOCH

YEAR_PATTERN = re.compile(r"\b(?:18|19|20|21)\d\d\b")

_WORD = re.compile(r"[^\W_]+|[#%$@]|(?<=\d)/(?=\d)")
PARENTHETICAL = re.compile(r"\(.*?\)|\[.*?\]")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))
_PUNCTUATION = dict.fromkeys(map(ord, "'’‘`.")) | {0x2044: "/"}
_BLANK = re.compile(r"[-–—−_.\s\"”〃]*|n/?a|''|ditto", re.IGNORECASE)
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_SERIALS = range(20_000, 80_000)  # 1954 to 2119
_FRACTIONS: dict[object, str] = {0.25: "1/4", 0.5: "1/2", 0.75: "3/4"}

# Words that a heading means the same without.
_PADDING = re.compile(
    r"\$|mm?|mil|millions|in|grade|gr|rating|rtg|quality|potential|pot|mark|name|total|current|"
    "left|remaining|rem|range"
)


@lru_cache(maxsize=8192, typed=True)
def tidy(value: Value) -> str:
    """Return a value as text without stray spaces, and with each accent in one form."""
    text = "" if value is None else str(value)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


def tidy_lines(value: Value) -> str:
    """Return a value as `tidy` does, but with its line breaks."""
    return "\n".join(map(tidy, str(value).strip().splitlines())) if value is not None else ""


@lru_cache(maxsize=2048)
def split_words(text: str) -> tuple[str, ...]:
    """Split text into words, in lower case and without accents or punctuation."""
    if not text.isascii():
        text = "".join(
            c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)
        )
    return tuple(_WORD.findall(text.casefold().translate(_PUNCTUATION)))


@lru_cache(maxsize=2048)
def plain_words(text: str) -> str:
    """Return a text's words as `split_words` has them, with a space between."""
    return " ".join(split_words(text))


@lru_cache(maxsize=8192)
def match_key(text: str) -> str:
    """Return the form in which two names or headings are compared: their words, run together."""
    return "".join(split_words(text))


def slug(text: str) -> str:
    """Return text as part of an id, such as `port-alder`."""
    return "-".join(word for word in split_words(text) if word.isalnum())


def mentions(text: str, pattern: re.Pattern[str]) -> bool:
    """Return whether the text's normalized words match a pattern from `any_of`."""
    return bool(pattern.search(plain_words(text)))


def any_of(alternatives: str) -> re.Pattern[str]:
    """Compile a pattern for `mentions` that matches whole words only."""
    return re.compile(rf"\b(?:{alternatives})\b")


@lru_cache(maxsize=2048, typed=True)
def is_blank(value: Value) -> bool:
    """Return whether a cell is empty, or holds only a dash, a line or a ditto mark."""
    return value is None or (isinstance(value, str) and bool(_BLANK.fullmatch(tidy(value))))


def as_date(value: Value) -> date | None:
    """Return a value as a date, even if it has lost its format and shows as a count of days."""
    if isinstance(value, date):
        return value
    text = tidy(value)
    if len(text) == 5 and text.isdecimal() and int(text) in _SERIALS:
        return date.fromordinal(EPOCH.toordinal() + int(text))
    try:
        return date.fromisoformat(text[:10]) if _ISO_DATE.match(text) else None
    except ValueError:
        return None


@lru_cache(maxsize=2048, typed=True)
def heading_text(value: Value) -> str:
    """Return a heading as it was typed, even if `1/4` has become a date or a fraction."""
    if day := as_date(value):
        return "/".join(map(str, sorted((day.month, day.day))))
    return _FRACTIONS.get(value) or tidy(value)


@lru_cache(maxsize=2048)
def heading_keys(text: str) -> tuple[str, ...]:
    """Return the forms to look a heading up by, the most exact first."""
    plain = split_words(PARENTHETICAL.sub(" ", text))
    return (
        match_key(text),
        "".join(plain),
        "".join(word for word in plain if not _PADDING.fullmatch(word)),
    )


def latest_year(text: str) -> int | None:
    return max(map(int, YEAR_PATTERN.findall(text)), default=None)


def from_capitals(name: str) -> str:
    """Return a name that a banner has in capitals as it is usually written. `PAO` is left alone."""
    if not name.isupper() or len(name) <= 4:
        return name
    return re.sub(r"\b([OD]['’]|Mc)(\w)", lambda m: m[1] + m[2].upper(), string.capwords(name))
