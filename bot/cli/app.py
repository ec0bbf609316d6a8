"""The `commish` command."""

import gc
import sys
from collections.abc import Callable
from io import TextIOWrapper
from typing import Annotated

import typer

from bot.cli import founding, franchises, history, imports, odds, reports, running, serving, sim
from bot.cli.common import plainly
from bot.cli.games import card, charts, game, matchup
from bot.cli.gms import assign, propose, reserve, score
from bot.cli.results import box, leaders
from bot.cli.setup import doctor, init

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # Rich would double the time that --help takes
    pretty_exceptions_enable=False,  # its tracebacks can show variables, and so secrets
)

COMMANDS: tuple[Callable[..., None], ...] = (
    founding.demo,
    founding.new,
    reports.check,
    founding.adopt,
    reports.status,
    running.advance,
    running.undo,
    running.answer,
    assign,
    propose,
    reserve,
    score,
    franchises.expand,
    franchises.rename,
    running.pause,
    running.resume,
    running.set_,
    init,
    doctor,
    serving.tick,
    serving.serve,
    odds.odds,
    odds.picture,
    box,
    leaders,
    game,
    card,
    matchup,
    charts,
    reports.export,
    sim.sim,
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"Commish {version('fib-commish')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Run a Fast Inning Baseball league that lives in a spreadsheet. Try: commish demo"""


for command in COMMANDS:
    app.command(command.__name__.rstrip("_").replace("_", "-"))(plainly(command))
app.add_typer(history.app, name="history")
app.add_typer(imports.app, name="import")


def collect_seldom() -> None:
    """A league is a great many small objects and few cycles, so looking for those seldom pays."""
    gc.set_threshold(100_000)


def main() -> None:
    collect_seldom()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a log file's code page may lack a name's letters
    app()
