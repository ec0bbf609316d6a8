"""The columns that describe a player or a prospect.

To give players a new fact, add its Field to FACTS. With no spellings it lives in Commish Players.
"""

from typing import Literal

from engine.model import positions
from engine.model.players import Attribute, Hitter, Pitcher, Player, Prospect
from engine.model.positions import FREE_MOVES
from sheets.fields import deadball
from sheets.fields.field import Field, FieldIndex
from sheets.fields.kinds import ChoiceKind, FinderRangeKind, WholeNumberKind, YesNoKind
from sheets.fields.money import MoneyKind
from sheets.fields.player_kinds import (
    ARCHETYPES,
    ATTRIBUTES,
    GRADES,
    GROUPS,
    HR_CONTROLS,
    NOTES,
    POSITIONS,
    POTENTIAL_SCALE,
)
from sheets.fields.real_stats import REAL_STATS
from sheets.fields.totals import CAREER
from sheets.fields.words import any_of

AnyPlayer = Player | Prospect
Group = Literal["Roster", "Injured list", "Bench", "Prospect", "Free agent"]

BENCH = positions.BENCH

_PLAYERS = (Pitcher, Hitter)
_ALL = (*_PLAYERS, Prospect)

_NATURAL = ChoiceKind("a position", FREE_MOVES)


_COUNT = WholeNumberKind(range(-999, 1000), "should be a whole number.", blank=0)
_FINDER = FinderRangeKind()


def _grade_field(name: Attribute, heading: str, spellings: str) -> Field:
    return Field(f"grades.{name}", heading, GRADES, spellings, 6, (Hitter,))


def _ceiling_field(graded: Field) -> Field:
    spellings = (graded.heading, *graded.spellings.split(","))
    forms = ("{} Ceiling", "Ceiling {}", "{} Ceil", "{} Max", "Max {}")
    return Field(
        graded.name.replace("grades", "ceilings"),
        f"{graded.heading} Ceiling",
        GRADES,
        ",".join(form.format(spelling) for form in forms for spelling in spellings),
        10,
        (Hitter,),
    )


def _potential_field(name: str, heading: str, spellings: str) -> Field:
    names = (heading, *spellings.split(","))
    spellings += "".join(f", {each} Season" for each in names[:3])
    spellings += "".join(f", Pot ({each}), Potential ({each})" for each in names)
    return Field(f"potentials.{name}", heading, POTENTIAL_SCALE, spellings, 8, (Prospect,))


NAME = Field(
    "name",
    "Name",
    spellings="Player, Player Name, Full Name, Starting Pitchers, Starting Pitcher, Bullpen, "
    "Pitcher, Pitchers, Starters, Starter, Rotation, Starting Rotation, Relievers, Reliever, "
    "Relief Pitchers, Closer, Batter, Batters, Hitter, Hitters, Position Players, "
    "Position Player, Players, Lineup, Prospect, Prospects, Free Agent, Free Agents, "
    "Pitching Prospects, Position Player Prospects, Position Prospects, Hitting Prospects",
    width=24,
    player_types=_ALL,
)
AGE = Field(
    "age",
    "Age",
    WholeNumberKind(range(14, 100), "is not an age. Use a number, such as 27."),
    "Yrs Old",
    6,
    _ALL,
)
GRADE = Field(
    "grades.grade",
    "GR",
    GRADES,
    "Grade, Pitching Grade, Pitch Grade, Pitching, Grd, PG, Pitcher Grade, Pitch, Rating",
    6,
    (Pitcher,),
)
STAMINA = Field(
    "stamina",
    "ST",
    WholeNumberKind(
        range(10), "is not a stamina. Use 5 to 9 for a starter, and 1 to 3 for a closer."
    ),
    "Stamina, Stam, STA, STM, Endurance",
    6,
    (Pitcher,),
)
HR_CONTROL = Field(
    "hr_control",
    "HR Control",
    HR_CONTROLS,
    "HR Ctrl, HR Ctl, HRC, HR Tend, HR Tendency, Home Run Control, HR Con, HR Cont, HR Qual",
    12,
    (Pitcher,),
)
CEILING = Field(
    "ceilings.grade",
    "GR Ceiling",
    GRADES,
    "Ceiling, Grade Ceiling, Ceil, Max, Max Grade, Peak",
    11,
    (Pitcher,),
)
HITTING = _grade_field("hitting", "H", "Hitting, Hit, Contact, Bat, Batting")
POWER = _grade_field("power", "P", "Power, Pow, Pwr")
DEFENSE = _grade_field("defense", "D", "Defense, Def, Defence, Fielding, Fld, Field, Glove")
CLUTCH = _grade_field("clutch", "CL", "Clutch, Clu, Clt, Cltch, Clch, Clutch Hitting")
BATTING = (HITTING, POWER, DEFENSE, CLUTCH)
ARCHETYPE = Field(
    "archetype", "ARC", ARCHETYPES, "Archetype, Arch, Arche, Player Type", 7, (Hitter, Prospect)
)
YEARS = Field(
    "years",
    "Yrs",
    WholeNumberKind(range(31), "is not a contract's length. Use the years left, such as 3."),
    "Years, Yr, Contract Years, Contract Yrs, Contract, Contract Length, Term, Seasons, Length, "
    "Years on Contract",
    6,
    _PLAYERS,
)
SALARY = Field(
    "salary",
    "Salary",
    MoneyKind(),
    "Sal, Pay, $, $M, $MM, Asking Price, Asking, Ask, Price, Cost, Wage, Wages, AAV, "
    "Asking Salary, Annual Salary, Salary/Yr, $/Yr, Contract $, Contract $M, Contract Salary, "
    "Contract Value",
    9,
    _PLAYERS,
)
POTENTIALS = (
    _potential_field(
        "prev_season",
        "Prev Season",
        "Previous Season, Prev, Previous, Last Season, Last Year, Last Yr, Prev Year, Prev Yr, "
        "Prior, Prior Season, Prior Year, LY, Last",
    ),
    _potential_field("spring", "Spring", "Spring Training, Spr, Preseason, Spring Trg"),
    _potential_field(
        "quarter", "1/4", "Quarter, Q1, 25%, Qtr, 1st Quarter, First Quarter, 1st Qtr, 1Q"
    ),
    _potential_field(
        "half",
        "1/2",
        "Half, Halfway, Q2, 50%, Mid, Midseason, Halfway Point, 2nd Quarter, 2Q, "
        "2nd Qtr, All-Star Break",
    ),
    _potential_field(
        "three_quarter",
        "3/4",
        "Three Quarter, Three Quarters, Q3, 75%, 3rd Quarter, Third Quarter, 3rd Qtr, 3 Qtr, 3Q",
    ),
)
NATURAL_POSITION = Field(
    "position", "Natural Pos", _NATURAL, "Natural Position, Nat Pos, Natural", 11, _PLAYERS
)

# What Appendix E has a column for.
SHOWN = (NAME, AGE, GRADE, STAMINA, HR_CONTROL, CEILING, *BATTING, ARCHETYPE, YEARS, SALARY)
# What a table apart from the rosters may give, such as one of contracts.
LEDGER_FACTS = (YEARS, SALARY, STAMINA, HR_CONTROL, CEILING, CLUTCH, ARCHETYPE)
HIDDEN = (
    NATURAL_POSITION,
    *map(_ceiling_field, BATTING),
    Field("breakthroughs", "Breakthroughs", ATTRIBUTES, width=16, player_types=_PLAYERS),
    Field("hof_path", "HOF Path", YesNoKind(), width=10, player_types=_PLAYERS),
    Field("former_team", "Former Team", width=14, player_types=_PLAYERS),
    Field("winters_unsigned", "Winters Unsigned", _COUNT, width=16, player_types=_PLAYERS),
    Field("out_of_position", "Out of Position", width=16, player_types=(Hitter,)),
    Field("trend", "Last Season's Trend", _COUNT, width=18, player_types=(Prospect,)),
    Field("career", "Career", CAREER, width=36, player_types=_PLAYERS),
)
TRAITS = (
    Field("traits.bats", "Bats", ChoiceKind("a side", "LRS"), player_types=_PLAYERS),
    Field("traits.throws", "Throws", ChoiceKind("a hand", "LR"), player_types=_PLAYERS),
    Field("traits.speed", "Speed", GRADES, player_types=_PLAYERS),
    Field("traits.arm", "Arm", GRADES, player_types=_PLAYERS),
    Field("traits.real", "Real Season", REAL_STATS, width=36, player_types=_PLAYERS),
    Field("traits.deadball", "Deadball Card", deadball.RATINGS, width=28, player_types=_PLAYERS),
)
FACTS = (*SHOWN, *POTENTIALS, *HIDDEN, *TRAITS)
FACTS_BY_TYPE = {
    kind: tuple(field for field in FACTS if kind in field.player_types) for kind in _ALL
}

# Columns that are not simply one of a player's attributes.
SLOT = Field(
    "slot",
    "Slot",
    POSITIONS,
    "Roster Slot, Spot, Pos, Position, Role, Posn, Pos Group, Field Pos, Def Pos, Primary Pos",
    7,
)
GIVEN_NAME = Field("given_name", "First Name", spellings="First, Given Name, Forename, FName")
SURNAME = Field("surname", "Last Name", spellings="Surname, Family Name, LName")
TEAM = Field("team", "Team", spellings="Club, Tm, Franchise, Org, Organization", width=24)
GROUP = Field("group", "List", GROUPS, "Level, Status, Roster, Squad", 12)
POTENTIAL = Field("potential", "Potential", POTENTIAL_SCALE, "Pot, Current Potential")
INJURED = Field(
    "injured",
    "INJ",
    spellings="Injury, Injured, Hurt, IL, DL, Injury Status, Injury Type",
    width=14,
)
DURATION = Field(
    "duration",
    "Dur",
    spellings="Duration, Inj Dur, Injury Duration, Out For, Time Out, Days Out, Days, Out, Return, "
    "Returns, Return Date, Back, Until, Out Until, Games Out, Weeks Out, Injury Length",
    width=10,
)
FINDERS = (
    Field("finder", "Finder", _FINDER, "SP Finder, Pitcher Finder, Range, Find"),
    Field(
        "hit_finder",
        "Hit Finder",
        _FINDER,
        "Clutch Finder, Clutch Hit Finder, Hit Range, Clutch Range, H Finder, Finder Hit, Hit Find",
        10,
    ),
    Field("hr_finder", "HR Finder", _FINDER, "HR Range, Home Run Finder, Finder HR, HR Find", 10),
)

# Headings that may mean something else. They count where a table lacks the field and the cells fit.
HINTS = {
    GRADE: any_of("ovr|overall|ability|skill|stuff"),
    STAMINA: any_of("ip|inn|inns|innings"),
    CEILING: any_of("potential|pot|upside|cap|limit"),
}

COLUMNS = FieldIndex(
    [
        *(field for field in FACTS if field.spellings),
        *(SLOT, GIVEN_NAME, SURNAME, TEAM, GROUP, POTENTIAL, INJURED, DURATION, *FINDERS),
    ],
    dated=True,
)

# Commish Players: how to know a player again, and then whatever his own row does not show.
ID = Field("id", "Id", width=14)
RATINGS = Field("card", "Ratings", width=16)
NEXT_SEASON = Field("next_season", "Misses Next Season", _COUNT, width=18)
KEPT_NOTES = Field("notes", "Kept Notes", NOTES, width=30)
PLACE = Field("place", "Place", width=12)
TEAM_ID = Field("team", "Team", width=14)
PLAYERS_TAB_REQUIRED = (ID, NAME, TEAM_ID, PLACE, AGE, RATINGS, *HIDDEN, NEXT_SEASON)
PLAYERS_TAB_COLUMNS = tuple(
    dict.fromkeys((*PLAYERS_TAB_REQUIRED, *FACTS, INJURED, DURATION, KEPT_NOTES))
)
