"""Play a league by the clock with a fault in every run, and compare it with a clean one.

It has two human GMs, and in a Sheet someone types in the cells that are being saved: in the clean
run just after a save, and in the faulty one just before it.

The real clients talk to the stand-ins for Google and Discord. Start at `faulty_run`.
"""

import math
import re
import signal
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple
from unittest.mock import patch

from bot.posting.timeouts import TIMEOUTS
from bot.service import actions
from config.errors import CommishError
from config.settings import Settings
from engine.founding import found_league
from sheets.backends.opening import open_book
from sheets.backends.xlsx import XlsxBook
from sheets.batch import Batch
from sheets.projection import typed_values
from sheets.tabs import DESK, STATE, UNDO
from testing.checks.tick_process import (
    EXIT_REFUSED,
    EXIT_WENT_ON,
    answer_or_tick,
    fill_disk,
    kill_self,
    tick_process,
)
from testing.checks.typing_meanwhile import Typing, answer_cell, choose_typing
from testing.services import answer, desk_text, open_service, read_grid, tick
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
    "the second write": ("google", "write", 1),  # which marks news as sent, or puts an edit back
    "the telling of an edit": ("google", "write", 2),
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

# A deadline counts from when Discord took its post, and a question holds the commit that asked it.
# A poll holds the id that Discord gave its message.
_STATE_STAMPS = re.compile(r'T\d\d:\d\d:\d\d|"(commit|message)": ?\d+')
_TYPING_SHARE = 0.7  # of turns
_LATE_EDIT = "just as Commish saved"
# What needs attention is compared after each turn, and may tell of a late edit.
_DESK_STAMPS = re.compile(r"Last run: .*? UTC|Needs attention.*?(?=GMs' receipts|What to type)")
_MAY_HAVE_POSTED = ("REPLY_LOST", "APPLIED_502", "TIMEOUT")
# A post's id follows the commit counter, and a deadline the moment at which it is posted.
_STAMPS = re.compile(r"\n?[\u200b-\u200d\u2060]+$|<t:\d+")


@dataclass(frozen=True)
class FaultCase:
    """One fault, and the request of a run that it meets."""

    fault: str  # the name of a stand-in's fault, one of KILLS, or "full disk"
    request: str  # a key of REQUESTS
    lasting: bool = False  # it outlasts the retries


class Turn(NamedTuple):
    """What came of one week's run, or of one answer."""

    posts: dict[str, list[str]]  # by channel
    waiting: list[str]  # the ids of what the league then waited for
    typing: Typing | None
    receipts: list  # those that the league then kept, which are all that a GM on the Desk gets


class CleanRun(NamedTuple):
    """What a league does when nothing fails."""

    draft: bool
    turns: list[Turn]
    cells: dict  # at the end

    @property
    def post_count(self):
        return sum(len(posts) for turn in self.turns for posts in turn.posts.values())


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
    """A four-team league that runs each Sunday, on one of the `ROUTES`.

    One GM answers by command, as from Discord, and the commissioner types another's on the Desk.
    """

    def __init__(self, route, seed, draft, google, discord, folder):
        self.route, self.google, self.discord = route, google, discord
        environ = discord.environ if route == "webhook" else discord.bot_environ
        if route == "file":
            self.sheet, book = None, XlsxBook.create(Path(folder, "league.xlsx"))
        else:
            environ = environ | google.environ
            self.sheet = google.blank(f"the-league-of-the-fault-run-{route}-{seed}")
            book = open_book(self.sheet.url, google.env, create=True)
        env = {name.removeprefix("COMMISH_").lower(): value for name, value in environ.items()}
        env |= {"secret": "loaded dice", "secrets_file": Path(folder, "secrets"), "_env_file": None}
        if route == "webhook":
            env["discord_commissioner_webhook"] = discord.add_webhook(discord.add_channel()).url
        self.service, self.member = open_service(book, **env), discord.add_member()
        build = partial(found_league, 4, draft=draft, humans=(self.member, "Sam"))
        settings = Settings(games=8, run_at="0 18 * * sun", **discord.settings)
        self.service.transact(partial(actions.found, build=build, settings=settings, seed=seed))
        self.typing = None  # in the latest turn
        self.lost_answers = []

    @property
    def year(self):
        return self.service.latest.state.memory.year

    @property
    def waiting(self):
        return [wait.id for wait in self.service.latest.status.waiting_for]

    def play_turn(self, case=None):
        """Give the answers that are awaited, or else play a week. Then tick, to recover.

        Return the turn, and whether the request that the fault was to meet was made.
        """
        before, desk_answers = len(self.discord.messages), self._answers(on_desk=True)
        self.discord.requests.clear()
        if not (command := next(iter(self._answers(on_desk=False).items()), None)):
            self._type_on_desk(desk_answers)
            self.service.clock.wait(weeks=not desk_answers)
        was_injected, has_failed = self._run(command, case)
        self._recover()
        self.service.clock.wait(minutes=1)
        if command and command[0] in [each.id for each in self.service.look().status.waiting_for]:
            self.lost_answers += [] if has_failed else [command[0]]
            answer(self.service, *command)
        tick(self.service)
        posts = defaultdict(list)
        for each in self.discord.messages[before:]:
            posts[each.channel.recipient or each.channel.id].append(_STAMPS.sub("", each.text))
        receipts = self.service.latest.state.receipts
        return Turn(dict(posts), self.waiting, self.typing, receipts), was_injected

    def _answers(self, *, on_desk):
        """Return an answer to each open question of one GM, by its id."""
        status = self.service.latest.status
        return {
            wait.id: Random(wait.id).choice(wait.options)
            for wait in status.waiting_for
            if on_desk == (not wait.team or status.league.teams[wait.team].human_gm != self.member)
        }

    def _type_on_desk(self, answers):
        if not answers:
            return
        grid = self.sheet.grid(DESK) if self.sheet else read_grid(self.service, DESK.__eq__)
        cells = {answer_cell(grid, key)[1]: value for key, value in answers.items()}
        if self.sheet:
            for address, value in cells.items():
                self.sheet.edit(DESK, address, value)
        else:
            self.service.book.commit(Batch(cells={DESK: cells}), 0, echo=False)

    def type_after_next_save(self, random):
        """Choose an edit to a cell that the next save changes, and make it just afterward."""
        before, answers = self.sheet.snapshot(), self._answers(on_desk=True)

        def type_():
            self.typing = choose_typing(before.grid(), self.sheet.grid(), answers, random)
            if self.typing:
                self.sheet.edit(*self.typing.after, self.typing.value)

        self.google.after(type_, on="write")

    def type_before_next_save(self, typing):
        """Make an edit when it is too late for any reading to see it."""
        self.google.before_next_change(lambda: self.sheet.edit(*typing.before, typing.value))

    def _recover(self):
        self.google.recover()
        self.discord.recover()
        self.discord.nonces.clear()  # so that only the look at the history prevents a repeat

    def _run(self, command, case):
        """Give an answer or else tick. Return whether the fault struck, and whether it failed."""
        if case is None:
            return False, self._run_here(command)
        target, kind, skip = REQUESTS[case.request]
        if target == "disk":
            disk_fault = fill_disk if case.fault == "full disk" else kill_self
            return self._run_process(self._process(command, disk_fault, skip))
        stand_in, when = getattr(self, target), {"on": kind, "skip": skip}
        if kind == "token":
            self.google.tokens.expire()
        if case.request == "the search for a lost commit":
            self.google.fail(SheetsFault.REPLY_LOST, on="write")
        if case.fault in KILLS:
            process = self._process(command)
            hook = stand_in.before if case.fault == "kill before" else stand_in.after
            hook(process.kill, **when)
            return self._run_process(process)
        faults = SheetsFault if target == "google" else DiscordFault
        arrived = Event()
        stand_in.before(arrived.set, **when)
        stand_in.fail(faults[case.fault], times=math.inf if case.lasting else 1, **when)
        has_failed = self._run_here(command)
        return arrived.is_set(), has_failed

    def _run_here(self, command):
        """Give an answer or else tick, in this process. Return whether that failed."""
        try:
            answer_or_tick(self.service, command)
        except CommishError:
            return True
        return False

    def _process(self, command, disk_fault=None, moment=None):
        book, env, now = self.service.book.name, self.service.env, self.service.clock()
        return tick_process(book, env, now, command, disk_fault, moment)

    def _run_process(self, process):
        """Run the process, and return whether a fault struck it, and whether that stopped it."""
        process.start()
        process.join()
        has_failed = process.exitcode in (EXIT_REFUSED, -signal.SIGKILL)
        assert has_failed or process.exitcode in (0, EXIT_WENT_ON), "a run ended in a traceback"
        return process.exitcode != 0, has_failed

    def repeats_allowed(self, case):
        """Return how often one post may be repeated after this fault.

        Only a webhook may repeat one, and only once: after a crash, a lost reply or a lost mark.
        """
        if self.route != "webhook" or case is None:
            return 0
        target, kind, skip = REQUESTS[case.request]
        lost_reply = target == "discord" and case.fault in _MAY_HAVE_POSTED
        lost_mark = case.lasting and kind == "write" and skip > 0
        return int(lost_reply or lost_mark or case.fault in KILLS)

    def cells(self):
        """Return every cell, but for time stamps, the commit counter and notes of late edits.

        Undo is left out too: it goes by commands, and a fault can make two of one.
        """
        tabs = self.service.book.read(lambda title: title not in (UNDO, DESK)).tabs
        found = {title: typed_values(tab) for title, tab in tabs.items()}
        stamps = {STATE: ("commit", "clock", "last_run", "notes", "undo")}
        return {(DESK, 1, 1): _DESK_STAMPS.sub("", desk_text(self.service))} | {
            (title, row, column): _STATE_STAMPS.sub("", value) if title == STATE else value
            for title, cells in found.items()
            for (row, column), value in cells.items()
            if not str(cells.get((row, 1))).startswith(stamps.get(title, ()))
        }


@contextmanager
def league_under_test(route, seed, draft):
    """Yield a new league, with stand-ins and a folder of its own."""
    with (
        patch.dict(vars(TIMEOUTS)),  # so that they are put back afterward
        SheetsStandIn(validate=False) as google,
        DiscordStandIn(validate=False, timeouts=TIMEOUTS) as discord,
        TemporaryDirectory() as folder,
    ):
        yield LeagueUnderTest(route, seed, draft, google, discord, folder)


def clean_run(route, seed, seasons, *, draft=True, turns=math.inf):
    """Play that many seasons, or at most that many turns, with no fault."""
    with league_under_test(route, seed, draft) as league:
        end, played, random = league.year + seasons, [], Random(seed)
        while league.year < end and len(played) < turns - 1:
            league.typing = None
            if league.sheet and random.random() < _TYPING_SHARE:
                league.type_after_next_save(random)
            played.append(league.play_turn()[0])
        league.typing = None
        played.append(league.play_turn()[0])
        return CleanRun(draft, played, league.cells())


def faulty_run(route, seed, clean, waiting):
    """Play the clean run's turns again, each with a fault from `waiting`, and compare the two.

    A fault whose request was not made goes back to the end of `waiting`.
    """
    injected, repeats, violations = [], 0, []
    with league_under_test(route, seed, clean.draft) as league:
        for expected in clean.turns:
            case = waiting.popleft() if waiting else None
            if expected.typing:
                league.type_before_next_save(expected.typing)
            turn, was_injected = league.play_turn(case)
            if was_injected:
                injected.append(case)
            elif case:
                waiting.append(case)
            extra, fault = _compare(turn, expected, league.repeats_allowed(case))
            repeats += extra
            if fault:
                violations.append(f"{fault} after {case} and {expected.typing}")
            if turn.waiting != expected.waiting:
                break  # the leagues have parted, and the rest would only say so again
        differing = sorted({place for place, _ in league.cells().items() ^ clean.cells.items()})
    violations += [f"the answer to {key} is lost" for key in league.lost_answers]
    violations += [f"the cell {place} differs" for place in differing[:10]]
    return FaultyRun(injected, repeats, violations)


def _compare(turn, expected, repeats_allowed):
    """Return how many posts a turn repeated, and what is wrong with it if anything is."""
    posts, wanted = _news_of(turn), _news_of(expected)
    extra = Counter(posts) - Counter(wanted)
    if turn.waiting != expected.waiting:
        return extra.total(), "an answer is lost, or another is awaited"
    if turn.receipts != expected.receipts:
        return extra.total(), "a receipt is lost, changed or repeated"
    if list(dict.fromkeys(posts)) != list(dict.fromkeys(wanted)):
        return extra.total(), "posts are lost, changed or out of order"
    is_repeated = max(extra.values(), default=0) > repeats_allowed
    return extra.total(), "a post is repeated" if is_repeated else ""


def _news_of(turn):
    """Return a turn's posts, channel by channel, but for those that tell of a late edit."""
    posts = ((channel, text) for channel in sorted(turn.posts) for text in turn.posts[channel])
    return [(channel, text) for channel, text in posts if _LATE_EDIT not in text]
