"""Statistics as grades (B.1, B.2). Figures are exact, so that a limit falls where it is printed."""

from collections.abc import Iterable
from fractions import Fraction
from math import floor

from engine.imports.records import Line, Record, add, summed, trips
from engine.imports.tables import Chart, by_figure, real_tables
from engine.model.grades import Grade, HrControl
from engine.model.positions import position_of

INNING = 3  # outs
_GAME = 9 * INNING
_FIELDING_YEAR = 1200 * INNING  # what Baseball-Reference scales Rtot/yr to
_CHARTS: dict[str, Chart] = {"C": "catcher", "OF": "outfield"}


def _ratio(part: Fraction | int, whole: Fraction | int) -> Fraction:
    return Fraction(part, whole) if whole else Fraction()


def pitching_grade(line: Line) -> Grade:
    if not line.get("outs"):
        return Grade.F
    whip = line.get("WHIP", Fraction(INNING * add(line, "H", "BB"), line["outs"]))
    return by_figure(real_tables().whip, Fraction(whip))


def hr9(line: Line) -> Fraction:
    return _ratio(_GAME * add(line, "HR"), add(line, "outs"))


def hr_control(line: Line, league_hr9: Fraction) -> HrControl:
    if "HR" not in line:
        return HrControl.NEUTRAL
    return by_figure(real_tables().hr9_over_league, hr9(line) - league_hr9)


def relief_games(line: Line) -> int:
    return int(max(add(line, "G") - add(line, "GS"), 0))


def start_length(line: Line) -> Fraction:
    """In innings. It is exact for a player who never relieved, and an estimate for one who did."""
    outings = add(line, "GS") + relief_games(line) * real_tables().house.relief_outing
    return _ratio(add(line, "outs"), INNING * outings)


def stamina(line: Line, role: str) -> int | None:
    if role not in real_tables().stamina:
        return None
    least, most = real_tables().stamina[role]
    outing = _ratio(add(line, "outs"), INNING * add(line, "G"))
    innings = start_length(line) if role == "SP" else outing
    return min(max(floor(innings + Fraction(1, 2)), least), most)


def hitting_grade(line: Line) -> Grade:
    on_base = _ratio(add(line, "H", "BB", "HBP"), add(line, "AB", "BB", "HBP", "SF"))
    bases = add(line, "H", "2B") + 2 * add(line, "3B") + 3 * add(line, "HR")
    ops = line.get("OPS", on_base + _ratio(bases, add(line, "AB")))
    return by_figure(real_tables().ops, Fraction(ops))


def power_grade(line: Line) -> Grade:
    return by_figure(real_tables().hr_percent, _ratio(100 * add(line, "HR"), trips(line)))


def has_blanks(record: Record) -> bool:
    """Whether a figure that one of his grades rests on is unknown."""
    if record.pitches:
        return not {"HR", "GS"} <= record.pitching.keys()
    needed = {"HR"} if "OPS" in record.batting else {"2B", "3B", "HR", "BB"}
    return not needed <= record.batting.keys()


def clutch_grade(line: Line) -> Grade | None:
    return by_figure(real_tables().clutch, Fraction(line["Clutch"])) if "Clutch" in line else None


def glove(record: Record, position: str) -> tuple[str, Line]:
    """His fielding at this position, or else where he played most. The outfield is one place."""
    places: dict[str, list[Line]] = {}
    for played, line in sorted(record.fielding.items()):
        places.setdefault(position_of(played), []).append(line)
    lines = {place: summed(each, "G") for place, each in places.items()}
    place = position_of(position)
    if place not in lines:
        place = max(lines, key=lambda each: add(lines[each], "G"), default=place)
    return place, lines.get(place, {})


def runs_saved(line: Line) -> Fraction | None:
    """Rtot/yr."""
    if "Rtot/yr" in line:
        return Fraction(line["Rtot/yr"])
    if "Rtot" in line and line.get("outs"):
        return Fraction(line["Rtot"] * _FIELDING_YEAR, line["outs"])
    return None


def defense_grade(place: str, line: Line, year: int) -> Grade | None:
    tables, chances = real_tables(), add(line, "PO", "A", "E")
    counted = {"PO", "A", "E"} <= line.keys()
    if counted and chances < tables.house.fewest_chances:
        return None
    if (runs := runs_saved(line)) is not None:
        return by_figure(tables.rtot_per_year, runs)
    if not counted and "Fld%" not in line:
        return None
    chart = _CHARTS.get(place, "infield")
    percentage = Fraction(line.get("Fld%", _ratio(add(line, "PO", "A"), chances)))
    if year < tables.dead_ball_before:
        percentage += tables.dead_ball_allowance[chart]
    return by_figure(tables.fielding[chart], percentage)


class Norms:
    """Everyone's rates, against which one player's are read."""

    def __init__(self, records: Iterable[Record]) -> None:
        records = list(records)
        hitters = [record for record in records if not record.pitches]
        self.hr9 = hr9(summed([each.pitching for each in records if "HR" in each.pitching], "outs"))
        self._running = _running(summed([record.batting for record in hitters], "PA"))
        self._throwing = {}
        for place in _CHARTS:
            gloves = [glove(record, place) for record in hitters]
            lines = [line for played, line in gloves if played == place]
            self._throwing[place] = _throwing(place, summed(lines, "G"))

    def speed(self, batting: Line) -> Grade | None:
        if not self._running or "SB" not in batting:
            return None
        return by_figure(real_tables().house.speed, _running(batting) / self._running)

    def arm(self, place: str, line: Line) -> Grade | None:
        usual, his = self._throwing.get(place), _throwing(place, line)
        if not usual or his is None:
            return None
        return by_figure(real_tables().house.arm, his / usual)


def _running(batting: Line) -> Fraction:
    """Steals and triples for each time on base."""
    return _ratio(add(batting, "SB", "3B"), add(batting, "H", "BB", "HBP") - add(batting, "HR"))


def _throwing(place: str, line: Line) -> Fraction | None:
    """A catcher's share of runners caught, or an outfielder's assists a game."""
    outs, tries = ("CS", add(line, "SB", "CS")) if place == "C" else ("A", add(line, "G"))
    enough = outs in line and tries >= real_tables().house.fewest_chances
    return _ratio(line[outs], tries) if enough else None
