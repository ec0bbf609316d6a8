"""The fly-ball chart, throws to third and home, and blocking the plate."""

import pytest

from engine.model.grades import Grade
from tests.engine.games.strat.scenes import StratScene, final_bases

CANNON = {"arm": Grade.A_PLUS}  # an arm of -3


@pytest.mark.parametrize("fielder", [7, 8, 9])
@pytest.mark.parametrize(
    ("ball", "result"),
    [("flyA", "H 3 2 x1"), ("flyB", "H 2 1 x1"), ("flyB?", "3 2 1 x1"), ("flyC", "3 2 1 x1")],
)
def test_a_fly_moves_these_runners_unasked(ball, result, fielder):
    scene = StratScene([3, 2, 1])
    assert final_bases(scene.bat(f"{ball}({fielder})")) == result
    may_try = ball == "flyB?" or (ball == "flyB" and fielder != 7)
    assert len(scene.questions("send")) == may_try


@pytest.mark.parametrize(
    ("reading", "face", "result", "chance"),
    [
        ("flyB(8)", 11, "H 3 1 x1", 0.55),
        ("flyB(8)", 12, "H x3 1 x1", 0.55),
        ("flyB(9)", 13, "H 3 1 x1", 0.65),
        ("flyB(9)", 14, "H 2 1 x1", 0.65),
        ("flyB(9)", 19, "H 2 1 x1", 0.65),
        ("flyB(9)", 20, "H x3 1 x1", 0.65),
    ],
)
def test_the_runner_on_second_may_tag_on_a_fly_b(reading, face, result, chance):
    scene = StratScene([3, 2, 1], fielders={8: CANNON, 9: CANNON})
    assert final_bases(scene.bat(reading, face, send=True)) == result
    assert scene.questions("send") == [(2, 3, chance)]


def test_a_twenty_from_right_field_gets_the_fastest_runner():
    scene = StratScene([2], runners={2: {"speed": Grade.A_PLUS}}, fielders={9: {"arm": Grade.F}})
    assert final_bases(scene.bat("flyB(9)", 20, send=True)) == "x3 x1"
    assert scene.questions("send") == [(2, 3, 0.95)]


@pytest.mark.parametrize(("face", "result"), [(12, "H 2 x1"), (15, "xH 2 x1")])
def test_the_runner_on_third_may_tag_on_a_doubtful_fly(face, result):
    scene = StratScene([3, 2], fielders={7: CANNON})
    assert final_bases(scene.bat("flyB?(7)", face, send=True)) == result
    assert scene.questions("send") == [(3, 4, 0.65)]


def test_nobody_tags_after_the_third_out():
    scene = StratScene([3, 2], outs=2)
    assert not scene.bat("flyB(8)", send=True).scorers
    assert not scene.questions("send")


@pytest.mark.parametrize(
    ("rating", "safe_to"),
    [(Grade.A_PLUS, 2), (Grade.A, 6), (Grade.B, 10), (Grade.D, 14), (Grade.F, 18)],
)
@pytest.mark.parametrize("close", [15, 16])
def test_the_catcher_blocks_the_plate_on_a_close_play(rating, safe_to, close):
    for face, result in ((safe_to, "H 2"), (safe_to + 1, "xH 2")):
        scene = StratScene([2], fielders={2: {"defense": rating}})
        assert final_bases(scene.bat("SINGLE(8)", close, face, send=True)) == result
    assert scene.questions("send")[0][-1] == pytest.approx(14 / 20 + 2 / 20 * safe_to / 20)


@pytest.mark.parametrize(
    ("reading", "result"),
    [
        ("SINGLE*", "H 3 2 1"),
        ("SINGLE**", "H H 3 1"),
        ("DOUBLE**", "H H 3 2"),
        ("DOUBLE***", "H H H 2"),
        ("TRIPLE", "H H H 3"),
        ("HOMERUN", "H H H H"),
    ],
)
def test_stars_leave_no_choice(reading, result):
    scene = StratScene([3, 2, 1])
    assert final_bases(scene.bat(reading, send=True)) == result
    assert not scene.questions("send")


@pytest.mark.parametrize(
    ("reading", "bases", "result"),
    [("SINGLE(8)", [1], "2 1"), ("SINGLE(8)", [2, 1], "3 2 1"), ("DOUBLE(8)", [2, 1], "H 3 2")],
)
def test_a_runner_who_is_not_sent_moves_with_the_batter(reading, bases, result):
    assert final_bases(StratScene(bases).bat(reading)) == result


@pytest.mark.parametrize(
    ("fielder", "outs", "held", "safe_to"),
    [(8, 0, False, 12), (8, 0, True, 10), (8, 2, False, 14), (7, 0, False, 10), (9, 1, False, 14)],
)
def test_the_throw_to_third_lets_the_batter_take_second(fielder, outs, held, safe_to):
    for face, result in ((safe_to, "3 2"), (safe_to + 1, "x3 2")):
        scene = StratScene([1], outs, fielders={fielder: CANNON})
        assert final_bases(scene.bat(f"SINGLE({fielder})", face, send=True, holds=held)) == result
    assert scene.questions("send") == [(1, 3, safe_to / 20)]
    assert scene.questions("throw") == [({"lead runner": safe_to / 20, "concede": None},)]


def test_conceding_third_keeps_the_batter_at_first():
    assert final_bases(StratScene([1]).bat("SINGLE(9)", send=True, throw="concede")) == "3 1"


@pytest.mark.parametrize(("held", "chance"), [(False, 0.70), (True, 0.65)])
def test_a_runner_behind_another_gains_nothing_by_not_being_held(held, chance):
    scene = StratScene([3, 1])
    scene.bat("SINGLE(8)", holds=held)
    assert scene.questions("send") == [(1, 3, chance)]


@pytest.mark.parametrize("fielder", [7, 8, 9])
@pytest.mark.parametrize(
    ("outs", "held", "safe_to"), [(0, False, 12), (1, True, 10), (2, False, 14)]
)
def test_the_throw_home_is_alike_from_every_field(fielder, outs, held, safe_to):
    for face, result in ((safe_to - 1, "H 2"), (safe_to + 2, "xH 2")):
        scene = StratScene([1], outs, fielders={fielder: CANNON})
        assert final_bases(scene.bat(f"DOUBLE({fielder})", face, send=True, holds=held)) == result
    assert scene.questions("send") == [(1, 4, safe_to / 20)]  # the batter may not try for third


def test_conceding_the_run_holds_the_trail_runners():
    scene = StratScene([2, 1])
    assert final_bases(scene.bat("SINGLE(8)", send=True, throw="concede")) == "H 2 1"
    assert len(scene.questions("send")) == 1


def test_trail_runners_who_stay_leave_only_the_throw_home():
    scene = StratScene([2, 1]).answer("send", True, False)
    assert final_bases(scene.bat("SINGLE(8)", 17)) == "xH 2 1"
    assert len(scene.questions("throw")) == 1


@pytest.mark.parametrize(("face", "result"), [(14, "H 3 2"), (17, "xH 3 2")])
def test_trail_runners_move_up_on_the_throw_home(face, result):
    assert final_bases(StratScene([2, 1]).bat("SINGLE(8)", face, send=True)) == result


@pytest.mark.parametrize(
    ("bases", "outs", "safe_to", "safe", "out"),
    [
        ([2, 1], 0, 6, "H 3 2", "H x3 2"),
        ([2, 1], 2, 8, "H 3 2", "H x3 2"),
        ([2], 0, 6, "H 2", "H x2"),
        ([2], 2, 6, "H 2", "H x2"),  # the batter gets nothing for two outs
    ],
)
def test_the_cut_off_gives_up_the_run_for_the_first_trail_runner(bases, outs, safe_to, safe, out):
    for face, result in ((safe_to, safe), (safe_to + 1, out)):
        scene = StratScene(bases, outs, fielders={8: CANNON})
        scene.answer("throw", "lead runner", "trail runner")
        play = scene.bat("SINGLE(8)", face, send=True)
        assert (final_bases(play), play.scorers) == (result, (2,))
    assert scene.questions("throw")[1][0]["trail runner"] == safe_to / 20
