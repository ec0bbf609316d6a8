"""The season's preview, its review, and the turn of the year."""

from collections.abc import Iterator, Mapping

from bot.news import past
from bot.news.context import NewsContext
from bot.news.stories import Recall, Section, Sentence, StoryOutline
from bot.news.team_history import (
    find_forecast,
    manager_name,
    recall_last_season,
    surprise,
    wins_over_forecast,
)
from bot.news.topics.registry import feature, outline_event
from bot.news.votes import team_poll, title_poll_key
from bot.text.grammar import count_of, join_with_and
from bot.text.names import display_name
from bot.text.scores import format_record
from bot.text.wording import phrase
from config.steps import Step
from engine.events import NewYear, SeasonClosed
from engine.forecast.expectations import expected_wins

_MOST_DIVISIONS, _MOST_IN_A_DIVISION = 8, 12
_SEASONS_FOR_A_RECORD = 2  # before this one


@feature
def season_preview(ctx: NewsContext) -> Iterator[StoryOutline]:
    """Once the rosters are set, outline how many games each team should win."""
    if not ctx.has_finished(Step.MARKET) or len(ctx.league.teams) < 2 or ctx.league.replay:
        return
    wins = expected_wins(ctx.league, ctx.rules)
    favorite = next(iter(wins))
    yield StoryOutline(
        "season_preview",
        85,
        {"wins": count_of(wins[favorite], "win")},
        notes=[
            recall_last_season(favorite, ctx),
            _champions(favorite, wins, ctx),
            _new_managers(ctx),
        ],
        sections=list(_forecasts(wins, ctx))[:_MOST_DIVISIONS],
        kind=past.Expectation.kind,
        team=favorite,
        poll=team_poll(title_poll_key(ctx.year), ctx.say("poll.title"), wins, ctx),
        remembers=[past.Expectation(year=ctx.year, team=key, wins=wins[key]) for key in wins],
    )


def _champions(favorite: str, wins: Mapping[str, int], ctx: NewsContext) -> Sentence:
    for key, team in ctx.league.teams.items():
        if team.last_title == ctx.year - 1 and key != favorite:
            source = Recall(ctx.year - 1, past.Title.kind)
            return ctx.recall(source, "preview.champions", key, wins=wins[key])
    return None


def _new_managers(ctx: NewsContext) -> Sentence:
    hires = ctx.earlier.all(past.Hiring, year=ctx.year - 1)
    names = [
        phrase("preview.manager", **ctx.facts(each.team), manager=manager_name(each.subject))
        for each in hires
        if ctx.league.teams[each.team].manager == each.subject
    ]
    return (
        ctx.recall(hires[0], "preview.managers", managers=join_with_and(names)) if names else None
    )


def _forecasts(wins: Mapping[str, int], ctx: NewsContext) -> Iterator[Section]:
    teams = ctx.league.teams
    for division in sorted({team.division for team in teams.values()}):
        own = [key for key in wins if teams[key].division == division][:_MOST_IN_A_DIVISION]
        line = ", ".join(f"{ctx.short_names[key]} {wins[key]}" for key in own)
        heading = phrase(
            "preview.division" if division else "preview.league", division=display_name(division)
        )
        yield Section(heading, [line])


@outline_event.register
def season_closed(event: SeasonClosed, ctx: NewsContext) -> Iterator[StoryOutline]:
    best, *_, worst = [*ctx.games_out] * 2
    by_surprise = sorted(ctx.games_out, key=lambda key: wins_over_forecast(key, ctx))
    record = _record_broken(best, ctx)
    letdown = _against_forecast(by_surprise[0], -1, ctx)
    is_worst_told = letdown and by_surprise[0] == worst
    bottom = ctx.say("review.worst", worst, record=ctx.record_text(worst))
    sections = [
        Section(phrase("review.surprise"), [_against_forecast(by_surprise[-1], 1, ctx)]),
        Section(phrase("review.letdown"), [letdown]),
        Section(phrase("review.cellar"), [] if is_worst_told else [bottom]),
    ]
    yield StoryOutline(
        "season_closed",
        82,
        {"record": ctx.record_text(best)},
        angle="record_season" if record else "",
        notes=[record, _fate_of_the_best(best, ctx), _fate_of_the_favorite(best, ctx)],
        sections=sections,
        team=best,
    )


def _record_broken(team: str, ctx: NewsContext) -> Sentence:
    old = ctx.earlier.last(past.BestSeason)
    seasons = {each.year for each in ctx.earlier.all(past.Season)}
    if not old or len(seasons) < _SEASONS_FOR_A_RECORD:
        return None
    if ctx.record(team).percentage <= old.record.percentage:
        return None
    since = ctx.earlier.all(past.BestSeason)[0].year
    return ctx.recall(
        Recall(old.year, past.Season.kind),
        "review.record",
        old.team,
        record=format_record(old.record),
        since=since,
    )


def _fate_of_the_best(team: str, ctx: NewsContext) -> str:
    champion = ctx.league.champion
    if not champion:
        return ""
    return ctx.say("review.won_too" if champion == team else "review.lost_out", team, champion)


def _fate_of_the_favorite(best: str, ctx: NewsContext) -> Sentence:
    for favorite in ctx.earlier.all(past.Expectation, year=ctx.year)[:1]:
        key = (
            "review.as_picked"
            if favorite.team in (best, ctx.league.champion)
            else "review.favorite"
        )
        return ctx.recall(favorite, key, favorite.team, record=ctx.record_text(favorite.team))
    return None


def _against_forecast(team: str, direction: int, ctx: NewsContext) -> Sentence:
    forecast = find_forecast(team, ctx)
    is_favorite = ctx.earlier.all(past.Expectation, year=ctx.year)[:1] == [forecast]
    is_excused = team in ctx.league.seeds if direction < 0 else is_favorite
    if not forecast or surprise(team, ctx) != direction or is_excused:
        return None
    record = ctx.record_text(team)
    return ctx.recall(
        forecast, "review.against", team, record=record, wins=count_of(forecast.wins, "win")
    )


@outline_event.register
def new_year(event: NewYear, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield StoryOutline("new_year", 22, {"year": event.year})
