"""The shape of `config/draft.toml`, which explains it."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from config.data import shipped
from engine.draft.kinds import Kind, Measure, Places
from engine.model.teams import GM, Build, Dev, Risk
from engine.tables import OneDie

Where = Literal["other side", "new position", "fewest left", "fewest good"]
KindNames = Annotated[
    tuple[str, ...], BeforeValidator(lambda names: (names,) if isinstance(names, str) else names)
]


class _Shape(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Line(_Shape):
    """One instruction."""

    take: KindNames = ("player",)
    by: Measure = "worth"
    until: int | str | None = None
    counting: str | None = None
    where: Where | None = None
    preferring: KindNames = ()

    @model_validator(mode="before")
    @classmethod
    def _from_a_kind(cls, line: object) -> object:
        return {"take": line} if isinstance(line, str) else line


class Profile(_Shape):
    first: tuple[Line, ...]
    second: tuple[Line, ...]
    third: tuple[Line, ...]
    prefers: KindNames
    guide: tuple[Line, ...]
    otherwise: OneDie[str] | None = None

    def early_pick(self, round_: int) -> tuple[Line, ...]:
        return {1: self.first, 2: self.second, 3: self.third}.get(round_, ())

    @property
    def kinds(self) -> set[str]:
        names = {*self.prefers, *(self.otherwise.results if self.otherwise else ())}
        for line in (*self.first, *self.second, *self.third, *self.guide):
            counted = (name for name in (line.until, line.counting) if isinstance(name, str))
            names |= {*line.take, *line.preferring, *counted}
        return names


class Ties(_Shape):
    squads: tuple[Places, ...]
    order: dict[Build, tuple[Places, ...]]


class Playbook(_Shape):
    kinds: dict[str, Kind]
    ties: Ties
    profiles: dict[Risk, dict[Dev, dict[Build, Profile]]]

    def profile(self, gm: GM) -> Profile:
        return self.profiles[gm.risk][gm.dev][gm.build]

    @model_validator(mode="after")
    def _names_only_known_kinds(self) -> Self:
        groups = (builds for devs in self.profiles.values() for builds in devs.values())
        named = {name for builds in groups for each in builds.values() for name in each.kinds}
        if unknown := named - self.kinds.keys():
            raise ValueError(f"there is no kind called {min(unknown)}")
        return self


@cache
def playbook() -> Playbook:
    return Playbook.model_validate(shipped("draft.toml"))
