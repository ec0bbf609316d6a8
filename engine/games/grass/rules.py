"""When The Grass Was Real as a rule set."""

from engine.games.core.charts import load_charts
from engine.games.core.game import Game
from engine.games.core.own_cards import OwnCards
from engine.games.core.profiles import Profile
from engine.games.core.rules import Row, RuleSet
from engine.games.grass import cards, flies, grounders, mound, pitches, running, steals, umpire
from engine.games.grass.cards import Card
from engine.games.grass.charts import Charts
from engine.games.grass.own import Own
from engine.games.grass.umpire import GrassUmpire

_RULES = (
    "!", *flies.RULES, *grounders.RULES, *mound.RULES, *pitches.RULES, *running.RULES,
    *steals.RULES, *umpire.RULES,
)  # fmt: skip


class Grass(RuleSet[Card]):
    title = "When The Grass Was Real"
    credit = "Brien Martin and Ted Turocy"

    def __init__(self, own_charts: str = "") -> None:
        super().__init__()
        self.charts = load_charts(Charts, "grass/chosen", "grass/fitted", own_charts=own_charts)
        self.own_cards = OwnCards(Own, self.charts, own_charts)
        results = (cell.rule for column in self.charts.columns() for cell in column.cells if cell)
        self.named_rules = frozenset((*_RULES, *results))

    def rate(self, profile: Profile) -> Card:
        return self.own_cards.over(profile, cards.rate(profile, self.charts.ratings))

    def rows(self, profile: Profile) -> list[Row]:
        return cards.rows(profile, self.card(profile), self.charts)

    def umpire(self, game: Game[Card]) -> GrassUmpire:
        return GrassUmpire(game, self.charts)
