"""Leagues of any size and age, in any book, for the benchmarks that time the interfaces."""

from datetime import UTC, datetime
from functools import partial

from bot.service import actions
from bot.service.league_service import LeagueService
from bot.service.results import ActionResult
from config.environment import Environment
from config.settings import Settings
from config.steps import Step
from engine.founding import found_league
from engine.phases.year import advance
from sheets.batch import Batch
from sheets.tabs import CAREERS, HISTORY, LOG, NEWS

SEED = "benchmarks"
_YEARS_PER_COMMIT = 10
_CAREER_YEARS = 10
# A century of a larger league fits in a book only if the oldest rows of Log and News are deleted.
_MAX_TEAMS_KEPT_WHOLE, _YEARS_LOGGED = 30, 15


def isolated_service(book, clock=None, **env):
    """Return a service that sees no credentials but those that it is given."""
    return LeagueService(book, Environment.model_construct(**env), clock)


def found_aged_league(book, teams, season=1, **settings):
    """Found a league in the book, and bring it to the first day of that season.

    Playing a century through a book takes too long to repeat for each size. So all but the last
    year are played in memory, and that year's journal rows are copied to stand for theirs.
    """
    service = isolated_service(book, lambda: datetime(2027, 1, 1, 6, tzinfo=UTC))
    whole = Settings(**settings | {"days_per_run": 400})
    build = partial(found_league, teams)
    service.transact(partial(actions.found, build=build, settings=whole, seed=SEED))
    if season > 1:
        service.transact(partial(_play_unrecorded, years=season - 2))
        results = list(service.steps(Step.DEVELOPMENT))
        logged = season if teams <= _MAX_TEAMS_KEPT_WHOLE else _YEARS_LOGGED
        _backfill_journals(service, results, years=season - 2, logged=logged)
    pace = Settings(**settings).days_per_run
    service.transact(partial(actions.set_setting, key="days_per_run", value=pace))


def _play_unrecorded(work, years):
    league, dice = work.league, work.dice
    last, step = league.year + years, None
    while league.year < last:
        step = advance(league, work.snapshot.rules, dice).step
    return ActionResult(step=step)


def _backfill_journals(service, results, years, logged):
    """Append copies of one year's journal rows for each of the `years` before it."""
    rows = {}
    for result in results:
        for title, added in result.appended.items():
            rows.setdefault(title, []).extend(added)

    def append(work, ago):
        copies = {
            title: [
                _backdated_row(title, row, back)
                for back in ago
                if back < logged or title not in (LOG, NEWS)
                for row in added
            ]
            for title, added in rows.items()
        }
        return ActionResult(batch=Batch(appended=copies))

    oldest_first = range(years, 0, -1)
    for start in range(0, years, _YEARS_PER_COMMIT):
        service.transact(partial(append, ago=oldest_first[start : start + _YEARS_PER_COMMIT]))


def _backdated_row(title, row, years):
    """Return a journal row as of that many years before.

    Each decade has players of its own, as in a league that was really played.
    """
    _, year, *rest, last = row
    if title in (CAREERS, HISTORY) and last and years >= _CAREER_YEARS:
        last = f"{last}-{years // _CAREER_YEARS}"
    return [0, year - years, *rest, last]
