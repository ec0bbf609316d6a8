"""Whatever a rule set builds from `moves`, the box score balances."""

import pytest

from engine.games.core import moves
from engine.games.core.plays import BATTER, CAUGHT, FREE_PASSES, Kind, Move
from engine.games.core.rules import RuleSet, Umpire
from testing import game_checks


class Madcap(Umpire):
    def pick(self, options):
        return options[self.roll("whim", len(options)) - 1]

    def opening(self, at):
        fielder, others = self.roll("fielder", 6), self.pick(("advance", "hold", "third scores"))
        plays = [
            moves.hit(at, self.pick((1, 1, 2, 3, 4)), self.roll("advance", 3), 8),
            moves.walk(at, self.pick(sorted(FREE_PASSES))),
            moves.strikeout(at),
            moves.caught(at, 8, at.runners[: self.roll("tagging", 3) - 1]),
            moves.ground_out(at, fielder, others, self.pick((Kind.GROUND_BALL, Kind.BUNT))),
            moves.error(at, self.roll("fielder", 9), self.roll("bases", 2)),
            moves.no_play(at),
        ]
        if at.lead:
            runner = self.pick(at.forced or at.runners[:1])
            plays += [
                moves.fielders_choice(at, fielder, runner, others, safe=self.roll("safe", 3) == 1),
                moves.double_play(at, fielder, runner, others),
                moves.steal(at, at.runners, self.pick((0, *at.runners))),
                moves.pickoff(at, at.lead, self.pick((False, True))),
                moves.move_up(at, self.pick((Kind.WILD_PITCH, Kind.PASSED_BALL, Kind.BALK))),
            ]
        return self.pick(plays)

    def twist(self, play):
        at, live = play.before, moves.live_runners(play)
        plays = [play, play, moves.with_error(play, 9, self.roll("bases", 2))]
        if live:
            going = live[: self.roll("going", len(live))]
            plays.append(moves.extra_base(play, going, self.pick((None, *going))))
        if play is moves.strikeout(at):
            if at.lead:
                plays.append(moves.with_steal(play, (at.lead,), self.pick((0, at.lead))))
            everyone = tuple(Move(base, base + 1) for base in (*at.runners, BATTER))
            loose = self.pick((Kind.WILD_PITCH, Kind.PASSED_BALL))
            plays.append(moves.amended(play, everyone, loose_pitch=loose))
        if play.kind in CAUGHT and at.lead and len(play.moves) == 1:
            plays.append(moves.doubled_off(play, at.lead))
        return self.pick(plays)

    def play(self):
        game = self.game
        if self.roll("injury", 25) == 1:
            on_base = [game.runners[base] for base in game.situation.runners]
            game.injure(self.pick([game.batter, *on_base, *game.fielding.fielders.values()]))
        return self.twist(self.twist(self.opening(game.situation)))

    def take_mound(self, pitcher):
        pass

    def after(self, play):
        pass


class Madness(RuleSet):
    def rate(self, profile):
        return None

    def rows(self, profile):
        return []

    def umpire(self, game):
        return Madcap(game)


@pytest.mark.parametrize("designated_hitter", [True, False])
@pytest.mark.parametrize("manager", [None, game_checks.Erratic()])
def test_any_mix_of_plays_and_injuries_balances(designated_hitter, manager):
    options = {"designated_hitter": designated_hitter, "manager": manager}
    for box in game_checks.season(Madness(), 100, **options):
        game_checks.check_balance(box)
