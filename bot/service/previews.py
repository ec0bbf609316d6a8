"""What a preview may show, and what has changed by the time that its step is run."""

from collections.abc import Iterable
from dataclasses import replace

from bot.messages.button_ids import is_discord_id, short_token
from bot.service.local_note import PreviewRecord
from bot.service.planning import Action, summarize
from bot.service.results import ActionResult, TransactionResult
from bot.service.snapshot import Snapshot
from bot.service.status import status_of
from bot.service.working_copy import WorkingCopy
from engine.model.decisions import Decision, Topic
from sheets.grid import a1
from sheets.layout.diagnostics import quote
from sheets.projection import typed_values
from sheets.tabs import DESK, is_typed_in

_MAX_LISTED = 8
_SEALED_OUTCOME = "This step opens GMs' sealed bids, so how it comes out is not shown beforehand."


def opens_sealed_bids(snapshot: Snapshot, result: TransactionResult) -> bool:
    """Whether a step uses up the bid of a member other than the commissioner."""
    if not (result.step and result.status.league and snapshot.state.memory):
        return False
    bids = opened_bids(snapshot.state.memory.decisions, result)
    return any(is_discord_id(bid.gm) and bid.gm != snapshot.settings.commissioner for bid in bids)


def opened_bids(before: Iterable[Decision], result: TransactionResult) -> list[Decision]:
    """Return the bids for free agents, among the decisions `before` a step, that it has used up."""
    league = result.status.league
    still_open = {each.id for each in league.decisions} if league else set()
    bids = (each for each in before if each.topic is Topic.SIGN and each.answer)
    return [bid for bid in bids if bid.id not in still_open]


def without_outcome(result: TransactionResult, before: WorkingCopy) -> TransactionResult:
    """Return a preview that names its step, and leaves the league as it was."""
    hidden = summarize(before, ActionResult(remarks=[_SEALED_OUTCOME]), status_of(before))
    return replace(hidden, step=result.step, value=result.value, is_withheld=True)


def record_preview(snapshot: Snapshot, result: TransactionResult) -> PreviewRecord:
    """Return what must be remembered of a preview's first step."""
    entries = snapshot.state.entries
    return PreviewRecord(entries=entries, outcome=_digest(result), cells=_typed_cells(snapshot))


def compare_with(preview: PreviewRecord, action: Action, work: WorkingCopy) -> ActionResult:
    """Run an action, and put first among its remarks how it differs from its preview."""
    before = work.snapshot
    result = action(work)
    remark = result.step and _describe_change(preview, before, _digest(result))
    return replace(result, remarks=[remark, *result.remarks]) if remark else result


def _describe_change(preview: PreviewRecord, snapshot: Snapshot, outcome: str) -> str:
    if snapshot.state.entries != preview.entries:
        return "The league has moved on since your preview, so this is not the step that it showed."
    then, now = preview.cells, _typed_cells(snapshot)
    changes = [
        f"{place} has gone from {then.get(place, 'empty')} to {now.get(place, 'empty')}"
        for place in then | now
        if then.get(place) != now.get(place)
    ]
    if len(changes) > _MAX_LISTED:
        changes[_MAX_LISTED:] = [f"more cells have changed, {len(changes)} in all"]
    if outcome == preview.outcome:
        return f"Since your preview, {'; '.join(changes)}." if changes else ""
    cause = "; ".join(changes) or "an answer or an option has changed, or a deadline has passed"
    return f"Since your preview, {cause}. This step has turned out differently."


def _digest(result: ActionResult | TransactionResult) -> str:
    return short_token(result.step, result.events)


def _typed_cells(snapshot: Snapshot) -> dict[str, str]:
    """Return each typed cell's text. The Desk is left out, since it may hold a sealed bid."""
    return {
        f"'{title}' {a1(address)}": quote(value)
        for title, tab in snapshot.grid.tabs.items()
        if is_typed_in(title) and title != DESK
        for address, value in typed_values(tab).items()
    }
