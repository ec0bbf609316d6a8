"""The sample league as five different commissioners might keep it.

These were written from Appendix E and league.json alone, before their author had seen the reader.
They are a yardstick: when one is misread, mend the reader and leave the layout as it is.
"""

import datetime
import json

from openpyxl import Workbook
from openpyxl.styles import Font

from testing.paths import WORKBOOKS

LEAGUE = json.loads((WORKBOOKS / "league.json").read_text("utf-8"))
TEAMS, FREE_AGENTS, YEAR = LEAGUE["teams"], LEAGUE["free_agents"], LEAGUE["year"]
ARCHETYPES = {
    "5E": "Elite 5T",
    "5T": "Standard 5T",
    "HE": "Hero",
    "HK": "HR King",
    "DS": "Defensive Specialist",
    "JM": "Journeyman",
}
ARM = ("age", "grade", "stamina", "hr_control")
BAT = ("age", "hitting", "power", "defense", "clutch")


def put(tab, top, left, rows):
    """Write rows from a corner and return the first row below them."""
    for down, row in enumerate(rows):
        for across, value in enumerate(row):
            if value is not None:
                tab.cell(top + down, left + across, value)
    return top + len(rows)


def banner(tab, row, left, width, text):
    tab.cell(row, left, text).font = Font(bold=True)
    tab.merge_cells(start_row=row, start_column=left, end_row=row, end_column=left + width - 1)


def grouped_header(tab, row, left, headings):
    """Write a header of two rows. A plain heading is merged down, a (group, parts) pair across."""
    for heading in headings:
        if isinstance(heading, str):
            tab.cell(row, left, heading)
            tab.merge_cells(start_row=row, start_column=left, end_row=row + 1, end_column=left)
            left += 1
        else:
            group, parts = heading
            banner(tab, row, left, len(parts), group)
            put(tab, row + 1, left, [parts])
            left += len(parts)
    return row + 2


def pick(player, *keys):
    return [player.get(key) for key in keys]


def potentials(prospect):
    return list(prospect["potential"].values())


def farm(team, kind):
    return [prospect for prospect in team["prospects"] if prospect["kind"] == kind]


def semi(quality):
    return (
        None if quality is None else (f"Semi-{quality[:-1]}" if "•" in quality else quality).title()
    )


def starred(quality):
    return None if quality is None else "-" if quality == "neutral" else quality.replace("•", "*")


def as_typed(finder):
    """A range such as 11-21 as a spreadsheet takes it: the 21st of November."""
    try:
        month, day = map(int, finder.split("-"))
        return datetime.date(2024, month, day)
    except (AttributeError, ValueError):
        return finder


def mark_flashy(cell, team):
    if team["flashy"]:
        cell.font = Font(underline="single")


def empty_book():
    book = Workbook()
    book.remove(book.active)
    return book


def wide_screen():
    """A tab a team, pitchers beside hitters under merged headings, values under their labels."""
    book = empty_book()
    put(
        book.create_sheet("Read Me"),
        1,
        1,
        [["House rules"], ["No trades after game 40."], ["Dues are $5."]],
    )
    for team in TEAMS:
        _wide_team(book.create_sheet(team["nickname"]), team)
    blank = {
        "gm": {},
        "expected": {},
        "flashy": False,
        "prospects": [],
        "pitchers": [{"slot": p["slot"]} for p in TEAMS[0]["pitchers"]],
        "position_players": [{"slot": p["slot"]} for p in TEAMS[0]["position_players"]],
    }
    _wide_team(book.create_sheet("BLANK (copy me)"), blank)
    tab = book.create_sheet("FA Pool")
    banner(tab, 1, 1, 16, f"Unsigned players, {YEAR}")
    arms = [pick(p, "position", "name", *ARM, "salary") for p in FREE_AGENTS if "grade" in p]
    bats = [
        pick(p, "position", "name", *BAT, "archetype", "salary")
        for p in FREE_AGENTS
        if "hitting" in p
    ]
    put(tab, 3, 1, [["Pos", "Pitcher", "Age", "Grade", "Stam", "HR Ctrl", "Asking"], *arms])
    put(
        tab,
        3,
        9,
        [["Pos", "Batter", "Age", "Hit", "Pow", "Def", "Clutch", "Type", "Asking"], *bats],
    )
    return book


def _wide_team(tab, team):
    banner(tab, 1, 2, 24, f"{LEAGUE['league']} - {YEAR} season")
    labels = [
        "Team",
        "Division",
        "Season",
        "Manager",
        "General Manager",
        "Risk",
        "Dev",
        "Build",
        "Budget",
        "Ballpark",
    ]
    values = [
        *pick(team, "name", "division"),
        YEAR,
        team.get("manager"),
        *pick(team["gm"], "name", "risk", "dev", "build"),
        *pick(team, "budget", "ballpark"),
    ]
    put(tab, 3, 2, [labels, values])
    put(
        tab,
        3,
        14,
        [["Scoring", "Power", "Defense"], pick(team["expected"], "scoring", "power", "defense")],
    )
    mark_flashy(tab.cell(4, 16), team)
    contract = ("Contract", ["Yrs", "$M"])
    banner(tab, 6, 2, 11, "PITCHERS")
    row = grouped_header(
        tab,
        7,
        2,
        [
            "Role",
            "Pitcher",
            "Age",
            ("Ratings", ["Grade", "Stam", "HR Ctrl", "Ceiling"]),
            contract,
            "Finder",
            "Injury",
        ],
    )
    put(
        tab,
        row,
        2,
        [
            [
                *pick(p, "slot", "name", *ARM, "ceiling", "years", "salary"),
                as_typed(p.get("finder")),
            ]
            for p in team["pitchers"]
        ],
    )
    banner(tab, 6, 14, 13, "LINEUP")
    row = grouped_header(
        tab,
        7,
        14,
        [
            "Pos",
            "Batter",
            "Age",
            ("Ratings", ["Hit", "Pow", "Def", "Clutch"]),
            "Type",
            contract,
            ("Finders", ["Hit", "HR"]),
            "Injury",
        ],
    )
    put(
        tab,
        row,
        14,
        [
            [
                *pick(p, "slot", "name", *BAT, "archetype", "years", "salary"),
                *map(as_typed, pick(p, "hit_finder", "hr_finder")),
            ]
            for p in team["position_players"]
        ],
    )
    marks = (
        "Potential",
        ["Last Yr", "Spring", *(datetime.date(2024, m, d) for m, d in [(1, 4), (1, 2), (3, 4)])],
    )
    banner(tab, 22, 2, 8, "FARM - ARMS")
    row = grouped_header(tab, 23, 2, ["Pos", "Name", "Age", marks])
    put(
        tab,
        row,
        2,
        [pick(p, "position", "name", "age") + potentials(p) for p in farm(team, "pitcher")],
    )
    banner(tab, 22, 14, 9, "FARM - BATS")
    row = grouped_header(tab, 23, 14, ["Pos", "Name", "Age", "Type", marks])
    put(
        tab,
        row,
        14,
        [
            pick(p, "position", "name", "age", "archetype") + potentials(p)
            for p in farm(team, "position")
        ],
    )


def database():
    """Every player in one table, free agents too, with split names and salaries in dollars."""
    book = empty_book()
    teams = [
        [
            *pick(t, "name", "division", "manager"),
            *t["gm"].values(),
            t["budget"] * 1_000_000,
            t["ballpark"],
            semi(t["ballpark_quality"]),
        ]
        for t in TEAMS
    ]
    tab = book.create_sheet("Teams")
    put(tab, 1, 1, [["Current season", YEAR]])
    put(
        tab,
        3,
        1,
        [
            [
                "Team",
                "Division",
                "Manager",
                "GM",
                "GM Risk",
                "GM Development",
                "GM Build",
                "Budget",
                "Stadium",
                "Park Effect",
            ],
            *teams,
        ],
    )

    def record(team, p):
        return [
            team,
            *p["name"].split(" ", 1),
            p.get("role") or p.get("slot") or p["position"],
            *pick(p, "age", "grade", "stamina"),
            semi(p.get("hr_control")),
            p.get("ceiling"),
            ARCHETYPES.get(p.get("archetype")),
            *pick(p, *BAT[1:], "years"),
            round(p["salary"] * 1_000_000),
            None,
            "LR"[len(p["name"]) % 2],
        ]

    header = [
        "Team",
        "First Name",
        "Last Name",
        "Position",
        "Age",
        "Pitching Grade",
        "Stamina",
        "HR Control",
        "Grade Ceiling",
        "Archetype",
        "Hitting",
        "Power",
        "Defense",
        "Clutch",
        "Years Left",
        "Salary",
        "Injured?",
        "Hand",
    ]
    signed = [record(t["name"], p) for t in TEAMS for p in t["pitchers"] + t["position_players"]]
    tab = book.create_sheet("Players")
    put(tab, 1, 1, [header, *signed, *(record("Free Agent", p) for p in FREE_AGENTS)])
    tab.auto_filter.ref = tab.dimensions
    young = [
        [
            t["name"],
            *p["name"].split(" ", 1),
            p["position"],
            ARCHETYPES.get(p["archetype"]),
            p["age"],
            *potentials(p),
        ]
        for t in TEAMS
        for p in t["prospects"]
    ]
    header = [
        "Team",
        "First Name",
        "Last Name",
        "Position",
        "Archetype",
        "Age",
        "Previous Season",
        "Spring Training",
        "Quarter",
        "Half",
        "Three-Quarter",
    ]
    put(book.create_sheet("Minors"), 1, 1, [header, *young])
    champions = [
        [YEAR - back, TEAMS[back]["name"], TEAMS[back + 3]["name"], "4-2"] for back in (1, 2, 3)
    ]
    put(
        book.create_sheet("Champions"),
        1,
        1,
        [["Year", "Champion", "Runner-up", "Series"], *champions],
    )
    return book


def long_scroll():
    """All teams down one tab, with plain SP rows, money as text and a total under each team."""
    book = empty_book()
    tab = book.create_sheet(f"{YEAR} Rosters")
    row = put(tab, 1, 1, [[LEAGUE["league"].upper()], ["Year:", YEAR], []])

    def money(amount):
        return f"${amount:g}M"

    for team in TEAMS:
        banner(tab, row, 1, 11, team["name"])
        gm = team["gm"]
        rows = [
            [
                "Division:",
                team["division"],
                None,
                "Mgr:",
                team["manager"],
                None,
                "Budget:",
                money(team["budget"]),
            ],
            [
                "GM:",
                gm["name"],
                None,
                "Risk:",
                gm["risk"],
                None,
                "Dev:",
                gm["dev"],
                None,
                "Build:",
                gm["build"],
            ],
            [],
            ["POS", "NAME", "AGE", "GR", "ST", "HR", "CEIL", "YRS", "SAL", "INJ", "NOTES"],
            *(
                [
                    *pick(p, "role", "name", "age", "grade", "stamina"),
                    starred(p["hr_control"]),
                    p["ceiling"],
                    p["years"],
                    money(p["salary"]),
                    None,
                    "Opening day" if p["slot"] == "SP1" else None,
                ]
                for p in team["pitchers"]
            ),
            [],
            ["POS", "NAME", "AGE", "H", "P", "D", "CL", "ARC", "YRS", "SAL", "INJ", "NOTES"],
            *(
                [*pick(p, "slot", "name", *BAT, "archetype", "years"), money(p["salary"])]
                for p in team["position_players"]
            ),
            [*[None] * 8, "Payroll:", money(team["expected"]["payroll"])],
            [],
            ["Prospects"],
            ["POS", "NAME", "AGE", "ARC", "PREV", "SPR", "1/4", "1/2", "3/4"],
            *(
                pick(p, "position", "name", "age", "archetype") + potentials(p)
                for p in team["prospects"]
            ),
            [],
            [],
        ]
        row = put(tab, row + 1, 1, rows)
    arms = [
        [
            *pick(p, "position", "name", "age", "grade", "stamina"),
            starred(p["hr_control"]),
            p["ceiling"],
            money(p["salary"]),
        ]
        for p in FREE_AGENTS
        if "grade" in p
    ]
    bats = [
        [*pick(p, "position", "name", *BAT, "archetype"), money(p["salary"])]
        for p in FREE_AGENTS
        if "hitting" in p
    ]
    banner(tab, row, 1, 11, "FREE AGENTS")
    put(
        tab,
        row + 1,
        1,
        [
            ["POS", "NAME", "AGE", "GR", "ST", "HR", "CEIL", "SAL"],
            *arms,
            [],
            ["POS", "NAME", "AGE", "H", "P", "D", "CL", "ARC", "SAL"],
            *bats,
        ],
    )
    put(
        book.create_sheet("Trade log"),
        1,
        1,
        [["Date", "Team", "Player", "For"], ["June 2027", "Otters", "Ned Brindle", "cash"]],
    )
    return book


def hand_typed():
    """Appendix E typed in by hand abroad: labels and values in one cell, commas, stray spaces."""
    book = empty_book()

    def comma(amount):
        return f"{amount:g}".replace(".", ",")

    def arm(p):
        control = (
            None if p["hr_control"] == "neutral" else p["hr_control"].lower().replace("•", " •")
        )
        slot = "Closer" if p["slot"] == "CL" else f"{p['slot'][:2]} {p['slot'][2]}"
        return [
            slot,
            p["name"] + " ",
            str(p["age"]),
            p["grade"].lower(),
            p["stamina"] or "-",
            control,
            p["years"],
            comma(p["salary"]),
            p["ceiling"].lower(),
        ]

    def bat(p):
        grades = [grade.lower() for grade in pick(p, *BAT[1:])]
        return [
            p["slot"],
            p["name"].replace(" ", "  ", 1),
            str(p["age"]),
            p["archetype"].lower(),
            *grades,
            p["years"],
            comma(p["salary"]),
        ]

    for team in TEAMS:
        tab = book.create_sheet(team["city"])
        gm, arms = team["gm"], [arm(p) for p in team["pitchers"]]
        columns = [
            "age",
            "gr.",
            "st.",
            "hr control",
            "yrs.",
            "salary ($MM)",
            "gr. ceiling",
            "inj.",
            "dur.",
        ]
        rows = [
            [
                f"Team Name: {team['name']}",
                None,
                None,
                f"Year: {YEAR}",
                None,
                f"Division: {team['division']}",
            ],
            [f"Mgr. Name: {team['manager']}", None, None, f"Budget: {team['budget']}"],
            [f"GM Name: {gm['name']}"],
            [
                f"Risk: {gm['risk'].lower()}",
                None,
                f"Dev: {gm['dev'].lower()}",
                None,
                f"Build: {gm['build'].split()[0].lower()}",
            ],
            [],
            ["Position players"],
            [
                "pos.",
                "name",
                "age",
                "arch.",
                "hitting",
                "power",
                "defence",
                "clutch",
                "yrs.",
                "salary ($MM)",
                "inj.",
                "dur.",
            ],
            *map(bat, team["position_players"]),
            [],
            ["Pitching staff"],
            ["pos.", "starting pitchers", *columns],
            *arms[:6],
            [],
            ["pos.", "bullpen", *columns],
            *arms[6:10],
            [],
            arms[10],
        ]
        put(tab, 2, 3, rows)
        qualities = [
            [name.title(), team["expected"][name].lower()]
            for name in ("scoring", "power", "defense")
        ]
        put(tab, 8, 16, [["Team qualities"], *qualities])
        mark_flashy(tab.cell(11, 17), team)
    tab, row = book.create_sheet("Pipeline"), 1
    for team in TEAMS:
        rows = [
            [team["nickname"]],
            ["pos.", "arch.", "name", "age", "prev. season", "spring", "¼", "½", "¾"],
            *(
                pick(p, "position", "archetype", "name", "age") + potentials(p)
                for p in team["prospects"]
            ),
            [],
        ]
        row = put(tab, row, 1, rows)
    header = [
        "name",
        "pos.",
        "age",
        "gr.",
        "st.",
        "hr control",
        "arch.",
        "hitting",
        "power",
        "defence",
        "clutch",
        "salary ($MM)",
    ]
    unsigned = [
        [*pick(p, "name", "position", *ARM, "archetype", *BAT[1:]), comma(p["salary"])]
        for p in FREE_AGENTS
    ]
    put(
        book.create_sheet("free agents"),
        2,
        2,
        [header, *sorted(unsigned, key=lambda cells: cells[0])],
    )
    ceilings = zip(range(80, 10, -10), ["A+", "A", "B+", "B", "C", "D", "F"], strict=True)
    put(
        book.create_sheet("Charts"),
        1,
        1,
        [["GRADE & ATTRIBUTE CEILING REFERENCE"], ["Potential", "Ceiling"], *ceilings],
    )
    return book


def card_index():
    """A tab for each kind of player, each team named only once, and front offices in columns."""
    book = empty_book()
    tab = book.create_sheet("Front Offices")
    banner(tab, 1, 1, 9, f"{LEAGUE['league']} {YEAR}")
    labels = [
        "Club",
        "Div",
        "Field Manager",
        "GM",
        "Risk Tolerance",
        "Development Focus",
        "Team Building",
        "Budget ($M)",
    ]
    teams = [
        [*pick(t, "name", "division", "manager"), *t["gm"].values(), t["budget"]] for t in TEAMS
    ]
    put(tab, 3, 1, list(zip(labels, *teams, strict=True)))

    def index(title, header, group, cells):
        tab = book.create_sheet(title)
        banner(tab, 1, 1, len(header) + 1, f"{title} as of Spring {YEAR}")
        row = put(tab, 2, 1, [["Club", *header]])
        for team in TEAMS:
            tab.cell(row, 1, team["nickname"])
            below = put(tab, row, 2, [cells(p) for p in team[group]])
            tab.merge_cells(start_row=row, start_column=1, end_row=below - 1, end_column=1)
            row = below + 1

    index(
        "Pitchers",
        [
            "#",
            "Player",
            "Slot",
            "Age",
            "Grade",
            "Max Grade",
            "Stamina",
            "HR Tendency",
            "Salary",
            "Contract Yrs",
            "W",
            "L",
            "ERA",
        ],
        "pitchers",
        lambda p: [
            p["age"] + 7,
            *pick(p, "name", "slot", "age", "grade", "ceiling", "stamina"),
            semi(p["hr_control"]),
            p["salary"],
            p["years"],
            9,
            7,
            3.85,
        ],
    )
    index(
        "Hitters",
        [
            "#",
            "Player",
            "Pos",
            "Age",
            "Archetype",
            "HIT",
            "PWR",
            "DEF",
            "CLU",
            "Salary",
            "Contract Yrs",
            "AVG",
            "HR",
            "RBI",
        ],
        "position_players",
        lambda p: [
            p["age"] - 15,
            *pick(p, "name", "slot", "age"),
            f"{ARCHETYPES[p['archetype']]} ({p['archetype']})",
            *pick(p, *BAT[1:], "salary", "years"),
            0.271,
            14,
            52,
        ],
    )
    index(
        "Prospects",
        [
            "Player",
            "Pos",
            "Age",
            "Archetype",
            "Pot. Prev",
            "Pot. Spring",
            "Pot. Q1",
            "Pot. Mid",
            "Pot. Q3",
        ],
        "prospects",
        lambda p: pick(p, "name", "position", "age", "archetype") + potentials(p),
    )
    arms = [
        [
            *pick(p, "name", "position", "age", "grade", "ceiling", "stamina"),
            semi(p["hr_control"]),
            p["salary"],
        ]
        for p in FREE_AGENTS
        if "grade" in p
    ]
    bats = [
        pick(p, "name", "position", "age", "archetype", *BAT[1:], "salary")
        for p in FREE_AGENTS
        if "hitting" in p
    ]
    put(
        book.create_sheet("FA Pitchers"),
        1,
        1,
        [["Player", "Pos", "Age", "Grade", "Max Grade", "Stamina", "HR Tendency", "Salary"], *arms],
    )
    put(
        book.create_sheet("FA Hitters"),
        1,
        1,
        [["Player", "Pos", "Age", "Archetype", "HIT", "PWR", "DEF", "CLU", "Salary"], *bats],
    )
    legends = [["Moose Tarbell", "1B", "Otters", 2024], ["Lefty Quill", "SP", "Larks", 2026]]
    put(book.create_sheet("Hall of Fame"), 1, 1, [["Player", "Pos", "Club", "Inducted"], *legends])
    return book


BLIND_LAYOUTS = [wide_screen, database, long_scroll, hand_typed, card_index]
