"""Statistics as grades (B.1, B.2).

All arithmetic is in fractions, so that a limit falls exactly where it is printed.
"""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from math import floor, sqrt

from engine.imports.season_stats import (
    PlayerStats,
    StatLine,
    plate_appearances,
    stat_total,
    sum_lines,
)
from engine.imports.tables import FieldingChart, look_up_by_stat, real_tables
from engine.model.grades import Grade, HrControl
from engine.model.positions import table_position

OUTS_PER_INNING = 3
_OUTS_PER_GAME = 9 * OUTS_PER_INNING
_OUTS_PER_FIELDING_YEAR = 1200 * OUTS_PER_INNING  # what Baseball-Reference scales Rtot/yr to
_CHARTS: dict[str, FieldingChart] = {"C": "catcher", "OF": "outfield"}


def _ratio(part: Fraction | int, whole: Fraction | int) -> Fraction:
    return Fraction(part, whole) if whole else Fraction()


def pitching_grade(line: StatLine) -> Grade:
    """Return a pitcher's Grade, by WHIP."""
    if not line.get("outs"):
        return Grade.F
    whip = line.get("WHIP", Fraction(OUTS_PER_INNING * stat_total(line, "H", "BB"), line["outs"]))
    return look_up_by_stat(real_tables().whip, Fraction(whip))


def hr9(line: StatLine) -> Fraction:
    """Return home runs allowed per nine innings."""
    return _ratio(_OUTS_PER_GAME * stat_total(line, "HR"), stat_total(line, "outs"))


def hr_control(line: StatLine, league_hr9: Fraction) -> HrControl:
    """Return a pitcher's HR tendency, by how his HR/9 differs from the league's."""
    if "HR" not in line:
        return HrControl.NEUTRAL
    return look_up_by_stat(real_tables().hr9_over_league, hr9(line) - league_hr9)


def relief_games(line: StatLine) -> int:
    return int(max(stat_total(line, "G") - stat_total(line, "GS"), 0))


def start_length(line: StatLine) -> Fraction:
    """Return a pitcher's innings per start.

    It is exact for one who never relieved, and an estimate for one who did.
    """
    outings = stat_total(line, "GS") + relief_games(line) * real_tables().house.relief_outing
    return _ratio(stat_total(line, "outs"), OUTS_PER_INNING * outings)


def stamina(line: StatLine, role: str) -> int | None:
    """Return a pitcher's stamina in innings, or None if his role has none."""
    if role not in real_tables().stamina:
        return None
    least, most = real_tables().stamina[role]
    outing = _ratio(stat_total(line, "outs"), OUTS_PER_INNING * stat_total(line, "G"))
    innings = start_length(line) if role == "SP" else outing
    return min(max(floor(innings + Fraction(1, 2)), least), most)


def hitting_grade(line: StatLine) -> Grade:
    """Return a hitter's Hitting grade, by OPS."""
    on_base = _ratio(stat_total(line, "H", "BB", "HBP"), stat_total(line, "AB", "BB", "HBP", "SF"))
    bases = stat_total(line, "H", "2B") + 2 * stat_total(line, "3B") + 3 * stat_total(line, "HR")
    ops = line.get("OPS", on_base + _ratio(bases, stat_total(line, "AB")))
    return look_up_by_stat(real_tables().ops, Fraction(ops))


def power_grade(line: StatLine) -> Grade:
    """Return a hitter's Power grade, by home runs per plate appearance."""
    return look_up_by_stat(
        real_tables().hr_percent, _ratio(100 * stat_total(line, "HR"), plate_appearances(line))
    )


def has_blanks(stats: PlayerStats) -> bool:
    """Return whether a statistic that one of his grades rests on is unknown."""
    if stats.is_pitcher:
        return not {"HR", "GS"} <= stats.pitching.keys()
    needed = {"HR"} if "OPS" in stats.batting else {"2B", "3B", "HR", "BB"}
    return not needed <= stats.batting.keys()


def clutch_grade(line: StatLine) -> Grade | None:
    """Return a hitter's Clutch grade, or None if the source has no such figure."""
    if "Clutch" not in line:
        return None
    return look_up_by_stat(real_tables().clutch, Fraction(line["Clutch"]))


def fielding_at(stats: PlayerStats, position: str) -> tuple[str, StatLine]:
    """Return a position group and his fielding there: this position's, or else his usual one's.

    The outfield is one group.
    """
    lines = _fielding_by_group(sorted(stats.fielding.items()))
    group = table_position(position)
    if group not in lines:
        group = max(lines, key=lambda each: stat_total(lines[each], "G"), default=group)
    return group, lines.get(group, {})


def _fielding_by_group(by_position: Iterable[tuple[str, StatLine]]) -> dict[str, StatLine]:
    """Add up fielding lines, each given after its position, by position group."""
    lines = defaultdict(list)
    for position, line in by_position:
        lines[table_position(position)].append(line)
    return {group: sum_lines(each, "G") for group, each in lines.items()}


def runs_saved(line: StatLine) -> Fraction | None:
    """Return Rtot/yr, as printed or worked out from Rtot. None if the line has neither."""
    if "Rtot/yr" in line:
        return Fraction(line["Rtot/yr"])
    if "Rtot" in line and line.get("outs"):
        return Fraction(line["Rtot"] * _OUTS_PER_FIELDING_YEAR, line["outs"])
    return None


def defense_grade(group: str, line: StatLine, year: int) -> Grade | None:
    """Return Defense by Rtot/yr, or else by fielding percentage. None if too little is known."""
    tables, chances = real_tables(), stat_total(line, "PO", "A", "E")
    has_counts = {"PO", "A", "E"} <= line.keys()
    if has_counts and chances < tables.house.fewest_chances:
        return None
    if (runs := runs_saved(line)) is not None:
        return look_up_by_stat(tables.rtot_per_year, runs)
    if not has_counts and "Fld%" not in line:
        return None
    chart = _CHARTS.get(group, "infield")
    percentage = Fraction(line.get("Fld%", _ratio(stat_total(line, "PO", "A"), chances)))
    if year < tables.dead_ball_before:
        percentage += tables.dead_ball_allowance[chart]
    return look_up_by_stat(tables.fielding[chart], percentage)


class LeagueAverages:
    """The rates of all the players together, against which one player's are graded."""

    def __init__(self, all_stats: Iterable[PlayerStats]) -> None:
        all_stats = list(all_stats)
        hitters = [stats for stats in all_stats if not stats.is_pitcher]
        self.hr9 = hr9(
            sum_lines([each.pitching for each in all_stats if "HR" in each.pitching], "outs")
        )
        self._running = _running_rate(sum_lines([stats.batting for stats in hitters], "PA"))
        self._fielding = _fielding_by_group(
            each for stats in hitters for each in stats.fielding.items()
        )

    def speed(self, batting: StatLine) -> Grade | None:
        """Return a Speed grade, or None if steals are not on record."""
        if not self._running or "SB" not in batting:
            return None
        return look_up_by_stat(real_tables().house.speed, _running_rate(batting) / self._running)

    def arm(self, group: str, line: StatLine) -> Grade | None:
        """Return a catcher's or an outfielder's Arm grade, or None if too little is known."""
        if group not in _CHARTS:
            return None
        average = _throwing_rate(group, self._fielding.get(group, {}))
        rate = _throwing_rate(group, line)
        if not average or rate is None:
            return None
        return look_up_by_stat(real_tables().house.arm, rate / average)

    def fielding(self, group: str, line: StatLine) -> Grade:
        """Return his fielding against others at his position, for the play-by-play games.

        Appendix B's limits are the same in most years, so whole leagues grade high or low by them.
        Here each standard deviation of errors from the usual number is a grade away from B.
        """
        if (runs := runs_saved(line)) is not None:
            return look_up_by_stat(real_tables().rtot_per_year, runs)
        if "E" not in line:
            return Grade.B
        everyone = self._fielding.get(group, {})
        rate = _ratio(stat_total(everyone, "E"), stat_total(everyone, "PO", "A", "E"))
        usual = float(rate * stat_total(line, "PO", "A", "E"))
        return Grade.B.moved_by(round((usual - line["E"]) / sqrt(usual + 1)))


def _running_rate(batting: StatLine) -> Fraction:
    """Return steals and triples for each time on base."""
    return _ratio(
        stat_total(batting, "SB", "3B"),
        stat_total(batting, "H", "BB", "HBP") - stat_total(batting, "HR"),
    )


def _throwing_rate(group: str, line: StatLine) -> Fraction | None:
    """Return a catcher's share of runners caught, or an outfielder's assists per game."""
    if group == "C":
        outs, tries = "CS", stat_total(line, "SB", "CS")
    else:
        outs, tries = "A", stat_total(line, "G")
    enough = outs in line and tries >= real_tables().house.fewest_chances
    return _ratio(line[outs], tries) if enough else None
