"""Running totals, each in one cell of Commish Players or Commish Clubs."""

import re

from engine.model.teams import Record
from engine.model.totals import Career, Tally
from sheets.fields.kinds import Packed

_COUNT = re.compile(r"(\d{1,6}) ([a-z]+?)s?", re.IGNORECASE)
_TALLY = re.compile(r"(.*), since (\d{1,4}): (\d{1,6}) ?- ?(\d{1,6})(?:,(.*))?", re.IGNORECASE)
_RIVAL = re.compile(r"(.+) (\d{1,6}) ?- ?(\d{1,6})")
_TALLIED = ("seasons", "playoffs", "titles")


def _matched(pattern: re.Pattern[str], text: str) -> tuple[str, ...]:
    if not (found := pattern.fullmatch(text.strip())):
        raise ValueError(text)
    return found.groups("")


def _counts(text: str, nouns: tuple[str, ...]) -> dict[str, int]:
    """From such as "9 seasons, 1 title", in any order."""
    parts = (_matched(_COUNT, part) for part in text.split(",") if part.strip())
    counts = {f"{noun.lower()}s": int(number) for number, noun in parts}
    if not counts.keys() <= set(nouns):
        raise ValueError(text)
    return counts


def _show_counts(total: Career | Tally, nouns: tuple[str, ...]) -> list[str]:
    counts = ((getattr(total, noun), noun) for noun in nouns)
    return [f"{number} {noun[:-1] if number == 1 else noun}" for number, noun in counts if number]


def _tally(text: str) -> Tally:
    name, since, wins, losses, rest = _matched(_TALLY, text)
    return Tally(name, int(since), int(wins), int(losses), **_counts(rest, _TALLIED))


def _show_tally(tally: Tally) -> str:
    lead = f"{tally.name}, since {tally.since}: {tally.wins}-{tally.losses}"
    return ", ".join([lead, *_show_counts(tally, _TALLIED)])


def _rivals(text: str) -> tuple[tuple[str, Record], ...]:
    parts = (_matched(_RIVAL, part) for part in text.split(","))
    return tuple(sorted((key, Record(int(wins), int(losses))) for key, wins, losses in parts))


CAREER = Packed(
    lambda text: Career(**_counts(text, Career._fields)),
    lambda career: ", ".join(_show_counts(career, Career._fields)),
    "9 seasons, 2 awards, 1 title, 85 points",
    blank=Career(),
)
TALLY = Packed(_tally, _show_tally, "Sam Ames, since 2028: 250-236, 3 seasons, 2 playoffs, 1 title")
RIVALS = Packed(
    _rivals,
    lambda rivals: ", ".join(f"{key} {wins}-{losses}" for key, (wins, losses) in rivals),
    "owls 31-23, larks 20-34",
    blank=(),
)
