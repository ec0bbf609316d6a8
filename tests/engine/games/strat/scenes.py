"""Scenes in which the batter's card says whatever a test needs."""

from dataclasses import replace

from engine.games.core.plays import HOME, RunnerMove
from engine.games.strat.cards import CHANCES
from engine.games.strat.readings import parse_reading
from engine.games.strat.rules import Strat
from tests.engine.games.scenes import Scene


def cached_rule_set(own_charts=""):
    """Return a rule set that caches cards by value, as scenes make many equal profiles."""
    rules, cards = Strat(own_charts), {}

    def card(profile):
        key = tuple(getattr(profile, name) for name in profile.__slots__)
        if key not in cards:
            cards[key] = rules.rate(profile)
        return cards[key]

    rules.card = card
    return rules


RULES = cached_rule_set()


class StratScene(Scene):
    """One moment of a Strat-style game, in which everyone runs 1-14 and has range 3 and arm 0."""

    def __init__(self, bases=(), outs=0, rules=RULES, **changes):
        super().__init__(rules, bases, outs, **changes)

    def bat(self, reading, *faces, **orders):
        """Play a turn in which the batter rolls this reading on his own card."""
        reading = parse_reading(reading) if isinstance(reading, str) else reading
        batter = self.game.batter
        batter.card = replace(batter.card, batting=((reading,),) * CHANCES)
        return self.play(111, *faces, **orders)

    def questions(self, topic):
        """Return the details of each question on this topic that a manager was asked."""
        return [asked[1:] for asked in self.manager.asked if asked[0] == topic]

    def answer(self, topic, *answers):
        """Give these answers in turn, where one order would not do."""
        waiting, record_question = list(answers), getattr(self.manager, topic)

        def reply(*details):
            record_question(*details)
            return waiting.pop(0)

        setattr(self.manager, topic, reply)
        return self


def base_label(base, is_out):
    name = "H" if base == HOME else str(base)
    return f"x{name}" if is_out else name


def final_bases(play):
    """Return where each player ends up, such as "H x3 1".

    The lead runner is first and the batter last. H is home, and x marks an out.
    """
    moved = {move.start: move for move in play.moves}
    words = []
    for start in (*play.before.runners, 0):
        move = moved.get(start, RunnerMove(start, start))
        words.append(base_label(move.end, move.out))
    return " ".join(words)
