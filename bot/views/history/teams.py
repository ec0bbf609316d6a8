"""Champions, standings by year, and franchise and head-to-head records."""

from itertools import groupby

from bot.messages.posts import Embed
from bot.text.grammar import count_of, join_with_and
from bot.text.scores import format_record
from bot.views.history.league_history import LeagueHistory, join_facts
from bot.views.labels import format_rate
from config.errors import CommishError
from engine.model.teams import WinLossRecord
from engine.model.totals import CumulativeRecord
from sheets.bot_tabs.history_rows import CHAMPION, PLAYOFFS, RUNNER_UP, SeasonRow
from sheets.fields.totals import RIVALS, TALLY

_REGULAR_SEASON_NOTE = "Regular-season games, to the end of the last full season."


def _record(row: SeasonRow) -> WinLossRecord:
    return WinLossRecord(row.wins or 0, row.losses or 0)


def _record_text(row: SeasonRow) -> str:
    return format_record(_record(row)) if _record(row).games else ""


def _record_with_percentage(record: WinLossRecord) -> str:
    return f"{format_record(record)} ({format_rate(record.percentage)})"


def format_tally(tally: CumulativeRecord) -> str:
    """Format a record with its percentage, playoff trips and titles."""
    won = {"playoff trip": tally.playoffs, "title": tally.titles}
    counts = (count_of(number, noun) for noun, number in won.items() if number)
    return ", ".join((_record_with_percentage(WinLossRecord(tally.wins, tally.losses)), *counts))


def champions_embeds(history: LeagueHistory) -> list[Embed]:
    """Return each year's champion and runner-up, newest first."""
    lines = []
    for year, dated in groupby(reversed(history.seasons), key=lambda each: each[0]):
        rows = [row for _, row in dated]
        won = [
            f"{row.team} {_record_text(row)}".strip() for row in rows if row.has_result(CHAMPION)
        ]
        beaten = [f"beat {row.team}" for row in rows if row.has_result(RUNNER_UP)]
        lines.append(join_facts(year, join_with_and(won) or "no champion on record", *beaten))
    return [history.list_embed("Champions", lines)]


def season_embeds(history: LeagueHistory, year: int | None) -> list[Embed]:
    """Return the final standings of a year, or of the latest."""
    years = [each for each, _ in history.seasons]
    if not years:
        return [history.list_embed("Final standings", [])]
    year = choose_year(years, year)
    rows = [row for each, row in history.seasons if each == year]
    rows.sort(key=lambda row: (row.division, row.place or 0, -_record(row).percentage))
    lines: list[str] = []
    for division, teams in groupby(rows, key=lambda row: row.division):
        if division:
            lines.append(f"\n{division}" if lines else division)
        lines += [join_facts(row.team, _record_text(row), row.result) for row in teams]
    return [history.list_embed(f"{year} final standings", lines)]


def choose_year(years: list[int], wanted: int | None) -> int:
    """Return the wanted year or else the latest, raising CommishError if it is not on record."""
    if wanted is not None and wanted not in years:
        raise CommishError(f"{wanted} is not on record. Try {years[0]} to {years[-1]}.")
    return wanted or years[-1]


def _latest_rows(history: LeagueHistory) -> dict[str, SeasonRow]:
    """Return the row that has each team's running totals, by id."""
    return {row.id: row for _, row in history.seasons if row.franchise_record}


def _totals(history: LeagueHistory) -> dict[str, CumulativeRecord]:
    """Return each franchise's running totals, with any earlier seasons that were typed in."""
    cells = {key: row.franchise_record for key, row in _latest_rows(history).items()}
    totals = {key: TALLY.read(cell) for key, cell in cells.items() if TALLY.fits(cell)}
    for year, row in reversed(history.seasons):
        later = totals.get(row.id)
        if later is None or year < later.since:
            season = CumulativeRecord(
                row.team,
                year,
                *_record(row),
                seasons=1,
                playoffs=sum(row.has_result(each) for each in (CHAMPION, RUNNER_UP, PLAYOFFS)),
                titles=int(row.has_result(CHAMPION)),
            )
            totals[row.id] = season.plus(later) if later else season
    return totals


def franchise_embeds(history: LeagueHistory, typed: str | None) -> list[Embed]:
    """Return every franchise's record, or the history of the one that `typed` means."""
    if typed:
        return _franchise(history, history.find_team(typed))
    ranked = sorted(_totals(history).items(), key=lambda each: (-each[1].titles, -each[1].wins))
    lines = [join_facts(history.teams[key], format_tally(tally)) for key, tally in ranked]
    return [history.list_embed("Franchise records", lines, note=_REGULAR_SEASON_NOTE)]


def _franchise(history: LeagueHistory, key: str) -> list[Embed]:
    name, total = history.teams[key], _totals(history).get(key)
    seasons = [(year, row) for year, row in history.seasons if row.id == key]
    played = sorted(
        (_record(row).percentage, year, _record_text(row))
        for year, row in seasons
        if _record_text(row)
    )
    facts = [f"Since {total.since}: {format_tally(total)}"] if total else []
    if titles := [str(year) for year, row in seasons if row.has_result(CHAMPION)]:
        facts.append(f"Champions: {join_with_and(titles)}")
    if len(played) > 1:
        for label, (_, year, record) in (("Best", played[-1]), ("Worst", played[0])):
            facts.append(f"{label} season: {record} in {year}")
    if old_names := dict.fromkeys(row.team for _, row in seasons if row.team != name):
        facts.append(f"Formerly: {join_with_and(list(old_names))}")
    summary = history.list_embed(name, facts, key)
    lines = [
        join_facts(year, _record_text(row), row.result, row.manager)
        for year, row in reversed(seasons)
    ]
    return [summary, history.list_embed("Year by year", lines, key)] if seasons else [summary]


def _rivals(row: SeasonRow | None) -> dict[str, WinLossRecord]:
    return dict(RIVALS.read(row.rivals)) if row and RIVALS.fits(row.rivals) else {}


def head_to_head_embeds(history: LeagueHistory, typed: str, against: str | None) -> list[Embed]:
    """Return a team's record against each of the others, or against one, year by year."""
    key = history.find_team(typed)
    if against:
        return _rivalry(history, key, history.find_team(against))
    rivals = _rivals(_latest_rows(history).get(key))
    lines = [
        join_facts(history.teams.get(other, other), _record_with_percentage(record))
        for other, record in sorted(rivals.items(), key=lambda each: -each[1].percentage)
    ]
    return [
        history.list_embed(f"{history.teams[key]}: head to head", lines, key, _REGULAR_SEASON_NOTE)
    ]


def _rivalry(history: LeagueHistory, key: str, other: str) -> list[Embed]:
    if key == other:
        raise CommishError("Name two different teams.")
    lines, total = [], WinLossRecord()
    for year, row in history.seasons:
        if row.id == key and (now := _rivals(row).get(other, total)) != total:
            wins, losses = now.wins - total.wins, now.losses - total.losses
            if min(wins, losses) >= 0:  # a total that was typed lower makes no sense as a season
                lines.append(join_facts(year, f"{wins}-{losses}"))
            total = now
    if lines:
        lines.append(f"In all: {_record_with_percentage(total)}")
    title = f"{history.teams[key]} against {history.teams[other]}"
    return [history.list_embed(title, lines[::-1], key, _REGULAR_SEASON_NOTE)]
