"""What adopting a league would take from its sheet, what it would assume, and what to ask."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.text.grammar import count_of, join_with_and
from config.settings import SHORT_SEASON
from config.steps import Step
from engine.model.league import League
from engine.model.standings import playoff_places
from engine.model.teams import MarketSize, Team
from sheets.league import ShownSetup
from sheets.tabs import BOT_PREFIX

COMMISH, PEOPLE = "Commish", "people"  # who plays the playoffs

Origin = Literal["sheet", "default", "answer"]


class SetupTopic(StrEnum):
    """One thing that is settled as a league is adopted. Some are named for their setting."""

    YEAR = "year"
    PEOPLE = "people"
    MARKETS = "markets"
    LAST_SEASON = "last_season"
    GAMES = "games"
    PLAYOFF_TEAMS = "playoff_teams"
    SERIES_LENGTH = "series_length"
    FINAL_LENGTH = "final_length"
    PLAYOFFS_BY = "by_hand"
    COLORS = "colors"


@dataclass(frozen=True, slots=True)
class SetupItem:
    """A topic as it now stands, and the question that would change it."""

    topic: SetupTopic
    label: str
    text: str
    origin: Origin
    question: str  # empty if the commissioner has nothing to choose here
    default: str  # the answer that changes nothing; empty where answers name a team at a time

    def __str__(self) -> str:
        return f"{self.label}: {self.text}"


def setup_items(league: League, shown: ShownSetup, answered: Collection[str]) -> list[SetupItem]:
    """Return the topics that bear on this league, in the order in which they are asked."""
    teams, settings = list(league.teams.values()), league.settings
    places, games = playoff_places(league), league.full_season_games
    is_whole = league.keeps_schedule and games == league.season_games
    is_settled = is_whole and games >= SHORT_SEASON and not all(g.score for g in league.schedule)
    rest = f": {league.season_games} in your schedule, and Commish schedules the rest"
    at_the_table = Step.PLAYOFFS in settings.by_hand.split(", ")
    in_sheet = {topic: topic in shown.settings for topic in SetupTopic} | {
        SetupTopic.PEOPLE: shown.has_people,
        SetupTopic.MARKETS: True,
        SetupTopic.LAST_SEASON: True,
        SetupTopic.GAMES: is_whole or SetupTopic.GAMES in shown.settings,
        SetupTopic.COLORS: shown.colored >= league.teams.keys(),
    }

    def item(
        topic: SetupTopic, label: str, text: str, question: str = "", default: object = ""
    ) -> SetupItem:
        origin: Origin = "sheet" if in_sheet[topic] else "default"
        return SetupItem(
            topic, label, text, "answer" if topic in answered else origin, question, str(default)
        )

    example = teams[0].name.split()[-1]
    items = [
        item(
            SetupTopic.YEAR,
            "Year",
            "" if shown.has_year else str(league.year),
            "What year is it in the league?",
            league.year,
        ),
        item(
            SetupTopic.PEOPLE,
            "People",
            _people(teams),
            f"Who runs a team? Type '{example}: Sam' or '{example}: computer'",
        ),
        item(SetupTopic.MARKETS, "Markets", _markets(teams) if shown.has_markets else ""),
        item(
            SetupTopic.LAST_SEASON,
            "Last season",
            _last_season(teams, league.year - 1),
            "Keep last season as it was read? (yes or no)",
            "yes",
        ),
        item(
            SetupTopic.GAMES,
            "Season",
            f"{games} games a team{rest if games > league.season_games else ''}",
            "" if is_settled else "How many games does a team play in a season?",
            settings.games,
        ),
        item(
            SetupTopic.PLAYOFF_TEAMS,
            "Playoffs",
            _field(league),
            "How many teams make the playoffs?",
            places,
        ),
        item(
            SetupTopic.SERIES_LENGTH,
            "Earlier rounds",
            f"best of {settings.series_length}" if places > 2 else "",
            "A series before the final is best of how many?",
            settings.series_length,
        ),
        item(
            SetupTopic.FINAL_LENGTH,
            "The final",
            f"best of {settings.final_length}" if places > 1 else "",
            "The final is best of how many?",
            settings.final_length,
        ),
        item(
            SetupTopic.PLAYOFFS_BY,
            "Playoffs played by",
            "people at the table, and Commish asks who won" if at_the_table else COMMISH,
            f"Who plays the playoffs: {COMMISH}, or {PEOPLE} at the table?",
            PEOPLE if at_the_table else COMMISH,
        ),
        item(
            SetupTopic.COLORS,
            "Colors",
            _colors(teams),
            f"Change a color? Type '{example}: green' or '{example}: #1F4E79'",
        ),
    ]
    return [each for each in items if each.text]


def adoption_notes(new_tabs: Sequence[str], *, is_file: bool) -> list[str]:
    """Return what will be added to the book, and how to keep a copy of it as it is."""
    names = join_with_and([title.removeprefix(BOT_PREFIX) for title in new_tabs])
    added = (
        f"Commish will add {count_of(len(new_tabs), 'tab')}, each with a name that starts with "
        f"'{BOT_PREFIX.strip()}': {names}. Others follow as games are played."
    )
    copy = (
        "The file is copied first, and the copy is kept beside it."
        if is_file
        else "To keep the Sheet as it is now, use File > Make a copy. File > Version history "
        "also has it."
    )
    return [*([added] if new_tabs else []), f"Adopting changes no cell of your own tabs. {copy}"]


def _people(teams: Sequence[Team]) -> str:
    people = [f"{team.human_gm} runs the {team.name}" for team in teams if team.human_gm]
    if not people:
        return "the computer runs every team"
    return "; ".join(people) + ("; the computer runs the rest" if len(people) < len(teams) else "")


def _markets(teams: Sequence[Team]) -> str:
    named = {size: [t.name for t in teams if t.market is size] for size in reversed(MarketSize)}
    return "; ".join(f"{size}: {', '.join(names)}" for size, names in named.items() if names)


def _colors(teams: Sequence[Team]) -> str:
    return ", ".join(f"{team.name} #{team.color}" for team in teams)


def _last_season(teams: Sequence[Team], year: int) -> str:
    records = ", ".join(
        f"{team.name} {team.last_season.record.wins}-{team.last_season.record.losses}"
        for team in teams
        if team.last_season
    )
    champions = [f"the {team.name} won the title" for team in teams if team.last_title == year]
    return "; ".join(filter(None, [*champions, records]))


def _field(league: League) -> str:
    places = playoff_places(league)
    if places == 1:
        return "none, so the best record wins the title"
    if len({team.division for team in league.teams.values()}) == 1:
        return f"the {places} teams with the best records"
    each = league.settings.division_places
    first = f"the top {each} of each division" if each > 1 else "division winners"
    return f"{places} teams, {first} first and then the best records"
