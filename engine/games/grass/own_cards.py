"""Cards for When The Grass Was Real that a league types in."""

from engine.games.core.own_cards import OwnCard, overlay_ratings
from engine.games.grass.cards import BATTING_WORDS, COMMON_WORDS, PITCHING_WORDS, GrassCard
from engine.games.grass.charts import GrassCharts

_WORDS = {**BATTING_WORDS, **PITCHING_WORDS, **COMMON_WORDS}


class GrassOwnCard(OwnCard[GrassCard, GrassCharts]):
    """A typed card: the game's word, such as STAR, for any of a player's ratings."""

    for_pitchers = tuple(PITCHING_WORDS)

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

    def find_fault(self, charts: GrassCharts) -> tuple[str, str] | None:
        for name, word in self:
            if word is not None and word.upper() not in _WORDS[name]:
                return name, f"try {', '.join(_WORDS[name])}"
        return None

    def apply_to(self, rated: GrassCard, charts: GrassCharts) -> GrassCard:
        levels = {name: _WORDS[name].index(word.upper()) for name, word in self if word}
        return overlay_ratings(rated, self, **levels)
