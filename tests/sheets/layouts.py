"""A league laid out as somebody might have, with every choice made by a seeded generator."""

from datetime import date
from random import Random

from engine.model.players import EVALUATIONS, Pitcher, Prospect
from engine.model.positions import PITCHING_STAFF, roster_slots
from sheets.grid import Area, Cell, Grid, Tab

HEADINGS = {
    "team": ["Team", "Club"],
    "pos": ["Pos", "Pos.", "Position", "Slot", "Role"],
    "name": ["Name", "Player", "Player Name"],
    "age": ["Age"],
    "grade": ["GR", "Grade", "Pitching Grade"],
    "stamina": ["ST", "Stamina", "Stam."],
    "hr": ["HR Control", "HR Ctrl", "HR Tend", "HR"],
    "ceiling": ["GR Ceiling", "Ceiling", "Grade Ceiling"],
    "hitting": ["H", "Hitting", "Hit", "Hitting Grade"],
    "power": ["P", "Power", "Pwr"],
    "defense": ["D", "Defense", "Def", "Defence"],
    "clutch": ["CL", "Clutch"],
    "archetype": ["ARC", "Arch", "Archetype", "Type"],
    "years": ["Yrs", "Years", "Years Left", "Contract Years"],
    "salary": ["Salary", "Salary ($MM)", "Sal", "$"],
    "inj": ["INJ", "Injury"],
    "dur": ["Dur", "Duration"],
    "notes": ["Notes", "Nickname", "Scout says"],
    "prev_season": ["Prev Season", "Previous Season", "Last Year"],
    "spring": ["Spring", "Spring Training"],
    "quarter": ["1/4", date(2025, 1, 4), date(2025, 4, 1), "Quarter", 0.25, "¼", "25%"],
    "half": ["1/2", date(2025, 1, 2), "Half", "Halfway", 0.5],
    "three_quarter": ["3/4", date(2025, 3, 4), "Three-Quarter", 0.75],
}
LABELS = {
    "name": ["Team Name", "Team", "Club"],
    "year": ["Year", "Season"],
    "league": ["League"],
    "division": ["Division", "Div"],
    "manager": ["Mgr. Name", "Manager"],
    "gm": ["GM Name", "GM", "General Manager"],
    "risk": ["Risk", "Risk Tolerance"],
    "dev": ["Dev", "Development Focus"],
    "build": ["Build", "Team Building"],
    "budget": ["Budget", "Salary Cap"],
    "ballpark": ["Ballpark Name", "Ballpark"],
    "quality": ["Ballpark Quality", "Park Quality"],
}
LONG = {
    "5E": "Elite 5T",
    "5T": "Five-Tool",
    "HE": "Hero",
    "HK": "HR King",
    "DS": "Defensive Specialist",
    "JM": "Journeyman",
}
ARMS = ["grade", "stamina", "hr", "ceiling"]
BATS = ["hitting", "power", "defense", "clutch", "archetype"]
TERMS = ["years", "salary"]
GROUPS = {"Ratings": ARMS + BATS, "Contract": TERMS, "POTENTIAL": EVALUATIONS}
MONEY = [
    lambda m: int(m) if m % 1 == 0 else m,
    lambda m: f"${m:g}M",
    lambda m: round(m * 1e6),
    lambda m: f"{m:g}".replace(".", ","),
    lambda m: f"${round(m * 1e6):,}",
    lambda m: f"{m:g} MM",
]


class LayoutGenerator:
    """Lays a league out as a grid, with headings, spellings and shapes chosen by a seed."""

    def __init__(self, league, seed):
        self.league, self.dice = league, Random(seed)
        pick = self.pick = self.dice.choice
        self.headings = {name: pick(spellings) for name, spellings in HEADINGS.items()}
        self.labels = {name: pick(spellings) for name, spellings in LABELS.items()}
        self.case = pick([str, str, str.upper, str.lower])
        self.money, self.number = pick(MONEY), pick([int, int, str])
        self.semi = pick(["{}•", "{}*", "Semi-{}", "{} •"])
        self.neutral = pick([None, "-", "neutral", "—"])
        self.long, self.numbered, self.two_rows, self.merged, self.gaps, self.shuffled = (
            self.dice.random() < 0.5 for _ in range(6)
        )
        self.extra = pick([[], ["notes"], ["inj", "dur"], ["inj", "dur", "notes"], ["inj"]])
        self.boxes = pick(["beside", "column", "under", "inline"])
        self.shape = pick(["stacked", "stacked", "side by side", "one table", "two tables", "farm"])
        self.tabs = []

    def grid(self):
        teams = list(self.league.teams.values())
        if self.shape in ("one table", "two tables"):
            self.flat(teams)
        else:
            for team in teams:
                self.team_tab(team)
        if self.shape in ("one table", "two tables", "farm"):
            rows = [self.row(player, team=team) for team in teams for player in team.prospects]
            tab = self.tab(self.pick(["Prospects", "Farm", "Minors"]))
            self.table(tab, 3, 1, ["team", "archetype", *EVALUATIONS], rows)
        pool = self.tab(self.pick(["Free Agents", "FA", "FA Pool", "Unsigned"]))
        self.blocks(pool, 3, self.pool())
        self.tab("Rules").cells[3, 1] = Cell("The champion buys the pizza.")
        self.dice.shuffle(self.tabs)
        return Grid({tab.title: tab for tab in self.tabs}, tuple(tab.title for tab in self.tabs))

    def tab(self, title):
        self.tabs.append(Tab(title))
        if self.dice.random() < 0.5:
            self.tabs[-1].cells[1, 1] = Cell(f"⚾ {title} ⚾")
        return self.tabs[-1]

    def flat(self, teams):
        both = self.shape == "one table"
        for title, columns in (
            {"Rosters": ARMS + BATS}.items()
            if both
            else (
                ("Pitchers", ARMS),
                ("Hitters", BATS),
            )
        ):
            rows = [
                row
                for team in teams
                for row in self.roster(team)
                if both or ("grade" in row) == (columns is ARMS)
            ]
            self.table(self.tab(title), 3, 2, ["team", *columns, *TERMS, *self.extra], rows)
        tab = self.tab("Teams")
        tab.cells[2, 1], tab.cells[2, 2] = Cell("Year"), Cell(self.league.year)
        tab.cells[2, 4], tab.cells[2, 5] = Cell("League:"), Cell(self.league.name)
        names = [name for name in LABELS if name not in ("year", "league")]
        self.put(tab, 4, 1, [self.case(self.labels[name]) for name in names])
        for row, team in enumerate(teams, 5):
            self.put(tab, row, 1, [self.facts(team)[name] for name in names])

    def team_tab(self, team):
        tab = self.tab(self.pick([team.name, team.name.split()[-1]]))
        left, facts = self.pick([1, 2, 4]), list(self.facts(team).items())
        self.dice.shuffle(facts)
        colon = self.pick(["", ":"])
        for n, (name, value) in enumerate(facts):
            label = self.case(self.labels[name])
            if self.boxes == "under":
                self.put(tab, 3 + n // 6 * 2, left + n % 6, [label + colon])
                self.put(tab, 4 + n // 6 * 2, left + n % 6, [value])
            elif self.boxes == "inline":
                self.put(tab, 3 + n // 3, left + n % 3 * 3, [f"{label}: {value}"])
            else:
                across = 3 if self.boxes == "beside" else 1
                self.put(tab, 3 + n // across, left + n % across * 3, [label + colon, value])
        rows = self.roster(team)
        blocks = [
            ("Pitching Staff", [*ARMS, *TERMS, *self.extra], [r for r in rows if "grade" in r]),
            ("Lineup", [*BATS, *TERMS, *self.extra], [r for r in rows if "grade" not in r]),
        ]
        for title, pitches in (("Pitching Prospects", True), ("Hitting Prospects", False)):
            rows = [self.row(player) for player in team.prospects if player.is_pitcher == pitches]
            columns = ["archetype"] * (not pitches) + list(EVALUATIONS)
            blocks += [(title, columns, rows)] * (self.shape != "farm")
        self.dice.shuffle(blocks)
        self.blocks(tab, 17, blocks, left)

    def pool(self):
        rows = [self.row(player) for player in self.league.free_agents]
        if self.dice.random() < 0.3:
            return [("Still available", [*ARMS, *BATS, "salary"], rows)]
        return [
            ("Pitchers", [*ARMS, "salary"], [row for row in rows if "grade" in row]),
            ("Batters", [*BATS, "salary"], [row for row in rows if "grade" not in row]),
        ]

    def blocks(self, tab, top, blocks, left=1):
        for title, columns, rows in blocks:
            if titled := self.dice.random() < 0.8:
                self.put(tab, top, left, [self.case(title)])
            bottom, right = self.table(tab, top + titled, left, columns, rows)
            if self.shape == "side by side":
                top, left = top + self.pick([0, 0, 1]), right + self.pick([2, 3, 5])
            else:
                top = bottom + self.pick([1, 2, 4])

    def table(self, tab, top, left, columns, rows):
        columns = [
            *columns[: "team" in columns],
            "pos",
            "name",
            "age",
            *columns["team" in columns :],
        ]
        if self.shuffled:
            self.dice.shuffle(columns)
        for at, name in enumerate(columns, left):
            heading = self.headings[name]
            heading = self.case(heading) if isinstance(heading, str) else heading
            group = next((group for group, names in GROUPS.items() if name in names), None)
            if not self.two_rows:
                self.put(tab, top, at, [heading])
            elif group:
                first = at == left or columns[at - left - 1] not in GROUPS[group]
                self.put(tab, top, at, [group if first else None])
                self.put(tab, top + 1, at, [heading])
                if self.merged:
                    area = Area(top, at, top, at) if first else tab.merges.pop()._replace(right=at)
                    tab.merges.append(area)
            else:
                self.put(tab, top, at, [heading])
                tab.merges += [Area(top, at, top + 1, at)] * self.merged
        row = top + 1 + self.two_rows
        for values in rows:
            row += self.gaps and self.dice.random() < 0.1
            self.put(tab, row, left, [values.get(name) for name in columns])
            row += 1
        return row, left + len(columns) - 1

    def put(self, tab, row, left, values):
        tab.cells |= {(row, at): Cell(v) for at, v in enumerate(values, left) if v is not None}

    def facts(self, team):
        return {
            "name": team.name,
            "year": self.number(self.league.year),
            "league": self.league.name,
            "division": team.division,
            "manager": team.manager,
            "gm": team.gm.name,
            "risk": self.word(team.gm.risk),
            "dev": self.word(team.gm.dev),
            "build": self.word(team.gm.build),
            "budget": self.money(team.budget),
            "ballpark": team.ballpark,
            "quality": self.word(team.ballpark_quality),
        }

    def word(self, fact):
        text = str(fact)
        text = self.semi.format(text[:-1]) if text.endswith("•") else text
        return self.case(text) + self.pick(["", "", "", " "])

    def roster(self, team):
        return [
            self.row(
                team.roster[slot],
                slot if self.numbered or slot not in PITCHING_STAFF else slot[:2],
                team,
            )
            for slot in roster_slots(designated_hitter=True)
        ]

    def row(self, player, pos=None, team=None):
        row = {
            "team": team and (team.name if self.long else team.name.split()[-1]),
            "pos": self.word(pos or player.position),
            "name": self.pick(["", "", " "]) + player.name,
            "age": self.number(player.age),
            "notes": self.pick([None, None, "fan favourite", "walk year"]),
        }
        if archetype := getattr(player, "archetype", None):
            row["archetype"] = self.word(LONG[archetype] if self.long else archetype)
        if isinstance(player, Prospect):
            return row | {at: self.number(value) for at, value in player.potentials.items()}
        row |= {name: self.word(grade) for name, grade in player.grades.items()}
        if isinstance(player, Pitcher):
            control = str(player.hr_control)
            row["hr"] = self.neutral if control == "neutral" else self.word(control)
            row["stamina"] = player.stamina and self.number(player.stamina)
            row["ceiling"] = self.word(player.ceilings["grade"])
        return row | {"years": self.number(player.years), "salary": self.money(player.salary)}
