"""The kinds of value that only teams have, such as a record or a quality."""

import re
from typing import Any

from config.settings import ID_AS_NUMBER
from engine.model.teams import ReleasedContract, SeasonFinish, WinLossRecord
from sheets.fields.kinds import ChoiceKind, PackedKind, ValueKind
from sheets.fields.words import tidy
from sheets.grid import Value

_RECORD = re.compile(r"(\d{1,3}) ?[-–—/] ?(\d{1,3})")
_CONTRACT = re.compile(
    r"(.+?): ?\$?(\d{1,4}(?:\.\d+)?) ?M? for ([1-9]\d?) years?(?:; ?|$)", re.IGNORECASE
)
_TOO_LONG_FOR_A_CELL = 10**15  # a spreadsheet keeps 15 digits of a number
NEUTRAL_WORDS = "n, neut, none, normal, avg, average"
_COLOR_NAMES = {
    "black": "222222", "blue": "1155CC", "brown": "783F04", "gold": "BF9000", "gray": "666666",
    "green": "38761D", "grey": "666666", "maroon": "741B47", "navy": "1F4E79", "orange": "E06C00",
    "pink": "D5548C", "purple": "674EA7", "red": "CC0000", "silver": "A6A6A6", "teal": "13808C",
    "white": "FFFFFF", "yellow": "F1C232",
}  # fmt: skip


class RecordKind(ValueKind):
    """A won-lost record, such as `23-22`."""

    advice = "is not a won-lost record. Use one such as 23-22, typed as text."

    def parse(self, value: Value) -> WinLossRecord:
        if not (record := _RECORD.fullmatch(tidy(value))):
            raise ValueError(value)
        return WinLossRecord(int(record[1]), int(record[2]))

    def to_cell(self, fact: WinLossRecord) -> str:
        return f"{fact.wins}-{fact.losses}"


class PersonKind(ValueKind):
    """A person's name, or a Discord id."""

    advice = f"{ID_AS_NUMBER}."

    def parse(self, value: Value) -> str:
        if isinstance(value, int | float) and value >= _TOO_LONG_FOR_A_CELL:
            raise ValueError(value)
        return tidy(value)


class QualityKind(ChoiceKind):
    """A team quality on one scale. Defense may carry the word Flashy."""

    FLASHY = re.compile(r"[\s,/+&(]*flashy[!)]*[\s,/+&]*", re.IGNORECASE)

    def __init__(self, scale: Any) -> None:
        super().__init__("a quality", reversed(scale), {scale("neutral"): NEUTRAL_WORDS})

    def parse(self, value: Value) -> Any:
        return super().parse(self.FLASHY.sub("", tidy(value)) or "neutral")


WON_LOST = RecordKind()


def _parse_finish(text: str) -> SeasonFinish:
    record, *rest = (part.strip() for part in text.lower().split(","))
    if not set(rest) <= {"playoffs", "last"}:
        raise ValueError(text)
    won_lost = WON_LOST.parse(record)
    return SeasonFinish(record=won_lost, playoffs="playoffs" in rest, last_place="last" in rest)


def _finish_text(finish: SeasonFinish) -> str:
    parts = [WON_LOST.to_cell(finish.record)]
    if finish.playoffs:
        parts.append("playoffs")
    if finish.last_place:
        parts.append("last")
    return ", ".join(parts)


def _parse_contracts(text: str) -> tuple[ReleasedContract, ...]:
    found = _CONTRACT.findall(text)
    if _CONTRACT.sub("", text) or any(re.search(r":.*;", name) for name, *_ in found):
        raise ValueError(text)  # the second would take a mistyped contract for part of a name
    return tuple(ReleasedContract(name, float(pay), int(years)) for name, pay, years in found)


def _contracts_text(contracts: tuple[ReleasedContract, ...]) -> str:
    return "; ".join(
        f"{name}: ${pay:.10g}M for {years} year{'s' * (years > 1)}"
        for name, pay, years in contracts
    )


def _parse_finders(text: str) -> dict[tuple[str, str], str]:
    entries = (entry.split() for entry in text.split(","))
    return {(finder, slot): rolls for finder, slot, rolls in entries}


def _parse_color(text: str) -> str:
    text = _COLOR_NAMES.get(text.casefold(), text)
    if not re.fullmatch("#?[0-9A-Fa-f]{6}", text):
        raise ValueError(text)
    return text.removeprefix("#")


HEX_COLOR = PackedKind(_parse_color, "#{}".format, "#1F4E79")
FINISH = PackedKind(_parse_finish, _finish_text, "51-29, playoffs")
CONTRACTS = PackedKind(
    _parse_contracts, _contracts_text, "Al Ott: $4.5M for 2 years; Ed Roe: $1M for 1 year", blank=()
)
YEARS = PackedKind(
    lambda text: tuple(map(int, text.replace(",", " ").split())),
    lambda years: ", ".join(map(str, years)),
    "2029, 2031",
    blank=(),
)
PLAYER_IDS = PackedKind(
    lambda text: tuple(text.replace(",", " ").split()), ", ".join, "ott-4e7, roe-k2a", blank=()
)
FINDER_RANGES = PackedKind(
    _parse_finders,
    lambda finders: ", ".join(" ".join((*at, rolls)) for at, rolls in sorted(finders.items())),
    "hr_finder Other 11-66",
)


def mentions_flashy(value: Value) -> bool:
    return bool(QualityKind.FLASHY.search(tidy(value)))
