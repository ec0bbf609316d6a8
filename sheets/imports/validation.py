"""Refuse statistics that cannot be true, which mostly means that cells have slipped."""

from engine.imports.season_stats import StatLine, stat_total
from sheets.imports.rows import SourceRow

AGES = range(14, 70)


def validate_age(row: SourceRow, age: int | None) -> int | None:
    """Return the age, or raise the row's error if no player could be that old or young."""
    if age is not None and age not in AGES:
        raise row.error(f"this makes him {age} years old. Use {AGES[0]} to {AGES[-1]}.")
    return age


def validate_batting(row: SourceRow, line: StatLine) -> StatLine:
    """Return the line, or raise the row's error if it cannot be graded."""
    if line.get("AB") and not {"H", "OPS"} & line.keys():
        raise row.error("a hitter's grade needs his hits, and H is empty.")
    _check_at_most(row, line, "H", "AB")
    return line


def validate_pitching(row: SourceRow, line: StatLine, outs: int | None) -> StatLine:
    """Return the line with its outs, or raise the row's error if it cannot be graded."""
    if outs is None or (outs and "WHIP" not in line and not {"H", "BB"} <= line.keys()):
        raise row.error("a pitcher's grade needs his innings, hits and walks, and one is empty.")
    _check_at_most(row, line, "GS", "G")
    return {**line, "outs": outs}


def _check_at_most(row: SourceRow, line: StatLine, part: str, whole: str) -> None:
    if whole in line and stat_total(line, part) > line[whole]:
        raise row.error(f"{part} is {line[part]}, but {whole} is only {line[whole]}. Mend one.")
