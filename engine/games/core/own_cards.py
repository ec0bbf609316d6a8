"""Single cards that an owner of a real game has typed in, each under `[player."His Name"]`."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import fields, replace
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar
from unicodedata import normalize

from engine.games.core.charts import PLAYER, Part
from engine.games.core.profiles import Profile
from engine.rules.loading import HouseRuleError, checked, read_toml

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Card = TypeVar("Card")
Charts = TypeVar("Charts")
Rated = TypeVar("Rated", bound="DataclassInstance")


class OwnCard(Part, Generic[Card, Charts]):
    """Whatever it leaves out stays as the player's grades make it."""

    for_pitchers: ClassVar[tuple[str, ...]]  # the fields that do nothing for a hitter

    @abstractmethod
    def over(self, rated: Card, charts: Charts) -> Card: ...

    def fault(self, charts: Charts) -> tuple[str, str] | None:
        """A field whose word this game does not know, and what would do."""
        return None


class OwnCards(Generic[Card, Charts]):
    """A card goes by a player's name or, where two share a name, by his id."""

    def __init__(self, model: type[OwnCard[Card, Charts]], charts: Charts, toml: str) -> None:
        typed = read_toml(toml).get(PLAYER, {})
        if not (isinstance(typed, dict) and all(isinstance(x, dict) for x in typed.values())):
            raise HouseRuleError((PLAYER,), f'a card should start with [{PLAYER}."His Name"]')
        self._charts = charts
        self.typed = {name: checked(model, typed[name], "rating", (PLAYER, name)) for name in typed}
        self._by_key: dict[str, OwnCard[Card, Charts]] = {}
        for name, card in self.typed.items():
            if fault := card.fault(charts):
                raise HouseRuleError((PLAYER, name, fault[0]), fault[1])
            if not (key := _folded(name)) or self._by_key.setdefault(key, card) is not card:
                raise HouseRuleError((PLAYER, name), "each card needs a name that no other has")

    def of(self, profile: Profile) -> OwnCard[Card, Charts] | None:
        return self._by_key.get(_folded(profile.id)) or self._by_key.get(_folded(profile.name))

    def over(self, profile: Profile, rated: Card) -> Card:
        own = self.of(profile)
        return own.over(rated, self._charts) if own else rated

    def doubts(self, everyone: Iterable[Profile]) -> dict[str, str]:
        """By name, the cards that may not be doing what was meant."""
        holders = [(player, card) for player in everyone if (card := self.of(player))]
        doubts = {
            name: _doubt(card, [player for player, his in holders if his is card])
            for name, card in self.typed.items()
        }
        return {name: doubt for name, doubt in doubts.items() if doubt}


def _doubt(card: OwnCard[Card, Charts], holders: list[Profile]) -> str | None:
    if not holders:
        return "nobody in the league has this name, so the card is not used"
    if len(holders) > 1:
        ids = ", ".join(f"{player.id} ({player.position})" for player in holders)
        return f"{len(holders)} players have this name and share the card. An id picks one: {ids}"
    idle = [] if holders[0].pitches else sorted(card.model_fields_set & set(card.for_pitchers))
    return f"he is no pitcher, so {idle[0]} is not used" if idle else None


def _folded(name: str) -> str:
    """Phones curl an apostrophe, and an accent has two encodings."""
    plain = normalize("NFC", name).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return " ".join(plain.split()).casefold()


def overlaid(rated: Rated, own: Part, **worked_out: object) -> Rated:
    """With every rating that the owner gave under the same name, or that was worked out."""
    given = dict(own) | worked_out
    names = (field.name for field in fields(rated))
    return replace(rated, **{name: given[name] for name in names if given.get(name) is not None})
