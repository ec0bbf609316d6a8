"""Cells that speak of a game, such as `@ Larks`, `W 5-3` or `Larks 2, Otters 1`."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from sheets.fields.patterns import PLACEHOLDER
from sheets.fields.words import any_of, match_key, tidy
from sheets.grid import Value

# The kinds of token. A cell's shape is its tokens' kinds, such as `@TmNN` for `@ Larks W 5-3`.
TEAM, NUMBER, AT, VERSUS, MARK, OTHER = "TN@vmx"

OPPONENT_HEADING = any_of(
    "opp|opps|opponents?|opposition|versus|foe|rival|oponente|contrario|adversaire|adversario|"
    "avversario|gegner|tegenstander"
)
# Each pair is a win and a loss.
RESULT_MARKS = tuple(
    (pair.partition("/")[0], pair.partition("/")[2])
    for pair in re.split(" ", "W/L Win/Loss Won/Lost G/P V/D V/P V/S S/N W/V Victoria/Derrota")
)
# Each pair is at home and away.
VENUE_MARKS = tuple(
    (pair.partition("/")[0], pair.partition("/")[2])
    for pair in re.split(
        " ",
        "h/a home/away h/r home/road h/v home/visitor vs/@ v/@ vs/at /@ /at l/v local/visitante "
        "c/f casa/fuera casa/fora c/v c/t d/e dom/ext domicile/exterieur heim/auswarts t/u",
    )
)

_TOKEN = re.compile(r"[^\W\d_]+(?:['’.][^\W\d_]+)*\d*|\d+(?:[^\W\d_]{2,})?|@")
_REMARK = re.compile(
    r"(?<=\d) ?(?:\((?:F/)?\d\d?(?: ?inn\w*\.?)?\)|in \d\d\b)|\bF/\d+|\bfinal\b:?"
    r"|(?:[-–—,(] ?)?\b(?:not (?:yet )?played(?: yet)?|unplayed|to be played)\)?",
    re.IGNORECASE,
)
_UNREAD = re.compile(rf"{_REMARK.pattern}|(?<=\d) (?:to|a|à|zu|x) (?=\d)", re.IGNORECASE)  # 5 to 3
_MARKS = {match_key(mark) for pair in (*RESULT_MARKS, *VENUE_MARKS) for mark in pair}
_SIGNS = dict.fromkeys(("@", "at", "a", "en", "em", "bei", "chez"), AT) | dict.fromkeys(
    ("v", "vs", "versus", "x", "contra", "contre", "gegen", "tegen"), VERSUS
)
_LONGEST_NAME = 6  # words


class GameToken(NamedTuple):
    """A team's name, a number or a word, and where it stands in its cell."""

    kind: str
    start: int
    end: int
    text: str
    team: str = ""  # its id


class GameText(NamedTuple):
    """A cell's text, split into tokens."""

    text: str
    tokens: tuple[GameToken, ...]
    shape: str

    def of_kind(self, kind: str) -> list[GameToken]:
        return [token for token in self.tokens if token.kind == kind]

    @property
    def teams(self) -> list[str]:
        return [token.team for token in self.of_kind(TEAM)]

    @property
    def numbers(self) -> list[int]:
        return [int(token.text) for token in self.of_kind(NUMBER)]

    @property
    def has_runs_by_teams(self) -> bool:
        """Whether each team is followed by its own runs, as in `Larks 2, Otters 1`."""
        return self.shape.removeprefix(AT).startswith(TEAM + NUMBER)

    @property
    def venue(self) -> GameToken | None:
        """The sign or mark that says who is at home."""
        if signs := [token for token in self.tokens if token.kind in (AT, VERSUS)]:
            return signs[0]
        marks = self.of_kind(MARK) if TEAM in self.shape else []
        if len(marks) == 1 and self.numbers and is_win(marks[0].text) is not None:
            return None
        marks.sort(key=lambda mark: is_win(mark.text) is not None)
        return next((mark for mark in marks if _is_home(mark.text) is not None), None)

    @property
    def is_home(self) -> bool | None:
        """Whether the team that is named first, or whose log it is, is at home."""
        if (venue := self.venue) is None:
            return None
        if self.shape.startswith(AT + TEAM) and len(self.teams) == 2:
            return True  # as in `At Otters 5, Larks 3`
        return _is_home(venue.text) if venue.kind == MARK else venue.kind == VERSUS

    @property
    def result_mark(self) -> GameToken | None:
        return next((mark for mark in self.of_kind(MARK) if mark != self.venue), None)

    @property
    def fixture(self) -> GameToken:
        """The part that names the game, without any result before or after it."""
        parts = [token for token in self.tokens if token.kind == TEAM or token == self.venue]
        start, end = parts[0].start, parts[-1].end
        start -= self.text[start - 1 : start] in ("(", "[") and start > 0
        end += self.text[end : end + 1] in (")", "]", "*") and end < len(self.text)
        return GameToken(OTHER, start, end, self.text[start:end])

    def pattern(self, names: Mapping[GameToken, str]) -> str:
        """Return the text with a placeholder for each of these tokens."""
        text = _REMARK.sub(lambda found: "\0" * len(found[0]), self.text)
        for token in sorted(names, key=lambda token: -token.start):
            text = f"{text[: token.start]}{{{names[token]}}}{text[token.end :]}"
        return tidy(text.replace("\0", ""))


def split_game_text(value: Value, find_team: Callable[[str], str] = lambda _: "") -> GameText:
    """Split a cell into tokens. `find_team` gives the id of the team that some words name."""
    text = tidy(value)
    words = list(_TOKEN.finditer(_UNREAD.sub(lambda found: " " * len(found[0]), text)))
    tokens: list[GameToken] = []
    while words:
        token = _first_token(text, words[:_LONGEST_NAME], find_team)
        tokens.append(token)
        words = [word for word in words if word.start() >= token.end]
    for number, token in enumerate(tokens[:-1]):
        if token.kind != TEAM and tokens[number + 1].kind == TEAM:
            tokens[number] = token._replace(kind=_SIGNS.get(match_key(token.text), token.kind))
    return GameText(text, tuple(tokens), "".join(token.kind for token in tokens))


def _first_token(
    text: str, words: list[re.Match[str]], find_team: Callable[[str], str]
) -> GameToken:
    start, word = words[0].start(), words[0][0]
    if word.isdecimal():
        return GameToken(NUMBER if len(word) < 3 else OTHER, *words[0].span(), word)
    for last in reversed(words):
        if team := find_team(name := text[start : last.end()]):
            return GameToken(TEAM, start, last.end(), name, team)
    return GameToken(MARK if match_key(word) in _MARKS else OTHER, *words[0].span(), word)


def _side(mark: str, pairs: tuple[tuple[str, str], ...]) -> bool | None:
    key = match_key(mark)
    return next((key == match_key(p[0]) for p in pairs if key in map(match_key, p)), None)


def is_win(mark: str) -> bool | None:
    """Return whether a mark is a win, or None if it is no result."""
    return _side(mark, RESULT_MARKS)


def _is_home(mark: str) -> bool | None:
    return _side(mark, VENUE_MARKS)


def placeholders(pattern: str) -> list[str]:
    return PLACEHOLDER.findall(pattern)


def fill_pattern(pattern: str, values: Mapping[str, object], *, won: bool = True) -> Value:
    """Fill in a pattern such as `{W/L} {runs for}-{runs against}`."""

    def fill(found: re.Match[str]) -> str:
        win, slash, loss = found[1].partition("/")
        return (win if won else loss) if slash else str(values.get(found[1], ""))

    text = PLACEHOLDER.sub(fill, pattern)
    return int(text) if text.isdecimal() else text
