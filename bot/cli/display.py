"""A transaction's result and the league's status, as the terminal gives them."""

from collections import Counter
from collections.abc import Iterable

from bot.cli.posts import show_embeds, show_post
from bot.cli.terminal import console, say
from bot.news.stories import Story
from bot.service.results import TransactionResult
from bot.text.grammar import count_of
from bot.text.wording import step_name
from bot.views.status import Status, step_note
from sheets.tabs import BATTING, PITCHING

_MAX_OPTIONS = 8


def show_result(result: TransactionResult) -> None:
    """Print the news that is not going to Discord, and any remarks."""
    if result.step and not result.unposted:
        say(step_note(result.step, finished=result.finished), "bold")
    # A notice that goes to two people is shown once.
    for post in {repr(post.embeds): post for post in result.unposted}.values():
        if (post.channel != "commissioner" or result.step) and not post.sealed:
            show_post(post, console())
    show_embeds(result.receipts)
    for remark in result.remarks:
        say(remark, "yellow")


def show_preview(result: TransactionResult) -> None:
    """Print a previewed step: its log, the cells that it would change, and its news."""
    if result.step:
        say(f"Preview of {step_name(result.step)}", "bold reverse")
    for entry in result.edition.log if result.edition else ():
        say(" ".join(filter(None, (entry.team, entry.player, f"- {entry.change}", entry.dice))))
    # Statistics change by the hundred, so they are only counted.
    counts = Counter(change.tab for change in result.changes if change.tab in (BATTING, PITCHING))
    for change in (change for change in result.changes if change.tab not in counts):
        before, after = (
            "(empty)" if value is None else value for value in (change.before, change.after)
        )
        say(f"{change.place}: {before} -> {after}", "dim")
    for tab, cells in counts.items():
        say(f"'{tab}': {count_of(cells, 'cell')}", "dim")
    show_result(result)


def show_status(status: Status) -> None:
    """Print where the league stands, and what it waits for."""
    say(status.summary, "bold")
    if status.paused:
        say(status.pause_note, "yellow")
    for wait in status.waiting_for:
        say(f"Waiting: {wait.question}", "yellow")
        typed = [f'"{each}"' if " " in each else each for each in wait.options]
        choices = f"   (one of: {', '.join(typed)})" if 0 < len(typed) <= _MAX_OPTIONS else ""
        say(f"  commish answer BOOK {wait.id} ANSWER{choices}")
        if wait.deadline:
            say(f"  If nobody answers: {status.default_outcome(wait)}")


def show_tick_status(status: Status) -> None:
    """Print the status after a tick, with the next run."""
    show_status(status)
    if not status.paused:
        say(status.timetable_note)


def show_stories(stories: Iterable[Story]) -> None:
    """Print each story's headline, its text without any sections, and its ratings."""
    for story in stories:
        say(story.headline, "bold")
        say(story.detail)
        if story.ratings:
            say(story.ratings, "dim italic")
        say("")
