"""Records, standings, playoff places and who is still in the race."""

from collections import ChainMap, Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from math import inf
from typing import NamedTuple

from engine.dice import Dice
from engine.model.bracket import merge_seeds
from engine.model.league import FULL_SEASON, Game, League
from engine.model.teams import SeasonFinish, Team, WinLossRecord

PLAYOFF_SHARE = 0.4


class Standing(NamedTuple):
    """One row of a division's standings."""

    team: Team
    record: WinLossRecord
    behind: float  # games behind the division's leader


class PlayoffPool(NamedTuple):
    """Teams that compete for the same playoff places: all of them, or one league's in a replay."""

    teams: set[str]
    places: int
    division_places: int


def team_records(league: League) -> dict[str, WinLossRecord]:
    """Return regular-season records by team id, typed scores included."""
    wins = {key: team.carried_record.wins for key, team in league.teams.items()}
    losses = {key: team.carried_record.losses for key, team in league.teams.items()}
    for game in league.schedule:
        if score := game.score:
            if score[0] > score[1]:
                wins[game.away] += 1
                losses[game.home] += 1
            else:
                wins[game.home] += 1
                losses[game.away] += 1
    return {key: WinLossRecord(wins[key], losses[key]) for key in league.teams}


def real_records(league: League) -> dict[str, WinLossRecord]:
    """Return each team's record in the season that is replayed, or nothing if none is known."""
    replay = league.replay
    if not (replay and any(team.record.games for team in replay.teams.values())):
        return {}
    return {key: replay.record_of(key) for key in league.teams}


def games_behind(record: WinLossRecord, leader: WinLossRecord) -> float:
    return (leader.wins - record.wins + record.losses - leader.losses) / 2


def ranking(league: League, dice: Dice | None = None) -> dict[str, WinLossRecord]:
    """Return each playing team's record, best first. Ties go to head-to-head play, then to dice."""
    table = team_records(league)
    if league.seeds and not dice:
        # The season is over, and last place must not go by the alphabet.
        dice = Dice.seeded((league.year, *league.seeds))

    def lot(key: str) -> tuple[int, bytes]:
        # Once the field is set, its order is what the dice said.
        seed = league.seeds.index(key) if key in league.seeds else len(league.seeds)
        return seed, dice.shuffle_key(key) if dice else key.encode()

    ties = _by_percentage(league.playing_teams, table)
    # Teams that are still level start again, with only their games against each other.
    games: Sequence[Game] = league.schedule
    while games := _games_within(ties, games):
        if len(finer := _split_by_head_to_head(games, ties)) == len(ties):
            break
        ties = finer
    return {key: table[key] for tied in ties for key in sorted(tied, key=lot)}


def _by_percentage(teams: Iterable[str], records: Mapping[str, WinLossRecord]) -> list[list[str]]:
    """Group teams that have the same winning percentage, best first."""
    best_first = sorted(teams, key=lambda key: -records[key].percentage)
    return [list(tied) for _, tied in groupby(best_first, key=lambda key: records[key].percentage)]


def _games_within(ties: Sequence[Sequence[str]], games: Iterable[Game]) -> list[Game]:
    """Return the games that were played between teams of the same group."""
    tie_number = {key: number for number, tied in enumerate(ties) for key in tied}
    return [game for game in games if game.score and tie_number[game.away] == tie_number[game.home]]


def _split_by_head_to_head(games: Sequence[Game], ties: Sequence[Sequence[str]]) -> list[list[str]]:
    """Split each group of tied teams by their records in these games against each other."""
    wins, losses = Counter(game.winner for game in games), Counter(game.loser for game in games)
    records = {key: WinLossRecord(wins[key], losses[key]) for tied in ties for key in tied}
    return [group for tied in ties for group in _by_percentage(tied, records)]


def standings(league: League, dice: Dice | None = None) -> dict[str, list[Standing]]:
    """Return each division's teams, best first. Divisions are in alphabetical order."""
    divisions: dict[str, list[Standing]] = {}
    for key, record in ranking(league, dice).items():
        team = league.teams[key]
        rows = divisions.setdefault(team.division, [])
        rows.append(Standing(team, record, games_behind(record, rows[0].record) if rows else 0))
    return dict(sorted(divisions.items()))


def playoff_pools(league: League) -> list[PlayoffPool]:
    """Return the one or two pools that the playoff teams come from. Two have as many places."""
    teams, settings = list(league.playing_teams), league.settings
    if not league.replay:
        places = settings.playoff_teams or max(2, round(PLAYOFF_SHARE * len(teams)))
        return [PlayoffPool(set(teams), min(places, len(teams)), settings.division_places)]
    playoffs, leagues = league.replay.playoffs, league.replay.by_league(teams)
    pools = [leagues[name] for name in playoffs.leagues if name in leagues] or [teams]
    places = min(playoffs.places, *map(len, pools))
    return [PlayoffPool(set(pool), places, playoffs.division_places) for pool in pools]


def playoff_places(league: League) -> int:
    """Return how many teams reach the playoffs."""
    return sum(pool.places for pool in playoff_pools(league))


def _claims(league: League, pool: PlayoffPool, ranked: Iterable[str]) -> dict[str, int]:
    """Return a pool's teams in the order of their claims to the playoffs, each with its class.

    Division winners are class 0, runners-up 1, and so on. Wild cards are all `division_places`.
    """
    above: Counter[str] = Counter()
    classes = {}
    for key in filter(pool.teams.__contains__, ranked):
        division = league.teams[key].division
        classes[key] = min(above[division], pool.division_places)
        above[division] += 1
    return dict(sorted(classes.items(), key=lambda item: item[1]))


def playoff_field(league: League, ranked: Sequence[str]) -> list[str]:
    """Return the seeds, given the teams best first: division winners, then the rest by record."""
    fields = [_pool_seeds(league, pool, ranked) for pool in playoff_pools(league)]
    return merge_seeds(sorted(fields, key=lambda field: [ranked.index(key) for key in field]))


def _pool_seeds(league: League, pool: PlayoffPool, ranked: Sequence[str]) -> list[str]:
    claims = _claims(league, pool, ranked)
    return sorted(list(claims)[: pool.places], key=lambda key: (claims[key] > 0, ranked.index(key)))


class WildCardRace(NamedTuple):
    """The teams that hold a pool's wild cards as things stand, and those outside, best first."""

    holders: list[str]
    chasers: list[str]


def wild_card_races(league: League) -> Iterator[WildCardRace]:
    """Yield the race of each pool that has a wild card, and a team without a place."""
    ranked = ranking(league)
    for pool in playoff_pools(league):
        claims = _claims(league, pool, ranked)
        field = list(claims)[: pool.places]
        holders = [key for key in field if claims[key] == pool.division_places]
        chasers = [key for key in ranked if key in claims and key not in field]
        if holders and chasers:
            yield WildCardRace(holders, chasers)


def contenders(league: League) -> set[str]:
    """Return the teams that are near enough to the playoffs (8.1)."""
    limit = league.settings.contender_games * league.season_games / FULL_SEASON
    return {key for key, behind in games_from_playoffs(league).items() if behind <= limit}


def games_from_playoffs(league: League) -> dict[str, float]:
    """Return how far each team is behind a place of its division's, or the last place.

    The best team comes first. One that holds a place is no games behind, or less than none.
    """
    table = ranking(league)
    behind = ChainMap(*(_games_behind_in(league, pool, table) for pool in playoff_pools(league)))
    return {key: behind.get(key, inf) for key in table}  # a league may send nobody


def _games_behind_in(
    league: League, pool: PlayoffPool, table: Mapping[str, WinLossRecord]
) -> dict[str, float]:
    claims, wild_card = _claims(league, pool, table), pool.division_places
    field = list(claims)[: pool.places]
    last_in = {league.teams[key].division: key for key in field if claims[key] < wild_card}

    def behind(key: str) -> float:
        rival = last_in.get(league.teams[key].division)
        targets = [rival] if rival else []
        if not rival or claims[rival] < claims[field[-1]]:  # the last place is open to it
            targets.append(field[-1])
        return min(games_behind(table[key], table[target]) for target in targets)

    return {key: behind(key) for key in claims}


def team_finishes(league: League) -> dict[str, SeasonFinish]:
    """Return how each playing team's season ended. A team alone in its division is not last."""
    return {
        row.team.id: SeasonFinish(
            record=row.record,
            playoffs=row.team.id in league.seeds,
            last_place=row is rows[-1] and len(rows) > 1,
        )
        for rows in standings(league).values()
        for row in rows
    }
