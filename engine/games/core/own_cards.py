"""Single cards that an owner of a real game has typed in, each under `[player."His Name"]`."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import fields, replace
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar
from unicodedata import normalize

from engine.games.core.charts import PLAYER_TABLE, ChartModel
from engine.games.core.players import CardT
from engine.games.core.profiles import PlayerProfile
from engine.rules.loading import HouseRuleError, read_toml, validate_model

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

ChartsT = TypeVar("ChartsT")
RatedT = TypeVar("RatedT", bound="DataclassInstance")


class OwnCard(ChartModel, Generic[CardT, ChartsT]):
    """One card as an owner types it. What it leaves out stays as the player's grades make it."""

    for_pitchers: ClassVar[tuple[str, ...]]  # the fields that do nothing for a hitter

    @abstractmethod
    def apply_to(self, rated: CardT, charts: ChartsT) -> CardT:
        """Return the card that was derived from grades, with this one's ratings in place."""

    def find_fault(self, charts: ChartsT) -> tuple[str, str] | None:
        """Return a field whose value this game does not know, with advice, or else None."""
        return None


class OwnCards(Generic[CardT, ChartsT]):
    """All the cards that an owner has typed in for one rule set.

    A card goes by a player's name or, where two share a name, by his id.
    """

    def __init__(self, model: type[OwnCard[CardT, ChartsT]], charts: ChartsT, toml: str) -> None:
        typed = read_toml(toml).get(PLAYER_TABLE, {})
        if not (isinstance(typed, dict) and all(isinstance(card, dict) for card in typed.values())):
            raise HouseRuleError(
                (PLAYER_TABLE,), f'a card should start with [{PLAYER_TABLE}."His Name"]'
            )
        self._charts = charts
        self.by_name = {
            name: validate_model(model, typed[name], "rating", (PLAYER_TABLE, name))
            for name in typed
        }
        self._by_key: dict[str, OwnCard[CardT, ChartsT]] = {}
        for name, card in self.by_name.items():
            if fault := card.find_fault(charts):
                raise HouseRuleError((PLAYER_TABLE, name, fault[0]), fault[1])
            if not (key := _lookup_key(name)) or self._by_key.setdefault(key, card) is not card:
                raise HouseRuleError(
                    (PLAYER_TABLE, name), "each card needs a name that no other has"
                )

    def find(self, profile: PlayerProfile) -> OwnCard[CardT, ChartsT] | None:
        """Return the player's own card, if he has one."""
        return self._by_key.get(_lookup_key(profile.id)) or self._by_key.get(
            _lookup_key(profile.name)
        )

    def apply_to(self, profile: PlayerProfile, rated: CardT) -> CardT:
        """Return his derived card, changed by his own if he has one."""
        own = self.find(profile)
        return own.apply_to(rated, self._charts) if own else rated

    def warnings(self, everyone: Iterable[PlayerProfile]) -> dict[str, str]:
        """Return a warning, by name, for each card that may not be doing what was meant."""
        holders = [(player, card) for player in everyone if (card := self.find(player))]
        warnings = {
            name: _warning(card, [player for player, held in holders if held is card])
            for name, card in self.by_name.items()
        }
        return {name: warning for name, warning in warnings.items() if warning}


def _warning(card: OwnCard[CardT, ChartsT], holders: list[PlayerProfile]) -> str | None:
    if not holders:
        return "nobody in the league has this name, so the card is not used"
    if len(holders) > 1:
        ids = ", ".join(f"{player.id} ({player.position})" for player in holders)
        return f"{len(holders)} players have this name and share the card. An id picks one: {ids}"
    idle = [] if holders[0].pitches else sorted(card.model_fields_set & set(card.for_pitchers))
    return f"he is no pitcher, so {idle[0]} is not used" if idle else None


def _lookup_key(name: str) -> str:
    """Return a name in one form, however it was typed.

    Phones curl an apostrophe, and an accent has two encodings.
    """
    plain = normalize("NFC", name).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return " ".join(plain.split()).casefold()


def overlay_ratings(rated: RatedT, own: ChartModel, **computed: object) -> RatedT:
    """Return `rated` with each field replaced that `own` or `computed` gives under its name."""
    given = dict(own) | computed
    names = (field.name for field in fields(rated))
    return replace(rated, **{name: given[name] for name in names if given.get(name) is not None})
