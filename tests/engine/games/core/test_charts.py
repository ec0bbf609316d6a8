"""An owner's charts, laid over the shipped ones."""

import pytest

from config.errors import CommishError
from engine.games.registry import rule_set
from tests.engine.games.scenes import Scene


def test_an_owners_chart_replaces_the_shipped_one():
    rules = rule_set("deadball", '[steals]\nrows = { 1-7 = "out", 8 = "safe" }')
    assert (rules.charts.steals.source, rules.charts.hits.source) == ("owner", "printed")
    assert Scene(rules, [1]).play(7, offense="steal").outs == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            '[steals]\nrows = { 1-3 = "out", 5-8 = "safe" }',
            "steals.rows: no row has 4",
        ),
        ('[steals]\nrows = { 1-4 = "out", 4-8 = "safe" }', "row 4-8 overlaps row 1-4"),
        ('[steals]\nrows = { 1-9 = "out" }', "has 9, which these dice cannot roll"),
        ('[steals]\nrows = { low = "out" }', "'low' should be a roll"),
        ('[steals]\nrows = { 1-8 = "maybe" }', "'out' or 'safe'"),
        ("[steals]\nrows = 3", "a table of the rolls 1 to 8"),
        ("[steals]", "steals.rows: it is missing"),
        ("[steels]", "steels: there is no such chart"),
        ("[ratings]\ntarget = { F = 20 }", "no row covers the grade D"),
        ("[pitch_dice]\nlevels = []", "start at an ERA of 0"),
        ("[steals", "not TOML"),
    ],
)
def test_a_faulty_chart_is_refused_in_plain_words(text, message):
    with pytest.raises(CommishError, match=message):
        rule_set("deadball", text)


def test_an_unknown_game_lists_the_known_ones():
    with pytest.raises(CommishError, match="deadball, statis-pro, grass, strat"):
        rule_set("cricket")
