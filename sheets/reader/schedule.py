"""Read a league's games, from its own Schedule or the bot's, and mark those that it has passed."""

from collections.abc import Sequence
from math import inf

from engine.model.league import Game, League
from sheets import tabs
from sheets.fields import games
from sheets.fields.words import is_blank
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.list_tab import ListTab
from sheets.layout.tab_layout import TabLayout
from sheets.reader.days import assign_days
from sheets.reader.directory import TeamDirectory
from sheets.reader.own_schedule import (
    OwnScheduleReader,
    enter_score,
    is_reserved_mark,
    schedule_layouts,
)
from sheets.reader.progress import days_over
from sheets.reader.sources import Sources
from sheets.saved_progress import SavedProgress, game_keys


def read_games(
    league: League,
    layouts: Sequence[TabLayout],
    directory: TeamDirectory,
    sources: Sources,
    saved: SavedProgress | None,
    diagnostics: Diagnostics,
) -> None:
    """Fill in the league's schedule and playoffs."""
    for list_tab in (sources.schedule, sources.playoffs):
        sources.game_rows[list_tab.tab.title] = _our_games(list_tab, directory, diagnostics)
    league.playoffs = [game for _, game in sources.game_rows[tabs.PLAYOFFS]]
    league.schedule = [game for _, game in sources.game_rows[tabs.SCHEDULE]]
    if league.keeps_schedule or not league.schedule:
        theirs = OwnScheduleReader(directory, diagnostics, in_file=sources.in_file)
        sources.schedule_rows = theirs.read(schedule_layouts(layouts))
        _take_fixtures(league, sources, saved, diagnostics)
    league.schedule.sort(key=lambda game: game.day)
    if saved is None:
        league.day = days_over(league)
    for played in (league.schedule, league.playoffs):
        _recall(played, saved)
        sources.reopened |= _reopened(played, saved) if saved else set()


def _take_fixtures(
    league: League, sources: Sources, saved: SavedProgress | None, diagnostics: Diagnostics
) -> None:
    if schedule := [each.game for each in sources.schedule_rows if each.game]:
        same = saved if league.keeps_schedule else None
        league.opening_day = assign_days(sources, league.year, same, diagnostics)
        league.schedule, league.keeps_schedule = schedule, True
    elif saved and (saved.keeps_schedule or saved.day) and not diagnostics.unreadable:
        title = "Schedule" if saved.keeps_schedule else tabs.SCHEDULE
        diagnostics.error(None, f"The league's {title} tab is gone or empty. Put it back.")


def _recall(played: list[Game], saved: SavedProgress | None) -> None:
    """Mark the games that are counted or reserved.

    Before adoption every typed score is history.
    """
    last_day = saved.day if saved else inf
    for game in played:
        game.counted = game.score is not None and game.day <= last_day
    if saved and (saved.out_of_turn or saved.reservations):
        odd = set(saved.out_of_turn)
        for name, game in zip(game_keys(played), played, strict=True):
            game.counted ^= name in odd and game.score is not None
            game.reserved = saved.reservations.get(name, game.reserved)


def _reopened(played: list[Game], saved: SavedProgress) -> set[str]:
    """Return the games that were counted and now wait for a score.

    Their injury checks stay spent.
    """
    if not any(game.reserved and game.score is None for game in played):
        return set()
    return {
        name
        for name, game in zip(game_keys(played), played, strict=True)
        if game.reserved and game.score is None
        if (game.day <= saved.day) != (name in saved.out_of_turn)
    }


def _our_games(
    list_tab: ListTab, directory: TeamDirectory, diagnostics: Diagnostics
) -> list[tuple[int, Game]]:
    found = []
    for row, facts in list_tab.rows.items():
        if games.AWAY not in facts and games.HOME not in facts:
            continue
        if lacking := [each for each in (games.DAY, games.AWAY, games.HOME) if each not in facts]:
            if is_blank(list_tab.place(row, lacking[0]).cell.value):
                diagnostics.error(
                    list_tab.place(row, lacking[0]), f"This game has no {lacking[0].heading}."
                )
            continue
        away, home = directory.find(facts[games.AWAY]), directory.find(facts[games.HOME])
        away = away or directory.require(
            facts[games.AWAY], list_tab.place(row, games.AWAY), diagnostics
        )
        home = home or directory.require(
            facts[games.HOME], list_tab.place(row, games.HOME), diagnostics
        )
        if not away or not home:
            continue
        game = Game(facts[games.DAY], away.id, home.id, round=facts.get(games.ROUND, 0))
        game.reserved = games.RESERVED in facts and is_reserved_mark(facts[games.RESERVED])
        game.dice = facts.get(games.DICE, "")
        runs = facts.get(games.AWAY_RUNS), facts.get(games.HOME_RUNS)
        if runs != (None, None):
            enter_score(game, runs, list_tab.place(row, games.AWAY_RUNS), diagnostics)
        found.append((row, game))
    return found
