"""Scenes with a stacked deck, and with cards whose numbers do not depend on the calibration."""

from dataclasses import replace
from functools import cache
from operator import attrgetter

from engine.games.core.profiles import PlayerProfile
from engine.games.statis_pro.codes import RNS
from engine.games.statis_pro.columns import column_of, lay_out
from engine.games.statis_pro.rules import StatisPro
from tests.engine.games.scenes import Scene

# 1B7 11-14, 1B8 15-18, 1B9 21-23, 2B7 24-25, 2B8 26, 2B9 27, 3B8 28, HR 31 (32), Deep 33,
# K 34-35, BB 36-41, HBP 42
BATTER = {
    "1B7": 4, "1B8": 4, "1B9": 3, "2B7": 2, "2B8": 1, "2B9": 1, "3B8": 1, "HR": 1.5, "Deep": 1,
    "K": 2, "BB": 4, "HBP": 1,
}  # fmt: skip
# 1Bf 11, 1B7 12, 1B8 13, 1B9 14, K 15-35, BB 36-41, BK? 42, PB? 43, WP? 44
PITCHER = {"1Bf": 1, "1B7": 1, "1B8": 1, "1B9": 1, "K": 17, "BB": 4, "BK?": 1, "PB?": 1, "WP?": 1}
BD = lay_out({"2B": 8, "3B": 8, "HR": 8})[0]  # a row of each

ON_PITCHER, ON_BATTER = 7, 12  # PB numbers
NORMAL_STUFF = 44
STRIKEOUT, WALK, HOMER = (ON_BATTER, 34), (ON_BATTER, 36), (ON_BATTER, 31)

_PROFILE_VALUES = attrgetter(*PlayerProfile.__slots__)


def out(code, error="No"):
    """Return the readings for this out on the batter's card, with its error check."""
    return ON_BATTER, 88, code, error


def rn_for(chart, result):
    """Return the lowest RN that gives this result."""
    return next(rn for rn in chart.possible if chart[rn] == result)


def next_rn(rn):
    return RNS[RNS.index(rn) + 1]


class StackedDeck:
    """A deck that reads from the script. Each reading must be one that its section has."""

    def __init__(self, sections):
        self._sections = sections

    def shuffled(self, dice, tracing):
        def draw(section):
            assert dice.script, f"the script has no {section} reading"
            reading = dice.script.pop(0)
            assert section == "Error" or reading in self._sections[section], (section, reading)
            dice.note(section, (), reading)
            return reading

        return draw


@cache
def stacked_rules(own_charts=""):
    """Return a rule set that draws from a stacked deck."""
    rules = StatisPro(own_charts)
    rules.deck = StackedDeck(rules.charts.deck.sections)
    cards = {}

    def card(profile):
        """Cache cards by value, because a scene copies its profiles."""
        key = _PROFILE_VALUES(profile)
        if key not in cards:
            cards[key] = rules.rate(profile)
        return cards[key]

    rules.card = card
    return rules


def options(season=2025, catcher_charts=True, forced_steals='"as advised"', closer_rule=True):
    """Return the chart of optional rules, as TOML."""
    settings = "".join(f"{name} = {str(value).lower()}\n" for name, value in locals().items())
    return "[options]\n" + settings


CHARTS = stacked_rules().charts


def _column(numbers, marks):
    return replace(column_of(numbers, {}, 0), **marks or {})


class StatisProScene(Scene):
    """One moment of a game of Statis-Pro.

    `red` and `pitcher_red` are the cards' red marks, and `pitching` changes the pitcher's ratings.
    """

    def __init__(
        self, bases=(), outs=0, *, charts="", stuff=NORMAL_STUFF, red=None, pitcher_red=None,
        numbers=PITCHER, pitching=None, **setup,
    ):  # fmt: skip
        self._batter_column, self._pitcher_column = (
            _column(BATTER, red),
            _column(numbers, pitcher_red),
        )
        self._pitching_changes = {"sr": 30} | (pitching or {})
        super().__init__(stacked_rules(charts), bases, outs, **setup)
        self.dice.script += [stuff, NORMAL_STUFF]

    def change(self, player, **changes):
        super().change(player, **changes)
        card = player.card
        stances = {
            hand: replace(stance, column=self._batter_column)
            for hand, stance in card.stances.items()
        }
        player.card = replace(card, stances=stances, bd=BD)
        if card.pitching:
            columns = dict.fromkeys("LR", self._pitcher_column)
            pitching = replace(card.pitching, columns=columns, **self._pitching_changes)
            player.card = replace(player.card, pitching=pitching)

    @property
    def outing(self):
        return self.game.umpire._outings[self.game.home.pitcher]

    @property
    def pb(self):
        return self.outing.low, self.outing.high

    def questions(self, topic):
        """Return the details of each question on this topic that a manager was asked."""
        return [details for asked, *details in self.manager.asked if asked == topic]

    def defend(self, *faces, **orders):
        """Play against the home pitcher, after a quiet half-inning for his team if one is due."""
        if self.game.situation.outs == 3:
            for _ in range(3):
                self.play(*STRIKEOUT)
        return self.play(*faces, **orders)

    def retire(self, batters):
        for _ in range(batters):
            self.defend(*STRIKEOUT)
