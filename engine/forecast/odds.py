"""Each team's odds, today and as the season went."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from engine.dice import Dice
from engine.forecast.season_end import is_season_over
from engine.forecast.simulator import SeasonSimulator
from engine.model.bracket import playoff_bracket
from engine.model.league import League
from engine.model.race import PennantRace
from engine.model.schedule import ensure_schedule, games_to_schedule
from engine.rules import Rules

SIMULATIONS = 10_000
_GRAPH_SIMULATIONS = 2_000  # true to about a point, which is less than a line's width
_GRAPH_POINTS = 12
_SMALLEST_CHANCE = 0.5 / SIMULATIONS


class Odds(NamedTuple):
    """One team's forecast. A chance is 0 or 1 only when the matter is settled."""

    wins: float  # on average
    division: float
    playoffs: float
    title: float
    magic_number: int | None  # for the division


def forecast_odds(league: League, rules: Rules) -> dict[str, Odds]:
    """Return each team's odds as things stand, by its id."""
    league = _with_schedule(league)
    simulator, race = SeasonSimulator(league, rules, SIMULATIONS), PennantRace(league)
    winners, seeds = simulator.playoff_fields()
    division, playoffs = simulator.shares(winners), simulator.shares(seeds)
    title, knocked_out = simulator.shares(simulator.champions(seeds)), _knocked_out(league)
    has_games_left, by_team = _has_games_left(league), {}
    for key, wins in zip(simulator.teams, simulator.wins.mean(axis=1).tolist(), strict=True):
        outlook, magic = race.outlook(key), race.magic_number(key)
        if has_games_left:
            by_team[key] = Odds(
                wins,
                _clamp_unless_settled(division[key], won=outlook.won_division, lost=magic is None),
                _clamp_unless_settled(playoffs[key], won=outlook.clinched, lost=outlook.eliminated),
                _clamp_unless_settled(title[key], won=False, lost=outlook.eliminated),
                magic,
            )
            continue
        playoff_chance = float(key in league.seeds) if league.seeds else playoffs[key]
        if is_season_over(league):  # perhaps by hand, so the bracket is no guide
            title_chance = float(league.teams[key].last_title == league.year)
        else:
            is_out = key in knocked_out or not playoff_chance
            title_chance = _clamp_unless_settled(title[key], won=False, lost=is_out)
        by_team[key] = Odds(wins, division[key], playoff_chance, title_chance, None)
    return by_team


def _has_games_left(league: League) -> bool:
    """Return whether the regular season goes on. Won-lost records alone may make up all of it."""
    if league.seeds or is_season_over(league):
        return False
    if league.schedule:
        return not all(game.score for game in league.schedule)
    return games_to_schedule(league) > 0


def _clamp_unless_settled(share: float, *, won: bool, lost: bool) -> float:
    """Keep a share off 0 and 1, unless the matter is certainly won or lost."""
    if (won and share == 1) or (lost and share == 0):
        return share
    return min(max(share, _SMALLEST_CHANCE), 1 - _SMALLEST_CHANCE)


def _knocked_out(league: League) -> set[str]:
    played = [series for each in playoff_bracket(league) for series in each]
    return {series.opponent(series.winner) for series in played if series.winner}


def _with_schedule(league: League) -> League:
    """Return the league, or a copy with a stand-in schedule.

    The stand-in serves until the real schedule is made, or made again for a new length.
    """
    if league.day == 0 or not league.schedule:
        league = replace(league)
        ensure_schedule(league, Dice.seeded("forecast"))
    return league


def playoff_odds_by_day(league: League, rules: Rules) -> dict[int, dict[str, float]]:
    """Return playoff odds on a dozen earlier days, by day and team.

    They come from the scores until that day, and today's rosters.
    """
    played = [game for game in league.schedule if game.score]
    last_day = max((game.day for game in played), default=0)
    simulator, by_day = SeasonSimulator(replace(league, seeds=[]), rules, _GRAPH_SIMULATIONS), {}
    for day in reversed(range(0, last_day, ceil(last_day / _GRAPH_POINTS) or 1)):
        simulator.replay([game for game in played if game.day > day])
        played = [game for game in played if game.day <= day]
        by_day[day] = simulator.shares(simulator.playoff_fields()[1])
    return dict(sorted(by_day.items()))
