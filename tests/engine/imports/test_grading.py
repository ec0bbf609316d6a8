"""The handbook's worked examples, and the shipped tables against a second transcription."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

from engine.dice import Dice
from engine.imports import cards, grading
from engine.imports.players import best_archetype
from engine.imports.tables import (
    QualityLevel,
    card_tables,
    look_up_by_qualities,
    look_up_by_stat,
    real_tables,
)
from engine.model.grades import Grade
from engine.rules import load_rules

EXAMPLES = json.loads((Path(__file__).parents[1] / "oracle.json").read_text("utf-8"))["examples"]


def worked_example(number):
    """Parametrize a test with the cases of one of the handbook's worked examples."""
    (example,) = [each for each in EXAMPLES if each["n"] == number]
    return pytest.mark.parametrize(
        ("given", "expected"), [(case["given"], case["expect"]) for case in example["cases"]]
    )


def exact(number):
    return Fraction(str(number))


def card(*typed):
    levels = {}
    for each in typed:
        level = QualityLevel.SEMI if "•" in each else QualityLevel.FULL
        if each.startswith("DB "):
            level = QualityLevel.DOUBLE
        levels[each.removeprefix("DB ").removesuffix("•")] = level
    return levels


@worked_example(18)
def test_whip_gives_a_pitchers_grade(given, expected):
    line = {"outs": 3000, "H": int(exact(given["whip"]) * 1000) - 300, "BB": 300}
    assert grading.pitching_grade(line).label == expected


@worked_example(19)
def test_home_runs_against_the_leagues_give_hr_tendency(given, expected):
    line = {"outs": 2700, "HR": int(exact(given["hr9"]) * 100)}
    assert grading.hr_control(line, exact(given["league_hr9"])).label == expected


@worked_example(20)
def test_ops_and_hr_percent_give_hitting_and_power(given, expected):
    line = {"PA": 10_000, "OPS": exact(given["ops"]), "HR": int(exact(given["hr_percent"]) * 100)}
    assert [grading.hitting_grade(line).label, grading.power_grade(line).label] == expected


@worked_example(21)
def test_clutch_and_rtot_run_outward_from_zero(given, expected):
    clutch = grading.clutch_grade({"Clutch": exact(given["clutch"])})
    defense = grading.defense_grade("SS", {"Rtot/yr": given["rtot_per_year"]}, 1975)
    assert [clutch.label, defense.label] == expected


@worked_example(22)
def test_fielding_percentage_gives_defense(given, expected):
    group = {"infield": "SS", "outfield": "OF", "catcher": "C"}[given["group"]]
    made = int(exact(given["fld"]) * 1000)
    line = {"PO": made - 100, "A": 100, "E": 1000 - made}
    assert grading.defense_grade(group, line, 1975).label == expected


@worked_example(23)
def test_a_pitchers_card_gives_his_grade(given, expected):
    assert cards.pitching_grade(card(given["era_quality"], *given["qualities"])).label == expected


@worked_example(24)
def test_a_batters_card_gives_hitting_and_power(given, expected):
    grades = cards.hitter_grades(card(*given["qualities"]), Dice.seeded(1))
    assert [grades["hitting"].label, grades["power"].label] == expected


@worked_example(25)
def test_grades_give_the_best_fitting_archetype(given, expected):
    grades = {attribute: Grade(grade) for attribute, grade in given.items()}
    assert best_archetype(grades, load_rules()) == expected


def test_ops_is_worked_out_from_the_counts():
    # On base 200 in 600 and 246 bases in 500 make .825; one base fewer does not.
    line = {"AB": 500, "H": 150, "2B": 30, "3B": 3, "HR": 20, "BB": 45, "HBP": 5, "SF": 50}
    assert grading.hitting_grade(line) is Grade.A
    assert grading.hitting_grade(line | {"2B": 29}) is Grade.B_PLUS


@pytest.mark.parametrize(("group", "made"), [("SS", 940), ("OF", 965), ("C", 970)])
def test_the_dead_ball_era_has_easier_fielding_charts(group, made):
    line = {"PO": made, "A": 0, "E": 1000 - made}
    assert grading.defense_grade(group, line, 1919) is Grade.B
    assert grading.defense_grade(group, line, 1920) is Grade.D


def test_rtot_is_scaled_to_1200_innings():
    assert grading.defense_grade("SS", {"Rtot": 5, "outs": 3 * 400}, 1984) is Grade.A_PLUS


@pytest.mark.parametrize(
    ("role", "games", "starts", "innings", "expected"),
    [
        ("SP", 30, 30, 195, 7),
        ("SP", 30, 30, 194, 6),
        ("SP", 30, 30, 90, 5),
        ("SP", 50, 10, 130, 6),  # not the 13 innings that his ten starts alone would suggest
        ("CL", 60, 0, 90, 2),
        ("CL", 60, 0, 20, 1),
        ("RP", 60, 0, 90, None),
    ],
)
def test_stamina_is_innings_an_outing(role, games, starts, innings, expected):
    assert grading.stamina({"G": games, "GS": starts, "outs": 3 * innings}, role) == expected


def test_an_icons_age_follows_the_y_and_z_charts():
    ages = {cards.roll_age(card("ICON"), Dice.seeded(seed)) for seed in range(1500)}
    assert ages == set(range(30, 40))


@pytest.fixture(scope="module")
def handbook(shared):
    return json.loads((shared / "handbook" / "tables.json").read_text("utf-8"))


def test_appendix_b_agrees_with_the_second_transcription(handbook):
    ours, theirs = real_tables(), handbook["B.1"] | handbook["B.2"]
    tables = {
        "grade_by_whip": ours.whip,
        "hr_tend_by_hr9_minus_league": ours.hr9_over_league,
        "hitting_by_ops": ours.ops,
        "power_by_hr_percent": ours.hr_percent,
        "clutch_by_clutch": ours.clutch,
        "defense_by_rtot_per_year": ours.rtot_per_year,
    } | {f"defense_by_fielding_{chart}": rows for chart, rows in ours.fielding.items()}
    for name, rows in tables.items():
        for label, result in theirs[name]["rows"]:
            label = label.replace(".725 to .775", ".725 to .774")  # .775 is printed twice
            for sign, limit in re.findall(r"(<|>|Less than|Greater than)? ?(-?[\d.]+)", label):
                inward = {"": 0, "<": -1, "L": -1, ">": 1, "G": 1}[sign[:1]]
                value = Fraction(limit) + Fraction(inward, 100_000)
                assert look_up_by_stat(rows, value).label == result, (name, label)
    shifts = {chart: -exact(shift) for chart, shift in theirs["dead_ball_threshold_shift"]["rows"]}
    assert ours.dead_ball_allowance == shifts


def test_appendix_c_rolls_agree_with_the_second_transcription(handbook):
    ours = card_tables()
    theirs = handbook["C.1"] | handbook["C.2"] | handbook["C.3"] | handbook["C.5"]
    hr_names = ("db_control_and_db_flash", "db_control_or_db_flash", "db_wild", "others")
    tables = (
        {"clutch": ours.clutch, "park_quality": ours.park}
        | {f"hr_tend_{n}": t for n, t in zip(hr_names, ours.hr_control.values(), strict=True)}
        | {f"defense_{k.replace('otherwise', 'no_quality')}": t for k, t in ours.defense.items()}
        | {f"age_{k.replace('otherwise', 'none')}": t for k, t in (ours.age | ours.older).items()}
    )
    for name, table in tables.items():
        rows = {rolls: str(result) for rolls, result in theirs[name]["rows"]}
        assert {rolls: str(result) for rolls, result in table.rows.items()} == rows, name
    assert ours.park_values == dict(theirs["park_values"]["rows"])
    flashy = {d: rolls for rolls, ds in handbook["C.4"]["flashy_if_defense_is"]["rows"] for d in ds}
    assert {str(d): chance.label for d, chance in load_rules().qualities.flashy.items()} == flashy


def cards_meeting(row):
    """Yield the plainest cards that meet a printed row, for each way to meet it."""
    for way in re.sub(r"\*| and no .*", "", row).split(" or "):
        terms = [term for term in way.split(" and ") if not re.match("[Nn]o |All Others", term)]
        yield [re.sub("^[Aa]ny ", "", term) for term in terms]
        yield [re.sub("^[Aa]ny (.*)", r"\1•", term) for term in terms]


def test_appendix_c_questions_agree_with_the_second_transcription(handbook):
    ours, theirs = card_tables(), handbook["C.1"] | handbook["C.2"]
    for name in [name for name in theirs if name.startswith("grade_")]:
        era, rows = name.removeprefix("grade_"), theirs[name]["rows"]
        table = look_up_by_qualities(ours.grade, card(era))
        assert [grade.label for grade in table.values()] == [grade for _, grade in rows]
        for row, grade in rows[:-1]:
            # A card that meets a row gets its grade, or that of a better row above it.
            got = [cards.pitching_grade(card(era, *each)) for each in cards_meeting(row)]
            assert min(got).label == grade, (era, row)
    lookups = {
        "hitting": ours.hitting,
        "power": ours.power,
        "sp_stamina": ours.stamina["SP"],
        "cl_stamina": ours.stamina["CL"],
        "clutch_finder_value": ours.hit_finder,
    }
    for name, table in lookups.items():
        for row, result in theirs[name]["rows"]:
            for each in cards_meeting(row):
                assert str(look_up_by_qualities(table, card(*each))) == str(result), (name, row)
    for row, values in theirs["hr_finder_value"]["rows"]:
        die = look_up_by_qualities(ours.hr_finder, card(*next(cards_meeting(row))))
        assert " or ".join(map(str, dict.fromkeys(die.results))) == str(values)
