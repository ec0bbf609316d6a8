"""Running totals, each in one cell of Commish Players or Commish Clubs."""

import re

from engine.model.teams import WinLossRecord
from engine.model.totals import CareerTotals, CumulativeRecord
from sheets.fields.kinds import PackedKind

_COUNT = re.compile(r"(\d{1,6}) ([a-z]+?)s?", re.IGNORECASE)
_TALLY = re.compile(r"(.*), since (\d{1,4}): (\d{1,6}) ?- ?(\d{1,6})(?:,(.*))?", re.IGNORECASE)
_RIVAL = re.compile(r"(.+) (\d{1,6}) ?- ?(\d{1,6})")
_TALLIED = ("seasons", "playoffs", "titles")


def _match_groups(pattern: re.Pattern[str], text: str) -> tuple[str, ...]:
    if not (found := pattern.fullmatch(text.strip())):
        raise ValueError(text)
    return found.groups("")


def _parse_counts(text: str, nouns: tuple[str, ...]) -> dict[str, int]:
    """Parse text such as "9 seasons, 1 title", in any order."""
    parts = (_match_groups(_COUNT, part) for part in text.split(",") if part.strip())
    counts = {f"{noun.lower()}s": int(number) for number, noun in parts}
    if not counts.keys() <= set(nouns):
        raise ValueError(text)
    return counts


def _count_texts(total: CareerTotals | CumulativeRecord, nouns: tuple[str, ...]) -> list[str]:
    counts = ((getattr(total, noun), noun) for noun in nouns)
    return [f"{number} {noun[:-1] if number == 1 else noun}" for number, noun in counts if number]


def _parse_tally(text: str) -> CumulativeRecord:
    name, since, wins, losses, rest = _match_groups(_TALLY, text)
    return CumulativeRecord(
        name, int(since), int(wins), int(losses), **_parse_counts(rest, _TALLIED)
    )


def _tally_text(tally: CumulativeRecord) -> str:
    lead = f"{tally.name}, since {tally.since}: {tally.wins}-{tally.losses}"
    return ", ".join([lead, *_count_texts(tally, _TALLIED)])


def _parse_rivals(text: str) -> tuple[tuple[str, WinLossRecord], ...]:
    parts = (_match_groups(_RIVAL, part) for part in text.split(","))
    return tuple(
        sorted((key, WinLossRecord(int(wins), int(losses))) for key, wins, losses in parts)
    )


CAREER = PackedKind(
    lambda text: CareerTotals(**_parse_counts(text, CareerTotals._fields)),
    lambda career: ", ".join(_count_texts(career, CareerTotals._fields)),
    "9 seasons, 2 awards, 1 title, 85 points",
    blank=CareerTotals(),
)
TALLY = PackedKind(
    _parse_tally, _tally_text, "Sam Ames, since 2028: 250-236, 3 seasons, 2 playoffs, 1 title"
)
RIVALS = PackedKind(
    _parse_rivals,
    lambda rivals: ", ".join(f"{key} {wins}-{losses}" for key, (wins, losses) in rivals),
    "owls 31-23, larks 20-34",
    blank=(),
)
