"""A balanced schedule, with series and days off. The handbook leaves it to the commissioner."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import chain, zip_longest
from typing import NamedTuple

from engine.dice import Dice
from engine.model.league import FULL_SEASON, Game, League

DAYS_OFF = 24  # in a full season, which then spans 186 days
LONGEST_SERIES = 4
FIRST_SPREADSHEET_YEAR = 1901  # Excel cannot show earlier dates properly

Pair = tuple[str, str]  # away, home


class Block(NamedTuple):
    """Series that the whole league plays side by side."""

    pairs: list[Pair]
    games: int


def ensure_schedule(league: League, dice: Dice) -> None:
    """Make the season's schedule, unless one stands that has begun, is theirs, or still fits."""
    if any(league.keeps_schedule or game.score for game in league.schedule):
        return
    teams, games = sorted(league.teams), games_to_schedule(league)
    listed = {key for game in league.schedule for key in (game.away, game.home)}
    if listed != set(teams) or len(league.schedule) != len(teams) * games // 2:
        league.schedule = make_schedule(teams, games, dice.named(league.year, "schedule"))
        league.opening_day = date(max(league.year, FIRST_SPREADSHEET_YEAR), 4, 1)


def games_to_schedule(league: League) -> int:
    """For each team: the season, less what was played before there was a schedule."""
    carried = sum(team.carried.games for team in league.teams.values())
    return max(league.settings.games - round(carried / len(league.teams)), 0)


def make_schedule(teams: Sequence[str], games: int, dice: Dice) -> list[Game]:
    """Each team meets every other equally often, and hosts half its games, to within one.

    If both numbers are odd, one team is a game short.
    """
    schedule: list[Game] = []
    played = 0
    for pairs, length in _blocks(sorted(teams, key=dice.lot), games, dice):
        first = 1 + played + played * DAYS_OFF // (FULL_SEASON - 3)
        schedule += [Game(first + day, *pair) for day in range(length) for pair in pairs]
        played += length
    return schedule


def _blocks(teams: list[str], games: int, dice: Dice) -> list[Block]:
    rounds = list(_round_robin(teams))
    dice.stream().shuffle(rounds)
    each, extra = divmod(games, len(teams) - 1)
    again: list[Pair] = []
    if len(teams) % 2:
        # A team that sits out a longer round is a game short. So those rounds are chosen to be
        # sat out by pairs from a shorter one, who then meet once more.
        again, short = rounds[0][: extra // 2], set([*chain(*rounds[0])][:extra])
        rounds.sort(key=lambda pairs: short <= set(chain(*pairs)))
    meetings = [Block(pairs, each + (number < extra)) for number, pairs in enumerate(rounds)]
    totals = Counter({pair: length for pairs, length in meetings if length for pair in pairs})
    hosted = _with_hosts(totals + Counter(again))
    meetings = [Block([hosted[pair] for pair in pairs], n) for pairs, n in meetings if n]
    if again:
        last = [hosted[pair] for pair in again]
        meetings.append(Block(_returned(last) if each % 2 else last, 1))
    laps = zip_longest(*map(_series, meetings))
    return [block for lap in laps for block in lap if block]


def _round_robin(teams: list[str]) -> Iterator[list[Pair]]:
    """The circle method. With an odd number of teams, one sits out each round."""
    pivot, *ring = [""] * (len(teams) % 2) + teams
    for _ in ring:
        circle = [pivot, *ring]
        yield [(circle[i], circle[~i]) for i in range(len(circle) // 2) if circle[i]]
        ring = ring[1:] + ring[:1]


def _with_hosts(games: Mapping[Pair, int]) -> dict[Pair, Pair]:
    """Turn each pair so that first series, and odd games, are shared evenly between the hosts."""
    even, odd = ([pair for pair, count in games.items() if count % 2 == n] for n in (0, 1))
    return _evenly_turned(even) | _evenly_turned(odd)


def _evenly_turned(pairs: list[Pair]) -> dict[Pair, Pair]:
    """Walk from team to team along unused pairs: each visit gives one arrival and one departure."""
    unused: dict[str, dict[Pair, str]] = defaultdict(dict)
    for pair in pairs:
        one, other = pair
        unused[one][pair], unused[other][pair] = other, one
    turned = {}

    def walk(team: str) -> None:
        while unused[team]:
            pair, host = unused[team].popitem()
            del unused[host][pair]
            turned[pair] = (team, host)
            team = host

    # Walks between teams with an odd number come first, so that only closed ones remain.
    for team in unused:
        if len(unused[team]) % 2:
            walk(team)
    for team in unused:
        walk(team)
    return turned


def _series(meeting: Block) -> list[Block]:
    """A meeting's games as series, in alternate parks. The first hosts have any odd game."""
    there = [Block(meeting.pairs, games) for games in _lengths((meeting.games + 1) // 2)]
    back = [Block(_returned(meeting.pairs), games) for games in _lengths(meeting.games // 2)]
    return [block for both in zip_longest(there, back) for block in both if block]


def _returned(pairs: list[Pair]) -> list[Pair]:
    return [(home, away) for away, home in pairs]


def _lengths(games: int) -> list[int]:
    """Series of three, as nearly as the number allows."""
    count = max(round(games / 3), -(-games // LONGEST_SERIES))
    return [(games + index) // count for index in range(count)]
