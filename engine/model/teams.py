"""Teams and the people who run them (1.3)."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from engine.model.grades import Scale
from engine.model.players import Player, Prospect
from engine.model.totals import CumulativeRecord


class RiskTolerance(StrEnum):
    """A GM's Risk Tolerance (1.3.1)."""

    CONSERVATIVE = "Conservative"
    NEUTRAL = "Neutral"
    AGGRESSIVE = "Aggressive"


class DevelopmentFocus(StrEnum):
    """A GM's Development Focus (1.3.1)."""

    FARM_FIRST = "Farm First"
    MIXED = "Mixed"
    WIN_NOW = "Win Now"


class BuildingPhilosophy(StrEnum):
    """A GM's Team Building Philosophy (1.3.1)."""

    PITCHING = "Pitching Focused"
    BALANCED = "Balanced"
    OFFENSE = "Offense Focused"


_FAVORING = {True: BuildingPhilosophy.PITCHING, False: BuildingPhilosophy.OFFENSE}  # by is_pitcher


class MarketSize(Scale):
    """The size of a team's market, which sets its budget (11.1)."""

    SMALL = 1, "Small"
    MEDIUM = 2, "Medium"
    LARGE = 3, "Large"


class BallparkQuality(Scale):
    """Whether a ballpark favors pitchers or hitters."""

    PITCHERS = 1, "Pitcher's Park"
    SEMI_PITCHERS = 2, "Pitcher's Park•"
    NEUTRAL = 3, "neutral"
    SEMI_HITTERS = 4, "Hitter's Park•"
    HITTERS = 5, "Hitter's Park"


@dataclass(frozen=True, slots=True, kw_only=True)
class GM:
    """A general manager, whose traits modify the computer's rolls for his team (1.3.1)."""

    name: str = ""
    risk: RiskTolerance = RiskTolerance.NEUTRAL
    dev: DevelopmentFocus = DevelopmentFocus.MIXED
    build: BuildingPhilosophy = BuildingPhilosophy.BALANCED

    def favors(self, pitcher: bool) -> bool:
        """Return whether he builds around this kind of player: a pitcher, or else a hitter."""
        return self.build is _FAVORING[pitcher]


class WinLossRecord(NamedTuple):
    """Wins and losses."""

    wins: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses

    @property
    def percentage(self) -> float:
        wins, losses = self
        return wins / (wins + losses) if wins + losses else 0.5


@dataclass(frozen=True, slots=True, kw_only=True)
class SeasonFinish:
    """How a team's season ended."""

    record: WinLossRecord
    playoffs: bool = False
    last_place: bool = False


class ReleasedContract(NamedTuple):
    """The guaranteed pay that a team still owes a player whom it released (11.5)."""

    name: str
    salary: float
    years: int


Finder = Literal["finder", "hit_finder", "hr_finder"]


@dataclass(slots=True, kw_only=True)
class Team:
    """A team: its front office, its players and its history."""

    id: str  # given once; it outlives a change of name
    name: str
    division: str = ""
    manager: str = ""
    gm: GM = GM()
    budget: float | None = None
    market: MarketSize = MarketSize.MEDIUM
    ballpark: str = ""
    ballpark_quality: BallparkQuality = BallparkQuality.NEUTRAL
    color: str = "1F4E79"
    flashy: bool = False

    roster: dict[str, Player] = field(default_factory=dict)  # by slot; a vacant slot is absent
    injured_list: list[Player] = field(default_factory=list)  # out for the season, slot refilled
    # Spare hitters and pitchers, for play-by-play games. The handbook's rules do not count them.
    bench: list[Player] = field(default_factory=list)
    # Players' ids, leadoff first. Some may have left, and the computer places anyone not named.
    batting_order: tuple[str, ...] = ()
    prospects: list[Prospect] = field(default_factory=list)
    released_contracts: tuple[ReleasedContract, ...] = ()

    # Ranges such as "11-14", by slot. A slot with no chances is absent.
    finders: dict[Finder, dict[str, str]] = field(default_factory=dict)
    finders_stamp: str = ""  # the grades that they were made for; empty trusts them as found

    human_gm: str = ""  # its human GM, if it has one: a Discord user id, or any name
    reserved: bool = False  # all of its games are played at the table
    last_starter: str = ""  # a slot
    lost_career: bool = False  # an injury has ended a career since the last market (6.1)
    carried_record: WinLossRecord = field(
        default_factory=WinLossRecord
    )  # games played before there was a schedule

    last_season: SeasonFinish | None = None
    first_year: int = 0  # the first season on record
    last_title: int | None = None
    manager_since: int | None = None
    firings: tuple[int, ...] = ()  # the years of the latest few
    franchise_record: CumulativeRecord | None = None  # these four are as of the last season's end
    manager_record: CumulativeRecord | None = None
    gm_record: CumulativeRecord | None = None
    rivals: tuple[tuple[str, WinLossRecord], ...] = ()  # head to head, by team id

    @property
    def players(self) -> list[Player]:
        """Those on the roster and the injured list, without the bench and the prospects."""
        return [*self.roster.values(), *self.injured_list]

    @property
    def players_with_bench(self) -> list[Player]:
        """Everyone but the prospects."""
        return [*self.roster.values(), *self.injured_list, *self.bench]

    @property
    def payroll(self) -> float:
        """The pay of its players, and of those whom it released but still pays."""
        total: float = 0
        for paid in (self.roster.values(), self.injured_list, self.released_contracts):
            for each in paid:
                total += each.salary
        return round(total, 6)

    def slot_of(self, player: Player) -> str | None:
        for slot, holder in self.roster.items():
            if holder is player:
                return slot
        return None
