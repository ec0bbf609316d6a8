"""The story of a champion."""

from collections.abc import Iterator, Sequence

from bot.news import past
from bot.news.context import NewsContext
from bot.news.playoff_series import finished_series, series_result, worst_deficit
from bot.news.stories import Recall, Sentence, StoryOutline
from bot.news.team_history import recall_forecast, recall_hot_seat, recall_last_season, surprise
from bot.news.topics.playoffs import is_upset, tell_series
from bot.news.topics.registry import outline_event
from bot.news.votes import report_team_vote, title_poll_key
from bot.pictures.figures import Picture
from bot.pictures.moments import champion_card
from bot.text.grammar import count_of, ordinal
from bot.text.names import display_name
from bot.text.scores import runs_of
from bot.views.history.wording import format_statistics
from engine.events import Champion, SeriesWon
from engine.model.league import Game

_LONG_WAIT = 5  # years
_DYNASTY_TITLES, _DYNASTY_YEARS = 3, 6


@outline_event.register
def champion(event: Champion, ctx: NewsContext) -> Iterator[StoryOutline]:
    assert event.team
    team = ctx.league.teams[event.team]
    key, facts = _title_history(event.last_title, team.first_year, ctx.year)
    final = next((each for each in ctx.events(SeriesWon) if each.round == each.rounds), None)
    games = finished_series(final, ctx.league) if final else []
    trailed = worst_deficit(team.id, games)
    facts |= {"trailed": trailed, "wins": ctx.record(team.id).wins}
    notes: list[Sentence] = [] if final else [ctx.say("title.by_hand", team.id)]
    if final:
        result, record = series_result(final, games), ctx.record_text(team.id)
        notes += [ctx.say("title.final", team.id, final.loser, result=result, record=record)]
        notes += [*tell_series(final, ctx), _hero(team.id, ctx)]
    comeback_before = _earlier_comeback(team.id, ctx) if trailed else None
    dynasty = _dynasty(team.id, ctx)
    notes += [
        comeback_before,
        dynasty or _last_title(event, ctx),
        _how_far_they_came(team.id, ctx),
        report_team_vote(title_poll_key(ctx.year), "title_vote", team.id, ctx),
    ]
    angles = {
        "comeback_again": comeback_before,
        "dynasty": dynasty,
        "title_comeback": trailed,
        "title_upset": final and is_upset(final, ctx),
    }
    angle = next((name for name, holds in angles.items() if holds), "")
    picture = _picture(event, games, ctx)
    yield StoryOutline(
        key, 100, facts, angle=angle, notes=notes, rival=event.runner_up, picture=picture
    )


def _picture(event: Champion, final: Sequence[Game], ctx: NewsContext) -> Picture:
    team = ctx.league.teams[event.team or ""]
    opponent = ctx.league.teams[event.runner_up].name if event.runner_up else ""
    scores = [runs_of(team.id, game) for game in final]
    record = ctx.record_text(team.id)
    return champion_card(
        display_name(team.name), team.color, ctx.year, record, display_name(opponent), scores
    )


def _hero(team: str, ctx: NewsContext) -> str:
    """Return a sentence on a team's best hitter in the playoffs, if they have statistics."""
    stats = ctx.league.playoff_stats
    own = {key: line for key, line in stats.batting.items() if stats.credits[key].team == team}
    if not own:
        return ""
    best = max(sorted(own), key=lambda key: own[key].total_bases + own[key].rbi)
    name, figures = display_name(stats.credits[best].name), format_statistics(own[best])
    return ctx.say("title.hero", hero=name, figures=figures)


def _title_history(last: int | None, first_year: int, year: int) -> tuple[str, dict[str, object]]:
    """Return the wording key and facts that say how long a champion has waited.

    A league may be older than its records, so no title is ever called a team's first.
    """
    if last is not None and last < year:
        after_a_gap = "drought" if year - last >= _LONG_WAIT else "again"
        key = "repeat" if year - last == 1 else after_a_gap
        return f"champion.{key}", {"last_title": last, "wait": count_of(year - last, "year")}
    if first_year and year - first_year + 1 >= _LONG_WAIT:
        wait = count_of(year - first_year + 1, "season")
        return "champion.first", {"first_year": first_year, "wait": wait}
    return "champion", {}


def _last_title(event: Champion, ctx: NewsContext) -> Sentence:
    if event.last_title is None or event.last_title >= ctx.year:
        return None
    key = "title.repeat" if event.last_title == ctx.year - 1 else "title.last"
    return ctx.recall(Recall(event.last_title, past.Title.kind), key, event.team)


def _earlier_comeback(team: str, ctx: NewsContext) -> Sentence:
    """Return a sentence on an earlier final in which a team came from far behind."""
    for series in reversed(ctx.earlier.all(past.Series, team=team)):
        title = ctx.earlier.last(past.Title, team=team, year=series.year)
        if series.trailed and title and title.rival == series.rival:
            return ctx.recall(
                title, "title.comeback_again", team, series.rival, trailed=series.trailed
            )
    return None


def _dynasty(team: str, ctx: NewsContext) -> Sentence:
    titles = [
        each
        for each in ctx.earlier.all(past.Title, team=team)
        if ctx.year - each.year < _DYNASTY_YEARS
    ]
    if len(titles) + 1 < _DYNASTY_TITLES:
        return None
    span = count_of(ctx.year - titles[0].year + 1, "year")
    return ctx.recall(titles[-1], "title.dynasty", team, nth=ordinal(len(titles) + 1), span=span)


def _how_far_they_came(team_id: str, ctx: NewsContext) -> Sentence:
    """Return the most striking thing that a champion overcame, or else who manages it."""
    team = ctx.league.teams[team_id]
    lost_final = ctx.earlier.last(past.Title, year=ctx.year - 1)
    is_rematch = any(
        each.runner_up == (lost_final and lost_final.team) for each in ctx.events(Champion)
    )
    if lost_final and lost_final.rival == team_id and not is_rematch:  # which is told already
        return ctx.recall(lost_final, "title.runner_up", team_id)
    if team.last_season and team.last_season.last_place:
        return recall_last_season(team_id, ctx)
    if doubts := recall_hot_seat(team_id, ctx, "doubts.story"):
        return doubts
    if surprise(team_id, ctx) > 0:
        return recall_forecast(team_id, ctx)
    return ctx.say("title.manager", manager=display_name(team.manager)) if team.manager else None
