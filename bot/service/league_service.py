"""The service for one league, which the terminal, the scheduler and Discord all call."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.service import actions, desk_boxes
from bot.service.local_note import LocalNote, LocalNoteFile
from bot.service.looks import Look, plan_looks
from bot.service.planning import Action, add_state, build_plan, catch_up, summarize
from bot.service.polls import VoteCounter
from bot.service.previews import compare_with, opens_sealed_bids, record_preview, without_outcome
from bot.service.results import TransactionResult
from bot.service.snapshot import Snapshot
from bot.service.status import status_of
from bot.service.transaction import BookReader, TabFilter, Transaction
from bot.service.working_copy import WorkingCopy
from config.environment import Environment
from config.errors import CommishError, UnavailableError
from config.settings import Settings
from config.steps import Step
from engine.model.box_scores import BoxScore
from sheets.backends.opening import open_book
from sheets.book import Book, WriteConflictError
from sheets.bot_tabs.box_scores import read_box_scores
from sheets.bot_tabs.desk import Control, read_desk
from sheets.bot_tabs.renaming import RetitledBook
from sheets.grid import Grid
from sheets.projection import grid_after
from sheets.tabs import is_live

Clock = Callable[[], datetime]


def utc_now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


class LeagueService:
    """Reads one book, and runs actions on it.

    It keeps nothing that matters: `latest`, its last result, only saves Discord a reading, and
    its note on this computer only adds warnings.
    """

    def __init__(self, book: Book, env: Environment, clock: Clock | None = None) -> None:
        self.book = book
        self.retitled_book = RetitledBook(book)  # through which the league is read and saved
        self.env = env
        self.clock = clock or utc_now
        self.latest: TransactionResult | None = None
        self._notes = LocalNoteFile(book.location, env)
        self._looks: deque[Look] = deque()  # at the tabs, as the last tick left them
        self._titles: set[str] = set()  # likewise

    def read(self, tabs: TabFilter = is_live) -> Snapshot:
        """Read the book, exactly as it is stored."""
        with self.book.lock():
            return Snapshot.from_grid(self.retitled_book.read(tabs), self._read_boxes)

    def _read_boxes(self) -> list[BoxScore]:
        with self.book.lock():
            return read_box_scores(self.retitled_book)

    def look(self) -> TransactionResult:
        """Return where the league stands, allowing for the clock and the Desk. Write nothing."""
        with self.book.lock():  # or a commit just after the reading would look like a restore
            now = self.clock()
            work = WorkingCopy(self.read(), self.env, now)
            done = catch_up(work, self._notes.read())
        return summarize(work, done, status_of(work))

    def may_have_changed(self) -> bool:
        """Return whether the book may differ from what the last tick dealt with. One request.

        It looks at the controls, and each time at another part of the other tabs.
        """
        if not (looks := self._looks):
            return True
        looks.rotate()
        return self.retitled_book.digests(looks[0]) != list(looks[0].values())

    def idle_result(self) -> TransactionResult | None:
        """Return an idle tick's result, unless a tab has come or gone. One request."""
        with self.book.lock():
            titles = self.retitled_book.read(lambda _: False).titles
            if not self.latest or set(titles) != self._titles:
                return None
            return self.latest.without_changes()

    def transact(self, action: Action, tabs: TabFilter = is_live) -> TransactionResult:
        """Run an action, save what it changed, and post its news."""
        with self.book.lock():
            return self._run(self._begin(tabs), action)

    def preview(self, action: Action) -> Iterator[TransactionResult]:
        """Run an action again and again with the real dice, on a copy in memory."""
        return (result for _, result in self._preview(action))

    def _preview(self, action: Action) -> Iterator[tuple[Snapshot, TransactionResult]]:
        with self.book.lock():
            snapshot, note = self.read(), self._notes.read()
        votes = VoteCounter()
        while True:
            plan = build_plan(snapshot, action, self.env, self.clock(), note, votes=votes)
            add_state(plan)
            if opens_sealed_bids(snapshot, plan.result):
                before = WorkingCopy(snapshot, self.env, self.clock())
                yield snapshot, without_outcome(plan.result, before)
                return
            yield snapshot, replace(plan.result, unposted=plan.result.posts)
            snapshot = Snapshot.from_grid(grid_after(snapshot.grid, plan.batch), self._read_boxes)
            note = LocalNote()

    def steps(
        self,
        until: Step | None = None,
        *,
        preview: bool = False,
        approve: bool = False,
        by_hand: bool = False,
    ) -> Iterator[TransactionResult]:
        """Take the next step, or each through the next `until`. Stop if the league must wait."""
        action = partial(actions.advance, until=until, approve=approve, by_hand=by_hand)
        if preview:
            results = self._preview_and_note(action)
        else:
            results = self._repeat(action, may_go_on=until is not None)
        for result in results:
            yield result
            arrived = until is None or (result.step == until and result.finished)
            if arrived or result.held_up or (result.state.pause and result.state.pause.alarm):
                return

    def _preview_and_note(self, action: Action) -> Iterator[TransactionResult]:
        """Preview an action, and note the book as it stood, for the real run to compare."""
        previews = self._preview(action)
        snapshot, first = next(previews)
        is_shown = first.step and not first.is_withheld
        with self.book.lock():
            self._notes.update(preview=record_preview(snapshot, first) if is_shown else None)
        yield first
        yield from (result for _, result in previews)

    def _repeat(self, action: Action, *, may_go_on: bool) -> Iterator[TransactionResult]:
        """Run an action again and again, as one command."""
        with self.book.lock():
            preview = self._notes.read().preview
            first = partial(compare_with, preview, action) if preview else action
            result = self._run(replace(self._begin(is_live), may_go_on=may_go_on), first)
            if result.step:
                self._notes.update(preview=None)
        while True:
            yield result
            with self.book.lock():
                result = self._go_on(result, action)

    def _go_on(self, earlier: TransactionResult, action: Action) -> TransactionResult:
        """Take a further step of a command, from the book as the step before it left it."""
        action = partial(actions.go_on_from, earlier, action)
        transaction = replace(self._begin(is_live), may_go_on=True)
        if grid := self._left_by(earlier):
            with suppress(WriteConflictError):  # another run has come between them
                return self._run(transaction, action, grid)
        return self._run(transaction, action)

    def _left_by(self, result: TransactionResult | None) -> Grid | None:
        """Return the book as a transaction left it, if that can be told without a reading."""
        return self.retitled_book.recall() if result and result is self.latest else None

    def tick(self) -> Iterator[TransactionResult]:
        """Do what the Desk asks and what the clock says is due, and post what is unsent."""
        yield (result := self._tick(actions.run_if_due))
        if result.value is desk_boxes.DEALT_WITH and not result.step:
            yield (result := self._tick(actions.run_if_due))  # which the boxes took the place of
        if result.step is Step.GAMES and result.finished and result.state.owed:
            # The mark that those games brought.
            yield self._tick(partial(actions.go_on_from, result, actions.run_if_due), result)

    def _tick(self, action: Action, earlier: TransactionResult | None = None) -> TransactionResult:
        with self.book.lock():
            transaction, self._looks = replace(self._begin(is_live), is_tick=True), deque()
            reader = transaction.reader
            try:
                first = reader.remember(self._left_by(earlier) or reader.read())
                if boxes := read_desk(first).ticked:
                    return self._obey_boxes(transaction, first, boxes)
                result = self._run(transaction, action, first)
                self._looks = deque(plan_looks(reader.dealt_with))
                self._titles = set((reader.dealt_with or first).titles)
                return result
            except WriteConflictError:
                return self.look()  # another copy of the bot has made this run
            except UnavailableError:
                raise
            except Exception as error:
                if (grid := reader.last_seen) is not None:
                    with suppress(Exception):  # the first error is the one to tell
                        report = partial(actions.report_stuck, reason=_explain(error))
                        self._run(transaction, report, grid)
                raise

    def _obey_boxes(
        self, transaction: Transaction, grid: Grid, boxes: list[Control]
    ) -> TransactionResult:
        """Do what the Desk's boxes ask. If that is refused, clear them and say why."""
        action = partial(desk_boxes.obey, boxes)
        try:
            if Control.UNDO in boxes:
                return self._run(self._begin(actions.tabs_for_undo), action)
            return self._run(transaction, action, grid)
        except (WriteConflictError, UnavailableError):
            raise
        except CommishError as error:
            return self._run(self._begin(is_live), partial(desk_boxes.refuse, boxes, str(error)))

    def _begin(self, tabs: TabFilter) -> Transaction:
        reader, note = BookReader(self.retitled_book, tabs), self._notes.read()
        return Transaction(reader, self.env, self.clock(), note, is_first_run=self.latest is None)

    def _run(
        self, transaction: Transaction, action: Action, grid: Grid | None = None
    ) -> TransactionResult:
        self.latest = transaction.run(action, grid)
        self._notes.update(seed=self.latest.state.seed, commit=self.latest.state.commit)
        return self.latest


def create_league(
    book_name: str,
    env: Environment,
    build: actions.LeagueBuilder,
    *,
    seed: str | None = None,
    **settings: object,
) -> TransactionResult:
    """Write a new league into a new file or an empty Sheet, in one commit."""
    chosen = {name: value for name, value in settings.items() if value is not None}
    action = partial(
        actions.found, build=build, settings=Settings().with_values(**chosen), seed=seed
    )
    return LeagueService(open_book(book_name, env, create=True), env).transact(action)


def _explain(error: Exception) -> str:
    """Word an error for the Desk. A bug's own words are left out, since they may hold secrets."""
    if isinstance(error, CommishError):
        return str(error)
    return (
        f"Commish has met a fault of its own ({type(error).__name__}), and will keep trying. "
        "Its log has the details, for a bug report."
    )
