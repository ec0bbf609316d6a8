"""One step's events in; its stories, its messages and its rows for the Log out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

import bot.news.beats  # noqa: F401  (registers the reporters)
from bot.news.back_page import back_page
from bot.news.changes import tell_shifts
from bot.news.desk import Desk, cover
from bot.news.pages import lay_out
from bot.news.stories import NEWSWORTHY, Angle, Edition, LogEntry, Story
from bot.text.names import name, player_facts
from bot.text.templates import Facts, capital, fill
from bot.text.wording import HouseLines, Wording, phrase, stories
from config.steps import Step
from engine.dice import show_rolls
from engine.events import Event, PlayerEvent, Traded
from engine.model.grades import Grade
from engine.model.league import League
from engine.rules import Rules

__all__ = ["Edition", "LogEntry", "Story", "write_edition"]

# What is added to an angle's own score.
_PER_GRADE = 8  # for each grade that the player is above C
_IN_THE_RACE = 5
_TEAM_GRADE_MOVED = 8
_QUALITY_MOVED = 2

_REPEAT = 0.96  # a score is multiplied by this for each better story of its kind


def write_edition(
    title_step: Step | None,
    year: int,
    events: Sequence[Event],
    league: League,
    rules: Rules,
    house_lines: HouseLines = (),
) -> Edition:
    """`league` is as the events left it, and `year` the one in which the step began.

    The same inputs always give the same words, so a preview reads as the real run will.
    """
    desk = Desk(title_step, year, events, league, rules)
    wording = Wording(year, _issue(desk), house_lines)
    angles = [(event, angle) for event in events for angle in cover(event, desk)]
    # Lines are dealt best story first, so that those which are posted differ most.
    ranked = [_story(*each, desk, wording) for each in _ranked(angles, desk)]
    log = [_log_entry(event, angle, desk) for event, angle in angles if stories()[angle.key].log]
    return Edition(ranked, lay_out(ranked, league, _dateline(desk), back_page(desk)), log)


def _issue(desk: Desk) -> int:
    """A number that differs from one edition of a year to the next."""
    batches = ceil(desk.league.day / desk.league.settings.days_per_run)
    return batches + (list(Step).index(desk.step) if desk.step else len(desk.events(Event)))


def _ranked(angles: Sequence[tuple[Event, Angle]], desk: Desk) -> list[tuple[Event, Angle, int]]:
    """What is newsworthy, best first. The more of a kind there are, the less the next counts."""
    scored = [(event, angle, _score(event, angle, desk)) for event, angle in angles]
    seen: Counter[str] = Counter()
    ranked = []
    for event, angle, score in sorted(scored, key=lambda each: -each[2]):
        if score >= NEWSWORTHY and not angle.routine:
            kind = angle.kind or event.kind
            ranked.append((event, angle, round(score * _REPEAT ** seen[kind])))
            seen[kind] += 1
    return sorted(ranked, key=lambda each: -each[2])


def _score(event: Event, angle: Angle, desk: Desk) -> float:
    score = angle.score
    if isinstance(event, PlayerEvent):
        score += _PER_GRADE * (event.player.worth - Grade.C)
        score += _IN_THE_RACE * (event.team in desk.in_the_race)
    for shift in event.shifts:
        score += _TEAM_GRADE_MOVED if shift.quality == "team_grade" else _QUALITY_MOVED
    return score


def _facts(event: Event, angle: Angle, desk: Desk) -> Facts:
    facts: dict[str, object] = {"year": desk.year}
    if team := angle.team or event.team:
        facts |= desk.names(team)
    if angle.rival:
        facts |= {"rival": desk.teams[angle.rival], "rival_club": desk.clubs[angle.rival]}
    if isinstance(event, PlayerEvent):
        facts |= player_facts(event.player)
    return {**facts, **angle.facts}


def _shifts(event: Event, desk: Desk) -> Iterator[str]:
    for team in dict.fromkeys(shift.team for shift in event.shifts):
        own = [shift for shift in event.shifts if shift.team == team]
        yield from tell_shifts(own, desk.names(team)["the_team"])


def _dice(event: Event, angle: Angle) -> str:
    return angle.dice or show_rolls(event.rolls)


def _story(event: Event, angle: Angle, score: int, desk: Desk, wording: Wording) -> Story:
    facts = _facts(event, angle, desk)
    told = wording.detail(angle.key, facts), *angle.changed, *angle.notes, *_shifts(event, desk)
    headline, detail = wording.headline(angle.key, facts), " ".join(filter(None, told))
    team = angle.team or event.team
    if team and desk.teams[team].name not in headline + detail:
        detail = phrase("page.byline", team=name(desk.league.teams[team].name), detail=detail)
    return Story(
        kind=angle.kind or event.kind,
        headline=headline,
        detail=detail,
        score=score,
        team=team,
        rival=angle.rival,
        channel=angle.channel,
        dice=_dice(event, angle),
    )


def _log_entry(event: Event, angle: Angle, desk: Desk) -> LogEntry:
    what = capital(fill(stories()[angle.key].log, _facts(event, angle, desk)))
    player = event.player if isinstance(event, PlayerEvent) else None
    player = event.gets if isinstance(event, Traded) else player
    return LogEntry(
        team=desk.league.teams[event.team].name if event.team else "",
        player=player.name if player else "",
        player_id=player.id if player else "",
        change=" ".join((what, *angle.changed, *_shifts(event, desk))),
        dice=_dice(event, angle),
    )


def _dateline(desk: Desk) -> str:
    when = phrase(f"step.{desk.step or 'between'}", year=desk.year, day=desk.league.day)
    return " · ".join(filter(None, (name(desk.league.name), when)))
