"""The game loop and its scorer. A rule set says what happened; this decides what it counts as."""

from typing import Generic

from config.errors import CommishError
from engine.dice import Dice
from engine.games.core import moves
from engine.games.core.box import (
    BoxScore,
    Event,
    Played,
    Substituted,
    TeamBox,
    award_save,
    award_win,
)
from engine.games.core.dice import GameDice, TracedDice
from engine.games.core.earned import Shadow
from engine.games.core.manager import Computer
from engine.games.core.plays import (
    BATTER,
    GROUNDED,
    ImpossiblePlayError,
    Kind,
    Play,
    Situation,
    situation,
    walk_off,
)
from engine.games.core.rules import RuleSet
from engine.games.core.teams import ActivePitcher, Batter, Card, Club, Rest, Side
from engine.model.stat_lines import BattingLine, PitchingLine

INNINGS = 9
_EMPTY = situation(0)
# An owner's charts can make a game that never ends. No real one comes near these limits.
_MOST_INNINGS = 200
_MOST_RUNS = 99  # the most that a Schedule holds
_PLAYS_OF_A_HALF = (None,) * 200  # quicker to count off than a range


class _EndlessError(Exception):
    pass


def play_ball(
    rule_set: RuleSet[Card], away: Side, home: Side, dice: Dice, day: int = 0, trace: bool = False
) -> BoxScore:
    """Play one game on league day `day`. The same dice give the same game, traced or not."""
    game_dice = (TracedDice if trace else GameDice)(dice.stream())
    game = Game(rule_set, away, home, game_dice, day, trace)
    try:
        game.play_out()
    except _EndlessError as error:
        raise CommishError(
            f"{away.name} at {home.name} cannot be finished by {rule_set.title}: {error}. "
            "Mend the league's own charts and cards, in the tab Commish Charts."
        ) from None
    box = game.box_score()
    del game.umpire  # they point at each other, which would leave both to the garbage collector
    return box


class Game(Generic[Card]):
    """Rule sets and managers read it. Only the field changes it."""

    __slots__ = (
        "_hurting", "_of_record", "_shadows", "_traced_rules", "_walk_off", "away",
        "batter", "batting", "day", "dice", "events", "fielding", "fired", "home", "inning",
        "leading_off", "margin", "new_batter", "over", "runners", "situation", "sudden_death",
        "tracing", "umpire",
    )  # fmt: skip

    def __init__(
        self, rules: RuleSet[Card], away: Side, home: Side, dice: GameDice, day: int, trace: bool
    ) -> None:
        self.away = Club(away, away.manager or Computer(), rules.card, day)
        self.home = Club(home, home.manager or Computer(), rules.card, day)
        self.dice = dice
        self.day = day
        self.tracing = trace
        self.events: list[Event] = []
        self.fired: list[str] = []
        self.batting, self.fielding = self.home, self.away  # `start_half` swaps them
        self.inning = 0
        self.margin = 0  # the batting side's lead
        self.situation = _EMPTY
        self.batter = self.away.order[0]
        self.runners = [self.batter] * 4  # by base, the batter at 0; `situation` says which are on
        self.leading_off = self.new_batter = True
        self.sudden_death = self.over = False
        self._shadows: dict[ActivePitcher, Shadow[Card]] = {}
        self._of_record = self.home.pitcher, self.away.pitcher  # for the win and the loss
        self._walk_off: tuple[Batter[Card], Play] | None = None
        self._hurting: list[Batter[Card]] = []
        self._traced_rules = 0
        self.umpire = rules.umpire(self)

    @property
    def on_deck(self) -> Batter[Card]:
        return self.batting.order[(self.batting.up + 1) % 9]

    def injure(self, man: Batter[Card]) -> None:
        """He leaves the game once this play is over. The pitcher is `fielding.fielders[1]`."""
        if man not in self._hurting:
            self._hurting.append(man)

    def play_out(self) -> None:
        for _ in range(2 * _MOST_INNINGS):
            self.start_half()
            self.play_on()
            if self.batting.runs > _MOST_RUNS:
                raise _EndlessError(f"one side has scored more than {_MOST_RUNS} runs")
            if self.over:
                return
        raise _EndlessError(f"it is still tied after {_MOST_INNINGS} innings")

    def start_half(self) -> None:
        batting = self.fielding
        self.batting, self.fielding = batting, self.batting
        self.inning += batting is self.away
        self.sudden_death = batting is self.home and self.inning >= INNINGS
        self.margin = -self.margin
        self.situation = _EMPTY
        self.leading_off = self.new_batter = True
        if self._shadows:
            self._shadows = {}
        batting.innings.append(0)
        self.batter = self.runners[BATTER] = batting.order[batting.up]
        team = self.fielding
        if not ((team.pitcher_is_hurt or team.manager.visits_mound(self)) and self._relieve()):
            self.umpire.take_mound(team.pitcher)

    def play_on(self, once: bool = False) -> None:  # noqa: C901
        """Play to the end of the half-inning, or only one play. Kept in one piece for speed."""
        umpire, batting, fielding = self.umpire, self.batting, self.fielding
        defense, runners, tracing = fielding.manager, self.runners, self.tracing
        patience = defense.patience
        for _ in _PLAYS_OF_A_HALF:
            at, batter, pitcher = self.situation, self.batter, fielding.pitcher
            if at.lead and not at.first and self.new_batter and defense.walks_batter(self):
                play = moves.walk(at, Kind.INTENTIONAL_WALK)
            else:
                play = umpire.play()
            if play.before is not at:
                raise ImpossiblePlayError(f"{play} cannot happen in {at}")

            batter.charged_to = pitcher
            if not play.routine:
                play = self._write_down(play)
            if self._shadows:
                for shadow in self._shadows.values():
                    shadow.follow(play, runners)
            if tracing:
                self._trace(play)
            pitching = pitcher.line
            pitching.outs += play.outs
            if play.seats:
                first, second, third = play.seats
                runners[1], runners[2], runners[3] = runners[first], runners[second], runners[third]
            self.situation = play.after
            self.leading_off = False
            self.new_batter = done = play.batter_done
            if done:
                line = batter.line
                line.pa += 1
                if play.at_bat:
                    line.ab += 1
                pitching.bf += 1
                batting.up = up = (batting.up + 1) % 9
                self.batter = runners[BATTER] = batting.order[up]
            umpire.after(play)

            if play.retires_side or self.over:
                self._end_half(play)
                return
            if self._hurting:
                self._help_off()
            in_doubt = pitcher.condition != "fresh" or pitching.r >= patience
            if in_doubt and done and defense.visits_mound(self):
                self._relieve()
            if once:
                return
        raise _EndlessError("an inning goes on and on without a third out")

    def _end_half(self, play: Play) -> None:
        self.batting.left_on_base += play.left_on_base
        if self.inning >= INNINGS and self.margin:
            self.over = self.sudden_death or self.margin < 0
        if self._hurting:
            self._help_off()

    def _write_down(self, play: Play) -> Play:
        """Returns the play as it is scored, which a winning run may cut short."""
        if self.sudden_death and play.scorers:
            play = walk_off(play, 1 - self.margin)
        batting, pitching = self.batter.line, self.fielding.pitcher.line
        if play.hit:
            batting.h += 1
            pitching.h += 1
        if play.itemised:
            self._itemise(play, batting, pitching)
        if pitching.inherited and play.kind in GROUNDED:
            self._pass_on_charges(play)
        if play.scorers:
            batting.rbi += play.rbi
            for base in play.scorers:
                self._run(self.runners[base])
            if self.sudden_death and self.margin > 0:
                self.over = True
                self._walk_off = self.batter, play
        return play

    def _itemise(self, play: Play, batting: BattingLine, pitching: PitchingLine) -> None:
        for column in play.batting:
            setattr(batting, column, getattr(batting, column) + 1)
        for column in play.pitching:
            setattr(pitching, column, getattr(pitching, column) + 1)
        if not (play.steals or play.errors or play.errorless):
            return
        for move in play.steals:
            line = self.runners[move.start].line
            line.sb += not move.out
            line.cs += move.out
        for position in play.errors:
            self.fielding.errors += 1
            self.fielding.fielders[position].line.e += 1
        if play.errorless:
            self._open_shadows(play.before)

    def _open_shadows(self, at: Situation) -> None:
        for base in (BATTER, *at.runners):
            pitcher = self.runners[base].charged_to
            if pitcher not in self._shadows:
                self._shadows[pitcher] = Shadow(pitcher, at, self.runners)

    def _pass_on_charges(self, play: Play) -> None:
        """A pitcher still answers for a runner whom a fielder's choice swaps for another."""
        starts = (*play.before.runners, BATTER)
        charges = [self.runners[start].charged_to for start in starts]
        safe = [start for start in starts if play.base_of(start)]
        if BATTER in safe:
            for start, pitcher in zip(safe, charges, strict=False):
                self.runners[start].charged_to = pitcher

    def _run(self, runner: Batter[Card]) -> None:
        charged, pitcher = runner.charged_to, self.fielding.pitcher
        runner.line.r += 1
        charged.line.r += 1
        charged.line.er += charged not in self._shadows
        pitcher.line.inherited_scored += charged is not pitcher
        self.batting.runs += 1
        self.batting.innings[-1] += 1
        self.margin += 1
        if self.margin == 1:
            self._of_record = self.batting.pitcher, charged

    def _relieve(self) -> bool:
        team = self.fielding
        leaving, hurt = team.pitcher, team.pitcher_is_hurt
        if not (hurt or (leaving.line.bf and self.umpire.may_leave(leaving))):
            return False
        if hurt:
            leaving.condition = "spent"
        bullpen = self.umpire.available(team.bullpen)
        entering = team.manager.reliever(self, bullpen) if bullpen else None
        if not (entering or hurt):
            return False
        entering = entering or team.reserve_pitcher()
        team.bring_in(entering, lead=-self.margin)
        entering.line.inherited = len(self.situation.runners)
        self._trace_change(team, "P", leaving.name, entering.name, hurt)
        self.umpire.take_mound(entering)
        return True

    def _help_off(self) -> None:
        """A pitcher who is hurt at bat, or on an inning's last play, is relieved when next due."""
        while self._hurting:
            player = self._hurting.pop()
            team = self.batting if player in self.batting.order else self.fielding
            if player.id:
                team.hurt.append(player.id)
            team.pitcher_is_hurt |= player.slot == "P"
            if self.over:
                continue
            if player is not self.fielding.fielders[1]:
                self._replace(team, player)
            elif self.situation.outs < 3:
                self._relieve()

    def _replace(self, club: Club[Card], man: Batter[Card]) -> None:
        reserve = club.replace(man)
        for base in (BATTER, *self.situation.runners):
            if self.runners[base] is man:
                self.runners[base] = reserve
                reserve.charged_to = man.charged_to if base else self.fielding.pitcher
        for shadow in self._shadows.values():
            shadow.substitute(man, reserve)
        self.batter = self.runners[BATTER]
        self._trace_change(club, man.slot, man.name, reserve.name, hurt=True)

    def _trace(self, play: Play) -> None:
        event = Played(
            self.inning,
            self.batting is self.home,
            play,
            {base: self.runners[base].name for base in (BATTER, *play.before.runners)},
            self.fielding.pitcher.name,
            {number: player.name for number, player in self.fielding.fielders.items()},
            (self.away.runs, self.home.runs),
            tuple(self.dice.rolls),
            tuple(self.fired[self._traced_rules :]),
        )
        self.events.append(event)
        self.dice.rolls.clear()
        self._traced_rules = len(self.fired)

    def _trace_change(self, club: Club[Card], slot: str, old: str, new: str, hurt: bool) -> None:
        if self.tracing:
            bottom = self.batting is self.home
            self.events.append(
                Substituted(self.inning, bottom, club.side.name, slot, old, new, hurt)
            )

    def box_score(self) -> BoxScore:
        victors = self.home if self.home.runs > self.away.runs else self.away
        winner, loser = self._of_record
        winner = award_win(victors.pitchers, winner)
        loser.line.losses = 1
        save = award_save(victors.pitchers, winner)
        away, home = self._team_box(self.away), self._team_box(self.home)
        return BoxScore(away, home, winner, loser, save, self._walk_off, self.fired, self.events)

    def _team_box(self, club: Club[Card]) -> TeamBox:
        if len(club.pitchers) == 1:
            line = club.pitcher.line
            line.cg, line.sho = 1, int(not line.r)
        if len(club.batters) > 9:
            club.batters.sort(key=lambda man: man.spot)
        rest = {pitcher.id: self._rest(pitcher) for pitcher in club.pitchers if pitcher.id}
        totals = club.runs, club.errors, club.left_on_base, club.innings
        return TeamBox(club.side.name, *totals, club.batters, club.pitchers, club.hurt, rest)

    def _rest(self, pitcher: ActivePitcher) -> Rest:
        days, debt = self.umpire.rest_after(pitcher)
        return Rest(self.day, self.day + days + 1, pitcher.streak + 1, debt)
