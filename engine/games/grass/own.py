"""A card of When The Grass Was Real, as its owner types it: a word for each rating."""

from engine.games.core.own_cards import OwnCard, overlaid
from engine.games.grass.cards import AT_BAT, EVERYONE, ON_THE_MOUND, Card
from engine.games.grass.charts import Charts

_WORDS = {**AT_BAT, **ON_THE_MOUND, **EVERYONE}


class Own(OwnCard[Card, Charts]):
    for_pitchers = tuple(ON_THE_MOUND)

    batting: str | None = None
    discipline: str | None = None
    coverage: str | None = None
    slugging: str | None = None
    pitching: str | None = None
    command: str | None = None
    movement: str | None = None
    home_runs: str | None = None
    durability: str | None = None
    bunting: str | None = None
    speed: str | None = None
    fielding: str | None = None
    arm: str | None = None
    presence: str | None = None
    conditioning: str | None = None

    def fault(self, charts: Charts) -> tuple[str, str] | None:
        for name, word in self:
            if word is not None and word.upper() not in _WORDS[name]:
                return name, f"try {', '.join(_WORDS[name])}"
        return None

    def over(self, rated: Card, charts: Charts) -> Card:
        levels = {name: _WORDS[name].index(word.upper()) for name, word in self if word}
        return overlaid(rated, self, **levels)
