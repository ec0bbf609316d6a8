"""The scorer, fed plays directly. Expected values are those of the official scoring rules."""

from dataclasses import replace
from functools import partial

import pytest

from engine.games.core import moves
from engine.games.core.plays import ImpossiblePlayError, RunnerMove, get_situation, make_play
from engine.games.core.rules import RuleSet, Umpire
from engine.games.core.trace import TracedSubstitution
from engine.model.play_kinds import PlayKind
from testing.checks.games import check_balance
from testing.rosters import plain_roster
from tests.engine.games.scenes import Scene, outcome

OUT, WALK = moves.strikeout, moves.walk
SINGLE, DOUBLE, TRIPLE, HOMER = (partial(moves.hit, bases=bases) for bases in (1, 2, 3, 4))
ERROR = partial(moves.error, fielder=6)
FORCE = partial(moves.fielders_choice, fielder=6)
INNING = [OUT] * 3


class ScriptedUmpire(Umpire):
    """Makes whichever play the test has put in `next_play`."""

    def play(self):
        return self.next_play(self.game.situation)

    def take_mound(self, pitcher):
        pass

    def after(self, play):
        pass


class ScriptedRules(RuleSet):
    """A rule set with no cards, played by `ScriptedUmpire`."""

    title = "Scripted"

    def rate(self, profile):
        return None

    def rows(self, profile):
        return []

    def umpire(self, game):
        return ScriptedUmpire(game)


class ScoredGame(Scene):
    """A game made of the given plays, each a function of the situation."""

    def __init__(self, *plays, **setup):
        super().__init__(ScriptedRules(), **setup)
        self.starter = self.game.home.pitcher.line
        self.batters = [player.line for player in self.game.away.order]
        self.make_plays(*plays)

    def make_plays(self, *plays, **orders):
        for play in plays:
            assert not self.game.over
            self.game.umpire.next_play = play
            self.last = self.play(**orders)
        return self

    def relieve_after(self, play):
        self.make_plays(play, reliever=0)
        return self.game.fielding.pitcher.line

    def result(self):
        assert self.game.over
        result = self.game.finish()
        check_balance(result)
        return result


@pytest.mark.parametrize(
    ("kind", "situation", "moved"),
    [
        (PlayKind.SINGLE, get_situation(0, 1), [RunnerMove(0, 1)]),
        (PlayKind.DOUBLE, get_situation(0), [RunnerMove(0, 1)]),
        (PlayKind.TRIPLE, get_situation(0, 1), [RunnerMove(1, 2), RunnerMove(0, 3)]),
        (PlayKind.STEAL, get_situation(0), [RunnerMove(1, 2)]),
        (PlayKind.STEAL, get_situation(0, 2), [RunnerMove(2, 1)]),
        (PlayKind.FLY_OUT, get_situation(0), [RunnerMove(0, 1)]),
        (PlayKind.WALK, get_situation(0), []),
        (
            PlayKind.GROUND_BALL,
            get_situation(2, 1),
            [RunnerMove(1, 2, True), RunnerMove(0, 1, True)],
        ),
    ],
)
def test_an_impossible_play_is_refused(kind, situation, moved):
    with pytest.raises(ImpossiblePlayError):
        make_play(kind, situation, tuple(moved))


def test_a_play_from_another_situation_is_refused():
    with pytest.raises(ImpossiblePlayError):
        ScoredGame(lambda situation: OUT(get_situation(1)))


def test_no_run_scores_on_a_third_out_by_force_or_before_first():
    assert not FORCE(get_situation(2, 1, 3)).scorers
    assert not moves.ground_out(get_situation(2, 3), 4, "advance").scorers
    assert not moves.double_play(get_situation(1, 1, 3), 6).scorers


def test_a_run_scores_ahead_of_a_third_out_by_tag():
    stretched = moves.extra_base(SINGLE(get_situation(2, 3)), (0,), out=0)
    assert outcome(stretched) == ("single", 1, "", 1)


def test_runs_batted_in():
    loaded = get_situation(0, 1, 2, 3)
    assert [play(loaded).rbi for play in (WALK, DOUBLE, HOMER, ERROR)] == [1, 2, 4, 1]
    assert moves.double_play(loaded, 6).rbi == moves.move_up(loaded, PlayKind.WILD_PITCH).rbi == 0
    assert (
        ERROR(get_situation(2, 3)).rbi == moves.with_error(SINGLE(get_situation(0, 2)), 8).rbi == 0
    )
    assert WALK(loaded, PlayKind.INTERFERENCE).rbi == 1


def test_sacrifices_are_not_at_bats():
    bunt = partial(moves.ground_out, fielder=1, others="advance", kind=PlayKind.BUNT)
    scored = ScoredGame(DOUBLE, bunt, partial(moves.caught, fielder=8, tagging=(3,)))
    assert [(line.pa, line.ab, line.sh, line.sf, line.rbi) for line in scored.batters[1:3]] == [
        (1, 0, 1, 0, 0),
        (1, 0, 0, 1, 1),
    ]


def test_a_batter_leads_off_again_after_a_runner_is_caught_for_the_third_out():
    scored = ScoredGame(OUT, OUT, WALK, partial(moves.steal, runners=(1,), out=1), *INNING, HOMER)
    assert (scored.batters[2].cs, scored.batters[3].hr, scored.batters[3].pa) == (1, 1, 1)


@pytest.mark.parametrize(
    ("plays", "runs", "earned"),
    [
        ([ERROR, HOMER], 2, 1),
        ([OUT, OUT, ERROR, HOMER, HOMER], 3, 0),
        ([TRIPLE, partial(moves.move_up, kind=PlayKind.WILD_PITCH), *INNING], 1, 1),
        ([TRIPLE, partial(moves.move_up, kind=PlayKind.PASSED_BALL), *INNING], 1, 0),
        ([TRIPLE, partial(moves.move_up, kind=PlayKind.PASSED_BALL), SINGLE], 1, 1),
        ([partial(WALK, kind=PlayKind.INTERFERENCE), HOMER], 2, 1),
        ([lambda situation: moves.with_error(SINGLE(situation), 8), DOUBLE, *INNING], 1, 0),
    ],
)
def test_earned_runs(plays, runs, earned):
    line = ScoredGame(*plays).starter
    assert (line.r, line.er) == (runs, earned)


def test_a_reliever_gets_no_benefit_from_an_earlier_error():
    scored = ScoredGame(OUT, OUT)
    reliever = scored.relieve_after(ERROR)
    scored.make_plays(HOMER)
    assert (scored.starter.r, scored.starter.er, reliever.r, reliever.er) == (1, 0, 1, 1)


def test_an_inherited_runner_stays_the_starters_through_a_fielders_choice():
    scored = ScoredGame()
    reliever = scored.relieve_after(WALK)
    scored.make_plays(FORCE, HOMER)
    assert (scored.starter.r, reliever.r, reliever.inherited, reliever.inherited_scored) == (1,) * 4


def test_the_home_side_does_not_bat_when_ahead_in_the_ninth():
    result = ScoredGame(*INNING, HOMER, *INNING * 16).result()
    assert (len(result.away.innings), result.home.innings) == (9, [1, 0, 0, 0, 0, 0, 0, 0])
    assert (result.winner.name, result.loser.name, result.save) == ("Home SP1", "Away SP1", None)
    assert (result.winner.line.cg, result.winner.line.sho) == (1, 1)
    assert (result.away.box("").hits, result.home.box("").hits) == (0, 1)


@pytest.mark.parametrize(("hit", "kind", "runs"), [(TRIPLE, "single", 1), (HOMER, "home run", 4)])
def test_only_a_home_run_is_played_out_after_the_winning_run(hit, kind, runs):
    result = ScoredGame(*INNING * 21, WALK, WALK, WALK, hit).result()
    batter, play = result.walk_off
    assert (len(result.home.innings), result.home.runs, play.kind) == (11, runs, kind)
    assert (batter.line.rbi, batter.line.triples) == (runs, 0)


@pytest.mark.parametrize(("innings", "winner"), [(4, "Home RP1"), (5, "Home SP1")])
def test_a_starter_needs_five_innings_for_the_win(innings, winner):
    scored = ScoredGame(*INNING, HOMER, *INNING * (2 * innings - 1))
    scored.relieve_after(WALK)
    assert scored.make_plays(*INNING * (17 - 2 * innings)).result().winner.name == winner


@pytest.mark.parametrize(
    ("lead", "walks", "outs", "saved"),
    [(3, 1, 0, True), (4, 1, 0, False), (4, 2, 2, True), (5, 2, 2, False)],
)
def test_saves(lead, walks, outs, saved):
    scored = ScoredGame(
        *INNING, *[HOMER] * lead, *INNING * 15, *[OUT] * outs, *[WALK] * (walks - 1)
    )
    scored.relieve_after(WALK)
    assert (scored.make_plays(*[OUT] * (3 - outs)).result().save is not None) == saved


def test_the_loss_goes_to_the_pitcher_who_put_the_winning_run_on():
    scored = ScoredGame()
    scored.relieve_after(WALK)
    assert scored.make_plays(HOMER, *INNING * 18).result().loser.name == "Home SP1"


def test_without_a_dh_each_pitcher_bats_ninth():
    scored = ScoredGame(home=plain_roster("Home", designated_hitter=False))
    assert scored.game.home.order[8].name == "Home SP1"
    scored.relieve_after(WALK)
    assert scored.game.home.order[8].name == "Home RP1"


def test_a_hurt_runner_gives_way_to_a_reserve():
    scored = ScoredGame()
    hurt = scored.game.batter
    scored.game.injure(hurt)
    result = scored.make_plays(WALK, HOMER, *INNING * 18).result()
    assert result.away.hurt == {hurt.id: 0}
    assert [(player.id, player.spot, player.line.r) for player in result.away.batters[:2]] == [
        (hurt.id, 1, 0),
        ("", 1, 1),
    ]


@pytest.mark.parametrize("before", [[], [OUT, OUT]])
def test_a_hurt_pitcher_is_relieved_even_from_an_empty_bullpen(before):
    alone = replace(plain_roster("Home"), other_starters=(), relievers=(), closer=None)
    scored = ScoredGame(*before, home=alone)
    scored.game.injure(scored.game.home.fielders[1])
    scored.make_plays(*INNING * 2)
    changes = [event for event in scored.game.events if isinstance(event, TracedSubstitution)]
    assert [(change.entering, change.reason) for change in changes] == [("Reserve P", "hurt")]


def test_a_starter_needs_four_days_of_rest():
    rest = ScoredGame(*INNING, HOMER, *INNING * 16, day=10).result().home.rest
    home = replace(plain_roster("Home"), rest=rest)
    starters = [ScoredGame(home=home, day=day).game.home.pitcher.name for day in (14, 15, 0)]
    assert starters == ["Home SP2", "Home SP1", "Home SP1"]


def test_nobody_is_put_out_after_the_winning_run():
    def greedy(situation):
        return moves.extra_base(ERROR(situation), (0,), out=0)

    result = ScoredGame(*INNING * 17, TRIPLE, OUT, OUT, greedy).result()
    assert (result.home.runs, result.away.pitchers[0].line.outs) == (1, 26)
