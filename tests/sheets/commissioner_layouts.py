"""Six ways to keep a league, drawn up from Appendix E without sight of the reader.

Each takes a league in the form of `commish export` and gives a workbook. Those in mid-season
have played `PLAYED` of their `GAMES` games.
"""

import datetime as dt

from openpyxl.utils import get_column_letter

from tests.sheets.blind_layouts import empty_book
from tests.sheets.leagues import expected_in

GAMES, PLAYED = 28, 9
LEAGUE = expected_in("league")
LEAGUE["teams"] = LEAGUE["teams"][2:6]  # two from each division
MARKS = ("prev_season", "spring", "quarter", "half", "three_quarter")
ARCHETYPES = {
    "5E": "5-Tool Elite",
    "5T": "5-Tool",
    "HE": "Hero",
    "HK": "HR King",
    "DS": "Defensive Specialist",
    "JM": "Journeyman",
}


def nickname(team):
    return team["name"].split()[-1]


def code(team):
    return nickname(team)[:3].upper()


def fixtures(league, played):
    """Round, date, visitors, hosts and their runs, by the circle method."""
    ring = list(league["teams"])
    for day in range(GAMES):
        for n in range(len(ring) // 2):
            away, home = (ring[n], ring[-1 - n])[:: 1 if day % 2 else -1]
            runs = (day + n) % 5, (day + n) % 5 + 1 + n
            runs = runs[:: 1 if (day + n) % 3 else -1] if day < played else (None, None)
            yield (
                day + 1,
                dt.date(league["year"], 4, 3) + dt.timedelta(day + day // 6),
                away,
                home,
                *runs,
            )
        ring.insert(1, ring.pop())


def record(league, team, played=PLAYED):
    won = [
        (scored > allowed) == (away is team)
        for day, _, away, home, scored, allowed in fixtures(league, played)
        if day <= played and team in (away, home)
    ]
    return sum(won), len(won) - sum(won)


def potentials(player, in_season=False):
    figures = [player["potential"][mark] for mark in MARKS]
    if in_season:
        figures[2] = figures[1]
    return figures


def put(tab, row, column, rows):
    """Write a block, and give the row after it."""
    for r, cells in enumerate(rows, row):
        for c, value in enumerate(cells, column):
            tab.cell(r, c, value)
    return row + len(rows)


def free(league):
    agents = league["free_agents"]
    return [m for m in agents if "grade" in m], [m for m in agents if "grade" not in m]


def values(player, keys):
    return [player.get(key) for key in keys.split()]


def hr(player, neutral=None):
    return neutral if player["hr_control"] == "neutral" else player["hr_control"]


def note(player):
    return f"about {player['name']}" if player["age"] % 2 else None


def gm(team):
    return values(team["gm"], "name risk dev build")


def side_by_side(league):
    """Tabs named by code, the name as a banner, values under labels, and a season under way."""
    book = empty_book()
    standings = book.create_sheet("Standings")
    put(standings, 1, 1, [[f"{league['year']} Standings"], [], ["Team", "W", "L", "Pct"]])
    for row, team in enumerate(league["teams"], 4):
        won = f"=COUNTIF(Games!G:G,A{row})"
        lost = f"=COUNTIF(Games!H:H,A{row})"
        put(standings, row, 1, [[nickname(team), won, lost, f"=B{row}/(B{row}+C{row})"]])
        tab = book.create_sheet(code(team))
        tab["B1"] = team["name"]
        tab.merge_cells("B1:X1")
        put(
            tab,
            3,
            2,
            [
                [
                    "Season",
                    "Division",
                    "Skipper",
                    "General Manager",
                    "Risk Tolerance",
                    "Development Focus",
                    "Team Building",
                    "Salary Cap",
                    "Payroll",
                    "Cap Space",
                ],
                [
                    league["year"],
                    team["division"],
                    team["manager"],
                    *gm(team),
                    f"${team['budget']}M",
                ],
            ],
        )
        put(
            tab,
            6,
            2,
            [
                ["LINEUP"],
                ["POS", "PLAYER", "AGE", "TYPE", "HIT", "POW", "DEF", "CLU", "YRS", "SAL", "NOTES"],
                *(
                    [
                        *values(m, "slot name age archetype hitting power defense clutch years"),
                        f"${m['salary']:g}M",
                        note(m),
                    ]
                    for m in team["position_players"]
                ),
            ],
        )
        put(
            tab,
            6,
            14,
            [
                ["PITCHING"],
                ["ROLE", "PITCHER", "AGE", "GRADE", "CEIL", "IP", "HR", "YRS", "SAL", "NOTES"],
                *(
                    [
                        m["slot"].rstrip("123456"),
                        *values(m, "name age grade ceiling stamina"),
                        hr(m, "-"),
                        m["years"],
                        f"${m['salary']:g}M",
                        note(m),
                    ]
                    for m in team["pitchers"]
                ),
            ],
        )
        put(
            tab,
            21,
            2,
            [
                ["FARM SYSTEM"],
                ["POS", "PLAYER", "AGE", "TYPE", "LAST YR", "ST", "Q1", "MID", "Q3"],
                *(
                    [*values(m, "position name age archetype"), *potentials(m, True)]
                    for m in team["prospects"]
                ),
            ],
        )
    games = book.create_sheet("Games")
    games.append(["Date", "Visitor", "Home", "V Runs", "H Runs", "Notes", "Winner", "Loser"])
    for r, (_, date, away, home, *runs) in enumerate(fixtures(league, PLAYED), 2):
        games.append(
            [
                date,
                nickname(away),
                nickname(home),
                *runs,
                None,
                f'=IF(D{r}="","",IF(D{r}>E{r},B{r},C{r}))',
                f'=IF(D{r}="","",IF(D{r}>E{r},C{r},B{r}))',
            ]
        )
    arms, bats = free(league)
    pool = book.create_sheet("FA")
    put(
        pool,
        1,
        1,
        [
            ["POS", "PLAYER", "AGE", "TYPE", "HIT", "POW", "DEF", "CLU", "ASKING"],
            *(
                values(m, "position name age archetype hitting power defense clutch salary")
                for m in bats
            ),
        ],
    )
    put(
        pool,
        1,
        11,
        [
            ["ROLE", "PITCHER", "AGE", "GRADE", "CEIL", "IP", "HR", "ASKING"],
            *(
                [*values(m, "position name age grade ceiling stamina"), hr(m, "-"), m["salary"]]
                for m in arms
            ),
        ],
    )
    return book


def database(league):
    """Everyone in one table, prospects and free agents too, with teams by their codes."""
    book = empty_book()
    put(book.create_sheet("Read Me"), 1, 1, [["House rules"], ["Dues are $20 a year."]])
    put(
        book.create_sheet("Franchises"),
        1,
        1,
        [
            [
                "Abbr",
                "Franchise",
                "Div",
                "Owner",
                "Field Manager",
                "GM",
                "GM Risk",
                "GM Dev",
                "GM Build",
                "Budget ($)",
                "Year",
            ],
            *(
                [
                    code(t),
                    t["name"],
                    t["division"],
                    None,
                    t["manager"],
                    *gm(t),
                    t["budget"] * 10**6,
                    league["year"],
                ]
                for t in league["teams"]
            ),
        ],
    )
    players = [(code(t), m) for t in league["teams"] for m in t["pitchers"] + t["position_players"]]
    players += [("FA", m) for m in league["free_agents"]]
    put(
        book.create_sheet("Master Roster"),
        1,
        1,
        [
            [
                "ID",
                "Player Name",
                "Tm",
                "Position",
                "Age",
                "Pitch Grade",
                "Max Grade",
                "Stam.",
                "HR Tendency",
                "Archetype",
                "Hitting",
                "Power",
                "Fielding",
                "Clutch",
                "Years Left",
                "Salary ($)",
                "Injury",
                "Return",
                "Comments",
            ],
            *(
                [
                    n,
                    m["name"],
                    team,
                    m.get("slot") or m["position"],
                    *values(
                        m,
                        "age grade ceiling stamina hr_control archetype "
                        "hitting power defense clutch years",
                    ),
                    int(m["salary"] * 10**6),
                    None,
                    None,
                    note(m),
                ]
                for n, (team, m) in enumerate(players, 1)
            ),
        ],
    )
    put(
        book.create_sheet("Minors"),
        1,
        1,
        [
            [
                "Org",
                "Prospect",
                "Pos",
                "Archetype",
                "Age",
                "Pot (Prev)",
                "Pot (Spring)",
                "Pot (1/4)",
                "Pot (1/2)",
                "Pot (3/4)",
            ],
            *(
                [code(t), *values(m, "name position archetype age"), *potentials(m, True)]
                for t in league["teams"]
                for m in t["prospects"]
            ),
        ],
    )
    put(
        book.create_sheet(f"{league['year']} Results"),
        1,
        1,
        [
            ["Game #", "Day", "Away Team", "Away Score", "Home Score", "Home Team", "Played?"],
            *(
                [n, day, code(away), *runs, code(home), f'=D{n + 1}<>""']
                for n, (day, _, away, home, *runs) in enumerate(fixtures(league, PLAYED), 1)
            ),
        ],
    )
    return book


def by_division(league):
    """A tab for each division with its teams one under another, and bare records in a box."""
    book = empty_book()
    for team in league["teams"]:
        title = f"{team['division']} Division"
        tab = book[title] if title in book else book.create_sheet(title)
        row = put(
            tab,
            tab.max_row + 2,
            1,
            [
                [
                    "Team:",
                    team["name"],
                    None,
                    "Div:",
                    team["division"],
                    None,
                    "Year:",
                    league["year"],
                ],
                [
                    "Manager:",
                    team["manager"],
                    None,
                    "Budget:",
                    team["budget"],
                    None,
                    "Record:",
                    "{}-{}".format(*record(league, team)),
                ],
                [
                    "GM:",
                    team["gm"]["name"],
                    None,
                    "Risk:",
                    team["gm"]["risk"],
                    None,
                    "Dev:",
                    team["gm"]["dev"],
                    "Build:",
                    team["gm"]["build"],
                ],
                [],
                [
                    "Pos",
                    "Pitchers",
                    "Age",
                    "Gr.",
                    "Ceiling",
                    "Innings",
                    "HR Ctrl",
                    "Yrs.",
                    "$MM",
                    "Inj.",
                    "Out",
                ],
                *(
                    [
                        *values(m, "slot name age grade ceiling stamina"),
                        (hr(m) or "").replace("•", "*").title() or None,
                        *values(m, "years salary"),
                    ]
                    for m in team["pitchers"]
                ),
                [
                    "Pos",
                    "Batters",
                    "Age",
                    "Arch.",
                    "Hit",
                    "Pwr",
                    "Def",
                    "Cltch",
                    "Yrs.",
                    "$MM",
                    "Inj.",
                    "Out",
                ],
                *(
                    values(m, "slot name age archetype hitting power defense clutch years salary")
                    for m in team["position_players"]
                ),
            ],
        )
        put(
            tab,
            row + 1,
            1,
            [
                [
                    "Pos",
                    "Prospects",
                    "Age",
                    "Arch.",
                    "Prev",
                    "Spring",
                    "1st Qtr",
                    "Halfway",
                    "3rd Qtr",
                ],
                *(
                    [*values(m, "position name age archetype"), *potentials(m, True)]
                    for m in team["prospects"]
                ),
                *[[None]] * (6 - len(team["prospects"])),
            ],
        )
    put(
        book.create_sheet("Unsigned"),
        2,
        2,
        [
            [
                "Pos",
                "Name",
                "Age",
                "Gr.",
                "Ceiling",
                "Innings",
                "HR Ctrl",
                "Arch.",
                "Hit",
                "Pwr",
                "Def",
                "Cltch",
                "$MM",
            ],
            *(
                values(
                    m,
                    "position name age grade ceiling stamina hr_control archetype hitting power "
                    "defense clutch salary",
                )
                for m in league["free_agents"]
            ),
        ],
    )
    return book


def grouped(league):
    """Tabs of pitchers and of hitters, a team's name merged down beside its players."""
    book = empty_book()
    teams = book.create_sheet("League")
    put(
        teams,
        1,
        1,
        [
            ["Current Season", league["year"]],
            [],
            ["Club", "Division", "Manager", "General Manager", None, None, None, "Budget (M)"],
            [None, None, None, "Name", "Risk", "Dev", "Build"],
            *(
                [t["name"], t["division"], t["manager"], *gm(t), t["budget"]]
                for t in league["teams"]
            ),
        ],
    )
    for cells in ("A3:A4", "B3:B4", "C3:C4", "D3:G3", "H3:H4"):
        teams.merge_cells(cells)
    arms, bats = free(league)
    for title, kind, pool, headings, keys in (
        (
            "Pitchers",
            "pitchers",
            arms,
            ["Overall", "Potential Grade", "Endurance", "HR Allowed"],
            "grade ceiling stamina hr_control",
        ),
        (
            "Hitters",
            "position_players",
            bats,
            ["Archetype", "Contact", "Power", "Glove", "Clutch"],
            "archetype hitting power defense clutch",
        ),
    ):
        tab = book.create_sheet(title)
        row = put(
            tab,
            1,
            1,
            [["Team", "Slot", "Name", "Age", *headings, "Contract Yrs", "Salary (M)", "Notes"]],
        )
        for name, players in [
            *((nickname(t), t[kind]) for t in league["teams"]),
            ("Free Agents", pool),
        ]:
            tab.cell(row, 1, name)
            tab.merge_cells(f"A{row}:A{row + len(players) - 1}")
            row = 1 + put(
                tab,
                row,
                2,
                [
                    [
                        m.get("slot") or m["position"],
                        *values(m, f"name age {keys} years"),
                        f"{m['salary']:g}".replace(".", ","),
                        note(m),
                    ]
                    for m in players
                ],
            )
    farm = book.create_sheet("Pipeline")
    row = 1
    for team in league["teams"]:
        row = 2 + put(
            farm,
            row,
            1,
            [
                [team["name"]],
                ["Name", "Pos", "Arch", "Age", "Last Season", "Spring", 0.25, 0.5, 0.75],
                *(
                    [*values(m, "name position archetype age"), *potentials(m)]
                    for m in team["prospects"]
                ),
            ],
        )
        for column in "GHI":
            farm[f"{column}{row - 3 - len(team['prospects'])}"].number_format = "# ?/?"
    put(
        book.create_sheet("Calendar"),
        1,
        1,
        [
            ["Date", "Road", None, "Home", "Final", "Notes"],
            *(
                [date, away["name"], "@", home["name"]]
                for _, date, away, home, *_ in fixtures(league, 0)
            ),
        ],
    )
    return book


def sidebar(league):
    """Names first, a block for each role, merged headings, totals, and the GM at the right."""
    book = empty_book()
    for team in [*league["teams"], None]:
        tab = book.create_sheet(nickname(team) if team else "NEW TEAM (copy me)")
        staff = team["pitchers"] if team else []
        row = 2
        for title, role in (("Starting Rotation", "SP"), ("Bullpen", "RP"), ("Closer", "CL")):
            top = row + 1
            row = 1 + put(
                tab,
                row,
                2,
                [
                    [title],
                    [
                        "#",
                        "Name",
                        "B/T",
                        "Age",
                        "Grade",
                        None,
                        "Stamina",
                        "HR Control",
                        "Contract",
                        None,
                        "Status",
                    ],
                    [None, None, None, None, "Current", "Ceiling", None, None, "Years", "Salary"],
                    *(
                        [
                            m["age"] + 9,
                            m["name"],
                            "R/R",
                            *values(m, "age grade ceiling stamina"),
                            (
                                "Semi-" * m["hr_control"].endswith("•")
                                + m["hr_control"].rstrip("•").title()
                            ),
                            *values(m, "years salary"),
                            "Active",
                        ]
                        for m in staff
                        if m["slot"][:2] == role
                    ),
                ],
            )
            tab.merge_cells(f"F{top}:G{top}")
            tab.merge_cells(f"J{top}:K{top}")
        top = row + 1
        row = put(
            tab,
            row,
            2,
            [
                ["Everyday Lineup"],
                [
                    "#",
                    "Name",
                    "Pos",
                    "Age",
                    "Grades",
                    None,
                    None,
                    None,
                    "Contract",
                    None,
                    "Status",
                    "Archetype",
                ],
                [
                    None,
                    None,
                    None,
                    None,
                    "Hitting",
                    "Power",
                    "Defense",
                    "Clutch",
                    "Years",
                    "Salary",
                ],
                *(
                    [
                        m["age"] - 9,
                        *values(m, "name slot age hitting power defense clutch years salary"),
                        "Active",
                        ARCHETYPES[m["archetype"]],
                    ]
                    for m in sorted(
                        team["position_players"] if team else [], key=lambda m: m["name"]
                    )
                ),
            ],
        )
        tab.merge_cells(f"F{top}:I{top}")
        tab.merge_cells(f"J{top}:K{top}")
        put(tab, row, 3, [["Total", *[None] * 7, f"=SUM(K5:K{row - 1})"]])
        put(
            tab,
            row + 2,
            3,
            [
                ["Top Prospects"],
                [
                    "Name",
                    "Pos",
                    "Age",
                    "Prev Season",
                    "Spring",
                    dt.date(league["year"], 1, 4),
                    dt.date(league["year"], 1, 2),
                    dt.date(league["year"], 3, 4),
                    "Archetype",
                ],
                *(
                    [
                        *values(m, "name position age"),
                        *potentials(m, True),
                        ARCHETYPES.get(m.get("archetype")),
                    ]
                    for m in (team["prospects"] if team else [])
                ),
            ],
        )
        labels = [
            "Club Name",
            "Season",
            "Division",
            "Manager",
            "GM",
            "GM Risk",
            "GM Development",
            "GM Roster Build",
            "Team Budget",
        ]
        facts = [None] * 9
        if team:
            facts = [
                team["name"],
                league["year"],
                team["division"],
                team["manager"],
                *gm(team),
                team["budget"],
            ]
        put(tab, 2, 16, [["Front Office"], *zip(labels, facts, strict=True)])
    arms, bats = free(league)
    put(
        book.create_sheet("FA Pitchers"),
        1,
        1,
        [
            [
                "Name",
                "Pos",
                "Age",
                "Grade",
                "Ceiling",
                "Stamina",
                "HR Control",
                "Asking Price",
                "Last Team",
            ],
            *(
                [
                    *values(m, "name position age grade ceiling stamina hr_control salary"),
                    nickname(league["teams"][0]),
                ]
                for m in arms
            ),
        ],
    )
    put(
        book.create_sheet("FA Hitters"),
        1,
        1,
        [
            [
                "Name",
                "Pos",
                "Age",
                "Archetype",
                "Hitting",
                "Power",
                "Defense",
                "Clutch",
                "Asking Price",
            ],
            *(
                values(m, "name position age archetype hitting power defense clutch salary")
                for m in bats
            ),
        ],
    )
    games = book.create_sheet("Schedule")
    games.append(["Date", "Away", None, "Home", None, "Notes"])
    games.append([None, "Team", "Runs", "Team", "Runs"])
    games.merge_cells("B1:C1")
    games.merge_cells("D1:E1")
    last = 0
    for day, date, away, home, scored, allowed in fixtures(league, PLAYED):
        if day != last and day % 6 == 1:
            games.append([f"Week {day // 6 + 1}"])
        games.append(
            [date if day != last else None, nickname(away), scored, nickname(home), allowed]
        )
        last = day
    return book


def worksheet(league):
    """Appendix E moved over and retyped, with typed standings by division and no schedule."""
    book = empty_book()
    table = book.create_sheet("League Table")
    for n, division in enumerate(dict.fromkeys(t["division"] for t in league["teams"])):
        column = 1 + 6 * n
        wins, losses = get_column_letter(column + 1), get_column_letter(column + 2)
        teams = [t for t in league["teams"] if t["division"] == division]
        put(
            table,
            2,
            column,
            [
                [division, "Won", "Lost", "Pct."],
                *(
                    [t["name"], *record(league, t), f"={wins}{r}/({wins}{r}+{losses}{r})"]
                    for r, t in enumerate(teams, 3)
                ),
            ],
        )
    first, second = league["teams"][:2]
    put(
        book.create_sheet("Transactions"),
        1,
        1,
        [
            ["Date", "Player", "Pos", "Age", "From", "To"],
            [
                "last July",
                first["pitchers"][0]["name"],
                "SP",
                26,
                nickname(second),
                nickname(first),
            ],
        ],
    )
    for n, team in enumerate(league["teams"], 1):
        tab = book.create_sheet(f"{n}. {nickname(team)}")
        name, risk, dev, build = gm(team)
        starters, pen = team["pitchers"][:6], team["pitchers"][6:]
        put(
            tab,
            4,
            3,
            [
                [
                    f"Team Name: {team['name']}",
                    None,
                    None,
                    f"Year: {league['year']}",
                    None,
                    f"Division: {team['division']}",
                ],
                ["mgr. name", team["manager"] + " ", None, "budget", f"{team['budget']} million"],
                [
                    "gm name",
                    name,
                    None,
                    "risk",
                    risk.lower(),
                    "dev",
                    dev.lower(),
                    "build",
                    build.split()[0].lower(),
                ],
                [],
                [
                    None,
                    "starting pitchers",
                    "age",
                    "gr",
                    "st (inn)",
                    "hr control",
                    "yrs left",
                    f"{league['year']} salary",
                    "gr ceiling",
                    "inj",
                    "dur",
                    "scouting report",
                ],
                *(
                    [
                        f"SP {m['slot'][-1]}",
                        m["name"],
                        str(m["age"]),
                        m["grade"].lower(),
                        f"{m['stamina']} IP",
                        hr(m, "—"),
                        f"{m['years']} yrs",
                        *values(m, "salary ceiling"),
                        None,
                        None,
                        note(m),
                    ]
                    for m in starters
                ),
                [None, "bullpen"],
                *(
                    [
                        m["slot"].replace("CL", "Closer"),
                        m["name"],
                        str(m["age"]),
                        m["grade"].lower(),
                        m["stamina"] or "n/a",
                        hr(m, "—"),
                        f"{m['years']} yrs",
                        *values(m, "salary ceiling"),
                        None,
                        None,
                        note(m),
                    ]
                    for m in pen
                ),
                [],
                [
                    None,
                    "position players",
                    "age",
                    "h",
                    "p",
                    "d",
                    "cl",
                    "yrs left",
                    f"{league['year']} salary",
                    "arc",
                    "inj",
                    "dur",
                    "scouting report",
                ],
                *(
                    [
                        *values(m, "slot name age hitting power defense clutch"),
                        f"{m['years']} yrs",
                        *values(m, "salary archetype"),
                        None,
                        None,
                        note(m),
                    ]
                    for m in team["position_players"]
                ),
            ],
        )
        put(
            tab,
            8,
            18,
            [
                ["pos", "prospect", "arch", "age", "prev. season", "spring", "25%", "50%", "75%"],
                *(
                    [*values(m, "position name archetype age"), *potentials(m, True)]
                    for m in team["prospects"]
                ),
            ],
        )
    arms, bats = free(league)
    put(
        book.create_sheet("Free Agency"),
        1,
        1,
        [
            [
                "pos",
                "available pitchers",
                "age",
                "gr",
                "st (inn)",
                "hr control",
                "gr ceiling",
                "salary",
            ],
            *(values(m, "position name age grade stamina hr_control ceiling salary") for m in arms),
            [],
            ["pos", "available hitters", "age", "h", "p", "d", "cl", "arc", "salary"],
            *(
                values(m, "position name age hitting power defense clutch archetype salary")
                for m in bats
            ),
        ],
    )
    return book


# Each layout, and the games that its teams have played.
LAYOUTS = {
    side_by_side: PLAYED,
    database: PLAYED,
    by_division: PLAYED,
    grouped: 0,
    sidebar: PLAYED,
    worksheet: PLAYED,
}
