"""Plays three seasons by the clock with a fault in every run, and compares them with a clean three.

python -m benchmarks.faults [--faults N] [--seed S] [--route webhook|bot|file]

The real clients talk to the stand-ins for Google and Discord. Each kind of fault meets each kind
of request in turn. It exits with 1 if a cell or a post is wrong.
"""

import argparse
import math
import random
import re
import signal
import sys
from collections import Counter, deque
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.victim import REFUSED, die, fill_disk, victim
from bot.posting.timeouts import TIMEOUTS
from config.errors import CommishError
from sheets.backends.opening import open_book
from sheets.backends.xlsx import XlsxBook
from sheets.projection import typed_values
from sheets.tabs import DESK, STATE
from testing.stand_ins import discord_server, sheets
from tests.bot.leagues import founded, tick

ROUTES = ("webhook", "bot", "file")  # a Sheet and a webhook, a Sheet and a bot, a file and a bot
KILLS = ("kill before", "kill after")

# Each request of a run, as its service, its kind, and how many of that kind come before it.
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
class Mishap:
    what: str  # the name of a stand-in's fault, one of KILLS, or "full disk"
    request: str
    lasting: bool = False  # it outlasts the retries


def mishaps(route):
    if route == "file":
        saves = [Mishap("kill before", moment) for moment in SAVING]
        full = [Mishap("full disk", f"moment {n} of saving") for n in (0, 5, 6)]
        return [*saves, *full, *(Mishap(*each) for each in product(KILLS, POSTS))]
    chat = WEBHOOK_REQUESTS if route == "webhook" else BOT_REQUESTS
    return [
        *(Mishap(*each) for each in product(KILLS, SHEETS_REQUESTS | chat)),
        *(
            Mishap(fault.name, request, lasting)
            for faults, requests in ((sheets.Fault, SHEETS_REQUESTS), (discord_server.Fault, chat))
            for fault, request, lasting in product(faults, requests, (False, True))
        ),
    ]


class Trial:
    """One league, which runs each Sunday."""

    def __init__(self, route, seed, google, discord, folder):
        self.route, self.google, self.discord = route, google, discord
        environ = discord.environ if route == "webhook" else discord.bot_environ
        if route == "file":
            book = XlsxBook.create(Path(folder, "league.xlsx"))
        else:
            environ = environ | google.environ
            book = open_book(
                google.blank("the-league-of-the-fault-run").url, google.env, create=True
            )
        env = {name.removeprefix("COMMISH_").lower(): value for name, value in environ.items()}
        env |= {"secret": "loaded dice", "_env_file": None}
        settings = {"games": 8, "run_at": "0 18 * * sun", "news_channel": discord.news.id}
        self.office = founded(4, book, seed=seed, env=env, **settings)

    @property
    def year(self):
        return self.office.latest.state.memory.year

    def week(self, mishap=None):
        """Gives the week's posts, and whether the mishap's request was made at all."""
        before, clock = len(self.discord.messages), self.office.clock
        self.discord.requests.clear()
        clock.wait(weeks=1)
        struck = bool(mishap) and self._suffer(mishap)
        self.google.recover()
        self.discord.recover()
        self.discord.nonces.clear()  # so that only the look at the history prevents a repeat
        clock.wait(minutes=1)
        tick(self.office)
        clock.wait(minutes=-1)
        return [_POST_ID.sub("", each.text) for each in self.discord.messages[before:]], struck

    def _suffer(self, mishap):
        service, kind, skip = REQUESTS[mishap.request]
        if service == "disk":
            accident = fill_disk if mishap.what == "full disk" else die
            return self._in_a_process(self._victim(accident, skip))
        stand_in, when = getattr(self, service), {"on": kind, "skip": skip}
        if kind == "token":
            self.google.tokens.expire()
        if mishap.request == "the search for a lost commit":
            self.google.fail(sheets.Fault.REPLY_LOST, on="write")
        if mishap.what in KILLS:
            process = self._victim()
            hook = stand_in.before if mishap.what == "kill before" else stand_in.after
            hook(process.kill, **when)
            return self._in_a_process(process)
        faults, struck = sheets.Fault if service == "google" else discord_server.Fault, []
        stand_in.before(lambda: struck.append(True), **when)
        stand_in.fail(faults[mishap.what], times=math.inf if mishap.lasting else 1, **when)
        with suppress(CommishError):
            tick(self.office)
        return bool(struck)

    def _victim(self, *accident):
        return victim(self.office.book.name, self.office.env, self.office.clock(), *accident)

    def _in_a_process(self, process):
        process.start()
        process.join()
        assert process.exitcode in (0, REFUSED, -signal.SIGKILL), "a run ended in a traceback"
        return process.exitcode != 0

    def repeats_allowed(self, mishap):
        """By webhook, of each post: one for a crash, and one for each lost reply or lost mark."""
        if self.route != "webhook" or mishap is None:
            return 0
        if REQUESTS[mishap.request][0] == "discord" and mishap.what in _MAY_HAVE_POSTED:
            return sum(each.kind == "post" and each.status != 200 for each in self.discord.requests)
        lost_mark = mishap.lasting and mishap.request == "the marking of news as sent"
        return int(lost_mark or mishap.what in KILLS)

    def cells(self):
        """Every tab, hidden ones and journals too, but for time stamps and the commit counter."""
        tabs = self.office.book.read(lambda _: True).tabs
        found = {title: typed_values(tab) for title, tab in tabs.items()}
        stamps = {STATE: ("commit", "clock", "last_run"), DESK: ("Last run",)}
        return {
            (title, row, column): value
            for title, cells in found.items()
            for (row, column), value in cells.items()
            if not str(cells.get((row, 1))).startswith(stamps.get(title, ()))
        }


@contextmanager
def trial(route, seed):
    with ExitStack() as stack:
        stack.enter_context(patch.dict(vars(TIMEOUTS)))
        google = stack.enter_context(sheets.SheetsStandIn(validate=False))
        discord = discord_server.DiscordStandIn(validate=False, patience=TIMEOUTS)
        stack.enter_context(discord)
        yield Trial(route, seed, google, discord, stack.enter_context(TemporaryDirectory()))


def clean_run(route, seed, seasons):
    """Each week's posts, and the cells at the end."""
    with trial(route, seed) as league:
        end, weeks = league.year + seasons, []
        while league.year < end:
            weeks.append(league.week()[0])
        return weeks, league.cells()


def faulty_run(route, seed, clean, waiting):
    """Takes mishaps from `waiting`. Gives those that struck, the repeats, and what went wrong."""
    (weeks, cells), suffered, repeats, wrongs = clean, [], 0, []
    with trial(route, seed) as league:
        for expected in weeks:
            mishap = waiting.popleft() if waiting else None
            posts, struck = league.week(mishap)
            if mishap:
                (suffered if struck else waiting).append(mishap)
            extra = Counter(posts) - Counter(expected)
            repeats += extra.total()
            if list(dict.fromkeys(posts)) != list(dict.fromkeys(expected)):
                wrongs.append(f"posts are lost, changed or out of order after {mishap}")
            elif max(extra.values(), default=0) > league.repeats_allowed(mishap):
                wrongs.append(f"a post is repeated after {mishap}")
        differing = sorted({place for place, _ in league.cells().items() ^ cells.items()})
    return suffered, repeats, wrongs + [f"the cell {place} differs" for place in differing[:10]]


def run(route, seed, faults):
    clean, shuffler = clean_run(route, seed, seasons=3), random.Random(seed)
    waiting, suffered, repeats, wrongs, trials = deque(), [], 0, [], 0
    while len(suffered) < faults:
        if len(waiting) < len(clean[0]):
            waiting += shuffler.sample(every := mishaps(route), len(every))
        struck, repeated, wrong = faulty_run(route, seed, clean, waiting)
        suffered, repeats, trials = suffered + struck, repeats + repeated, trials + 1
        wrongs += wrong
        print(f"{route}: {len(suffered)} faults so far", *wrong, sep="\n  ", flush=True)
    kills = sum(each.what in KILLS for each in suffered)
    print(
        f"{route}: {len(suffered)} faults ({kills} kills, "
        f"{len(set(suffered))} of {len(mishaps(route))} kinds) in {trials} plays of three seasons; "
        f"{trials * sum(map(len, clean[0]))} posts, {repeats} repeated; {len(wrongs)} wrong"
    )
    return not wrongs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=100, help="on each route")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--route", choices=ROUTES)
    options = parser.parse_args()
    routes = [options.route] if options.route else ROUTES
    passed = [run(route, options.seed, options.faults) for route in routes]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
