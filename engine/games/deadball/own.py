"""A Deadball card as its owner types it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator

from engine.games.core.own_cards import OwnCard, overlaid
from engine.games.deadball.cards import FLAGS, SIGNED, Card, die_name
from engine.games.deadball.charts import Charts, Target

Trait = Literal[
    "P++", "P+", "P-", "P--", "C+", "C-", "S+", "S-", "D+", "D-", "K+", "GB+", "CN+", "ST+"
]  # fmt: skip


def _one_of_each(traits: list[Trait]) -> list[Trait]:
    if len({trait.rstrip("+-") for trait in traits}) < len(traits):
        raise ValueError("it has two traits of one kind")
    return traits


Traits = Annotated[
    list[Trait],
    BeforeValidator(lambda typed: typed.split() if isinstance(typed, str) else typed),
    AfterValidator(_one_of_each),
]


class Own(OwnCard[Card, Charts]):
    for_pitchers = ("die",)

    target: Target | None = None
    die: str | None = None
    traits: Traits | None = None  # all that he has

    def fault(self, charts: Charts) -> tuple[str, str] | None:
        dice = _dice(charts)
        return None if self.die in (None, *dice) else ("die", f"try {', '.join(dice)}")

    def over(self, rated: Card, charts: Charts) -> Card:
        worked_out: dict[str, int] = {}
        if self.die:
            worked_out["level"] = _dice(charts).index(self.die)
        if self.traits is not None:
            sizes = {each.rstrip("+-"): each.count("+") - each.count("-") for each in self.traits}
            worked_out |= {name: sizes.get(letter, 0) for letter, name in SIGNED.items()}
            worked_out |= {name: trait in self.traits for trait, name in FLAGS.items()}
        return overlaid(rated, self, **worked_out)


def _dice(charts: Charts) -> list[str]:
    return [die_name(level.die) for level in charts.pitch_dice.levels]
