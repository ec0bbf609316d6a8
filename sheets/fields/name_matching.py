"""The one matcher for names, whether they were typed in a cell, the terminal or Discord."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from sheets.fields.words import match_key, plain_words, split_words

K = TypeVar("K")


def match_names(
    typed: str,
    names: Mapping[K, str],
    aliases: Mapping[str, Sequence[K]] | None = None,
    *,
    fragments: bool = False,
    short_forms: bool = True,
) -> list[K]:
    """Return the keys of the names that fit best. More than one means that `typed` is unclear.

    `aliases` are further names, by `match_key`. With `fragments`, any part of a name fits it.
    With `short_forms`, so do its words in any order, its initials and an abbreviation.
    """
    text = " ".join(typed.split()).casefold()
    if found := [key for key, name in names.items() if name.casefold() == text]:
        return found
    for plain in (str.casefold, plain_words) if fragments else ():
        part = plain(text)
        if part and (found := [key for key, name in names.items() if part in plain(name)]):
            return found
    return next(filter(None, _by_words(typed, names, aliases or {})), []) if short_forms else []


def _by_words(
    typed: str, names: Mapping[K, str], aliases: Mapping[str, Sequence[K]]
) -> Iterator[list[K]]:
    """Yield the keys that fit in each way, from the surest to the loosest."""
    if not (words := split_words(typed)):
        return
    split = {key: split_words(name) for key, name in names.items()}
    yield [key for key, name in split.items() if "".join(name) == "".join(words)][:1]
    if len(aliased := aliases.get(match_key(typed), ())) == 1:
        yield list(aliased)
    yield [key for key, name in split.items() if name[-len(words) :] == words]
    yield [key for key, name in split.items() if set(words) <= set(name)]
    yield [key for key, name in split.items() if name and set(name) <= set(words)]
    yield list(aliases.get(words[-1], ()))
    yield [key for key, name in names.items() if is_short_for(typed, name)]


def is_short_for(short: str, name: str) -> bool:
    """Return whether `short` could be an abbreviation of a team's name.

    `Otters`, `Port Alder`, `PAO`, `PA` or `OTT`, for the Port Alder Otters.
    """
    part, whole = split_words(short), split_words(name)
    if not part or set(part) <= set(whole):
        return bool(part)
    letters, initials = "".join(part), "".join(word[0] for word in whole)
    if len(letters) < 2 or len(part) > 1:
        return False
    beginnings = ("".join(whole), *whole) if len(letters) > 2 else ()
    capitals = "".join(filter(str.isupper, name)).casefold()  # O'Dell City is ODC
    is_initials = letters in (initials, initials[:-1], capitals, capitals[:-1])
    return is_initials or any(word.startswith(letters) for word in beginnings)
