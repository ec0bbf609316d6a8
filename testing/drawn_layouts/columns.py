"""Draw the columns of a layout's tables of players: their headings, meanings and cells."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from testing.drawn_layouts.words import OWN_WORDS

BATTING = ("Hitting", "Power", "Defense", "Clutch")
_EVALUATIONS = {
    "Prev Season": "prev_season",
    "Spring": "spring",
    "1/4": "quarter",
    "1/2": "half",
    "3/4": "three_quarter",
}
_MILLIONS = (
    lambda m: int(m) if m % 1 == 0 else m,
    lambda m: f"${m:g}M",
    lambda m: round(m * 1e6),
    lambda m: f"{m:g}".replace(".", ","),
    lambda m: f"${round(m * 1e6):,}",
)
_SEASONS = 8


class DrawnColumn(NamedTuple):
    """A column, and how to get its cell from a player's facts."""

    heading: str
    meaning: str  # as the layout map gives it
    cell: Callable[[dict], object]


def facts_of(player, position=None):
    """Return a player's facts, by the names that the layout map has for them."""
    facts = {"Name": player.name, "Age": player.age, "Position": position or player.position}
    if archetype := getattr(player, "archetype", None):
        facts["Archetype"] = str(archetype)
    if hasattr(player, "potentials"):
        return facts | {name: player.potentials.get(key) for name, key in _EVALUATIONS.items()}
    facts |= {name.title(): str(grade) for name, grade in player.grades.items()}
    if "Grade" in facts:
        control = str(player.hr_control)
        facts["HR Control"] = None if control == "neutral" else control
        facts |= {"Stamina": player.stamina, "GR Ceiling": str(player.ceilings["grade"])}
    return facts | {"Years": player.years, "Salary": player.salary}


def _if(fact, cell):
    """Return a cell's maker that leaves it empty for a player who lacks this fact."""
    return lambda facts: cell(facts) if facts.get(fact) else None


class ColumnDrawer:
    """Draws one book's formats. Each attribute that is a list holds a group of columns."""

    def __init__(self, dice, words, season):
        self._dice, self._words, self._season = dice, words, season
        self.own_words = {name: own for name, own in OWN_WORDS.items() if dice.random() < 0.15}
        self.millions = dice.choice(_MILLIONS)
        self.person = self._draw_person()
        self.pitching = [*map(self.plain, ("Grade", "Stamina", "HR Control", "GR Ceiling"))]
        self.batting = self._draw_batting()
        self.contract = self._draw_contract()
        self.price = [self._column("Salary", "Salary", lambda f: self.millions(f["Salary"]))]
        self.potentials = [*map(self.plain, _EVALUATIONS)]
        self.extras = [each for each in self._extras() if dice.random() < 0.25]

    def plain(self, meaning):
        """Return a column that holds one fact as it is, or the commissioner's word for it."""
        own = self.own_words.get(meaning, {})
        return self._column(meaning, meaning, lambda f: own.get(f.get(meaning), f.get(meaning)))

    def _column(self, word, meaning, cell):
        return DrawnColumn(self._words[word], meaning, cell)

    def _extras(self):
        return (
            self._column("Notes", "yours", lambda f: "fan favorite" if f["Age"] % 5 == 0 else None),
            self._column("Jersey", "yours", lambda f: sum(map(ord, f["Name"])) % 70 + 1),
        )

    def _draw_person(self):
        def given(facts):
            return facts["Name"].partition(" ")[0]

        def surname(facts):
            return facts["Name"].partition(" ")[2]

        def born(facts):
            return self._season - facts["Age"]

        names = self._dice.choice(
            [[self.plain("Name")]] * 3
            + [
                [self._column("Name", "Name", lambda f: f"{surname(f)}, {given(f)}")],
                [
                    self._column("First Name", "First Name", given),
                    self._column("Last Name", "Last Name", surname),
                ],
            ]
        )
        birth = self._dice.choice([born, lambda facts: date(born(facts), 3, 14)])
        age = self._dice.choice(
            [self.plain("Age")] * 3 + [self._column("Year of birth", "Year of birth", birth)]
        )
        both = self._column("Name", "{name} ({age})", lambda f: f"{f['Name']} ({f['Age']})")
        return [both] if self._dice.random() < 0.1 else [*names, age]

    def _draw_batting(self):
        if self._dice.random() < 0.7:
            return [*map(self.plain, BATTING)]
        order = self._dice.choice([BATTING, BATTING, self._dice.sample(BATTING, 4)])
        sign = self._dice.choice(["/", "/", " / ", " ", "-"])
        spelled = "/".join(self._words[each] for each in order)
        return [
            DrawnColumn(
                self._dice.choice([spelled, self._words["Ratings"]]),
                sign.join(f"{{{each.lower()}}}" for each in order),
                _if("Hitting", lambda facts: sign.join(facts[each] for each in order)),
            )
        ]

    def _draw_contract(self):
        draw = self._dice.choice([self._two_columns] * 3 + [self._one_cell, self._by_season])
        return draw()

    def _draw_length(self):
        season = self._season
        return self._dice.choice(
            [("Years", lambda facts: facts["Years"])] * 3
            + [("Last year", lambda facts: season + facts["Years"] - 1)] * 2
            + [("Year of free agency", lambda facts: season + facts["Years"])]
        )

    def _draw_sum(self):
        return self._dice.choice(
            [("Salary", lambda facts: facts["Salary"])] * 2
            + [("Whole contract", lambda facts: facts["Salary"] * max(facts["Years"], 1))]
        )

    def _draw_unit(self):
        """Return whether sums are in thousands, and what writes one."""
        in_thousands = self._dice.random() < 0.3
        return in_thousands, (lambda m: round(m * 1000)) if in_thousands else self.millions

    def _two_columns(self):
        (length, years), (paid, millions) = self._draw_length(), self._draw_sum()
        in_thousands, write = self._draw_unit()
        meaning = f"{paid} in thousands" if in_thousands else paid
        return [
            self._column(length, length, _if("Years", years)),
            self._column(paid, meaning, _if("Salary", lambda facts: write(millions(facts)))),
        ]

    def _one_cell(self):
        (length, years), (paid, millions) = self._draw_length(), self._draw_sum()
        forms = ["{0}/${1}M", "{0} yrs, ${1}M", "{1} x {0}", "${1}M ({0})"]
        form = self._dice.choice(forms if length == "Years" else ["${1}M / {0}", "${1}M ({0})"])

        def cell(facts):
            if not facts["Years"]:
                return f"${facts['Salary']:g}M"
            return form.format(years(facts), f"{millions(facts):g}")

        template = form.format(f"{{{length.lower()}}}", f"{{{paid.lower()}}}")
        return [self._column("Contract", template, _if("Salary", cell))]

    def _by_season(self):
        (in_thousands, write), marker = self._draw_unit(), self._dice.choice([None, "FA"])
        meaning = "Thousands that season" if in_thousands else "Salary that season"

        def column(ahead):
            def cell(facts):
                years = max(facts["Years"], 1)
                return (
                    write(facts["Salary"]) if ahead < years else marker if ahead == years else None
                )

            return DrawnColumn(str(self._season + ahead), meaning, _if("Salary", cell))

        return [column(ahead) for ahead in range(_SEASONS)]
