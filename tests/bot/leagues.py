"""Leagues in books, for tests that go through the office."""

from datetime import UTC, datetime, timedelta
from functools import cache, partial
from pathlib import Path

from bot.service import actions
from bot.service.league_service import LeagueService
from bot.service.results import ActionResult
from config.environment import Environment
from config.settings import Settings
from engine.founding import found_league
from sheets.backends.xlsx import XlsxBook
from sheets.projection import typed_values
from sheets.tabs import BOT_PREFIX, DESK
from testing.stand_ins.memory_book import MemoryBook

WORKBOOKS = Path(__file__).parent.parent / "workbooks"
SHEET_ID = "a-spreadsheet-in-memory"
OTTERS = "Port Alder Otters"


class Clock:
    """It starts on a Tuesday at noon, and moves only when told."""

    def __init__(self, now=datetime(2027, 3, 2, 12, tzinfo=UTC)):
        self.now = now

    def __call__(self):
        return self.now

    def wait(self, **time):
        self.now += timedelta(**time)


@cache
def sample(name):
    return XlsxBook(WORKBOOKS / f"{name}.xlsx").read(lambda title: True)


def office_of(book, clock=None, **env):
    return LeagueService(book, Environment(**env), clock or Clock())


def adopted(book="clean", *, games=20, env=None, **settings):
    """An office whose book, or sample workbook in memory, has been adopted with seed 1."""
    if isinstance(book, str):
        book = MemoryBook(sample(book), spreadsheet_id=SHEET_ID)
    service = office_of(book, **(env or {}))
    service.transact(partial(actions.adopt, seed="1", games=games))
    configure(service, **settings)
    return service


def founded(teams=4, book=None, *, seed="1", env=None, **settings):
    service = office_of(book or MemoryBook(spreadsheet_id=SHEET_ID), **(env or {}))
    build = partial(found_league, teams)
    service.transact(partial(actions.found, build=build, settings=Settings(**settings), seed=seed))
    return service


def configure(office, **settings):
    def change(work):
        for key, value in settings.items():
            actions.set_setting(work, key, value)

    return change_league(office, change)


def change_league(service, change):
    """Save whatever `change` does to a working copy, with no news and nothing to undo."""

    def action(work):
        change(work)
        return ActionResult()

    return service.transact(action)


def run(office, until=None, **options):
    return list(office.steps(until, **options))


def tick(office):
    return [result.step for result in office.tick() if result.step]


def answer(office, key, value):
    return office.transact(partial(actions.answer, key=key, value=value))


def grid_of(office, wanted):
    with office.book.lock():  # a bot may be reading it too
        return office.book.read(wanted)


def cells(office, wanted=lambda title: True):
    return {title: tab.cells for title, tab in grid_of(office, wanted).tabs.items()}


def theirs(office):
    return cells(office, lambda title: not title.startswith(BOT_PREFIX))


def rows(office, title):
    return grid_of(office, title.__eq__).tabs[title].rows()


def spot_of(office, title, value):
    tab = grid_of(office, title.__eq__).tabs[title]
    return min(spot for spot, found in typed_values(tab).items() if found == value)


def desk_text(office):
    return "\n".join(str(row[0]) for row in rows(office, DESK))
