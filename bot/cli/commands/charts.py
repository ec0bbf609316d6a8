"""The command that prints a game's charts. It needs no league."""

from typing import Annotated

import typer

from bot.cli.terminal import show_table
from bot.views.games.charts import shipped_charts
from engine.games.registry import GameName


def charts(
    rules: Annotated[GameName, typer.Argument(metavar="GAME", help="Such as deadball.")],
    chart: Annotated[
        str | None, typer.Argument(metavar="[CHART]", help="One to print.", show_default=False)
    ] = None,
) -> None:
    """List a game's charts, printed or derived, or print one to copy and change."""
    found = shipped_charts(rules)
    if chart is None:
        show_table(("Chart", "Source"), ((name, each.source) for name, each in found.items()))
    elif chart in found:
        typer.echo(found[chart].text)
    else:
        raise typer.BadParameter(f"choose from {', '.join(found)}.", param_hint="CHART")
