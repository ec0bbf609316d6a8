"""Read and write injuries as people type them.

For example: `Major` and `21 days`, `X` and `3 starts`, `IL` and `back G53`.
"""

import re
from datetime import date, datetime
from typing import NamedTuple

from engine.model.league import League
from engine.model.players import GAMES_PER_START, Injury, Player, Severity
from engine.model.standings import team_records
from engine.model.teams import WinLossRecord
from sheets.fields.words import any_of, as_date, is_blank, mentions, split_words, tidy
from sheets.grid import Value

EXAMPLES = ("10 days", "3 weeks", "2 starts", "12 games", "season", "healthy")

_HEALTHY = re.compile(r"false|no|n|0|none|ok|fine|fit|healthy|healed|active|☐")
_SEASON = re.compile(
    r"(?:(?:out|done|gone|lost) )?(?:for )?(?:the )?(?:rest of (?:the )?)?(?:season|year|yr)"
    r"(?:[ -]end(?:ing|er))?[.!]*|ofs|ros|se|eos"
)
_SEASON_WORDS = any_of("season end(ing|er)|(for|rest of) (the )?(season|year|yr)|ofs|^season$|^se$")
_SPAN = re.compile(r"(?:out )?(?:for )?(\d{1,3})(?:\.0)?[ -]?([a-z]*)\.?(?: left| more| to go)?")
_COUNT = re.compile(r"[1-9]\d{0,2}")
_SPAN_WITHIN = re.compile(r"(?<![-–\d/.~])\b\d{1,3} ?[a-z]+(?=\)?$)")
_RETURN = r"(?:(?:back|returns?|ret\.?|until|till?|out until) )?(?:(?:on|for|in) )?"
_GAME_NUMBER = re.compile(rf"{_RETURN}(?:g|gm|game) ?#?(\d{{1,3}})")
_LEADING_WORDS = re.compile(_RETURN)
_UNITS = {
    **dict.fromkeys(("d", "day", "days", "dy", "dys"), ("days", 1)),
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks"), ("days", 7)),
    **dict.fromkeys(("mo", "mos", "month", "months"), ("days", 30)),
    **dict.fromkeys(("g", "gm", "gms", "game", "games"), ("games", 1)),
    **dict.fromkeys(("gs", "st", "start", "starts"), ("games", GAMES_PER_START)),
}
_SEVERITIES = {
    Severity.SEASON_ENDING: _SEASON_WORDS,
    Severity.MAJOR: any_of("major|maj"),
    Severity.MODERATE: any_of("moderate|mod"),
    Severity.MINOR: any_of("minor|min"),
}


class InjuryClock(NamedTuple):
    """What a duration is measured from."""

    today: date | None = None  # the last league day that is over
    games_played: int = 0  # by his team
    bare_unit: str = "days"  # what a number alone counts


class InjuryCalendar:
    """Gives each player's `InjuryClock` in a league as it stands."""

    def __init__(self, league: League) -> None:
        self._today = league.date_of(league.day) if league.opening_day > date.min else None
        self._records = team_records(league)

    def clock(self, player: Player, team: str) -> InjuryClock:
        played = self._records.get(team, WinLossRecord()).games
        return InjuryClock(self._today, played, "starts" if player.position == "SP" else "days")


def with_unit(duration: Value, heading: str) -> Value:
    """Give a bare number the unit in its heading: under Games Out, 12 is 12 games."""
    unit = next((word for word in split_words(heading) if word in _UNITS), None)
    return f"{tidy(duration)} {unit}" if unit and _COUNT.fullmatch(tidy(duration)) else duration


def is_healthy_mark(value: Value) -> bool:
    return bool(_HEALTHY.fullmatch(tidy(value).lower()))


def severity_of(mark: Value) -> Severity | None:
    """Return the severity that an INJ cell names, if any."""
    text = tidy(mark)
    return next((each for each, pattern in _SEVERITIES.items() if mentions(text, pattern)), None)


def read_injury(mark: Value, duration: Value, clock: InjuryClock) -> Injury | None:
    """Read the INJ and Dur cells. Raise ValueError if they do not say how long he is out."""
    if is_healthy_mark(mark) or (is_blank(mark) and is_blank(duration)):
        return None
    severity = severity_of(mark)
    if not is_blank(duration):
        injury = read_duration(duration, clock)
    elif within := _SPAN_WITHIN.search(tidy(mark).lower()):
        injury = read_duration(within[0], clock)
    elif severity is Severity.SEASON_ENDING:
        injury = Injury(unit="season")
    else:
        raise ValueError(mark)
    if injury:
        injury.severity = severity
    return injury


def read_duration(duration: Value, clock: InjuryClock) -> Injury | None:
    """Read how long a player is out. Return None when the time is up."""
    text = tidy(duration).lower()
    if is_healthy_mark(text):
        return None
    if _SEASON.fullmatch(text):
        return Injury(unit="season")
    if game := _GAME_NUMBER.fullmatch(text):
        unit, left = "games", int(game[1]) - 1 - clock.games_played
    elif (span := _SPAN.fullmatch(text)) and (span[2] or clock.bare_unit) in _UNITS:
        unit, length = _UNITS[span[2] or clock.bare_unit]
        left = int(span[1]) * length
    else:
        unit, left = "days", _days_before(text, clock.today)
    return Injury(unit="days" if unit == "days" else "games", left=left) if left > 0 else None


def _days_before(text: str, today: date | None) -> int:
    """Count the days that he misses before a date of return."""
    text = _LEADING_WORDS.sub("", text, count=1)
    if today is None:
        raise ValueError(text)
    back = as_date(text) or _named_day(text, today.year)
    if abs((back - today).days) > 300:  # typed without a year, it may have been given the real one
        raise ValueError(text)
    return (back - today).days - 1


def _named_day(text: str, year: int) -> date:
    for form in ("%b %d", "%B %d", "%d %b", "%d %B"):
        try:
            return datetime.strptime(f"{text} {year} Z", f"{form} %Y %z").date()
        except ValueError:
            continue
    raise ValueError(text)


def duration_text(injury: Injury, *, starter: bool) -> str:
    """Return the text for a Dur cell. A starter's games count as starts where they can."""
    if injury.unit == "season":
        return "Season"
    count, unit = injury.left, injury.unit[:-1]
    if starter and injury.unit == "games" and count % GAMES_PER_START == 0:
        count, unit = count // GAMES_PER_START, "start"
    return f"{count} {unit}" if count == 1 else f"{count} {unit}s"


def combined_text(injury: Injury, duration: str) -> str:
    """Return the text for the INJ cell of a table that has no Dur column."""
    if injury.unit == "season":
        return "Out for the season"
    return f"{injury.severity}, {duration}" if injury.severity else duration


def mark_text(injury: Injury) -> str:
    """Return the text for an INJ cell."""
    return str(injury.severity or "Injured")
