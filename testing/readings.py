"""Spare the tests from reading the same league twice, which is most of what a step costs."""

import pickle
from threading import Lock
from typing import NamedTuple

from sheets.league import ReadResult, read_league
from sheets.tabs import DESK, STATE, UNDO

_KEPT = 48  # most tests of a file begin with the same few steps of the same league


class _Reading(NamedTuple):
    inputs: tuple
    result: ReadResult
    league: bytes  # as it was read, since a test may go on to change it


class _RecentReadings:
    """`read_league`, which gives a recent result again if all that it depends on is the same."""

    def __init__(self):
        self._recent = []  # the last to be used is first
        self._lock = Lock()

    def __call__(self, grid, rules, settings, saved, answers):
        progress = saved and saved.model_dump_json()
        inputs = progress, settings, dict(answers), _contents(grid), rules
        with self._lock:  # since a bot's threads read too
            found = next((each for each in self._recent if each.inputs == inputs), None)
            self._recent = [each for each in self._recent if each is not found]
        if not found or found.result.league != pickle.loads(found.league):
            result = read_league(grid, rules, settings, saved, answers)
            found = _Reading(inputs, result, pickle.dumps(result.league))
        with self._lock:
            self._recent = [found, *self._recent][:_KEPT]
        return found.result


read_league_once = _RecentReadings()


def _contents(grid):
    """Return all that the reader can see of a grid, including what `==` leaves out."""
    tabs = [
        (title, dict(tab.cells), list(tab.merges), tab.color, tab.annotated)
        for title, tab in grid.tabs.items()
        if title not in (DESK, STATE, UNDO)
    ]
    return grid.spreadsheet_id, grid.titles, grid.renamed, tabs
