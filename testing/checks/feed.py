"""Measure three years of a league's news as a reader meets it."""

import re
from typing import NamedTuple

from engine.events import ManagerFired, Traded
from testing.checks.claims import LeagueRecord
from testing.checks.news import headline_pattern, new_league, play_editions

RULEBOOK_TERM = re.compile(
    r"\b[ABCDF]\+|\b[Aa]n? [ABCDF] |\b(?:to|from) [ABCDF]\b|•"
    r"|\b(?:WEAK|STRONG|HIGH|LOW|SOLID|POROUS|TOUGH|SHAKY|Flashy|Win Now|Farm First|Scoring)\b"
    r"|(?i:\b(?:grades?|potential|ceiling|stamina|clutch|HR control|neutral|quality|archetype)\b)"
    r"|Hall of Fame path|Team Rating|\b[SR]P\d"
)
MOTIVE = re.compile(r"playoff spot|between seasons")


class FeedFigures(NamedTuple):
    """Shares of three years' news, and what its record does not bear out."""

    stories: int
    rulebook_sentences: float
    recalling: float  # in the last year
    repeated_frames: float  # of the last year's headlines, those seen the year before
    firings: int
    foreshadowed: int
    trades: int  # before the last year, which are those due a verdict
    with_motives: int
    with_verdicts: int
    false_claims: list[str]


def measure_feed(teams, seed, years=3, **settings):
    league = new_league(teams, seed, **settings)
    record, last = LeagueRecord(league), league.year + years - 1
    told, false, fired, traded = [], [], [], []
    for outcome, edition in play_editions(league, years, seed=seed):
        false += record.follow(outcome, edition.stories)
        for event in outcome.events:
            if isinstance(event, ManagerFired):
                fired.append(_is_foreshadowed(event, outcome.year, told))
            elif isinstance(event, Traded) and outcome.year < last:
                traded.append((outcome.year, event))
        told += [(outcome.year, story) for story in edition.stories]
    sentences = [
        sentence
        for _, story in told
        for sentence in re.split(r"\n+|(?<=[.!?]) ", f"{story.headline}\n{story.body}")
    ]
    latest = [story for year, story in told if year == last]
    seen = {headline_pattern(story.headline) for year, story in told if year == last - 1}
    return FeedFigures(
        stories=len(told),
        rulebook_sentences=_share(RULEBOOK_TERM.search(each) for each in sentences),
        recalling=_share(story.recalls for story in latest),
        repeated_frames=_share(headline_pattern(story.headline) in seen for story in latest),
        firings=len(fired),
        foreshadowed=sum(fired),
        trades=len(traded),
        with_motives=sum(
            any(MOTIVE.search(body) for body in _bodies(told, year, "trade", trade))
            for year, trade in traded
        ),
        with_verdicts=sum(
            any(_bodies(told, year + 1, "trade_verdict", trade)) for year, trade in traded
        ),
        false_claims=false,
    )


def _is_foreshadowed(firing, year, told):
    doubts = (story for then, story in told if then == year and story.kind == "hot_seat")
    return any(firing.manager in story.body for story in doubts)


def _bodies(told, year, kind, trade):
    stories = (story for then, story in told if (then, story.kind) == (year, kind))
    return [
        each.body
        for each in stories
        if trade.gets.name in each.body and trade.gives.name in each.body
    ]


def _share(flags):
    flags = list(flags)
    return sum(map(bool, flags)) / len(flags)
