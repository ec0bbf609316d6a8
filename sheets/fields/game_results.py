"""A result in one cell, such as `5-3`, `Otters 5-3` or `Otters beat Larks 5-3`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.fields import games
from sheets.fields.game_text import MARK, NUMBER, OTHER, TEAM, GameText, GameToken, is_win
from sheets.fields.words import any_of, mentions

# The placeholders of a pattern, in each order that two teams or their runs may take.
OWN_FIRST = "runs for", "runs against"
WINNER_FIRST = "winner's runs", "loser's runs"
VISITOR_FIRST = "visitor's runs", "home runs"
RUNS_OF = dict(
    zip(("visitor", "home", "winner", "loser"), VISITOR_FIRST + WINNER_FIRST, strict=True)
)
_BY_OUTCOME = ("winner", "loser"), ("loser", "winner")
_BY_VENUE = ("visitor", "home"), ("home", "visitor")

_WON = any_of(
    "wins?|won|beats?|d|def|defeat(s|ed)?|over|top(s|ped)?|edge[sd]?|gan(a|an|o|aron)|"
    "vence[nu]?|bat|battent|gagne(nt)?|schlagt|schlagen"
)
_LOST = any_of("loses?|lost|loss|falls?|fell|pierden?|perd(e|ent)?|verliert")
_FILLER = any_of("^(to|by|f|at|vs?)$")
_TO_PLAY = any_of("^(tb[adc]|vs|at|to (play|come|be played)|pending|scheduled|not played)$")
_OVER = any_of(
    r"final|^played|done|complete\w*|forfeit\w*|ff|tied?|draw|susp\w*|home|away|visitors?|road|"
    "^(h|a|yes|y)$"
)
_TIME = re.compile(r"\d\d?(?::(?:0\d|15|[3-5]\d)|(?::\d\d)? ?[ap]\.?m?\.?)", re.IGNORECASE)
_CLOCK = re.compile(r"\d\d?:\d\d")


class ShownResult(NamedTuple):
    """A cell, and the result that it was read as."""

    text: GameText
    away: str
    home: str
    score: tuple[int, int]


def runs_by_name(own: int, other: int, *, is_home: bool) -> dict[str, int]:
    """Return a score under each name that a pattern may use."""
    away_first = (other, own) if is_home else (own, other)
    values = (own, other, max(own, other), min(own, other), *away_first)
    return dict(zip((*OWN_FIRST, *WINNER_FIRST, *VISITOR_FIRST), values, strict=True))


def teams_by_name(away: str, home: str, score: tuple[int, int]) -> dict[str, str]:
    """Return a game's teams under each name that a pattern may use."""
    winner, loser = (away, home) if score[0] > score[1] else (home, away)
    return {"visitor": away, "home": home, "winner": winner, "loser": loser}


def named_runs(text: GameText, one: str, other: str) -> tuple[int, int] | None:
    """Return the runs of two teams from a cell that names either, or None if it is not clear."""
    named, runs = text.teams, text.numbers
    if len(runs) != 2 or named not in ([one], [other], [one, other], [other, one]):
        return None
    if any(_outcome(word) is None and not mentions(word.text, _FILLER) for word in _words(text)):
        return None
    won = _has_first_team_won(text)
    if won is None and len(named) == 1:
        if runs[0] < runs[1] and text.shape.startswith(TEAM):
            return None  # `Larks 2-5` may be their loss
        won = True
    own, against = runs if won is None else sorted(runs, reverse=won)
    return (own, against) if named[0] == one else (against, own)


def _words(text: GameText) -> list[GameToken]:
    return [token for token in text.tokens if token.kind in (MARK, OTHER)]


def _outcome(word: GameToken) -> bool | None:
    if mentions(word.text, _WON) or word.text == "W":
        return True
    return False if mentions(word.text, _LOST) or word.text == "L" else None


def _has_first_team_won(text: GameText) -> bool | None:
    """Return what the words say. They speak of the team before them, or else of the first."""
    for word in _words(text):
        if (won := _outcome(word)) is not None:
            is_of_second = sum(team.start < word.start for team in text.of_kind(TEAM)) == 2
            return won != is_of_second
    return None


def result_pattern(results: Sequence[ShownResult], *, shows_winner: bool = False) -> str:
    """Return the pattern that gives most of these cells. `shows_winner` is of another cell."""
    votes = Counter(pattern for each in results for pattern in _patterns(each, shows_winner))
    return max(votes, key=votes.__getitem__, default="")


def _patterns(result: ShownResult, shows_winner: bool) -> Iterator[str]:
    """Yield the patterns that give a cell, and that would be read rightly for any other score."""
    text = result.text
    teams = teams_by_name(result.away, result.home, result.score)
    runs = runs_by_name(*result.score, is_home=False)
    is_by_outcome = len(text.teams) == 1 or _has_first_team_won(text) is not None
    orders = (*_BY_OUTCOME, *_BY_VENUE) if is_by_outcome else (*_BY_VENUE, *_BY_OUTCOME)
    for order in _BY_OUTCOME if is_by_outcome else orders:
        if order in _BY_OUTCOME and not (text.teams or shows_winner):
            continue
        names = dict(zip(text.of_kind(TEAM), order, strict=False))
        if [teams[name] for name in names.values()] != text.teams:
            continue
        is_free = _has_first_team_won(text) is not None or (
            is_by_outcome and not text.shape.startswith(TEAM)
        )
        for whose in orders if is_free else [order]:
            if [runs[RUNS_OF[name]] for name in whose] == text.numbers:
                numbers = zip(text.of_kind(NUMBER), map(RUNS_OF.__getitem__, whose), strict=True)
                yield text.pattern(names | dict(numbers))


def spellings(texts: Sequence[GameText]) -> dict[str, str]:
    """Return what these cells call each team, by its id."""
    return {token.team: token.text for text in texts for token in text.of_kind(TEAM)}


def is_time(text: str) -> bool:
    """Return whether a text is a time of day, and could not be a score."""
    return bool(_TIME.fullmatch(text))


def unplayed_texts(column: Sequence[GameText]) -> set[str]:
    """Return what stands in a column of results for a game still to play: a time, or a word.

    A word that is not known must be the column's habit.
    """
    has_dashes = any(len(each.numbers) == 2 and ":" not in each.text for each in column)
    found = {each.text for each in column if is_time(each.text)}
    if found or has_dashes:
        found |= {each.text for each in column if _CLOCK.fullmatch(each.text)}
    wordy = [each for each in column if not each.teams and not re.search(r"\d", each.text)]
    words = Counter(each.text for each in wordy if each.text)
    marks = {word for word in words if is_win(word) is not None}
    for word, count in words.items():
        is_other = any(mentions(word, p) for p in (_OVER, games.CALLED_OFF, games.RESERVED_WORDS))
        is_habit = count > 1 and 2 * count > words.total() and not (is_other or word in marks)
        if is_habit or word == "@" or mentions(word, _TO_PLAY) or (marks == {"v"} and word == "v"):
            found.add(word)
    return found


def unplayed_word(column: Sequence[GameText], unplayed: set[str]) -> str:
    """Return the word that most games still to play have in place of a result, if there is one."""
    texts = Counter(each.text for each in column if each.text in unplayed or not each.text)
    word = max(texts, key=texts.__getitem__, default="")
    return "" if re.search(r"\d", word) else word
