"""The columns of a schedule."""

import re
from collections.abc import Collection
from datetime import date, datetime

from sheets.fields.field import Field, FieldIndex
from sheets.fields.kinds import ValueKind, WholeNumberKind
from sheets.fields.words import any_of, as_date, tidy
from sheets.grid import Value

RESERVED_WORDS = any_of(
    "table|tabletop|by hand|hand|manual(ly)?|reserved?|mine|me|live|hold|(dont|do not|no) sim"
)
RESERVED_NOTE = any_of("reserved|at the table|by hand|(dont|do not|no) sim")
CALLED_OFF = any_of("ppd|postponed|rain(ed)?( ?out)?|cancell?ed|canc|cxl")
NO_GAME = any_of("off|bye|tb[ad]|break|no games?|all star|winner|seed")
OUT_OF_SEASON = any_of("playoffs?|post ?season|world series|finals$|spring training|exhibition")
IN_SEASON = any_of("regular season|opening day")
RESULTS_TITLE = any_of("games|results|scores|responses|game log|resultados|resultats|ergebnisse")
GAME_OF_SERIES = any_of(  # as a heading
    r"^((game|gm|g) ?(# )?\d|\d(st|nd|rd|th)( game)?|(fri|sat|sun)(day|urday)?)$"
)
TIMESTAMP = any_of("^(timestamp|submitted|entered)")  # heads when a form was sent, not a game's day
SCHEDULE_TITLE = any_of("schedule|fixtures|calendario|calendrier|spielplan")
MATCHUP_SIGN = re.compile(r"\s*@\s*|\s+(?:at|(vs?)\.?)\s+", re.IGNORECASE)

_SCORE = re.compile(
    r"(?:f(?:inal)?:? )?(\d\d?)(?: ?[-–—:] ?| to )(\d\d?)"
    r"(?: ?\((?:f/)?\d+(?: ?inn\w*)?\)| f/\d+| in \d\d| f| final)?",  # extra innings
    re.IGNORECASE,
)
_DATE_FORMATS = (
    *(
        f"%{a}{sign}%{b}{year}"
        for a, b in ("md", "dm")
        for sign in "/-."
        for year in (f"{sign}%Y", f"{sign}%y", "")
    ),
    *(
        f"{weekday}{day}{year}"
        for weekday in ("", "%a ", "%a, ", "%A, ", "%A ")
        for day in ("%b %d", "%B %d", "%d %b", "%d %B", "%d-%b", "%m/%d")
        for year in (", %Y", " %Y", "-%Y", "-%y", "/%Y", "")
    ),
    "%Y-%m-%d",
    "%Y/%m/%d",
)


class _ScoreKind(ValueKind):
    """Both teams' runs in one cell, in the order of the team columns."""

    advice = "is not a score. Use one such as 5-3, typed as text."

    def parse(self, value: Value) -> tuple[int, int]:
        # A date will not do: 5-3 may have become 3 May or 5 March, and the winner hangs on it.
        if not (runs := _SCORE.fullmatch(tidy(value))):
            raise ValueError(value)
        return int(runs[1]), int(runs[2])

    def to_cell(self, fact: tuple[int, int]) -> str:
        return f"{fact[0]}-{fact[1]}"


class _RawKind(ValueKind):
    """A value that is taken as it is."""

    def parse(self, value: Value) -> Value:
        return value


def _runs(side: str, *names: str) -> Field:
    spellings = (f"{name} {word}" for name in names for word in ("Runs", "R", "Score", "Pts"))
    forms = [*spellings, *(f"{word} {name}" for name in names for word in ("Runs", "Score"))]
    return Field(f"{side}_runs", f"{names[0]} Score", _RUNS, ",".join(forms), 11)


_RUNS = WholeNumberKind(range(100), "is not a number of runs.")

ROUND = Field("round", "Round", WholeNumberKind(range(100), "is not a round."), width=7)
DAY = Field(
    "day", "Day", WholeNumberKind(range(-99, 1000), "is not a day of the season."), "Game Day", 6
)
DATE = Field("date", "Date", _RawKind(), "Game Date, When", 12)
AWAY = Field(
    "away",
    "Away",
    spellings="Away Team, Visitor, Visitors, Visiting Team, Road, Road Team, Vis, Guest, "
    "Visiting, Visitor Team, Away Club",
    width=26,
)
HOME = Field("home", "Home", spellings="Home Team, Host, Hosts, Home Club", width=26)
MATCHUP = Field("matchup", "Matchup", spellings="Match, Fixture, Teams, Game")
SIDES = (MATCHUP, AWAY, HOME)  # the columns that may name a game's teams
AWAY_RUNS = _runs("away", "Away", "Visitor", "Visitors", "Road", "Vis", "A", "V")
HOME_RUNS = _runs("home", "Home", "Host", "H")
RUNS = Field("runs", "R", _RUNS, "Runs, Score, Pts, Final, Result, Final Score")  # whose, by order
SCORE = Field("score", "Score", _ScoreKind())
SCORES = (AWAY_RUNS, HOME_RUNS, SCORE)
WINNER = Field("winner", "Winner", spellings="Won By, Winning Team")
RESERVED = Field(
    "reserved",
    "Reserved",
    spellings="Table, At the Table, By Hand, Manual, Play by Hand, Hand, Reserve, Tabletop, "
    "Play at Table, Play at the Table, At Table, Hold",
    width=10,
)
HOW = Field("how", "How", spellings="Mode, Method, Played, Played By, How Played, Type, Status")
NOTES = Field("notes", "Notes", spellings="Note, Comments, Comment, Remarks")
ANNOTATIONS = (RESERVED, HOW, NOTES)  # what people add to a game, which lasts only its season
DICE = Field("dice", "Dice", width=60)

COLUMNS = FieldIndex(
    (DAY, DATE, AWAY, HOME, MATCHUP, AWAY_RUNS, HOME_RUNS, RUNS, WINNER, RESERVED, HOW, NOTES)
)
SCHEDULE_COLUMNS = (DAY, DATE, AWAY, AWAY_RUNS, HOME, HOME_RUNS, RESERVED, DICE)
PLAYOFF_COLUMNS = (ROUND, *SCHEDULE_COLUMNS)


def parse_date(value: Value, form: str | None, year: int) -> date | None:
    """Read a date cell, or text in this `strptime` format. Text without a year gets `year`."""
    if (day := as_date(value)) or form is None:
        return day
    text = tidy(value)
    if "%y" not in form.lower():
        text, form = f"{text} {max(year, 1):04}", f"{form} %Y"
    try:
        return datetime.strptime(f"{text} Z", f"{form} %z").date()
    except ValueError:
        return None


def guess_date_format(texts: Collection[str], year: int) -> str | None:
    """Return the `strptime` format that reads most of these dates.

    Between 4/3 and 3/4, it is the one that gives the shorter season.
    """
    samples = sorted(texts)[:: len(texts) // 3 + 1]

    def merit(form: str) -> tuple[int, int]:
        days = [day for text in texts if (day := parse_date(text, form, year))]
        return len(days), (min(days) - max(days)).days

    likely = [form for form in _DATE_FORMATS if any(parse_date(s, form, year) for s in samples)]
    return max(likely, key=merit, default=None)
