"""Many leagues that are all due at once, and whether each then ran within Google's quota."""

import json
from datetime import timedelta
from functools import partial

from bot.service import actions
from bot.service.league_service import LeagueService, utc_now
from config.environment import Environment
from config.settings import Settings
from engine.founding import found_league
from sheets.backends.opening import open_book
from sheets.bot_tabs.state import State, read_state
from sheets.tabs import STATE
from testing.stand_ins.sheets import Access

_ID_CELL = list(State.model_fields).index("spreadsheet_id") + 1, 2


def overdue_leagues(google, count, teams):
    """Return Sheets that each owe one run. They are copies of one, which spends no quota."""
    first, long_ago = google.blank(), utc_now() - timedelta(days=400)
    book = open_book(first.url, google.env, create=True)
    settings = Settings(games=8, run_at="0 0 1 jan *")
    LeagueService(book, Environment.model_construct(), lambda: long_ago).transact(
        partial(actions.found, build=partial(found_league, teams), settings=settings, seed="1")
    )
    sheets = [google.copy(first) for _ in range(count)]
    for sheet in sheets:
        sheet.edit(STATE, _ID_CELL, json.dumps(sheet.id))
    google.new_minute()
    return sheets


def broken_leagues(google):
    """Return a Sheet that is not shared, and one that holds no league."""
    unshared, unadopted = google.blank(), google.blank()
    unshared.access = Access.NOT_SHARED
    return [unshared, unadopted]


def all_have_run(sheets):
    """Return whether each has three commit markers: founded, stepped, and news sent."""
    return all(len(sheet.metadata) >= 3 for sheet in sheets)


def find_violations(google, sheets):
    """Return a line for each refused request, missed or repeated step, and unsent post."""
    states = {sheet.id: read_state(sheet.grid()) for sheet in sheets}
    refused = sum(each.status == 429 for each in google.requests)
    return [
        *([f"{refused} requests were refused"] if refused else []),
        *(f"{key} took {s.entries} steps" for key, s in states.items() if s.entries != 1),
        *(f"{key} has news unsent" for key, state in states.items() if state.unsent),
    ]
