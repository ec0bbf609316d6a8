"""The labeled boxes that describe a team, which may also be columns of a table of teams.

To give teams a new fact, add its Field to FACTS. With no spellings it lives in Commish Clubs.
"""

import re
from typing import Any

from config.settings import ID_AS_NUMBER
from engine.model.grades import DefenseQuality, PowerQuality, ScoringQuality
from engine.model.teams import (
    BallparkQuality,
    BuildingPhilosophy,
    DevelopmentFocus,
    MarketSize,
    ReleasedContract,
    RiskTolerance,
    SeasonFinish,
    WinLossRecord,
)
from sheets.fields.field import Field, FieldIndex
from sheets.fields.kinds import ChoiceKind, PackedKind, ValueKind, WholeNumberKind, YesNoKind
from sheets.fields.money import MoneyKind
from sheets.fields.players import GRADES, HR_CONTROLS
from sheets.fields.totals import RIVALS, TALLY
from sheets.fields.words import match_key, tidy
from sheets.grid import Value

_WON_LOST = re.compile(r"(\d{1,3}) ?[-–—/] ?(\d{1,3})")
_CONTRACT = re.compile(
    r"(.+?): ?\$?(\d{1,4}(?:\.\d+)?) ?M? for ([1-9]\d?) years?(?:; ?|$)", re.IGNORECASE
)
_TOO_LONG_FOR_A_CELL = 10**15  # a spreadsheet keeps 15 digits of a number
_NEUTRAL = "n, neut, none, normal, avg, average"
_YEAR = WholeNumberKind(range(10_000), "is not a year. Use one such as 2028.")
_GAMES = WholeNumberKind(range(1000), "is not a number of games.")
_COLOR_NAMES = {
    "black": "222222", "blue": "1155CC", "brown": "783F04", "gold": "BF9000", "gray": "666666",
    "green": "38761D", "grey": "666666", "maroon": "741B47", "navy": "1F4E79", "orange": "E06C00",
    "pink": "D5548C", "purple": "674EA7", "red": "CC0000", "silver": "A6A6A6", "teal": "13808C",
    "white": "FFFFFF", "yellow": "F1C232",
}  # fmt: skip
_COMPUTER = re.compile(r"(?:the)?(?:cpu|computer|comp?|ai|bot|npc|auto|sim)(?:gm|run|controlled)?")
_VACANT = frozenset(("nobody", "noone", "open", "vacant", "unowned", "available", "tbd", "tba"))

SOMEONE = "A person"  # runs a team, where the sheet does not say who


class _RecordKind(ValueKind):
    """A won-lost record, such as `23-22`."""

    advice = "is not a won-lost record. Use one such as 23-22, typed as text."

    def parse(self, value: Value) -> WinLossRecord:
        if not (record := _WON_LOST.fullmatch(tidy(value))):
            raise ValueError(value)
        return WinLossRecord(int(record[1]), int(record[2]))

    def to_cell(self, fact: WinLossRecord) -> str:
        return f"{fact.wins}-{fact.losses}"


class _PersonKind(ValueKind):
    """A person's name, or a Discord id."""

    advice = f"{ID_AS_NUMBER}."

    def parse(self, value: Value) -> str:
        if isinstance(value, int | float) and value >= _TOO_LONG_FOR_A_CELL:
            raise ValueError(value)
        return tidy(value)


class _QualityKind(ChoiceKind):
    """A team quality on one scale. Defense may carry the word Flashy."""

    FLASHY = re.compile(r"[\s,/+&(]*flashy[!)]*[\s,/+&]*", re.IGNORECASE)

    def __init__(self, scale: Any) -> None:
        super().__init__("a quality", reversed(scale), {scale("neutral"): _NEUTRAL})

    def parse(self, value: Value) -> Any:
        return super().parse(self.FLASHY.sub("", tidy(value)) or "neutral")


_RECORD = _RecordKind()


def _parse_finish(text: str) -> SeasonFinish:
    record, *rest = (part.strip() for part in text.lower().split(","))
    if not set(rest) <= {"playoffs", "last"}:
        raise ValueError(text)
    won_lost = _RECORD.parse(record)
    return SeasonFinish(record=won_lost, playoffs="playoffs" in rest, last_place="last" in rest)


def _finish_text(finish: SeasonFinish) -> str:
    parts = [_RECORD.to_cell(finish.record)]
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


NAME = Field("name", "Team Name", spellings="Team, Club, Club Name, Franchise, Teams", width=26)
DIVISION = Field("division", "Division", spellings="Div", width=14)
MANAGER = Field("manager", "Mgr. Name", spellings="Manager, Mgr, Skipper, Field Manager", width=20)
GM_NAME = Field("gm.name", "GM Name", spellings="GM, General Manager, Gen Mgr", width=20)
RISK = Field(
    "gm.risk",
    "Risk",
    ChoiceKind(
        "a Risk",
        RiskTolerance,
        {RiskTolerance.CONSERVATIVE: "Cons, Con", RiskTolerance.AGGRESSIVE: "Agg, Aggr"},
    ),
    "Risk Tolerance, GM Risk, GM Risk Tolerance, Risk Profile, Risk Level",
    14,
)
DEV = Field(
    "gm.dev",
    "Dev",
    ChoiceKind(
        "a Dev",
        DevelopmentFocus,
        {DevelopmentFocus.FARM_FIRST: "Farm", DevelopmentFocus.MIXED: "Mix"},
    ),
    "Development, Development Focus, Dev Focus, GM Dev, GM Development, GM Dev Focus",
    12,
)
BUILD = Field(
    "gm.build",
    "Build",
    ChoiceKind(
        "a Build",
        BuildingPhilosophy,
        {
            BuildingPhilosophy.PITCHING: "Pitching, Pitching First, Pitching Focus, "
            "Pitching Heavy, Pitch",
            BuildingPhilosophy.BALANCED: "Balance, Bal",
            BuildingPhilosophy.OFFENSE: "Offense, Offence, Offense Heavy, Offense Focus, "
            "Offence Focused, "
            "Hitting, Off, Offensive, Offense First, Hitting Focused",
        },
    ),
    "Team Building, Building, Team Build, GM Build, Philosophy, Team Building Philosophy, "
    "GM Team Building, Build Style",
    16,
)
BUDGET = Field(
    "budget",
    "Budget",
    MoneyKind(),
    "Salary Cap, Cap, Team Budget, Payroll Cap, Annual Budget, Payroll Limit",
)
BALLPARK = Field(
    "ballpark", "Ballpark Name", spellings="Ballpark, Park, Stadium, Home Park, Venue", width=22
)
BALLPARK_QUALITY = Field(
    "ballpark_quality",
    "Ballpark Quality",
    ChoiceKind(
        "a Ballpark Quality",
        BallparkQuality,
        {
            BallparkQuality.PITCHERS: "Pitcher, Pitchers, Pitcher Park, Pitcher-Friendly",
            BallparkQuality.SEMI_PITCHERS: "Pitcher•, Pitchers•, Pitcher Park•",
            BallparkQuality.NEUTRAL: f"Neutral Park, Neither, Nobody, Even, {_NEUTRAL}",
            BallparkQuality.SEMI_HITTERS: "Hitter•, Hitters•, Hitter Park•",
            BallparkQuality.HITTERS: "Hitter, Hitters, Hitter Park, Hitter-Friendly",
        },
        blank=BallparkQuality.NEUTRAL,
    ),
    "Park Quality, Park Factor, Park Type, Ballpark Type, Stadium Quality, Park Effect, "
    "Park Rating, Ballpark Rating, Park Qual, Ballpark Qual",
    16,
)
MARKET = Field(
    "market",
    "Market",
    ChoiceKind(
        "a market",
        MarketSize,
        {
            MarketSize.SMALL: "Small Market, S",
            MarketSize.MEDIUM: "Medium Market, Mid, Mid Market, Med, M",
            MarketSize.LARGE: "Large Market, Big, Big Market, L",
        },
    ),
    "Market Size",
    9,
)
COLOR = Field("color", "Colour", PackedKind(_parse_color, "#{}".format, "#1F4E79"), width=10)
FLASHY = Field("flashy", "Flashy", YesNoKind(), "Flashy Defense")
RESERVED = Field("reserved", "Played at the Table", YesNoKind(), width=18)
LAST_SEASON = Field(
    "last_season",
    "Last Season",
    PackedKind(_parse_finish, _finish_text, "51-29, playoffs"),
    width=16,
)
CARRIED_RECORD = Field(
    "carried_record", "Record Before Schedule", _RecordKind(WinLossRecord()), width=22
)

SHOWN = (NAME, DIVISION, MANAGER, GM_NAME, RISK, DEV, BUILD, BUDGET, BALLPARK, BALLPARK_QUALITY)
HIDDEN = (
    Field("human_gm", "Human GM", _PersonKind(), width=20),
    RESERVED,
    MARKET,
    COLOR,
    LAST_SEASON,
    CARRIED_RECORD,
    Field(
        "first_year", "First Year", WholeNumberKind(range(10_000), _YEAR.advice, blank=0), width=10
    ),
    Field("last_title", "Last Title", _YEAR, width=10),
    Field("manager_since", "Manager Since", _YEAR, width=14),
    Field(
        "firings",
        "Firings",
        PackedKind(
            lambda text: tuple(map(int, text.replace(",", " ").split())),
            lambda years: ", ".join(map(str, years)),
            "2029, 2031",
            blank=(),
        ),
        width=14,
    ),
    Field("franchise_record", "Franchise Record", TALLY, width=64),
    Field("manager_record", "Manager's Record", TALLY, width=60),
    Field("gm_record", "GM's Record", TALLY, width=60),
    Field("rivals", "Head to Head", RIVALS, width=60),
    Field(
        "released_contracts",
        "Released Contracts",
        PackedKind(
            _parse_contracts,
            _contracts_text,
            "Al Ott: $4.5M for 2 years; Ed Roe: $1M for 1 year",
            blank=(),
        ),
        "Released Contract",
        60,
    ),
    Field("last_starter", "Last Starter", width=12),
    Field("lost_career", "Lost a Career", YesNoKind(), width=13),
    Field("finders_stamp", "Finders Made For", width=44),
)
KNOWN_BY_VALUE = (RISK, DEV, BUILD, BALLPARK_QUALITY)  # known by their values, under any label
BATTING_ORDER = Field(
    "batting_order",
    "Batting Order Ids",
    PackedKind(
        lambda text: tuple(text.replace(",", " ").split()), ", ".join, "ott-4e7, roe-k2a", blank=()
    ),
    width=60,
)
FACTS = (*SHOWN, *HIDDEN, FLASHY, BATTING_ORDER)

# Worked out, and never taken from the sheet. Each quality is named as in `Qualities`.
SCORING = Field("scoring", "Scoring", _QualityKind(ScoringQuality), "Team Scoring")
POWER = Field("power", "Power", _QualityKind(PowerQuality), "Team Power")
DEFENSE = Field("defense", "Defense", _QualityKind(DefenseQuality), "Defence, Team Defense")
BULLPEN_GRADE = Field("bullpen_grade", "BP Grade", GRADES, "Bullpen Grade, Pen Grade")
HR_TEND = Field(
    "bullpen_hr_tend",
    "HR Tend",
    HR_CONTROLS,
    "BP HR Tend, Bullpen HR Tend, HR Tendency, Bullpen HR, BP HR, Bullpen HR Tendency",
)
ROTATION = Field("rotation_grade", "Rotation", GRADES, "Rotation Grade")
TEAM_GRADE = Field("team_grade", "Team Grade", GRADES)
QUALITIES = (SCORING, POWER, DEFENSE, BULLPEN_GRADE, HR_TEND, ROTATION, TEAM_GRADE)
PAYROLL = Field("payroll", "Payroll Total", MoneyKind(), "Payroll, Team Payroll, Total Salary")
WINS = Field("wins", "W", _GAMES, "Wins, Won")
LOSSES = Field("losses", "L", _GAMES, "Losses, Lost")
RECORD = Field("record", "Record", _RECORD, "W-L, Won-Lost, Win-Loss, Current Record")
RECORDS = (WINS, LOSSES, RECORD)
OUTPUTS = (*QUALITIES, PAYROLL, *RECORDS)

# The rest of a standings table, kept up where it is typed.
PERCENTAGE = Field("percentage", "Pct", spellings="Win Pct, Win %, W%, Percentage")
BEHIND = Field("behind", "GB", spellings="Games Behind, Games Back")
PLAYED = Field("played", "GP", _GAMES, "G, Played, Games Played")
RUNS_FOR = Field("runs_for", "RS", spellings="RF, Runs Scored, Runs For")
RUNS_AGAINST = Field("runs_against", "RA", spellings="Runs Against, Runs Allowed")
STANDING = (PERCENTAGE, BEHIND, PLAYED, RUNS_FOR, RUNS_AGAINST)

LEAGUE = Field("league", "League", spellings="League Name")
YEAR = Field(
    "year", "Year", _YEAR, "Season, Current Season, Current Year, Season Year, League Year"
)
SEASON_LENGTH = Field(
    "games", "Season Length", _GAMES, "Games per Season, Games per Team, Schedule Length"
)

# A table with one of these columns lists something other than the teams as they are now.
NOT_TEAMS = Field("other", "Player", spellings="Date, Pitcher, Batter, Pos, Pick, Year, Season")

ALIAS = Field("alias", "Abbr", spellings="Abbrev, Abbreviation, Code, Short Name, Nickname")

_KNOWN = (*(field for field in FACTS if field.spellings), *OUTPUTS)
BOXES = FieldIndex([*_KNOWN, LEAGUE, YEAR, SEASON_LENGTH])
COLUMNS = FieldIndex([*_KNOWN, *STANDING, ALIAS, NOT_TEAMS])

# Commish Clubs: how to know a team again, and then whatever its own tab does not show.
ID = Field("id", "Id", width=14)
TAB = Field("tab", "Tab", width=26)
UNDERLINED = Field("underlined", "Defense Underlined", YesNoKind(), width=18)
SPARE_FINDERS = Field(
    "finders",
    "Other Finders",
    PackedKind(
        _parse_finders,
        lambda finders: ", ".join(" ".join((*at, rolls)) for at, rolls in sorted(finders.items())),
        "hr_finder Other 11-66",
    ),
    width=30,
)
TEAMS_TAB_REQUIRED = (ID, NAME, *HIDDEN, TAB)
TEAMS_TAB_COLUMNS = tuple(dict.fromkeys((*TEAMS_TAB_REQUIRED, *FACTS, UNDERLINED, SPARE_FINDERS)))


def means_computer(value: Value) -> bool:
    """Return whether a cell says that the computer runs a team, as `CPU` or `Al Ott (AI)` does."""
    return any(_COMPUTER.fullmatch(match_key(part)) for part in re.split("[()]", tidy(value)))


def means_nobody(value: Value) -> bool:
    """Return whether a cell for the person who runs a team names none."""
    key = match_key(tidy(value))
    return not key or key in _VACANT or FLASHY.kind.read(value) is False or means_computer(value)


def mentions_flashy(value: Value) -> bool:
    return bool(_QualityKind.FLASHY.search(tidy(value)))


def is_distinctive_value(field: Field, text: str) -> bool:
    """Return whether the text is one of the field's values in full, and no other field's."""
    fact = field.kind.read(text)
    return field.kind.fits(text) and match_key(text) == match_key(str(fact)) != "neutral"
