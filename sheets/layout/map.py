"""The layout map: what each tab, table, label and word of a book means.

Entries are found by the commissioner's words and never by address, so inserted rows do no harm.
Everything is plain text, as the Commish Layout tab shows it.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from sheets.fields import meanings
from sheets.fields.field import Field
from sheets.fields.formats import shared_format
from sheets.fields.words import match_key

YOURS = "yours"  # Commish neither reads nor writes it
UNDECIDED = ""  # empty or in doubt, and so guessed again at each reading
LEDGER = "more about the same players"  # what a table of contracts alone lists
KEPT = "kept in Commish Players"  # what becomes of a fact whose cell is a formula

Subject = Literal["players", "teams", "games", "cards"]  # the last only in a sheet being imported
MEANINGS: dict[Subject, meanings.Meanings] = {
    "players": meanings.OF_PLAYERS,
    "teams": meanings.OF_TEAMS,
    "games": meanings.OF_GAMES,
    "cards": meanings.OF_CARDS,
}

# Where a label's value is. The first takes whichever of the two holds one that fits.
NEAREST, RIGHT, BELOW, LEFT, ABOVE = SIDES = ("right or below", "right", "below", "left", "above")

# What a tab holds. It may also be a team's name, for a tab that does not say whose it is.
ROSTERS, SHARED, FREE_AGENTS = "rosters", "a list with a Team column", "free agents"
DEPTH_CHART, LOOKUP = "a depth chart", "ratings for the depth chart"
OLD_COPY = "an old copy"  # as guessed, which holds only until the tab is edited

BY_PATTERN = "a pattern"  # the form of a schedule whose style is the commissioner's own pattern


class Doubt(NamedTuple):
    """A question that guessing could not settle. It is asked only if its table is in use."""

    id: str
    message: str
    options: Sequence[str]
    heading: str
    unless_shown: Sequence[Field] = ()  # it lapses if the teams have these from elsewhere


@dataclass(slots=True)
class ColumnEntry:
    """One column. Without a heading it is known by its place, whatever stands over it."""

    heading: str
    meaning: str = UNDECIDED  # the name of a Meaning, a template, or YOURS
    example: str = field(default="", compare=False)
    formulas: str = UNDECIDED  # or KEPT


@dataclass(slots=True)
class TableEntry:
    """Every table that has these headings, in this order."""

    subject: Subject
    columns: list[ColumnEntry]
    is_read: bool = True  # False if it is the commissioner's own, such as a table of statistics
    across: bool = False  # each player is a column, and the headings run down the side
    is_ledger: bool = False  # it adds to what other tables say of the same players
    tabs: list[str] = field(default_factory=list, compare=False)  # where it was found
    example: str = field(default="", compare=False)
    doubts: list[Doubt] = field(default_factory=list, compare=False)

    @property
    def headings(self) -> list[str]:
        """The headings, in the form in which they are compared."""
        return [match_key(column.heading) for column in self.columns]

    def copy(self) -> "TableEntry":
        return replace(self, columns=[*map(replace, self.columns)], tabs=[*self.tabs])

    def inherit_formulas(self, earlier: "TableEntry | None") -> None:
        """Keep what an earlier entry for the same table decided about formulas."""
        decided = {match_key(c.heading): c.formulas for c in earlier.columns} if earlier else {}
        for column in self.columns:
            column.formulas = decided.get(match_key(column.heading), UNDECIDED)


@dataclass(slots=True)
class LabelEntry:
    """Every box that has this label."""

    text: str
    meaning: str = UNDECIDED
    side: str = NEAREST
    example: str = field(default="", compare=False)
    doubt: Doubt | None = field(default=None, compare=False)


@dataclass(slots=True)
class TabEntry:
    """One tab. If its title goes, it is known again by `first_words`."""

    title: str
    holds: str = UNDECIDED
    first_words: str = ""


@dataclass(slots=True)
class WordEntry:
    """One of the commissioner's own words for a value, such as Stingy for TOUGH."""

    subject: str  # the name of the field's meaning
    text: str
    value: str = UNDECIDED


@dataclass(slots=True)
class ScheduleEntry:
    """A schedule that is not a list with a row for each game."""

    form: str  # such as team logs
    tab: str
    is_read: bool = True
    style: str = ""  # how its games and results are written
    example: str = field(default="", compare=False)


class CellEntry(NamedTuple):
    """Every cell that says these words. `cell_rules` has the meanings."""

    words: str
    meaning: str


@dataclass(slots=True)
class LayoutMap:
    """All that is known of how a book is laid out."""

    tabs: list[TabEntry] = field(default_factory=list)
    tables: list[TableEntry] = field(default_factory=list)
    labels: dict[str, LabelEntry] = field(default_factory=dict)  # by the key of their text
    words: list[WordEntry] = field(default_factory=list)
    schedules: list[ScheduleEntry] = field(default_factory=list)
    cells: list[CellEntry] = field(default_factory=list)

    def copy(self) -> "LayoutMap":
        """Return a copy that can be changed freely, without the words that are still in doubt."""
        tables = [each.copy() for each in self.tables]
        labels = {key: replace(each) for key, each in self.labels.items()}
        words = [each for each in self.words if each.value]
        return LayoutMap([*self.tabs], tables, labels, words, [*self.schedules], [*self.cells])

    def without_guesses(self, guessed: "LayoutMap") -> "LayoutMap":
        """Return only the lines that someone must have corrected, since they were not `guessed`."""
        return LayoutMap(
            [each for each in self.tabs if each not in guessed.tabs],
            [each for each in self.tables if each not in guessed.tables],
            {} if self.labels == guessed.labels else self.labels,  # which are guessed together
            self.words,
            [e for e in self.schedules if e.form == BY_PATTERN or e not in guessed.schedules],
            self.cells,
        )

    def words_for(self, subject: Subject, of: Field) -> dict[str, str]:
        """Return the commissioner's words for a field's values, each with the handbook's."""
        if not self.words:
            return {}
        known = MEANINGS[subject]
        return {
            word.text: word.value
            for word in self.words
            if word.value and (meaning := known.named(word.subject)) and meaning.field is of
        }

    def with_tab(self, found: "LayoutMap", title: str, holds: str) -> "LayoutMap":
        """Return this map with a tab that Commish has added, and what was `found` on it."""
        tabs = [*self.tabs, TabEntry(title, holds)] if holds else self.tabs
        return replace(self, tabs=tabs, tables=found.tables, labels=self.labels | found.labels)

    def give_up(self, fields: Collection[Field]) -> None:
        """Make each label and column that holds one of these facts of a team the commissioner's."""
        columns = (c for table in self.tables if table.subject == "teams" for c in table.columns)
        entries: list[LabelEntry | ColumnEntry] = [*self.labels.values(), *columns]
        for entry in entries:
            if (meaning := meanings.OF_TEAMS.named(entry.meaning)) and meaning.field in fields:
                entry.meaning = YOURS

    def player_headings(self) -> dict[str, meanings.Meaning]:
        """Return what each heading means in the tables of players that are read, by its key."""
        return {
            match_key(column.heading): meaning
            for table in self.tables
            if table.subject == "players" and table.is_read
            for column in table.columns
            if column.heading and (meaning := meanings.OF_PLAYERS.named(column.meaning))
            if meaning not in meanings.BY_SEASON
        }

    def examples_of(self, of: Field) -> set[str]:
        """Return the example from each column of players that holds this field."""
        name = meanings.OF_PLAYERS.of(of).name
        columns = (c for table in self.tables if table.subject == "players" for c in table.columns)
        return {column.example for column in columns if column.meaning == name} - {""}

    def closest_table(self, subject: Subject, headings: Sequence[str]) -> TableEntry | None:
        """Return the entry that a table had before a column was added, moved or removed."""
        new = set(map(match_key, headings)) - {""}

        def likeness(entry: TableEntry) -> float:
            old = set(entry.headings) - {""}
            return len(old & new) / max(len(old | new), 1)

        best = max((e for e in self.tables if e.subject == subject), key=likeness, default=None)
        return best if best and likeness(best) >= 0.7 else None


def check_meaning(text: str, allowed: meanings.Meanings, *, templates: bool = True) -> str:
    """Return a meaning as the map spells it. Raise ValueError if there is no such thing."""
    if "{" in text and templates:
        shared_format(text, allowed)
        return text
    if text.lower() in (UNDECIDED, YOURS):
        return text.lower()
    parts = [allowed.named(part) for part in (text.split(meanings.OR) if templates else [text])]
    if not all(parts):
        raise ValueError(text)
    return meanings.OR.join(part.name for part in parts if part)
