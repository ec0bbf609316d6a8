"""The Strat-style position charts as a rule set."""

from engine.games.core.charts import load_charts
from engine.games.core.game import Game
from engine.games.core.own_cards import OwnCards
from engine.games.core.profiles import Profile
from engine.games.core.rules import Row, RuleSet
from engine.games.strat import cards, infield, outfield, umpire
from engine.games.strat.cards import Card
from engine.games.strat.charts import Charts
from engine.games.strat.own import Own
from engine.games.strat.umpire import StratUmpire


class Strat(RuleSet[Card]):
    title = "Strat-style position charts"
    credit = "the unnamed author of the Infield Position Chart (2011)"
    named_rules = frozenset((*umpire.RULES, *infield.RULES, *outfield.RULES))

    def __init__(self, own_charts: str = "") -> None:
        super().__init__()
        files = "strat/printed", "strat/derived", "strat/calibrated"
        self.charts = load_charts(Charts, *files, own_charts=own_charts)
        self.own_cards = OwnCards(Own, self.charts, own_charts)

    def rate(self, profile: Profile) -> Card:
        return self.own_cards.over(profile, cards.rate(profile, self.charts))

    def rows(self, profile: Profile) -> list[Row]:
        return cards.rows(profile, self.card(profile), self.charts)

    def umpire(self, game: Game[Card]) -> StratUmpire:
        return StratUmpire(game, self.charts)
