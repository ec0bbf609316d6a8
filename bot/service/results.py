"""What an action returns to its transaction, and what the transaction returns to its caller."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.messages.posts import Embed, Post
from bot.news.edition import Edition
from bot.news.stories import LogEntry
from bot.views.status import Status
from config.steps import Step
from engine.events import Event
from engine.phases.year import is_waiting
from engine.rules import Rules
from sheets.batch import Batch
from sheets.bot_tabs.state import State
from sheets.bot_tabs.undo import UndoRecord
from sheets.grid import Value
from sheets.projection import CellChange


@dataclass(frozen=True, slots=True, kw_only=True)
class ActionResult:
    """What an action did, besides changing its working copy."""

    step: Step | None = None  # the step that it took
    finished: bool = False  # whether that step is over
    events: Sequence[Event] = ()  # these become news, journal rows and a step to undo
    posts: Sequence[Post] = ()  # besides the news of the events
    remarks: Sequence[str] = ()  # for whoever asked
    acting_for: str = ""  # the id of a team, whose receipt whoever asked gets among the remarks
    receipts: Sequence[Embed] = ()  # for GMs who are known only by name
    log: Sequence[LogEntry] = ()  # rows for the Log, of what is no step and cannot be undone
    batch: Batch | None = None  # the league's cells, if the action has worked them out itself
    value: object = None  # anything else that its caller needs

    def then(self, later: "ActionResult") -> "ActionResult":
        """Join this result and a later one of the same transaction."""
        return ActionResult(
            step=later.step or self.step,
            finished=later.finished or self.finished,
            events=[*self.events, *later.events],
            posts=[*self.posts, *later.posts],
            remarks=[*self.remarks, *later.remarks],
            acting_for=later.acting_for or self.acting_for,
            receipts=[*self.receipts, *later.receipts],
            log=[*self.log, *later.log],
            batch=later.batch or self.batch,
            value=self.value if later.value is None else later.value,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class TransactionResult:
    """What a transaction did, or in a preview would do, and how it left the league."""

    status: Status
    state: State
    rules: Rules
    step: Step | None  # None if it took none
    finished: bool
    events: Sequence[Event]
    remarks: Sequence[str]
    value: object  # the action's own
    edition: Edition | None = None  # the news of the events
    posts: Sequence[Post] = ()
    unposted: Sequence[Post] = ()  # those that Discord is not set up for
    receipts: Sequence[Embed] = ()  # for GMs who are known only by name
    is_withheld: bool = False  # it is a preview that may not show its outcome
    changes: Sequence[CellChange] = ()  # to the league's own cells
    undo_record: UndoRecord | None = None  # of its command so far, if it added to one
    appended: dict[str, list[list[Value]]]  # to the journals, by tab

    def without_changes(self) -> "TransactionResult":
        """Return the result of a transaction that finds the league so, and does nothing."""
        return TransactionResult(
            status=self.status,
            state=self.state,
            rules=self.rules,
            step=None,
            finished=False,
            events=(),
            remarks=(),
            value=None,
            appended={},
        )

    @property
    def waiting(self) -> bool:
        """Whether the league needs a person before it can go on."""
        return self.status.league is None or is_waiting(self.status.league)

    @property
    def held_up(self) -> bool:
        """Whether it took no step, or stopped in the middle of one to wait."""
        return not (self.step and self.status.league) or (self.waiting and not self.finished)
