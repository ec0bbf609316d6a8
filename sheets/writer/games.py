"""Write games into the league's own Schedule, or into the bot's."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby

from config.errors import CommishError
from engine.model.league import Game, League
from sheets.fields import games
from sheets.fields.field import Field
from sheets.fields.game_results import runs_by_name, teams_by_name
from sheets.fields.game_text import TEAM, fill_pattern
from sheets.fields.words import as_date, is_blank, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import Place
from sheets.layout.list_tab import Facts, ListTab
from sheets.reader.list_scores import WINNERS_RUNS_FIRST
from sheets.reader.listings import NO_RESULT, PLAYED, ListedGame, Style
from sheets.reader.own_schedule import is_reserved_by_note, sides_as_typed
from sheets.reader.sources import ScheduleRow, Sources
from sheets.saved_progress import game_keys
from sheets.serial_dates import to_serial
from sheets.writer.cells import CellWriter
from sheets.writer.list_tabs import ListTabWriter
from sheets.writer.listings import write_listed_game
from sheets.writer.new_season import clear_last_season, update_titles

_FIRST_DATE = date(1900, 3, 1)  # spreadsheets cannot agree on anything earlier
_AT_THE_TABLE = "table"


def write_bot_schedule(
    played: Sequence[Game],
    list_tab: ListTab,
    fields: Sequence[Field],
    league: League,
    sources: Sources,
    cell_writer: CellWriter,
) -> None:
    """Write games into Commish Schedule or Commish Playoffs. Each game keeps its row."""
    before = sources.game_rows.get(list_tab.tab.title, [])
    if not played and not before:
        return
    writer = ListTabWriter(list_tab, cell_writer, fields)
    rows = dict(zip(game_keys(game for _, game in before), before, strict=True))
    keys = game_keys(played)
    if not rows.keys() <= set(keys):  # another season's
        rows = {}
    kept = {row for row, _ in rows.values()}
    dropped = {row for row, _ in before} - kept
    for row, notes in writer.clear_notes(dropped).items():
        when, away, home = map(list_tab.rows[row].get, (games.DATE, games.AWAY, games.HOME))
        cell_writer.archived.append(f"{when or f'Row {row}'}, {away} at {home}. {'; '.join(notes)}")
    free_rows = writer.free_rows(range(max(kept, default=0) + 1))
    names = {team.id: team.name for team in league.teams.values()}
    dates = {day: _date_of(league, day) for day in {game.day for game in played}}
    for name, game in zip(keys, played, strict=True):
        row, old = rows.get(name) or (next(free_rows), None)
        dropped.discard(row)
        facts = _facts(game, names, dates[game.day])
        if old and (old.score, old.reserved) == (game.score, game.reserved):
            # What they typed stands, half a score included.
            typed = list_tab.rows[row]
            facts |= {f: typed.get(f) for f in (games.AWAY_RUNS, games.HOME_RUNS, games.RESERVED)}
        writer.write(row, facts)
    for row in dropped:
        writer.write(row, {})


def _date_of(league: League, day: int) -> date | None:
    return league.date_of(day) if league.opening_day >= _FIRST_DATE else None


def _facts(game: Game, names: dict[str, str], when: date | None) -> Facts:
    away, home = game.score or (None, None)
    return {
        games.ROUND: game.round or None,
        games.DAY: game.day,
        games.DATE: when,
        games.AWAY: names[game.away],
        games.HOME: names[game.home],
        games.AWAY_RUNS: away,
        games.HOME_RUNS: home,
        games.RESERVED: _AT_THE_TABLE if game.reserved else None,
        games.DICE: game.dice or None,
    }


def games_for_bot_schedule(league: League, before: League | None, sources: Sources) -> list[Game]:
    """Return the games that Commish Schedule holds: all, or those that theirs has no place for."""
    if not league.keeps_schedule:
        return league.schedule
    placeless = set(map(id, sources.games_without_place))
    if not (placeless or league.is_schedule_extended) or before is None:
        return []
    pairs = zip(league.schedule, _places_of_games(league, before, sources), strict=True)
    return [game for game, each in pairs if each is None or id(each.game) in placeless]


def _places_of_games(
    league: League, before: League, sources: Sources
) -> list[ScheduleRow | ListedGame | None]:
    """Return where the league's own schedule has each of its games, in their order.

    Another year's games take the places of this year's, day for day. A game that extends the
    schedule has none.
    """
    found = ((each, each.game) for each in sources.own_games if each.game)
    pairs = sorted(found, key=lambda pair: pair[1].day)
    theirs = dict(zip(game_keys(game for _, game in pairs), pairs, strict=True))
    keys = game_keys(league.schedule)
    if theirs.keys() == set(keys) or (league.is_schedule_extended and theirs.keys() < set(keys)):
        return [theirs[key][0] if key in theirs else None for key in keys]
    is_same_calendar = [game.day for _, game in pairs] == [game.day for game in league.schedule]
    if league.year != before.year and is_same_calendar:
        return [each for each, _ in pairs]
    raise CommishError(
        "The games no longer match the rows of the league's own Schedule tab, and Commish "
        "never adds or removes rows there. Nothing was written."
    )


def write_own_schedule(
    league: League, before: League, sources: Sources, cell_writer: CellWriter
) -> dict[str, bool]:
    """Update the league's own Schedule. Return the reservations that it cannot show."""
    places, names = _places_of_games(league, before, sources), _spellings(league, before, sources)
    placeless = set(map(id, sources.games_without_place))
    hidden_reservations, new_teams = {}, dict[str, str]()
    for key, game, each in zip(game_keys(league.schedule), league.schedule, places, strict=True):
        if each is None:
            continue
        assert each.game
        sides = {each.game.away: game.away, each.game.home: game.home}
        new_teams |= sides
        changed = {
            old: names[new]
            for old, new in sides.items()
            if old != new or league.teams[new].name != before.teams[new].name
        }
        if isinstance(each, ListedGame):
            shows_reservation = write_listed_game(each, game, changed, cell_writer)
        else:
            shows_reservation = _write_row(each, game, changed, cell_writer)
            shows_reservation |= league.year > before.year and _has_no_formulas(each)
        if not shows_reservation and id(each.game) not in placeless:
            hidden_reservations[key] = game.reserved
    if shift := league.opening_day - before.opening_day:
        for place, day in _dates(sources):
            _move_date(place, day + shift, sources.date_form, cell_writer)
    if league.year > before.year:
        clear_last_season(sources, new_teams, cell_writer)
    if league.year != before.year:
        update_titles(sources, before.year, league.year, cell_writer)
    return hidden_reservations


def _has_no_formulas(schedule_row: ScheduleRow) -> bool:
    """Return whether every mark that reserves a row's game can be cleared."""
    return not any(place.cell.formula for place in schedule_row.places(games.ANNOTATIONS))


def _spellings(league: League, before: League, sources: Sources) -> dict[str, str]:
    """Return what to call each team, by id: what the schedule does, unless it has a new name."""
    typed: dict[str, Counter[str]] = defaultdict(Counter)
    for row in sources.schedule_rows:
        if row.game:
            away, home = sides_as_typed(row)
            typed[row.game.away][tidy(away)] += 1
            typed[row.game.home][tidy(home)] += 1
    for text in (text for listing in sources.listings for _, text in listing.names):
        for token in text.of_kind(TEAM):
            typed[token.team][token.text] += 1
    return {
        key: max(typed[key], key=typed[key].__getitem__)
        if typed[key] and team.name == before.teams[key].name
        else team.name
        for key, team in league.teams.items()
    }


def _write_row(
    schedule_row: ScheduleRow,
    game: Game,
    names: dict[str, str],
    cell_writer: CellWriter,
) -> bool:
    """Update a row of a list, and return whether it will show if its game is reserved.

    `names` has the new text for any team that the row names, by that team's id.
    """
    old = schedule_row.game
    assert old
    typed = zip((old.away, old.home), sides_as_typed(schedule_row), strict=True)
    away, home = (names.get(key, text) for key, text in typed)
    shows_old_name = names and game.score and PLAYED in schedule_row.style
    if shows_old_name or game.score != old.score:
        spelled = schedule_row.spellings | names
        in_result = spelled.get(old.away, tidy(away)), spelled.get(old.home, tidy(home))
        _write_score(schedule_row, game.score, in_result, cell_writer)
        if games.WINNER in schedule_row.header.columns:
            winner = away if game.winner == game.away else home
            cell_writer.put(schedule_row.place(games.WINNER), winner if game.score else None)
    if names:
        _write_sides(schedule_row, away, home, cell_writer)
    is_shown = game.reserved == schedule_row.reserved
    return is_shown or _write_reservation(schedule_row, game, cell_writer)


def _write_score(
    schedule_row: ScheduleRow,
    score: tuple[int, int] | None,
    teams: tuple[str, str],
    cell_writer: CellWriter,
) -> None:
    columns = schedule_row.header.columns
    facts: Facts = {games.SCORE: score[::-1] if score and schedule_row.home_first else score}
    facts[games.AWAY_RUNS], facts[games.HOME_RUNS] = score or (None, None)
    if score and schedule_row.style.get(PLAYED) == WINNERS_RUNS_FIRST:
        left_to_right = sorted(games.SCORES[:2], key=lambda field: columns.get(field, 0))
        facts |= dict(zip(left_to_right, sorted(score, reverse=True), strict=True))
    if games.SCORE in columns and (text := _styled_score(schedule_row.style, score, teams)):
        del facts[games.SCORE]
        cell_writer.put(schedule_row.place(games.SCORE), text)
    for field, fact in facts.items() if schedule_row.holds_score or not score else ():
        if field in columns:
            cell_writer.write_fact(schedule_row.place(field), field, fact)


def _styled_score(style: Style, score: tuple[int, int] | None, teams: tuple[str, str]) -> Value:
    """Return a score cell in the list's own style, or None if it has none but the plain one."""
    if not score:
        return style.get(NO_RESULT)
    values = runs_by_name(*score, is_home=False) | teams_by_name(*teams, score)
    return fill_pattern(style[PLAYED], values) if PLAYED in style else None


def _write_sides(
    schedule_row: ScheduleRow, away: Value, home: Value, cell_writer: CellWriter
) -> None:
    columns = schedule_row.header.columns
    if games.MATCHUP in columns:
        place = schedule_row.place(games.MATCHUP)
        sign = games.MATCHUP_SIGN.search(tidy(place.cell.value))
        first, second = (home, away) if sign and sign[1] else (away, home)
        if sign:  # or else it is the game's number
            cell_writer.put(place, f"{first}{sign[0]}{second}")
    if games.AWAY in columns:
        cell_writer.put(schedule_row.place(games.AWAY), away)
        cell_writer.put(schedule_row.place(games.HOME), home)


def _write_reservation(schedule_row: ScheduleRow, game: Game, cell_writer: CellWriter) -> bool:
    """Mark or clear a reservation, and return whether the row will show it.

    The commissioner's notes are not ours to change.
    """
    places = schedule_row.places((games.RESERVED, games.HOW))
    if game.reserved:
        if not places:
            return False
        is_tick_box = places[0].cell.value is False
        return cell_writer.put(places[0], True if is_tick_box else _AT_THE_TABLE)
    cleared = [
        cell_writer.put(place, False if place.cell.value is True else None) for place in places
    ]
    return bool(cleared) and all(cleared) and not is_reserved_by_note(schedule_row)


def _dates(sources: Sources) -> Iterator[tuple[Place, date]]:
    for row in sources.schedule_rows:
        if games.DATE in row.header.columns and row.date:
            yield row.place(games.DATE), row.date
    for listing in sources.listings:
        if listing.date_place and listing.date:
            yield listing.date_place, listing.date


def _move_date(place: Place, moved: date, form: str | None, cell_writer: CellWriter) -> None:
    typed = place.cell.value
    if isinstance(typed, date):
        cell_writer.put(place, moved)
    elif isinstance(typed, int):
        cell_writer.put(place, to_serial(moved))
    elif not is_blank(typed):
        cell_writer.put(
            place, moved.strftime(form) if form and not as_date(typed) else moved.isoformat()
        )


def formula_days(sources: Sources) -> tuple[tuple[int, int], ...]:
    """Return each day and its count of rows, if any game's date is a formula."""
    if not any(each.date_cell.formula for each in sources.schedule_rows):
        return ()
    days = groupby(each.game.day for each in sources.schedule_rows if each.game)
    return tuple((day, len(list(run))) for day, run in days)
