"""The words for plays, and for a manager's choices."""

from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from bot.views.games.commentary import Commentator, describe_play
from bot.views.games.phrases import Phrasebook, commentary_wording
from bot.views.games.prompts import build_prompt
from engine.dice import Dice
from engine.games.core import choices, moves
from engine.games.core.game import play_ball
from engine.games.core.human_manager import HumanManager, ManagerQuestion, QuestionTopic
from engine.games.core.plays import RunnerMove, get_situation
from engine.games.core.trace import TracedPlay
from engine.games.registry import RULE_SETS, rule_set
from engine.model.play_kinds import PlayKind
from testing.rosters import plain_roster, with_bench
from tests.engine.games.scenes import Scene

EMPTY, FIRST, THIRD = get_situation(0), get_situation(0, 1), get_situation(1, 3)
LOADED = get_situation(0, 1, 2, 3)
AWAY, HOME = plain_roster("Away"), plain_roster("Home")


@pytest.mark.parametrize(
    ("play", "words"),
    [
        (moves.hit(FIRST, 1, 2, 9), "Bat singles to right. Uno to third."),
        (moves.hit(LOADED, 4), "Bat hits a grand slam!"),
        (
            moves.extra_base(moves.hit(EMPTY, 1, 0, 7), (0,), 0),
            "Bat singles to left. Bat is out at second.",
        ),
        (
            moves.with_error(moves.hit(EMPTY, 2, 0, 8), 8),
            "Bat doubles to center. Error by F8. Bat to third.",
        ),
        (
            moves.double_play(FIRST, 6),
            "Bat grounds into a double play (6-4-3). Uno is out at second.",
        ),
        (
            moves.fielders_choice(THIRD, 5, 3),
            "Bat grounds to third, and reaches on a fielder's choice. Tre is out at home.",
        ),
        (moves.ground_out(get_situation(2, 3), 4, "advance"), "Bat grounds out to second (4-3)."),
        (moves.caught(THIRD, 8, (3,)), "Bat hits a sacrifice fly to center. Tre scores."),
        (
            moves.ground_out(FIRST, 1, "advance", PlayKind.BUNT),
            "Bat lays down a sacrifice bunt (1-3). Uno to second.",
        ),
        (
            moves.doubled_off(moves.caught(FIRST, 4, (), PlayKind.LINE_OUT), 1),
            "Bat lines out to second. Uno is doubled off first.",
        ),
        (moves.error(EMPTY, 6), "Bat reaches on an error by F6."),
        (
            moves.amend(
                moves.strikeout(EMPTY), (RunnerMove(0, 1),), loose_pitch=PlayKind.PASSED_BALL
            ),
            "Bat strikes out, but reaches first. Passed ball by F2.",
        ),
        (
            moves.with_error(moves.steal(FIRST, (1,)), 2),
            "Uno steals second and goes on to third. Error by F2.",
        ),
        (moves.steal(FIRST, (1,), 1), "Uno is caught stealing second."),
        (moves.pickoff(FIRST, 1), "Arm throws over. Uno is picked off first."),
        (moves.move_up(THIRD, PlayKind.BALK), "Arm balks. Tre scores."),
        (moves.no_play(FIRST, "no jump"), "The runner gets no jump, and stays."),
    ],
)
def test_a_play_is_described_as_it_happened(play, words):
    runners = dict(enumerate(("Bat", "Uno", "Due", "Tre")))
    fielders = {number: f"F{number}" for number in range(1, 10)}
    event = TracedPlay(1, False, play, runners, "Arm", fielders, (0, 0), (), ())
    assert describe_play(event, Phrasebook()) == words


def test_every_choice_has_words():
    options = commentary_wording()["option"]
    assert set(options) == set(get_args(QuestionTopic)) <= set(commentary_wording()["question"])
    kinds = choices.Tactic, choices.Approach, choices.Infield, choices.Throw
    for topic, kind in zip(("offense", "approach", "infield", "throw"), kinds, strict=True):
        assert set(get_args(kind)) <= set(options[topic])


def test_a_throw_names_the_ball_the_runner_and_his_odds():
    scene = Scene(rule_set("deadball"), [1])
    scene._begin()
    game = scene.game
    ball = moves.hit(game.situation, 2, 0, 7)
    question = ManagerQuestion(
        "throw", ("lead runner", "concede"), (0.55, None), 0, base=4, ball=ball
    )
    runner = game.runners[1].name
    assert build_prompt(game, question, Phrasebook())[:2] == (
        f"{game.batter.name} doubles to left. {runner} is heading for home. Where is the play?",
        [f"Throw for {runner} (runner safe 55%)", "Let him go, and hold the others"],
    )


@pytest.mark.parametrize(
    ("name", "more"),
    [
        ("deadball", []),
        ("statis-pro", ["send", "throw", "infield", "approach"]),
        ("grass", ["send", "throw", "infield"]),
        ("strat", ["send", "throw", "infield", "hold", "on contact"]),
    ],
)
def test_every_question_and_play_has_words_when_people_choose_at_random(name, more):
    random, topics, shown = Random(1), set(), []

    def ask(game, question):
        topics.add(question.topic)
        options = build_prompt(game, question, Phrasebook()).options
        assert len(set(options)) == len(question.options) > 1
        return random.randrange(len(options)) if random.random() < 0.2 else question.advice

    deep = (with_bench(roster, "C", "2B", "SS", "LF", "CF") for roster in (AWAY, HOME))
    rosters = [replace(roster, manager=HumanManager(ask)) for roster in deep]
    for seed in range(8):
        result = play_ball(rule_set(name), *rosters, Dice.seeded(seed), trace=True)
        shown.clear()
        Commentator(*rosters, lambda *line: shown.append(line)).catch_up(result.trace)
        sentences = [words for _, words, tone in shown if tone != "heading"]
        assert len(sentences) == len(result.trace)
        assert all(words and "None" not in words for words in sentences)
    bench = "pinch hitter", "pinch runner", "defense", "replacement"
    assert topics == {"offense", "intentional walk", "reliever", *bench, *more}


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_coachs_advice_is_what_the_computer_does(name):
    obedient = replace(HOME, manager=HumanManager(lambda game, question: question.advice))
    results = [
        play_ball(rule_set(name), AWAY, home, Dice.seeded(3), trace=True)
        for home in (HOME, obedient)
    ]
    computer, person = ([event[:4] for event in result.trace] for result in results)
    assert computer == person
