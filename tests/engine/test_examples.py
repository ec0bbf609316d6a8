"""The worked examples, 1 to 17, in `oracle.json`: answers that do not come from the engine."""

import pytest

from config.steps import Step
from engine.careers import retirement_chance
from engine.front_office.prospects import develop_prospects
from engine.games.instant import instant_result
from engine.model.grades import Grade
from engine.model.positions import FIELDERS, RELIEVERS, STARTERS, batting_slots
from engine.rules.finders import refresh_finders
from engine.rules.qualities import team_qualities
from engine.rules.salaries import market_value, premium_price
from engine.tables import FACES
from testing.leagues import RULES
from tests.engine.support import (
    ORACLE,
    LoadedDice,
    build_context,
    build_hitter,
    build_league,
    build_pitcher,
    build_prospect,
    build_team,
    d66,
)

BATTING_SLOTS = batting_slots(True)


def examples(*numbers):
    """Parametrize a test with the cases of these examples."""
    chosen = [example for example in ORACLE["examples"] if example["n"] in numbers]
    cases = [(case["given"], case["expect"]) for example in chosen for case in example["cases"]]
    assert len(chosen) == len(numbers)
    return pytest.mark.parametrize(("given", "expect"), cases)


def qualities_for_sums(given, designated_hitter=True):
    """Return the qualities of a team whose grades add up to the given sums."""
    team = build_team()
    for name, total in given.items():
        attribute = name.removesuffix("_sum")
        slots = FIELDERS if attribute == "defense" else batting_slots(designated_hitter)
        for place, slot in enumerate(slots):
            team.roster[slot].grades[attribute] = Grade((total + place) // len(slots))
    return team_qualities(team, RULES, designated_hitter)


@examples(1)
def test_power_quality(given, expect):
    assert qualities_for_sums(given).power.label == expect


@examples(2)
def test_scoring_quality_takes_the_power_bonus(given, expect):
    assert qualities_for_sums(given).scoring.label == expect


@examples(3)
def test_defense_quality(given, expect):
    assert qualities_for_sums(given).defense.label == expect


@examples(4)
def test_qualities_without_a_dh(given, expect):
    assert [
        level.label for level in qualities_for_sums(given, designated_hitter=False)[:3]
    ] == expect


@examples(5)
def test_bullpen_halves_round_up(given, expect):
    team = build_team()
    for slot, grade, control in zip(RELIEVERS, given["grades"], given["hr_tend"], strict=True):
        team.roster[slot] = build_pitcher(grade, "RP", control)
    found = team_qualities(team, RULES, True)
    assert [found.bullpen_grade.label, found.bullpen_hr_tend.label] == expect


@examples(6)
def test_team_grade(given, expect):
    assert RULES.instant.team_grade[given["rating"]].label == expect


@examples(7)
def test_whole_roster(given, expect):
    team = build_team()
    team.roster.update(zip(BATTING_SLOTS, map(build_hitter, given["lineup"]), strict=True))
    pitchers = map(build_pitcher, [*given["sp"], *given["rp"], given["cl"]])
    team.roster.update(zip([*STARTERS, *RELIEVERS, "CL"], pitchers, strict=True))
    found = team_qualities(team, RULES, True)
    labels = [level.label for level in found[:3]]
    assert [*labels, found.team_rating, found.team_grade.label] == expect


@examples(8)
def test_instant_result(given, expect):
    sums = [[*map(sum, FACES)].index(given[each]) for each in ("first_sum", "second_sum")]
    starred = [5, 5, 5, 4, 3, 2]  # five dice that show 27, and one that shows 3
    dice = LoadedDice(d66(given["win_roll"]) + sums + starred)
    (away, home), _ = instant_result(Grade(given["away"]), Grade(given["home"]), RULES, dice)
    found = ["home", f"{home}-{away}"] if home > away else ["away", f"{away}-{home}"]
    assert found == [expect[0], expect[1].replace("*", "27-2")]


@examples(9, 10)
def test_pitchers_salary(given, expect):
    facts = {"stamina": given["stamina"] or None, "age": given["age"]}
    player = build_pitcher(given["grade"], given["role"], given["hr_tend"], **facts)
    assert market_value(player, RULES) == expect


@examples(11)
def test_hitters_salary(given, expect):
    player = build_hitter("{hitting}/{power}/{defense}/A+".format(**given), age=given["age"])
    assert market_value(player, RULES, rookie=given["rookie"]) == expect


@examples(12)
def test_premium(given, expect):
    assert premium_price(given["price"], RULES) == expect


@examples(13, 14)
def test_finder_ranges(given, expect):
    team, ((attribute, grades),) = build_team(), given.items()
    for slot, grade in zip(BATTING_SLOTS, grades, strict=True):
        team.roster[slot].grades[attribute] = Grade(grade)
    refresh_finders(team, RULES, True)
    finder = team.finders["hit_finder" if attribute == "hitting" else "hr_finder"]
    assert [finder.get(slot) for slot in BATTING_SLOTS] == expect


@examples(15)
def test_prospect_development(given, expect):
    player = build_prospect(given["potential"], age=given["age"])
    dice = LoadedDice([FACES.index(tuple(given["dice"]))])
    develop_prospects(
        build_context(build_league(build_team(prospects=[player])), dice, Step.QUARTER)
    )
    assert player.potential == expect


@examples(16)
def test_repaired_cells(given, expect):
    rating, *rest = given["table"].split("_")
    if given["section"] == "7.1":
        table = RULES.injuries.severity
    elif given["section"] == "2.2.2":
        table = RULES.creation.pool.grades[rest[0]][rating]
    else:
        columns = getattr(RULES.rookies, rating)
        table = (columns if rest[0] == "pot" else columns[rest[0]])[int(rest[-1][:2])]
    assert str(table.roll(LoadedDice(d66(given["roll"])), "Cell")).lower() == expect.lower()


@examples(17)
def test_retirement_chances(given, expect):
    facts = {"age": given["age"], "hof_path": given["hof_path"]}
    if given["kind"] == "pitcher":
        player = build_pitcher(given["grade"], **facts)
    else:
        player = build_hitter(f"B/{given['grade']}", archetype="HK", **facts)
    assert len(retirement_chance(player, RULES) or ()) == expect
