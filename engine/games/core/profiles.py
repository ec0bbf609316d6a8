"""A player as the games see him: his FIB grades, any real record, and the ratings that FIB lacks.

The missing ones are rolled from his id, natural position and archetype, so they stay put.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from engine.dice import Dice
from engine.model.deadball_ratings import DeadballRatings
from engine.model.grades import Archetype, Grade, HrControl
from engine.model.players import Hitter, Pitcher, Player
from engine.model.positions import FREE_MOVES, slots_played
from engine.model.real_stats import RealBatting, RealStats

CACHED_PLAYERS = 16_384  # more than the largest league holds

# How many grades are added to a rolled speed or arm.
_SPEED_BY_POSITION = {
    "C": -2,
    "C/1B": -2,
    "1B": -1,
    "DH": -1,
    "2B": 1,
    "SS": 1,
    "MI": 1,
    "CF": 1,
    "OF": 1,
}
_ARM_BY_POSITION = {"1B": -1, "DH": -1, "LF": -1, "SS": 1, "3B": 1, "RF": 1}
_SPEED_BY_ARCHETYPE = {Archetype.ELITE: 1, Archetype.FIVE_TOOL: 1, Archetype.HR_KING: -1}
_THROW_RIGHT = ("C", "C/1B", "2B", "SS", "3B", "CI", "MI")


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class PlayerProfile:
    """Everything that a rule set needs to make a player's card.

    Profiles are interned, so that cards can be cached by them. A pitcher bats as an F and fields as
    a B.
    """

    id: str = ""  # this and his name find a card of his own; a stand-in has neither
    name: str = ""
    position: str
    pitches: bool
    hitting: Grade = Grade.F
    power: Grade = Grade.F
    defense: Grade = Grade.B
    clutch: Grade = Grade.B
    grade: Grade = Grade.F  # as a pitcher
    hr_control: HrControl = HrControl.NEUTRAL
    stamina: int | None = None
    bats: Literal["L", "R", "S"] = "R"
    throws: Literal["L", "R"] = "R"
    speed: Grade = Grade.B
    arm: Grade = Grade.B
    bunting: Grade = Grade.B
    durability: Grade = Grade.B
    hold: Grade = Grade.B  # how well a pitcher keeps runners close
    # Style: -1, 0 or 1 for fewer, usual or more than others of his grades, a quarter at each end.
    walks: int = 0
    strikeouts: int = 0
    real: RealStats | None = None
    deadball: DeadballRatings | None = None
    # A real hitter's habits, if they are on record; see `RealBatting`.
    steal_tries: float | None = None
    bunts: float | None = None
    # Where he may play: the slots that FIB opens to him, and any that he really played.
    rated_slots: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        played = slots_played(self.real.positions) if self.real else ()
        object.__setattr__(self, "rated_slots", frozenset((*FREE_MOVES[self.position], *played)))

    def side_against(self, hand: str) -> Literal["L", "R"]:
        """Return the side from which he bats against a pitcher who throws with this hand."""
        if self.bats == "S":
            return "L" if hand == "R" else "R"
        return self.bats


def profile_of(player: Player) -> PlayerProfile:
    return hitter_profile(player) if isinstance(player, Hitter) else pitcher_profile(player)


def hitter_profile(player: Hitter) -> PlayerProfile:
    """Return a hitter's profile.

    The cache takes a flat list of facts, which is much the quickest to look up.
    """
    grades, traits = player.grades, player.traits
    return _cached_hitter(
        player.id, player.name, player.position, player.archetype,
        grades["hitting"], grades["power"], grades["defense"], grades["clutch"],
        traits.bats, traits.throws, traits.speed, traits.arm, traits.real, traits.deadball,
    )  # fmt: skip


def pitcher_profile(player: Pitcher) -> PlayerProfile:
    traits = player.traits
    return _cached_pitcher(
        player.id, player.name, player.position,
        player.grades["grade"], player.hr_control, player.stamina,
        traits.bats, traits.throws, traits.speed, traits.arm, traits.real, traits.deadball,
    )  # fmt: skip


def _roll_grade(dice: Dice, shift: int = 0) -> Grade:
    return Grade.B.moved_by(dice.below(4) - dice.below(4) + shift)


def _roll_style(dice: Dice) -> int:
    return dice.below(2) - dice.below(2)


@lru_cache(CACHED_PLAYERS)
def _cached_hitter(
    player_id: str,
    name: str,
    position: str,
    archetype: Archetype,
    hitting: Grade,
    power: Grade,
    defense: Grade,
    clutch: Grade,
    bats: Literal["L", "R", "S"] | None,
    throws: Literal["L", "R"] | None,
    speed: Grade | None,
    arm: Grade | None,
    real: RealStats | None,
    deadball: DeadballRatings | None,
) -> PlayerProfile:
    dice = Dice.seeded(player_id).named("profile")
    archetype_speed = _SPEED_BY_ARCHETYPE.get(archetype, 0)
    batting = (real and real.batting) or RealBatting()
    hand = dice.below(10)
    rolled_speed = _roll_grade(dice, _SPEED_BY_POSITION.get(position, 0) + archetype_speed)
    rolled_arm = _roll_grade(dice, _ARM_BY_POSITION.get(position, 0))
    return PlayerProfile(
        id=player_id,
        name=name,
        position=position,
        pitches=False,
        hitting=hitting,
        power=power,
        defense=real.fielding.moved_by(defense - real.grades.defense) if real else defense,
        clutch=clutch,
        bats=bats or ("L" if hand < 3 else "S" if hand == 3 else "R"),
        throws=throws or ("L" if hand < 2 and position not in _THROW_RIGHT else "R"),
        speed=speed or rolled_speed,
        arm=arm or rolled_arm,
        bunting=_roll_grade(dice, -2 if archetype is Archetype.HR_KING else 0),
        durability=_roll_grade(dice),
        walks=_roll_style(dice),
        strikeouts=_roll_style(dice),
        real=real,
        deadball=deadball,
        steal_tries=batting.steal_tries,
        bunts=batting.bunts,
    )


@lru_cache(CACHED_PLAYERS)
def _cached_pitcher(
    player_id: str,
    name: str,
    position: str,
    grade: Grade,
    hr_control: HrControl,
    stamina: int | None,
    bats: Literal["L", "R", "S"] | None,
    throws: Literal["L", "R"] | None,
    speed: Grade | None,
    arm: Grade | None,
    real: RealStats | None,
    deadball: DeadballRatings | None,
) -> PlayerProfile:
    dice = Dice.seeded(player_id).named("profile")
    left_handed = dice.below(100) < 28
    throws = throws or ("L" if left_handed else "R")
    return PlayerProfile(
        id=player_id,
        name=name,
        position=position,
        pitches=True,
        grade=grade,
        hr_control=hr_control,
        stamina=stamina,
        bats=bats or throws,
        throws=throws,
        speed=speed or Grade.D,
        arm=arm or Grade.B,
        bunting=_roll_grade(dice, 1),
        durability=_roll_grade(dice),
        hold=_roll_grade(dice),
        walks=_roll_style(dice),
        strikeouts=_roll_style(dice),
        clutch=Grade.B if real else Grade.B.moved_by(2 * _roll_style(dice)),
        real=real,
        deadball=deadball,
    )


@lru_cache
def stand_in(position: str, pitches: bool) -> PlayerProfile:
    """Return the profile of the nameless reserve, who replaces a player when the bench is empty."""
    return PlayerProfile(position=position, pitches=pitches, hitting=Grade.D, defense=Grade.C)
