"""Write the odds of the fitted charts, from which a card's check numbers are solved."""

from collections.abc import Iterable

from engine.games.grass.checks import RESULTS_CHECKED
from tools.charts.grass.estimates import HIT_BY_PITCH, IN_PLAY
from tools.charts.grass.fit import FOULS, ChartFit, home_run_chance
from tools.charts.grass.shares import Shares
from tools.charts.toml_text import generated_header


def _list_text(numbers: Iterable[float]) -> str:
    return f"[{', '.join(f'{number:.4f}' for number in numbers)}]"


def _column_text(fit: ChartFit, column: Shares) -> str:
    parts = {
        kind: {label: share * (label.split()[0] in results) for label, share in column.items()}
        for kind, results in RESULTS_CHECKED.items()
    }
    odds = {
        "errant": column["WP/PB?"],
        "foul": FOULS,
        "soft_single": fit.hits(parts["others"], 1),
        "sharp_single": fit.hits(parts["sharp"], 1),
        "sharp_double": fit.hits(parts["sharp"], 2),
        "drive_hit": fit.hits(parts["drive"], 2) + fit.hits(parts["drive"], 3),
    }
    shares = _list_text(sum(part.values()) for part in parts.values())
    lines = (f"{name} = {chance:.4f}" for name, chance in odds.items())
    return "\n".join(("[[odds.pitch]]", f"shares = {shares}", *lines))


def odds_text(fit: ChartFit) -> str:
    """Return the text of grass_odds.toml."""
    columns = "\n\n".join(_column_text(fit, column) for column in fit.pitch)
    return f"""\
{generated_header("grass")}
# The odds of the charts in fitted.toml, by column, from which check numbers are solved.

[odds]
source = "derived"
hit_by_pitch = {HIT_BY_PITCH}
walk = {_list_text(fit.bb)}
strikeout = {_list_text(fit.k)}
home_run = {_list_text(map(home_run_chance, fit.fly))}
in_play = {_list_text(IN_PLAY)}

{columns}
"""
