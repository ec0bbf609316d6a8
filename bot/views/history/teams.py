"""Champions, standings by year, and franchise and head-to-head records."""

from itertools import groupby

from bot.messages.posts import Embed
from bot.text.grammar import count, listed
from bot.text.scores import won_lost
from bot.views.history.almanac import Almanac, line
from bot.views.history.wording import share
from config.errors import CommishError
from engine.model.teams import Record
from engine.model.totals import Tally
from sheets.bot_tabs.history_rows import CHAMPION, RUNNER_UP, SeasonRow
from sheets.fields.totals import RIVALS, TALLY

_REGULAR = "Regular-season games, to the end of the last full season."


def _record(row: SeasonRow) -> Record:
    return Record(row.wins or 0, row.losses or 0)


def _score(row: SeasonRow) -> str:
    return won_lost(_record(row)) if _record(row).games else ""


def _standing(record: Record) -> str:
    return f"{won_lost(record)} ({share(record.percentage)})"


def _ended(row: SeasonRow, result: str) -> bool:
    return row.result.strip().casefold() == result.casefold()


def tally_text(tally: Tally) -> str:
    won = {"playoff trip": tally.playoffs, "title": tally.titles}
    counts = (count(number, noun) for noun, number in won.items() if number)
    return ", ".join((_standing(Record(tally.wins, tally.losses)), *counts))


def champions(almanac: Almanac) -> list[Embed]:
    lines = []
    for year, dated in groupby(reversed(almanac.seasons), key=lambda each: each[0]):
        rows = [row for _, row in dated]
        won = [f"{row.team} {_score(row)}".strip() for row in rows if _ended(row, CHAMPION)]
        beaten = [f"beat {row.team}" for row in rows if _ended(row, RUNNER_UP)]
        lines.append(line(year, listed(won) or "no champion on record", *beaten))
    return [almanac.card("Champions", lines)]


def season(almanac: Almanac, year: int | None) -> list[Embed]:
    """The final standings of a year, or of the latest."""
    years = [each for each, _ in almanac.seasons]
    if not years:
        return [almanac.card("Final standings", [])]
    year = year_among(years, year)
    rows = [row for each, row in almanac.seasons if each == year]
    rows.sort(key=lambda row: (row.division, row.place or 0, -_record(row).percentage))
    lines: list[str] = []
    for division, teams in groupby(rows, key=lambda row: row.division):
        lines += [("\n" if lines else "") + division] * bool(division)
        lines += [line(row.team, _score(row), row.result) for row in teams]
    return [almanac.card(f"{year} final standings", lines)]


def year_among(years: list[int], wanted: int | None) -> int:
    if wanted is not None and wanted not in years:
        raise CommishError(f"{wanted} is not on record. Try {years[0]} to {years[-1]}.")
    return wanted or years[-1]


def _latest(almanac: Almanac) -> dict[str, SeasonRow]:
    """The row that has each team's running totals."""
    return {row.id: row for _, row in almanac.seasons if row.franchise_record}


def _totals(almanac: Almanac) -> dict[str, Tally]:
    cells = {key: row.franchise_record for key, row in _latest(almanac).items()}
    return {key: TALLY.read(cell) for key, cell in cells.items() if TALLY.fits(cell)}


def franchises(almanac: Almanac, typed: str | None) -> list[Embed]:
    """Every franchise's record, or one's story."""
    if typed:
        return _franchise(almanac, almanac.find_team(typed))
    ranked = sorted(_totals(almanac).items(), key=lambda each: (-each[1].titles, -each[1].wins))
    lines = [line(almanac.teams[key], tally_text(tally)) for key, tally in ranked]
    return [almanac.card("Franchise records", lines, note=_REGULAR)]


def _franchise(almanac: Almanac, key: str) -> list[Embed]:
    name, total = almanac.teams[key], _totals(almanac).get(key)
    seasons = [(year, row) for year, row in almanac.seasons if row.id == key]
    played = sorted(
        (_record(row).percentage, year, _score(row)) for year, row in seasons if _score(row)
    )
    facts = {
        f"Since {total and total.since}": total and tally_text(total),
        "Champions": listed([str(year) for year, row in seasons if _ended(row, CHAMPION)]),
        "Best season": played[1:] and "{2} in {1}".format(*played[-1]),
        "Worst season": played[1:] and "{2} in {1}".format(*played[0]),
        "Formerly": listed(list({row.team: 0 for _, row in seasons if row.team != name})),
    }
    summary = almanac.card(name, [f"{label}: {fact}" for label, fact in facts.items() if fact], key)
    lines = [line(year, _score(row), row.result, row.manager) for year, row in reversed(seasons)]
    return [summary, almanac.card("Year by year", lines, key)] if seasons else [summary]


def _rivals(row: SeasonRow | None) -> dict[str, Record]:
    return dict(RIVALS.read(row.rivals)) if row and RIVALS.fits(row.rivals) else {}


def head_to_head(almanac: Almanac, typed: str, against: str | None) -> list[Embed]:
    """A team's record against each of the others, or against one, year by year."""
    key = almanac.find_team(typed)
    if against:
        return _rivalry(almanac, key, almanac.find_team(against))
    rivals = _rivals(_latest(almanac).get(key))
    lines = [
        line(almanac.teams.get(other, other), _standing(record))
        for other, record in sorted(rivals.items(), key=lambda each: -each[1].percentage)
    ]
    return [almanac.card(f"{almanac.teams[key]}: head to head", lines, key, _REGULAR)]


def _rivalry(almanac: Almanac, key: str, other: str) -> list[Embed]:
    if key == other:
        raise CommishError("Name two different teams.")
    lines, total = [], Record()
    for year, row in almanac.seasons:
        if row.id == key and (now := _rivals(row).get(other, total)) != total:
            wins, losses = now.wins - total.wins, now.losses - total.losses
            # A total that was typed lower makes no sense as a season.
            lines += [line(year, f"{wins}-{losses}")] * (min(wins, losses) >= 0)
            total = now
    lines += [f"In all: {_standing(total)}"] * bool(lines)
    title = f"{almanac.teams[key]} against {almanac.teams[other]}"
    return [almanac.card(title, lines[::-1], key, _REGULAR)]
