"""A league in a book behind a `LeagueService`, and short ways to drive it and read its tabs."""

import os
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.service import actions
from bot.service.league_service import LeagueService
from bot.service.results import ActionResult
from config.environment import Environment
from config.settings import Settings
from engine.founding import found_league
from sheets.projection import typed_values
from sheets.tabs import BOT_PREFIX, DESK
from testing.stand_ins.memory_book import MemoryBook
from testing.workbooks import sample_grid

SHEET_ID = "a-spreadsheet-in-memory"
OTTERS = "Port Alder Otters"
_STARTED = {}
_CANNOT_POST = {"secrets_file", "secret", "discord_origin"}  # of the environment's fields


class ManualClock:
    """A clock that starts on a Tuesday at noon, and moves only when told."""

    def __init__(self, now=datetime(2027, 3, 2, 12, tzinfo=UTC)):
        self.now = now

    def __call__(self):
        return self.now

    def wait(self, **time):
        """Move the clock by a `timedelta` of these arguments, such as `days=3`."""
        self.now += timedelta(**time)


def open_service(book, clock=None, **env):
    """Return a service for the book. `env` overrides fields of the `Environment`."""
    return LeagueService(book, Environment(**env), clock or ManualClock())


def adopted_service(book="small", *, games=20, env=None, **settings):
    """Adopt a book, or the sample workbook of that name, with seed 1, and return its service."""
    if isinstance(book, str):
        service = _service_in_memory(env, _adopt, book, games)
    else:
        _adopt(service := open_service(book, **(env or {})), games)
    if settings:
        configure(service, **settings)
    return service


def founded_service(teams=4, book=None, *, seed="1", env=None, until=None, **settings):
    """Found a league, in memory unless a book is given, and play it through any step `until`."""
    arguments = partial(found_league, teams), Settings(**settings), seed, until
    if book is None:
        return _service_in_memory(env, _found, None, *arguments)
    _found(service := open_service(book, **(env or {})), *arguments)
    return service


def _adopt(service, games):
    service.transact(partial(actions.adopt, seed="1", games=games))


def _found(service, build, settings, seed, until):
    service.transact(partial(actions.found, build=build, settings=settings, seed=seed))
    if until:
        run(service, until)


def _service_in_memory(env, start, sample, *arguments):
    """Return a service on which `start` has been called, with a sample workbook or an empty one.

    Many tests start alike, so each start is made once and then copied, unless it might post.
    """

    def started():
        book = MemoryBook(sample and sample_grid(sample), spreadsheet_id=SHEET_ID)
        start(service := open_service(book, **env), *arguments)
        return service

    env = env or {}
    given = Environment(**env).model_dump(exclude=_CANNOT_POST, exclude_defaults=True)
    if given:
        return started()
    key = start, sample, repr(arguments), env.get("secret", os.environ.get("COMMISH_SECRET"))
    first = _STARTED[key] = _STARTED.get(key) or started()
    service = open_service(first.book.copy(), **env)
    service.latest = deepcopy(first.latest, {id(first.latest.rules): first.latest.rules})
    return service


def configure(service, **settings):
    """Change settings, as `commish set` does."""

    def change(work):
        for key, value in settings.items():
            actions.set_setting(work, key, value)

    return change_league(service, change)


def change_league(service, change):
    """Save whatever `change` does to a working copy, with no news and nothing to undo."""

    def action(work):
        change(work)
        return ActionResult()

    return service.transact(action)


def run(service, until=None, **options):
    """Take the next step, or every step through `until`, and return the results."""
    return list(service.steps(until, **options))


def tick(service):
    """Do whatever is due, and return the steps that were taken."""
    return [result.step for result in service.tick() if result.step]


def answer(service, key, value):
    """Answer the open decision whose id is `key`."""
    return service.transact(partial(actions.answer, key=key, value=value))


def read_grid(service, wanted):
    """Read the tabs whose titles are `wanted`."""
    with service.book.lock():  # a bot may be reading it too
        return service.book.read(wanted)


def cells(service, wanted=lambda title: True):
    """Return the cells of the `wanted` tabs, by title and address."""
    return {title: tab.cells for title, tab in read_grid(service, wanted).tabs.items()}


def commissioner_cells(service):
    """Return the cells of every tab that is not the bot's own."""
    return cells(service, lambda title: not title.startswith(BOT_PREFIX))


def rows(service, title):
    """Return a tab's values, row by row."""
    return read_grid(service, title.__eq__).tabs[title].rows()


def find_cell(service, title, value):
    """Return the (row, column) of the first cell in a tab that holds `value`."""
    tab = read_grid(service, title.__eq__).tabs[title]
    return min(address for address, found in typed_values(tab).items() if found == value)


def page_text(service, title):
    """Return a page's text as one line, since a paragraph may take several rows."""
    return " ".join(" | ".join(map(str, filter(None, row))) for row in rows(service, title))


def desk_text(service):
    return page_text(service, DESK)


def type_on_desk(service, label, value=True):
    """Fill in the Desk's cell beside a label, or in the row of a question's id."""
    service.book.edit(DESK, (find_cell(service, DESK, label)[0], 2), value)


def show_tab(service, name):
    """Show or add one of the bot's tabs."""
    return service.transact(partial(actions.show_tab, name=name))
