"""Play a league by the clock with a fault in every run, and compare it with a clean one.

The real clients talk to the stand-ins for Google and Discord. Start at `faulty_run`.
"""

import math
import re
import signal
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple
from unittest.mock import patch

from bot.posting.timeouts import TIMEOUTS
from config.errors import CommishError
from sheets.backends.opening import open_book
from sheets.backends.xlsx import XlsxBook
from sheets.projection import typed_values
from sheets.tabs import DESK, STATE
from testing.checks.tick_process import EXIT_REFUSED, fill_disk, kill_self, tick_process
from testing.services import founded_service, tick
from testing.stand_ins.discord_server import DiscordFault, DiscordStandIn
from testing.stand_ins.sheets import SheetsFault, SheetsStandIn

ROUTES = ("webhook", "bot", "file")  # a Sheet and a webhook, a Sheet and a bot, a file and a bot
KILLS = ("kill before", "kill after")

# Each request of a run, as where it goes, its kind, and how many of that kind come before it.
SHEETS_REQUESTS = {
    "the token": ("google", "token", 0),
    "the list of tabs": ("google", "read", 0),
    "the reading": ("google", "read", 1),
    "the second reading": ("google", "read", 2),
    "the commit": ("google", "write", 0),
    "the search for a lost commit": ("google", "read", 3),
    "the marking of news as sent": ("google", "write", 1),
}
POSTS = {"the first post": ("discord", "post", 0), "the second post": ("discord", "post", 1)}
WEBHOOK_REQUESTS = POSTS | {
    "the check before the commit": ("discord", "read", 0),
    "the check before a post": ("discord", "read", 1),
}
_LOOKUPS = ("login", "application", "channel", "server", "member", "history")
BOT_REQUESTS = POSTS | {
    "the check before the commit": ("discord", "read", 0),
    **{f"the bot's {name}": ("discord", "read", n) for n, name in enumerate(_LOOKUPS, 5)},
}
# Each of a run's two saves clears, opens, chmods, chowns, renames and again clears its draft.
SAVING = {f"moment {n} of saving": ("disk", "", n) for n in range(12)}
REQUESTS = SHEETS_REQUESTS | WEBHOOK_REQUESTS | BOT_REQUESTS | SAVING

_MAY_HAVE_POSTED = ("REPLY_LOST", "APPLIED_502", "TIMEOUT")
_POST_ID = re.compile(r"(\n| · )[0-9a-f]{10}$")  # it follows the commit counter


@dataclass(frozen=True)
class FaultCase:
    """One fault, and the request of a run that it meets."""

    fault: str  # the name of a stand-in's fault, one of KILLS, or "full disk"
    request: str  # a key of REQUESTS
    lasting: bool = False  # it outlasts the retries


class CleanRun(NamedTuple):
    """What a league does when nothing fails."""

    posts: list[list[str]]  # of each week
    cells: dict  # at the end


class FaultyRun(NamedTuple):
    """How a league fared with a fault in each of its runs."""

    injected: list[FaultCase]
    repeats: int  # how many posts were repeated
    violations: list[str]


def fault_cases(route):
    """Return every pairing of a fault with a request that this route makes."""
    if route == "file":
        saves = [FaultCase("kill before", moment) for moment in SAVING]
        full = [FaultCase("full disk", f"moment {n} of saving") for n in (0, 5, 6)]
        return [*saves, *full, *(FaultCase(*each) for each in product(KILLS, POSTS))]
    chat = WEBHOOK_REQUESTS if route == "webhook" else BOT_REQUESTS
    return [
        *(FaultCase(*each) for each in product(KILLS, SHEETS_REQUESTS | chat)),
        *(
            FaultCase(fault.name, request, lasting)
            for faults, requests in ((SheetsFault, SHEETS_REQUESTS), (DiscordFault, chat))
            for fault, request, lasting in product(faults, requests, (False, True))
        ),
    ]


class LeagueUnderTest:
    """A four-team league that runs each Sunday, on one of the `ROUTES`."""

    def __init__(self, route, seed, google, discord, folder):
        self.route, self.google, self.discord = route, google, discord
        environ = discord.environ if route == "webhook" else discord.bot_environ
        if route == "file":
            book = XlsxBook.create(Path(folder, "league.xlsx"))
        else:
            environ = environ | google.environ
            sheet = google.blank("the-league-of-the-fault-run")
            book = open_book(sheet.url, google.env, create=True)
        env = {name.removeprefix("COMMISH_").lower(): value for name, value in environ.items()}
        env |= {"secret": "loaded dice", "_env_file": None}
        settings = {"games": 8, "run_at": "0 18 * * sun", "news_channel": discord.news.id}
        self.service = founded_service(4, book, seed=seed, env=env, **settings)

    @property
    def year(self):
        return self.service.latest.state.memory.year

    def play_week(self, case=None):
        """Play one run, with the fault if one is given, and then a tick to recover.

        Return the week's posts, and whether the request that the fault was to meet was made.
        """
        before, clock = len(self.discord.messages), self.service.clock
        self.discord.requests.clear()
        clock.wait(weeks=1)
        was_injected = bool(case) and self._tick_with_fault(case)
        self.google.recover()
        self.discord.recover()
        self.discord.nonces.clear()  # so that only the look at the history prevents a repeat
        clock.wait(minutes=1)
        tick(self.service)
        clock.wait(minutes=-1)
        posts = [_POST_ID.sub("", each.text) for each in self.discord.messages[before:]]
        return posts, was_injected

    def _tick_with_fault(self, case):
        """Tick, and return whether the fault was injected."""
        target, kind, skip = REQUESTS[case.request]
        if target == "disk":
            disk_fault = fill_disk if case.fault == "full disk" else kill_self
            return self._run_process(self._tick_process(disk_fault, skip))
        stand_in, when = getattr(self, target), {"on": kind, "skip": skip}
        if kind == "token":
            self.google.tokens.expire()
        if case.request == "the search for a lost commit":
            self.google.fail(SheetsFault.REPLY_LOST, on="write")
        if case.fault in KILLS:
            process = self._tick_process()
            hook = stand_in.before if case.fault == "kill before" else stand_in.after
            hook(process.kill, **when)
            return self._run_process(process)
        faults = SheetsFault if target == "google" else DiscordFault
        arrived = Event()
        stand_in.before(arrived.set, **when)
        stand_in.fail(faults[case.fault], times=math.inf if case.lasting else 1, **when)
        with suppress(CommishError):
            tick(self.service)
        return arrived.is_set()

    def _tick_process(self, disk_fault=None, moment=None):
        service = self.service
        return tick_process(service.book.name, service.env, service.clock(), disk_fault, moment)

    def _run_process(self, process):
        """Run the process, and return whether it was killed or stopped with a message."""
        process.start()
        process.join()
        assert process.exitcode in (0, EXIT_REFUSED, -signal.SIGKILL), "a run ended in a traceback"
        return process.exitcode != 0

    def repeats_allowed(self, case):
        """Return how often one post may be repeated after this fault.

        Only a webhook may repeat one: once for a crash, and once for each lost reply or lost mark.
        """
        if self.route != "webhook" or case is None:
            return 0
        if REQUESTS[case.request][0] == "discord" and case.fault in _MAY_HAVE_POSTED:
            return sum(each.kind == "post" and each.status != 200 for each in self.discord.requests)
        lost_mark = case.lasting and case.request == "the marking of news as sent"
        return int(lost_mark or case.fault in KILLS)

    def cells(self):
        """Return every cell of every tab, but for time stamps and the commit counter."""
        tabs = self.service.book.read(lambda _: True).tabs
        found = {title: typed_values(tab) for title, tab in tabs.items()}
        stamps = {STATE: ("commit", "clock", "last_run"), DESK: ("Last run",)}
        return {
            (title, row, column): value
            for title, cells in found.items()
            for (row, column), value in cells.items()
            if not str(cells.get((row, 1))).startswith(stamps.get(title, ()))
        }


@contextmanager
def league_under_test(route, seed):
    """Yield a new league, with stand-ins and a folder of its own."""
    with (
        patch.dict(vars(TIMEOUTS)),  # so that they are put back afterward
        SheetsStandIn(validate=False) as google,
        DiscordStandIn(validate=False, timeouts=TIMEOUTS) as discord,
        TemporaryDirectory() as folder,
    ):
        yield LeagueUnderTest(route, seed, google, discord, folder)


def clean_run(route, seed, seasons):
    """Play that many seasons with no fault."""
    with league_under_test(route, seed) as league:
        end, weeks = league.year + seasons, []
        while league.year < end:
            weeks.append(league.play_week()[0])
        return CleanRun(weeks, league.cells())


def faulty_run(route, seed, clean, waiting):
    """Play the clean run's weeks again, each with a fault from `waiting`, and compare the two.

    A fault whose request was not made goes back to the end of `waiting`.
    """
    injected, repeats, violations = [], 0, []
    with league_under_test(route, seed) as league:
        for expected in clean.posts:
            case = waiting.popleft() if waiting else None
            posts, was_injected = league.play_week(case)
            if was_injected:
                injected.append(case)
            elif case:
                waiting.append(case)
            extra = Counter(posts) - Counter(expected)
            repeats += extra.total()
            if list(dict.fromkeys(posts)) != list(dict.fromkeys(expected)):
                violations.append(f"posts are lost, changed or out of order after {case}")
            elif max(extra.values(), default=0) > league.repeats_allowed(case):
                violations.append(f"a post is repeated after {case}")
        differing = sorted({place for place, _ in league.cells().items() ^ clean.cells.items()})
    violations += [f"the cell {place} differs" for place in differing[:10]]
    return FaultyRun(injected, repeats, violations)
