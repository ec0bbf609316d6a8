"""Changes of player during a game: relievers, pinch hitters and runners, fielders and injuries."""

from engine.games.core.earned_runs import ErrorlessInning
from engine.games.core.players import ActivePitcher, Batter, CardT, eligible_at
from engine.games.core.plays import BATTER
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rules import Umpire
from engine.games.core.state import GameState
from engine.games.core.teams import ActiveTeam
from engine.games.core.trace import SubstitutionReason, TracedSubstitution


class SubstitutingGame(GameState[CardT]):
    """The part of `GameLoop` that offers the managers their changes, and makes them."""

    __slots__ = ("_errorless", "umpire")
    _errorless: dict[ActivePitcher, ErrorlessInning[CardT]]
    umpire: Umpire[CardT]

    def _relieve(self) -> bool:
        """Offer the manager a pitching change, and return whether one was made."""
        team = self.fielding
        leaving, gone = team.pitcher, team.pitcher_gone
        if not (gone or (leaving.line.bf and self.umpire.may_leave(leaving))):
            return False
        if gone:
            leaving.condition = "spent"
        bullpen = self.umpire.available(team.bullpen)
        entering = team.manager.reliever(self, bullpen) if bullpen else None
        if not (entering or gone):
            return False
        entering = entering or team.reserve_pitcher()
        team.bring_in(entering, lead=-self.margin)
        entering.line.inherited = len(self.situation.runners)
        reason: SubstitutionReason = "hurt" if gone == "hurt" else "pitcher"
        self._trace_change(team, "P", leaving.name, entering.name, reason)
        self.umpire.take_mound(entering)
        return True

    def _offer_pinch_players(self) -> None:
        """Offer a runner for the batter who has just reached base, and a hitter for the next."""
        team, manager = self.batting, self.batting.manager
        if self.inning >= manager.bench_inning:
            runner = team.order[team.up - 1]
            for base in self.situation.runners:
                may_leave = self.runners[base] is runner and self._may_replace(runner)
                if may_leave and (entering := manager.pinch_runner(self, base, team.bench)):
                    self._substitute(team, runner, entering, "pinch runner")
        elif self.batter.slot != "P":
            return
        if self._may_replace(self.batter) and (entering := manager.pinch_hitter(self, team.bench)):
            self._substitute(team, self.batter, entering, "pinch hitter")

    def _may_replace(self, player: Batter[CardT]) -> bool:
        """Say whether the batting team may take him out. A pitcher needs someone to follow him."""
        team, umpire = self.batting, self.umpire
        if not team.bench or player.slot != "P":
            return bool(team.bench)
        pitcher = team.pitcher
        has_pitched = pitcher.line.bf > 0 and not team.pitcher_gone
        return has_pitched and umpire.may_leave(pitcher) and bool(umpire.available(team.bullpen))

    def _set_defense(self) -> None:
        """Make the fielding team's changes as it takes the field.

        A substitute stays at a position that he is not rated for only if no spare player is.
        """
        team, manager = self.fielding, self.fielding.manager
        for player in team.pinch_players:
            is_misplaced = player in team.fielders.values() and player.out_of_position
            if is_misplaced and any(player.slot in each.rated_slots for each in team.bench):
                self._call_from_bench(team, player, team.bench, "defense")
        if self.inning >= manager.bench_inning:
            while team.bench and (leaving := manager.defensive_change(self, team.bench)):
                self._call_from_bench(team, leaving, team.bench, "defense")

    def _remove_injured(self) -> None:
        """Replace everyone who was injured on the last play.

        A pitcher who is hurt at bat, or on an inning's last play, is relieved when next due.
        """
        while self._injured:
            player, days = self._injured.popitem()
            team = self.batting if player in self.batting.order else self.fielding
            if player.id:
                team.hurt[player.id] = days
            if player.slot == "P":
                team.pitcher_gone = "hurt"
            if self.over:
                continue
            if player is not self.fielding.fielders[1]:
                self._call_from_bench(team, player, team.spare_hitters, "hurt")
            elif self.situation.outs < 3:
                self._relieve()

    def _call_from_bench(
        self,
        team: ActiveTeam[CardT],
        leaving: Batter[CardT],
        spare: list[PlayerProfile],
        reason: SubstitutionReason,
    ) -> None:
        """Replace a player with his manager's choice of the `spare` ones, or with a stand-in."""
        eligible = eligible_at(leaving.slot, spare)
        entering = team.manager.replacement(self, leaving, eligible) if eligible else None
        self._substitute(team, leaving, entering, reason)

    def _substitute(
        self,
        team: ActiveTeam[CardT],
        leaving: Batter[CardT],
        profile: PlayerProfile | None,
        reason: SubstitutionReason,
    ) -> None:
        """Put a player in another's place: in the order, in the field and on the bases."""
        entering = team.replace(leaving, profile, reason)
        for base in (BATTER, *self.situation.runners):
            if self.runners[base] is leaving:
                self.runners[base] = entering
                entering.charged_to = leaving.charged_to if base else self.fielding.pitcher
        for inning in self._errorless.values():
            inning.substitute(leaving, entering)
        self.batter = self.runners[BATTER]
        self._trace_change(team, leaving.slot, leaving.name, entering.name, reason)

    def _trace_change(
        self,
        team: ActiveTeam[CardT],
        slot: str,
        leaving: str,
        entering: str,
        reason: SubstitutionReason,
    ) -> None:
        if self.tracing:
            bottom = self.batting is self.home
            self.events.append(
                TracedSubstitution(self.inning, bottom, team.name, slot, leaving, entering, reason)
            )
