"""Build the season's graphs: the pennant race and the playoff odds."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import ceil, floor

from bot.pictures.figures import Graph, GraphLine, Panel
from bot.text.grammar import format_chance
from bot.text.names import display_name, short_names
from bot.text.scores import format_record
from engine.model.colors import pick_colors
from engine.model.league import League
from engine.model.standings import Standing, standings

_MAX_PANELS = 6
_MAX_LINES = 16  # in a panel
_MAX_POINTS = 40  # on a line
_MAX_DATE_LABELS = 4
_PERCENT_TICKS = {0: "0", 50: "50%", 100: "100%"}


def race_graph(league: League) -> Graph:
    """Return the graph of games over .500. At least one game must have a score."""
    last = max(game.day for game in league.schedule if game.score)
    days = sorted({*range(0, last, ceil(last / _MAX_POINTS)), last})
    return Graph(
        title=f"The {league.year} pennant race",
        subtitle=f"Games over .500 · {display_name(league.name)}",
        xs=tuple(days),
        x_ticks=_date_ticks(league, last),
        panels=_panels(
            league, _margins(league, days), lambda row: format_record(row.record), _margin_ticks
        ),
    )


def _margin_ticks(values: Sequence[int]) -> dict[int, str]:
    """Return the y axis's labels: .500, and the nearest multiples of five around the values.

    An end that is too near .500 to read has no label.
    """
    low, high = min(5 * floor(min(values) / 5), 0), max(5 * ceil(max(values) / 5), 5)
    ends = {end: f"{end:+}" if 6 * abs(end) > high - low else "" for end in (low, high)}
    return ends | {0: ".500"}


def _margins(league: League, days: Sequence[int]) -> dict[str, list[int]]:
    """Return each team's wins less its losses, on each of these days."""
    margin = Counter(
        {
            key: each.carried_record.wins - each.carried_record.losses
            for key, each in league.teams.items()
        }
    )
    games = sorted((game for game in league.schedule if game.score), key=lambda game: -game.day)
    margins: dict[str, list[int]] = {key: [] for key in league.teams}
    for day in days:
        while games and games[-1].day <= day:
            game = games.pop()
            margin[game.winner or ""] += 1
            margin[game.loser or ""] -= 1
        for key, line in margins.items():
            line.append(margin[key])
    return margins


def odds_graph(league: League, by_day: Mapping[int, Mapping[str, float]]) -> Graph:
    """Return the graph of playoff odds, given each team's chance on each day."""
    last, today = max(by_day.items())
    lines = {key: [round(100 * odds[key]) for odds in by_day.values()] for key in today}
    return Graph(
        title=f"{league.year} playoff odds",
        subtitle="From each day's standings, with today's rosters",
        xs=tuple(by_day),
        x_ticks=_date_ticks(league, last),
        panels=_panels(
            league, lines, lambda row: format_chance(today[row.team.id]), lambda _: _PERCENT_TICKS
        ),
    )


def _panels(
    league: League,
    values: Mapping[str, Sequence[int]],
    note: Callable[[Standing], str],
    ticks: Callable[[Sequence[int]], dict[int, str]],
) -> tuple[Panel, ...]:
    """Return a panel for each division, or one of the best teams if there are too many."""
    divisions, names, colors = standings(league), short_names(league), _line_colors(league)
    if len(divisions) > _MAX_PANELS:
        everyone = [row for rows in divisions.values() for row in rows]
        divisions = {"The best records": sorted(everyone, key=lambda row: -row.record.percentage)}

    def line(row: Standing) -> GraphLine:
        key = row.team.id
        return GraphLine(
            name=names[key], note=note(row), color=colors[key], values=tuple(values[key])
        )

    def panel(title: str, rows: Sequence[Standing]) -> Panel:
        spanned = [value for row in rows for value in values[row.team.id]]
        return Panel(title=display_name(title), lines=tuple(map(line, rows)), ticks=ticks(spanned))

    return tuple(panel(title, rows[:_MAX_LINES]) for title, rows in divisions.items())


def _line_colors(league: League) -> dict[str, str]:
    """Return each team's color, by id, or another if an earlier team of its division has it."""
    teams = list(league.teams.values())
    first = {(team.division, team.color): team for team in reversed(teams)}
    twins = [team for team in teams if first[team.division, team.color] is not team]
    return {team.id: team.color for team in teams} | pick_colors(twins, kept=first.values())


def _date_ticks(league: League, last: int) -> dict[int, str]:
    dates = {day: league.date_of(day) for day in range(1, last + 1, ceil(last / _MAX_DATE_LABELS))}
    return {day: f"{date:%b} {date.day}" for day, date in dates.items()}
