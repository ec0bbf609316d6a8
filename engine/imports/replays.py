"""A real season's leagues, length and playoffs, for a league that plays it again."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from config.settings import MAX_GAMES, MIN_GAMES, RuleSetName
from engine.imports.notes import ImportNote
from engine.imports.season_stats import RealSeason
from engine.imports.tables import era_tables
from engine.imports.teams import SourceTeam
from engine.model.bracket import round_count, series_length
from engine.model.league import League
from engine.model.replay import PlayoffFormat, RealTeam, Replay
from engine.model.standings import playoff_places

T = TypeVar("T")

REPLAY_RULES: RuleSetName = "statis-pro"


def build_replay(year: int, teams: Iterable[SourceTeam]) -> Replay:
    """Return the replay of these teams, arranged as that year's season was."""
    real = {
        team.id: RealTeam(
            league=team.league,
            record=team.record,
            games=team.games,
            designated_hitter=team.designated_hitter,
        )
        for team in teams
    }
    eras, leagues = era_tables(), {team.league for team in real.values()}
    return Replay(
        year=year,
        teams=real,
        playoffs=_fit_playoffs(_in_force(eras.playoffs, year) or PlayoffFormat(), leagues),
        interleague_share=float(_in_force(eras.interleague, year) or 0),
    )


def replay_settings(season: RealSeason) -> dict[str, object]:
    """Return the settings that a replay starts with, unless the commissioner chooses others."""
    replay = build_replay(season.year, season.teams)
    playoffs = replay.playoffs
    return {
        "rules": REPLAY_RULES,
        "games": min(max(replay.season_length(), MIN_GAMES), MAX_GAMES),
        "designated_hitter": any(team.designated_hitter for team in season.teams),
        "approve_winter": True,  # so that no timetable runs on past the champion
        # The replay has its own playoffs. These keep their size in the years after it.
        "playoff_teams": playoffs.places * max(len(playoffs.leagues), 1),
        "division_places": playoffs.division_places,
    }


def replay_notes(league: League, replay: Replay) -> Iterator[ImportNote]:
    """Yield the notes that say how a new replay will be played."""
    yield ImportNote("replay", subject=str(league.settings.games))
    rules = league.settings.rules
    yield ImportNote("instant replay" if rules == "instant" else "replay rules", subject=rules)
    if rules != "instant":
        yield ImportNote("replay grades")
    if (places := playoff_places(league)) > 1:
        yield ImportNote("playoff teams", subject=str(places))
        for rounds_left in range(round_count(places), 0, -1):
            yield ImportNote("rounds", subject=str(series_length(league, 2**rounds_left)))
    else:
        yield ImportNote("no playoffs")
    parks = [key for key in league.teams if league.has_dh(key)]
    if 0 < len(parks) < len(league.teams):
        for name, teams in replay.by_league(parks).items():
            for each in [name] if name else [league.teams[key].name for key in teams]:
                yield ImportNote("dh by park", subject=each)
    else:
        yield ImportNote("dh" if parks else "no dh")


def _in_force(rows: Mapping[int, T], year: int) -> T | None:
    """Return the latest row that had begun by this year."""
    begun = [first for first in rows if first <= year]
    return rows[max(begun)] if begun else None


def _fit_playoffs(playoffs: PlayoffFormat, leagues: Collection[str]) -> PlayoffFormat:
    """Fit a year's playoffs to the leagues that were imported.

    One or two other leagues take the places of the year's own. One alone has no final to go on to.
    """
    entrants = [name for name in playoffs.leagues if name in leagues] or sorted(leagues)
    if not playoffs.leagues or len(entrants) > len(playoffs.leagues):
        return PlayoffFormat()
    series = playoffs.series if len(entrants) > 1 else playoffs.series[:-1]
    return replace(playoffs, leagues=tuple(entrants), series=series)
