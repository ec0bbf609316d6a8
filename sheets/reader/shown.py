"""Take what a book shows of how its league is run, before it is adopted.

This is read once, for the commissioner to confirm. From then on Commish's own tabs hold it, so a
league that has been adopted never reads differently for it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from config.steps import Step
from engine.model.league import League
from sheets.fields import teams
from sheets.layout.tab_layout import TabLayout
from sheets.reader import shown_rules, shown_teams
from sheets.reader.league_boxes import most_common_fact, years_named
from sheets.reader.mentions import MentionFinder
from sheets.reader.sources import SheetTeam


@dataclass(slots=True, kw_only=True)
class ShownSetup:
    """Which parts of a league's setup its book shows. The rest are defaults."""

    settings: dict[str, object] = field(default_factory=dict)
    has_people: bool = False  # even if only to say that the computer runs every team
    has_markets: bool = False
    has_year: bool = True
    colored: set[str] = field(default_factory=set)  # the ids of teams


def take_shown_setup(
    league: League, layouts: Sequence[TabLayout], sheet_teams: Sequence[SheetTeam]
) -> ShownSetup:
    """Give new teams what the book shows of them, and return that with the settings it shows."""
    finder, shown = MentionFinder(layouts, sheet_teams), ShownSetup()
    shown.has_year = bool(years_named(layouts))
    if any(team.known for team in sheet_teams):  # Commish has run it before
        shown.has_people, shown.colored = True, set(league.teams)
    else:
        _take_people_and_markets(league, finder, shown)
        _take_colors(league, finder, shown)
        _take_last_season(league, finder)
    said = shown_rules.sentences(finder.all)
    in_each_division = shown_rules.places_in_each_division(said)
    series, final = shown_rules.series_lengths(said)
    settings = {
        "games": most_common_fact(layouts, teams.SEASON_LENGTH) or _games(league, finder, said),
        "playoff_teams": _playoff_teams(league, said, in_each_division),
        "division_places": in_each_division,
        "series_length": series,
        "final_length": final,
        "by_hand": shown_rules.are_playoffs_at_the_table(said) and str(Step.PLAYOFFS),
    }
    shown.settings = {name: value for name, value in settings.items() if value}
    return shown


def _take_people_and_markets(league: League, finder: MentionFinder, shown: ShownSetup) -> None:
    people = shown_teams.read_people(finder, league.year)
    for team, person in people.items():
        league.teams[team.id].human_gm = person
    markets = shown_teams.read_markets(finder, league.year)
    for team, market in markets.items():
        if teams.MARKET not in team.places:
            league.teams[team.id].market = market
    shown.has_people, shown.has_markets = bool(people), bool(markets)


def _take_colors(league: League, finder: MentionFinder, shown: ShownSetup) -> None:
    for team, color in shown_teams.read_colors(finder, league.year).items():
        league.teams[team.id].color = color
        shown.colored.add(team.id)


def _take_last_season(league: League, finder: MentionFinder) -> None:
    finishes = shown_teams.read_last_season(finder, league.year)
    champion = shown_teams.read_champion(finder, league.year)
    if champion:
        league.teams[champion.id].last_title = league.year - 1
    records = {team.id: finish.record.percentage for team, finish in finishes.items()}
    for sheet_team, finish in finishes.items():
        team = league.teams[sheet_team.id]
        rivals = [e.id for e in league.teams.values() if e.division == team.division and e != team]
        is_last = bool(rivals) and all(records.get(key, 0) > records[team.id] for key in rivals)
        made_playoffs = finish.playoffs or sheet_team is champion
        team.last_season = replace(finish, playoffs=made_playoffs, last_place=is_last)


def _games(league: League, finder: MentionFinder, said: list[str]) -> int | None:
    """Return the season's length as the notes give it, or else as it was last year."""
    apart = shown_rules.sentences(each for each in finder.all if not each.layout.tables)
    finishes = (team.last_season for team in league.teams.values())
    played = {finish.record.games if finish else None for finish in finishes}
    return shown_rules.season_length(said, apart) or (played.pop() if len(played) == 1 else None)


def _playoff_teams(league: League, said: list[str], in_each_division: int | None) -> int | None:
    """Return the size of the playoffs as the notes give it, or else as it was last year."""
    all_teams = league.teams.values()
    last_year = sum(bool(team.last_season and team.last_season.playoffs) for team in all_teams)
    places = (
        (in_each_division or 0) * len({team.division for team in all_teams})
        or shown_rules.playoff_teams(said)
        or (last_year if last_year > 1 else 0)
    )
    return places if 0 < places <= len(all_teams) else None
