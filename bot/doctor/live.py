"""Probe Google itself for the behavior that Commish relies on and that no recording shows."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import partial

from bot.doctor.findings import Finding, run_check
from config.environment import Environment
from config.errors import CommishError
from sheets.backends.google import GoogleBook, connect
from sheets.backends.google.errors import Json
from sheets.backends.google.last_save import copy_whole_rows
from sheets.backends.google.scratch import ScratchTab, scratch_tab
from sheets.backends.opening import spreadsheet_id
from sheets.batch import Batch
from sheets.bot_tabs.formatting import table_format
from sheets.grid import Address, Tab, Value, a1
from sheets.limits import CHUNK_LENGTH

RACES = 5
# Each probe has rows of its own.
_VALUES, _TEXTS, _FORMULA, _FORMATS, _REPEAT, _EDGE, _COPY, _PASTE, _RACE = range(2, 11)


def probe_google(name: str, env: Environment) -> Iterator[Finding]:
    """Run every probe on a scratch tab of the named Sheet.

    Nothing is yielded while the tab exists, so its removal never waits on the caller.
    """
    try:
        if not (sheet := spreadsheet_id(name)):
            yield Finding("note", "Google", "This book is a file, so there is nothing to test.")
            return
        client = connect(env)
        with (
            GoogleBook(sheet, client).lock(),
            scratch_tab(sheet, client, table_format([20])) as scratch,
        ):
            findings = [
                run_check(topic, partial(run, scratch), claim) for topic, run, claim in _PROBES
            ]
    except CommishError as error:
        yield Finding("fault", "Scratch tab", str(error))
        return
    yield from findings
    yield Finding("ok", "Scratch tab", "It has been removed.")
    yield Finding(
        "note",
        "Not tested",
        "Google's refusal when over quota, and posting to Discord. Either would disturb a league.",
    )


def _require(condition: object, failure: str) -> None:
    if not condition:
        raise CommishError(
            f"{failure} Commish relies on the opposite. Run this again; if it says the same, "
            "pause the league and report it as a bug."
        )


def _require_values(tab: Tab, cells: dict[Address, Value]) -> None:
    for address, value in cells.items():
        cell = tab[address]
        same = cell.value == value and type(cell.value) is type(value)
        _require(same and not cell.formula, f"{a1(address)} did not keep what was written to it.")


def _probe_round_trip(row: int, values: list[Value], scratch: ScratchTab) -> None:
    cells = {(row, column): value for column, value in enumerate(values, 1)}
    echo = scratch.send(scratch.write_requests(cells))
    _require_values(scratch.read(), cells)
    _require(
        all(echo[address].value == cells[address] for address in cells),
        "A write's reply was stale.",
    )


def _raw_write(scratch: ScratchTab, row: int, entered: Json) -> Json:
    """Return a request that a league never makes: for a formula, or a cell off the grid."""
    start = {"sheetId": scratch.outline.id, "rowIndex": row - 1, "columnIndex": 0}
    rows = [{"values": [{"userEnteredValue": entered}]}]
    return {"updateCells": {"start": start, "rows": rows, "fields": "userEnteredValue"}}


def _probe_formula(scratch: ScratchTab) -> None:
    room = scratch.write_requests({(_FORMULA, 1): None})  # which grows the tab to that row
    scratch.send([*room, _raw_write(scratch, _FORMULA, {"formulaValue": "=42"})])
    cell = scratch.read()[_FORMULA, 1]
    _require((cell.formula, cell.value) == ("=42", 42), "A formula or its result was not read.")


def _probe_formats(scratch: ScratchTab) -> None:
    name, box, title = (_FORMATS, 1), (_FORMATS, 2), scratch.title
    batch = Batch(
        cells={title: {name: "Flashy", box: True}},
        underlines={title: {name: True}},
        tick_boxes={title: {box: True}},
    )
    scratch.send(scratch.batch_requests(batch))
    tab = scratch.read()
    _require(tab[name].underline and tab[box].value is True, "An underline or a tick was lost.")


def _probe_repeat(scratch: ScratchTab) -> None:
    marker, first, second = scratch.new_marker(), (_REPEAT, 1), (_REPEAT, 2)
    scratch.try_send([marker, *scratch.write_requests({first: "first"})])
    # The marker comes last, so that Google has a write to take back.
    taken = scratch.try_send([*scratch.write_requests({second: "second"}), marker])
    tab = scratch.read()
    _require(tab[first].value, "A commit with a new marker was refused.")
    _require(not taken, "A repeated commit was accepted.")
    _require(not tab[second].value, "Part of a refused commit was kept.")


def _probe_copy(scratch: ScratchTab) -> None:
    first, second = (_COPY, 1), (_COPY, 2)
    room = scratch.write_requests({(_PASTE, 2): None, second: "typed"})
    scratch.send([*room, _raw_write(scratch, _COPY, {"formulaValue": f"=42+0*A{_FORMULA}"})])
    copy = copy_whole_rows(scratch.outline, range(_COPY, _COPY + 1), scratch.outline, _PASTE)
    over = scratch.write_requests({first: "saved", second: "saved"})
    tab = scratch.send([copy, *over])
    copied = tab[_PASTE, 1].formula, tab[_PASTE, 2].value
    _require(copied == (f"=42+0*A{_FORMULA + 1}", "typed"), "A copy lost what was written over.")


def _probe_race(scratch: ScratchTab) -> None:
    rows = range(_RACE, _RACE + RACES)
    with ThreadPoolExecutor(2) as pool:
        for row in rows:
            marker = scratch.new_marker()
            rivals = [
                [marker, *scratch.write_requests({(row, column): "won"})] for column in (1, 2)
            ]
            list(pool.map(scratch.try_send, rivals))
    tab = scratch.read()
    for row in rows:
        winners = sum(bool(tab[row, column].value) for column in (1, 2))
        if winners == 2:
            raise CommishError(
                "Two commits sent at the same moment both landed. Run this league from one place "
                "only: never from GitHub and a computer at once."
            )
        _require(winners, "Neither of two racing commits landed.")


def _probe_edge(scratch: ScratchTab) -> None:
    inside = _EDGE, 1
    scratch.send(scratch.write_requests({inside: None}))  # grow the tab to that row beforehand
    below = scratch.outline.rows + 1
    outside = _raw_write(scratch, below, {"stringValue": "outside"})
    taken = scratch.try_send([*scratch.write_requests({inside: "inside"}), outside])
    _require(not taken, "A write below the last row was accepted.")
    _require(not scratch.read()[inside].value, "Part of a refused commit was kept.")
    batch = Batch(cells={scratch.title: {(below, 1): "grown"}}, appended={scratch.title: [["end"]]})
    scratch.try_send([scratch.new_marker(), *scratch.batch_requests(batch)])
    _require_values(scratch.read(), {(below, 1): "grown", (below + 1, 1): "end"})


# Each probe's topic, its function, and what its success shows.
_PROBES: tuple[tuple[str, Callable[[ScratchTab], None], str], ...] = (
    (
        "Values",
        partial(_probe_round_trip, _VALUES, ["TOUGH•", 0, 2.5, None, False, date(2028, 4, 1)]),
        "Words, numbers and dates come back as written, in a reading and in a write's reply.",
    ),
    (
        "Text",
        partial(
            _probe_round_trip, _TEXTS, ["=1+1", "+1", "007", "3-2", "1" * 18, "x" * CHUNK_LENGTH]
        ),
        "What looks like a formula, a number or a date stays text.",
    ),
    ("Formulas", _probe_formula, "A reading gives both a formula and its result."),
    ("Formats", _probe_formats, "Underlines and tick boxes are kept."),
    ("Repeats", _probe_repeat, "A repeated commit is refused, and none of it is kept."),
    ("Copies", _probe_copy, "A commit can first copy the cells that it writes over."),
    (
        "Races",
        _probe_race,
        f"Of two commits sent together just one landed, {RACES} times in {RACES}.",
    ),
    ("Grid", _probe_edge, "A write off the grid is refused whole, and a tab grows when asked to."),
)
