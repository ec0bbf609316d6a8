"""The entry point of `commish`, and the table of its commands."""

import atexit
import gc
import sys
from io import TextIOWrapper
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.lazy import CommandTable, Subcommands, lazy_group
from config.lazy import lazy_module

if TYPE_CHECKING:
    from importlib import metadata
else:
    metadata = lazy_module("importlib.metadata")  # only --version needs it

# Each command's function, as `module.function` in `bot.cli.commands`, in the order of --help.
COMMANDS: CommandTable = {
    "demo": "founding.demo",
    "new": "founding.new",
    "check": "check.check",
    "layout": "layout.layout",
    "adopt": "founding.adopt",
    "status": "status.status",
    "advance": "running.advance",
    "undo": "running.undo",
    "answer": "running.answer",
    "assign": "gms.assign",
    "todo": "roster_moves.todo",
    "sign": "roster_moves.sign",
    "release": "roster_moves.release",
    "call-up": "roster_moves.call_up",
    "move": "roster_moves.move",
    "batting-order": "roster_moves.batting_order",
    "rotation": "roster_moves.rotation",
    "propose": "trades.propose",
    "counter": "trades.counter",
    "withdraw": "trades.withdraw",
    "ask": "trades.ask",
    "block": "trades.block",
    "trades": "trades.trades",
    "reserve": "gms.reserve",
    "score": "gms.score",
    "overrule": "gms.overrule",
    "expand": "expand.expand",
    "rename": "gms.rename",
    "pause": "running.pause",
    "resume": "running.resume",
    "set": "running.set_",
    "tab": "running.tab",
    "init": "init.init",
    "new-secret": "secret.new_secret",
    "doctor": "doctor.doctor",
    "tick": "running.tick",
    "serve": "serve.serve",
    "why": "why.why",
    "odds": "odds.odds",
    "picture": "results.picture",
    "box": "results.box",
    "leaders": "results.leaders",
    "game": "games.game",
    "card": "games.card",
    "matchup": "games.matchup",
    "charts": "charts.charts",
    "export": "results.export",
    "sim": "sim.sim",
    "history": Subcommands(
        "Look up champions, records, careers, awards and the Hall of Fame.",
        {
            "champions": "history.champions",
            "season": "history.season",
            "franchises": "history.franchises",
            "head-to-head": "history.head_to_head",
            "managers": "history.managers",
            "gms": "history.gms",
            "career": "history.career",
            "awards": "history.awards",
            "hall-of-fame": "history.hall_of_fame",
            "save": "history.save",
        },
    ),
    "import": Subcommands(
        "Build a league from real players or History Maker Baseball cards.",
        {
            "lahman": "imports.lahman",
            "bbref": "imports.bbref",
            "deadball": "imports.deadball",
            "hmb": "imports.hmb",
            "hmb-template": "hmb_template.hmb_template",
        },
    ),
}

app = typer.Typer(
    cls=lazy_group(COMMANDS),
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # Rich would double the time that --help takes
    pretty_exceptions_enable=False,  # its tracebacks can show variables, and so secrets
)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"Commish {metadata.version('fib-commish')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Run a Fast Inning Baseball league that lives in a spreadsheet. Try: commish demo"""


def tune_garbage_collector() -> None:
    """Have the garbage collector run seldom: a league is many small objects and few cycles.

    At 30 teams this saves 11% of the CPU time of `advance`, 5% of `sim` and 20% of a year served.
    """
    gc.set_threshold(100_000)


def main() -> None:
    """Run the command line."""
    tune_garbage_collector()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a log file's code page may lack a name's letters
    atexit.register(gc.freeze)  # or Python would spend a tenth of a second on a last collection
    app()
