"""Set playoff odds beside what then happens, in leagues that the real engine plays on."""

from config.settings import Settings
from config.steps import Step
from engine.dice import Dice
from engine.forecast.odds import forecast_odds
from engine.founding import found_league
from engine.phases.year import advance, next_step
from engine.rules import load_rules

# The moment of the year at which a league's phase is each of these.
MOMENTS = {
    Step.PIPELINE: "new year",
    Step.QUARTER: "opening day",
    Step.HALF: "the quarter",
    Step.THREE_QUARTER: "the half",
    Step.PLAYOFFS: "three-quarter",
}


def forecasts_and_outcomes(teams, games, seed, seasons):
    """Yield, for each team at each moment: the moment, its playoff odds, and whether it got in."""
    rules, dice = load_rules(), Dice.seeded(seed)
    league = found_league(teams, Settings(games=games, days_per_run=400), rules, dice)
    for _ in range(seasons):
        forecasts = {}
        while not league.seeds:
            moment = MOMENTS.get(league.phase)
            if (
                moment
                and moment not in forecasts
                and next_step(league) in (Step.GAMES, Step.PIPELINE)
            ):
                forecasts[moment] = forecast_odds(league, rules)
            advance(league, rules, dice)
        for moment, odds_by_team in forecasts.items():
            for team_id, odds in odds_by_team.items():
                yield moment, odds.playoffs, team_id in league.seeds
        while league.phase is not Step.PIPELINE:
            advance(league, rules, dice)
