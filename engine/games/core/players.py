"""Batters and pitchers as they stand during one game."""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from engine.games.core.profiles import PlayerProfile
from engine.model.positions import FIELDERS
from engine.model.stat_lines import BattingLine, PitchingLine

CardT = TypeVar("CardT")  # a rule set's own kind of player card

Condition = Literal["fresh", "tiring", "spent"]
Role = Literal["starter", "reliever", "closer"]

USUAL_REST = 4  # days between starts


class Rest(NamedTuple):
    """What a pitcher carries from his last outing. Any four ints in this order will do."""

    day: int
    ready: int  # the first day on which he is rested
    streak: int  # days in a row that he has pitched
    debt: int  # a rule set's own fatigue points


class ActivePitcher:
    """A pitcher on the day of a game."""

    __slots__ = (
        "condition",
        "days_idle",
        "days_saved",
        "days_short",
        "debt",
        "id",
        "lead_on_entry",
        "line",
        "name",
        "profile",
        "role",
        "streak",
    )  # fmt: skip
    line: PitchingLine  # once he is in the game
    lead_on_entry: int

    def __init__(self, player_id: str, name: str, profile: PlayerProfile, role: Role) -> None:
        self.id = player_id  # empty for a stand-in
        self.name = name
        self.profile = profile
        self.role = role
        self.days_idle: int | None = None  # whole days since he last pitched, if he has
        self.days_short = 0  # days of rest that he still needs
        self.days_saved = 0  # of the usual rest after a start, if he really did without them
        self.streak = 0  # days in a row that he had pitched before today
        self.debt = 0
        self.condition: Condition = "fresh"  # his rule set keeps this up to date

    def load_rest(self, rest: Sequence[int], today: int) -> None:
        """Work out how rested he is today from the `Rest` of his last outing."""
        day, ready, streak, debt = rest
        if day > today:  # the days have started again, with a new season
            return
        self.days_idle = today - day - 1 if today > day else 0
        self.days_short = ready - today if ready > today else 0
        self.streak = 0 if self.days_idle else streak
        self.debt = debt


class Batter(Generic[CardT]):
    """A player in the lineup: at bat, on base or in the field."""

    __slots__ = ("card", "charged_to", "id", "line", "name", "profile", "slot", "spot")
    charged_to: ActivePitcher  # while he is on base

    def __init__(
        self, player_id: str, name: str, slot: str, profile: PlayerProfile, card: CardT, spot: int
    ) -> None:
        self.id = player_id  # empty for a stand-in
        self.name = name
        self.slot = slot
        self.profile = profile
        self.card = card
        self.spot = spot  # in the batting order, from 1; a pitcher with a DH has none
        self.line = BattingLine(1)  # one game

    @property
    def out_of_position(self) -> bool:
        return self.slot not in self.profile.rated_slots and self.slot in FIELDERS


def eligible_at(slot: str, spare: list[PlayerProfile]) -> list[PlayerProfile]:
    """Return who may take a slot: the players who are rated for it or, if none is, anyone."""
    return [player for player in spare if slot in player.rated_slots] or spare
