"""The Strat-style position charts as a rule set."""

from engine.games.core.charts import load_charts
from engine.games.core.own_cards import OwnCards
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rules import CardRow, RuleSet
from engine.games.core.state import GameState
from engine.games.strat import at_bat, cards, infield, outfield
from engine.games.strat.at_bat import StratUmpire
from engine.games.strat.cards import StratCard
from engine.games.strat.charts import StratCharts
from engine.games.strat.own_cards import StratOwnCard
from engine.games.strat.seasons import fit_to_season
from engine.model.real_stats import NO_REAL_TOTALS, RealTotals


class Strat(RuleSet[StratCard]):
    """The rule set of the Strat-style game: its charts, its cards and its at-bat."""

    name = "strat"
    title = "Strat-style position charts"
    credit = "the unnamed author of the Infield Position Chart (2011)"
    named_rules = frozenset((*at_bat.RULES, *infield.RULES, *outfield.RULES))

    def __init__(self, own_charts: str = "", totals: RealTotals = NO_REAL_TOTALS) -> None:
        super().__init__(totals)
        files = "strat/printed", "strat/derived", "strat/calibrated"
        self.charts = load_charts(StratCharts, *files, own_charts=own_charts)
        if self.environment.season:
            self.charts = fit_to_season(self.charts, self.environment)
        self.own_cards = OwnCards(StratOwnCard, self.charts, own_charts)

    def rate(self, profile: PlayerProfile) -> StratCard:
        derived = cards.build_card(profile, self.charts, self.environment)
        return self.own_cards.apply_to(profile, derived)

    def rows(self, profile: PlayerProfile) -> list[CardRow]:
        return cards.card_rows(profile, self.card(profile), self.charts)

    def umpire(self, game: GameState[StratCard]) -> StratUmpire:
        return StratUmpire(game, self.charts)
