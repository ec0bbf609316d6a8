"""The one transaction through which every change to a league is made.

1. Read the book into a `Snapshot`.
2. Run the action on a `WorkingCopy` of it.
3. Plan one batch that saves the difference, and the posts that tell of it.
4. Read again. If someone has changed what the action used, go back to 2.
5. Commit the batch, which lands whole or not at all. If it wrote over an edit, put that back.
6. Post, and then record what was sent.

Undisturbed, that is five Sheets requests at most, or three if it goes on from the last commit and
so needs no first reading. `Transaction.run` takes the steps, and the rest of this file follows them
in order.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

from bot.posting.poster import open_poster
from bot.service import actions, desk, late_edits, outbox, pages, polls, replies, room
from bot.service.local_note import LocalNote
from bot.service.planning import Action, Plan, add_state, build_plan
from bot.service.results import ActionResult, TransactionResult
from bot.service.snapshot import Snapshot
from bot.service.status import status_of
from bot.service.working_copy import WorkingCopy
from config.environment import Environment
from config.errors import CommishError, UnavailableError
from sheets.batch import Batch
from sheets.book import Book, BookFullError, WriteConflictError
from sheets.bot_tabs.box_scores import read_box_scores
from sheets.bot_tabs.desk import write_desk
from sheets.bot_tabs.state import State, read_state, write_state
from sheets.grid import Grid
from sheets.projection import grid_after, tabs_with_moved_notes
from sheets.tabs import STATE

ATTEMPTS = 4
_KEPT_CHANGING = (
    "The league kept changing while the step was worked out, so nothing was written. "
    "Try again when nobody is typing in it."
)
TabFilter = Callable[[str], bool]


@dataclass(frozen=True, slots=True)
class Transaction:
    """One change to one book. The caller holds the book's lock.

    `note` is what this computer last saw of the book, which shows up a restored backup.
    """

    reader: "BookReader"
    env: Environment
    now: datetime
    note: LocalNote
    is_first_run: bool  # of this process
    is_tick: bool = False  # which looks for replies from every GM who has been asked something
    may_go_on: bool = False  # to a further step, which will start from what this one leaves
    votes: polls.VoteCounter = field(default_factory=polls.VoteCounter)

    def run(self, action: Action, grid: Grid | None = None) -> TransactionResult:
        """Apply `action` to the league, commit the result atomically, and post its news.

        A `grid` that has just been read takes the place of the first reading.
        """
        plan = self._plan(grid or self.reader.read(), action)
        for _ in range(ATTEMPTS):
            if not plan.batch:
                return plan.result
            if (newer := _read_if_changed(self.reader, plan)) is not None:
                stale, plan = plan, self._plan(newer, action)
                if not _same_outcome(plan, stale):
                    continue
                # The edit was to nothing that the action used, and the new plan is made from the
                # latest reading. To read yet again would let someone who is typing notes hold the
                # league up. An edit made since that reading is kept by the commit.
            may_go_on = self._may_go_on(plan)
            try:
                receipt = _commit(self.reader, plan, may_go_on=may_go_on)
            except BookFullError:
                if not (roomier := room.make_room(self.reader.book, plan.snapshot.grid)):
                    raise
                plan = self._plan(self.reader.remember(roomier), action)
                continue
            if receipt.grid.has_late_edits:
                return self._post_after_late_edits(receipt, will_post=plan.will_post)
            return _post(self.reader, plan, receipt, may_go_on=may_go_on)
        raise UnavailableError(_KEPT_CHANGING)

    def _may_go_on(self, plan: Plan) -> bool:
        return self.may_go_on or plan.work.state.owed

    def _plan(self, grid: Grid, action: Action) -> Plan:
        """Run the action on a fresh snapshot, after any GMs' replies, and queue its posts."""
        read_boxes = partial(read_box_scores, self.reader.book)
        snapshot = Snapshot.from_grid(self.reader.with_late_edits(grid), read_boxes)
        self.reader.dealt_with = snapshot.grid
        build = partial(build_plan, snapshot, action, self.env, self.now, self.note)
        plan = build(votes=self.votes)
        if inboxes := replies.fetch_inboxes(snapshot, plan.work, everyone=self.is_tick):
            plan = build(inboxes, votes=self.votes)
        plan = replace(plan, missing_news=pages.read_missing_news(self.reader.book, snapshot.grid))
        plan = room.pack_journals(plan, self.reader.book, may_go_on=self._may_go_on(plan))
        return _queue_posts(plan, is_first_run=self.is_first_run)

    def _post_after_late_edits(
        self, receipt: "CommitReceipt", *, will_post: bool
    ) -> TransactionResult:
        """Leave the rest to another run, which puts the edits back and posts the news."""
        result, lease = receipt.result, receipt.state.lease

        def release_unused_lease(work: WorkingCopy) -> ActionResult:
            if will_post and work.state.lease == lease:
                outbox.release(work.state)
            return ActionResult()

        try:
            later = self.run(release_unused_lease, receipt.grid)
        except CommishError as error:
            remark = f"The step is saved. The next run will put back an edit that met it. {error}"
            return replace(result, remarks=[*result.remarks, remark])
        return replace(
            result,
            status=later.status,
            state=later.state,
            remarks=[*result.remarks, *later.remarks],
            unposted=[*result.unposted, *later.unposted],
        )


# Step 1: read.


@dataclass(slots=True)
class BookReader:
    """Reads the tabs that a transaction needs.

    No step uses `last_seen` or `dealt_with`. The first lets a caller follow a failed run with
    another, and spare a read. The second is the book as the run planned to leave it, so that
    whatever differs from it is still to be looked at.
    """

    book: Book
    tabs: TabFilter
    last_seen: Grid | None = None
    dealt_with: Grid | None = None

    def read(self) -> Grid:
        """List the book's tabs, and read those that are wanted."""
        return self.remember(self.book.read(self.tabs))

    def reread(self, *, with_notes: bool) -> Grid:
        """Read the same tabs again, which is quick if nothing has been typed in them."""
        return self.remember(self.book.reread(with_notes=with_notes))

    def with_late_edits(self, grid: Grid) -> Grid:
        """Put back whatever the last commit wrote over unseen, and return the book after that."""
        for _ in range(ATTEMPTS):
            if not grid.has_late_edits:
                return grid
            grid = self.remember(late_edits.put_back(self.book, grid))
        raise UnavailableError(_KEPT_CHANGING)

    def remember(self, grid: Grid) -> Grid:
        """Keep `grid` as the last that was seen of the book, and return it."""
        self.last_seen = grid
        return grid


# Steps 2 and 3: what a real run adds to the plan that `build_plan` makes.


def _queue_posts(plan: Plan, *, is_first_run: bool) -> Plan:
    """Add a plan's posts to its batch as unsent, with the lease on them if it can be had."""
    work, result = plan.work, plan.result
    on_secret = actions.ensure_secret(work)  # not in `build_plan`, since a preview writes nothing
    poster = open_poster(work.env, work.settings)
    unposted = outbox.enqueue(work, result.posts, poster)
    has_new_posts = work.state.unsent != plan.snapshot.state.unsent
    claim = outbox.claim(
        work,
        poster,
        strict=bool(result.step),
        has_new_posts=has_new_posts,
        is_first_run=is_first_run,
    )
    add_state(plan)
    result = replace(
        result, unposted=unposted, remarks=[*result.remarks, *on_secret, *claim.remarks]
    )
    return replace(plan, result=result, will_post=claim.granted)


# Step 4: read again.


def _read_if_changed(reader: BookReader, plan: Plan) -> Grid | None:
    """Read the book again. Return its grid, or None if that is the one the plan was made from."""
    old = plan.snapshot.grid
    # To move a note is to write notes, so none may be newer than the plan.
    grid = reader.reread(with_notes=bool(tabs_with_moved_notes(plan.batch, old.tabs)))
    if grid == old and all(tab.annotated == old.tabs[t].annotated for t, tab in grid.tabs.items()):
        return None
    before = plan.snapshot.state
    if read_state(grid).commit != before.commit:
        grid = reader.read()  # the other run may have added tabs
    if plan.result.step and read_state(grid).entries != before.entries:
        raise WriteConflictError("Another run took this step first, so it was not taken again.")
    return grid


def _same_outcome(plan: Plan, other: Plan) -> bool:
    """Whether two plans start from the same league and make the same changes."""
    return (
        plan.work.snapshot.reading.league == other.work.snapshot.reading.league
        and plan.result.changes == other.result.changes
        and plan.work.state == other.work.state
    )


# Step 5: commit.


@dataclass(frozen=True, slots=True)
class CommitReceipt:
    """What a commit left in the book."""

    grid: Grid
    state: State  # as it was saved, before any posting
    result: TransactionResult


def _commit(reader: BookReader, plan: Plan, *, may_go_on: bool) -> CommitReceipt:
    """Save the batch."""
    book, work, before = reader.book, plan.work, plan.snapshot.grid
    is_first = work.adopting or STATE not in before.titles  # teaching may come before adoption
    backup = book.check_and_back_up() if before.titles and is_first else None

    result = plan.result
    if backup:
        result = replace(
            result, remarks=[*result.remarks, f"The file as it was is kept as {backup}."]
        )

    # A file's bytes are compared as it is saved. Sheets cannot do that, so look afterward.
    batch = replace(plan.batch, read=before)
    # What a further step needs comes with the last commit, whose reply has no large copy to show.
    with_results = may_go_on and not (plan.will_post or room.must_replace_copy(plan))
    echo = book.commit(batch, work.state.commit, echo=not before.is_file, with_results=with_results)
    reader.dealt_with = grid_after(before, plan.batch)
    grid = reader.remember(echo or reader.dealt_with)
    return CommitReceipt(grid, work.state.model_copy(deep=True), result)


# Step 6: post, and record what was sent.


def _post(
    reader: BookReader, plan: Plan, receipt: CommitReceipt, *, may_go_on: bool
) -> TransactionResult:
    """Send the unsent news, and return the result."""
    work, result = plan.work, receipt.result
    remarks = list(result.remarks)
    if plan.will_post and (poster := open_poster(work.env, work.settings)):
        remarks += outbox.deliver(work, poster)
    if work.state != receipt.state or room.must_replace_copy(plan):
        remarks += _record_posting(reader, work, receipt, may_go_on=may_go_on)
        result = replace(result, status=status_of(work), state=work.state)
    return replace(result, remarks=remarks)


def _record_posting(
    reader: BookReader, work: WorkingCopy, receipt: CommitReceipt, *, may_go_on: bool
) -> list[str]:
    """Mark any news as sent, and replace the last commit's copy. Return a remark if that fails."""
    has_posted = work.state != receipt.state
    commit = partial(_commit_state, reader, work, receipt.state, may_go_on=may_go_on)
    try:
        try:
            commit(receipt.grid)
        except WriteConflictError:
            grid = reader.with_late_edits(reader.read())
            work.state = _merge_states(receipt.state, work.state, read_state(grid))
            commit(grid)
    except CommishError as error:
        work.state.commit -= 1
        unmarked = ", but its news is not marked as sent" if has_posted else ""
        return [f"The step is saved{unmarked}. {error}"]
    return []


def _commit_state(
    reader: BookReader, work: WorkingCopy, committed: State, grid: Grid, *, may_go_on: bool
) -> None:
    batch = Batch(read=grid)
    if _shown_on_desk(work.state) != _shown_on_desk(committed):
        write_desk(batch, grid, desk.desk_page(status_of(work), work), taken=())
    work.state.commit += 1
    write_state(batch, grid, work.state)
    reader.book.commit(batch, work.state.commit, echo=False, with_results=may_go_on)
    reader.dealt_with = reader.dealt_with and grid_after(reader.dealt_with, batch)


def _shown_on_desk(state: State) -> object:
    """Return what the Desk shows of the things that posting can change."""
    decisions = state.memory and state.memory.decisions
    return state.posting_fault, list(outbox.unconfirmed_posts(state)), decisions


def _merge_states(committed: State, ours: State, theirs: State) -> State:
    """Return another run's state, with what this run has done since it committed."""
    sent = [post for post in committed.unsent if post not in ours.unsent]
    added = [post for post in ours.unsent if post not in committed.unsent]
    theirs.unsent = [post for post in theirs.unsent if post not in sent] + added
    posted = {key: poll for key, poll in ours.polls.items() if key not in committed.polls}
    polls.add_polls(theirs, posted)
    if theirs.lease == committed.lease:
        theirs.lease, theirs.posting_fault = ours.lease, ours.posting_fault
        theirs.tries = ours.tries
    return theirs
