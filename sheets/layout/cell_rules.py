"""What a Cell line of the layout map can say about the cells that have some words in them.

Guessing never proposes such a line. The commissioner writes it, and it overrules every guess.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from sheets.fields import players, teams
from sheets.fields.meanings import OF_PLAYERS, OF_TEAMS, OR
from sheets.fields.patterns import LINE_BREAK, NEXT_CELL, WholePattern
from sheets.fields.shapes import has_age
from sheets.fields.words import tidy
from sheets.grid import Address
from sheets.layout.map import MEANINGS, YOURS, ColumnEntry, TableEntry, check_meaning
from sheets.layout.tab_index import TabIndex

TITLE, SKIP_ROW = "a title", "skip its row"
SAME_AS, TEAM, TABLE, PLAYERS, FACTS, GAMES = (
    "same as",
    "team",
    "table",
    "players",
    "facts",
    "games",
)
EXAMPLES = {
    SAME_AS: "Free Agents",
    TEAM: "Port Alder Otters",
    TABLE: "Position | Name | Age | Potential",
    PLAYERS: "{name} ({position}, {age}, {potential}); ...",
    FACTS: "Manager {manager}, budget {budget}",
    GAMES: "{visitor} at {home} | {winner} {runs}-{runs}",
}

_WIDEST_TABLE = 6  # columns, as far as it is safe to look for its words
_KEYWORD = re.compile(
    rf"({'|'.join(EXAMPLES)})(?:,? (\d\d?) to the left)? ?: ?(.*)", re.IGNORECASE | re.DOTALL
)
_ANYTHING = re.compile(r"\.\.\.|…")
_REPEATED = re.compile(rf"(.+?)( ?[;,/|·{LINE_BREAK}] ?)(?:\.\.\.|…)")


def split_meaning(meaning: str) -> tuple[str, str]:
    """Return a rule's kind and what follows its colon. The kind is empty if it is no rule."""
    if found := _KEYWORD.fullmatch(meaning):
        return found[1].lower(), found[3]
    return meaning.lower() if meaning.lower() in (TITLE, SKIP_ROW) else "", ""


def command_for(words: object, kind: str, shift: int = 0) -> str:
    """Return a command that teaches some words, with an example of what this kind takes."""
    where = f", {shift} to the left" if shift else ""
    meaning = f"{kind}{where}: {EXAMPLES[kind]}" if kind in EXAMPLES else kind
    return f'`commish layout BOOK "{words}" "{meaning}"`'


def command_for_table(index: TabIndex, first: Address) -> str:
    """Return a command that heads the table with this first row, by the longest words over it."""
    top, left = first
    while index.value(top, left - 1) is not None:
        left -= 1
    for row in range(top - 1, 0, -1):
        over = list(index.filled(row, left, left + _WIDEST_TABLE))
        if over and not any(has_age(value) for _, value in over):
            column, words = max(over, key=lambda each: len(tidy(each[1])))
            return command_for(tidy(words), TABLE, column - left)
    return command_for(index.tab.title, TABLE)


@dataclass(frozen=True)
class CellRule:
    """A Cell line, parsed. Each kind uses only its own fields."""

    words: str
    kind: str
    text: str = ""  # what follows the colon
    table: TableEntry | None = None  # for a table, or for several players in one cell
    shift: int = 0  # how far a table starts to the left of the words
    separator: str = ""  # between players
    patterns: Sequence[WholePattern] = ()  # of a team's facts

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        pieces = (
            r"\s+".join(map(re.escape, each.split(" "))) for each in _ANYTHING.split(self.words)
        )
        end = r"(?!(?<=\w)\w)[\s:]*" if self.kind in (PLAYERS, FACTS) else r"[\s:]*$"
        return re.compile(rf"\s*{'.*?'.join(pieces)}{end}", re.IGNORECASE | re.DOTALL)

    def end_of_words(self, text: str) -> int | None:
        """Return where the words end in a cell's text, or None if the rule is not for it."""
        found = self._regex.match(text)
        return found.end() if found else None


@lru_cache(maxsize=128)
def parse_rule(words: str, meaning: str) -> CellRule:
    """Return the rule for a Cell line. Raise ValueError if it cannot be followed."""
    kind, text = (YOURS, "") if meaning.lower() == YOURS else split_meaning(meaning)
    if not (kind and _ANYTHING.sub("", words).strip()) or (kind in EXAMPLES and not text):
        raise ValueError(meaning)
    if kind == TABLE:
        found = _KEYWORD.fullmatch(meaning)
        shift = int(found[2] or 0) if found else 0
        return CellRule(words, kind, text, _table(NEXT_CELL.split(text)), shift)
    if kind == PLAYERS:
        if not (found := _REPEATED.fullmatch(text)):
            raise ValueError(meaning)
        separator = found[2].replace(LINE_BREAK, "\n")
        return CellRule(words, kind, text, _table([found[1]]), separator=separator)
    patterns = [_facts_pattern(each) for each in text.split(OR)] if kind == FACTS else []
    return CellRule(words, kind, text, patterns=patterns)


def _table(columns: Sequence[str]) -> TableEntry:
    """Return the entry for a table of players, or of teams, whose meanings are its headings."""
    named = {each.field for column in columns for each in OF_PLAYERS.mentioned_in(column)}
    is_of_players = bool(named & {players.NAME, players.SURNAME})
    entry = TableEntry("players" if is_of_players else "teams", [])
    for column in columns:
        meaning = check_meaning(tidy(column) or YOURS, MEANINGS[entry.subject])
        entry.columns.append(ColumnEntry(meaning, meaning))
    of_teams = (OF_TEAMS.named(each.meaning) for each in entry.columns)
    if not (is_of_players or any(each and each.field is teams.NAME for each in of_teams)):
        raise ValueError(columns)
    return entry


def _facts_pattern(text: str) -> WholePattern:
    pattern = WholePattern(text)
    meanings = [OF_TEAMS.named(name) for name in pattern.names if name != YOURS]
    if not meanings or not all(each and each.field in set(teams.BOXES) for each in meanings):
        raise ValueError(text)
    return pattern
