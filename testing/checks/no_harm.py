"""Play a copy of lived-in.xlsx, and check that nothing but typed values has changed.

`commish` is a function that runs a command, and returns its parsed output if that is JSON.
"""

import json

from testing.paths import WORKBOOKS
from testing.workbooks import stored_notes, workbook_contents

UNRELATED = json.loads((WORKBOOKS / "lived-in.json").read_text(encoding="utf-8"))["not_teams"]


def play(commish, book, until, games):
    """Adopt the book, hand every team to the computer, and advance through the step `until`."""
    commish("adopt", book, "--seed", 3, "--games", games)
    for team in commish("export", book)["teams"]:
        if team["human_gm"]:
            commish("assign", book, team["name"], "--release")
    steps = commish("advance", book, "--until", until, "--yes", "--json")["steps"]
    assert steps[-1]["name"] == until


def assert_only_typed_values_changed(before, after, all_but_the_value):
    """Compare two descriptions of a book's tabs. `all_but_the_value` strips a cell's value."""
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
    """Play the file through the step `until`, and check that it came to no harm."""

    def all_but_the_value(cell):
        value, *rest = cell
        return value if str(value).startswith("=") else None, rest

    before, notes_before = workbook_contents(path), stored_notes(path)
    play(commish, path, until, games)
    assert_only_typed_values_changed(before, workbook_contents(path), all_but_the_value)
    assert stored_notes(path) == notes_before
