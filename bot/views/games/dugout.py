"""A manager's choices, put into words."""

from typing import NamedTuple

from bot.text.grammar import count
from bot.text.templates import fill
from bot.views.games.box_scores import innings_pitched
from bot.views.games.commentary import sighting
from bot.views.games.script import Script, base_name, wording
from engine.games.core.box import Played
from engine.games.core.choices import AnyGame
from engine.games.core.person import Question
from engine.games.core.plays import BATTER, GROUNDED, HOME
from engine.games.core.teams import ActivePitcher


class Prompt(NamedTuple):
    question: str
    options: list[str]
    advice: int  # the index of the bench coach's choice


def prompt(game: AnyGame, question: Question, script: Script) -> Prompt:
    pitcher, start = game.fielding.pitcher, _runner(game, question)
    batter, base, line = game.batter, question.base or 0, pitcher.line
    facts = {
        "batter": script.called(batter.name),
        "on_deck": script.called(game.on_deck.name),
        "pitcher": script.called(pitcher.name),
        "runner": script.called(game.runners[start].name),
        "start": base_name(start),
        "base": base_name(base),
        "to": base_name(base) if base == HOME else f"to {base_name(base)}",
        "condition": pitcher.condition,
        "line": f"{innings_pitched(line.outs)} IP, {line.h} H, {line.r} R, {line.bb} BB",
    }
    case = _case(game, question)
    if question.ball:
        scene = [sighting(question.ball, facts["batter"], script)]
    else:
        scene = [script.line("orders", rule, **facts) for rule in _fired_since_last_play(game)]
    asked = script.line("question", f"{question.topic}: {case}", **facts)

    def label(option: object, chance: float | None) -> str:
        if isinstance(option, ActivePitcher):
            return _reliever(option, script)
        labels = wording()["option"][question.topic]
        words = fill(labels.get(f"{option}: {case}") or labels[str(option)], facts)
        if chance is None:
            return words
        return f"{words} ({script.line('odds', question.topic, chance=f'{chance:.0%}')})"

    options = list(map(label, question.options, question.chances))
    return Prompt(" ".join(filter(None, (*scene, asked))), options, question.advice)


def _case(game: AnyGame, question: Question) -> str:
    if question.topic == "reliever":
        return "hurt" if game.fielding.pitcher_is_hurt else ""
    if question.ball is None:
        return "stealing"
    return "grounder" if question.ball.kind in GROUNDED else ""


def _runner(game: AnyGame, question: Question) -> int:
    """The base that the player in question started from. A throw names only where he is going."""
    if question.base is None or question.runner is not None:
        return question.runner or BATTER
    ball, short_of = question.ball, question.base - 1
    if ball is None or ball.kind in GROUNDED:
        return short_of
    return next(start for start in game.situation.runners if ball.base_of(start) == short_of)


def _fired_since_last_play(game: AnyGame) -> list[str]:
    """These show what the other manager has done in plain sight."""
    told = sum(len(event.rules) for event in game.events if isinstance(event, Played))
    return list(dict.fromkeys(game.fired[told:]))


def _reliever(arm: ActivePitcher, script: Script) -> str:
    profile = arm.profile
    rest = f", {count(arm.short, 'day')} short of rest" if arm.short else ""
    return f"{script.called(arm.name)} ({profile.throws}HP, {profile.grade} {arm.role}{rest})"
