"""An at-bat: the orders, presence, and rolls on PITCH? until something happens."""

from collections.abc import Callable

from engine.games.core import moves
from engine.games.core.choices import Infield, Tactic, tactics_by_situation
from engine.games.core.game import Game
from engine.games.core.plays import Kind, Play, Situation
from engine.games.core.rules import Umpire
from engine.games.core.teams import ActivePitcher
from engine.games.grass import flies, grounders, pitches
from engine.games.grass.cards import Card
from engine.games.grass.charts import AVERAGE, Charts
from engine.games.grass.columns import Cell, Grid
from engine.games.grass.mound import Mound
from engine.games.grass.tabletop import PITCHER, Tabletop

RULES = (*pitches.BUNTS, "hit and run", "infield in", "presence")

_RESULTS: dict[str, Callable[[Tabletop, Cell], Play | None]] = {
    "HBP?": pitches.inside_pitch,
    "BB?": pitches.possible_walk,
    "K?": pitches.possible_strikeout,
    "WP/PB?": pitches.errant_pitch,
    "POP": flies.pop,
    "FOUL?": flies.foul_fly,
    "SOFT?": grounders.soft,
    "GB": grounders.routine,
    "HARD?": grounders.hard,
    "LINE?": flies.liner,
    "FLARE?": flies.flare,
    "FB": flies.routine_fly,
    "DRIVE?": flies.drive,
    "FLY?": flies.long_fly,
}
# A batter may bunt at any time, so with two out and players on he may bunt for a hit.
_TACTICS: dict[Situation, tuple[Tactic, ...]] = {
    at: (*usual, "bunt for a hit") if at.lead and at.outs == 2 else usual
    for at, usual in tactics_by_situation((*pitches.BUNTS, "hit and run")).items()
}
# The pitcher and catcher play as the corners do.
_DRAWN_IN: dict[Infield, tuple[int, ...]] = {
    "back": (),
    "corners in": (1, 2, 3, 5),
    "in": (1, 2, 3, 4, 5, 6),
    "first baseman in": (3,),
    "third baseman in": (5,),
    "middle in": (4, 6),
}
_ALIGNMENTS = tuple(_DRAWN_IN)
_CLUTCH_INNING = 7
_INTENTIONAL_WALK = Kind.INTENTIONAL_WALK


class GrassUmpire(Umpire[Card]):
    _mound: Mound

    def __init__(self, game: Game[Card], charts: Charts) -> None:
        super().__init__(game)
        self.top = Tabletop(game, charts)
        self.mounds: dict[ActivePitcher, Mound] = {}
        self._pitch = {"L": charts.pitch.left, "R": charts.pitch.right}
        self._matrix = charts.matrices.pitch

    def take_mound(self, pitcher: ActivePitcher) -> None:
        top = self.top
        top.pitcher = self.game.fielding.fielders[PITCHER].card
        if pitcher not in self.mounds:
            self.mounds[pitcher] = Mound(top, pitcher)
        self._mound = self.mounds[pitcher]
        top.penalties = self._mound.penalties
        self._mound.start_inning()

    def after(self, play: Play) -> None:
        if play.kind is _INTENTIONAL_WALK:
            self._mound.face_batter()

    def rest_after(self, pitcher: ActivePitcher) -> tuple[int, int]:
        """A starter can be lifted, hurt at bat, before he has taken the mound."""
        return self.mounds[pitcher].rest() if pitcher in self.mounds else (0, 0)

    def play(self) -> Play:
        game, top = self.game, self.top
        at, batter = game.situation, game.batter
        if game.new_batter:
            top.ball = top.strike = False
            self._mound.face_batter()
        if game.inning >= _CLUTCH_INNING:
            self._weigh_presence(at)
        top.drawn_in = self._infield() if at.lead and at.outs < 2 else ()
        top.tactic = tactic = game.batting.manager.offense(game, _TACTICS[at])

        chart = self._pitch[batter.profile.side_against(game.fielding.pitcher.profile)]
        column = self._matrix[batter.card.batting][top.pitcher.pitching]
        column += top.edge + top.penalties["PITCH?"]
        if tactic != "swing":
            return self._on_orders(chart, column)
        while True:
            cell = top.consult(chart, column)
            if play := _RESULTS[cell.code](top, cell):
                return play

    def _on_orders(self, chart: Grid, column: int) -> Play:
        """One roll only, so that the manager can think again once the count has changed."""
        top = self.top
        self.fire(top.tactic)
        had_ball, had_strike = top.ball, top.strike
        if top.tactic == "hit and run":
            cell = top.consult(chart, column)
            play = _RESULTS[cell.code](top, cell)
        else:
            play = grounders.bunt(top)
        call = "ball" if top.ball > had_ball else "strike" if top.strike > had_strike else "foul"
        return play or moves.no_play(self.game.situation, call)

    def _infield(self) -> tuple[int, ...]:
        game = self.game
        drawn_in = _DRAWN_IN[game.fielding.manager.infield(game, _ALIGNMENTS)]
        if drawn_in:
            self.fire("infield in")
        return drawn_in

    def _weigh_presence(self, at: Situation) -> None:
        """It counts when the tying or go-ahead run is on base, at bat or on deck."""
        game, top = self.game, self.top
        top.batter_edge = top.edge = 0
        if 0 <= -game.margin <= len(at.runners) + 2:
            presence = game.batter.card.presence
            top.batter_edge = AVERAGE - presence
            top.edge = top.pitcher.presence - presence
            if top.edge:
                self.fire("presence")
