"""Show that a long command is at work. It goes to standard error, and only on a terminal."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING

from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn, track

from bot.cli.terminal import console

if TYPE_CHECKING:  # since `sim` needs none of the service
    from bot.service.results import TransactionResult


@contextmanager
def working(what: str) -> Iterator[None]:
    """Show a line that says what is being done, until it is. Print nothing meanwhile."""
    stderr = console(stderr=True)
    columns = SpinnerColumn("line"), TextColumn("{task.description}", markup=False)
    with Progress(
        *columns,
        TimeElapsedColumn(),
        console=stderr,
        transient=True,
        disable=not stderr.is_terminal,
    ) as progress:
        progress.add_task(what)
        yield


def counted(total: int, what: str) -> Iterable[int]:
    """Yield the numbers below `total`, with a bar that shows how many have been dealt with."""
    stderr = console(stderr=True)
    return track(range(total), what, console=stderr, transient=True, disable=not stderr.is_terminal)


def with_progress(steps: Iterator["TransactionResult"]) -> Iterator["TransactionResult"]:
    """Yield each step's result, and show where the league stands while the next is worked out."""
    where = "Reading the league."
    for number in count(1):
        with working(f"Step {number}. {where}"):
            result = next(steps, None)
        if result is None:
            return
        yield result
        where = result.status.summary
