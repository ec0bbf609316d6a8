"""Scenes in which the batter's card says whatever a test needs."""

from dataclasses import replace

from engine.games.strat.cards import CHANCES
from engine.games.strat.readings import parse
from engine.games.strat.rules import Strat
from tests.engine.games.scenes import Scene


def rule_set(own_charts=""):
    """Scenes make new profiles by the score, so equal ones share a card here."""
    rules, cards = Strat(own_charts), {}

    def card(profile):
        key = tuple(getattr(profile, name) for name in profile.__slots__)
        return cards.get(key) or cards.setdefault(key, rules.rate(profile))

    rules.card = card
    return rules


RULES = rule_set()


class Rigged(Scene):
    """Everyone runs 1-14, and has range 3 and an arm of 0."""

    def __init__(self, bases=(), outs=0, rules=RULES, **changes):
        super().__init__(rules, bases, outs, **changes)

    def hits(self, reading, *faces, **orders):
        """The next batter rolls this reading, on his own card."""
        reading = parse(reading) if isinstance(reading, str) else reading
        batter = self.game.batter
        batter.card = replace(batter.card, batting=((reading,),) * CHANCES)
        return self.play(111, *faces, **orders)

    def questions(self, topic):
        return [asked[1:] for asked in self.manager.asked if asked[0] == topic]

    def answer(self, topic, *answers):
        """Give these answers in turn, where one order would not do."""
        waiting, note = list(answers), getattr(self.manager, topic)

        def reply(*details):
            note(*details)
            return waiting.pop(0)

        setattr(self.manager, topic, reply)
        return self


def ends(play):
    """Where each player ends up, lead runner first and batter last, such as "H x3 1"."""
    moved = {move.start: move for move in play.moves}
    words = []
    for start in (*play.before.runners, 0):
        move = moved.get(start)
        words.append("x" * bool(move and move.out) + " 123H"[move.end if move else start])
    return " ".join(words)
