"""A Deadball card as its owner types it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator

from engine.games.core.own_cards import OwnCard, overlay_ratings
from engine.games.deadball.cards import PITCHING_TRAITS, SIGNED_TRAITS, DeadballCard
from engine.games.deadball.charts import DeadballCharts, OnBaseTarget, Target
from engine.model.deadball_ratings import die_name

Trait = Literal[
    "P++", "P+", "P-", "P--", "C+", "C-", "S+", "S-", "D+", "D-", "K+", "GB+", "CN+", "ST+"
]  # fmt: skip


def _require_one_of_each(traits: list[Trait]) -> list[Trait]:
    if len({trait.rstrip("+-") for trait in traits}) < len(traits):
        raise ValueError("it has two traits of one kind")
    return traits


Traits = Annotated[
    list[Trait],
    BeforeValidator(lambda typed: typed.split() if isinstance(typed, str) else typed),
    AfterValidator(_require_one_of_each),
]


class DeadballOwnCard(OwnCard[DeadballCard, DeadballCharts]):
    """The targets, pitch die and traits that an owner may give a player."""

    for_pitchers = ("die",)

    target: Target | None = None
    on_base: OnBaseTarget | None = None
    die: str | None = None
    traits: Traits | None = None  # all that he has

    def find_fault(self, charts: DeadballCharts) -> tuple[str, str] | None:
        dice = _die_names(charts)
        return None if self.die in (None, *dice) else ("die", f"try {', '.join(dice)}")

    def apply_to(self, rated: DeadballCard, charts: DeadballCharts) -> DeadballCard:
        computed: dict[str, int] = {}
        if self.die:
            computed["level"] = _die_names(charts).index(self.die)
        if self.traits is not None:
            sizes = {each.rstrip("+-"): each.count("+") - each.count("-") for each in self.traits}
            computed |= {name: sizes.get(letter, 0) for letter, name in SIGNED_TRAITS.items()}
            computed |= {name: trait in self.traits for trait, name in PITCHING_TRAITS.items()}
        return overlay_ratings(rated, self, **computed)


def _die_names(charts: DeadballCharts) -> list[str]:
    return [die_name(level.die) for level in charts.pitch_dice.levels]
