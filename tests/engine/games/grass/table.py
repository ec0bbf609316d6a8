"""A scene whose dice are scripted by their results, so that tests outlast a new calibration."""

from engine.games.grass.columns import ROLLS
from engine.games.registry import rule_set
from engine.model.grades import Grade
from tests.engine.games.scenes import Scene, outcome

SLICK, STONE = {"defense": Grade.A}, {"defense": Grade.F}
NONE = {"position": "CL"}  # out of position anywhere
FAST, SLOW = {"speed": Grade.A}, {"speed": Grade.F}
CANNON, WEAK = {"arm": Grade.A_PLUS}, {"arm": Grade.F}


def weather(direction="out to center", speed=0):
    return f'[wind]\ndirections = ["{direction}"]\nspeeds = [{speed}]\n'


CALM = rule_set("grass", weather())


class Table(Scene):
    """A word in the script is the first roll to give it; ("E", "odd") is the first odd one."""

    def __init__(self, bases=(), outs=0, *, rules=CALM, inning=1, margin=0, **setup):
        super().__init__(rules, bases, outs, **setup)
        self._columns = {column.name: column for column in rules.charts.columns()}
        self._moment = inning, margin
        self._scripted, self.dice._next = self.dice._next, self._face
        self.consulted = []

    def _begin(self):
        super()._begin()
        self.game.inning, self.game.margin = self._moment

    def _face(self, what):
        wanted = self._scripted(what)
        self.consulted.append(what.removesuffix(", right-handed"))
        if isinstance(wanted, int):
            return wanted
        label, parity = (wanted, "any") if isinstance(wanted, str) else wanted
        for roll, cell in zip(ROLLS, self._columns[what].cells, strict=True):
            if cell and cell.label == label and parity in ("any", "odd" if roll % 2 else "even"):
                return roll
        raise AssertionError(f"{what} has no {wanted}")

    def questions(self, topic):
        return [details for asked, *details in self.manager.asked if asked == topic]


def result(script, bases=(), outs=0, **orders):
    """The outcome of a play among average players."""
    return outcome(Table(bases, outs).play(*script, **orders))


def consulted(script, bases=(), outs=0, orders=None, **setup):
    table = Table(bases, outs, **setup)
    table.play(*script, **orders or {})
    return table.consulted
