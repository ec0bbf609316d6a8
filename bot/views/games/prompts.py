"""A manager's choices, put into words."""

from typing import Any, NamedTuple

from bot.text.grammar import count_of
from bot.text.templates import fill_template
from bot.views.games.commentary import describe_ball
from bot.views.games.phrases import Phrasebook, base_name, commentary_wording
from bot.views.labels import innings_pitched
from engine.games.core.choices import GameView
from engine.games.core.human_manager import ManagerQuestion
from engine.games.core.players import ActivePitcher, Batter
from engine.games.core.plays import BATTER, GROUNDED, HOME
from engine.games.core.profiles import PlayerProfile
from engine.games.core.trace import TracedPlay


class ManagerPrompt(NamedTuple):
    """A question and its options, in words."""

    question: str
    options: list[str]
    advice: int  # the index of the bench coach's choice


def build_prompt(game: GameView, question: ManagerQuestion, phrases: Phrasebook) -> ManagerPrompt:
    """Put a manager's question into words, with the scene and the odds."""
    pitcher, start = game.fielding.pitcher, _runner_base(game, question)
    batter, base, line = game.batter, question.base or 0, pitcher.line
    facts = {
        "batter": phrases.short_name(batter.name),
        "on_deck": phrases.short_name(game.on_deck.name),
        "pitcher": phrases.short_name(pitcher.name),
        "runner": phrases.short_name(game.runners[start].name),
        "start": base_name(start),
        "base": base_name(base),
        "to": base_name(base) if base == HOME else f"to {base_name(base)}",
        "condition": pitcher.condition,
        "line": f"{innings_pitched(line.outs)} IP, {line.h} H, {line.r} R, {line.bb} BB",
    }
    if leaving := question.leaving:
        facts |= {"leaving": phrases.short_name(leaving.name), "slot": leaving.slot}
    case = _wording_case(game, question)
    if question.ball:
        scene = [describe_ball(question.ball, facts["batter"], phrases)]
    else:
        scene = [phrases.line("orders", rule, **facts) for rule in _fired_since_last_play(game)]
    asked = phrases.line("question", f"{question.topic}: {case}", **facts)

    def label(option: object, chance: float | None) -> str:
        if isinstance(option, ActivePitcher):
            return _reliever_label(option, phrases)
        if isinstance(option, PlayerProfile):
            return _bench_label(option, phrases)
        if isinstance(option, Batter):
            return _fielder_label(option, phrases)
        labels = commentary_wording()["option"][question.topic]
        words = fill_template(labels.get(f"{option}: {case}") or labels[str(option)], facts)
        if chance is None:
            return words
        return f"{words} ({phrases.line('odds', question.topic, chance=f'{chance:.0%}')})"

    options = list(map(label, question.options, question.chances))
    return ManagerPrompt(" ".join(filter(None, (*scene, asked))), options, question.advice)


def _wording_case(game: GameView, question: ManagerQuestion) -> str:
    """Return what follows the colon in the question's wording key, if anything."""
    if question.topic == "reliever":
        return game.fielding.pitcher_gone
    if question.ball is None:
        return "stealing"
    return "grounder" if question.ball.kind in GROUNDED else ""


def _runner_base(game: GameView, question: ManagerQuestion) -> int:
    """Return the base that the player in question started from.

    A throw names only where he is going.
    """
    if question.base is None or question.runner is not None:
        return question.runner or BATTER
    ball, short_of = question.ball, question.base - 1
    if ball is None or ball.kind in GROUNDED:
        return short_of
    return next(start for start in game.situation.runners if ball.base_of(start) == short_of)


def _fired_since_last_play(game: GameView) -> list[str]:
    """Return the rules fired since the last play, which show the other manager's orders."""
    traced = sum(len(event.rules) for event in game.events if isinstance(event, TracedPlay))
    return list(dict.fromkeys(game.fired[traced:]))


def _reliever_label(pitcher: ActivePitcher, phrases: Phrasebook) -> str:
    profile = pitcher.profile
    rest = f", {count_of(pitcher.days_short, 'day')} short of rest" if pitcher.days_short else ""
    name = phrases.short_name(pitcher.name)
    return f"{name} ({profile.throws}HP, {profile.grade} {pitcher.role}{rest})"


def _bench_label(player: PlayerProfile, phrases: Phrasebook) -> str:
    grades = f"Hitting {player.hitting}, Power {player.power}, Defense {player.defense}"
    facts = f"{player.position}, bats {player.bats}, {grades}, speed {player.speed}"
    return f"{phrases.short_name(player.name)} ({facts})"


def _fielder_label(fielder: Batter[Any], phrases: Phrasebook) -> str:
    defense = "out of position" if fielder.out_of_position else f"Defense {fielder.profile.defense}"
    return f"{phrases.short_name(fielder.name)} ({fielder.slot}, {defense})"
