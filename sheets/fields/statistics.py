"""The columns of Commish Batting and Commish Pitching, and of the years before."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.model.league import League
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import Statistics
from sheets.fields.field import Field
from sheets.fields.kinds import ChoiceKind, ValueKind, WholeNumberKind
from sheets.fields.words import tidy
from sheets.grid import Value
from sheets.tabs import BATTING, PAST_BATTING, PAST_PITCHING, PITCHING

SEASON, PLAYOFFS = "Season", "Playoffs"


class _InningsKind(ValueKind):
    """Outs, shown as a scorer writes them: 6.1 is six innings and a third."""

    advice = "is not a number of innings. Use one such as 6, 6.1 or 6.2."

    def parse(self, value: Value) -> int:
        if not (innings := re.fullmatch(r"(\d{1,4})(?:[.,]([012]))?", tidy(value))):
            raise ValueError(value)
        return 3 * int(innings[1]) + int(innings[2] or 0)

    def to_cell(self, fact: int) -> float:
        innings, outs = divmod(fact, 3)
        return float(f"{innings}.{outs}")


class RateKind(ValueKind):
    """A rate such as ERA. It is computed from the counts, so its cell is only ever replaced."""

    def __init__(self, places: int, number_format: str) -> None:
        super().__init__()
        self._places = places
        self.number_format = number_format

    def to_cell(self, fact: float) -> float:
        return round(fact, self._places)


_COUNT = WholeNumberKind(range(10_000), "should be a whole number, such as 12.")
_AVERAGE, _PER_GAME = RateKind(3, "#.000"), RateKind(2, "0.00")

NAME = Field("name", "Name", width=24)
TEAM = Field("team_name", "Team", width=24)  # only shown
PART = Field("part", "Games", ChoiceKind("a part of the year", (SEASON, PLAYOFFS)), width=9)
ID = Field("id", "Id", width=14)
TEAM_ID = Field("team", "Team Id", width=14)
INNINGS = Field("outs", "IP", _InningsKind(), width=7)

_HEADINGS = {
    "doubles": "2B", "triples": "3B", "losses": "L", "inherited": "IR", "inherited_scored": "IRS",
}  # fmt: skip
_OTHERS = {
    "outs": INNINGS,
    **{name: Field(name, name.upper(), _AVERAGE, width=7) for name in ("avg", "obp", "slg", "ops")},
    **{name: Field(name, name.upper(), _PER_GAME, width=7) for name in ("era", "whip")},
}


def _figures(names: str) -> tuple[Field, ...]:
    return tuple(
        _OTHERS.get(name) or Field(name, _HEADINGS.get(name, name.upper()), _COUNT, width=5)
        for name in names.split()
    )


def stats_by_part(league: League) -> dict[str, Statistics]:
    """Return the league's statistics for the season and for the playoffs."""
    return {SEASON: league.stats, PLAYOFFS: league.playoff_stats}


class StatsTab(NamedTuple):
    """One tab of statistics: its titles, its type of line and its columns."""

    title: str
    past_title: str
    group: str  # the attribute of Statistics that it lists
    line: type[BattingLine | PitchingLine]
    figures: tuple[Field, ...]

    @property
    def columns(self) -> tuple[Field, ...]:
        return (PART, TEAM, NAME, *self.figures, ID, TEAM_ID)

    @property
    def counts(self) -> list[Field]:
        """The columns that are counted rather than computed."""
        return [field for field in self.figures if not isinstance(field.kind, RateKind)]

    def lines(self, stats: Statistics) -> dict[str, Any]:
        """Return the lines that this tab lists, by player id."""
        lines: dict[str, Any] = getattr(stats, self.group)
        return lines

    def rows(self, parts: Mapping[str, Statistics], league: League) -> list[dict[Field, Any]]:
        """Return the tab's rows: the season before the playoffs, and each by team and name."""
        names = {key: team.name for key, team in league.teams.items()}
        rows = []
        for part, stats in parts.items():
            for key, line in self.lines(stats).items():
                name, team = stats.credits[key]
                who = {PART: part, TEAM: names.get(team, team), NAME: name, ID: key, TEAM_ID: team}
                # A pitcher who has got nobody out has no ERA, least of all one of 0.00.
                shown = self.figures if getattr(line, "outs", True) else self.counts
                rows.append(who | {field: getattr(line, field.name) for field in shown})
        return sorted(rows, key=lambda row: (row[PART] != SEASON, row[TEAM], row[NAME], row[ID]))


_BATTING = "g pa ab r h doubles triples hr rbi bb so sb cs avg obp slg ops ibb hbp sh sf gidp e"
_PITCHING = (
    "w losses sv era g gs cg sho outs h r er hr bb so whip bf doubles triples ibb hbp wp bk "
    "inherited inherited_scored"
)
STATS_TABS = (
    StatsTab(BATTING, PAST_BATTING, "batting", BattingLine, _figures(_BATTING)),
    StatsTab(PITCHING, PAST_PITCHING, "pitching", PitchingLine, _figures(_PITCHING)),
)
