"""The careers of managers and general managers."""

from functools import reduce
from typing import Literal, NamedTuple

from bot.lookup import match_name
from bot.messages.posts import Embed
from bot.text.grammar import join_with_and
from bot.views.history.league_history import LeagueHistory, format_years, join_facts
from bot.views.history.teams import format_tally
from engine.model.totals import Award, CumulativeRecord
from sheets.fields.totals import TALLY

StaffJob = Literal["manager", "GM"]


class Stint(NamedTuple):
    """A manager's or GM's unbroken run with one team."""

    team: str
    last_year: int
    tally: CumulativeRecord


def stints_by_name(history: LeagueHistory, job: StaffJob) -> dict[str, list[Stint]]:
    """Return the stints of everyone who has held a job, by name.

    A stint is known by its team and first year, so a respelling does not split it.
    """
    stints: list[Stint] = []
    began: dict[str, int] = {}  # by team; a stint's last row holds its totals
    for year, row in reversed(history.seasons):
        cell = row.manager_record if job == "manager" else row.gm_record
        if year < began.get(row.id, year + 1) and TALLY.fits(cell):
            stints.append(Stint(row.id, year, TALLY.read(cell)))
            began[row.id] = stints[-1].tally.since
    by_name: dict[str, list[Stint]] = {}
    for stint in reversed(stints):
        by_name.setdefault(stint.tally.name, []).append(stint)
    return by_name


def _total(stints: list[Stint]) -> CumulativeRecord:
    return reduce(CumulativeRecord.plus, (stint.tally for stint in stints))


def staff_embeds(
    history: LeagueHistory, job: StaffJob, typed: str | None, team: str | None
) -> list[Embed]:
    """Return one person's career, or those who held a team's job, or everyone by wins."""
    everyone = stints_by_name(history, job)
    if typed:
        name = match_name({name: name for name in everyone}, typed, job)
        return [_career(history, job, name, everyone[name])]
    if team:
        key = history.find_team(team)
        own = [stint for stints in everyone.values() for stint in stints if stint.team == key]
        own.sort(key=lambda stint: -stint.last_year)
        lines = [_stint_line(stint, stint.tally.name) for stint in own]
        return [history.list_embed(f"{history.teams[key]}: {job}s", lines, key)]
    lines = []
    for stints in sorted(everyone.values(), key=lambda stints: -_total(stints).wins):
        total, last_year = _total(stints), max(stint.last_year for stint in stints)
        lines.append(
            join_facts(total.name, format_years(total.since, last_year), format_tally(total))
        )
    return [history.list_embed(f"The {job}s with the most wins", lines)]


def _stint_line(stint: Stint, name: str) -> str:
    return join_facts(
        format_years(stint.tally.since, stint.last_year), name, format_tally(stint.tally)
    )


def _career(history: LeagueHistory, job: StaffJob, name: str, stints: list[Stint]) -> Embed:
    lines = [_stint_line(stint, history.teams[stint.team]) for stint in stints]
    if len(stints) > 1:
        lines.append(f"In all: {format_tally(_total(stints))}")
    award_years = [
        str(year)
        for year, row in history.honors
        if job == "manager" and row.honor == Award.MANAGER
        if any(
            stint.team == row.team_id and stint.tally.since <= year <= stint.last_year
            for stint in stints
        )
    ]
    if award_years:
        lines.append(f"{Award.MANAGER}: {join_with_and(award_years)}")
    return history.list_embed(f"{name}, {job}", lines, stints[-1].team)
