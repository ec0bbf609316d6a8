"""Scenes whose dice are scripted by their results, so that tests outlast a new calibration."""

from engine.games.grass.columns import ROLLS
from engine.games.registry import rule_set
from engine.model.grades import Grade
from tests.engine.games.scenes import Scene, outcome

SLICK, STONE = {"defense": Grade.A}, {"defense": Grade.F}
NONE = {"position": "CL"}  # out of position anywhere
FAST, SLOW = {"speed": Grade.A}, {"speed": Grade.F}
CANNON, WEAK = {"arm": Grade.A_PLUS}, {"arm": Grade.F}


def wind_chart(direction="out to center", speed=0):
    """Return a wind chart that always gives this wind."""
    return f'[wind]\ndirections = ["{direction}"]\nspeeds = [{speed}]\n'


WINDLESS_RULES = rule_set("grass", wind_chart())


class GrassScene(Scene):
    """One moment of a game of When The Grass Was Real.

    A word in the script is the first roll to give it; ("E", "odd") is the first odd one.
    """

    def __init__(self, bases=(), outs=0, *, rules=WINDLESS_RULES, inning=1, margin=0, **setup):
        super().__init__(rules, bases, outs, **setup)
        self._columns = {column.name: column for column in rules.charts.columns()}
        self._inning_and_margin = inning, margin
        self._next_in_script, self.dice._next = self.dice._next, self._next_roll
        self.consulted = []

    def _begin(self):
        super()._begin()
        self.game.inning, self.game.margin = self._inning_and_margin

    def _next_roll(self, what):
        """Return the roll that gives the script's next result on the chart `what`."""
        wanted = self._next_in_script(what)
        self.consulted.append(what.removesuffix(", right-handed"))
        if isinstance(wanted, int):
            return wanted
        label, parity = (wanted, "any") if isinstance(wanted, str) else wanted
        for roll, cell in zip(ROLLS, self._columns[what].cells, strict=True):
            if cell and cell.label == label and parity in ("any", "odd" if roll % 2 else "even"):
                return roll
        raise AssertionError(f"{what} has no {wanted}")

    def questions(self, topic):
        """Return the details of each question on this topic that a manager was asked."""
        return [details for asked, *details in self.manager.asked if asked == topic]


def outcome_of(script, bases=(), outs=0, **orders):
    """Return the outcome of a play among average players."""
    return outcome(GrassScene(bases, outs).play(*script, **orders))


def columns_consulted(script, bases=(), outs=0, orders=None, **setup):
    """Return the names of the columns that a play rolls on."""
    scene = GrassScene(bases, outs, **setup)
    scene.play(*script, **orders or {})
    return scene.consulted
