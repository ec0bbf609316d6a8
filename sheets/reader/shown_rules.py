"""Read the season's length and the playoffs' format from a league's notes and house rules."""

import re
from collections.abc import Iterable, Iterator

from config.settings import MAX_GAMES
from sheets.fields.words import split_words, tidy
from sheets.reader.mentions import Mention

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS, 1)}
_SHORTEST_SEASON = 10  # fewer games than this are more likely a series, or an injury

_SENTENCE_END = re.compile(r"[.;·|!?]\s")
_SEASON = re.compile(
    r"(\d+) game (?:regular )?(?:season|schedule)|(\d+) games (?:per|a|each) (?:team|season|year)|"
    r"(?:season|schedule) (?:is |of |length |lasts )?(\d+) games|teams? plays? (\d+) games$"
)
_ONLY_GAMES = re.compile(r"(\d+) games")
_PLAYOFFS = re.compile(r"playoff|post ?season")
_EACH_DIVISION = re.compile(r"(?:top|best|first) (\d+) (?:\w+ ){0,2}(?:each|every|per) div")
_FIELD = re.compile(
    r"(?:top|best) (\d+)\b|(\d+) (?:teams?|clubs?) (?:playoff|post|make|reach|qualify|go|in the)|"
    r"(?:playoffs?|season) (?:teams|spots|places|field) (\d+)|playoffs? (\d+) teams"
)
_BEST_OF = re.compile(r"\b(?:best of |bo)([13579])\b")
_FINAL = re.compile(r"(?<!semi )(?<!quarter )\bfinals?\b|world series|championship")
_EARLIER = re.compile(r"semi|quarter|round|(?:division|league) series")
_AT_THE_TABLE = re.compile(
    r"(?:playoffs?|post ?season)(?: games)?(?: are| is)?(?: always| all)?(?: played| rolled)? "
    r"(?:at the table|by hand|in person|face to face)"
)


def sentences(notes: Iterable[Mention]) -> list[str]:
    """Return the notes' sentences as plain words. A label is joined to its value."""
    texts = (_with_value(note) for note in notes if note.is_free)
    parts = (part.replace(",", " and ") for text in texts for part in _SENTENCE_END.split(text))
    return [" ".join(_DIGITS.get(word, word) for word in split_words(part)) for part in parts]


def _with_value(note: Mention) -> str:
    is_label = len(split_words(note.text)) <= 3
    return f"{note.text} {tidy(note.beside)}" if is_label else note.text


def season_length(said: list[str], away_from_players: list[str]) -> int | None:
    """Return the season's length. Beside players, a bare `12 games` may be an injury."""
    matches = [*map(_SEASON.search, said), *map(_ONLY_GAMES.fullmatch, away_from_players)]
    return _agreed(each for each in _numbers(matches) if _SHORTEST_SEASON <= each <= MAX_GAMES)


def places_in_each_division(said: list[str]) -> int | None:
    """Return how many teams from each division reach the playoffs."""
    return _agreed(_numbers(map(_EACH_DIVISION.search, _about_playoffs(said))))


def playoff_teams(said: list[str]) -> int | None:
    """Return how many teams reach the playoffs, where the league is counted as a whole."""
    whole = (each for each in _about_playoffs(said) if "div" not in each)
    return _agreed(_numbers(map(_FIELD.search, whole)))


def series_lengths(said: list[str]) -> tuple[int | None, int | None]:
    """Return the length of the series before the final, and of the final."""
    earlier, final, every = [], [], []
    for sentence in said:
        for clause in sentence.split(" and "):
            if not (found := _BEST_OF.search(clause)):
                continue
            if _FINAL.search(clause):
                final.append(int(found[1]))
            elif _EARLIER.search(clause):
                earlier.append(int(found[1]))
            elif _PLAYOFFS.search(sentence):
                every.append(int(found[1]))
    return _agreed(earlier or every), _agreed(final or every)


def are_playoffs_at_the_table(said: list[str]) -> bool:
    return any(map(_AT_THE_TABLE.search, said))


def _about_playoffs(said: list[str]) -> Iterator[str]:
    return (each for each in said if _PLAYOFFS.search(each))


def _numbers(matches: Iterable[re.Match[str] | None]) -> Iterator[int]:
    return (int(found[found.lastindex or 0][:6]) for found in matches if found)


def _agreed(numbers: Iterable[int]) -> int | None:
    """Return the one number that is given. Where notes disagree, the commissioner is asked."""
    distinct = set(numbers)
    return distinct.pop() if len(distinct) == 1 else None
