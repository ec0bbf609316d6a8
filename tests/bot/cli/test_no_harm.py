"""Playing leaves a lived-in league's own work as it was. benchmarks/no_harm.py goes further."""

import json

from tests.bot.leagues import WORKBOOKS
from tests.sheets.backends.xlsx.test_book import stored_notes, workbook_contents

UNRELATED = json.loads((WORKBOOKS / "lived-in.json").read_text(encoding="utf-8"))["not_teams"]


def play(commish, book, until, games):
    commish("adopt", book, "--seed", 3, "--games", games)
    assert (
        commish("advance", book, "--until", until, "--yes", "--json")["steps"][-1]["name"] == until
    )


def assert_only_typed_values_changed(before, after, all_but_the_value):
    changed = {title for title, was in before.items() if after[title] != was}
    assert changed
    assert changed.isdisjoint(UNRELATED)
    for title in changed:
        was, now = before[title], after[title]
        assert now | {"cells": None} == was | {"cells": None}
        for place, cell in was["cells"].items():
            left = now["cells"].get(place, {})  # the stand-in drops a cell that holds nothing
            assert all_but_the_value(left) == all_but_the_value(cell), f"{title} {place}"


def play_in_a_file(commish, path, until, games):
    def all_but_the_value(cell):
        value, *rest = cell
        return value if str(value).startswith("=") else None, rest

    before, notes_before = workbook_contents(path), stored_notes(path)
    play(commish, path, until, games)
    assert_only_typed_values_changed(before, workbook_contents(path), all_but_the_value)
    assert stored_notes(path) == notes_before


def test_a_spring_in_a_file(commish, workbook):
    play_in_a_file(commish, workbook("lived-in"), "spring", games=4)


def test_a_year_in_the_sheets_stand_in(commish, google):
    def all_but_the_value(cell):
        formula = cell.get("userEnteredValue", {}).get("formulaValue")
        return formula, {name: part for name, part in cell.items() if not name.endswith("Value")}

    sheet = google.upload(WORKBOOKS / "lived-in.xlsx")
    before = sheet.dump()
    play(commish, sheet.url, "development", games=4)
    assert_only_typed_values_changed(before, sheet.dump(), all_but_the_value)
