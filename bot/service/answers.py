"""Answers, from the Desk, the terminal or Discord: to decisions, scores and the reader's doubts."""

import re
from dataclasses import replace

from bot.service import clock, encryption
from bot.service.working_copy import WorkingCopy
from bot.views.questions import understood
from config.errors import CommishError
from config.steps import Step
from engine.model.decisions import Topic
from engine.model.league import Game
from engine.phases import year

_SCORE = re.compile(r"\s*(\d{1,2})\s*(?:[-–:, ]|to)\s*(\d{1,2})\s*")
# It quotes nothing that was typed, since everyone can read the Desk.
_NOT_A_BID = "Give no, or the whole names of free agents with commas between."


def answer(work: WorkingCopy, key: str, value: str) -> None:
    if any(question.id == key for question in work.sitting.at_level("question")):
        _settle_doubt(work, key, value)
        return
    league = work.league
    decision = next((each for each in league.decisions if each.id == key), None)
    games = {f"score-{game.away}-{game.home}": game for game in year.awaited_games(league)[::-1]}
    if key in games:
        enter_score(games[key], value)
    elif decision and decision.team and not work.has_the_secret:
        raise encryption.WrongSecretError(work.secret)  # the league could never unseal this answer
    else:
        year.answer(league, key, understood(league, decision, value) if decision else value)


def enter_score(game: Game, typed: str) -> None:
    runs = _SCORE.fullmatch(typed)
    if not runs or int(runs[1]) == int(runs[2]):
        raise CommishError(f"'{typed}' is not a result. Give the visitors' runs first, as in 3-5.")
    game.score, game.dice = (int(runs[1]), int(runs[2])), ""


def _settle_doubt(work: WorkingCopy, key: str, value: str) -> None:
    """The book is read again with the answer, which is kept only if it settles the question."""
    answers = work.state.answers | {key: value.strip()}
    snapshot = replace(
        work.sitting, state=work.sitting.state.model_copy(update={"answers": answers})
    )
    for question in snapshot.at_level("question"):
        if question.id == key:
            examples = ", ".join(question.options)
            raise CommishError(f"'{value}' does not settle it. {question} Try: {examples}.")
    work.state.answers, work.sitting = answers, snapshot


def take_desk_answers(work: WorkingCopy) -> None:
    """One that will not do is cleared from the Desk, and the reason is shown there instead."""
    doubts = {question.id for question in work.sitting.at_level("question")}
    # Doubts come first, since they change how the league is read.
    for key in sorted(work.sitting.desk.answers, key=lambda key: key not in doubts):
        if key in doubts or work.readable:
            try:
                answer(work, key, work.sitting.desk.answers[key])
            except CommishError as error:
                is_bid = key.startswith(Topic.SIGN) and work.has_the_secret
                reason = _NOT_A_BID if is_bid else error
                work.remarks.append(note := f"Not taken, for {key}: {reason}")
                work.state.notes = [*work.state.notes[-9:], note]


def act_on_answers(work: WorkingCopy) -> None:
    """Let deadlines lapse, and settle trades. Those of the deadline are its own step's business."""
    league = work.league
    clock.lapse(work)
    if league.trades and not (league.phase is Step.HALF and league.stage):
        work.events += year.settle(league, work.rules, work.dice)
