"""Every cell of the three infield charts, and DECIDE."""

import re
from dataclasses import replace

import pytest

from engine.model.grades import Grade
from tests.engine.games.strat.scenes import StratScene, base_label, final_bases

# A letter for each code, with the base of the runner thrown out, whether the batter is out, and
# which of the other runners advance even if not forced.
ALL, NONE = (1, 2, 3), ()
LEGEND = {
    "f": ("FC", 1, False, ALL),
    "t": ("FC/3RD", 2, False, ALL),
    "p": ("FC/HOME", 3, False, ALL),
    "g": ("FC/HOLD", 1, False, NONE),
    "D": ("DP", 1, True, ALL),
    "G": ("DP/HOLD", 1, True, NONE),
    "T": ("DP(3B-1B)", 2, True, ALL),
    "P": ("DP(H-1B)", 3, True, ALL),
    "-": ("HOLD", 0, True, NONE),
    "a": ("ADV", 0, True, ALL),
    "s": ("ADV/HOLD", 0, True, (3,)),
    "?": ("DECIDE", 0, True, NONE),
}
# The bases of each column, and whether the runner on third is loose.
COLUMNS = [
    ([(1,)], False), ([(2,)], False), ([(2, 1)], False),
    ([(3,), (3, 2)], False), ([(3,), (3, 2)], True),
    ([(3, 1)], False), ([(3, 1)], True), ([(3, 2, 1)], False),
]  # fmt: skip
SHEET = {
    ("back", "A"): "DDDDD ---aa DTDDD ----- --saa GGDDG DDDDD PPDDP",
    ("back", "B"): "ffffff ----aa tttfff ------ --paa- --ggg- --ffff pppffp",
    ("back", "C"): "a a a - a - a a",
    ("corners in", "A"): "DDDDD ---aa DDDDD ----- --sa- G-GG- GpDDp PPDDp",
    ("corners in", "B"): "ffffff ----aa tttfff ------ --paap ------ --pffp fppffp",
    ("corners in", "C"): "a a a - a - a a",
    ("in", "A"): "f - t - - - - P",
    ("in", "B"): "f a f - p - p p",
    ("in", "C"): "a a a - ? - ? p",
}
FIELDERS = {"A": (1, 5, 6, 4, 3), "B": (2, 1, 5, 6, 4, 3), "C": (2, 1, 5, 6, 4, 3)}


def expected_bases(letter, bases):
    _, put_out, batter_out, advancing = LEGEND[letter]
    forced = [base for base in bases if set(range(1, base)) <= set(bases)]
    running = (put_out, *advancing, *forced)
    runners = (base_label(base + 1 if base in running else base, base == put_out) for base in bases)
    return " ".join((*runners, "x1" if batter_out else "1"))


@pytest.mark.parametrize(("depth", "ball"), SHEET)
def test_every_cell_moves_the_runners_as_printed(depth, ball):
    for cell, (situations, loose) in zip(SHEET[depth, ball].split(), COLUMNS, strict=True):
        for fielder, letter in zip(FIELDERS[ball], cell * 6, strict=False):
            for bases in situations:
                scene = StratScene(bases)
                play = scene.bat(f"gb{ball}({fielder})", infield=depth, on_contact=loose)
                assert final_bases(play) == expected_bases(letter, bases), (bases, loose, fielder)
                assert play.fielders[0] == fielder
                assert scene.game.fired[-1].replace(" ", "") == LEGEND[letter][0]


def test_the_copy_above_agrees_with_the_sheet(shared):
    text = (shared / "rulebooks" / "infield-position-charts.txt").read_text(encoding="utf-8")
    rows = [line.split("\t")[2:] for line in text.splitlines() if re.match(r"GB[ABC]\t", line)]
    copied = [
        ["".join(LEGEND[letter][0] for letter in cell) for cell in row.split()]
        for row in SHEET.values()
    ]
    assert copied == [[cell.replace(" ", "") for cell in row] for row in rows]


@pytest.mark.parametrize("ball", "AB")
@pytest.mark.parametrize(
    ("depth", "drawn_in"), [("back", ()), ("corners in", (3, 5)), ("in", (3, 4, 5, 6))]
)
def test_a_plus_ball_gets_past_a_fielder_who_plays_in(ball, depth, drawn_in):
    for fielder in (3, 4, 5, 6):
        play = StratScene([3, 1]).bat(f"gb{ball}({fielder})+", infield=depth)
        assert play.hit == (fielder in drawn_in)
        assert not play.hit or final_bases(play) == "H 3 1"


def test_the_infield_goes_back_once_the_bases_are_empty():
    scene = StratScene([3])
    scene.bat("HOMERUN", infield="in")
    assert final_bases(scene.bat("gbA(6)+")) == "x1"


def test_with_two_out_the_play_is_at_first_and_nobody_is_asked():
    scene = StratScene([3, 1], outs=2)
    play = scene.bat("gbB(6)")
    assert (final_bases(play), play.scorers) == ("3 1 x1", ())
    assert not scene.questions("infield") + scene.questions("on_contact")


def test_a_double_play_that_ends_the_inning_scores_no_run():
    play = StratScene([3, 1], outs=1).bat("gbA(6)")
    assert (play.retires_side, play.scorers) == (True, ())


def test_a_forced_runner_on_third_has_no_choice():
    scene = StratScene([3, 2, 1])
    scene.bat("strikeout")
    assert not scene.questions("on_contact")


def play_decide(*faces, throw="lead runner", bases=(3, 2), **changes):
    """Play a DECIDE, and return where the players end up and the runner's stated chance."""
    scene = StratScene(bases, **changes)
    orders = {"infield": "in", "on_contact": True, "send": True, "throw": throw}
    return final_bases(scene.bat("gbC(6)", *faces, **orders)), scene.questions("send")[0][-1]


def test_decide_is_running_speed_less_four_plus_the_fielders_rating():
    assert play_decide(13) == ("H 3 1", 0.65)
    assert play_decide(14) == ("xH 3 1", 0.65)
    assert play_decide(12, fielders={6: {"defense": Grade.A_PLUS}}, bases=(3, 1)) == (
        "xH 2 1",
        0.55,
    )


def test_on_decide_the_defense_may_take_the_sure_out():
    assert play_decide(throw="concede")[0] == "H 3 x1"


def test_decide_is_never_safe_on_a_twenty():
    scene = StratScene([3], fielders={6: {"defense": Grade.F}})
    scene.bat("strikeout")
    runner = scene.game.runners[3]
    runner.card = replace(runner.card, running=20)
    orders = {"infield": "in", "on_contact": True, "send": True, "throw": "lead runner"}
    assert final_bases(scene.bat("gbC(6)", 20, **orders)) == "xH 1"
    assert scene.questions("send") == [(3, 4, 0.95)]
