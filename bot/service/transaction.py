"""The one transaction: read, resolve, check that what was read still stands, commit, post."""

from collections.abc import Callable
from dataclasses import replace

from bot.posting.poster import Poster, open_poster
from bot.service import clock, outbox
from bot.service.plan import Plan, close, draw_up
from bot.service.snapshot import Snapshot
from bot.service.status import desk_page, status_of
from bot.service.working_copy import WorkingCopy
from config.environment import Environment
from config.errors import CommishError, UnavailableError
from sheets.batch import Batch
from sheets.book import Book, OvertakenError
from sheets.bot_tabs.desk import write_desk
from sheets.bot_tabs.state import State, read_state, write_state
from sheets.bot_tabs.tabs import DESK, STATE
from sheets.grid import Grid
from sheets.projection import differences, projected

ATTEMPTS = 4

Action = Callable[[WorkingCopy], None]


class Transaction:
    """The caller holds the book's lock. Undisturbed, it makes five Sheets requests at most."""

    def __init__(
        self,
        book: Book,
        env: Environment,
        begin: Callable[[Snapshot], WorkingCopy],
        wanted: Callable[[str], bool],
    ) -> None:
        self._book = book
        self._env = env
        self._begin = begin
        self._wanted = wanted
        self._grid = book.read(wanted)

    def run(self, action: Action) -> Plan:
        """It lands whole or not at all."""
        plan, poster = self._prepare(action)
        for _ in range(ATTEMPTS):
            if not plan.batch:
                return plan
            if self._reread(plan):
                stale, (plan, poster) = plan, self._prepare(action)
                if not plan.same_outcome(stale):
                    continue
            self._commit(plan, poster)
            return plan
        raise UnavailableError(
            "The league kept changing while the step was worked out, so nothing was written. "
            "Try again when nobody is typing in it."
        )

    def _prepare(self, action: Action) -> tuple[Plan, Poster | None]:
        """With the plan comes the poster, if this run is the one to post."""
        work = self._begin(Snapshot.of(self._grid))
        action(work)
        plan = draw_up(work, self._grid)
        poster = open_poster(self._env, work.settings)
        plan.unposted = outbox.queue(work, plan.posts, poster)
        posting = outbox.claim(work, poster, strict=work.step is not None)
        close(plan)
        return plan, poster if posting else None

    def _reread(self, plan: Plan) -> bool:
        """Whether anything has changed since the plan was drawn up."""
        self._grid = self._book.reread()
        if self._grid == plan.grid:
            return False
        then = plan.work.first_state
        if read_state(self._grid).commit != then.commit:
            self._grid = self._book.read(self._wanted)  # it may have added tabs
        if plan.work.step and read_state(self._grid).entries != then.entries:
            raise OvertakenError("Another run took this step first, so it was not taken again.")
        return True

    def _commit(self, plan: Plan, poster: Poster | None) -> None:
        work, expected = plan.work, projected(plan.grid, plan.batch)
        if plan.grid.titles and STATE not in plan.grid.titles and (kept := self._book.safeguard()):
            work.remarks.append(f"The file as it was is kept as {kept}.")
        # A file's bytes are compared as it is saved. Sheets cannot do that, so look afterwards.
        echo = self._book.commit(plan.batch, work.state.commit, echo=not plan.grid.is_file)
        self._grid, saved = echo or expected, work.state.model_copy(deep=True)
        if echo and plan.changes and (place := _disturbed(work, expected, echo)):
            clock.raise_alarm(
                work,
                f"{place} changed at the very moment of a save. Check that tab, take the step "
                "back with `commish undo` if it is wrong, and then resume.",
            )
            later = poster or open_poster(self._env, work.settings)  # if not this run, the next
            plan.unposted += outbox.queue(work, [plan.addressed(work.posts[-1])], later)
        if poster:
            outbox.deliver(work, poster)
        if work.state != saved:
            self._record_afterwards(plan, saved)

    def _record_afterwards(self, plan: Plan, saved: State) -> None:
        """Mark the news as sent, and save any alarm. The step stands even if this fails."""
        work = plan.work
        try:
            try:
                self._save_state(plan, saved)
            except OvertakenError:
                self._grid = self._book.read(self._wanted)
                work.state = _carried_over(saved, work.state, read_state(self._grid))
                self._save_state(plan, saved)
        except CommishError as error:
            work.state.commit -= 1
            work.remarks.append(f"The step is saved, but its news is not marked as sent. {error}")

    def _save_state(self, plan: Plan, saved: State) -> None:
        work, batch = plan.work, Batch()
        plan.status = status_of(work)
        if work.state.pause != saved.pause:
            write_desk(batch, self._grid, desk_page(plan.status, work))
        work.state.commit += 1
        write_state(batch, self._grid, work.state)
        self._book.commit(batch, work.state.commit, echo=False)


def _carried_over(saved: State, ours: State, theirs: State) -> State:
    """Another run's state, with what this one has done since it saved its own."""
    sent = [post for post in saved.unsent if post not in ours.unsent]
    added = [post for post in ours.unsent if post not in saved.unsent]
    theirs.unsent = [post for post in theirs.unsent if post not in sent] + added
    if theirs.lease == saved.lease:
        theirs.lease = ours.lease
    if ours.pause != saved.pause:
        theirs.pause = ours.pause
    return theirs


def _disturbed(work: WorkingCopy, expected: Grid, found: Grid) -> str | None:
    """The first cell that someone changed around the commit, if the league is not as we left it."""
    moved = [change for change in differences(expected, found) if change.tab != DESK]
    if not moved:
        return None
    undone = Batch()
    for change in moved:
        undone.cells.setdefault(change.tab, {})[change.spot] = change.before
    # Both readings share the formulas' new results, so only the typed cells differ.
    ours, theirs = (
        replace(work.sitting, grid=grid, state=work.state)
        for grid in (projected(found, undone), found)
    )
    return moved[0].place if ours.reading.league != theirs.reading.league else None
