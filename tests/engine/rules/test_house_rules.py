"""House rules: a faulty one is named, and one that loads cannot break a league."""

from random import Random

import pytest

from engine.rules import HouseRuleError, load_rules
from testing.checks import odd_rules
from testing.leagues import RULES


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "spring.players = {11-16 = 0, 22-66 = 1}",
            "spring.players: no row has 21, after row 11-16",
        ),
        ("spring.players = {12-66 = 1}", "no row has 11"),
        ("spring.players = {11-21 = 0, 21-66 = 1}", "row 21-66 overlaps row 11-21"),
        ("spring.players = {11-17 = 0, 21-66 = 1}", "row 11-17 has 17, which these dice cannot"),
        ("spring.players = {66-11 = 0}", "row 66-11 runs backwards"),
        ("spring.players = {low = 0}", "row 'low' should be a roll or a range"),
        ("spring.players = 2", "spring.players: it should be rows in braces"),
        ("spring = 2", "spring: it should be named values"),
        ("spring = {11-66 = 2}", "spring.11-66: there is no such rule; try players"),
        ("injuries.career_ending = {1 = true, 3-6 = false}", "no row has 2, after row 1"),
        ("market.shopping.result = {2-7 = false, 8-11 = true}", "no row has 12, after row 8-11"),
        ("market.shopping.result = {2-6 = false, 8-12 = true}", "no row has 7, after row 2-6"),
        ('rookies.ceiling = {20-45 = "C", 55-80 = "A"}', "no row has 50, after row 20-45"),
        ('rookies.ceiling = {20-75 = "C"}', "no row has 80, after row 20-75"),
        ('rookies.ceiling = {30-80 = "C"}', "no row has 25, before row 30-80"),
        ('retirement.pitcher.21-26 = {Any = "11"}', "no row has 27, after row 21-26"),
        ('qualities.power = {">36" = "STRONG"}', "no row has 36, before row >36"),
        ('instant.team_grade = {"<-7" = "F"}', "no row has -7, after row <-7"),
        ('rookies.grade.80 = {11-66 = "E"}', "rookies.grade.80.11-66: 'E' should be one of F, D"),
        ('spring.storylines.SP = {11-21 = {story = "x"}}', "row 11-21 has 21"),
        ('prospects.development.hitter.11-66 = {story = "x", change = 3}', "multiple of 5"),
        ('creation.pool.archetype.Any = {11-66 = "5T"}', "no grade tables for 5T"),
        ('injuries.check = "10"', "injuries.check: row 10 has 10"),
        ("money.round_to = 0", "money.round_to: it should be greater than 0"),
        ("money.flat_cap = inf", "money.flat_cap"),
        ("money.flatcap = 1", "money.flatcap: there is no such rule"),
        ("money.flat_cap = ", "This is not TOML"),
    ],
)
def test_a_faulty_rule_is_named(text, message):
    with pytest.raises(HouseRuleError) as raised:
        load_rules(text)
    assert message in str(raised.value)


def test_a_house_rule_changes_only_what_it_names():
    rules = load_rules('money.caps.Small = 90\nrookies.grade.80 = { 11-66 = "A+" }')
    assert list(rules.money.caps.values()) == [90, 150, 180]
    assert set(map(str, rules.rookies.grade[80].results)) == {"A+"}
    assert rules.rookies.grade[75].results == RULES.rookies.grade[75].results


def test_the_manuals_examples_load(request):
    page = (request.config.rootpath / "docs/reference/rules.md").read_text(encoding="utf-8")
    examples = [block.split("```")[0] for block in page.split("```toml")[1:]]
    assert examples
    for example in examples:
        load_rules(example)


def test_no_rule_that_loads_can_crash_or_hang_a_year():
    """A sample, several at a time. benchmarks/seasons.py tries each on its own."""
    loadable = odd_rules.loadable_rules(Random(1).sample(odd_rules.candidate_rules(), 100))
    usable = list({text.split(" = ")[0]: text for text in loadable}.values())  # a rule only once
    assert len(usable) > 15
    for start in range(0, len(usable), 4):
        assert odd_rules.year_reached("\n".join(usable[start : start + 4])) == 2029


@pytest.mark.parametrize(
    "text",
    [
        "money.caps = {Small = 0.5, Medium = 0.5, Large = 0.5}\nretirement.age = 16",
        "market.worth = {hitting = 0, power = 0, defense = 0, hr_control = 1000}",
        "valuation = {worthwhile = 0, focus = 100}\nmarket.most_signings = 20",
        'injuries = {check = "11-66", severity = {11-66 = "Season Ending"}}',
        'injuries = {check = "11-66", slot = {11-66 = "DH"}, career_ending = {1-6 = true}}',
        'spring = {players = {11-66 = 20}, category = {11-66 = "SP"}}',
        "prospects = {each_kind = 0, farm_first_extra = 0}\ncreation.pool_per_position = 0",
        "prospects = {each_kind = 20, lowest_potential = 80, highest_potential = 20}",
    ],
)
@pytest.mark.parametrize("designated_hitter", [True, False])
def test_a_league_survives_the_harshest_rules(text, designated_hitter):
    assert odd_rules.year_reached(text, designated_hitter=designated_hitter) == 2029
