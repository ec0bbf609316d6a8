"""The shape of each file in `config/tables`. A field's type says which dice its table takes."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, PositiveInt

from engine.dice import Dice, Modifier
from engine.model.grades import Archetype, Defense, Grade, HrControl, Power, Scoring
from engine.model.players import Attribute, Rating, Severity
from engine.model.teams import Build, Dev, Market, Risk
from engine.model.totals import Award
from engine.tables import (
    D66,
    Ascending,
    Bands,
    ByAge,
    ByPotential,
    ByRating,
    BySum,
    Chance,
    OneDie,
    TwoDice,
)

T = TypeVar("T")

Count = Annotated[int, Field(ge=0, le=1000)]
Few = Annotated[int, Field(ge=0, le=20)]
Age = Annotated[int, Field(ge=16, le=60)]
Potential = Annotated[int, Field(ge=20, le=80, multiple_of=5)]
Stamina = Annotated[int, Field(ge=1, le=9)]
Years = Annotated[int, Field(ge=1, le=20)]
Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[Decimal, Field(ge=-10_000, le=10_000, decimal_places=3)]
Millions = Annotated[Decimal, Field(gt=0, le=10_000, decimal_places=3)]
Starter = Literal["SP1", "SP2", "SP3", "SP4", "SP5", "SP6"]
Slot = Literal[
    Starter, "RP1", "RP2", "RP3", "RP4", "CL", "C", "1B", "2B", "SS", "3B", "LF", "CF", "RF", "DH"
]
Limb = Literal["leg", "arm"]
Performance = Literal["Poor", "Average", "Good", "Excellent"]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Check(Section, Generic[T]):
    """Two dice and a list of modifiers, each named for the reason that it applies."""

    result: TwoDice[T]
    modifiers: dict[str, int]

    def roll(self, dice: Dice, what: str, reasons: Mapping[str, bool], *others: Modifier) -> T:
        met = [(reason, self.modifiers[reason]) for reason, holds in reasons.items() if holds]
        return self.result.roll(dice, what, tuple([each for each in (*met, *others) if each[1]]))


class ProspectCheck(Check[bool]):
    potential: ByPotential[int]


class Twist(Section):
    """A row of a storyline table. `story` names its wording."""

    story: str
    rating: Rating | Literal["all"] | None = None
    change: int = 0

    def __str__(self) -> str:
        return self.story.replace("-", " ")


class ProspectTwist(Twist):
    change: Annotated[int, Field(multiple_of=5)] = 0


class GmTables(Section):
    risk: OneDie[Risk]
    dev: OneDie[Dev]
    build: OneDie[Build]


class PlayerTables(Section):
    age: D66[Age]
    grade: D66[Grade]
    hr_control: D66[HrControl]
    stamina: dict[str, D66[Stamina]]
    archetype: dict[str, D66[Archetype]]
    grades: dict[Archetype, dict[Attribute, D66[Grade]]]


class Finders(Section):
    starters: D66[Starter]
    hit: dict[Grade, PositiveInt]
    hr: dict[Grade, Count]


class Creation(Section):
    gm: GmTables
    elite: Chance
    room_to_grow_under: Count
    pool_per_position: Few
    new_team: PlayerTables
    pool: PlayerTables
    finders: Finders


class TeamQualities(Section):
    power: BySum[Power]
    scoring: BySum[Scoring]
    defense: BySum[Defense]
    power_bonus: dict[Power, int]
    without_dh: int
    flashy: dict[Defense, Chance]


class Prospects(Section):
    each_kind: Few
    farm_first_extra: Few
    lowest_potential: Potential
    highest_potential: Potential
    strong_position: int
    weak_position: int
    older_from: Count
    older_rows: int
    role: D66[Literal["SP", "RP", "CL"]]
    group: D66[Literal["C/1B", "CI", "MI", "OF"]]
    age: D66[Age]
    potential: D66[Potential]
    archetype: dict[str, D66[Archetype]]
    keep: ProspectCheck
    call_up: ProspectCheck
    development: dict[str, Ascending[ProspectTwist]]


class Rookies(Section):
    contract_years: Years
    ceiling: ByPotential[Grade]
    grade: ByPotential[D66[Grade]]
    hr_control: ByPotential[D66[HrControl]]
    stamina: dict[str, ByPotential[D66[Stamina]]]
    hitting: dict[Archetype, ByPotential[D66[Grade]]]
    power: dict[Archetype, ByPotential[D66[Grade]]]
    defense: dict[Archetype, ByPotential[D66[Grade]]]
    clutch: ByPotential[D66[Grade]]


class Spring(Section):
    players: D66[Few]
    category: D66[Literal["SP", "RP or CL", "Position Player"]]
    slot: dict[str, D66[Slot]]
    storylines: dict[str, Ascending[Twist]]
    most_stamina: dict[str, Stamina]
    pitcher_severity: D66[Severity]
    hitter_severity: D66[Severity]


class Worth(Section):
    hitting: Count
    power: Count
    defense: Count
    dh_defense: Grade
    hr_control: Count
    focus: int
    worthwhile: int


class FreeAgentMarket(Section):
    most_signings: Few
    impactful_worth: int
    impactful_games: Count
    winters_unsigned: PositiveInt
    kept_per_vacancy: Annotated[Amount, Field(ge=0)]
    worth: Worth
    shopping: Check[bool]


class Harm(Section):
    limb: OneDie[Limb]
    leg: D66[Rating | Literal["none"]]
    arm: D66[Rating | Literal["none"]]


class Replacement(Section):
    grades: dict[Attribute, Grade]
    grade: Grade
    hr_control: HrControl
    stamina: dict[str, Stamina]
    smallest_rotation: Annotated[int, Field(ge=1, le=6)]


class Injuries(Section):
    check: Chance
    slot: D66[Slot | Literal["nobody"]]
    severity: D66[Severity]
    days: dict[Severity, Count]
    starts: dict[Severity, OneDie[PositiveInt]]
    career_ending: OneDie[bool]
    next_season: OneDie[Annotated[int, Field(ge=0, le=100)]]
    hitter_harm: Harm
    pitcher_harm: Harm
    replacement: Replacement


class Trades(Section):
    tolerance: Count
    contender_and_rebuilder: Check[bool]
    two_contenders: Check[bool]
    two_rebuilders: Check[bool]


class Managers(Section):
    winning: Share
    dismal: Share
    evaluation: Check[Performance]
    retained: Check[bool]
    fired: OneDie[str]
    hired: OneDie[str]
    flag_firings: PositiveInt
    flag_seasons: Few


class Development(Section):
    breakthrough: Chance
    least_stamina: dict[str, Stamina]
    most_stamina: dict[str, Stamina]
    top_pitcher: Grade
    ceilings: dict[Archetype, dict[Attribute, Grade]]
    primaries: dict[Archetype, tuple[Literal["hitting", "power", "defense", "clutch"], ...]]
    grade: ByAge[D66[int]]
    top_hr_control: ByAge[D66[int]]
    hr_control: ByAge[D66[int]]
    stamina: ByAge[D66[int]]
    primary: ByAge[D66[int]]
    secondary: ByAge[D66[int]]
    clutch: D66[int]


RetirementRows = dict[Literal["A+", "A", "B+", "B", "C", "D", "F", "weak", "Any"], Chance]


class Retirement(Section):
    age: Age
    weak: dict[Grade, PositiveInt]
    pitcher: ByAge[RetirementRows]
    hitter: ByAge[RetirementRows]
    pitcher_on_hof_path: Chance
    hitter_on_hof_path: Chance


class HofEntry(Section):
    grade: Grade
    roll: Chance
    count: PositiveInt = 1
    attribute: Attribute | None = None


class HofPath(Section):
    age: Age
    maintenance: Bands[Chance]
    entry: dict[str, tuple[HofEntry, ...]]


class Money(Section):
    flat_cap: Millions
    caps: dict[Market, Millions]
    minimum: Millions
    round_to: Millions
    premium: Millions
    age: ByAge[Millions]
    grades: dict[Attribute, dict[Grade, Amount]]
    hr_control: dict[HrControl, Amount]
    starter_stamina: Bands[Amount]
    closer_stamina: Bands[Amount]
    role: dict[str, Millions]


class Contracts(Section):
    prized: Grade
    ageing_from: Count
    veteran_from: Count
    tier: dict[Grade, Literal["A+ or A", "B+ or B", "Other"]]
    years: dict[str, OneDie[Years]]
    offer: Check[Literal["no", "yes", "raise"]]
    accepts: Check[bool]


def _score(text: object) -> tuple[int, int] | None:
    if text == "*":
        return None
    if (runs := re.fullmatch(r"(\d\d?)-(\d\d?)", str(text))) and int(runs[1]) > int(runs[2]):
        return int(runs[1]), int(runs[2])
    raise ValueError(f"'{text}' should be * or a score with the winner first, such as 5-3")


Score = Annotated[tuple[int, int] | None, PlainValidator(_score)]


class Instant(Section):
    top_starters: PositiveInt
    scoring: dict[Scoring, int]
    power: dict[Power, int]
    defense: dict[Defense, int]
    rotation: dict[Grade, int]
    bullpen: dict[Grade, int]
    closer: dict[Grade, int]
    team_grade: ByRating[Grade]
    home_wins: dict[Grade, dict[Grade, Chance]]
    score: TwoDice[Annotated[list[Score], Field(min_length=11, max_length=11)]]


class Honours(Section):
    oldest_rookie: Age
    team_weight: Few
    save_runs: Share
    hall_seasons: Years
    hall_points: Count
    title_points: Count
    award_points: dict[Award, Count]
    ordinary: Grade
    grade_points: dict[str, Count]


class Rules(Section):
    creation: Creation
    qualities: TeamQualities
    prospects: Prospects
    rookies: Rookies
    spring: Spring
    market: FreeAgentMarket
    injuries: Injuries
    trades: Trades
    managers: Managers
    development: Development
    retirement: Retirement
    hof_path: HofPath
    honours: Honours
    money: Money
    contracts: Contracts
    instant: Instant
    own_charts: dict[str, str] = {}  # an owner's charts and cards, as TOML, by play-by-play game
