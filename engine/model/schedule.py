"""A balanced schedule, with series and days off. The handbook leaves it to the commissioner."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import accumulate, chain, zip_longest
from math import ceil
from typing import NamedTuple

from engine.dice import Dice
from engine.model.league import FULL_SEASON, Game, League
from engine.model.replay import Replay

DAYS_OFF = 24  # in a full season, which then spans 186 days
_DAYS_OFF_SPAN = FULL_SEASON - 3  # they all come before the last series
MAX_SERIES_LENGTH = 4
MAX_INTERLEAGUE_RUN = 18  # games in a row
FIRST_SPREADSHEET_YEAR = 1901  # Excel cannot show earlier dates properly

Pair = tuple[str, str]  # away, home


class SeriesBlock(NamedTuple):
    """Series that the whole league plays side by side."""

    pairs: list[Pair]
    games: int


def ensure_schedule(league: League, dice: Dice) -> None:
    """Make the season's schedule if it needs one.

    An existing schedule is kept if it has begun, is the commissioner's own, or still fits the teams
    and the length of the season.
    """
    if league.has_final_schedule:
        return
    teams, games = sorted(league.teams), games_to_schedule(league)
    dice, replay = dice.named(league.year, "schedule"), league.replay
    # A replay's leagues may differ in length, so its size is known only by making it.
    replayed = make_replay_schedule(replay, teams, games, dice) if replay else []
    listed = {key for game in league.schedule for key in (game.away, game.home)}
    if listed != set(teams) or len(league.schedule) != (len(replayed) or len(teams) * games // 2):
        reserved = [game for game in league.schedule if game.reserved]
        league.schedule = replayed or make_schedule(teams, games, dice)
        _reserve_again(reserved, league.schedule)
        league.opening_day = date(max(league.year, FIRST_SPREADSHEET_YEAR), 4, 1)


def _reserve_again(reserved: Sequence[Game], schedule: Sequence[Game]) -> None:
    """Move each reservation to the nearest meeting of its teams, if possible in the same park."""
    for old in reserved:
        teams = {old.away, old.home}
        meetings = [each for each in schedule if {each.away, each.home} == teams]
        distances = {
            (game.home != old.home, abs(game.day - old.day), game.day): game
            for game in meetings
            if not game.reserved
        }
        if distances:
            distances[min(distances)].reserved = True


def redraw_schedule(league: League, dice: Dice) -> list[Game]:
    """Return the commissioner's schedule for another year, unplayed and with new pairings.

    Each team takes over the games of another in its division. That keeps the calendar, and the
    balance that the commissioner chose between home and away, and between the divisions.
    """
    heirs = {key: key for key in league.teams}
    if not league.has_fixed_pairings:
        divisions: dict[str, list[str]] = defaultdict(list)
        for key in sorted(league.teams, key=dice.named(league.year, "schedule").shuffle_key):
            divisions[league.teams[key].division].append(key)
        for teams in divisions.values():
            heirs |= zip(teams, [*teams[1:], teams[0]], strict=True)
    return [Game(game.day, heirs[game.away], heirs[game.home]) for game in league.schedule]


def extend_schedule(league: League, dice: Dice) -> None:
    """Add the rest of the season to a commissioner's schedule that holds only its start."""
    if games := league.full_season_games - league.season_games:
        last = max(game.day for game in league.schedule)
        rest = make_schedule(sorted(league.teams), games, dice.named(league.year, "schedule"))
        league.schedule += [replace(game, day=last + game.day) for game in rest]
        league.is_schedule_extended = True


def games_to_schedule(league: League) -> int:
    """Return each team's games: the season, less those played before there was a schedule."""
    return max(league.settings.games - round(league.carried_games / len(league.teams)), 0)


def make_schedule(teams: Sequence[str], games: int, dice: Dice) -> list[Game]:
    """Make a schedule in which each team plays `games` games.

    Each team meets every other equally often, and hosts half its games, to within one. If both
    numbers are odd, one team is a game short.
    """
    return _put_on_calendar(_series_blocks(sorted(teams, key=dice.shuffle_key), games, dice))


def make_replay_schedule(
    replay: Replay, teams: Sequence[str], games: int, dice: Dice
) -> list[Game]:
    """Make a balanced schedule for each real league, with the year's share of games between two.

    The league whose season was longest plays `games` games, and the others in proportion.
    """
    if not games:
        return []
    leagues = _leagues_with_opponents(replay, sorted(teams, key=dice.shuffle_key))
    scale = games / replay.season_length()
    lengths = [min(max(round(scale * replay.season_length(each)), 1), games) for each in leagues]
    shared = 2 * round(min(lengths) * replay.interleague_share / 2) if len(leagues) == 2 else 0
    own = [
        _series_blocks(each, length - shared, dice)
        for each, length in zip(leagues, lengths, strict=True)
    ]
    stretches = list(_alternate(own, _interleague_blocks(leagues[0], leagues[-1], shared)))
    days = [max(map(_game_days, side_by_side)) for side_by_side in stretches]
    # In a league of an odd number, each team sits out some series. Those count as days off.
    days_off = max(games * (_DAYS_OFF_SPAN + DAYS_OFF) // sum(days) - _DAYS_OFF_SPAN, 0)
    schedule = [
        game
        for side_by_side, played in zip(stretches, accumulate(days, initial=0), strict=False)
        for blocks in side_by_side
        for game in _put_on_calendar(blocks, played, days_off)
    ]
    return sorted(schedule, key=lambda game: game.day)


def _alternate(
    own: Sequence[list[SeriesBlock]], between: list[SeriesBlock]
) -> Iterator[list[list[SeriesBlock]]]:
    """Yield the season's stretches: the leagues' `own` side by side, and those `between` them."""
    runs = ceil(_game_days(between) / MAX_INTERLEAGUE_RUN)
    for number in range(runs + 1):
        yield [_part_of(blocks, number, runs + 1) for blocks in own]
        if number < runs:
            yield [_part_of(between, number, runs)]


def _game_days(blocks: Iterable[SeriesBlock]) -> int:
    return sum(block.games for block in blocks)


def _leagues_with_opponents(replay: Replay, teams: Sequence[str]) -> list[list[str]]:
    """Return each league's teams, the largest league first. A team that is alone joins that one."""
    largest, *others = sorted(replay.by_league(teams).values(), key=len, reverse=True)
    alone = [each[0] for each in others if len(each) == 1]
    return [largest + alone, *(each for each in others if len(each) > 1)]


def _interleague_blocks(larger: list[str], smaller: list[str], games: int) -> list[SeriesBlock]:
    """Divide an even number of games into series, which the two leagues host in turn.

    The larger league's teams that are left over play each other.
    """
    blocks = []
    for turn, length in enumerate(each for each in _series_lengths(games // 2) for _ in range(2)):
        shift = turn % len(larger)
        rotated = larger[shift:] + larger[:shift]
        pairs, spare = list(zip(rotated, smaller, strict=False)), rotated[len(smaller) :]
        among_spare = list(zip(spare[::2], spare[1::2], strict=False))
        blocks.append(
            SeriesBlock((_swap_hosts(pairs) if turn % 2 else pairs) + among_spare, length)
        )
    return blocks


def _part_of(blocks: list[SeriesBlock], number: int, parts: int) -> list[SeriesBlock]:
    return blocks[len(blocks) * number // parts : len(blocks) * (number + 1) // parts]


def _put_on_calendar(
    blocks: Iterable[SeriesBlock], played: int = 0, days_off: int = DAYS_OFF
) -> list[Game]:
    """Give blocks their days, with days off between them, after `played` days of games."""
    schedule: list[Game] = []
    for pairs, length in blocks:
        first = 1 + played + played * days_off // _DAYS_OFF_SPAN
        days = range(first, first + length)
        schedule += [Game(day, away, home) for day in days for away, home in pairs]
        played += length
    return schedule


def _series_blocks(teams: list[str], games: int, dice: Dice) -> list[SeriesBlock]:
    """Divide the season into blocks of series, in the order of play."""
    rounds = list(_round_robin(teams))
    dice.stream().shuffle(rounds)
    per_opponent, extra = divmod(games, len(teams) - 1)
    rematches: list[Pair] = []
    if len(teams) % 2:
        # A team that sits out a longer round is a game short. So those rounds are chosen to be
        # sat out by pairs from a shorter one, who then meet once more.
        rematches = rounds[0][: extra // 2]
        short_teams = set(list(chain(*rounds[0]))[:extra])
        rounds.sort(key=lambda pairs: short_teams <= set(chain(*pairs)))
    meetings = [
        SeriesBlock(pairs, per_opponent + 1 if number < extra else per_opponent)
        for number, pairs in enumerate(rounds)
    ]
    totals = Counter({pair: length for pairs, length in meetings if length for pair in pairs})
    hosted = _assign_hosts(totals + Counter(rematches))
    meetings = [
        SeriesBlock([hosted[pair] for pair in pairs], length)
        for pairs, length in meetings
        if length
    ]
    if rematches:
        last = [hosted[pair] for pair in rematches]
        meetings.append(SeriesBlock(_swap_hosts(last) if per_opponent % 2 else last, 1))
    laps = zip_longest(*map(_split_into_series, meetings))
    return [block for lap in laps for block in lap if block]


def _round_robin(teams: list[str]) -> Iterator[list[Pair]]:
    """Yield each round's pairs, by the circle method. With an odd number, one team sits out."""
    bye = [""] if len(teams) % 2 else []
    pivot, *ring = bye + teams
    for _ in ring:
        circle = [pivot, *ring]
        yield [(circle[i], circle[-1 - i]) for i in range(len(circle) // 2) if circle[i]]
        ring = ring[1:] + ring[:1]


def _assign_hosts(games: Mapping[Pair, int]) -> dict[Pair, Pair]:
    """Map each pair to (away, home), so that first series and odd games are hosted evenly."""
    even = [pair for pair, count in games.items() if count % 2 == 0]
    odd = [pair for pair, count in games.items() if count % 2 == 1]
    return _balance_hosts(even) | _balance_hosts(odd)


def _balance_hosts(pairs: list[Pair]) -> dict[Pair, Pair]:
    """Map each pair to (away, home), so that each team is as often one as the other.

    It walks from team to team along unused pairs: each visit gives one arrival and one departure.
    """
    unused: dict[str, dict[Pair, str]] = defaultdict(dict)
    for pair in pairs:
        one, other = pair
        unused[one][pair], unused[other][pair] = other, one
    oriented = {}

    def walk(team: str) -> None:
        while unused[team]:
            pair, host = unused[team].popitem()
            del unused[host][pair]
            oriented[pair] = (team, host)
            team = host

    # Walks between teams with an odd number come first, so that only closed ones remain.
    for team in unused:
        if len(unused[team]) % 2:
            walk(team)
    for team in unused:
        walk(team)
    return oriented


def _split_into_series(meeting: SeriesBlock) -> list[SeriesBlock]:
    """Split a meeting's games into series, in alternate parks. The first host has any odd game."""
    first_park = [
        SeriesBlock(meeting.pairs, games) for games in _series_lengths((meeting.games + 1) // 2)
    ]
    second_park = [
        SeriesBlock(_swap_hosts(meeting.pairs), games)
        for games in _series_lengths(meeting.games // 2)
    ]
    return [block for both in zip_longest(first_park, second_park) for block in both if block]


def _swap_hosts(pairs: list[Pair]) -> list[Pair]:
    return [(home, away) for away, home in pairs]


def _series_lengths(games: int) -> list[int]:
    """Split games into series of three, as nearly as the number allows."""
    count = max(round(games / 3), ceil(games / MAX_SERIES_LENGTH))
    return [(games + index) // count for index in range(count)]
