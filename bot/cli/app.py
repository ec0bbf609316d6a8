"""The `commish` command."""

import gc
from collections.abc import Callable

import typer

from bot.cli import founding, franchises, history, imports, odds, reports, running, serving, sim
from bot.cli.common import plainly
from bot.cli.games import card, charts, game, matchup
from bot.cli.gms import assign, propose, reserve, score
from bot.cli.results import box, leaders
from bot.cli.setup import doctor, init

app = typer.Typer(
    help="Run a Fast Inning Baseball league that lives in a spreadsheet. Try: commish demo",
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

for command in COMMANDS:
    app.command(command.__name__.rstrip("_").replace("_", "-"))(plainly(command))
app.add_typer(history.app, name="history")
app.add_typer(imports.app, name="import")


def collect_seldom() -> None:
    """A league is a great many small objects and few cycles, so looking for those seldom pays."""
    gc.set_threshold(100_000)


def main() -> None:
    collect_seldom()
    app()
