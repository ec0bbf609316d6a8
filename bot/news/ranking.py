"""Decide which outlines become stories, and in what order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil

from bot.news.context import NewsContext
from bot.news.stories import NEWSWORTHY, StoryOutline
from engine.model.grades import Grade

# What is added to an outline's own score.
_PER_GRADE = 8  # for each grade that the player is above C
_IN_THE_RACE = 5
_TEAM_GRADE_MOVED = 8
_QUALITY_MOVED = 2

_REPEAT_FACTOR = 0.96  # a score is multiplied by this for each better story of its kind


def rank_outlines(outlines: Iterable[StoryOutline], ctx: NewsContext) -> list[StoryOutline]:
    """Return what is newsworthy with its final score, best first.

    The more stories there are of a kind, the less the next one counts. `outlines` are in the order
    of their events, and two about one player stay in that order.
    """
    scored = [
        (_score(each, ctx), time, each) for time, each in enumerate(outlines) if not each.log_only
    ]
    dozens = len(ctx.league.teams) / 12
    seen: Counter[str] = Counter()
    told = {}
    for score, time, outline in sorted(scored, key=lambda each: -each[0]):
        has_room = outline.most is None or seen[outline.kind] < ceil(outline.most * dozens)
        if score >= NEWSWORTHY and has_room:
            told[time] = replace(outline, score=score * _REPEAT_FACTOR ** seen[outline.kind])
            seen[outline.kind] += 1
    in_order = _with_causes_first([told[time] for time in sorted(told)])
    return sorted(in_order, key=lambda each: -each.score)


def _with_causes_first(outlines: Sequence[StoryOutline]) -> list[StoryOutline]:
    """Raise each outline's score to that of any later one about the same player."""
    later: dict[str, float] = {}
    raised = []
    for outline in reversed(outlines):
        players = outline.moves | ({outline.player.id} if outline.player else set())
        score = max([outline.score, *(later.get(each, 0) for each in players)])
        later |= dict.fromkeys(players, score)
        raised.append(replace(outline, score=score))
    return raised[::-1]


def _score(outline: StoryOutline, ctx: NewsContext) -> float:
    score = outline.score
    if outline.player:
        score += _PER_GRADE * (outline.player.worth - Grade.C)
        score += _IN_THE_RACE * (outline.team in ctx.contenders)
    moved = {(shift.team, shift.quality) for shift in outline.shifts or ()}
    for _, quality in moved:
        score += _TEAM_GRADE_MOVED if quality == "team_grade" else _QUALITY_MOVED
    return score
