"""Pinch hitters, pinch runners and changes in the field: the rules, and the computer's choices."""

from dataclasses import replace

import pytest

from engine.games.core.computer_manager import ComputerManager
from engine.games.core.trace import TracedSubstitution
from engine.model.grades import Grade
from testing.rosters import plain_roster, with_bench
from tests.engine.games.core.test_scoring import ERROR, HOMER, INNING, OUT, WALK, ScoredGame

COMPUTER = ComputerManager()


def team(name, *positions, designated_hitter=True, **grades):
    return with_bench(plain_roster(name, designated_hitter), *positions, **grades)


def changes(scored):
    traced = (each for each in scored.game.events if isinstance(each, TracedSubstitution))
    return [(each.reason, each.entering) for each in traced]


def test_a_pinch_hitter_takes_the_turn_and_the_position():
    scored = ScoredGame(away=team("Away", "2B"))
    away = scored.game.away
    away.up = spot = next(index for index, each in enumerate(away.order) if each.slot == "SS")
    scored.make_plays(HOMER, pinch_hitter=0)
    rows = scored.make_plays(*INNING * 18).result().away.box("a").batters[spot : spot + 2]
    assert [(row.name, row.slot, row.line.hr) for row in rows] == [
        ("Away SS", "SS", 0),
        ("Away spare 2B", "PH", 1),
    ]
    assert (rows[0].line.pa, away.fielders[6].name, away.bench) == (0, "Away spare 2B", [])


@pytest.mark.parametrize(
    ("bench", "catcher", "is_out_of_position"),
    [(("LF", "SS", "C"), "Away spare C", False), (("LF", "SS"), "Away spare LF", True)],
)
def test_he_stays_out_of_position_only_if_no_rated_player_is_left(
    bench, catcher, is_out_of_position
):
    scored = ScoredGame(away=replace(team("Away", *bench), batting_order=("C",)))
    scored.make_plays(OUT, pinch_hitter=0)
    scored.make_plays(OUT, OUT, OUT)
    fielder = scored.game.away.fielders[2]
    assert (fielder.name, fielder.out_of_position) == (catcher, is_out_of_position)


@pytest.mark.parametrize(("way_on", "earned"), [(WALK, 2), (ERROR, 1)])
def test_a_pinch_runner_scores_the_run_that_the_batter_would_have(way_on, earned):
    scored = ScoredGame(way_on, away=team("Away", "CF"))
    scored.make_plays(HOMER, pinch_runner=0)
    assert changes(scored) == [("pinch runner", "Away spare CF")]
    assert (scored.batters[0].r, scored.game.away.order[0].line.r) == (0, 1)
    assert (scored.starter.r, scored.starter.er) == (2, earned)


def test_a_pitcher_who_is_batted_for_is_relieved_and_can_still_win():
    scored = ScoredGame(*INNING * 9, home=team("Home", "LF", designated_hitter=False))
    scored.game.home.up = 8
    scored.make_plays(HOMER, pinch_hitter=0)
    result = scored.make_plays(*INNING * 8).result()
    assert changes(scored) == [("pinch hitter", "Home spare LF"), ("pitcher", "Home RP1")]
    assert (result.winner.name, result.winner.line.outs) == ("Home SP1", 15)
    assert result.home.order[8].name == "Home RP1"


def test_nobody_bats_for_a_pitcher_who_has_not_pitched_or_has_no_reliever():
    away = team("Away", "LF", designated_hitter=False)
    alone = replace(away, other_starters=(), relievers=(), closer=None)
    for scored in (ScoredGame(away=away), ScoredGame(*INNING * 2, away=alone)):
        scored.game.away.up = 8
        scored.make_plays(OUT, pinch_hitter=0)
        assert not changes(scored)


def test_a_fielder_is_replaced_by_someone_rated_for_his_position():
    scored = ScoredGame(home=team("Home", "LF", "2B"))
    scored.make_plays(OUT, defensive_change=6)
    assert changes(scored) == [("defense", "Home spare 2B")]
    assert scored.game.home.fielders[6] in scored.game.home.order


def test_even_a_day_off_gives_way_to_an_injury_before_a_stand_in_does():
    away = team("Away", "C")
    scored = ScoredGame(away=replace(away, bench=(), resting=away.bench))
    for _ in range(2):
        scored.game.injure(scored.game.batter)
        scored.make_plays(WALK)
    first, second = (name for _, name in changes(scored))
    assert (first, second.split()[0]) == ("Away spare C", "Reserve")


def late_game(inning, margin, **setup):
    """Return a game in which everyone has batted three times. The visitors lead by `margin`."""
    scene = ScoredGame(**setup)
    scene._begin()
    scene.game.inning, scene.game.margin = inning, margin
    for player in (*scene.game.away.order, *scene.game.home.order):
        player.line.pa = 3
    return scene.game


@pytest.mark.parametrize(
    ("inning", "margin", "position", "hitting", "bats"),
    [
        (7, -1, "SS", Grade.A, True),
        (6, -1, "SS", Grade.A, False),
        (7, 1, "SS", Grade.A, False),
        (7, -5, "SS", Grade.A, False),
        (7, -1, "SS", Grade.B, False),
        (7, -1, "LF", Grade.A, False),  # nobody could then play short
    ],
)
def test_the_computer_pinch_hits_late_when_it_needs_runs(inning, margin, position, hitting, bats):
    away = replace(team("Away", position, hitting=hitting), batting_order=("SS",))
    game = late_game(inning, margin, away=away)
    assert bool(COMPUTER.pinch_hitter(game, game.away.bench)) == bats


@pytest.mark.parametrize(
    ("inning", "margin", "outs", "hits", "bats"),
    [(4, -1, 9, 5, False), (7, -1, 18, 5, True), (7, 2, 18, 5, False), (8, 2, 21, 5, True),
     (8, -1, 21, 0, False)],
)  # fmt: skip
def test_it_bats_for_a_pitcher_who_is_done_or_behind_late(inning, margin, outs, hits, bats):
    game = late_game(inning, margin, away=team("Away", "LF", designated_hitter=False))
    game.batter, line = game.away.order[8], game.away.pitcher.line
    line.outs, line.h, line.r = outs, hits, 1
    assert bool(COMPUTER.pinch_hitter(game, game.away.bench)) == bats


@pytest.mark.parametrize(
    ("inning", "margin", "runs"), [(8, -1, True), (9, 0, True), (8, -2, False), (7, -1, False)]
)
def test_it_runs_for_a_slow_player_whose_run_matters(inning, margin, runs):
    setup = {"bases": [1], "runners": {1: {"speed": Grade.F}}}
    game = late_game(inning, margin, away=team("Away", "CF"), **setup)
    fast = [replace(player, speed=Grade.A) for player in game.away.bench]
    assert bool(COMPUTER.pinch_runner(game, 1, fast)) == runs


@pytest.mark.parametrize(
    ("inning", "lead", "defense", "leaves"),
    [(8, 2, Grade.A, "C"), (8, 2, Grade.B, None), (8, 0, Grade.A, None), (7, 2, Grade.A, None),
     (8, -9, Grade.F, "C")],
)  # fmt: skip
def test_it_changes_a_fielder_to_hold_a_lead_or_in_a_rout(inning, lead, defense, leaves):
    game = late_game(inning, -lead, home=team("Home", "C", defense=defense))
    leaving = COMPUTER.defensive_change(game, game.home.bench)
    assert (leaving and leaving.slot) == leaves
