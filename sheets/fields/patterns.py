"""Divide a text into its parts by the fixed words between them, when some may be left out."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

LINE_BREAK = "¶"  # as a pattern shows one
NEXT_CELL = re.compile(r"(?:^| )\|(?= |$)")  # in a pattern that covers several
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
ANY_TEXT = "yours"  # names a part that is not read

Test = Callable[[str], object]
Span = tuple[int, int]
Parts = dict[int, str]  # the texts that a cell has, by their place in the pattern

_PART_END = re.compile(r"(?<=\w)(?!\w)|(?<=[^\w\s])|(?<=\d)(?=\D)")
_LABELED = re.compile(r"[,;] ?([^\W\d_]{3,}:? )")
_BEGINNING = re.compile(rf"\s*[{LINE_BREAK}|–—-]\s*")
_CLOSING = re.compile(rf"[^,;/|·(\[{LINE_BREAK}]*?(?=\s*[,;/|·(\[{LINE_BREAK}])|[)\]]|")


class _FixedText(NamedTuple):
    text: str
    regex: re.Pattern[str]


class TextPattern:
    """The fixed text before, between and after some parts, such as `(ceiling ` and `), ST `.

    A part is left out together with the words that belong to it. If it begins the cell, a line or a
    clause, the next part begins that instead, provided that it has a label: `HK, potential 45`.
    """

    def __init__(self, literals: Sequence[str]) -> None:
        between = [_divide(text) for text in literals[1:-1]]
        openings = [literals[0], *(opening for _, opening in between)]
        closings = [*(closing for closing, _ in between), literals[-1]]
        self._openings, self._closings = [*map(_fixed, openings)], [*map(_fixed, closings)]
        # By place: how a part opens when the one before it is left out.
        self._stand_ins = {
            place: _fixed(before + labeled[1])
            for place, (before, own) in enumerate(pairwise(openings), 1)
            if (labeled := _LABELED.fullmatch(own)) and not closings[place - 1]
            if _BEGINNING.fullmatch(before) or (place == 1 and not before)
        }
        self._whole = re.compile("(.*?)".join(map(_loosely, literals)), re.IGNORECASE)

    def split(self, text: str, tests: Sequence[Test]) -> Parts | None:
        """Return the most parts into which a text divides, such that each passes its test."""
        ends = [found.start() for found in _PART_END.finditer(text)]
        best: Parts | None = None
        for parts in self._matches(text, ends, tests, 0, 0):
            if len(parts) == len(tests):
                return parts
            best = parts if len(parts) > len(best or ()) else best
        return best

    def split_untested(self, text: str) -> Parts | None:
        """Return all the parts, whatever they hold, if the text has all the fixed words."""
        found = self._whole.fullmatch(text)
        return dict(enumerate(map(str.strip, found.groups()))) if found else None

    def join(self, parts: Parts) -> str:
        """Return the text that has just these parts."""
        pieces = (
            self._opening(place, place - 1 not in parts).text + text + self._closings[place].text
            for place, text in sorted(parts.items())
        )
        return "".join(pieces).replace(LINE_BREAK, "\n")

    def _opening(self, place: int, is_after_gap: bool) -> _FixedText:
        return (self._stand_ins.get(place) if is_after_gap else None) or self._openings[place]

    def _matches(
        self,
        text: str,
        ends: Sequence[int],
        tests: Sequence[Test],
        start: int,
        place: int,
        is_after_gap: bool = False,
    ) -> Iterator[Parts]:
        if place == len(tests):
            yield from [{}] if start == len(text) else []
            return
        if opened := self._opening(place, is_after_gap).regex.match(text, start):
            for end in (each for each in ends if each > opened.end()):
                part = text[opened.end() : end].strip()
                if (closed := self._closings[place].regex.match(text, end)) and tests[place](part):
                    for rest in self._matches(text, ends, tests, closed.end(), place + 1):
                        yield {place: part, **rest}
        if place or 1 in self._stand_ins:
            yield from self._matches(text, ends, tests, start, place + 1, True)


class WholePattern:
    """A pattern such as `{winner} won {runs}-{runs}`, all of whose parts a text must have."""

    def __init__(self, text: str) -> None:
        pieces = PLACEHOLDER.split(text)
        self._literals = [_fixed(each) for each in pieces[::2]]
        self.names = [" ".join(each.lower().replace("’", "'").split()) for each in pieces[1::2]]

    @property
    def text(self) -> str:
        return self._with_names(self.names).replace(LINE_BREAK, "\n")

    def renamed(self, names: Sequence[str]) -> "WholePattern":
        return WholePattern(self._with_names(names))

    def _with_names(self, names: Sequence[str]) -> str:
        parts = [*(f"{{{name}}}" for name in names), ""]
        return "".join(each.text + part for each, part in zip(self._literals, parts, strict=True))

    def find(
        self, text: str, fits: Callable[[str, str], object], start: int = 0, place: int = 0
    ) -> list[Span] | None:
        """Return where each part is, such that it `fits` its name. Only ANY_TEXT may be empty."""
        if not (opened := self._literals[place].regex.match(text, start)):
            return None
        first = opened.end()
        if place == len(self.names):
            return None if text[first:].strip() else []
        name = self.names[place]
        for end in (first, *(found.start() for found in _PART_END.finditer(text, first + 1))):
            is_fitting = name == ANY_TEXT or (end > first and fits(name, text[first:end]))
            if is_fitting and (rest := self.find(text, fits, end, place + 1)) is not None:
                return [(first, end), *rest]
        return None


def _fixed(text: str) -> _FixedText:
    return _FixedText(text, re.compile(_loosely(text), re.IGNORECASE))


def _divide(literal: str) -> tuple[str, str]:
    """Return the end of one part and the start of the next, such as `)` and `, ST `."""
    closing = _CLOSING.match(literal)
    assert closing
    return literal[: closing.end()], literal[closing.end() :]


def _loosely(literal: str) -> str:
    """Return a regex for fixed text that forgives spaces, and `yr` for `yrs`."""
    literal = literal.replace(LINE_BREAK, " ")
    if literal.isspace():
        return r"(?:\s+|(?<=\s))"
    pieces = re.findall(r"[^\W\d_]+|\S", literal)
    patterns = (
        f"{re.escape(p.removesuffix('s'))}s?" if len(p) > 1 else re.escape(p) for p in pieces
    )
    return r"\s*" + r"\s*".join(patterns) + r"\s*" if pieces else ""
