"""Line scores and box scores, as fixed-width text that fits a phone.

They take the engine's `BoxScore`, or anything read back from a sheet that has the same attributes.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import zip_longest
from operator import add, attrgetter
from textwrap import fill
from typing import Generic, Protocol, TypeVar

from rich.cells import cell_len, set_cell_size

from bot.text.grammar import one_line, printable, surname
from bot.text.names import nickname
from bot.views.standings import PHONE_WIDTH
from engine.model.stat_lines import BattingLine, PitchingLine

T_co = TypeVar("T_co", covariant=True)
Row = Sequence[object]

_SHORTEST_NAME = 5
_BATTING = {"AB": "ab", "R": "r", "H": "h", "BI": "rbi", "BB": "bb", "K": "so"}
_PITCHING = {"H": "h", "R": "r", "ER": "er", "BB": "bb", "K": "so"}
_DECISIONS = {"W": "w", "L": "losses", "S": "sv"}
_BATTING_NOTES = {
    "2B": "doubles", "3B": "triples", "HR": "hr", "SB": "sb", "CS": "cs", "SH": "sh", "SF": "sf",
    "HBP": "hbp", "GIDP": "gidp",
}  # fmt: skip
_PITCHING_NOTES = {"IBB": "ibb", "WP": "wp", "Balk": "bk"}


class Totals(Protocol):
    """All that a line score needs of a team."""

    @property
    def name(self) -> str: ...
    @property
    def innings(self) -> Sequence[int]: ...
    @property
    def hits(self) -> int: ...
    @property
    def errors(self) -> int: ...


class Man(Protocol, Generic[T_co]):
    @property
    def name(self) -> str: ...
    @property
    def line(self) -> T_co: ...


class Hitter(Man[BattingLine], Protocol):
    @property
    def slot(self) -> str: ...


class Lines(Totals, Protocol):
    """All that a box score needs of a team."""

    @property
    def batters(self) -> Sequence[Hitter]: ...
    @property
    def pitchers(self) -> Sequence[Man[PitchingLine]]: ...
    @property
    def left_on_base(self) -> int: ...


class Box(Protocol, Generic[T_co]):
    @property
    def away(self) -> T_co: ...
    @property
    def home(self) -> T_co: ...


def line_score(box: Box[Totals], width: int = PHONE_WIDTH) -> str:
    """Innings in threes, as newspapers print them. A long game runs on to a second block."""
    teams = box.away, box.home
    innings = [
        _inning(number, runs)
        for number, runs in enumerate(zip_longest(box.away.innings, box.home.innings), 1)
    ]
    columns: list[Row] = [
        [*map("".join, zip(*innings[start : start + 3], strict=True))]
        for start in range(0, len(innings), 3)
    ]
    totals = [
        [" R", *(sum(team.innings) for team in teams)],
        [" H", *(team.hits for team in teams)],
        ["E", *(team.errors for team in teams)],
    ]
    blocks = [columns[start : start + 3] for start in range(0, len(columns), 3)] or [[]]
    if _span([*columns, *totals]) + _SHORTEST_NAME <= width:
        blocks = [columns]
    blocks[-1] += totals
    room = width - _span([*columns[:3], *totals] if len(blocks) > 1 else blocks[0])
    room = max(min(room, max(cell_len(team.name) for team in teams)), _SHORTEST_NAME)
    names = ["", *team_names([team.name for team in teams], room)]
    return "\n\n".join(_table([names, *block], room) for block in blocks)


def _inning(number: int, runs: tuple[int | None, ...]) -> list[str]:
    marks = ["x" if each is None else f"({each})" if each > 9 else str(each) for each in runs]
    return [mark.center(max(map(len, marks))) for mark in (str(number % 10), *marks)]


def team_names(names: Sequence[str], room: int = 0) -> Sequence[str]:
    """Whole names if they fit, and otherwise nicknames, such as "Red Sox", if those differ."""
    nicknames = [nickname(name) for name in names]
    fit = all(cell_len(name) <= room for name in names)
    return names if fit or len(set(nicknames)) < len(names) else nicknames


def box_score(box: Box[Lines], width: int = PHONE_WIDTH) -> str:
    """Each team's batting and pitching, with their footnotes. The line score is not included."""
    parts = (part for team in (box.away, box.home) for part in _team_box(team, width))
    return "\n\n".join(parts)


def _team_box(team: Lines, width: int) -> Iterator[str]:
    names = short_names(
        player.name for players in (team.batters, team.pitchers) for player in players
    )
    batting, pitching = attrgetter(*_BATTING.values()), attrgetter(*_PITCHING.values())
    batters: list[Row] = [
        ("Batting", *_BATTING),
        *(
            (f"{player.slot:2} {names[player.name]}", *batting(player.line))
            for player in team.batters
        ),
        ("Totals", *batting(reduce(add, (player.line for player in team.batters), BattingLine()))),
    ]
    pitchers: list[Row] = [("Pitching", "IP", *_PITCHING)]
    for player in team.pitchers:
        decision = next((key for key, has in _DECISIONS.items() if getattr(player.line, has)), "")
        innings = innings_pitched(player.line.outs)
        pitchers.append((f"{decision:1} {names[player.name]}", innings, *pitching(player.line)))

    errors = _credited(team.batters, "e", names)
    if unnamed := team.errors - sum(player.line.e for player in team.batters):
        errors.append(_times("pitcher", unnamed))  # with a DH, he has no batting line to hold it
    notes = {
        **{label: _credited(team.batters, key, names) for label, key in _BATTING_NOTES.items()},
        **{label: _credited(team.pitchers, key, names) for label, key in _PITCHING_NOTES.items()},
        "E": errors,
        "LOB": [str(team.left_on_base)],
    }
    footnotes = (f"{label}: {', '.join(players)}" for label, players in notes.items() if players)
    yield f"{one_line(team.name, width).upper()}\n{_fitted(batters, width)}"
    yield _fitted(pitchers, width)
    yield "\n".join(fill(one_line(note, 400), width, subsequent_indent=" ") for note in footnotes)


def innings_pitched(outs: int) -> str:
    return "{}.{}".format(*divmod(outs, 3))


def short_names(names: Iterable[str]) -> dict[str, str]:
    """Each player's surname or, where two share one, as much more as tells them apart."""
    whole = set(names)

    def forms(name: str) -> tuple[str, ...]:
        last = surname(name)
        return (name,) if last == name or last.isupper() else (last, f"{name[0]}. {last}", name)

    def shortest(name: str) -> str:
        taken = {form for other in whole - {name} for form in forms(other)}
        return next((form for form in forms(name) if form not in taken), name)

    return {name: shortest(name) for name in whole}


def _credited(men: Iterable[Man[object]], column: str, names: dict[str, str]) -> list[str]:
    return [_times(names[player.name], n) for player in men if (n := getattr(player.line, column))]


def _times(name: str, count: int) -> str:
    return f"{name} {count}" if count > 1 else name


def _fitted(rows: Sequence[Row], width: int) -> str:
    names, *figures = zip(*rows, strict=True)
    return _table([names, *figures], width - _span(figures))


def _widest(column: Row) -> int:
    return max(len(str(cell)) for cell in column)


def _span(columns: Iterable[Row]) -> int:
    return sum(_widest(column) + 1 for column in columns)


def _table(columns: Sequence[Row], room: int) -> str:
    """The first column holds names, which are cut to `room`. The rest are figures."""
    widths = [_widest(column) + 1 for column in columns[1:]]
    return "\n".join(
        cut(str(name), room) + "".join(map(str.rjust, map(str, cells), widths))
        for name, *cells in zip(*columns, strict=True)
    )


def cut(name: str, room: int) -> str:
    name = printable(name).replace("\n", " ")
    if cell_len(name) > room:
        name = set_cell_size(name, room - 1).rstrip() + "…"
    return set_cell_size(name, room)
