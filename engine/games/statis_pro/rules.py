"""Statis-Pro Baseball Advanced as a rule set."""

from engine.games.core.charts import load_charts
from engine.games.core.own_cards import OwnCards
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rules import CardRow, RuleSet
from engine.games.core.state import GameState
from engine.games.statis_pro import (
    at_bat,
    card_text,
    cards,
    fielding,
    pitches,
    pitching,
    running,
    steals,
)
from engine.games.statis_pro.at_bat import StatisProUmpire
from engine.games.statis_pro.cards import StatisProCard
from engine.games.statis_pro.charts import StatisProCharts
from engine.games.statis_pro.deck import Deck
from engine.games.statis_pro.own_cards import StatisProOwnCard
from engine.games.statis_pro.seasons import fit_to_season
from engine.model.real_stats import NO_REAL_TOTALS, RealTotals

_RULES = frozenset(
    (*at_bat.RULES, *pitches.RULES, *fielding.RULES, *running.RULES, *steals.RULES, *pitching.RULES)
)


class StatisPro(RuleSet[StatisProCard]):
    """The rule set of Statis-Pro: its charts, its deck, its cards and its at-bat."""

    name = "statis-pro"
    title = "Statis-Pro Advanced"
    credit = "Derrick Beckner, after Jim Barnes"

    def __init__(self, own_charts: str = "", totals: RealTotals = NO_REAL_TOTALS) -> None:
        super().__init__(totals)
        files = "statis_pro/printed", "statis_pro/options", "statis_pro/derived"
        self.charts = load_charts(StatisProCharts, *files, own_charts=own_charts)
        if self.environment.season:
            self.charts = fit_to_season(self.charts, self.environment)
        self.own_cards = OwnCards(StatisProOwnCard, self.charts, own_charts)
        self.deck = Deck(self.charts.deck.sections)
        options = self.charts.options
        is_advised = options.season < steals.FORCED_STEALS_BEFORE or self.environment.season
        forced = is_advised if options.forced_steals == "as advised" else options.forced_steals
        optional = {"forced steal": forced, "not a closer": options.closer_rule}
        self.named_rules = _RULES | {rule for rule, played in optional.items() if played}

    def rate(self, profile: PlayerProfile) -> StatisProCard:
        derived = cards.build_card(profile, self.charts, self.environment)
        return self.own_cards.apply_to(profile, derived)

    def rows(self, profile: PlayerProfile) -> list[CardRow]:
        return card_text.card_rows(profile, self.card(profile), self.charts)

    def may_start(self, profile: PlayerProfile) -> bool:
        pitching = self.card(profile).pitching
        return bool(pitching and pitching.sr)

    def umpire(self, game: GameState[StatisProCard]) -> StatisProUmpire:
        draw = self.deck.shuffled(game.dice, game.tracing)
        return StatisProUmpire(game, self.charts, draw, self.card)
