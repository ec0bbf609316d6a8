"""Which games the season's lines hold, so that one whose score is changed can be taken out.

A game's row has no id, and may be moved. So a result is known by its teams, its score and its day,
and `League.entered` ties it to the number of its box score.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple
from zlib import crc32

from config.errors import CommishError
from engine.games.scorebook import remove_lines
from engine.model.box_scores import BoxScore
from engine.model.league import Game, League

_NO_BOX, _UNKNOWN_BOX = "0", "?"

BoxReader = Callable[[], Sequence[BoxScore]]


class _Result(NamedTuple):
    """A result of this season. Format 1 stored only its day and its matchup."""

    day: int
    matchup: str
    score: str = ""
    box: str = ""  # its number, or _NO_BOX if it added no lines


# From the surest sign that a game is the one that had a result, to the weakest.
_SIGNS: tuple[Callable[[_Result], Hashable], ...] = (
    lambda each: (each.matchup, each.day, each.score),
    lambda each: (each.matchup, each.score),  # it has been moved
    lambda each: (each.matchup, each.day),  # its score has been corrected
)


def record_result(league: League, game: Game, box: BoxScore | None) -> None:
    """Note a game's result. In a season with lines all are noted, lest one pass for another."""
    if box and not league.entered:
        earlier = (each for each in _scored_games(league) if each.counted and each is not game)
        _store(league, map(_result_of, earlier))
    if box or league.entered:
        _store(league, [_result_of(game, str(box.number) if box else _NO_BOX)])


def take_back_changed_games(league: League, read_boxes: BoxReader) -> list[Game]:
    """Take out the lines and box score of each game whose score has been cleared or replaced.

    Return the games with a new score whose lines stay, since their box scores are no longer kept.
    """
    if not league.entered:
        return []
    results = [
        _Result(day, *text.split(":"))
        for day, texts in league.entered.items()
        for text in texts.split()
    ]
    if not all(each.box for each in results):
        results = _complete_format_1(league, results, read_boxes())
    matches, cleared = _match_to_games(results, _scored_games(league))
    boxes = cache(lambda: {str(box.number): box for box in read_boxes()})
    _take_back_cleared(league, [each for each in cleared if each.box != _NO_BOX], boxes)
    standing, with_old_lines = [], []
    for old, game in matches:
        now = _result_of(game, old.box)
        if old.box != _NO_BOX and old.score not in ("", now.score):
            game.dice = ""
            if box := boxes().get(old.box):
                _withdraw(league, box)
                now = _result_of(game)
            else:
                with_old_lines.append(game)
        standing.append(now)
    if set(standing) != set(results):
        league.entered = {}
        _store(league, sorted(standing))
    return with_old_lines


def replace_score(
    league: League, game: Game, score: tuple[int, int], read_boxes: BoxReader
) -> bool:
    """Give a played game a score that has no lines, and say whether it is now without any."""
    take_back_changed_games(league, read_boxes)  # so that the game is known by its present day
    game.score, game.dice = score, ""
    return game not in take_back_changed_games(league, read_boxes)


def _match_to_games(
    results: Iterable[_Result], games: Iterable[Game]
) -> tuple[list[tuple[_Result, Game]], list[_Result]]:
    """Return each completed game with its result on record, and the results that have no game."""
    matches, gone = [], sorted(results, key=lambda each: each.box == _NO_BOX)
    # Of two that are alike, a box score goes to the one that was rolled.
    unmatched = [(_result_of(game), game) for game in sorted(games, key=lambda g: bool(g.dice))]
    for sign in _SIGNS:
        alike = defaultdict(list)
        for now, game in unmatched:
            alike[sign(now)].append((now, game))
        waiting, gone = gone, []
        for old in waiting:
            if found := alike[sign(old)]:
                matches.append((old, found.pop()[1]))
            else:
                gone.append(old)
        unmatched = [each for group in alike.values() for each in group]
    return [*matches, *((now, game) for now, game in unmatched if game.counted)], gone


def _take_back_cleared(
    league: League, results: Sequence[_Result], boxes: Callable[[], dict[str, BoxScore]]
) -> None:
    teams = league.teams if results else {}
    pairs = {_matchup_tag(away, home): (away, home) for away in teams for home in teams}
    # The games of a team that has folded were still played.
    for result in (each for each in results if each.matchup in pairs):
        if not (box := boxes().get(result.box)):
            away, home = (teams[key].name for key in pairs[result.matchup])
            raise CommishError(
                f"{away} at {home} on {league.date_of(result.day):%d %b} has lost its score. "
                "Its box score is no longer kept, so it cannot be taken out of "
                "the statistics. Type a score for it on that day. Nothing was changed."
            )
        _withdraw(league, box)


def _withdraw(league: League, box: BoxScore) -> None:
    remove_lines(league, box)
    league.withdrawn_boxes.append(box.number)


def _complete_format_1(
    league: League, results: Iterable[_Result], boxes: Iterable[BoxScore]
) -> list[_Result]:
    """Give old results the score and number of their box scores."""
    played = defaultdict(list)
    for box in (each for each in boxes if each.year == league.year):
        played[box.day, _matchup_tag(box.away.id, box.home.id)].append(box)
    completed = []
    for result in results:
        if not result.box and (found := played[result.day, result.matchup]):
            box = found.pop(0)
            score = f"{box.away.runs}-{box.home.runs}"
            completed.append(result._replace(score=score, box=str(box.number)))
        else:
            completed.append(result._replace(box=result.box or _UNKNOWN_BOX))
    return completed


def _scored_games(league: League) -> list[Game]:
    return [game for game in (*league.schedule, *league.playoffs) if game.score]


def _result_of(game: Game, box: str = _NO_BOX) -> _Result:
    score = f"{game.score[0]}-{game.score[1]}" if game.score else ""
    return _Result(game.day, _matchup_tag(game.away, game.home), score, box)


def _matchup_tag(away: str, home: str) -> str:
    """Return a tag for two teams. It is short, since a season has thousands."""
    return f"{crc32(f'{away} {home}'.encode()) & 0xFFFFF:x}"


def _store(league: League, results: Iterable[_Result]) -> None:
    for day, matchup, score, box in results:
        league.entered[day] = f"{league.entered.get(day, '')} {matchup}:{score}:{box}".lstrip()
