"""Divide a cell's text into values and words, such as a name, `A+`, `$4.5M` and `ceiling`."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from sheets.fields.patterns import LINE_BREAK
from sheets.fields.player_kinds import KNOWN_BY_VALUE
from sheets.fields.words import tidy_lines
from sheets.grid import Value

_TOKEN = re.compile(
    r"\d[BTE]\b"  # 2B, 5T
    r"|['’]\d\d\b"
    r"|(?:(?<=Hit )|(?<=HR ))[1-6]{2}[-–][1-6]{2}\b"  # a finder's range
    r"|[$€£]?\d+(?:[.,]\d+)*(?: ?(?i:mm?|mil|million|k)\b)?(?: ?[$€£](?!\d))?"
    r"|(?:SP|RP|OF)\d\b"
    r"|(?:[^\W\d_]\.){2,}|[JS]r\."
    r"|[^\W\d_]{2,}(?:-[^\W\d_]{2,})+[•*]?"
    r"|[^\W\d_]+(?:['’][^\W\d_]+)*[+•*]?"
)
_LONGEST_VALUE = 4  # tokens, as in Elite Five Tool Player
_MAX_LENGTH = 250  # characters
_PLAIN_WORD = re.compile(r" [a-z]+(?= [A-Za-z]{2}|[.!?]|$)")  # which labels no grade or number
_MAX_LABELS = 4


class Tokens(NamedTuple):
    """A text's values and words, and what stands before, between and after them."""

    words: tuple[str, ...]
    gaps: tuple[str, ...]


@lru_cache(maxsize=4096)
def is_prose(text: str) -> bool:
    """Whether a text is too long or too wordy to be a few facts, which is quick to tell."""
    plain_words = len(_PLAIN_WORD.findall(text[:_MAX_LENGTH]))
    return len(text) > _MAX_LENGTH or plain_words > max(_MAX_LABELS, text.count(" ") / 3)


@lru_cache(maxsize=4096)
def is_known_value(text: str) -> bool:
    """Whether a text is a grade, a position, an archetype or an HR Control."""
    return any(kind.fits(text) for kind in KNOWN_BY_VALUE)


@lru_cache(maxsize=4096, typed=True)
def tokenize(value: Value) -> Tokens:
    """Return a cell's tokens. A name is one token, and so is a value such as `Left Field`."""
    text = tidy_lines(value).replace("\n", LINE_BREAK)
    found = [] if is_prose(text) else [each.span() for each in _TOKEN.finditer(text)]
    spans = []
    while found:
        length = _value_length(text, found) or _name_length(text, found)
        spans.append((found[0][0], found[length - 1][1]))
        found = found[length:]
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    pieces = [text[start:end] for start, end in pairwise(edges)]
    return Tokens(tuple(pieces[1::2]), tuple(pieces[::2]))


def _value_length(text: str, spans: list[tuple[int, int]]) -> int:
    """Return how many of the first tokens make a known value, or 0."""
    for length in range(min(len(spans), _LONGEST_VALUE), 0, -1):
        candidate = text[spans[0][0] : spans[length - 1][1]]
        is_plain = length == 1 or not set(candidate) & set("(),:=" + LINE_BREAK)
        is_run_together = length > 1 and any(end - start == 1 for start, end in spans[:length])
        if is_plain and is_known_value(candidate) and (not is_run_together or "1B" in candidate):
            return length
    return 0


def _name_length(text: str, spans: list[tuple[int, int]]) -> int:
    """Return how many of the first tokens make a name, or 1."""
    words = [text[start:end] for start, end in spans]
    length = 1
    while length < len(words) and words[0][0].isalpha() and _is_name_word(words[0]):
        gap, word = text[spans[length - 1][1] : spans[length][0]], words[length]
        is_label = words[length + 1 :] and text[spans[length][1] : spans[length + 1][0]] in (
            " ",
            ": ",
        )
        is_given_name = gap == ", " and word[0].isupper() and not (is_label or is_known_value(word))
        if not (_is_name_word(word) and (gap in (" ", ". ") or is_given_name)):
            break
        length += 1
    while length > 1 and words[length - 1].islower():  # as `age` is, and `de` is only inside one
        length -= 1
    return length


def _is_name_word(word: str) -> bool:
    is_in_capitals = word.isupper() and len(word) > 3 and not is_known_value(word)
    return word[0].isalpha() and (
        is_in_capitals or "." in word or (len(word) > 1 and not word.isupper())
    )
