"""The office of one league. Terminal, scheduler and Discord all work through it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import repeat

from bot.messages.posts import Post
from bot.news.edition import Edition
from bot.service import actions, answers, clock
from bot.service.plan import Plan, close, draw_up
from bot.service.snapshot import Snapshot
from bot.service.status import Status, status_of
from bot.service.transaction import Action, Transaction
from bot.service.working_copy import WorkingCopy
from config.environment import Environment
from config.errors import CommishError, UnavailableError
from config.steps import Step
from engine.events import Event
from engine.phases.year import is_waiting
from engine.rules import Rules
from sheets.batch import Batch
from sheets.book import Book, OvertakenError
from sheets.bot_tabs.state import State
from sheets.bot_tabs.tabs import is_live
from sheets.grid import Value
from sheets.projection import CellChange, projected

Clock = Callable[[], datetime]


@dataclass(frozen=True, slots=True, kw_only=True)
class TransactionResult:
    """What a transaction did, or in a preview would do, and how it left the league."""

    step: Step | None  # None if it took none
    finished: bool
    events: list[Event]
    edition: Edition | None
    posts: list[Post]
    unposted: list[Post]  # those that Discord is not set up for
    changes: list[CellChange]
    appended: dict[str, list[list[Value]]]  # to the journals, by tab
    remarks: list[str]
    status: Status
    state: State
    rules: Rules

    @classmethod
    def of(cls, plan: Plan) -> "TransactionResult":
        work = plan.work
        return cls(
            step=work.step,
            finished=work.finished,
            events=work.events,
            edition=plan.edition,
            posts=plan.posts,
            unposted=plan.unposted,
            changes=plan.changes,
            appended=plan.batch.appended,
            remarks=work.remarks,
            status=plan.status,
            state=work.state,
            rules=work.rules,
        )

    @property
    def waiting(self) -> bool:
        return self.status.league is None or is_waiting(self.status.league)

    @property
    def held_up(self) -> bool:
        league = self.status.league
        return not (self.step and league) or (not self.finished and is_waiting(league))


def utc_now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _reason(error: Exception) -> str:
    """A bug's own words are not for the sheet: nobody has checked them for secrets."""
    if isinstance(error, CommishError):
        return str(error)
    return (
        f"Commish has met a fault of its own ({type(error).__name__}), and will keep trying. "
        "Its log has the details, for a bug report."
    )


class LeagueService:
    """It keeps nothing that matters. `latest` only saves others a reading."""

    def __init__(self, book: Book, env: Environment, clock: Clock | None = None) -> None:
        self.book = book
        self.env = env
        self.clock = clock or utc_now
        self.latest: TransactionResult | None = None

    def read(self, wanted: Callable[[str], bool] = is_live) -> Snapshot:
        with self.book.lock():
            return Snapshot.of(self.book.read(wanted))

    def look(self) -> TransactionResult:
        """The league as it stands. Nothing is written."""
        with self.book.lock():  # or a commit just after the reading would look like a restore
            work = self._begin(self.clock(), self.read())
        return TransactionResult.of(
            Plan(work, work.sitting.grid, Batch(), [], None, [], status_of(work))
        )

    def transact(
        self, action: Action, wanted: Callable[[str], bool] = is_live
    ) -> TransactionResult:
        with self.book.lock():
            return self._run(self._open(wanted), action)

    def steps(
        self,
        until: Step | None = None,
        *,
        preview: bool = False,
        approve: bool = False,
        by_hand: bool = False,
    ) -> Iterator[TransactionResult]:
        """The next step, or each through the next `until`, stopping if the league must wait."""
        action = partial(actions.advance, approve=approve, by_hand=by_hand)
        for result in self.rehearse(action) if preview else map(self.transact, repeat(action)):
            yield result
            arrived = until is None or (result.step == until and result.finished)
            if arrived or result.held_up or (result.state.pause and result.state.pause.alarm):
                return

    def rehearse(self, action: Action) -> Iterator[TransactionResult]:
        """The action again and again, with the real dice, on a copy in memory."""
        snapshot = self.read()
        while True:
            work = self._begin(self.clock(), snapshot)
            action(work)
            plan = draw_up(work, snapshot.grid)
            plan.unposted = plan.posts
            close(plan)
            yield TransactionResult.of(plan)
            snapshot = Snapshot.of(projected(snapshot.grid, plan.batch))

    def tick(self) -> Iterator[TransactionResult]:
        """Do what the clock says is due, and post what is unsent."""
        yield (result := self._tick())
        if result.step is Step.GAMES and result.finished and result.state.owed:
            yield self._tick()  # the mark that those games brought

    def _tick(self) -> TransactionResult:
        with self.book.lock():
            transaction = self._open(is_live)
            try:
                return self._run(transaction, actions.run_if_due)
            except OvertakenError:
                return self.look()  # another copy of the bot has made this run
            except UnavailableError:
                raise
            except Exception as error:
                with suppress(Exception):  # the first error is the one to tell
                    self._run(transaction, partial(actions.report_stuck, reason=_reason(error)))
                raise

    def _open(self, wanted: Callable[[str], bool]) -> Transaction:
        return Transaction(self.book, self.env, partial(self._begin, self.clock()), wanted)

    def _run(self, transaction: Transaction, action: Action) -> TransactionResult:
        self.latest = TransactionResult.of(transaction.run(action))
        return self.latest

    def _begin(self, now: datetime, snapshot: Snapshot) -> WorkingCopy:
        """A working copy that has taken in whatever was ticked or typed on the Desk."""
        work = WorkingCopy(
            snapshot, now, self.env.secret.get_secret_value() if self.env.secret else ""
        )
        if snapshot.adopted:
            clock.set_clock(work)
            clock.follow_pause(work)
            if self.latest and snapshot.state.commit < self.latest.state.commit:
                clock.raise_alarm(work, "An earlier version of the spreadsheet has been restored.")
            answers.take_desk_answers(work)
        return work
