"""An invented Deadball league, laid out as its commissioner might keep it."""

from openpyxl import Workbook

from sheets.grid import Cell, Grid, Tab

TEAMS = ("Port Otters", "Lake Larks")
_BATTING = ("Age", "POS", "L/R", "BT", "OBT", "TRAITS")
_PITCHING = ("Age", "PD", "L/R", "BT", "OBT", "TRAITS")
_BLOCKS = {
    "STARTING LINEUP": [
        ("Al", 24, "CF", "L", 31, 38, "S+/T+"),
        ("Bo", 29, "2B", "S", 28, 33, "C+"),
        ("Cy", 31, "1B", "L", 35, 44, "P++/S-"),
        ("Dan", 27, "RF", "R", 26, 30, "P+"),
        ("Ed", 22, "3B", "R", 25, 31, None),
        ("Fitz", 33, "LF", "L", 24, 29, "D-"),
        ("Gil", 30, "C", "R", 22, 27, "D+"),
        ("Hal", 26, "SS", "R", 17, 20, "P--"),
    ],
    "BENCH": [
        ("Ike", 35, "C", "R", 20, 25, None),
        ("Jo", 23, "INF", "S", 33, 40, "S+"),
        ("Kip", 28, "OF", "L", 23, 30, None),
    ],
    "PITCHERS": [
        ("Lou", 27, 12, "R", 12, 16, "K+/ST+"),
        ("Mo", 30, 8, "L", 10, 14, "GB+"),
        ("Ned", 25, 4, "R", 15, 19, None),
        ("Oz", 34, 4, "R", 9, 13, "CN-"),
        ("Pat", 21, -4, "L", 11, 15, None),
    ],
    "RELIEVERS": [
        (name, 28, die, "R", 8, 12, None)
        for name, die in zip(
            ("Quin", "Ray", "Sal", "Tex", "Uri", "Vic", "Walt"),
            (4, 20, 8, 6, 4, -4, -8),
            strict=True,
        )
    ],
}


def blocks(team):
    """Return each block's rows by its title, with the headings first."""
    surname = team.split()[1][:-1]
    return {
        title: [
            [title, *(_PITCHING if title in ("PITCHERS", "RELIEVERS") else _BATTING)],
            *([f"{given} {surname}", *rest] for given, *rest in rows),
        ]
        for title, rows in _BLOCKS.items()
    }


def stacked(team):
    """Return a team's tab, with each title in the row of headings."""
    rows = [["Team Name:", None, team], ["Manager:", None, "Pop Hale"], []]
    return rows + [row for block in blocks(team).values() for row in (*block, [])]


def league(lay_out=stacked):
    return {team.split()[1]: lay_out(team) for team in TEAMS}


def as_grid(tabs):
    def cells(rows):
        return {
            (row, column): Cell(value)
            for row, values in enumerate(rows, 1)
            for column, value in enumerate(values, 1)
            if value is not None
        }

    return Grid({title: Tab(title, cells(rows)) for title, rows in tabs.items()}, tuple(tabs))


def save(tabs, path):
    workbook = Workbook()
    workbook.active.title = "Notes"
    for title, rows in tabs.items():
        tab = workbook.create_sheet(title)
        for row in rows:
            tab.append(row)
    workbook.save(path)
    return path
