"""The sections of a book's front page."""

from collections.abc import Iterator, Mapping, Sequence

from bot.pictures.playoffs import has_bracket
from bot.text.names import display_name, short_names
from bot.text.scores import format_record
from bot.views.profiles import injuries_embed, schedule_embed
from bot.views.standings import format_real_records
from engine.model.bracket import Series, playoff_bracket, round_count, seed_number
from engine.model.league import League
from engine.model.race import streaks
from engine.model.standings import playoff_field, ranking, standings
from engine.rules import Rules
from sheets.bot_tabs.front_page import STANDINGS_HEADINGS, FrontSection

_MAX_HEADLINES = 6
_MAX_INJURIES = 8


def front_sections(league: League, rules: Rules, headlines: Sequence[str]) -> list[FrontSection]:
    """Return the bracket, standings, headlines, games and injuries. Any may have no rows."""
    games = schedule_embed(league, None).items
    injured = any(
        player.injury for team in league.teams.values() for player in team.players_with_bench
    )
    injuries = injuries_embed(league, None, rules).text.splitlines() if injured else []
    lists = {
        "Latest headlines": headlines[:_MAX_HEADLINES],
        **{f"{each.headline} games": each.detail.splitlines() for each in games},
        "Injuries": injuries[:_MAX_INJURIES],
    }
    return [
        *reversed(list(_bracket(league))),
        *_standings(league),
        *(FrontSection([name], [[line] for line in lines]) for name, lines in lists.items()),
    ]


def _standings(league: League) -> Iterator[FrontSection]:
    records, (headings, last_column) = ranking(league), _standings_columns(league)
    has_begun = any(record.games for record in records.values())
    field = league.seeds or (playoff_field(league, list(records)) if has_begun else [])
    for division, table in standings(league).items():
        rows = [
            (
                display_name(row.team.name),
                format_record(row.record),
                f"{row.behind:.1f}" if row.behind else "-",
                last_column.get(row.team.id, "-"),
            )
            for row in table
        ]
        above = sum(row.team.id in field for row in table)
        yield FrontSection((division or "Standings", *headings), rows, above)


def _standings_columns(league: League) -> tuple[Sequence[str], dict[str, str]]:
    """Return the headings, and the last column by team: a streak, or a replay's real record."""
    if real := format_real_records(league):
        return (*STANDINGS_HEADINGS[:-1], "Real"), real
    runs = streaks(league.schedule).items()
    return STANDINGS_HEADINGS, {key: f"{'W' if run > 0 else 'L'}{abs(run)}" for key, run in runs}


def _bracket(league: League) -> Iterator[FrontSection]:
    """Yield each round of the playoffs so far, with its teams' seeds and wins."""
    if not has_bracket(league):
        return
    names, last = short_names(league), round_count(len(league.seeds))
    seeded = {key: f"({seed_number(league, key)}) {names.get(key)}" for key in league.seeds}
    for number, played in enumerate(playoff_bracket(league), 1):
        rows = [[_series_line(series, seeded)] for series in played]
        yield FrontSection(["The final" if number == last else f"Playoff round {number}"], rows)
    if champion := league.teams.get(league.champion or ""):
        yield FrontSection([f"{league.year} champions"], [[display_name(champion.name)]])


def _series_line(series: Series, names: Mapping[str, str]) -> str:
    """Return how a series stands, with the team that is ahead first."""
    first, second = sorted((series.higher, series.lower), key=series.wins, reverse=True)
    verb = "beat" if series.winner else "vs."
    return f"{names[first]} {verb} {names[second]}, {series.wins(first)}-{series.wins(second)}"
