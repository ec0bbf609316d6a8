"""Days, times and time zones, from a person's words to a cron line and a zone's name."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from cronsim import CronSim, CronSimError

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
RUN_AT_EXAMPLES = "such as: sun 18:00, mon thu 7pm, daily 9am, or never"
_ADVICE = f"give days and a time, {RUN_AT_EXAMPLES}. A cron line of five fields will do too"


def parse_time_zone(typed: str) -> str:
    """Return the IANA name of a zone that is given by that, by a city or by an everyday name."""
    wanted = typed.lower().replace(" ", "_")
    if everyday := _EVERYDAY_ZONES.get(wanted.removesuffix("_time")):
        return everyday
    try:
        return ZoneInfo(typed).key  # which is much quicker than listing them all
    except (ZoneInfoNotFoundError, ValueError, OSError):
        zones = sorted(available_timezones(), key=lambda zone: (zone.count("/"), zone))
    for zone in zones:
        if f"/{zone.lower()}".endswith(f"/{wanted}"):
            return zone
    raise ValueError("use a name such as Eastern, London or America/Chicago")


def parse_run_at(typed: str) -> str:
    """Return the cron line for days and a time in words. A cron line is taken as it is."""
    words = " ".join(typed.lower().split())
    if words in ("", "never"):
        return ""
    if not (found := _WHEN.fullmatch(words)):
        return _validate_cron_line(typed)
    days, hour, minute, meridiem = found.groups()
    if not (meridiem or (minute and len(hour) == 2)):
        raise ValueError(f"say whether it is morning or evening, {RUN_AT_EXAMPLES}")
    return f"{int(minute or 0)} {_parse_hour(int(hour), meridiem)} * * {_parse_days(days)}"


def every_day(line: str) -> str:
    """Return the cron line that has this one's times of day, on every day."""
    minute, hour, *_ = line.split()
    return f"{minute} {hour} * * *"


def _validate_cron_line(line: str) -> str:
    if len(line.split()) != 5:
        raise ValueError(_ADVICE)
    try:
        CronSim(line, datetime(2000, 1, 1, tzinfo=UTC))
    except CronSimError:
        raise ValueError(_ADVICE) from None
    return line


def _parse_hour(hour: int, meridiem: str | None) -> int:
    if hour not in (range(1, 13) if meridiem else range(24)):
        raise ValueError("there is no such hour. Give a time such as 18:00 or 6pm")
    if not meridiem:
        return hour
    return hour % 12 + (12 if meridiem == "p" else 0)


def _parse_days(typed: str) -> str:
    words = [word for word in re.findall("[a-z]+", typed) if word not in ("and", "every")]
    if words in (["daily"], ["day"]):
        return "*"
    known = (len(word) >= 3 and any(day.startswith(word) for day in _DAYS) for word in words)
    if not (words and all(known)):
        raise ValueError(f"name days of the week, {RUN_AT_EXAMPLES}")
    return ",".join(dict.fromkeys(word[:3] for word in words))
