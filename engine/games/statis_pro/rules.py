"""Statis-Pro Baseball Advanced as a rule set."""

from engine.games.core.charts import load_charts
from engine.games.core.game import Game
from engine.games.core.own_cards import OwnCards
from engine.games.core.profiles import Profile
from engine.games.core.rules import Row, RuleSet
from engine.games.statis_pro import cards, fielding, mound, plate, rows, running, steals, umpire
from engine.games.statis_pro.cards import Card
from engine.games.statis_pro.charts import Charts
from engine.games.statis_pro.deck import Deck
from engine.games.statis_pro.own import Own
from engine.games.statis_pro.umpire import StatisProUmpire

_RULES = frozenset(
    (*umpire.RULES, *plate.RULES, *fielding.RULES, *running.RULES, *steals.RULES, *mound.RULES)
)


class StatisPro(RuleSet[Card]):
    title = "Statis-Pro Advanced"
    credit = "Derrick Beckner, after Jim Barnes"

    def __init__(self, own_charts: str = "") -> None:
        super().__init__()
        files = "statis_pro/printed", "statis_pro/options", "statis_pro/derived"
        self.charts = load_charts(Charts, *files, own_charts=own_charts)
        self.own_cards = OwnCards(Own, self.charts, own_charts)
        self.deck = Deck(self.charts.deck.sections)
        options = self.charts.options
        optional = {"forced steal": options.forced_steals, "not a closer": options.closer_rule}
        self.named_rules = _RULES | {rule for rule, played in optional.items() if played}

    def rate(self, profile: Profile) -> Card:
        return self.own_cards.over(profile, cards.rate(profile, self.charts))

    def rows(self, profile: Profile) -> list[Row]:
        return rows.rows(profile, self.card(profile), self.charts)

    def umpire(self, game: Game[Card]) -> StatisProUmpire:
        draw = self.deck.shuffled(game.dice, game.tracing)
        return StatisProUmpire(game, self.charts, draw, self.card)
