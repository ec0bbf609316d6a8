"""The Desk's boxes that a tick acts on. Each is cleared by the commit that acts on it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.service import actions
from bot.service.desk_moves import hide_refused_list, make_move
from bot.service.local_note import LocalNote
from bot.service.planning import build_plan
from bot.service.previews import opened_bids, without_outcome
from bot.service.results import ActionResult
from bot.service.status import status_of
from bot.service.working_copy import WorkingCopy
from bot.text.grammar import count_of, join_with_and, one_line
from bot.text.wording import step_name
from bot.views.status import local_time, step_note
from config.errors import CommishError
from sheets.bot_tabs.desk import RULING_EXAMPLE, Control

DEALT_WITH = object()  # the `value` of a transaction that clears boxes

_RULING = re.compile(r"(.+?)[,;\s]+(\d{1,2}\s*[-–]\s*\d{1,2})(?:[,;.\s]+(.*))?", re.DOTALL)
_MAX_HEADLINES = 12
_MAX_REASON_LENGTH = 600


def obey(boxes: Sequence[Control], work: WorkingCopy) -> ActionResult:
    """Do what these boxes ask, if they are still the ones that are ticked."""
    work.require_adoption()
    if work.snapshot.desk.ticked != boxes:
        return ActionResult()
    if len(boxes) > 1 and set(boxes) != {Control.RUN, Control.PLAY_RESERVED}:
        names = join_with_and([f"'{box}'" for box in boxes])
        raise CommishError(f"{names} were ticked together. Use one at a time.")
    # A copy or an old version of the book may have been made while a box was ticked.
    pause = work.state.pause
    if work.is_copy or (pause and pause.alarm and pause != work.snapshot.state.pause):
        raise CommishError(status_of(work).pause_note)
    if Control.UNDO in boxes:
        result = actions.undo(work)
        outcome = result.remarks[0]
    elif Control.MAKE_MOVE in boxes:
        result, outcome = make_move(work)
    elif Control.OVERRULE in boxes:
        result = _overrule(work)
        outcome = " ".join(result.remarks)
    elif Control.PREVIEW in boxes:
        result, outcome = ActionResult(), _preview(work)
    else:
        result = _run(work, boxes)
        outcome = step_note(result.step, finished=result.finished) if result.step else _wait(work)
    _note(work, boxes, outcome)
    return replace(result, value=DEALT_WITH)


def refuse(boxes: Sequence[Control], reason: str, work: WorkingCopy) -> ActionResult:
    """Clear boxes that could not be obeyed, and say why beside each."""
    work.require_adoption()
    shown = hide_refused_list(work, reason) if Control.MAKE_MOVE in boxes else reason
    _note(work, boxes, f"Not done: {one_line(shown, _MAX_REASON_LENGTH)}")
    return ActionResult(remarks=[f"A box on the Desk was not obeyed. {reason}"], value=DEALT_WITH)


def _note(work: WorkingCopy, boxes: Sequence[Control], outcome: str) -> None:
    when = local_time(work.now, work.settings, "%d %b %H:%M")
    work.desk_results |= dict.fromkeys(boxes, f"{outcome} ({when})")


def _run(work: WorkingCopy, boxes: Sequence[Control]) -> ActionResult:
    if Control.PLAY_RESERVED in boxes:
        return actions.play_reserved(work)
    due = actions.run_if_due(work)  # the timetable's run and the box's are one step, not two
    return due if due.step else due.then(actions.advance(work))


def _overrule(work: WorkingCopy) -> ActionResult:
    typed = str(work.snapshot.desk.controls[Control.OVERRULE]).strip()
    if not (ruling := _RULING.fullmatch(typed)):
        raise CommishError(f"Give the game, its score and why, as in '{RULING_EXAMPLE}'.")
    return actions.overrule(work, ruling[1], ruling[2], ruling[3] or "")


def _wait(work: WorkingCopy) -> str:
    waits = status_of(work).waiting_for
    return f"Not yet: the league waits for {count_of(len(waits), 'answer')}, below."


def _preview(work: WorkingCopy) -> str:
    """Put the next step's headlines in the state, and return what to say beside the box."""
    result = build_plan(work.snapshot, actions.advance, work.env, work.now, LocalNote()).result
    if not result.step:
        return _wait(work)
    if opened_bids(work.league.decisions, result):  # even the commissioner's: all can read the Desk
        result = without_outcome(result, work)
    headlines = [story.headline for story in result.edition.stories] if result.edition else []
    more = len(headlines) - _MAX_HEADLINES
    work.state.desk_preview = [
        *headlines[:_MAX_HEADLINES],
        *([f"And {more} more."] if more > 0 else []),
        *result.remarks,
        *([] if result.is_withheld else [f"It changes {count_of(len(result.changes), 'cell')}."]),
    ]
    return f"Previewed below: {step_name(result.step)}. Nothing was run."
