"""When The Grass Was Real as a rule set."""

from engine.games.core.charts import load_charts
from engine.games.core.own_cards import OwnCards
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rules import CardRow, RuleSet
from engine.games.core.state import GameState
from engine.games.grass import at_bat, cards, flies, grounders, pitches, pitching, running, steals
from engine.games.grass.at_bat import GrassUmpire
from engine.games.grass.cards import GrassCard
from engine.games.grass.charts import GrassCharts
from engine.games.grass.own_cards import GrassOwnCard
from engine.games.grass.seasons import fit_to_season
from engine.model.real_stats import NO_REAL_TOTALS, RealTotals

_RULES = (
    "!", *flies.RULES, *grounders.RULES, *pitching.RULES, *pitches.RULES, *running.RULES,
    *steals.RULES, *at_bat.RULES,
)  # fmt: skip


class Grass(RuleSet[GrassCard]):
    """The rule set of When The Grass Was Real: its charts, its cards and its at-bat."""

    name = "grass"
    title = "When The Grass Was Real"
    credit = "Brien Martin and Ted Turocy"

    def __init__(self, own_charts: str = "", totals: RealTotals = NO_REAL_TOTALS) -> None:
        super().__init__(totals)
        self.charts = load_charts(
            GrassCharts, "grass/chosen", "grass/fitted", own_charts=own_charts
        )
        if self.environment.season:
            self.charts = fit_to_season(self.charts, self.environment)
        self.own_cards = OwnCards(GrassOwnCard, self.charts, own_charts)
        results = (cell.rule for column in self.charts.columns() for cell in column.cells if cell)
        self.named_rules = frozenset((*_RULES, *results))

    def rate(self, profile: PlayerProfile) -> GrassCard:
        derived = cards.build_card(profile, self.charts, self.environment)
        return self.own_cards.apply_to(profile, derived)

    def rows(self, profile: PlayerProfile) -> list[CardRow]:
        return cards.card_rows(profile, self.card(profile), self.charts)

    def umpire(self, game: GameState[GrassCard]) -> GrassUmpire:
        return GrassUmpire(game, self.charts)
