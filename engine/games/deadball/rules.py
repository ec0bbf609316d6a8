"""Deadball as a rule set."""

from engine.games.core.charts import load_charts
from engine.games.core.own_cards import OwnCards
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rules import CardRow, RuleSet
from engine.games.core.state import GameState
from engine.games.deadball import at_bat, cards, fielding, pitching
from engine.games.deadball.at_bat import DeadballUmpire
from engine.games.deadball.cards import DeadballCard
from engine.games.deadball.charts import DeadballCharts
from engine.games.deadball.imported_cards import unplayed_traits, with_ratings
from engine.games.deadball.own_cards import DeadballOwnCard
from engine.model.real_stats import NO_REAL_TOTALS, RealTotals


class Deadball(RuleSet[DeadballCard]):
    """Deadball's charts, cards and umpire."""

    name = "deadball"
    title = "Deadball"
    credit = "W. M. Akers"
    named_rules = frozenset((*at_bat.RULES, *fielding.RULES, *pitching.RULES))

    def __init__(self, own_charts: str = "", totals: RealTotals = NO_REAL_TOTALS) -> None:
        super().__init__(totals)
        files = "deadball/printed", "deadball/derived"
        self.charts = load_charts(DeadballCharts, *files, own_charts=own_charts)
        self.own_cards = OwnCards(DeadballOwnCard, self.charts, own_charts)

    def rate(self, profile: PlayerProfile) -> DeadballCard:
        rated = cards.rate(profile, self.charts, self.environment)
        if profile.deadball:
            rated = with_ratings(rated, profile.deadball, self.charts)
        return self.own_cards.apply_to(profile, rated)

    def rows(self, profile: PlayerProfile) -> list[CardRow]:
        rows = cards.rows(profile, self.card(profile), self.charts)
        unplayed = unplayed_traits(profile.deadball) if profile.deadball else []
        return [*rows, ("Not played", " ".join(unplayed))] if unplayed else rows

    def umpire(self, game: GameState[DeadballCard]) -> DeadballUmpire:
        return DeadballUmpire(game, self.charts)
