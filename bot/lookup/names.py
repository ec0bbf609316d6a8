"""Match a typed name to one of several, and split a typed list."""

import re
from collections.abc import Callable, Mapping, Sequence

from config.errors import CommishError
from config.spelling import did_you_mean
from sheets.fields.name_matching import is_short_for, match_names

_LIST_SEPARATOR = re.compile(r",(?![^()]*\))(?: *then )?")  # a comma outside parentheses
_PLAYER_DESCRIPTION = re.compile(r"\([^()]*,[^()]*\)")  # such as "(SS, 27, B/C/A/C)"
_MAX_CHOICES = 12

Details = Callable[[str], Sequence[str]]  # by key: what tells one name from its namesakes


def match_name(
    names: Mapping[str, str], typed: str, kind: str, details: Details = lambda _: ()
) -> str:
    """Return the key that `typed` picks out, or raise. A team may be named as a sheet would.

    A name may be followed by some of its `details`, as in "Smith SS" or "Al Smith (SS, 27)".
    """
    found = _keys_named(names, typed, kind) or _keys_described(names, typed, kind, details)
    if len(found) == 1:
        return found[0]
    if not names:
        raise CommishError(f"'{typed.strip()}' is not a {kind} here. There are none to pick from.")
    if not found and (suggestion := did_you_mean(typed, names.values())):
        raise CommishError(f"'{typed.strip()}' is not a {kind} here. {suggestion}")
    shown = {key: _describe(names[key], details(key)) for key in (found or [*names])[:_MAX_CHOICES]}
    texts = list(shown.values())
    # Only players who are alike in every detail need their ids.
    choices = (
        text if texts.count(text) == 1 else f"{key} for {text}" for key, text in shown.items()
    )
    trouble = "could be more than one" if found else "is not a"
    raise CommishError(
        f"'{typed.strip()}' {trouble} {kind} here. Try one of: {'; '.join(choices)}."
    )


def _describe(name: str, details: Sequence[str]) -> str:
    return f"{name} ({', '.join(details)})" if details else name


def _keys_named(names: Mapping[str, str], typed: str, kind: str) -> list[str]:
    text = normalize(typed)
    by_id = [key for key in names if key.casefold() == text]
    return by_id or match_names(typed, names, fragments=True, short_forms=kind == "team")


def _keys_described(names: Mapping[str, str], typed: str, kind: str, details: Details) -> list[str]:
    """Return the keys that best fit a name with details after it."""
    words = re.findall(r"[^\s(),]+", typed)
    for length in range(len(words) - 1, 0, -1):
        if not (keys := _keys_named(names, " ".join(words[:length]), kind)):
            continue
        rest = words[length:]
        fits = {key: sum(_is_detail(word, details(key)) for word in rest) for key in keys}
        # A description that was copied from elsewhere also has his grades.
        needed = min(2, len(rest)) if _PLAYER_DESCRIPTION.search(typed) else len(rest)
        return [key for key in keys if needed <= fits[key] == max(fits.values())]
    return []


def _is_detail(word: str, details: Sequence[str]) -> bool:
    return any(is_short_for(word, each) for each in details)


def normalize(typed: str) -> str:
    """Return a name in lower case and with single spaces."""
    return " ".join(typed.split()).casefold()


def split_list(typed: str) -> list[str]:
    """Return the entries of a list with commas between, each with any description of its own."""
    return list(filter(None, map(str.strip, _LIST_SEPARATOR.split(typed))))


def split_names(typed: str) -> list[str]:
    """Return the names in a list, without the descriptions that `describe_player` adds to them."""
    return [name.strip() for name in _PLAYER_DESCRIPTION.sub("", typed).split(",")]
