"""When the league runs, asked in a person's words and kept as a cron line."""

import re
from functools import partial
from zoneinfo import available_timezones

from tzlocal import get_localzone_name

from bot.cli.terminal import say
from bot.cli.wizard.asking import ask, show_heading
from bot.service import actions
from bot.service.league_service import LeagueService
from config.errors import CommishError
from config.settings import Settings

_DAYS = ("mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "sundays")
_WHEN = re.compile(
    r"(?P<days>[a-z, ]+?) (?:at )?(?P<hour>\d\d?)(?:[:.](?P<minute>[0-5]\d))? ?(?:([ap])\.?m\.?)?"
)
# People who type EST mean New York's clocks, but the zone of that name has no summer time.
_EVERYDAY_ZONES = {
    name: zone
    for zone, names in {
        "America/New_York": "eastern et est edt",
        "America/Chicago": "central ct cst cdt",
        "America/Denver": "mountain mt mst mdt",
        "America/Los_Angeles": "pacific pt pst pdt",
    }.items()
    for name in names.split()
}
_EXAMPLES = "such as: sun 18:00, mon thu 7pm, daily 9am, or never"


def choose_timetable(service: LeagueService) -> None:
    """Ask for the time zone and the times of runs, and save them in the book."""
    settings = service.read().settings
    show_heading(
        "The timetable",
        f"Each run takes one step of the year, or plays {settings.days_per_run} days of games.",
    )
    chosen_before = settings.run_at or settings.time_zone != Settings().time_zone
    here = settings.time_zone if chosen_before else _local_zone()
    zone = ask("Time zone (such as Eastern, Chicago or London)", parse_time_zone, here)
    run_at = ask(f"When should it run ({_EXAMPLES})", parse_run_at, settings.run_at or "sun 18:00")
    service.transact(partial(actions.set_timetable, time_zone=zone, run_at=run_at))
    say(f"Saved in the Commish Settings tab, with the time zone {zone}.", "green")


def _local_zone() -> str:
    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError):  # this computer's own settings disagree
        return "UTC"


def parse_time_zone(typed: str) -> str:
    """Return the IANA name of a time zone that is given by a city or an everyday name."""
    wanted = typed.lower().replace(" ", "_")
    if everyday := _EVERYDAY_ZONES.get(wanted.removesuffix("_time")):
        return everyday
    zones = sorted(available_timezones(), key=lambda zone: (zone.count("/"), zone))
    named = (zone for zone in zones if f"/{zone.lower()}".endswith(f"/{wanted}"))
    return Settings().with_values(time_zone=next(named, typed)).time_zone


def parse_run_at(typed: str) -> str:
    """Return the cron line for days and a time in words. A cron line is taken as it is."""
    words = " ".join(typed.lower().split())
    if words == "never":
        return ""
    if words.startswith(("*", *"0123456789")) and len(words.split()) == 5:
        return Settings().with_values(run_at=typed).run_at
    found = _WHEN.fullmatch(words)
    if not found:
        raise CommishError(f"Give days and a time, {_EXAMPLES}.")
    days, hour, minute, meridiem = found.groups()
    if not (meridiem or (minute and len(hour) == 2)):
        raise CommishError(f"Is that morning or evening? Give days and a time, {_EXAMPLES}.")
    return f"{int(minute or 0)} {_parse_hour(int(hour), meridiem)} * * {_parse_days(days)}"


def _parse_hour(hour: int, meridiem: str | None) -> int:
    if hour not in (range(1, 13) if meridiem else range(24)):
        raise CommishError("There is no such hour. Give a time such as 18:00 or 6pm.")
    if not meridiem:
        return hour
    return hour % 12 + (12 if meridiem == "p" else 0)


def _parse_days(typed: str) -> str:
    words = [word for word in re.findall("[a-z]+", typed) if word not in ("and", "every")]
    if words in (["daily"], ["day"]):
        return "*"
    known = (len(word) >= 3 and any(day.startswith(word) for day in _DAYS) for word in words)
    if not (words and all(known)):
        raise CommishError(f"Name days of the week, {_EXAMPLES}.")
    return ",".join(dict.fromkeys(word[:3] for word in words))
