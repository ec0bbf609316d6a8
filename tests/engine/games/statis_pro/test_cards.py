"""The derived cards and charts, playing out of position, and an owner's own charts."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise, product

import pytest

from config.data import read_shipped_text
from config.errors import CommishError
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rates import batting_rates, pitching_rates
from engine.games.statis_pro.cards import pb_chance
from engine.games.statis_pro.codes import RNS
from engine.games.statis_pro.rules import StatisPro
from engine.model.grades import Grade, HrControl
from testing.checks.games import rules_fired
from tests.engine.games.scenes import outcome
from tests.engine.games.statis_pro.scenes import CHARTS, StatisProScene, options, out, stacked_rules
from tools.charts.statis_pro import derive

RULES = stacked_rules()
HITTER = PlayerProfile(position="SS", pitches=False, hitting=Grade.B, power=Grade.B)
PITCHER = PlayerProfile(position="SP", pitches=True, grade=Grade.B, stamina=6)


def count_numbers(column):
    """Count the RNs that give each result. A bracketed one is half."""
    counts = Counter()
    for rn in RNS:
        counts[column.cells[rn]] += 0.5 if rn in column.bracketed else 1
    return counts


def test_the_generator_writes_the_shipped_charts():
    for path, text in derive().items():
        assert read_shipped_text("games", *path.split("/")) == text


def test_only_the_rulebooks_tables_are_marked_printed():
    printed = {name for name, chart in CHARTS if chart.source == "printed"}
    assert printed == {"ladder", "innings", "out_of_position"}


@pytest.mark.parametrize(("power", "cht"), [(Grade.C, "RN"), (Grade.A, "RP")])
def test_four_hr_numbers_make_a_power_hitter(power, cht):
    stance = RULES.card(replace(HITTER, power=power)).stances["R"]
    assert (stance.cht, count_numbers(stance.column)["HR"] >= 4) == (cht, cht == "RP")


def test_a_batter_does_better_against_the_other_hand():
    stances = RULES.card(HITTER).stances
    assert count_numbers(stances["L"].column)["K"] < count_numbers(stances["R"].column)["K"]
    columns = RULES.card(PITCHER).pitching.columns
    assert count_numbers(columns["L"])["K"] < count_numbers(columns["R"])["K"]


@pytest.mark.parametrize(("grade", "tendency"), list(product(Grade, HrControl))[::3])
def test_a_pitchers_card_gives_his_own_strikeouts_whatever_his_pb(grade, tendency):
    profile = replace(PITCHER, grade=grade, hr_control=tendency)
    card = RULES.card(profile).pitching
    share = pb_chance(CHARTS.ladder.steps[card.step])
    strikeouts = sum(
        count_numbers(card.columns[side])["K"] * mix for side, mix in {"L": 0.4, "R": 0.6}.items()
    )
    rate = 0.97 * share * strikeouts / 64 + (1 - share) * 0.224  # 3% of turns are BD and CD plays
    assert rate == pytest.approx(pitching_rates(profile).strikeout, abs=0.006)


def test_a_better_hitter_has_more_hits_on_his_card():
    def hits(grade):
        column = RULES.card(replace(HITTER, hitting=grade)).stances["R"].column
        return sum(
            n for cell, n in count_numbers(column).items() if cell[0].isdigit() or cell == "HR"
        )

    assert all(hits(low) < hits(high) for low, high in pairwise(Grade))


def test_extreme_players_earn_red_marks():
    slugger = replace(HITTER, hitting=Grade.F, power=Grade.A_PLUS, walks=-1)
    assert batting_rates(slugger).single < 0.07  # fewer than an average pitcher's card gives
    column = RULES.card(slugger).stances["R"].column
    assert column.red_outs
    assert column.red_walks
    assert RULES.card(replace(HITTER, power=Grade.F, strikeouts=-1)).stances["R"].column.two_strikes
    shaky = RULES.card(replace(PITCHER, grade=Grade.A_PLUS, hr_control=HrControl.SHAKY))
    assert shaky.pitching.columns["R"].extra_bases
    assert shaky.pitching.columns["R"].red_outs


def test_a_card_is_shown_in_the_games_own_shorthand():
    card = StatisProScene(red={"two_strikes": True}).game.batter.card
    rules = StatisPro()
    rules.card = lambda profile: card
    assert dict(rules.rows(HITTER))["vs RH (RN)"] == (
        "1B7 11-14, 1B8 15-18, 1B9 21-23, 2B7 24-25, 2B8 26, 2B9 27, 3B8 28, HR 31 (32), Deep 33, "
        "K 34-35, BB 36-41, HBP 42, Out 43-88; red: 2ST"
    )


@pytest.mark.parametrize(
    ("natural", "playing", "cd", "error"),
    [
        ("SS", "1B", 1, 2), ("SS", "2B", 1, 2), ("SS", "3B", 1, 2), ("2B", "1B", 1, 2),
        ("2B", "3B", 1, 2), ("2B", "SS", 1, 2), ("3B", "1B", 1, 2), ("CF", "LF", 0, 0),
        ("CF", "RF", 0, 0), ("RF", "LF", 0, 0), ("RF", "CF", 1, 1), ("LF", "RF", 2, 2),
        ("LF", "CF", 2, 2), ("1B", "3B", 0, 0), ("OF", "CF", 0, 0),
    ],
)  # fmt: skip
def test_a_player_out_of_position_loses_cd_and_gains_e(natural, playing, cd, error):
    number = {"1B": 3, "2B": 4, "3B": 5, "SS": 6, "LF": 7, "CF": 8, "RF": 9}[playing]
    moved, home = (
        RULES.card(replace(HITTER, position=at)).gloves[number] for at in (natural, playing)
    )
    assert (home.cd - moved.cd, moved.error - home.error) == (cd, error)


@pytest.mark.parametrize(("natural", "number"), [("SS", 2), ("SS", 8), ("1B", 6), ("C", 7)])
def test_at_any_other_position_a_player_is_cd0_e20_t1_or_tc_minus(natural, number):
    assert RULES.card(replace(HITTER, position=natural)).gloves[number][:4] == (0, 20, 1, "TC-")


def test_a_misplaced_fielder_errs_in_a_game():
    assert StatisProScene(fielders={6: {"position": "C"}}).play(*out("G6", "20-20"), 2).errors == (
        6,
    )


def test_an_owners_chart_is_played():
    own = "[challenge.safe_to]\n" + "".join(
        f"{base}.{obr} = [0, 0, 0, 0, 0, 0]\n" for base in (2, 3, 4) for obr in "ABCDE"
    )
    assert outcome(StatisProScene([3], charts=own).play(*out("F8"), 11, send=True)) == (
        "fly out",
        2,
        "",
        0,
    )
    assert stacked_rules(own).charts.challenge.source == "owner"


def test_whole_games_balance_with_each_optional_rule_the_other_way():
    rules = StatisPro(options(catcher_charts=False, forced_steals=True, closer_rule=False))
    fired = rules_fired(rules, 240)
    assert {"forced steal", "WP?"} <= fired.keys() <= rules.named_rules


def edited_charts(old, new):
    text = read_shipped_text("games", "statis_pro", "derived.toml")
    assert old in text
    return text.replace(old, new, 1)


@pytest.mark.parametrize(
    ("own", "complaint"),
    [
        ('[unusual_plays]\nrows = { 11-48 = "nothing" }', "no row has 51"),
        ('[unusual_plays]\nrows = { 11-49 = "nothing" }', "49, which these dice cannot roll"),
        ("[defensive_option]\nout_to = { A = [11, 11, 11, 11, 11, 11] }", "no row for B"),
        (edited_charts("CD = 12", "CD = 13"), "385 PB readings, but 384 for RN"),
        (edited_charts("CD = 12", "CD = 999"), "most of its PB readings must be numbers"),
        (edited_charts("F7 = {}", 'F7 = { 1 = "force" }'), "F7 cannot be 'force'"),
        (edited_charts("F7 = {}", 'F77 = { 1 = "force" }'), "no row for F7"),
    ],
    ids=lambda text: text[:30],
)
def test_a_faulty_chart_is_refused_in_plain_words(own, complaint):
    with pytest.raises(CommishError, match=complaint):
        StatisPro(own)
