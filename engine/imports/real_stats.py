"""Keep what real players and their leagues did, for the cards of the play-by-play games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from engine.imports.season_stats import (
    PlayerStats,
    RealSeason,
    StatLine,
    plate_appearances,
    stat_total,
)
from engine.imports.teams import SourceTeam
from engine.model.grades import Grade
from engine.model.players import Pitcher, Player
from engine.model.real_stats import (
    GradesOnImport,
    LeagueTotals,
    RealBatting,
    RealPitching,
    RealStats,
)

# The counts that may be unknown, by their fields' names and their sources'.
_ALLOWED = {"h": "H", "hr": "HR", "bb": "BB", "hbp": "HBP", "so": "SO"}
_BATTING = _ALLOWED | {"doubles": "2B", "triples": "3B", "sb": "SB", "cs": "CS", "sh": "SH"}
_BATTING |= {"sf": "SF", "r": "R", "rbi": "RBI"}
_PITCHING = _ALLOWED | {"er": "ER", "w": "W", "sho": "SHO"}
_AT_BATS_PER_OUT = 0.96  # those without a hit; some outs are made on the bases


def league_key(team: SourceTeam) -> str:
    """Return the key of a team's league and year, or "" if the source has no whole leagues."""
    return f"{team.year} {team.league}" if team.league else ""


def real_stats(player: Player, stats: PlayerStats, team: SourceTeam, fielding: Grade) -> RealStats:
    """Return the record to keep for a player who has just been graded from `stats`."""
    if isinstance(player, Pitcher):
        grades = GradesOnImport(grade=player.grade, hr_control=player.hr_control)
    else:
        graded = player.grades
        grades = GradesOnImport(graded["hitting"], graded["power"], graded["defense"])
    return RealStats(
        league=league_key(team),
        batting=_batting(stats.batting) if stats.batting else None,
        pitching=_pitching(stats.pitching) if stats.pitching else None,
        positions=tuple(sorted(stats.games.items(), key=lambda games: (-games[1], games[0]))),
        grades=grades,
        fielding=fielding,
    )


def _batting(line: StatLine) -> RealBatting:
    known = {field: int(line[name]) for field, name in _BATTING.items() if name in line}
    games, at_bats = (int(stat_total(line, name)) for name in ("G", "AB"))
    return RealBatting(games, plate_appearances(line), at_bats, **known)


def _pitching(line: StatLine) -> RealPitching:
    known = {field: int(line[name]) for field, name in _PITCHING.items() if name in line}
    g, gs, cg, sv, outs = (int(stat_total(line, name)) for name in ("G", "GS", "CG", "SV", "outs"))
    return RealPitching(g, gs, cg, sv, outs, _batters_faced(line), **known)


def _batters_faced(line: StatLine) -> int:
    estimate = _AT_BATS_PER_OUT * stat_total(line, "outs") + stat_total(line, "H", "BB", "HBP")
    return int(line.get("BF") or round(estimate))


def season_totals(season: RealSeason) -> LeagueTotals:
    """Return the totals of all the season's players."""
    stints = [stats for player in season.players for stats in player.stints.values()]
    return _totals(season.year, stints, are_whole_leagues=all(map(league_key, season.teams)))


def league_baselines(season: RealSeason) -> dict[str, LeagueTotals]:
    """Return the totals of each whole league by its key, and of them all by the year alone."""
    keys = {team.id: league_key(team) for team in season.teams}
    stints = defaultdict(list)
    for player in season.players:
        for team_id, stats in player.stints.items():
            if keys[team_id]:
                stints[keys[team_id]].append(stats)
    totals = {
        key: _totals(season.year, stints[key], are_whole_leagues=True) for key in sorted(stints)
    }
    return totals | {str(season.year): season_totals(season)} if totals else {}


def _totals(year: int, stints: Sequence[PlayerStats], *, are_whole_leagues: bool) -> LeagueTotals:
    pitching = [stats.pitching for stats in stints]
    return LeagueTotals(
        year,
        _total_batting([stats.batting for stats in stints], pitching),
        _total_batting([stats.batting for stats in stints if stats.is_pitcher], []),
        _ratio((line for stats in stints for line in stats.fielding.values()), "E", "PO"),
        sum(map(_batters_faced, pitching)) if are_whole_leagues else None,
        _ratio(pitching, "R", "GS") if are_whole_leagues else None,
    )


def _ratio(lines: Iterable[StatLine], part: str, whole: str) -> float | None:
    """Return the ratio of two statistics in the lines that have both."""
    known = [line for line in lines if part in line and whole in line]
    total = sum(line[whole] for line in known)
    return round(float(sum(line[part] for line in known) / total), 4) if total else None


def _total_batting(batting: Sequence[StatLine], pitching: Sequence[StatLine]) -> RealBatting:
    """Add up batting lines. What no batter has on record is taken from the pitchers' side."""
    batters = [(line, plate_appearances(line)) for line in batting]
    pitchers = [(line, _batters_faced(line)) for line in pitching]
    appearances, counts = sum(trips for _, trips in batters), {}
    for field, name in _BATTING.items():
        rate = _known_rate(batters, name)
        if rate is None and field in _ALLOWED:
            rate = _known_rate(pitchers, name)
        if rate is not None:
            counts[field] = round(rate * appearances)
    at_bats = round((_known_rate(batters, "AB") or 0) * appearances)
    return RealBatting(0, appearances, at_bats, **counts)


def _known_rate(lines: Iterable[tuple[StatLine, int]], name: str) -> float | None:
    """Return a statistic for each plate appearance, if it is known for a fair part of them."""
    count = known = total = 0
    for line, appearances in lines:
        total += appearances
        if name in line:
            count, known = count + int(line[name]), known + appearances
    return count / known if 4 * known > total else None
