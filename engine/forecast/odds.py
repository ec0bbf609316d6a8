"""Each team's odds, today and as the season went."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from engine.dice import Dice
from engine.forecast.finishes import Finishes
from engine.forecast.over import is_over
from engine.model.bracket import bracket
from engine.model.league import League
from engine.model.race import Race
from engine.model.schedule import ensure_schedule, games_to_schedule
from engine.rules import Rules

FINISHES = 10_000
_FOR_A_GRAPH = 2_000  # finishes: true to about a point, which is less than a line's width
_POINTS = 12
_UNSETTLED = 0.5 / FINISHES


class Odds(NamedTuple):
    """A chance is 0 or 1 only when the matter is settled."""

    wins: float  # on average
    division: float
    playoffs: float
    title: float
    magic_number: int | None  # for the division


def odds(league: League, rules: Rules) -> dict[str, Odds]:
    league = _scheduled(league)
    finishes, race = Finishes(league, rules, FINISHES), Race(league)
    winners, seeds = finishes.fields()
    division, playoffs = finishes.shares(winners), finishes.shares(seeds)
    title, beaten = finishes.shares(finishes.champions(seeds)), _beaten(league)
    racing, found = _has_games_left(league), {}
    for key, wins in zip(finishes.teams, finishes.wins.mean(axis=1).tolist(), strict=True):
        outlook, magic = race.outlook(key), race.magic_number(key)
        if racing:
            found[key] = Odds(
                wins,
                _unless_settled(division[key], outlook.won_division, magic is None),
                _unless_settled(playoffs[key], outlook.clinched, outlook.eliminated),
                _unless_settled(title[key], False, outlook.eliminated),
                magic,
            )
            continue
        place = float(key in league.seeds) if league.seeds else playoffs[key]
        if is_over(league):  # perhaps by hand, so the bracket is no guide
            crown = float(league.teams[key].last_title == league.year)
        else:
            crown = _unless_settled(title[key], False, key in beaten or not place)
        found[key] = Odds(wins, division[key], place, crown, None)
    return found


def _has_games_left(league: League) -> bool:
    """In the regular season. Won-lost records alone may make up the whole of it."""
    if league.seeds or is_over(league):
        return False
    if league.schedule:
        return not all(game.score for game in league.schedule)
    return games_to_schedule(league) > 0


def _unless_settled(share: float, won: bool, lost: bool) -> float:
    if (won and share == 1) or (lost and share == 0):
        return share
    return min(max(share, _UNSETTLED), 1 - _UNSETTLED)


def _beaten(league: League) -> set[str]:
    played = [series for each in bracket(league) for series in each]
    return {series.opponent(series.winner) for series in played if series.winner}


def _scheduled(league: League) -> League:
    """Until the real schedule is made, or made again for a new length, one like it stands in."""
    if league.day == 0 or not league.schedule:
        league = replace(league)
        ensure_schedule(league, Dice.seeded("forecast"))
    return league


def earlier_odds(league: League, rules: Rules) -> dict[int, dict[str, float]]:
    """Playoff odds on a dozen earlier days, from the scores until then and today's rosters."""
    played = [game for game in league.schedule if game.score]
    last = max((game.day for game in played), default=0)
    finishes, found = Finishes(replace(league, seeds=[]), rules, _FOR_A_GRAPH), {}
    for day in reversed(range(0, last, ceil(last / _POINTS) or 1)):
        finishes.replay([game for game in played if game.day > day])
        played = [game for game in played if game.day <= day]
        found[day] = finishes.shares(finishes.fields()[1])
    return dict(sorted(found.items()))
