"""A league's games, from its own Schedule or from ours, and which of them it has passed."""

from collections.abc import Sequence
from math import inf

from engine.model.league import Game, League
from sheets import tabs
from sheets.fields import games
from sheets.fields.words import is_blank
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.ledger import Ledger
from sheets.layout.page import Page
from sheets.memory import Memory, game_keys
from sheets.reader.days import assign_days
from sheets.reader.directory import Directory
from sheets.reader.fixtures import TheirSchedule, enter_score, reserves, schedule_pages
from sheets.reader.progress import days_over
from sheets.reader.sources import Sources


def read_games(
    league: League,
    pages: Sequence[Page],
    directory: Directory,
    sources: Sources,
    memory: Memory | None,
    inquiry: Diagnostics,
) -> None:
    for ledger in (sources.schedule, sources.playoffs):
        sources.game_rows[ledger.tab.title] = _our_games(ledger, directory, inquiry)
    league.playoffs = [game for _, game in sources.game_rows[tabs.PLAYOFFS]]
    league.schedule = [game for _, game in sources.game_rows[tabs.SCHEDULE]]
    if league.keeps_schedule or not league.schedule:
        theirs = TheirSchedule(directory, inquiry, in_file=sources.in_file)
        sources.fixtures = theirs.read(schedule_pages(pages))
        _take_fixtures(league, sources, memory, inquiry)
    league.schedule.sort(key=lambda game: game.day)
    if memory is None:
        league.day = days_over(league)
    for played in (league.schedule, league.playoffs):
        _recall(played, memory)
        sources.reopened |= _reopened(played, memory) if memory else set()


def _take_fixtures(
    league: League, sources: Sources, memory: Memory | None, inquiry: Diagnostics
) -> None:
    if schedule := [each.game for each in sources.fixtures if each.game]:
        same = memory if league.keeps_schedule else None
        league.opening_day = assign_days(sources, league.year, same, inquiry)
        league.schedule, league.keeps_schedule = schedule, True
    elif memory and (memory.keeps_schedule or memory.day) and not inquiry.unreadable:
        title = "Schedule" if memory.keeps_schedule else tabs.SCHEDULE
        inquiry.error(None, f"The league's {title} tab is gone or empty. Put it back.")


def _recall(played: list[Game], memory: Memory | None) -> None:
    """Before adoption every typed score is history."""
    last_day = memory.day if memory else inf
    for game in played:
        game.counted = game.score is not None and game.day <= last_day
    if memory and (memory.out_of_turn or memory.reservations):
        odd = set(memory.out_of_turn)
        for name, game in zip(game_keys(played), played, strict=True):
            game.counted ^= name in odd and game.score is not None
            game.reserved = memory.reservations.get(name, game.reserved)


def _reopened(played: list[Game], memory: Memory) -> set[str]:
    """Those that were counted and now wait for a score. Their injury checks stay spent."""
    if not any(game.reserved and game.score is None for game in played):
        return set()
    return {
        name
        for name, game in zip(game_keys(played), played, strict=True)
        if game.reserved and game.score is None
        if (game.day <= memory.day) != (name in memory.out_of_turn)
    }


def _our_games(
    ledger: Ledger, directory: Directory, inquiry: Diagnostics
) -> list[tuple[int, Game]]:
    found = []
    for row, facts in ledger.rows.items():
        if games.AWAY not in facts and games.HOME not in facts:
            continue
        if lacking := [each for each in (games.DAY, games.AWAY, games.HOME) if each not in facts]:
            if is_blank(ledger.place(row, lacking[0]).cell.value):
                inquiry.error(
                    ledger.place(row, lacking[0]), f"This game has no {lacking[0].heading}."
                )
            continue
        away, home = directory.find(facts[games.AWAY]), directory.find(facts[games.HOME])
        away = away or directory.require(facts[games.AWAY], ledger.place(row, games.AWAY), inquiry)
        home = home or directory.require(facts[games.HOME], ledger.place(row, games.HOME), inquiry)
        if not away or not home:
            continue
        game = Game(facts[games.DAY], away.id, home.id, round=facts.get(games.ROUND, 0))
        game.reserved = games.RESERVED in facts and reserves(facts[games.RESERVED])
        game.dice = facts.get(games.DICE, "")
        runs = facts.get(games.AWAY_RUNS), facts.get(games.HOME_RUNS)
        if runs != (None, None):
            enter_score(game, runs, ledger.place(row, games.AWAY_RUNS), inquiry)
        found.append((row, game))
    return found
