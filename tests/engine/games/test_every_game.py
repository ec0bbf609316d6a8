"""The short form of benchmarks/games.py, for every rule set in the harness."""

from dataclasses import replace

import pytest

from engine.dice import Dice
from engine.games.core.game import play_ball
from engine.games.core.human_manager import HumanManager
from engine.games.core.trace import TracedPlay
from engine.games.registry import rule_set
from engine.model.grades import Grade
from testing.checks.games import (
    SCALES,
    TARGETS,
    ErraticManager,
    check_balance,
    grade_ladder,
    league_line,
    rules_fired,
    season,
)
from testing.rosters import plain_roster, reference_teams, with_bench


@pytest.fixture(params=TARGETS)
def name(request):
    return request.param


@pytest.fixture
def rules(name):
    return rule_set(name)


def stat_lines(result):
    return [
        [player.line for player in (*team.batters, *team.pitchers)]
        for team in (result.away, result.home)
    ]


def test_boxes_balance_and_nearly_every_rule_fires(rules):
    fired = rules_fired(rules, 600)
    assert fired.keys() <= rules.named_rules
    assert len(fired) >= 0.85 * len(rules.named_rules)


def test_league_rates_are_near_their_targets(name, rules):
    line = league_line(rules, 600)
    for rate, (low, high) in TARGETS[name][0].items():
        luck = 0.07 * high
        assert low - luck <= line[rate] <= high + luck, rate


@pytest.mark.parametrize("rating", ["hitting", "power", "defense", "grade"])
def test_the_best_grade_beats_the_worst(rules, rating):
    worst, *_, best = SCALES[rating]
    means, _ = grade_ladder(rules, rating, (worst, best), 200)
    assert means[best] > means[worst]


def test_a_traced_game_is_the_same_game_and_shows_its_dice(rules):
    plain, traced = (season(rules, 10, trace=trace) for trace in (False, True))
    for untraced, with_trace in zip(plain, traced, strict=True):
        assert stat_lines(untraced) == stat_lines(with_trace)
        plays = [event for event in with_trace.trace if isinstance(event, TracedPlay)]
        assert plays[-1].score == (with_trace.away.runs, with_trace.home.runs)
        assert any(play.rolls for play in plays)
        assert not untraced.trace


def test_a_person_who_takes_all_advice_plays_the_computers_game(rules):
    questions = []

    def ask(game, question):
        questions.append(question)
        return question.advice

    away, home = (plain_roster(name, designated_hitter=False) for name in ("Away", "Home"))
    away = with_bench(away, "C", "SS", "LF", hitting=Grade.A, defense=Grade.A)
    for dice in map(Dice.seeded, range(5)):
        managed = play_ball(rules, replace(away, manager=HumanManager(ask)), home, dice)
        assert stat_lines(managed) == stat_lines(play_ball(rules, away, home, dice))
    assert {"offense", "intentional walk", "reliever", "pinch hitter", "defense"} <= {
        asked.topic for asked in questions
    }
    assert all(len(asked.options) == len(asked.chances) > 1 for asked in questions)


@pytest.mark.parametrize("designated_hitter", [True, False])
def test_boxes_balance_whatever_is_done_with_a_bench(rules, designated_hitter):
    away, home = (
        with_bench(plain_roster(name, designated_hitter), "C", "1B", "SS", "LF", "CF")
        for name in ("Away", "Home")
    )
    away, listed = replace(away, manager=ErraticManager()), set()
    for seed in range(40):
        result = play_ball(rules, away, home, Dice.seeded(seed))
        check_balance(result)
        for team in (result.away, result.home):
            names = [player.name for player in team.batters]
            assert len(set(names)) == len(names)  # nobody comes back in
            listed |= {player.slot for player in team.box("").batters}
    assert {"PH", "PR"} <= listed


def test_every_player_has_a_card(rules):
    for player in reference_teams()[0].roster.values():
        card = rules.describe(player)
        assert player.name in card.title
        assert card.rows
        assert all(label and isinstance(value, str) for label, value in card.rows)
