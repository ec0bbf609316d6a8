"""Writing games into the league's own Schedule, or into ours."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby

from config.errors import CommishError
from engine.model.league import Game, League
from sheets.fields import games
from sheets.fields.field import Field
from sheets.fields.words import as_date, is_blank
from sheets.grid import Value
from sheets.layout.ledger import Facts, Ledger
from sheets.memory import game_keys
from sheets.reader.fixtures import is_reserved_by_note
from sheets.reader.sources import Fixture, Sources
from sheets.serial_dates import to_serial
from sheets.writer.cells import CellWriter
from sheets.writer.ledgers import LedgerWriter

_FIRST_DATE = date(1900, 3, 1)  # spreadsheets cannot agree on anything earlier
_AT_THE_TABLE = "table"


def write_our_games(
    played: Sequence[Game],
    ledger: Ledger,
    fields: Sequence[Field],
    league: League,
    sources: Sources,
    pen: CellWriter,
) -> None:
    before = sources.game_rows.get(ledger.tab.title, [])
    if not played and not before:
        return
    writer = LedgerWriter(ledger, pen, fields)
    rows = dict(zip(game_keys(game for _, game in before), before, strict=True))
    keys = game_keys(played)
    if not rows.keys() <= set(keys):  # another season's
        rows = {}
    kept = {row for row, _ in rows.values()}
    dropped = {row for row, _ in before} - kept
    writer.clear_notes(dropped)
    free_rows = writer.free_rows(range(max(kept, default=0) + 1))
    names = {team.id: team.name for team in league.teams.values()}
    dates = {day: _date_of(league, day) for day in {game.day for game in played}}
    for name, game in zip(keys, played, strict=True):
        row, old = rows.get(name) or (next(free_rows), None)
        dropped.discard(row)
        facts = _facts(game, names, dates[game.day])
        if old and (old.score, old.reserved) == (game.score, game.reserved):
            # What they typed stands, half a score included.
            typed = ledger.rows[row]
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


def write_their_games(
    league: League, before: League, sources: Sources, pen: CellWriter
) -> dict[str, bool]:
    """Returns the reservations that their rows cannot show."""
    fixtures = sorted(
        ((each, each.game) for each in sources.fixtures if each.game), key=lambda pair: pair[1].day
    )
    rows = dict(zip(game_keys(game for _, game in fixtures), fixtures, strict=True))
    keys = game_keys(league.schedule)
    if rows.keys() != set(keys):
        raise CommishError(
            "The games no longer match the rows of the league's own Schedule tab, and Commish "
            "never adds or removes rows there. Nothing was written."
        )
    renamed = {
        key: team.name
        for key, team in league.teams.items()
        if key in before.teams and team.name != before.teams[key].name
    }
    unshown = {}
    for name, game in zip(keys, league.schedule, strict=True):
        fixture, old = rows[name]
        if game.score != old.score:
            _write_score(fixture, game, league, pen)
        if game.away in renamed or game.home in renamed:
            _write_sides(fixture, game, league, renamed, pen)
        if game.reserved != fixture.reserved and not _write_reservation(fixture, game, pen):
            unshown[name] = game.reserved
    if shift := league.opening_day - before.opening_day:
        for fixture in sources.fixtures:
            _move_date(fixture, shift, sources.date_form, pen)
    return unshown


def _write_score(fixture: Fixture, game: Game, league: League, pen: CellWriter) -> None:
    columns, score = fixture.header.columns, game.score
    facts: Facts = {games.SCORE: score and (score[::-1] if fixture.home_first else score)}
    facts[games.AWAY_RUNS], facts[games.HOME_RUNS] = score or (None, None)
    for field, fact in facts.items():
        if field in columns:
            pen.state(fixture.place(field), field, fact)
    if games.WINNER in columns:
        side = games.AWAY if game.winner == game.away else games.HOME
        name: Value = game.winner and league.teams[game.winner].name
        if name and side in columns:
            name = fixture.place(side).cell.value
        pen.put(fixture.place(games.WINNER), name)


def _write_sides(
    fixture: Fixture, game: Game, league: League, renamed: dict[str, str], pen: CellWriter
) -> None:
    header, row = fixture.header, fixture.row
    if games.MATCHUP in header.columns:
        away, home = league.teams[game.away].name, league.teams[game.home].name
        text = f"{home} v {away}" if fixture.home_first else f"{away} at {home}"
        pen.put(header.place(row, games.MATCHUP), text)
    for side, team in ((games.AWAY, game.away), (games.HOME, game.home)):
        if team in renamed and side in header.columns:
            pen.state(header.place(row, side), side, renamed[team])


def _write_reservation(fixture: Fixture, game: Game, pen: CellWriter) -> bool:
    """Returns whether the row will say so. Their notes are not ours to change."""
    places = [
        fixture.place(each)
        for each in (games.RESERVED, games.HOW)
        if each in fixture.header.columns
    ]
    if game.reserved:
        return any(
            pen.put(place, place.cell.value is False or _AT_THE_TABLE) for place in places[:1]
        )
    cleared = [pen.put(place, False if place.cell.value is True else None) for place in places]
    return bool(cleared) and all(cleared) and not is_reserved_by_note(fixture)


def _move_date(fixture: Fixture, shift: timedelta, form: str | None, pen: CellWriter) -> None:
    if games.DATE not in fixture.header.columns or fixture.date is None:
        return
    place = fixture.place(games.DATE)
    typed, moved = place.cell.value, fixture.date + shift
    if isinstance(typed, date):
        pen.put(place, moved)
    elif isinstance(typed, int):
        pen.put(place, to_serial(moved))
    elif not is_blank(typed):
        pen.put(place, moved.strftime(form) if form and not as_date(typed) else moved.isoformat())


def formula_days(sources: Sources) -> tuple[tuple[int, int], ...]:
    """The games' days, row by row, if any of their dates is a formula."""
    if not any(each.date_cell.formula for each in sources.fixtures):
        return ()
    days = groupby(each.game.day for each in sources.fixtures if each.game)
    return tuple((day, len(list(run))) for day, run in days)
