"""Resolve a plate appearance: the managers' choices, presence, and rolls on PITCH?."""

from collections.abc import Callable
from functools import partial

from engine.games.core import moves
from engine.games.core.choices import Infield, Tactic, tactics_by_situation
from engine.games.core.players import ActivePitcher
from engine.games.core.plays import Play, Situation
from engine.games.core.rules import Umpire
from engine.games.core.state import GameState
from engine.games.grass import flies, grounders, pitches
from engine.games.grass.cards import GrassCard
from engine.games.grass.charts import AVERAGE, GrassCharts
from engine.games.grass.columns import GrassCell
from engine.games.grass.pitching import GrassOuting
from engine.games.grass.state import PITCHER, GrassState
from engine.model.play_kinds import PlayKind

RULES = (*pitches.BUNTS, "hit and run", "infield in", "presence")

_RESOLVERS: dict[str, Callable[[GrassState, GrassCell], Play | None]] = {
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
# A batter may bunt at any time, so with two out and runners on he may bunt for a hit.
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
_INTENTIONAL_WALK = PlayKind.INTENTIONAL_WALK  # an enum is slow to read, and this is on every play


class GrassUmpire(Umpire[GrassCard]):
    """Resolves the plays of one game of When The Grass Was Real."""

    _outing: GrassOuting
    _hand: str  # that the pitcher throws with

    def __init__(self, game: GameState[GrassCard], charts: GrassCharts) -> None:
        super().__init__(game)
        self.state = GrassState(game, charts)
        self.outings: dict[ActivePitcher, GrassOuting] = {}
        self._pitch_charts = {"L": charts.pitch.left, "R": charts.pitch.right}
        self._pitch_matrix = charts.matrices.pitch

    def take_mound(self, pitcher: ActivePitcher) -> None:
        state = self.state
        state.pitcher = self.game.fielding.fielders[PITCHER].card
        if pitcher not in self.outings:
            self.outings[pitcher] = GrassOuting(state, pitcher)
        self._outing, self._hand = self.outings[pitcher], pitcher.profile.throws
        state.penalties = self._outing.penalties
        self._outing.start_inning()

    def after(self, play: Play) -> None:
        if play.kind is _INTENTIONAL_WALK:
            self._outing.face_batter()

    def rest_after(self, pitcher: ActivePitcher) -> tuple[int, int]:
        """Return the days off that a pitcher needs, and the fatigue points that he owes.

        A starter can be lifted, hurt at bat, before he has taken the mound.
        """
        return self.outings[pitcher].rest_after() if pitcher in self.outings else (0, 0)

    def play(self) -> Play:
        """Ask the managers, then roll on PITCH? until something happens."""
        game, state = self.game, self.state
        at, batter = game.situation, game.batter
        if game.new_batter:
            state.has_ball = state.has_strike = False
            self._outing.face_batter()
        if game.inning >= _CLUTCH_INNING:
            self._apply_presence(at)
        state.drawn_in = self._position_infield() if at.lead and at.outs < 2 else ()
        state.tactic = tactic = game.batting.manager.offense(game, _TACTICS[at])

        chart = self._pitch_charts[batter.profile.side_against(self._hand)]
        column = self._pitch_matrix[batter.card.batting][state.pitcher.pitching]
        column += state.net_presence + state.penalties["PITCH?"]
        has_checks = batter.card.batting_checks or state.pitcher.pitching_checks
        consult = state.consult_with_checks if has_checks else state.consult
        if tactic != "swing":
            return self._play_tactic(partial(consult, chart, column))
        while True:
            cell = consult(chart, column)
            if play := _RESOLVERS[cell.code](state, cell):
                return play

    def _play_tactic(self, roll_pitch: Callable[[], GrassCell]) -> Play:
        """Play a bunt or a hit and run.

        It is one roll only, so that the manager can think again once the count has changed.
        """
        state = self.state
        self.fire(state.tactic)
        had_ball, had_strike = state.has_ball, state.has_strike
        if state.tactic == "hit and run":
            cell = roll_pitch()
            play = _RESOLVERS[cell.code](state, cell)
        else:
            play = grounders.bunt(state)
        if play:
            return play
        if state.has_ball and not had_ball:
            call = "ball"
        elif state.has_strike and not had_strike:
            call = "strike"
        else:
            call = "foul"
        return moves.no_play(self.game.situation, call)

    def _position_infield(self) -> tuple[int, ...]:
        """Ask the defense where to play, and return the fielders who are in."""
        game = self.game
        drawn_in = _DRAWN_IN[game.fielding.manager.infield(game, _ALIGNMENTS)]
        if drawn_in:
            self.fire("infield in")
        return drawn_in

    def _apply_presence(self, at: Situation) -> None:
        """Set the columns that presence gives the batter.

        It counts when the tying or go-ahead run is on base, at bat or on deck.
        """
        game, state = self.game, self.state
        state.batter_presence = state.net_presence = 0
        if 0 <= -game.margin <= len(at.runners) + 2:
            presence = game.batter.card.presence
            state.batter_presence = AVERAGE - presence
            state.net_presence = state.pitcher.presence - presence
            if state.net_presence:
                self.fire("presence")
