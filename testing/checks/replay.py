"""Replay a real season, and set its figures beside the real ones."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import correlation, fmean, pvariance
from typing import NamedTuple

from config.settings import RuleSetName, Settings
from config.steps import Step
from engine.dice import Dice
from engine.events import box_scores_in
from engine.imports import import_replay, replay_settings
from engine.imports.season_stats import RealSeason, stat_total
from engine.model.league import FULL_SEASON, League
from engine.model.real_leaders import real_statistics
from engine.model.standings import team_records
from engine.model.stat_lines import BattingLine
from engine.phases.year import advance, next_step
from engine.rules import load_rules

AVERAGE_WITHIN = 0.006
TOTALS_WITHIN = 0.06
WINS_CORRELATION = 0.75
MOST_IN_EVERY_GAME = 15
BUSIEST_PITCHERS = 50
INNINGS_WITHIN = 0.15
FEWEST_OUTS_PER_GAME = 1.5  # of his team's: half of what qualifies for the ERA title

_TOTALS = {"runs": "R", "home runs": "HR", "walks": "BB", "strikeouts": "SO"}


class PlayerRate(NamedTuple):
    """A rate on which regulars are compared: `count` for each of `chances`."""

    name: str
    kind: str  # batting or pitching
    count: str
    chances: str
    regular: int  # real chances in a full season
    target: float


PLAYER_RATES = (
    PlayerRate("average", "batting", "h", "ab", 360, 0.70),
    PlayerRate("home runs", "batting", "hr", "pa", 400, 0.82),
    PlayerRate("strikeouts", "batting", "so", "pa", 400, 0.90),
    PlayerRate("pitchers' strikeouts", "pitching", "so", "bf", 400, 0.85),
)


class Figure(NamedTuple):
    """One measurement, and whether it meets its target."""

    name: str
    value: float
    detail: str
    is_met: bool


class Sample(NamedTuple):
    """One player's or team's rate, real and replayed."""

    real: float
    replayed: float
    chances: float  # in the replay


class Replayed(NamedTuple):
    """A replay whose regular season is over."""

    league: League
    batting: BattingLine  # of everyone, replacements too


def replay_season(season: RealSeason, rules: RuleSetName, seed: int) -> Replayed:
    """Import a season as `commish import --replay` does, and play it up to the playoffs."""
    chosen = {"rules": rules, "days_per_run": 400}
    settings = Settings().with_values(**replay_settings(season) | chosen)
    handbook, dice = load_rules(), Dice.seeded(seed)
    league, _ = import_replay(season, settings, handbook, dice)
    batting = BattingLine()
    while next_step(league) is not Step.PLAYOFFS:
        for box in box_scores_in(advance(league, handbook, dice).events):
            batting += BattingLine.total(each.line for each in box.away.batters + box.home.batters)
    return Replayed(league, batting)


def compare(season: RealSeason, replays: Sequence[Replayed]) -> list[Figure]:
    """Return every figure for these replays. One that the season has no record for is left out."""
    leagues = [each.league for each in replays]
    return [
        *_league_figures(season, replays),
        *(figure for rate in PLAYER_RATES for figure in _rate_figure(rate, leagues)),
        *_wins_figure(leagues),
        _every_game_figure(leagues),
        _innings_figure(leagues),
    ]


def chance_ceiling(samples: Sequence[Sample]) -> float:
    """Return the correlation to expect if the dice gave everyone exactly his real rate."""
    spread = pvariance([each.real for each in samples])
    noise = fmean(each.real * (1 - each.real) / each.chances for each in samples)
    return sqrt(spread / (spread + noise))


def _correlation(samples: Sequence[Sample]) -> float:
    return correlation([each.real for each in samples], [each.replayed for each in samples])


def _has_spread(samples: Sequence[Sample]) -> bool:
    return min(len({each.real for each in samples}), len({each.replayed for each in samples})) > 2


def _league_figures(season: RealSeason, replays: Sequence[Replayed]) -> Iterator[Figure]:
    lines = [stats.batting for player in season.players for stats in player.stints.values()]

    def real_total(name: str) -> float:
        return float(sum(stat_total(line, name) for line in lines))

    played = BattingLine.total(each.batting for each in replays)
    average = real_total("H") / real_total("AB")
    is_met = abs(played.avg - average) <= AVERAGE_WITHIN
    yield Figure("league average", played.avg, f"real {average:.3f}", is_met)

    games = 2 * sum(len(each.league.schedule) for each in replays)
    for name, column in _TOTALS.items():
        if all(column in line for line in lines if line.get("AB")):
            real = real_total(column) / sum(team.games for team in season.teams)
            value = getattr(played, column.lower()) / games
            miss = value / real - 1
            detail = f"real {real:.3f}, {miss:+.1%}"
            yield Figure(f"{name} a game", value, detail, abs(miss) <= TOTALS_WITHIN)


def _rate_samples(rate: PlayerRate, league: League) -> list[Sample]:
    """Return the rates of the regulars whose real count is on record."""
    played = getattr(league.stats, rate.kind)
    fewest, samples = rate.regular * league.season_games / FULL_SEASON, []
    for player in (each for team in league.teams.values() for each in team.players_with_bench):
        real, line = getattr(player.traits.real, rate.kind, None), played.get(player.id)
        count, chances = getattr(real, rate.count, None), getattr(line, rate.chances, 0)
        if count is not None and chances and getattr(real, rate.chances) >= fewest:
            replayed = getattr(line, rate.count) / chances
            samples.append(Sample(count / getattr(real, rate.chances), replayed, chances))
    return samples


def _rate_figure(rate: PlayerRate, leagues: Sequence[League]) -> Iterator[Figure]:
    """Yield the mean of each replay's own correlation."""
    by_replay = [_rate_samples(rate, league) for league in leagues]
    if all(map(_has_spread, by_replay)):
        value, ceiling = fmean(map(_correlation, by_replay)), fmean(map(chance_ceiling, by_replay))
        detail = f"target {rate.target:.2f}, ceiling {ceiling:.3f}, {len(by_replay[0])} regulars"
        yield Figure(f"correlation, {rate.name}", value, detail, value >= rate.target)


def _wins_samples(leagues: Sequence[League]) -> list[Sample]:
    replay, tables = leagues[0].replay, [team_records(league) for league in leagues]
    assert replay
    return [
        Sample(
            replay.record_of(key).percentage,
            fmean(table[key].percentage for table in tables),
            sum(table[key].games for table in tables),
        )
        for key in leagues[0].teams
    ]


def _wins_figure(leagues: Sequence[League]) -> Iterator[Figure]:
    """Yield the correlation of each team's wins in all the replays together."""
    if _has_spread(samples := _wins_samples(leagues)):
        value = _correlation(samples)
        alone = fmean(_correlation(_wins_samples([league])) for league in leagues)
        detail = (
            f"target {WINS_CORRELATION}, ceiling {chance_ceiling(samples):.3f}, "
            f"{alone:.3f} for one replay"
        )
        yield Figure("correlation, team wins", value, detail, value >= WINS_CORRELATION)


def _in_every_game(league: League) -> int:
    records, stats = team_records(league), league.stats
    return sum(
        line.g >= records[stats.credits[key].team].games for key, line in stats.batting.items()
    )


def _really_in_every_game(league: League) -> int:
    assert league.replay
    real, teams = real_statistics(league), league.replay.teams
    return sum(line.g >= teams[real.credits[key].team].games for key, line in real.batting.items())


def _every_game_figure(leagues: Sequence[League]) -> Figure:
    most, real = max(map(_in_every_game, leagues)), _really_in_every_game(leagues[0])
    detail = f"at most {MOST_IN_EVERY_GAME}, in the replay with most; {real} really did"
    return Figure("players in every game", most, detail, most <= MOST_IN_EVERY_GAME)


def _innings_misses(league: League) -> list[float]:
    """Return how far each of the really busiest pitchers is from his innings, as a share.

    An early season had fewer than 50 pitchers, so those who hardly pitched are left out.
    """
    real, played = real_statistics(league).pitching, league.stats.pitching
    busiest = sorted(real, key=lambda key: -real[key].outs)[:BUSIEST_PITCHERS]
    return [
        (played[key].outs if key in played else 0) / real[key].outs - 1
        for key in busiest
        if real[key].outs >= FEWEST_OUTS_PER_GAME * league.season_games
    ]


def _innings_figure(leagues: Sequence[League]) -> Figure:
    misses = [miss for league in leagues for miss in _innings_misses(league)]
    value, beyond = fmean(map(abs, misses)), sum(abs(miss) > INNINGS_WITHIN for miss in misses)
    detail = (
        f"at most {INNINGS_WITHIN}; together {fmean(misses):+.1%}, worst "
        f"{max(misses, key=abs):+.0%}, {beyond / len(leagues):.1f} pitchers beyond"
    )
    return Figure("busiest pitchers' innings, mean miss", value, detail, value <= INNINGS_WITHIN)
