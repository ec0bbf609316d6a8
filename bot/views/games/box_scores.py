"""Line scores and box scores, as fixed-width text that fits a phone."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from operator import attrgetter
from textwrap import fill

from rich.cells import cell_len

from bot.text.grammar import one_line, surname
from bot.text.names import nickname
from bot.text.tables import PHONE_WIDTH, figures_width, table_lines
from bot.views.labels import innings_pitched
from engine.model.box_scores import BatterEntry, PitcherEntry, TeamBox
from engine.model.stat_lines import BattingLine

Cells = Sequence[object]  # a row or a column

_SHORTEST_NAME = 5
_BATTING = {"AB": "ab", "R": "r", "H": "h", "BI": "rbi", "BB": "bb", "K": "so"}
_PITCHING = {"H": "h", "R": "r", "ER": "er", "BB": "bb", "K": "so"}
_DECISIONS = {"W": "w", "L": "losses", "S": "sv"}
_BATTING_NOTES = {
    "2B": "doubles", "3B": "triples", "HR": "hr", "SB": "sb", "CS": "cs", "SH": "sh", "SF": "sf",
    "HBP": "hbp", "GIDP": "gidp",
}  # fmt: skip
_PITCHING_NOTES = {"IBB": "ibb", "WP": "wp", "Balk": "bk"}


def line_score(away: TeamBox, home: TeamBox, width: int = PHONE_WIDTH) -> str:
    """Return the runs in each inning, and each team's runs, hits and errors.

    Innings go in threes, as newspapers print them. A long game runs on to a second block.
    """
    teams = away, home
    innings = [
        _inning_column(number, runs)
        for number, runs in enumerate(zip_longest(away.innings, home.innings), 1)
    ]
    columns: list[Cells] = [
        [*map("".join, zip(*innings[start : start + 3], strict=True))]
        for start in range(0, len(innings), 3)
    ]
    totals = [
        [" R", *(team.runs for team in teams)],
        [" H", *(team.hits for team in teams)],
        ["E", *(team.errors for team in teams)],
    ]
    blocks = [columns[start : start + 3] for start in range(0, len(columns), 3)] or [[]]
    if figures_width([*columns, *totals]) + _SHORTEST_NAME <= width:
        blocks = [columns]
    blocks[-1] += totals
    room = width - figures_width([*columns[:3], *totals] if len(blocks) > 1 else blocks[0])
    room = max(min(room, max(cell_len(team.name) for team in teams)), _SHORTEST_NAME)
    names = ["", *team_names([team.name for team in teams], room)]
    return "\n\n".join(
        _table(list(zip(names, *block, strict=True)), room + figures_width(block))
        for block in blocks
    )


def _table(rows: Sequence[Cells], width: int) -> str:
    return "\n".join(table_lines(rows, width))


def _inning_column(number: int, runs: tuple[int | None, ...]) -> list[str]:
    """Return an inning's last digit and each team's runs, all of one width."""
    marks = [_runs_mark(each) for each in runs]
    return [mark.center(max(map(len, marks))) for mark in (str(number % 10), *marks)]


def _runs_mark(runs: int | None) -> str:
    if runs is None:
        return "x"
    return f"({runs})" if runs > 9 else str(runs)


def team_names(names: Sequence[str], room: int = 0) -> Sequence[str]:
    """Return whole names if they fit, or else nicknames, such as "Red Sox", if those differ."""
    nicknames = [nickname(name) for name in names]
    fit = all(cell_len(name) <= room for name in names)
    return names if fit or len(set(nicknames)) < len(names) else nicknames


def box_score(away: TeamBox, home: TeamBox, width: int = PHONE_WIDTH) -> str:
    """Return each team's batting and pitching, with footnotes but without the line score."""
    parts = (part for team in (away, home) for part in _team_sections(team, width))
    return "\n\n".join(parts)


def _team_sections(team: TeamBox, width: int) -> Iterator[str]:
    """Yield one team's batting table, pitching table and footnotes."""
    names = short_player_names(
        player.name for players in (team.batters, team.pitchers) for player in players
    )
    batting, pitching = attrgetter(*_BATTING.values()), attrgetter(*_PITCHING.values())
    batters: list[Cells] = [
        ("Batting", *_BATTING),
        *(
            (f"{player.slot:2} {names[player.name]}", *batting(player.line))
            for player in team.batters
        ),
        ("Totals", *batting(BattingLine.total(player.line for player in team.batters))),
    ]
    pitchers: list[Cells] = [("Pitching", "IP", *_PITCHING)]
    for player in team.pitchers:
        decision = _decision(player)
        innings = innings_pitched(player.line.outs)
        pitchers.append((f"{decision:1} {names[player.name]}", innings, *pitching(player.line)))

    errors = _names_with(team.batters, "e", names)
    if unnamed := team.errors - sum(player.line.e for player in team.batters):
        # With a DH, the pitcher has no batting line to hold his errors.
        errors.append(_with_count("pitcher", unnamed))
    notes = {
        **{label: _names_with(team.batters, key, names) for label, key in _BATTING_NOTES.items()},
        **{label: _names_with(team.pitchers, key, names) for label, key in _PITCHING_NOTES.items()},
        "E": errors,
        "LOB": [str(team.left_on_base)],
    }
    footnotes = (f"{label}: {', '.join(players)}" for label, players in notes.items() if players)
    yield f"{one_line(team.name, width).upper()}\n{_table(batters, width)}"
    yield _table(pitchers, width)
    yield "\n".join(fill(one_line(note, 400), width, subsequent_indent=" ") for note in footnotes)


def _decision(pitcher: PitcherEntry) -> str:
    """Return "W", "L" or "S", if he earned one."""
    return next((mark for mark, column in _DECISIONS.items() if getattr(pitcher.line, column)), "")


def short_player_names(names: Iterable[str]) -> dict[str, str]:
    """Map each name to its surname or, where two share one, to as much as tells them apart."""
    whole = set(names)

    def forms(name: str) -> tuple[str, ...]:
        last = surname(name)
        return (name,) if last == name or last.isupper() else (last, f"{name[0]}. {last}", name)

    def shortest(name: str) -> str:
        taken = {form for other in whole - {name} for form in forms(other)}
        return next((form for form in forms(name) if form not in taken), name)

    return {name: shortest(name) for name in whole}


def _names_with(
    players: Iterable[BatterEntry | PitcherEntry], column: str, names: dict[str, str]
) -> list[str]:
    """Return the players who have any in this column, such as "Roe" or "Roe 2"."""
    counts = ((player.name, getattr(player.line, column)) for player in players)
    return [_with_count(names[name], count) for name, count in counts if count]


def _with_count(name: str, count: int) -> str:
    return f"{name} {count}" if count > 1 else name
