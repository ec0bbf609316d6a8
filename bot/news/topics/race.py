"""Stories of what a batch of games did to the race: new leaders, clinches and eliminations."""

from collections.abc import Iterator, Sequence

from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from bot.text.grammar import count_of
from bot.text.names import division_name
from bot.text.scores import format_record
from bot.text.wording import phrase, sentence
from config.steps import Step
from engine.model.league import Game
from engine.model.race import PennantRace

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
    last, notes = team.last_season, []
    if now.won_division and not was.won_division:
        key, score = ("clinch.division" if len(ctx.standings) > 1 else "clinch.pennant"), 72
    elif now.clinched and not was.clinched:
        key, score = "clinch", 62
    elif now.eliminated and not was.eliminated:
        key, score = "elimination", 30
    else:
        return
    if key == "elimination" and team.last_title == ctx.year - 1:
        key, score = "elimination.champions", 60
    elif key == "elimination" and last and last.playoffs:
        notes.append(sentence("race.fell", record=format_record(last.record)))
        score += 10
    elif now.clinched and not was.clinched and last and not last.playoffs:
        note_key = "race.from_last" if last.last_place else "race.missed"
        notes.append(sentence(note_key, record=format_record(last.record)))
        score += 6
    facts = _facts(team_id, after, ctx)
    yield StoryOutline(key, score, facts, notes=notes, team=team_id, kind=key.partition(".")[0])


def _leader_news(
    teams: Sequence[str], before: PennantRace, after: PennantRace, ctx: NewsContext
) -> Iterator[StoryOutline]:
    """Yield an outline if a division has a new leader, or its magic number has become news."""
    if not (leader := _sole_leader(teams, after)):
        return
    facts, old_leader = _facts(leader, after, ctx), _sole_leader(teams, before)
    if old_leader and old_leader != leader:
        score = 56 if ctx.league.phase is Step.PLAYOFFS else 40
        yield StoryOutline("lead", score, facts, team=leader, rival=old_leader, kind="lead")
        return
    magic = after.magic_number(leader) or 0
    if 0 < magic < _LOW_MAGIC_NUMBER <= (before.magic_number(leader) or 0):
        yield StoryOutline(
            "magic_number", 42, facts | {"magic": magic}, team=leader, kind="magic_number"
        )


def _sole_leader(teams: Sequence[str], race: PennantRace) -> str | None:
    first, second, *_ = sorted(teams, key=lambda key: -race.records[key].percentage)
    return first if race.records[first].percentage > race.records[second].percentage else None
