"""What lies on the table during a game: the charts, the dice, the count and the orders."""

from math import floor

from engine.games.core.choices import Tactic
from engine.games.core.game import Game
from engine.games.core.teams import Batter
from engine.games.grass.cards import Card
from engine.games.grass.charts import NONE, Charts
from engine.games.grass.columns import ROLLS, Cell, Column, Grid, nearest
from engine.games.grass.park import Conditions

PITCHER, CATCHER = 1, 2
_OUTCOMES = float(len(ROLLS))


class Tabletop:
    __slots__ = (
        "_index", "_random", "_tracing", "ball", "batter_edge", "bb", "charts", "conditions",
        "drawn_in", "edge", "fire", "game", "k", "matrices", "penalties", "pitcher", "strike",
        "tactic",
    )  # fmt: skip
    pitcher: Card
    penalties: dict[str, int]  # the columns that he has lost to fatigue, by chart

    def __init__(self, game: Game[Card], charts: Charts) -> None:
        self.game = game
        self.charts = charts
        self.matrices = charts.matrices
        # A model is slow to read, so the busiest charts lie ready with their matrices.
        self.bb, self.k = (charts.bb.rows, charts.matrices.bb), (charts.k.rows, charts.matrices.k)
        self.conditions = Conditions.today(charts, game.home.side.ballpark, game.dice)
        self.fire = game.fired.append
        self._random, self._tracing = game.dice.random, game.tracing
        self.ball = self.strike = False
        self.tactic: Tactic = "swing"
        self.drawn_in: tuple[int, ...] = ()
        # The columns that presence gives the batter: his own, and net of the pitcher's.
        self.batter_edge = self.edge = 0

    def consult(self, chart: Grid, number: int, unusual: Grid = ()) -> Cell:
        """Roll in this column, or the nearest there is. A "!" with no chart is rolled again."""
        random, fire = self._random, self.fire  # quicker than calling them as methods
        column = chart[number] if 0 <= number < len(chart) else nearest(chart, number)
        self._index = index = self._traced(column) if self._tracing else floor(random() * _OUTCOMES)
        cell = column.cells[index]
        if cell is None:
            fire("!")
            return self.consult(unusual, 0) if unusual else self.consult(chart, number)
        fire(cell.rule)
        return cell

    def _traced(self, column: Column) -> int:
        """The same roll, shown with its result."""
        dice = self.game.dice
        index = dice.read(column.name, 3, 6)
        cell = column.cells[index]
        dice.note(column.name, dice.rolls.pop().faces, cell.label if cell else "!")
        return index

    @property
    def rolled_even(self) -> bool:
        return ROLLS[self._index] % 2 == 0

    @property
    def bats_left(self) -> bool:
        game = self.game
        return game.batter.profile.side_against(game.fielding.pitcher.profile) == "L"

    def glove(self, position: int) -> int:
        player = self.game.fielding.fielders[position]
        return NONE if player.out_of_position else player.card.fielding

    def speed_and_arm(self, runner: int, thrower: int) -> tuple[int, int]:
        game = self.game
        return game.runners[runner].card.speed, game.fielding.fielders[thrower].card.arm

    def injures(self, man: Batter[Card]) -> bool:
        hurt = self.consult(self.charts.injury.rows, man.card.conditioning).code == "INJURED"
        if hurt:
            self.game.injure(man)
        return hurt
