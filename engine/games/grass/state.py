"""The state of one game that every part of an at-bat reads, and the roll on a chart."""

from math import floor

from engine.games.core.choices import Tactic
from engine.games.core.players import Batter
from engine.games.core.state import GameState
from engine.games.grass.cards import GrassCard
from engine.games.grass.charts import NONE, GrassCharts
from engine.games.grass.checks import NO_CHECKS
from engine.games.grass.columns import ROLLS, GrassCell, GrassColumn, Grid, nearest_column
from engine.games.grass.park import ParkConditions

PITCHER, CATCHER = 1, 2
_OUTCOMES = float(len(ROLLS))  # a float is quicker to multiply by


class GrassState:
    """The charts, the count and the managers' choices, as they stand during one game."""

    __slots__ = (
        "_last_roll", "_random", "_tracing", "batter_presence", "bb", "charts", "conditions",
        "drawn_in", "fire", "game", "has_ball", "has_strike", "k", "matrices", "net_presence",
        "penalties", "pitcher", "tactic",
    )  # fmt: skip
    pitcher: GrassCard
    penalties: dict[str, int]  # the columns that he has lost to fatigue, by chart

    def __init__(self, game: GameState[GrassCard], charts: GrassCharts) -> None:
        self.game = game
        self.charts = charts
        self.matrices = charts.matrices
        # A model is slow to read, so the two busiest charts are kept ready with their matrices.
        self.bb = charts.bb.rows, charts.matrices.bb
        self.k = charts.k.rows, charts.matrices.k
        self.conditions = ParkConditions.draw(charts, game.home.roster.ballpark, game.dice)
        self.fire = game.fired.append
        self._random, self._tracing = game.dice.random, game.tracing
        self.has_ball = self.has_strike = False
        self.tactic: Tactic = "swing"
        self.drawn_in: tuple[int, ...] = ()  # the fielders who are playing in
        # The columns that presence gives the batter: his own, and net of the pitcher's.
        self.batter_presence = self.net_presence = 0

    def consult(self, chart: Grid, number: int, unusual: Grid = ()) -> GrassCell:
        """Roll in this column of a chart, or the nearest there is, and return the result.

        A "!" goes to the `unusual` chart, or is rolled again if there is none.
        """
        random, fire = self._random, self.fire  # locals, as this runs for every roll
        column = chart[number] if 0 <= number < len(chart) else nearest_column(chart, number)
        index = self._roll_traced(column) if self._tracing else floor(random() * _OUTCOMES)
        self._last_roll = index
        cell = column.cells[index]
        if cell is None:
            fire("!")
            return self.consult(unusual, 0) if unusual else self.consult(chart, number)
        fire(cell.rule)
        return cell

    def consult_with_checks(self, chart: Grid, number: int) -> GrassCell:
        """Roll on PITCH? until a result stands by the batter's and the pitcher's check numbers.

        For speed, one draw does for it all: its whole part is the dice, and the rest both d100s.
        """
        batter = self.game.batter.card.batting_checks or NO_CHECKS
        pitcher = self.pitcher.pitching_checks or NO_CHECKS
        column = nearest_column(chart, number)
        random, cells, tracing = self._random, column.cells, self._tracing
        while True:
            draw = random() * _OUTCOMES
            cell = cells[index := floor(draw)]
            if cell and draw - index < batter[cell.code] * pitcher[cell.code]:
                break
            if tracing:
                self._note_roll(column, index, ", roll again")
        if tracing:
            self._note_roll(column, index)
        self.fire(cell.rule)
        return cell

    def _note_roll(self, column: GrassColumn, index: int, remark: str = "") -> None:
        """Show a roll in the trace, with its result."""
        cell, faces = column.cells[index], tuple(map(int, str(ROLLS[index])))
        self.game.dice.note(column.name, faces, (cell.label if cell else "!") + remark)

    def _roll_traced(self, column: GrassColumn) -> int:
        """Make the same roll as `consult`, and show it in the trace with its result."""
        dice = self.game.dice
        index = dice.read(column.name, 3, 6)
        dice.rolls.pop()
        self._note_roll(column, index)
        return index

    @property
    def is_roll_even(self) -> bool:
        """Whether the last roll was an even number."""
        return ROLLS[self._last_roll] % 2 == 0

    @property
    def bats_left(self) -> bool:
        game = self.game
        return game.batter.profile.side_against(game.fielding.pitcher.profile.throws) == "L"

    def fielding_rating(self, position: int) -> int:
        """Return the fielding rating at this position, which is NONE for a player out of place."""
        player = self.game.fielding.fielders[position]
        return NONE if player.out_of_position else player.card.fielding

    def speed_and_arm(self, runner: int, thrower: int) -> tuple[int, int]:
        game = self.game
        return game.runners[runner].card.speed, game.fielding.fielders[thrower].card.arm

    def roll_for_injury(self, player: Batter[GrassCard]) -> int:
        """Roll on INJURY? and then for its length. Return the days that he misses, if any."""
        conditioning = player.card.conditioning
        if self.consult(self.charts.injury.rows, conditioning).code != "INJURED":
            return 0
        return int(self.consult(self.charts.injury_days.rows, conditioning).code)
