"""Figures that cannot be true, which mostly means that cells have slipped."""

from engine.imports.records import Line, add
from sheets.imports.rows import Row

AGES = range(14, 70)


def checked_age(row: Row, age: int | None) -> int | None:
    if age is not None and age not in AGES:
        raise row.error(f"this makes him {age} years old. Use {AGES[0]} to {AGES[-1]}.")
    return age


def checked_batting(row: Row, line: Line) -> Line:
    if line.get("AB") and not {"H", "OPS"} & line.keys():
        raise row.error("a hitter's grade needs his hits, and H is empty.")
    _no_more(row, line, "H", "AB")
    return line


def checked_pitching(row: Row, line: Line, outs: int | None) -> Line:
    if outs is None or (outs and "WHIP" not in line and not {"H", "BB"} <= line.keys()):
        raise row.error("a pitcher's grade needs his innings, hits and walks, and one is empty.")
    _no_more(row, line, "GS", "G")
    return {**line, "outs": outs}


def _no_more(row: Row, line: Line, part: str, whole: str) -> None:
    if whole in line and add(line, part) > line[whole]:
        raise row.error(f"{part} is {line[part]}, but {whole} is only {line[whole]}. Mend one.")
