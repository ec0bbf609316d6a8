"""The GM draft profiles: the schema of `config/draft.toml`, whose comments explain each field."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from config.data import load_shipped_toml
from engine.draft.player_types import Measure, PlayerType, Positions
from engine.model.teams import GM, BuildingPhilosophy, DevelopmentFocus, RiskTolerance
from engine.tables import OneDie

PositionFilter = Literal["other side", "new position", "fewest left", "fewest good"]
TypeNames = Annotated[
    tuple[str, ...], BeforeValidator(lambda names: (names,) if isinstance(names, str) else names)
]


class _DraftTable(BaseModel):
    """A table of the file: frozen, and with no unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class PickRule(_DraftTable):
    """One instruction in a profile: what to take, and for how long."""

    take: TypeNames = ("player",)
    by: Measure = "worth"
    until: int | str | None = None
    counting: str | None = None
    where: PositionFilter | None = None
    preferring: TypeNames = ()

    @model_validator(mode="before")
    @classmethod
    def _expand_type_name(cls, rule: object) -> object:
        return {"take": rule} if isinstance(rule, str) else rule


class DraftProfile(_DraftTable):
    """How a GM with one set of three qualities drafts."""

    first: tuple[PickRule, ...]
    second: tuple[PickRule, ...]
    third: tuple[PickRule, ...]
    prefers: TypeNames
    guide: tuple[PickRule, ...]
    otherwise: OneDie[str] | None = None

    def early_rules(self, round_: int) -> tuple[PickRule, ...]:
        """Return the rules for this round. Only the first three have any of their own."""
        return {1: self.first, 2: self.second, 3: self.third}.get(round_, ())

    @property
    def type_names(self) -> set[str]:
        """Every player type that the profile mentions."""
        names = {*self.prefers, *(self.otherwise.results if self.otherwise else ())}
        for rule in (*self.first, *self.second, *self.third, *self.guide):
            counted = (name for name in (rule.until, rule.counting) if isinstance(name, str))
            names |= {*rule.take, *rule.preferring, *counted}
        return names


class TieBreakers(_DraftTable):
    """The order of positions that settles the last ties."""

    squads: tuple[Positions, ...]
    order: dict[BuildingPhilosophy, tuple[Positions, ...]]


class DraftConfig(_DraftTable):
    """The whole of `config/draft.toml`."""

    player_types: dict[str, PlayerType] = Field(alias="kinds")
    ties: TieBreakers
    profiles: dict[RiskTolerance, dict[DevelopmentFocus, dict[BuildingPhilosophy, DraftProfile]]]

    def profile(self, gm: GM) -> DraftProfile:
        return self.profiles[gm.risk][gm.dev][gm.build]

    @model_validator(mode="after")
    def _check_type_names(self) -> Self:
        groups = (builds for devs in self.profiles.values() for builds in devs.values())
        named = {name for builds in groups for each in builds.values() for name in each.type_names}
        if unknown := named - self.player_types.keys():
            raise ValueError(f"there is no kind called {min(unknown)}")
        return self


@cache
def draft_config() -> DraftConfig:
    """Return the shipped draft profiles."""
    return DraftConfig.model_validate(load_shipped_toml("draft.toml"))
