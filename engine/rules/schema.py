"""The shape of each file in `config/tables`, where the comments explain each value.

A field's type says which dice its table takes. Its name is a key that house rules use.
"""

import re
from collections.abc import Mapping
from dataclasses import field
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeFloat, PlainValidator, PositiveInt

from engine.model.grades import (
    Archetype,
    DefenseQuality,
    Grade,
    HrControl,
    PowerQuality,
    ScoringQuality,
)
from engine.model.players import Attribute, Rating, Severity
from engine.model.teams import BuildingPhilosophy, DevelopmentFocus, MarketSize, RiskTolerance
from engine.model.totals import Award
from engine.rules.sections import ModifiedRoll, ProspectRoll, Section
from engine.tables import (
    D66,
    AscendingDice,
    ByAge,
    ByPotential,
    ByRating,
    BySum,
    Chance,
    NumberTable,
    OneDie,
    TwoDice,
)

Count = Annotated[int, Field(ge=0, le=1000)]
SmallCount = Annotated[int, Field(ge=0, le=20)]
Age = Annotated[int, Field(ge=16, le=60)]
Potential = Annotated[int, Field(ge=20, le=80, multiple_of=5)]
Stamina = Annotated[int, Field(ge=1, le=9)]
Years = Annotated[int, Field(ge=1, le=20)]
Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[Decimal, Field(ge=-10_000, le=10_000, decimal_places=3)]
Millions = Annotated[Decimal, Field(gt=0, le=10_000, decimal_places=3)]
StarterSlot = Literal["SP1", "SP2", "SP3", "SP4", "SP5", "SP6"]
Slot = Literal[
    StarterSlot,
    "RP1",
    "RP2",
    "RP3",
    "RP4",
    "CL",
    "C",
    "1B",
    "2B",
    "SS",
    "3B",
    "LF",
    "CF",
    "RF",
    "DH",
]
Limb = Literal["leg", "arm"]
Performance = Literal["Poor", "Average", "Good", "Excellent"]


class StorylineRow(Section, eq=True):
    """A row of a storyline table. `story` names its wording."""

    story: str
    rating: Rating | Literal["all"] | None = None
    change: int = 0

    def __str__(self) -> str:
        return self.story.replace("-", " ")


class ProspectStorylineRow(StorylineRow):
    """A row of a prospect development table (4.6). `change` is to his potential."""

    change: Annotated[int, Field(multiple_of=5)] = 0


class GmTables(Section):
    """A new GM's traits (1.3.1)."""

    risk: OneDie[RiskTolerance]
    dev: OneDie[DevelopmentFocus]
    build: OneDie[BuildingPhilosophy]


class PlayerTables(Section):
    """A new player's age and ratings (2.1, 2.2)."""

    age: D66[Age]
    grade: D66[Grade]
    hr_control: D66[HrControl]
    stamina: dict[str, D66[Stamina]]
    archetype: dict[str, D66[Archetype]]
    grades: dict[Archetype, dict[Attribute, D66[Grade]]]


class FinderRules(Section):
    """Finder ranges (2.1.5, 2.1.6)."""

    starters: D66[StarterSlot]
    hit: dict[Grade, PositiveInt]
    hr: dict[Grade, Count]


class CreationRules(Section):
    """New GMs, players and finders (1.3, 2)."""

    gm: GmTables
    elite: Chance
    room_to_grow_under: Count
    pool_per_position: SmallCount
    new_team: PlayerTables
    pool: PlayerTables
    finders: FinderRules


class QualityRules(Section):
    """Team qualities (3)."""

    power: BySum[PowerQuality]
    scoring: BySum[ScoringQuality]
    defense: BySum[DefenseQuality]
    power_bonus: dict[PowerQuality, int]
    without_dh: int
    out_of_position: Count
    out_of_position_catcher: Count
    flashy: dict[DefenseQuality, Chance]


class ProspectRules(Section):
    """The Prospect Pipeline (4.1 to 4.7)."""

    each_kind: SmallCount
    farm_first_extra: SmallCount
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
    keep: ProspectRoll
    call_up: ProspectRoll
    development: dict[str, AscendingDice[ProspectStorylineRow]]


class RookieRules(Section):
    """A rookie's ratings and first contract (4.8, 4.9)."""

    contract_years: Years
    ceiling: ByPotential[Grade]
    grade: ByPotential[D66[Grade]]
    hr_control: ByPotential[D66[HrControl]]
    stamina: dict[str, ByPotential[D66[Stamina]]]
    hitting: dict[Archetype, ByPotential[D66[Grade]]]
    power: dict[Archetype, ByPotential[D66[Grade]]]
    defense: dict[Archetype, ByPotential[D66[Grade]]]
    clutch: ByPotential[D66[Grade]]


class SpringRules(Section):
    """Spring Training (5)."""

    players: D66[SmallCount]
    category: D66[Literal["SP", "RP or CL", "Position Player"]]
    slot: dict[str, D66[Slot]]
    storylines: dict[str, AscendingDice[StorylineRow]]
    most_stamina: dict[str, Stamina]
    pitcher_severity: D66[Severity]
    hitter_severity: D66[Severity]


class WorthWeights(Section):
    """How a player's ratings add up to one grade."""

    hitting: Count
    power: Count
    defense: Count
    dh_defense: Grade
    hr_control: Count


class MarketRules(Section):
    """The free-agent market (6)."""

    most_signings: SmallCount
    impactful_worth: int
    impactful_games: Count
    winters_unsigned: PositiveInt
    kept_per_vacancy: Annotated[Amount, Field(ge=0)]
    shun_contests: tuple[DevelopmentFocus, ...]
    worth: WorthWeights
    shopping: ModifiedRoll[bool]


Role = Literal["SP", "RP", "CL", "fielder", "DH"]
Weight = Annotated[float, Field(ge=0, le=100)]


class PresentWeights(Section):
    """How much this season counts for, against later ones."""

    contender: Share
    rebuilder: Share
    tilt: dict[DevelopmentFocus, Annotated[float, Field(ge=-1, le=1)]]

    def share(self, focus: DevelopmentFocus, is_contending: bool) -> float:
        """Return this season's share of a team's value."""
        untilted = self.contender if is_contending else self.rebuilder
        return min(max(untilted + self.tilt[focus], 0), 1)


class MoneyWeights(Section):
    """What a million of payroll costs a team, in wins."""

    idle: Weight
    tight: Weight
    near_cap: Weight


class ProspectWeights(Section):
    """What a prospect is measured against."""

    fresh: Potential
    least: Weight


class ValuationRules(Section):
    """How a computer GM values a team. The handbook leaves it to judgment."""

    later_seasons: Annotated[tuple[PositiveInt, ...], Field(min_length=1, max_length=10)]
    later_standard: Grade
    prime: Age
    youth: dict[Role, Weight]
    re_signs: Share
    focus: Weight
    rebuilds_below: Count
    worthwhile: Weight
    present: PresentWeights
    wins: dict[Role, dict[Rating, Weight]]
    money: MoneyWeights
    prospects: ProspectWeights


class HarmTables(Section):
    """Lasting harm from an injury (7.4)."""

    limb: OneDie[Limb]
    leg: D66[Rating | Literal["none"]]
    arm: D66[Rating | Literal["none"]]


class ReplacementRules(Section):
    """Replacement players (7.0)."""

    grades: dict[Attribute, Grade]
    grade: Grade
    hr_control: HrControl
    stamina: dict[str, Stamina]
    smallest_rotation: Annotated[int, Field(ge=1, le=6)]


class InjuryRules(Section):
    """Injuries (7)."""

    check: Chance
    slot: D66[Slot | Literal["nobody"]]
    severity: D66[Severity]
    days: dict[Severity, Count]
    starts: dict[Severity, OneDie[PositiveInt]]
    career_ending: OneDie[bool]
    next_season: OneDie[Annotated[int, Field(ge=0, le=100)]]
    hitter_harm: HarmTables
    pitcher_harm: HarmTables
    replacement: ReplacementRules


class TradeRules(Section):
    """Trade talks (8)."""

    tolerance: Count
    most_players: Annotated[int, Field(ge=1, le=4)]  # a Discord button can name eight in all
    least_extra: Grade
    most_allowance: Count
    deadline_trades: Count
    deadline_offers: Count
    margin: NonNegativeFloat
    best_player_premium: NonNegativeFloat
    best_player_gap: NonNegativeFloat
    wariness: NonNegativeFloat
    stopgap_rank: Annotated[int, Field(ge=1)]
    star_gap: NonNegativeFloat
    star_premium: NonNegativeFloat
    contender_and_rebuilder: ModifiedRoll[bool]
    two_contenders: ModifiedRoll[bool]
    two_rebuilders: ModifiedRoll[bool]


class ManagerRules(Section):
    """Evaluating, firing and hiring managers (9)."""

    winning: Share
    dismal: Share
    evaluation: ModifiedRoll[Performance]
    retained: ModifiedRoll[bool]
    fired: OneDie[str]
    hired: OneDie[str]
    flag_firings: PositiveInt
    flag_seasons: SmallCount
    gm_replaced: ModifiedRoll[bool]


class DevelopmentRules(Section):
    """Winter development (10.1.2.2, 10.2.2.3)."""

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


class RetirementRules(Section):
    """Retirement (10.1.2.1, 10.2.2.1)."""

    age: Age
    weak: dict[Grade, PositiveInt]
    pitcher: ByAge[RetirementRows]
    hitter: ByAge[RetirementRows]
    pitcher_on_hof_path: Chance
    hitter_on_hof_path: Chance

    def chance(self, age: int, best: Grade, *, is_pitcher: bool, is_weak: bool) -> Chance | None:
        """Return the first row that fits a player with this best primary grade, if any does."""
        rows: Mapping[Any, Chance] = (self.pitcher if is_pitcher else self.hitter)[age]
        for name in ("weak" if is_weak else "", best.label, "Any"):
            if name in rows:
                return rows[name]
        return None


class HofPathRow(Section):
    """One way onto the Hall of Fame path: `count` grades of `grade` or better, and a roll."""

    grade: Grade
    roll: Chance
    count: PositiveInt = 1
    attribute: Attribute | None = None


class HofPathRules(Section):
    """The Hall of Fame path (10.1.1, 10.2.1)."""

    age: Age
    maintenance: NumberTable[Chance]
    entry: dict[str, tuple[HofPathRow, ...]]


class MoneyRules(Section):
    """Salary caps and salaries (11.1, 11.2)."""

    flat_cap: Millions
    caps: dict[MarketSize, Millions]
    minimum: Millions
    round_to: Millions
    premium: Millions
    age: ByAge[Millions]
    grades: dict[Attribute, dict[Grade, Amount]]
    hr_control: dict[HrControl, Amount]
    starter_stamina: NumberTable[Amount]
    closer_stamina: NumberTable[Amount]
    role: dict[str, Millions]


class ContractRules(Section):
    """Contract lengths and re-signing (11.3, 11.4)."""

    prized: Grade
    aging_from: Annotated[Count, Field(alias="ageing_from")]
    veteran_from: Count
    tier: dict[Grade, Literal["A+ or A", "B+ or B", "Other"]]
    years: dict[str, OneDie[Years]]
    offer: ModifiedRoll[Literal["no", "yes", "raise"]]
    accepts: ModifiedRoll[bool]


def _parse_score(text: object) -> tuple[int, int] | None:
    if text == "*":
        return None
    if (runs := re.fullmatch(r"(\d\d?)-(\d\d?)", str(text))) and int(runs[1]) > int(runs[2]):
        return int(runs[1]), int(runs[2])
    raise ValueError(f"'{text}' should be * or a score with the winner first, such as 5-3")


Score = Annotated[tuple[int, int] | None, PlainValidator(_parse_score)]


class InstantRules(Section):
    """Team Grade and Instant Results (Appendix A)."""

    top_starters: PositiveInt
    scoring: dict[ScoringQuality, int]
    power: dict[PowerQuality, int]
    defense: dict[DefenseQuality, int]
    rotation: dict[Grade, int]
    bullpen: dict[Grade, int]
    closer: dict[Grade, int]
    team_grade: ByRating[Grade]
    home_wins: dict[Grade, dict[Grade, Chance]]
    score: TwoDice[Annotated[list[Score], Field(min_length=11, max_length=11)]]


class HonorRules(Section):
    """Awards and the Hall of Fame, which are not in the handbook."""

    oldest_rookie: Age
    team_weight: SmallCount
    save_runs: Share
    hall_seasons: Years
    hall_points: Count
    title_points: Count
    award_points: dict[Award, Count]
    ordinary: Grade
    grade_points: dict[str, Count]


class Rules(Section, init=True):
    """Every table that a league plays by. `load_rules` builds it."""

    creation: CreationRules
    qualities: QualityRules
    prospects: ProspectRules
    rookies: RookieRules
    spring: SpringRules
    market: MarketRules
    valuation: ValuationRules
    injuries: InjuryRules
    trades: TradeRules
    managers: ManagerRules
    development: DevelopmentRules
    retirement: RetirementRules
    hof_path: HofPathRules
    honors: Annotated[HonorRules, Field(alias="honours")]
    money: MoneyRules
    contracts: ContractRules
    instant: InstantRules
    # An owner's charts and cards, as TOML, by play-by-play game.
    own_charts: dict[str, str] = field(default_factory=dict)
