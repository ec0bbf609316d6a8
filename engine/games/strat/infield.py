"""The infield: where it stands, whom it holds, and what becomes of a ground ball."""

from functools import cache

from engine.games.core import moves
from engine.games.core.choices import Infield
from engine.games.core.plays import Play, Situation
from engine.games.core.state import GameState
from engine.games.strat.cards import StratCard
from engine.games.strat.charts import CODES, COLUMNS, StratCharts

RULES = (
    *CODES, "corners in", "infield in", "loose", "DECIDE: sure out", "DECIDE: safe", "DECIDE: out",
)  # fmt: skip

_DEPTHS: tuple[Infield, ...] = ("back", "corners in", "in")
_WORST_RANGE = 5


@cache
def d20_chance(safe_to: int) -> float:
    """Return the chance that a d20 is no higher than `safe_to`."""
    return min(max(safe_to, 0), 20) / 20


class StratInfield:
    """The infield during one game: its positioning, and its ground balls.

    `held`, `depth` and `loose` stand for one pitch, and mean nothing with the bases empty.
    """

    def __init__(self, game: GameState[StratCard], charts: StratCharts) -> None:
        self._game = game
        self._charts = charts
        self._fire = game.fired.append
        self._chart_by_depth = dict(
            zip(_DEPTHS, (charts.normal, charts.corners_in, charts.infield_in), strict=True)
        )
        self.depth: Infield = "back"
        self.held: tuple[int, ...] = ()
        self.loose = False

    def take_positions(self, at: Situation) -> None:
        """Ask the defense how deep to play and which runners to hold."""
        game = self._game
        manager = game.fielding.manager
        self.depth = manager.infield(game, _DEPTHS) if at.outs < 2 else "back"
        if self.depth != "back":
            self._fire("infield in" if self.depth == "in" else self.depth)
        self.held = ()
        for base in at.runners:
            if manager.holds(game, base):
                self.held += (base,)
        self.loose = False

    def ask_runner_on_third(self, at: Situation) -> None:
        """Ask the offense whether he is loose, if he has the choice."""
        if at.outs < 2 and 3 not in at.forced and self._game.batting.manager.on_contact(self._game):
            self._fire("loose")
            self.loose = True

    def is_playing_in(self, at: Situation, fielder: int) -> bool:
        return bool(at.lead) and fielder in self._chart_by_depth[self.depth].drawn_in

    def is_holding_runner(self, at: Situation, fielder: int) -> bool:
        """Return whether this fielder is holding a runner on."""
        if not (at.lead and self.held):
            return False
        game, holding = self._game, self._charts.holding
        bats = game.batter.profile.side_against(game.fielding.pitcher.profile.throws)
        return any(fielder in holding.holders_of(base, bats) for base in self.held)

    def range_rating(self, fielder: int, penalty: int = 0) -> int:
        """Return a fielder's range, made worse by `penalty` and by playing out of position."""
        player = self._game.fielding.fielders[fielder]
        return min(player.card.range + player.out_of_position + penalty, _WORST_RANGE)

    def ground_ball(self, at: Situation, ball: str, fielder: int) -> Play:
        """Resolve gbA, gbB or gbC by the chart for the infield's depth."""
        if not at.lead or at.outs == 2:
            return moves.ground_out(at, fielder)
        if_safe, if_loose = COLUMNS[at.runners]
        column = if_loose if self.loose else if_safe
        code = self._chart_by_depth[self.depth].cells[ball, column, fielder]
        self._fire(code)
        if code == "DECIDE" and (play := self._decide(at, fielder)):
            return play
        return CODES[code].play(at, fielder)

    def _decide(self, at: Situation, fielder: int) -> Play | None:
        """Resolve DECIDE. Return None if the lead runner stays where he is."""
        game, rule, lead = self._game, self._charts.decide, at.lead
        safe_to = game.runners[lead].card.running + rule.bonus + self.range_rating(fielder)
        safe_to = min(safe_to, rule.at_most)
        chance, sure_out = d20_chance(safe_to), moves.ground_out(at, fielder, "advance")
        if not game.batting.manager.send(game, lead, lead + 1, chance, sure_out):
            return None
        throw = game.fielding.manager.throw(
            game, lead + 1, {"concede": None, "lead runner": chance}, sure_out
        )
        if throw == "concede":
            self._fire("DECIDE: sure out")
            return sure_out
        safe = game.dice.roll("DECIDE", 20) <= safe_to
        self._fire("DECIDE: safe" if safe else "DECIDE: out")
        return moves.fielders_choice(at, fielder, lead, safe=safe)
