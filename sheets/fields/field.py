"""`Field`, and the index in which headings are looked up."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sheets.fields.kinds import ValueKind
from sheets.fields.words import YEAR_PATTERN, heading_keys, match_key

TEXT = ValueKind()


@dataclass(frozen=True, slots=True, eq=False)
class Field:
    """A column or a labeled box.

    `name` is the attribute that holds the fact, with a dot for a part of one: `gm.risk`.
    """

    name: str
    heading: str  # the one that we write
    kind: ValueKind = TEXT
    spellings: str = ""  # others that people use, likeliest first and joined by commas
    width: float = 8
    player_types: tuple[type, ...] = ()  # the classes of player that have it

    @property
    def title(self) -> str:
        """Its name in a message: the heading, unless that is an abbreviation."""
        short = len(self.heading) < 4 and (self.heading.isupper() or self.heading == "Yrs")
        return self.spellings.partition(",")[0] if short else self.heading

    def get(self, owner: object) -> Any:
        """Return this field's fact from a player or a team."""
        whole, _, part = self.name.partition(".")
        fact = getattr(owner, whole)
        if not part:
            return fact
        return fact.get(part) if isinstance(fact, dict) else getattr(fact, part)


def nest_arguments(facts: Mapping[str, Any]) -> dict[str, Any]:
    """Turn facts by field name into keyword arguments, with an attribute's parts in a dict."""
    arguments: dict[str, Any] = {}
    for name, fact in facts.items():
        if "." in name:
            whole, part = name.split(".")
            arguments.setdefault(whole, {})[part] = fact
        else:
            arguments[name] = fact
    return arguments


Meanings = tuple[tuple[int, Field], ...]  # with how likely each is: 0 is its own heading
LOOSE_MATCH = 100  # added where words had to be left out of the heading


class FieldIndex:
    """A set of fields. `meanings(heading)` returns those that a heading may stand for."""

    def __init__(self, fields: Iterable[Field], *, dated: bool = False) -> None:
        """Index the fields. With `dated`, a year in a heading is ignored, as in `2028 Salary`."""
        self._dated = dated
        self._fields = tuple(fields)
        self._by_spelling: dict[str, Meanings] = {}
        for field in self._fields:
            for rank, spelling in enumerate((field.heading, *field.spellings.split(","))):
                if spelling_key := match_key(spelling):
                    known = self._by_spelling.get(spelling_key, ())
                    self._by_spelling[spelling_key] = (*known, (rank, field))
        self.meanings: Callable[[str], Meanings] = lru_cache(maxsize=2048)(self._meanings)

    def __iter__(self) -> Iterator[Field]:
        return iter(self._fields)

    def may_mean(self, heading: str, *fields: Field) -> bool:
        """Return whether a heading may stand for any of these fields."""
        return any(field in fields for _, field in self.meanings(heading))

    def likeliest(self, heading: str) -> Field | None:
        """Return the field that a heading most likely stands for."""
        found = self.meanings(heading)
        return min(found, key=lambda meaning: meaning[0])[1] if found else None

    def extended(self, words: Mapping[str, Field], *, replace: bool = False) -> "FieldIndex":
        """Return an index that also knows these words, by their keys, where it has no meaning.

        With `replace`, they count even where it has.
        """
        new = {
            key: ((LOOSE_MATCH - 1, field),)
            for key, field in words.items()
            if not (known := self.likeliest(key)) or (replace and known is not field)
        }
        if not new:
            return self
        index = FieldIndex((), dated=self._dated)
        index._fields, index._by_spelling = self._fields, self._by_spelling | new
        return index

    def _meanings(self, heading: str) -> Meanings:
        undated = heading_keys(YEAR_PATTERN.sub("", heading)) if self._dated else ()
        for looseness, form in enumerate((*heading_keys(heading), *undated)):
            if found := self._by_spelling.get(form):
                return tuple((rank + LOOSE_MATCH * looseness, field) for rank, field in found)
        return ()
