"""The season's pictures: the pennant race and the playoff odds."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import ceil, floor

from bot.pictures.figures import Graph, Line, Panel
from bot.text.grammar import chance
from bot.text.names import name, short_names
from bot.text.scores import won_lost
from engine.model.league import League
from engine.model.standings import Standing, standings

_MOST_PANELS = 6
_MOST_LINES = 16  # in a panel
_POINTS = 40  # on a line
_DATES = 4
_PERCENT = {0: "0", 50: "50%", 100: "100%"}


def race_graph(league: League) -> Graph:
    """For a league that has played."""
    last = max(game.day for game in league.schedule if game.score)
    days = sorted({*range(0, last, ceil(last / _POINTS)), last})
    return Graph(
        title=f"The {league.year} pennant race",
        subtitle=f"Games over .500 · {name(league.name)}",
        xs=tuple(days),
        x_ticks=_dates(league, last),
        panels=_panels(league, _margins(league, days), lambda row: won_lost(row.record), _reach),
    )


def _reach(values: Sequence[int]) -> dict[int, str]:
    """The nearest fives that hold them all. An end too near .500 to read goes unlabelled."""
    low, high = min(5 * floor(min(values) / 5), 0), max(5 * ceil(max(values) / 5), 5)
    ends = {end: f"{end:+}" if 6 * abs(end) > high - low else "" for end in (low, high)}
    return ends | {0: ".500"}


def _margins(league: League, days: Sequence[int]) -> dict[str, list[int]]:
    """Each team's wins less its losses, on each of these days."""
    margin = Counter(
        {key: each.carried.wins - each.carried.losses for key, each in league.teams.items()}
    )
    games = sorted((game for game in league.schedule if game.score), key=lambda game: -game.day)
    found: dict[str, list[int]] = {key: [] for key in league.teams}
    for day in days:
        while games and games[-1].day <= day:
            game = games.pop()
            margin[game.winner or ""] += 1
            margin[game.loser or ""] -= 1
        for key, line in found.items():
            line.append(margin[key])
    return found


def odds_graph(league: League, by_day: Mapping[int, Mapping[str, float]]) -> Graph:
    last, today = max(by_day.items())
    lines = {key: [round(100 * odds[key]) for odds in by_day.values()] for key in league.teams}
    return Graph(
        title=f"{league.year} playoff odds",
        subtitle="From each day's standings, with today's rosters",
        xs=tuple(by_day),
        x_ticks=_dates(league, last),
        panels=_panels(league, lines, lambda row: chance(today[row.team.id]), lambda _: _PERCENT),
    )


def _panels(
    league: League,
    values: Mapping[str, Sequence[int]],
    note: Callable[[Standing], str],
    ticks: Callable[[Sequence[int]], dict[int, str]],
) -> tuple[Panel, ...]:
    """One for each division. A league with too many has one of its best teams."""
    divisions, names = standings(league), short_names(league)
    if len(divisions) > _MOST_PANELS:
        everyone = [row for rows in divisions.values() for row in rows]
        divisions = {"The best records": sorted(everyone, key=lambda row: -row.record.percentage)}

    def line(row: Standing) -> Line:
        key = row.team.id
        return Line(
            name=names[key], note=note(row), colour=row.team.colour, values=tuple(values[key])
        )

    def panel(title: str, rows: Sequence[Standing]) -> Panel:
        spanned = [value for row in rows for value in values[row.team.id]]
        return Panel(title=name(title), lines=tuple(map(line, rows)), ticks=ticks(spanned))

    return tuple(panel(title, rows[:_MOST_LINES]) for title, rows in divisions.items())


def _dates(league: League, last: int) -> dict[int, str]:
    dates = {day: league.date_of(day) for day in range(1, last + 1, ceil(last / _DATES))}
    return {day: f"{date:%b} {date.day}" for day, date in dates.items()}
