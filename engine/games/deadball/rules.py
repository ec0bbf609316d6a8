"""Deadball as a rule set."""

from engine.games.core.charts import load_charts
from engine.games.core.own_cards import OwnCards
from engine.games.core.profiles import Profile
from engine.games.core.rules import Row, RuleSet
from engine.games.core.state import Game
from engine.games.deadball import cards, fielding, mound, umpire
from engine.games.deadball.cards import DeadballCard
from engine.games.deadball.charts import DeadballCharts
from engine.games.deadball.own_cards import DeadballOwnCard
from engine.games.deadball.umpire import DeadballUmpire


class Deadball(RuleSet[DeadballCard]):
    """Deadball's charts, cards and umpire."""

    title = "Deadball"
    credit = "W. M. Akers"
    named_rules = frozenset((*umpire.RULES, *fielding.RULES, *mound.RULES))

    def __init__(self, own_charts: str = "") -> None:
        super().__init__()
        files = "deadball/printed", "deadball/derived"
        self.charts = load_charts(DeadballCharts, *files, own_charts=own_charts)
        self.own_cards = OwnCards(DeadballOwnCard, self.charts, own_charts)

    def rate(self, profile: Profile) -> DeadballCard:
        return self.own_cards.over(profile, cards.rate(profile, self.charts))

    def rows(self, profile: Profile) -> list[Row]:
        return cards.rows(profile, self.card(profile), self.charts)

    def umpire(self, game: Game[DeadballCard]) -> DeadballUmpire:
        return DeadballUmpire(game, self.charts)
