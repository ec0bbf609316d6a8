"""Sentences that set a team's season against its past, and against what was expected of it."""

from itertools import takewhile

from bot.news import past
from bot.news.context import NewsContext
from bot.news.stories import Recall, Recollection
from bot.text.grammar import count_of, ordinal, spell_number
from bot.text.names import display_name, division_name
from bot.text.scores import format_record
from bot.text.wording import phrase
from engine.model.teams import WinLossRecord

_SURPRISE = 0.05  # of the games: eight wins in a full season
_LONG_RUN = 3  # seasons


def find_forecast(team: str, ctx: NewsContext) -> past.Expectation | None:
    """Return what this season's preview predicted for a team, if there was one."""
    return ctx.earlier.last(past.Expectation, team=team, year=ctx.year)


def wins_over_forecast(team: str, ctx: NewsContext) -> float:
    """Return by what share of its games a team is ahead of its preview, or 0 if it had none."""
    forecast = find_forecast(team, ctx)
    if not (forecast and ctx.league.season_games and ctx.record(team).games):
        return 0
    return ctx.record(team).percentage - forecast.wins / ctx.league.season_games


def surprise(team: str, ctx: NewsContext) -> int:
    """Return 1 for a team far ahead of its preview, -1 for one far behind it, and otherwise 0."""
    margin = wins_over_forecast(team, ctx)
    return (margin >= _SURPRISE) - (margin <= -_SURPRISE)


def was_picked_to_win(team: str, ctx: NewsContext) -> bool:
    """Return whether the preview picked a team for a winning season."""
    forecast = find_forecast(team, ctx)
    return forecast is not None and 2 * forecast.wins > ctx.league.season_games


def recall_forecast(team: str, ctx: NewsContext) -> Recollection | None:
    """Return a sentence on what the preview expected of a team, if it had one."""
    if not (forecast := find_forecast(team, ctx)):
        return None
    record, games = ctx.record(team), ctx.league.season_games
    if record.games >= games:
        key = ("as_expected", "beat", "missed")[surprise(team, ctx)]
    else:
        key = "pace"
    pace, wins = round(record.percentage * games), count_of(forecast.wins, "win")
    return ctx.recall(forecast, f"forecast.{key}", team, wins=wins, pace=pace)


def recall_last_season(team: str, ctx: NewsContext) -> Recollection | None:
    """Return a sentence on how a team did a year ago, if that is known."""
    if not (last := ctx.league.teams[team].last_season):
        return None
    year, record = ctx.year - 1, format_record(last.record)
    if ctx.league.teams[team].last_title == year or ctx.earlier.last(
        past.Title, team=team, year=year
    ):
        return ctx.recall(Recall(year, past.Title.kind), "last_season.title", team, record=record)
    key = "playoffs" if last.playoffs else "last" if last.last_place else "missed"
    return ctx.recall(
        Recall(year, past.Season.kind),
        f"last_season.{key}",
        team,
        record=record,
        division=division_name(ctx.league.teams[team].division),
    )


def recall_playoff_run(team: str, ctx: NewsContext, *, is_in: bool) -> Recollection | None:
    """Return a sentence on a run of seasons in or out of the playoffs that goes on or has ended."""
    seasons = [each for each in ctx.earlier.all(past.Season, team=team) if each.year < ctx.year]
    if not seasons or seasons[-1].year != ctx.year - 1:
        return None
    was_in = seasons[-1].playoffs
    run = len(list(takewhile(lambda each: each.playoffs == was_in, reversed(seasons))))
    # One as long as the chronicle's memory may really be longer.
    if run + (was_in == is_in) < _LONG_RUN or run >= past.Season.years_kept:
        return None
    key = f"playoff_run.{'in' if was_in else 'out'}_{'in' if is_in else 'out'}"
    return ctx.recall(seasons[-1], key, team, nth=ordinal(run + 1), run=spell_number(run))


def recall_meeting(
    team: str, rival: str, ctx: NewsContext, *, has_won: bool = False
) -> Recollection | None:
    """Return a sentence on the last time that two teams met in the playoffs of an earlier year.

    If `team` `has_won` a series between them now, it is told as revenge or as more of the same.
    """
    meetings = [
        each
        for each in ctx.earlier.all(past.Series)
        if {each.team, each.rival} == {team, rival} and each.year < ctx.year
    ]
    if not meetings:
        return None
    last = meetings[-1]
    wins = sum(each.team == last.team for each in meetings)
    key = "meeting.again" if wins > 1 and wins == len(meetings) else "meeting.once"
    if has_won:
        key = "meeting.repeat" if last.team == team else "meeting.revenge"
    return ctx.recall(
        last,
        key,
        last.team,
        last.rival,
        round=last.round,
        times="twice" if wins == 2 else count_of(wins, "time"),
    )


def recall_hot_seat(team: str, ctx: NewsContext, key: str) -> Recollection | None:
    """Return the phrase `key` on the first doubts of this year about a team's present manager."""
    manager = ctx.league.teams[team].manager
    seats = ctx.earlier.all(past.HotSeat, team=team, subject=manager, year=ctx.year)
    return describe_hot_seat(seats[0], key, ctx) if seats and seats[0].is_own_story else None


def describe_hot_seat(seat: past.HotSeat, key: str, ctx: NewsContext) -> Recollection:
    return ctx.recall(
        seat,
        key,
        seat.team,
        manager=manager_name(seat.subject),
        mark=phrase(f"mark.{seat.step}"),
        record=format_record(seat.record),
    )


def manager_name(name: str) -> str:
    return display_name(name) or phrase("dugout.nameless_manager")


def describe_gm(team: str, ctx: NewsContext) -> str:
    """Return a GM's name, with his record in the seasons that he has finished."""
    gm, tenure = ctx.gm_name(team), ctx.league.teams[team].gm_record
    if not (tenure and display_name(tenure.name) == gm):
        return gm
    record, seasons = (
        format_record(WinLossRecord(tenure.wins, tenure.losses)),
        count_of(tenure.seasons, "full season"),
    )
    return phrase("gm_record.overall", gm=gm, record=record, seasons=seasons)
