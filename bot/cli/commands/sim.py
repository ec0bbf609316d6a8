"""The command that plays whole years in memory."""

from dataclasses import asdict
from secrets import token_hex
from time import process_time
from typing import Annotated

import typer

from bot.cli.parameters import AsJson, Games, Seed, Teams
from bot.cli.progress import counted
from bot.cli.terminal import print_json, say, show_table
from config.settings import RuleSetName, Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.rules import load_rules
from engine.simulation import SeasonFigures, play_year


def sim(
    teams: Teams = 12,
    games: Games = None,
    seasons: Annotated[int, typer.Option(min=1, max=1000, help="How many years.")] = 1,
    seed: Seed = None,
    rules: Annotated[RuleSetName, typer.Option(help="How games are played.")] = "instant",
    as_json: AsJson = False,
) -> None:
    """Play whole years in memory, and show each one's figures. Nothing is saved."""
    # However the days are split into steps, the results are the same.
    settings = Settings(rules=rules, days_per_run=400, **({"games": games} if games else {}))
    dice, handbook = Dice.seeded(seed or token_hex(8)), load_rules()
    league = found_league(teams, settings, handbook, dice)
    start = process_time()
    figures = [play_year(league, handbook, dice) for _ in counted(seasons, "Playing")]
    seconds = process_time() - start
    if as_json:
        print_json({"cpu_seconds": seconds, "seasons": list(map(_season_document, figures))})
        return
    rows = [
        (
            year.year,
            year.champion,
            f"{year.runs / year.games:.2f}",
            f"{year.home_wins / year.games:.1%}",
            *(year.events[kind] for kind in ("injury", "trade", "manager_fired", "retirement")),
        )
        for year in figures
    ]
    show_table(("Year", "Champion", "Runs", "Home", "Hurt", "Trades", "Fired", "Retired"), rows)
    say(f"{sum(year.games for year in figures):,} regular-season games in {seconds:.2f} s.")


def _season_document(season: SeasonFigures) -> dict[str, object]:
    document = asdict(season)
    if not season.batting.pa:  # Instant Results has no at-bats
        del document["batting"]
    return document
