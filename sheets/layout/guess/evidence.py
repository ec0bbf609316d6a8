"""The values under each heading, gathered from all the tables that share their headings."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from engine.rules import Rules
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.meanings import OF_PLAYERS, Meaning
from sheets.fields.player_kinds import GRADES, PITCHING_POSITIONS, POSITIONS
from sheets.fields.shapes import (
    has_age,
    has_grades,
    has_letters,
    is_whole_prospect,
    share,
    starts_with_name,
)
from sheets.fields.tokens import tokenize
from sheets.fields.words import YEAR_PATTERN, is_blank, match_key, mentions, tidy
from sheets.grid import Value
from sheets.layout.guess.notes import BookNotes
from sheets.layout.headers import Header
from sheets.layout.map import Doubt
from sheets.layout.tables import POTENTIALS
from sheets.layout.titles import FREE, PIPELINE
from sheets.layout.vocabulary import translate_values

UNHEADED_COLUMNS = 2  # to the left of a header, where positions or names may stand
_MAX_ROWS = 400
_MAX_WORDS = 40  # more than any field has values


class GuessContext(NamedTuple):
    """What guessing may draw on, besides the cells."""

    rules: Rules
    answers: Mapping[str, str]
    season: int | None  # None until the year is known
    notes: BookNotes = BookNotes(())
    format_1: bool = False  # guess only what format 1 did, so that its leagues read as before

    def chosen(self, question: str, options: Sequence[str]) -> str | None:
        """Return the option that the commissioner has given as a question's answer."""
        answer = match_key(self.answers.get(question, ""))
        return next((each for each in options if answer and match_key(each) == answer), None)


@dataclass(eq=False)
class Column:
    """One column, or one part of each of its cells, and the meaning that it has been given."""

    heading: str
    values: Sequence[Value]  # one for each player in the sample
    offset: int  # from the header's first column
    suggested: Field | None = None  # by its heading
    is_formula: bool = False
    is_part: bool = False
    meaning: Meaning | None = None
    is_settled: bool = False  # by the commissioner or a rule, even if it is to have no meaning

    @property
    def filled(self) -> list[Value]:
        return [value for value in self.values if not is_blank(value)]

    def mostly(self, test: Callable[[Value], object]) -> bool:
        """Whether four in five of the filled cells pass a test."""
        return share(self.values, test) >= 0.8

    def read(self, of: Field) -> list[object]:
        """Return each cell as that field's fact, or None where it is not one."""
        return [of.kind.read(value) if of.kind.fits(value) else None for value in self.values]


@dataclass(eq=False)
class Evidence:
    """The columns of one kind of table of players, while their meanings are worked out."""

    columns: list[Column]
    title: str  # of the first such table and its tab
    context: GuessContext
    doubts: list[Doubt] = field(default_factory=list)
    free_rows: Sequence[bool] = ()  # whether each player's tab is one of free agents
    decided: dict[int, str] = field(default_factory=dict)  # by the commissioner, by offset
    elsewhere: Mapping[str, Meaning] = field(default_factory=dict)  # in other tables, by heading
    team_names: Collection[str] = ()  # some that other tables' Team columns hold

    @property
    def size(self) -> int:
        """How many players are in the sample."""
        return len(self.columns[0].values)

    @property
    def unread(self) -> list[Column]:
        """The columns inside the header that might still be given a meaning."""
        return [c for c in self.columns if not (c.meaning or c.is_settled or c.offset < 0)]

    def holding(self, of: Field) -> Column | None:
        return next((c for c in self.columns if c.meaning and c.meaning.field is of), None)

    def count_held(self, fields: Iterable[Field]) -> int:
        """Return how many of these fields have a column."""
        return sum(self.holding(each) is not None for each in fields)

    @property
    def has_prospects(self) -> bool:
        """Whether its title or a column of potentials says that it lists prospects."""
        return mentions(self.title, PIPELINE) or self.count_held(POTENTIALS) > 0

    def whole(self, column: Column) -> Column:
        """Return the column that a part belongs to, or any other column itself."""
        return next(each for each in self.columns if each.offset == column.offset)

    def assign(self, column: Column, meaning: Meaning | Field) -> None:
        column.meaning = OF_PLAYERS.of(meaning) if isinstance(meaning, Field) else meaning

    def settle(self, column: Column, text: str) -> None:
        """Give a column a meaning as the map spells it, and look no further for its fields."""
        column.meaning, column.is_settled = OF_PLAYERS.named(text), True
        self.decided[column.offset] = text
        for meaning in () if column.meaning else OF_PLAYERS.mentioned_in(text):
            part = Column("", [None] * self.size, column.offset, is_part=True, is_settled=True)
            part.meaning = meaning
            self.columns.append(part)

    def positions(self) -> list[object]:
        column = self.holding(players.SLOT)
        return column.read(players.SLOT) if column else [None] * self.size

    def pitcher_rows(self) -> list[bool]:
        return [each in PITCHING_POSITIONS for each in self.positions()]

    def graded_rows(self) -> list[bool]:
        """Return whether each player has any grade, as a prospect has not."""
        slots = self.holding(players.SLOT)
        graded = [c for c in self.columns if c is not slots and c.offset >= 0]
        return [any(has_grades(c.values[row]) for c in graded) for row in range(self.size)]

    def choose(self, question: str, heading: str, message: str, options: list[str]) -> str | None:
        """Return the option that the commissioner chose, or record a doubt and return None."""
        if chosen := self.context.chosen(question, options):
            return chosen
        self.doubts.append(Doubt(question, message, options, heading))
        return None


def gather(headers: Sequence[tuple[Header, range]], title: str, context: GuessContext) -> Evidence:
    """Pool the players' rows of tables that have the same headings."""
    first = headers[0][0]
    samples = ((h, row) for h, rows in headers for row in player_rows(h, rows))
    rows = list(islice(samples, _MAX_ROWS))
    suggested = {column: of for of, column in first.columns.items()}
    columns = []
    for offset in range(-UNHEADED_COLUMNS, first.right - first.left + 1):
        cells = [header.tab[row, header.left + offset] for header, row in rows]
        is_another_tables = offset < 0 and first.index.is_claimed((first.top, first.left + offset))
        columns.append(
            Column(
                first.heading_at(first.left + offset),
                [None] * len(cells) if is_another_tables else translated([c.value for c in cells]),
                offset,
                suggested.get(first.left + offset),
                is_formula=2 * sum(bool(cell.formula) for cell in cells) > len(cells),
            )
        )
    for column in columns:
        if column.suggested and column.suggested.kind is GRADES and not column.mostly(has_grades):
            key = context.notes.key_to(column.suggested, column.filled)
            column.values = [key.get(value, value) for value in column.values]
    free_rows = [mentions(header.tab.title, FREE) for header, _ in rows]
    return Evidence(columns, title, context, free_rows=free_rows)


def translated(values: list[Value]) -> list[Value]:
    """Return a column's values in the handbook's words, if they are another language's."""
    if len(set(values)) > _MAX_WORDS or all(has_grades(v) or not has_letters(v) for v in values):
        return values
    for wanted in (players.SLOT, players.HR_CONTROL, players.ARCHETYPE, players.GROUP):
        words = translate_values(OF_PLAYERS.of(wanted), values)
        plain = [words.get(value, value) for value in values]
        is_more_than_letters = any(len(tidy(value)) > 1 for value in values)  # R may be a hand
        needed = 0.9 if wanted is players.GROUP else 0.6  # remarks may start as a list's name does
        if words and is_more_than_letters and share(plain, wanted.kind.fits) >= needed:
            return plain
    return values


def player_rows(header: Header, rows: range) -> Iterator[int]:
    """Yield the rows under a header that seem to hold a player, before its columns are known."""
    is_money = players.SALARY.kind.fits
    seasons = [each.column for each in header.headings if YEAR_PATTERN.fullmatch(each.text)]
    for row in rows:
        span = header.index.filled(row, header.left - UNHEADED_COLUMNS, header.right)
        values = [value for _, value in span]
        if sum(len(tokenize(value).words) for value in values) < 3:
            continue
        if players.NAME in header.columns:
            name = header.value(row, players.NAME)
            is_named = isinstance(name, str) and not is_blank(name)
        else:
            is_named = any(map(starts_with_name, values))
        has_position = POSITIONS.fits(header.value(row, players.SLOT))
        ages = [header.value(row, players.AGE)] if players.AGE in header.columns else values
        has_years = players.AGE not in header.columns and any(
            any(map(str.isdigit, tidy(header.value(row, each))))
            for each in (players.YEARS, players.SALARY)
        )
        has_years |= len(seasons) > 1 and is_money(header.index.value(row, seasons[0]))
        is_in_one_cell = is_whole_prospect(header.value(row, players.NAME))
        if is_named and (is_in_one_cell or has_position or has_years or any(map(has_age, ages))):
            yield row
