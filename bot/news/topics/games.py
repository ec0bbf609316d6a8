"""Stories from a batch of games, starting with its column."""

from collections.abc import Iterator
from dataclasses import replace

from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from bot.news.topics.column import column_outline
from bot.news.topics.highlights import reunion_outlines, rout_outlines, streak_outlines
from bot.news.topics.playoffs import playoff_game_outlines
from bot.news.topics.race import race_outlines
from bot.news.topics.registry import outline_event
from engine.events import GamesPlayed
from engine.overruling import ResultOverruled


@outline_event.register
def games_played(event: GamesPlayed, ctx: NewsContext) -> Iterator[StoryOutline]:
    if not (games := event.games):
        return
    if games[0].round:
        yield from playoff_game_outlines(games, ctx)
        return
    batch = {(game.day, game.away, game.home) for game in games}
    counted = (game for game in ctx.league.schedule if game.counted)
    earlier = [game for game in counted if (game.day, game.away, game.home) not in batch]
    race = list(race_outlines(games, ctx))
    streaks = list(streak_outlines(earlier, games, ctx))
    winning = {each.team: each.facts["length"] for each in streaks if each.key == "streak.won"}
    column = column_outline(games, winning, {each.team for each in race}, ctx)
    yield column
    yield from race
    yield from (
        replace(each, is_folded=each.team == column.team and each.team in winning)
        for each in streaks
    )
    yield from reunion_outlines(earlier, games, ctx)
    yield from rout_outlines(games, ctx)


@outline_event.register
def overruled(event: ResultOverruled, ctx: NewsContext) -> Iterator[StoryOutline]:
    game = event.game
    facts = {
        "game": f"{ctx.short_names[game.away].name} at {ctx.short_names[game.home].name}",
        "date": ctx.date_of(game),
        "before": "-".join(map(str, event.before)),
        "after": "-".join(map(str, game.score or ())),
        "by": event.by,
        "why": event.why,
    }
    yield StoryOutline("overruling", 80, facts, rival=game.loser)
