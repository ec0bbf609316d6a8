"""Hide a post's id at the end of a footer, by which the bot knows its message again.

A channel's history keeps no nonces, and has no other place for data of our own. So the id is
written in characters that have no width, each of which stands for two bits.
"""

import re

MAX_ID_LENGTH = 25

_DIGITS = "\u200b\u200c\u200d\u2060"
_SHIFTS = (6, 4, 2, 0)
_START = " "  # parts the id from the footer's own text, which may also end in those characters
_HIDDEN_END = re.compile(f"(?:[{_DIGITS}]{{{len(_SHIFTS)}}})+$")

ROOM = len(_SHIFTS) * (len(_START) + MAX_ID_LENGTH)  # that an id takes in a footer


def hide_id(post_id: str) -> str:
    """Return invisible text that stands for the id."""
    data = f"{_START}{post_id}".encode()
    return "".join(_DIGITS[byte >> shift & 3] for byte in data for shift in _SHIFTS)


def find_id(footer: str) -> str:
    """Return the id that ends a footer. Release 0.1.0 wrote it there as a visible last word."""
    if hidden := _HIDDEN_END.search(footer):
        number = int(hidden[0].translate(str.maketrans(_DIGITS, "0123")), len(_DIGITS))
        footer = number.to_bytes(len(hidden[0]) // len(_SHIFTS)).decode(errors="replace")
    return footer.rpartition(_START)[2]
