"""Commands that move a league on, or back."""

from datetime import date
from functools import partial
from typing import Annotated

import typer

from bot.cli.books import open_service, run_and_show
from bot.cli.display import show_preview, show_result, show_status, show_tick_status
from bot.cli.parameters import AsJson, BookName, split_book
from bot.cli.progress import with_progress
from bot.cli.terminal import has_terminal, print_json, say
from bot.lookup import parse_date
from bot.news.stories import Story
from bot.service import actions
from bot.service.league_service import LeagueService
from bot.service.results import TransactionResult
from bot.views.export import to_json_value
from bot.views.status import TIMETABLE_SETTINGS, status_document
from config.errors import CommishError
from config.steps import Step
from engine.phases.year import is_past
from sheets.bot_tabs.settings import setting_name


def advance(
    book: BookName = None,
    until: Annotated[Step | None, typer.Option(help="Run every step through this one.")] = None,
    preview: Annotated[
        bool, typer.Option("--preview", help="Show it all, and write nothing.")
    ] = False,
    yes: Annotated[
        bool,
        typer.Option("--yes", help="Approve trades, playoffs, winter, GMs and a new year."),
    ] = False,
    by_hand: Annotated[
        bool, typer.Option("--by-hand", help="Mark the next phase as done by you.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Run the league's next step."""
    if by_hand and until:
        raise typer.BadParameter(
            "it marks one phase, so leave out --until.", param_hint="--by-hand"
        )
    show = show_preview if preview else show_result
    service, steps = open_service(book), []
    if until and has_terminal() and not (preview or yes or as_json):
        _confirm_new_year(service, until)
    results = service.steps(until, preview=preview, approve=yes, by_hand=by_hand)
    for result in with_progress(results) if until else results:
        if not as_json:
            show(result)
        elif result.step:
            steps.append(_step_document(result, preview))
    if as_json:
        print_json({"steps": steps, **status_document(result.status)})
    elif preview and result.step:
        say("That was a preview. Nothing was written or posted.", "bold")
    else:
        show_status(result.status)


def _confirm_new_year(service: LeagueService, until: Step) -> None:
    """Ask before going on into another year, which a repeated command would do by accident."""
    league = service.look().status.league
    if league and is_past(league, until):
        question = (
            f"The league is past '{until}' for {league.year}. "
            f"Finish the year, and go on to '{until}' in {league.year + 1}?"
        )
        if not typer.confirm(question, default=False):
            raise CommishError("Stopped. Nothing was changed.")


def _step_document(result: TransactionResult, preview: bool) -> dict[str, object]:
    stories = result.edition.stories if result.edition else ()
    document: dict[str, object] = {
        "name": result.step,
        "finished": result.finished,
        "events": [{"kind": event.kind, **to_json_value(event)} for event in result.events],
        "headlines": [story.headline for story in stories],
        "stories": list(map(_story_document, stories)),
        "remarks": result.remarks,
    }
    if preview:
        document["changes"] = [
            {"cell": change.place, "before": change.before, "after": change.after}
            for change in result.changes
        ]
    return document


def _story_document(story: Story) -> dict[str, object]:
    return {
        "kind": story.kind,
        "headline": story.headline,
        "body": story.body,
        "ratings": story.ratings,
        "recalls": [each._asdict() for each in story.recalls],
    }


def tick(book: BookName = None) -> None:
    """Do what the clock says is due, post unsent news, and exit. Any cron can call this."""
    for result in open_service(book).tick():
        show_result(result)
    show_tick_status(result.status)


def undo(book: BookName = None) -> None:
    """Take back the last step, or all of an --until, keeping what you have typed since."""
    run_and_show(book, actions.undo, actions.tabs_for_undo)


def answer(words: Annotated[list[str], typer.Argument(metavar="[BOOK] ID VALUE")]) -> None:
    """Answer an open question or decision. `commish status` lists them."""
    book, (key, value) = split_book(words, "ID", "VALUE")
    run_and_show(book, partial(actions.answer, key=key, value=value))


def _parse_date_option(typed: str) -> date:
    try:
        return parse_date(typed)
    except CommishError as error:
        raise typer.BadParameter(str(error)) from None


def pause(
    book: BookName = None,
    until: Annotated[
        date | None,
        typer.Option(
            parser=_parse_date_option,
            metavar="DATE",
            help="Resume on this day, such as 2028-07-31.",
        ),
    ] = None,
) -> None:
    """Stop the clock. Games and deadlines wait."""
    run_and_show(book, partial(actions.pause, until=until))


def resume(book: BookName = None) -> None:
    """Start the clock again. This also accepts a copied spreadsheet."""
    result = run_and_show(book, actions.resume)
    say(result.status.next_run_note)


def set_(words: Annotated[list[str], typer.Argument(metavar="[BOOK] KEY VALUE")]) -> None:
    """Change a setting. The Commish Settings tab lists them all."""
    book, (key, value) = split_book(words, "KEY", "VALUE")
    action = partial(actions.set_setting, key=key, value=value)
    result = run_and_show(book, action, with_status=False)
    if setting_name(key) in TIMETABLE_SETTINGS:
        say(result.status.next_run_note)


def tab(words: Annotated[list[str], typer.Argument(metavar="[BOOK] NAME")]) -> None:
    """Show one of Commish's hidden tabs, or add House Rules, Wording, Charts or Seasons."""
    book, (name,) = split_book(words, "NAME")
    run_and_show(book, partial(actions.show_tab, name=name), with_status=False)
