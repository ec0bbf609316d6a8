"""Resolve a plate appearance: the managers' choices before each pitch, and changes of pitcher."""

from collections.abc import Callable, Sequence
from typing import get_args

from engine.games.core.choices import Approach, Infield, Tactic, tactics_by_situation
from engine.games.core.computer_bench import LATE_INNING
from engine.games.core.players import ActivePitcher, Batter
from engine.games.core.plays import SITUATIONS, Play, Situation
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rules import Umpire
from engine.games.core.state import INNINGS, GameState
from engine.games.core.teams import ActiveTeam
from engine.games.statis_pro import bunts
from engine.games.statis_pro.cards import StatisProCard
from engine.games.statis_pro.charts import StatisProCharts, Stuff
from engine.games.statis_pro.codes import INFIELD, PITCHER
from engine.games.statis_pro.deck import Draw
from engine.games.statis_pro.pitches import PitchResolver
from engine.games.statis_pro.pitching import StatisProOuting, may_relieve

_ALL_TACTICS = get_args(Tactic)
_APPROACHES = get_args(Approach)
RULES = (
    *_ALL_TACTICS[1:], *_APPROACHES[1:], "corners in", "in", "guard the line",
    *(f"{stuff} stuff" for stuff in get_args(Stuff)), "bad stuff stays in", "closer stays in",
)  # fmt: skip

_TACTICS = tactics_by_situation(_ALL_TACTICS)
_TACTICS_ONCE_HELD = tactics_by_situation(
    [tactic for tactic in _ALL_TACTICS if "steal" not in tactic]
)
_DRAWN_IN: dict[Infield, tuple[int, ...]] = {"in": INFIELD, "corners in": (3, 5)}
_NON_CLOSER_PENALTY = 20  # added to the RN for his stuff


def _infield_options(at: Situation, late: bool, bunter: bool) -> tuple[Infield, ...]:
    """Return the ways that the infield may play in this situation."""
    fits: dict[Infield, bool] = {
        "back": True,
        "corners in": at.outs < 2 if at.lead else bunter,
        "in": at.third and at.outs < 2,
        "guard the line": late,
    }
    return tuple(alignment for alignment in fits if fits[alignment])


# By whether it is late, and then whether the batter is a threat to bunt for a hit.
_INFIELD_OPTIONS = {
    late: [
        {at: _infield_options(at, late, bunter) for at in SITUATIONS} for bunter in (False, True)
    ]
    for late in (False, True)
}


class StatisProUmpire(Umpire[StatisProCard]):
    """Resolves the plays of one game of Statis-Pro."""

    def __init__(
        self,
        game: GameState[StatisProCard],
        charts: StatisProCharts,
        draw: Draw,
        card: Callable[[PlayerProfile], StatisProCard],
    ) -> None:
        super().__init__(game)
        self._charts, self._card_of = charts, card
        self._resolver = PitchResolver(game, charts, draw)
        self._resolver.park = charts.parks.cards[game.home.roster.ballpark - 1]
        self._outings: dict[ActivePitcher, StatisProOuting] = {}
        # Those who have bunted for a hit, which each may try once.
        self._bunted: set[Batter[StatisProCard]] = set()

    def take_mound(self, pitcher: ActivePitcher) -> None:
        game = self.game
        if pitcher not in self._outings:
            self._warm_up(game.fielding)
            if pitcher.line.gs:  # both starters draw their stuff before the first pitch
                self._warm_up(game.batting)
        self._resolver.outing = outing = self._outings[pitcher]
        outing.start_inning(game.situation)
        self._usual_options, self._options_against_bunter = _INFIELD_OPTIONS[
            game.inning >= LATE_INNING
        ]

    def _warm_up(self, team: ActiveTeam[StatisProCard]) -> None:
        """Start the outing of a team's pitcher, and draw his stuff."""
        pitcher, charts, resolver = team.pitcher, self._charts, self._resolver
        card = team.fielders[PITCHER].card
        outing = self._outings[pitcher] = StatisProOuting(pitcher, card, charts, self.fire)
        rn = resolver.draw("RN") + outing.stuff_penalty
        if self._breaks_closer_rule(pitcher):
            self.fire("not a closer")
            rn += _NON_CLOSER_PENALTY
        stuff = resolver.park.stuff[rn]
        self.fire(f"{stuff} stuff")
        outing.warm_up(stuff, charts.parks.steps[stuff])
        if self.game.tracing:
            self.game.dice.note(
                "Stuff", (rn,), f"{pitcher.name}: {stuff}, PB {outing.low}-{outing.high}"
            )

    def _breaks_closer_rule(self, pitcher: ActivePitcher) -> bool:
        """Return whether the closer rule penalizes this pitcher for not being a closer.

        It applies late, with the tying or go-ahead run on base or at the plate. A team of a
        season without closers has none, and is spared.
        """
        game = self.game
        if game.inning < INNINGS or pitcher.role == "closer" or not game.fielding.roster.closer:
            return False
        close = 0 <= -game.margin <= len(game.situation.runners) + 1
        return close and self._charts.options.closer_rule

    def play(self) -> Play:
        """Ask the defense where to play, the offense for a tactic, and the pitcher his approach."""
        game, resolver = self.game, self._resolver
        at, batter = game.situation, game.batter
        if game.new_batter:
            resolver.held = False
        may_bunt = batter not in self._bunted
        is_bunt_threat = may_bunt and batter.card.obr == "A"
        alignments = (self._options_against_bunter if is_bunt_threat else self._usual_options)[at]
        infield = game.fielding.manager.infield(game, alignments) if len(alignments) > 1 else "back"
        if infield == "back":
            resolver.drawn_in, resolver.guarding = (), False
        else:
            self.fire(infield)
            resolver.drawn_in = _DRAWN_IN.get(infield, ())
            resolver.guarding = infield == "guard the line"

        tactic: Tactic = "swing"
        if at.lead or may_bunt:
            options = (_TACTICS_ONCE_HELD if resolver.held else _TACTICS)[at]
            if len(options) > 1:
                tactic = game.batting.manager.offense(game, options)
        if tactic != "swing":
            self.fire(tactic)
            if tactic != "hit and run":
                return self._steal_or_bunt(at, tactic)
        resolver.hit_and_run = tactic == "hit and run"

        approach = game.fielding.manager.approach(game, _APPROACHES) if at.lead else "pitch"
        if approach != "pitch":
            self.fire(approach)
        resolver.approach = approach
        return resolver.pitch(at)

    def _steal_or_bunt(self, at: Situation, tactic: Tactic) -> Play:
        if "steal" in tactic:
            return self._resolver.steal(at, _stealers(at, tactic))
        if at.lead:
            return bunts.sacrifice(self._resolver, at)
        self._bunted.add(self.game.batter)
        return bunts.bunt_for_hit(self._resolver, at)

    def after(self, play: Play) -> None:
        self._resolver.outing.charge_for(play)

    def chance(self, tactic: Tactic) -> float | None:
        at = self.game.situation
        if tactic in ("swing", "hit and run"):
            return None
        if "steal" in tactic:
            return min(map(self._resolver.steal_chance, _stealers(at, tactic)))
        return bunts.success_chance(self._resolver, at)

    def may_leave(self, pitcher: ActivePitcher) -> bool:
        game = self.game
        lead = game.margin if pitcher is game.batting.pitcher else -game.margin
        if rule := self._outings[pitcher].reason_to_stay(lead):
            self.fire(rule)
        return not rule

    def available(self, bullpen: Sequence[ActivePitcher]) -> Sequence[ActivePitcher]:
        return [
            pitcher for pitcher in bullpen if may_relieve(pitcher, self._card_of(pitcher.profile))
        ]

    def rest_after(self, pitcher: ActivePitcher) -> tuple[int, int]:
        return self._outings[pitcher].rest_after()


def _stealers(at: Situation, tactic: Tactic) -> tuple[int, ...]:
    """Return the bases of the runners who go on this tactic."""
    if tactic == "double steal":
        return at.runners
    return (3,) if tactic == "steal home" else (at.stealer,)
