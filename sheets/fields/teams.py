"""The labeled boxes that describe a team, which may also be columns of a table of teams.

To give teams a new fact, add its Field to FACTS. With no spellings it lives in Commish Clubs.
"""

import re

from engine.model.grades import DefenseQuality, PowerQuality, ScoringQuality
from engine.model.teams import (
    BallparkQuality,
    BuildingPhilosophy,
    DevelopmentFocus,
    MarketSize,
    RiskTolerance,
    WinLossRecord,
)
from sheets.fields.field import Field, FieldIndex
from sheets.fields.kinds import ChoiceKind, WholeNumberKind, YesNoKind
from sheets.fields.money import MoneyKind
from sheets.fields.player_kinds import GRADES, HR_CONTROLS
from sheets.fields.team_kinds import (
    CONTRACTS,
    FINDER_RANGES,
    FINISH,
    HEX_COLOR,
    NEUTRAL_WORDS,
    PLAYER_IDS,
    WON_LOST,
    YEARS,
    PersonKind,
    QualityKind,
    RecordKind,
)
from sheets.fields.totals import RIVALS, TALLY
from sheets.fields.words import match_key, tidy
from sheets.grid import Value

_YEAR = WholeNumberKind(range(10_000), "is not a year. Use one such as 2028.")
_GAMES = WholeNumberKind(range(1000), "is not a number of games.")
_COMPUTER = re.compile(r"(?:the)?(?:cpu|computer|comp?|ai|bot|npc|auto|sim)(?:gm|run|controlled)?")
_VACANT = frozenset(("nobody", "noone", "open", "vacant", "unowned", "available", "tbd", "tba"))

SOMEONE = "A person"  # runs a team, where the sheet does not say who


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
            BallparkQuality.NEUTRAL: f"Neutral Park, Neither, Nobody, Even, {NEUTRAL_WORDS}",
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
COLOR = Field("color", "Colour", HEX_COLOR, width=10)
FLASHY = Field("flashy", "Flashy", YesNoKind(), "Flashy Defense")
RESERVED = Field("reserved", "Played at the Table", YesNoKind(), width=18)
LAST_SEASON = Field("last_season", "Last Season", FINISH, width=16)
CARRIED_RECORD = Field(
    "carried_record", "Record Before Schedule", RecordKind(WinLossRecord()), width=22
)

SHOWN = (NAME, DIVISION, MANAGER, GM_NAME, RISK, DEV, BUILD, BUDGET, BALLPARK, BALLPARK_QUALITY)
HIDDEN = (
    Field("human_gm", "Human GM", PersonKind(), width=20),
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
    Field("firings", "Firings", YEARS, width=14),
    Field("franchise_record", "Franchise Record", TALLY, width=64),
    Field("manager_record", "Manager's Record", TALLY, width=60),
    Field("gm_record", "GM's Record", TALLY, width=60),
    Field("rivals", "Head to Head", RIVALS, width=60),
    Field("released_contracts", "Released Contracts", CONTRACTS, "Released Contract", 60),
    Field("last_starter", "Last Starter", width=12),
    Field("lost_career", "Lost a Career", YesNoKind(), width=13),
    Field("finders_stamp", "Finders Made For", width=44),
)
GM_QUALITIES = (RISK, DEV, BUILD)
KNOWN_BY_VALUE = (*GM_QUALITIES, BALLPARK_QUALITY)  # known by their values, under any label
BATTING_ORDER = Field("batting_order", "Batting Order Ids", PLAYER_IDS, width=60)
FACTS = (*SHOWN, *HIDDEN, FLASHY, BATTING_ORDER)

# Worked out, and never taken from the sheet. Each quality is named as in `Qualities`.
SCORING = Field("scoring", "Scoring", QualityKind(ScoringQuality), "Team Scoring")
POWER = Field("power", "Power", QualityKind(PowerQuality), "Team Power")
DEFENSE = Field("defense", "Defense", QualityKind(DefenseQuality), "Defence, Team Defense")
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
RECORD = Field("record", "Record", WON_LOST, "W-L, Won-Lost, Win-Loss, Current Record")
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
SPARE_FINDERS = Field("finders", "Other Finders", FINDER_RANGES, width=30)
TEAMS_TAB_REQUIRED = (ID, NAME, *HIDDEN, TAB)
TEAMS_TAB_COLUMNS = tuple(dict.fromkeys((*TEAMS_TAB_REQUIRED, *FACTS, UNDERLINED, SPARE_FINDERS)))


def means_computer(value: Value) -> bool:
    """Return whether a cell says that the computer runs a team, as `CPU` or `Al Ott (AI)` does."""
    return any(_COMPUTER.fullmatch(match_key(part)) for part in re.split("[()]", tidy(value)))


def means_nobody(value: Value) -> bool:
    """Return whether a cell for the person who runs a team names none."""
    key = match_key(tidy(value))
    return not key or key in _VACANT or FLASHY.kind.read(value) is False or means_computer(value)


def is_distinctive_value(field: Field, text: str) -> bool:
    """Return whether the text is one of the field's values in full, and no other field's."""
    fact = field.kind.read(text)
    return field.kind.fits(text) and match_key(text) == match_key(str(fact)) != "neutral"
