"""Generators for the charts that the games' rules do not print.

Run them from the root of the repository:

    python -m tools.charts            # write every generated file
    python -m tools.charts strat      # write one
    python -m tools.charts --check    # write nothing, and exit 1 if a file is out of date

Each generator has a `derive()`, which returns TOML text by its path under config/games.

    environment   environment.toml, on which the other three build
    grass         grass/fitted.toml
    statis_pro    statis_pro/derived.toml
    strat         strat/calibrated.toml

`league_averages` has the real-life figures that they share, and `toml_text` writes TOML. To add a
generator, list it in `__main__`.
"""
