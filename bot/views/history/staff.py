"""The careers of managers and general managers."""

from functools import reduce
from typing import Literal, NamedTuple

from bot.lookup import match_name
from bot.messages.posts import Embed
from bot.text.grammar import listed
from bot.views.history.almanac import Almanac, line, span
from bot.views.history.teams import tally_text
from engine.model.totals import Award, Tally
from sheets.fields.totals import TALLY

Job = Literal["manager", "GM"]


class Stint(NamedTuple):
    team: str
    last: int  # year
    tally: Tally


def careers(almanac: Almanac, job: Job) -> dict[str, list[Stint]]:
    """By name. A stint is known by its team and first year, so a respelling does not split it."""
    stints: list[Stint] = []
    began: dict[str, int] = {}  # by team; a stint's last row holds its totals
    for year, row in reversed(almanac.seasons):
        cell = row.manager_record if job == "manager" else row.gm_record
        if year < began.get(row.id, year + 1) and TALLY.fits(cell):
            stints.append(Stint(row.id, year, TALLY.read(cell)))
            began[row.id] = stints[-1].tally.since
    found: dict[str, list[Stint]] = {}
    for stint in reversed(stints):
        found.setdefault(stint.tally.name, []).append(stint)
    return found


def _total(stints: list[Stint]) -> Tally:
    return reduce(Tally.plus, (stint.tally for stint in stints))


def staff(almanac: Almanac, job: Job, typed: str | None, team: str | None) -> list[Embed]:
    """One player's career, or a team's players in order, or everyone by wins."""
    everyone = careers(almanac, job)
    if typed:
        name = match_name({name: name for name in everyone}, typed, job)
        return [_career(almanac, job, name, everyone[name])]
    if team:
        key = almanac.find_team(team)
        own = [stint for stints in everyone.values() for stint in stints if stint.team == key]
        own.sort(key=lambda stint: -stint.last)
        lines = [_stint_line(stint, stint.tally.name) for stint in own]
        return [almanac.card(f"{almanac.teams[key]}: {job}s", lines, key)]
    lines = [
        line(total.name, span(total.since, max(s.last for s in stints)), tally_text(total))
        for total, stints in sorted(
            ((_total(stints), stints) for stints in everyone.values()), key=lambda t: -t[0].wins
        )
    ]
    return [almanac.card(f"The {job}s with the most wins", lines)]


def _stint_line(stint: Stint, name: str) -> str:
    return line(span(stint.tally.since, stint.last), name, tally_text(stint.tally))


def _career(almanac: Almanac, job: Job, name: str, stints: list[Stint]) -> Embed:
    lines = [_stint_line(stint, almanac.teams[stint.team]) for stint in stints]
    if len(stints) > 1:
        lines.append(f"In all: {tally_text(_total(stints))}")
    honoured = [
        str(year)
        for year, row in almanac.honours
        if job == "manager" and row.honour == Award.MANAGER
        if any(s.team == row.team_id and s.tally.since <= year <= s.last for s in stints)
    ]
    if honoured:
        lines.append(f"{Award.MANAGER}: {listed(honoured)}")
    return almanac.card(f"{name}, {job}", lines, stints[-1].team)
