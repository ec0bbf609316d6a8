"""Read a league's games, from its own Schedule or the bot's, and mark those that it has passed."""

from collections.abc import Iterable, Sequence
from math import inf

from engine.model.league import Game, League
from sheets import tabs
from sheets.fields import games
from sheets.fields.game_text import split_game_text
from sheets.fields.words import is_blank, tidy
from sheets.grid import Address
from sheets.layout.cell_rules import GAMES, command_for
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.list_tab import ListTab
from sheets.layout.map import ScheduleEntry
from sheets.layout.tab_layout import TabLayout
from sheets.reader.days import assign_days, assign_listed_days
from sheets.reader.directory import TeamDirectory
from sheets.reader.listings import BLOCKS, LIST, ListedGame, enter_score, parse_style, style_text
from sheets.reader.own_schedule import (
    OwnScheduleReader,
    hides_scores,
    is_reserved_mark,
    schedule_layouts,
)
from sheets.reader.progress import days_over
from sheets.reader.schedule_forms.choosing import ScheduleChooser
from sheets.reader.schedule_forms.page import TeamFinder
from sheets.reader.sources import Sources
from sheets.saved_progress import SavedProgress, game_keys

_ONE_RUN = "count it as 1-0"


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
    is_mapped = saved is None and any(each.is_read for each in sources.schedule_entries)
    if league.keeps_schedule or is_mapped or not league.schedule:
        _read_their_games(layouts, directory, sources, saved, diagnostics)
        _take_fixtures(league, sources, saved, diagnostics)
    elif saved and saved.is_from_format_1:  # which made a schedule if theirs was not a list
        chooser = ScheduleChooser(directory, sources.schedule_entries, sources.adopted, diagnostics)
        chooser.search(layouts, {each.title: _cells_of_lists(each) for each in layouts})
        chooser.leave_unread()
        sources.schedule_entries = chooser.entries
    league.schedule.sort(key=lambda game: game.day)
    if saved is None:
        league.day = days_over(league)
    for played in (league.schedule, league.playoffs):
        _recall(played, saved)
        sources.reopened |= _reopened(played, saved) if saved else set()


def report_waiting_teams(league: League, sources: Sources, diagnostics: Diagnostics) -> None:
    """Say when each team that has no games this season will join the league."""
    playing = league.playing_teams
    for team in (each for each in sources.teams if each.id not in playing):
        message = (
            f"The {team.name} have no games in the {league.year} schedule, so they join the "
            f"league in {league.year + 1}."
        )
        if league.keeps_schedule:
            message += f" From then on, the games are in '{tabs.SCHEDULE}'."
        diagnostics.warn(team.tab or None, message)


def _read_their_games(
    layouts: Sequence[TabLayout],
    directory: TeamDirectory,
    sources: Sources,
    saved: SavedProgress | None,
    diagnostics: Diagnostics,
) -> None:
    """Read the league's own schedule: a list if it has one, or else any other form."""
    mapped = {each.tab for each in sources.schedule_entries if each.is_read and each.form != LIST}
    is_settled = bool(saved and (saved.keeps_schedule or saved.is_from_format_1))
    lists = [each for each in schedule_layouts(layouts) if tidy(each.title) not in mapped]
    if lists and not is_settled:
        finder = TeamFinder(directory)
        lists = [each for each in lists if not hides_scores(each, finder)]
    _read_lists(lists, directory, sources, diagnostics)
    if sources.schedule_rows and is_settled and not mapped:
        return
    chooser = ScheduleChooser(directory, sources.schedule_entries, sources.adopted, diagnostics)
    if saved is None and chooser.ask_about_names(layouts):
        return
    # A list that is not in use is an extract or a copy of the one that is.
    spare = [each for each in layouts if each.schedules and sources.schedule_rows]
    chooser.search(layouts, {each.title: _cells_of_lists(each) for each in (*lists, *spare)})
    if saved and saved.is_from_format_1:
        chooser.leave_unread()
    else:
        in_list = [each.game for each in sources.schedule_rows if each.game]
        sources.listed_games = chooser.read(in_list)
        found = (*in_list, *(each.game for each in sources.listed_games))
        lacks_scores = saved is None and not any(game.score for game in found)
        chooser.ask_about_the_rest(
            sources.listed_games, has_list=bool(in_list), lacks_scores=lacks_scores
        )
    sources.schedule_entries = chooser.entries


def _read_lists(
    lists: Sequence[TabLayout], directory: TeamDirectory, sources: Sources, diagnostics: Diagnostics
) -> None:
    """Read lists of games. The map keeps their scores' style, which a new year's list lacks."""
    entries = sources.schedule_entries
    style = parse_style(next((each.style for each in entries if each.form == LIST), ""))
    reader = OwnScheduleReader(directory, style, diagnostics, in_file=sources.in_file)
    sources.schedule_rows = reader.read(lists)
    sources.schedule_entries = [each for each in entries if each.form != LIST]
    if style and sources.schedule_rows:
        title = tidy(sources.schedule_rows[0].header.tab.title)
        sources.schedule_entries.append(ScheduleEntry(LIST, title, style=style_text(style)))


def _cells_of_lists(layout: TabLayout) -> set[Address]:
    """Return the cells under a tab's lists of games, and under any that are marked as yours."""
    own = [each for each in layout.own_tables if each.entry and each.entry.subject == "games"]
    return {
        (row, column)
        for header in (*layout.schedules, *own)
        for row in range(header.top, header.limit(layout.schedules))
        for column in header.span
    }


def _take_fixtures(
    league: League, sources: Sources, saved: SavedProgress | None, diagnostics: Diagnostics
) -> None:
    same = saved if league.keeps_schedule else None
    if schedule := [each.game for each in sources.schedule_rows if each.game]:
        league.opening_day = assign_days(sources, league.year, same, diagnostics)
    elif schedule := [each.game for each in sources.listed_games]:
        league.opening_day = assign_listed_days(sources, league.year, same)
    if schedule:
        league.schedule, league.keeps_schedule = sorted(schedule, key=lambda game: game.day), True
        league.has_fixed_pairings = not _can_change_pairings(sources)
        added = _take_kept_scores(league.schedule, sources, diagnostics)
        league.schedule, league.is_schedule_extended = league.schedule + added, bool(added)
        _take_bare_results(sources.listed_games, diagnostics)
    elif any(not each.is_read for each in sources.schedule_entries) and (
        league.schedule or not (saved and saved.day)
    ):
        league.keeps_schedule = False  # it has been switched off, and no score is lost
    elif saved and (saved.keeps_schedule or saved.day) and not diagnostics.unreadable:
        title = "Schedule" if saved.keeps_schedule else tabs.SCHEDULE
        message = f"The league's {title} tab is gone or empty. Put it back."
        if sources.schedule_entries:
            message = (
                "This season's scores are in the league's own schedule, which is gone, or is "
                f"marked as yours in {tabs.LAYOUT}. Put it back."
            )
        diagnostics.error(None, message)


def _can_change_pairings(sources: Sources) -> bool:
    """Return whether each game names its teams in typed cells of its own.

    In a log, a matrix or a grid, the commissioner's formulas may rely on where each team stands.
    """
    places = [place for listing in sources.listings for place, _ in listing.names]
    places += [place for row in sources.schedule_rows for place in row.places(games.SIDES)]
    is_by_game = all(listing.form == BLOCKS for listing in sources.listings)
    return is_by_game and not any(place.cell.formula for place in places)


def _take_kept_scores(
    schedule: Sequence[Game], sources: Sources, diagnostics: Diagnostics
) -> list[Game]:
    """Give games the scores that Commish Schedule keeps for them, unless they have their own.

    Return its other games, which go on from where the league's own schedule stops.
    """
    kept = sources.game_rows[tabs.SCHEDULE]
    ours, theirs = _by_teams(game for _, game in kept), _by_teams(schedule if kept else ())
    keeps_scores, last_day = bool(kept and sources.games_without_place), schedule[-1].day
    added = set()
    for teams, meetings in ours.items():
        own = theirs.get(teams, [])
        is_whole = keeps_scores and len(own) == len(meetings)  # so a game may have moved
        for old in meetings:
            game = next((each for each in own if is_whole or each.day == old.day), None)
            own = [each for each in own if each is not game]
            if game and game.score in (None, old.score):
                game.score, game.dice = old.score, old.dice
                game.reserved |= old.reserved
            elif not game and (old.day > last_day or not keeps_scores):
                added.add(id(old))
            elif not game and old.score:
                row = next(row for row, each in kept if each is old)
                diagnostics.error(
                    sources.schedule.place(row, games.DAY),
                    "This game has a score, but the league's own schedule no longer has it on "
                    "this day. Put it back there, correct the day here, or empty this row.",
                )
    return [game for _, game in kept if id(game) in added]


def _by_teams(schedule: Iterable[Game]) -> dict[tuple[str, str], list[Game]]:
    found: dict[tuple[str, str], list[Game]] = {}
    for game in sorted(schedule, key=lambda game: game.day):
        found.setdefault((game.away, game.home), []).append(game)
    return found


def _take_bare_results(listed: Sequence[ListedGame], diagnostics: Diagnostics) -> None:
    """Ask what to make of games that have a W or an L, but no runs."""
    for each in listed:
        shown = [one for one in each.listings if one.won is not None and one.runs == (None, None)]
        winners = {one.first if one.won else one.second for one in shown}
        if len(winners) > 1:
            diagnostics.error(shown[1].result_place, f"{shown[0].result_place} has another winner.")
        elif winners and each.game.winner not in winners:
            cells = (place.cell.value for place in shown[0].beside.values())
            has_runs = any(len(split_game_text(value).numbers) > 1 for value in cells)
            command = command_for(shown[0].place.tab.title, GAMES)
            answer = diagnostics.insist(
                "results-without-runs",
                shown[0].result_place,
                "This result has no runs, or is not the one that the game's score gives. Type the "
                "score, or say what is to become of each such game. If its runs are there, "
                f"describe a game's cells, as in {command}.",
                ["hold it"] if has_runs else [_ONE_RUN, "hold it"],
            )
            if answer == _ONE_RUN:
                each.game.score = (1, 0) if each.game.away in winners else (0, 1)
            else:
                each.game.reserved = True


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
