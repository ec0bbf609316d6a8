"""The deck, the two cards, and the BD, CD and Z plays."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.games.core.dice import GameDice
from engine.games.statis_pro.deck import Deck
from engine.model.grades import Grade, HrControl
from engine.model.teams import BallparkQuality
from testing.rosters import plain_roster
from tests.engine.games.scenes import outcome
from tests.engine.games.statis_pro.scenes import (
    CHARTS,
    ON_BATTER,
    ON_PITCHER,
    PITCHER,
    STRIKEOUT,
    StatisProScene,
    next_rn,
    options,
    out,
    rn_for,
)

K = ("strikeout", 1, "", 0)
GROUNDER = ("ground ball", 1, "", 0)
BASE_8 = [int(f"{row}{digit}") for row in "12345678" for digit in "12345678"]


def test_a_pile_is_used_up_before_it_is_shuffled_and_turned():
    deck = Deck({"PB": dict.fromkeys(range(40), 1), "RN": {11: 40}})
    draw = deck.shuffled(GameDice(Random(1)), tracing=False)
    piles = [[draw("PB") for _ in range(10)] for _ in range(5)]
    assert sorted(reading for pile in piles[:4] for reading in pile) == list(range(40))
    assert sorted(piles[4]) == sorted(piles[0])
    assert piles[4] != piles[0]


def test_a_card_gives_only_one_reading():
    draw = Deck({"PB": dict.fromkeys(range(8), 1), "RN": {11: 8}}).shuffled(
        GameDice(Random(1)), tracing=False
    )
    first, _, third = draw("PB"), draw("RN"), draw("PB")
    assert third % 4 == (first + 1) % 4  # two cards were the whole pile, so it has been turned


def test_random_numbers_are_base_eight_and_pb_numbers_are_two_dice():
    sections = CHARTS.deck.sections
    assert sections["RN"] == dict.fromkeys(BASE_8, 6)
    throws = Counter(a + b for a in range(1, 7) for b in range(1, 7))
    assert all(sections["PB"][total] == 10 * ways for total, ways in throws.items())


@pytest.mark.parametrize("pb", range(2, 13))
def test_a_pb_inside_the_range_reads_the_pitchers_card(pb):
    assert StatisProScene().play(pb, 31).kind == ("strikeout" if 4 <= pb <= 7 else "home run")


@pytest.mark.parametrize(
    ("bats", "throws", "cht"),
    [("L", "R", "LN"), ("R", "L", "RN"), ("S", "R", "LN"), ("S", "L", "RN")],
)
def test_the_out_is_read_for_the_batters_type(bats, throws, cht):
    scene = StatisProScene(batter={"bats": bats, "power": Grade.C}, pitcher={"throws": throws})
    scene.play(*out("G4"))
    assert f"Out {cht}" in [roll.what for roll in scene.game.events[-1].rolls]


@pytest.mark.parametrize(("bats", "throws"), ["LL", "LR", "RL", "RR"])
@pytest.mark.parametrize("pb", [ON_BATTER, ON_PITCHER])
def test_each_card_is_read_in_the_column_for_the_other_players_hand(bats, throws, pb):
    scene = StatisProScene(batter={"bats": bats}, pitcher={"throws": throws})
    stances = scene.game.batter.card.stances
    columns = scene.game.home.fielders[1].card.pitching.columns
    all_hbp = replace(columns[bats], cells=("HBP",) * 89)
    stances[throws], columns[bats] = replace(stances[throws], column=all_hbp), all_hbp
    assert scene.play(pb, 88).kind == "hit by pitch"


@pytest.mark.parametrize(
    ("readings", "kind", "fielders"),
    [
        ((ON_BATTER, 11, "No"), "single", (7,)),
        ((ON_BATTER, 15, "No"), "single", (8,)),
        ((ON_BATTER, 21, "No"), "single", (9,)),
        ((ON_BATTER, 24, "No"), "double", (7,)),
        ((ON_BATTER, 26, "No"), "double", (8,)),
        ((ON_BATTER, 27, "No"), "double", (9,)),
        ((ON_BATTER, 28, "No"), "triple", (8,)),
        ((ON_BATTER, 31), "home run", ()),
        ((ON_BATTER, 34), "strikeout", ()),
        ((ON_BATTER, 36), "walk", ()),
        ((ON_BATTER, 42), "hit by pitch", ()),
        ((ON_BATTER, 43, "F7", "No"), "fly out", (7,)),
        ((ON_PITCHER, 11), "single", ()),
        ((ON_PITCHER, 12), "single", (7,)),
        ((ON_PITCHER, 13), "single", (8,)),
        ((ON_PITCHER, 14), "single", (9,)),
        ((ON_PITCHER, 15), "strikeout", ()),
        ((ON_PITCHER, 41), "walk", ()),
        ((ON_PITCHER, 45, "G6", "No"), "ground ball", (6, 3)),
    ],
)
def test_each_card_result_with_its_error_check_or_without(readings, kind, fielders):
    play = StatisProScene().play(*readings)
    assert (play.kind, play.fielders) == (kind, fielders)


def test_an_infield_single_moves_runners_one_base_and_a_triple_clears_them():
    assert outcome(StatisProScene([1, 2]).play(ON_PITCHER, 11)) == ("single", 0, "123", 0)
    assert outcome(StatisProScene([1, 2]).play(ON_BATTER, 28, "No")) == ("triple", 0, "3", 2)


def test_a_bracketed_number_stands_only_on_an_even_rn():
    assert StatisProScene().play(ON_BATTER, 32, 56).kind == "home run"
    assert outcome(StatisProScene().play(ON_BATTER, 32, 57, "G4", "No")) == GROUNDER
    half_a_strikeout = {"K": 0.5, "BB": 1}
    assert outcome(StatisProScene(numbers=half_a_strikeout).play(ON_PITCHER, 11, 12)) == K
    assert (
        outcome(StatisProScene(numbers=half_a_strikeout).play(ON_PITCHER, 11, 13, "G4", "No"))
        == GROUNDER
    )


@pytest.mark.parametrize(
    ("park", "rn", "kind"),
    [
        (BallparkQuality.NEUTRAL, 48, "home run"),
        (BallparkQuality.NEUTRAL, 51, "fly out"),
        (BallparkQuality.HITTERS, 51, "home run"),
        (BallparkQuality.PITCHERS, 48, "fly out"),
    ],
)
def test_deep_goes_to_the_home_parks_card_with_no_error_check(park, rn, kind):
    home = replace(plain_roster("Home"), ballpark=park)
    assert StatisProScene(home=home).play(ON_BATTER, 33, rn).kind == kind


def test_deep_is_read_by_the_batters_side_and_any_hit_scores_every_runner():
    card = '[[parks.cards]]\nstuff = { "11+" = "normal" }\n'
    card += 'deep = { L = { "11+" = "2B" }, R = { "11+" = "3B" } }\n'
    parks = "[parks]\nsteps = { great = 0, good = 0, normal = 0, bad = 0, terrible = 0 }\n"
    for bats, expected in ("L", ("double", 0, "2", 1)), ("R", ("triple", 0, "3", 1)):
        scene = StatisProScene([1], charts=parks + card * 5, batter={"bats": bats})
        assert outcome(scene.play(ON_BATTER, 33, 11)) == expected


def test_a_red_out_cancels_that_single_on_the_other_players_card():
    mark = {"red_outs": {"1B7": "F7"}}
    assert StatisProScene(red=mark).play(ON_PITCHER, 12, "No").kind == "fly out"
    assert StatisProScene(red=mark).play(ON_PITCHER, 13).kind == "single"
    assert StatisProScene(red=mark).play(ON_BATTER, 11, "No").kind == "single"
    assert StatisProScene(pitcher_red=mark).play(ON_BATTER, 11, "No").kind == "fly out"
    assert StatisProScene(pitcher_red=mark).play(ON_PITCHER, 12).kind == "single"


@pytest.mark.parametrize(("owner", "pb"), [("red", ON_PITCHER), ("pitcher_red", ON_BATTER)])
def test_a_red_plus_pushes_the_last_walks_out_of_the_range(owner, pb):
    mark = {owner: {"red_walks": 2}}
    assert StatisProScene(**mark).play(pb, 37).kind == "walk"  # 37, 38, 41
    assert outcome(StatisProScene(**mark).play(pb, 38, "G4", "No")) == GROUNDER


def test_2st_turns_a_pitchers_strikeout_into_another_pb():
    def two_strikes(*readings, bases=()):
        return StatisProScene(bases, red={"two_strikes": True}).play(ON_PITCHER, 15, *readings)

    assert outcome(two_strikes(4)) == K
    assert two_strikes(8, "No").fielders == (4, 3)
    assert outcome(two_strikes(8, "No", bases=[1])) == ("ground ball", 1, "2", 0)
    assert two_strikes("BD", 31, bases=[1]).kind == "home run"
    assert outcome(StatisProScene(red={"two_strikes": True}).play(*STRIKEOUT)) == K


def test_xbh_sends_a_pitchers_single_to_the_bd_chart():
    mark = {"extra_bases": ("1B8",)}
    assert outcome(StatisProScene([1], pitcher_red=mark).play(ON_PITCHER, 13, 11)) == (
        "double",
        0,
        "2",
        1,
    )
    assert StatisProScene(pitcher_red=mark).play(ON_PITCHER, 13, 88).kind == "single"
    assert StatisProScene(pitcher_red=mark).play(ON_PITCHER, 12).kind == "single"


@pytest.mark.parametrize(
    ("rn", "expected"),
    [(11, ("double", 0, "2", 3)), (21, ("triple", 0, "3", 3)), (32, ("home run", 0, "", 4))],
)
def test_a_bd_hit_clears_the_bases(rn, expected):
    assert outcome(StatisProScene([1, 2, 3]).play("BD", rn)) == expected


def test_bd_with_the_bases_empty_is_drawn_again():
    assert outcome(StatisProScene().play("BD", *STRIKEOUT)) == K


@pytest.mark.parametrize(
    ("pitcher", "kind", "fielder"),
    [
        ({"strikeouts": 1}, "strikeout", ()),
        ({"hr_control": HrControl.SEMI_TOUGH}, "ground ball", (6,)),
        ({}, "foul out", (2,)),
        ({"hr_control": HrControl.SEMI_SHAKY}, "fly out", (8,)),
    ],
)
def test_a_bd_out_is_the_pitchers_own_with_no_error_check(pitcher, kind, fielder):
    play = StatisProScene([2], pitcher=pitcher).play("BD", 88)
    assert (play.kind, play.fielders[:1]) == (kind, fielder)


def test_a_clutch_pitcher_turns_even_bd_numbers_into_outs():
    assert StatisProScene([1], pitching={"clutch": True}).play("BD", 32).kind == "foul out"
    assert StatisProScene([1], pitching={"clutch": True}).play("BD", 31).kind == "home run"


def test_a_pitcher_at_bat_is_out_on_bd():
    assert StatisProScene([1], batter={"pitches": True}).play("BD").kind == "foul out"


@pytest.mark.parametrize(("defense", "kind"), [(Grade.F, "single"), (Grade.A_PLUS, "ground ball")])
def test_cd_names_a_fielder_and_goes_by_his_rating_with_no_error_check(defense, kind):
    assert StatisProScene(fielders={6: {"defense": defense}}).play("CD", 6, 45).kind == kind


def test_a_fielder_who_is_in_loses_a_cd_rating():
    rn = rn_for(CHARTS.clutch_defense.rows[6][3], "G6A")
    assert StatisProScene([3]).play("CD", 6, rn).kind == "ground ball"
    assert StatisProScene([3]).play("CD", 6, rn, infield="in").kind == "single"


def z_readings(result):
    return "Z", rn_for(CHARTS.unusual_plays.rows, result)


@pytest.mark.parametrize(
    ("result", "bases", "expected"),
    [
        ("interference", [], ("interference", 0, "1", 0)),
        ("inside the park", [1], ("home run", 0, "", 2)),
        ("pickoff", [1, 2], ("pickoff", 1, "1", 0)),
        ("dropped third strike", [2], ("strikeout", 0, "12", 0)),
    ],
)
def test_z_plays(result, bases, expected):
    assert outcome(StatisProScene(bases).play(*z_readings(result))) == expected


@pytest.mark.parametrize(
    ("result", "bases"), [("nothing", []), ("pickoff", []), ("dropped third strike", [1])]
)
def test_a_z_play_that_cannot_happen_is_drawn_again(result, bases):
    assert StatisProScene(bases).play(*z_readings(result), *STRIKEOUT).outs == 1


@pytest.mark.parametrize(("who", "name"), [("batter", None), ("catcher", "Home C")])
def test_an_injury_goes_by_the_players_rating(who, name):
    highest = CHARTS.injuries.hurt_to[3]
    scene = StatisProScene()
    name = name or scene.game.batter.id
    scene.play(*z_readings(f"{who} hurt"), next_rn(highest), *STRIKEOUT)
    assert not scene.game.away.hurt | scene.game.home.hurt
    scene = StatisProScene()
    scene.play(*z_readings(f"{who} hurt"), highest)
    assert scene.game.away.hurt | scene.game.home.hurt == {name: 0}


def test_a_fatigued_pitcher_is_two_ratings_easier_to_hurt_and_is_relieved():
    scene = StatisProScene(pitching={"sr": 1})
    scene.play(ON_BATTER, 36)
    scene.play(*z_readings("pitcher hurt"), CHARTS.injuries.hurt_to[5], 44)
    assert scene.game.home.hurt == {"Home SP1": 0}
    assert scene.game.home.pitcher.id == "Home RP1"


LOOSE = [(42, "balk"), (43, "passed ball"), (44, "wild pitch")]


@pytest.mark.parametrize(("rn", "kind"), LOOSE)
def test_a_loose_pitch_goes_by_the_pitch_reading(rn, kind):
    basic = options(catcher_charts=False)
    assert outcome(StatisProScene(charts=basic).play(ON_PITCHER, rn, "G4", "No")) == GROUNDER
    assert (
        StatisProScene([2], charts=basic).play(ON_PITCHER, rn, "No", "F4", "No").kind == "pop out"
    )
    scene = StatisProScene([1, 3], charts=basic)
    batter = scene.game.batter
    assert outcome(scene.play(ON_PITCHER, rn, "Yes")) == (kind, 0, "2", 1)
    assert scene.game.batter is batter


@pytest.mark.parametrize(("rn", "kind"), LOOSE)
def test_the_optional_charts_give_two_bases_on_88_but_not_for_a_balk(rn, kind):
    assert outcome(StatisProScene([1]).play(ON_PITCHER, rn, 87)) == (kind, 0, "2", 0)
    assert outcome(StatisProScene([1]).play(ON_PITCHER, rn, 88))[2] == (
        "2" if kind == "balk" else "3"
    )
    assert StatisProScene([1]).play(ON_PITCHER, rn, 11, "F4", "No").kind == "pop out"


def test_the_optional_charts_go_by_the_catchers_color_and_the_lead_runners_sp():
    chart = CHARTS.loose_pitches
    wild = ON_PITCHER, 44, chart.wild_pitch_from["green"]
    assert StatisProScene([1], fielders={2: {"defense": Grade.F}}).play(*wild).kind == "wild pitch"
    assert StatisProScene([1], fielders={2: {"defense": Grade.A}}).play(*wild, "F4", "No").outs == 1
    balk, fast = (ON_PITCHER, 42, chart.balk_from["AA"]), {"speed": Grade.A_PLUS}
    assert StatisProScene([1, 2], runners={2: fast}).play(*balk).kind == "balk"
    assert StatisProScene([1, 2], runners={1: fast}).play(*balk, "F4", "No").outs == 1


@pytest.mark.parametrize(
    ("approach", "walks", "last_walk", "widest"),
    [
        ("pitch carefully", 4, 51, (2, 7)),  # 36-41 becomes 36-51
        ("pitch around", 4, 61, (4, 8)),  # 36-41 becomes 36-61
        ("pitch carefully", 0, 42, (2, 7)),  # five numbers, from 36
        ("pitch around", 0, 55, (4, 8)),
    ],
)
def test_pitching_around_widens_the_pb_and_the_walks(approach, walks, last_walk, widest):
    def pitch(*readings):
        return (
            StatisProScene([2], numbers=PITCHER | {"BB": walks})
            .play(*readings, approach=approach)
            .kind
        )

    low, high = widest
    assert pitch(low, 42) == pitch(high, last_walk) == "walk"
    assert pitch(high, next_rn(last_walk), "F4", "No") == "pop out"
    assert pitch(high + 1, 31) == "home run"


def test_an_intentional_walk_takes_no_card_but_costs_stamina():
    scene = StatisProScene([2])
    assert scene.play(walks_batter=True).kind == "intentional walk"
    assert scene.outing.points == 29
