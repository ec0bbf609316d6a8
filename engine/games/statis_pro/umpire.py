"""One game of Statis-Pro: the managers' choices before each pitch, and changes of pitcher."""

from collections.abc import Callable, Sequence
from typing import get_args

from engine.games.core.choices import Approach, Infield, Tactic, stealer, tactics_by_situation
from engine.games.core.game import INNINGS, Game
from engine.games.core.manager import LATE
from engine.games.core.plays import SITUATIONS, Play, Situation
from engine.games.core.profiles import Profile
from engine.games.core.rules import Umpire
from engine.games.core.teams import ActivePitcher, Batter, Club
from engine.games.statis_pro import bunts
from engine.games.statis_pro.cards import Card
from engine.games.statis_pro.charts import Charts, Stuff
from engine.games.statis_pro.codes import INFIELD, PITCHER
from engine.games.statis_pro.deck import Draw
from engine.games.statis_pro.mound import Mound, may_relieve
from engine.games.statis_pro.plate import Plate

_ALL = get_args(Tactic)
_APPROACHES = get_args(Approach)
RULES = (
    *_ALL[1:], *_APPROACHES[1:], "corners in", "in", "guard the line",
    *(f"{stuff} stuff" for stuff in get_args(Stuff)), "bad stuff stays in", "closer stays in",
)  # fmt: skip

_TACTICS = tactics_by_situation(_ALL)
_TACTICS_ONCE_HELD = tactics_by_situation([tactic for tactic in _ALL if "steal" not in tactic])
_DRAWN_IN: dict[Infield, tuple[int, ...]] = {"in": INFIELD, "corners in": (3, 5)}
_NOT_A_CLOSER = 20


def _positions(at: Situation, late: bool, bunter: bool) -> tuple[Infield, ...]:
    fits: dict[Infield, bool] = {
        "back": True,
        "corners in": at.outs < 2 if at.lead else bunter,
        "in": at.third and at.outs < 2,
        "guard the line": late,
    }
    return tuple(position for position in fits if fits[position])


# By whether it is late, and then whether the batter is a threat to bunt for a hit.
_POSITIONS = {
    late: [{at: _positions(at, late, bunter) for at in SITUATIONS} for bunter in (False, True)]
    for late in (False, True)
}


class StatisProUmpire(Umpire[Card]):
    def __init__(
        self, game: Game[Card], charts: Charts, draw: Draw, card: Callable[[Profile], Card]
    ) -> None:
        super().__init__(game)
        self._charts, self._card = charts, card
        self._plate = Plate(game, charts, draw)
        self._plate.park = charts.parks.cards[game.home.side.ballpark - 1]
        self._mounds: dict[ActivePitcher, Mound] = {}
        self._bunted: set[Batter[Card]] = set()  # for a hit, which each player may try once

    def take_mound(self, pitcher: ActivePitcher) -> None:
        game = self.game
        if pitcher not in self._mounds:
            self._warm_up(game.fielding)
            if pitcher.line.gs:  # both starters draw their stuff before the first pitch
                self._warm_up(game.batting)
        self._plate.mound = mound = self._mounds[pitcher]
        mound.start_inning(game.situation)
        self._positions, self._against_bunter = _POSITIONS[game.inning >= LATE]

    def _warm_up(self, club: Club[Card]) -> None:
        pitcher, charts, plate = club.pitcher, self._charts, self._plate
        card = club.fielders[PITCHER].card
        mound = self._mounds[pitcher] = Mound(pitcher, card, charts, self.fire)
        rn = plate.draw("RN") + mound.stuff_penalty
        if self._miscast(pitcher):
            self.fire("not a closer")
            rn += _NOT_A_CLOSER
        stuff = plate.park.stuff[rn]
        self.fire(f"{stuff} stuff")
        mound.warm_up(stuff, charts.parks.steps[stuff])
        if self.game.tracing:
            self.game.dice.note(
                "Stuff", (rn,), f"{pitcher.name}: {stuff}, PB {mound.low}-{mound.high}"
            )

    def _miscast(self, pitcher: ActivePitcher) -> bool:
        """The closer rule: late, with the tying or go-ahead run on base or at the plate."""
        game = self.game
        if game.inning < INNINGS or pitcher.role == "closer":
            return False
        close = 0 <= -game.margin <= len(game.situation.runners) + 1
        return close and self._charts.options.closer_rule

    def play(self) -> Play:
        game, plate = self.game, self._plate
        at, batter = game.situation, game.batter
        if game.new_batter:
            plate.held = False
        may_bunt = batter not in self._bunted
        threat = may_bunt and batter.card.obr == "A"
        positions = (self._against_bunter if threat else self._positions)[at]
        infield = game.fielding.manager.infield(game, positions) if len(positions) > 1 else "back"
        if infield == "back":
            plate.drawn_in, plate.guarding = (), False
        else:
            self.fire(infield)
            plate.drawn_in, plate.guarding = _DRAWN_IN.get(infield, ()), infield == "guard the line"

        tactic: Tactic = "swing"
        if at.lead or may_bunt:
            options = (_TACTICS_ONCE_HELD if plate.held else _TACTICS)[at]
            if len(options) > 1:
                tactic = game.batting.manager.offense(game, options)
        if tactic != "swing":
            self.fire(tactic)
            if tactic != "hit and run":
                return self._small_ball(at, tactic)
        plate.hit_and_run = tactic != "swing"

        plate.approach = game.fielding.manager.approach(game, _APPROACHES) if at.lead else "pitch"
        if plate.approach != "pitch":
            self.fire(plate.approach)
        return plate.pitch(at)

    def _small_ball(self, at: Situation, tactic: Tactic) -> Play:
        if "steal" in tactic:
            return self._plate.steal(at, _stealers(at, tactic))
        if at.lead:
            return bunts.sacrifice(self._plate, at)
        self._bunted.add(self.game.batter)
        return bunts.for_a_hit(self._plate, at)

    def after(self, play: Play) -> None:
        self._plate.mound.follow(play)

    def chance(self, tactic: Tactic) -> float | None:
        at = self.game.situation
        if tactic in ("swing", "hit and run"):
            return None
        if "steal" in tactic:
            return min(map(self._plate.chance, _stealers(at, tactic)))
        return bunts.chance(self._plate, at)

    def may_leave(self, pitcher: ActivePitcher) -> bool:
        if rule := self._mounds[pitcher].must_stay(lead=-self.game.margin):
            self.fire(rule)
        return not rule

    def available(self, bullpen: Sequence[ActivePitcher]) -> Sequence[ActivePitcher]:
        return [
            arm for arm in bullpen if not arm.short or may_relieve(arm, self._card(arm.profile))
        ]

    def rest_after(self, pitcher: ActivePitcher) -> tuple[int, int]:
        return self._mounds[pitcher].rest_after()


def _stealers(at: Situation, tactic: Tactic) -> tuple[int, ...]:
    if tactic == "double steal":
        return at.runners
    return (3,) if tactic == "steal home" else (stealer(at),)
