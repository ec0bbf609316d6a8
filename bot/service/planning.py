"""Run an action on a copy of the league, and work out what would be saved and posted.

A transaction commits the plan. A preview only shows it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot.service import clock, desk, late_edits, outbox, pages, polls, replies, saving
from bot.service.gm_changes import follow_gm_changes
from bot.service.local_note import LocalNote
from bot.service.prompts import prompt_commissioner, prompt_gms
from bot.service.receipts import issue_receipts
from bot.service.results import ActionResult, TransactionResult
from bot.service.snapshot import Snapshot
from bot.service.status import status_of
from bot.service.table_notices import announce_table_games
from bot.service.working_copy import WorkingCopy
from bot.views.status import Status
from config.environment import Environment
from sheets.batch import Batch
from sheets.bot_tabs.renaming import titles_to_save
from sheets.bot_tabs.state import write_state
from sheets.projection import list_changes

RESTORED = (
    "An earlier version of the spreadsheet has been restored, so later steps would be played and "
    "posted again. If you meant that, resume. If not, restore the latest version."
)

Action = Callable[[WorkingCopy], ActionResult]


@dataclass(frozen=True, slots=True)
class Plan:
    """A change that has been worked out, and not yet saved."""

    snapshot: Snapshot  # as it was read
    work: WorkingCopy
    batch: Batch
    result: TransactionResult
    will_post: bool = False  # whether this run holds the lease on the unsent news
    missing_news: Sequence[pages.JournalRow] = ()  # to start a book's page of news with


def build_plan(
    snapshot: Snapshot,
    action: Action,
    env: Environment,
    now: datetime,
    note: LocalNote,
    inboxes: replies.Inboxes | None = None,
    *,
    votes: polls.VoteCounter | None = None,
) -> Plan:
    """Run the action on a copy of the snapshot, and work out its cells and posts.

    Nothing is written or posted, though an action may ask Discord whether a channel can be used,
    and `votes` asks it for the polls' counts before a command's first step is told.
    The Desk and State tabs are left to `add_state`, since they also tell of the unsent posts.
    """
    work = WorkingCopy(snapshot, env, now)
    done = catch_up(work, note, inboxes).then(action(work))
    if not done.batch:  # which would leave the league unsaved
        done = done.then(follow_gm_changes(work))
    clock.follow_timetable(work)
    outbox.note_channels(work)
    if votes and done.step and not work.earlier_steps:
        votes.count(work)

    batch = done.batch or Batch()
    saved = saving.save_league(batch, work, done)
    done = issue_receipts(work, done)
    late_edits.show_on_desk(work)
    changes = list_changes(batch, snapshot.grid)
    edition = saving.save_records(batch, work, done, saved, snapshot)

    status = status_of(work)
    notices = [*done.posts, *announce_table_games(work, status), *prompt_commissioner(work, status)]
    posts = outbox.in_order(edition, notices, prompt_gms(work, status))
    saving.save_layout(batch, work, saved, snapshot)

    result = replace(
        summarize(work, done, status),
        remarks=[*done.remarks, *saved.notes],
        edition=edition,
        posts=outbox.address(work.state, posts),
        changes=changes,
        undo_record=saved.undo_record,
        appended=batch.appended,
    )
    return Plan(snapshot, work, batch, result)


def catch_up(
    work: WorkingCopy, note: LocalNote, inboxes: replies.Inboxes | None = None
) -> ActionResult:
    """Take in what has happened since the last run: time, edits, a restore, GMs and the Desk."""
    if not work.adopted:
        return ActionResult()
    clock.follow_timetable(work)
    desk.apply_controls(work)
    result = late_edits.report(work)
    seen_here = note.commit if note.seed == work.state.seed else 0
    if work.state.commit < max(seen_here, work.snapshot.grid.last_commit):
        result = result.then(clock.raise_alarm(work, RESTORED))
    result = result.then(follow_gm_changes(work)).then(replies.take_replies(work, inboxes or {}))
    return result.then(desk.apply_answers(work))


def summarize(work: WorkingCopy, done: ActionResult, status: Status) -> TransactionResult:
    """Return the result of a transaction that has written and posted nothing so far."""
    return TransactionResult(
        status=status,
        state=work.state,
        rules=work.snapshot.rules,
        step=done.step,
        finished=done.finished,
        events=done.events,
        remarks=done.remarks,
        receipts=done.receipts,
        value=done.value,
        appended={},
    )


def add_state(plan: Plan) -> None:
    """Add the bot's other tabs, and then State as the next commit if anything has changed."""
    status = status_of(plan.work)
    saving.save_bot_tabs(plan.batch, plan.work, status, plan.snapshot, plan.missing_news)
    state = plan.work.state
    if plan.batch or state != plan.snapshot.state:
        state.commit += 1
        state.tabs = titles_to_save(plan.snapshot.grid, plan.batch)
        write_state(plan.batch, plan.snapshot.grid, state)
