"""The factors that make a generated league's batters and pitchers average out to real ones."""

from engine.games.core.rates import Rates, league_rates, unscaled_batting, unscaled_pitching
from testing.game_checks import mean_rates, reference_batters, reference_pitchers


def _factors(mean: Rates) -> str:
    pairs = zip(Rates._fields, league_rates(), mean, strict=True)
    return ", ".join(f"{name} = {real / ours:.3f}" for name, real, ours in pairs)


def derive() -> dict[str, str]:
    text = f"""\
# Written by `python -m tools.charts.calibrate environment`.
# With these factors on rates.toml, generated players average out to its league.

[environment]
source = "derived"
batters = {{ {_factors(mean_rates(unscaled_batting, reference_batters()))} }}
pitchers = {{ {_factors(mean_rates(unscaled_pitching, reference_pitchers()))} }}
"""
    return {"environment.toml": text}
