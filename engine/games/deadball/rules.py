"""Deadball as a rule set."""

from engine.games.core.charts import load_charts
from engine.games.core.game import Game
from engine.games.core.own_cards import OwnCards
from engine.games.core.profiles import Profile
from engine.games.core.rules import Row, RuleSet
from engine.games.deadball import cards, fielding, mound, umpire
from engine.games.deadball.cards import Card
from engine.games.deadball.charts import Charts
from engine.games.deadball.own import Own
from engine.games.deadball.umpire import DeadballUmpire


class Deadball(RuleSet[Card]):
    title = "Deadball"
    credit = "W. M. Akers"
    named_rules = frozenset((*umpire.RULES, *fielding.RULES, *mound.RULES))

    def __init__(self, own_charts: str = "") -> None:
        super().__init__()
        files = "deadball/printed", "deadball/derived"
        self.charts = load_charts(Charts, *files, own_charts=own_charts)
        self.own_cards = OwnCards(Own, self.charts, own_charts)

    def rate(self, profile: Profile) -> Card:
        return self.own_cards.over(profile, cards.rate(profile, self.charts))

    def rows(self, profile: Profile) -> list[Row]:
        return cards.rows(profile, self.card(profile), self.charts)

    def umpire(self, game: Game[Card]) -> DeadballUmpire:
        return DeadballUmpire(game, self.charts)
