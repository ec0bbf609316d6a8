"""A team as it is handed in (`Side`), and as it stands during a game (`Club`)."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, Self, TypeVar

from engine.games.core.plays import POSITIONS
from engine.games.core.profiles import Profile, hitter_profile, pitcher_profile, stand_in
from engine.model.players import Hitter, Pitcher
from engine.model.positions import DH, FIELDERS, FREE_MOVES
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.teams import Ballpark, Team
from engine.rules.lineups import Lineup

if TYPE_CHECKING:
    from engine.games.core.choices import Manager

Card = TypeVar("Card")

Condition = Literal["fresh", "tiring", "spent"]
Role = Literal["starter", "reliever", "closer"]


class Rest(NamedTuple):
    """What a pitcher carries from his last outing. Any four ints in this order will do."""

    day: int
    ready: int  # the first day on which he is rested
    streak: int  # days in a row that he has pitched
    debt: int  # a rule set's own fatigue points


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    hitters: Mapping[str, Hitter]  # by slot; without a DH the pitcher bats
    starter: Pitcher
    other_starters: Sequence[Pitcher] = ()  # the first choice for an emergency comes first
    relievers: Sequence[Pitcher] = ()
    closer: Pitcher | None = None
    ballpark: Ballpark = Ballpark.NEUTRAL
    rest: Mapping[str, Sequence[int]] = field(default_factory=dict)  # `Rest`, by player id
    manager: "Manager | None" = None  # the computer, unless given

    @classmethod
    def of(
        cls,
        team: Team,
        lineup: Lineup,
        starter: str,
        rest: Mapping[str, Sequence[int]],
        manager: "Manager | None" = None,
    ) -> Self:
        """The team with the pitcher in the slot `starter`, and the others in their turn."""
        turn, arms = list(lineup.rotation).index(starter), list(lineup.rotation.values())
        staff = (
            arms[turn],
            arms[turn + 1 :] + arms[:turn],
            [*lineup.bullpen.values()],
            lineup.closer,
        )
        return cls(team.name, lineup.batters, *staff, team.ballpark_quality, rest, manager)


class ActivePitcher:
    """A pitcher on the day of a game."""

    __slots__ = (
        "condition", "debt", "id", "idle", "lead_on_entry", "line", "name", "profile", "role",
        "short", "streak",
    )  # fmt: skip
    line: PitchingLine  # once he is in the game
    lead_on_entry: int

    def __init__(self, player_id: str, name: str, profile: Profile, role: Role) -> None:
        self.id = player_id  # empty for a stand-in
        self.name = name
        self.profile = profile
        self.role = role
        self.idle: int | None = None  # whole days since he last pitched, if he has
        self.short = 0  # days of rest that he still needs
        self.streak = 0  # days in a row that he had pitched before today
        self.debt = 0
        self.condition: Condition = "fresh"  # his rule set keeps this up to date

    def carry(self, rest: Sequence[int], today: int) -> None:
        day, ready, streak, debt = rest
        if day > today:  # the days have started again, with a new season
            return
        self.idle = today - day - 1 if today > day else 0
        self.short = ready - today if ready > today else 0
        self.streak = 0 if self.idle else streak
        self.debt = debt


class Batter(Generic[Card]):
    """A player in the lineup: at bat, on base or in the field."""

    __slots__ = ("card", "charged_to", "id", "line", "name", "profile", "slot", "spot")
    charged_to: ActivePitcher  # while he is on base

    def __init__(
        self, player_id: str, name: str, slot: str, profile: Profile, card: Card, spot: int
    ) -> None:
        self.id = player_id  # empty for a stand-in
        self.name = name
        self.slot = slot
        self.profile = profile
        self.card = card
        self.spot = spot  # in the batting order, from 1; a pitcher with a DH has none
        self.line = BattingLine(1)

    @property
    def out_of_position(self) -> bool:
        return self.slot != "P" and self.slot not in FREE_MOVES[self.profile.position]


# The best hitter bats third, the next fourth, and so on: each spot's rank, from 0.
_RANK_BY_SPOT = (3, 2, 0, 1, 4, 5, 6, 7, 8)


@lru_cache(1024)
def _lineup(
    slots: tuple[str, ...], profiles: tuple[Profile, ...], card: Callable[[Profile], Card]
) -> list[tuple[int, str, int | None, Profile, Card]]:
    """For each spot in the order: its number, a slot and its number, and that player's card."""
    if set(slots) - {DH} != set(FIELDERS):
        raise ValueError(f"a side needs a man at each position, and has only {slots}")
    ranked = sorted(range(len(slots)), key=lambda i: -2 * profiles[i].hitting - profiles[i].power)
    order = (ranked[rank] for rank in _RANK_BY_SPOT[: len(slots)])
    return [
        (spot, slots[i], POSITIONS.get(slots[i]), profiles[i], card(profiles[i]))
        for spot, i in enumerate(order, 1)
    ]


class Club(Generic[Card]):
    pitcher: ActivePitcher

    def __init__(
        self, side: Side, manager: "Manager", card: Callable[[Profile], Card], day: int
    ) -> None:
        self.side = side
        self.manager = manager
        self._card = card
        self._day = day
        self._bullpen: list[ActivePitcher] | None = None

        profiles = tuple(map(hitter_profile, side.hitters.values()))
        self.order: list[Batter[Card]] = []
        self.fielders: dict[int, Batter[Card]] = {}
        for spot, slot, number, profile, rated in _lineup(tuple(side.hitters), profiles, card):
            batter = Batter(profile.id, profile.name, slot, profile, rated, spot)
            self.order.append(batter)
            if number:
                self.fielders[number] = batter
        self.batters = self.order.copy()  # everyone who has played
        self.pitchers: list[ActivePitcher] = []
        self.up = 0  # an index into the order
        self.runs = 0
        self.innings: list[int] = []
        self.errors = 0
        self.left_on_base = 0
        self.hurt: list[str] = []
        self.pitcher_is_hurt = False
        self.bring_in(self._starter())
        self.pitcher.line.gs = 1

    def _hurler(self, man: Pitcher, role: Role) -> ActivePitcher:
        pitcher = ActivePitcher(man.id, man.name, pitcher_profile(man), role)
        if rest := self.side.rest.get(man.id):
            pitcher.carry(rest, self._day)
        return pitcher

    def _starter(self) -> ActivePitcher:
        """The named starter or, if he is short of rest, the best rested of the rotation."""
        named = self._hurler(self.side.starter, "starter")
        if not named.short:
            return named
        others = (self._hurler(player, "starter") for player in self.side.other_starters)
        return min((named, *others), key=lambda pitcher: pitcher.short)

    @property
    def bullpen(self) -> list[ActivePitcher]:
        """Who may come in. Starters relieve only when nobody else is left."""
        side = self.side
        if self._bullpen is None:
            self._bullpen = [self._hurler(player, "reliever") for player in side.relievers]
            if side.closer:
                self._bullpen.append(self._hurler(side.closer, "closer"))
        if not self._bullpen:
            used = {pitcher.id for pitcher in self.pitchers}
            spare = (player for player in side.other_starters if player.id not in used)
            self._bullpen = [self._hurler(player, "starter") for player in spare]
        return self._bullpen

    def bring_in(self, pitcher: ActivePitcher, lead: int = 0) -> None:
        pitcher.line = PitchingLine(1)
        pitcher.lead_on_entry = lead
        if self._bullpen and pitcher in self._bullpen:
            self._bullpen.remove(pitcher)
        self.pitcher = pitcher
        self.pitcher_is_hurt = False
        self.pitchers.append(pitcher)
        profile, spot = pitcher.profile, 0 if DH in self.side.hitters else 9
        batter = Batter(pitcher.id, pitcher.name, "P", profile, self._card(profile), spot)
        self.fielders[1] = batter
        if spot:
            self.order[8:] = [batter]
            self.batters.append(batter)

    def reserve_pitcher(self) -> ActivePitcher:
        return ActivePitcher("", "Reserve P", stand_in("RP", True), "reliever")

    def replace(self, hurt: Batter[Card]) -> Batter[Card]:
        """Put a stand-in in a player's place in the order and, unless he pitches, in the field."""
        pitches = hurt.slot == "P"
        profile = stand_in("RP" if pitches else hurt.slot, pitches)
        name = f"Reserve {hurt.slot}"
        reserve = Batter("", name, hurt.slot, profile, self._card(profile), hurt.spot)
        self.order[hurt.spot - 1] = reserve
        self.batters.append(reserve)
        if hurt.slot != DH:
            self.fielders[POSITIONS[hurt.slot]] = reserve
        return reserve
