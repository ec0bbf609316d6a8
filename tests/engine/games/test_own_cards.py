"""Single cards that an owner types in, in each rule set."""

from dataclasses import replace

import pytest

from engine.games.core.profiles import PlayerProfile
from engine.games.registry import rule_set
from engine.games.strat.cards import format_label, parse_label
from testing.rosters import reference_batters, reference_pitchers
from tests.engine.games.scenes import Scene, outcome

JOE = PlayerProfile(id="joe-1", name="Joe Doe", position="C", pitches=False)


def test_an_id_picks_one_of_two_namesakes():
    players = JOE, replace(JOE, id="joe-2"), replace(JOE, id="al", name="Al Doe")
    shared = '[player."Joe Doe"]\ntarget = 40\n'
    assert (
        "joe-1 (C), joe-2 (C)"
        in rule_set("deadball", shared).own_cards.warnings(players)["Joe Doe"]
    )
    rules = rule_set("deadball", shared + "[player.joe-2]\ntarget = 50")
    assert [rules.card(player).target for player in players] == [40, 50, 21]
    assert not rules.own_cards.warnings(players)


def test_a_typed_card_is_the_one_that_is_rolled_on():
    own = '[player.Joe]\ncolumn2 = { 2 = { 1-3 = "TRIPLE", 4-20 = "WALK" }, 3-12 = "strikeout" }'
    rules, joe = rule_set("strat", own), {"name": "Joe"}
    assert outcome(Scene(rules, batter=joe).play(211, 3)) == ("triple", 0, "3", 0)
    assert outcome(Scene(rules, batter=joe).play(211, 4)) == ("walk", 0, "1", 0)
    assert outcome(Scene(rules, batter=joe).play(266)) == ("strikeout", 1, "", 0)


def test_whatever_a_derived_card_shows_can_be_typed():
    players = reference_batters()[:30] + reference_pitchers()[:30]
    cards = [rule_set("strat").card(profile) for profile, _ in players]
    readings = {each for card in cards for cell in card.batting + card.pitching for each in cell}
    assert len(readings) > 40
    assert {parse_label(format_label(reading)) for reading in readings} == readings


def test_a_typed_column_sets_the_batters_type_and_where_his_walks_end():
    own = '[player.joe-1]\nbatting.left = { 11-14 = "HR", 15-21 = "BB", 22-88 = "Out" }'
    stances = rule_set("statis-pro", own).card(JOE).stances
    assert (stances["L"].cht, stances["R"].cht) == ("RP", "RN")
    assert stances["L"].column.last_walk == 8  # 21 is the ninth number


@pytest.mark.parametrize("typed", ["José O\u2019Hara", "Jose\u0301 O'Hara"])
def test_a_name_is_found_however_a_keyboard_spells_it(typed):
    rules = rule_set("deadball", f'[player."{typed}"]\ntarget = 44')
    assert rules.card(PlayerProfile(name="José O'Hara", position="C", pitches=False)).target == 44
