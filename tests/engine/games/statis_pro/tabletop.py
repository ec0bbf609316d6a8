"""A scene with a stacked deck, and with cards whose numbers do not depend on the calibration."""

from dataclasses import replace
from functools import cache
from operator import attrgetter

from engine.games.core.profiles import Profile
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

_VALUES = attrgetter(*Profile.__slots__)


def out(code, error="No"):
    return ON_BATTER, 88, code, error


def rn_for(chart, result):
    return next(rn for rn in chart.possible if chart[rn] == result)


def after(rn):
    return RNS[RNS.index(rn) + 1]


class StackedDeck:
    """Each reading is the next of the script, and must be one that its section has."""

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
def stacked(own_charts=""):
    rules = StatisPro(own_charts)
    rules.deck = StackedDeck(rules.charts.deck.sections)
    cards = {}

    def card(profile):
        """A scene copies its profiles, so here they are cached by value."""
        key = _VALUES(profile)
        return cards.get(key) or cards.setdefault(key, rules.rate(profile))

    rules.card = card
    return rules


def options(season=2025, catcher_charts=True, forced_steals=False, closer_rule=True):
    settings = "".join(f"{name} = {str(value).lower()}\n" for name, value in locals().items())
    return "[options]\n" + settings


CHARTS = stacked().charts


def _column(numbers, marks):
    return replace(column_of(numbers, {}, 0), **marks or {})


class Table(Scene):
    """`red` and `pitcher_red` are the cards' red marks, and `arm` changes the pitcher's ratings."""

    def __init__(
        self, bases=(), outs=0, *, charts="", stuff=NORMAL_STUFF, red=None, pitcher_red=None,
        numbers=PITCHER, arm=None, **scene,
    ):  # fmt: skip
        self._batting, self._pitching = _column(BATTER, red), _column(numbers, pitcher_red)
        self._arm = {"sr": 30} | (arm or {})
        super().__init__(stacked(charts), bases, outs, **scene)
        self.dice.script += [stuff, NORMAL_STUFF]

    def change(self, man, **changes):
        super().change(man, **changes)
        card = man.card
        stances = {hand: replace(way, column=self._batting) for hand, way in card.stances.items()}
        pitching = card.pitching and replace(
            card.pitching, columns=dict.fromkeys("LR", self._pitching), **self._arm
        )
        man.card = replace(card, stances=stances, bd=BD, pitching=pitching)

    @property
    def mound(self):
        return self.game.umpire._mounds[self.game.home.pitcher]

    @property
    def pb(self):
        return self.mound.low, self.mound.high

    def asked(self, topic):
        return [details for asked, *details in self.manager.asked if asked == topic]

    def defend(self, *faces, **orders):
        """A play against the home pitcher, after a quiet half-inning for his side if one is due."""
        if self.game.situation.outs == 3:
            for _ in range(3):
                self.play(*STRIKEOUT)
        return self.play(*faces, **orders)

    def retire(self, batters):
        for _ in range(batters):
            self.defend(*STRIKEOUT)
