"""Stories of what a batch of games did to the race: new leaders, clinches and eliminations."""

from collections.abc import Iterator, Sequence

from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from bot.news.team_history import (
    recall_forecast,
    recall_hot_seat,
    recall_last_season,
    recall_meeting,
    recall_playoff_run,
    surprise,
    was_picked_to_win,
)
from bot.text.grammar import count_of
from bot.text.names import division_name
from bot.text.scores import format_record
from bot.text.wording import phrase
from config.steps import Step
from engine.model.league import Game, League
from engine.model.race import PennantRace
from engine.model.standings import playoff_places

_LOW_MAGIC_NUMBER = 10  # a magic number is news when it first falls below this


def race_outlines(games: Sequence[Game], ctx: NewsContext) -> Iterator[StoryOutline]:
    """Yield the outlines of the changes that these games made to each division's race.

    A score typed ahead of its day is left out until then, so that each clinch is reported once.
    """
    ahead = [game for game in ctx.league.schedule if not game.counted]
    before, after = PennantRace(ctx.league, [*ahead, *games]), PennantRace(ctx.league, ahead)
    for rows in ctx.standings.values():
        teams = [row.team.id for row in rows]
        settled = [
            outline
            for team_id in teams
            for outline in _clinch_or_elimination(team_id, before, after, ctx)
        ]
        yield from settled
        if len(teams) > 1 and ctx.league.phase is not Step.QUARTER:
            reported = {outline.team for outline in settled}
            yield from (
                each
                for each in _leader_news(teams, before, after, ctx)
                if each.team not in reported
            )


def _facts(team_id: str, race: PennantRace, ctx: NewsContext) -> dict[str, object]:
    left = race.games_left[team_id]
    return {
        "division": division_name(ctx.league.teams[team_id].division),
        "record": format_record(race.records[team_id]),
        "left": phrase("race.left" if left else "race.none_left", games=count_of(left, "game")),
    }


def _clinch_or_elimination(
    team_id: str, before: PennantRace, after: PennantRace, ctx: NewsContext
) -> Iterator[StoryOutline]:
    """Yield an outline if the team has just clinched or been eliminated."""
    was, now = before.outlook(team_id), after.outlook(team_id)
    team = ctx.league.teams[team_id]
    if now.won_division and not was.won_division:
        key, score = ("clinch.division" if len(ctx.standings) > 1 else "clinch.pennant"), 72
    elif now.clinched and not was.clinched:
        key, score = "clinch", 62
    elif now.eliminated and not was.eliminated and not _has_no_playoffs(ctx.league):
        key, score = "elimination", 30
    else:
        return
    if key == "elimination" and team.last_title == ctx.year - 1:
        key, score = "elimination.champions", 60
    is_first_word = now.clinched != was.clinched or now.eliminated  # of its place in the playoffs
    run = recall_playoff_run(team_id, ctx, is_in=now.clinched) if is_first_word else None
    notes = [
        run or (recall_last_season(team_id, ctx) if is_first_word else None),
        recall_forecast(team_id, ctx) if surprise(team_id, ctx) else None,
        recall_hot_seat(team_id, ctx, "doubts.story") if now.clinched else None,
    ]
    yield StoryOutline(
        key,
        score + 8 * bool(run),
        _facts(team_id, after, ctx),
        angle=_angle(team_id, now.clinched, ctx) if is_first_word else "",
        notes=notes,
        team=team_id,
        kind=key.partition(".")[0],
    )


def _has_no_playoffs(league: League) -> bool:
    return league.replay is not None and playoff_places(league) == 1


def _angle(team_id: str, is_in: bool, ctx: NewsContext) -> str:
    last = ctx.league.teams[team_id].last_season
    if last and last.playoffs:
        return "back_in" if is_in else "fell_out"
    if is_in:
        return "worst_to_playoffs" if last and last.last_place else ""
    return "letdown_out" if surprise(team_id, ctx) < 0 and was_picked_to_win(team_id, ctx) else ""


def _leader_news(
    teams: Sequence[str], before: PennantRace, after: PennantRace, ctx: NewsContext
) -> Iterator[StoryOutline]:
    """Yield an outline if a division has a new leader, or its magic number has become news."""
    if not (leader := _sole_leader(teams, after)):
        return
    facts, old_leader = _facts(leader, after, ctx), _sole_leader(teams, before)
    if old_leader and old_leader != leader:
        score = 56 if ctx.league.phase is Step.PLAYOFFS else 40
        notes = [recall_meeting(leader, old_leader, ctx) or recall_forecast(leader, ctx)]
        yield StoryOutline(
            "lead", score, facts, notes=notes, team=leader, rival=old_leader, kind="lead"
        )
        return
    magic = after.magic_number(leader) or 0
    if 0 < magic < _LOW_MAGIC_NUMBER <= (before.magic_number(leader) or 0):
        yield StoryOutline(
            "magic_number", 42, facts | {"magic": magic}, team=leader, kind="magic_number"
        )


def _sole_leader(teams: Sequence[str], race: PennantRace) -> str | None:
    first, second, *_ = sorted(teams, key=lambda key: -race.records[key].percentage)
    return first if race.records[first].percentage > race.records[second].percentage else None
