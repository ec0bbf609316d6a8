"""Ratings, the matrices, presence, fatigue and the charts as data."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from config.data import read_shipped_text
from config.errors import CommishError
from engine.games.core.players import Rest
from engine.games.core.profiles import PlayerProfile
from engine.games.grass.cards import PITCHING_WORDS
from engine.games.grass.charts import AVERAGE, HIGH, LOW, GrassRatingsChart
from engine.games.registry import rule_set
from engine.model.grades import Grade, HrControl
from testing.checks.games import SCALES
from testing.rosters import plain_roster, reference_batters, reference_pitchers
from tests.engine.games.grass.scenes import (
    SLICK,
    STONE,
    WINDLESS_RULES,
    GrassScene,
    columns_consulted,
)
from tools.charts.grass.generate import derive

OUT, WALK = ["POP", "OUT [4]"], ["HBP?", "HBP"]
GREAT, LOUSY = {"clutch": Grade.A}, {"clutch": Grade.D}
FADE = {"stamina": None}  # three points


@pytest.mark.parametrize(
    ("script", "setup", "column"),
    [
        # The first three are the rules' own examples.
        (["FB [8]"], {"batter": {"hitting": Grade.A}}, "PITCH? column 4"),
        (["BB?", "BB"], {"batter": {"walks": -1}, "pitcher": {"walks": -1}}, "BB? column 1"),
        (["K?", "K"], {"pitcher": {"strikeouts": -1}}, "K? column 2"),
        (
            ["FB [8]"],
            {"batter": {"hitting": Grade.F}, "pitcher": {"grade": Grade.A}},
            "PITCH? column 1",
        ),
        (["K?", "K"], {"batter": {"strikeouts": 1}, "pitcher": {"strikeouts": 1}}, "K? column 5"),
        (
            ["FLY? [8/CF]", "340"],
            {"batter": {"power": Grade.A}, "pitcher": {"hr_control": HrControl.SHAKY}},
            "FLY? column 5",
        ),
        (
            ["K?", "STRIKE", "WP/PB?", "WP"],
            {"pitcher": {"walks": 1}, "fielders": {2: STONE}},
            "WP/PB? column 5",
        ),
        (["K?", "STRIKE", "WP/PB?", "WP"], {"fielders": {2: SLICK}}, "WP/PB? column 2"),
    ],
)
def test_a_matrix_picks_the_column(script, setup, column):
    assert columns_consulted(script, **setup)[-1] == column


@pytest.mark.parametrize(
    ("bats", "hand", "fielder"),
    [("R", "", 7), ("L", ", left-handed", 9), ("S", ", left-handed", 9)],
)
def test_the_same_dice_pull_the_ball_to_the_batters_own_side(bats, hand, fielder):
    scene = GrassScene(batter={"bats": bats})
    assert scene.play(415, "300").fielders == (fielder,)
    assert scene.consulted[0] == "PITCH? column 3" + hand


def test_better_columns_hit_the_ball_harder_and_pop_up_less():
    for worse, better in pairwise(column.odds for column in WINDLESS_RULES.charts.pitch.right):
        assert better["HARD?"] + better["LINE?"] > worse["HARD?"] + worse["LINE?"]
        assert better["POP"] <= worse["POP"]


@pytest.mark.parametrize(
    "rating", [name for name in GrassRatingsChart.model_fields if name != "source"]
)
def test_ratings_split_playing_time_about_25_50_25(rating):
    players = reference_pitchers() if rating in PITCHING_WORDS else reference_batters()
    playing_time = Counter()
    for profile, share in players:
        playing_time[getattr(WINDLESS_RULES.card(profile), rating)] += share
    assert [playing_time[level] / playing_time.total() for level in (HIGH, LOW)] == pytest.approx(
        [0.25] * 2, abs=0.05
    )


@pytest.mark.parametrize("trait", SCALES)
def test_a_better_grade_never_lowers_a_rating(trait):
    ratings = [rating for name, rating in WINDLESS_RULES.charts.ratings if name != "source"]
    weights = [rating.score[trait] for rating in ratings if trait in rating.score]
    assert min(weights) > 0


def test_a_pitcher_is_low_at_bat_but_may_bunt_well():
    card = WINDLESS_RULES.card(
        PlayerProfile(position="SP", pitches=True, walks=1, strikeouts=-1, bunting=Grade.A)
    )
    assert {card.batting, card.discipline, card.coverage, card.slugging} == {LOW}
    assert (card.bunting, card.fielding) == (HIGH, AVERAGE)


def test_a_card_uses_the_games_own_words():
    slugger = PlayerProfile(
        position="1B", pitches=False, hitting=Grade.A, power=Grade.A, speed=Grade.F
    )
    assert {("Batting", "STAR"), ("Slugging", "POWER"), ("Speed", "SLOW")} <= set(
        WINDLESS_RULES.rows(slugger)
    )
    ace = PlayerProfile(position="SP", pitches=True, grade=Grade.A, stamina=7)
    assert {("Pitching", "ACE"), ("Durability", "STRONG")} <= set(WINDLESS_RULES.rows(ace))


@pytest.mark.parametrize(
    ("inning", "margin", "bases", "clutch"),
    [
        (6, 0, [], False), (7, 0, [], True), (12, -1, [], True), (7, -2, [], True),
        (7, -3, [], False), (7, -3, [3], True), (9, -5, [1, 2, 3], True), (9, -6, [1, 2, 3], False),
        (9, 1, [], False),
    ],
)  # fmt: skip
def test_presence_counts_late_with_the_tying_run_on_deck_or_nearer(inning, margin, bases, clutch):
    columns = columns_consulted(OUT, bases, batter=GREAT, inning=inning, margin=margin)
    assert columns[0] == f"PITCH? column {3 + clutch}"


@pytest.mark.parametrize(
    ("batter", "pitcher", "edge"),
    [
        (GREAT, {}, 1),
        (LOUSY, {}, -1),
        ({}, GREAT, -1),
        (GREAT, LOUSY, 2),
        (LOUSY, GREAT, -2),
        (GREAT, GREAT, 0),
    ],
)
def test_presence_is_cumulative_and_moves_every_chart(batter, pitcher, edge):
    script = ["BB?", "BALL", "K?", "STRIKE", "FLY? [8/CF]", "340"]
    columns = columns_consulted(script, batter=batter, pitcher=pitcher, inning=7)
    assert [int(name[-1]) - 3 for name in columns] == [edge, edge, edge, -edge, edge, edge]


def _tired_pitcher_scene(debt, last_pitched=0, day=1, **setup):
    """Return a scene with a FADE pitcher, who last left a game `debt` points short."""
    home = plain_roster("Home")
    home = replace(home, other_starters=(), rest={home.starter.id: Rest(last_pitched, 0, 1, debt)})
    return GrassScene(pitcher=FADE, home=home, day=day, **setup)


def _fatigue_points(scene):
    return scene.game.umpire.outings[scene.game.home.pitcher].points


def test_the_first_fatigue_example():
    scene = _tired_pitcher_scene(debt=1, outs=2)
    scene.play(*OUT)
    assert _fatigue_points(scene) == 1
    for _ in range(3):
        scene.play(*OUT)
    for script in (OUT, OUT, WALK, WALK):
        scene.play(*script)
    assert _fatigue_points(scene) == 0
    scene.play("NO EFFECT", *OUT)
    assert _fatigue_points(scene) == -1
    assert scene.game.umpire.rest_after(scene.game.home.pitcher)[1] == 4


def test_the_second_fatigue_example():
    scene = _tired_pitcher_scene(debt=4)
    scene.play("NO EFFECT", *OUT)
    assert (_fatigue_points(scene), scene.consulted[0]) == (-2, "FATIGUE? at -1 or -2")


@pytest.mark.parametrize(("day", "points"), [(2, -2), (3, 1), (4, 2), (30, 2)])
def test_each_whole_day_off_restores_three_points(day, points):
    scene = _tired_pitcher_scene(debt=7, day=day)
    scene.play(*["NO EFFECT"] * (points < 0), *OUT)
    assert _fatigue_points(scene) == points


def test_a_long_inning_costs_a_point_at_every_other_batter_from_the_fifth():
    scene, spent = GrassScene([2]), []
    for batter in range(1, 10):
        scene.play(*([] if batter == 1 else WALK), walks_batter=True)
        spent.append(8 - _fatigue_points(scene))
    assert spent == [1, 1, 1, 1, 2, 2, 3, 3, 4]


def test_fatigue_penalties_add_up_and_the_manager_sees_them():
    scene = _tired_pitcher_scene(debt=3)
    scene.play("K?", *WALK)
    assert scene.game.home.pitcher.condition == "tiring"
    for _ in range(3):
        scene.play(*WALK)
    scene.play("K?", "K?", "K")
    assert scene.consulted[-2:] == ["PITCH? column 3", "K? column 1"]
    assert scene.game.home.pitcher.condition == "spent"


def test_one_fatigue_roll_can_cost_two_charts():
    scene = _tired_pitcher_scene(debt=3)
    scene.play("PITCH? + FLY?", "FLY? [8/CF]", "340")
    assert scene.consulted[1:] == ["PITCH? column 4", "FLY? column 4"]


@pytest.mark.parametrize(("grade", "word"), [(Grade.A_PLUS, "IRON"), (Grade.F, "PRONE")])
def test_overwork_injures_by_conditioning(grade, word):
    scene = _tired_pitcher_scene(debt=13)
    pitcher = scene.game.home.pitcher
    scene.change(scene.game.home.fielders[1], durability=grade)
    scene.play("INJURY?", "INJURED", "15", *OUT)
    assert scene.consulted[:3] == ["FATIGUE? at -5 or worse", f"INJURY? {word}", f"Days out {word}"]
    assert list(scene.game.home.hurt) == [pitcher.id]
    assert scene.game.home.pitcher is not pitcher
    assert scene.game.umpire.rest_after(pitcher) == (15, 14)


def test_the_generator_writes_the_shipped_charts():
    for file, text in derive().items():
        assert read_shipped_text("games", *file.split("/")) == text


def test_every_chart_is_marked_as_derived_until_an_owner_replaces_it():
    assert {chart.source for _, chart in rule_set("grass").charts} == {"derived"}
    own = '[pop]\nrows."OUT [1]" = ["112-665", "112-366, 411-665"]'
    rules = rule_set("grass", own)
    assert rules.charts.pop.source == "owner"
    assert GrassScene(rules=rules).play("POP", 345).fielders == (1,)


@pytest.mark.parametrize(
    ("chart", "complaint"),
    [
        ('[hbp]\nrows = { HBP = ["112-300"], BALL = ["311-665"] }', "300, which these dice cannot"),
        ('[hbp]\nrows = { HBP = ["112-265"], BALL = ["311-665"] }', "no row has 266"),
        ('[hbp]\nrows = { HBP = ["112-665"], BALL = ["112-665"] }', "two results have 112-665"),
        ('[hbp]\nrows = { HBP = ["111-666"] }', "runs from 112 to 665"),
        ('[hbp]\nrows = { OUCH = ["112-665"] }', "'OUCH' should be one of HBP, BALL"),
        ('[bb]\nrows = { BB = ["112-665"] }', "a list of 5 ranges"),
        ("[bb]\nrows = 3", "a table of results"),
        (f'[pitch]\nright."FOUL?" = {["112-665"] * 5}', "at least one POP"),
    ],
)
def test_a_faulty_chart_is_refused_in_plain_words(chart, complaint):
    with pytest.raises(CommishError, match=complaint):
        rule_set("grass", chart)


def test_a_quarter_of_generated_pitchers_have_each_kind_of_presence():
    rules = rule_set("grass")
    levels = Counter(rules.card(profile).presence for profile, _ in reference_pitchers())
    shares = [levels[level] / levels.total() for level in (HIGH, AVERAGE, LOW)]
    assert shares == pytest.approx([0.25, 0.5, 0.25], abs=0.04)
