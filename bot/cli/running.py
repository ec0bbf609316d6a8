"""Commands that move a league on, or back."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import AsJson, BookName, after_book, open_office, print_json
from config.steps import Step

if TYPE_CHECKING:
    from bot.service.results import TransactionResult


def advance(
    book: BookName = None,
    until: Annotated[Step | None, typer.Option(help="Run every step through this one.")] = None,
    preview: Annotated[
        bool, typer.Option("--preview", help="Show it all, and write nothing.")
    ] = False,
    yes: Annotated[
        bool, typer.Option("--yes", help="Approve trades, and the start of winter.")
    ] = False,
    by_hand: Annotated[
        bool, typer.Option("--by-hand", help="Mark the next phase as done by you.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Run the league's next step."""
    from bot.cli import display
    from bot.cli.reports import status_document

    if by_hand and until:
        raise typer.BadParameter(
            "it marks one phase, so leave out --until.", param_hint="--by-hand"
        )
    steps = []
    for result in open_office(book).steps(until, preview=preview, approve=yes, by_hand=by_hand):
        if not as_json:
            (display.show_preview if preview else display.show_receipt)(result)
        elif result.step:
            steps.append(_step_document(result, preview))
    if as_json:
        print_json({"steps": steps, **status_document(result.status)})
    elif preview and result.step:
        display.say("That was a preview. Nothing was written or posted.", "bold")
    else:
        display.show_standing(result.status)


def _step_document(result: "TransactionResult", preview: bool) -> dict[str, object]:
    from bot.views.export import plain

    stories = result.edition.stories if result.edition else ()
    return {
        "name": result.step,
        "finished": result.finished,
        "events": [{"kind": event.kind, **plain(event)} for event in result.events],
        "headlines": [story.headline for story in stories],
        "remarks": result.remarks,
        **(
            {
                "changes": [
                    {"cell": c.place, "before": c.before, "after": c.after} for c in result.changes
                ]
            }
            if preview
            else {}
        ),
    }


def undo(book: BookName = None) -> None:
    """Take back the last step, keeping what you have typed since."""
    from bot.service.actions import tabs_for_undo, undo

    _show(open_office(book).transact(undo, tabs_for_undo))


def answer(words: Annotated[list[str], typer.Argument(metavar="[BOOK] ID VALUE")]) -> None:
    """Answer an open question or decision. `commish status` lists them."""
    from bot.service import actions

    book, (key, value) = after_book(words, "ID", "VALUE")
    _show(open_office(book).transact(partial(actions.answer, key=key, value=value)))


def _day(typed: str) -> date:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        raise typer.BadParameter(f"{typed!r} is not a date. Write it as in 2028-07-31.") from None


def pause(
    book: BookName = None,
    until: Annotated[
        date | None,
        typer.Option(parser=_day, metavar="DATE", help="Resume on this day, such as 2028-07-31."),
    ] = None,
) -> None:
    """Stop the clock. Games and deadlines wait."""
    from bot.service import actions

    _show(open_office(book).transact(partial(actions.pause, until=until)))


def resume(book: BookName = None) -> None:
    """Start the clock again. This also accepts a copied spreadsheet or a new secret."""
    from bot.cli.display import say
    from bot.service import actions

    result = open_office(book).transact(actions.resume)
    _show(result)
    say(result.status.next_run_note)


def set_(words: Annotated[list[str], typer.Argument(metavar="[BOOK] KEY VALUE")]) -> None:
    """Change a setting. The Commish Settings tab lists them all."""
    from bot.cli.display import say, show_receipt
    from bot.service import actions
    from sheets.bot_tabs.settings import setting_name

    book, (key, value) = after_book(words, "KEY", "VALUE")
    result = open_office(book).transact(partial(actions.set_setting, key=key, value=value))
    name, status = setting_name(key), result.status
    show_receipt(result)
    if name in ("run_at", "time_zone"):
        say(status.next_run_note)


def _show(result: "TransactionResult") -> None:
    from bot.cli.display import show_receipt, show_standing

    show_receipt(result)
    show_standing(result.status)
