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
from sheets.bot_tabs.journal_packs import append_packs
from sheets.bot_tabs.journal_trimming import KEPT_ROWS
from sheets.bot_tabs.journals import ALL_JOURNALS
from sheets.tabs import CAREERS, HISTORY, PACKED

SEED = "benchmarks"
_CAREER_YEARS = 10
_ROWS_LEFT = 3 * KEPT_ROWS // 2  # of a journal, which is the average between two packings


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
        _backfill_journals(service, results, years=season - 2)
    pace = Settings(**settings).days_per_run
    service.transact(partial(actions.set_setting, key="days_per_run", value=pace))


def _play_unrecorded(work, years):
    league, dice = work.league, work.dice
    last, step = league.year + years, None
    while league.year < last:
        step = advance(league, work.snapshot.rules, dice).step
    return ActionResult(step=step)


def _backfill_journals(service, results, years):
    """Add copies of one year's journal rows for each of the `years` before it, packing the old."""

    def append(work, journal):
        batch, title = Batch(), journal.title
        year = [row for result in results for row in result.appended.get(title, ())]
        rows = [_backdated_row(title, row, back) for back in range(years, 0, -1) for row in year]
        old = max(len(rows) + len(year) - _ROWS_LEFT, 0) if title in PACKED else 0
        if old and rows:
            append_packs(batch, work.snapshot.grid, journal, [journal.headings, *rows[:old]])
        if rows[old:]:
            batch.appended[title] = rows[old:]
        return ActionResult(batch=batch)

    for journal in ALL_JOURNALS:
        service.transact(partial(append, journal=journal))


def _backdated_row(title, row, years):
    """Return a journal row as of that many years before.

    Each decade has players of its own, as in a league that was really played.
    """
    _, year, *rest, last = row
    if title in (CAREERS, HISTORY) and last and years >= _CAREER_YEARS:
        last = f"{last}-{years // _CAREER_YEARS}"
    return [0, year - years, *rest, last]
