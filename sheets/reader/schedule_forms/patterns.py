"""Read a tab's games by the commissioner's own pattern, wherever some cells fit it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from sheets.fields import games
from sheets.fields.game_pattern import (
    DATE,
    HOME,
    LOSER,
    OPPOSITE,
    ROLES,
    VISITOR,
    WINNER,
    GamePattern,
    PatternCell,
)
from sheets.fields.game_results import RUNS_OF, is_time
from sheets.fields.game_text import TEAM, GameText
from sheets.fields.patterns import WholePattern
from sheets.fields.words import match_key, mentions, tidy
from sheets.grid import Address
from sheets.layout.diagnostics import Place
from sheets.layout.map import BY_PATTERN
from sheets.reader.listings import PLAYED, UNPLAYED, Listing
from sheets.reader.schedule_forms.blocks import place_in_week
from sheets.reader.schedule_forms.page import SchedulePage

_TO_PLAY = "{visitor} @ {home}"  # stands in for a result that is all that names the teams
_RUNS = re.compile(r"\d\d?")

_Parts = list[tuple[str, str]]  # each placeholder's name, with a team's id or a number of runs


class _NoFitError(Exception):
    """Some cells are not what a pattern describes."""


def find_by_pattern(page: SchedulePage, patterns: Sequence[GamePattern]) -> list[Listing]:
    """Return a listing for each game in the cells that fit, with its result."""
    found: list[Listing] = []
    taken: set[Address] = set()
    for row, column in sorted(page.layout.index.cells):
        for pattern in patterns:
            cells = pattern.cells
            down, over = next(cell.offset for cell in cells if cell.roles)
            block = _Block(page, pattern, (row - down, column - over))
            places = [block.place(cell) for cell in cells if cell.roles or cell.runs]
            if not taken.isdisjoint(place.address for place in places):
                continue
            try:
                found += list(block.listings())
            except _NoFitError:
                continue
            taken.update(place.address for place in places)
            page.take(*places)
    starts = {each.place.address for each in found}
    for each in (each for each in found if not each.date_place):
        place_in_week(page, each, starts)
    return [each for each in found if page.is_in_season(each.place, each.place.address[1] - 2)]


def find_misfits(page: SchedulePage, listings: Sequence[Listing]) -> dict[Address, GameText]:
    """Return the cells that look like a game or a score, and that the pattern has not taken."""
    rest = page.left_over()
    places = (p for each in listings for p in (*each.beside.values(), each.place))
    columns = {place.address[1] for place in places}
    teams = Counter(row for (row, _), text in rest.items() for _ in text.teams)
    return {
        (row, column): text
        for (row, column), text in rest.items()
        if len(text.teams) > 1
        or (text.teams and (len(text.numbers) > 1 or (column in columns and teams[row] > 1)))
        or (column in columns and text.shape == "NN")
    }


class _Block:
    """The cells that a pattern covers when its first is at `corner`."""

    def __init__(self, page: SchedulePage, pattern: GamePattern, corner: Address) -> None:
        self._page, self._pattern, self._corner = page, pattern, corner

    def place(self, cell: PatternCell) -> Place:
        return self._page.place(self._corner[0] + cell.offset[0], self._corner[1] + cell.offset[1])

    def listings(self) -> Iterator[Listing]:
        """Yield each game that has not been called off. Raise _NoFitError if the cells are none."""
        fixture = [
            part for cell in self._pattern.fixture if cell.roles for part in self._read(cell)
        ]
        for cells in self._pattern.results:
            words = " ".join(self._text(cell) for cell in cells)
            listing = self._listing(fixture + self._result(cells), cells)
            listing.reserved = listing.runs[0] is None and mentions(words, games.RESERVED_WORDS)
            if not mentions(words, games.CALLED_OFF):
                yield listing

    def _text(self, cell: PatternCell) -> str:
        return tidy(self.place(cell).cell.value)

    def _team(self, role: str, text: str) -> str:
        found, finder = self._page.finder.split(text), self._page.finder
        park = finder.by_ballpark.get(match_key(text), "") if role == HOME else ""
        return found.teams[0] if found.shape == TEAM and found.tokens[0].text == text else park

    def _read(self, cell: PatternCell) -> _Parts:
        def value(name: str, part: str) -> str:
            if name in ROLES:
                return self._team(name, part)
            return part if name not in cell.runs or _RUNS.fullmatch(part) else ""

        text = self._text(cell)
        if (spans := cell.pattern.find(text, value)) is None:
            raise _NoFitError
        named = zip(cell.pattern.names, spans, strict=True)
        return [(name, value(name, text[start:end])) for name, (start, end) in named]

    def _result(self, cells: Sequence[PatternCell]) -> _Parts:
        """Return what a result's cells say, which before the game is at most who will play."""
        try:
            return [part for cell in cells for part in self._read(cell)]
        except _NoFitError:
            teams = self._cell_of_teams(cells)
        for text in (self._text(cell) for cell in cells if cell is not teams):
            split = self._page.finder.split(text)
            if split.teams or (split.numbers and not is_time(text)):
                raise _NoFitError
        return self._read(teams._replace(pattern=WholePattern(_TO_PLAY))) if teams else []

    def _cell_of_teams(self, cells: Sequence[PatternCell]) -> PatternCell | None:
        """Return the result's cell that must name the teams until they have played, if any."""
        return None if self._pattern.names_both_teams else next(c for c in cells if c.roles)

    def _listing(self, parts: _Parts, cells: Sequence[PatternCell]) -> Listing:
        teams, finder = _teams_by_role(parts), self._page.finder
        naming = [self.place(cell) for cell in (*self._pattern.fixture, *cells) if cell.roles]
        names = [(place, finder.split(place.cell.value)) for place in naming]
        listing = Listing(naming[0], None, teams[VISITOR], teams[HOME], False, names)
        listing.form, listing.runs = BY_PATTERN, _runs(dict(parts), teams)
        spelled = {team.id: team.name for team in finder.directory.teams}
        spelled |= {token.team: token.text for _, text in names for token in text.of_kind(TEAM)}
        listing.spellings = spelled
        for number, cell in enumerate(cells):
            key = PLAYED if cell is self._cell_of_teams(cells) else str(number)
            listing.beside[key], listing.style[key] = self.place(cell), cell.pattern.text
        if PLAYED in listing.style:
            listing.place, listing.style[UNPLAYED] = listing.beside[PLAYED], _TO_PLAY
            listing.text = finder.split(f"{spelled[listing.first]} @ {spelled[listing.second]}")
        dates = (cell for cell in self._pattern.fixture if cell.pattern.names == [DATE])
        listing.date_place = next(map(self.place, dates), None)
        return listing


def _teams_by_role(parts: _Parts) -> dict[str, str]:
    """Return the visitor and the home team, and the winner and the loser if either is named."""
    named = {(role, team) for role, team in parts if role in ROLES}
    teams, pair = dict(named), {team for _, team in named}
    if len(pair) != 2 or len(teams) < len(named):
        raise _NoFitError
    for role, team in named:
        [other] = pair - {team}
        if teams.setdefault(OPPOSITE[role], other) != other:
            raise _NoFitError
    return teams


def _runs(parts: dict[str, str], teams: dict[str, str]) -> tuple[int | None, int | None]:
    """Return the visitor's runs and the home team's, which must agree with any winner's name."""
    runs = {role: int(parts[name]) for role, name in RUNS_OF.items() if name in parts}
    if not runs:
        return None, None
    if not runs.keys() <= teams.keys():
        raise _NoFitError
    by_team = {teams[role]: number for role, number in runs.items()}
    if WINNER in teams and by_team[teams[WINNER]] <= by_team[teams[LOSER]]:
        raise _NoFitError
    return by_team[teams[VISITOR]], by_team[teams[HOME]]
