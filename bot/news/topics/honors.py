"""Stories of the league's leaders, the races for its awards, the winners and the Hall of Fame."""

from collections.abc import Iterator, Sequence
from itertools import count, takewhile

from bot.news import past
from bot.news.context import NewsContext
from bot.news.stories import Section, Sentence, StoryOutline
from bot.news.team_history import recall_forecast, recall_last_season
from bot.news.topics.registry import feature, outline_event
from bot.news.votes import award_poll, report_award_vote
from bot.text.grammar import count_of, join_with_and, spell_number
from bot.text.names import display_name, list_grades, position_name
from bot.text.scores import format_record
from bot.text.wording import phrase, sentence
from bot.views.games.leaders import format_stat, leaderboards
from bot.views.history.wording import format_honors, format_statistics
from config.steps import MARKS, Step
from engine.dice import Dice
from engine.events import AwardWon, Inducted, ManagerHonored, snapshot_player
from engine.honors.awards import AwardCandidate, award_races, has_statistics, season_line
from engine.model.totals import Award
from engine.step_context import StepContext

_LEADERS_IN = ("AVG", "HR", "RBI", "ERA", "SO", "SV")
_TIED_NAMED = 4
_CANDIDATES = 3
_ON_THE_BALLOT = 4


@feature
def award_race(ctx: NewsContext) -> Iterator[StoryOutline]:
    """Outline the award races: at each mark if there are statistics, and else only at the last."""
    by_statistics = ctx.has_finished(*MARKS) and has_statistics(ctx.league)
    is_last_mark = ctx.has_finished(Step.THREE_QUARTER)
    if not (by_statistics or is_last_mark):
        return
    races = award_races(StepContext(ctx.league, ctx.rules, Dice.seeded("news"), ctx.league.phase))
    if not (hitters := races[Award.MVP]):
        return
    sections = [
        Section(award.value, [_candidate(each, ctx) for each in races[award][:_CANDIDATES]])
        for award in (Award.MVP, Award.PITCHER)
    ]
    names = sorted(display_name(each.player.name) for each in hitters[:_ON_THE_BALLOT])
    yield StoryOutline(
        "award_race",
        34,
        sections=[*sections, *([_leaders(ctx)] if by_statistics else [])],
        kind="award_race",
        team=hitters[0].team,
        player=snapshot_player(hitters[0].player, ctx.rules),
        poll=award_poll(names, ctx) if is_last_mark else None,
    )


def _candidate(candidate: AwardCandidate, ctx: NewsContext) -> str:
    figures = format_statistics(season_line(ctx.league.stats, candidate.player))
    player = snapshot_player(candidate.player, ctx.rules)
    key = "award_race.figures" if figures else "award_race.name"
    return ctx.say(key, candidate.team, player=player, figures=figures)


def _leaders(ctx: NewsContext) -> Section:
    lines = []
    for stat, board in leaderboards(
        ctx.league, _LEADERS_IN, None, _TIED_NAMED, playoffs=False
    ).items():
        if names := [
            f"{display_name(each.name)} ({each.team})" for each in board if each.rank == 1
        ]:
            lines.append(f"{stat}: {', '.join(names)}, {format_stat(stat, board[0].value)}")
    return Section(phrase("award_race.leaders"), lines)


@outline_event.register
def award(event: AwardWon, ctx: NewsContext) -> Iterator[StoryOutline]:
    assert event.team
    record = ctx.record_text(event.team)
    earlier = [each for each in ctx.earlier.all(past.Award) if each.award == event.award]
    own = [each for each in earlier if each.subject == event.player.id]
    name = display_name(event.player.name)
    is_mvp = event.award is Award.MVP
    notes = [
        sentence("honor.statistics", figures=format_statistics(event.line))
        if event.line
        else ctx.say("honor.team", event.team, record=record),
        _won_before(own, ctx),
        report_award_vote(name, ctx) if is_mvp else "",
    ]
    yield StoryOutline(
        "award",
        56 if event.award in (Award.MVP, Award.PITCHER) else 44,
        {"award": event.award},
        angle="award_again" if own else "",
        notes=notes,
        ratings=[list_grades(event.player)],
    )


def _won_before(own: Sequence[past.Award], ctx: NewsContext) -> Sentence:
    if not own:
        return None
    years = [each.year for each in own]
    run = len(list(takewhile(years.__contains__, count(ctx.year - 1, -1))))
    key = "honor.in_a_row" if run == len(years) else "honor.before"
    return ctx.recall(own[-1], key, run=spell_number(run + 1), years=join_with_and(years))


@outline_event.register
def manager_award(event: ManagerHonored, ctx: NewsContext) -> Iterator[StoryOutline]:
    assert event.team
    facts = {"manager": display_name(event.manager), "record": format_record(event.record)}
    hired = ctx.earlier.last(past.Hiring, team=event.team, year=ctx.year - 1)
    notes = [
        recall_last_season(event.team, ctx) or recall_forecast(event.team, ctx),
        ctx.recall(hired, "honor.first_year", manager=facts["manager"])
        if hired and hired.subject == event.manager
        else None,
    ]
    yield StoryOutline("manager_award", 60, facts, notes=notes)


@outline_event.register
def inducted(event: Inducted, ctx: NewsContext) -> Iterator[StoryOutline]:
    player = event.candidate
    seasons = count_of(player.career.seasons, "season")
    facts = {
        "man": display_name(player.name),
        "role": position_name(player.position),
        "seasons": seasons,
    }
    notes = [sentence("honor.won", won=won)] if (won := format_honors(player.career)) else []
    if event.team:
        notes.append(ctx.say("honor.last", event.team, year=player.year))
    yield StoryOutline("induction", 90, facts, notes=notes)
