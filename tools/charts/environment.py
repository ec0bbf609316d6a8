"""Generate the factors that make generated batters and pitchers average out to real ones."""

from engine.games.core.rates import Rates, league_rates, unscaled_batting, unscaled_pitching
from testing.rosters import mean_rates, reference_batters, reference_pitchers
from tools.charts.toml_text import generated_header


def _factors_text(mean: Rates) -> str:
    """Write the factors that turn these mean rates into the league's."""
    pairs = zip(Rates._fields, league_rates(), mean, strict=True)
    return ", ".join(f"{name} = {real / generated:.3f}" for name, real, generated in pairs)


def derive() -> dict[str, str]:
    """Return the text of the generated file, by its path under config/games."""
    text = f"""\
{generated_header("environment")}
# With these factors on rates.toml, generated players average out to its league.

[environment]
source = "derived"
batters = {{ {_factors_text(mean_rates(unscaled_batting, reference_batters()))} }}
pitchers = {{ {_factors_text(mean_rates(unscaled_pitching, reference_pitchers()))} }}
"""
    return {"environment.toml": text}
