"""Whole years in memory, with the figures that show whether a league stays sound."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import fmean

from config.steps import Step
from engine.dice import Dice
from engine.events import Event, box_scores_in
from engine.model.league import League
from engine.model.stat_lines import BattingLine
from engine.phases.year import StepOutcome, advance
from engine.rules import Rules
from engine.rules.player_value import vacancies
from engine.rules.qualities import team_qualities

COUNTED_EVENTS = (
    "injury",
    "storyline",
    "call_up",
    "signing",
    "trade",
    "manager_fired",
    "retirement",
)


@dataclass(slots=True)
class SeasonFigures:
    """A summary of one simulated year.

    Games, runs, home wins and batting are the regular season's. The means are opening day's.
    """

    year: int
    champion: str = ""
    games: int = 0
    runs: int = 0
    home_wins: int = 0
    opening_day_vacancies: int = 0
    free_agents: int = 0
    mean_age: float = 0.0
    mean_rating: float = 0.0
    events: dict[str, int] = field(default_factory=dict)
    batting: BattingLine = field(default_factory=BattingLine)  # replacements' included


def play_year(
    league: League, rules: Rules, dice: Dice, watch: Callable[[StepOutcome], None] | None = None
) -> SeasonFigures:
    """Advance to the next year, and summarize this one. The league must wait for nobody.

    `watch` is called after each step.
    """
    figures, kinds = SeasonFigures(league.year), Counter(dict.fromkeys(COUNTED_EVENTS, 0))
    while league.year == figures.year:
        outcome = advance(league, rules, dice)
        if watch:
            watch(outcome)
        kinds.update([event.kind for event in outcome.events])
        if outcome.step is Step.GAMES:
            figures.batting += _replacements_batting(league, outcome.events)
        elif outcome.step is Step.MARKET:
            _record_opening_day(league, rules, figures)
        elif outcome.step is Step.WINTER:
            _record_results(league, figures)
    figures.events = dict(kinds)
    return figures


def _replacements_batting(league: League, events: list[Event]) -> BattingLine:
    """Add up the batting in these events' box scores that the season's lines leave out."""
    teams = (team for box in box_scores_in(events) for team in (box.away, box.home))
    recorded = league.stats.batting
    return BattingLine.total(
        player.line for team in teams for player in team.batters if player.id not in recorded
    )


def _record_opening_day(league: League, rules: Rules, figures: SeasonFigures) -> None:
    teams, dh = league.teams.values(), league.settings.designated_hitter
    figures.opening_day_vacancies = sum(len(vacancies(team, dh)) for team in teams)
    figures.free_agents = len(league.free_agents)
    figures.mean_age = fmean(
        [player.age for team in teams for player in team.roster.values()] or [0]
    )
    figures.mean_rating = fmean(team_qualities(team, rules, dh).team_rating for team in teams)


def _record_results(league: League, figures: SeasonFigures) -> None:
    scores = [game.score for game in league.schedule if game.score]
    figures.games, figures.runs = len(scores), sum(map(sum, scores))
    figures.home_wins = sum(home > away for away, home in scores)
    figures.batting += BattingLine.total(league.stats.batting.values())
    figures.champion = league.teams[league.champion].name if league.champion else ""
