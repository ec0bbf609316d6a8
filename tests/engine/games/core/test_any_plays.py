"""Whatever a rule set builds from `moves`, the box score balances."""

import pytest

from engine.games.core import moves
from engine.games.core.plays import BATTER, CAUGHT, FREE_PASSES, RunnerMove
from engine.games.core.rules import RuleSet, Umpire
from engine.model.play_kinds import PlayKind
from testing.checks.games import ErraticManager, check_balance, season


class RandomUmpire(Umpire):
    """Makes any legal play at random, with errors, steals and injuries on top."""

    def pick(self, options):
        return options[self.roll("whim", len(options)) - 1]

    def first_play(self, situation):
        fielder, others = self.roll("fielder", 6), self.pick(("advance", "hold", "third scores"))
        plays = [
            moves.hit(situation, self.pick((1, 1, 2, 3, 4)), self.roll("advance", 3), 8),
            moves.walk(situation, self.pick(sorted(FREE_PASSES))),
            moves.strikeout(situation),
            moves.caught(situation, 8, situation.runners[: self.roll("tagging", 3) - 1]),
            moves.ground_out(
                situation, fielder, others, self.pick((PlayKind.GROUND_BALL, PlayKind.BUNT))
            ),
            moves.error(situation, self.roll("fielder", 9), self.roll("bases", 2)),
            moves.no_play(situation),
        ]
        if situation.lead:
            runner = self.pick(situation.forced or situation.runners[:1])
            plays += [
                moves.fielders_choice(
                    situation, fielder, runner, others, safe=self.roll("safe", 3) == 1
                ),
                moves.double_play(situation, fielder, runner, others),
                moves.steal(situation, situation.runners, self.pick((0, *situation.runners))),
                moves.pickoff(situation, situation.lead, self.pick((False, True))),
                moves.move_up(
                    situation, self.pick((PlayKind.WILD_PITCH, PlayKind.PASSED_BALL, PlayKind.BALK))
                ),
            ]
        return self.pick(plays)

    def complicate(self, play):
        situation, live = play.before, moves.live_runners(play)
        plays = [play, play, moves.with_error(play, 9, self.roll("bases", 2))]
        if live:
            going = live[: self.roll("going", len(live))]
            plays.append(moves.extra_base(play, going, self.pick((None, *going))))
        if play is moves.strikeout(situation):
            if situation.lead:
                plays.append(
                    moves.with_steal(play, (situation.lead,), self.pick((0, situation.lead)))
                )
            everyone = tuple(RunnerMove(base, base + 1) for base in (*situation.runners, BATTER))
            loose = self.pick((PlayKind.WILD_PITCH, PlayKind.PASSED_BALL))
            plays.append(moves.amend(play, everyone, loose_pitch=loose))
        if play.kind in CAUGHT and situation.lead and len(play.moves) == 1:
            plays.append(moves.doubled_off(play, situation.lead))
        return self.pick(plays)

    def play(self):
        game = self.game
        if self.roll("injury", 25) == 1:
            on_base = [game.runners[base] for base in game.situation.runners]
            game.injure(self.pick([game.batter, *on_base, *game.fielding.fielders.values()]))
        return self.complicate(self.complicate(self.first_play(game.situation)))

    def take_mound(self, pitcher):
        pass

    def after(self, play):
        pass


class RandomRules(RuleSet):
    """A rule set with no cards, played by `RandomUmpire`."""

    def rate(self, profile):
        return None

    def rows(self, profile):
        return []

    def umpire(self, game):
        return RandomUmpire(game)


@pytest.mark.parametrize("designated_hitter", [True, False])
@pytest.mark.parametrize("manager", [None, ErraticManager()])
def test_any_mix_of_plays_and_injuries_balances(designated_hitter, manager):
    options = {"designated_hitter": designated_hitter, "manager": manager}
    for result in season(RandomRules(), 100, **options):
        check_balance(result)
